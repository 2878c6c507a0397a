//! A grid as the maze echoed, the explored rooms, a drawn path, distances or an order.

use std::collections::BTreeMap;

use super::{Evidence, Reading, Role, lists};
use crate::check::answer_key::AnswerKey;
use crate::check::finding::{Cause, Finding, Part};
use crate::check::judge::{distances, drawing, marks};
use crate::check::read::frames::Frames;
use crate::check::read::grids::Grid;
use crate::check::read::lists::List;
use crate::check::read::vocabulary::Hint;
use crate::maze::Room;

/// Symbols that are likely to mean an unmarked room, the likeliest first.
const BLANKS: [&str; 15] =
    ["", ".", "-1", "inf", "99", "999", "None", "False", "false", "-", "_", "·", "□", "⬜", "0"];

/// Symbols that nobody uses for plain floor, so a grid full of one has been explored.
const MARKERS: [&str; 9] = ["x", "v", "V", "+", "*", "~", "•", "True", "true"];

/// A greater number only says "not reached".
const HUGE: i64 = 1 << 40;

/// The one symbol that stands in for all of a grid's right distances.
const DISTANCE: &str = "a distance";

/// A grid with more different numbers than this is a table, and not drawn with digits.
const MOST_DIGITS_AS_SYMBOLS: usize = 5;

type Symbols<'a> = BTreeMap<&'a str, Vec<Room>>;

pub fn readings(key: &AnswerKey, frames: &Frames<'_>, only: Option<Part>) -> Vec<Reading> {
    let mut readings = Vec::new();
    let mut stills = frames.stills().peekable();
    while let Some(grid) = stills.next() {
        let floor = frames
            .first
            .as_ref()
            .filter(|first| first.wall == grid.wall)
            .and_then(|first| plain_floor(key, first));
        let still = Still { key, grid, floor: grid.passage.or(floor), only };
        let mut found = still.readings();
        if !found.iter().any(Reading::passes) {
            let is_from_exit = found.iter().any(Reading::fails) && only.is_none();
            let backwards =
                key.backwards_if(is_from_exit).map(|key| Still { key, ..still }.readings());
            found = backwards.filter(|found| all_pass(found)).unwrap_or(found);
        }
        // An earlier grid may show the search on its way, and a film's last one only where it ended.
        let is_final = stills.peek().is_none();
        let is_unfinished = |reading: &Reading| {
            reading.finding.as_ref().and_then(Finding::cause) == Some(Cause::StoppedEarly)
        };
        for reading in &mut found {
            reading.lines = grid.lines.clone().collect();
            if reading.fails()
                && (!is_final && is_unfinished(reading)
                    || frames.is_film() && reading.role == Role::Explored)
            {
                reading.evidence = Evidence::Weak;
            }
        }
        readings.splice(..0, found);
    }
    readings
}

fn all_pass(readings: &[Reading]) -> bool {
    readings.iter().any(Reading::passes) && !readings.iter().any(Reading::fails)
}

/// The rooms under each symbol. Ends and walls that show as walls say nothing.
fn symbols<'a>(key: &AnswerKey, grid: &Grid<'a>) -> Symbols<'a> {
    let is_floor = |room: Room| key.maze().is_floor(room);
    let mut symbols = Symbols::new();
    for (room, cell) in grid
        .cells()
        .filter(|&(room, cell)| !key.is_end(room) && (is_floor(room) || Some(cell) != grid.wall))
    {
        symbols.entry(cell).or_default().push(room);
    }
    // An outer wall may have symbols of its own.
    symbols.retain(|symbol, rooms| {
        rooms.iter().copied().any(is_floor) || symbol.contains(char::is_numeric)
    });
    symbols
}

