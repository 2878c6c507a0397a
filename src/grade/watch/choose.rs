//! Finding the queue class in a file, and its methods, by their usual names.

use super::protocol::{Class, Method, Returns, Value};
use super::{plain_name, rank_in, unqualified};
use crate::grade::test::Abort;
use crate::text::{first_few, listed};

// The likeliest name comes first. One that ends in `*` may be any part of a name.
pub const ENQUEUE: &str = "enqueue enq* inqueue offer add put addlast offerlast pushback addrear addtail insertlast \
    insertrear append push insert queue addelement additem";
pub const DEQUEUE: &str = "dequeue deq* poll removefirst pollfirst popleft popfront removefront removehead deletefront \
    deletefirst remove pop get take delete serve pull unqueue removeelement removeitem";
pub const EMPTY: &str =
    "isempty empty isqueueempty queueempty queueisempty checkempty isemptyqueue";
pub const SIZE: &str = "size len length getsize getlength count getcount queuesize";
const PEEK: &str = "peek front first getfront peekfront getfirst peekfirst element head gethead queuefront frontelement";
const FULL: &str = "isfull full isqueuefull queuefull checkfull";
const GROW: &str =
    "resiz* grow* expand* enlarge* ensurecapacity* double* realloc* increase* extend*";

// What a constructor's parameter is for. Any other that is required is taken for a capacity.
const FIRST_VALUE: &str = "value val data item element elem x v";
const NODE: &str = "head* tail* front* rear* first last node* next";
const LIST: &str = "items elements values list lst queue iterable arr array";
const CAPACITY: &str = "cap* max* limit size initialsize n";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parameter {
    Capacity,
    FirstValue,
    Node,
    List,
}

const MOST_LISTED: usize = 12;

/// What the user has said with `--class` and `--methods`.
#[derive(Clone, Default)]
pub struct Wishes {
    pub class: Option<String>,
    /// Enqueue, dequeue, and perhaps the test for an empty queue.
    pub methods: Vec<String>,
}

pub struct Choice {
    pub class: Class,
    pub enqueue: Method,
    pub dequeue: Method,
    /// It gives true or false, or the number of values.
    pub empty: Option<Method>,
    pub peek: Option<Method>,
    pub full: Option<Method>,
}

impl Choice {
    /// What the simplest constructor needs. One that can be given a capacity is given it.
    pub fn parameters(&self) -> Vec<Parameter> {
        let takes_capacity = |one: &Method| match (one.required, one.defaults.first()) {
            (0, default) => default.and_then(Value::integer).is_some_and(|default| default > 1),
            (required, _) => {
                required == 1
                    && one.parameters.first().is_some_and(|name| rank_in(CAPACITY, name).is_some())
            }
        };
        if self.class.constructors.iter().any(takes_capacity) {
            return vec![Parameter::Capacity];
        }
        let kinds = [
            (NODE, Parameter::Node),
            (FIRST_VALUE, Parameter::FirstValue),
            (LIST, Parameter::List),
        ];
        let kind = |name: &String| {
            kinds
                .iter()
                .find(|(names, _)| rank_in(names, name).is_some())
                .map_or(Parameter::Capacity, |&(_, kind)| kind)
        };
        let simplest = self.class.constructors.iter().min_by_key(|one| one.required);
        simplest
            .into_iter()
            .flat_map(|one| one.parameters.iter().take(one.required))
            .map(kind)
            .collect()
    }

    pub fn empty_is_size(&self) -> bool {
        self.empty.as_ref().is_some_and(|method| rank_in(SIZE, &method.name).is_some())
    }

    /// The methods that may return or print the oldest value, whatever else their names have.
    pub fn possible_peeks(&self) -> Vec<String> {
        let is_possible = |method: &&Method| {
            method.required == 0 && rank_in("front* peek* first* head*", &method.name).is_some()
        };
        let is_safe =
            |method: &&Method| rank_in("remov* delet* pop* poll* deq*", &method.name).is_none();
        self.class
            .methods
            .iter()
            .filter(is_possible)
            .filter(is_safe)
            .map(|method| method.name.clone())
            .collect()
    }

