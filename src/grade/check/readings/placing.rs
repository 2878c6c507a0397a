//! From pairs of numbers to rooms. Each list may count its own way.

use std::cmp::Reverse;

use crate::grade::answer_key::AnswerKey;
use crate::grade::check::read::lists::{List, Origin, Pair, PrintedPair};
use crate::maze::{Coordinates, Maze, MazeKind, Room};

/// A way is chosen on this many of a list's rooms.
const SAMPLE: usize = 200;

/// One way to read a pair as a room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    FromTop(Coordinates),
    FromBottom(Coordinates),
    /// A line drawing, searched as the blocks that it is drawn with.
    AsBlocks,
}

impl Way {
    /// `None` for a block that lies between rooms.
    pub fn room(self, maze: &Maze, (first, second): Pair) -> Option<Room> {
        match self {
            Self::FromTop(coordinates) => Some(coordinates.room(first.into(), second.into())),
            Self::FromBottom(coordinates) => {
                let Room { row, col } = coordinates.room(first.into(), second.into());
                Some(Room { row: maze.size().last_room().row.wrapping_sub(row), col })
            }
            Self::AsBlocks => (first % 2 == 1 && second % 2 == 1)
                .then(|| Room { row: first.cast_unsigned() / 2, col: second.cast_unsigned() / 2 }),
        }
    }

    /// What to add to a finding, whose rooms are always `row,col` from 0.
    pub fn note(self) -> String {
        match self {
            Self::FromTop(Coordinates::NATIVE) | Self::AsBlocks => String::new(),
            Self::FromTop(coordinates) => format!(" (read as {})", coordinates.in_words()),
            Self::FromBottom(coordinates) => {
                format!(" (read as {}, with rows from the bottom)", coordinates.in_words())
            }
        }
    }
}

/// The ways that put an end of `list` at an end of the maze, those most on floor first.
pub fn likeliest_ways(key: &AnswerKey, list: &List<'_>) -> Vec<Way> {
    let (maze, sample) = (key.maze(), &list.sightings[..list.sightings.len().min(SAMPLE)]);
    let mut ways = vec![Way::FromTop(Coordinates::NATIVE)];
    if !matches!(list.origin, Origin::Placed | Origin::Moves | Origin::Guess) {
        ways = [Coordinates::ALL.map(Way::FromTop), Coordinates::ALL.map(Way::FromBottom)].concat();
        let is_on_a_post = sample.iter().any(|one| one.pair.0 % 2 == 0 && one.pair.1 % 2 == 0);
        ways.extend((maze.kind() != MazeKind::Blocks && !is_on_a_post).then_some(Way::AsBlocks));
    }
    let nearness = |way: Way, sighting: Option<&PrintedPair>| match sighting
        .and_then(|one| way.room(maze, one.pair))
    {
        Some(room) if key.is_end(room) => 3,
        Some(room) if key.is_by_an_end(room) => 1,
        _ => 0,
    };
    // A search through walls is still known by where it begins.
    let anchorage =
        |way: Way| 2 * nearness(way, sample.first()) + nearness(way, list.sightings.last());
    ways.sort_by_cached_key(|&way| {
        let on_floor = sample
            .iter()
            .filter(|one| way.room(maze, one.pair).is_none_or(|room| maze.is_floor(room)));
        Reverse(12 * on_floor.count() + (sample.len() + 3) * anchorage(way))
    });
    let likeliest = ways[0];
    ways.retain(|&way| {
        [likeliest, Way::FromTop(Coordinates::NATIVE)].contains(&way) || anchorage(way) > 0
    });
    ways
}
