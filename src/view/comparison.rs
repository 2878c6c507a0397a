//! Finished searches side by side: as many grids as fit, over one table of their figures.

use super::legend::{self, Symbol};
use super::overview::{self, Overview, Shading};
use super::search::grid;
use super::{Framing, Line, Screen, Style, Text, View, Zoom, side_by_side, table, width_of};
use crate::search::Search;
use crate::text::{counted, grouped};

const GAP: usize = 2;
/// A title stands above the rooms, and not above the rows' numbers.
const INDENT: usize = 4;

pub struct Contender {
    pub title: String,
    pub search: Search,
}

/// There are at least two `contenders`.
pub fn draw(contenders: &[Contender], screen: Screen) -> Text {
    let figures = figures(contenders);
    let beneath = |is_small: bool| {
        let legend = screen.appearance.has_legend.then(|| legend_of(contenders, is_small, screen));
        [legend.unwrap_or_default(), vec![Line::default()], figures.clone()].concat()
    };
    let space = screen.less(beneath(false).len());
    let half = Screen { width: space.width.saturating_sub(GAP) / 2, ..space.less(1) };
    let is_small = overview::is_called_for(contenders[0].search.maze(), View::Path, half);
    let beneath = beneath(is_small);
    [grids(contenders, is_small, screen.less(beneath.len())), beneath].concat()
}

/// Whole grids, in as many bands as there is height for. Where two do not fit, both are cropped.
fn grids(contenders: &[Contender], is_small: bool, screen: Screen) -> Text {
    let plainest = screen.less(1).with_zoom(Zoom::Normal);
    let whole = column("", &contenders[0].search, is_small, plainest);
    let (width, height) = (width_of(&whole[1..]), whole.len());
    let across = ((screen.width + GAP) / (width + GAP)).clamp(2, contenders.len());
    let shown = contenders.len().min(across * (screen.height / height).max(1));
    // Four grids stand as two and two, not as three and one.
    let bands = shown.div_ceil(across);
    let across = shown.div_ceil(bands);
    let height = screen.less(usize::from(shown < contenders.len())).height / bands;
    let width = ((screen.width + GAP) / across).saturating_sub(GAP);
    let share = Screen { width, height, ..screen };
    let titled = contenders[..shown].iter().zip(titles(contenders, share.width));
    let columns: Vec<Text> =
        titled.map(|(one, title)| column(title, &one.search, is_small, share)).collect();
    let pitch = columns.iter().map(|column| width_of(column)).max().unwrap_or(0) + GAP;
    let band = |columns: &[Text]| {
        let placed = columns.iter().cloned().enumerate();
        placed.fold(Text::new(), |left, (place, right)| side_by_side(left, place * pitch, right))
    };
    let mut text: Text = columns.chunks(across).flat_map(band).collect();
    if shown < contenders.len() {
        let more = counted(contenders.len() - shown, "more grid");
        text.push(Line::new(Style::Dim, format!("    a larger window would show {more}")));
    }
    text
}

/// Where one is too long for that `width`, all do without the setting's name. The table has it.
fn titles(contenders: &[Contender], width: usize) -> impl Iterator<Item = &str> {
    let all_fit = contenders.iter().all(|one| INDENT + one.title.len() <= width);
    contenders.iter().map(move |Contender { title, .. }| match title.split_once(' ') {
        Some((_, value)) if !all_fit => value,
        _ => title,
    })
}

fn column(title: &str, search: &Search, is_small: bool, screen: Screen) -> Text {
    let title = Line::default().padded(INDENT).and(Style::Strong, title);
    let focus = Framing { at: search.maze().exits().next(), all: false };
    let grid = match is_small {
        true => {
            Overview::of_search(search, View::Path, Shading::affordable_for(search), screen.less(1))
                .draw()
        }
        false => grid(search, View::Path, focus, screen.less(1)).collect(),
    };
    [title].iter().chain(&grid).map(|line| line.clipped(screen.width)).collect()
}

fn legend_of(contenders: &[Contender], is_small: bool, screen: Screen) -> Text {
    if is_small {
        let each = contenders.iter().map(|Contender { search, .. }| {
            overview::symbols(search, View::Path, Shading::affordable_for(search), screen)
        });
        return legend::flowed(each.max_by_key(Vec::len).unwrap_or_default(), screen);
    }
    let maze = contenders[0].search.maze();
    let mut symbols =
        vec![Symbol::new(Style::Explored, "x", "explored"), Symbol::new(Style::Path, "•", "path")];
    symbols.extend(legend::rough(maze));
    symbols.extend(contenders.iter().find_map(|contender| legend::lost(&contender.search)));
    legend::lines(symbols, maze, screen)
}

pub(super) fn figures(contenders: &[Contender]) -> Text {
    let has_bug = contenders.iter().any(|contender| contender.search.bug().is_some());
    let row = |Contender { title, search }: &Contender| {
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
    let mut headings = vec!["", "steps", "peak", "length", "cost"];
    headings.extend(has_bug.then_some("rooms lost"));
    table::draw(&headings, contenders.iter().map(row).collect())
}
