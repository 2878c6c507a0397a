//! A picture's legend. It is made from the cells that were drawn, so it has each of their colours.

use super::board::{line_thickness, tile};
use super::figure::{Figure, Font};
use super::palette::{GREY, RULE, colours};
use crate::maze::Maze;
use crate::view::scene::Cell;
use crate::view::{Dot, Style, View};

pub const SWATCH: u32 = 28;
pub const GAP: u32 = 10;

/// In as many rows as that `width` calls for.
pub fn draw(samples: &[Cell], maze: &Maze, view: View, width: u32) -> Figure {
    let of_keys = maze.door_colours().with(maze.all_keys()).colours();
    let of_keys = of_keys.map(|colour| Cell::new(Style::Key(colour), colour.number().to_string()));
    let mut samples: Vec<Cell> = samples.iter().cloned().chain(of_keys).collect();
    samples.sort_by_key(|cell| (meaning(cell.style, view).0, rank_among_its_like(cell.style)));
    samples.dedup_by_key(|cell| cell.style);

    let mut rows: Vec<Vec<Figure>> = vec![Vec::new()];
    for alike in samples.chunk_by(|one, next| meaning(one.style, view) == meaning(next.style, view))
    {
        let words = meaning(alike[0].style, view).1;
        let has_two_waves = alike.len() > 1 && alike[0].style == Style::WaitingEven;
        let words =
            if has_two_waves { format!("{words}, at even and odd distance") } else { words.into() };
        let swatches = Figure::row(alike.iter().map(swatch).collect(), 2);
        let entry = Figure::row(vec![swatches, Figure::of_text(Font::Small, GREY, &words)], 8);
        match rows.last_mut() {
            Some(row)
                if row.iter().chain([&entry]).map(|one| one.width + 2 * GAP).sum::<u32>()
                    <= width =>
            {
                row.push(entry)
            }
            _ => rows.push(vec![entry]),
        }
    }
    Figure::column(rows.into_iter().map(|row| Figure::row(row, 2 * GAP)).collect(), GAP)
}

/// Where it comes in the legend, and its words there.
const fn meaning(style: Style, view: View) -> (u8, &'static str) {
    let number = match view {
        View::Distance => "moves from the entrance",
        View::Cost => "cost from the entrance",
        View::Order => "the step that took it",
        View::Estimate => "moves to the nearest exit",
        View::Parents => "to its parent",
        View::Queue | View::Path | View::Explored => "explored",
    };
    match (style, view) {
        (Style::Wall, _) => (0, "wall"),
        (Style::Entrance, _) => (2, "entrance"),
        (Style::Exit, _) => (3, "exit"),
        (Style::Rough(_), _) => (4, "cost to enter"),
        (Style::Key(_), _) => (5, "key, and its door"),
        (Style::Current, _) => (6, "just taken"),
        (Style::Explored, View::Estimate) => (7, "explored"),
        (Style::Explored | Style::Dots(..), _) | (Style::Dim, View::Estimate) => (8, number),
        (Style::WaitingEven | Style::WaitingOdd, View::Queue) => (9, "place in line"),
        (Style::WaitingEven | Style::WaitingOdd, _) => (9, "waiting"),
        (Style::Neighbour, _) => (10, "neighbour"),
        (Style::Lost, _) => (11, "lost"),
        (Style::Path, _) => (12, "path"),
        _ => (1, "floor"),
    }
}

const fn rank_among_its_like(style: Style) -> u32 {
    match style {
        Style::Rough(cost) => cost.amount(),
        Style::Key(colour) => colour as u32,
        Style::Dots(Dot::Explored(shade), _) => shade as u32,
        Style::WaitingOdd => 1,
        _ => 0,
    }
}

fn swatch(cell: &Cell) -> Figure {
    let mut swatch = Figure::blank(SWATCH.max(Font::Small.width(&cell.label) + 8), SWATCH);
    let inside = swatch.area().centred(swatch.width - 2, SWATCH - 2);
    swatch.fill(swatch.area(), RULE);
    if cell.style == Style::Path {
        swatch.fill(inside, colours(Style::Explored).paper);
        swatch
            .fill(inside.centred(inside.width, line_thickness(SWATCH)), colours(Style::Path).paper);
    } else {
        tile(&mut swatch, inside, cell);
    }
    swatch
}
