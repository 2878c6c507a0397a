//! What one line of the search did, in a sentence.

use super::terms::Terms;
use super::{damage, narrate, outcome};
use crate::interrupt::{Interrupt, Stopped};
use crate::report::{Line, Style, Text};
use crate::search::lines::{ExecutedLine, Midstep, SearchLine};
use crate::search::{Outcome, Search};
use crate::text::{counted, grouped};

/// Of the line that has just run.
pub fn in_words(search: &Search, interrupt: &dyn Interrupt) -> Result<Text, Stopped> {
    let Some(midstep) = search.midstep().filter(|_| !search.is_finished()) else {
        return outcome::in_words(search, interrupt);
    };
    let step = midstep.step();
    let mut sentence = Line::new(Style::Strong, format!("step {}: ", grouped(step.number())))
        .then(line_in_words(search, midstep));
    if midstep.queue().is_some() && midstep.next_line().is_some_and(SearchLine::calls_the_queue) {
        sentence = sentence.and(Style::Dim, ". The next line calls the queue: try `into`");
    }
    let damage = (midstep.line().line == SearchLine::Add)
        .then(|| damage::of_call(search, midstep.queue()?))
        .flatten();
    Ok([sentence].into_iter().chain(damage).collect())
}

fn line_in_words(search: &Search, midstep: &Midstep) -> String {
    let terms = Terms::of(search);
    let ExecutedLine { line, answer, neighbour } = midstep.line();
    let (step, is_yes) = (midstep.step(), answer == Some(true));
    let (room, next) = (step.visit.position, midstep.neighbour().unwrap_or(step.visit.position));
    let is_inside = search.maze().size().contains(next.room);
    let offer = neighbour.and_then(|neighbour| neighbour.offer);
    let with_priority =
        offer.map(|offer| format!(", with {}", narrate::priority(search, offer.score)));
    match line {
        SearchLine::WhileNotEmpty if is_yes => {
            format!("the {} has {}", terms.noun, counted(search.queue_len(), "room"))
        }
        SearchLine::WhileNotEmpty => format!("the {} is empty, so the loop ends", terms.noun),
        SearchLine::Take => match step.score {
            Some(score) => format!("{room} is dequeued, with {}", narrate::priority(search, score)),
            None => format!("{room} is {}; its distance is {}", terms.taken, step.distance()),
        },
        SearchLine::SkipIfSeen if is_yes => format!("{room} is already visited, so it is skipped"),
        SearchLine::SkipIfSeen => format!("{room} is not visited yet"),
        SearchLine::MarkRoom => format!("{room} is marked as visited only now"),
        SearchLine::StopIfExit => format!("{room} is not the exit"),
        SearchLine::ForEachNeighbour => match neighbour.map(|neighbour| neighbour.side.name()) {
            Some(side) if is_inside => format!("{side} of {room} is {}", next.room),
            side => format!("{} of {room} is the edge of the maze", side.unwrap_or_default()),
        },
        SearchLine::IfOpenAndUnseen => match neighbour.map(|neighbour| neighbour.outcome) {
            _ if !is_inside => "there is no room there".into(),
            Some(Outcome::Enqueued) => format!("{next} is open, and not visited"),
            Some(Outcome::AlreadyQueued) if search.was_lost_before(next, step.number() + 1) => {
                format!("{next} is marked as visited, but the queue has lost it")
            }
            Some(Outcome::AlreadyQueued) => {
                format!("{next} is visited: it is {}", terms.already_waiting)
            }
            Some(Outcome::Explored) => format!("{next} is visited: it is already explored"),
            Some(Outcome::Locked(colour)) => format!("door {} is locked", colour.number()),
            _ => format!("a wall blocks the move to {}", next.room),
        },
        SearchLine::MarkNeighbour => {
            format!("{next} is marked as visited, so it will not be added twice")
        }
        SearchLine::Add => {
            format!("{next} is {}{}", terms.added, with_priority.unwrap_or_default())
        }
        SearchLine::ElseIfBetter => {
            match offer.and_then(|offer| Some((offer.score, offer.old_score?))) {
                Some((new, old)) => format!(
                    "the new path to {next} costs {}, and the old path costs {}",
                    new.cost, old.cost
                ),
                None => "this neighbour is not in the heap".into(),
            }
        }
        SearchLine::Replace => {
            format!("{next} gets the cheaper path{}", with_priority.unwrap_or_default())
        }
        // These end the search or come before it, and the outcome is told instead.
        SearchLine::Start | SearchLine::GiveUp => String::new(),
    }
}
