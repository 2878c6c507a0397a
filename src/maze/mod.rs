//! A maze: rooms, walls, doors, keys, costs and messages.

mod coordinates;
mod costs;
mod edit;
mod floor;
pub mod floor_plan;
mod geometry;
mod keys;
mod numbering;

use std::collections::{BTreeMap, BTreeSet};

pub use coordinates::{Axis, Coordinates};
pub use costs::{Cost, Costs};
pub use edit::{Area, Edit, End};
use floor::Floor;
pub use floor::Ground;
pub use geometry::{Direction, Offset, Room, Size};
pub use keys::{Colour, Keys};
pub use numbering::Numbering;

use crate::interrupt::{Stopped, check_memory};

/// What a maze's walls are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeKind {
    /// Whole rooms are walls.
    Blocks,
    /// Walls stand between rooms.
    Lines,
    /// Walls and doors stand between rooms, which may hold keys and messages.
    Keys,
}

impl MazeKind {
    /// The most rooms that such a maze may have. With keys, each is searched up to 64 times.
    pub const fn room_limit(self) -> u64 {
        match self {
            // A browser, above all on a phone, closes a page that takes too much memory.
            Self::Blocks | Self::Lines if cfg!(target_family = "wasm") => 5_000 * 5_000,
            Self::Blocks | Self::Lines => 16_384 * 16_384,
            Self::Keys => 2_048 * 2_048,
        }
    }
}

/// What lies on one side of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Passage {
    /// Nothing: the next room can be entered.
    Open,
    /// A wall, a room that is a wall, or the edge of the maze.
    Wall,
    /// A door, which the key of its colour opens.
    Door(Colour),
}

/// A rectangle of rooms, with at most one entrance and any number of exits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    kind: MazeKind,
    size: Size,
    floor: Floor,
    /// Indexed by the rooms' numbers. It is empty in a maze where whole rooms are walls.
    tiles: Vec<Tile>,
    costs: Costs,
    entrance: Option<Room>,
    exits: BTreeSet<Room>,
    /// Each door is listed from both of its sides.
    doors: BTreeMap<(Room, Direction), Colour>,
    keys: BTreeMap<Room, Keys>,
    /// The keys of all the rooms together.
    all_keys: Keys,
    messages: BTreeMap<Room, Vec<String>>,
}

impl Maze {
    /// A maze with no inner walls. `size` must be within the room limit.
    pub(crate) fn open(kind: MazeKind, size: Size) -> Self {
        let mut maze = Self::new(kind, size, Floor::everywhere(size));
        if kind != MazeKind::Blocks {
            maze.tiles = vec![Tile::default(); maze.numbering().count() as usize];
            for room in size.border() {
                let is_outer = |side: &Direction| !size.contains(room.towards(*side));
                for side in Direction::ALL.into_iter().filter(is_outer) {
                    maze.tile_mut(room).set(Tile::barrier(side));
                }
            }
        }
        maze
    }

    /// The same as [`open`](Self::open), for a maze that may not fit in the memory.
    pub(crate) fn try_open(kind: MazeKind, size: Size) -> Result<Self, Stopped> {
        // `Floor::everywhere` also makes one row, with a byte for each room.
        check_memory(Self::bytes_for(kind, size) + size.cols as usize)?;
        Ok(Self::open(kind, size))
    }

    /// The bytes that such a maze needs, without costs: a bit for each room, and perhaps a tile.
    pub(crate) fn bytes_for(kind: MazeKind, size: Size) -> usize {
        let count = Numbering::new(size).count() as usize;
        count.div_ceil(8) + if kind == MazeKind::Blocks { 0 } else { count }
    }

    /// A maze whose rooms are all walls. `size` must be within the room limit.
    pub(crate) fn solid(size: Size) -> Self {
        Self::new(MazeKind::Blocks, size, Floor::nowhere(size))
    }

    fn new(kind: MazeKind, size: Size, floor: Floor) -> Self {
        Self {
            kind,
            size,
            floor,
            tiles: Vec::new(),
            costs: Costs::default(),
            entrance: None,
            exits: BTreeSet::new(),
            doors: BTreeMap::new(),
            keys: BTreeMap::new(),
            all_keys: Keys::NONE,
            messages: BTreeMap::new(),
        }
    }

    /// The maze's size in rooms.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Where a search begins.
    pub const fn entrance(&self) -> Option<Room> {
        self.entrance
    }

