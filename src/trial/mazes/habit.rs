//! Mistakes that show only across many runs, as when a program prints just yes or no.

use crate::check::{AnswerKey, Cause, EdgeFlaw, Fence};
use crate::generate::way;
use crate::maze::{Direction, Ground, Maze, Room, Size};
use crate::queue::Queue;

/// One way to get a room's neighbours wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Avoids(Direction),
    StaysWithin {
        flaw: EdgeFlaw,
        is_one_way: bool,
    },
    GoesDiagonally,
    /// As Python takes an index of -1. The exit may be known by its symbol, or only by its place.
    WrapsRound {
        knows_exit_by_symbol: bool,
    },
    CrossesWalls,
}

impl Habit {
    /// The plainest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let within = |is_one_way| EdgeFlaw::ALL.map(|flaw| Self::StaysWithin { flaw, is_one_way });
        let [by_place, by_symbol] =
            [false, true].map(|knows_exit_by_symbol| Self::WrapsRound { knows_exit_by_symbol });
        let too_free = [Self::GoesDiagonally, by_place, by_symbol, Self::CrossesWalls];
        let avoiding = Direction::ALL.map(Self::Avoids).into_iter();
        avoiding.chain(within(false)).chain(within(true)).chain(too_free)
    }

    pub const fn cause(self) -> Cause {
        match self {
            Self::Avoids(_) => Cause::MissingDirection,
            Self::StaysWithin { .. } => Cause::Bounds,
            Self::GoesDiagonally => Cause::Diagonal,
            Self::WrapsRound { .. } | Self::CrossesWalls => Cause::Wall,
        }
    }

    /// What a program with this habit does in a maze of that `size`.
    pub fn in_words(self, size: Size) -> String {
        match self {
            Self::Avoids(side) => format!("never goes {}", side.name()),
            Self::StaysWithin { .. } => {
                self.fence(size).map(|fence| fence.habit).unwrap_or_default()
            }
            Self::GoesDiagonally => "moves diagonally too".into(),
            Self::WrapsRound { .. } => "steps to row or column -1, and so comes round".into(),
            Self::CrossesWalls => "walks through walls".into(),
        }
    }

    /// Whether a program with this habit gets the path wrong in that maze. With costs it always may.
    pub fn does_harm(self, key: &AnswerKey) -> bool {
        key.maze().has_costs() || self.path_length(key.maze()) != key.shortest()
    }

    /// The length of the path that a program with this habit would find, if it found one.
    pub fn path_length(self, maze: &Maze) -> Option<u32> {
        if let Self::WrapsRound { knows_exit_by_symbol } = self {
            let tiled = with_negative_indexes(maze, knows_exit_by_symbol)?;
            return way::searched(tiled)?.path_length();
        }
        let (size, entrance) = (maze.size(), maze.entrance()?);
        let index = |room: Room| (room.row * size.cols + room.col) as usize;
        let fence = self.fence(size);
        let mut is_seen = vec![false; size.area() as usize];
        let mut waiting = Queue::new();
        is_seen[index(entrance)] = true;
        waiting.enqueue((entrance, 0));
        while let Some((room, distance)) = waiting.dequeue() {
            if maze.is_exit(room) {
                return Some(distance);
            }
            for next in self.neighbours(maze, room) {
                let is_let_in = fence.as_ref().is_none_or(|fence| fence.lets_in(room, next));
                if is_let_in && !is_seen[index(next)] {
                    is_seen[index(next)] = true;
                    waiting.enqueue((next, distance + 1));
                }
            }
        }
        None
    }

    fn fence(self, size: Size) -> Option<Fence> {
        let Self::StaysWithin { flaw, is_one_way } = self else { return None };
        Some(if is_one_way { flaw.fence(size).one_way() } else { flaw.fence(size) })
    }

    fn neighbours(self, maze: &Maze, room: Room) -> Vec<Room> {
        let size = maze.size();
        let mut rooms: Vec<Room> = match self {
            Self::Avoids(side) => {
                room.neighbours().filter(|&next| next != room.towards(side)).collect()
            }
            Self::GoesDiagonally => room.surroundings().collect(),
            _ => room.neighbours().collect(),
        };
        rooms.retain(|&next| {
            maze.is_floor(next) || self == Self::CrossesWalls && size.contains(next)
        });
        rooms
    }
}

/// Four copies of `maze`. The real one is at the bottom right, and negative indexes reach the others.
fn with_negative_indexes(maze: &Maze, has_exit_in_each: bool) -> Option<Maze> {
    let Size { cols, rows } = maze.size();
    let mut tiled = Maze::solid(Size::new(2 * cols, 2 * rows));
    for room in tiled.size().rooms() {
        let original = Room::new(room.row % rows, room.col % cols);
        let is_real = room.row >= rows && room.col >= cols;
        if maze.is_floor(original) {
            tiled.set_ground(room, Ground::Floor);
        }
        if maze.is_exit(original) && (is_real || has_exit_in_each) {
            tiled.add_exit(room);
        }
    }
    let entrance = maze.entrance()?;
    tiled.set_entrance(Room::new(entrance.row + rows, entrance.col + cols));
    Some(tiled)
}
