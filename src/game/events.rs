//! What a player does, and what happens as a result.

use crate::maze::{Colour, Direction, Keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameState {
    Playing,
    Won,
    Lost,
}

/// Something the player does that changes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerAction {
    Go(Direction),
    Reveal,
    Cheat,
}

/// Something the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    HitWall(Direction),
    Locked(Direction, Colour),
    PickedUp(Keys),
    Read(String),
    GotPower,
    Killed,
    Revealed,
    Cheated,
    AlreadyOver,
    Hint(Option<Direction>),
    Undid,
    NothingToUndo,
}

impl Event {
    /// Whether the move that caused this did not happen.
    pub const fn is_refusal(&self) -> bool {
        matches!(self, Self::HitWall(_) | Self::Locked(..) | Self::AlreadyOver)
    }
}
