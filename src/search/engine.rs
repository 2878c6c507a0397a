//! The loop at the heart of the search.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::graph::Graph;
use super::mark::Mark;
use super::step::{Action, Observer, Outcome, Step, Visit};
use super::{Frontier, Marking, Node, Repeats, Settings, State};
use crate::maze::{Direction, Keys, Layout};
use crate::queue::Queue;

/// The most rooms that may wait when repeats get onto the queue.
pub const WAITING_LIMIT: usize = 10_000_000;

/// What waits on the queue.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub id: u32,
    pub distance: u32,
    /// The move that led here. It names the node's parent once the node is marked.
    pub moved: Direction,
    /// The keys picked up by that move.
    pub gained: Keys,
}

impl Entry {
    pub const fn visit(self, layout: Layout) -> Visit {
        Visit { node: Node::from_id(self.id, layout), distance: self.distance }
    }
}

/// Everything that changes as the search goes.
#[derive(Clone, Debug)]
pub struct Engine {
    pub queue: Queue<Entry>,
    /// A [`Mark`] for each node. Plain bytes, so that untouched layers take no memory.
    pub marks: Vec<u8>,
    /// The keys gained on the way into a node, where there were any.
    pub gains: HashMap<u32, Keys>,
    /// The entry dequeued last.
    pub current: Option<Entry>,
    pub state: State,
    pub steps: u64,
    pub peak_queue: usize,
}

impl Engine {
    /// Takes steps up to step `last`. It breaks if it has to stop for any other reason.
    #[inline(always)]
    pub fn run(
        &mut self,
        graph: impl Graph,
        layout: Layout,
        settings: Settings,
        last: u64,
        observer: &mut (impl Observer + ?Sized),
    ) -> ControlFlow<()> {
        while self.steps < last {
            if self.is_full(settings) {
                return ControlFlow::Break(());
            }
            let Some(entry) = self.queue.dequeue() else { return ControlFlow::Break(()) };
            self.steps += 1;
            self.current = Some(entry);

            let is_repeat =
                settings.marking == Marking::Dequeue && self.mark(entry.id).has_any(Mark::EXPLORED);
            if settings.marking == Marking::Dequeue && !is_repeat {
                self.record_parent(entry);
            }
            self.add_mark(entry.id, Mark::EXPLORED);

            let action = if self.mark(graph.keyless(entry.id)).has_any(Mark::GOAL) {
                Action::ReachedGoal
            } else if is_repeat && settings.repeats == Repeats::Skip {
                Action::SkippedRepeat
            } else {
                let [first, second, third, fourth] = settings.order.directions();
                Action::Expanded([
                    (first, self.look(graph, layout, settings, entry, first)),
                    (second, self.look(graph, layout, settings, entry, second)),
                    (third, self.look(graph, layout, settings, entry, third)),
                    (fourth, self.look(graph, layout, settings, entry, fourth)),
                ])
            };

            let (number, queue_len) = (self.steps, self.queue.len());
            self.peak_queue = self.peak_queue.max(queue_len);
            let wish = observer.observe(|| Step {
                number,
                visit: entry.visit(layout),
                is_repeat,
                action,
                queue_len,
            });
            if matches!(action, Action::ReachedGoal) {
                self.state = State::Solved;
                return ControlFlow::Break(());
            }
            wish?;
        }
        ControlFlow::Continue(())
    }

    /// Looks at one neighbour of `entry`, and enqueues it if it is open and unmarked.
    #[inline(always)]
    fn look(
        &mut self,
        graph: impl Graph,
        layout: Layout,
        settings: Settings,
        entry: Entry,
        side: Direction,
    ) -> Outcome {
        let (id, gained) = match graph.neighbour(entry.id, side) {
            Ok(neighbour) => neighbour,
            Err(obstacle) => return obstacle,
        };
        let mark = self.mark(id);
        if mark.has_any(settings.marking.flag().and(Mark::WALL)) {
            return match (mark.has_any(Mark::WALL), mark.has_any(Mark::EXPLORED)) {
                (true, _) => Outcome::Wall,
                (_, true) => Outcome::Explored,
                _ => Outcome::AlreadyQueued,
            };
        }

        let neighbour = Entry { id, distance: entry.distance + 1, moved: side, gained };
        self.add_mark(id, Mark::QUEUED);
        if settings.marking == Marking::Enqueue {
            self.record_parent(neighbour);
        }
        match settings.frontier {
            Frontier::Queue => self.queue.enqueue(neighbour),
            Frontier::Stack => self.queue.push(neighbour),
        }
        Outcome::Enqueued(Node::from_id(id, layout).keys)
    }

    /// Whether one more step, which adds up to three rooms, could pass the limit.
    #[inline]
    pub fn is_full(&self, settings: Settings) -> bool {
        settings.marking == Marking::Dequeue && self.queue.len() + 3 > WAITING_LIMIT
    }

    #[inline(always)]
    fn record_parent(&mut self, entry: Entry) {
        self.add_mark(entry.id, Mark::moved(entry.moved));
        if !entry.gained.is_empty() {
            self.gains.insert(entry.id, entry.gained);
        }
    }

    #[inline(always)]
    pub fn mark(&self, id: u32) -> Mark {
        Mark(self.marks[id as usize])
    }

    #[inline(always)]
    pub fn add_mark(&mut self, id: u32, flags: Mark) {
        self.marks[id as usize] |= flags.0;
    }
}
