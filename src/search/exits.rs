//! The exits of a search, and the estimate of how far the nearest one is.

use std::sync::{Arc, OnceLock};

use crate::interrupt::check_memory;
use crate::maze::{Room, Size};

/// With more exits than this, looking in a table is faster than measuring to each exit.
const MOST_WITHOUT_TABLE: usize = 8;

#[derive(Debug, Default)]
pub struct Exits {
    rooms: Vec<Room>,
    /// The maze's bottom right room.
    last_room: Room,
    /// Every room's estimate, in reading order. The first call of `estimate` makes it.
    /// It is `None` if there are few exits, or if it does not fit in the memory.
    table: OnceLock<Option<Vec<u32>>>,
}

impl Exits {
    pub fn new(size: Size, rooms: impl IntoIterator<Item = Room>) -> Arc<Self> {
        let rooms = rooms.into_iter().collect();
        Arc::new(Self { rooms, last_room: size.last_room(), table: OnceLock::new() })
    }

    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The Manhattan distance from `room` to the nearest exit.
    #[inline]
    pub fn estimate(&self, room: Room) -> u32 {
        if self.rooms.len() > MOST_WITHOUT_TABLE
            && let Some(table) = self.table.get_or_init(|| self.make_table())
        {
            return table[self.index_of(room)];
        }
        self.rooms.iter().map(|&exit| room.moves_from(exit)).min().unwrap_or(0)
    }

    /// The bytes that the next call of `estimate` will allocate.
    pub(super) fn bytes_for_table(&self) -> usize {
        if self.table.get().is_some() {
            return 0;
        }
        Self::bytes_for_new_table(self.rooms.len(), self.room_count())
    }

    /// The same for a maze with so many exits and rooms, before its list of exits is made.
    pub(super) const fn bytes_for_new_table(exit_count: usize, room_count: usize) -> usize {
        if exit_count > MOST_WITHOUT_TABLE { room_count * size_of::<u32>() } else { 0 }
    }

    /// With no walls, a shortest path can make all its moves down and right first, and then its
    /// moves up and left. So two passes, one in each direction, give every room its distance.
    fn make_table(&self) -> Option<Vec<u32>> {
        const FAR: u32 = u32::MAX / 2;
        check_memory(self.bytes_for_table()).ok()?;
        let mut table = vec![FAR; self.room_count()];
        self.rooms.iter().for_each(|&exit| table[self.index_of(exit)] = 0);
        let cols = self.last_room.col as usize + 1;
        for _pass in 0..2 {
            for row_start in (0..table.len()).step_by(cols) {
                let mut left = FAR;
                for index in row_start..row_start + cols {
                    let above = if row_start > 0 { table[index - cols] } else { FAR };
                    table[index] = table[index].min(1 + above.min(left));
                    left = table[index];
                }
            }
            // This turns the maze by 180 degrees.
            table.reverse();
        }
        Some(table)
    }

    const fn room_count(&self) -> usize {
        self.index_of(self.last_room) + 1
    }

    #[inline]
    const fn index_of(&self, room: Room) -> usize {
        room.row as usize * (self.last_room.col as usize + 1) + room.col as usize
    }
}
