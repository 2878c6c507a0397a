//! Judging what a student's program printed.
//!
//! [`read`] finds the candidates in an output, [`judge`](mod@judge) holds one to the
//! [`AnswerKey`], and [`choose`] decides which candidate is which part.

mod answer_key;
mod choose;
mod judge;
mod judgement;
mod options;
mod read;

pub use answer_key::{AnswerKey, BlindSpot};
pub use choose::judge;
pub use judgement::{Judgement, Moment, Part, Verdict};
pub use options::CheckOptions;
pub use read::tokens::rooms_on;
