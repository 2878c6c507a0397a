//! The blocks that are mostly words: lists, facts, legends, and warnings and errors.

use std::iter;

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use super::{Screen, dots};
use crate::report::{
    Cell, Legend, Line, List, Message, Plot, Report, Separator, Style, Symbol, Text,
};

/// The column of the names of facts.
const NAME_WIDTH: usize = 10;
/// What begins each line of a list after its first.
const INDENT: &str = "  ";

/// The warnings, the notes and the error of a report, which a terminal gets on standard error.
pub fn messages(report: &Report) -> Text {
    let labelled = |style: Style, label: &str, message: &Message| {
        let place = message.place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default();
        Line::plain(place).and(style, format!("{label}: ")).and_prose(&message.text)
    };
    let warnings = folded(&report.warnings);
    let warnings = warnings.iter().map(|warning| labelled(Style::Warning, "warning", warning));
    let mut text: Text = report.notes.iter().cloned().chain(warnings).collect();
    if let Some(error) = report.error.as_ref().filter(|error| !error.is_told) {
        text.push(labelled(Style::Bad, "error", &error.message));
        text.extend_from_slice(&error.details);
    }
    text
}

/// The `warnings`, with one in the place of many that differ only in their numbers and quoted text.
fn folded(warnings: &[Message]) -> Vec<Message> {
    const MOST_ALIKE: usize = 3;
    let pattern = |warning: &Message| -> String {
        let before_quote = warning.text.split('"').next().unwrap_or_default();
        before_quote.chars().filter(|symbol| !symbol.is_ascii_digit()).collect()
    };
    let patterns: Vec<String> = warnings.iter().map(pattern).collect();
    let shown = |(place, warning): (usize, &Message)| {
        let alike = patterns.iter().filter(|&other| *other == patterns[place]).count();
        if alike <= MOST_ALIKE {
            return Some(warning.clone());
        }
        let text = format!("{} (and {} more like this)", warning.text, alike - 1);
        let is_first = !patterns[..place].contains(&patterns[place]);
        is_first.then(|| Message { text, ..warning.clone() })
    };
    warnings.iter().enumerate().filter_map(shown).collect()
}

/// An item of a list, and the spaces after it.
#[derive(Debug)]
struct Item(Line, usize);

impl Fragment for Item {
    fn width(&self) -> f64 {
        self.0.width() as f64
    }

    fn whitespace_width(&self) -> f64 {
        self.1 as f64
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

pub fn list(List { lead, items, separator }: &List, screen: Screen) -> Text {
    let item = |(place, item): (usize, &Line)| match separator {
        Separator::Spaces(count) => Item(item.clone(), *count),
        Separator::Comma => {
            Item(item.clone().then(if place + 1 < items.len() { "," } else { "" }), 1)
        }
        Separator::Arrow => {
            Item(Line::new(Style::Dim, if place > 0 { "→ " } else { "" }).join(item), 1)
        }
    };
    let items: Vec<Item> = items.iter().enumerate().map(item).collect();
    let widths = [lead.width(), INDENT.len()].map(|used| screen.width.saturating_sub(used) as f64);
    let leads = iter::once(lead.clone()).chain(iter::repeat(Line::plain(INDENT)));
    let join = |(row, mut line): (&[Item], Line)| {
        let mut spaces = 0;
        for Item(item, after) in row {
            line = line.then(" ".repeat(spaces)).join(item);
            spaces = *after;
        }
        line
    };
    wrap_first_fit(&items, &widths).into_iter().zip(leads).map(join).collect()
}

pub fn rule(heading: &Line, screen: Screen) -> Line {
    let rule = Line::new(Style::Dim, "── ").join(heading);
    rule.and(Style::Dim, format!(" {}", "─".repeat(screen.width))).clipped(screen.width)
}

/// A long value wraps under itself.
pub fn fact(name: &str, value: &Line, screen: Screen) -> Text {
    let lines = value.clone().wrapped(screen.width.saturating_sub(NAME_WIDTH).max(1));
    side_by_side(vec![Line::new(Style::Dim, name)], NAME_WIDTH, lines)
}

pub fn plot(Plot { name, values, greatest, note }: &Plot, screen: Screen) -> Text {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let note = format!("  {note}");
    let columns = screen.width.saturating_sub(NAME_WIDTH + note.len()).clamp(1, values.len());
    let bars = (0..columns).map(|column| {
        let part = &values[column * values.len() / columns..(column + 1) * values.len() / columns];
        BARS[part.iter().max().map_or(0, |value| value * (BARS.len() - 1) / greatest.max(&1))]
    });
    fact(name, &Line::new(Style::Command, bars.collect::<String>()).and(Style::Dim, note), screen)
}

pub fn legend(legend: &Legend, is_small: bool, screen: Screen) -> Text {
    let symbols =
        if is_small { dots::symbols(&legend.of_dots, screen) } else { legend.of_rooms.clone() };
    let entry = |Symbol { sample, meaning, .. }: &Symbol| {
        let solid = Cell::new(Style::Wall, "██");
        let sample =
            if sample.style == Style::Wall && screen.colour && !is_small { &solid } else { sample };
        Line::new(sample.style, sample.text()).and(Style::Dim, format!(" {meaning}"))
    };
    let items = symbols.iter().filter(|symbol| symbol.is_important).map(entry).collect();
    let entries = List { lead: Line::default(), items, separator: Separator::Spaces(2) };
    if screen.look.has_legend { list(&entries, screen) } else { Text::new() }
}

/// `left` and `right` in two columns, of which the first is `width` wide.
pub fn side_by_side(mut left: Text, width: usize, mut right: Text) -> Text {
    let height = left.len().max(right.len());
    left.resize(height, Line::default());
    right.resize(height, Line::default());
    let rows = left.into_iter().zip(right);
    rows.map(|(left, right)| Line::rigid().join(&left).padded(width).join(&right)).collect()
}