/// The symbol that nearly all the floor of `grid` has.
fn plain_floor<'a>(key: &AnswerKey, grid: &Grid<'a>) -> Option<&'a str> {
    let symbols = symbols(key, grid);
    let room_count: usize = symbols.values().map(Vec::len).sum();
    let is_nearly_all =
        |rooms: &Vec<Room>| rooms.len() + 4 >= room_count && 2 * rooms.len() > room_count;
    let (symbol, _) = symbols.iter().find(|(_, rooms)| is_nearly_all(rooms))?;
    (!MARKERS.contains(symbol)).then_some(symbol)
}

#[derive(Clone, Copy)]
struct Still<'a> {
    key: &'a AnswerKey,
    grid: &'a Grid<'a>,
    /// The symbol for floor in the maze as it was echoed.
    floor: Option<&'a str>,
    only: Option<Part>,
}

impl Still<'_> {
    fn readings(self) -> Vec<Reading> {
        let mut symbols = symbols(self.key, self.grid);
        let numbered = |symbols: &Symbols<'_>| -> Vec<(Room, i64)> {
            let numbers = symbols.iter().filter_map(|(symbol, rooms)| {
                Some((symbol.parse::<i64>().ok()?.clamp(-HUGE, HUGE), rooms))
            });
            numbers
                .flat_map(|(value, rooms)| rooms.iter().map(move |&room| (room, value)))
                .collect()
        };
        let numbers = numbered(&symbols);
        if let Some(right) =
            distances::right_ones(self.key, &numbers).filter(|_| !self.key.is_keyed())
        {
            symbols.values_mut().for_each(|rooms| rooms.retain(|room| !right.contains(room)));
            symbols.retain(|_, rooms| !rooms.is_empty());
            symbols.insert(DISTANCE, right.into_iter().collect());
        } else if symbols.keys().filter(|symbol| symbol.parse::<i64>().is_ok()).count()
            > MOST_DIGITS_AS_SYMBOLS
        {
            return self.of_numbers(&distances::without_blanks(self.key, numbers));
        }
        // `.` is floor to some programs and a mark to others.
        let blanks = self.blanks(&symbols);
        let is_floor_known = blanks.first() == Some(&self.floor);
        // What looks like a mark is taken for floor only if that shows a right path.
        let is_plausible = |blank: Option<&str>, found: &[Reading]| {
            blank == blanks[0]
                || !blank.is_some_and(|blank| MARKERS.contains(&blank))
                || found.iter().any(|reading| reading.role == Role::Path)
        };
        let attempts = blanks.iter().filter_map(|&blank| {
            Some(self.of_marks(&symbols, blank)).filter(|found| is_plausible(blank, found))
        });
        let is_weak = |found: &[Reading]| {
            found.iter().all(|reading| reading.fails() && reading.evidence == Evidence::Weak)
        };
        attempts
            .min_by_key(|found| (!all_pass(found), !is_floor_known && is_weak(found)))
            .unwrap_or_default()
    }

    /// The symbols that may mean an unmarked room, the likeliest first. `None` is for no such room.
    fn blanks<'s>(self, symbols: &Symbols<'s>) -> Vec<Option<&'s str>> {
        let mut blanks: Vec<&str> =
            symbols.keys().copied().filter(|&symbol| symbol != DISTANCE).collect();
        // Failing all else, it is the symbol that lies furthest from the entrance.
        let nearest = |symbol: &str| {
            symbols[symbol].iter().map(|&room| self.key.distance(room).unwrap_or(u32::MAX)).min()
        };
        let is_known = |symbol: &str| [self.floor, self.grid.wall].contains(&Some(symbol));
        let rank =
            |symbol: &str| BLANKS.iter().position(|&blank| blank == symbol).unwrap_or(BLANKS.len());
        blanks.sort_by_cached_key(|&symbol| {
            (
                !is_known(symbol),
                rank(symbol),
                MARKERS.contains(&symbol),
                std::cmp::Reverse(nearest(symbol)),
            )
        });

        let has_known = blanks.first().is_some_and(|&first| {
            is_known(first) || self.floor.is_none() && BLANKS.contains(&first)
        });
        let is_marker = |symbol: &&str| MARKERS.contains(symbol);
        // Nobody marks a room with nothing, or has plain floor look like a mark.
        if blanks.contains(&"") && self.grid.wall != Some("") {
            return vec![Some("")];
        }
        let is_all_marked = !has_known
            && (self.floor.is_some() || blanks.iter().all(is_marker) || blanks.len() >= 4);
        is_all_marked
            .then_some(None)
            .into_iter()
            .chain(blanks.iter().take(3).copied().map(Some))
            .collect()
    }

    fn of_marks(self, symbols: &Symbols<'_>, blank: Option<&str>) -> Vec<Reading> {
        let key = self.key;
        let markers: Vec<&Vec<Room>> = symbols
            .iter()
            .filter(|(symbol, _)| ![blank, self.grid.wall].contains(&Some(**symbol)))
            .map(|(_, rooms)| rooms)
            .collect();
        let all: Vec<Room> = markers.iter().copied().flatten().copied().collect();
        let explored = marks::judge(key, &all);
        let needs_no_marks =
            key.shortest() == Some(1) || key.maze().open_sides(key.entrance()).next().is_none();
        if all.is_empty() && !needs_no_marks && self.only.is_none() || key.is_keyed() {
            return vec![Reading::new(Role::Maze, None, Evidence::Weak)];
        }
        let role = if symbols.contains_key(DISTANCE) { Role::Distances } else { Role::Explored };
        let explored =
            Reading { extent: all.len(), ..Reading::new(role, Some(explored), Evidence::Strong) };
        let is_path_alone = |path: &Finding| {
            path.is_correct() || !explored.passes() || self.only == Some(Part::Path)
        };
        let as_path = |path: Finding| Reading {
            rooms: all.clone(),
            ..Reading::new(Role::Path, Some(path), Evidence::Strong)
        };

        // The path may be all the marks, as with arrows, or those of one symbol among the explored.
        if let Some(path) = drawing::judge(key, &all)
            .filter(|path| is_path_alone(path) && self.only != Some(Part::Explored))
        {
            return [as_path(path)]
                .into_iter()
                .chain(explored.passes().then_some(explored))
                .collect();
        }
        let own = markers.iter().filter(|_| markers.len() > 1).filter_map(|rooms| {
            drawing::judge_without_breaks(key, rooms)
                .filter(|path| path.is_correct() || !marks::judge(key, rooms).is_correct())
        });
        let path = own.min_by_key(|path| path.verdict);
        // A few marks beside a path are more likely the maze's own signs than a search.
        let beside_path = all.len()
            - path
                .as_ref()
                .and_then(|path| path.moves)
                .map_or(0, |moves| moves.saturating_sub(1).min(all.len()));
        let is_telling = beside_path >= 3 && marks::grow_from_entrance(key, &all);
        let evidence = if is_telling { Evidence::Strong } else { Evidence::Weak };
        let is_kept = explored.passes() || is_telling || path.is_none();
        path.map(as_path)
            .into_iter()
            .chain(is_kept.then_some(Reading { evidence, ..explored }))
            .collect()
    }

    /// Numbers that are all different may count the steps. Otherwise they are wrong distances.
    fn of_numbers(self, numbers: &[(Room, i64)]) -> Vec<Reading> {
        if numbers.windows(2).all(|two| two[0].1 != two[1].1) {
            let rooms = numbers.iter().map(|&(room, _)| (room, self.grid.line_of(room)));
            let as_list = lists::readings(self.key, &List::placed(rooms, Hint::None), self.only);
            if as_list.iter().any(|reading| reading.evidence == Evidence::Strong) {
                return as_list;
            }
        }
        let finding = distances::judge(self.key, numbers);
        finding
            .map(|finding| Reading::new(Role::Distances, Some(finding), Evidence::Strong))
            .into_iter()
            .collect()
    }
}
