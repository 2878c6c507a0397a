//! Line drawings, with walls between posts: `+--+`, `o---o`, or box characters.
//!
//! A post is the character at a corner of a room, such as `+`.

mod read;
mod strokes;

use std::cmp::Reverse;

use read::{DrawingReader, PostDistance};
pub use strokes::is_box;
use strokes::{is_across, is_down, is_post, is_stroke};

use super::numbers::gcd;
use super::prose::LINES_IN_HEAD;
use super::reader::{Hints, Reading, TextFormat};
use super::sections::Sections;
use super::source::{Choice, Failure, ReadError, Source, checked_size, unless_stopped};
use super::symbols::{Role, Symbols};
use super::write::grid_lines;
use super::{ends, prose};
use crate::fraction::Fraction;
use crate::interrupt::Stopped;
use crate::maze::floor_plan::Ground;
use crate::maze::{Maze, MazeKind, Size};
use crate::text;

/// The narrowest top wall is `+-+`.
const SHORTEST_WALL: usize = 3;
/// The top wall and four rows of rooms are enough to show that a text is a drawing.
const LINES_TO_RECOGNISE: usize = 9;
/// Rooms are drawn up to this many characters wide. A longer wall without posts is a frame.
const WIDEST_ROOM: usize = 4;
/// Posts are evenly spaced, so this many lines of them show their distance.
const LINES_OF_POSTS_MEASURED: usize = 16;
/// For the same reason, only this many posts of a line are measured.
const POSTS_MEASURED: usize = 64;
/// Posts have one line or one character between them, unless the drawing shows otherwise.
const USUAL_DISTANCE: usize = 2;
/// The distances in what [`lines`] writes.
const OWN_POST_DISTANCE: PostDistance = PostDistance { across: 4, down: 2 };

pub const DRAWING: TextFormat = TextFormat {
    name: "lines",
    aliases: &["micromouse"],
    is_likely: |_, text, _| Ok(is_drawing(text)),
    read,
};

/// Whether `line` could be the top or the bottom wall.
fn is_outer_wall(line: &str) -> bool {
    let line = line.trim();
    if line.starts_with('#') {
        return line.contains('-') && line.chars().all(|symbol| "#- ".contains(symbol));
    }
    let has_corner = line.starts_with(|symbol| is_post(symbol) || is_box(symbol));
    line.chars().nth(SHORTEST_WALL - 1).is_some()
        && has_corner
        && is_drawn(line)
        && !line.contains(['|', '.'])
}

/// Whether most of the symbols on `line` are parts of walls.
fn is_drawn(line: &str) -> bool {
    let symbols =
        || line.chars().take(prose::SYMBOLS_SAMPLED).filter(|symbol| !symbol.is_whitespace());
    Fraction::of(symbols().filter(|&symbol| is_stroke(symbol)).count(), symbols().count())
        > Fraction::HALF
}

/// Whether a line of posts is followed by a line of rooms.
fn is_drawing(text: &str) -> bool {
    let Some(top) = prose::sample(text).find(|line| is_outer_wall(line)) else { return false };
    let lines: Vec<&str> =
        text::lines(&text[text::offset_in(text, top)..]).take(LINES_TO_RECOGNISE).collect();
    if is_only_a_frame(&lines) {
        return false;
    }
    if top.contains(is_box) {
        // A letter on a line of walls shows that each character is a room, as in a grid.
        let is_mixed =
            |line: &&str| line.contains(is_across) && line.trim().contains(char::is_alphabetic);
        let inner = lines.iter().skip(1).take_while(|line| line.trim_end().ends_with(is_box));
        return !inner.filter(|line| line.contains(is_down)).any(is_mixed);
    }
    lines.windows(2).any(|pair| {
        let is_empty_rooms = pair[0].contains("-+") && !pair[1].contains(['+', '-']);
        is_outer_wall(pair[0])
            && (pair[1].contains('|')
                || is_empty_rooms && lines.len() > 2 && is_outer_wall(lines[2]))
    })
}

/// Whether the `lines` are a frame round a grid: too wide for one room, with no post but its
/// corners.
fn is_only_a_frame(lines: &[&str]) -> bool {
    let inside = |line: &str| -> Vec<char> {
        let mut symbols = line.trim().chars();
        symbols.next_back();
        symbols.skip(1).collect()
    };
    let is_bare = |line: &&str| {
        line.trim_start().starts_with(is_down)
            && !inside(line).into_iter().any(|symbol| is_down(symbol) || "─━═·".contains(symbol))
    };
    let top = inside(lines[0]);
    let first_other = lines[1..].iter().find(|line| !is_bare(line));
    top.len() > WIDEST_ROOM
        && top.iter().copied().all(is_across)
        && first_other.is_none_or(|bottom| inside(bottom) == top)
}

