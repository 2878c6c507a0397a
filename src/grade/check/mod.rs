//! Judging what a student's program printed.
//!
//! [`read`] finds the candidates in an output: lists of rooms, grids and remarks. [`readings`]
//! tries each candidate in each role, such as "order" or "path", and the [judges](mod@judge)
//! compare it with the answer key. [`choose`] keeps the readings that explain the most, and
//! [`examine`] puts these steps together.
//!
//! `wrong` needs evidence. A list that fails outweighs parts that passed only if one mistake
//! explains all of it, or if it is right for a while first. The verdict is `unclear` when nothing is
//! found, when the rooms seem to be of another maze, when a bare number beside right parts is not
//! the length, or when a room that seems to be missing is on a later line that was not read.
//!
//! An order must be first in, first out, unless each distance has its own line. A marked grid is
//! right if it has every room two or more moves nearer than the exit, or one nearer than its
//! farthest mark, and no room that cannot be reached. If an output names several searches, such as
//! `BFS` and `DFS`, the lines under the other names are left out.

mod advice;
mod choose;
mod doubts;
mod examine;
mod finding;
mod judge;
mod judgement;
mod read;
mod readings;
mod room_set;
mod selection;

pub use advice::{PRINT_MORE, advice};
pub use examine::judge;
pub use finding::{Fault, Finding, Moment, Part};
pub use judge::order::{judge_by_distance, judge_dequeues};
pub use judgement::Judgement;
pub use read::crash::{crash_in, is_out_of_input};
pub use read::numbers::rooms_on;
pub use selection::{lines_holding, plain_text};

/// What the user asks of a check.
#[derive(Clone, Debug, Default)]
pub struct CheckOptions {
    /// Judge this part alone, whatever the output calls it.
    pub only: Option<Part>,
    /// An output that lacks one of these is unclear.
    pub required: Vec<Part>,
    /// Count a room that is dequeued twice as wrong.
    pub strict: bool,
    /// Keep only the lines that hold this.
    pub matching: Option<String>,
    /// Tell what each line was read as.
    pub explain: bool,
}
