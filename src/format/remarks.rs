//! Lines that say what the symbols mean: `wall=X floor=.`, or in words, `0 = open, 1 = wall`.

use super::numbers::is_among;
use super::symbols::{self, Role, Symbols};

/// A legend is a short sentence, so the rest of a longer line is not examined.
const MOST_WORDS: usize = 64;

const NAMES: [(Role, &str); 4] = [
    (Role::Wall, "wall block blocked obstacle barrier"),
    (Role::Floor, "floor open path free empty passage corridor walkable road"),
    (Role::Entrance, "entrance start entry source begin"),
    (Role::Exit, "exit end goal finish target destination"),
];
/// Words that link a symbol to its meaning.
const DEFINING_LINKS: &str = "= -> → is are means represents marks denotes indicates";
/// These link a symbol to a role, but they also follow the number in a title, as in `Test 1: open
/// maze`.
const WEAK_LINKS: &str = ": - for";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word<'a> {
    Symbol(&'a str),
    Role(Role),
    DefiningLink,
    WeakLink,
    Not,
    Other,
}

/// Adds to `symbols` what `line` says, and tells whether it is such a line.
pub fn take(symbols: &mut Symbols, line: &str) -> bool {
    let Some(pairs) = as_options(line).or_else(|| in_words(line)) else { return false };
    let mut taken = symbols.clone();
    pairs.into_iter().for_each(|(role, word)| taken.add(role, word));
    let is_legend = taken.clash().is_none();
    if is_legend {
        *symbols = taken;
    }
    is_legend
}

fn as_options(line: &str) -> Option<Vec<(Role, &str)>> {
    let option = |word| {
        let (name, symbols) = str::split_once(word, '=')?;
        let role = Role::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(name))?;
        // In `wall=1, floor=0` the comma is punctuation.
        (symbols.len() == 1 || !symbols.ends_with(',')).then_some((role, symbols))
    };
    line.split_whitespace().map(option).collect()
}

/// The symbols that `line` defines, whether or not the definitions are understood.
pub fn defined_on(line: &str) -> Vec<&str> {
    let words = words_on(line);
    // `wall cells = 0` defines a symbol, but `count = 0` does not.
    let has_role = words.iter().any(|word| matches!(word, Word::Role(Role::Wall | Role::Floor)));
    let defined = words.array_windows().filter_map(|two| match *two {
        [Word::Symbol(symbol), Word::DefiningLink] => Some(symbol),
        [Word::DefiningLink, Word::Symbol(symbol)] if has_role => Some(symbol),
        _ => None,
    });
    defined.collect()
}

fn words_on(line: &str) -> Vec<Word<'_>> {
    // A `#` that begins a comment is not a symbol.
    let comment = line.trim().strip_prefix("# ").filter(|rest| !rest.starts_with(['=', ':']));
    let line = comment.filter(|rest| !rest.starts_with("is ")).unwrap_or(line);
    let line = line.trim_start().trim_start_matches("//");
    let is_gap = |symbol: char| symbol.is_whitespace() || ",;()".contains(symbol);
    let pieces =
        line.split(is_gap).take(MOST_WORDS).flat_map(|piece| piece.split_inclusive(['=', ':']));
    let mut words = Vec::new();
    for word in pieces.flat_map(words_in).flatten() {
        let opposite = match word {
            Word::Role(Role::Wall) => Word::Role(Role::Floor),
            Word::Role(Role::Floor) => Word::Role(Role::Wall),
            _ => Word::Other,
        };
        let is_negated = words.pop_if(|last| *last == Word::Not).is_some();
        words.push(if is_negated { opposite } else { word });
    }
    words
}

/// The roles and symbols in a sentence. Every role that it names must have a symbol beside it, all
/// on the same side.
fn in_words<'a>(line: &'a str) -> Option<Vec<(Role, &'a str)>> {
    let mut words = words_on(line);
    let is_link = |word: &Word<'_>| matches!(word, Word::DefiningLink | Word::WeakLink);
    let roles = words.iter().filter(|word| matches!(word, Word::Role(_))).count();
    let is_title = words
        .array_windows()
        .any(|three| matches!(three, [Word::Other, Word::Symbol(_), Word::WeakLink]))
        && words.iter().filter(|word| is_link(word)).count() == 1;
    // With no link, `Maze 1 open field` is a title too. Two symbols in a row are the numbers of a
    // room.
    let is_clear = !is_title && (roles > 1 || roles == 1 && words.iter().any(is_link));
    words.retain(|word| !is_link(word));
    let has_room = words.windows(2).any(|two| matches!(two, [Word::Symbol(_), Word::Symbol(_)]));
    let pairs = |is_symbol_first: bool| {
        let pair = |&[first, second]: &[Word<'a>; 2]| match (first, second, is_symbol_first) {
            (Word::Symbol(symbol), Word::Role(role), true)
            | (Word::Role(role), Word::Symbol(symbol), false) => Some((role, symbol)),
            _ => None,
        };
        let pairs: Vec<_> = words.array_windows().filter_map(pair).collect();
        (pairs.len() == roles).then_some(pairs)
    };
    pairs(true).or_else(|| pairs(false)).filter(|_| is_clear && !has_room)
}

/// What a `piece` of a line holds: a word, or a word and the `=` or `:` after it.
fn words_in(piece: &str) -> [Option<Word<'_>>; 2] {
    let word = piece.strip_suffix(['=', ':']).unwrap_or(piece);
    let bare = word.trim_matches(['"', '\'', '`']);
    let bare = bare.strip_suffix('.').filter(|rest| !rest.is_empty()).unwrap_or(bare);
    let singular = bare.strip_suffix('s').unwrap_or(bare);
    let role = NAMES.iter().find(|(_, names)| is_among(names, singular));
    let digit = Some(singular.trim_end_matches('\'')).filter(|digit| ["0", "1"].contains(digit));
    let link_in = |word: &str| match word {
        _ if is_among(DEFINING_LINKS, word) => Some(Word::DefiningLink),
        _ => is_among(WEAK_LINKS, word).then_some(Word::WeakLink),
    };
    let first = match role {
        Some(&(role, _)) => Some(Word::Role(role)),
        None if word.is_empty() || is_among("a an the use legend note", word) && word != "A" => {
            None
        }
        None if is_among("no not", word) => Some(Word::Not),
        None if let Some(link) = link_in(word) => Some(link),
        // As in `0s are walls`.
        None if let Some(digit) = digit => Some(Word::Symbol(digit)),
        None if bare.chars().count() == 1 || symbols::of_number(bare).is_some() => {
            Some(Word::Symbol(bare))
        }
        None => Some(Word::Other),
    };
    [first, link_in(&piece[word.len()..])]
}
