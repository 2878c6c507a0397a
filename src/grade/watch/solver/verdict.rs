//! The verdict on a recorded search: its first mistake, or why there can be none.

use super::answer;
use super::lines;
use super::maze::Origin;
use super::mistake::{Mistake, caught, crash, endless_loop, in_own_queue, out_of_turn, repeat};
use super::order::{self, NAME_THE_MAZE, Order};
use super::recording::{RunEnd, SearchRecording};
use super::search::Found;
use super::trace::Trace;
use crate::grade::check::Judgement;
use crate::grade::watch::fails_on_purpose;
use crate::grade::{Algorithm, AnswerKey, Cause};
use crate::interrupt::{Interrupt, Stopped};
use crate::search::Ranking;

/// These errors say that the program lacks its input or a library, and not that it is wrong.
const OF_THE_SURROUNDINGS: [&str; 6] =
    ["EOFError", "FileNotFound", "NoSuchFile", "No line found", "ModuleNotFound", "Headless"];
/// With one of these in its source, a program may be meant to move diagonally.
const EIGHT_DIRECTIONS: [&str; 5] = ["diagonal", "eight", "8 dir", "8-dir", "8-conn"];

pub type Judged = (Judgement, Option<Mistake>);

pub fn unclear(doubt: &str, advice: &str, mistake: Option<Mistake>) -> Judged {
    let mut judgement = Judgement::unclear(doubt);
    judgement.advice = Some(advice.into());
    (judgement, mistake)
}

pub fn wrong(mistake: Mistake, algorithm: Algorithm) -> Judged {
    let mut judgement = Judgement::default();
    judgement.findings.push(mistake.finding());
    judgement.advice = Some(mistake.advice(algorithm).into());
    (judgement, Some(mistake))
}

pub fn without_a_search(recording: &SearchRecording, trace: &Trace) -> Judged {
    match (crash(trace, None), unfinished(recording)) {
        (Some(crash), _) => unclear(
            "your program crashed before mazesh found a search in it",
            "If it needs input, type that, or give its arguments after `--`.",
            Some(crash),
        ),
        (_, Some(judged)) if recording.end != RunEnd::Finished => judged,
        _ => unclear(
            "mazesh found no queue of rooms in this program",
            "Each item in the queue must have the row and the column of a room. `next` and `prev` still go through your lines.",
            None,
        ),
    }
}

/// It also gives the search that the program was judged as.
pub fn judge(
    recording: &SearchRecording,
    trace: &Trace,
    found: &Found,
    interrupt: &dyn Interrupt,
) -> Result<(Judged, Algorithm), Stopped> {
    let matched = match_algorithm(recording, trace, found, interrupt)?;
    let algorithm = matched.0;
    Ok((judge_as(recording, trace, found, matched, interrupt)?, algorithm))
}

