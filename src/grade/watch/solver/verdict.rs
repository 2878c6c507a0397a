//! The verdict on a recorded search: its first mistake, or why there can be none.

use super::exit::Exit;
use super::frontier::Frontier;
use super::lines;
use super::maze::Origin;
use super::order::{self, NAME_THE_MAZE, Order};
use super::own_queue::Excerpt;
use super::recording::{RunEnd, SearchRecording};
use super::search::Found;
use super::trace::{Time, Trace};
use crate::grade::check::{self, Fault, Finding, Judgement, Part};
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::grade::watch::{fails_on_purpose, fault};
use crate::grade::{Algorithm, AnswerKey, Cause, Verdict};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;
use crate::search::Ranking;
use crate::text::{self, counted};

/// A program that is stopped this many lines after its last add or take is in a loop that never ends.
const MOST_LINES_AFTER_SEARCH: usize = 200_000;
/// These errors say that the program lacks its input or a library, and not that it is wrong.
const OF_THE_SURROUNDINGS: [&str; 6] =
    ["EOFError", "FileNotFound", "NoSuchFile", "No line found", "ModuleNotFound", "Headless"];
/// With one of these in its source, a program may be meant to move diagonally.
const EIGHT_DIRECTIONS: [&str; 5] = ["diagonal", "eight", "8 dir", "8-dir", "8-conn"];

pub struct Mistake {
    /// The moment to look at.
    pub time: Time,
    /// Whether the line of that moment is the one that goes wrong.
    pub has_line: bool,
    /// What is seen at that moment.
    pub sentence: String,
    pub room: Option<Room>,
    pub(super) cause: Option<Cause>,
    pub(super) step: Option<usize>,
    pub(super) detail: String,
    /// Whether all that is wrong is that the search does not go on.
    pub(super) stops: bool,
    pub(super) priority_bugs: Vec<PriorityBug>,
    /// The calls that show it, if it is in the student's own queue class.
    pub(super) in_queue: Option<Excerpt>,
}

impl Mistake {
    pub(super) fn at(time: Time, cause: Option<Cause>, sentence: String) -> Self {
        let (room, step, stops, priority_bugs, in_queue) = Default::default();
        let detail = sentence.trim_end_matches('.').into();
        Self {
            time,
            has_line: true,
            sentence,
            room,
            cause,
            step,
            detail,
            stops,
            priority_bugs,
            in_queue,
        }
    }

    pub(super) fn about(self, room: Room) -> Self {
        Self { room: Some(room), ..self }
    }

    fn in_step(self, step: usize, detail: String) -> Self {
        Self { step: Some(step), detail: format!("At step {step}, {detail}"), ..self }
    }

    pub const fn is_in_queue(&self) -> bool {
        self.in_queue.is_some()
    }

    fn finding(&self) -> Finding {
        let (step, priority_bugs) = (self.step.map(|step| step as u64), self.priority_bugs.clone());
        Finding::wrong(
            Part::Order,
            &self.detail,
            Fault { step, priority_bugs, ..Fault::of(self.cause) },
        )
    }

    fn advice(&self, algorithm: Algorithm) -> &'static str {
        match (self.cause, self.priority_bugs.first()) {
            _ if self.is_in_queue() => {
                "The mistake is in your queue class, and not in your search."
            }
            (_, Some(bug)) => bug.advice(),
            (Some(Cause::StoppedEarly), _) => {
                "Look at the condition of your loop, and at each `break` or `return` in it. The search must go on until it finds the exit, or the queue is empty."
            }
            (Some(cause), _) => cause.advice(algorithm),
            (None, _) => {
                "Look at the conditions that a neighbour must pass, and at where your program adds and removes rooms."
            }
        }
    }
}

pub type Judged = (Judgement, Option<Mistake>);

fn unclear(doubt: &str, advice: &str, mistake: Option<Mistake>) -> Judged {
    let mut judgement = Judgement::unclear(doubt);
    judgement.advice = Some(advice.into());
    (judgement, mistake)
}

