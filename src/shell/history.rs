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
    /// How many commands would make the edit. A stroke in the editor is several.
    pub commands: usize,
}

#[derive(Clone, Default)]
pub struct History(VecDeque<Earlier>);

impl History {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn unsaved_flags(&self) -> impl DoubleEndedIterator<Item = bool> {
        self.0.iter().map(|earlier| earlier.had_unsaved_edits)
    }

    pub fn unsaved_flags_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut bool> {
        self.0.iter_mut().map(|earlier| &mut earlier.had_unsaved_edits)
    }

    /// How many commands would make all of its edits.
    fn commands(&self) -> usize {
        self.0.iter().map(|earlier| earlier.commands).sum()
    }

    /// Whether the history could hold all these edits if each command were a separate edit, as it
    /// is in a script.
    pub fn fits_a_script(&self) -> bool {
        self.0.back().is_none_or(|earlier| self.commands() <= most_kept_of(&earlier.maze))
    }

    pub fn push(&mut self, maze: Arc<Maze>, had_unsaved_edits: bool) {
        if self.0.len() >= most_kept_of(&maze) {
            self.0.pop_front();
        }
        self.0.push_back(Earlier { maze, had_unsaved_edits, commands: 1 });
    }

    /// Counts one more command as part of the last edit, so that one `undo` reverses them all.
    pub fn extend_last_edit(&mut self) {
        if let Some(earlier) = self.0.back_mut() {
            earlier.commands += 1;
        }
    }

    pub fn last(&self) -> Option<&Earlier> {
        self.0.back()
    }

    pub fn drop_last(&mut self) {
        self.0.pop_back();
    }

    /// The maze was just saved, so every earlier version now counts as unsaved.
    pub fn note_saved(&mut self) {
        self.0.iter_mut().for_each(|earlier| earlier.had_unsaved_edits = true);
    }
}

fn most_kept_of(maze: &Maze) -> usize {
    (MOST_ROOMS_KEPT / maze.size().area()).clamp(1, MOST_KEPT) as usize
}
