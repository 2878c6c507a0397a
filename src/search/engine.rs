//! The loop that repeats [`algorithm::step`], and the memory that it needs.
//!
//! There are two loops. [`repeat_unwatched`] is fast, because it is compiled separately for the
//! queue, the stack and the heap. [`repeat_watched`] works with any frontier, and makes a record
//! of each step.

use std::mem::{self, ManuallyDrop};
use std::ops::ControlFlow;

use super::algorithm::{self, StepKind};
use super::frontier::Frontier;
use super::frontier::chosen::ChosenFrontier;
use super::graph::{BlockGraph, Graph, PassageGraph};
use super::marks::{MarkStore, Marks};
use super::position::RoomId;
use super::settings::{Marking, Settings};
use super::step::Step;
use crate::maze::{Direction, Maze, MazeKind};

/// A function that sees every step. It returns `Break` to pause the search after that step.
pub type Observer<'a> = dyn FnMut(&Step) -> ControlFlow<()> + 'a;

/// No frontier uses more bytes than this for one waiting room.
const ENTRY_BYTES: usize = 32;
/// A room has four neighbours, but the search came from one of them.
const MOST_ADDED_IN_A_STEP: u64 = 3;

/// Everything that a step changes.
#[derive(Clone, Debug)]
pub struct Engine {
    pub marks: MarkStore,
    pub frontier: ChosenFrontier,
}

impl Engine {
    /// The bytes that a new engine allocates.
    pub fn bytes_for(maze: &Maze, settings: Settings) -> usize {
        // Each room has one byte of marks. A heap also stores each room's index in its array.
        let for_heap = settings.frontier.ranking().map_or(0, |_| size_of::<u32>());
        RoomId::count_in(maze).saturating_mul(1 + for_heap)
    }

    /// The bytes that a copy of the frontier needs.
    pub fn frontier_bytes(&self) -> usize {
        let for_heap = self.frontier.as_heap().map_or(0, |_| size_of::<u32>());
        let for_entries = self.frontier.get().peak_len().saturating_mul(ENTRY_BYTES);
        for_entries.saturating_add(self.marks.id_count().saturating_mul(for_heap))
    }

    /// The extra bytes that the frontier needs, if its array may double within `count` steps.
    pub fn growth_within(&self, count: u64) -> usize {
        let frontier = self.frontier.get();
        let capacity = frontier.peak_len().next_power_of_two();
        let may_double = frontier.len() as u64 + MOST_ADDED_IN_A_STEP * count > capacity as u64;
        if may_double { capacity.saturating_mul(ENTRY_BYTES) } else { 0 }
    }

    /// How many steps the search can take without passing the limit on waiting rooms.
    pub fn steps_within_limit(&self, settings: Settings) -> u64 {
        if settings.marking == Marking::Enqueue {
            return u64::MAX;
        }
        // This counts the rooms that a broken queue has lost too, because they still use memory.
        let held = self.frontier.get().added() - self.frontier.get().taken();
        settings.waiting_limit().saturating_sub(held) / MOST_ADDED_IN_A_STEP
    }

    /// Takes `count` steps. It returns `Break` if the search ends, or the observer pauses it.
    pub fn run(
        &mut self,
        maze: &Maze,
        settings: Settings,
        count: u64,
        observer: Option<&mut Observer<'_>>,
    ) -> ControlFlow<()> {
        match maze.kind() {
            MazeKind::Blocks => self.run_on(BlockGraph::new(maze), settings, count, observer),
            _ => self.run_on(PassageGraph::new(maze), settings, count, observer),
        }
    }

