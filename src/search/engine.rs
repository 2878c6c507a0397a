//! Repeats [`algorithm::step`], and does all that is kept out of it: counting steps,
//! limiting the frontier, telling an observer, and helping the optimiser.

use std::mem;
use std::ops::ControlFlow;

use super::algorithm::{self, StepKind};
use super::frontier::Frontier;
use super::frontier::chosen::ChosenFrontier;
use super::graph::{BlockGraph, Graph, PassageGraph};
use super::marks::{MarkStore, Marks};
use super::position::RoomId;
use super::preview::Preview;
use super::settings::{Marking, Settings};
use super::step::Step;
use crate::maze::{Direction, Maze, MazeKind};

/// Sees every step, and may pause the search after it.
pub type Observer<'a> = dyn FnMut(&Step) -> ControlFlow<()> + 'a;

/// Everything that changes as the search goes.
#[derive(Clone, Debug)]
pub struct Engine {
    pub marks: MarkStore,
    pub frontier: ChosenFrontier,
}

/// The most that a waiting room takes in any frontier.
const ENTRY_BYTES: usize = 32;

impl Engine {
    /// The memory that a search takes from its start.
    pub fn bytes_for(maze: &Maze, settings: Settings) -> usize {
        // A heap keeps the place of every room, beside the room's one byte of marks.
        let for_heap = settings.frontier.ranking().map_or(0, |_| size_of::<u32>());
        RoomId::count_in(maze) * (1 + for_heap)
    }

    pub fn frontier_bytes(&self) -> usize {
        self.frontier.get().peak_len() * ENTRY_BYTES
    }

    /// The memory that a long frontier needs, if it may double within `count` steps.
    pub fn growth_within(&self, count: u64) -> usize {
        let frontier = self.frontier.get();
        let capacity = frontier.peak_len().next_power_of_two();
        if frontier.len() as u64 + 3 * count > capacity as u64 { capacity * ENTRY_BYTES } else { 0 }
    }

    /// How many steps are sure to keep within the limit. One adds three rooms at most.
    pub fn steps_within_limit(&self, settings: Settings) -> u64 {
        // Rooms that a queue has lost count too, since they are remembered.
        let held = self.frontier.get().added() - self.frontier.get().taken();
        match settings.marking {
            Marking::Enqueue => u64::MAX,
            Marking::Dequeue => settings.waiting_limit().saturating_sub(held) / 3,
        }
    }

    /// Takes `count` steps, and breaks if the search or the observer ends them.
    pub fn run(
        &mut self,
        maze: &Maze,
        settings: Settings,
        count: u64,
        observer: Option<&mut Observer<'_>>,
    ) -> ControlFlow<()> {
        let batch = Batch { maze, settings, marks: &mut self.marks, count, observer };
        match &mut self.frontier {
            ChosenFrontier::Queue(queue) => batch.run(queue),
            ChosenFrontier::Stack(stack) => batch.run(stack),
            ChosenFrontier::Heap(heap) => batch.run(heap),
            ChosenFrontier::Demo(demo) => batch.run(&mut **demo),
        }
    }
}

/// Some steps that are to be taken in one go.
struct Batch<'a, 'o> {
    maze: &'a Maze,
    settings: Settings,
    marks: &'a mut MarkStore,
    count: u64,
    observer: Option<&'a mut Observer<'o>>,
}

impl Batch<'_, '_> {
    /// Chooses the loop that is compiled for this kind of maze.
    fn run(self, frontier: &mut (impl Frontier + Default)) -> ControlFlow<()> {
        let maze = self.maze;
        let is_usual = self.observer.is_none()
            && self.settings == Settings::DEFAULT
            && maze.numbering().has_full_strips();
        match maze.kind() {
            MazeKind::Blocks if is_usual => self.repeat::<true>(BlockGraph::new(maze), frontier),
            MazeKind::Blocks => self.repeat::<false>(BlockGraph::new(maze), frontier),
            _ if is_usual => self.repeat::<true>(PassageGraph::new(maze), frontier),
            _ => self.repeat::<false>(PassageGraph::new(maze), frontier),
        }
    }

    /// `IS_USUAL` promises the default settings, and a maze that is not narrow.
    // Never inlined, so that the loop has the registers to itself.
    #[inline(never)]
    fn repeat<const IS_USUAL: bool>(
        self,
        graph: impl Graph,
        stored: &mut (impl Frontier + Default),
    ) -> ControlFlow<()> {
        // In the usual case, these two lines let the compiler work with constants.
        let settings = if IS_USUAL { Settings::DEFAULT } else { self.settings };
        assert!(!IS_USUAL || graph.numbering().has_full_strips());
        // Moved into a local, the queue's links can live in registers.
        let mut frontier = mem::take(stored);
        let mut marks = self.marks.lend(settings);
        let mut observer = self.observer.filter(|_| !IS_USUAL);

        let last = frontier.taken() + self.count;
        let mut flow = ControlFlow::Continue(());
        while frontier.taken() < last && flow.is_continue() {
            let preview = if observer.is_some() {
                Preview::of(&frontier, graph, &marks, settings.order)
            } else {
                None
            };
            if settings.marking == Marking::Dequeue {
                settle_parent(graph, &mut marks, &frontier);
            }
            let Some(kind) = algorithm::step(graph, &mut marks, &mut frontier, settings) else {
                flow = ControlFlow::Break(());
                break;
            };
            if let (Some(preview), Some(observer)) = (preview, &mut observer) {
                flow = observer(&preview.into_step(kind, &frontier));
            }
            if kind == StepKind::FoundExit {
                flow = ControlFlow::Break(());
            }
        }
        *stored = frontier;
        flow
    }
}

/// Of a room's waiting copies, the one that leaves first decides its parent. The marks
/// foresee which that is, unless a bug loses copies or reorders them.
#[inline(always)]
fn settle_parent(graph: impl Graph, marks: &mut Marks<'_>, frontier: &impl Frontier) {
    if let Some(parent) = frontier.parent_of_next()
        && let Some(next) = frontier.peek()
        && !marks.is_explored(next.room)
    {
        let moves = Direction::ALL.map(|side| graph.neighbour(parent, side));
        if let Some(arrival) = moves.into_iter().find(|arrival| arrival.room == next.room) {
            marks.replace_arrival(arrival);
        }
    }
}
