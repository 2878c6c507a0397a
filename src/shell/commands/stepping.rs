//! Moving the search: `step`, `run`, `goto`, `wave` and `break`.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crate::search::{
    Breakpoint, Frontier, Observer, Search, Step, Tripwire, Unwatched, WAITING_LIMIT,
};
use crate::shell::Shell;
use crate::shell::command::BreakAction;
use crate::shell::console::Console;
use crate::shell::failure::{Done, Stop, fail};
use crate::shell::signals::Signals;
use crate::text::{counted, grouped};
use crate::view::{Line, Screen, Style, Text, narrate};

/// A longer `step N` is summed up.
const MOST_TOLD: u64 = 5;

/// Takes up to `count` steps in slices, between which it shows progress and heeds Ctrl-C.
pub fn drive(
    search: &mut Search,
    count: u64,
    observer: &mut impl Observer,
    console: &mut Console,
    signals: &Signals,
) -> Done {
    const SLICE: u64 = 1 << 18;
    let (last, mut next_report) =
        (search.steps().saturating_add(count), Instant::now() + Duration::from_secs(1));
    let (mut has_reported, mut outcome) = (false, Ok(()));
    while outcome.is_ok()
        && search.watch(SLICE.min(last - search.steps()), observer).is_continue()
        && search.steps() < last
    {
        if Instant::now() >= next_report {
            let waiting = grouped(search.queue_len() as u64);
            console.progress(&format!(
                "step {}, {waiting} waiting; Ctrl-C pauses",
                grouped(search.steps())
            ));
            (has_reported, next_report) = (true, Instant::now() + Duration::from_millis(100));
        }
        outcome = signals.check();
    }
    if has_reported || outcome.is_err() {
        console.progress("");
    }
    outcome
}

pub fn explosion(search: &Search) -> Stop {
    fail(format!(
        "the search stops at step {}, at the limit of {} waiting rooms. A room that is marked only when it is \
         dequeued can be enqueued many times before then, and expanding each repeat doubles the copies again. \
         `set mark enqueue` mends it.",
        grouped(search.steps()),
        grouped(WAITING_LIMIT as u64)
    ))
}

impl Shell {
    pub(super) fn advance(&mut self, count: u64) -> Done {
        self.advance_watched(count, &mut Unwatched)
    }

    fn advance_watched(&mut self, count: u64, observer: &mut impl Observer) -> Done {
        let search = self.session.search_mut()?;
        let (first, was_finished) = (search.steps(), search.is_finished());
        if let Err(stop) = drive(search, count, observer, &mut self.console, &self.signals) {
            self.console.say(&format!("paused at step {}; `run` resumes", grouped(search.steps())));
            return Err(stop);
        }
        if search.is_stuck() && search.steps() - first < count {
            return Err(explosion(search));
        }
        if search.is_finished() && !was_finished {
            log::info!("{}", narrate::outcome(search)[0].text());
        }
        Ok(())
    }

    /// Takes `count` steps, and gives the last `told` of them. It is quick until then.
    fn advance_telling(&mut self, count: u64, told: u64) -> Done<Vec<Step>> {
        let mut steps = Vec::new();
        self.advance(count.saturating_sub(told))?;
        self.advance_watched(count.min(told), &mut |step: &Step| {
            steps.push(*step);
            ControlFlow::Continue(())
        })?;
        Ok(steps)
    }

