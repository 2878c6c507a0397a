//! Turning pairs of numbers into rooms. Each list may have its own coordinate system.

use std::cmp::Reverse;

use crate::grade::answer_key::AnswerKey;
use crate::grade::check::read::lists::{List, Origin, Pair, PrintedPair};
use crate::maze::{Coordinates, Maze, MazeKind, Room};

/// The first rooms of a list are enough to choose its coordinate system.
const SAMPLE: usize = 200;

/// Points for a list that begins or ends exactly at an end of the maze.
const AT_AN_END: usize = 3;

/// Fewer points one room away, since programs may leave out the ends.
const BESIDE_AN_END: usize = 1;

/// A wrong search may stop anywhere, so its first room counts more than its last.
const FIRST_ROOM_WEIGHT: usize = 2;

/// The ends give up to 9 points, so having every room on floor counts a little more.
const FLOOR_WEIGHT: usize = 12;

/// A few rooms are often all on floor by chance, so in a short list the ends count more.
const SHORT_LIST_BONUS: usize = 3;

/// One way to read a pair as a room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CoordinateSystem {
    FromTop(Coordinates),
    FromBottom(Coordinates),
    /// A line drawing, searched as the blocks that it is drawn with.
    AsBlocks,
}

impl CoordinateSystem {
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

/// The coordinate systems that put an end of `list` near an end of the maze, the likeliest first.
pub fn likeliest_systems(key: &AnswerKey, list: &List<'_>) -> Vec<CoordinateSystem> {
    let (maze, sample) = (key.maze(), &list.pairs[..list.pairs.len().min(SAMPLE)]);
    let mut systems = vec![CoordinateSystem::FromTop(Coordinates::NATIVE)];
    if !matches!(list.origin, Origin::Placed | Origin::Moves | Origin::Guess) {
        systems = [
            Coordinates::ALL.map(CoordinateSystem::FromTop),
            Coordinates::ALL.map(CoordinateSystem::FromBottom),
        ]
        .concat();
        let is_on_a_post = sample.iter().any(|one| one.pair.0 % 2 == 0 && one.pair.1 % 2 == 0);
        systems.extend(
            (maze.kind() != MazeKind::Blocks && !is_on_a_post)
                .then_some(CoordinateSystem::AsBlocks),
        );
    }
    let nearness = |system: CoordinateSystem, printed_pair: Option<&PrintedPair>| match printed_pair
        .and_then(|one| system.room(maze, one.pair))
    {
        Some(room) if key.is_end(room) => AT_AN_END,
        Some(room) if key.is_by_an_end(room) => BESIDE_AN_END,
        _ => 0,
    };
    // A search that goes through walls still begins at the entrance.
    let ends_score = |system: CoordinateSystem| {
        FIRST_ROOM_WEIGHT * nearness(system, sample.first()) + nearness(system, list.pairs.last())
    };
    systems.sort_by_cached_key(|&system| {
        let on_floor = sample
            .iter()
            .filter(|one| system.room(maze, one.pair).is_none_or(|room| maze.is_floor(room)));
        Reverse(
            FLOOR_WEIGHT * on_floor.count()
                + (sample.len() + SHORT_LIST_BONUS) * ends_score(system),
        )
    });
    let likeliest = systems[0];
    systems.retain(|&system| {
        [likeliest, CoordinateSystem::FromTop(Coordinates::NATIVE)].contains(&system)
            || ends_score(system) > 0
    });
    systems
}
