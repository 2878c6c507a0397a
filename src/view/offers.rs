//! The readings of a file that `load` asks about, each as a small picture.

use super::{Line, Screen, Style, Text, side_by_side, width_of};
use crate::format::Offer;
use crate::maze::floor_plan::{FloorPlan, Ground, Square};
use crate::maze::{Maze, Size};
use crate::text::counted;

const GAP: usize = 3;
/// A picture is narrower than this only if the maze is.
const NARROWEST: usize = 16;

/// What comes of taking the `offer`.
fn outcome(Offer { maze, length, .. }: &Offer) -> String {
    match (length, maze.entrance(), maze.exits().len()) {
        (Some(length), ..) => counted(*length, "move"),
        (None, None, 0) => "no entrance or exit".into(),
        (None, None, _) => "no entrance".into(),
        (None, _, 0) => "no exit".into(),
        (None, ..) => "no path".into(),
    }
}

/// Each of the `options`, and a `gap` after the longest of them, what comes of its offer.
pub fn with_outcomes(
    offers: &[Offer],
    options: &[String],
    gap: usize,
) -> impl Iterator<Item = Line> {
    let options: Text = options.iter().map(|one| Line::new(Style::Command, one)).collect();
    let width = width_of(&options) + gap;
    let lines = options.into_iter().zip(offers);
    lines.map(move |(options, offer)| options.padded(width).and(Style::Dim, outcome(offer)))
}

/// As many pictures as fit side by side, and under them the `options` of every offer.
pub fn draw(offers: &[Offer], options: &[String], screen: Screen) -> Text {
    let numbered = with_outcomes(offers, options, GAP).zip(1..);
    let list = numbered
        .map(|(line, number)| Line::new(Style::Strong, format!("{number:>2}  ")).join(&line));
    let legend = Line::new(Style::Dim, "█ wall  . floor  o entrance  * exit");
    let list: Text = [legend, Line::default()].into_iter().chain(list).collect();

    let cols =
        offers.iter().map(|offer| FloorPlan(&offer.maze).size().cols as usize).max().unwrap_or(0);
    let shown = offers.len().min(((screen.width + GAP) / (cols.min(NARROWEST) + GAP)).max(1));
    let space = (screen.width + GAP) / shown.max(1) - GAP;
    let room_width = if 2 * cols <= space { 2 } else { 1 };
    let window = Size {
        cols: (space / room_width) as u32,
        rows: screen.less(list.len() + 1).height.max(3) as u32,
    };
    let pitch = space.min(cols * room_width) + GAP;
    let pictures = offers.iter().take(shown).zip(0..).fold(Text::new(), |left, (offer, place)| {
        let title = Line::new(Style::Strong, place + 1);
        side_by_side(
            left,
            place * pitch,
            [vec![title], corner(&offer.maze, window, room_width)].concat(),
        )
    });
    [pictures, list].concat()
}

/// As much of the `maze` as fits in the `window`, from its top left corner.
fn corner(maze: &Maze, window: Size, room_width: usize) -> Text {
    let plan = FloorPlan(maze);
    let row = |row: u32| {
        (0..plan.size().cols.min(window.cols)).fold(Line::rigid(), |line, col| {
            let (style, symbol) = match plan.ground(Square { row, col }) {
                Ground::Wall => return line.and(Style::Wall, "█".repeat(room_width)),
                Ground::Room(room) if maze.entrance() == Some(room) => (Style::Entrance, 'o'),
                Ground::Room(room) if maze.is_exit(room) => (Style::Exit, '*'),
                Ground::Room(room) if maze.cost(room).is_rough() => {
                    (Style::Rough(maze.cost(room)), maze.cost(room).digit())
                }
                Ground::Room(_) | Ground::Opening(..) => (Style::Floor, '.'),
            };
            line.and(style, format!("{symbol:room_width$}"))
        })
    };
    (0..plan.size().rows.min(window.rows)).map(row).collect()
}
