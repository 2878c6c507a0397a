//! One run of a student's solver, and the file that holds it.
//!
//! The file has a title, a line of JSON about the run, and then the [trace](super::trace). It holds
//! no verdict: the search is found and judged again each time that it is opened.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::grade::Algorithm;
use crate::grade::watch::file::{self, Kind};
use crate::grade::watch::protocol::Language;
use crate::maze::Maze;
use crate::{format, text};

#[derive(Clone, Serialize, Deserialize)]
pub struct SearchRecording {
    pub setup: Setup,
    pub end: RunEnd,
    /// Whether the trace reached its limit, so that it has only the beginning of the run.
    pub is_cut: bool,
    /// What the program printed on standard output.
    pub output: String,
    /// The mazes among the files that the program opened.
    pub opened: Vec<MazeFile>,
    /// The text of each file whose lines ran.
    pub sources: BTreeMap<String, String>,
    #[serde(skip)]
    pub trace: String,
}

/// What the command line said.
#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub file: String,
    pub language: Language,
    /// The word after `--as`.
    pub search: Option<String>,
    pub strict: bool,
    pub maze: Option<MazeFile>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct MazeFile {
    pub name: String,
    /// As `save maze` writes it.
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RunEnd {
    /// The program ended, with or without an error.
    Finished,
    TimedOut,
    OutOfMemory,
    /// By Ctrl-C, or because its search can never end.
    Stopped,
}

impl MazeFile {
    pub fn of(name: &str, maze: &Maze) -> Self {
        Self { name: name.into(), text: format::write_maze(maze) }
    }
}

impl Setup {
    pub(super) fn algorithm(&self) -> Option<Algorithm> {
        let mut named = Algorithm::NAMED.into_iter();
        named.find(|(name, _)| Some(*name) == self.search.as_deref()).map(|(_, search)| search)
    }
}

impl SearchRecording {
    pub const MOST_TRACE_BYTES: usize = 40 << 20;
    /// Of a longer output, nothing is judged.
    pub const MOST_OUTPUT_BYTES: usize = 1 << 20;

    pub fn to_text(&self) -> String {
        let run = serde_json::to_string(self).unwrap_or_default();
        format!("{}\n{run}\n{}{END}\n", Kind::Search.first_line(), self.trace)
    }

    /// Reads what follows the first line.
    pub(in crate::grade::watch) fn read(text: &str) -> Result<Self, String> {
        let (run, trace) = text::split_line(text.trim_start());
        let recording: Self = serde_json::from_str(run).map_err(|error| file::damage(&error, 1))?;
        let trace = trace.trim_end().strip_suffix(END).ok_or(file::END_IS_MISSING)?;
        Ok(Self { trace: trace.into(), ..recording })
    }
}

/// The last line. Without it, a file that was copied in part would look like a search that stops early.
const END: &str = "end";
