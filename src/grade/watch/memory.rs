//! The student's objects at one time.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use super::protocol::{Id, Object, Value};
use super::rank_in;
use super::recording::{Operation, Recording};

const QUEUE: Id = 0;
/// A queue may keep its pointers in an object of another class, and a value may be an object.
const DEEPEST: usize = 2;
/// A class with more fields is no queue, and could not be drawn.
const MOST_FIELDS: usize = 24;
/// A probe reads no more.
pub const MOST_ITEMS: usize = 2048;
pub const LINK: &str = "next* nxt* link* succ*";

/// Every state of every object in a recording.
pub struct History {
    /// Each state with the number of the event that brought it.
    states: BTreeMap<Id, Vec<(usize, Object)>>,
    /// The classes of nodes, each with the names of its links. The link to the next node comes first.
    links: BTreeMap<String, Vec<String>>,
    enqueued: BTreeSet<String>,
}

impl History {
    pub fn of(recording: &Recording) -> Self {
        let mut states = BTreeMap::<Id, Vec<(usize, Object)>>::new();
        let events = iter::once(&recording.start)
            .chain(recording.calls.iter().flat_map(|call| &call.events));
        for (time, event) in events.enumerate() {
            for (id, object) in &event.objects {
                let fields = object.fields.iter().take(MOST_FIELDS).cloned().collect();
                let items = object
                    .items
                    .as_ref()
                    .map(|items| items.iter().take(MOST_ITEMS).cloned().collect());
                states
                    .entry(*id)
                    .or_default()
                    .push((time, Object { class: object.class.clone(), fields, items }));
            }
        }
        let class_of = |value: &Value| Some(&states.get(&value.id()?)?.first()?.1.class);
        let mut links = BTreeMap::<String, Vec<String>>::new();
        for (_, object) in states.range(QUEUE + 1..).flat_map(|(_, states)| states) {
            for (name, value) in &object.fields {
                let may_be_null_link = *value == Value::Null && rank_in(LINK, name).is_some();
                if may_be_null_link || class_of(value) == Some(&object.class) {
                    let names = links.entry(object.class.clone()).or_default();
                    names.extend(
                        (!names.contains(name) && names.len() < MOST_FIELDS).then(|| name.clone()),
                    );
                    names.sort_by_key(|name| rank_in(LINK, name).is_none());
                }
            }
        }
        let enqueued = recording.calls.iter().filter_map(|call| match &call.operation {
            Operation::Enqueue(value) => Some(value.clone()),
            Operation::Dequeue | Operation::Empty => None,
        });
        Self { enqueued: enqueued.collect(), states, links }
    }

    pub const fn at(&self, time: usize) -> Memory<'_> {
        Memory { history: self, time }
    }

    pub fn is_node_or_stack(&self, value: &Value) -> bool {
        let end = self.at(usize::MAX);
        let is_stack = |id| {
            id != QUEUE
                && end.object(id).is_some_and(|object| rank_in("stack*", &object.class).is_some())
        };
        end.node(value).is_some() || value.id().is_some_and(is_stack)
    }
}

#[derive(Clone, Copy)]
pub struct Memory<'a> {
    history: &'a History,
    time: usize,
}

/// An array or a list in a field of the queue.
pub struct List<'a> {
    pub name: String,
    pub id: Id,
    pub class: &'a str,
    pub items: &'a [Value],
}

