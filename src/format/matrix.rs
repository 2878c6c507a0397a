//! Matrices of 0 and 1: packed, separated, or in brackets as pasted from a program.

use super::brackets::{self, OPENERS};
use super::header::GridFacts;
use super::numbers::numbers_on;
use super::prose::{self, is_blank};
use super::reader::{Evidence, Hints, Reading, TextFormat};
use super::sections::Sections;
use super::source::{ReadError, Source};
use super::spacing::{Spacing, is_padding, symbol_in};
use super::symbol_rows::{Rows, SymbolRows};
use super::symbols::Symbols;
use super::{column_numbers, ends, infer};
use crate::maze::{Maze, Room};
use crate::text;

pub const MATRIX: TextFormat = TextFormat {
    name: "matrix",
    aliases: &[],
    // Walls or floor that the user names are digits here, or the text would be a grid.
    is_likely: |text, hints| hints.symbols.ground().next().is_some() || is_matrix(text),
    evidence: Evidence::Symbols,
    holds_messages: false,
    read,
    read_guessed: |source, text, hints| {
        column_numbers::refuse(source, text)?;
        read(source, text, hints)
    },
};

/// Whether lines of 0 and 1 outnumber lines of other symbols, and come last.
fn is_matrix(text: &str) -> bool {
    let is_drawn = |line: &&str| {
        let symbols = line.chars().filter(|&symbol| !is_padding(symbol));
        let (drawn, other): (Vec<char>, Vec<char>) = symbols.partition(|&symbol| {
            infer::WALLS.contains(symbol) || infer::FLOORS.contains(symbol) || symbol == 'o'
        });
        drawn.len() > other.len()
    };
    let has_bits = |line: &&str| line.contains(['0', '1']) && !is_drawn(line);
    let lines: Vec<&str> = prose::sample(text).filter(|line| !prose::is_prose(line)).collect();
    let last = lines.iter().rfind(|line| is_drawn(line) || has_bits(line));
    let (bits, drawn) =
        (lines.iter().copied().filter(has_bits), lines.iter().copied().filter(is_drawn));
    last.is_some_and(has_bits) && bits.count() > drawn.count()
        || brackets::nested(text).is_some_and(|body| body.contains(['0', '1']))
}

fn read(source: &mut Source<'_>, text: &str, hints: &Hints) -> Result<Reading, ReadError> {
    let (sections, grid) = match brackets::nested(text) {
        Some(body) => brackets::read(source, text, body)?,
        None => line_by_line(source, text)?,
    };
    let mut given = hints.symbols.over(&sections.symbols);
    let outside = text::lines(&text[..text::offset_in(text, sections.body)])
        .chain(text.rsplit(['\n', '\r']).take(4));
    if let Some((line, wall)) = outside
        .filter(|_| !given.knows('0') && !given.knows('1'))
        .find_map(|line| Some((line, stated_wall(line)?)))
    {
        source.warn_at(line, &format!("taken to mean wall={wall}"));
        given.wall = wall.into();
    }
    let census = grid.census();
    let legend_with = |wall: &str, floor: &str| {
        let digits = Symbols { wall: wall.into(), floor: floor.into(), ..Symbols::default() };
        infer::legend(&census, &given.over(&digits))
    };
    let flipped = legend_with("0", "1");
    let is_flipped = given.wall.contains('0') || given.floor.contains('1');
    let legend = if is_flipped { flipped.clone() } else { legend_with("1", "0") };
    grid.check_symbols(source, &census, &legend)?;
    grid.check_blank_lines(source)?;
    let size = grid.size(source)?;
    let promises = sections
        .header
        .promises(source, GridFacts { size, has_exit: census.has_any(&legend.exit) })?;
    promises.check_size(source, size)?;

    let mut maze = grid.build(source, size, 0, &legend)?;
    let is_marked = maze.entrance().is_some() || maze.exits().len() > 0;
    let mut assumed = legend;
    if !given.knows('0') && !given.knows('1') {
        let may_flip = if promises.names_ends() {
            !promises.ends_fit(&maze, hints.coordinates)
        } else {
            !is_marked && looks_inverted(&maze)
        };
        if may_flip {
            maze = grid.build(source, size, 0, &flipped)?;
            assumed = flipped;
        }
        let other: String = assumed.floor.chars().take(1).collect();
        source.warn(format!(
            "assumed {}; wall={other} reads it the other way",
            assumed.spelled(&census)
        ));
    }
    promises.place_ends(source, &mut maze, hints.coordinates)?;
    if !is_marked && !promises.names_ends() {
        ends::use_corners(source, &mut maze);
    }
    Ok(Reading { maze, recognised_as: "a matrix" })
}

/// The digit that a remark such as `0 = wall, 1 = open` or `walls are 0` calls a wall.
fn stated_wall(line: &str) -> Option<&str> {
    let is_wall = |word: &str| {
        ["wall", "block", "obstacle"].iter().any(|stem| word.to_lowercase().starts_with(stem))
    };
    let is_bit = |word: &str| matches!(word, "0" | "1");
    let words = line.split(|symbol: char| !symbol.is_alphanumeric()).take(64);
    let words: Vec<&str> = words
        .filter(|word| word.len() > 3 && !["means", "represents"].contains(word) || is_bit(word))
        .collect();
    let at = words.iter().position(|word| is_wall(word))?;
    // With both digits named, they come either before their meanings or after them.
    let sides = if words.last().is_some_and(|last| is_bit(last)) {
        [at + 1, at.wrapping_sub(1)]
    } else {
        [at.wrapping_sub(1), at + 1]
    };
    sides.into_iter().filter_map(|side| words.get(side).copied()).find(|word| is_bit(word))
}