fn judge_as(
    recording: &SearchRecording,
    trace: &Trace,
    found: &Found,
    (algorithm, key, order): (Algorithm, Option<AnswerKey>, Order),
    interrupt: &dyn Interrupt,
) -> Result<Judged, Stopped> {
    let frontier = &found.frontier;
    // How the program ends says nothing about its earlier searches.
    let is_last = frontier.run.0 == frontier.run.1;
    let is_whole = !is_last || recording.end == RunEnd::Finished && !recording.is_cut;
    let crash = crash(trace, Some(frontier)).filter(|_| is_last);
    if frontier.has_partner || found.maze.entrance().is_none() {
        let advice =
            "mazesh judges one search from one entrance. You can still go through its steps.";
        return Ok(unclear("your program searches from more than one room at once", advice, crash));
    }

    let crash = crash.filter(|crash| {
        let is_of_surroundings =
            OF_THE_SURROUNDINGS.iter().any(|sign| crash.sentence.contains(sign));
        let is_after_search =
            crash.time > lines::end_of_loop(trace, frontier) && matches!(order, Order::Right(_));
        !(is_after_search && (is_of_surroundings || fails_on_purpose(trace.text(crash.time))))
    });
    let (right, doubt, mut of_order) = match order {
        Order::Right(finding) => (Some(*finding), None, None),
        Order::Doubtful(doubt) => (None, Some(doubt), None),
        Order::Wrong(mistake) => (None, None, Some(*mistake)),
    };
    let is_fifo = algorithm.is_breadth_first()
        && !frontier.is_heap
        && !frontier.skips_on_purpose(|room| found.maze.is_floor(room));
    let has_stopped = of_order.as_ref().is_some_and(|mistake| mistake.stops);
    let of_queue = is_fifo
        .then(|| {
            in_own_queue(recording, trace, found, has_stopped && is_whole, right.is_some())
                .or_else(|| out_of_turn(trace, frontier))
        })
        .flatten();
    let crash =
        crash.or_else(|| (has_stopped && is_whole).then(|| caught(trace, frontier)).flatten());
    let is_last_step = |mistake: &Mistake| mistake.step > Some(frontier.steps.len());
    of_order.take_if(|mistake| is_last_step(mistake) && (crash.is_some() || !is_whole));
    let endless = (frontier.marks_no_rooms() || !is_whole && frontier.is_mostly_repeats())
        .then(|| repeat(trace, found))
        .flatten();
    let mistakes = [of_queue, of_order, endless, crash].into_iter().flatten();
    if let Some(first) = mistakes.min_by_key(|mistake| mistake.step) {
        let mentions = |word: &&str| {
            recording.sources.values().any(|source| {
                source.to_lowercase().replace("height", "").replace("weight", "").contains(word)
            })
        };
        if first.cause == Some(Cause::Diagonal) && EIGHT_DIRECTIONS.iter().any(mentions) {
            let advice = "mazesh judges only moves up, down, left and right. If your task has only those, look at your list of moves.";
            return Ok(unclear("your search also moves diagonally", advice, Some(first)));
        }
        return Ok(wrong(first, algorithm));
    }
    let is_cut_off = is_last && recording.end != RunEnd::Finished;
    if let (Some(right), Some(key)) = (right.clone(), &key) {
        let judged = answer::judge(recording, trace, found, key, right, interrupt)?;
        // A program that has printed its answer may be waiting at a menu.
        if !is_cut_off || judged.0.findings.len() > 1 {
            return Ok(judged);
        }
    }
    let is_busy = is_last && recording.end == RunEnd::TimedOut && recording.is_cut;
    if let Some(mistake) = is_busy.then(|| endless_loop(trace, frontier)).flatten() {
        return Ok(wrong(mistake, algorithm));
    } else if let Some(judged) = unfinished(recording).filter(|_| is_last) {
        return Ok(judged);
    }
    let has_unknown_heap =
        frontier.is_heap && recording.setup.search.is_none() && found.origin != Origin::Unknown;
    let advice = match has_unknown_heap {
        true => "Say which search it is, with `--as dijkstra`, `--as astar` or `--as greedy`.",
        false => NAME_THE_MAZE,
    };
    Ok(unclear(&doubt.unwrap_or_default(), advice, None))
}

/// Without `--as`, a search with a heap is judged as Dijkstra's or as A*, if it is right as one of those.
fn match_algorithm(
    recording: &SearchRecording,
    trace: &Trace,
    found: &Found,
    interrupt: &dyn Interrupt,
) -> Result<(Algorithm, Option<AnswerKey>, Order), Stopped> {
    let order_as = |algorithm| {
        let key = found.key(algorithm, interrupt)?;
        let order = key
            .as_ref()
            .map(|key| order::judge(recording, trace, found, key, interrupt))
            .transpose()?;
        Ok((
            algorithm,
            key,
            order.unwrap_or(Order::Doubtful("mazesh cannot find the maze in your program".into())),
        ))
    };
    let wanted = recording.setup.algorithm();
    if wanted.is_some() || !found.frontier.is_heap || found.origin == Origin::Unknown {
        return order_as(wanted.unwrap_or_default());
    }
    for ranking in [Ranking::Dijkstra, Ranking::AStar] {
        if let judged @ (.., Order::Right(_)) = order_as(Algorithm::Ranked(ranking))? {
            return Ok(judged);
        }
    }
    let doubt =
        "your search has a priority queue, and mazesh cannot tell which search it should be";
    Ok((Algorithm::Ranked(Ranking::Dijkstra), None, Order::Doubtful(doubt.into())))
}

fn unfinished(recording: &SearchRecording) -> Option<Judged> {
    let (doubt, advice) = match recording.end {
        _ if recording.is_cut => (
            "the recording reached its limit, so it has only the beginning of the run",
            "Use a smaller maze.",
        ),
        RunEnd::TimedOut => (
            "your program did not finish within the time limit",
            "If it needs more time, add `--timeout 60`.",
        ),
        RunEnd::OutOfMemory => (
            "your program used more memory than the limit",
            "If it needs more, add `--memory 2000`.",
        ),
        RunEnd::Stopped => {
            ("your program was stopped before its end", "Run it again, and let it finish.")
        }
        RunEnd::Finished => return None,
    };
    Some(unclear(doubt, advice, None))
}
