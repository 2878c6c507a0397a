//! A moment inside a step that the search has already taken.

use super::beats::{Beat, SearchLine};
use super::trail::{Stride, Trail};
use crate::demo::DemoQueue;
use crate::maze::Numbering;
use crate::search::frontier::demo::{DemoFrontier, Ticket};
use crate::search::marks::Progress;
use crate::search::position::Position;
use crate::search::step::Step;

#[derive(Clone, Debug)]
pub struct Midstep {
    pub(super) step: Step,
    /// The last distance and the queue's length, as the step found them.
    pub(in crate::search) distance_before: Option<u32>,
    pub(in crate::search) queue_len_before: usize,
    pub(super) beats: Vec<Beat>,
    /// How many of the beats have begun.
    pub(super) begun: usize,
    /// Whether the latest beat is a call, and the queue's code is the code on screen.
    pub(super) is_in_call: bool,
    /// The frontier as it is at this moment.
    pub(super) frontier: DemoFrontier,
    /// What the step has marked and the beats have not come to, as it was before.
    pub(super) unchanged: Vec<(Position, Progress)>,
    pub(super) trail: Trail,
}

impl Midstep {
    pub const fn step(&self) -> &Step {
        &self.step
    }

    /// The beats so far. The last is the line that has just run, or whose call is running.
    pub fn beats_so_far(&self) -> &[Beat] {
        &self.beats[..self.begun]
    }

    pub fn beat(&self) -> Beat {
        self.beats[self.begun - 1]
    }

    /// The step's next line, if it has one.
    pub fn next_line(&self) -> Option<SearchLine> {
        Some(self.beats.get(self.begun)?.line)
    }

    pub const fn queue(&self) -> &DemoQueue<Ticket> {
        self.frontier.queue()
    }

    /// The queue, if it is its code that is running.
    pub fn call(&self) -> Option<&DemoQueue<Ticket>> {
        self.is_in_call.then(|| self.queue())
    }

    /// Where the move to the neighbour in hand leads, or would lead.
    pub fn neighbour(&self) -> Option<Position> {
        Some(self.step.visit_to(&self.beat().neighbour?).position)
    }

    /// Whether the step has run its last line.
    pub const fn is_done(&self) -> bool {
        self.begun == self.beats.len() && !self.is_in_call
    }

    pub(in crate::search) const fn frontier(&self) -> &DemoFrontier {
        &self.frontier
    }

    /// The progress with `position`, if the marks are ahead of this moment there.
    pub(in crate::search) fn earlier_progress(&self, position: Position) -> Option<Progress> {
        self.unchanged.iter().find(|(at, _)| *at == position).map(|&(_, progress)| progress)
    }

    /// Makes one move. The step must not be done.
    pub(super) fn advance(&mut self, stride: Stride, numbering: Numbering) {
        self.trail.extend(stride, 1);
        if !self.is_in_call {
            self.begin_beat(stride, numbering);
        } else if self.frontier.queue().is_running() {
            self.frontier.run_line();
        } else {
            self.is_in_call = false;
        }
        if self.beat().line.calls_the_queue() && !self.frontier.queue().is_running() {
            let moved = self.neighbour().unwrap_or(self.step.visit.position);
            self.unchanged.retain(|&(position, _)| position != moved);
        }
    }

    fn begin_beat(&mut self, stride: Stride, numbering: Numbering) {
        self.begun += 1;
        match (self.beat().line, self.neighbour()) {
            (SearchLine::Take, _) => self.frontier.begin_taking(),
            (SearchLine::Add, Some(neighbour)) => {
                self.frontier.begin_adding(neighbour.id(numbering))
            }
            _ => return,
        }
        match stride {
            Stride::Over => self.frontier.finish(),
            Stride::Into => self.is_in_call = true,
        }
    }
}
