//! Lines such as `cost 2,3 5` under a maze. They give the costs that its rows cannot show.

use super::memory;
use super::source::{Failure, Source};
use crate::interrupt::Stopped;
use crate::maze::{Cost, Maze, Room};
use crate::text;

const WORD: &str = "cost";

/// A line for each of the `rooms` that costs more than 1.
pub fn lines(maze: &Maze, rooms: impl Iterator<Item = Room>) -> impl Iterator<Item = String> {
    let costly = rooms.filter(|&room| maze.cost(room).is_costly());
    costly.map(|room| format!("{WORD} {room} {}", maze.cost(room)))
}

/// `text` without the lines at its end that give costs, and those lines.
pub fn split_off<'a>(source: &Source<'_>, text: &'a str) -> Result<(&'a str, &'a str), Stopped> {
    let mut start = text.len();
    for line in source.interruptible(text.rsplit(['\n', '\r'])) {
        let line = line?;
        if room_and_amount(line).is_some() {
            start = text::offset_in(text, line);
        } else if !line.trim().is_empty() {
            break;
        }
    }
    Ok(text.split_at(start))
}

pub fn read_into(maze: &mut Maze, source: &Source<'_>, lines: &str) -> Result<(), Failure> {
    for line in source.interruptible(text::lines(lines)) {
        let line = line?;
        let Some((room, amount)) = room_and_amount(line) else { continue };
        let cost = Cost::parse(amount)
            .ok_or_else(|| source.error(amount, format!("expected {}", Cost::RULE)))?;
        if !maze.is_floor(room) {
            let what = if maze.size().contains(room) { "a wall" } else { "outside the maze" };
            return Err(source
                .error(line.trim(), format!("{room} is {what}, so it has no cost"))
                .into());
        }
        memory::set_cost(maze, room, cost)?;
    }
    Ok(())
}

fn room_and_amount(line: &str) -> Option<(Room, &str)> {
    let (word, rest) = line.trim().split_once(char::is_whitespace)?;
    let (room, amount) =
        word.eq_ignore_ascii_case(WORD).then_some(rest)?.rsplit_once(char::is_whitespace)?;
    let (row, col) = room.split_once(',').filter(|_| amount.parse::<f64>().is_ok())?;
    Some((Room { row: row.trim().parse().ok()?, col: col.trim().parse().ok()? }, amount))
}
