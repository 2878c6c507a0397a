//! The symbols of a grid, and which of them may mean a room that was not visited.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::fraction::Fraction;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::read::grids::Grid;
use crate::grade::check::room_set::RoomSet;
use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::maze::{Direction, Room};

/// Symbols that are likely to mean a room that was not visited, the likeliest first.
const BLANKS: [&str; 15] =
    ["", ".", "-1", "inf", "99", "999", "None", "False", "false", "-", "_", "·", "□", "⬜", "0"];

/// Symbols that nobody uses for plain floor, so a room with one has been visited.
const VISITED_SYMBOLS: [&str; 16] =
    ["x", "v", "V", "+", "*", "~", "•", "True", "true", "^", "<", ">", "↑", "→", "↓", "←"];

/// The one symbol that stands in for all of a grid's right distances.
const DISTANCE: &str = "a distance";

/// A greater number only says "not reached".
const HUGE: i64 = 1 << 40;

/// Beside the costs, a grid may have one number for floor and one for "visited".
const MOST_NUMBERS_AS_SYMBOLS: usize = 2;

/// A maze that is not yet searched may show a few rooms with other symbols, such as keys.
const MOST_SPECIAL_ROOMS: usize = 4;

/// Each try judges the whole grid, and the blank is nearly always among the likeliest few.
const MOST_BLANKS_TRIED: usize = 3;

/// The rooms under each symbol. Ends, and walls that show as walls, say nothing.
pub struct Symbols<'a> {
    rooms: BTreeMap<&'a str, Vec<Room>>,
    wall: Option<&'a str>,
}

/// The symbol of a room that was not visited. `None` if every room was visited.
pub type Blank<'a> = Option<&'a str>;

pub fn means_visited(symbol: &str) -> bool {
    VISITED_SYMBOLS.contains(&symbol)
}

impl<'a> Symbols<'a> {
    pub fn of(
        key: &AnswerKey,
        grid: &Grid<'a>,
        interrupt: &dyn Interrupt,
    ) -> Result<Self, Stopped> {
        let is_floor = |room: &Room| key.maze().is_floor(*room);
        let mut rooms: BTreeMap<&str, Vec<Room>> = BTreeMap::new();
        for next in interruptible(interrupt, "room", grid.cells()) {
            let (room, cell) = next?;
            if !key.is_end(room) && (is_floor(&room) || Some(cell) != grid.wall) {
                rooms.entry(cell).or_default().push(room);
            }
        }
        // An outer wall may have symbols of its own.
        rooms.retain(|symbol, rooms| {
            rooms.iter().any(is_floor) || symbol.contains(char::is_numeric)
        });
        let mut symbols = Self { rooms, wall: grid.wall };
        if key.maze().has_costs() {
            symbols.take_costs_for_floor(key);
        }
        Ok(symbols)
    }

    /// A digit that only repeats what its room costs does not mean "visited".
    fn take_costs_for_floor(&mut self, key: &AnswerKey) {
        let is_echo = |value: i64, rooms: &[Room]| {
            rooms.iter().all(|&room| i64::from(key.maze().cost(room).amount()) == value)
        };
        let (echoes, others): (Vec<_>, Vec<_>) =
            self.numbers().partition(|&(value, rooms)| is_echo(value, rooms));
        // Beside the entrance, a table of totals has each room's own cost too.
        let is_further_in = |&room: &Room| key.distance(room) != Some(1);
        let are_costs = echoes.iter().any(|(_, rooms)| rooms.iter().any(is_further_in));
        if !are_costs || others.len() > MOST_NUMBERS_AS_SYMBOLS {
            return;
        }
        let digits: Vec<String> = echoes.iter().map(|(value, _)| value.to_string()).collect();
        let shows_plain_floor = echoes.iter().any(|&(value, _)| value == 1);
        let floor =
            BLANKS.into_iter().find(|&blank| self.rooms.contains_key(blank) && !shows_plain_floor);
        let echoed: Vec<Room> =
            digits.iter().filter_map(|digit| self.rooms.remove(digit.as_str())).flatten().collect();
        self.rooms.entry(floor.unwrap_or_default()).or_default().extend(echoed);
    }

