//! Where a search may end, and how far that would be with no walls in the way.

use std::sync::{Arc, OnceLock};

use crate::long_work;
use crate::maze::{Room, Size};

/// With more exits than this, a table is quicker than trying each.
const FEW: usize = 8;

#[derive(Debug, Default)]
pub struct Exits {
    rooms: Vec<Room>,
    /// The maze's last room.
    corner: Room,
    /// Every room's estimate in reading order. It is made when it is first needed.
    table: OnceLock<Vec<u32>>,
}

impl Exits {
    pub fn new(size: Size, rooms: impl IntoIterator<Item = Room>) -> Arc<Self> {
        let rooms = rooms.into_iter().collect();
        Arc::new(Self { rooms, corner: size.last_room(), table: OnceLock::new() })
    }

    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The Manhattan distance from `room` to the nearest exit.
    #[inline]
    pub fn estimate(&self, room: Room) -> u32 {
        if self.rooms.len() <= FEW {
            return self.rooms.iter().map(|&exit| room.moves_from(exit)).min().unwrap_or(0);
        }
        self.table.get_or_init(|| self.make_table())[self.place_of(room)]
    }

    /// A straight way can be bent so that it goes down and right, and then up and left.
    /// So one sweep each way carries the nearest exit's distance to every room.
    fn make_table(&self) -> Vec<u32> {
        const FAR: u32 = u32::MAX / 2;
        let (cols, count) = (self.corner.col as usize + 1, self.place_of(self.corner) + 1);
        long_work::expect_memory(count * size_of::<u32>());
        let mut table = vec![FAR; count];
        self.rooms.iter().for_each(|&exit| table[self.place_of(exit)] = 0);
        for _sweep in 0..2 {
            for place in 0..count {
                let above = if place >= cols { table[place - cols] } else { FAR };
                let left = if place % cols > 0 { table[place - 1] } else { FAR };
                table[place] = table[place].min(1 + above.min(left));
            }
            // This turns the maze half round.
            table.reverse();
        }
        table
    }

    const fn place_of(&self, room: Room) -> usize {
        room.row as usize * (self.corner.col as usize + 1) + room.col as usize
    }
}
