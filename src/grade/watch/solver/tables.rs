//! The tables in a program's memory, and what its search did with each of their symbols.

use std::collections::{BTreeMap, BTreeSet};

use super::frontier::Frontier;
use super::rooms::{RoomReader, transposed, transposed_if};
use super::trace::{History, Time, Trace};
use crate::grade::watch::protocol::{Id, Value};
use crate::maze::{Room, Size};

/// A table with more holds distances or coordinates.
const MOST_SYMBOLS: usize = 14;
const MOST_CELLS: u64 = 4 << 20;
const MOST_TABLES: usize = 32;
/// For a cell that a short row does not have.
pub const MISSING: &str = "";

pub struct Table {
    pub object: Id,
    /// If its cells are objects, the field that gives the symbol.
    pub field: Option<String>,
    pub size: Size,
    symbols: Vec<String>,
    /// Row by row, the numbers of the symbols.
    cells: Vec<u8>,
}

/// How many cells have a symbol, and what the search did with them.
#[derive(Clone, Copy, Default)]
pub struct Use {
    pub count: usize,
    /// The rooms that were added.
    pub added: usize,
    /// Those of them whose neighbours were added in turn.
    pub expanded: usize,
    /// The rooms beside an explored one that were never added.
    pub refused: usize,
}

impl Use {
    /// Some searches add every neighbour, and test it for a wall only when they take it.
    pub const fn is_avoided(self) -> bool {
        self.refused > self.added || self.expanded == 0 && self.added > 1
    }
}

fn symbol(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some(MISSING.into()),
        Value::Bool(truth) => Some(truth.to_string()),
        _ => value.label().map(|label| label.trim_matches(['\n', '\r', '\0']).into()),
    }
}

/// A row is a list or a text.
fn cells_of(trace: &Trace, row: &Value, time: Time) -> Option<Vec<Value>> {
    match row {
        Value::Text(text) => Some(text.chars().map(|one| Value::Text(one.into())).collect()),
        Value::Null => Some(Vec::new()),
        _ => Some(trace.object(row)?.items(time)?.into_owned()),
    }
}

/// When the search begins, or a little sooner if it has just marked the entrance in the `row` of that `number`.
fn before_marking(trace: &Trace, row: &Value, number: u32, frontier: &Frontier) -> Time {
    const MOST_LINES_BEFORE: usize = 8;
    let (start, seed) = (frontier.start(), &frontier.entries[0]);
    let splices = trace.object(row).map_or(&[][..], |row| &row.splices);
    let last = splices[..splices.partition_point(|splice| splice.time <= start)].last();
    let mark = last.filter(|splice| {
        let cell = Room::new(number, splice.start as u32);
        splice.time + MOST_LINES_BEFORE >= seed.added
            && splice.removed.len() == 1
            && [cell, transposed(cell)].contains(&seed.room)
    });
    mark.map_or(start, |mark| mark.time.saturating_sub(1))
}

fn rows_of(
    trace: &Trace,
    list: &History,
    frontier: &Frontier,
    time: Time,
) -> Option<Vec<Vec<Value>>> {
    let items = list.items(time).filter(|items| items.len() > 1)?;
    let is_flat = items.iter().all(|item| item.label().is_some_and(|label| label.len() <= 2));
    if let (RoomReader::Flat(_, width), true) = (&frontier.reader, is_flat) {
        return Some(items.chunks(usize::try_from(*width).ok()?).map(<[Value]>::to_vec).collect());
    }
    let mut cells = 0;
    let row = |(row, number)| {
        let row = cells_of(trace, row, before_marking(trace, row, number, frontier))?;
        cells += row.len() as u64;
        (cells <= MOST_CELLS).then_some(row)
    };
    items.iter().zip(0..).map(row).collect()
}

