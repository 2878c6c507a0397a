//! An exam question in Markdown: the maze, the rules of its search, and a trace to fill in.

use super::terms::Terms;
use super::trace::{self, RoomStyle, TraceFormat};
use super::{Appearance, Framing, Screen, search};
use crate::search::{Marking, Repeats, Search};
use crate::text::{self, counted, listed, spaced};

const MOST_STEPS: u64 = 1000;
const LONGEST_SIDE: u32 = 100;
/// Blank rows come in fives, so that their number does not give the answer away.
const ROWS_AT_A_TIME: u64 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Blank,
    Key,
}

#[derive(Debug, thiserror::Error)]
#[error("a worksheet is worked by hand, so its limits are 100x100 rooms and 1,000 steps")]
pub struct TooMuchWork;

/// The sheet for the whole of `search`, whatever step it is at.
pub fn lines(name: &str, search: &Search, sheet: Sheet) -> Result<Vec<String>, TooMuchWork> {
    let size = search.maze().size();
    if size.cols.max(size.rows) > LONGEST_SIDE {
        return Err(TooMuchWork);
    }
    let mut solved = search.for_replay();
    solved.advance(MOST_STEPS);
    if !solved.is_finished() {
        return Err(TooMuchWork);
    }
    let title = if sheet == Sheet::Key { "Answer key" } else { "Worksheet" };
    let sections = [
        vec![format!("# {title}: {}", escaped(name))],
        maze(search),
        vec![legend(search)],
        vec!["## Rules".into()],
        rules(search).into_iter().zip(1..).map(|(rule, at)| format!("{at}. {rule}")).collect(),
        vec!["## Trace".into()],
        table(&solved, sheet)?,
        vec![format!("Path: {}", answer(&solved, sheet))],
    ];
    Ok(sections.join(&String::new()))
}

/// Users' text as Markdown that means just that text.
fn escaped(name: &str) -> String {
    let escape = |symbol: char| match symbol {
        '<' => "&lt;".into(),
        '-' => symbol.into(),
        _ if symbol.is_ascii_punctuation() => format!("\\{symbol}"),
        _ => symbol.to_string(),
    };
    text::printable(name).chars().map(escape).collect()
}

fn maze(search: &Search) -> Vec<String> {
    let page = Screen { width: 1000, height: 1000, colour: false, appearance: Appearance::DEFAULT };
    let rows = search::maze_alone(search.maze(), Framing { at: None, all: true }, page);
    let rows = rows.map(|row| row.text().trim_end().to_owned());
    ["```text".into()].into_iter().chain(rows).chain(["```".into()]).collect()
}

fn legend(search: &Search) -> String {
    let exits = listed(search.maze().exits(), "or");
    format!(
        "A room is written row,col. Search from `o` at {} to `*` at {exits}, without crossing a wall.",
        search.start().room
    )
}

fn rules(search: &Search) -> Vec<String> {
    let settings = search.settings();
    let Terms { noun, front, take, add, added, .. } = Terms::of(search);
    let sides = settings.order.sides().map(|side| side.name()).join(", ");
    let marking = match (settings.marking, settings.repeats) {
        (Marking::Enqueue, _) => format!("A room is marked when it is {added}, the entrance too."),
        (Marking::Dequeue, Repeats::Skip) => format!(
            "A room is marked when it leaves the {noun}. If it was marked already, that ends the step."
        ),
        (Marking::Dequeue, Repeats::Expand) => format!(
            "A room is marked when it leaves the {noun}. If it was marked already, go on all the same."
        ),
    };
    let keys =
        "A door opens to the key of its colour. With a new key, a room counts as a new room.";
    let rules = [
        Some(format!("At first the {noun} holds only the entrance, at distance 0.")),
        Some(format!("In each step, {take} the room at the {front}. If it is an exit, stop.")),
        Some(format!(
            "Otherwise {add} each neighbour that is open and not marked, in the order **{sides}** ({}). North is up.",
            settings.order
        )),
        Some(marking),
        search.maze().has_keys_or_doors().then(|| keys.into()),
        search.bug().map(|bug| format!("This queue has a bug: {}.", bug.about())),
        Some(format!("If the {noun} runs empty, there is no path.")),
        Some(format!("Write the {noun} as it is after each step, its {front} first.")),
    ];
    rules.into_iter().flatten().collect()
}

fn table(solved: &Search, sheet: Sheet) -> Result<Vec<String>, TooMuchWork> {
    let mut rows =
        trace::rows(solved, TraceFormat::Markdown, RoomStyle::Comma).map_err(|_| TooMuchWork)?;
    // A trace keeps its headings for the sake of scripts. A student needs those of the rules.
    let Terms { noun, taken, added, .. } = Terms::of(solved);
    let mut table = vec![format!("| step | {taken} | distance | {added} | {noun} |")];
    table.extend(rows.nth(1));
    let blank_rows = 1..=(solved.steps() + 1).next_multiple_of(ROWS_AT_A_TIME);
    match sheet {
        Sheet::Key => table.extend(rows),
        Sheet::Blank => table.extend(blank_rows.map(|step| format!("| {step} | | | | |"))),
    }
    Ok(table)
}

fn answer(solved: &Search, sheet: Sheet) -> String {
    match (sheet, solved.path()) {
        (Sheet::Blank, _) => "_".repeat(40),
        (Sheet::Key, Some(path)) => {
            format!("{} ({})", spaced(&path), counted(path.len() - 1, "move"))
        }
        (Sheet::Key, None) => "none".into(),
    }
}
