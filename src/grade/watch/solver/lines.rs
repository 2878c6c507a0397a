//! The line at which a search goes wrong, where that is not simply an add or a take.

use super::frontier::Frontier;
use super::trace::{Time, Trace};
use crate::grade::watch::words_of;
use crate::maze::Room;

/// A loop ends within this many lines of its last add or take.
const MOST_LINES_TO_LEAVE: usize = 400;

fn begins_with(trace: &Trace, time: Time, keywords: &[&str]) -> bool {
    words_of(trace.text(time))
        .find(|word| *word != "else")
        .is_some_and(|word| keywords.contains(&word))
}

/// The line that leaves the loop of the search: its condition, a `break` or a `return`.
pub fn end_of_loop(trace: &Trace, frontier: &Frontier) -> Time {
    let last = frontier.end_of_step(frontier.steps.len());
    let take = frontier.steps.last().map_or(last, |step| step.time);
    let (frame, line) = (trace.moments[take].frame, trace.place(take).line);
    let later = (last + 1..=trace.frames[frame].last).take(MOST_LINES_TO_LEAVE);
    let later = || later.clone().filter(|&time| trace.moments[time].frame == frame);
    let is_head = |&time: &Time| {
        (trace.place(time).line <= line || frontier.steps.is_empty())
            && begins_with(trace, time, &["while", "for"])
    };
    let leaves = |&time: &Time| {
        words_of(trace.text(time)).any(|word| ["break", "return", "exit"].contains(&word))
    };
    let is_exit = |time: &Time| {
        leaves(time) && (!begins_with(trace, *time, &["if"]) || trace.moments[*time].next.is_none())
    };
    let until_exit = later().take_while(|time| !is_exit(time));
    until_exit.filter(is_head).last().or(later().find(is_exit)).unwrap_or(last)
}

/// In the step of that `number`, the test that refuses a `room`. If no variable ever holds that room, it
/// is the line that goes through the directions.
pub fn refusal(trace: &Trace, frontier: &Frontier, number: usize, room: Room) -> Time {
    let take = frontier.steps[number - 1].time;
    let end = frontier.steps.get(number).map_or(end_of_loop(trace, frontier), |next| next.time);
    let frame = trace.moments[take].frame;
    let is_loop = |&time: &Time| begins_with(trace, time, &["for", "while"]);
    let wanted = frontier.as_in_program(room);
    let mut last_number = None;
    let holds_the_room = |&time: &Time| {
        let mut holds = |value: &crate::grade::watch::protocol::Value| match value.integer() {
            Some(number) => {
                last_number.replace(number).zip(Some(number))
                    == Some((wanted.row.into(), wanted.col.into()))
            }
            None => frontier.reader.read_alone(trace, value, time) == Some(wanted),
        };
        trace.sets(time).any(|(_, value)| holds(value))
    };
    let test = (take + 1..end).find(holds_the_room).and_then(|found| {
        let round = (found + 1..end).take_while(|time| !is_loop(time));
        round.filter(|&time| begins_with(trace, time, &["if", "elif"])).last()
    });
    let directions = (take + 1..end).find(|time| {
        is_loop(time)
            && (trace.moments[*time].frame != frame
                || trace.place(*time).line > trace.place(take).line)
    });
    test.or(directions).unwrap_or(frontier.end_of_step(number))
}
