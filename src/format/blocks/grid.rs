//! Character grids.

use super::costs::{self, RowShape};
use super::legend::TableKind;
use super::legends::{KnownLegend, PLAIN_WITH_COSTS};
use super::{brackets, read, separators};
use crate::format::numbers::numbers_on;
use crate::format::prose::{self, is_blank, is_underline};
use crate::format::reader::{Hints, Reading, TextFormat};
use crate::format::sections::Sections;
use crate::format::source::{Failure, Source};
use crate::format::symbol_counts::{SymbolCounts, WALL_AND_FLOOR};
use crate::format::symbols::{ENTRANCES, EXITS, FLOORS, Role, Symbols};
use crate::fraction::Fraction;
use crate::text;

pub const GRID: TextFormat =
    TextFormat { name: "grid", aliases: &[], is_likely: |_, _, _| Ok(true), read };

fn read(source: &mut Source<'_>, text: &str, hints: &Hints) -> Result<Reading, Failure> {
    let has_costs = costs::is_plain_with_costs(source, text, &hints.symbols)?;
    let kind = if has_costs { TableKind::Course(&PLAIN_WITH_COSTS) } else { TableKind::Grid };
    read_in(kind, source, text, hints)
}

/// Reads a grid whose legend is known beforehand.
pub fn read_course(
    legend: &'static KnownLegend,
    source: &mut Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Reading, Failure> {
    read_in(TableKind::Course(legend), source, text, hints)
}

fn read_in(
    kind: TableKind,
    source: &mut Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Reading, Failure> {
    let given = hints.symbols.as_meant_for(&SymbolCounts::default());
    let shape = match kind {
        TableKind::Course(legend) if legend.has_costs => RowShape::of(text, legend, &given),
        _ => None,
    };
    if shape.is_some()
        && let Some(body) = brackets::nested(source, text)?
    {
        let (sections, table) = brackets::read(source, text, body)?;
        return read::read(source, text, &sections, table, kind, hints);
    }
    let rows = RowTest::for_text(text, &given);
    let is_row =
        |line: &str| shape.as_ref().map_or_else(|| rows.passes(line), |shape| shape.fits(line));
    let sections = Sections::find(source, text, is_row)?;
    let table = separators::table(source, sections.body, &given.over(&sections.symbols), kind)?;
    read::read(source, text, &sections, table, kind, hints)
}

/// Decides whether a line is a row or a title. A row is made mostly of the symbols that fill the
/// file.
struct RowTest {
    /// The symbols that seem to be wall or floor.
    wall_or_floor: String,
    usual_width: Option<usize>,
    /// Whether a line such as `=====` may be a row, and not an underline.
    has_strokes: bool,
}

impl RowTest {
    /// Learns from the first lines of `text` that could be rows.
    fn for_text(text: &str, given: &Symbols) -> Self {
        let (mut counts, mut widths) = (SymbolCounts::default(), Vec::new());
        let candidates = text::lines(text)
            .take(prose::LINES_SEARCHED)
            .filter(|line| could_be_a_row(line, given));
        for line in candidates.take(prose::LINES_IN_HEAD) {
            symbols_on(line).take(prose::SYMBOLS_SAMPLED).for_each(|symbol| counts.add(symbol, 1));
            widths.push(line.trim().chars().count());
        }
        widths.sort_unstable();

        let mut wall_or_floor: String =
            counts.commonest_first().into_iter().take(WALL_AND_FLOOR).collect();
        wall_or_floor.extend(Role::ALL.map(|role| given.of(role)));
        wall_or_floor
            .extend(counts.symbols().filter(|&symbol| FLOORS.contains(symbol) || symbol == '#'));
        let usual_width = widths.get(widths.len() / 2).copied();
        Self { wall_or_floor, usual_width, has_strokes: counts.has_any("=~") }
    }

    fn passes(&self, line: &str) -> bool {
        let total = symbols_on(line).count();
        let wall_or_floor =
            symbols_on(line).filter(|&symbol| self.wall_or_floor.contains(symbol)).count();
        if Fraction::of(wall_or_floor, total) > Fraction::HALF {
            return true;
        }
        if numbers_on(line).is_some() {
            return false;
        }
        let known = symbols_on(line).filter(|&symbol| self.knows(symbol)).count();
        let fits = self.usual_width == Some(line.trim().chars().count())
            && (self.has_strokes || !is_underline(line));
        let has_words = prose::words(line).next().is_some();
        if has_words {
            fits && known == total
        } else {
            fits || Fraction::of(known, total) > Fraction::HALF
        }
    }

    fn knows(&self, symbol: char) -> bool {
        let is_end_or_explored =
            ENTRANCES.contains(symbol) || EXITS.contains(symbol) || symbol == 'x';
        self.wall_or_floor.contains(symbol) || is_end_or_explored && !symbol.is_numeric()
    }
}

fn symbols_on(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&symbol| !symbol.is_whitespace() && !",;".contains(symbol))
}

fn could_be_a_row(line: &str, given: &Symbols) -> bool {
    let is_given = line.chars().all(|symbol| symbol.is_whitespace() || given.knows(symbol));
    let is_something_else =
        || numbers_on(line).is_some() || prose::is_prose(line) || is_underline(line);
    !is_blank(line) && (is_given || is_row_of_one_digit(line) || !is_something_else())
}

/// Whether `line` is like `111 1  11`. That is not a row of a matrix: one digit is wall, and space
/// is floor.
pub fn is_row_of_one_digit(line: &str) -> bool {
    let is_made_of = |(run, digit): (&str, char)| {
        line.contains(run)
            && line.chars().all(|symbol| symbol == digit || symbol == ' ' || symbol.is_alphabetic())
    };
    line.trim().contains(' ') && [("000", '0'), ("111", '1')].into_iter().any(is_made_of)
}
