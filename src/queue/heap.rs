//! A priority queue: a binary heap, in an array.
//!
//! ```text
//!         2              index     0  1  2  3  4  5
//!      ┌──┴──┐           priority  2  4  3  7  4  9
//!      4     3
//!    ┌─┴─┐ ┌─┘           The children of index `i` are at `2i + 1` and `2i + 2`.
//!    7   4 9
//! ```
//!
//! There is one rule: no item leaves before its parent. So the first to leave is at the top.
//! A change breaks the rule for one item, and we swap that item up or down until the rule holds.

use std::hint;

/// The lowest priority leaves first. If priorities are equal, the oldest item leaves first.
///
/// Each item has a key of its own, a small number by which it can be found and replaced.
#[derive(Clone, Debug, Default)]
pub struct Heap<T> {
    items: Vec<Item<T>>,
    /// For each key, the index of its item.
    indexes: Vec<u32>,
    insertions: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item<T> {
    pub key: u32,
    pub value: T,
    /// The priority and then the time of insertion, as one number that compares quickly.
    sort_key: u64,
}

impl<T> Item<T> {
    #[inline]
    pub const fn priority(&self) -> u32 {
        (self.sort_key >> 32) as u32
    }
}

impl<T> Heap<T> {
    /// An empty heap, for keys below `key_count`.
    pub fn new(key_count: usize) -> Self {
        Self { items: Vec::new(), indexes: vec![0; key_count], insertions: 0 }
    }

    /// Adds a new item at the end, and moves it up.
    #[inline]
    pub fn insert(&mut self, key: u32, priority: u32, value: T) {
        let (item, last) = (self.new_item(key, priority, value), self.items.len());
        self.items.push(item);
        self.store_index(last);
        self.sift_up(last);
    }

    /// Removes the top item. The last item is put at the top, and moves down.
    #[inline]
    pub fn take(&mut self) -> Option<Item<T>> {
        if self.items.is_empty() {
            return None;
        }
        let top = self.items.swap_remove(0);
        if !self.items.is_empty() {
            self.store_index(0);
            self.sift_down(0);
        }
        Some(top)
    }

    /// Replaces the item that has that `key`, if there is one.
    #[inline]
    pub fn replace(&mut self, key: u32, priority: u32, value: T) {
        if let Some(index) = self.index_of(key) {
            self.items[index] = self.new_item(key, priority, value);
            // At most one of these two moves the item.
            self.sift_up(index);
            self.sift_down(index);
        }
    }

    #[inline]
    fn sift_up(&mut self, mut index: usize) {
        while index > 0 && self.leaves_before(index, parent(index)) {
            self.swap(index, parent(index));
            index = parent(index);
        }
    }

    #[inline]
    fn sift_down(&mut self, mut index: usize) {
        while let Some(child) = self.child_to_leave_first(index)
            && self.leaves_before(child, index)
        {
            self.swap(index, child);
            index = child;
        }
    }

    #[inline]
    fn child_to_leave_first(&self, index: usize) -> Option<usize> {
        let (left, right) = (2 * index + 1, 2 * index + 2);
        if right < self.items.len() {
            // Both are equally likely, so the processor would often predict an `if` wrongly.
            return Some(hint::select_unpredictable(self.leaves_before(right, left), right, left));
        }
        (left < self.items.len()).then_some(left)
    }

    #[inline]
    fn leaves_before(&self, index: usize, other: usize) -> bool {
        self.items[index].sort_key < self.items[other].sort_key
    }

    #[inline]
    fn swap(&mut self, index: usize, other: usize) {
        self.items.swap(index, other);
        self.store_index(index);
        self.store_index(other);
    }

    #[inline]
    fn store_index(&mut self, index: usize) {
        self.indexes[self.items[index].key as usize] = index as u32;
    }

    #[inline]
    fn new_item(&mut self, key: u32, priority: u32, value: T) -> Item<T> {
        self.insertions += 1;
        Item { key, value, sort_key: u64::from(priority) << 32 | u64::from(self.insertions) }
    }

    /// A key that has left the heap keeps its old index, so we check the key of the item there.
    #[inline]
    fn index_of(&self, key: u32) -> Option<usize> {
        let index = self.indexes[key as usize] as usize;
        (self.items.get(index)?.key == key).then_some(index)
    }

    #[inline]
    pub fn get(&self, key: u32) -> Option<&Item<T>> {
        Some(&self.items[self.index_of(key)?])
    }

    /// The items in the order of the array, with the top first.
    #[inline]
    pub fn items(&self) -> &[Item<T>] {
        &self.items
    }

    /// The items in the order in which they would leave.
    pub fn in_order(&self) -> Vec<&Item<T>> {
        let mut items: Vec<&Item<T>> = self.items.iter().collect();
        items.sort_unstable_by_key(|item| item.sort_key);
        items
    }
}

#[inline]
const fn parent(index: usize) -> usize {
    (index - 1) / 2
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Heap;

    const KEYS: u32 = 40;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        /// `None` takes. A key and a priority are inserted, or replace an item with that key.
        #[test]
        fn it_gives_what_the_standard_heap_gives(
            requests in prop::collection::vec(prop::option::weighted(0.7, (0..KEYS, 0..6_u32)), 0..300)
        ) {
            let (mut ours, mut theirs) = (Heap::new(KEYS as usize), BinaryHeap::new());
            for (time, request) in requests.into_iter().enumerate() {
                if let Some((key, priority)) = request {
                    let length = theirs.len();
                    theirs.retain(|&Reverse((_, _, other))| other != key);
                    prop_assert_eq!(ours.get(key).is_some(), theirs.len() < length);
                    match ours.get(key) {
                        Some(_) => ours.replace(key, priority, time),
                        None => ours.insert(key, priority, time),
                    }
                    theirs.push(Reverse((priority, time, key)));
                } else {
                    let taken = ours.take().map(|item| (item.priority(), item.value, item.key));
                    prop_assert_eq!(taken.map(Reverse), theirs.pop());
                }
            }
            let sorted = theirs.into_sorted_vec().into_iter().rev().map(|Reverse((.., key))| key);
            prop_assert!(ours.in_order().iter().map(|item| item.key).eq(sorted));
        }
    }
}
