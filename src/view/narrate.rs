//! A search in words: a step, the status and the path.

use std::fmt::Display;
use std::iter;

use super::scene::waiting_style;
use super::terms::Terms;
use super::{Space, damage, outcome, queue};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Direction, Maze};
use crate::report::{Block, Line, Separator, Style, blocks};
use crate::search::{Neighbour, Offer, Outcome, Ranking, Score, Search, State, Step, StepKind};
use crate::text::{counted, grouped, listed};

/// What was dequeued, and what became of each neighbour.
pub fn step(search: &Search, step: &Step) -> Vec<Block> {
    let Terms { take, add, already_waiting, .. } = Terms::of(search);
    let distance_or_priority = match step.score {
        Some(score) => priority(search, score),
        None => format!("distance {}", step.distance()),
    };
    let heading = Line::new(Style::Strong, format!("step {}:", grouped(step.number())))
        .then(format!(" {take} "))
        .and(Style::Current, step.visit.position)
        .then(format!(" ({distance_or_priority})"));
    let neighbour = |neighbour: &Neighbour| {
        let (side, next) = (neighbour.side, step.visit_to(neighbour));
        let room = next.position.room;
        let dim = |what: &str| Line::new(Style::Dim, format!("{side} {room} {what}"));
        let waiting = Line::plain(format!("{side} "))
            .and(waiting_style(search, next.distance), next.position);
        match (neighbour.outcome, neighbour.offer) {
            _ if !search.maze().size().contains(room) => {
                Line::new(Style::Dim, format!("{side} edge"))
            }
            (_, Some(Offer { score, old_score: None })) => waiting
                .and(Style::Strong, format!(" {add}"))
                .then(format!(", priority {}", score.priority)),
            (_, Some(Offer { score, old_score: Some(old) })) if neighbour.is_replaced() => waiting
                .and(Style::Strong, " cheaper")
                .then(format!(": priority {} replaces {}", score.priority, old.priority)),
            (_, Some(Offer { old_score: Some(old), .. })) => {
                dim(&format!("keeps priority {}", old.priority))
            }
            (Outcome::Enqueued, _) => waiting.and(Style::Strong, format!(" {add}")),
            (Outcome::AlreadyQueued, _) if search.was_lost_before(next.position, step.number()) => {
                dim("visited, but lost")
            }
            (Outcome::AlreadyQueued, _) => dim(already_waiting),
            (Outcome::Explored, _) => dim("explored"),
            (Outcome::Wall, _) => dim("wall"),
            (Outcome::Locked(colour), _) => dim(&format!("locked door {}", colour.number())),
        }
    };
    let remark = match step.kind {
        StepKind::FoundExit => ": this is the exit",
        StepKind::SkippedRepeat => ": it is already explored, so it is skipped",
        StepKind::AddedNeighbours if step.is_repeat => ": it is explored again",
        StepKind::AddedNeighbours => "",
    };
    let neighbours = Block::list(
        Line::plain("  "),
        step.neighbours().iter().map(neighbour),
        Separator::Spaces(3),
    );
    let neighbours = (!step.neighbours().is_empty()).then_some(neighbours);
    blocks![heading.then(remark), neighbours, damage::in_step(search, step.number())]
}

/// A priority, and what it is made of.
pub(super) fn priority(search: &Search, Score { cost, priority }: Score) -> String {
    match search.ranking() {
        Some(Ranking::AStar) => {
            format!("priority {priority} = cost {cost} + estimate {}", priority - cost)
        }
        Some(ranking) => format!("priority {priority} = its {}", ranking.in_words()),
        None => format!("cost {cost}"),
    }
}

/// The steps just `taken`, and the outcome if they ended the search or there are none.
pub fn steps(
    search: &Search,
    taken: &[Step],
    interrupt: &dyn Interrupt,
) -> Result<Vec<Block>, Stopped> {
    let each: Vec<Block> = taken.iter().flat_map(|each| step(search, each)).collect();
    let outcome = (search.is_finished() || taken.is_empty())
        .then(|| outcome::in_words(search, interrupt))
        .transpose()?;
    let remedy = (!taken.is_empty()).then(|| outcome::remedy(search, interrupt)).transpose()?;
    Ok(blocks![each, outcome, remedy])
}

/// The maze's size and ends.
pub fn maze_summary(maze: &Maze) -> String {
    let entrance = maze.entrance().map_or("no entrance".into(), |room| format!("entrance {room}"));
    let exits = match maze.exits().len() {
        0 => "no exit".into(),
        1 => format!("exit {}", listed(maze.exits(), "")),
        2 => format!("exits {}", listed(maze.exits(), "and")),
        many => counted(many, "exit"),
    };
    format!("{}, {entrance}, {exits}", maze.size())
}

pub fn settings(settings: impl IntoIterator<Item = impl ToString>) -> String {
    settings.into_iter().map(|setting| setting.to_string()).collect::<Vec<_>>().join(", ")
}

pub fn status(search: &Search, interrupt: &dyn Interrupt) -> Result<Vec<Block>, Stopped> {
    let mut outcome = outcome::in_words(search, interrupt)?;
    if !search.is_finished() {
        outcome.extend(damage::so_far(search));
    }
    let Terms { noun, added, .. } = Terms::of(search);
    let (waiting, in_all) = (counted(search.queue_len(), "room"), grouped(search.enqueued_count()));
    let figures = Line::plain(format!("{waiting} waiting; {in_all} {added} in total"));
    let facts =
        ["search"].into_iter().chain(iter::repeat("")).zip(outcome).chain([(noun, figures)]);
    Ok(facts.map(|(name, value)| Block::Fact(name, value)).chain([queue::plot(search)]).collect())
}

/// `positions` joined by arrows, with the middle left out past `most` of them.
pub fn chain(lead: Line, positions: &[impl Display], most: usize) -> Block {
    let hidden = positions.len().saturating_sub(most);
    let (head, tail) = if hidden > 0 {
        (&positions[..most / 2], &positions[most / 2 + hidden..])
    } else {
        (positions, &[][..])
    };
    let gap =
        (hidden > 0).then(|| Line::new(Style::Dim, format!("{} more", grouped(hidden as u64))));
    let items = head.iter().map(Line::plain).chain(gap).chain(tail.iter().map(Line::plain));
    Block::list(lead, items, Separator::Arrow)
}

/// As much of the path as fills the `space`.
pub fn path(
    search: &Search,
    space: Space,
    interrupt: &dyn Interrupt,
) -> Result<Vec<Block>, Stopped> {
    let Some(positions) = search.path_positions() else {
        return Ok(blocks![Line::prose(match search.state() {
            State::Unsolvable if search.loss_count() > 0 => {
                "no path was found, but the queue lost some rooms; `status` lists them"
            }
            State::Unsolvable => "no path: the maze is unsolvable",
            _ => "no path yet; `run` finishes the search, and `show path` draws the path so far",
        })]);
    };
    let most = (space.width / 12 * space.height.saturating_sub(8)).max(4);
    let moves = positions.windows(2).filter_map(|pair| pair[0].room.direction_to(pair[1].room));
    let last_line = match positions.len() {
        ..=1 => None,
        length if length > most => Some(Line::prose("`save path FILE` saves the whole path")),
        _ => Some(Line::plain(format!(
            "as moves: {}",
            moves.map(Direction::letter).collect::<String>()
        ))),
    };
    Ok(blocks![
        Line::plain(outcome::path_found(search, interrupt)?),
        chain(Line::plain("  "), &positions, most),
        last_line
    ])
}
