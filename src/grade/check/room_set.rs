//! Sets that use one bit for each member, since an output may have millions of rooms.

use std::collections::BTreeSet;
use std::iter;

use crate::interrupt::{Interrupt, Stopped, check_interrupt_sometimes};
use crate::maze::{Room, Size};

const BITS_IN_A_WORD: usize = u64::BITS as usize;

/// A set of numbers. Its memory depends on the largest one.
#[derive(Default)]
pub struct BitSet {
    words: Vec<u64>,
}

impl BitSet {
    pub fn contains(&self, number: usize) -> bool {
        let word = self.words.get(number / BITS_IN_A_WORD);
        word.is_some_and(|word| word >> (number % BITS_IN_A_WORD) & 1 == 1)
    }

    /// Returns whether `number` is new.
    pub fn insert(&mut self, number: usize) -> bool {
        let (index, bit) = (number / BITS_IN_A_WORD, 1 << (number % BITS_IN_A_WORD));
        if index >= self.words.len() {
            self.words.resize(index + 1, 0);
        }
        let is_new = self.words[index] & bit == 0;
        self.words[index] |= bit;
        is_new
    }

    /// The smallest comes first.
    fn iter(&self) -> impl Iterator<Item = usize> {
        self.words.iter().enumerate().flat_map(|(index, &word)| {
            let mut rest = word;
            iter::from_fn(move || {
                let lowest_bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
                rest &= rest - 1;
                Some(index * BITS_IN_A_WORD + lowest_bit)
            })
        })
    }
}

/// A set of rooms, for a maze of a given size.
///
/// A judge that goes through many rooms fills one of these. So the set checks for an interrupt as
/// it grows, and the judges need no checks of their own.
pub struct RoomSet<'a> {
    size: Size,
    inside: BitSet,
    /// A wrong program may print rooms that are not in the grid.
    outside: BTreeSet<Room>,
    len: usize,
    interrupt: &'a dyn Interrupt,
}

impl<'a> RoomSet<'a> {
    pub fn new(size: Size, interrupt: &'a dyn Interrupt) -> Self {
        Self { size, inside: BitSet::default(), outside: BTreeSet::new(), len: 0, interrupt }
    }

    pub fn of(
        size: Size,
        rooms: impl IntoIterator<Item = Room>,
        interrupt: &'a dyn Interrupt,
    ) -> Result<Self, Stopped> {
        let mut set = Self::new(size, interrupt);
        rooms.into_iter().try_for_each(|room| set.insert(room).map(drop))?;
        Ok(set)
    }

    pub const fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn contains(&self, room: Room) -> bool {
        match self.number_of(room) {
            Some(number) => self.inside.contains(number),
            None => self.outside.contains(&room),
        }
    }

    /// Returns whether `room` is new.
    pub fn insert(&mut self, room: Room) -> Result<bool, Stopped> {
        let is_new = match self.number_of(room) {
            Some(number) => self.inside.insert(number),
            None => self.outside.insert(room),
        };
        if is_new {
            check_interrupt_sometimes(self.interrupt, "room", self.len as u64)?;
        }
        self.len += usize::from(is_new);
        Ok(is_new)
    }

    /// Inserts the `rooms`, and returns those that were new, in their order.
    pub fn insert_all(
        &mut self,
        rooms: impl IntoIterator<Item = Room>,
    ) -> Result<Vec<Room>, Stopped> {
        let mut new = Vec::new();
        for room in rooms {
            if self.insert(room)? {
                new.push(room);
            }
        }
        Ok(new)
    }

    /// The rooms of the grid in reading order, and then those outside it.
    pub fn iter(&self) -> impl Iterator<Item = Room> {
        let cols = self.size.cols as usize;
        let room = move |number| Room { row: (number / cols) as u32, col: (number % cols) as u32 };
        self.inside.iter().map(room).chain(self.outside.iter().copied())
    }

    fn number_of(&self, room: Room) -> Option<usize> {
        let cols = self.size.cols as usize;
        self.size.contains(room).then(|| room.row as usize * cols + room.col as usize)
    }
}
