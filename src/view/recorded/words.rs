//! A step of a student's search, or one of its lines, in words.

use crate::grade::Verdict;
use crate::grade::watch::protocol::Value;
use crate::grade::watch::solver::{Frontier, RecordedSearch, Time, is_self};
use crate::report::{Line, Style};
use crate::text::{self, first_few, grouped, listed};
use crate::view::terms::Terms;

const MOST_NAMED: usize = 4;

pub fn terms(frontier: &Frontier) -> Terms {
    match frontier {
        _ if frontier.is_heap => Terms { noun: "heap", ..Terms::QUEUE },
        _ => Terms::QUEUE,
    }
}

/// What is wrong at this moment, if it is that of the mistake.
pub fn mistake(search: &RecordedSearch, time: Time) -> Option<Line> {
    let mistake = search.mistake.as_ref().filter(|mistake| mistake.time == time)?;
    let lead = match search.judgement.verdict() {
        Verdict::Wrong if mistake.has_line => Line::new(Style::Bad, "It goes wrong here. "),
        _ => Line::default(),
    };
    Some(lead.then(&mistake.sentence))
}

/// The step that has just ended.
pub fn step(frontier: &Frontier, number: usize) -> Line {
    let Some(taken) = frontier.taken_in(number) else {
        let seeds = frontier.seeds().iter().map(|entry| entry.room);
        return Line::plain(format!("Your search begins with {}.", first_few(seeds, MOST_NAMED)));
    };
    let added = &frontier.entries[frontier.steps[number - 1].added.clone()];
    let rooms = if added.is_empty() {
        "nothing".into()
    } else {
        first_few(added.iter().map(|entry| entry.room), 2 * MOST_NAMED)
    };
    Line::new(Style::Strong, format!("step {}:", grouped(number as u64)))
        .then(" dequeue ")
        .and(Style::Current, taken.room)
        .then(format!(" (distance {}), enqueue {rooms}", taken.distance))
}

/// What the line that has just run did to the queue, or else to its variables.
pub fn line(search: &RecordedSearch, time: Time) -> Line {
    let (trace, place) = (&search.trace, search.trace.place(time));
    let mut actions = Vec::new();
    if let Some(frontier) = search.frontier() {
        let steps = frontier.steps_at(time);
        let taken = frontier.taken_in(steps).filter(|_| frontier.steps[steps - 1].time == time);
        actions.extend(taken.map(|entry| format!("dequeues {}", entry.room)));
        let until_now =
            &frontier.entries[..frontier.entries.partition_point(|entry| entry.added <= time)];
        let added = &until_now[until_now.partition_point(|entry| entry.added < time)..];
        let rooms = first_few(added.iter().map(|entry| entry.room), MOST_NAMED);
        actions.extend((!added.is_empty()).then(|| format!("enqueues {rooms}")));
    }
    let sets = trace.sets(time).filter(|(name, _)| !is_self(name)).take(MOST_NAMED);
    let sets: Vec<String> = sets
        .map(|(name, one)| format!("{name} = {}", text::abridged(&value(search, one, time, 2), 30)))
        .collect();
    let frame = trace.frame(time);
    if frame.first == time {
        let name = if frame.parent.is_none() { "Your program" } else { &place.function };
        let arguments =
            if sets.is_empty() { String::new() } else { format!(", with {}", listed(sets, "and")) };
        return Line::plain(format!("{name} begins{arguments}."));
    }
    actions.extend(
        (actions.is_empty() && !sets.is_empty()).then(|| format!("sets {}", listed(sets, "and"))),
    );
    let returned =
        frame.returned.as_ref().filter(|returned| frame.last == time && **returned != Value::Null);
    actions.extend(
        returned.map(|one| format!("returns {}", text::shortened(&value(search, one, time, 2)))),
    );
    match actions.is_empty() {
        true => {
            let next = trace.moments[time]
                .next
                .map(|next| format!(" Line {} is next.", trace.places[next].line));
            Line::plain(format!("Line {} has run.{}", place.line, next.unwrap_or_default()))
        }
        false => Line::plain(format!("Line {} {}.", place.line, listed(actions, "and"))),
    }
}

/// Objects inside objects are written to that `depth`.
fn value(search: &RecordedSearch, one: &Value, time: Time, depth: usize) -> String {
    let Some(object) = search.trace.object(one) else {
        return match one {
            Value::Text(text) => format!("\"{text}\""),
            _ => search.recording.setup.language.word(one),
        };
    };
    let inner = |part: &Value| value(search, part, time, depth.saturating_sub(1));
    let items = object.items(time);
    let parts: Vec<String> = match &items {
        _ if depth == 0 => vec!["...".into()],
        Some(items) => items.iter().take(4 * MOST_NAMED).map(inner).collect(),
        None => search
            .trace
            .named(&object.fields, time)
            .take(4 * MOST_NAMED)
            .map(|(name, part)| format!("{name}={}", inner(part)))
            .collect(),
    };
    match (object.class.as_str(), items) {
        ("tuple", _) => format!("({})", parts.join(", ")),
        (_, Some(_)) => format!("[{}]", parts.join(", ")),
        (class, None) => format!("{class}({})", parts.join(", ")),
    }
}