/// Whether both corners came out as walls, in a maze that has no outer wall to explain it.
fn looks_inverted(maze: &Maze) -> bool {
    let size = maze.size();
    let walls = size.border().filter(|&room| !maze.is_floor(room)).count();
    !maze.is_floor(Room::default())
        && !maze.is_floor(size.last_room())
        && walls * 3 <= size.border().count() * 2
}

/// A row or a line of numbers, even with a spoilt cell such as `NaN`, and no title or comment.
fn is_numeric_line(line: &str) -> bool {
    let symbols = || line.chars().filter(|&symbol| !is_padding(symbol));
    let cells = || line.split(is_padding).filter(|cell| !cell.is_empty());
    let bits = cells().filter(|cell| matches!(symbol_in(cell), Some('0' | '1'))).count();
    let is_labelled = prose::words(line).next().is_some()
        && (numbers_on(line).is_some() || stated_wall(line).is_some());
    let is_remark = ["# ", "//"].iter().any(|start| line.trim_start().starts_with(start));
    let is_date = cells().any(|cell| cell.split('-').count() == 3);
    let is_numeric = symbols().filter(char::is_ascii_digit).count() * 2 > symbols().count()
        || bits >= 2 && bits * 2 >= cells().count()
        || line.contains(['0', '1']) && !line.contains(char::is_alphabetic);
    let is_marked_row = symbols().all(|symbol| "01SEGFsegf".contains(symbol));
    cells().next().is_some()
        && !is_labelled
        && !is_remark
        && !is_date
        && (is_numeric || is_marked_row)
}

fn line_by_line<'a>(
    source: &mut Source<'_>,
    text: &'a str,
) -> Result<(Sections<'a>, SymbolRows<'a>), ReadError> {
    let mut sections = Sections::find(source, text, is_numeric_line)?;
    let last = sections.body.rsplit(['\n', '\r']).next().unwrap_or_default();
    let mut grid = SymbolRows {
        rows: Rows::Lines(sections.body),
        spacing: Spacing::of(last),
        space_is_floor: false,
    };
    let width = grid.rows().last().map_or(0, |row| grid.width(row));
    let mut body = sections.body;
    for _ in 0..header_lines(&grid, sections.body, width) {
        let (line, rest) = text::split_line(
            body.trim_start_matches(|symbol| is_padding(symbol) && !OPENERS.contains(&symbol)),
        );
        sections.header.take(line);
        body = rest;
    }
    if body.trim().is_empty() {
        return Err(source
            .error(sections.body, "there is a header but no rows after it; was the file cut?"));
    }
    grid.rows = Rows::Lines(body.trim_start_matches(is_padding));
    Ok((sections, grid))
}

/// How many of the leading lines of numbers are a header, and not rows of that `width`.
fn header_lines(grid: &SymbolRows<'_>, body: &str, width: usize) -> usize {
    let lines = || text::lines(body).filter(|line| !is_blank(line));
    let leading: Vec<(&str, Vec<i64>)> = lines()
        .take(6)
        .map_while(|line| {
            Some((line, numbers_on(line)?.iter().map(|number| number.value).collect()))
        })
        .collect();
    let is_made_of = |line: &str, digits: &str| {
        let mut cells = grid.spacing.cells(line.trim_matches(is_padding));
        cells.all(|cell| {
            symbol_in(cell).is_some_and(|symbol| digits.contains(symbol) || symbol.is_alphabetic())
        }) && !line.contains('x')
    };
    let is_row = |line: &str| {
        // Some courses mark the ends 2, 3 or 9, but two such digits alone are a size.
        let digits = if width > 2 { "01239" } else { "01" };
        grid.width(line.trim_matches(is_padding)) == width && is_made_of(line, digits)
    };
    let mut count = leading.iter().rposition(|(line, _)| !is_row(line)).map_or(0, |last| last + 1);
    let numbers_in =
        |count: usize| leading[..count].iter().flat_map(|(_, numbers)| numbers.iter().copied());

    // A row of the wrong length is a mistake to report, and no header.
    while count > 0 {
        let (line, numbers) = &leading[count - 1];
        let completes = match numbers_in(count).count() {
            1 | 2 => {
                numbers_in(count).any(|number| number == width as i64) || !is_made_of(line, "01")
            }
            4..=6 => {
                leading[..count].iter().all(|(_, numbers)| matches!(numbers.len(), 1 | 2 | 4 | 6))
            }
            _ => false,
        };
        if completes && (numbers.len() > 1 || count <= 2) {
            break;
        }
        count -= 1;
    }

    // Coordinates can look just like rows. The header's count of rows tells them apart.
    let rows_after = |count: usize| (lines().count() - count) as i64;
    let promises =
        |count: usize| numbers_in(count).take(2).any(|number| number == rows_after(count));
    if count > 0 && numbers_in(count).count() < 6 && !promises(count) {
        let with_ends = (count..=leading.len()).find(|&more| numbers_in(more).count() == 6);
        count = with_ends.filter(|&more| promises(more)).unwrap_or(count);
    }
    count
}
