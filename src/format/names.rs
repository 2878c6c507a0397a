//! A list of students' names.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::text::{self, shortened, spaced};

/// The most names, and the most letters in one.
const MOST_NAMES: usize = 2_000;
const LONGEST_NAME: usize = 200;
/// A first name that consists of such words is the heading of its column.
const HEADING_WORDS: &str = "\
    name names student students id number no first last full given family surname firstname \
    lastname fullname username user login email pupil candidate list of class nombre nom nome naam";

pub struct NameList {
    pub names: Vec<String>,
    pub warnings: Vec<String>,
}

/// A name on each line, or with `is_csv`, in the first column. An error begins with its line, if it has one.
pub fn read_names(bytes: &[u8], is_csv: bool) -> Result<NameList, String> {
    if text::is_binary(bytes, bytes) {
        return Err(
            "this is not text; in your spreadsheet, use Save As with the format CSV UTF-8".into()
        );
    }
    // With one kind of line ending, the CSV reader counts lines as an editor does.
    let text = text::lines(&text::decode(bytes).text).collect::<Vec<_>>().join("\n");
    let mut list = NameList { names: Vec::new(), warnings: Vec::new() };
    let (mut first_lines, mut is_first) = (HashMap::new(), true);
    for record in records(&text, is_csv) {
        let record = record.map_err(|error| error.to_string())?;
        // The reader gives the place where it began, before any empty lines.
        let (line, start) = record.position().map_or((1, 0), |at| (at.line(), at.byte() as usize));
        let line = line + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count() as u64;
        let name = tidied(record.get(0).unwrap_or_default());
        let is_heading = std::mem::take(&mut is_first) && is_heading(&name);
        // Excel reads a first line `sep=;` as the name of the separator.
        if name == "sep=" || record.iter().all(|cell| tidied(cell).is_empty()) {
            is_first = list.names.is_empty();
        } else if is_heading {
            list.warnings
                .push(format!("line {line}: \"{name}\" is a heading, so it gets no sheet"));
        } else {
            if record.get(0).is_some_and(|cell| cell.trim().contains('\n')) {
                return Err(format!(
                    "line {line}: this name has several lines; is a quote not closed?"
                ));
            }
            check(&name, list.names.len()).map_err(|fault| format!("line {line}: {fault}"))?;
            let first = *first_lines.entry(name.to_lowercase()).or_insert(line);
            if first != line {
                list.warnings.push(format!(
                    "line {line}: {} is also on line {first}, so two sheets are the same",
                    shortened(&name)
                ));
            }
            list.names.push(name);
        }
    }
    if list.names.is_empty() { Err("it has no names".into()) } else { Ok(list) }
}

/// A spreadsheet separates cells by tabs in a text file, and by commas or semicolons in a CSV.
fn records(text: &str, is_csv: bool) -> csv::StringRecordsIntoIter<&[u8]> {
    let first_line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let unquoted: String = first_line.split('"').step_by(2).collect();
    let delimiter = match is_csv && !unquoted.contains('\t') {
        true if unquoted.contains(';') => b';',
        true => b',',
        false => b'\t',
    };
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
        .into_records()
}

/// Without what cannot be seen: extra spaces, zero-width marks, and the way that an accent is stored.
fn tidied(cell: &str) -> String {
    spaced(cell.replace(['\u{FEFF}', '\u{200B}'], "").split_whitespace()).nfc().collect()
}

fn is_heading(name: &str) -> bool {
    let name = name.to_lowercase();
    let mut words = name
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .peekable();
    words.peek().is_some()
        && words.all(|word| HEADING_WORDS.split_whitespace().any(|known| known == word))
}

fn check(name: &str, names_before: usize) -> Result<(), String> {
    Err(if name.is_empty() {
        "the first column is empty; it must have the name".into()
    } else if name.contains(char::REPLACEMENT_CHARACTER) {
        "a letter of this name is lost, because the file is not UTF-8; use Save As with the format CSV UTF-8, or the encoding UTF-8".into()
    } else if name.chars().count() > LONGEST_NAME {
        format!("this name is over the limit of {LONGEST_NAME}  letters")
    } else if names_before == MOST_NAMES {
        format!("the list is over the limit of {} names", text::grouped(MOST_NAMES as u64))
    } else {
        return Ok(());
    })
}
