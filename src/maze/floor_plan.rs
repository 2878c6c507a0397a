//! Any maze as squares that are wall or floor. A wall between rooms gets a square of its own.

use super::{Direction, Maze, MazeKind, Passage, Room, Size};

/// A square's row and column.
pub type Square = Room;

#[derive(Clone, Copy)]
pub struct FloorPlan<'a>(pub &'a Maze);

#[derive(Clone, Copy)]
pub enum Ground {
    Wall,
    Room(Room),
    /// The gap between two rooms that have no wall between them.
    Opening(Room, Room),
}

impl FloorPlan<'_> {
    pub fn has_thin_walls(self) -> bool {
        self.0.kind() != MazeKind::Blocks
    }

    pub fn size(self) -> Size {
        let Size { cols, rows } = self.0.size();
        if self.has_thin_walls() {
            Size { cols: 2 * cols + 1, rows: 2 * rows + 1 }
        } else {
            self.0.size()
        }
    }

    pub fn square_of(self, room: Room) -> Square {
        if self.has_thin_walls() {
            Square { row: 2 * room.row + 1, col: 2 * room.col + 1 }
        } else {
            room
        }
    }

    /// The room at `square`. For a square between rooms, it is the room below or to the right.
    pub fn room_at(self, square: Square) -> Room {
        if self.has_thin_walls() {
            Room { row: square.row / 2, col: square.col / 2 }
        } else {
            square
        }
    }

    pub fn ground(self, square: Square) -> Ground {
        let room = self.room_at(square);
        let beside = |side| match self.0.passage(room, side) {
            Passage::Wall => Ground::Wall,
            _ => Ground::Opening(room, room.towards(side)),
        };
        match (self.has_thin_walls(), square.row % 2, square.col % 2) {
            (false, ..) | (true, 1, 1) if self.0.is_floor(room) => Ground::Room(room),
            (true, 0, 1) => beside(Direction::North),
            (true, 1, 0) => beside(Direction::West),
            _ => Ground::Wall,
        }
    }
}
