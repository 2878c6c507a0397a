//! Reading the items of a container as rooms.

use std::collections::BTreeMap;

use super::trace::{Time, Trace};
use crate::grade::watch::protocol::Value;
use crate::grade::watch::rank_in;
use crate::maze::Room;

/// As in `item.cell.position.row`.
const DEEPEST: usize = 3;
const MOST_NUMBERS: usize = 48;
/// Of a longer list, such as a path, only the two ends are read.
const LONGEST_TUPLE: usize = 6;
/// A list that changes more often is shared by the items, and tells none of them apart.
const MOST_SPLICES: usize = 1024;
const COORDINATE: &str = "row* col* x y r c i j pos* loc* coord*";

/// One step from a value to a part of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Item(usize),
    LastItem,
    /// With the number of its name.
    Field(usize),
    /// A number in a text, such as "3,4".
    Number(usize),
}

/// The way to a number. Its first part chooses among the values of an add.
pub type Route = Vec<Part>;

#[derive(Clone)]
pub enum RoomReader {
    Pair([Route; 2]),
    /// The number `row * width + col`.
    Flat(Route, i64),
}

fn numbers_in(text: &str) -> impl Iterator<Item = i64> {
    let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    words.filter_map(|word| word.parse().ok())
}

fn parts(trace: &Trace, value: &Value, time: Time) -> Vec<(Part, Value)> {
    if let Value::Text(text) = value {
        let numbers = numbers_in(text).take(LONGEST_TUPLE).enumerate();
        return numbers.map(|(at, one)| (Part::Number(at), Value::Number(one.into()))).collect();
    }
    let Some(object) = trace.object(value) else { return Vec::new() };
    let fields = object.fields.at(time).take(MOST_NUMBERS);
    let mut parts: Vec<_> = fields.map(|(name, one)| (Part::Field(name), one.clone())).collect();
    if let Some(items) =
        (object.splices.len() <= MOST_SPLICES).then(|| object.items(time)).flatten()
    {
        let count = if items.len() <= LONGEST_TUPLE { items.len() } else { 1 };
        parts.extend(
            items[..count].iter().enumerate().map(|(at, one)| (Part::Item(at), one.clone())),
        );
        let last = items.last().filter(|last| last.integer().is_none());
        parts.extend(last.map(|last| (Part::LastItem, last.clone())));
    }
    parts
}

/// The whole numbers in these `values`, the least deep first.
fn numbers(trace: &Trace, values: &[Value], time: Time) -> Vec<(Route, i64)> {
    let first = values.iter().enumerate().map(|(at, value)| (vec![Part::Item(at)], value.clone()));
    let (mut pending, mut found) = (std::collections::VecDeque::from_iter(first), Vec::new());
    while let Some((route, value)) = pending.pop_front().filter(|_| found.len() < MOST_NUMBERS) {
        if let Some(number) = value.integer() {
            found.push((route, number));
        } else if route.len() <= DEEPEST && pending.len() < 4 * MOST_NUMBERS {
            let inner = parts(trace, &value, time).into_iter();
            pending.extend(inner.map(|(part, value)| ([&route[..], &[part]].concat(), value)));
        }
    }
    found
}

fn follow(trace: &Trace, values: &[Value], time: Time, route: &Route) -> Option<i64> {
    let [Part::Item(first), rest @ ..] = &route[..] else { return None };
    let inner = |value: Value, wanted: &Part| {
        Some(parts(trace, &value, time).into_iter().find(|(part, _)| part == wanted)?.1)
    };
    rest.iter().try_fold(values.get(*first)?.clone(), inner)?.integer()
}

pub fn room_at(row: i64, col: i64) -> Option<Room> {
    let coordinate = |number| i32::try_from(number).ok().map(i32::cast_unsigned);
    Some(Room { row: coordinate(row)?, col: coordinate(col)? })
}

pub const fn transposed(room: Room) -> Room {
    Room { row: room.col, col: room.row }
}