fn read(source: &mut Source<'_>, text: &str, hints: &Hints) -> Result<Reading, Failure> {
    let is_row = |line: &str| {
        let has_wall =
            line.contains(|symbol| "+o|".contains(symbol) || is_box(symbol)) || is_outer_wall(line);
        (has_wall && is_drawn(line) || line.contains(is_down)) && !prose::is_prose(line)
    };
    let sections = Sections::find(source, text, is_row)?;
    let indent =
        text::lines(sections.body).take(LINES_IN_HEAD).filter(|line| line.contains(is_stroke));
    let indent = indent
        .map(|line| &line[..line.len() - line.trim_start().len()])
        .min_by_key(|indent| indent.len());
    let lines = text::lines(sections.body)
        .map(|line| line.strip_prefix(indent.unwrap_or_default()).unwrap_or(line).trim_end());

    let (distance, characters) = measure(source, lines.clone())?;
    let (cols, rows) = (
        (characters.cols as usize - 1).div_ceil(distance.across),
        (characters.rows as usize - 1).div_ceil(distance.down),
    );
    let size = checked_size(MazeKind::Lines, cols as u64, rows as u64).map_err(ReadError::new)?;

    let usual = usual_symbols(sections.body);
    let mut legend = hints.symbols.over(&sections.symbols).over(&usual);
    legend.floor += &usual.floor;
    let found = DrawingReader::new(size, legend.clone(), distance)?.read(source, lines);
    let (mut maze, gaps) = match unless_stopped(found)? {
        Ok(found) => found,
        Err(error) => {
            return Err(error
                .with_choices(as_an_end(source, sections.body, &legend, hints)?)
                .into());
        }
    };

    let header_values = sections.header.values(source, size)?;
    // Some headers count the characters, and not the rooms.
    if header_values.check_size(&mut source.quiet(), characters).is_err() {
        header_values.check_size(source, size)?;
    }
    header_values.place_ends(source, &mut maze, hints)?;
    if !header_values.names_ends() {
        ends::use_or_close_gaps(source, &mut maze, &gaps);
    }
    Ok(Reading::new(maze, "a line drawing"))
}

/// The choices that take the first unknown symbol for an end that the drawing lacks.
fn as_an_end(
    source: &Source<'_>,
    body: &str,
    legend: &Symbols,
    hints: &Hints,
) -> Result<Vec<Choice>, Stopped> {
    let is_unknown =
        |symbol: char| !symbol.is_whitespace() && !is_stroke(symbol) && !legend.knows(symbol);
    let unknown = source.find_map(text::lines(body), |line| line.matches(is_unknown).next())?;
    let is_missing = |&role: &Role| !text::contains_any(body, legend.of(role));
    let choice = |role: Role| {
        let mut symbols = hints.symbols.clone();
        symbols.add(role, unknown?);
        Some(Choice::Symbols(symbols))
    };
    Ok([Role::Entrance, Role::Exit].into_iter().filter(is_missing).filter_map(choice).collect())
}

/// The lines of a drawing of `maze`.
pub fn lines(maze: &Maze) -> impl Iterator<Item = String> {
    grid_lines(maze, "", |square, ground, line| {
        *line += match (ground, square.row % 2, square.col % 2) {
            (Ground::Room(room), ..) => match (maze.entrance() == Some(room), maze.is_exit(room)) {
                (true, true) => "S G",
                (true, false) => " S ",
                (false, true) => " G ",
                (false, false) => "   ",
            },
            (Ground::Wall, 0, 0) => "+",
            (Ground::Wall, 0, _) => "---",
            (Ground::Wall, _, 0) => "|",
            (_, _, 0) => " ",
            _ => "   ",
        }
    })
}

/// Reads a drawing that [`lines`] has written, so that nothing has to be guessed.
pub fn read_own(source: &Source<'_>, text: &str) -> Result<Maze, Failure> {
    let lines = text::lines(text).map(str::trim).filter(|line| !line.is_empty());
    let (distance, width) = (OWN_POST_DISTANCE, lines.clone().next().map_or(0, str::len));
    let (cols, height) = (width / distance.across, lines.clone().count());
    let size = checked_size(MazeKind::Lines, cols as u64, (height / distance.down) as u64);
    let legend = Symbols { entrance: "S".into(), exit: "G".into(), ..Symbols::default() };
    Ok(DrawingReader::new(size.map_err(ReadError::new)?, legend, distance)?.read(source, lines)?.0)
}

