//! Reading a grid as a copy of the maze, the visited rooms, a drawn path, distances or an order.

use super::symbols::{Blank, Symbols, means_visited};
use super::{Evidence, Reading, Role, lists};
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::{Finding, Part};
use crate::grade::check::judge::distances::{self, Numbers};
use crate::grade::check::judge::{drawing, visited};
use crate::grade::check::read::grids::Grid;
use crate::grade::check::read::lists::List;
use crate::grade::check::read::printed_grids::PrintedGrids;
use crate::grade::check::read::vocabulary::Hint;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;

/// A grid with more different numbers than this is a table, and not drawn with digits.
const MOST_DIGITS_AS_SYMBOLS: usize = 5;

/// Fewer rooms than this with a special symbol more likely belong to the maze than to a search.
const FEWEST_VISITED: usize = 3;

/// The readings of the last grid come first, so that they win a tie.
pub fn readings(
    key: &AnswerKey,
    grids: &PrintedGrids<'_>,
    only: Option<Part>,
    interrupt: &dyn Interrupt,
) -> Result<Vec<Reading>, Stopped> {
    let Some(first) = &grids.first else { return Ok(Vec::new()) };
    let first_floor = Symbols::of(key, first, interrupt)?.plain_floor();
    let mut readings = Vec::new();
    for (grids_after, grid) in grids.separate_grids().rev().enumerate() {
        let echoed_floor = first_floor.filter(|_| first.wall == grid.wall);
        let single =
            SingleGrid { key, grid, floor: grid.passage.or(echoed_floor), only, interrupt };
        for mut reading in single.readings_from_either_end()? {
            // An earlier grid may show an unfinished search. The last grid of a sequence shows only
            // where the search ended.
            let is_unfinished = grids_after > 0 && reading.stops_early();
            if is_unfinished || grids.is_sequence() && reading.role == Role::Explored {
                reading.evidence = Evidence::Weak;
            }
            readings.push(Reading { lines: grid.lines.clone().collect(), ..reading });
        }
    }
    Ok(readings)
}

fn all_pass(readings: &[Reading]) -> bool {
    readings.iter().any(Reading::passes) && !readings.iter().any(Reading::fails)
}

/// One grid, which is judged by itself.
#[derive(Clone, Copy)]
struct SingleGrid<'a> {
    key: &'a AnswerKey,
    grid: &'a Grid<'a>,
    /// The symbol for floor in the maze as it was echoed.
    floor: Option<&'a str>,
    only: Option<Part>,
    interrupt: &'a dyn Interrupt,
}

