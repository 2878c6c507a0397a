//! Worksheets as Markdown.

use super::terminal::{self, Screen};
use crate::interrupt::{Interrupt, Stopped};
use crate::report::{Column, SheetPart, Worksheet};
use crate::text::{markdown_row, printable};

/// Programs that print Markdown begin a new page here.
pub const PAGE_BREAK: &str = "\n<div style=\"break-before: page\"></div>\n\n";
/// A figure is never cut, so it has the space for the largest maze of a worksheet.
const FIGURE_SPACE: usize = 1000;

pub fn worksheet(sheet: &Worksheet, interrupt: &dyn Interrupt) -> Result<String, Stopped> {
    let mut paragraphs = vec![format!("# {}", escaped(&sheet.title))];
    for section in &sheet.sections {
        paragraphs.extend(section.heading.as_ref().map(|heading| format!("## {heading}")));
        for one in &section.parts {
            paragraphs.push(part(one, interrupt)?);
        }
    }
    Ok(paragraphs.join("\n\n") + "\n")
}

fn part(part: &SheetPart, interrupt: &dyn Interrupt) -> Result<String, Stopped> {
    Ok(match part {
        SheetPart::Figure(blocks) => {
            let lines =
                terminal::text(blocks, Screen::of_file(FIGURE_SPACE, FIGURE_SPACE), interrupt)?;
            let lines: Vec<&str> = lines.iter().map(|line| line.text().trim_end()).collect();
            format!("```text\n{}\n```", lines.join("\n").trim_end())
        }
        SheetPart::Text(text) => text.clone(),
        SheetPart::Rules(rules) => {
            let numbered = rules.iter().zip(1..).map(|(rule, number)| format!("{number}. {rule}"));
            numbered.collect::<Vec<_>>().join("\n")
        }
        SheetPart::Table { columns, rows } => {
            let headings = markdown_row(columns.iter().map(|column| column.heading));
            let rule = markdown_row(columns.iter().map(Column::markdown_alignment));
            let rows = rows.iter().map(markdown_row);
            [headings, rule].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
        }
        SheetPart::Answer { label, text } => {
            format!("{label}: {}", text.clone().unwrap_or_else(|| "_".repeat(40)))
        }
    })
}

/// Users' text as Markdown that means just that text.
fn escaped(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '<' => "&lt;".into(),
        '-' | ':' | ',' => symbol.into(),
        _ if symbol.is_ascii_punctuation() => format!("\\{symbol}"),
        _ => symbol.to_string(),
    };
    printable(text).chars().map(escape).collect()
}
