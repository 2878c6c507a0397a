//! The keys-and-doors format: `ROWS COLS`, then one record a line.

use super::blocks::MATRIX;
use super::header::Header;
use std::iter;

use super::memory;
use super::numbers::{PAIR, numbers_on};
use super::prose::{self, is_blank};
use super::reader::{Hints, Reading, TextFormat};
use super::source::{Failure, ReadError, Source, checked_size, unless_stopped};
use crate::interrupt::Stopped;
use crate::maze::{Axis, Colour, Direction, Maze, MazeKind, Passage, Room};
use crate::text;

pub const RECORDS: TextFormat =
    TextFormat { name: "keys", aliases: &[], is_likely: |_, text, _| Ok(is_records(text)), read };

#[derive(Clone, Copy, PartialEq, Eq)]
enum Record {
    Start,
    Exit,
    Wall(Direction),
    Door(Direction),
    Key,
    Message,
}

const NAMES: [(&str, Record); 8] = [
    ("S", Record::Start),
    ("E", Record::Exit),
    ("WH", Record::Wall(Direction::North)),
    ("WV", Record::Wall(Direction::West)),
    ("DH", Record::Door(Direction::North)),
    ("DV", Record::Door(Direction::West)),
    ("K", Record::Key),
    ("M", Record::Message),
];

/// The words of one line, taken from the left.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    fn word(&mut self) -> &'a str {
        let rest = self.0.trim_start();
        let (word, rest) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        self.0 = rest;
        word
    }

    fn record(&mut self) -> Result<Record, &'a str> {
        let word = self.word();
        NAMES
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(word))
            .map(|&(_, record)| record)
            .ok_or(word)
    }

    fn number(&mut self, source: &Source<'_>, what: &str) -> Result<i32, ReadError> {
        let word = self.word();
        let fault = || source.error(word, format!("expected the {what}, as a whole number"));
        word.parse().map_err(|_| fault())
    }

    /// `None` for a number that is not the number of a colour.
    fn colour(&mut self, source: &Source<'_>) -> Result<Option<Colour>, ReadError> {
        let number = self.number(source, "colour")?;
        Ok(Colour::ALL.into_iter().find(|colour| i32::from(colour.number()) == number))
    }
}

fn record_on(line: &str) -> Option<Record> {
    let mut fields = Fields(line);
    fields.record().ok().filter(|_| fields.word().parse::<i32>().is_ok())
}

/// Whether the lines after the header are records. `S 0 0` alone could be a row of a matrix.
fn is_records(text: &str) -> bool {
    let lines = || prose::sample(text);
    let is_size = |line: &&str| numbers_on(line).is_some() && record_on(line).is_none();
    let after_header = || lines().skip_while(|line| !is_size(line)).skip_while(is_size);
    let is_record_like = |line: &str| {
        let mut fields = Fields(line);
        let is_named = fields.word().starts_with(char::is_alphabetic);
        is_named && fields.word().contains(char::is_numeric) || prose::is_prose(line)
    };
    let has_walls = lines()
        .filter_map(record_on)
        .any(|record| matches!(record, Record::Wall(_) | Record::Door(_)));
    // In a matrix that begins `S 0 0`, the next row is not a header.
    let has_header_first =
        lines().take_while(|line| !is_size(line)).all(|line| record_on(line).is_none());
    has_walls
        || has_header_first
            && after_header().any(|line| record_on(line).is_some())
            && after_header().all(is_record_like)
}

/// In a maze of up to 3x3 rooms, a record can be just as long as a row of a matrix.
const MOST_ROOMS_LIKE_A_MATRIX: u64 = 9;

fn read(source: &mut Source<'_>, text: &str, hints: &Hints) -> Result<Reading, Failure> {
    let reading = read_records(source, text)?;
    if hints.format.is_none()
        && reading.maze.size().area() <= MOST_ROOMS_LIKE_A_MATRIX
        && unless_stopped((MATRIX.read)(&mut source.quiet(), text, hints))?.is_ok()
    {
        source.warn("this could also be a matrix; to read it as one, add format=matrix");
    }
    Ok(reading)
}

