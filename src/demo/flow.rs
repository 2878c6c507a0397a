//! Which line runs next. As in Python, the lines' depths alone say where a block ends.

use super::code::{self, CodeLine};
use super::effect::Effect;

type Lines = [CodeLine<Effect>];

/// The line after `index`, or `None` if the routine ends there. For a test or a loop,
/// `answer` says whether its block is entered.
pub fn line_after(lines: &Lines, index: usize, answer: Option<bool>) -> Option<usize> {
    match (lines[index].effect, answer) {
        (Effect::ReturnValue | Effect::ReturnEmpty | Effect::DropValue, _) => None,
        (_, Some(true)) => Some(index + 1),
        _ => match end_of_block(lines, index) {
            below if is_else_of(lines, below, index) => Some(below + 1),
            below => carry_on(lines, index, below),
        },
    }
}

/// Goes on from the statement at `done` to the line `below` it, unless a block ends between them.
fn carry_on(lines: &Lines, done: usize, below: usize) -> Option<usize> {
    let depth = lines[done].depth;
    if lines.get(below).is_some_and(|line| line.depth == depth) {
        return Some(below);
    }
    let opener = lines[..done].iter().rposition(|line| line.depth < depth)?;
    if lines[opener].effect.is_loop() {
        Some(opener)
    } else if is_else_of(lines, below, opener) {
        carry_on(lines, below, end_of_block(lines, below))
    } else {
        carry_on(lines, opener, below)
    }
}

/// The first line after `index` that is not in its block.
fn end_of_block(lines: &Lines, index: usize) -> usize {
    index + 1 + code::block_under(lines, index).len()
}

fn is_else_of(lines: &Lines, index: usize, test: usize) -> bool {
    lines
        .get(index)
        .is_some_and(|line| line.effect == Effect::Else && line.depth == lines[test].depth)
}
