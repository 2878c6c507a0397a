//! The line at which a search goes wrong, where that is not simply an add or a take.

use std::ops::Range;

use super::frontier::Frontier;
use super::rooms::room_at;
use super::trace::{Time, Trace};
use crate::grade::watch::{rank_in, words_of};
use crate::maze::Room;

/// A loop ends within this many lines of its last add or take.
const MOST_LINES_TO_LEAVE: usize = 400;

fn begins_with(trace: &Trace, time: Time, keywords: &[&str]) -> bool {
    // In Java a loop may have a label.
    let text = trace.text(time);
    let is_label = |(label, _): &(&str, &str)| label.trim().chars().all(char::is_alphanumeric);
    let statement = text.split_once(':').filter(is_label).map_or(text, |(_, rest)| rest);
    words_of(statement).find(|word| *word != "else").is_some_and(|word| keywords.contains(&word))
}

/// The line that leaves the loop of the search: its condition, a `break` or a `return`.
pub fn end_of_loop(trace: &Trace, frontier: &Frontier) -> Time {
    let last = frontier.end_of_step(frontier.steps.len());
    let take = frontier.steps.last().map_or(last, |step| step.time);
    let (frame, line) = (trace.moments[take].frame, trace.place(take).line);
    let later = (last + 1..=trace.frames[frame].last).take(MOST_LINES_TO_LEAVE);
    let later = || later.clone().filter(|&time| trace.moments[time].frame == frame);
    let is_head = |&time: &Time| {
        (trace.place(time).line <= line || frontier.steps.is_empty()) && is_loop(trace, time)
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

/// Whether the search ends only because its queue is empty, and so not at an exit.
pub fn is_exhausted(trace: &Trace, frontier: &Frontier) -> bool {
    let end = end_of_loop(trace, frontier);
    let words = || words_of(trace.text(end));
    let is_about_queue = |word: &str| {
        Some(word) == frontier.name.as_deref()
            || rank_in("empty* head* front* tail* rear*", word).is_some()
    };
    let has_one_condition = words().any(is_about_queue)
        && words().all(|word| word != "and")
        && !trace.text(end).contains("&&");
    is_loop(trace, end) && has_one_condition && frontier.waiting(end).next().is_none()
}

pub fn is_loop(trace: &Trace, time: Time) -> bool {
    begins_with(trace, time, &["for", "while"])
}

/// The moments after the take of the step of that `number`.
fn lines_of_step(trace: &Trace, frontier: &Frontier, number: usize) -> Range<Time> {
    frontier.steps[number - 1].time + 1
        ..frontier.steps.get(number).map_or(end_of_loop(trace, frontier), |next| next.time)
}

/// In the step of that `number`, the line that goes through the directions.
pub fn directions(trace: &Trace, frontier: &Frontier, number: usize) -> Time {
    let take = frontier.steps[number - 1].time;
    let is_inside = |time: Time| {
        trace.moments[time].frame != trace.moments[take].frame
            || trace.place(time).line > trace.place(take).line
    };
    lines_of_step(trace, frontier, number)
        .find(|&time| is_loop(trace, time) && is_inside(time))
        .unwrap_or(frontier.end_of_step(number))
}

/// In the step of that `number`, the test that refuses a `room`. `None` if no variable holds that room.
pub fn refusal(trace: &Trace, frontier: &Frontier, number: usize, room: Room) -> Option<Time> {
    let lines = lines_of_step(trace, frontier, number);
    let may_be_a_move = room.row.max(room.col) <= 1
        && frontier.room_of(&frontier.steps[number - 1]) != Room::default();
    let wanted = Some(frontier.as_in_program(room));
    let holds_the_room = |&time: &Time| {
        // The row and the column may be set on two lines.
        let mut values = Vec::from_iter(trace.sets(time).map(|(_, value)| value));
        if values.len() == 1
            && trace.sets(time - 1).count() == 1
            && time > lines.start
            && !is_loop(trace, time - 1)
        {
            values.splice(..0, trace.sets(time - 1).map(|(_, value)| value));
        }
        let in_two =
            values.last_chunk().and_then(|[row, col]| room_at(row.integer()?, col.integer()?));
        let in_one = values.last().and_then(|value| frontier.reader.read_alone(trace, value, time));
        [in_two, in_one].contains(&wanted) && !(may_be_a_move && is_loop(trace, time))
    };
    let found = lines.clone().rfind(holds_the_room)?;
    let round = (found + 1..lines.end).take_while(|&time| !is_loop(trace, time));
    let is_test = |&time: &Time| begins_with(trace, time, &["if", "elif"]);
    round.filter(is_test).last().or((lines.start..found).rfind(is_test))
}
