//! The screens of a lesson: one for each `pause` that waits for a key.

use std::collections::VecDeque;

use super::grammar;
use super::journal::Journal;
use super::session::Session;
use crate::text;
use crate::view::{Appearance, Text};

/// Each holds a whole search, so no more than this many are kept, or this many rooms.
const MOST_KEPT: u64 = 200;
const MOST_ROOMS_KEPT: u64 = 1 << 27;

/// What was on screen at a pause, and all that the shell held then.
#[derive(Clone)]
pub struct Page {
    pub printed: Text,
    pub session: Session,
    pub journal: Journal,
    pub appearance: Appearance,
}

#[derive(Default)]
pub struct Pages {
    /// 0 if it is not known.
    total: usize,
    kept: VecDeque<Page>,
    forgotten: usize,
    /// Which of those that are kept is on screen.
    at: usize,
}

impl Pages {
    /// None yet, of as many as the `script` has.
    pub fn of(script: &str) -> Self {
        let statements =
            text::lines(script).filter(|line| !text::is_fence(line)).flat_map(grammar::statements);
        let waits: Vec<bool> =
            statements.map(|one| one.text.eq_ignore_ascii_case("pause")).collect();
        // What follows the last pause is a screen too.
        let total = waits.iter().filter(|&&waits| waits).count()
            + usize::from(waits.last() == Some(&false));
        Self { total, ..Self::default() }
    }

    pub fn add(&mut self, page: Page) {
        let rooms = page.session.loaded.as_ref().map_or(1, |loaded| loaded.maze.size().area());
        while self.kept.len() as u64 >= (MOST_ROOMS_KEPT / rooms).clamp(2, MOST_KEPT) {
            self.kept.pop_front();
            self.forgotten += 1;
        }
        self.kept.push_back(page);
        self.at = self.kept.len() - 1;
    }

    pub fn current(&self) -> Option<&Page> {
        self.kept.get(self.at)
    }

    pub const fn can_go_back(&self) -> bool {
        self.at > 0
    }

    pub const fn go_back(&mut self) {
        self.at = self.at.saturating_sub(1);
    }

    /// Whether the next has been seen already. If not, the script has yet to make it.
    pub fn can_go_on(&self) -> bool {
        self.at + 1 < self.kept.len()
    }

    pub const fn go_on(&mut self) {
        self.at += 1;
    }

    /// Turns to the last, if that is another one and has an unsaved drawing.
    pub fn turn_to_unsaved_drawing(&mut self) -> bool {
        let has_one = self.can_go_on()
            && self.kept.back().is_some_and(|last| last.session.has_unsaved_drawing());
        if has_one {
            self.at = self.kept.len() - 1;
        }
        has_one
    }

    /// As in `4 of 13`.
    pub fn place(&self) -> String {
        match self.forgotten + self.at + 1 {
            number if number <= self.total => format!("{number} of {}", self.total),
            number => format!("screen {number}"),
        }
    }
}
