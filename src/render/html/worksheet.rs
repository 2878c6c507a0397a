//! Worksheets as HTML, each on its own page of paper.

use maud::{Markup, PreEscaped, html};

use super::page::{self, PageKind};
use super::{blocks, words};
use crate::interrupt::{Interrupt, Stopped};
use crate::report::{Column, Line, Look, SheetPart, Worksheet};
use crate::text::printable;

pub fn draw(sheet: &Worksheet, interrupt: &dyn Interrupt) -> Result<String, Stopped> {
    let article = html! {
        article.sheet {
            h1 { (printable(&sheet.title)) }
            div.sections {
                @for section in &sheet.sections {
                    section {
                        @if let Some(heading) = &section.heading { h2 { (heading) } }
                        @for one in &section.parts { (part(one, interrupt)?) }
                    }
                }
            }
        }
    };
    Ok(article.0)
}

/// The file, around the `sheets` that [`draw`] has made.
pub fn document(title: &str, kind: PageKind, sheets: String) -> String {
    page::document(title, kind, &html! { main { (PreEscaped(sheets)) } })
}

fn part(part: &SheetPart, interrupt: &dyn Interrupt) -> Result<Markup, Stopped> {
    let sentence = |text: &str| words::spans(&Line::prose(text));
    Ok(match part {
        SheetPart::Figure(figure) => blocks::draw(figure, Look::default(), interrupt)?,
        SheetPart::Text(text) => html! { p { (sentence(text)) } },
        SheetPart::Rules(rules) => html! { ol { @for rule in rules { li { (sentence(rule)) } } } },
        SheetPart::Table { columns, rows } => {
            let table = html! {
                table.trace {
                    thead { tr { @for Column { heading, .. } in columns { th scope="col" { (heading) } } } }
                    tbody { @for row in rows { tr { @for cell in row { td { (cell) } } } } }
                }
            };
            words::scrollable("Trace", &table)
        }
        SheetPart::Answer { label, text } => html! {
            p.answer { b { (label) ":" } " " span { @if let Some(text) = text { (text) } } }
        },
    })
}
