//! Two finished searches side by side, each under its title and over its figures.

use super::legend::{self, Symbol};
use super::search::grid;
use super::{Framing, Line, Screen, Style, Text, View, side_by_side};
use crate::search::Search;
use crate::text::grouped;

pub struct Contender {
    pub title: String,
    pub search: Search,
}

pub fn draw(contenders: &[Contender; 2], screen: Screen) -> Text {
    let has_bug = contenders.iter().any(|contender| contender.search.bug().is_some());
    let half = Screen {
        width: screen.width.saturating_sub(2) / 2,
        ..screen.less(7 + usize::from(has_bug))
    };
    let [left, right] = contenders.each_ref().map(|contender| column(contender, half));
    let width = left.iter().map(Line::width).max().unwrap_or(0) + 2;
    let mut text = side_by_side(left, width, right);
    if screen.appearance.has_legend {
        let mut symbols = vec![
            Symbol::new(Style::Explored, "x", "explored"),
            Symbol::new(Style::Path, "•", "path"),
        ];
        symbols.extend(contenders.iter().find_map(|contender| legend::lost(&contender.search)));
        text.extend(legend::lines(symbols, contenders[0].search.maze(), screen));
    }
    text
}

fn column(Contender { title, search }: &Contender, screen: Screen) -> Text {
    let path = match search.path_length() {
        Some(length) => grouped(length.into()),
        None if search.is_finished() => "none".into(),
        None => "stopped at the limit".into(),
    };
    let mut figures = vec![
        ("steps", grouped(search.steps())),
        ("peak queue", grouped(search.peak_queue() as u64)),
        ("path length", path),
    ];
    figures.extend(search.bug().map(|_| ("rooms lost", grouped(search.loss_count() as u64))));
    let mut column = vec![Line::new(Style::Strong, format!("    {title}"))];
    let focus = Framing { at: search.maze().exits().next(), all: false };
    column.extend(grid(search, View::Path, focus, screen));
    column.push(Line::default());
    column.extend(figures.into_iter().map(|(name, value)| {
        Line::new(Style::Dim, format!("    {name:13}")).and(Style::Strong, value)
    }));
    column.iter().map(|line| line.clipped(screen.width)).collect()
}
