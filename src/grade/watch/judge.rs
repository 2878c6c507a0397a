//! Comparing the answers of a student's class with those of a right queue.

use std::collections::VecDeque;
use std::time::Duration;

use super::class::{Answer, Performed, QueueClass};
use super::protocol::Value;
use super::recording::{Failure, Operation};
use super::words_of;
use crate::grade::Cause;
use crate::grade::test::{Abort, Ending, Limits, Program, Run};
use crate::text;

impl QueueClass {
    /// Whether an `answer` to the test for an empty queue says that it is.
    fn says_empty(&self, answer: &str) -> bool {
        let is_false = ["false", "False", "0", "None", "null"].contains(&answer);
        if self.choice.empty_is_size() { answer == "0" } else { !is_false }
    }

    /// What is wrong with a `call`, which found `waiting` values in the queue.
    fn mistake(&self, (call, ending): &Performed, waiting: &VecDeque<&str>) -> Option<String> {
        let name = match (&call.operation, &self.answer) {
            (Operation::Enqueue(value), _) => format!("{}({value})", call.method),
            (Operation::Dequeue, Answer::Peeked(peek) | Answer::PeekPrinted(peek))
                if call.answer.is_some() && ending.is_none() =>
            {
                format!("{peek}()")
            }
            _ => format!("{}()", call.method),
        };
        let answer = call.answer.as_deref().unwrap_or_default();
        let (given, expected) = match (&call.operation, waiting.front()) {
            _ if let Some(ending) = ending => {
                return Some(match ending {
                    Ending::TimedOut | Ending::TooMuchOutput => {
                        format!("{name} did not finish within the time limit")
                    }
                    Ending::OutOfMemory => format!("{name} used more memory than the limit"),
                    Ending::Exited(_) | Ending::Killed(_) => format!("{name} ended the program"),
                });
            }

            _ if call.error.as_ref().is_some_and(|error| error.text == "System.exit") => {
                return Some(format!("{name} ended the program"));
            }
            _ if let Some(error) = &call.error => {
                return Some(format!("{name} crashed: {}", error.as_clause()));
            }
            (Operation::Dequeue, Some(oldest)) if !has_value(answer, oldest) => {
                (answer, (*oldest).to_owned())
            }
            (Operation::Empty, _) if self.says_empty(answer) != waiting.is_empty() => {
                match self.choice.empty_is_size() {
                    true => (answer, waiting.len().to_string()),
                    false => (answer, self.summary.language.word(&Value::Bool(waiting.is_empty()))),
                }
            }
            _ => return None,
        };
        let given = if given.is_empty() { "nothing".into() } else { text::abridged(given, 60) };
        Some(match (&call.operation, &self.answer) {
            (Operation::Dequeue, Answer::Printed | Answer::PeekPrinted(_)) => {
                format!("{name} printed {given}. It should print {expected}")
            }
            (Operation::Dequeue, Answer::Field(field)) => {
                format!("{name} removed {given} at {field}. It should remove {expected}")
            }
            _ => format!("{name} returned {given}. It should return {expected}"),
        })
    }

    /// Does the `operations` up to the first failure, and gives what a driver would have printed.
    fn judge(
        &mut self,
        operations: &[Operation],
        time: Duration,
    ) -> Result<(Option<Failure>, Run), Abort> {
        self.begin(false, time)?;
        let mut run = Run {
            output: String::new(),
            errors: String::new(),
            ending: Ending::Exited(0),
            time: Duration::ZERO,
        };
        let (mut waiting, mut entered) = (VecDeque::new(), 0);
        for (number, operation) in operations.iter().enumerate() {
            entered += usize::from(matches!(operation, Operation::Enqueue(_)));
            let is_allowed = match operation {
                Operation::Enqueue(_) => {
                    waiting.len() < self.bounds.waiting && entered <= self.bounds.entering
                }
                Operation::Dequeue => !waiting.is_empty(),
                Operation::Empty => true,
            };
            // Courses differ on what an empty or a full queue should do, so nothing after that is judged.
            if !is_allowed {
                break;
            }
            let can_be_done = *operation != Operation::Empty || self.choice.empty.is_some();
            let performed = can_be_done.then(|| self.perform(operation, false)).transpose()?;
            let mistake =
                performed.as_ref().and_then(|performed| self.mistake(performed, &waiting));
            let is_empty = waiting.is_empty();
            let answer = match operation {
                Operation::Enqueue(value) => {
                    waiting.push_back(value.as_str());
                    None
                }
                Operation::Dequeue => waiting.pop_front().map(String::from),
                Operation::Empty => Some((is_empty == mistake.is_none()).to_string()),
            };
            let (Some(mistake), Some((call, ending))) = (mistake, performed) else {
                run.output.extend(answer.map(|answer| answer + "\n"));
                continue;
            };
            let wrong_value = || {
                call.answer
                    .clone()
                    .filter(|given| given.parse::<u32>().is_ok())
                    .unwrap_or("nothing".into())
            };
            match (ending, &call.error) {
                (Some(Ending::Exited(_)), _) => run.ending = Ending::Killed(mistake.clone()),
                (Some(ending), _) => run.ending = ending,
                (_, Some(error)) if Cause::of_crash(&error.text) == Cause::OutOfMemory => {
                    run.ending = Ending::OutOfMemory
                }
                (_, Some(error)) => run.ending = Ending::Killed(error.text.clone()),
                _ if *operation == Operation::Dequeue => run.output += &wrong_value(),
                _ => run.output.extend(answer),
            }
            let failure = Failure { call: number, words: mistake };
            self.failures.insert(operations.into(), failure.clone());
            return Ok((Some(failure), run));
        }
        Ok((None, run))
    }

    /// The first failure in these `operations`, if there is one.
    pub(super) fn failure_in(
        &mut self,
        operations: &[Operation],
    ) -> Result<Option<Failure>, Abort> {
        match self.failures.get(operations) {
            Some(known) => Ok(Some(known.clone())),
            None => Ok(self.judge(operations, self.timeout)?.0),
        }
    }
}

/// Whether an `answer` is the `value`, or a message such as "Removed 3" that has it.
pub(super) fn has_value(answer: &str, value: &str) -> bool {
    let is_message = answer.contains(char::is_alphabetic);
    let is_same_number = answer.parse::<f64>().is_ok_and(|number| value.parse() == Ok(number));
    answer == value || is_same_number || is_message && words_of(answer).any(|word| word == value)
}

/// The lines that a driver would read.
pub(super) fn operations_in(input: &str) -> Vec<Operation> {
    let operation = |line: &str| match line.split_once(' ') {
        Some((_, value)) => Operation::Enqueue(value.into()),
        None if line == "dequeue" => Operation::Dequeue,
        None => Operation::Empty,
    };
    input.lines().map(operation).collect()
}

impl Program for QueueClass {
    fn run(&mut self, input: &str, limits: Limits) -> Result<Run, Abort> {
        Ok(self.judge(&operations_in(input), limits.time)?.1)
    }

    fn how_input_is_given(&self) -> Option<String> {
        None
    }
}
