//! When a reader cannot decide, its error lists choices. Each choice with which the file loads is
//! an offer.

use std::num::NonZeroUsize;
use std::sync::Arc;

use super::reader::Hints;
use super::solve::shortest_length;
use super::source::{Choice, ReadError};
use super::{blocks, load};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Maze;

/// The file is read again for each choice, so fewer choices are tried for a large file.
const MOST_BYTES_READ: usize = 64 << 20;
/// Nobody would look through more offers than this.
const MOST_TRIED: usize = 100;
/// The commonest question, which of two symbols is the wall, has two answers.
const FEWEST_TRIED: usize = 2;

/// Options with which a file loads, and what they give.
pub struct Offer {
    pub hints: Hints,
    pub maze: Arc<Maze>,
    /// The moves of the shortest path, if there is one.
    pub length: Option<u32>,
}

/// Reading one file again, with one choice after another.
struct Attempts<'a> {
    bytes: &'a [u8],
    interrupt: &'a dyn Interrupt,
    left: usize,
    first_failure: Option<ReadError>,
}

/// The offers for `bytes` that gave the `error` under those `hints`, the likeliest first, and the
/// error to report. If the file loads with no choice of symbols, this is the error that the
/// likeliest choice gives.
pub fn offers(
    bytes: &[u8],
    hints: &Hints,
    error: ReadError,
    interrupt: &dyn Interrupt,
) -> Result<(Vec<Offer>, ReadError), Stopped> {
    let left = (MOST_BYTES_READ / bytes.len().max(1)).clamp(FEWEST_TRIED, MOST_TRIED);
    let mut attempts = Attempts { bytes, interrupt, left, first_failure: None };
    let offers = try_each(&mut attempts, hints, &error.choices)?;
    let is_vague = offers.is_empty()
        && error.place.is_none()
        && matches!(error.choices[..], [Choice::Symbols(_), ..]);
    let remaining = attempts.first_failure.filter(|fault| is_vague && fault.place.is_some());
    Ok((offers, remaining.unwrap_or(error)))
}

fn try_each(
    attempts: &mut Attempts<'_>,
    hints: &Hints,
    choices: &[Choice],
) -> Result<Vec<Offer>, Stopped> {
    let mut offers = Vec::new();
    for chosen in choices.iter().map(|choice| with_choice(hints, choice)) {
        let Some(left) = attempts.left.checked_sub(1) else { break };
        attempts.left = left;
        match load::read(attempts.bytes, &chosen, attempts.interrupt)? {
            Ok(loaded) => {
                let maze = Arc::new(loaded.maze);
                let length = shortest_length(maze.clone(), attempts.interrupt)?;
                offers.push(Offer { hints: chosen, length, maze });
            }
            Err(next) => {
                attempts.first_failure.get_or_insert_with(|| next.clone());
                // One answer may lead to the next question, as `maze=2` may to its symbols.
                offers.extend(try_each(attempts, &chosen, &next.choices)?);
            }
        }
    }
    // Most mazes can be solved, so solvable readings are listed first. The user still has to
    // choose.
    if matches!(choices, [Choice::Symbols(_) | Choice::Coordinates(_), ..]) {
        offers.sort_by_key(|offer| offer.length.is_none());
        let wall = |offer: &Offer| offer.hints.symbols.wall.clone();
        let solvable: Vec<String> =
            offers.iter().filter(|offer| offer.length.is_some()).map(wall).collect();
        let has_lone_end = |offer: &Offer| {
            offer.hints.symbols.entrance.is_empty() != offer.hints.symbols.exit.is_empty()
        };
        // A reading with only one end is dropped if a solvable reading has the same walls.
        offers.retain(|offer| {
            offer.length.is_some() || !has_lone_end(offer) || !solvable.contains(&wall(offer))
        });
    }
    Ok(offers)
}

fn with_choice(hints: &Hints, choice: &Choice) -> Hints {
    let mut hints = hints.clone();
    match *choice {
        Choice::Symbols(ref symbols) => hints.symbols = symbols.clone(),
        Choice::Maze(number) => hints.maze = NonZeroUsize::new(number),
        Choice::Coordinates(way) => hints.coordinates = Some(way),
        Choice::Costs => hints.format = blocks::COSTS.format_name,
    }
    hints
}
