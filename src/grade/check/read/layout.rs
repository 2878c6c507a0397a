//! The ways in which a row of cells may be laid out on a line.

use unicode_width::UnicodeWidthChar;

/// This holds a long distance and the space after it.
const WIDEST_CELL: usize = 8;
const SEPARATORS: [char; 9] = [' ', '\t', ',', ';', '|', '[', ']', '\'', '"'];

/// How many characters or cells a row's number, a frame or an indent may take.
const WIDEST_MARGIN: usize = 8;

/// A frame and the row's number may follow the last cell.
const MOST_PIECES_AFTER_A_ROW: usize = 2;

/// Narrower ones, as in `+-+-+`, are already read as columns of one character.
const NARROWEST_POST_AND_WALL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cells {
    /// Any separators come between them.
    Words,
    /// Exactly one of these comes between them, so a cell may be blank.
    Fields(char),
    /// One character each, except for `-1`.
    Signed,
    /// Each is so many characters wide. If `is_cjk`, an emoji or a `■` counts as two.
    Columns { cell_width: usize, is_cjk: bool },
    /// A post and the wall after it are so wide, as in `+--+--+`.
    Posts { cell_width: usize },
}

/// A row is counted from its end where it can be, so that text before it does no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Margin {
    Left(usize),
    Right(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    cells: Cells,
    margin: Margin,
}

impl Layout {
    pub const WORDS: Self = Self { cells: Cells::Words, margin: Margin::Right(0) };

    /// Whether it takes a row that is too short, as if blanks had been trimmed off its end.
    pub const fn pads(self) -> bool {
        matches!(self.margin, Margin::Left(_))
    }

    /// The layouts that could give `width` cells from the `longest` row, the simplest first.
    pub fn all(longest: &str, width: usize) -> impl Iterator<Item = Self> {
        let fields = ['|', ',', '\t'].into_iter().filter(|&separator| longest.contains(separator));
        let split =
            [Cells::Words].into_iter().chain(fields.map(Cells::Fields)).chain([Cells::Signed]);
        let split = split.flat_map(|cells| {
            (0..=MOST_PIECES_AFTER_A_ROW).map(move |skip| (cells, Margin::Right(skip)))
        });

        let length = longest.chars().count();
        let measures = if longest.is_ascii() { &[false][..] } else { &[false, true] };
        let columns = measures.iter().flat_map(move |&is_cjk| {
            let widest = (length / width + 1 + usize::from(is_cjk)).min(WIDEST_CELL);
            (1..=widest).map(move |cell_width| Cells::Columns { cell_width, is_cjk })
        });
        let cell_width = length / (width / 2).max(1);
        let posts = (width % 2 == 1 && cell_width >= NARROWEST_POST_AND_WALL)
            .then_some(Cells::Posts { cell_width });
        let margins =
            (0..=WIDEST_MARGIN).flat_map(|skip| [Margin::Right(skip), Margin::Left(skip)]);
        let fixed = columns
            .chain(posts)
            .flat_map(move |cells| margins.clone().map(move |margin| (cells, margin)));
        split.chain(fixed).map(|(cells, margin)| Self { cells, margin })
    }

    /// Adds the `width` cells of `line` to `row`, and says how many symbols lie outside them.
    pub fn cut<'a>(self, line: &'a str, width: usize, row: &mut Vec<&'a str>) -> Option<usize> {
        let pieces: Vec<&str> = match self.cells {
            Cells::Words => line.split(SEPARATORS).filter(|word| !word.is_empty()).collect(),
            Cells::Fields(separator) => {
                line.split(separator).map(|field| field.trim_matches(SEPARATORS)).collect()
            }
            Cells::Signed if line.trim().contains(SEPARATORS) => return None,
            Cells::Signed => line.trim_end().split_inclusive(|symbol| symbol != '-').collect(),
            Cells::Columns { cell_width, is_cjk } => {
                return self.cut_columns(line, is_cjk, |cell| cell * cell_width, width, row);
            }
            Cells::Posts { cell_width } => {
                return self.cut_columns(
                    line,
                    false,
                    |cell| cell / 2 * cell_width + cell % 2,
                    width,
                    row,
                );
            }
        };
        let (Margin::Left(skip) | Margin::Right(skip)) = self.margin;
        let start = pieces.len().checked_sub(width + skip)?;
        row.extend(pieces[start..start + width].iter().map(|cell| cell.trim()));
        let outside = pieces[..start].iter().chain(&pieces[start + width..]);
        Some(outside.filter(|piece| !piece.trim().is_empty()).count())
    }

    /// `edge` gives the column at which a cell begins.
    fn cut_columns<'a>(
        self,
        line: &'a str,
        is_cjk: bool,
        edge: impl Fn(usize) -> usize,
        width: usize,
        row: &mut Vec<&'a str>,
    ) -> Option<usize> {
        let columns_of = |symbol: char| match symbol.width_cjk().unwrap_or(1) {
            columns if is_cjk => columns,
            columns => columns.min(1),
        };
        // The byte at which each column begins.
        let mut starts = Vec::with_capacity(line.len());
        for (at, symbol) in line.char_indices() {
            starts.extend(std::iter::repeat_n(at, columns_of(symbol)));
        }
        let left = match self.margin {
            Margin::Left(skip) => skip,
            Margin::Right(skip) => starts.len().checked_sub(edge(width) + skip)?,
        };
        // An editor may have trimmed blank cells off the end.
        let byte = |cell: usize| starts.get(left + edge(cell)).copied().unwrap_or(line.len());
        for cell in 0..width {
            let cell = line[byte(cell)..byte(cell + 1)].trim();
            let bare = cell.trim_matches(SEPARATORS);
            if bare.contains(' ') || bare.is_empty() && !cell.trim_matches('|').is_empty() {
                return None;
            }
            row.push(if bare.is_empty() { cell } else { bare });
        }
        let outside = line[..byte(0)].chars().chain(line[byte(width)..].chars());
        Some(outside.filter(|symbol| !SEPARATORS.contains(symbol)).count())
    }
}
