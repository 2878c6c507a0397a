//! Mazes of corridors. A **junction** stands on every second room of every second row, and the
//! room between two junctions is a **gate**. To make the maze, we open some of the gates.
//!
//! An even size leaves one row or column over. The junctions in the middle of the maze take it,
//! and are then two rooms long. Otherwise one of the outer walls would be twice as thick.

use super::random::Random;
use crate::interrupt::{Interrupt, Stopped, check_memory, interruptible};
use crate::maze::{Direction, Ground, Maze, Room, Size};

/// How often the maze grows from the newest junction, which makes long corridors.
/// At other times it grows from a random junction, which makes branches.
const NEWEST_PERCENT: usize = 80;

/// A maze with an outer wall. Without `loops_percent`, it has one path between any two rooms.
pub fn corridors(
    size: Size,
    loops_percent: Option<usize>,
    random: &mut Random,
    interrupt: &dyn Interrupt,
) -> Result<Maze, Stopped> {
    let junctions = Size { cols: (size.cols - 1) / 2, rows: (size.rows - 1) / 2 };
    let mut builder = Builder { maze: Maze::solid(size), junctions };
    builder.join_all_junctions(random, interrupt)?;
    if let Some(percent) = loops_percent {
        builder.add_loops(percent, random, interrupt)?;
    }
    Ok(builder.maze)
}

struct Builder {
    maze: Maze,
    /// How many junctions there are, across and down.
    junctions: Size,
}

impl Builder {
    /// The "growing tree" algorithm. Each round joins one closed junction to an open neighbour.
    fn join_all_junctions(
        &mut self,
        random: &mut Random,
        interrupt: &dyn Interrupt,
    ) -> Result<(), Stopped> {
        self.open(Room::default());
        // The open junctions that may still have a closed neighbour.
        let mut growing = vec![Room::default()];
        for round in interruptible(interrupt, "round", 0_u64..) {
            round?;
            if growing.is_empty() {
                break;
            }
            if growing.len() == growing.capacity() {
                // The next `push` will double the array.
                check_memory(2 * size_of_val(&growing[..]))?;
            }
            let takes_newest = random.chance(NEWEST_PERCENT);
            let index = if takes_newest { growing.len() - 1 } else { random.below(growing.len()) };
            let here = growing[index];
            let is_closed = |&side: &Direction| {
                let next = here.towards(side);
                self.junctions.contains(next) && !self.maze.is_floor(self.room(next))
            };
            let mut closed_sides = Direction::ALL.into_iter().filter(is_closed);
            let count = closed_sides.clone().count();
            if let Some(side) = closed_sides.nth(random.below(count)) {
                self.open(here.towards(side));
                self.maze.set_ground(self.gate(here, side), Ground::Floor);
                growing.push(here.towards(side));
            } else {
                growing.swap_remove(index);
            }
        }
        Ok(())
    }

    /// Opens about `percent` of the gates that are still closed, and at least one.
    fn add_loops(
        &mut self,
        percent: usize,
        random: &mut Random,
        interrupt: &dyn Interrupt,
    ) -> Result<(), Stopped> {
        let (mut opened_any, mut last_closed) = (false, None);
        for here in interruptible(interrupt, "junction", self.junctions.rooms()) {
            let here = here?;
            for side in [Direction::East, Direction::South] {
                let gate = self.gate(here, side);
                if !self.junctions.contains(here.towards(side)) || self.maze.is_floor(gate) {
                    continue;
                }
                if random.chance(percent) {
                    self.maze.set_ground(gate, Ground::Floor);
                    opened_any = true;
                }
                last_closed = Some(gate);
            }
        }
        if let Some(gate) = last_closed.filter(|_| !opened_any) {
            self.maze.set_ground(gate, Ground::Floor);
        }
        Ok(())
    }

    /// The top left room of a junction.
    fn room(&self, junction: Room) -> Room {
        let coordinate = |index: u32, count: u32, length: u32| {
            2 * index + 1 + u32::from(length.is_multiple_of(2) && index >= count / 2)
        };
        let Size { cols, rows } = self.maze.size();
        Room {
            row: coordinate(junction.row, self.junctions.rows, rows),
            col: coordinate(junction.col, self.junctions.cols, cols),
        }
    }

    /// The room between a junction and its neighbour on that side.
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