impl SingleGrid<'_> {
    fn readings_from_either_end(self) -> Result<Vec<Reading>, Stopped> {
        let found = self.readings()?;
        if found.iter().all(Reading::fails)
            && let Some(key) = self.key.backwards(self.interrupt)?
        {
            let backwards = Self { key, ..self }.readings()?;
            return Ok(if all_pass(&backwards) { backwards } else { found });
        }
        Ok(found)
    }

    fn readings(self) -> Result<Vec<Reading>, Stopped> {
        if self.key.is_keyed() {
            return Ok(vec![Reading::new(Role::Maze, None, Evidence::Weak)]);
        }
        let mut symbols = Symbols::of(self.key, self.grid, self.interrupt)?;
        let numbers: Vec<(i64, &[Room])> = symbols.numbers().collect();
        if let Some(right) = distances::right_ones(self.key, &numbers, self.interrupt)? {
            symbols.merge_distances(&right);
        } else if numbers.len() > MOST_DIGITS_AS_SYMBOLS {
            return self.of_numbers(&numbers);
        }
        self.with_the_best_blank(&symbols)
    }

    /// `.` means floor in some programs and "visited" in others, so each possible blank is tried.
    fn with_the_best_blank(self, symbols: &Symbols<'_>) -> Result<Vec<Reading>, Stopped> {
        let blanks = symbols.blanks(self.key, self.floor);
        let mut attempts = Vec::new();
        for (rank, &blank) in blanks.iter().enumerate() {
            let found = self.of_visited(symbols, blank)?;
            // A usual symbol for "visited" is taken for floor only if exactly a path is then left.
            let is_just_a_path = |one: &Reading| {
                one.finding.as_ref().and_then(|path| path.moves) > Some(one.rooms.len())
            };
            let shows_a_path = found.iter().any(is_just_a_path);
            if rank == 0 || shows_a_path || !blank.is_some_and(means_visited) {
                attempts.push(found);
            }
        }
        let is_floor_known = blanks.first() == Some(&self.floor);
        let is_weak = |reading: &Reading| reading.fails() && reading.evidence == Evidence::Weak;
        let best = attempts
            .into_iter()
            .min_by_key(|found| (!all_pass(found), !is_floor_known && found.iter().all(is_weak)));
        Ok(best.unwrap_or_default())
    }

    fn of_visited(self, symbols: &Symbols<'_>, blank: Blank<'_>) -> Result<Vec<Reading>, Stopped> {
        let (key, by_symbol) = (self.key, symbols.visited_by_symbol(blank));
        let all = by_symbol.concat();
        let is_walled_in = key.maze().open_sides(key.entrance()).next().is_none();
        if all.is_empty() && key.shortest() != Some(1) && !is_walled_in && self.only.is_none() {
            return Ok(vec![Reading::new(Role::Maze, None, Evidence::Weak)]);
        }
        let explored = visited::judge(key, &all, self.interrupt)?;
        let path = self.drawn_path(&all, &by_symbol, &explored)?;

        let on_path =
            path.as_ref().and_then(|path| path.moves).map_or(0, |moves| moves.saturating_sub(1));
        let is_a_search = all.len() >= on_path + FEWEST_VISITED
            && visited::are_connected_to_entrance(key, &all, self.interrupt)?;
        let role = if symbols.has_distances() { Role::Distances } else { Role::Explored };
        let explored = (explored.is_correct() || is_a_search || path.is_none()).then(|| {
            let evidence = if is_a_search { Evidence::Strong } else { Evidence::Weak };
            Reading { rooms_explained: all.len(), ..Reading::new(role, Some(explored), evidence) }
        });
        let path = path.map(|path| Reading {
            rooms: all,
            ..Reading::new(Role::Path, Some(path), Evidence::Strong)
        });
        Ok(path.into_iter().chain(explored).collect())
    }

    /// The path may be `all` the rooms that are not blank, as with arrows, or the rooms of one
    /// symbol. Rooms that are right as `explored` are not called a wrong path.
    fn drawn_path(
        self,
        all: &[Room],
        by_symbol: &[&[Room]],
        explored: &Finding,
    ) -> Result<Option<Finding>, Stopped> {
        let Self { key, only, interrupt, .. } = self;
        if only == Some(Part::Explored) {
            return Ok(None);
        }
        let may_be_wrong = !explored.is_correct() || only.is_some();
        let of_all =
            drawing::judge(key, all, interrupt)?.filter(|path| path.is_correct() || may_be_wrong);
        if of_all.is_some() || by_symbol.len() <= 1 {
            return Ok(of_all);
        }
        let mut paths = Vec::new();
        for rooms in by_symbol {
            if let Some(path) = drawing::judge_without_breaks(key, rooms, interrupt)?
                && (path.is_correct() || !visited::judge(key, rooms, interrupt)?.is_correct())
            {
                paths.push(path);
            }
        }
        Ok(paths.into_iter().min_by_key(|path| path.verdict))
    }

    /// Numbers that are all different may count the steps. Otherwise they are wrong distances.
    fn of_numbers(self, numbers: &Numbers<'_>) -> Result<Vec<Reading>, Stopped> {
        let numbers = distances::without_blanks(self.key, numbers);
        if numbers.windows(2).all(|two| two[0].1 != two[1].1) {
            let rooms = numbers.iter().map(|&(room, _)| (room, self.grid.line_of(room)));
            let as_list = lists::readings(
                self.key,
                &List::placed(rooms, Hint::None),
                self.only,
                self.interrupt,
            )?;
            if as_list.iter().any(|reading| reading.evidence == Evidence::Strong) {
                return Ok(as_list);
            }
        }
        let finding = distances::judge(self.key, &numbers, self.interrupt)?;
        Ok(finding
            .map(|finding| Reading::new(Role::Distances, Some(finding), Evidence::Strong))
            .into_iter()
            .collect())
    }
}
