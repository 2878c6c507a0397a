//! Questions about the demo queue, as a Markdown page to print.

use super::quiz;
use crate::demo::{Notation, QueueSpec};
use crate::generate::Random;
use crate::quiz::demo::Question;
use crate::report::Block;
use crate::text::spaced;
use crate::view::worksheet::Sheet;

const QUESTIONS: u32 = 6;

/// The questions that `quiz` asks with that `seed`. `draw` gives the lines of a figure.
pub fn lines(
    spec: QueueSpec,
    seed: u64,
    sheet: Sheet,
    notation: Notation,
    draw: impl Fn(&[Block]) -> Vec<String>,
) -> Vec<String> {
    let mut random = Random::new(seed);
    let mut lines = vec![format!("# {}: {} queue, seed {seed}", sheet.title(), spec.kind().name())];
    for asked in 0..QUESTIONS {
        let question = Question::new(spec, asked, &mut |bound| random.below(bound));
        let (figure, words) = quiz::pose(&question, notation);
        let answer = match sheet {
            Sheet::Blank => "_".repeat(20),
            Sheet::Key => spaced(quiz::answer(&question, notation)),
        };
        let (figure, form) = (draw(&figure).join("\n"), quiz::form_of_answer(&question, notation));
        lines.extend([
            format!("\n## Question {}\n", asked + 1),
            format!("```text\n{}\n```\n", figure.trim_end()),
            format!("{words} {form}.\n"),
            format!("Answer: {answer}"),
        ]);
    }
    lines
}
