//! A priority queue: a binary heap, in an array.
//!
//! ```text
//!         2              place     0  1  2  3  4  5
//!      ┌──┴──┐           priority  2  4  3  7  4  9
//!      4     3
//!    ┌─┴─┐ ┌─┘           The children of place `i` are at `2i + 1` and `2i + 2`.
//!    7   4 9
//! ```
//!
//! There is one rule: no item goes before its parent. So the first to go is at the top.
//! A change breaks the rule in one place, and swaps up or down the tree mend it.

use std::hint;

/// The lowest priority leaves first, and of equals the one that has waited longest.
///
/// Each item has a key of its own, a small number by which it can be found and replaced.
#[derive(Clone, Debug, Default)]
pub struct Heap<T> {
    items: Vec<Item<T>>,
    /// For each key, where its item is.
    places: Vec<u32>,
    arrivals: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item<T> {
    pub key: u32,
    pub value: T,
    /// The priority and then the time of arrival, as one number that compares quickly.
    turn: u64,
}

impl<T> Item<T> {
    #[inline]
    pub const fn priority(&self) -> u32 {
        (self.turn >> 32) as u32
    }
}

impl<T> Heap<T> {
    /// An empty heap, for keys below `key_count`.
    pub fn new(key_count: usize) -> Self {
        Self { items: Vec::new(), places: vec![0; key_count], arrivals: 0 }
    }

    /// Puts a new item last, and lets it rise.
    #[inline]
    pub fn insert(&mut self, key: u32, priority: u32, value: T) {
        let (item, last) = (self.new_item(key, priority, value), self.items.len());
        self.items.push(item);
        self.note_place(last);
        self.rise(last);
    }

    /// Takes the top item. The last one fills its place, and sinks.
    #[inline]
    pub fn take(&mut self) -> Option<Item<T>> {
        if self.items.is_empty() {
            return None;
        }
        let top = self.items.swap_remove(0);
        if !self.items.is_empty() {
            self.note_place(0);
            self.sink(0);
        }
        Some(top)
    }

    /// Puts a new item in the place of the one with that `key`, if there is one.
    #[inline]
    pub fn replace(&mut self, key: u32, priority: u32, value: T) {
        if let Some(place) = self.place_of(key) {
            self.items[place] = self.new_item(key, priority, value);
            // At most one of these finds anything to do.
            self.rise(place);
            self.sink(place);
        }
    }

    #[inline]
    fn rise(&mut self, mut place: usize) {
        while place > 0 && self.goes_before(place, parent(place)) {
            self.swap(place, parent(place));
            place = parent(place);
        }
    }

    #[inline]
    fn sink(&mut self, mut place: usize) {
        while let Some(child) = self.child_to_go_first(place)
            && self.goes_before(child, place)
        {
            self.swap(place, child);
            place = child;
        }
    }

    #[inline]
    fn child_to_go_first(&self, place: usize) -> Option<usize> {
        let (left, right) = (2 * place + 1, 2 * place + 2);
        if right < self.items.len() {
            // It is a toss-up, so an `if` here would often be mispredicted.
            return Some(hint::select_unpredictable(self.goes_before(right, left), right, left));
        }
        (left < self.items.len()).then_some(left)
    }

    #[inline]
    fn goes_before(&self, place: usize, other: usize) -> bool {
        self.items[place].turn < self.items[other].turn
    }

    #[inline]
    fn swap(&mut self, place: usize, other: usize) {
        self.items.swap(place, other);
        self.note_place(place);
        self.note_place(other);
    }

    #[inline]
    fn note_place(&mut self, place: usize) {
        self.places[self.items[place].key as usize] = place as u32;
    }

    #[inline]
    fn new_item(&mut self, key: u32, priority: u32, value: T) -> Item<T> {
        self.arrivals += 1;
        Item { key, value, turn: u64::from(priority) << 32 | u64::from(self.arrivals) }
    }

    /// A key that has left keeps its old place, so the item there is asked too.
    #[inline]
    fn place_of(&self, key: u32) -> Option<usize> {
        let place = self.places[key as usize] as usize;
        (self.items.get(place)?.key == key).then_some(place)
    }

    #[inline]
    pub fn get(&self, key: u32) -> Option<&Item<T>> {
        Some(&self.items[self.place_of(key)?])
    }

    /// The array as it lies, with the top first.
    #[inline]
    pub fn items(&self) -> &[Item<T>] {
        &self.items
    }

    /// The items in the order in which they would leave.
    pub fn in_order(&self) -> Vec<&Item<T>> {
        let mut items: Vec<&Item<T>> = self.items.iter().collect();
        items.sort_unstable_by_key(|item| item.turn);
        items
    }
}

#[inline]
const fn parent(place: usize) -> usize {
    (place - 1) / 2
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
