//! Line drawings, with walls between posts: `+--+`, `o---o`, or box characters.

mod sketch;
mod strokes;

use std::cmp::Reverse;

use sketch::{Pitch, Sketch};
pub use strokes::is_box;
use strokes::{is_across, is_down, is_post, is_stroke};

use super::numbers::gcd;
use super::reader::{Hints, Reading, TextFormat};
use super::sections::Sections;
use super::source::{Choice, Failure, ReadError, Source, checked_size, unless_stopped};
use super::symbols::{Role, Symbols};
use super::write::grid_lines;
use super::{ends, prose};
use crate::interrupt::Stopped;
use crate::maze::floor_plan::Ground;
use crate::maze::{Maze, MazeKind, Size};
use crate::text;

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
    line.chars().nth(2).is_some() && has_corner && is_drawn(line) && !line.contains(['|', '.'])
}

fn is_drawn(line: &str) -> bool {
    let symbols = || line.chars().take(512).filter(|symbol| !symbol.is_whitespace());
    symbols().filter(|&symbol| is_stroke(symbol)).count() * 2 > symbols().count()
}

/// Whether a line of posts is followed by a line of rooms.
fn is_drawing(text: &str) -> bool {
    let Some(top) = prose::sample(text).find(|line| is_outer_wall(line)) else { return false };
    let lines: Vec<&str> = text::lines(&text[text::offset_in(text, top)..]).take(9).collect();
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

/// Whether the `lines` are a frame round a grid: too wide for one room, with no post but its corners.
fn is_only_a_frame(lines: &[&str]) -> bool {
    const WIDEST_ROOM: usize = 4;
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
    let indent = text::lines(sections.body).take(64).filter(|line| line.contains(is_stroke));
    let indent = indent
        .map(|line| &line[..line.len() - line.trim_start().len()])
        .min_by_key(|indent| indent.len());
    let lines = text::lines(sections.body)
        .map(|line| line.strip_prefix(indent.unwrap_or_default()).unwrap_or(line).trim_end());

    let (pitch, characters) = measure(source, lines.clone())?;
    let (cols, rows) = (
        (characters.cols as usize - 1).div_ceil(pitch.across),
        (characters.rows as usize - 1).div_ceil(pitch.down),
    );
    let size = checked_size(MazeKind::Lines, cols as u64, rows as u64).map_err(ReadError::new)?;

    let usual = marks_in(sections.body);
    let mut legend = hints.symbols.over(&sections.symbols).over(&usual);
    legend.floor += &usual.floor;
    let sketch = Sketch::new(size, legend.clone(), pitch)?.read(source, lines);
    let (mut maze, gaps) = match unless_stopped(sketch)? {
        Ok(found) => found,
        Err(error) => {
            return Err(error
                .with_choices(as_an_end(source, sections.body, &legend, hints)?)
                .into());
        }
    };

    let promises = sections.header.promises(source, size)?;
    // Some headers count the characters, and not the rooms.
    if promises.check_size(&mut source.quiet(), characters).is_err() {
        promises.check_size(source, size)?;
    }
    promises.place_ends(source, &mut maze, hints)?;
    if !promises.names_ends() {
        ends::use_or_close_gaps(source, &mut maze, &gaps);
    }
    Ok(Reading::new(maze, "a line drawing"))
}

/// The first symbol that the `legend` lacks may mark an end that nothing else marks.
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
    let (pitch, width) = (Pitch { across: 4, down: 2 }, lines.clone().next().map_or(0, str::len));
    let (cols, height) = (width / pitch.across, lines.clone().count());
    let size = checked_size(MazeKind::Lines, cols as u64, (height / pitch.down) as u64);
    let marks = Symbols { entrance: "S".into(), exit: "G".into(), ..Symbols::default() };
    Ok(Sketch::new(size.map_err(ReadError::new)?, marks, pitch)?.read(source, lines)?.0)
}

/// The pitch, and the drawing's size in characters.
fn measure<'a>(
    source: &Source<'_>,
    lines: impl Iterator<Item = &'a str> + Clone,
) -> Result<(Pitch, Size), ReadError> {
    let (top, height) = (lines.clone().next().unwrap_or_default(), lines.clone().count());
    let bottom = lines.clone().last().unwrap_or(top);
    if !is_outer_wall(top) {
        return Err(source.error(top.trim(), "a drawing begins with its top wall, such as +--+--+"));
    }
    let head: Vec<&str> = lines.take(64).collect();
    let is_boxed = top.contains(is_box);
    let pitch = pitch(&head, is_boxed);
    let goes_on = bottom.contains(strokes::goes_south) && !bottom.contains('┼');
    if height <= pitch.down || !is_outer_wall(bottom) || goes_on {
        return Err(source.error(bottom, "the drawing has no bottom wall; was the file cut?"));
    }
    // A gap in a corner can shorten the top wall of a drawing that has no posts.
    let widths =
        head.iter().take(if is_boxed { head.len() } else { 1 }).map(|line| line.chars().count());
    Ok((pitch, Size { cols: widths.max().unwrap_or(1) as u32, rows: height as u32 }))
}

/// A straight wall may show no posts, but every turn and every upright stands on one.
fn pitch(lines: &[&str], is_boxed: bool) -> Pitch {
    let has_posts = |line: &str| {
        line.contains(|symbol| is_across(symbol) || is_post(symbol) && symbol != 'o')
            || line.starts_with('o') && line.ends_with('o')
    };
    let rows: Vec<usize> = (0..lines.len()).filter(|&at| has_posts(lines[at])).collect();
    let is_upright = |symbol| is_post(symbol) || is_down(symbol);
    let columns = rows.iter().take(16).map(|&row| places_of(lines[row], is_upright));
    let (across, down) =
        (spacing(columns, is_boxed), spacing([rows.clone()].into_iter(), is_boxed));
    // Rooms are about square, and a character is twice as tall as it is wide.
    let tallest = if is_boxed { across - 1 } else { across }.max(2);
    Pitch { across, down: if down > tallest && down.is_multiple_of(2) { 2 } else { down } }
}

/// The distance that all those in the `lists` of places are multiples of. Only box characters
/// can stand side by side, so for others 1 is a slip, and the commonest distance is taken.
fn spacing(lists: impl Iterator<Item = Vec<usize>>, is_boxed: bool) -> usize {
    let between = |places: Vec<usize>| -> Vec<usize> {
        places.windows(2).map(|two| two[1] - two[0]).collect()
    };
    let distances: Vec<usize> = lists.flat_map(between).collect();
    let share = |distance: &&usize| {
        (distances.iter().filter(|other| other == distance).count(), Reverse(**distance))
    };
    match distances.iter().copied().fold(0, gcd) {
        0 | 1 if is_boxed => 1,
        0 | 1 => distances.iter().max_by_key(share).map_or(2, |&commonest| commonest.max(2)),
        common => common,
    }
}

fn places_of(line: &str, is_wanted: fn(char) -> bool) -> Vec<usize> {
    let places = line.chars().enumerate().filter(|&(_, symbol)| is_wanted(symbol));
    places.map(|(place, _)| place).take(64).collect()
}

/// Letters mark the ends. Failing them, `A` and `B` do, or the `o` and `*` that `show` draws.
fn marks_in(body: &str) -> Symbols {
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
