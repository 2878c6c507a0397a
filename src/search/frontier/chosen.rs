//! The list of frontiers.

use std::sync::Arc;

use super::Frontier;
use super::demo::DemoFrontier;
use super::heap::HeapFrontier;
use super::queue::QueueFrontier;
use super::stack::StackFrontier;
use crate::demo::{Kind, QueueSpec};
use crate::maze::Maze;
use crate::search::exits::Exits;
use crate::search::position::RoomId;
use crate::search::settings::{FrontierKind, Settings};

/// The frontier that the settings chose. It is an enum and not a `Box<dyn Frontier>`, so that the
/// engine can choose a loop that is compiled for that kind.
#[derive(Clone, Debug)]
pub enum ChosenFrontier {
    Queue(QueueFrontier),
    Stack(StackFrontier),
    Heap(HeapFrontier),
    Demo(Box<DemoFrontier>),
}

impl ChosenFrontier {
    pub fn new(settings: Settings, start: RoomId, maze: &Maze, exits: &Arc<Exits>) -> Self {
        match (settings.frontier, settings.demo_queue()) {
            (_, Some(spec)) => Self::Demo(Box::new(DemoFrontier::starting_with(start, spec))),
            (FrontierKind::Queue, None) => Self::Queue(QueueFrontier::starting_with(start)),
            (FrontierKind::Stack, None) => Self::Stack(StackFrontier::starting_with(start)),
            (FrontierKind::Heap(ranking), None) => {
                Self::Heap(HeapFrontier::starting_with(start, ranking, maze, exits))
            }
        }
    }

    pub fn get(&self) -> &dyn Frontier {
        match self {
            Self::Queue(queue) => queue,
            Self::Stack(stack) => stack,
            Self::Heap(heap) => heap,
            Self::Demo(demo) => &**demo,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn Frontier {
        match self {
            Self::Queue(queue) => queue,
            Self::Stack(stack) => stack,
            Self::Heap(heap) => heap,
            Self::Demo(demo) => &mut **demo,
        }
    }

    pub fn as_demo(&self) -> Option<&DemoFrontier> {
        if let Self::Demo(demo) = self { Some(demo) } else { None }
    }

    pub const fn as_heap(&self) -> Option<&HeapFrontier> {
        if let Self::Heap(heap) = self { Some(heap) } else { None }
    }

    /// A copy that can be drawn and run a line at a time. A queue or a stack becomes a demo one.
    pub fn copy_for_lines(&self) -> Self {
        let copy = match self {
            Self::Queue(queue) => DemoFrontier::copy_of(queue, QueueSpec::DEFAULT, queue.waiting()),
            Self::Stack(stack) => {
                let from_top: Vec<_> = stack.waiting().collect();
                let spec = QueueSpec::DEFAULT.with_kind(Kind::Stack);
                DemoFrontier::copy_of(stack, spec, from_top.into_iter().rev())
            }
            Self::Heap(_) | Self::Demo(_) => return self.clone(),
        };
        Self::Demo(Box::new(copy))
    }
}
