//! The line at which a search goes wrong, where that is not simply an add or a take.

use super::frontier::Frontier;
use super::rooms::room_at;
use super::trace::{Time, Trace};
use crate::grade::watch::{rank_in, words_of};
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
    begins_with(trace, end, &["while", "for"])
        && has_one_condition
        && frontier.waiting(end).next().is_none()
}

/// In the step of that `number`, the test that refuses a `room`. If no room is given, or no variable holds it,
/// it is the line that goes through the directions.
pub fn refusal(trace: &Trace, frontier: &Frontier, number: usize, room: Option<Room>) -> Time {
    let take = frontier.steps[number - 1].time;
    let end = frontier.steps.get(number).map_or(end_of_loop(trace, frontier), |next| next.time);
    let frame = trace.moments[take].frame;
    let is_loop = |&time: &Time| begins_with(trace, time, &["for", "while"]);
    let wanted = room.map(|room| frontier.as_in_program(room));
    let holds_the_room = |&time: &Time| {
        // The row and the column may be set on two lines.
        let values: Vec<_> =
            trace.sets(time - 1).chain(trace.sets(time)).map(|(_, value)| value).collect();
        let in_two =
            values.last_chunk().and_then(|[row, col]| room_at(row.integer()?, col.integer()?));
        let in_one = values.last().and_then(|value| frontier.reader.read_alone(trace, value, time));
        wanted.is_some() && trace.sets(time).next().is_some() && [in_two, in_one].contains(&wanted)
    };
    let test = (take + 1..end).rfind(holds_the_room).and_then(|found| {
        let round = (found + 1..end).take_while(|time| !is_loop(time));
        let is_test = |&time: &Time| begins_with(trace, time, &["if", "elif"]);
        round.filter(is_test).last().or((take..found).rfind(is_test))
    });
    let directions = (take + 1..end).find(|time| {
        is_loop(time)
            && (trace.moments[*time].frame != frame
                || trace.place(*time).line > trace.place(take).line)
    });
    test.or(directions).unwrap_or(frontier.end_of_step(number))
}
