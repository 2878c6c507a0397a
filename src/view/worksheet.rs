//! An exam question on a search: the maze, the rules, and a trace to fill in.

use std::iter;

use super::search::maze_alone;
use super::terms::Terms;
use super::trace::{self, RoomStyle};
use crate::demo::Notation;
use crate::report::{Framing, SheetPart, SheetSection, Worksheet, blocks};
use crate::search::{Marking, Ranking, Repeats, Search};
use crate::text::{counted, listed, spaced};

const MOST_STEPS: usize = 1000;
const LONGEST_SIDE: u32 = 100;
/// Blank rows come in fives, so that their number does not give the answer away.
const ROWS_AT_A_TIME: usize = 5;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Sheet {
    #[default]
    Blank,
    Key,
}

impl Sheet {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Blank => "Worksheet",
            Self::Key => "Answer key",
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a worksheet is for working by hand, so its limits are 100x100 rooms and 1,000 steps")]
pub struct TooMuchWork;

/// The sheet for the whole of `search`, whatever step it is at.
pub fn of_search(
    name: &str,
    search: &Search,
    sheet: Sheet,
    notation: Notation,
) -> Result<Worksheet, TooMuchWork> {
    let size = search.maze().size();
    if size.cols.max(size.rows) > LONGEST_SIDE {
        return Err(TooMuchWork);
    }
    let mut solved = search.for_replay().map_err(|_| TooMuchWork)?;
    let rows = iter::from_fn(|| Some(trace::cells(&solved.step()?, &solved, RoomStyle::Comma)));
    let rows = rows.take(MOST_STEPS).collect();
    if !solved.is_finished() {
        return Err(TooMuchWork);
    }
    let maze = blocks![maze_alone(search.maze(), Framing { at: None, all: true })];
    let path =
        SheetPart::Answer { label: "Path", text: (sheet == Sheet::Key).then(|| answer(&solved)) };
    let section =
        |heading: Option<&str>, parts| SheetSection { heading: heading.map(String::from), parts };
    Ok(Worksheet {
        title: format!("{}: {name}", sheet.title()),
        sections: vec![
            section(None, vec![SheetPart::Figure(maze), SheetPart::Text(legend(search))]),
            section(Some("Rules"), vec![SheetPart::Rules(rules(search, notation))]),
            section(Some("Trace"), vec![table(&solved, rows, sheet), path]),
        ],
    })
}

fn legend(search: &Search) -> String {
    let exits = listed(search.maze().exits(), "or");
    format!(
        "A room is written as row,col. Search from `o` at {} to `*` at {exits}. You cannot cross a wall.",
        search.start().room
    )
}

fn rules(search: &Search, notation: Notation) -> Vec<String> {
    let settings = search.settings();
    let terms @ Terms { noun, take, add, added, .. } = Terms::of(search);
    let [front, back] = terms.ends(notation);
    let sides = settings.order.sides().map(|side| side.name()).join(", ");
    let marking = match (settings.marking, settings.repeats) {
        (Marking::Enqueue, _) => {
            format!("Mark a room as visited when it is {added}. Mark the entrance too.")
        }
        (Marking::Dequeue, Repeats::Skip) => format!(
            "Mark a room as visited when it leaves the {noun}. If it is already marked, end the step."
        ),
        (Marking::Dequeue, Repeats::Expand) => format!(
            "Mark a room as visited when it leaves the {noun}. If it is already marked, continue the step."
        ),
    };
    let keys = "A key opens the doors of its colour. With a new key, a room counts as a new room.";
    let replacing = "If you find a cheaper path to a waiting room, replace its entry, and list it under `replaced`. It then counts as the newest room.";
    let (next_room, written) = match search.ranking() {
        Some(_) => (
            "the room with the lowest priority (in a tie, the oldest)".into(),
            "in the order in which the rooms will leave, and then their priorities. The last two columns are about the dequeued room".into(),
        ),
        None => (format!("the room that `{front}` points to"), format!("from {front} to {back}")),
    };
    let rules = [
        Some(format!("At the start, the {noun} has only the entrance, at distance 0.")),
        search.maze().has_costs().then(|| rule_of_costs(search)),
        search.ranking().map(rule_of_priority),
        Some(format!("In each step, {take} {next_room}. If it is an exit, stop.")),
        Some(format!(
            "Otherwise {add} each neighbour that is open and not marked, in the order {sides} ({}). North is up.",
            settings.order
        )),
        Some(marking),
        settings.replaces_entries().then(|| replacing.into()),
        search.maze().has_keys_or_doors().then(|| keys.into()),
        search.bug().map(|bug| format!("This queue has a bug: {}.", bug.mistake(notation))),
        Some(format!("If the {noun} becomes empty, there is no path.")),
        Some(format!("Write the {noun} as it is after each step, {written}.")),
    ];
    rules.into_iter().flatten().collect()
}

fn rule_of_costs(search: &Search) -> String {
    let maze = search.maze();
    let costly_exits = maze.exits().filter(|&exit| maze.cost(exit).is_costly());
    let exits: String = costly_exits
        .map(|exit| format!(" The exit at {exit} costs {}.", maze.cost(exit)))
        .collect();
    format!("A move costs 1, or N if it enters a room that shows `~N`.{exits}")
}

fn rule_of_priority(ranking: Ranking) -> String {
    let cost = "Its cost is the total cost of the moves from the entrance to it.";
    let estimate = "Its estimate is the number of rows plus the number of columns between it and the nearest exit.";
    let parts = [(ranking.counts_cost(), cost), (ranking.counts_estimate(), estimate)];
    let parts = parts.into_iter().filter_map(|(counts, part)| counts.then_some(part));
    format!("A room's priority is its {}. {}", ranking.in_words(), spaced(parts))
}

fn table(solved: &Search, mut rows: Vec<Vec<String>>, sheet: Sheet) -> SheetPart {
    // A trace keeps its headings for the sake of scripts. A student needs those of the rules.
    let Terms { noun, taken, added, .. } = Terms::of(solved);
    let mut columns: Vec<_> = trace::columns(solved).collect();
    (columns[1].heading, columns[3].heading, columns[4].heading) = (taken, added, noun);
    if sheet == Sheet::Blank {
        let blank = |step: usize| {
            iter::once(step.to_string())
                .chain(iter::repeat(String::new()))
                .take(columns.len())
                .collect()
        };
        rows = (1..=(rows.len() + 1).next_multiple_of(ROWS_AT_A_TIME)).map(blank).collect();
    }
    SheetPart::Table { columns, rows }
}

fn answer(solved: &Search) -> String {
    let Some(path) = solved.path() else { return "none".into() };
    let cost = solved.path_cost().filter(|_| solved.maze().has_costs());
    let cost = cost.map(|cost| format!(", cost {cost}")).unwrap_or_default();
    format!("{} ({}{cost})", spaced(&path), counted(path.len() - 1, "move"))
}
