//! A change that a person makes to a maze.

use std::fmt;

use super::{Cost, Direction, Ground, Maze, MazeKind, Passage, Room};
use crate::interrupt::{Stopped, check_memory};

/// A room, a line of rooms or a block of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    first: Room,
    last: Room,
}

impl Area {
    /// The block that has these two at opposite corners.
    pub fn between(one: Room, other: Room) -> Self {
        Self {
            first: Room { row: one.row.min(other.row), col: one.col.min(other.col) },
            last: Room { row: one.row.max(other.row), col: one.col.max(other.col) },
        }
    }

    /// Its bottom right corner.
    pub const fn last(self) -> Room {
        self.last
    }

    pub fn only_room(self) -> Option<Room> {
        (self.first == self.last).then_some(self.first)
    }

    pub fn contains(self, room: Room) -> bool {
        (self.first.row..=self.last.row).contains(&room.row)
            && (self.first.col..=self.last.col).contains(&room.col)
    }

    pub fn rooms(self) -> impl Iterator<Item = Room> {
        let row_of = move |row| (self.first.col..=self.last.col).map(move |col| Room { row, col });
        (self.first.row..=self.last.row).flat_map(row_of)
    }
}

impl From<Room> for Area {
    fn from(room: Room) -> Self {
        Self { first: room, last: room }
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.only_room() {
            Some(room) => room.fmt(f),
            None => write!(f, "{}..{}", self.first, self.last),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Entrance,
    Exit,
}

impl End {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Entrance => "entrance",
            Self::Exit => "exit",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// If walls stand between rooms, this changes that side of each room. `None` means all four.
    Ground(Area, Option<Direction>, Ground),
    Cost(Area, Cost),
    /// After moving the exit, the maze has no other exits.
    Move(End, Room),
}

impl Maze {
    /// A copy of this maze with the `edit` made.
    pub(crate) fn edited(&self, edit: Edit) -> Result<Self, Stopped> {
        let count = self.numbering().count() as usize;
        // The two mazes share their costs, unless the edit changes one.
        let for_costs = if self.has_costs() || matches!(edit, Edit::Cost(..)) { count } else { 0 };
        check_memory(Self::bytes_for(self.kind, self.size) + for_costs)?;
        let mut copy = self.clone();
        edit.apply(&mut copy);
        Ok(copy)
    }

    pub(crate) fn end_at(&self, room: Room) -> Option<End> {
        let entrance = (self.entrance() == Some(room)).then_some(End::Entrance);
        entrance.or(self.is_exit(room).then_some(End::Exit))
    }
}

impl Edit {
    pub fn changes(self, maze: &Maze) -> bool {
        match self {
            Self::Ground(area, _, ground) if maze.kind() == MazeKind::Blocks => {
                area.rooms().any(|room| can_become(maze, room, ground))
            }
            Self::Ground(area, side, ground) => area.rooms().any(|room| {
                inner_sides(maze, room, side)
                    .any(|side| maze.passage(room, side) != passage(ground))
            }),
            Self::Cost(area, cost) => {
                area.rooms().any(|room| maze.is_floor(room) && maze.cost(room) != cost)
            }
            Self::Move(End::Entrance, room) => maze.entrance() != Some(room),
            Self::Move(End::Exit, room) => !maze.exits().eq([room]),
        }
    }

    /// It builds no wall on the entrance or an exit, and it gives no cost to a wall.
    fn apply(self, maze: &mut Maze) {
        match self {
            Self::Ground(area, _, ground) if maze.kind() == MazeKind::Blocks => {
                for room in area.rooms() {
                    if can_become(maze, room, ground) {
                        maze.set_ground(room, ground);
                    }
                }
            }
            Self::Ground(area, side, ground) => {
                for room in area.rooms() {
                    for side in inner_sides(maze, room, side) {
                        maze.set_passage(room, side, passage(ground));
                    }
                }
            }
            Self::Cost(area, cost) => {
                for room in area.rooms() {
                    if maze.is_floor(room) {
                        maze.set_cost(room, cost);
                    }
                }
            }
            Self::Move(End::Entrance, room) => maze.set_entrance(room),
            Self::Move(End::Exit, room) => maze.set_only_exit(room),
        }
    }
}

/// Writes the command that makes this edit.
impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ground(area, side, ground) => {
                write!(f, "{} {area}", if ground == Ground::Wall { "wall" } else { "floor" })?;
                side.map_or(Ok(()), |side| write!(f, " {side}"))
            }
            Self::Cost(area, cost) => write!(f, "cost {area} {cost}"),
            Self::Move(end, room) => write!(f, "set {} {room}", end.name()),
        }
    }
}

fn can_become(maze: &Maze, room: Room, ground: Ground) -> bool {
    match ground {
        Ground::Wall => maze.is_floor(room) && maze.end_at(room).is_none(),
        Ground::Floor => !maze.is_floor(room),
    }
}

/// That `side` of `room`, or all four if it is `None`. Sides on the outer wall are left out.
fn inner_sides(
    maze: &Maze,
    room: Room,
    side: Option<Direction>,
) -> impl Iterator<Item = Direction> + use<> {
    let size = maze.size();
    let meant =
        Direction::ALL.into_iter().filter(move |&one| side.is_none_or(|named| named == one));
    meant.filter(move |&side| size.contains(room.towards(side)))
}

const fn passage(ground: Ground) -> Passage {
    match ground {
        Ground::Wall => Passage::Wall,
        Ground::Floor => Passage::Open,
    }
}
