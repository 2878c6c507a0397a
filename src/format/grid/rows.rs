//! Which lines of a character grid are its rows.

use crate::format::census::Census;
use crate::format::infer;
use crate::format::numbers::numbers_on;
use crate::format::prose::{self, is_blank};
use crate::format::symbols::{Role, Symbols};
use crate::text;

/// Tells rows from titles: a row is made mostly of the symbols that fill the file.
pub fn row_test(text: &str, given: &Symbols) -> impl Fn(&str) -> bool + use<> {
    let visible = |symbol: &char| !symbol.is_whitespace();
    let is_candidate = |line: &&str| {
        let is_given = line.chars().filter(visible).all(|symbol| given.knows(symbol));
        !is_blank(line)
            && (is_given
                || numbers_on(line).is_none() && !prose::is_prose(line) && !is_underline(line))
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
    ground.extend(Role::ALL.map(|role| given.of(role)));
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
        let has_words = prose::words(line).next().is_some();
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
