//! `break`.

use std::mem;

use super::recorded;
use crate::report::{Line, Report};
use crate::search::{Breakpoint, Condition};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{CommandResult, fail};
use crate::shell::keywords::Keyword;
use crate::shell::session::check_inside;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::text::counted;

pub const BREAK: Command = Command {
    name: "break",
    usage: "break [CONDITION|delete N|delete all]",
    summary: "stop `run` at a room, a distance or a queue length",
    details: || BREAK_DETAILS.into(),
    example: "break distance 4",
    keywords,
    parse,
    ..Command::BLANK
};

const BREAK_DETAILS: &str = "\
A breakpoint stops `run` and `animate` when its CONDITION is true. `break` alone lists them.
  ROOM            the room is dequeued (the same as `dequeue ROOM`)
  enqueue ROOM    the room is enqueued
  distance N      the first room at distance N is dequeued
  queue N         the length of the queue reaches N";

#[derive(Clone, Copy)]
enum Request {
    List,
    Add(Condition),
    Delete(usize),
    DeleteAll,
}

fn keywords() -> Vec<Keyword> {
    let others =
        ["dequeue", "enqueue", "distance", "queue", "list"].map(|word| Keyword::before(word, []));
    others.into_iter().chain([Keyword::before("delete", ["all"])]).collect()
}

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let request = if words.flag("delete") {
        if words.flag("all") {
            Request::DeleteAll
        } else {
            Request::Delete(words.number("`all`, or a breakpoint's number")?)
        }
    } else if words.flag("enqueue") {
        Request::Add(Condition::Enqueue(words.room()?))
    } else if words.flag("dequeue") || words.is_at_number() {
        Request::Add(Condition::Dequeue(words.room()?))
    } else if words.flag("distance") {
        Request::Add(Condition::Distance(words.number("a distance")?))
    } else if words.flag("queue") {
        Request::Add(Condition::QueueLength(words.number("a queue length")?))
    } else {
        words.flag("list");
        Request::List
    };
    Ok(Action::new(InScript::AsTyped, move |shell| breakpoint(shell, request)))
}

fn breakpoint(shell: &mut Shell, request: Request) -> CommandResult {
    let room = if let Request::Add(condition) = request { condition.room() } else { None };
    let breakpoints = match &mut shell.session.watched {
        // A student's search may enter a wall.
        Some(watched) if let Some(search) = watched.search() => {
            let maze = &recorded::found_in(search)?.maze;
            room.map_or(Ok(()), |room| check_inside(maze, room))?;
            &mut watched.breakpoints
        }
        _ => {
            let loaded = shell.session.loaded_mut()?;
            room.map_or(Ok(()), |room| loaded.check_floor(room))?;
            &mut loaded.breakpoints
        }
    };
    let lines = match request {
        Request::List => list(breakpoints),
        Request::Add(condition) => list(&[add(breakpoints, condition)]),
        Request::Delete(number) => {
            let Breakpoint { condition, .. } = delete(breakpoints, number)?;
            vec![Line::plain(format!("deleted breakpoint {number}: when {condition}"))]
        }
        Request::DeleteAll => {
            let deleted = mem::take(breakpoints);
            vec![Line::plain(format!("deleted {}", counted(deleted.len(), "breakpoint")))]
        }
    };
    Ok(Report::text(lines))
}

fn add(breakpoints: &mut Vec<Breakpoint>, condition: Condition) -> Breakpoint {
    if let Some(&known) = breakpoints.iter().find(|known| known.condition == condition) {
        return known;
    }
    let number = breakpoints.last().map_or(1, |last| last.number + 1);
    breakpoints.push(Breakpoint { number, condition });
    Breakpoint { number, condition }
}

fn delete(breakpoints: &mut Vec<Breakpoint>, number: usize) -> CommandResult<Breakpoint> {
    let Some(index) = breakpoints.iter().position(|known| known.number == number) else {
        return Err(fail(format!("there is no breakpoint {number}; `break` lists them")));
    };
    Ok(breakpoints.remove(index))
}

fn list(breakpoints: &[Breakpoint]) -> Vec<Line> {
    if breakpoints.is_empty() {
        return vec![Line::prose("no breakpoints; `help break` shows how to set one")];
    }
    let line = |Breakpoint { number, condition }: &Breakpoint| {
        Line::plain(format!("breakpoint {number}: when {condition}"))
    };
    breakpoints.iter().map(line).collect()
}
