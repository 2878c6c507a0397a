//! Judging what a student's program printed.
//!
//! [`read`] finds the candidates in an output. [`readings`] tries each in each role, with
//! the [judges](mod@judge) that hold it to the [`AnswerKey`]. [`choose`] keeps the readings
//! that explain the most, and [`examine`] puts the steps together.

mod advice;
mod algorithm;
mod answer_key;
mod best_ways;
mod choose;
mod doubts;
mod examine;
mod finding;
mod judge;
mod judgement;
mod misranking;
mod options;
mod read;
mod readings;
mod selection;

pub use advice::{PRINT_MORE, for_cause as advice_for};
pub use algorithm::Algorithm;
pub use answer_key::AnswerKey;
pub use examine::judge;
pub use finding::{Cause, Finding, Moment, Part, Verdict};
pub use judge::fence::{EdgeFlaw, Fence};
pub use judgement::Judgement;
pub use misranking::Misranking;
pub use options::CheckOptions;
pub use read::crash::crash_in;
pub use read::numbers::rooms_on;
pub use selection::plain_text;
