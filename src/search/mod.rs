//! The one search: resumable, deterministic, and with no history.
//!
//! The same maze and settings always give the same steps, so any earlier
//! moment is reached by starting again and replaying.

mod breakpoint;
mod engine;
mod graph;
mod inspect;
mod mark;
mod odometer;
mod replay;
mod samples;
mod settings;
mod step;

use std::ops::ControlFlow;
use std::sync::Arc;

pub use breakpoint::{Breakpoint, Tripwire};
use engine::Engine;
pub use engine::WAITING_LIMIT;
use graph::Blocks;
pub use graph::Node;
pub use inspect::Progress;
use mark::Mark;
pub use replay::{Absence, Stay};
use samples::Samples;
pub use settings::{Frontier, Marking, Order, Repeats, Setting, Settings};
pub use step::{Action, Observer, Outcome, Step, Unwatched, Visit};

use crate::maze::{Kind, Maze, Room, Tile};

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
/// use mazesh::{Search, State};
///
/// let maze = mazesh::read_maze(b"o.#\n#.*")?;
/// let mut search = Search::new(maze).ok_or("no entrance or no exit")?;
/// search.advance(2);
/// assert_eq!(search.state(), State::Searching);
/// assert_eq!(search.run(), State::Solved);
/// assert_eq!(search.path_length(), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    maze: Arc<Maze>,
    start: Node,
    goals: Arc<[Room]>,
    settings: Settings,
    engine: Engine,
    samples: Samples,
}

impl Search {
    /// A search from the maze's entrance to its exits, or `None` if it lacks either.
    pub fn new(maze: impl Into<Arc<Maze>>) -> Option<Self> {
        Self::with_settings(maze.into(), Settings::TEXTBOOK)
    }

    pub(crate) fn with_settings(maze: Arc<Maze>, settings: Settings) -> Option<Self> {
        let start = Node::starting_in(&maze, maze.entrance()?);
        let goals: Arc<[Room]> = maze.exits().collect();
        (!goals.is_empty()).then(|| Self::between(maze, start, goals, settings))
    }

    /// A search from any floor room to any others. With no goals it explores all it can reach.
    pub(crate) fn between(
        maze: Arc<Maze>,
        start: Node,
        goals: Arc<[Room]>,
        settings: Settings,
    ) -> Self {
        let layout = maze.layout();
        let marks = if maze.kind() == Kind::Blocks {
            let mark = |tile: &Tile| if tile.has(Tile::SOLID) { Mark::WALL } else { Mark::UNSEEN };
            maze.tiles().iter().map(|tile| mark(tile).0).collect()
        } else {
            vec![Mark::UNSEEN.0; maze.tiles().len() * (usize::from(maze.all_keys().bits()) + 1)]
        };
        let engine =
            Engine::new(marks, start.id(layout), goals.iter().map(|&goal| layout.index(goal)));
        Self { maze, start, goals, settings, engine, samples: Samples::new(1) }
    }

    /// A textbook search from `start` to the nearest of `goals`, already run to its end.
    pub(crate) fn completed(maze: &Arc<Maze>, start: Node, goals: Arc<[Room]>) -> Self {
        let mut search = Self::between(maze.clone(), start, goals, Settings::TEXTBOOK);
        search.run();
        search
    }

    /// This search at step 0, under the given settings.
    pub(crate) fn restarted(&self, settings: Settings) -> Self {
        Self::between(self.maze.clone(), self.start, self.goals.clone(), settings)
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

    /// Takes one step and tells of it.
    pub(crate) fn step(&mut self) -> Option<Step> {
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
    pub(crate) fn watch(
        &mut self,
        count: u64,
        observer: &mut (impl Observer + ?Sized),
    ) -> ControlFlow<()> {
        let last = self.steps().saturating_add(count);
        while self.steps() < last {
            if self.is_finished() {
                return ControlFlow::Break(());
            }
            let flow = self.run_until(last.min(self.samples.next_due()), observer);
            if self.steps() == self.samples.next_due() {
                self.samples.record(self.queue_len());
            }
            flow?;
        }
        ControlFlow::Continue(())
    }

    // Inlined, the loop would share its registers with the caller, and run a sixth slower.
    #[inline(never)]
    fn run_until(&mut self, last: u64, observer: &mut (impl Observer + ?Sized)) -> ControlFlow<()> {
        let (engine, layout) = (&mut self.engine, self.maze.layout());
        match (self.maze.kind(), self.settings) {
            // Naming the constant lets the compiler drop every test of a setting.
            (Kind::Blocks, Settings::TEXTBOOK) => {
                engine.run(Blocks::new(layout), layout, Settings::TEXTBOOK, last, observer)
            }
            (Kind::Blocks, settings) => {
                engine.run(Blocks::new(layout), layout, settings, last, observer)
            }
            (_, settings) => engine.run(&*self.maze, layout, settings, last, observer),
        }
    }
}
