//! What an output says in words: a length, and yes or no.

use super::tokens::Token;

/// How surely a number is the path's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    /// "14 steps" may count dequeues, so it is believed only when it is right.
    Perhaps,
    /// A number alone on its line, which counts only if it is the only one.
    Bare,
    /// Moves, or the rooms on the path, which are one more.
    Length,
    Moves,
}

#[derive(Clone, Copy, Debug)]
pub struct StatedLength {
    pub unit: Unit,
    pub value: i64,
}

/// The last of each kind is the program's conclusion.
#[derive(Debug, Default)]
pub struct Conclusions {
    pub length: Option<StatedLength>,
    pub bare_numbers: usize,
    /// Whether the line before was a question such as "again? (yes/no)".
    was_asked: bool,
    pub is_solvable: Option<bool>,
}

fn has_any(words: &[String], stems: &str) -> bool {
    words.iter().any(|word| {
        stems
            .split(' ')
            .any(|stem| stem.strip_suffix('*').map_or(word == stem, |stem| word.starts_with(stem)))
    })
}

fn lower_words(tokens: &[Token<'_>]) -> Vec<String> {
    tokens.iter().filter_map(Token::word).map(str::to_lowercase).collect()
}

impl Conclusions {
    pub fn read(&mut self, tokens: &[Token<'_>]) {
        let said = answer(&lower_words(tokens));
        let is_about_size =
            tokens.iter().filter_map(Token::word).any(|word| word.eq_ignore_ascii_case("width"));
        let mut pieces =
            tokens.split_inclusive(|token| matches!(token, Token::Number(_))).peekable();
        while let Some([before @ .., Token::Number(value)]) = pieces.next() {
            let clause = before
                .rsplit(|token| matches!(token, Token::Mark(b',' | b';' | b'.' | b'!' | b'|')))
                .next();
            let after = pieces.peek().and_then(|next| next.get(..1)).unwrap_or_default();
            let unit = if is_about_size {
                None
            } else if tokens.len() == 1 {
                Some(Unit::Bare)
            } else {
                unit(&lower_words(clause.unwrap_or(before)), &lower_words(after), said)
            };
            self.bare_numbers += usize::from(unit == Some(Unit::Bare));
            if let Some(unit) =
                unit.filter(|&unit| self.length.is_none_or(|surest| unit >= surest.unit))
            {
                self.length = Some(StatedLength { unit, value: *value });
            }
        }
        let is_question = tokens.contains(&Token::Mark(b'/'));
        let said = match (said, tokens) {
            _ if std::mem::replace(&mut self.was_asked, is_question) && tokens.len() == 1 => None,
            (
                Some(true),
                [.., Token::Word(_), Token::Mark(b':' | b'=' | b'?'), Token::Number(0)],
            ) if self.length.is_none() => Some(false),
            (said, _) => said,
        };
        self.is_solvable = said.or(self.is_solvable);
    }

    /// More rooms follow, so a "not found" before them was no conclusion.
    pub fn carry_on(&mut self) {
        self.is_solvable = self.is_solvable.filter(|&is_solvable| is_solvable);
    }
}

/// What the words around a number make of it, on a line that `said` yes, no or neither.
fn unit(before: &[String], after: &[String], said: Option<bool>) -> Option<Unit> {
    let is_about_path = has_any(before, "path route solution shortest");
    if has_any(before, "queue frontier explor* visit* expand* time max* peak dequeu* enqueu* total")
        && !is_about_path
        || has_any(after, "ms s seconds")
    {
        None
    } else if has_any(after, "moves move") || after.is_empty() && has_any(before, "moves") {
        Some(Unit::Moves)
    } else if has_any(before, "length len cost answer")
        || said == Some(true) && has_any(before, "dist*")
        || is_about_path
            && (has_any(after, "steps rooms cells") || has_any(before, "steps shortest dist*"))
    {
        Some(Unit::Length)
    } else {
        (has_any(before, "steps dist*") || has_any(after, "steps")).then_some(Unit::Perhaps)
    }
}

fn answer(words: &[String]) -> Option<bool> {
    let is_about_it = has_any(
        words,
        "solvable solved solve solution path route exit goal way escape* reachable target end",
    );
    let is_denied = has_any(words, "no not cannot t false never none failed unable");
    match words {
        _ if has_any(words, "unsolvable unsolveable impossible trapped") => Some(false),
        _ if has_any(words, "inf infinity") && has_any(words, "length distance cost") => {
            Some(false)
        }
        _ if has_any(
            words,
            "yet if whether searching looking checking dead shorter other again continuing",
        ) =>
        {
            None
        }
        [word] if ["yes", "true", "found", "success"].contains(&word.as_str()) => Some(true),
        [word] if ["no", "false", "unreachable", "none", "null"].contains(&word.as_str()) => {
            Some(false)
        }
        _ if is_about_it && (is_denied || has_any(words, "unreachable"))
            || is_denied && has_any(words, "possible") =>
        {
            Some(false)
        }
        _ if is_about_it
            && has_any(
                words,
                "solvable solved found reached reachable escaped exists yes true",
            ) =>
        {
            Some(true)
        }
        _ => None,
    }
}
