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
mod verdict;

pub use algorithm::Algorithm;
pub use answer_key::AnswerKey;
pub use mistakes::cause::Cause;
pub use verdict::Verdict;
