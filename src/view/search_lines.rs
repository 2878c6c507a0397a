//! The search a line at a time: its code beside the grid, and under them the queue or its code.

use super::demo::Subject;
use super::listing::{self, Listing};
use super::queue::with_subject;
use super::terms::Terms;
use super::{Framing, Line, Screen, Style, Text, View, harm, narrate, search};
use crate::search::lines::{self, Beat, Midstep, SearchLine};
use crate::search::{Outcome, Search, Ticket};
use crate::text::{counted, grouped};

/// The lines that a picture of the queue needs, and one of an array that is growing.
const ONE_ROW: usize = 9;
const TWO_ARRAYS: usize = 15;

/// The code whose line has just run, and the name of its routine.
pub fn running_code(search: &Search, screen: Screen) -> (&'static str, Listing) {
    match search.midstep().and_then(Midstep::call) {
        Some(queue) => {
            let listing = with_subject(search, queue, true, |subject| subject.listing(screen));
            (queue.routine().name(), listing)
        }
        None => ("search", listing_of(search, screen)),
    }
}

pub fn draw(search: &Search, screen: Screen) -> Text {
    let below = match search.midstep().and_then(Midstep::call) {
        Some(queue) => with_subject(search, queue, true, |subject| call(search, subject, screen)),
        None => [search::beneath(search, View::Queue, screen), in_words(search)].concat(),
    };
    let used = below.iter().map(|line| line.height(screen.width)).sum();
    let above = screen.less(used);
    let mut code = annotated(search, screen);
    if code.len() > above.height {
        // The code gives up rows from its top and bottom, and keeps the one that is marked.
        let marked = code.iter().position(|row| row.text().starts_with('▶')).unwrap_or(0);
        let height = above.height.max(1);
        let first = marked.saturating_sub(height / 2).min(code.len() - height);
        code = code[first..first + height].to_vec();
    }
    let grid = |screen| search::grid(search, View::Queue, Framing::default(), screen);
    let with_grid = listing::beside(code.clone(), above, grid);
    // If even the smallest grid is too tall, it makes way for the queue's code.
    [if with_grid.len() <= above.height { with_grid } else { code }, below].concat()
}

/// The queue's own code and pointers, in the middle of a call.
fn call(search: &Search, subject: &Subject<'_, Ticket>, screen: Screen) -> Text {
    let code_height = subject.listing(screen).text().len();
    let tallest = if subject.queue.slots().copy.is_empty() { ONE_ROW } else { TWO_ARRAYS };
    let height = code_height
        .max(tallest)
        .max(screen.height.saturating_sub(annotated(search, screen).len() + 2));
    let mut sentence = subject.line_in_words();
    if !subject.queue.is_running() {
        sentence = sentence.and(Style::Dim, " Next, back in the search.");
    }
    let rule = Line::new(Style::Dim, "── ")
        .join(&subject.title())
        .and(Style::Dim, format!(" {}", "─".repeat(screen.width)));
    let mut text = vec![rule.clipped(screen.width)];
    text.extend(subject.code_and_picture(Screen { height, ..screen }));
    text.push(sentence);
    text
}

fn listing_of(search: &Search, screen: Screen) -> Listing {
    let code = lines::code(search.settings());
    let mut listing = Listing::new(lines::SIGNATURE, &code, screen);
    let line = search.midstep().map_or(SearchLine::Start, |midstep| midstep.beat().line);
    listing.marked = code.iter().rposition(|each| each.effect == line);
    listing
}

/// The search's code, with what each line gave in this step beside it.
fn annotated(search: &Search, screen: Screen) -> Text {
    let (code, listing) = (lines::code(search.settings()), listing_of(search, screen));
    let rows: Vec<(Line, Option<SearchLine>)> = listing
        .text()
        .into_iter()
        .zip(listing.line_starts().map(|start| Some(code[start?].effect)))
        .collect();
    // Room is kept for the widest value, so that the grid stays where it is.
    let widest_room = search.maze().size().last_room().to_string().len()
        + search.maze().all_keys().colours().count() * 2;
    let needed = |(row, line): &(Line, Option<SearchLine>)| match line {
        Some(SearchLine::Take | SearchLine::ForEachNeighbour) => row.width() + widest_room + 4,
        _ => row.width() + 5,
    };
    let width = rows.iter().map(needed).max().unwrap_or(0);
    let annotate = |(row, line): (Line, Option<SearchLine>)| {
        let value = line.and_then(|line| value_of(line, search.midstep()?)).unwrap_or_default();
        row.padded(width - value.width()).join(&value)
    };
    rows.into_iter().map(annotate).collect()
}

