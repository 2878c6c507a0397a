//! Walking a maze to its exit, picking up keys on the way.

use std::sync::Arc;

use super::play::{Deed, Event, GameState};
use crate::maze::{Direction, Keys, Maze};
use crate::search::{Obstacle, Position, Search};

#[derive(Clone, Debug)]
pub struct Walk {
    maze: Arc<Maze>,
    start: Position,
    player: Position,
    deeds: Vec<Deed>,
}

impl Walk {
    /// A walk from the entrance, if the maze has one.
    pub fn new(maze: Arc<Maze>) -> Option<Self> {
        let start = Position::starting_in(&maze, maze.entrance()?);
        Some(Self { maze, start, player: start, deeds: Vec::new() })
    }

    pub(super) fn restarted(&self) -> Self {
        Self { maze: self.maze.clone(), start: self.start, player: self.start, deeds: Vec::new() }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub const fn player(&self) -> Position {
        self.player
    }

    pub fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    pub fn messages(&self) -> &[String] {
        self.maze.messages_in(self.player.room)
    }

    pub fn state(&self) -> GameState {
        if self.maze.is_exit(self.player.room) { GameState::Won } else { GameState::Playing }
    }

    pub fn fewest_moves(&self) -> Option<u32> {
        self.search_from(self.start).path_length()
    }

    pub(super) fn hint(&self) -> Option<Direction> {
        self.search_from(self.player).first_move()
    }

    pub(super) fn go(&mut self, direction: Direction) -> Vec<Event> {
        let held = self.player.keys;
        match self.player.walk(&self.maze, direction) {
            Ok(next) => self.player = next,
            Err(Obstacle::LockedDoor(colour)) => return vec![Event::Locked(direction, colour)],
            Err(Obstacle::Wall) => return vec![Event::HitWall(direction)],
        }
        self.deeds.push(Deed::Go(direction));
        self.arrival(self.player.keys.without(held))
    }

    /// What the player learns on entering this room and finding the `found` keys.
    pub fn arrival(&self, found: Keys) -> Vec<Event> {
        let picked_up = (!found.is_empty()).then_some(Event::PickedUp(found));
        picked_up.into_iter().chain(self.messages().iter().cloned().map(Event::Read)).collect()
    }

    fn search_from(&self, position: Position) -> Search {
        Search::completed(&self.maze, position, self.maze.exits().collect())
    }
}
