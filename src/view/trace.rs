//! The steps of a search as a table. Its cells hold only numbers and rooms, never users' text.

use crate::interrupt::{Interrupt, Stopped};
use std::iter;

use crate::report::Column;
use crate::search::{Score, Search, Step, Visit};
use crate::text::{markdown_row, spaced};

/// Each row lists the whole queue, so a table grows as steps times queue length.
const MOST_ROOMS: u64 = 50_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TraceFormat {
    Csv,
    Markdown,
}

/// How a room is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RoomStyle {
    Comma,
    /// `r1c10`. Where the comma is the decimal point, a spreadsheet turns `1,10` into 1.1.
    Letters,
}

impl RoomStyle {
    pub const NAMED: [(&str, Self); 1] = [("rc", Self::Letters)];

    fn spell(self, Visit { position, .. }: Visit) -> String {
        match self {
            Self::Comma => position.to_string(),
            Self::Letters => format!("r{position}").replace(',', "c"),
        }
    }

    fn list(self, visits: impl Iterator<Item = Visit>) -> String {
        spaced(visits.map(|visit| self.spell(visit)))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum NoTrace {
    #[error(
        "this trace could list more than 50,000,000 rooms, which is the limit; use `goto` to go to an earlier step, and save there"
    )]
    TooLong,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The steps so far. Before the first step, where there would be none, the whole search.
pub fn rows(
    search: &Search,
    format: TraceFormat,
    rooms: RoomStyle,
    interrupt: &dyn Interrupt,
) -> Result<impl Iterator<Item = String> + use<>, NoTrace> {
    let mut replay = search.for_replay()?;
    replay.try_advance(if search.steps() == 0 { MOST_ROOMS } else { search.steps() }, interrupt)?;
    let steps = replay.steps();
    if steps.saturating_mul(replay.peak_queue() as u64) >= MOST_ROOMS {
        return Err(NoTrace::TooLong);
    }
    let row = move |cells: Vec<String>| match format {
        TraceFormat::Csv => {
            let quoted =
                |cell: String| if cell.contains(',') { format!("\"{cell}\"") } else { cell };
            cells.into_iter().map(quoted).collect::<Vec<_>>().join(",")
        }
        TraceFormat::Markdown => markdown_row(cells),
    };
    let header = row(columns(search).map(|column| column.heading.into()).collect());
    let rule = (format == TraceFormat::Markdown)
        .then(|| row(columns(search).map(|column| column.markdown_alignment().into()).collect()));
    replay = search.for_replay()?;
    let body = iter::from_fn(move || {
        let step = replay.step().filter(|step| step.number() <= steps)?;
        Some(row(cells(&step, &replay, rooms)))
    });
    Ok([header].into_iter().chain(rule).chain(body))
}

pub(super) fn columns(search: &Search) -> impl Iterator<Item = Column> {
    let rooms = |heading| Column { heading, has_numbers: false };
    let number = |heading| Column { heading, has_numbers: true };
    let usual =
        [number("step"), rooms("dequeued"), number("distance"), rooms("enqueued"), rooms("queue")];
    let of_a_heap = [rooms("priorities"), rooms("replaced"), number("cost"), number("priority")];
    usual.into_iter().chain(search.ranking().map(|_| of_a_heap).into_iter().flatten())
}

/// The row of a `step`, which `search` has just taken.
pub(super) fn cells(step: &Step, search: &Search, rooms: RoomStyle) -> Vec<String> {
    let mut cells = vec![
        step.number().to_string(),
        rooms.spell(step.visit),
        step.distance().to_string(),
        rooms.list(step.added()),
        rooms.list(search.waiting_visits()),
    ];
    if let Some(Score { cost, priority }) = step.score {
        let scores = search.waiting_visits().filter_map(|visit| search.score_of(visit.position));
        cells.extend([
            spaced(scores.map(|score| score.priority)),
            rooms.list(step.replaced()),
            cost.to_string(),
            priority.to_string(),
        ]);
    }
    cells
}
