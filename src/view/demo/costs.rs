//! The table of what each kind of queue costs.

use crate::demo::Cost;
use crate::report::{Block, Line, Style, Table, blocks};
use crate::text::grouped;

/// The longest bar stands for at least this many lines a call, so that nothing looks expensive for a small N.
const LEAST_FULL_BAR: f64 = 100.0;

/// Each of the `rows` is one routine of one kind, measured at the same numbers of values.
pub fn table(rows: &[Vec<Cost>]) -> Vec<Block> {
    let row = |costs: &Vec<Cost>| {
        let Cost { kind, routine, .. } = costs[0];
        let name = Line::new(Style::Strong, format!("{:10}", kind.name()));
        let loop_passes = costs.iter().map(|cost| cost.work.loop_passes);
        let lines = costs.iter().map(|cost| cost.lines_per_call().round() as u64);
        [name.then(routine.name())]
            .into_iter()
            .chain(loop_passes.chain(lines).map(grouped).map(Line::plain))
            .collect()
    };
    let counts = rows.first().into_iter().flatten().map(|cost| grouped(cost.calls as u64));
    let at_largest_n = |costs: &Vec<Cost>| costs.last().map_or(0.0, |cost| cost.lines_per_call());
    let most = rows.iter().map(at_largest_n).fold(LEAST_FULL_BAR, f64::max);
    let table = Table {
        groups: vec!["values visited or moved", "lines of code per call"],
        headings: [format!("{:>17}", "N =")]
            .into_iter()
            .chain(counts.clone())
            .chain(counts)
            .collect(),
        rows: rows.iter().map(row).collect(),
        bars: rows.iter().map(|costs| at_largest_n(costs) / most).collect(),
    };
    blocks![
        Line::plain(
            "Each queue ran N enqueues, and then N dequeues. This is the work that it did."
        ),
        Block::blank(),
        Block::Table(table),
        Block::blank(),
        Line::plain("If the lines per call stay the same when N grows, the operation is O(1)."),
        Line::plain(
            "If they grow with N, it is O(n). An array rarely doubles, so that stays O(1)."
        ),
    ]
}