    /// The symbol that nearly all the floor has, as in a maze that is not yet searched.
    pub fn plain_floor(&self) -> Option<&'a str> {
        let all: usize = self.rooms.values().map(Vec::len).sum();
        let (&symbol, rooms) = self.rooms.iter().max_by_key(|(_, rooms)| rooms.len())?;
        let is_nearly_all = rooms.len() + MOST_SPECIAL_ROOMS >= all
            && Fraction::of(rooms.len(), all) > Fraction::HALF;
        (is_nearly_all && !means_visited(symbol)).then_some(symbol)
    }

    /// Each number, with the rooms that show it.
    pub fn numbers(&self) -> impl Iterator<Item = (i64, &[Room])> {
        let value = |symbol: &str| Some(symbol.parse::<i64>().ok()?.clamp(-HUGE, HUGE));
        self.rooms.iter().filter_map(move |(symbol, rooms)| Some((value(symbol)?, &rooms[..])))
    }

    /// Gives the `right` distances one symbol, since each only says that its room was visited.
    pub fn merge_distances(&mut self, right: &RoomSet<'_>) {
        self.rooms.retain(|_, rooms| {
            rooms.retain(|room| !right.contains(*room));
            !rooms.is_empty()
        });
        self.rooms.insert(DISTANCE, right.iter().collect());
    }

    pub fn has_distances(&self) -> bool {
        self.rooms.contains_key(DISTANCE)
    }

    /// The rooms under each symbol that means "visited".
    pub fn visited_by_symbol(&self, blank: Blank<'_>) -> Vec<&[Room]> {
        let is_visited = |symbol: &str| Some(symbol) != blank && Some(symbol) != self.wall;
        self.rooms
            .iter()
            .filter(|(symbol, _)| is_visited(symbol))
            .map(|(_, rooms)| &rooms[..])
            .collect()
    }

    /// The symbols that may be the blank, the likeliest first. `floor` is the symbol for floor in
    /// the maze as the program printed it.
    pub fn blanks(&self, key: &AnswerKey, floor: Option<&str>) -> Vec<Blank<'a>> {
        // No program shows a visited room as a space.
        if self.rooms.contains_key("") && self.wall != Some("") {
            return vec![Some("")];
        }
        // One symbol on all the floor, even where no search can reach, is the blank.
        if let [(&symbol, rooms)] = Vec::from_iter(&self.rooms)[..]
            && rooms.iter().all(|&room| key.maze().is_floor(room))
            && rooms.iter().any(|&room| key.distance(room).is_none())
        {
            return vec![Some(symbol)];
        }
        let is_known = |symbol: &str| Some(symbol) == floor || Some(symbol) == self.wall;
        let mut symbols: Vec<&str> =
            self.rooms.keys().copied().filter(|&one| one != DISTANCE).collect();
        symbols.sort_by_cached_key(|&symbol| {
            let rank = BLANKS.iter().position(|&blank| blank == symbol).unwrap_or(BLANKS.len());
            // With no other clue, the blank is the symbol that lies furthest from the entrance.
            let distances =
                self.rooms[symbol].iter().map(|&room| key.distance(room).unwrap_or(u32::MAX));
            (!is_known(symbol), rank, means_visited(symbol), Reverse(distances.min()))
        });

        let is_blank =
            |symbol: &&str| is_known(symbol) || floor.is_none() && BLANKS.contains(symbol);
        // Four unknown symbols are the directions to each room's parent.
        let may_all_be_visited = floor.is_some()
            || symbols.len() >= Direction::ALL.len()
            || symbols.iter().all(|one| means_visited(one));
        let is_all_visited = may_all_be_visited && !symbols.iter().any(is_blank);
        is_all_visited
            .then_some(None)
            .into_iter()
            .chain(symbols.into_iter().take(MOST_BLANKS_TRIED).map(Some))
            .collect()
    }
}