pub const fn transposed_if(is_transposed: bool, room: Room) -> Room {
    if is_transposed { transposed(room) } else { room }
}

impl RoomReader {
    /// The ways to read a room in the `first` item, the likeliest first. `others` are some later items.
    pub fn all(trace: &Trace, first: (&[Value], Time), others: &[(&[Value], Time)]) -> Vec<Self> {
        let found = numbers(trace, first.0, first.1);
        let name = |route: &Route| match route.last() {
            Some(&Part::Field(name)) => trace.names[name].as_str(),
            _ => "",
        };
        let owner = |route: &Route| route[..route.len() - 1].to_vec();
        let mut pairs = Vec::new();
        for (at, (one, _)) in found.iter().enumerate() {
            let siblings = found.iter().filter(|(other, _)| owner(other) == owner(one)).count();
            for (other, _) in found[at + 1..].iter().filter(|(other, _)| owner(other) == owner(one))
            {
                let is_named =
                    [one, other].iter().all(|one| rank_in(COORDINATE, name(one)).is_some());
                let is_col_first = rank_in("col* c", name(one)).is_some();
                let pair = if is_col_first { [other, one] } else { [one, other] };
                pairs.push(((!is_named, siblings != 2), Self::Pair(pair.map(Route::clone))));
            }
        }
        pairs.sort_by_key(|(unlikeness, _)| *unlikeness);
        let flat = found.iter().filter(|(route, _)| route.len() <= 2).filter_map(|(route, _)| {
            let all = [first].into_iter().chain(others.iter().copied());
            let numbers: Vec<i64> =
                all.filter_map(|(values, time)| follow(trace, values, time, route)).collect();
            Some(Self::Flat(route.clone(), likely_width(&numbers)?))
        });
        pairs.into_iter().map(|(_, reader)| reader).chain(flat).collect()
    }

    pub fn read(&self, trace: &Trace, values: &[Value], time: Time) -> Option<Room> {
        let number = |route| follow(trace, values, time, route);
        match self {
            Self::Pair([row, col]) => room_at(number(row)?, number(col)?),
            Self::Flat(route, width) => number(route)
                .and_then(|flat| room_at(flat.div_euclid(*width), flat.rem_euclid(*width))),
        }
    }

    /// A `value` that is a room and nothing more, such as the exit, read as the items are.
    pub fn read_alone(&self, trace: &Trace, value: &Value, time: Time) -> Option<Room> {
        let values = std::slice::from_ref(value);
        let at_depth = |depth: usize| {
            let short = |route: &Route| [&[Part::Item(0)], &route[route.len() - depth..]].concat();
            match self {
                Self::Pair(routes) => Self::Pair(routes.each_ref().map(short)),
                Self::Flat(route, width) => Self::Flat(short(route), *width),
            }
        };
        match self {
            Self::Flat(..) => at_depth(0).read(trace, values, time),
            Self::Pair([route, _]) => (1..route.len())
                .find_map(|depth| at_depth(depth).read(trace, values, time))
                .or_else(|| {
                    let [(_, Value::Number(row)), (_, Value::Number(col))] =
                        &parts(trace, value, time)[..]
                    else {
                        return None;
                    };
                    room_at(row.as_i64()?, col.as_i64()?)
                }),
        }
    }
}

/// In a search of flat numbers, nearly every number is 1 or the width away from an earlier one.
fn likely_width(numbers: &[i64]) -> Option<i64> {
    let mut counts = BTreeMap::<u64, usize>::new();
    for (at, number) in numbers.iter().enumerate() {
        let earlier = &numbers[..at];
        if earlier.iter().all(|other| other.abs_diff(*number) > 1) {
            earlier
                .iter()
                .for_each(|other| *counts.entry(other.abs_diff(*number)).or_default() += 1);
        }
    }
    let (width, _) = counts.into_iter().rev().max_by_key(|&(_, count)| count)?;
    width.try_into().ok()
}
