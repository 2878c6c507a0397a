//! Repeats [`algorithm::step`], and does all that is kept out of it: counting steps,
//! limiting the frontier, telling an observer, and helping the optimiser.

use std::mem;
use std::ops::ControlFlow;

use super::algorithm::{self, StepKind};
use super::frontier::Frontier;
use super::frontier::chosen::ChosenFrontier;
use super::graph::{BlockGraph, Graph, PassageGraph};
use super::marks::Marks;
use super::position::{Obstacle, Position, RoomId, Visit};
use super::settings::{Marking, Settings};
use super::step::{Neighbour, Outcome, Step};
use crate::maze::{Direction, Keys, Maze, MazeKind, Numbering};

/// The most rooms that may wait when repeats get onto the queue.
pub const WAITING_LIMIT: usize = 10_000_000;

/// Hears of every step, and may pause the search after it.
pub trait Observer {
    /// When this is false, no record of a step is even made.
    const IS_WATCHING: bool = true;

    fn observe(&mut self, step: &Step) -> ControlFlow<()>;
}

/// The observer that compiles to nothing.
pub struct Unwatched;

impl Observer for Unwatched {
    const IS_WATCHING: bool = false;

    fn observe(&mut self, _: &Step) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl<F: FnMut(&Step) -> ControlFlow<()>> Observer for F {
    fn observe(&mut self, step: &Step) -> ControlFlow<()> {
        self(step)
    }
}

/// Everything that changes as the search goes.
#[derive(Clone, Debug)]
pub struct Engine {
    pub marks: Marks,
    pub frontier: ChosenFrontier,
    pub steps: u64,
}

impl Engine {
    /// How many steps are sure to keep within the limit. One adds three rooms at most.
    pub fn steps_within_limit(&self, settings: Settings) -> u64 {
        match settings.marking {
            Marking::Enqueue => u64::MAX,
            Marking::Dequeue => {
                (WAITING_LIMIT.saturating_sub(self.frontier.get().len()) / 3) as u64
            }
        }
    }

    /// Takes `count` steps, and breaks if the search or the observer ends them.
    pub fn run(
        &mut self,
        maze: &Maze,
        settings: Settings,
        count: u64,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        let (marks, steps) = (&mut self.marks, &mut self.steps);
        let stretch = Stretch { maze, settings, steps, count, observer };
        match &mut self.frontier {
            ChosenFrontier::Queue(queue) => stretch.run(marks, queue),
            ChosenFrontier::Stack(stack) => stretch.run(marks, stack),
        }
    }
}

/// Some steps that are to be taken in one go.
struct Stretch<'a, O> {
    maze: &'a Maze,
    settings: Settings,
    steps: &'a mut u64,
    count: u64,
    observer: &'a mut O,
}

impl<O: Observer> Stretch<'_, O> {
    // Inlined, the loop would share its registers with the caller, and run a sixth slower.
    #[inline(never)]
    fn run(self, marks: &mut Marks, frontier: &mut (impl Frontier + Default)) -> ControlFlow<()> {
        let (maze, settings) = (self.maze, self.settings);
        // Moved into a local, the queue's links can live in registers.
        let mut local = mem::take(frontier);
        // Naming the default settings lets the compiler drop every test of them.
        let flow = match (maze.kind(), settings) {
            (MazeKind::Blocks, Settings::DEFAULT) => {
                self.repeat(BlockGraph::new(maze), marks, &mut local, Settings::DEFAULT)
            }
            (MazeKind::Blocks, _) => {
                self.repeat(BlockGraph::new(maze), marks, &mut local, settings)
            }
            (_, Settings::DEFAULT) => {
                self.repeat(PassageGraph::new(maze), marks, &mut local, Settings::DEFAULT)
            }
            _ => self.repeat(PassageGraph::new(maze), marks, &mut local, settings),
        };
        *frontier = local;
        flow
    }

    #[inline(always)]
    fn repeat(
        self,
        graph: impl Graph,
        marks: &mut Marks,
        frontier: &mut impl Frontier,
        settings: Settings,
    ) -> ControlFlow<()> {
        let (numbering, last) = (self.maze.numbering(), *self.steps + self.count);
        let (mut left, mut flow) = (self.count, ControlFlow::Continue(()));
        while left > 0 && flow.is_continue() {
            let preview =
                if O::IS_WATCHING { Preview::new(graph, marks, frontier, settings) } else { None };
            let Some(kind) = algorithm::step(graph, marks, frontier, settings) else {
                flow = ControlFlow::Break(());
                break;
            };
            left -= 1;
            if let Some(preview) = preview {
                flow = self.observer.observe(&preview.into_step(
                    last - left,
                    kind,
                    frontier.len(),
                    numbering,
                ));
            }
            if kind == StepKind::FoundExit {
                flow = ControlFlow::Break(());
            }
        }
        *self.steps = last - left;
        flow
    }
}

/// What a step is about to find. It has to be noted first, since the step changes the marks.
struct Preview {
    room: RoomId,
    distance: u32,
    is_repeat: bool,
    neighbours: [Neighbour; 4],
}

impl Preview {
    #[inline(always)]
    fn new(
        graph: impl Graph,
        marks: &Marks,
        frontier: &impl Frontier,
        settings: Settings,
    ) -> Option<Self> {
        let next = frontier.peek()?;
        let neighbours = settings.order.sides().map(|side| look(graph, marks, next.room, side));
        Some(Self {
            room: next.room,
            distance: next.distance,
            is_repeat: marks.is_explored(next.room),
            neighbours,
        })
    }

    #[inline(always)]
    fn into_step(
        self,
        number: u64,
        kind: StepKind,
        queue_len: usize,
        numbering: Numbering,
    ) -> Step {
        let Self { room, distance, is_repeat, neighbours } = self;
        let visit = Visit { position: Position::from_id(room, numbering), distance };
        Step { number, visit, kind, is_repeat, neighbours, queue_len }
    }
}

#[inline(always)]
fn look(graph: impl Graph, marks: &Marks, room: RoomId, side: Direction) -> Neighbour {
    let adjacent = graph.neighbour(room, side);
    let outcome = match adjacent.map(|adjacent| adjacent.room) {
        Err(Obstacle::Wall) => Outcome::Wall,
        Err(Obstacle::LockedDoor(colour)) => Outcome::Locked(colour),
        Ok(next) if marks.is_open_and_unseen(next) => Outcome::Enqueued,
        Ok(next) if marks.is_wall(next) => Outcome::Wall,
        Ok(next) if marks.is_explored(next) => Outcome::Explored,
        Ok(_) => Outcome::AlreadyQueued,
    };
    Neighbour {
        side,
        outcome,
        keys_gained: adjacent.map_or(Keys::NONE, |adjacent| adjacent.keys_gained),
    }
}