    /// Where a search may end, in reading order.
    pub fn exits(&self) -> impl ExactSizeIterator<Item = Room> {
        self.exits.iter().copied()
    }

    /// Whether `room` is inside the maze and is not a wall.
    pub fn is_floor(&self, room: Room) -> bool {
        self.size.contains(room) && self.floor.contains(room)
    }

    /// What is on that `side` of `room`. A room that is not floor has a wall on every side.
    ///
    /// ```
    /// use mazesh::{Direction, Passage, Room};
    ///
    /// let maze = mazesh::read_maze(b"+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+")?;
    /// assert_eq!(maze.passage(Room::new(0, 0), Direction::East), Passage::Wall);
    /// assert_eq!(maze.passage(Room::new(0, 0), Direction::South), Passage::Open);
    /// # Ok::<(), mazesh::ReadError>(())
    /// ```
    pub fn passage(&self, room: Room, side: Direction) -> Passage {
        if !self.is_floor(room) || !self.is_floor(room.towards(side)) {
            Passage::Wall
        } else if !self.tile(room).has(Tile::barrier(side)) {
            Passage::Open
        } else if self.tile(room).has(Tile::NEAR_DOOR_OR_KEY) {
            self.doors.get(&(room, side)).map_or(Passage::Wall, |&colour| Passage::Door(colour))
        } else {
            Passage::Wall
        }
    }

    pub(crate) const fn kind(&self) -> MazeKind {
        self.kind
    }

    pub(crate) fn is_exit(&self, room: Room) -> bool {
        self.exits.contains(&room)
    }

    /// Whether `room` is the entrance or an exit.
    pub(crate) fn is_end(&self, room: Room) -> bool {
        self.end_at(room).is_some()
    }

    pub(crate) fn floor_count(&self) -> u64 {
        self.floor.count()
    }

