//! The CSV of Python's pyamaze: a line for each room.

use super::builder::{Builder, Walls};
use crate::format::ends;
use crate::format::prose::{self, is_blank};
use crate::format::reader::{Reading, TextFormat};
use crate::format::source::{Failure, ReadError, Source};
use crate::format::spacing::filled_cells;
use crate::maze::{Direction, Room, Size};
use crate::text::{self, counted};

/// Only a short title may come before the heading.
const LATEST_HEADING: usize = 16;

pub const PYAMAZE: TextFormat = TextFormat {
    name: "pyamaze",
    aliases: &[],
    is_likely: |_, text, _| {
        Ok(prose::sample(text).take(LATEST_HEADING).any(|line| sides_in_heading(line).is_some()))
    },
    read: |source, text, _| read(source, text),
};

/// The sides that the heading `cell,E,W,N,S` names, in its order.
fn sides_in_heading(line: &str) -> Option<[Direction; 4]> {
    let mut words =
        line.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    words.next().filter(|word| word.eq_ignore_ascii_case("cell"))?;
    let sides: Option<Vec<_>> =
        words.map(|word| Direction::from_letter(word.parse().ok()?)).collect();
    let sides: [Direction; 4] = sides?.try_into().ok()?;
    Direction::ALL.iter().all(|side| sides.contains(side)).then_some(sides)
}

/// A line such as `"(2, 1)",0,0,1,1`, where rooms count from 1 and 1 is open.
fn room_on(line: &str, sides: [Direction; 4]) -> Option<(Room, Walls)> {
    let words = line.split('"').flat_map(filled_cells);
    let numbers: Vec<u32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [row, col, open @ ..] = <[u32; 6]>::try_from(numbers).ok()?;
    let walled = sides.into_iter().zip(open).filter(|&(_, open)| open == 0);
    let walls = Walls(walled.map(|(side, _)| 1 << side as u8).sum());
    let room = Room { row: row.checked_sub(1)?, col: col.checked_sub(1)? };
    open.iter().all(|&flag| flag <= 1).then_some((room, walls))
}

fn read(source: &mut Source<'_>, text: &str) -> Result<Reading, Failure> {
    let mut lines = text::lines(text).filter(|line| !is_blank(line));
    let sides = loop {
        let line =
            lines.next().ok_or_else(|| ReadError::new("expected the heading cell,E,W,N,S"))?;
        match sides_in_heading(line) {
            Some(sides) => break sides,
            None => source.skip(line),
        }
    };
    let read_room = |source: &Source<'_>, line: &str| {
        let expected =
            "expected a room from 1, and then 0 or 1 for each side, as in \"(1, 1)\",1,0,0,1";
        room_on(line, sides).ok_or_else(|| source.error(line, expected))
    };
    let (mut count, mut size) = (0_u64, Size { cols: 0, rows: 0 });
    for line in source.interruptible(lines.clone()) {
        let (room, _) = read_room(source, line?)?;
        size = Size { cols: size.cols.max(room.col + 1), rows: size.rows.max(room.row + 1) };
        count += 1;
    }
    if count < size.area() {
        let listed = counted(count, "room");
        return Err(ReadError::new(format!(
            "it lists only {listed} of {size}; is a part of the file missing?"
        ))
        .into());
    }
    let mut builder = Builder::new(size.cols.into(), size.rows.into())?;
    for line in source.interruptible(lines) {
        let line = line?;
        let (room, walls) = read_room(source, line)?;
        builder.add(source, line, room, walls)?;
    }
    let (mut maze, gaps) = builder.finish(source);
    maze.set_entrance(size.last_room());
    maze.add_exit(Room::default());
    source.warn("as in pyamaze, the search goes from the bottom right to the top left");
    ends::use_or_close_gaps(source, &mut maze, &gaps);
    Ok(Reading::new(maze, "a pyamaze table"))
}
