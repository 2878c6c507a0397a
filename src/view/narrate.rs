//! A search in words: a step, the outcome, the status and the path.

use super::{Line, Screen, Style, Text, flow, queue};
use crate::maze::{Direction, Maze, Room};
use crate::search::{Action, Frontier, Node, Outcome, Search, State, Step};
use crate::text::{counted, grouped, listed};

/// What was dequeued, and what became of each neighbour.
pub fn step(search: &Search, step: &Step, screen: Screen) -> Text {
    let (take, put, waits) = match search.settings().frontier {
        Frontier::Queue => ("dequeue", "enqueue", "already queued"),
        Frontier::Stack => ("pop", "push", "already stacked"),
    };
    let (node, distance) = (step.visit.node, step.visit.distance);
    let heading = Line::new(Style::Strong, format!("step {}:", grouped(step.number)))
        .then(format!(" {take} "))
        .and(Style::Current, node)
        .then(format!(" (distance {distance})"));
    let neighbour = |&(side, outcome): &(Direction, Outcome)| {
        let room = node.room.towards(side);
        let dim = |what: &str| Line::new(Style::Dim, format!("{side} {room} {what}"));
        match outcome {
            _ if !search.maze().size().contains(room) => {
                Line::new(Style::Dim, format!("{side} edge"))
            }
            Outcome::Enqueued(gained) => Line::plain(format!("{side} "))
                .and(Style::waiting(distance + 1), Node { room, keys: node.keys.with(gained) })
                .and(Style::Strong, format!(" {put}")),
            Outcome::AlreadyQueued => dim(waits),
            Outcome::Explored => dim("explored"),
            Outcome::Wall => dim("wall"),
            Outcome::Locked(colour) => dim(&format!("locked door {}", colour.number())),
        }
    };
    let remark = match step.action {
        Action::ReachedGoal => ": this is the exit",
        Action::SkippedRepeat => ": a repeat, so it is skipped",
        Action::Expanded(_) if step.is_repeat => ": a repeat, expanded again",
        Action::Expanded(_) => "",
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
    text
}

/// Where the search stands, in a line or two.
pub fn outcome(search: &Search) -> Text {
    let steps = counted(search.steps(), "step");
    let peak = format!("peak {} {}", queue::noun(search), grouped(search.peak_queue() as u64));
    match search.state() {
        State::Ready => vec![Line::new(Style::Strong, "step 0:").then(" only the entrance waits")],
        State::Searching => {
            let distance = search.current().map_or(0, |visit| visit.distance);
            vec![
                Line::new(Style::Strong, format!("step {}:", grouped(search.steps())))
                    .then(format!(" at distance {distance}, {peak}")),
            ]
        }
        State::Solved => {
            vec![
                Line::new(Style::Good, "solved")
                    .then(format!(" in {steps}, {peak}: {}", path_found(search))),
            ]
        }
        State::Unsolvable => {
            let (reached, floor) = (search.explored_count(), search.maze().floor_count());
            let reach =
                format!("{} of {} reachable", grouped(reached), counted(floor, "open room"));
            let mut text =
                vec![Line::new(Style::Bad, "unsolvable").then(format!(" after {steps}: {reach}"))];
            text.extend(missing_keys(search));
            text
        }
    }
}

/// The answer to "can it be solved?", for a finished search.
pub fn verdict(search: &Search) -> Text {
    if search.state() != State::Solved {
        return outcome(search);
    }
    let figures = format!(": {}, {}", counted(search.steps(), "step"), path_found(search));
    vec![Line::new(Style::Good, "solvable").then(figures)]
}

fn path_found(search: &Search) -> String {
    let length = search.path_length().unwrap_or(0);
    let moves = counted(length, "move");
    if search.settings().frontier == Frontier::Queue {
        return format!("a shortest path of {moves}");
    }
    match search.by_the_book().path_length().filter(|&least| least < length) {
        Some(least) => {
            format!("a path of {moves}, where a queue finds one of {}", grouped(least.into()))
        }
        None => format!("a path of {moves}"),
    }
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

/// A line of `status`.
pub fn fact(name: &str, value: &Line) -> Line {
    Line::new(Style::Dim, format!("{name:10}")).join(value)
}

pub fn status(search: &Search, screen: Screen) -> Text {
    let mut text = outcome(search);
    text[0] = fact("search", &text[0]);
    let waiting = format!("{} waiting", counted(search.queue_len(), "room"));
    text.push(fact(queue::noun(search), &Line::plain(waiting)));
    text.push(fact("length", &queue::plot(search, screen.width.saturating_sub(10))));
    text
}

/// `nodes` joined by arrows, with the middle left out past `most` of them.
pub fn chain(lead: Line, nodes: &[Node], most: usize, screen: Screen) -> Text {
    let hidden = nodes.len().saturating_sub(most);
    let (head, tail) = if hidden > 0 {
        (&nodes[..most / 2], &nodes[most / 2 + hidden..])
    } else {
        (nodes, &[][..])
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
    let Some(nodes) = search.path_nodes() else {
        return vec![Line::prose(match search.state() {
            State::Unsolvable => "no path: the maze is unsolvable",
            _ => "no path yet; `run` finishes the search, and `show path` draws the way so far",
        })];
    };
    let most = (screen.width / 12 * screen.height.saturating_sub(8)).max(4);
    let mut text = vec![Line::plain(path_found(search))];
    text.extend(chain(Line::plain("  "), &nodes, most, screen));
    if nodes.len() > most {
        text.push(Line::prose("`save path FILE` writes all of it"));
    } else if nodes.len() > 1 {
        let rooms: Vec<Room> = nodes.iter().map(|node| node.room).collect();
        let moves = rooms.windows(2).filter_map(|pair| pair[0].direction_to(pair[1]));
        text.push(Line::plain(format!(
            "as moves: {}",
            moves.map(Direction::letter).collect::<String>()
        )));
    }
    text
}
