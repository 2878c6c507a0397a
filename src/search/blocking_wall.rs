//! Finding one wall that blocks the path, in a maze that has no path.

use std::sync::Arc;

use super::marks::Progress;
use super::paths;
use super::position::Position;
use super::resumable::Search;
use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::maze::{Direction, Edit, Ground, MazeKind, Passage, Room};

// These limits keep the time short, because each exit and each wall needs a search of its own.
const MOST_EXITS_TRIED: usize = 8;
const MOST_WALLS_TRIED: usize = 16;

impl Search {
    /// An edit that removes one wall and so makes a path. Of several such walls, it chooses the
    /// one nearest to a straight line. The search must have explored all that it can reach.
    pub(crate) fn wall_to_remove(
        &self,
        interrupt: &dyn Interrupt,
    ) -> Result<Option<Edit>, Stopped> {
        for &exit in self.exits.rooms().iter().take(MOST_EXITS_TRIED) {
            if let Some(edit) = self.wall_before(exit, interrupt)? {
                return Ok(Some(edit));
            }
        }
        Ok(None)
    }

    /// Searches from the `exit` too, and looks at the walls that both searches touch.
    fn wall_before(&self, exit: Room, interrupt: &dyn Interrupt) -> Result<Option<Edit>, Stopped> {
        let maze = &self.maze;
        let with_all_keys = Position { room: exit, keys: maze.all_keys() };
        let mut from_exit = Self::towards(maze, with_all_keys, [])?;
        from_exit.try_advance(u64::MAX, interrupt)?;

        let mut walls: Vec<(Room, Option<Direction>)> = Vec::new();
        for room in interruptible(interrupt, "room", maze.size().rooms()) {
            let room = room?;
            if maze.kind() == MazeKind::Blocks {
                walls.extend(self.is_wall_between(&from_exit, room).then_some((room, None)));
            } else {
                walls.extend(self.side_between(&from_exit, room).map(|side| (room, Some(side))));
            }
        }
        walls.sort_by_key(|(room, _)| room.moves_from(self.start.room) + room.moves_from(exit));

        for (room, side) in walls.into_iter().take(MOST_WALLS_TRIED) {
            let edit = Edit::Ground(room.into(), side, Ground::Floor);
            // There may still be a locked door behind the wall.
            if !maze.has_keys_or_doors()
                || paths::can_reach(&Arc::new(maze.edited(edit)?), self.start, exit, interrupt)?
            {
                return Ok(Some(edit));
            }
        }
        Ok(None)
    }

    fn has_explored(&self, room: Room) -> bool {
        self.maze.is_floor(room) && self.progress(room) == Progress::Explored
    }

    /// Whether `room` is a wall that touches both this search and the `other`.
    fn is_wall_between(&self, other: &Self, room: Room) -> bool {
        let touches = |search: &Self| room.neighbours().any(|next| search.has_explored(next));
        !self.maze.is_floor(room) && touches(self) && touches(other)
    }

    /// The side of `room` on which a wall separates this search from the `other`.
    fn side_between(&self, other: &Self, room: Room) -> Option<Direction> {
        let separates = |&side: &Direction| {
            let next = room.towards(side);
            other.has_explored(next)
                && !self.has_explored(next)
                && self.maze.passage(room, side) == Passage::Wall
        };
        Direction::ALL.into_iter().filter(|_| self.has_explored(room)).find(separates)
    }
}
