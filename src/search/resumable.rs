//! A search that can stop after any step, and go on later.
//!
//! The same maze and settings always give the same steps, so any earlier
//! moment is reached by starting again and replaying.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::engine::{Engine, Observer, Unwatched};
use super::exits::Exits;
use super::frontier::Frontier;
use super::frontier::chosen::ChosenFrontier;
use super::lines::Midstep;
use super::marks::{MarkStore, SpareMemory};
use super::position::Position;
use super::samples::Samples;
use super::settings::Settings;
use super::step::Step;
use crate::long_work;
use crate::maze::{Maze, Room};

/// Steps between two places where a long search may be stopped.
const SLICE: u64 = 1 << 16;
/// The same for a queue that walks or shifts all its rooms in a step.
const SHORT_SLICE: u64 = 1 << 8;

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Only the entrance is on the queue.
    Ready,
    /// Some rooms are explored, and others wait.
    Searching,
    /// An exit was dequeued.
    Solved,
    /// The queue ran empty.
    Unsolvable,
}

/// A breadth-first search that can stop after any step and go on later.
///
/// A step dequeues a room. If that is an exit the maze is solved; otherwise
/// each neighbour that is open and not yet seen is enqueued.
///
/// ```
/// use mazesh::{Room, Search, State};
///
/// let maze = mazesh::read_maze(b"o.#\n#.*")?;
/// let mut search = Search::new(maze).ok_or("no entrance or no exit")?;
///
/// let step = search.step().ok_or("the search has finished")?;
/// assert_eq!(step.room(), Room::new(0, 0));
/// assert!(step.enqueued().eq([Room::new(0, 1)]));
/// assert!(search.waiting().eq([Room::new(0, 1)]));
///
/// assert_eq!(search.run(), State::Solved);
/// assert_eq!(search.path_length(), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    pub(super) maze: Arc<Maze>,
    pub(super) start: Position,
    pub(super) exits: Arc<Exits>,
    pub(super) settings: Settings,
    pub(super) engine: Engine,
    pub(super) samples: Samples,
    /// Present while the search is moved by lines. The engine is then ahead, at the step's end.
    pub(super) midstep: Option<Box<Midstep>>,
}

impl Search {
    /// A search from the maze's entrance to its exits, or `None` if it lacks either.
    pub fn new(maze: impl Into<Arc<Maze>>) -> Option<Self> {
        Self::with_settings(maze.into(), Settings::DEFAULT, SpareMemory::NONE)
    }

    pub(crate) fn with_settings(
        maze: Arc<Maze>,
        settings: Settings,
        spare: SpareMemory,
    ) -> Option<Self> {
        let start = Position::starting_in(&maze, maze.entrance()?);
        let exits = Exits::new(maze.size(), maze.exits());
        (!exits.rooms().is_empty()).then(|| Self::between(maze, start, exits, settings, spare))
    }

    /// A search from any floor room to any others. With no exits it explores all it can reach.
    pub(super) fn between(
        maze: Arc<Maze>,
        start: Position,
        exits: Arc<Exits>,
        settings: Settings,
        spare: SpareMemory,
    ) -> Self {
        let (first, settings) = (start.id(maze.numbering()), settings.in_effect());
        let engine = Engine {
            marks: MarkStore::new(&maze, first, exits.rooms(), spare),
            frontier: ChosenFrontier::new(settings, first, &maze, &exits),
        };
        let samples = Samples::new(engine.frontier.get().len());
        Self { maze, start, exits, settings, engine, samples, midstep: None }
    }

    /// A search from `start` to the nearest of `exits`, run to its end under the default settings.
    pub(crate) fn completed(maze: &Arc<Maze>, start: Position, exits: &[Room]) -> Self {
        let exits = Exits::new(maze.size(), exits.iter().copied());
        let mut search =
            Self::between(maze.clone(), start, exits, Settings::DEFAULT, SpareMemory::NONE);
        search.run();
        search
    }

    /// This search at step 0.
    pub(crate) fn restarted(&self) -> Self {
        self.restarted_with(self.settings)
    }