    /// The sides of `room` that have neither a wall nor a door.
    pub(crate) fn open_sides(&self, room: Room) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&side| self.passage(room, side) == Passage::Open)
    }

    /// The rooms that the [open sides](Self::open_sides) of `room` lead to.
    pub(crate) fn open_neighbours(&self, room: Room) -> impl Iterator<Item = Room> {
        self.open_sides(room).map(move |side| room.towards(side))
    }

    /// What it costs to enter `room`.
    pub(crate) fn cost(&self, room: Room) -> Cost {
        if self.size.contains(room) {
            self.costs.get(self.numbering().index(room))
        } else {
            Cost::PLAIN
        }
    }

    /// What it costs to walk through `rooms`. The walk starts in the first, so that one is free.
    pub(crate) fn cost_along(&self, rooms: &[Room]) -> u64 {
        rooms.iter().skip(1).map(|&room| u64::from(self.cost(room).amount())).sum()
    }

    /// Whether any room costs more than 1.
    pub(crate) const fn has_costs(&self) -> bool {
        !self.costs.are_all_plain()
    }

    pub(crate) const fn costs(&self) -> &Costs {
        &self.costs
    }

    pub(crate) fn keys_in(&self, room: Room) -> Keys {
        let keys = self.tile(room).has(Tile::HAS_KEYS).then(|| self.keys.get(&room));
        keys.flatten().copied().unwrap_or_default()
    }

    pub(crate) const fn all_keys(&self) -> Keys {
        self.all_keys
    }

    /// Each room that holds keys.
    pub(crate) fn key_rooms(&self) -> impl Iterator<Item = (Room, Keys)> {
        self.keys.iter().map(|(&room, &keys)| (room, keys))
    }

    /// Each door, from both of its sides.
    pub(crate) fn doors(&self) -> impl Iterator<Item = (Room, Direction, Colour)> {
        self.doors.iter().map(|(&(room, side), &colour)| (room, side, colour))
    }

    pub(crate) fn door_colours(&self) -> Keys {
        self.doors.values().fold(Keys::NONE, |all, &colour| all.with(colour.into()))
    }

    pub(crate) fn has_keys_or_doors(&self) -> bool {
        !self.keys.is_empty() || !self.doors.is_empty()
    }

    pub(crate) fn messages_in(&self, room: Room) -> &[String] {
        self.messages.get(&room).map_or(&[], Vec::as_slice)
    }

    pub(crate) const fn numbering(&self) -> Numbering {
        self.floor.numbering()
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) const fn floor(&self) -> &Floor {
        &self.floor
    }

    pub(crate) const fn floor_mut(&mut self) -> &mut Floor {
        &mut self.floor
    }

    pub(crate) const fn set_entrance(&mut self, room: Room) {
        self.entrance = Some(room);
    }

    pub(crate) fn remove_ends(&mut self) {
        (self.entrance, self.exits) = Default::default();
    }

    pub(crate) fn add_exit(&mut self, room: Room) {
        self.exits.insert(room);
    }

    pub(crate) fn set_only_exit(&mut self, room: Room) {
        self.exits = BTreeSet::from([room]);
    }

    /// Makes these rooms the entrance and the only exit, and makes them floor.
    pub(crate) fn place_ends(&mut self, entrance: Room, exit: Room) {
        self.set_ground(entrance, Ground::Floor);
        self.set_ground(exit, Ground::Floor);
        self.set_entrance(entrance);
        self.set_only_exit(exit);
    }

    pub(crate) fn set_ground(&mut self, room: Room, ground: Ground) {
        self.floor.set(room, ground);
        if ground == Ground::Wall && self.has_costs() {
            self.set_cost(room, Cost::PLAIN);
        }
    }

    pub(crate) fn set_cost(&mut self, room: Room, cost: Cost) {
        self.costs.set(self.numbering().index(room), cost, self.numbering().count());
    }

    /// Changes what stands between two rooms. The outer wall stays as it is.
    pub(crate) fn set_passage(&mut self, room: Room, side: Direction, passage: Passage) {
        let beyond = room.towards(side);
        if !self.size.contains(beyond) {
            return;
        }
        for (room, side) in [(room, side), (beyond, side.opposite())] {
            match passage {
                Passage::Open => self.tile_mut(room).clear(Tile::barrier(side)),
                Passage::Wall | Passage::Door(_) => self.tile_mut(room).set(Tile::barrier(side)),
            }
            if let Passage::Door(colour) = passage {
                self.doors.insert((room, side), colour);
                self.update_door_or_key_flag(room);
            } else if self.doors.remove(&(room, side)).is_some() {
                self.update_door_or_key_flag(room);
            }
        }
    }

    pub(crate) fn add_key(&mut self, room: Room, colour: Colour) {
        self.keys.insert(room, self.keys_in(room).with(colour.into()));
        self.all_keys = self.all_keys.with(colour.into());
        self.tile_mut(room).set(Tile::HAS_KEYS);
        for beside in room.neighbours() {
            if self.size.contains(beside) {
                self.update_door_or_key_flag(beside);
            }
        }
    }

    pub(crate) fn add_message(&mut self, room: Room, message: String) {
        self.messages.entry(room).or_default().push(message);
    }

    fn update_door_or_key_flag(&mut self, room: Room) {
        let has_any = |side: Direction| {
            self.doors.contains_key(&(room, side)) || self.keys.contains_key(&room.towards(side))
        };
        if Direction::ALL.into_iter().any(has_any) {
            self.tile_mut(room).set(Tile::NEAR_DOOR_OR_KEY);
        } else {
            self.tile_mut(room).clear(Tile::NEAR_DOOR_OR_KEY);
        }
    }

    fn tile(&self, room: Room) -> Tile {
        self.tiles.get(self.numbering().index(room) as usize).copied().unwrap_or_default()
    }

    fn tile_mut(&mut self, room: Room) -> &mut Tile {
        let index = self.numbering().index(room) as usize;
        &mut self.tiles[index]
    }
}

/// Flags for one room, in a maze whose walls stand between rooms. They are faster to read than
/// the maze's maps of doors and keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile(u8);

impl Tile {
    pub const HAS_KEYS: Self = Self(1 << 4);
    /// The room has a door, or a room next to it holds a key.
    pub const NEAR_DOOR_OR_KEY: Self = Self(1 << 5);

    /// That side has a wall or a door.
    #[inline]
    pub const fn barrier(side: Direction) -> Self {
        Self(1 << side as u8)
    }

    #[inline]
    pub const fn has(self, flag: Self) -> bool {
        self.0 & flag.0 != 0
    }

    pub const fn set(&mut self, flag: Self) {
        self.0 |= flag.0;
    }

    pub const fn clear(&mut self, flag: Self) {
        self.0 &= !flag.0;
    }
}
