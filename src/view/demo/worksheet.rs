//! Questions about the demo queue, to print.

use super::quiz;
use crate::demo::{Notation, QueueSpec};
use crate::generate::Random;
use crate::quiz::demo::Question;
use crate::report::{SheetPart, SheetSection, Worksheet};
use crate::text::spaced;
use crate::view::worksheet::Sheet;

const QUESTIONS: u32 = 4;
/// How many times we try to make a question that is not like an earlier one.
const TRIES: usize = 20;

/// Questions like those of `quiz`. The same `seed` gives the same ones.
pub fn of_queue(
    name: &str,
    spec: QueueSpec,
    seed: u64,
    sheet: Sheet,
    notation: Notation,
) -> Worksheet {
    let (mut random, mut earlier) = (Random::new(seed), Vec::new());
    let section = |asked: u32| {
        let mut make = || Question::new(spec, asked, &mut |bound| random.below(bound));
        let mut question = make();
        for _ in 0..TRIES {
            if earlier.contains(&question.answer) {
                question = make();
            }
        }
        earlier.push(question.answer.clone());
        let (figure, words) = quiz::pose(&question, notation);
        let text = (sheet == Sheet::Key).then(|| spaced(quiz::answer(&question, notation)));
        SheetSection {
            heading: Some(format!("Question {}", asked + 1)),
            parts: vec![
                SheetPart::Figure(figure),
                SheetPart::Text(format!("{words} {}.", quiz::form_of_answer(&question, notation))),
                SheetPart::Answer { label: "Answer", text },
            ],
        }
    };
    Worksheet {
        title: format!("{}: {name}", sheet.title()),
        sections: (0..QUESTIONS).map(section).collect(),
    }
}
