//! The maze in which a hunt is played, without the player and the monsters.

use std::sync::Arc;

use super::corridors::corridors;
use super::random::Random;
use super::{Refusal, check_least_side};
use crate::interrupt::Never;
use crate::maze::{Direction, Maze, Room, Size};
use crate::search::{Position, Search};

const ATTEMPTS: u32 = 200;
const LARGEST: Size = Size { cols: 500, rows: 500 };
/// This gives three junctions each way. Two would be too few for the loops.
const LEAST_SIDE: u32 = 7;
/// A board has many loops, so that the player can get away from a monster.
const LOOPS_PERCENT: usize = 45;
const FEWEST_LOOPS: usize = 3;

#[derive(Clone, Debug)]
pub struct Board {
    maze: Arc<Maze>,
    floor: Arc<[Room]>,
}

impl Board {
    /// Makes boards until one is valid.
    pub fn generate(size: Size, random: &mut Random) -> Result<Self, Refusal> {
        check_least_side(LEAST_SIDE, size)?;
        if size.cols > LARGEST.cols || size.rows > LARGEST.rows {
            return Err(Refusal::BoardTooLarge(size, LARGEST));
        }
        for _ in 0..ATTEMPTS {
            let board = Self::new(corridors(size, Some(LOOPS_PERCENT), random, &Never)?);
            if board.is_valid() {
                return Ok(board);
            }
        }
        Err(Refusal::NoValidBoard(ATTEMPTS))
    }

    fn new(maze: Maze) -> Self {
        let floor = maze.size().rooms().filter(|&room| maze.is_floor(room)).collect();
        Self { maze: Arc::new(maze), floor }
    }

    pub const fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub fn floor(&self) -> &[Room] {
        &self.floor
    }

    /// The inner corners: top left, bottom right, top right, bottom left.
    pub fn corners(&self) -> [Room; 4] {
        let (row, col) = (self.maze.size().rows - 2, self.maze.size().cols - 2);
        [Room { row: 1, col: 1 }, Room { row, col }, Room { row: 1, col }, Room { row, col: 1 }]
    }

    /// A finished search from `start` to the nearest of `goals`, or to all rooms if there are none.
    pub fn search(&self, start: Room, goals: &[Room]) -> Search {
        Search::completed(&self.maze, Position::starting_in(&self.maze, start), goals)
    }

    fn is_valid(&self) -> bool {
        let is_floor = |room: Room| self.maze.is_floor(room);
        let is_top_left_of_2x2_floor = |room: &Room| {
            let (east, south) = (room.towards(Direction::East), room.towards(Direction::South));
            [east, south, south.towards(Direction::East)].into_iter().all(is_floor)
        };
        // Joining n rooms takes n - 1 links, and each further link makes a loop.
        let links = self.floor.iter().flat_map(|&room| self.maze.open_sides(room)).count() / 2;
        self.corners().into_iter().all(is_floor)
            && self.search(self.corners()[0], &[]).steps() == self.floor.len() as u64
            && links + 1 >= self.floor.len() + FEWEST_LOOPS
            && !self.floor.iter().any(is_top_left_of_2x2_floor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Ground;

    fn board(inside: [&str; 5]) -> Board {
        let mut maze = Maze::solid(Size { cols: 7, rows: 7 });
        for (room, symbol) in (Size { cols: 5, rows: 5 }).rooms().zip(inside.concat().chars()) {
            let ground = if symbol == '#' { Ground::Wall } else { Ground::Floor };
            maze.set_ground(Room { row: room.row + 1, col: room.col + 1 }, ground);
        }
        Board::new(maze)
    }

    #[test]
    fn each_fault_makes_a_board_invalid() {
        assert!(board([".....", ".#.#.", ".....", ".#.#.", "....."]).is_valid());
        assert!(
            !board([".....", ".#.#.", ".....", ".#.#.", "....#"]).is_valid(),
            "a closed corner"
        );
        assert!(!board([".....", ".#.#.", ".....", ".#.##", "...#."]).is_valid(), "a room cut off");
        assert!(!board([".....", ".###.", ".....", ".###.", "....."]).is_valid(), "two loops");
        assert!(!board([".....", ".#.#.", ".....", ".#...", "....."]).is_valid(), "an open block");
    }
}
