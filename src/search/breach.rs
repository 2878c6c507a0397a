//! A wall whose removal would solve a maze that cannot be solved.

use std::sync::Arc;

use super::marks::Progress;
use super::position::Position;
use super::resumable::Search;
use super::ways;
use crate::long_work;
use crate::maze::{Direction, Edit, Ground, MazeKind, Passage, Room};

/// Each takes a search of its own.
const MOST_EXITS: usize = 8;
const MOST_TRIED_WITH_KEYS: usize = 16;

impl Search {
    /// The edit that opens a way, by the straightest line, if one wall is all that stands between.
    /// The search must have explored all that it can reach.
    pub(crate) fn breach(&self) -> Option<Edit> {
        let mut exits = self.exits.rooms().iter().take(MOST_EXITS);
        exits.find_map(|&exit| self.breach_towards(exit))
    }

    fn breach_towards(&self, exit: Room) -> Option<Edit> {
        let maze = &self.maze;
        let beyond = Self::completed(maze, Position { room: exit, keys: maze.all_keys() }, &[]);

        let rooms = long_work::heeding("room", maze.size().rooms());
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
        let mut likeliest = edits.take(MOST_TRIED_WITH_KEYS);
        likeliest.find(|&edit| !maze.has_keys_or_doors() || self.is_solved_by(edit, exit))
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

    /// A locked door may still lie beyond the wall.
    fn is_solved_by(&self, edit: Edit, exit: Room) -> bool {
        let opened = Arc::new(self.maze.edited(edit));
        ways::can_reach(&opened, self.start, exit)
    }
}
