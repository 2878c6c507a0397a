//! One maze, ready to be given to any number of programs.

use std::sync::Arc;

use super::scope::Scope;
use crate::format::Layout;
use crate::grade::algorithm::Algorithm;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::CheckOptions;
use crate::interrupt::Never;
use crate::maze::Maze;
use crate::search::Search;

/// What a course gives its programs, and what it asks of them.
pub struct Course {
    pub layout: Layout,
    /// Whether the layout is that of a `--like` maze.
    pub has_own_format: bool,
    pub scope: Scope,
    pub meant: Algorithm,
    pub options: CheckOptions,
}

#[derive(Clone)]
pub struct Case {
    pub key: Arc<AnswerKey>,
    pub input: String,
}

impl Case {
    /// `None` if the maze lacks an end.
    pub fn new(maze: Maze, course: &Course) -> Option<Self> {
        let input = course.layout.write(&maze);
        // This cannot fail: nothing interrupts it, and the mazes are too small for a check of memory.
        let key = AnswerKey::try_new(&Search::new(maze)?, course.meant, &Never).ok()?;
        Some(Self { key: Arc::new(key), input })
    }

    /// Enough to draw a small maze in colour at every step.
    pub fn output_limit(&self) -> usize {
        let rooms = self.key.maze().size().area();
        ((1 << 20) + 32 * rooms * rooms).min(16 << 20) as usize
    }
}
