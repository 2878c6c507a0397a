//! A search that can stop after any step, and go on later.
//!
//! The same maze and settings always give the same steps, so any earlier
//! moment is reached by starting again and replaying.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::engine::{Engine, Observer};
use super::exits::Exits;
use super::frontier::Frontier;
use super::frontier::chosen::ChosenFrontier;
use super::lines::Midstep;
use super::marks::MarkStore;
use super::position::Position;
use super::priority::Ranking;
use super::samples::Samples;
use super::settings::Settings;
use super::step::Step;
use crate::interrupt::{Interrupt, Stopped, check_interrupt, check_memory};
use crate::maze::{Maze, Room};

/// A long search runs in slices of this many steps, and can be interrupted between two slices.
const SLICE: u64 = 1 << 16;
/// The same for a slow queue, which goes through all its rooms in every step.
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
    /// The queue became empty before an exit was found.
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
///
/// A search is also an iterator over its steps. Loop over `&mut search` to use it again afterwards.
///
/// ```
/// let maze = mazesh::read_maze(b"o.#\n#.*")?;
/// let mut search = mazesh::Search::new(maze).ok_or("no entrance or no exit")?;
///
/// let mut distances = Vec::new();
/// for step in &mut search {
///     distances.push(step.distance());
/// }
/// assert_eq!(distances, [0, 1, 2, 3]);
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
    /// Present while the user moves by lines. The engine has then already finished the step.
    pub(super) midstep: Option<Box<Midstep>>,
}

impl Search {
    /// A search from the maze's entrance to its exits, or `None` if it lacks either.
    pub fn new(maze: impl Into<Arc<Maze>>) -> Option<Self> {
        Self::with_settings(maze.into(), Settings::DEFAULT)
    }

    pub(crate) fn with_settings(maze: Arc<Maze>, settings: Settings) -> Option<Self> {
        let (start, exits) = ends_of(&maze)?;
        Some(Self::between(maze, start, exits, settings))
    }

    /// The same as [`with_settings`](Self::with_settings), but it first checks the memory.
    pub(crate) fn try_new(maze: Arc<Maze>, settings: Settings) -> Result<Option<Self>, Stopped> {
        let Some((start, exits)) = ends_of(&maze) else { return Ok(None) };
        Self::try_between(maze, start, exits, settings).map(Some)
    }

    /// A copy, if it fits in the memory.
    pub(crate) fn try_clone(&self) -> Result<Self, Stopped> {
        check_memory(self.id_count().saturating_add(self.engine.frontier_bytes()))?;
        Ok(self.clone())
    }

    /// A search from any floor room to any others. With no exits it explores all it can reach.
    pub(super) fn between(
        maze: Arc<Maze>,
        start: Position,
        exits: Arc<Exits>,
        settings: Settings,
    ) -> Self {
        let (first, settings) = (start.id(maze.numbering()), settings.in_effect());
        let engine = Engine {
            marks: MarkStore::new(&maze, first, exits.rooms()),
            frontier: ChosenFrontier::new(settings, first, &maze, &exits),
        };
        let samples = Samples::new(engine.frontier.get().len());
        Self { maze, start, exits, settings, engine, samples, midstep: None }
    }

    /// The same as [`between`](Self::between), but it first checks the memory.
    fn try_between(
        maze: Arc<Maze>,
        start: Position,
        exits: Arc<Exits>,
        settings: Settings,
    ) -> Result<Self, Stopped> {
        check_memory(Self::bytes_for(&maze, exits.bytes_for_table(), settings))?;
        Ok(Self::between(maze, start, exits, settings))
    }

    /// Checks that a new search of `maze` fits in the memory.
    pub(crate) fn check_memory_for(maze: &Maze, settings: Settings) -> Result<(), Stopped> {
        let exit_count = maze.exits().len();
        if maze.entrance().is_none() || exit_count == 0 {
            return Ok(());
        }
        let for_table = Exits::bytes_for_new_table(exit_count, maze.size().area() as usize);
        check_memory(Self::bytes_for(maze, for_table, settings))
    }

    fn bytes_for(maze: &Maze, for_table: usize, settings: Settings) -> usize {
        let uses_estimates = settings.frontier.ranking().is_some_and(Ranking::counts_estimate);
        let for_estimates = if uses_estimates { for_table } else { 0 };
        Engine::bytes_for(maze, settings).saturating_add(for_estimates)
    }

    /// A search from `start` to the nearest of `exits`, with the default settings.
    pub(super) fn towards(
        maze: &Arc<Maze>,
        start: Position,
        exits: impl IntoIterator<Item = Room>,
    ) -> Result<Self, Stopped> {
        Self::try_between(maze.clone(), start, Exits::new(maze.size(), exits), Settings::DEFAULT)
    }