fn wrong(mistake: Mistake, algorithm: Algorithm) -> Judged {
    let mut judgement = Judgement::default();
    judgement.findings.push(mistake.finding());
    judgement.advice = Some(mistake.advice(algorithm).into());
    (judgement, Some(mistake))
}

pub fn judge(
    recording: &SearchRecording,
    trace: &Trace,
    found: Option<&Found>,
    interrupt: &dyn Interrupt,
) -> Result<Judged, Stopped> {
    let crash = crash(trace, found.map(|found| &found.frontier));
    let Some(found) = found else {
        return Ok(match &crash {
            Some(_) => unclear(
                "your program crashed before mazesh found a search in it",
                "If it needs input, type that, or give its arguments after `--`.",
                crash,
            ),
            None if recording.end != RunEnd::Finished
                && let Some(judged) = unfinished(recording) =>
            {
                judged
            }
            None => unclear(
                "mazesh found no queue of rooms in this program",
                "Each item in the queue must have the row and the column of a room. `next` and `prev` still go through your lines.",
                None,
            ),
        });
    };
    let (frontier, is_whole) =
        (&found.frontier, recording.end == RunEnd::Finished && !recording.is_cut);
    if frontier.has_partner || found.maze.entrance().is_none() {
        let advice =
            "mazesh judges one search from one entrance. You can still go through its steps.";
        return Ok(unclear("your program searches from more than one room at once", advice, crash));
    }
    let (algorithm, key, order) = match_algorithm(recording, trace, found, interrupt)?;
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
            in_own_queue(recording, trace, found, has_stopped && is_whole)
                .or_else(|| out_of_turn(trace, frontier))
        })
        .flatten();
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
    let lines_after = trace.last() - frontier.end_of_step(frontier.steps.len()).min(trace.last());
    if recording.end != RunEnd::Finished && lines_after > MOST_LINES_AFTER_SEARCH {
        return Ok(wrong(endless_loop(trace, frontier), algorithm));
    }
    if let Some(judged) =
        unfinished(recording).filter(|_| right.is_none() || recording.end != RunEnd::Finished)
    {
        return Ok(judged);
    }
    match (right, key, doubt) {
        (Some(right), Some(key), _) => conclude(recording, trace, found, &key, right, interrupt),
        (.., doubt)
            if frontier.is_heap
                && recording.setup.search.is_none()
                && found.origin != Origin::Unknown =>
        {
            let advice =
                "Say which search it is, with `--as dijkstra`, `--as astar` or `--as greedy`.";
            Ok(unclear(&doubt.unwrap_or_default(), advice, None))
        }
        (.., doubt) => Ok(unclear(&doubt.unwrap_or_default(), NAME_THE_MAZE, None)),
    }
}

