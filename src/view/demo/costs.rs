//! The table of what each kind of queue costs.

use crate::demo::{Cost, Routine};
use crate::text::grouped;
use crate::view::{Line, Style, Text};

const NAMES: usize = 17;
/// The width of each of the two groups of figures.
const HALF: usize = 27;
const LONGEST_BAR: f64 = 8.0;
/// No fewer lines a call get the longest bar, so that a small N makes nothing look dear.
const LEAST_FULL_BAR: f64 = 100.0;

/// Each of the `rows` is one routine of one kind, measured at the same numbers of values.
pub fn table(rows: &[Vec<Cost>]) -> Text {
    let Some(first) = rows.first() else { return Text::new() };
    let width = HALF / first.len();
    let figures = |costs: &[Cost], figure: &dyn Fn(&Cost) -> String| -> String {
        costs.iter().map(|cost| format!("{:>width$}", figure(cost))).collect()
    };
    let counts = figures(first, &|cost| grouped(cost.calls as u64));
    let mut text = vec![
        Line::plain("Each queue took N values, and then gave them all back. Its work was counted."),
        Line::default(),
        Line::rigid().padded(NAMES).and(
            Style::Strong,
            format!("{:>HALF$}{:>HALF$}", "walked or moved, in all", "lines a call, on average"),
        ),
        Line::rigid().and(Style::Dim, format!("{:>NAMES$}{counts}{counts}", "N =")),
    ];
    let dearest = |costs: &[Cost]| costs.last().map_or(0.0, |cost| cost.lines_a_call());
    let most = rows.iter().map(|costs| dearest(costs)).fold(LEAST_FULL_BAR, f64::max);
    for costs in rows {
        let Cost { kind, routine, .. } = costs[0];
        let name = if routine == Routine::Enqueue { kind.name() } else { "" };
        let bar = "█".repeat((dearest(costs) / most * LONGEST_BAR).round() as usize);
        text.push(
            Line::rigid()
                .and(Style::Strong, format!("{name:10}"))
                .then(routine.name())
                .then(figures(costs, &|cost| grouped(cost.work.touches)))
                .then(figures(costs, &|cost| grouped(cost.lines_a_call().round() as u64)))
                .and(Style::Warning, format!(" {bar}")),
        );
    }
    text.push(Line::default());
    text.push(Line::plain(
        "Where the average is the same at any N, a call is O(1); where it grows, O(n).",
    ));
    text.push(Line::plain(
        "An array that doubles moves under two values for each it takes: O(1) amortised.",
    ));
    text
}
