//! Sentences, lists, tables and code as HTML.

use std::borrow::Cow;

use maud::{Markup, html};

use crate::report::{Code, CodeRow, Line, List, Plot, Separator, Style, Table};

/// The class that `page.css` gives the colours of a `style`.
pub fn class_of(style: Style) -> Cow<'static, str> {
    Cow::Borrowed(match style {
        Style::Costly(cost) => return format!("cost{cost}").into(),
        Style::Key(colour) => return format!("key{}", colour.number()).into(),
        Style::Dots(dot, _) => return format!("dot{}", dot.number()).into(),
        Style::Plain | Style::Floor => "floor",
        Style::Dim => "dim",
        Style::Strong => "strong",
        Style::Good => "good",
        Style::Bad => "bad",
        Style::Warning => "warning",
        Style::Command => "command",
        Style::Wall => "wall",
        Style::Explored => "explored",
        Style::WaitingEven | Style::Value => "even",
        Style::WaitingOdd => "odd",
        Style::Current | Style::Cursor => "now",
        Style::Path => "path",
        Style::Entrance => "entrance",
        Style::Exit => "exit",
        Style::Neighbour => "neighbour",
        Style::Lost => "lost",
        Style::Changed => "changed",
        Style::Running => "running",
        Style::Fog => "fog",
        Style::Monster => "monster",
        Style::Power => "power",
    })
}

/// The pieces of a `line`, each in its style.
pub fn spans(line: &Line) -> Markup {
    html! {
        @for (style, text) in line.spans().filter(|(_, text)| !text.is_empty()) {
            @match style {
                Style::Plain => (text),
                Style::Strong => b { (text) },
                Style::Command => code { (without_backticks(text)) },
                Style::Dim | Style::Good | Style::Bad | Style::Warning | Style::Changed => {
                    span class=(class_of(style)) { (text) }
                }
                _ => mark class=(class_of(style)) { (text) },
            }
        }
    }
}

fn without_backticks(text: &str) -> &str {
    text.strip_prefix('`').and_then(|text| text.strip_suffix('`')).unwrap_or(text)
}

/// A line whose columns are made with spaces needs letters of equal width.
pub fn prose(line: &Line) -> Markup {
    let has_columns = line.is_rigid() || line.text().trim().contains("   ");
    html! { p class=[has_columns.then_some("fixed")] { (spans(line)) } }
}

pub fn list(List { lead, items, separator }: &List) -> Markup {
    let between = match separator {
        Separator::Spaces(_) => "",
        Separator::Comma => ",",
        Separator::Arrow => " →",
    };
    html! {
        p.list.chain[!between.is_empty()] {
            @if !lead.text().trim().is_empty() { span { (spans(lead)) } " " }
            @for (place, item) in items.iter().enumerate() {
                span { (spans(item)) @if place + 1 < items.len() { (between) } } " "
            }
        }
    }
}

/// Something that may be wider than the screen. The keyboard can scroll it.
pub fn scrollable(name: &str, contents: &Markup) -> Markup {
    html! { div.scroll tabindex="0" role="group" aria-label=(name) { (contents) } }
}

pub fn table(Table { groups, headings, rows, bars }: &Table) -> Markup {
    let group_width = headings.len().saturating_sub(1) / groups.len().max(1);
    let table = html! {
        table {
            @if !groups.is_empty() {
                tr { td {} @for group in groups { th colspan=(group_width) { (group) } } }
            }
            tr {
                @for heading in headings.iter().map(|heading| heading.trim()) {
                    @if heading.is_empty() { td {} } @else { th scope="col" { (heading) } }
                }
            }
            @for (place, row) in rows.iter().enumerate() {
                tr {
                    @for cell in row { td { (spans(cell)) } }
                    @if let Some(bar) = bars.get(place) {
                        td.bar { span style={ "width:" (format!("{:.0}", bar * 100.0)) "%" } {} }
                    }
                }
            }
        }
    };
    scrollable("Table", &table)
}

pub fn plot(Plot { name, values, greatest, note }: &Plot) -> Markup {
    let height = (*greatest).max(1);
    let bar = |(x, value): (usize, &usize)| format!("M{x} {height}h1v-{value}h-1z");
    html! {
        p.fact {
            b { (name) }
            svg.plot role="img" aria-label={ "A chart of the " (name) ". The greatest is " (greatest) "." }
                viewBox={ "0 0 " (values.len()) " " (height) } preserveAspectRatio="none" {
                path d=(values.iter().enumerate().map(bar).collect::<String>()) {}
            }
            span.dim { (note) }
        }
    }
}

pub fn code(code: &Code) -> Markup {
    let row = |row: &CodeRow| {
        html! {
            div class=[row.is_marked.then_some("running")] aria-current=[row.is_marked.then_some("step")] {
                @if code.is_numbered { span.number { @if let Some(number) = row.number { (number) } } }
                span.source.bad[row.is_wrong].strong[row.is_signature] {
                    ("  ".repeat(row.depth)) (row.text)
                }
                @if row.value_width > 0 {
                    span.value style={ "min-width:" (row.value_width) "ch" } { (spans(&row.value)) }
                }
            }
        }
    };
    scrollable("Code", &html! { div.code { @for one in &code.rows { (row(one)) } } })
}
