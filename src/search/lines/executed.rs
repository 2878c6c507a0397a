//! The lines that a step ran. This file walks through the listing in [`code`](super::code()), and
//! gets the answer to each test from the step's record.

use std::ops::ControlFlow;

use super::code::{Line, SearchLine};
use crate::demo::code::block_under;
use crate::search::algorithm::StepKind;
use crate::search::step::{Neighbour, Outcome, Step};

/// One run of a line.
#[derive(Clone, Copy, Debug)]
pub struct ExecutedLine {
    pub line: SearchLine,
    /// If the line is a test, whether it was true.
    pub answer: Option<bool>,
    /// The neighbour that the `for` loop is at.
    pub neighbour: Option<Neighbour>,
}

/// One round of the `while` loop in `code`. If that empties the frontier, the lines that end
/// the search follow.
pub fn executed_lines(code: &[Line], step: &Step) -> Vec<ExecutedLine> {
    let mut walk = Walk { step, executed: Vec::new(), is_frontier_empty: false };
    if let Some(start) = code.iter().position(|line| line.effect == SearchLine::WhileNotEmpty) {
        let end = start + 1 + block_under(code, start).len();
        _ = walk.run(&code[start..end], None);
        if step.queue_len == 0 && step.kind != StepKind::FoundExit {
            walk.is_frontier_empty = true;
            _ = walk.run(&code[start..], None);
        }
    }
    walk.executed
}

struct Walk<'a> {
    step: &'a Step,
    executed: Vec<ExecutedLine>,
    is_frontier_empty: bool,
}

impl Walk<'_> {
    /// Runs `lines`. It returns `Break` at a `continue` or a `return`, since both end the step.
    fn run(&mut self, mut lines: &[Line], neighbour: Option<Neighbour>) -> ControlFlow<()> {
        let mut last_answer = None;
        while let Some(&Line { effect: line, .. }) = lines.first() {
            let block = block_under(lines, 0);
            lines = &lines[1 + block.len()..];
            match line {
                SearchLine::ForEachNeighbour => {
                    for neighbour in self.step.neighbours().iter().copied().map(Some) {
                        self.executed.push(ExecutedLine { line, answer: None, neighbour });
                        self.run(block, neighbour)?;
                    }
                }
                SearchLine::ElseIfBetter if last_answer == Some(true) => {}
                _ => {
                    last_answer = self.answer(line, neighbour);
                    self.executed.push(ExecutedLine { line, answer: last_answer, neighbour });
                    match last_answer {
                        // A test with no block has its `continue` or `return` on the same line.
                        Some(true) if block.is_empty() => return ControlFlow::Break(()),
                        Some(true) => self.run(block, neighbour)?,
                        Some(false) | None => {}
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether the test on that `line` was true, or `None` if the line is not a test.
    fn answer(&self, line: SearchLine, neighbour: Option<Neighbour>) -> Option<bool> {
        match line {
            SearchLine::WhileNotEmpty => Some(!self.is_frontier_empty),
            SearchLine::SkipIfSeen => Some(self.step.kind == StepKind::SkippedRepeat),
            SearchLine::StopIfExit => Some(self.step.kind == StepKind::FoundExit),
            SearchLine::IfOpenAndUnseen => Some(neighbour?.outcome == Outcome::Enqueued),
            SearchLine::ElseIfBetter => Some(neighbour?.is_replaced()),
            _ => None,
        }
    }
}
