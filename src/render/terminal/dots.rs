//! A whole maze drawn small, in dots that are half a line high.

use super::Screen;
use super::canvas::Canvas;
use crate::maze::{Maze, Room, Size};
use crate::report::{Cell, Dot, Dots, Framing, Grid, Line, Shrink, Style, Symbol, Text, Zoom};

const INDENT: usize = 4;
/// The fewest columns and lines that dots are drawn in.
const SMALLEST: usize = 4;

/// Whether the zoom calls for dots in place of rooms.
pub fn are_needed(grid: &Grid, screen: Screen) -> bool {
    match (screen.zoom(), grid.shrink) {
        // One who asks for a part of the maze, or for all of it, wants to see its rooms.
        _ if grid.framing != Framing::default() => false,
        (Zoom::Small, Shrink::IfAsked | Shrink::IfTooLarge) => true,
        (Zoom::Auto, Shrink::IfTooLarge) => !Canvas::can_hold(grid, screen),
        _ => false,
    }
}

/// The most dots that the `screen` has for that `grid`.
pub fn size(grid: &Grid, screen: Screen) -> Size {
    let [cols, lines] = [screen.width.saturating_sub(INDENT), screen.height]
        .map(|count| count.max(SMALLEST) as u32);
    let size = Dots::size_within(&grid.maze, Size { cols, rows: 2 * lines });
    Size { rows: size.rows.min(lines * dots_a_line(screen)), ..size }
}

pub fn draw(dots: &Dots, screen: Screen) -> Text {
    let a_line = dots_a_line(screen);
    let characters = Size { rows: dots.size.rows.div_ceil(a_line), ..dots.size };
    let cell = |Room { row, col }: Room| match a_line {
        1 => as_a_letter(dots.at(Room { row, col })),
        _ => Cell::new(
            Style::Dots(
                dots.at(Room { row: 2 * row, col }),
                dots.at(Room { row: 2 * row + 1, col }),
            ),
            "▀",
        ),
    };
    let mut cells: Vec<Cell> = characters.rooms().map(cell).collect();
    for (place, letter) in &dots.letters {
        cells[(place.row / a_line * characters.cols + place.col) as usize] = letter.clone();
    }
    let draw_line = |cells: &[Cell]| {
        let mut line = Line::rigid().padded(INDENT);
        cells.iter().for_each(|cell| line.push(cell.style, &cell.text()));
        line
    };
    cells.chunks(characters.cols as usize).map(draw_line).collect()
}

/// A room that is drawn at that `column` and `line`.
pub fn room_at(
    maze: &Maze,
    size: Size,
    screen: Screen,
    column: usize,
    line: usize,
) -> Option<Room> {
    Dots::room_at(
        maze,
        size,
        Room { row: line as u32 * dots_a_line(screen), col: column.checked_sub(INDENT)? as u32 },
    )
}

/// How much smaller it is, and how to see more.
pub fn caption(dots: &Dots, screen: Screen) -> Line {
    let mixed = match (dots.dots.contains(&Dot::Mixed), screen.has_half_blocks()) {
        (false, _) => "",
        (true, false) => "; : is partly wall",
        (true, true) => "; grey is partly wall",
    };
    let advice = if screen.zoom() == Zoom::Auto { "; try `set zoom normal`" } else { "" };
    Line::rigid()
        .padded(INDENT)
        .and(Style::Dim, dots.scale_in_words() + mixed + advice)
        .abridged(screen.width)
}

/// The `symbols` as this screen draws them. Letters have no shades, so `near` and `far` become one.
pub fn symbols(symbols: &[Symbol], screen: Screen) -> Vec<Symbol> {
    let drawn = |symbol: &Symbol| match symbol.sample.style {
        Style::Dots(..) if screen.has_half_blocks() => {
            Symbol { sample: Cell::new(symbol.sample.style, "▀▀"), ..symbol.clone() }
        }
        Style::Dots(dot @ Dot::Explored(_), _) => {
            Symbol::of(as_a_letter(dot), "explored").important_if(symbol.is_important)
        }
        Style::Dots(dot, _) => Symbol { sample: as_a_letter(dot), ..symbol.clone() },
        _ => symbol.clone(),
    };
    let mut symbols: Vec<Symbol> = symbols.iter().map(drawn).collect();
    symbols.dedup_by_key(|symbol| symbol.meaning);
    symbols
}

fn dots_a_line(screen: Screen) -> u32 {
    if screen.has_half_blocks() { 2 } else { 1 }
}

fn as_a_letter(dot: Dot) -> Cell {
    match dot {
        Dot::Outside | Dot::Floor => Cell::new(Style::Floor, "."),
        Dot::Costly => Cell::new(Style::Floor, "~"),
        Dot::Mixed => Cell::new(Style::Wall, ":"),
        Dot::Wall => Cell::new(Style::Wall, "#"),
        Dot::Explored(_) => Cell::new(Style::Explored, "x"),
        Dot::Waiting => Cell::new(Style::WaitingEven, "q"),
        Dot::Path => Cell::new(Style::Path, "•"),
    }
}
