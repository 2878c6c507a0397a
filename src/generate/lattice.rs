//! Corridor mazes, carved between junctions that stand on every second room.
//!
//! An even size leaves one room over. It goes to a line of junctions in the
//! middle, which become two rooms long, so no wall along an edge is doubled.

use super::dice::Random;
use crate::long_work;
use crate::maze::{Direction, Ground, Maze, Room, Size};

pub struct Lattice {
    maze: Maze,
    /// Junctions across and down.
    junctions: Size,
}

impl Lattice {
    /// A maze with exactly one way between any two rooms.
    pub fn perfect(size: Size, dice: &mut Random) -> Self {
        let junctions = Size { cols: (size.cols - 1) / 2, rows: (size.rows - 1) / 2 };
        let mut lattice = Self { maze: Maze::solid(size), junctions };
        lattice.open(Room::default());
        let mut growing = vec![Room::default()];
        let mut rounds = 0;
        while !growing.is_empty() {
            long_work::heed_seldom("round", rounds);
            rounds += 1;
            // The newest junction makes long corridors, and a random one makes branches.
            let index = if dice.chance(80) { growing.len() - 1 } else { dice.below(growing.len()) };
            let here = growing[index];
            let is_fresh = |&side: &Direction| {
                let next = here.towards(side);
                junctions.contains(next) && !lattice.maze.is_floor(lattice.room(next))
            };
            let mut fresh = Direction::ALL.into_iter().filter(is_fresh);
            let count = fresh.clone().count();
            if let Some(side) = fresh.nth(dice.below(count)) {
                lattice.open(here.towards(side));
                lattice.maze.set_ground(lattice.gate(here, side), Ground::Floor);
                if growing.len() == growing.capacity() {
                    long_work::expect_memory(2 * size_of_val(&growing[..]));
                }
                growing.push(here.towards(side));
            } else {
                growing.swap_remove(index);
            }
        }
        lattice
    }

    /// Opens about `percent` of the walls left between junctions, and at least one.
    pub fn with_loops(mut self, percent: usize, dice: &mut Random) -> Self {
        let (mut opened_any, mut last_closed) = (false, None);
        for here in long_work::heeding("junction", self.junctions.rooms()) {
            for side in [Direction::East, Direction::South] {
                let gate = self.gate(here, side);
                if !self.junctions.contains(here.towards(side)) || self.maze.is_floor(gate) {
                    continue;
                }
                if dice.chance(percent) {
                    self.maze.set_ground(gate, Ground::Floor);
                    opened_any = true;
                }
                last_closed = Some(gate);
            }
        }
        if let Some(gate) = last_closed.filter(|_| !opened_any) {
            self.maze.set_ground(gate, Ground::Floor);
        }
        self
    }

    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// The top left room of a junction.
    fn room(&self, junction: Room) -> Room {
        let place = |index: u32, count: u32, length: u32| {
            2 * index + 1 + u32::from(length.is_multiple_of(2) && index >= count / 2)
        };
        let Size { cols, rows } = self.maze.size();
        Room {
            row: place(junction.row, self.junctions.rows, rows),
            col: place(junction.col, self.junctions.cols, cols),
        }
    }

    /// The room that parts a junction from its neighbour on that side.
    fn gate(&self, junction: Room, side: Direction) -> Room {
        match side {
            Direction::North | Direction::West => self.room(junction).towards(side),
            Direction::South | Direction::East => {
                self.room(junction.towards(side)).towards(side.opposite())
            }
        }
    }

    fn open(&mut self, junction: Room) {
        let room = self.room(junction);
        self.maze.set_ground(room, Ground::Floor);
        for side in [Direction::East, Direction::South] {
            if room.towards(side) != self.gate(junction, side) {
                self.maze.set_ground(room.towards(side), Ground::Floor);
            }
        }
    }
}
