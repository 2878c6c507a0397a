//! Finding a driver's answers among all that it prints.

use super::requests::{self, Answer, Request};
use crate::demo::QueueSpec;
use crate::text;

/// Every two labels are tried together, so only this many are kept.
const MOST_LABELS: usize = 8;
/// An answer is near the start of its line.
const MOST_WORDS: usize = 12;
/// Each kind of line appears early in an output.
const LINES_LOOKED_AT: usize = 200;

/// The words around an answer, as in `Deleted element: 1`. One is for `dequeue`, and one for
/// `empty`.
#[derive(Default)]
pub struct Labels([String; 2]);

impl Labels {
    /// The labels with which most answers of the `runs` are right. An answer alone on its line wins
    /// a tie.
    pub fn of(runs: &[(Vec<Request>, String)]) -> Self {
        let mut labels = vec![String::new()];
        let lines = runs.iter().flat_map(|(_, output)| text::lines(output).take(LINES_LOOKED_AT));
        for (label, _) in lines.flat_map(labelled_values) {
            if labels.len() < MOST_LABELS && !labels.contains(&label) {
                labels.push(label);
            }
        }
        let right_answers = |labels: &Self| -> usize {
            let in_one_run = |(requests, output): &(Vec<Request>, String)| {
                let both =
                    requests::answers(QueueSpec::DEFAULT, requests).zip(labels.answers(output));
                both.take_while(|&((place, expected), given)| {
                    Answer::read(given, requests[place]) == expected
                })
                .count()
            };
            runs.iter().map(in_one_run).sum()
        };
        let choices = labels.iter().enumerate().flat_map(|(place, one)| {
            labels[..=place].iter().map(move |other| Self([one.clone(), other.clone()]))
        });
        choices.min_by_key(|labels| std::cmp::Reverse(right_answers(labels))).unwrap_or_default()
    }

    /// Lines with other words, such as "Queue is full", are passed over.
    pub fn answers<'a>(&self, output: &'a str) -> impl Iterator<Item = &'a str> {
        let lines = text::lines(output).flat_map(labelled_values);
        lines.filter(|(label, _)| self.0.contains(label)).map(|(_, value)| value)
    }
}

/// Each number, `true` or `false` on a line, under the line's other words and its place among them.
/// A line with none has its last word for a value, such as `null`.
fn labelled_values(line: &str) -> Vec<(String, &str)> {
    let words = line.split(|symbol: char| symbol.is_whitespace() || ":=>(),!".contains(symbol));
    let words = words.map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty());
    let is_a_value = |word: &&str| Answer::read(word, Request::Dequeue) != Answer::NoValue;
    let (mut values, mut words): (Vec<&str>, Vec<&str>) =
        words.take(MOST_WORDS).partition(is_a_value);
    if values.is_empty() {
        let has = |wanted: &str| words.iter().any(|word| word.eq_ignore_ascii_case(wanted));
        if has("empty") {
            return vec![(
                "empty?".into(),
                if has("not") || has("isn't") { "false" } else { "true" },
            )];
        }
        values.extend(words.pop());
    }
    let label = |place: usize| words.join(" ") + &"'".repeat(place);
    values.into_iter().enumerate().map(|(place, value)| (label(place), value)).collect()
}
