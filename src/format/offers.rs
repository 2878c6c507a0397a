//! What a reader cannot settle, it leaves as choices. Those that load become offers.

use std::num::NonZeroUsize;
use std::sync::Arc;

use super::list::Format;
use super::reader::Hints;
use super::source::{Choice, ReadError};
use super::{blocks, load};
use crate::maze::Maze;
use crate::search::Search;

/// Each choice means reading the file again, so of a large file fewer are tried.
const MOST_BYTES_READ: usize = 64 << 20;
const MOST_TRIED: usize = 100;

/// Options with which a file loads, and what they give.
pub struct Offer {
    pub hints: Hints,
    pub maze: Arc<Maze>,
    /// The moves of the shortest path, if there is one.
    pub length: Option<u32>,
}

/// The offers for `bytes` that gave the `error` under those `hints`, the likeliest first.
pub fn offers(bytes: &[u8], hints: &Hints, error: &ReadError) -> Vec<Offer> {
    let mut tries = (MOST_BYTES_READ / bytes.len().max(1)).clamp(2, MOST_TRIED);
    try_each(bytes, hints, &error.choices, &mut tries)
}

/// Where no choice of symbols loads, the fault that remains after the likeliest one.
pub fn remaining_fault(bytes: &[u8], hints: &Hints, error: &ReadError) -> Option<ReadError> {
    let choice = error.choices.first().filter(|first| matches!(first, Choice::Symbols(_)))?;
    let next = load::read(bytes, &with_choice(hints, choice)).err()?;
    (error.place.is_none() && next.place.is_some()).then_some(next)
}

fn try_each(bytes: &[u8], hints: &Hints, choices: &[Choice], tries: &mut usize) -> Vec<Offer> {
    let mut offers = Vec::new();
    for chosen in choices.iter().map(|choice| with_choice(hints, choice)) {
        let Some(left) = tries.checked_sub(1) else { break };
        *tries = left;
        match load::read(bytes, &chosen) {
            Ok(loaded) => {
                let maze = Arc::new(loaded.maze);
                offers.push(Offer { hints: chosen, length: shortest_length(maze.clone()), maze });
            }
            // One answer may lead to the next question, as `maze=2` may to its symbols.
            Err(next) => offers.extend(try_each(bytes, &chosen, &next.choices, tries)),
        }
    }
    // Most mazes can be solved, so that is a reason to list a reading early, though not to take it.
    if matches!(choices, [Choice::Symbols(_) | Choice::Coordinates(_), ..]) {
        offers.sort_by_key(|offer| offer.length.is_none());
        let wall = |offer: &Offer| offer.hints.symbols.wall.clone();
        let solvable: Vec<String> =
            offers.iter().filter(|offer| offer.length.is_some()).map(wall).collect();
        let has_lone_end = |offer: &Offer| {
            offer.hints.symbols.entrance.is_empty() != offer.hints.symbols.exit.is_empty()
        };
        // A reading that lacks an end adds nothing to a whole one with the same walls.
        offers.retain(|offer| {
            offer.length.is_some() || !has_lone_end(offer) || !solvable.contains(&wall(offer))
        });
    }
    offers
}

fn with_choice(hints: &Hints, choice: &Choice) -> Hints {
    let mut hints = hints.clone();
    match *choice {
        Choice::Symbols(ref symbols) => hints.symbols = symbols.clone(),
        Choice::Maze(number) => hints.maze = NonZeroUsize::new(number),
        Choice::Coordinates(way) => hints.coordinates = Some(way),
        Choice::Costs => hints.format = Some(Format::Course(&blocks::COSTS)),
    }
    hints
}

pub(super) fn shortest_length(maze: impl Into<Arc<Maze>>) -> Option<u32> {
    let mut search = Search::new(maze)?;
    search.run();
    search.path_length()
}
