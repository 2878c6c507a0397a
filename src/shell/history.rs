//! The maze as it was before each edit, for `undo`.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::maze::Maze;

const MOST_KEPT: u64 = 1_000;
/// Each is a whole maze, so of a large one fewer are kept.
const MOST_ROOMS_KEPT: u64 = 1 << 26;

#[derive(Clone)]
pub struct Earlier {
    pub maze: Arc<Maze>,
    pub had_unsaved_edits: bool,
    /// How many edits came after it. A stroke in the editor is several.
    pub edits: usize,
}

#[derive(Clone, Default)]
pub struct History(VecDeque<Earlier>);

impl History {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, maze: Arc<Maze>, had_unsaved_edits: bool) {
        let most = (MOST_ROOMS_KEPT / maze.size().area()).clamp(1, MOST_KEPT);
        if self.0.len() as u64 >= most {
            self.0.pop_front();
        }
        self.0.push_back(Earlier { maze, had_unsaved_edits, edits: 1 });
    }

    /// Has one `undo` take back the next edit with the last.
    pub fn join_next(&mut self) {
        self.0.back_mut().into_iter().for_each(|earlier| earlier.edits += 1);
    }

    pub fn pop(&mut self) -> Option<Earlier> {
        self.0.pop_back()
    }

    /// The file now holds none of these.
    pub fn note_saved(&mut self) {
        self.0.iter_mut().for_each(|earlier| earlier.had_unsaved_edits = true);
    }
}
