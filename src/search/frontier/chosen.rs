//! The list of frontiers.

use super::Frontier;
use super::demo::DemoFrontier;
use super::queue::QueueFrontier;
use super::stack::StackFrontier;
use crate::demo::{Design, Kind};
use crate::search::position::RoomId;
use crate::search::settings::{FrontierKind, Settings};

/// Whichever frontier the settings chose. It is no `Box<dyn Frontier>`, so that the
/// search can be compiled for each kind, and need not ask at every step which it has.
#[derive(Clone, Debug)]
pub enum ChosenFrontier {
    Queue(QueueFrontier),
    Stack(StackFrontier),
    Demo(Box<DemoFrontier>),
}

impl ChosenFrontier {
    pub fn new(settings: Settings, start: RoomId) -> Self {
        match (settings.frontier, settings.demo_queue()) {
            (_, Some(design)) => Self::Demo(Box::new(DemoFrontier::starting_with(start, design))),
            (FrontierKind::Queue, None) => Self::Queue(QueueFrontier::starting_with(start)),
            (FrontierKind::Stack, None) => Self::Stack(StackFrontier::starting_with(start)),
        }
    }

    pub fn get(&self) -> &dyn Frontier {
        match self {
            Self::Queue(queue) => queue,
            Self::Stack(stack) => stack,
            Self::Demo(demo) => &**demo,
        }
    }

    /// The same rooms on a queue that can be drawn, and run a line at a time.
    pub fn to_demo(&self) -> DemoFrontier {
        match self {
            Self::Queue(queue) => DemoFrontier::mirroring(queue, Design::DEFAULT, queue.waiting()),
            Self::Stack(stack) => {
                let from_top: Vec<_> = stack.waiting().collect();
                let design = Design::DEFAULT.with_kind(Kind::Stack);
                DemoFrontier::mirroring(stack, design, from_top.into_iter().rev())
            }
            Self::Demo(demo) => (**demo).clone(),
        }
    }
}
