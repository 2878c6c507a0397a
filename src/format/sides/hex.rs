//! A hexadecimal digit for each room, and then `x,y` of the entrance and of the exit.

use super::builder::{Builder, Walls};
use crate::format::ends;
use crate::format::numbers::PAIR;
use crate::format::prose::{self, beginning, is_blank};
use crate::format::reader::{Hints, Reading, TextFormat};
use crate::format::sections::Sections;
use crate::format::source::{Failure, ReadError, Source};
use crate::format::spacing::{Spacing, is_padding};
use crate::fraction::Fraction;
use crate::maze::{Coordinates, Direction, Room};
use crate::text::{self, counted};

/// The bits for all four sides.
const ALL_WALLS: u8 = 0b1111;
/// The outer wall may have gaps, but most of each side is closed.
const LEAST_OF_OUTER_WALL: Fraction = Fraction(2, 3);
/// This many rows have enough neighbours to rule out agreement by chance.
const ROWS_SAMPLED: usize = 16;
/// One line of digits may be a header.
const FEWEST_ROWS: usize = 2;
/// A few rows may have a typing mistake, but most must be hexadecimal.
const LEAST_GOOD_ROWS: Fraction = Fraction(3, 4);
/// Random digits agree about half of their walls, and a maze about nearly all.
const LEAST_AGREEMENT: Fraction = Fraction(9, 10);

pub const HEX: TextFormat = TextFormat {
    name: "hex",
    aliases: &[],
    is_likely: |_, text, hints| Ok(hints.symbols.wall_or_floor().next().is_none() && is_hex(text)),
    read,
};

/// The cells of a row: hexadecimal digits, or numbers up to 15 if they are separated.
fn hex_cells(line: &str) -> impl Iterator<Item = (&str, Option<Walls>)> {
    let line = line.trim_matches(is_padding);
    Spacing::of(line).cells(line).map(|cell| {
        let number = u8::from_str_radix(cell, if cell.len() == 1 { 16 } else { 10 });
        (cell, number.ok().filter(|&number| number <= ALL_WALLS).map(Walls))
    })
}

fn hex_row(line: &str) -> Option<Vec<Walls>> {
    hex_cells(line).map(|(_, walls)| walls).collect::<Option<_>>().filter(|_| !is_blank(line))
}

/// Whether most of `walls` have one on that `side`.
fn are_mostly_walled(walls: impl Iterator<Item = Walls> + Clone, side: Direction) -> bool {
    Fraction::of(walls.clone().filter(|walls| walls.has(side)).count(), walls.count())
        >= LEAST_OF_OUTER_WALL
}

/// The line that is the top row: it has an outer wall to the north.
fn top_row(text: &str) -> Option<&str> {
    text::lines(text).take(prose::LINES_IN_HEAD).find(|line| {
        hex_row(beginning(line)).is_some_and(|row| {
            // Two numbers are a size, unless they are packed.
            let is_size = row.len() <= PAIR
                && !line.contains(char::is_alphabetic)
                && line.trim().len() > PAIR;
            row.len() > 1 && !is_size && are_mostly_walled(row.into_iter(), Direction::North)
        })
    })
}

/// A grid of digits could be many things. It is in this format if neighbours agree about their
/// walls.
fn is_hex(text: &str) -> bool {
    let Some(top) = top_row(text) else { return false };
    let rest = &text[text::offset_in(text, top)..];
    let lines = text::lines(rest).take(ROWS_SAMPLED).map(beginning);
    let cols = hex_cells(beginning(top)).count();
    let lines: Vec<&str> = lines.take_while(|line| hex_cells(line).count() == cols).collect();
    // A row with a typing mistake is ignored here. `read` reports it later.
    let rows: Vec<Vec<Walls>> = lines.iter().copied().filter_map(hex_row).collect();
    let pairs = || rows.iter().flat_map(|row| row.windows(2));
    let agreeing = pairs().filter(|two| two[0].has(Direction::East) == two[1].has(Direction::West));
    let is_varied = rows.iter().flatten().any(|walls| ![0, ALL_WALLS].contains(&walls.0));
    let above = text::lines(&text[..text::offset_in(text, top)]).last();
    // A line above that is just as long shows that `top` is in the middle of some other grid.
    // With two columns, that line may be the size.
    let is_under_a_row =
        above.is_some_and(|line| cols > PAIR && line.len() == top.len() && !prose::is_prose(line));
    rows.len() >= FEWEST_ROWS
        && !is_under_a_row
        && Fraction::of(rows.len(), lines.len()) >= LEAST_GOOD_ROWS
        && is_varied
        && are_mostly_walled(rows.iter().filter_map(|row| row.first().copied()), Direction::West)
        && Fraction::of(agreeing.count(), pairs().count()) >= LEAST_AGREEMENT
}

fn read(source: &mut Source<'_>, text: &str, hints: &Hints) -> Result<Reading, Failure> {
    let first_filled = || text::lines(text).find(|line| !is_blank(line));
    let top =
        top_row(text).or_else(first_filled).ok_or_else(|| ReadError::new("the file is empty"))?;
    let cols = hex_cells(top).count();
    let is_pair = |line: &str| {
        line.contains(',') && hex_cells(line).take(PAIR + 1).count() == PAIR && cols != PAIR
    };
    let rows = || {
        let from_top = text::lines(&text[text::offset_in(text, top)..]);
        from_top.take_while(|line| !is_blank(line) && !is_pair(line))
    };
    let mut builder = Builder::new(cols as u64, rows().count() as u64)?;
    for (line, row) in source.interruptible(rows()).zip(0..) {
        let line = line?;
        let found = hex_cells(line).count();
        if found != cols {
            let message =
                format!("this row has {}, and the first has {cols}", counted(found, "room"));
            return Err(source.error(line, message).into());
        }
        for ((cell, walls), col) in hex_cells(line).zip(0..) {
            let walls = walls.ok_or_else(|| source.error(cell, "expected a hexadecimal digit"))?;
            builder.add(source, cell, Room { row, col }, walls)?;
        }
    }
    let (mut maze, gaps) = builder.finish(source);

    let is_path =
        |line: &str| line.trim().chars().all(|letter| Direction::from_letter(letter).is_some());
    let body = text::span(text, top, rows().last().unwrap_or(top));
    let sections = Sections::around(source, text, body, is_path)?;
    let header_values = sections.header.values(source, maze.size())?;
    header_values.check_size(source, maze.size())?;
    let usual = Some(Coordinates::XY).filter(|&usual| header_values.ends_fit(&maze, Some(usual)));
    let hints = Hints { coordinates: hints.coordinates.or(usual), ..hints.clone() };
    header_values.place_ends(source, &mut maze, &hints)?;
    ends::use_or_close_gaps(source, &mut maze, &gaps);
    Ok(Reading::new(maze, "a hexadecimal digit a room"))
}
