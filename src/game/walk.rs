//! Walking a maze to its exit, picking up keys on the way.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::sync::Arc;

use super::events::{Event, GameState, PlayerAction};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Direction, Keys, Maze, Room};
use crate::search::{Obstacle, Position, shortest_path_from};

#[derive(Clone, Debug)]
pub struct Walk {
    maze: Arc<Maze>,
    start: Position,
    player: Position,
    actions: Vec<PlayerAction>,
    /// The shortest path from the start, and the path of the latest hint. We keep them because
    /// a search can take seconds.
    best_path: OnceCell<Option<Vec<Position>>>,
    hinted_path: Vec<Position>,
}

impl Walk {
    /// A walk from the entrance, if the maze has one.
    pub fn new(maze: Arc<Maze>) -> Option<Self> {
        let start = Position::starting_in(&maze, maze.entrance()?);
        let (actions, best_path, hinted_path) = Default::default();
        Some(Self { maze, start, player: start, actions, best_path, hinted_path })
    }

    pub(super) fn restarted(&self) -> Self {
        Self { player: self.start, actions: Vec::new(), ..self.clone() }
    }

    pub const fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub const fn player(&self) -> Position {
        self.player
    }

    pub fn actions(&self) -> &[PlayerAction] {
        &self.actions
    }

    /// The rooms that the player has been in.
    pub fn trail(&self) -> HashSet<Room> {
        let mut here = self.start.room;
        let follow = |action: &PlayerAction| {
            if let PlayerAction::Go(side) = *action {
                here = here.towards(side);
            }
            here
        };
        self.actions.iter().map(follow).chain([self.start.room]).collect()
    }

    pub fn messages(&self) -> &[String] {
        self.maze.messages_in(self.player.room)
    }

    pub fn state(&self) -> GameState {
        if self.maze.is_exit(self.player.room) { GameState::Won } else { GameState::Playing }
    }

    pub fn fewest_moves(&self, interrupt: &dyn Interrupt) -> Result<Option<usize>, Stopped> {
        Ok(self.best_path(interrupt)?.map(|path| path.len() - 1))
    }

    pub(super) fn hint(&mut self, interrupt: &dyn Interrupt) -> Result<Option<Direction>, Stopped> {
        if !self.hinted_path.contains(&self.player) {
            self.hinted_path = if self.player == self.start {
                self.best_path(interrupt)?.unwrap_or_default().to_vec()
            } else {
                shortest_path_from(&self.maze, self.player, interrupt)?.unwrap_or_default()
            };
        }
        let next = self.hinted_path.iter().skip_while(|&&position| position != self.player).nth(1);
        Ok(next.and_then(|next| self.player.room.direction_to(next.room)))
    }

    pub(super) fn go(&mut self, direction: Direction) -> Vec<Event> {
        let held = self.player.keys;
        match self.player.walk(&self.maze, direction) {
            Ok(next) => self.player = next,
            Err(Obstacle::LockedDoor(colour)) => return vec![Event::Locked(direction, colour)],
            Err(Obstacle::Wall) => return vec![Event::HitWall(direction)],
        }
        self.actions.push(PlayerAction::Go(direction));
        self.arrival(self.player.keys.without(held))
    }

    /// What the player is told after entering this room and picking up the `found` keys.
    pub fn arrival(&self, found: Keys) -> Vec<Event> {
        let picked_up = (!found.is_empty()).then_some(Event::PickedUp(found));
        picked_up.into_iter().chain(self.messages().iter().cloned().map(Event::Read)).collect()
    }

    fn best_path(&self, interrupt: &dyn Interrupt) -> Result<Option<&[Position]>, Stopped> {
        if let Some(known) = self.best_path.get() {
            return Ok(known.as_deref());
        }
        let path = shortest_path_from(&self.maze, self.start, interrupt)?;
        Ok(self.best_path.get_or_init(|| path).as_deref())
    }
}
