//! The loop at the heart of the search.

use std::collections::HashMap;
use std::mem;
use std::ops::ControlFlow;

use super::graph::Graph;
use super::mark::Mark;
use super::odometer::Odometer;
use super::step::{Action, Observer, Outcome, Step, Visit};
use super::{Frontier, Marking, Node, Repeats, Settings};
use crate::maze::{Direction, Keys, Layout};
use crate::queue::Queue;

/// The most rooms that may wait when repeats get onto the queue.
pub const WAITING_LIMIT: usize = 10_000_000;

/// Whether one more step, which adds up to three rooms, could pass the limit.
#[inline]
pub fn is_full(queue_len: usize, settings: Settings) -> bool {
    settings.marking == Marking::Dequeue && queue_len + 3 > WAITING_LIMIT
}

/// Everything that changes as the search goes. Nodes are known by their numbers.
#[derive(Clone, Debug)]
pub struct Engine {
    pub queue: Queue<u32>,
    /// A [`Mark`] for each node. Plain bytes, so that untouched layers take no memory.
    pub marks: Vec<u8>,
    /// The keys gained on the way into a node, where there were any.
    pub gains: HashMap<u32, Keys>,
    pub odometer: Odometer,
    /// The node dequeued last, and its distance. It means nothing at step 0.
    pub current: (u32, u32),
    pub steps: u64,
    pub is_solved: bool,
}

impl Engine {
    pub fn new(mut marks: Vec<u8>, start: u32, goals: impl Iterator<Item = u32>) -> Self {
        goals.for_each(|goal| marks[goal as usize] |= Mark::GOAL.0);
        marks[start as usize] |= Mark::QUEUED.0;
        let mut queue = Queue::new();
        queue.enqueue(start);
        let (gains, odometer) = (HashMap::new(), Odometer::new());
        Self { queue, marks, gains, odometer, current: (start, 0), steps: 0, is_solved: false }
    }

    /// Takes steps up to step `last`, and breaks if it stops for any other reason.
    #[inline(always)]
    pub fn run(
        &mut self,
        graph: impl Graph,
        layout: Layout,
        settings: Settings,
        last: u64,
        observer: &mut (impl Observer + ?Sized),
    ) -> ControlFlow<()> {
        // Moved into a local, the queue's links can live in registers.
        let (queue, marks, gains) =
            (mem::take(&mut self.queue), &mut self.marks[..], &mut self.gains);
        let mut explorer = Explorer { graph, settings, queue, marks, gains };
        let mut flow = ControlFlow::Continue(());

        // The outer loop goes once for each distance, so the inner one has little to count.
        while flow.is_continue() && self.steps < last {
            if explorer.queue.is_empty() || is_full(explorer.queue.len(), settings) {
                flow = ControlFlow::Break(());
                break;
            }
            let (distance, wave) = self.odometer.next_wave(settings.frontier, self.steps);
            let wave_end = last.min(self.steps + wave);
            let mut left = wave_end - self.steps;
            while let Some(id) = explorer.queue.dequeue() {
                left -= 1;
                let (action, is_repeat) = explorer.explore(id);
                flow = observer.observe(|| {
                    let visit = Visit { node: Node::from_id(id, layout), distance };
                    Step {
                        number: wave_end - left,
                        visit,
                        is_repeat,
                        action,
                        queue_len: explorer.queue.len(),
                    }
                });
                if matches!(action, Action::ReachedGoal) {
                    (self.is_solved, flow) = (true, ControlFlow::Break(()));
                }
                if left == 0 || flow.is_break() || is_full(explorer.queue.len(), settings) {
                    self.current = (id, distance);
                    break;
                }
            }
            self.steps = wave_end - left;
            self.odometer.catch_up(settings.frontier, distance, self.steps, explorer.queue.len());
        }
        self.queue = explorer.queue;
        flow
    }
}

/// What one step works on.
struct Explorer<'a, G> {
    graph: G,
    settings: Settings,
    queue: Queue<u32>,
    marks: &'a mut [u8],
    gains: &'a mut HashMap<u32, Keys>,
}

impl<G: Graph> Explorer<'_, G> {
    /// Deals with a node just dequeued, and says also whether it was a repeat.
    #[inline(always)]
    fn explore(&mut self, id: u32) -> (Action, bool) {
        let mark = self.mark(id);
        let is_repeat = self.settings.marking == Marking::Dequeue && mark.has_any(Mark::EXPLORED);
        self.marks[id as usize] = mark.and(Mark::EXPLORED).0;

        if self.mark(self.graph.keyless(id)).has_any(Mark::GOAL) {
            return (Action::ReachedGoal, is_repeat);
        }
        if is_repeat && self.settings.repeats == Repeats::Skip {
            return (Action::SkippedRepeat, is_repeat);
        }
        let [first, second, third, fourth] = self.settings.order.directions();
        let neighbours = [
            (first, self.look(id, first)),
            (second, self.look(id, second)),
            (third, self.look(id, third)),
            (fourth, self.look(id, fourth)),
        ];
        (Action::Expanded(neighbours), is_repeat)
    }

    /// Looks at one neighbour, and enqueues it if it is open and unmarked.
    #[inline(always)]
    fn look(&mut self, from: u32, side: Direction) -> Outcome {
        let (id, gained) = match self.graph.neighbour(from, side) {
            Ok(neighbour) => neighbour,
            Err(obstacle) => return obstacle,
        };
        let mark = self.mark(id);
        if mark.has_any(self.settings.marking.flag().and(Mark::WALL)) {
            return match (mark.has_any(Mark::WALL), mark.has_any(Mark::EXPLORED)) {
                (true, _) => Outcome::Wall,
                (_, true) => Outcome::Explored,
                _ => Outcome::AlreadyQueued,
            };
        }

        // Of several waiting copies, the one that comes out first decides the parent.
        let is_copy = mark.has_any(Mark::QUEUED);
        if !is_copy || self.settings.frontier == Frontier::Stack {
            let mark = if is_copy { mark.without_move() } else { mark };
            self.marks[id as usize] = mark.and(Mark::QUEUED).and(Mark::moved(side)).0;
            if !gained.is_empty() || is_copy && self.gains.contains_key(&id) {
                self.gains.insert(id, gained);
            }
        }
        match self.settings.frontier {
            Frontier::Queue => self.queue.enqueue(id),
            Frontier::Stack => self.queue.push(id),
        }
        Outcome::Enqueued(gained)
    }

    #[inline(always)]
    fn mark(&self, id: u32) -> Mark {
        Mark(self.marks[id as usize])
    }
}
