//! A moment inside a step that the search has already taken.

use super::code::SearchLine;
use super::executed::ExecutedLine;
use super::history::{LineHistory, StepMode};
use crate::demo::DemoQueue;
use crate::maze::Numbering;
use crate::search::frontier::chosen::ChosenFrontier;
use crate::search::frontier::demo::DemoEntry;
use crate::search::marks::Progress;
use crate::search::position::Position;
use crate::search::step::Step;

#[derive(Clone, Debug)]
pub struct Midstep {
    pub(super) step: Step,
    /// The last distance and the queue's length, before the step.
    pub(in crate::search) distance_before: Option<u32>,
    pub(in crate::search) queue_len_before: usize,
    pub(super) lines: Vec<ExecutedLine>,
    /// How many of the lines have begun.
    pub(super) begun: usize,
    /// Whether the latest line calls the queue, and the screen shows the queue's code.
    pub(super) is_in_call: bool,
    /// The frontier as it is at this moment.
    pub(super) frontier: ChosenFrontier,
    /// The old marks of the rooms that the lines so far have not changed yet.
    pub(super) old_marks: Vec<OldMarks>,
    pub(super) history: LineHistory,
}

/// What was known of a position before the step.
#[derive(Clone, Copy, Debug)]
pub struct OldMarks {
    pub position: Position,
    pub progress: Progress,
    /// Its parent, if the step gives it another.
    pub old_parent: Option<Position>,
}

impl Midstep {
    pub const fn step(&self) -> &Step {
        &self.step
    }

    /// The lines so far. The last is the line that has just run, or whose call is running.
    pub fn lines_so_far(&self) -> &[ExecutedLine] {
        &self.lines[..self.begun]
    }

    pub fn line(&self) -> ExecutedLine {
        self.lines[self.begun - 1]
    }

    /// The step's next line, if it has one.
    pub fn next_line(&self) -> Option<SearchLine> {
        Some(self.lines.get(self.begun)?.line)
    }

    /// The queue or the stack. A heap has no code to step into.
    pub fn queue(&self) -> Option<&DemoQueue<DemoEntry>> {
        Some(self.frontier.as_demo()?.queue())
    }

    /// The queue, if the user has stepped into its code.
    pub fn call(&self) -> Option<&DemoQueue<DemoEntry>> {
        self.queue().filter(|_| self.is_in_call)
    }

    /// The position of the neighbour that the `for` loop is at.
    pub fn neighbour(&self) -> Option<Position> {
        Some(self.step.visit_to(&self.line().neighbour?).position)
    }

    /// Whether the step has run its last line.
    pub const fn is_done(&self) -> bool {
        self.begun == self.lines.len() && !self.is_in_call
    }

    pub(in crate::search) const fn frontier(&self) -> &ChosenFrontier {
        &self.frontier
    }

    /// The progress with `position` before the step, if the line that changes it has not run yet.
    pub(in crate::search) fn earlier_progress(&self, position: Position) -> Option<Progress> {
        Some(self.old_marks_of(position)?.progress)
    }

    /// Its parent before the step, if the line that replaces the parent has not run yet.
    pub(in crate::search) fn earlier_parent(&self, position: Position) -> Option<Position> {
        self.old_marks_of(position)?.old_parent
    }

    fn old_marks_of(&self, position: Position) -> Option<&OldMarks> {
        self.old_marks.iter().find(|old| old.position == position)
    }

    /// Runs one line, of the search or of the queue. The step must not be done.
    pub(super) fn advance(&mut self, mode: StepMode, numbering: Numbering) {
        self.history.extend(mode, 1);
        match &mut self.frontier {
            _ if !self.is_in_call => self.begin_line(mode, numbering),
            ChosenFrontier::Demo(demo) if demo.queue().is_running() => demo.run_line(),
            _ => self.is_in_call = false,
        }
        if self.line().line.calls_the_queue() && !self.queue().is_some_and(DemoQueue::is_running) {
            let moved = self.neighbour().unwrap_or(self.step.visit.position);
            self.old_marks.retain(|old| old.position != moved);
        }
    }

    fn begin_line(&mut self, mode: StepMode, numbering: Numbering) {
        self.begun += 1;
        let line = self.line().line;
        if !line.calls_the_queue() {
            return;
        }
        let neighbour = self.neighbour().map(|neighbour| neighbour.id(numbering));
        let demo = match &mut self.frontier {
            ChosenFrontier::Demo(demo) if mode == StepMode::Into => Some(demo),
            _ => None,
        };
        self.is_in_call = demo.is_some();
        match (line, neighbour, demo) {
            (SearchLine::Take, _, Some(demo)) => demo.begin_taking(),
            (SearchLine::Add, Some(room), Some(demo)) => demo.begin_adding(room),
            (SearchLine::Take, ..) => _ = self.frontier.get_mut().take(),
            (SearchLine::Add, Some(room), _) => self.frontier.get_mut().add(room),
            (SearchLine::Replace, Some(room), _) => {
                _ = self.frontier.get_mut().replace_if_better(room)
            }
            _ => {}
        }
    }
}