/// Without `--as`, a search with a heap is judged as Dijkstra's or as A*, if it is right as one of those.
fn match_algorithm(
    recording: &SearchRecording,
    trace: &Trace,
    found: &Found,
    interrupt: &dyn Interrupt,
) -> Result<(Algorithm, Option<AnswerKey>, Order), Stopped> {
    let judge_as = |algorithm| {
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
        return judge_as(wanted.unwrap_or_default());
    }
    for ranking in [Ranking::Dijkstra, Ranking::AStar] {
        if let judged @ (.., Order::Right(_)) = judge_as(Algorithm::Ranked(ranking))? {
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

fn crash(trace: &Trace, frontier: Option<&Frontier>) -> Option<Mistake> {
    let (time, error) = (trace.crash()?, trace.error.as_ref()?);
    let text = text::abridged(error.as_clause(), 200);
    let mistake = Mistake::at(
        time,
        Some(Cause::of_crash(&error.text)),
        format!("Line {} crashes with {text}.", trace.place(time).line),
    );
    Some(match frontier {
        Some(frontier) => {
            mistake.in_step(frontier.steps_at(time).max(1), format!("your program crashed: {text}"))
        }
        None => mistake,
    })
}

/// The outermost line of the loop that the trace ends in.
fn endless_loop(trace: &Trace, frontier: &Frontier) -> Mistake {
    const LAST_LINES: usize = 1000;
    let place = |time: Time| (trace.frame(time).first, trace.place(time).line);
    let head = (trace.last() - LAST_LINES..trace.last()).map(place).min();
    let time = (frontier.span().end..trace.last())
        .find(|&time| Some(place(time)) == head)
        .unwrap_or(trace.last());
    let sentence = format!("The loop at line {} never ends.", trace.place(time).line);
    Mistake {
        step: Some(frontier.steps.len()),
        ..Mistake::at(time, Some(Cause::Timeout), sentence)
    }
}

/// A take that is not of the oldest room. One distance after another is right in any order.
fn out_of_turn(trace: &Trace, frontier: &Frontier) -> Option<Mistake> {
    let at = frontier
        .first_out_of_turn()
        .filter(|_| frontier.is_stack() || !frontier.goes_by_distance())?;
    let (step, oldest) = (&frontier.steps[at], frontier.entries.get(at)?);
    let (room, line) = (frontier.room_of(step), trace.place(step.time).line);
    let (cause, why) = match oldest.taken_in {
        _ if frontier.is_stack() => (Some(Cause::Stack), "which is the newest room".into()),
        None if step.entry > at => {
            (Some(Cause::LostRoom), format!("and never dequeues {}", oldest.room))
        }
        _ => (None, "which is not the oldest room".into()),
    };
    let detail = format!(
        "your program dequeued {room}, {why}. It should dequeue the oldest: {}",
        oldest.room
    );
    Some(
        Mistake::at(step.time, cause, format!("Line {line} dequeues {room}, {why}."))
            .about(room)
            .in_step(at + 1, detail),
    )
}

/// If the search `has_stopped` early, the queue may have lost a room although no call gave a wrong answer.
fn in_own_queue(
    recording: &SearchRecording,
    trace: &Trace,
    found: &Found,
    has_stopped: bool,
) -> Option<Mistake> {
    let (queue, frontier) = (found.own_queue.as_ref()?, &found.frontier);
    let failure = queue.failure(trace);
    if failure.is_none() && !has_stopped {
        return None;
    }
    let (failure, time) = failure.unzip();
    let excerpt = queue.before(recording, trace, failure.clone());
    let has_lost = fault::has_lost_a_value(&excerpt.timeline);
    let (time, words) = match failure {
        Some(failure) => (time?, failure.words),
        None => {
            (has_lost.then(|| lines::end_of_loop(trace, frontier))?, "your search stopped".into())
        }
    };
    // The take itself is at the line that made the call.
    let at = frontier
        .first_out_of_turn()
        .unwrap_or(usize::MAX)
        .min(frontier.steps_at(time.saturating_sub(1)));
    let oldest = frontier.entries.get(at);
    let has_crashed = trace.crash().is_some_and(|crash| crash <= time);
    let (cause, room) = match oldest {
        _ if frontier.is_stack() && !has_lost => (Some(Cause::Stack), None),
        _ if has_crashed && !has_lost => (Some(Cause::Crashed), None),
        Some(oldest) if oldest.taken_in.is_none() => (Some(Cause::LostRoom), Some(oldest.room)),
        _ => (None, None),
    };
    let mut mistake = match &excerpt.timeline.fault {
        Some(fault) => {
            Mistake::at(excerpt.time_of(fault.moment), cause, text::spaced(&fault.sentences))
        }
        None => Mistake::at(time, cause, format!("{words}.")),
    };
    let detail = match room {
        Some(room) if !words.contains("never dequeued") => {
            format!("{words}. Your program enqueued {room}, but the queue lost it")
        }
        _ => words,
    };
    (mistake.room, mistake.in_queue) = (room, Some(excerpt));
    Some(mistake.in_step(at + 1, detail))
}

fn repeat(trace: &Trace, found: &Found) -> Option<Mistake> {
    let entry = found.frontier.first_repeat(|room| found.maze.is_end(room))?;
    let (room, line) = (entry.room, trace.place(entry.added).line);
    let mistake = Mistake::at(
        entry.added,
        Some(Cause::Repeats),
        format!("Line {line} enqueues {room} a second time."),
    );
    Some(
        match entry.taken_in {
            Some(step) => {
                mistake.in_step(step, format!("your program dequeued {room} a second time"))
            }
            None => mistake
                .in_step(entry.added_in, format!("your program enqueued {room} a second time")),
        }
        .about(room),
    )
}

/// For a search whose order is `right`: judges what the program printed, and any repeats.
fn conclude(
    recording: &SearchRecording,
    trace: &Trace,
    found: &Found,
    key: &AnswerKey,
    right: Finding,
    interrupt: &dyn Interrupt,
) -> Result<Judged, Stopped> {
    let frontier = &found.frontier;
    let mut printed = match found.exit {
        Exit::Unknown => Vec::new(),
        _ => order::findings_in_output(recording, key, interrupt)?,
    };
    // The order is known to be right, so an output that seems to show a wrong one has been misread.
    let is_misread = printed.iter().any(|one| one.part == Part::Order && !one.is_correct());
    printed.retain(|one| match one.verdict {
        _ if matches!(one.part, Part::Order | Part::Explored) => false,
        Verdict::Correct => true,
        Verdict::Wrong => !is_misread && !frontier.is_one_of_several,
        Verdict::Unclear => false,
    });
    let mut judgement = Judgement::default();
    let steps = counted(frontier.steps.len(), "step");
    let detail =
        right.detail.split_once(", ").map_or(steps.clone(), |(_, rest)| format!("{steps}, {rest}"));
    judgement.findings =
        [Finding { detail, fault: None, ..right }].into_iter().chain(printed).collect();
    let never_added = found.maze.exits().find(|&exit| frontier.entries_of(exit).next().is_none());
    if judgement.verdict() == Verdict::Wrong {
        let says_no_path = judgement.finding(Part::Solvable).is_some_and(|one| !one.is_correct());
        let refusal = never_added
            .filter(|_| says_no_path && found.is_certain)
            .and_then(|exit| order::refused(trace, found, exit, None));
        if let Some(mistake) = refusal {
            return Ok(wrong(
                Mistake { step: Some(frontier.steps_at(mistake.time)), ..mistake },
                key.algorithm(),
            ));
        } else if !matches!(found.exit, Exit::Known(_)) || !found.is_certain {
            return Ok(unclear(
                "your search is correct, but mazesh needs the exit to judge the printed answer",
                NAME_THE_MAZE,
                None,
            ));
        }
        // The distances of the search are right, so a wrong number has been counted wrongly.
        let has_right_path = judgement.finding(Part::Path).is_none_or(Finding::is_correct);
        let lengths =
            judgement.findings.iter_mut().filter(|one| one.part == Part::Length && has_right_path);
        lengths
            .filter_map(|one| one.fault.as_mut())
            .for_each(|fault| fault.cause = Some(Cause::WrongLength));
        judgement.advice = check::advice(&judgement, key);
        let sentence = "The search ends here, and its order is correct. The answer that your program prints is wrong.";
        return Ok((
            judgement,
            Some(Mistake {
                has_line: false,
                ..Mistake::at(lines::end_of_loop(trace, frontier), None, sentence.into())
            }),
        ));
    }
    let passed = never_added.filter(|_| judgement.findings.len() == 1 && found.is_certain);
    if let Some(mistake) = passed.and_then(|exit| order::refused(trace, found, exit, None)) {
        // A program may notice the symbol of the exit, and go on.
        let advice = "Check that your program notices the exit. If it prints the path or its length, mazesh can judge that.";
        return Ok(match found.has_exit_symbol {
            true => unclear(
                "your search goes past the exit, and does not enqueue it",
                advice,
                Some(mistake),
            ),
            false => wrong(
                Mistake { step: Some(frontier.steps_at(mistake.time)), ..mistake },
                key.algorithm(),
            ),
        });
    }
    // A heap gets a room again when a cheaper path to it is found, and a stack when it is seen again.
    let repeat = repeat(trace, found).filter(|_| key.algorithm().is_breadth_first());
    let Some(repeat) = repeat else { return Ok((judgement, None)) };
    judgement.findings[0] = Finding {
        verdict: if recording.setup.strict { Verdict::Wrong } else { Verdict::Correct },
        ..repeat.finding()
    };
    judgement.advice = check::advice(&judgement, key);
    Ok((judgement, Some(repeat)))
}
