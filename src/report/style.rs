//! What a piece of text or a room means. Each renderer decides how that looks.

use crate::maze::{Colour, Cost};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Dim,
    Strong,
    Good,
    Bad,
    Warning,
    Command,
    Wall,
    Floor,
    /// Floor that costs more than 1.
    Costly(Cost),
    Explored,
    /// A waiting room at an even or an odd distance. In breadth-first search, the queue holds at
    /// most two different distances.
    WaitingEven,
    WaitingOdd,
    Current,
    Path,
    Entrance,
    Exit,
    /// The room that the search's `for` loop is at.
    Neighbour,
    /// A room that a queue with a bug has lost.
    Lost,
    /// In a demo queue: a value, what has just been written, and the line that wrote it.
    Value,
    Changed,
    Running,
    Key(Colour),
    Fog,
    Monster,
    Power,
    /// The room that the editor is at.
    Cursor,
    /// Two dots of a maze that is drawn small, one above the other.
    Dots(Dot, Dot),
}

/// A room or several, in a maze that is drawn small. Of two that share a dot, the later shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dot {
    Outside,
    Floor,
    Costly,
    /// Walls and floor, too fine to tell apart.
    Mixed,
    Wall,
    /// How far out it is, below [`Dot::SHADES`].
    Explored(u8),
    Waiting,
    Path,
}

impl Dot {
    pub const SHADES: u8 = 5;

    /// Its place in the order of the dots.
    pub const fn number(self) -> u8 {
        match self {
            Self::Outside | Self::Floor => 0,
            Self::Costly => 1,
            Self::Mixed => 2,
            Self::Wall => 3,
            Self::Explored(shade) => 4 + shade,
            Self::Waiting => 4 + Self::SHADES,
            Self::Path => 5 + Self::SHADES,
        }
    }
}

impl Style {
    pub const fn waiting(distance: u32) -> Self {
        if distance.is_multiple_of(2) { Self::WaitingEven } else { Self::WaitingOdd }
    }
}