pub fn read_records(source: &mut Source<'_>, text: &str) -> Result<Reading, Failure> {
    let mut lines = source.interruptible(text::lines(text).filter(|line| !is_blank(line)));
    let mut maze = read_header(source, &mut lines)?;
    let (mut has_start, mut fit_if_swapped) = (false, None);
    for line in lines {
        let line = line?;
        let mut fields = Fields(line);
        let record = fields.record().map_err(|word| {
            let known = text::listed(NAMES.map(|(name, _)| name), "or");
            source.error(
                word,
                format!("unknown record '{}'; expected {known}", text::shortened(word)),
            )
        })?;
        let (row, col) = (fields.number(source, "row")?, fields.number(source, "column")?);
        let room = Room { row: row.cast_unsigned(), col: col.cast_unsigned() };
        let has_colour = matches!(record, Record::Door(_) | Record::Key);
        let colour = if has_colour { fields.colour(source)? } else { None };
        let rest = fields.0.trim();
        if record != Record::Message && !rest.is_empty() {
            return Err(source.error(rest, "the record should end before this").into());
        }
        if !maze.size().contains(room) {
            source
                .warn_at(line, &format!("skipped a record for {room}, which is outside the maze"));
            let fits = maze.size().contains(Room { row: room.col, col: room.row });
            fit_if_swapped = Some(fit_if_swapped.unwrap_or(true) && fits);
            continue;
        }
        match (record, colour) {
            (_, None) if has_colour => {
                source.warn_at(line, "skipped a record whose colour is not from 1 to 6")
            }
            (Record::Start, _) if has_start => source.warn_at(line, "skipped a second start"),
            (Record::Start, _) => {
                maze.set_entrance(room);
                has_start = true;
            }
            (Record::Exit, _) => memory::add_exit(&mut maze, room)?,
            (Record::Wall(side) | Record::Door(side), _)
                if !maze.size().contains(room.towards(side)) =>
            {
                source.warn_at(line, "skipped a wall or door that is on the outer wall");
            }
            (Record::Wall(side) | Record::Door(side), _)
                if maze.passage(room, side) != Passage::Open =>
            {
                source.warn_at(line, "skipped a second wall or door in one place");
            }
            (Record::Wall(side) | Record::Door(side), _) => {
                maze.set_passage(room, side, colour.map_or(Passage::Wall, Passage::Door));
            }
            (_, Some(colour)) => maze.add_key(room, colour),
            _ => maze.add_message(room, rest.to_owned()),
        }
    }
    if fit_if_swapped == Some(true) {
        source.warn(
            "those records would fit if the header's two numbers were swapped; the rows must come first",
        );
    }
    if !has_start {
        source.warn("there is no S record, so the start is 0,0");
    }
    Ok(Reading::new(maze, "a maze of keys and doors"))
}

fn read_header<'a>(
    source: &mut Source<'_>,
    lines: &mut impl Iterator<Item = Result<&'a str, Stopped>>,
) -> Result<Maze, Failure> {
    let mut header = Header::default();
    let expected = "expected the size, as ROWS COLS, before the first record";
    while header.numbers().len() < PAIR {
        let line = lines.next().ok_or_else(|| ReadError::new(expected))??;
        if record_on(line).is_some() {
            return Err(source.error(line.trim(), expected).into());
        } else if !header.take(line) {
            source.skip(line);
        }
    }
    let (rows, cols) = match *header.numbers() {
        [first, second] if first.axis == Some(Axis::Col) => (second, first),
        [first, second] => (first, second),
        _ => {
            return Err(source
                .error(header.numbers()[PAIR].text, "the header is two numbers, ROWS COLS")
                .into());
        }
    };
    let size = checked_size(MazeKind::Keys, cols.value.max(0) as u64, rows.value.max(0) as u64);
    let mut maze =
        memory::open_maze(MazeKind::Keys, size.map_err(|why| source.error(rows.text, why))?)?;
    maze.set_entrance(Room::default());
    Ok(maze)
}

/// The size of `maze`, and then the records of each room in reading order.
pub fn lines(maze: &Maze) -> impl Iterator<Item = String> {
    let size = maze.size();
    iter::once(format!("{} {}", size.rows, size.cols))
        .chain(size.rooms().flat_map(|room| records_of(maze, room)))
}

fn records_of(maze: &Maze, room: Room) -> Vec<String> {
    let inner = |side| maze.size().contains(room.towards(side)).then(|| maze.passage(room, side));
    let mut lines = Vec::new();
    for (name, record) in NAMES {
        let mut put = |rest: &str| {
            lines.push(format!("{name} {} {} {rest}", room.row, room.col).trim_end().to_owned());
        };
        match record {
            Record::Start if maze.entrance() == Some(room) => put(""),
            Record::Exit if maze.is_exit(room) => put(""),
            Record::Wall(side) if inner(side) == Some(Passage::Wall) => put(""),
            Record::Door(side) if let Some(Passage::Door(colour)) = inner(side) => {
                put(&colour.number().to_string());
            }
            Record::Key => {
                maze.keys_in(room).colours().for_each(|key| put(&key.number().to_string()))
            }
            Record::Message => maze.messages_in(room).iter().for_each(|message| put(message)),
            Record::Start | Record::Exit | Record::Wall(_) | Record::Door(_) => {}
        }
    }
    lines
}