impl<'a> Memory<'a> {
    pub fn object(self, id: Id) -> Option<&'a Object> {
        let states = self.history.states.get(&id)?;
        states[..states.partition_point(|(time, _)| *time <= self.time)]
            .last()
            .map(|(_, object)| object)
    }

    /// The fields of the queue. Those of an object inside it have names such as `list.head`.
    pub fn fields(self) -> Vec<(String, &'a Value)> {
        let mut fields = Vec::new();
        self.add_fields(QUEUE, "", &mut fields);
        fields
    }

    fn add_fields(self, id: Id, prefix: &str, fields: &mut Vec<(String, &'a Value)>) {
        for (name, value) in self.object(id).into_iter().flat_map(|object| &object.fields) {
            let is_part = |&inner: &Id| {
                let is_plain = self
                    .object(inner)
                    .is_some_and(|object| object.items.is_none() && !object.fields.is_empty());
                is_plain
                    && inner != QUEUE
                    && self.node(value).is_none()
                    && prefix.matches('.').count() < DEEPEST
            };
            match value.id().filter(is_part) {
                _ if fields.len() == MOST_FIELDS => return,
                Some(inner) => self.add_fields(inner, &format!("{prefix}{name}."), fields),
                None => fields.push((format!("{prefix}{name}"), value)),
            }
        }
    }

    pub fn field(self, name: &str) -> Option<&'a Value> {
        self.fields().into_iter().find(|(own, _)| own == name).map(|(_, value)| value)
    }

    /// What an object holds, if it is an array or a list.
    pub fn items(self, id: Id) -> Option<&'a [Value]> {
        self.object(id)?.items.as_deref()
    }

    pub fn list(self, name: String, id: Id) -> Option<List<'a>> {
        let object = self.object(id)?;
        Some(List { name, id, class: &object.class, items: object.items.as_deref()? })
    }

    /// A queue that is itself a list comes first.
    pub fn lists(self) -> Vec<List<'a>> {
        let in_fields =
            self.fields().into_iter().filter_map(|(name, value)| self.list(name, value.id()?));
        self.list("the queue".into(), QUEUE).into_iter().chain(in_fields).collect()
    }

    fn link_names(self, id: Id) -> &'a [String] {
        let names = self
            .object(id)
            .filter(|_| id != QUEUE)
            .and_then(|object| self.history.links.get(&object.class));
        names.map_or(&[], Vec::as_slice)
    }

    /// The node that a `value` points to, if it points to one.
    pub fn node(self, value: &Value) -> Option<Id> {
        value.id().filter(|&id| !self.link_names(id).is_empty())
    }

    /// The links of a `node` with their names. The link to the next node comes first.
    pub fn links(self, node: Id) -> Vec<(&'a str, Option<Id>)> {
        let target = |name: &str| self.node(self.object(node)?.field(name)?);
        self.link_names(node).iter().map(|name| (name.as_str(), target(name))).collect()
    }

    pub fn next(self, node: Id) -> Option<Id> {
        self.node(self.object(node)?.field(self.link_names(node).first()?)?)
    }

    /// The nodes from the `first` on, each once.
    pub fn chain(self, first: Option<Id>) -> Vec<Id> {
        let mut seen = BTreeSet::new();
        iter::successors(first, |&node| self.next(node))
            .take_while(|&node| seen.insert(node))
            .collect()
    }

    /// The nodes that these `roots` lead to by any links.
    pub fn nodes_from(self, roots: impl Iterator<Item = Id>) -> BTreeSet<Id> {
        let (mut found, mut pending) = (BTreeSet::new(), Vec::from_iter(roots));
        while let Some(node) = pending.pop() {
            if found.insert(node) {
                pending.extend(self.links(node).into_iter().filter_map(|(_, target)| target));
            }
        }
        found
    }

    /// Every node that has been seen so far, whether or not anything still points to it.
    pub fn all_nodes(self) -> impl Iterator<Item = Id> {
        self.history.states.keys().copied().filter(move |&id| !self.link_names(id).is_empty())
    }

    /// The enqueued value that a node, a slot or a variable holds. An object such as a room is known by its number.
    pub fn enqueued_in(self, value: &Value) -> Option<String> {
        self.find_enqueued(value, DEEPEST)
    }

    pub fn enqueued_in_node(self, node: Id) -> Option<String> {
        self.enqueued_in(&Value::Object { id: node })
    }

    fn find_enqueued(self, value: &Value, depth: usize) -> Option<String> {
        let Some(id) = value.id() else {
            return value.label().filter(|label| self.history.enqueued.contains(label));
        };
        let (object, links) =
            (self.object(id).filter(|_| depth > 0 && id != QUEUE)?, self.link_names(id));
        let fields =
            object.fields.iter().filter(|(name, _)| !links.contains(name)).map(|(_, value)| value);
        fields
            .chain(object.items.iter().flatten().take(1))
            .find_map(|inner| self.find_enqueued(inner, depth - 1))
    }

    /// If a `node` was there at the start with no value: the field that points to it, or else "dummy".
    pub fn name_of_dummy(self, node: Id) -> Option<String> {
        let start = self.history.at(0);
        let is_dummy = start.object(node).is_some() && start.enqueued_in_node(node).is_none();
        let mut pointing = self.fields().into_iter().filter(|(_, value)| value.id() == Some(node));
        let has_several = start
            .all_nodes()
            .filter(|&other| start.enqueued_in_node(other).is_none())
            .nth(1)
            .is_some();
        is_dummy.then(|| {
            pointing.next().filter(|_| has_several).map_or("dummy".into(), |(name, _)| name)
        })
    }

    pub fn is_enqueued(self, value: &Value) -> bool {
        self.enqueued_in(value).is_some()
    }

    /// The enqueued values that the queue's fields lead to.
    pub fn held(self) -> BTreeSet<String> {
        let nodes =
            self.nodes_from(self.fields().into_iter().filter_map(|(_, value)| self.node(value)));
        let items = self
            .lists()
            .into_iter()
            .flat_map(|list| list.items)
            .filter_map(|item| self.enqueued_in(item));
        nodes.into_iter().filter_map(|node| self.enqueued_in_node(node)).chain(items).collect()
    }
}
