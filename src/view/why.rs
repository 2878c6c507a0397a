//! How one room was reached, or why it was not.

use super::narrate;
use super::terms::Terms;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;
use crate::report::{Block, Line, Style, blocks};
use crate::search::{Absence, FrontierKind, Position, Replacement, Search, TimeInQueue};
use crate::text::{counted, grouped};

pub fn explain(
    search: &Search,
    room: Room,
    interrupt: &dyn Interrupt,
) -> Result<Vec<Block>, Stopped> {
    let times = search.times_in_queue(room, interrupt)?;
    if times.is_empty() {
        let added = Terms::of(search).added;
        let reason = match search.absence(room, interrupt)? {
            Absence::Wall => &format!("is a wall, so it is never {added}"),
            Absence::NotYet if search.is_about_to_add(room) => {
                &format!("has been found, and will be {added} next")
            }
            Absence::NotYet => "is not reached yet: the search has not found a path to it so far",
            Absence::EndedFirst => "was not reached, because the search found the exit first",
            Absence::BehindLost => {
                "was not reached: there is a path to it, but the queue lost the rooms on that path"
            }
            Absence::CutOff => "cannot be reached: there is no path to it from the entrance",
        };
        return Ok(blocks![Line::new(Style::Strong, room).then(format!(" {reason}"))]);
    }
    let repeats = (times.len() > 1).then(|| {
        Line::plain(format!(
            "{room} was reached {} times, each time with different keys",
            times.len()
        ))
    });
    Ok(blocks![repeats, Vec::from_iter(times.iter().map(|time| time_in_queue(search, time)))])
}

fn time_in_queue(search: &Search, time: &TimeInQueue) -> Vec<Block> {
    let (position, Terms { noun, added, taken, .. }) = (time.visit.position, Terms::of(search));
    let mut arrival = match time.parent {
        Some(parent) => format!("{added} at step {}, by {parent}", grouped(time.enqueued_at)),
        None => format!("{added} at step 0, as the entrance"),
    };
    arrival.extend(time.score.map(|score| format!(", with {}", narrate::priority(search, score))));
    let replacements = time.replacements.iter().map(|&Replacement { step, parent, score }| {
        let (step, priority) = (grouped(step), score.priority);
        format!("at step {step}, a cheaper path from {parent} changed its priority to {priority}")
    });
    let loss = search.losses().filter(|loss| loss.position == position).last();
    let is_waiting = || search.waiting_visits().any(|visit| visit.position == position);
    let departure = match (time.dequeued_at, loss, search.bug()) {
        (None, Some(loss), Some(bug)) if !is_waiting() => {
            format!(
                "lost at step {}, and never dequeued: {}",
                grouped(loss.step),
                bug.explanation()
            )
        }
        (Some(step), ..) => {
            format!(
                "{taken} at step {}, after waiting {}",
                grouped(step),
                counted(step - time.enqueued_at, "step")
            )
        }
        (None, ..) => {
            let place =
                search.waiting_visits().take_while(|visit| visit.position != position).count() + 1;
            let waited = counted(search.steps() - time.enqueued_at, "step");
            let never = if search.is_finished() { ", and the search has ended" } else { "" };
            format!(
                "now at place {} in the {noun}, after waiting {waited}{never}",
                grouped(place as u64)
            )
        }
    };
    let is_least = search.settings().frontier == FrontierKind::Queue && search.bug().is_none();
    let caveat = if is_least { "" } else { " in this search" };
    let parent = time.replacements.last().map(|last| last.parent).or(time.parent);
    let mut distance = format!(" is at distance {}", time.visit.distance);
    if search.maze().has_costs() {
        let entering = search.maze().cost(position.room).amount();
        let cost = parent.map_or(0, |parent| search.cost_to(parent) + entering);
        distance += &format!(" and cost {cost}");
    }
    let events = [arrival].into_iter().chain(replacements).chain([departure]);
    let mut text = vec![Line::new(Style::Strong, position).then(distance).then(caveat)];
    text.extend(events.map(|event| Line::plain(format!("  {event}"))));
    if time.repeats > 0 {
        let again = counted(time.repeats, "other time");
        text.push(Line::plain(format!(
            "  also {added} {again}, because it was not yet marked as visited"
        )));
    }
    let path_back = parent.map(|parent| {
        let way: Vec<Position> = [position].into_iter().chain(search.path_back(parent)).collect();
        narrate::chain(Line::plain("  the path back to the entrance: "), &way, 16)
    });
    blocks![text, path_back]
}