    pub(crate) fn restarted_with(&self, settings: Settings) -> Self {
        Self::between(
            self.maze.clone(),
            self.start,
            self.exits.clone(),
            settings,
            SpareMemory::NONE,
        )
    }

    /// Gives up its memory, for the next search to use.
    pub(crate) fn into_spare(self) -> SpareMemory {
        self.engine.marks.into_spare()
    }

    /// How far the search has come.
    pub fn state(&self) -> State {
        let (frontier, is_between_steps) = (self.frontier(), self.is_between_steps());
        match frontier.last_taken() {
            Some(taken) if is_between_steps && self.engine.marks.is_exit(taken.room) => {
                State::Solved
            }
            _ if is_between_steps && frontier.len() == 0 => State::Unsolvable,
            Some(_) => State::Searching,
            None => State::Ready,
        }
    }

    /// Dequeues so far.
    pub fn steps(&self) -> u64 {
        self.frontier().taken()
    }

    /// The most rooms that ever waited at once.
    pub fn peak_queue(&self) -> usize {
        self.frontier().peak_len()
    }

    /// Searches to the end.
    pub fn run(&mut self) -> State {
        self.advance(u64::MAX);
        self.state()
    }

    /// Takes `count` steps, or as many as are left.
    pub fn advance(&mut self, count: u64) {
        let _ = self.watch(count, &mut Unwatched);
    }

    /// Takes one step and tells what happened in it, unless the search has finished.
    pub fn step(&mut self) -> Option<Step> {
        let mut taken = None;
        self.visit_steps(1, |step| taken = Some(*step));
        taken
    }

    /// Takes up to `count` steps and shows each to `visitor`.
    pub(crate) fn visit_steps(&mut self, count: u64, mut visitor: impl FnMut(&Step)) {
        let _ = self.watch(count, &mut |step: &Step| {
            visitor(step);
            ControlFlow::Continue(())
        });
    }

    /// Takes up to `count` steps. It breaks if the search cannot go on, or the observer says so.
    pub(crate) fn watch(&mut self, count: u64, observer: &mut impl Observer) -> ControlFlow<()> {
        self.finish_step();
        let last = self.steps().saturating_add(count);
        let slice = if self.settings.has_slow_queue() { SHORT_SLICE } else { SLICE };
        while self.steps() < last {
            if self.is_finished() || self.is_at_waiting_limit() {
                return ControlFlow::Break(());
            }
            let wanted = slice.min(last.min(self.samples.next_due()) - self.steps());
            let count = wanted.min(self.engine.steps_within_limit(self.settings));
            self.engine.expect_growth(count);
            let flow = self.engine.run(&self.maze, self.settings, count, observer);
            if self.steps() == self.samples.next_due() {
                self.samples.record(self.frontier().len());
            }
            flow?;
            if self.steps() < last {
                long_work::heed("step", self.steps());
            }
        }
        ControlFlow::Continue(())
    }

    /// The step that has run some of its lines, and not yet its last.
    pub(crate) fn step_under_way(&self) -> Option<&Midstep> {
        self.midstep().filter(|midstep| !midstep.is_done())
    }

    pub(super) fn is_between_steps(&self) -> bool {
        self.step_under_way().is_none()
    }

    pub(crate) fn is_finished(&self) -> bool {
        matches!(self.state(), State::Solved | State::Unsolvable)
    }

    /// Whether the search is held up by the limit on waiting rooms.
    pub(crate) fn is_at_waiting_limit(&self) -> bool {
        self.is_between_steps()
            && !self.is_finished()
            && self.engine.steps_within_limit(self.settings) == 0
    }

    pub(super) fn frontier(&self) -> &dyn Frontier {
        self.chosen_frontier().get()
    }

    /// The frontier as it is at this moment, which may be in the middle of a step.
    pub(super) fn chosen_frontier(&self) -> &ChosenFrontier {
        self.midstep().map_or(&self.engine.frontier, Midstep::frontier)
    }
}