/// The distances between posts, and the drawing's size in characters.
fn measure<'a>(
    source: &Source<'_>,
    lines: impl Iterator<Item = &'a str> + Clone,
) -> Result<(PostDistance, Size), ReadError> {
    let (top, height) = (lines.clone().next().unwrap_or_default(), lines.clone().count());
    let bottom = lines.clone().last().unwrap_or(top);
    if !is_outer_wall(top) {
        return Err(source.error(top.trim(), "a drawing begins with its top wall, such as +--+--+"));
    }
    let head: Vec<&str> = lines.take(LINES_IN_HEAD).collect();
    let is_boxed = top.contains(is_box);
    let distance = distance(&head, is_boxed);
    let goes_on = bottom.contains(strokes::goes_south) && !bottom.contains('┼');
    if height <= distance.down || !is_outer_wall(bottom) || goes_on {
        return Err(
            source.error(bottom, "the drawing has no bottom wall; is a part of the file missing?")
        );
    }
    // A gap in a corner can shorten the top wall of a drawing that has no posts.
    let widths =
        head.iter().take(if is_boxed { head.len() } else { 1 }).map(|line| line.chars().count());
    Ok((distance, Size { cols: widths.max().unwrap_or(1) as u32, rows: height as u32 }))
}

/// The distances between posts. A straight wall may hide its posts, but every corner and
/// every vertical wall is in a column of posts.
fn distance(lines: &[&str], is_boxed: bool) -> PostDistance {
    let has_posts = |line: &str| {
        line.contains(|symbol| is_across(symbol) || is_post(symbol) && symbol != 'o')
            || line.starts_with('o') && line.ends_with('o')
    };
    let rows: Vec<usize> = (0..lines.len()).filter(|&at| has_posts(lines[at])).collect();
    let is_upright = |symbol| is_post(symbol) || is_down(symbol);
    let columns =
        rows.iter().take(LINES_OF_POSTS_MEASURED).map(|&row| places_of(lines[row], is_upright));
    let (across, down) =
        (spacing(columns, is_boxed), spacing([rows.clone()].into_iter(), is_boxed));
    // Rooms are about square, and a character is twice as tall as it is wide. So posts that seem
    // further apart than that are really at the usual distance, with some of them hidden.
    let tallest = if is_boxed { across - 1 } else { across }.max(USUAL_DISTANCE);
    PostDistance {
        across,
        down: if down > tallest && down.is_multiple_of(USUAL_DISTANCE) {
            USUAL_DISTANCE
        } else {
            down
        },
    }
}

/// The greatest common divisor of the distances between neighbours in the `lists` of places.
/// Only box characters can be posts side by side. For others, 1 means that the drawing has a
/// mistake, and the commonest distance is taken.
fn spacing(lists: impl Iterator<Item = Vec<usize>>, is_boxed: bool) -> usize {
    let between = |places: Vec<usize>| -> Vec<usize> {
        places.windows(2).map(|two| two[1] - two[0]).collect()
    };
    let distances: Vec<usize> = lists.flat_map(between).collect();
    let frequency = |distance: &&usize| {
        (distances.iter().filter(|other| other == distance).count(), Reverse(**distance))
    };
    match distances.iter().copied().fold(0, gcd) {
        0 | 1 if is_boxed => 1,
        0 | 1 => distances
            .iter()
            .max_by_key(frequency)
            .map_or(USUAL_DISTANCE, |&commonest| commonest.max(USUAL_DISTANCE)),
        common => common,
    }
}

fn places_of(line: &str, is_wanted: fn(char) -> bool) -> Vec<usize> {
    let places = line.chars().enumerate().filter(|&(_, symbol)| is_wanted(symbol));
    places.map(|(place, _)| place).take(POSTS_MEASURED).collect()
}

/// The symbols inside the rooms. The ends are usually `S` and `G`, `E` or `F`. Without those, they
/// are `e` and `x`, or `A` and `B`, or the `o` and `*` that `show` draws.
fn usual_symbols(body: &str) -> Symbols {
    let is_lone = |symbol: char| body.matches(symbol).take(2).count() == 1;
    let has_posts_of_o = body.trim_start().starts_with('o');
    let is_ours = body.contains('o') && !has_posts_of_o || is_lone('*');
    let has_letters = text::contains_any(body, "SsGEF");
    let (entrance, exit) = if !has_letters && is_lone('e') && is_lone('x') && !is_ours {
        ("e", "x")
    } else if !has_letters && body.contains('A') {
        ("A", "B")
    } else if !has_letters && is_ours {
        ("o", "*")
    } else {
        ("Ss", "GEFgef")
    };
    // What a search or a solution leaves in a room.
    let floor = "x@q•.*0123456789".replace(|symbol| exit.contains(symbol), "");
    Symbols { wall: String::new(), floor, entrance: entrance.into(), exit: exit.into() }
}
