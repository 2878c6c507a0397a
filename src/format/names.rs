//! A list of students' names.

use csv::StringRecord;
use unicode_normalization::UnicodeNormalization;

use crate::text::{self, grouped, shortened, spaced};

const MOST_NAMES: usize = 2_000;
/// In letters.
const LONGEST_NAME: usize = 200;
/// Above the first name, a cell that has only these words is a heading. Canvas has a row
/// "Points Possible" there.
const HEADING_WORDS: &str = "\
    name names student students id number no full user username login email e mail address pupil \
    candidate class list of points possible nombre nom nome naam";
/// The heading of a column that has only a part of each name has one of these words.
const PART_WORDS: &str = "\
    first last given family surname forename firstname lastname vorname nachname prénom apellido \
    apellidos cognome voornaam achternaam";

pub struct NameList {
    /// Each with its line.
    pub names: Vec<(u64, String)>,
    pub warnings: Vec<String>,
}

/// A name on each line, or with `is_csv`, in the first column. If the headings say that the first
/// two columns are a first and a last name, they are joined.
pub fn read_names(bytes: &[u8], is_csv: bool) -> Result<NameList, String> {
    if text::is_binary(bytes, bytes) {
        return Err(
            "this is not text; in your spreadsheet, use Save As with the format CSV UTF-8".into()
        );
    }
    // With one kind of line ending, the CSV reader counts lines as an editor does.
    let text = text::lines(&text::decode(bytes).text).collect::<Vec<_>>().join("\n");
    let (mut list, mut columns) = (NameList { names: Vec::new(), warnings: Vec::new() }, 1);
    for record in records(&text, is_csv) {
        let record = record.map_err(|error| error.to_string())?;
        let (line, cells) = (line_of(&record, &text), || record.iter().take(columns));
        let name = tidied_name(&spaced(cells()));
        // Excel reads a first line `sep=;` as the name of the separator.
        if name == "sep=" || record.iter().all(|cell| tidied_name(cell).is_empty()) {
            continue;
        }
        let follows_a_heading = !list.warnings.is_empty();
        if list.names.is_empty() && is_heading(&name) && (follows_a_heading || !name.is_empty()) {
            let is_a_part = |cell: &str| words(cell).any(|word| is_in(PART_WORDS, &word));
            // `Name` beside `Vorname` is the last name.
            if record.get(1).is_some_and(|second| is_heading(second) && is_a_part(second)) {
                columns = 2;
            }
            let heading = shortened(&tidied_name(&spaced(&record)));
            list.warnings
                .push(format!("line {line}: \"{heading}\" is a heading, so it gets no sheet"));
            continue;
        }
        let fault = if name.is_empty() {
            "the first column is empty; it must have the name".into()
        } else if cells().any(|cell| cell.trim().contains('\n')) {
            "this name has several lines; is a quote not closed?".into()
        } else if name.contains(char::REPLACEMENT_CHARACTER) {
            "a letter of this name is lost, because the file is not UTF-8; use Save As with the format CSV UTF-8, or the encoding UTF-8".into()
        } else if name.chars().count() > LONGEST_NAME {
            format!("this name is over the limit of {LONGEST_NAME} letters")
        } else if list.names.len() == MOST_NAMES {
            format!("the list is over the limit of {} names", grouped(MOST_NAMES as u64))
        } else {
            list.names.push((line, name));
            continue;
        };
        return Err(format!("line {line}: {fault}"));
    }
    if list.names.is_empty() { Err("it has no names".into()) } else { Ok(list) }
}

/// A spreadsheet separates cells by tabs in a text file. In a CSV, a separator other than the comma is on every line.
fn records(text: &str, is_csv: bool) -> csv::StringRecordsIntoIter<&[u8]> {
    let unquoted: String = text.split('"').step_by(2).collect();
    let is_on_every_line = |separator: &u8| {
        unquoted.lines().all(|line| line.trim().is_empty() || line.as_bytes().contains(separator))
    };
    let delimiter =
        if is_csv { b"\t;".iter().copied().find(is_on_every_line).unwrap_or(b',') } else { b'\t' };
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
        .into_records()
}

/// The reader gives the place where it began to read, which is before any empty lines.
fn line_of(record: &StringRecord, text: &str) -> u64 {
    let (line, start) = record.position().map_or((1, 0), |at| (at.line(), at.byte() as usize));
    line + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count() as u64
}

/// Without what cannot be seen: extra spaces, zero-width marks, and the way that an accent is stored.
pub fn tidied_name(name: &str) -> String {
    spaced(name.replace(['\u{FEFF}', '\u{200B}'], "").split_whitespace()).nfc().collect()
}

fn words(cell: &str) -> impl Iterator<Item = String> {
    cell.split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

fn is_heading(cell: &str) -> bool {
    words(cell).all(|word| is_in(HEADING_WORDS, &word) || is_in(PART_WORDS, &word))
}
