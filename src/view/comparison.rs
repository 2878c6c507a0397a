//! Finished searches side by side, over one table of their figures.

use std::rc::Rc;

use super::scene::Scene;
use super::{View, legend, search};
use crate::report::{Block, Framing, Grid, Legend, Line, Panel, Style, Symbol, Table};
use crate::search::Search;
use crate::text::grouped;

pub struct Compared {
    pub title: String,
    pub search: Rc<Search>,
}

/// There are at least two `searches`.
pub fn draw(searches: &[Compared]) -> Vec<Block> {
    let panel = |Compared { title, search }: &Compared| {
        let framing = Framing { at: search.maze().exits().next(), all: false };
        Panel {
            title: title.clone(),
            grid: Grid { framing, ..search::grid(Scene::new(search, View::Path)) },
        }
    };
    vec![
        Block::Panels(searches.iter().map(panel).collect()),
        Block::Legend(legend_of(searches)),
        Block::blank(),
        Block::Table(figures(searches)),
    ]
}

fn legend_of(searches: &[Compared]) -> Legend {
    let maze = searches[0].search.maze();
    let mut symbols =
        vec![Symbol::new(Style::Explored, "x", "explored"), Symbol::new(Style::Path, "•", "path")];
    symbols.extend(legend::costly(maze));
    symbols
        .push(legend::lost().important_if(searches.iter().any(|one| one.search.loss_count() > 0)));
    symbols.push(Symbol::new(Style::Current, "@", "just dequeued").important_if(false));
    let of_dots =
        searches.iter().map(|one| legend::of_search(&Scene::new(&one.search, View::Path)).of_dots);
    let fullest =
        of_dots.max_by_key(|symbols| symbols.iter().filter(|symbol| symbol.is_important).count());
    Legend { of_dots: fullest.unwrap_or_default(), ..legend::of_maze(symbols, maze) }
}

fn figures(searches: &[Compared]) -> Table {
    let has_bug = searches.iter().any(|one| one.search.bug().is_some());
    let row = |Compared { title, search }: &Compared| {
        let of_path = |figure: Option<u32>| match figure {
            Some(figure) => grouped(figure.into()),
            None if search.is_finished() => "none".into(),
            None => "stopped at the limit".into(),
        };
        let mut figures = vec![
            grouped(search.steps()),
            grouped(search.peak_queue() as u64),
            of_path(search.path_length()),
            if search.is_finished() { of_path(search.path_cost()) } else { String::new() },
        ];
        figures.extend(has_bug.then(|| grouped(search.loss_count() as u64)));
        [Line::new(Style::Strong, title)]
            .into_iter()
            .chain(figures.iter().map(Line::plain))
            .collect()
    };
    let headings = ["", "steps", "most waiting", "path length", "cost"]
        .into_iter()
        .chain(has_bug.then_some("rooms lost"));
    Table {
        headings: headings.map(String::from).collect(),
        rows: searches.iter().map(row).collect(),
        ..Table::default()
    }
}
