//! A wall whose removal would solve a maze that cannot be solved.

use std::sync::Arc;

use super::marks::Progress;
use super::position::Position;
use super::resumable::Search;
use super::ways;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Direction, Edit, Ground, MazeKind, Passage, Room};

/// Each takes a search of its own.
const MOST_EXITS: usize = 8;
const MOST_TRIED_WITH_KEYS: usize = 16;

impl Search {
    /// The edit that opens a way, by the straightest line, if one wall is all that stands between.
    /// The search must have explored all that it can reach.
    pub(crate) fn wall_to_remove(
        &self,
        interrupt: &dyn Interrupt,
    ) -> Result<Option<Edit>, Stopped> {
        let exits = self.exits.rooms().iter().take(MOST_EXITS);
        exits
            .map(|&exit| self.breach_towards(exit, interrupt))
            .find_map(Result::transpose)
            .transpose()
    }

    fn breach_towards(
        &self,
        exit: Room,
        interrupt: &dyn Interrupt,
    ) -> Result<Option<Edit>, Stopped> {
        let maze = &self.maze;
        let mut beyond = Self::towards(maze, Position { room: exit, keys: maze.all_keys() }, [])?;
        beyond.try_advance(u64::MAX, interrupt)?;
        let rooms = maze.size().rooms();
        let mut walls: Vec<(Room, Option<Direction>)> = if maze.kind() == MazeKind::Blocks {
            rooms
                .filter(|&room| self.is_block_before(&beyond, room))
                .map(|room| (room, None))
                .collect()
        } else {
            rooms.filter_map(|room| Some((room, Some(self.side_towards(&beyond, room)?)))).collect()
        };
        walls.sort_by_key(|(room, _)| room.moves_from(self.start.room) + room.moves_from(exit));
        let edits =
            walls.into_iter().map(|(room, side)| Edit::Ground(room.into(), side, Ground::Floor));
        for edit in edits.take(MOST_TRIED_WITH_KEYS) {
            // A locked door may still lie beyond the wall.
            if !maze.has_keys_or_doors()
                || ways::can_reach(&Arc::new(maze.edited(edit)?), self.start, exit, interrupt)?
            {
                return Ok(Some(edit));
            }
        }
        Ok(None)
    }

    fn has_explored(&self, room: Room) -> bool {
        self.maze.is_floor(room) && self.progress(room) == Progress::Explored
    }

    /// Whether `room` is a wall that both this search and the one `beyond` have come up against.
    fn is_block_before(&self, beyond: &Self, room: Room) -> bool {
        let touches = |search: &Self| room.neighbours().any(|next| search.has_explored(next));
        !self.maze.is_floor(room) && touches(self) && touches(beyond)
    }

    /// The side of `room` on which a wall parts this search from the one `beyond`.
    fn side_towards(&self, beyond: &Self, room: Room) -> Option<Direction> {
        let parts_them = |&side: &Direction| {
            let next = room.towards(side);
            beyond.has_explored(next)
                && !self.has_explored(next)
                && self.maze.passage(room, side) == Passage::Wall
        };
        Direction::ALL.into_iter().filter(|_| self.has_explored(room)).find(parts_them)
    }
}
