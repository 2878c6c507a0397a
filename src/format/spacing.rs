//! Splitting a row into its cells, for every reader of grids and matrices.

use std::iter;

use super::symbols;

/// What stands between a row's symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// Nothing.
    Packed,
    Spaced,
    /// Spaced, where a space is a symbol too.
    EverySecond,
    Delimited(char),
}

impl Spacing {
    /// How `row` is separated, if it is.
    pub fn of(row: &str) -> Self {
        let row = row.trim_matches(is_padding);
        match [',', ';'].into_iter().find(|&delimiter| row.contains(delimiter)) {
            Some(delimiter) => Self::Delimited(delimiter),
            None if row.contains(char::is_whitespace) => Self::Spaced,
            None => Self::Packed,
        }
    }

    /// The cells of `row`, each as a slice of it.
    pub fn cells(self, row: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Packed => Box::new(row.matches(|_| true)),
            Self::Spaced => Box::new(row.split_whitespace()),
            Self::EverySecond => Box::new(row.matches(|_| true).step_by(2)),
            Self::Delimited(_) if row.is_empty() => Box::new(iter::empty()),
            Self::Delimited(delimiter) => Box::new(row.split(delimiter).map(str::trim)),
        }
    }
}

/// The cells of a `line` that may have any separators. Unlike [`Spacing::cells`], it has no empty
/// cell.
pub fn filled_cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_padding).filter(|cell| !cell.is_empty())
}

/// What may stand at either end of a separated row without being a cell.
pub fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || ",;[]{}()".contains(symbol)
}

/// Whether `cell` is 0, 1 or -1, which are the usual cells of a matrix.
pub fn is_bit(cell: &str) -> bool {
    matches!(symbol_in(cell), Some('0' | '1' | symbols::MINUS_ONE))
}

/// The symbol in a cell. An empty cell is a space, and `"1"` and `1.0` are `1`.
pub fn symbol_in(cell: &str) -> Option<char> {
    let only = |text: &str| text.parse::<char>().ok().or_else(|| symbols::of_number(text));
    if cell.is_empty() {
        return Some(' ');
    }
    only(cell).or_else(|| only(cell.trim_matches(['"', '\'']))).or_else(|| {
        let number: f64 = cell.parse().ok().filter(|_| cell.contains(['.', 'e', 'E']))?;
        only(&number.to_string())
    })
}
