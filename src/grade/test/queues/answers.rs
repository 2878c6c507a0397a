//! Finding a driver's answers among all that it prints.

use super::requests::{self, Answer, Request};
use crate::demo::Design;
use crate::text;

/// Only so many kinds of line are tried as answers.
const MOST_LABELS: usize = 8;
const LINES_LOOKED_AT: usize = 200;

/// The words around an answer, as in `Deleted element: 1`. One is for `dequeue`, and one for `empty`.
#[derive(Default)]
pub struct Labels([String; 2]);

impl Labels {
    /// Those with which most answers of the `runs` are right. An answer alone on its line comes first.
    pub fn of(runs: &[(Vec<Request>, String)]) -> Self {
        let mut labels = vec![String::new()];
        let lines = runs.iter().flat_map(|(_, output)| text::lines(output).take(LINES_LOOKED_AT));
        for (label, _) in lines.filter_map(label_and_value) {
            if labels.len() < MOST_LABELS && !labels.contains(&label) {
                labels.push(label);
            }
        }
        let right_answers = |labels: &Self| -> usize {
            let in_one_run = |(requests, output): &(Vec<Request>, String)| {
                let both = requests::answers(Design::DEFAULT, requests).zip(labels.answers(output));
                both.take_while(|&((place, due), given)| {
                    Answer::read(given, requests[place]) == due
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
        let lines = text::lines(output).filter_map(label_and_value);
        lines.filter(|(label, _)| self.0.contains(label)).map(|(_, value)| value)
    }
}

/// The value is the last word that is a number, `true` or `false`, or else the last word, such as `null`.
fn label_and_value(line: &str) -> Option<(String, &str)> {
    let words = line.split(|symbol: char| symbol.is_whitespace() || ":=>".contains(symbol));
    let words = words.map(|word| word.trim_end_matches(['.', ',', '!']));
    let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_a_value = |word: &&str| Answer::read(word, Request::Dequeue) != Answer::NoValue;
    let value = words.remove(words.iter().rposition(is_a_value).or(words.len().checked_sub(1))?);
    words.retain(|word| !is_a_value(word));
    Some((words.join(" "), value))
}
