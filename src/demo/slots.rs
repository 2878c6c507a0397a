//! The memory of a queue in an array: its slots, and the numbers that index them.
//!
//! A real array keeps a value after it has left. Here we empty its slot, to make pictures clearer.

use std::mem;

#[derive(Clone, Debug)]
pub enum Slot<T> {
    Free,
    Waiting(T),
    /// The value is still there, but no dequeue will read it.
    Lost(T),
}

impl<T> Slot<T> {
    pub const fn waiting(&self) -> Option<&T> {
        match self {
            Self::Waiting(value) => Some(value),
            Self::Free | Self::Lost(_) => None,
        }
    }
}

/// What has been written since the changes were last forgotten.
#[derive(Clone, Copy, Debug, Default)]
pub struct SlotChanges {
    pub head: bool,
    pub tail: bool,
    pub size: bool,
    pub slot: Option<usize>,
    pub slot_of_copy: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Slots<T> {
    // The code's own variables.
    pub array: Vec<Slot<T>>,
    /// Empty unless the array is growing.
    pub copy: Vec<Slot<T>>,
    pub head: usize,
    pub tail: usize,
    pub size: usize,
    /// `None` outside a `for` loop.
    pub i: Option<usize>,

    // The true state. The code's variables may be wrong, or not yet updated.
    waiting: usize,
    oldest: usize,
    oldest_in_copy: usize,
    /// How many times the waiting values were put out of order.
    pub reorderings: usize,
    pub changes: SlotChanges,
}

impl<T: Clone> Slots<T> {
    pub fn new(capacity: usize) -> Self {
        Self {
            array: vec![Slot::Free; capacity],
            copy: Vec::new(),
            head: 0,
            tail: 0,
            size: 0,
            i: None,
            waiting: 0,
            oldest: 0,
            oldest_in_copy: 0,
            reorderings: 0,
            changes: SlotChanges::default(),
        }
    }

    pub const fn capacity(&self) -> usize {
        self.array.len()
    }

    pub const fn len(&self) -> usize {
        self.waiting
    }

    /// The values that wait, the next one out first.
    pub fn values(&self) -> impl Iterator<Item = &T> {
        let (wrapped, first) = self.array.split_at(self.oldest);
        first.iter().chain(wrapped).filter_map(Slot::waiting).take(self.waiting)
    }

    /// Starts the next round of `for i from first to size - 1`, and returns whether its body runs.
    pub(super) fn advance_i(&mut self, first: usize) -> bool {
        self.i = Some(self.i.map_or(first, |i| i + 1)).filter(|&i| i < self.size);
        self.i.is_some()
    }

    pub(super) const fn set_size(&mut self, size: usize) {
        (self.size, self.changes.size) = (size, true);
    }

    pub(super) const fn set_tail(&mut self, tail: usize) {
        (self.tail, self.changes.tail) = (tail, true);
    }

    pub(super) fn write(&mut self, index: usize, value: T) {
        self.array[index] = Slot::Waiting(value);
        self.waiting += 1;
        self.changes.slot = Some(index);
    }

    pub(super) fn empty_slot(&mut self, index: usize) {
        self.array[index] = Slot::Free;
        self.waiting -= 1;
    }

    /// `head = (head + 1) mod capacity`
    pub(super) fn advance_head(&mut self) {
        self.empty_slot(self.head);
        (self.head, self.changes.head) = ((self.head + 1) % self.capacity(), true);
        self.oldest = self.head;
    }

    /// `slots[i - 1] = slots[i]`
    pub(super) fn move_down(&mut self, i: usize) {
        self.array.swap(i - 1, i);
        self.changes.slot = Some(i - 1);
    }

    pub(super) fn double(&mut self) {
        self.array.resize(2 * self.capacity(), Slot::Free);
    }

    pub(super) fn make_copy(&mut self) {
        self.copy = vec![Slot::Free; 2 * self.capacity()];
    }

    /// `copy[i] = slots[from]`
    pub(super) fn copy_slot(&mut self, from: usize, i: usize) {
        self.copy[i] = self.array[from].clone();
        (self.changes.slot, self.changes.slot_of_copy) = (Some(from), Some(i));
        if from == self.oldest {
            self.oldest_in_copy = i;
        }
    }

    pub(super) fn use_copy(&mut self) {
        self.array = mem::take(&mut self.copy);
        self.oldest = self.oldest_in_copy;
    }

    /// `head = 0`, which is right only if the oldest value lies there.
    pub(super) fn reset_head(&mut self) {
        self.reorderings += usize::from(self.oldest != 0);
        (self.head, self.oldest, self.changes.head) = (0, 0, true);
    }

    /// Every value that waits is `lost`.
    pub(super) fn lose_all(&mut self, lost: &mut Vec<T>) {
        lost.extend(self.values().cloned());
        for slot in &mut self.array {
            if let Slot::Waiting(value) = slot {
                *slot = Slot::Lost(value.clone());
            }
        }
        self.waiting = 0;
    }
}