impl Table {
    /// The tables that have a name when the search begins, as they are then.
    pub fn all(trace: &Trace, frontier: &Frontier) -> Vec<Self> {
        let time = frontier.start();
        let in_scope = trace.in_scope(time).into_iter().filter_map(|(_, value)| value.id());
        // A search of a graph may have been given only what was made from the table.
        let earlier = trace.frames.iter().take_while(|frame| frame.first < time).take(MOST_TABLES);
        let earlier =
            earlier.flat_map(|frame| frame.variables.at(time)).filter_map(|(_, value)| value.id());
        let mut seen = BTreeSet::new();
        let lists =
            in_scope.chain(earlier).filter(|&id| seen.insert(id) && Some(id) != frontier.object);
        let tables = lists.filter_map(|id| {
            let list = trace.objects.get(&id)?;

            let rows = rows_of(trace, list, frontier, time)
                .filter(|rows| rows.iter().any(|row| row.len() > 1))?;
            let first_object = rows.iter().flatten().find_map(|cell| trace.object(cell));
            let fields = first_object
                .into_iter()
                .flat_map(|cell| cell.fields.at(time))
                .map(|(name, _)| Some(name));
            let layer = |field: Option<usize>| {
                let read = |cell: &Value| match (field, trace.object(cell)) {
                    (Some(field), Some(cell)) => {
                        symbol(cell.fields.at(time).find(|(name, _)| *name == field)?.1)
                    }
                    (None, Some(_)) => Some("object".into()),
                    (_, None) => symbol(cell),
                };
                Self::of(id, field.map(|name| trace.names[name].clone()), &rows, read)
            };
            Some(fields.take(MOST_TABLES).chain([None]).filter_map(layer).collect::<Vec<_>>())
        });
        tables.flatten().take(MOST_TABLES).collect()
    }

    fn of(
        object: Id,
        field: Option<String>,
        rows: &[Vec<Value>],
        read: impl Fn(&Value) -> Option<String>,
    ) -> Option<Self> {
        let is_there = |cell: &Value| read(cell).is_none_or(|symbol| symbol != MISSING);
        let lengths: Vec<usize> = rows
            .iter()
            .map(|row| row.iter().rposition(is_there).map_or(0, |last| last + 1))
            .collect();
        let size = Size {
            cols: (*lengths.iter().max()?).try_into().ok()?,
            rows: (lengths.iter().rposition(|&length| length > 0)? + 1).try_into().ok()?,
        };
        if size.area() > MOST_CELLS {
            return None;
        }
        let mut table = Self { object, field, size, symbols: Vec::new(), cells: Vec::new() };
        for Room { row, col } in size.rooms() {
            let symbol =
                rows[row as usize].get(col as usize).map_or(Some(MISSING.into()), &read)?;
            let known = table.symbols.iter().position(|known| *known == symbol);
            table.cells.push(known.unwrap_or(table.symbols.len()) as u8);
            table.symbols.extend(known.is_none().then_some(symbol));
            if table.symbols.len() > MOST_SYMBOLS {
                return None;
            }
        }
        (table.symbols.len() > 1).then_some(table)
    }

    pub fn at(&self, room: Room) -> Option<&str> {
        let index = self
            .size
            .contains(room)
            .then(|| room.row as usize * self.size.cols as usize + room.col as usize)?;
        Some(&self.symbols[usize::from(self.cells[index])])
    }

    /// The use of each symbol, and how many expanded rooms lie beyond the last row or column.
    pub fn uses(
        &self,
        rooms: &AddedAndRefused,
        is_transposed: bool,
    ) -> (BTreeMap<&str, Use>, usize) {
        let mut uses = BTreeMap::<&str, Use>::new();
        self.cells
            .iter()
            .for_each(|&cell| uses.entry(&self.symbols[usize::from(cell)]).or_default().count += 1);
        let at = |room| self.at(transposed_if(is_transposed, room));
        let mut outside = 0;
        for (&room, &is_expanded) in &rooms.added {
            let is_expanded = usize::from(is_expanded);
            match at(room).and_then(|symbol| uses.get_mut(symbol)) {
                Some(one) => {
                    (one.added, one.expanded) = (one.added + 1, one.expanded + is_expanded)
                }
                // Python accepts a negative index.
                None if room.row.cast_signed() < 0 || room.col.cast_signed() < 0 => {}
                None => outside += is_expanded,
            }
        }
        for symbol in rooms.refused.iter().copied().filter_map(at) {
            uses.entry(symbol).or_default().refused += 1;
        }
        (uses, outside)
    }
}

/// What a search did with the rooms that it came to. Each possible maze is compared with this.
pub struct AddedAndRefused {
    /// Each with whether it was expanded.
    pub added: BTreeMap<Room, bool>,
    /// The rooms beside an expanded room that were never added.
    pub refused: BTreeSet<Room>,
}

impl AddedAndRefused {
    /// The last step may have stopped at the exit, so it refuses nothing unless it is the only one.
    pub fn of(frontier: &Frontier) -> Self {
        let mut added = BTreeMap::new();
        for entry in &frontier.entries {
            *added.entry(entry.room).or_default() |= frontier.is_expanded(entry);
        }
        let whole = frontier.steps.iter().take(frontier.steps.len().max(2) - 1);
        let explored = whole.filter(|step| !step.added.is_empty() || frontier.steps.len() == 1);
        let beside = explored.flat_map(|step| frontier.room_of(step).neighbours());
        Self { added, refused: beside.filter(|&room| !frontier.was_added(room)).collect() }
    }
}