fn value_of(line: SearchLine, midstep: &Midstep) -> Option<Line> {
    let is_current =
        |beat: &&Beat| beat.neighbour.is_none() || beat.neighbour == midstep.beat().neighbour;
    let beat =
        midstep.beats_so_far().iter().rev().filter(is_current).find(|beat| beat.line == line)?;
    match (line, beat.answer) {
        (_, Some(answer)) => Some(Line::new(Style::Command, if answer { "yes" } else { "no" })),
        (SearchLine::Take, _) if midstep.call().is_none() || midstep.beat().line != line => {
            Some(Line::new(Style::Current, midstep.step().visit.position))
        }
        (SearchLine::ForEachNeighbour, _) => Some(Line::new(
            Style::Neighbour,
            format!("{} {}", beat.neighbour?.side, midstep.neighbour()?),
        )),
        _ => None,
    }
}

/// What the line that has just run did.
fn in_words(search: &Search) -> Text {
    let Some(midstep) = search.midstep().filter(|_| !search.is_finished()) else {
        return narrate::outcome(search);
    };
    let step = midstep.step();
    let mut sentence = Line::new(Style::Strong, format!("step {}: ", grouped(step.number())))
        .then(beat_in_words(search, midstep));
    if midstep.next_line().is_some_and(SearchLine::calls_the_queue) {
        sentence = sentence.and(Style::Dim, ". Now try `into`");
    }
    let harm = (midstep.beat().line == SearchLine::Add)
        .then(|| harm::of_call(search, midstep.queue()))
        .flatten();
    [sentence].into_iter().chain(harm).collect()
}

fn beat_in_words(search: &Search, midstep: &Midstep) -> String {
    let terms = Terms::of(search);
    let Beat { line, answer, neighbour } = midstep.beat();
    let (step, is_yes) = (midstep.step(), answer == Some(true));
    let (room, next) = (step.visit.position, midstep.neighbour().unwrap_or(step.visit.position));
    let is_inside = search.maze().size().contains(next.room);
    match line {
        SearchLine::WhileNotEmpty if is_yes => {
            format!("the {} holds {}", terms.noun, counted(search.queue_len(), "room"))
        }
        SearchLine::WhileNotEmpty => format!("the {} is empty, so the loop ends", terms.noun),
        SearchLine::Take => {
            format!("{room} leaves the {}, at distance {}", terms.front, step.distance())
        }
        SearchLine::SkipIfSeen if is_yes => format!("{room} is a repeat, so it is skipped"),
        SearchLine::SkipIfSeen => format!("{room} has not been taken before"),
        SearchLine::MarkRoom => format!("only now does {room} count as seen"),
        SearchLine::StopIfExit => format!("{room} is not the exit"),
        SearchLine::ForEachNeighbour => match neighbour.map(|neighbour| neighbour.side.name()) {
            Some(side) if is_inside => format!("{side} of {room} lies {}", next.room),
            side => format!("{} of {room} the maze ends", side.unwrap_or_default()),
        },
        SearchLine::IfOpenAndUnseen => match neighbour.map(|neighbour| neighbour.outcome) {
            _ if !is_inside => "there is no room there".into(),
            Some(Outcome::Enqueued) => format!("{next} is open, and not seen"),
            Some(Outcome::AlreadyQueued) if search.was_lost_before(next, step.number() + 1) => {
                format!("{next} is marked as seen, though the queue has lost it")
            }
            Some(Outcome::AlreadyQueued) => {
                format!("{next} is seen: it is {}", terms.already_waiting)
            }
            Some(Outcome::Explored) => format!("{next} is seen: it is explored"),
            Some(Outcome::Locked(colour)) => format!("door {} is locked", colour.number()),
            _ => format!("a wall bars the way to {}", next.room),
        },
        SearchLine::MarkNeighbour => format!("{next} is marked, so it will not be added twice"),
        SearchLine::Add => format!("{next} is {}", terms.added),
        // These end the search or come before it, and the outcome is told instead.
        SearchLine::Start | SearchLine::GiveUp => String::new(),
    }
}
