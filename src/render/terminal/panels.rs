//! Several mazes side by side: searches to compare, and readings of a file to choose from.

use std::sync::Arc;

use super::canvas::Canvas;
use super::words::side_by_side;
use super::{Screen, dots};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::floor_plan::{FloorPlan, Ground, Square};
use crate::maze::{Maze, Size};
use crate::report::{Cell, Framing, Grid, Line, Look, Panel, Style, Text, Zoom, width_of};
use crate::text::counted;

const GAP: usize = 2;
/// A title stands above the rooms, and not above the rows' numbers.
const INDENT: usize = 4;

/// Whether two of the `panels` are too large to stand side by side room by room.
pub fn need_dots(panels: &[Panel], screen: Screen) -> bool {
    let half = Screen { width: screen.width.saturating_sub(GAP) / 2, ..screen.less(1) };
    dots::are_needed(&Grid { framing: Framing::default(), ..panels[0].grid.clone() }, half)
}

/// Whole grids, in as many rows as there is height for. Where two do not fit, both are cropped.
pub fn draw(
    panels: &[Panel],
    is_small: bool,
    screen: Screen,
    interrupt: &dyn Interrupt,
) -> Result<Text, Stopped> {
    let column = |title: &str, grid: &Grid, screen: Screen| {
        let rooms = match is_small {
            true => dots::draw(&grid.dots(dots::size(grid, screen.less(1)), interrupt)?, screen),
            false => {
                Canvas::new(grid, screen.less(1), interrupt)?.lines(grid, interrupt)?.collect()
            }
        };
        let title = Line::default().padded(INDENT).and(Style::Strong, title);
        Ok::<Text, Stopped>(
            [title].iter().chain(&rooms).map(|line| line.clipped(screen.width)).collect(),
        )
    };
    let plainest = Screen { look: Look { zoom: Zoom::Normal, ..screen.look }, ..screen.less(1) };
    let whole = column("", &panels[0].grid, plainest)?;
    let (width, height) = (width_of(&whole[1..]), whole.len());
    let across = ((screen.width + GAP) / (width + GAP)).clamp(2, panels.len());
    let shown = panels.len().min(across * (screen.height / height).max(1));
    // Four grids stand as two and two, not as three and one.
    let rows = shown.div_ceil(across);
    let across = shown.div_ceil(rows);

    let height = screen.less(usize::from(shown < panels.len())).height / rows;
    let share =
        Screen { width: ((screen.width + GAP) / across).saturating_sub(GAP), height, ..screen };
    let titled = panels[..shown].iter().zip(titles(panels, share.width));
    let columns: Vec<Text> =
        titled.map(|(panel, title)| column(title, &panel.grid, share)).collect::<Result<_, _>>()?;
    let pitch = columns.iter().map(|column| width_of(column)).max().unwrap_or(0) + GAP;
    let mut text: Text =
        columns.chunks(across).flat_map(|row| in_a_row(row.iter().cloned(), pitch)).collect();
    if shown < panels.len() {
        let more = counted(panels.len() - shown, "more grid");
        text.push(Line::new(Style::Dim, format!("    a larger window would show {more}")));
    }
    Ok(text)
}

/// Where one is too long for that `width`, all do without their first word, which names the setting.
fn titles(panels: &[Panel], width: usize) -> impl Iterator<Item = &str> {
    let all_fit = panels.iter().all(|panel| INDENT + panel.title.len() <= width);
    panels.iter().map(move |Panel { title, .. }| match title.split_once(' ') {
        Some((_, value)) if !all_fit => value,
        _ => title,
    })
}

fn in_a_row(columns: impl Iterator<Item = Text>, pitch: usize) -> Text {
    columns
        .enumerate()
        .fold(Text::new(), |left, (place, right)| side_by_side(left, place * pitch, right))
}

/// As many of the `mazes` as fit, each under its number, and a line to explain them.
pub fn thumbnails(mazes: &[Arc<Maze>], screen: Screen) -> Text {
    const GAP: usize = 3;
    /// A picture is narrower than this only if the maze is.
    const NARROWEST: usize = 16;
    /// The numbers, the explanation, and the question that follows.
    const OTHER_LINES: usize = 3;
    let cols = mazes.iter().map(|maze| FloorPlan(maze).size().cols as usize).max().unwrap_or(0);
    let shown = mazes.len().min(((screen.width + GAP) / (cols.min(NARROWEST) + GAP)).max(1));
    let space = (screen.width + GAP) / shown.max(1) - GAP;
    let room_width = if 2 * cols <= space { 2 } else { 1 };
    let window = Size {
        cols: (space / room_width) as u32,
        rows: screen.less(OTHER_LINES).height.max(3) as u32,
    };
    let numbered = mazes.iter().take(shown).zip(1..).map(|(maze, number)| {
        [vec![Line::new(Style::Strong, number)], corner(maze, window, room_width)].concat()
    });
    let mut text = in_a_row(numbered, space.min(cols * room_width) + GAP);
    text.push(Line::new(Style::Dim, "█ wall  . floor  o entrance  * exit"));
    text
}

/// As much of the `maze` as fits in the `window`, from its top left corner.
fn corner(maze: &Maze, window: Size, room_width: usize) -> Text {
    let plan = FloorPlan(maze);
    let row = |row: u32| {
        (0..plan.size().cols.min(window.cols)).fold(Line::rigid(), |line, col| {
            let cell = match plan.ground(Square { row, col }) {
                Ground::Wall => return line.and(Style::Wall, "█".repeat(room_width)),
                Ground::Room(room) => Cell::at_rest(maze, room),
                Ground::Opening(..) => Cell::new(Style::Floor, "."),
            };
            // There is no space for the `~` before a cost.
            line.and(cell.style, format!("{:room_width$}", cell.text().trim_start_matches('~')))
        })
    };
    (0..plan.size().rows.min(window.rows)).map(row).collect()
}
