//! A grid as the maze echoed, the explored rooms, a drawn path, distances or an order.

use super::symbols::{Blank, Symbols, looks_like_a_mark};
use super::{Evidence, Reading, Role, lists};
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::{Finding, Part};
use crate::grade::check::judge::{distances, drawing, marks};
use crate::grade::check::read::frames::Frames;
use crate::grade::check::read::grids::Grid;
use crate::grade::check::read::lists::List;
use crate::grade::check::read::vocabulary::Hint;
use crate::maze::Room;

/// A grid with more different numbers than this is a table, and not drawn with digits.
const MOST_DIGITS_AS_SYMBOLS: usize = 5;

/// Fewer marks than this are more likely the maze's own signs than a search.
const FEWEST_MARKS: usize = 3;

/// Those of the last grid first, so that it wins a tie.
pub fn readings(key: &AnswerKey, frames: &Frames<'_>, only: Option<Part>) -> Vec<Reading> {
    let echoed_floor =
        frames.first.as_ref().map(|first| (first.wall, Symbols::of(key, first).plain_floor()));
    let mut readings = Vec::new();
    for (grids_after, grid) in frames.stills().rev().enumerate() {
        let echoed_floor =
            echoed_floor.filter(|&(wall, _)| wall == grid.wall).and_then(|(_, floor)| floor);
        let still = Still { key, grid, floor: grid.passage.or(echoed_floor), only };
        for mut reading in still.readings_from_either_end() {
            // An earlier grid may show the search on its way, and a film's last one only where it ended.
            let is_on_its_way = grids_after > 0 && reading.stops_early();
            if is_on_its_way || frames.is_film() && reading.role == Role::Explored {
                reading.evidence = Evidence::Weak;
            }
            readings.push(Reading { lines: grid.lines.clone().collect(), ..reading });
        }
    }
    readings
}

fn all_pass(readings: &[Reading]) -> bool {
    readings.iter().any(Reading::passes) && !readings.iter().any(Reading::fails)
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
    fn readings_from_either_end(self) -> Vec<Reading> {
        let found = self.readings();
        let may_be_from_exit =
            !found.iter().any(Reading::passes) && found.iter().all(Reading::fails);
        let backwards =
            self.key.backwards_if(may_be_from_exit).map(|key| Self { key, ..self }.readings());
        backwards.filter(|found| all_pass(found)).unwrap_or(found)
    }

    fn readings(self) -> Vec<Reading> {
        if self.key.is_keyed() {
            return vec![Reading::new(Role::Maze, None, Evidence::Weak)];
        }
        let mut symbols = Symbols::of(self.key, self.grid);
        let cells = symbols
            .numbers()
            .flat_map(|(value, rooms)| rooms.iter().map(move |&room| (room, value)));
        let numbers: Vec<(Room, i64)> = cells.collect();
        if let Some(right) = distances::right_ones(self.key, &numbers) {
            symbols.merge_distances(right);
        } else if symbols.numbers().count() > MOST_DIGITS_AS_SYMBOLS {
            return self.of_numbers(&distances::without_blanks(self.key, numbers));
        }
        self.with_the_best_blank(&symbols)
    }

    /// `.` is floor to some programs and a mark to others.
    fn with_the_best_blank(self, symbols: &Symbols<'_>) -> Vec<Reading> {
        let blanks = symbols.blanks(self.key, self.floor);
        let attempts = blanks.iter().enumerate().filter_map(|(rank, &blank)| {
            let found = self.of_marks(symbols, blank);
            // What looks like a mark is taken for floor only if that leaves a path, and no more.
            let is_just_a_path = |one: &Reading| {
                one.finding.as_ref().and_then(|path| path.moves) > Some(one.rooms.len())
            };
            let shows_a_path = found.iter().any(is_just_a_path);
            (rank == 0 || shows_a_path || !blank.is_some_and(looks_like_a_mark)).then_some(found)
        });
        let is_floor_known = blanks.first() == Some(&self.floor);
        let is_weak = |reading: &Reading| reading.fails() && reading.evidence == Evidence::Weak;
        let best = attempts
            .min_by_key(|found| (!all_pass(found), !is_floor_known && found.iter().all(is_weak)));
        best.unwrap_or_default()
    }

    fn of_marks(self, symbols: &Symbols<'_>, blank: Blank<'_>) -> Vec<Reading> {
        let (key, by_symbol) = (self.key, symbols.marks(blank));
        let all = by_symbol.concat();
        let is_shut_in = key.maze().open_sides(key.entrance()).next().is_none();
        if all.is_empty() && key.shortest() != Some(1) && !is_shut_in && self.only.is_none() {
            return vec![Reading::new(Role::Maze, None, Evidence::Weak)];
        }
        let explored = marks::judge(key, &all);
        let path = self.drawn_path(&all, &by_symbol, &explored);

        let on_path =
            path.as_ref().and_then(|path| path.moves).map_or(0, |moves| moves.saturating_sub(1));
        let is_a_search =
            all.len() >= on_path + FEWEST_MARKS && marks::grow_from_entrance(key, &all);
        let role = if symbols.has_distances() { Role::Distances } else { Role::Explored };
        let explored = (explored.is_correct() || is_a_search || path.is_none()).then(|| {
            let evidence = if is_a_search { Evidence::Strong } else { Evidence::Weak };
            Reading { extent: all.len(), ..Reading::new(role, Some(explored), evidence) }
        });
        let path = path.map(|path| Reading {
            rooms: all,
            ..Reading::new(Role::Path, Some(path), Evidence::Strong)
        });
        path.into_iter().chain(explored).collect()
    }

    /// The path may be `all` the marks, as with arrows, or those of one symbol among the explored.
    /// Marks that are right as `explored` are no wrong path.
    fn drawn_path(
        self,
        all: &[Room],
        by_symbol: &[&[Room]],
        explored: &Finding,
    ) -> Option<Finding> {
        let key = self.key;
        if self.only == Some(Part::Explored) {
            return None;
        }
        let may_be_wrong = !explored.is_correct() || self.only.is_some();
        let of_all = drawing::judge(key, all).filter(|path| path.is_correct() || may_be_wrong);
        let of_one = by_symbol.iter().filter(|_| by_symbol.len() > 1).filter_map(|rooms| {
            let path = drawing::judge_without_breaks(key, rooms)?;
            (path.is_correct() || !marks::judge(key, rooms).is_correct()).then_some(path)
        });
        of_all.or_else(|| of_one.min_by_key(|path| path.verdict))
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
