//! Moving a search forwards and backwards by lines. A **move** is one `next` or one `into`.

use std::ops::ControlFlow;

use super::code::code;
use super::executed::executed_lines;
use super::history::{LineHistory, StepMode};
use super::midstep::{Midstep, OldMarks};
use crate::interrupt::{Interrupt, Stopped, check_memory, interruptible};
use crate::maze::{Direction, Room};
use crate::search::resumable::Search;
use crate::search::step::Step;

impl Search {
    /// The line that the search is at, if it was last moved by lines.
    pub(crate) fn midstep(&self) -> Option<&Midstep> {
        self.midstep.as_deref()
    }

    /// The moves that led to that line.
    pub(crate) fn history(&self) -> Option<&LineHistory> {
        Some(&self.midstep()?.history)
    }

    /// How many steps have run their last line.
    pub(crate) fn whole_steps(&self) -> u64 {
        self.step_under_way().map_or(self.steps(), |midstep| midstep.step.number() - 1)
    }

    /// The room that the `for` loop is at, until it is added.
    pub(crate) fn current_neighbour(&self) -> Option<Room> {
        let midstep = self.step_under_way()?;
        let is_added = midstep.line().line.calls_the_queue() && midstep.call().is_none();
        Some(midstep.neighbour()?.room).filter(|_| !is_added)
    }

    /// Whether `room` is that room, and the step will add it.
    pub(crate) fn is_about_to_add(&self, room: Room) -> bool {
        let is_added = |midstep: &Midstep| midstep.step.enqueued().any(|added| added == room);
        self.current_neighbour() == Some(room) && self.midstep().is_some_and(is_added)
    }

    /// Makes `count` moves, and returns `false` if the search ended before that.
    pub(crate) fn run_lines(
        &mut self,
        mode: StepMode,
        count: u64,
        interrupt: &dyn Interrupt,
    ) -> Result<bool, Stopped> {
        if self.midstep.is_none() {
            // The first line copies the frontier.
            check_memory(self.engine.frontier_bytes())?;
        }
        for line in interruptible(interrupt, "line", 0..count) {
            line?;
            if !self.run_line(mode) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn run_line(&mut self, mode: StepMode) -> bool {
        if self.is_between_steps() {
            if self.is_finished() || self.is_at_waiting_limit() {
                return false;
            }
            self.midstep = self.begin_step().map(Box::new);
        }
        let Some(midstep) = &mut self.midstep else { return false };
        midstep.advance(mode, self.maze.numbering());
        true
    }

    /// Takes the next step, and returns the moment before its first line.
    fn begin_step(&mut self) -> Option<Midstep> {
        let (frontier, history) = match self.midstep.take() {
            Some(mut last) => {
                last.history.add_checkpoint_if_due(self.steps());
                (last.frontier, last.history)
            }
            None => (self.engine.frontier.copy_for_lines(), LineHistory::from_step(self.steps())),
        };
        let room = self.next_to_dequeue()?.position;
        let neighbours = Direction::ALL.map(|side| room.walk(&self.maze, side).ok());
        let touched = neighbours.into_iter().flatten().chain([room]);
        let marks_of = |position| OldMarks {
            position,
            progress: self.progress_at(position),
            old_parent: self.parent(position),
        };
        let mut old_marks: Vec<OldMarks> = touched.map(marks_of).collect();
        let (distance_before, queue_len_before) =
            (self.current().map(|visit| visit.distance), self.queue_len());
        let step = self.step()?;
        for old in &mut old_marks {
            let is_replaced = step.replaced().any(|one| one.position == old.position);
            old.old_parent = old.old_parent.filter(|_| is_replaced);
        }
        let lines = executed_lines(&code(self.settings), &step);
        Some(Midstep {
            step,
            distance_before,
            queue_len_before,
            lines,
            begun: 0,
            is_in_call: false,
            frontier,
            old_marks,
            history,
        })
    }

    /// Goes back to whole steps. If a step was half done, this finishes it and returns it.
    pub(crate) fn finish_step(&mut self) -> Option<Step> {
        let midstep = self.midstep.take()?;
        (!midstep.is_done()).then_some(midstep.step)
    }

    /// The steps and moves that lead to the current line.
    pub(crate) fn place(&self) -> LineHistory {
        self.history().cloned().unwrap_or(LineHistory::from_step(self.steps()))
    }

    /// Goes from step 0 to the end of the `history`.
    pub(crate) fn follow(
        &mut self,
        mut history: LineHistory,
        interrupt: &dyn Interrupt,
    ) -> Result<(), Stopped> {
        let (step, moves) = history.split_at_checkpoint();
        self.try_advance(step, interrupt)?;
        if !moves.is_empty() {
            check_memory(self.engine.frontier_bytes())?;
            self.midstep = self.begin_step().map(|first| Box::new(Midstep { history, ..first }));
        }
        for (mode, count) in moves {
            self.run_lines(mode, count, interrupt)?;
        }
        Ok(())
    }

    /// The steps and moves that lead to the line `count` moves back.
    pub(crate) fn history_back(
        &self,
        count: u64,
        interrupt: &dyn Interrupt,
    ) -> Result<LineHistory, Stopped> {
        let mut history = self.place();
        if count >= history.len() {
            // We go back into steps that were taken whole. Each has at least one line,
            // so going back one step for each missing move is enough.
            let from_step =
                history.from_step.saturating_sub((count - history.len()).saturating_add(1));
            history.moves.insert(
                0,
                (StepMode::Over, self.lines_between(from_step, history.from_step, interrupt)?),
            );
            history.from_step = from_step;
        }
        history.shorten(count);
        Ok(history)
    }

    /// How many lines run after step `first`, up to the end of step `last`.
    fn lines_between(
        &self,
        first: u64,
        last: u64,
        interrupt: &dyn Interrupt,
    ) -> Result<u64, Stopped> {
        let (mut replay, mut lines) = (self.for_replay()?, 0);
        replay.try_advance(first, interrupt)?;
        let code = code(self.settings);
        let mut count_lines = |step: &Step| {
            lines += executed_lines(&code, step).len() as u64;
            ControlFlow::Continue(())
        };
        replay.watch(last - first, Some(&mut count_lines), interrupt)?;
        Ok(lines)
    }
}
