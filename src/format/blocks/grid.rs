//! Character grids.

use super::cost_rows::{self, RowShape};
use super::legend::Style;
use super::legends::{KnownLegend, PLAIN_WITH_COSTS};
use super::row_test::RowTest;
use super::{brackets, read, separators};
use crate::format::census::Census;
use crate::format::reader::{Hints, Reading, TextFormat};
use crate::format::sections::Sections;
use crate::format::source::{Failure, Source};

pub const GRID: TextFormat =
    TextFormat { name: "grid", aliases: &[], is_likely: |_, _, _| Ok(true), read };

fn read(source: &mut Source<'_>, text: &str, hints: &Hints) -> Result<Reading, Failure> {
    let has_costs = cost_rows::is_plain_with_costs(source, text, &hints.symbols)?;
    let style = if has_costs { Style::Course(&PLAIN_WITH_COSTS) } else { Style::Grid };
    read_in(style, source, text, hints)
}

/// Reads a grid whose legend is known beforehand.
pub fn read_course(
    legend: &'static KnownLegend,
    source: &mut Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Reading, Failure> {
    read_in(Style::Course(legend), source, text, hints)
}

fn read_in(
    style: Style,
    source: &mut Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Reading, Failure> {
    let given = hints.symbols.as_meant_for(&Census::default());
    let shape = match style {
        Style::Course(legend) if legend.has_costs => RowShape::of(text, legend, &given),
        _ => None,
    };
    if shape.is_some()
        && let Some(body) = brackets::nested(source, text)?
    {
        let (sections, table) = brackets::read(source, text, body)?;
        return read::read(source, text, &sections, table, style, hints);
    }
    let rows = RowTest::for_text(text, &given);
    let is_row =
        |line: &str| shape.as_ref().map_or_else(|| rows.passes(line), |shape| shape.fits(line));
    let sections = Sections::find(source, text, is_row)?;
    let table = separators::table(source, sections.body, &given.over(&sections.symbols), style)?;
    read::read(source, text, &sections, table, style, hints)
}
