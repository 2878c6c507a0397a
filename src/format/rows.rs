//! Which lines of a character grid are its rows.

use super::census::Census;
use super::frame::{self, is_blank};
use super::header::numbers_on;
use super::infer;
use super::legend::Symbols;
use super::source::{ReadError, Source};
use super::table::is_padding;
use crate::text;

/// Tells rows from titles: a row is made mostly of the symbols that fill the file.
pub fn test(text: &str, given: &Symbols) -> impl Fn(&str) -> bool + use<> {
    let visible = |symbol: &char| !symbol.is_whitespace();
    let is_candidate = |line: &&str| {
        let is_given = line.chars().filter(visible).all(|symbol| given.knows(symbol));
        !is_blank(line)
            && (is_given
                || numbers_on(line).is_none() && !frame::is_prose(line) && !is_underline(line))
    };
    let mut census = Census::default();
    let mut widths = Vec::new();
    for line in text::lines(text).take(10_000).filter(is_candidate).take(64) {
        let sample = line.chars().take(512).filter(visible);
        sample.filter(|symbol| !",;".contains(*symbol)).for_each(|symbol| census.add(symbol, 1));
        widths.push(line.trim().chars().count());
    }
    widths.sort_unstable();
    let usual_width = widths.get(widths.len() / 2).copied();
    let mut ground: String = census.commonest_first().into_iter().take(2).collect();
    ground += &given.lists().concat();
    let has_strokes = census.has_any("=~");
    let marks = format!("{}{}x", infer::ENTRANCES, infer::EXITS).replace(char::is_numeric, "");
    let is_ground = move |symbol: char| {
        ground.contains(symbol)
            || census.has(symbol) && (infer::FLOORS.contains(symbol) || symbol == '#')
    };

    move |line| {
        let symbols = || line.chars().filter(visible).filter(|symbol| !",;".contains(*symbol));
        let (total, on_ground) =
            (symbols().count(), symbols().filter(|&symbol| is_ground(symbol)).count());
        if on_ground * 2 > total {
            return true;
        }
        let fits = usual_width == Some(line.trim().chars().count())
            && (has_strokes || !is_underline(line));
        let is_all_known = symbols().all(|symbol| is_ground(symbol) || marks.contains(symbol));
        let has_words = frame::words(line).next().is_some();
        let marked =
            symbols().filter(|&symbol| is_ground(symbol) || marks.contains(symbol)).count();
        numbers_on(line).is_none()
            && if has_words { fits && is_all_known } else { fits || marked * 2 > total }
    }
}

/// A line such as `=====` under a title.
fn is_underline(line: &str) -> bool {
    ['=', '~'].iter().any(|&stroke| line.trim().chars().all(|symbol| symbol == stroke))
}

/// `0,1,2,3` above a table could be read as a row, or as its ends, and either would be wrong.
pub fn refuse_column_numbers(source: &Source<'_>, text: &str) -> Result<(), ReadError> {
    let lines: Vec<&str> = frame::sample(text).take(6).collect();
    let is_ruler = |two: &&[&str]| {
        let [ruler, row] = [two[0], two[1]].map(|line| line.replace(is_padding, ""));
        let counts_from = |first: u32| {
            (first..)
                .flat_map(|number| number.to_string().into_bytes())
                .zip(ruler.bytes())
                .all(|(a, b)| a == b)
        };
        let is_as_wide = (ruler.len().min(10)..=ruler.len() + 1).contains(&row.chars().count());
        ruler.len() >= 3 && is_as_wide && (counts_from(0) || counts_from(1))
    };
    match lines.windows(2).find(is_ruler) {
        Some(two) => Err(source.error(two[0].trim(), "these look like column numbers; delete them and any row numbers, or load with format= to keep them")),
        None => Ok(()),
    }
}
