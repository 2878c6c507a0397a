//! Which lines are sentences or blank, and so are not rows of a maze.

use std::collections::BTreeSet;

use crate::text;

/// A maze begins long before this line, so a search for its first rows stops here.
pub const LINES_SEARCHED: usize = 10_000;
/// This many lines reach well past any title or header, and into the rows.
pub const LINES_SAMPLED: usize = 200;
/// The first lines of a format, such as its header or its top wall, are among this many.
pub const LINES_IN_HEAD: usize = 64;
/// The start of a long row has the same kinds of symbol as the rest.
pub const SYMBOLS_SAMPLED: usize = 512;
/// Two letters together may be the entrance and the exit.
const SHORTEST_WORD: usize = 3;
/// No real word is longer, so the rest of a run of letters is not examined.
const LONGEST_WORD: usize = 64;
/// A row has at most a letter each for wall, floor, entrance and exit.
const MOST_LETTERS_IN_A_ROW: usize = 4;
/// A sentence has a word near its start, so the rest of a long line is not searched.
const BYTES_SEARCHED_FOR_WORDS: usize = 256;

/// The beginnings of the first lines that are not blank. They show the format, however large the
/// maze is.
pub fn sample(text: &str) -> impl Iterator<Item = &str> {
    let filled =
        text::lines(text).take(LINES_SEARCHED).filter(|line| !is_blank(line)).take(LINES_SAMPLED);
    filled.map(beginning)
}

/// Enough of `line` to show its format.
pub fn beginning(line: &str) -> &str {
    &line[..line.floor_char_boundary(SYMBOLS_SAMPLED)]
}

/// Spreadsheets save an empty row as its commas.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|symbol| symbol.is_whitespace() || matches!(symbol, ',' | ';'))
}

/// The runs of letters that look like words: long enough, and not all the same letter.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    // A byte that was not UTF-8 is most likely a letter with an accent.
    let is_letter = |symbol: char| symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER;
    line.split(move |symbol| !is_letter(symbol)).filter(|run| {
        run.chars().nth(SHORTEST_WORD - 1).is_some()
            && run.chars().any(|letter| !run.starts_with(letter))
    })
}

/// Whether `line` holds a word that maze symbols could not spell.
pub fn is_prose(line: &str) -> bool {
    let is_not_a_maze_symbol = |letter: char| letter.is_lowercase() && !"xwosegf".contains(letter);
    let is_varied = |word: &str| {
        word.chars().take(LONGEST_WORD).collect::<BTreeSet<_>>().len() > MOST_LETTERS_IN_A_ROW
    };
    words(&line[..line.floor_char_boundary(BYTES_SEARCHED_FOR_WORDS)])
        .any(|word| word.contains(is_not_a_maze_symbol) || is_varied(word))
}

/// A line such as `=====` under a title.
pub fn is_underline(line: &str) -> bool {
    ['=', '~'].iter().any(|&stroke| line.trim().chars().all(|symbol| symbol == stroke))
}
