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
        sentence = sentence.and(Style::Dim, ". Now try `into`");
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
            format!("the {} holds {}", terms.noun, counted(search.queue_len(), "room"))
        }
        SearchLine::WhileNotEmpty => format!("the {} is empty, so the loop ends", terms.noun),
        SearchLine::Take => match step.score {
            Some(score) => format!("{room} leaves, with {}", narrate::priority(search, score)),
            None => format!("{room} leaves the {}, at distance {}", terms.front, step.distance()),
        },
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
        SearchLine::Add => {
            format!("{next} is {}{}", terms.added, with_priority.unwrap_or_default())
        }
        SearchLine::ElseIfBetter => {
            match offer.and_then(|offer| Some((offer.score, offer.old_score?))) {
                Some((new, old)) => format!(
                    "this way to {next} costs {}, and the one that it has {}",
                    new.cost, old.cost
                ),
                None => "no waiting room lies that way".into(),
            }
        }
        SearchLine::Replace => {
            format!("{next} is now the newest{}", with_priority.unwrap_or_default())
        }
        // These end the search or come before it, and the outcome is told instead.
        SearchLine::Start | SearchLine::GiveUp => String::new(),
    }
}