    /// Takes up to `count` steps. If a breakpoint stops it, gives that step and a line to say so.
    pub(super) fn advance_to_breakpoint(&mut self, count: u64) -> Done<Option<(Step, Line)>> {
        let breakpoints = self.session.bench()?.breakpoints.clone();
        if breakpoints.is_empty() {
            return self.advance(count).map(|()| None);
        }
        let (mut tripwire, mut hit) = (Tripwire::new(self.session.search()?), None);
        self.advance_watched(count, &mut |step: &Step| {
            hit = tripwire
                .check(step, breakpoints.iter().map(|entry| entry.1))
                .map(|index| (*step, breakpoints[index]));
            if hit.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(hit.map(|(step, (number, breakpoint))| {
            self.console.field("breakpoint", || number.into());
            (
                step,
                Line::new(Style::Warning, format!("breakpoint {number}:"))
                    .then(format!(" {breakpoint}")),
            )
        }))
    }

    /// Says so if there is nothing left to do.
    fn is_over(&mut self) -> Done<bool> {
        let search = self.session.search()?;
        if search.is_finished() {
            let advice = Line::prose(
                "the search has finished; `reset` starts it again, and `back` steps back",
            );
            self.console.show(|_| narrate::outcome(search).into_iter().chain([advice]));
        }
        Ok(search.is_finished())
    }

    pub(super) fn step(&mut self, count: u64) -> Done {
        if self.is_over()? {
            return Ok(());
        }
        let first = self.session.steps();
        let steps = self.advance_telling(count, if count <= MOST_TOLD { count } else { 1 })?;
        let taken = self.session.steps() - first;
        self.show_search_under(|search, screen| {
            let waiting = counted(search.queue_len(), "room");
            let summary = format!(
                "took {}; {waiting} waiting, peak {}",
                counted(taken, "step"),
                grouped(search.peak_queue() as u64)
            );
            (count > MOST_TOLD)
                .then(|| Line::plain(summary))
                .into_iter()
                .chain(told(search, &steps, screen))
                .collect()
        })
    }

    pub(super) fn run(&mut self) -> Done {
        if self.is_over()? {
            return Ok(());
        }
        match self.advance_to_breakpoint(u64::MAX)? {
            Some((step, line)) => self.show_search_under(|search, screen| {
                [vec![line], told(search, &[step], screen)].concat()
            }),
            None => self.show_search_under(|search, _| narrate::outcome(search)),
        }
    }

    /// Moves to `target`, or as near as the search goes, and gives the step that led there.
    pub(super) fn seek(&mut self, target: u64) -> Done<Option<Step>> {
        if target <= self.session.search()?.steps() {
            self.session.reset();
        }
        Ok(self.advance_telling(target - self.session.steps(), 1)?.pop())
    }

    pub(super) fn goto(&mut self, target: u64) -> Done {
        let step = self.seek(target)?;
        self.show_search_under(|search, screen| told(search, step.as_slice(), screen))
    }

    pub(super) fn wave(&mut self) -> Done {
        if self.is_over()? {
            return Ok(());
        }
        let search = self.session.search()?;
        let (first, distance) =
            (search.steps(), search.waiting().next().map_or(0, |visit| visit.distance));
        self.advance(search.steps_left_in_wave())?;
        self.show_search_under(|search, _| {
            let taken = counted(search.steps() - first, "step");
            let waiting = counted(search.queue_len(), "room");
            let news = match search.settings().frontier {
                _ if search.is_finished() => return narrate::outcome(search),
                Frontier::Queue => {
                    format!(" done in {taken}; distance {} has {waiting} waiting", distance + 1)
                }
                Frontier::Stack => {
                    format!(" left after {taken}; a stack does not finish one distance first")
                }
            };
            vec![Line::new(Style::Strong, format!("distance {distance}")).then(news)]
        })
    }

    pub(super) fn breakpoint(&mut self, action: BreakAction) -> Done {
        let bench = self.session.bench_mut()?;
        match action {
            BreakAction::List => {}
            BreakAction::DeleteAll => bench.breakpoints.clear(),
            BreakAction::Delete(number) => {
                let index = bench.breakpoints.iter().position(|entry| entry.0 == number);
                bench.breakpoints.remove(index.ok_or_else(|| {
                    fail(format!("there is no breakpoint {number}; `break` lists them"))
                })?);
            }
            BreakAction::Add(breakpoint) => {
                if let Breakpoint::Dequeue(room) | Breakpoint::Enqueue(room) = breakpoint {
                    bench.check_floor(room)?;
                }
                if bench.breakpoints.iter().all(|entry| entry.1 != breakpoint) {
                    bench
                        .breakpoints
                        .push((bench.breakpoints.last().map_or(1, |last| last.0 + 1), breakpoint));
                }
            }
        }
        let list = bench.breakpoints.iter().map(|(number, breakpoint)| {
            Line::plain(format!("breakpoint {number}: when {breakpoint}"))
        });
        let none = bench
            .breakpoints
            .is_empty()
            .then(|| Line::prose("no breakpoints; `help break` shows how to set one"));
        self.console.tell(|_| list.chain(none));
        Ok(())
    }
}

/// The `steps` just taken, and the outcome if they ended the search or there are none.
pub fn told(search: &Search, steps: &[Step], screen: Screen) -> Text {
    let mut text: Text =
        steps.iter().flat_map(|step| narrate::step(search, step, screen)).collect();
    if search.is_finished() || steps.is_empty() {
        text.extend(narrate::outcome(search));
    }
    text
}
