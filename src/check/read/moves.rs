//! Reading a path that is printed as moves: `NNE`, `up right`, `→↓` or `right 2`.

use super::tokens::Token;
use crate::maze::Direction;

/// The moves that `line` ends in, and those of its `words` that come before them.
pub fn on_line<'w, 'a>(
    line: &str,
    tokens: &[Token<'_>],
    words: &'w [&'a str],
) -> (&'w [&'a str], Vec<Direction>) {
    let (lead, moves) =
        arrows(line).map_or_else(|| trailing_moves(words), |moves| (&[][..], moves));
    (lead, with_counts(moves, tokens))
}

/// A line of nothing but arrows, after any label. All one way, they are more likely a rule.
fn arrows(line: &str) -> Option<Vec<Direction>> {
    let arrows = line.rsplit(':').next()?.chars().filter(|symbol| !" ,[]'\"".contains(*symbol));
    let side = |arrow: char| {
        ["^↑", ">→", "v↓", "<←"]
            .iter()
            .position(|side| side.contains(arrow))
            .map(|side| Direction::ALL[side])
    };
    arrows
        .map(side)
        .collect::<Option<Vec<_>>>()
        .filter(|moves| moves.iter().any(|&side| side != moves[0]))
}

pub fn direction(word: &str) -> Option<Direction> {
    const NAMES: [[&str; 4]; 4] = [
        ["north", "n", "up", "u"],
        ["east", "e", "right", "r"],
        ["south", "s", "down", "d"],
        ["west", "w", "left", "l"],
    ];
    let index =
        NAMES.iter().position(|names| names.iter().any(|name| name.eq_ignore_ascii_case(word)))?;
    Some(Direction::ALL[index])
}

/// The moves that `words` end in, and the words before them.
fn trailing_moves<'w, 'a>(words: &'w [&'a str]) -> (&'w [&'a str], Vec<Direction>) {
    let moves_in = |word: &str| -> Option<Vec<Direction>> {
        let is_one_case = word == word.to_uppercase() || word == word.to_lowercase();
        let is_run = ["nesw", "udlr"].iter().any(|letters| {
            word.chars().all(|letter| letters.contains(letter.to_ascii_lowercase()))
        });
        let run = || {
            (is_run && is_one_case).then(|| word.matches(|_| true).filter_map(direction).collect())
        };
        direction(word).map(|side| vec![side]).or_else(run)
    };
    let count = words.iter().rev().take_while(|word| moves_in(word).is_some()).count();
    let (lead, moves) = words.split_at(words.len() - count);
    (lead, moves.iter().filter_map(|word| moves_in(word)).flatten().collect())
}

/// Spells out `right 2, down 1` and `2R 1D`, where every move has its count.
fn with_counts(moves: Vec<Direction>, tokens: &[Token<'_>]) -> Vec<Direction> {
    let counts: Vec<usize> = tokens
        .iter()
        .filter_map(|token| {
            if let Token::Number(count @ 1..=100_000) = *token {
                Some(count as usize)
            } else {
                None
            }
        })
        .collect();
    // `1. up 2. left 3. up` only numbers its moves.
    if moves.len() < 2
        || counts.len() != moves.len()
        || counts.iter().copied().eq(1..=moves.len()) && tokens.contains(&Token::Mark(b'.'))
    {
        return moves;
    }
    moves
        .into_iter()
        .zip(counts)
        .flat_map(|(side, count)| std::iter::repeat_n(side, count))
        .collect()
}