    /// Such a search, run to its end. Nothing can stop it, so the maze must be small.
    pub(crate) fn completed(maze: &Arc<Maze>, start: Position, exits: &[Room]) -> Self {
        let exits = Exits::new(maze.size(), exits.iter().copied());
        let mut search = Self::between(maze.clone(), start, exits, Settings::DEFAULT);
        search.run();
        search
    }

    /// This search at step 0.
    pub(crate) fn restarted(&self) -> Result<Self, Stopped> {
        self.restarted_with(self.settings)
    }

    pub(crate) fn restarted_with(&self, settings: Settings) -> Result<Self, Stopped> {
        Self::try_between(self.maze.clone(), self.start, self.exits.clone(), settings)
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

    /// How many steps the search has taken. Each step is one dequeue.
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
        self.take_steps(count, None);
    }

    /// Takes one step and returns its record, or `None` if the search has finished.
    pub fn step(&mut self) -> Option<Step> {
        let mut taken = None;
        self.visit_steps(1, |step| taken = Some(*step));
        taken
    }

    /// Takes up to `count` steps and shows each to `visitor`.
    pub(crate) fn visit_steps(&mut self, count: u64, mut visitor: impl FnMut(&Step)) {
        let mut observer = |step: &Step| {
            visitor(step);
            ControlFlow::Continue(())
        };
        self.take_steps(count, Some(&mut observer));
    }

    fn take_steps(&mut self, count: u64, mut observer: Option<&mut Observer<'_>>) {
        self.finish_step();
        let last = self.steps().saturating_add(count);
        while let Some(count) = self.next_slice(last)
            && self.take_slice(count, observer.as_deref_mut()).is_continue()
        {}
    }

    /// The same as [`advance`](Self::advance), for a search that may take a long time or much
    /// memory. It stops only between two steps, so the search can go on later.
    pub(crate) fn try_advance(
        &mut self,
        count: u64,
        interrupt: &dyn Interrupt,
    ) -> Result<(), Stopped> {
        self.watch(count, None, interrupt)
    }

    /// The same, with an `observer` that sees each step and may pause the search after it.
    pub(crate) fn watch(
        &mut self,
        count: u64,
        mut observer: Option<&mut Observer<'_>>,
        interrupt: &dyn Interrupt,
    ) -> Result<(), Stopped> {
        self.finish_step();
        let last = self.steps().saturating_add(count);
        while let Some(count) = self.next_slice(last) {
            check_memory(self.engine.growth_within(count))?;
            if self.take_slice(count, observer.as_deref_mut()).is_break() || self.steps() == last {
                break;
            }
            check_interrupt(interrupt, "step", self.steps())?;
        }
        Ok(())
    }

    /// How many of the steps up to the `last` to take in one go, or `None` if none can be taken.
    fn next_slice(&self, last: u64) -> Option<u64> {
        if self.steps() >= last || self.is_finished() || self.is_at_waiting_limit() {
            return None;
        }
        let longest = if self.settings.has_slow_queue() { SHORT_SLICE } else { SLICE };
        let wanted = last.min(self.samples.next_due()) - self.steps();
        Some(wanted.min(longest).min(self.engine.steps_within_limit(self.settings)))
    }

    /// It returns `Break` if the search ends, or the observer pauses it.
    fn take_slice(&mut self, count: u64, observer: Option<&mut Observer<'_>>) -> ControlFlow<()> {
        let flow = self.engine.run(&self.maze, self.settings, count, observer);
        if self.steps() == self.samples.next_due() {
            self.samples.record(self.frontier().len());
        }
        flow
    }

    /// The step that has run some of its lines, but not all of them.
    pub(crate) fn step_under_way(&self) -> Option<&Midstep> {
        self.midstep().filter(|midstep| !midstep.is_done())
    }

    pub(super) fn is_between_steps(&self) -> bool {
        self.step_under_way().is_none()
    }

    pub(crate) fn is_finished(&self) -> bool {
        matches!(self.state(), State::Solved | State::Unsolvable)
    }

    /// Whether the search cannot go on, because too many rooms are waiting.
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

/// Each call of `next` takes one [`step`](Search::step).
impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.step()
    }
}

/// The maze's entrance and exits, or `None` if it lacks either.
fn ends_of(maze: &Maze) -> Option<(Position, Arc<Exits>)> {
    let start = Position::starting_in(maze, maze.entrance()?);
    (maze.exits().len() > 0).then(|| (start, Exits::new(maze.size(), maze.exits())))
}
