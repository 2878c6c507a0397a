//! Splitting a set of rooms into groups. The rooms of a group are joined by their sides.

use std::collections::BTreeSet;
use std::iter;

use crate::maze::Room;

/// The groups come in reading order, and each begins with its first room in that order.
pub fn of(mut rooms: BTreeSet<Room>) -> impl Iterator<Item = Vec<Room>> {
    iter::from_fn(move || {
        let (mut group, mut next) = (vec![rooms.pop_first()?], 0);
        while let Some(room) = group.get(next).copied() {
            group.extend(room.neighbours().filter(|beside| rooms.remove(beside)));
            next += 1;
        }
        Some(group)
    })
}
