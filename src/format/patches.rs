//! Parting a set of rooms into patches, within which the rooms are joined by their sides.

use std::collections::BTreeSet;
use std::iter;

use crate::maze::Room;

/// The patches come in reading order, and each begins with its first room in that order.
pub fn of(mut rooms: BTreeSet<Room>) -> impl Iterator<Item = Vec<Room>> {
    iter::from_fn(move || {
        let (mut patch, mut next) = (vec![rooms.pop_first()?], 0);
        while let Some(room) = patch.get(next).copied() {
            patch.extend(room.neighbours().filter(|beside| rooms.remove(beside)));
            next += 1;
        }
        Some(patch)
    })
}
