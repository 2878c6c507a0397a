//! The list of frontiers.

use super::Frontier;
use super::queue::QueueFrontier;
use super::stack::StackFrontier;
use crate::search::position::RoomId;
use crate::search::settings::FrontierKind;

/// Whichever frontier the settings chose. It is no `Box<dyn Frontier>`, so that the
/// search can be compiled for each kind, and need not ask at every step which it has.
#[derive(Clone, Debug)]
pub enum ChosenFrontier {
    Queue(QueueFrontier),
    Stack(StackFrontier),
}

impl ChosenFrontier {
    pub fn new(kind: FrontierKind, start: RoomId) -> Self {
        match kind {
            FrontierKind::Queue => Self::Queue(QueueFrontier::starting_with(start)),
            FrontierKind::Stack => Self::Stack(StackFrontier::starting_with(start)),
        }
    }

    pub fn get(&self) -> &dyn Frontier {
        match self {
            Self::Queue(queue) => queue,
            Self::Stack(stack) => stack,
        }
    }
}
