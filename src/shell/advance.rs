//! Moving the search on or back, until Ctrl-C or a breakpoint stops it.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::failure::{CommandResult, Stop, fail};
use super::state::Shell;
use crate::interrupt::{Interrupt, Stopped};
use crate::report::{Line, Report, Style, blocks};
use crate::search::lines::StepMode;
use crate::search::{Breakpoint, BreakpointWatch, Observer, Search, Step};
use crate::text::grouped;
use crate::view::outcome;

/// Takes up to `count` steps.
pub fn by(shell: &mut Shell, count: u64) -> CommandResult<()> {
    watched(shell, count, None)
}

/// A step that is under way is the first of the `count`.
fn watched(
    shell: &mut Shell,
    mut count: u64,
    mut observer: Option<&mut Observer<'_>>,
) -> CommandResult<()> {
    let search = shell.session.search_mut()?;
    let was_finished = search.is_finished();
    if count == 0 {
        return Ok(());
    }
    if let Some(step) = search.finish_step() {
        let is_paused = observer.as_mut().is_some_and(|observe| observe(&step).is_break());
        count = if is_paused { 0 } else { count - 1 };
    }
    let first = search.steps();
    search.watch(count, observer, &*shell.host).map_err(|stopped| match stopped {
        Stopped::Interrupted => paused(search),
        _ => stopped.into(),
    })?;
    if search.is_at_waiting_limit() && search.steps() - first < count {
        return Err(too_many_waiting(search));
    }
    if search.is_finished() && !was_finished && log::log_enabled!(log::Level::Info) {
        log::info!(
            "{}",
            outcome::in_words(search, &*shell.host).map_err(Stop::while_showing)?[0].text()
        );
    }
    Ok(())
}

/// A search stops only between two steps, so it can go on from there.
pub fn paused(search: &Search) -> Stop {
    Stop::saying(&format!("paused at step {}; type `run` to continue", grouped(search.steps())))
}

fn too_many_waiting(search: &Search) -> Stop {
    fail(format!(
        "the search stopped at step {}, at the limit of {} waiting rooms. A room that is marked only when it is dequeued can be enqueued many times, and each copy adds more copies. `set mark enqueue` prevents this.",
        grouped(search.steps()),
        grouped(search.settings().waiting_limit())
    ))
}

/// Takes `count` steps, and gives the records of the last `kept` of them. The earlier steps make no
/// records, so they are faster.
pub fn by_recording_last(shell: &mut Shell, count: u64, kept: u64) -> CommandResult<Vec<Step>> {
    let mut steps = Vec::new();
    by(shell, count.saturating_sub(kept))?;
    let mut keep = |step: &Step| {
        steps.push(*step);
        ControlFlow::Continue(())
    };
    watched(shell, count.min(kept), Some(&mut keep))?;
    Ok(steps)
}

/// Moves to step `target`, or as near as the search goes, and gives the step that led there.
pub fn to_step(shell: &mut Shell, target: u64) -> CommandResult<Option<Step>> {
    let search = shell.session.search()?;
    let last_begun = search.whole_steps() + u64::from(search.step_under_way().is_some());
    if target > last_begun {
        shell.session.search_mut()?.finish_step();
        return Ok(by_recording_last(shell, target - last_begun, 1)?.pop());
    }
    replay(shell, |search, interrupt| {
        search.try_advance(target.saturating_sub(1), interrupt)?;
        Ok((target > 0).then(|| search.step()).flatten())
    })
}

/// Starts the search again, and moves it by `moves`. Until they end, the old one is kept.
fn replay<T>(
    shell: &mut Shell,
    moves: impl FnOnce(&mut Search, &dyn Interrupt) -> Result<T, Stopped>,
) -> CommandResult<T> {
    let mut search = shell.session.search()?.restarted()?;
    let outcome = moves(&mut search, &*shell.host)?;
    shell.session.replace_search(Rc::new(search))?;
    Ok(outcome)
}

/// Makes up to `count` moves through the code.
pub fn by_lines(shell: &mut Shell, mode: StepMode, count: u64) -> CommandResult<()> {
    let search = shell.session.search_mut()?;
    let has_made_all = search.run_lines(mode, count, &*shell.host).map_err(Stop::while_showing)?;
    if has_made_all || search.is_finished() { Ok(()) } else { Err(too_many_waiting(search)) }
}

/// Takes back up to `count` such moves.
pub fn back_by_lines(shell: &mut Shell, count: u64) -> CommandResult<()> {
    let history = shell.session.search()?.history_back(count, &*shell.host)?;
    replay(shell, |search, interrupt| search.follow(history, interrupt))
}

/// A breakpoint, and the step at which it stopped the search.
#[derive(Clone, Copy)]
pub struct Hit {
    pub step: Step,
    pub breakpoint: Breakpoint,
}

pub fn breakpoint_in_words(Breakpoint { number, condition }: Breakpoint) -> Line {
    Line::new(Style::Warning, format!("breakpoint {number}:")).then(format!(" {condition}"))
}

/// Takes up to `count` steps, unless a breakpoint stops them.
pub fn to_breakpoint(shell: &mut Shell, count: u64) -> CommandResult<Option<Hit>> {
    let breakpoints = shell.session.loaded()?.breakpoints.clone();
    if breakpoints.is_empty() {
        return by(shell, count).map(|()| None);
    }
    let (mut watch, mut hit) = (BreakpointWatch::new(shell.session.search()?), None);
    let mut until_a_hit = |step: &Step| {
        hit = watch.first_met(step, &breakpoints).map(|breakpoint| Hit { step: *step, breakpoint });
        if hit.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    watched(shell, count, Some(&mut until_a_hit))?;
    Ok(hit)
}

/// If the search has finished, a report that says so.
pub fn if_finished(shell: &mut Shell) -> CommandResult<Option<Report>> {
    let search = shell.session.search()?;
    if !search.is_finished() {
        return Ok(None);
    }
    let advice = "the search has finished; `reset` starts it again, and `back` goes back one step";
    let outcome = outcome::in_words(search, &*shell.host)?;
    shell.session.switch_to_maze();
    Ok(Some(Report::new(blocks![outcome, Line::prose(advice)])))
}
