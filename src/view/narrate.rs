//! A search in words: a step, the status and the path.

use std::iter;

use super::scene::waiting_style;
use super::terms::Terms;
use super::{Line, Screen, Style, Text, flow, harm, outcome, queue, side_by_side};
use crate::maze::{Direction, Maze};
use crate::search::{
    Neighbour, Offer, Outcome, Position, Ranking, Score, Search, State, Step, StepKind,
};
use crate::text::{counted, grouped, listed};

/// The column of names in `status`.
const NAME_WIDTH: usize = 10;

/// What was dequeued, and what became of each neighbour.
pub fn step(search: &Search, step: &Step, screen: Screen) -> Text {
    let Terms { take, add, already_waiting, .. } = Terms::of(search);
    let standing = match step.score {
        Some(score) => priority(search, score),
        None => format!("distance {}", step.distance()),
    };
    let heading = Line::new(Style::Strong, format!("step {}:", grouped(step.number())))
        .then(format!(" {take} "))
        .and(Style::Current, step.visit.position)
        .then(format!(" ({standing})"));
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
            (_, Some(Offer { score, rival: None })) => waiting
                .and(Style::Strong, format!(" {add}"))
                .then(format!(", priority {}", score.priority)),
            (_, Some(Offer { score, rival: Some(old) })) if neighbour.is_replaced() => waiting
                .and(Style::Strong, " cheaper")
                .then(format!(": priority {} replaces {}", score.priority, old.priority)),
            (_, Some(Offer { rival: Some(old), .. })) => {
                dim(&format!("keeps priority {}", old.priority))
            }
            (Outcome::Enqueued, _) => waiting.and(Style::Strong, format!(" {add}")),
            (Outcome::AlreadyQueued, _) if search.was_lost_before(next.position, step.number()) => {
                dim("seen, but lost")
            }
            (Outcome::AlreadyQueued, _) => dim(already_waiting),
            (Outcome::Explored, _) => dim("explored"),
            (Outcome::Wall, _) => dim("wall"),
            (Outcome::Locked(colour), _) => dim(&format!("locked door {}", colour.number())),
        }
    };
    let remark = match step.kind {
        StepKind::FoundExit => ": this is the exit",
        StepKind::SkippedRepeat => ": a repeat, so it is skipped",
        StepKind::AddedNeighbours if step.is_repeat => ": a repeat, expanded again",
        StepKind::AddedNeighbours => "",
    };
    let mut text = vec![heading.then(remark)];
    if !step.neighbours().is_empty() {
        text.extend(flow(
            Line::plain("  "),
            step.neighbours().iter().map(neighbour),
            "   ",
            screen.width,
        ));
    }
    text.extend(harm::in_step(search, step.number()));
    text
}

/// A priority, and what it is made of.
pub(super) fn priority(search: &Search, Score { cost, priority }: Score) -> String {
    match search.ranking() {
        Some(Ranking::AStar) => {
            format!("priority {priority} = cost {cost} + estimate {}", priority - cost)
        }
        Some(ranking) => format!("priority {priority}, its {}", ranking.in_words()),
        None => format!("cost {cost}"),
    }
}

/// The steps just `taken`, and the outcome if they ended the search or there are none.
pub fn steps(search: &Search, taken: &[Step], screen: Screen) -> Text {
    let mut text: Text = taken.iter().flat_map(|each| step(search, each, screen)).collect();
    if search.is_finished() || taken.is_empty() {
        text.extend(outcome::in_words(search));
    }
    if !taken.is_empty() {
        text.extend(outcome::remedy(search));
    }
    text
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

/// The same, on lines that never part a name from its value.
pub fn settings_flowed(settings: &[String], width: usize) -> Text {
    let item = |(place, setting)| {
        Line::plain(setting).then(if place + 1 < settings.len() { "," } else { "" })
    };
    flow(Line::default(), settings.iter().enumerate().map(item), " ", width)
}

/// An entry of `status`. A long value wraps under itself.
pub fn fact(name: &str, value: &Line, screen: Screen) -> Text {
    let lines = value.clone().wrapped(screen.width.saturating_sub(NAME_WIDTH));
    side_by_side(vec![Line::new(Style::Dim, name)], NAME_WIDTH, lines)
}

pub fn status(search: &Search, screen: Screen) -> Text {
    let mut news = outcome::in_words(search);
    if !search.is_finished() {
        news.extend(harm::damage(search));
    }
    let Terms { noun, added, .. } = Terms::of(search);
    let (waiting, in_all) = (counted(search.queue_len(), "room"), grouped(search.enqueued_count()));
    let figures = Line::plain(format!("{waiting} waiting, {in_all} {added} in all"));
    let plot = queue::plot(search, screen.width.saturating_sub(NAME_WIDTH));
    let entries = ["search"].into_iter().chain(iter::repeat("")).zip(news);
    let entries = entries.chain([(noun, figures), ("length", plot)]);
    entries.flat_map(|(name, value)| fact(name, &value, screen)).collect()
}

/// `positions` joined by arrows, with the middle left out past `most` of them.
pub fn chain(lead: Line, positions: &[Position], most: usize, screen: Screen) -> Text {
    let hidden = positions.len().saturating_sub(most);
    let (head, tail) = if hidden > 0 {
        (&positions[..most / 2], &positions[most / 2 + hidden..])
    } else {
        (positions, &[][..])
    };
    let gap =
        (hidden > 0).then(|| Line::new(Style::Dim, format!("{} more", grouped(hidden as u64))));
    let items = head.iter().map(Line::plain).chain(gap).chain(tail.iter().map(Line::plain));
    let linked = items
        .enumerate()
        .map(|(place, item)| Line::new(Style::Dim, if place > 0 { "→ " } else { "" }).join(&item));
    flow(lead, linked, " ", screen.width)
}

pub fn path(search: &Search, screen: Screen) -> Text {
    let Some(positions) = search.path_positions() else {
        return vec![Line::prose(match search.state() {
            State::Unsolvable if search.loss_count() > 0 => {
                "no path was found, but the queue lost rooms; `status` tells which"
            }
            State::Unsolvable => "no path: the maze is unsolvable",
            _ => "no path yet; `run` finishes the search, and `show path` draws the way so far",
        })];
    };
    let most = (screen.width / 12 * screen.height.saturating_sub(8)).max(4);
    let mut text = vec![Line::plain(outcome::path_found(search))];
    text.extend(chain(Line::plain("  "), &positions, most, screen));
    if positions.len() > most {
        text.push(Line::prose("`save path FILE` writes all of it"));
    } else if positions.len() > 1 {
        let moves = positions.windows(2).filter_map(|pair| pair[0].room.direction_to(pair[1].room));
        text.push(Line::plain(format!(
            "as moves: {}",
            moves.map(Direction::letter).collect::<String>()
        )));
    }
    text
}
