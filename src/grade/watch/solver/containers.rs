//! Everything in a trace that values were added to and taken from.

use std::collections::{BTreeSet, HashMap, VecDeque};

use super::methods;
use super::trace::{History, Names, Time, Trace};
use crate::grade::watch::protocol::{Id, Value};

/// Each two of this many queues of numbers are tried as the rows and the columns of one queue.
const MOST_QUEUES_OF_NUMBERS: usize = 12;
#[derive(Clone)]
pub struct Add {
    pub time: Time,
    /// The item, or the arguments of the method that added it.
    pub values: Vec<Value>,
    /// The place of its line, and that of the line that called the function.
    pub site: (usize, usize),
}

#[derive(Clone, Copy)]
pub struct Take {
    pub time: Time,
    /// The number of the add that it takes. A wrong queue may give the same one twice.
    pub add: usize,
    /// How many adds came before it.
    pub adds_before: usize,
}

/// How the takes of a container are known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// The student's own methods, with these signatures, add and take.
    Methods {
        enqueue: usize,
        dequeue: usize,
    },
    Removals,
    /// A line reads the items one after another, as in `room = queue[head]`.
    Reads,
}

#[derive(Clone)]
pub struct Container {
    /// It is `None` for functions that work on global variables.
    pub object: Option<Id>,
    pub evidence: Evidence,
    pub adds: Vec<Add>,
    pub takes: Vec<Take>,
}

pub fn all(trace: &Trace) -> Vec<Container> {
    let mut found = methods::containers(trace);
    for lists in groups_of_lists(trace) {
        let container = of_lists(trace, &lists);
        found.extend(by_reads(trace, &container));
        found.push(container);
    }
    found.retain(|container| !container.adds.is_empty());
    let has_numbers = |one: &&Container| {
        !one.takes.is_empty()
            && one.adds.iter().all(|add| matches!(add.values[..], [Value::Number(_)]))
    };
    let mut numbers: Vec<&Container> = found.iter().filter(has_numbers).collect();
    numbers.sort_by_key(|one| std::cmp::Reverse(one.takes.len()));
    numbers.truncate(MOST_QUEUES_OF_NUMBERS);
    numbers.sort_by_key(|one| one.adds[0].time);
    let mut joined = Vec::new();
    for (place, rows) in numbers.iter().enumerate() {
        joined.extend(numbers[place + 1..].iter().filter_map(|cols| side_by_side(rows, cols)));
        joined.extend([2, 3].map(|count| in_groups(rows, count)));
    }
    found.extend(joined.into_iter().filter(|container| !container.adds.is_empty()));
    found
}

/// Two queues that get one number each for every room.
fn side_by_side(rows: &Container, cols: &Container) -> Option<Container> {
    if rows.adds.len().abs_diff(cols.adds.len()) > 1 || rows.object == cols.object {
        return None;
    }
    let join = |(row, col): (&Add, &Add)| Add {
        values: [&row.values[..], &col.values].concat(),
        ..col.clone()
    };
    let adds: Vec<Add> = rows.adds.iter().zip(&cols.adds).map(join).collect();
    let takes = cols.takes.iter().filter(|take| take.add < adds.len()).copied().collect();
    Some(Container { adds, takes, ..*rows })
}

/// One queue that gets `count` numbers for every room.
fn in_groups(numbers: &Container, count: usize) -> Container {
    let join = |group: &[Add]| Add {
        values: group.iter().flat_map(|add| add.values.clone()).collect(),
        ..group[count - 1].clone()
    };
    let adds: Vec<Add> = numbers.adds.chunks_exact(count).map(join).collect();
    let last_of_groups = numbers.takes.chunks_exact(count).map(|group| group[count - 1]);
    let takes = last_of_groups.map(|take| Take {
        add: take.add / count,
        adds_before: take.adds_before / count,
        ..take
    });
    Container { takes: takes.filter(|take| take.add < adds.len()).collect(), adds, ..*numbers }
}

/// The items of a container that have not been taken yet.
#[derive(Default)]
pub struct Waiting<'a>(HashMap<&'a Value, VecDeque<usize>>);

impl<'a> Waiting<'a> {
    pub fn add(&mut self, value: &'a Value, number: usize) {
        self.0.entry(value).or_default().push_back(number);
    }

    /// Of equal items it gives the oldest. The last of them stays known, in case it is given again.
    pub fn take(&mut self, value: &Value, is_taken: impl Fn(usize) -> bool) -> Option<usize> {
        let equal = self.0.get_mut(value)?;
        while equal.len() > 1 && is_taken(equal[0]) {
            equal.pop_front();
        }
        equal.front().copied()
    }
}

/// The lists that one variable or field has held, as after `queue = queue[1:]` or `level = next_level`.
fn groups_of_lists(trace: &Trace) -> BTreeSet<Vec<Id>> {
    let is_list = |id: &Id| {
        trace.objects.get(id).is_some_and(|one| one.first_items.is_some() && one.class != "tuple")
    };
    let variables = trace.frames.iter().map(|frame| &frame.variables);
    let all = variables.chain(trace.objects.values().map(|object| &object.fields));
    let groups = all.flat_map(|Names(names)| names).map(|(_, values)| {
        let lists = values.iter().filter_map(|(_, value)| value.id()).filter(is_list);
        Vec::from_iter(lists.collect::<BTreeSet<Id>>())
    });
    let changes = |lists: &Vec<Id>| {
        lists.len() > 1 || lists.iter().any(|id| !trace.objects[id].splices.is_empty())
    };
    groups.filter(changes).collect()
}