    pub fn has_method_to_grow(&self) -> bool {
        self.class.methods.iter().any(|method| rank_in(GROW, &method.name).is_some())
    }
}

/// The name without its package or its outer class.
pub fn short_name(class: &Class) -> &str {
    unqualified(&class.name)
}

pub fn choose(file: &str, mut classes: Vec<Class>, wishes: &Wishes) -> Result<Choice, Abort> {
    let all = first_few(classes.iter().map(short_name), MOST_LISTED);
    if classes.is_empty() {
        return Err(Abort::cannot_start(format!(
            "{file} has no class to test. Give the file that has your queue class"
        )));
    }
    if let Some(wanted) = &wishes.class {
        classes
            .retain(|class| short_name(class) == wanted || class.name.replace('$', ".") == *wanted);
        if classes.is_empty() {
            return Err(Abort::cannot_start(format!("{file} has no class {wanted}. It has {all}")));
        }
    }
    let mut choices: Vec<Choice> =
        classes.iter().filter_map(|class| methods_of(class, wishes)).collect();
    let best = choices.iter().map(likeness).max();
    choices.retain(|choice| Some(likeness(choice)) == best);
    if choices.len() > 1 {
        return Err(Abort::CannotStart {
            why: format!("{file} has more than one queue class. Add one of these options"),
            message: choices
                .iter()
                .map(|one| format!("--class {}", short_name(&one.class)))
                .collect(),
        });
    }
    choices.pop().ok_or_else(|| no_methods(file, &classes, wishes))
}

/// A file often has a stack or a list too, which the queue is made from, or a base class with empty methods.
fn likeness(choice: &Choice) -> [bool; 4] {
    let name = plain_name(&choice.class.name);
    let has_queue_methods = plain_name(&choice.enqueue.name).starts_with("enq");
    [
        !name.contains("priority"),
        has_queue_methods,
        name.contains("queue"),
        choice.dequeue.returns != Returns::Nothing,
    ]
}

fn methods_of(class: &Class, wishes: &Wishes) -> Option<Choice> {
    let taking = |count: usize| {
        class
            .methods
            .iter()
            .filter(move |one| (one.required..=one.parameters.len()).contains(&count))
    };
    let usual = |names: &str, count: usize, must_return: bool| {
        let methods = taking(count).filter(|one| !must_return || one.returns != Returns::Nothing);
        let ranked =
            methods.filter_map(|one| Some(((rank_in(names, &one.name)?, one.name.len()), one)));
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, method)| method.clone())
    };
    let named = |name: &String, count: usize| taking(count).find(|one| one.name == *name).cloned();
    let (enqueue, dequeue) = match &wishes.methods[..] {
        [enqueue, dequeue, ..] => (named(enqueue, 1)?, named(dequeue, 0)?),
        _ => (usual(ENQUEUE, 1, false)?, usual(DEQUEUE, 0, false)?),
    };
    let empty = match wishes.methods.get(2) {
        Some(name) => Some(named(name, 0)?),
        None => usual(EMPTY, 0, true)
            .or_else(|| usual(SIZE, 0, true))
            .or_else(|| usual(EMPTY, 0, false)),
    };
    let (peek, full) = (usual(PEEK, 0, true), usual(FULL, 0, true));
    Some(Choice { class: class.clone(), enqueue, dequeue, empty, peek, full })
}

fn no_methods(file: &str, classes: &[Class], wishes: &Wishes) -> Abort {
    let signature = |method: &Method| format!("{}({})", method.name, method.parameters.join(", "));
    let lines =
        classes.iter().filter(|class| !class.methods.is_empty()).take(MOST_LISTED).map(|class| {
            format!(
                "{}: {}",
                short_name(class),
                first_few(class.methods.iter().map(signature), MOST_LISTED)
            )
        });
    let problem = match &wishes.methods[..] {
        [] => format!(
            "cannot tell which methods in {file} are enqueue and dequeue. Name them with --methods ENQUEUE,DEQUEUE,EMPTY"
        ),
        names => format!("{file} has no class with the methods {}", listed(names, "and")),
    };
    Abort::CannotStart {
        why: format!("{problem}. The first must take one value, and the others must take nothing"),
        message: lines.collect(),
    }
}
