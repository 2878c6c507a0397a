//! `cost`.

use super::board;
use crate::maze::{Cost, Room};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{Done, fail};
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::view::Line;

pub const COST: Command = Command {
    name: "cost",
    mistaken_for: &["weight"],
    usage: "cost ROOM N",
    summary: "make a room cost N to enter, and reset the search",
    details: || COST_DETAILS.into(),
    example: "cost 2,3 5",
    parse,
    ..Command::BLANK
};

const COST_DETAILS: &str = "\
N is from 2 to 9, or 1 for plain floor again. The room is drawn as ~N. A queue and a stack \
take no notice of it, and `set frontier dijkstra` or `astar` finds the cheapest way.";

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let (room, word) = (words.room()?, words.take());
    let cost = Cost::parse(word).ok_or_else(|| words.expected(word, Cost::RULE))?;
    Ok(Action::new(InScript::AsTyped, move |shell| set_cost(shell, room, cost)))
}

fn set_cost(shell: &mut Shell, room: Room, cost: Cost) -> Done {
    let loaded = shell.session.loaded()?;
    loaded.check_inside(room)?;
    if !loaded.maze.is_floor(room) {
        return Err(fail(format!("{room} is a wall, so it has no cost; `floor {room}` opens it")));
    }
    let is_change = loaded.maze.cost(room) != cost;
    let aside = match (loaded.maze.entrance() == Some(room), is_change) {
        (true, _) => ", though a search starts there for nothing",
        (_, false) => " already",
        (_, true) => "",
    };
    shell.session.edit(|maze| maze.set_cost(room, cost))?;
    shell.session.loaded_mut()?.has_unsaved_edits |= is_change;
    let news = format!("{room} costs {cost} to enter{aside}; the search is reset");
    board::show_under(shell, vec![Line::plain(news)])
}
