//! Moving the search on, while showing progress and heeding Ctrl-C and breakpoints.

use std::ops::ControlFlow;

use super::failure::{Done, Stop, fail};
use super::state::Shell;
use crate::search::lines::StepMode;
use crate::search::{BreakpointWatch, Observer, Search, Step};
use crate::text::grouped;
use crate::view::{Line, Style, outcome};

/// Takes up to `count` steps.
pub fn by(shell: &mut Shell, count: u64) -> Done {
    watched(shell, count, None)
}

/// A step that is under way is the first of the `count`.
fn watched(shell: &mut Shell, mut count: u64, mut observer: Option<&mut Observer<'_>>) -> Done {
    let search = shell.session.search_mut()?;
    let was_finished = search.is_finished();
    if count == 0 {
        return Ok(());
    }
    if let Some(step) = search.finish_step() {
        count = if observer.as_mut().is_some_and(|observe| observe(&step).is_break()) {
            0
        } else {
            count - 1
        };
    }
    let first = search.steps();
    // A search can be halted only between two steps, so it is left whole.
    if let Err(halt) = shell.console.watch(|| {
        crate::long_work::or_unwind(search.watch(count, observer, &crate::long_work::Watched))
    }) {
        shell.console.say(&format!("paused at step {}; `run` resumes", grouped(search.steps())));
        return Err(halt.into());
    }
    if search.is_at_waiting_limit() && search.steps() - first < count {
        return Err(too_many_waiting(search));
    }
    if search.is_finished() && !was_finished {
        log::info!("{}", outcome::in_words(search)[0].text());
    }
    Ok(())
}

fn too_many_waiting(search: &Search) -> Stop {
    fail(format!(
        "the search stops at step {}, at the limit of {} waiting rooms. A room that is marked \
         only when it is dequeued can be enqueued many times before then, and expanding each \
         repeat doubles the copies again. `set mark enqueue` mends it.",
        grouped(search.steps()),
        grouped(search.settings().waiting_limit())
    ))
}

/// Takes `count` steps, and gives the last `kept` of them. It is quick until then.
pub fn keeping_last(shell: &mut Shell, count: u64, kept: u64) -> Done<Vec<Step>> {
    let mut steps = Vec::new();
    by(shell, count.saturating_sub(kept))?;
    watched(
        shell,
        count.min(kept),
        Some(&mut |step: &Step| {
            steps.push(*step);
            ControlFlow::Continue(())
        }),
    )?;
    Ok(steps)
}

/// Moves to step `target`, or as near as the search goes, and gives the step that led there.
pub fn to_step(shell: &mut Shell, target: u64) -> Done<Option<Step>> {
    let search = shell.session.search()?;
    let last_begun = search.whole_steps() + u64::from(search.step_under_way().is_some());
    if target > last_begun {
        shell.session.search_mut()?.finish_step();
        return Ok(keeping_last(shell, target - last_begun, 1)?.pop());
    }
    replay(shell, |search| {
        crate::long_work::or_unwind(
            search.try_advance(target.checked_sub(1)?, &crate::long_work::Watched),
        );
        search.step()
    })
}

/// Starts the search again, and moves it by `moves`. Until they end, the old one is kept.
fn replay<T>(shell: &mut Shell, moves: impl FnOnce(&mut Search) -> T) -> Done<T> {
    let old = shell.session.search()?;
    let (new, outcome) = shell.console.patiently(|| {
        let mut new = crate::long_work::or_unwind(old.restarted());
        let outcome = moves(&mut new);
        Ok((new, outcome))
    })?;
    *shell.session.search_mut()? = new;
    Ok(outcome)
}

/// Makes up to `count` moves through the code.
pub fn by_lines(shell: &mut Shell, stride: StepMode, count: u64) -> Done {
    let search = shell.session.search_mut()?;
    if shell.console.watch(|| {
        crate::long_work::or_unwind(search.run_lines(stride, count, &crate::long_work::Watched))
    })? || search.is_finished()
    {
        Ok(())
    } else {
        Err(too_many_waiting(search))
    }
}

/// Takes back up to `count` such moves.
pub fn back_by_lines(shell: &mut Shell, count: u64) -> Done {
    let search = shell.session.search()?;
    let trail = shell.console.patiently(|| {
        Ok(crate::long_work::or_unwind(search.trail_back(count, &crate::long_work::Watched)))
    })?;
    replay(shell, |search| {
        crate::long_work::or_unwind(search.follow(trail, &crate::long_work::Watched))
    })
}

/// The step at which a breakpoint stopped the search, and a line to say so.
pub struct Hit {
    pub step: Step,
    pub notice: Line,
}

/// Takes up to `count` steps, unless a breakpoint stops them.
pub fn to_breakpoint(shell: &mut Shell, count: u64) -> Done<Option<Hit>> {
    let breakpoints = shell.session.loaded()?.breakpoints.clone();
    if breakpoints.is_empty() {
        return by(shell, count).map(|()| None);
    }
    let (mut watch, mut hit) = (BreakpointWatch::new(shell.session.search()?), None);
    watched(
        shell,
        count,
        Some(&mut |step: &Step| {
            hit = watch.first_met(step, &breakpoints).map(|breakpoint| (*step, breakpoint));
            if hit.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }),
    )?;
    let Some((step, breakpoint)) = hit else { return Ok(None) };
    shell.console.field("breakpoint", || breakpoint.number.into());
    let label = Line::new(Style::Warning, format!("breakpoint {}:", breakpoint.number));
    Ok(Some(Hit { step, notice: label.then(format!(" {}", breakpoint.condition)) }))
}

/// Whether the search has finished. If it has, this says so.
pub fn is_over(shell: &mut Shell) -> Done<bool> {
    shell.session.turn_to_maze();
    let search = shell.session.search()?;
    if search.is_finished() {
        let advice = "the search has finished; `reset` starts it again, and `back` steps back";
        shell.console.show(|_| outcome::in_words(search).into_iter().chain([Line::prose(advice)]));
    }
    Ok(search.is_finished())
}