    fn run_on(
        &mut self,
        graph: impl Graph,
        settings: Settings,
        count: u64,
        observer: Option<&mut Observer<'_>>,
    ) -> ControlFlow<()> {
        let is_usual = settings == Settings::DEFAULT && graph.numbering().has_full_strips();
        let marks = &mut self.marks;
        match (&mut self.frontier, observer) {
            (ChosenFrontier::Queue(queue), None) if is_usual => {
                repeat_unwatched::<true>(graph, marks, queue, &settings, count)
            }
            (ChosenFrontier::Queue(queue), None) => {
                repeat_unwatched::<false>(graph, marks, queue, &settings, count)
            }
            (ChosenFrontier::Stack(stack), None) => {
                repeat_unwatched::<false>(graph, marks, stack, &settings, count)
            }
            (ChosenFrontier::Heap(heap), None) => {
                repeat_unwatched::<false>(graph, marks, heap, &settings, count)
            }
            (frontier, observer) => {
                repeat_watched(graph, marks, frontier.get_mut(), settings, count, observer)
            }
        }
    }
}

/// If `IS_USUAL`, the caller has checked that the settings are the default ones, and that the
/// maze is wide enough for full strips. `settings` is a reference so that the compiler keeps the
/// default ones as constants: it would store them in an argument that was passed by value.
// Never inlined, so that the loop can use all the processor's registers.
#[inline(never)]
fn repeat_unwatched<const IS_USUAL: bool>(
    graph: impl Graph,
    marks: &mut MarkStore,
    stored_frontier: &mut (impl Frontier + Default),
    settings: &Settings,
    count: u64,
) -> ControlFlow<()> {
    // In the usual case, these two lines let the compiler replace variables with constants.
    let settings = if IS_USUAL { Settings::DEFAULT } else { *settings };
    assert!(!IS_USUAL || graph.numbering().has_full_strips());
    // The compiler can keep the queue's head and tail in registers only if it is a local variable,
    // and no call to `drop` needs its address.
    let mut frontier = ManuallyDrop::new(mem::take(stored_frontier));
    let mut marks = marks.for_steps(settings);

    let last = frontier.taken() + count;
    let mut flow = ControlFlow::Continue(());
    while frontier.taken() < last {
        let kind = algorithm::step(graph, &mut marks, &mut *frontier, settings, |_| {});
        if matches!(kind, None | Some(StepKind::FoundExit)) {
            flow = ControlFlow::Break(());
            break;
        }
    }
    *stored_frontier = ManuallyDrop::into_inner(frontier);
    flow
}

/// A demo queue uses this loop even with no `observer`, because it is slow in any loop.
#[inline(never)]
fn repeat_watched(
    graph: impl Graph,
    marks: &mut MarkStore,
    frontier: &mut dyn Frontier,
    settings: Settings,
    count: u64,
    mut observer: Option<&mut Observer<'_>>,
) -> ControlFlow<()> {
    let mut marks = marks.for_steps(settings);
    let mut events = Vec::new();
    for _ in 0..count {
        if settings.marking == Marking::Dequeue {
            correct_parent_of_next(graph, &mut marks, frontier);
        }
        events.clear();
        let record = |event| events.push(event);
        let Some(kind) = algorithm::step(graph, &mut marks, frontier, settings, record) else {
            return ControlFlow::Break(());
        };
        if let Some(observer) = &mut observer
            && let Some(taken) = frontier.last_taken()
        {
            observer(&Step::from_events(taken, kind, &events, graph, &marks, frontier))?;
        }
        if kind == StepKind::FoundExit {
            return ControlFlow::Break(());
        }
    }
    ControlFlow::Continue(())
}

/// When a room waits more than once, the copy that leaves first decides its parent. `mark_seen`
/// knows which copy that is, unless a broken queue loses copies or changes their order.
fn correct_parent_of_next(graph: impl Graph, marks: &mut Marks<'_>, frontier: &dyn Frontier) {
    if let Some(parent) = frontier.parent_of_next()
        && let Some(next) = frontier.peek()
        && !marks.is_explored(next.room)
    {
        let neighbours = Direction::ALL.map(|side| graph.neighbour(parent, side));
        if let Some(neighbour) = neighbours.into_iter().find(|each| each.room == next.room) {
            marks.replace_parent(neighbour);
        }
    }
}
