//! Judging students' work.
//!
//! [`check`] judges one output, and [`test`](mod@test) many runs of a program. Both hold it to an
//! [`AnswerKey`], and name what is wrong from one list of [`mistakes`].

mod algorithm;
mod answer_key;
mod best_ways;
pub mod check;
mod mistakes;
pub mod test;

pub use algorithm::Algorithm;
pub use answer_key::AnswerKey;
pub use mistakes::cause::Cause;

/// From best to worst. An output that may be of another maze is not called wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
