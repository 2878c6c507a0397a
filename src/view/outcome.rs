//! What a search has come to, in words.

use super::damage;
use super::terms::Terms;
use crate::interrupt::{Interrupt, Stopped};
use crate::report::{Line, Style, Text};
use crate::search::{FrontierKind, Ranking, Search, State};
use crate::text::{counted, grouped, listed};

/// Where the search stands, in a line or two.
pub fn in_words(search: &Search, interrupt: &dyn Interrupt) -> Result<Text, Stopped> {
    let steps = counted(search.steps(), "step");
    let peak =
        format!("longest {} {}", Terms::of(search).noun, grouped(search.peak_queue() as u64));
    Ok(match search.state() {
        State::Ready => {
            vec![Line::new(Style::Strong, "step 0:").then(" only the entrance is waiting")]
        }
        State::Searching => {
            vec![
                Line::new(Style::Strong, format!("step {}:", grouped(search.steps())))
                    .then(format!(" at {}, {peak}", distance_or_priority(search))),
            ]
        }
        State::Solved => {
            let figures = format!(" in {steps}, {peak}: {}", path_found(search, interrupt)?);
            let solved = Line::new(Style::Good, "solved").then(figures);
            [solved]
                .into_iter()
                .chain(cheaper_path(search, interrupt)?)
                .chain(damage::verdict(search, interrupt)?)
                .collect()
        }
        State::Unsolvable => no_way_out(search, interrupt)?,
    })
}

fn no_way_out(search: &Search, interrupt: &dyn Interrupt) -> Result<Text, Stopped> {
    let (reached, floor) = (search.explored_count(), search.maze().floor_count());
    // A search that has lost rooms cannot tell what is out of reach.
    let is_thorough = search.loss_count() == 0;
    let verb = if is_thorough { "reachable" } else { "explored" };
    let reach = format!("{} of {} {verb}", grouped(reached), counted(floor, "open room"));
    let steps = counted(search.steps(), "step");
    let mut text =
        vec![Line::new(Style::Bad, "unsolvable").then(format!(" after {steps}: {reach}"))];
    if is_thorough {
        text.extend(missing_keys(search));
    }
    text.extend(damage::verdict(search, interrupt)?);
    Ok(text)
}

/// A wall to take away, if there is no way out. It takes more searches, so it is said only
/// as a search ends, and not in a very large maze.
pub fn remedy(search: &Search, interrupt: &dyn Interrupt) -> Result<Option<Line>, Stopped> {
    const MOST_ROOMS: u64 = 1 << 22;
    let is_thorough = search.state() == State::Unsolvable && search.loss_count() == 0;
    if !is_thorough || search.maze().size().area() > MOST_ROOMS {
        return Ok(None);
    }
    let edit = search.wall_to_remove(interrupt)?;
    Ok(edit.map(|edit| Line::prose(format!("If you remove one wall, there is a path: `{edit}`."))))
}

/// What a search has come to, for the editor. It runs no other search unless there is no path.
pub(super) fn answer(search: &Search, interrupt: &dyn Interrupt) -> Result<Text, Stopped> {
    Ok(match search.state() {
        State::Solved => {
            let figures = format!(" in {}: {}", counted(search.steps(), "step"), bare_path(search));
            let unusual = search.settings().unusual().collect::<Vec<_>>().join(", ");
            vec![Line::new(Style::Good, "solved").then(figures), Line::new(Style::Dim, unusual)]
        }
        State::Unsolvable => no_way_out(search, interrupt)?
            .into_iter()
            .take(1)
            .chain(remedy(search, interrupt)?)
            .collect(),
        State::Ready | State::Searching => in_words(search, interrupt)?,
    })
}

/// The path's length and any cost, with no claim made for it.
pub(super) fn bare_path(search: &Search) -> String {
    let moves = counted(search.path_length().unwrap_or(0), "move");
    match search.path_cost().filter(|_| search.maze().has_costs()) {
        Some(cost) => format!("a path of {moves}, cost {}", grouped(cost.into())),
        None => format!("a path of {moves}"),
    }
}

/// The distance or the priority of the room that was dequeued last.
pub(super) fn distance_or_priority(search: &Search) -> String {
    match search.current_score() {
        Some(score) => format!("priority {}", score.priority),
        None => format!("distance {}", search.current().map_or(0, |visit| visit.distance)),
    }
}

/// The answer to "can it be solved?", for a finished search.
pub fn verdict(search: &Search, interrupt: &dyn Interrupt) -> Result<Text, Stopped> {
    if search.state() != State::Solved {
        return no_way_out(search, interrupt);
    }
    let figures =
        format!(": {}, {}", counted(search.steps(), "step"), path_found(search, interrupt)?);
    Ok(vec![Line::new(Style::Good, "solvable").then(figures)])
}

/// A path is called shortest or cheapest only if the search is sure to find such a one.
pub(super) fn path_found(search: &Search, interrupt: &dyn Interrupt) -> Result<String, Stopped> {
    let length = search.path_length().unwrap_or(0);
    let moves = counted(length, "move");
    let cost = || grouped(search.path_cost().unwrap_or(0).into());
    let is_cheapest = search.ranking().is_some_and(Ranking::counts_cost);
    // The verdict on a bug says whether its path is the shortest.
    let is_shortest = search.settings().frontier == FrontierKind::Queue && search.bug().is_none();
    Ok(match search.maze().has_costs() {
        true if is_cheapest => format!("a cheapest path of {moves}, cost {}", cost()),
        true if is_shortest => format!("a shortest path of {moves}, cost {}", cost()),
        true => bare_path(search),
        false if is_cheapest || is_shortest => format!("a shortest path of {moves}"),
        false if search.bug().is_some() => format!("a path of {moves}"),
        false => {
            match search.solved_by_default(interrupt)?.path_length().filter(|&least| least < length)
            {
                Some(least) => {
                    format!("a path of {moves}, but a queue finds one of {}", grouped(least.into()))
                }
                None => format!("a path of {moves}"),
            }
        }
    })
}

/// What Dijkstra's search would have saved. In a large maze it is not worth the wait to say.
fn cheaper_path(search: &Search, interrupt: &dyn Interrupt) -> Result<Option<Line>, Stopped> {
    const MOST_ROOMS: u64 = 250_000;
    let may_cost_more = search.maze().has_costs()
        && !search.ranking().is_some_and(Ranking::counts_cost)
        && search.maze().size().area() <= MOST_ROOMS;
    let least = if may_cost_more { search.least_cost(interrupt)? } else { None };
    let advice = |least: u32| {
        Line::prose(format!(
            "With `set frontier dijkstra` the path costs only {}.",
            grouped(least.into())
        ))
    };
    Ok(least.filter(|&least| Some(least) < search.path_cost()).map(advice))
}

fn missing_keys(search: &Search) -> Text {
    let maze = search.maze();
    let kinds = [
        ("keys that cannot be reached", search.keys_not_reached()),
        ("doors with no key in the maze", maze.door_colours().without(maze.all_keys())),
    ];
    let present = kinds.into_iter().filter(|(_, keys)| !keys.is_empty());
    present
        .map(|(what, keys)| Line::plain(format!("  {what}: {}", listed(keys.colours(), "and"))))
        .collect()
}
