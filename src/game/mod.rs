//! The rules of the two games. Nothing here draws on the screen.

mod events;
mod hunt;
mod walk;

pub use events::{Event, GameState, PlayerAction};
pub use hunt::{Hunt, HuntPlan, RoomContent};
pub use walk::Walk;

use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Direction, Room};

#[derive(Clone, Debug)]
pub enum Game {
    Walk(Walk),
    Hunt(Box<Hunt>),
}

impl Game {
    pub fn state(&self) -> GameState {
        match self {
            Self::Walk(walk) => walk.state(),
            Self::Hunt(hunt) => hunt.state(),
        }
    }

    pub const fn is_hunt(&self) -> bool {
        matches!(self, Self::Hunt(_))
    }

    pub const fn is_walk(&self) -> bool {
        matches!(self, Self::Walk(_))
    }

    pub fn player(&self) -> Room {
        match self {
            Self::Walk(walk) => walk.player().room,
            Self::Hunt(hunt) => hunt.player(),
        }
    }

    /// All that the player has done and not undone. Doing it again gives the same game.
    pub fn actions(&self) -> &[PlayerAction] {
        match self {
            Self::Walk(walk) => walk.actions(),
            Self::Hunt(hunt) => hunt.actions(),
        }
    }

    pub fn moves(&self) -> usize {
        match self {
            Self::Walk(walk) => walk.actions().len(),
            Self::Hunt(hunt) => hunt.turns(),
        }
    }

    /// The next move of a shortest path to the player's goal.
    pub fn hint(&mut self, interrupt: &dyn Interrupt) -> Result<Option<Direction>, Stopped> {
        if self.state() != GameState::Playing {
            return Ok(None);
        }
        match self {
            Self::Walk(walk) => walk.hint(interrupt),
            Self::Hunt(hunt) => Ok(hunt.hint()),
        }
    }

    pub fn act(&mut self, action: PlayerAction) -> Vec<Event> {
        match (self.state(), self, action) {
            (GameState::Won | GameState::Lost, _, _) => vec![Event::AlreadyOver],
            (_, Self::Walk(walk), PlayerAction::Go(direction)) => walk.go(direction),
            (_, Self::Walk(_), PlayerAction::Reveal | PlayerAction::Cheat) => Vec::new(),
            (_, Self::Hunt(hunt), action) => hunt.act(action),
        }
    }

    /// Takes back the last move by replaying the others.
    pub fn undo(&mut self) -> Event {
        let mut actions = self.actions().to_vec();
        let Some(last) = actions.iter().rposition(|action| matches!(action, PlayerAction::Go(_)))
        else {
            return Event::NothingToUndo;
        };
        actions.remove(last);
        *self = match self {
            Self::Walk(walk) => Self::Walk(walk.restarted()),
            Self::Hunt(hunt) => Self::Hunt(Box::new(hunt.restarted())),
        };
        actions.into_iter().for_each(|action| drop(self.act(action)));
        Event::Undid
    }
}
