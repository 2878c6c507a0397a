//! Judging a length, and yes or no.

use crate::check::answer_key::AnswerKey;
use crate::check::judgement::{Cause, Fault, Finding, Part};
use crate::check::read::conclusions::{Conclusions, StatedLength, Unit};
use crate::text::counted;

/// Judges the conclusions. A count of steps that is passed over is noted in `skipped`.
pub fn judge(
    key: &AnswerKey,
    conclusions: &Conclusions,
    skipped: &mut Vec<String>,
) -> Vec<Finding> {
    let shortest = key.shortest().map(i64::from);
    let length = conclusions.length.filter(|&StatedLength { unit, value }| match unit {
        Unit::Perhaps => {
            shortest.is_some_and(|shortest| (shortest..=shortest + 1).contains(&value))
        }
        Unit::Bare => conclusions.bare_numbers == 1,
        Unit::Length | Unit::Moves => true,
    });
    if let (Some(StatedLength { unit: Unit::Perhaps, value }), None, Some(_)) =
        (conclusions.length, length, shortest)
    {
        let advice = format!("print a path's length as \"length {value}\"");
        skipped.push(format!("{value} was not judged, as it may count dequeues; {advice}"));
    }
    // -1 is how programs say that there is no path, and so is 0 where there is none.
    let (length, denial) = match length {
        Some(StatedLength { value, .. }) if value < 0 || value == 0 && shortest.is_none() => {
            (None, Some(false))
        }
        length => (length, None),
    };
    let length = length.map(|StatedLength { unit, value }| match shortest {
        Some(shortest) if value == shortest => {
            Finding::correct(Part::Length, counted(value, "move"))
        }
        Some(shortest) if value == shortest + 1 && unit != Unit::Moves => Finding::correct(
            Part::Length,
            format!("{value}, taken as the rooms on a path of {}", counted(shortest, "move")),
        ),
        Some(shortest) => {
            let fault = Fault {
                cause: (value > shortest + 1).then_some(Cause::NotShortest),
                ..Fault::default()
            };
            Finding::wrong(
                Part::Length,
                format!("it says {value}, but a shortest path has {}", counted(shortest, "move")),
                fault,
            )
        }
        None => Finding::wrong(
            Part::Length,
            format!("it says {value}, but there is no path"),
            Fault::default(),
        ),
    });
    let name = |is_solvable: bool| if is_solvable { "solvable" } else { "unsolvable" };
    let answer = denial.or(conclusions.is_solvable).map(|said| match shortest.is_some() {
        truth if truth == said => {
            Finding::correct(Part::Solvable, format!("the maze is {}", name(truth)))
        }
        truth => Finding::wrong(
            Part::Solvable,
            format!("it says {}, but the maze is {}", name(said), name(truth)),
            Fault::default(),
        ),
    });
    length.into_iter().chain(answer).collect()
}
