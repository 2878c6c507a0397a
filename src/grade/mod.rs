//! Judging students' work.
//!
//! [`check`] judges one output, and [`test`](mod@test) judges many runs of a program. Both compare
//! the work with an [`AnswerKey`], and name what is wrong from one list of [`mistakes`]. [`watch`]
//! tests a class directly, and explains its mistake from a recording.

mod algorithm;
mod answer_key;
mod best_ways;
pub mod check;

mod mistakes;
pub mod test;
pub mod watch;

pub use algorithm::Algorithm;
pub use answer_key::AnswerKey;
pub use mistakes::cause::Cause;

/// Whether a student's work is right, from best to worst. An output that may belong to another maze
/// is unclear, not wrong.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Correct,
    Wrong,
    Unclear,
}

impl Verdict {
    pub const fn name(self) -> &'static str {
        ["correct", "wrong", "unclear"][self as usize]
    }
}
