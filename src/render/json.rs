//! A report as one JSON object.

use serde_json::{Map, Value};

use super::terminal::{self, Screen};
use crate::interrupt::{Interrupt, Stopped};
use crate::report::Report;
use crate::text::printable;

/// `None` for a report that is not the last of its command. Any text is laid out for that `screen`.
pub fn object(
    report: Report,
    screen: Screen,
    interrupt: &dyn Interrupt,
) -> Result<Option<Value>, Stopped> {
    let Some(command) = &report.command else { return Ok(None) };
    // JSON often ends up on a terminal, so users' text is made printable here too.
    let string = |text: &str| Value::from(printable(text));
    let mut object = Map::from_iter([("command".to_owned(), string(command))]);
    object.extend(report.error.map(|error| ("error".to_owned(), string(&error.in_full))));
    object.extend(report.fields.into_iter().map(|(name, value)| (name.to_owned(), value)));
    if let Some(first) = report.text_from {
        let lines =
            terminal::text(&report.blocks[first..], Screen { colour: false, ..screen }, interrupt)?;
        let lines: Vec<&str> = lines.iter().map(|line| line.text().trim_end()).collect();
        object.insert("text".to_owned(), lines.join("\n").into());
    }
    object.insert(
        "warnings".to_owned(),
        report.warnings.iter().map(|warning| string(&warning.text)).collect(),
    );
    Ok(Some(object.into()))
}