fn of_lists(trace: &Trace, lists: &[Id]) -> Container {
    let mut changes: Vec<(Time, &[Value], &[Value], bool)> = Vec::new();
    for History { seen, first_items, splices, .. } in lists.iter().map(|id| &trace.objects[id]) {
        let first = first_items.as_deref().unwrap_or_default();
        let is_blank_array = first.len() > 1 && first.iter().all(|item| *item == first[0]);
        changes.extend((!is_blank_array).then_some((*seen, &[][..], first, true)));
        changes
            .extend(splices.iter().map(|one| (one.time, &one.removed[..], &one.added[..], false)));
    }
    changes.sort_by_key(|&(time, ..)| time);
    let (mut adds, mut takes, mut is_taken) = (Vec::new(), Vec::new(), Vec::<bool>::new());
    let mut waiting = Waiting::default();
    for (time, removed, added, is_new_list) in changes {
        // A heap moves items about. What is both removed and added has only moved.
        let is_slot = removed.len() == 1 && added.len() == 1;
        let mut surplus = HashMap::<&Value, isize>::new();
        for (values, sign) in [(added, 1), (if is_slot { &[] } else { removed }, -1)] {
            values.iter().for_each(|value| *surplus.entry(value).or_default() += sign);
        }
        let mut is_in_surplus = |value, sign: isize| {
            surplus.get_mut(value).filter(|count| count.signum() == sign).map(|one| *one -= sign)
        };
        for value in removed {
            if is_in_surplus(value, -1).is_some()
                && let Some(add) = waiting.take(value, |add| is_taken[add])
            {
                is_taken[add] = true;
                takes.push(Take { time, add, adds_before: adds.len() });
            }
        }
        for value in added.iter().filter(|value| **value != Value::Null) {
            let is_copied = is_new_list && waiting.0.contains_key(value);
            if is_in_surplus(value, 1).is_some() && !is_copied {
                waiting.add(value, adds.len());
                is_taken.push(false);
                let site =
                    (trace.moments[time.min(trace.last())].place, trace.frame(time).called_from);
                adds.push(Add { time, values: vec![value.clone()], site });
            }
        }
    }
    Container { object: lists.first().copied(), evidence: Evidence::Removals, adds, takes }
}

/// The same adds, with each line that reads them, oldest first, as the takes.
fn by_reads(trace: &Trace, container: &Container) -> Vec<Container> {
    const MOST_LINES: usize = 3;
    let adds = &container.adds;
    let first_time = adds.first().map_or(Time::MAX, |add| add.time);
    let reads_at = |sets: &[(Time, usize, Value)]| {
        let mut takes = Vec::<Take>::new();
        let later = &sets[sets.partition_point(|(time, ..)| *time <= first_time)..];
        for line in later.chunk_by(|one, next| one.0 == next.0) {
            let time = line[0].0;
            let reads = |number: usize| {
                let add = adds.get(number).filter(|add| add.time < time);
                add.is_some_and(|add| is_read(trace, add, line.iter().map(|(.., value)| value)))
            };
            if reads(takes.len()) {
                let adds_before = adds.partition_point(|add| add.time < time);
                takes.push(Take { time, add: takes.len(), adds_before });
            } else if !reads(takes.len().wrapping_sub(1)) {
                // A `for` loop that has ended leaves its variable as it was. Any other value is no read.
                return None;
            }
        }
        Some(takes).filter(|takes| !takes.is_empty())
    };
    let mut all: Vec<_> = trace.places.iter().filter_map(|place| reads_at(&place.sets)).collect();
    all.sort_by_key(|takes| (takes.len() == 1, takes[0].time));
    let with_takes = |takes| Container { evidence: Evidence::Reads, takes, ..container.clone() };
    all.into_iter().take(MOST_LINES).map(with_takes).collect()
}

/// Whether the variables that a line `sets` are the item, all of its parts, or its first part.
fn is_read<'a>(
    trace: &Trace,
    add: &Add,
    mut sets: impl Iterator<Item = &'a Value> + Clone,
) -> bool {
    let parts = parts_of(trace, &add.values[0], add.time);
    match sets.clone().count() {
        count if count > 1 && count == parts.len() => sets.eq(&parts),
        _ => sets.any(|value| *value == add.values[0] || Some(value) == parts.first()),
    }
}

/// The fields of an object, or the items of a short list.
pub fn parts_of(trace: &Trace, value: &Value, time: Time) -> Vec<Value> {
    const MOST: usize = 8;
    let Some(object) = trace.object(value) else { return Vec::new() };
    let items = object.first_items.iter().flatten();
    items.chain(object.fields.at(time).map(|(_, value)| value)).take(MOST).cloned().collect()
}
