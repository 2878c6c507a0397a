//! Changing the maze by commands: `wall`, `floor`, `cost` and `undo`.

use super::board;
use crate::maze::{Area, Cost, Direction, Edit, Ground, Maze, MazeKind};
use crate::report::{Line, Report};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{CommandResult, fail};
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};

pub const WALL: Command = Command {
    name: "wall",
    usage: "wall ROOM[..ROOM] [N|E|S|W]",
    summary: "make a room a wall, or a rectangle of rooms",
    details: || WALL_DETAILS.into(),
    example: "wall 2,3..2,5",
    parse: |words, _| parse_ground(words, Ground::Wall),
    ..Command::BLANK
};

const WALL_DETAILS: &str = "\
The entrance and the exit do not change. In a maze with walls between its rooms, it builds a \
wall on one side, or on all four. Every edit resets the search.";

pub const FLOOR: Command = Command {
    name: "floor",
    usage: "floor ROOM[..ROOM] [N|E|S|W]",
    summary: "remove the walls from these rooms",
    details: || {
        "In a maze with walls between its rooms, it removes the wall on one side, or on all four."
            .into()
    },
    example: "floor 2,2",
    parse: |words, _| parse_ground(words, Ground::Floor),
    ..Command::BLANK
};

fn parse_ground(words: &mut Words<'_>, ground: Ground) -> Parsed<Action> {
    let area = words.area()?;
    let side = words.keyword(&Direction::ALL.map(|side| (&side.name()[..1], side)));
    Ok(Action::new(InScript::AsTyped, move |shell| set_ground(shell, area, side, ground)))
}

fn set_ground(
    shell: &mut Shell,
    area: Area,
    side: Option<Direction>,
    ground: Ground,
) -> CommandResult {
    let loaded = shell.session.loaded()?;
    loaded.check_inside(area.last())?;
    check_allowed(&loaded.maze, area, side, ground)?;
    let place = side.map_or("on every side".into(), |side| format!("to the {}", side.name()));
    let has_an_end =
        loaded.maze.exits().chain(loaded.maze.entrance()).any(|end| area.contains(end));
    let effect = match (loaded.maze.kind(), ground) {
        (MazeKind::Blocks, Ground::Wall) if has_an_end => {
            format!("{area} is a wall, except for the entrance and the exit")
        }
        (MazeKind::Blocks, Ground::Wall) => format!("{area} is a wall"),
        (MazeKind::Blocks, Ground::Floor) => format!("{area} is floor"),
        (_, Ground::Wall) => format!("{area} has a wall {place}"),
        (_, Ground::Floor) => format!("{area} is open {place}"),
    };
    make(shell, Edit::Ground(area, side, ground), &effect)
}

fn check_allowed(
    maze: &Maze,
    area: Area,
    side: Option<Direction>,
    ground: Ground,
) -> CommandResult<()> {
    let end =
        area.only_room().and_then(|room| maze.end_at(room)).filter(|_| ground == Ground::Wall);
    match (maze.kind(), side, end.map(|end| end.name())) {
        (MazeKind::Blocks, Some(_), _) => {
            Err(fail("in this maze a wall fills a whole room, so do not give a side"))
        }
        (MazeKind::Blocks, None, Some(end)) => {
            Err(fail(format!("{area} is the {end}; move it first, with `set {end} ROW,COL`")))
        }
        (_, Some(side), _)
            if area.rooms().all(|room| !maze.size().contains(room.towards(side))) =>
        {
            Err(fail("the outer wall cannot be changed"))
        }
        _ => Ok(()),
    }
}

pub const COST: Command = Command {
    name: "cost",
    mistaken_for: &["weight"],
    usage: "cost ROOM[..ROOM] N",
    summary: "set the cost to enter these rooms",
    details: || COST_DETAILS.into(),
    example: "cost 2,3 5",
    parse: parse_cost,
    ..Command::BLANK
};

const COST_DETAILS: &str = "\
N is from 1 to 9. A normal room costs 1, and other rooms are drawn as ~N. A queue and a stack \
ignore costs. `set frontier dijkstra` or `set frontier astar` finds the cheapest path.";

fn parse_cost(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let (area, word) = (words.area()?, words.take());
    let cost = Cost::parse(word).ok_or_else(|| words.expected(word, Cost::RULE))?;
    Ok(Action::new(InScript::AsTyped, move |shell| set_cost(shell, area, cost)))
}

fn set_cost(shell: &mut Shell, area: Area, cost: Cost) -> CommandResult {
    let loaded = shell.session.loaded()?;
    loaded.check_inside(area.last())?;
    if !area.rooms().any(|room| loaded.maze.is_floor(room)) {
        return Err(fail(format!("{area} is a wall, so it has no cost; `floor {area}` opens it")));
    }
    let is_entrance = area.only_room().is_some_and(|room| loaded.maze.entrance() == Some(room));
    let aside =
        if is_entrance { ", but a search does not pay for the room where it starts" } else { "" };
    make(shell, Edit::Cost(area, cost), &format!("{area} costs {cost} to enter{aside}"))
}

fn make(shell: &mut Shell, edit: Edit, effect: &str) -> CommandResult {
    let already = if shell.session.edit(edit)? { "" } else { " already" };
    board::under_line(shell, Line::plain(format!("{effect}{already}; the search is reset")))
}

pub const UNDO: Command = Command {
    name: "undo",
    usage: "undo",
    summary: "undo the last edit of the maze",
    details: || UNDO_DETAILS.into(),
    example: "undo",
    parse: |_, _| Ok(Action::new(InScript::Omitted, undo)),
    ..Command::BLANK
};

const UNDO_DETAILS: &str = "\
An edit is a change to a wall, a cost, the entrance or the exit. You can undo up to 1,000 edits, \
or fewer in a maze larger than 256x256. To undo a step of the search, use `back`.";

fn undo(shell: &mut Shell) -> CommandResult {
    if !take_back(shell)? {
        return Ok(Report::sentence(
            "there is no edit of the maze to undo; `back` undoes a step, an enqueue or a dequeue",
        ));
    }
    board::under_line(shell, Line::plain("the last edit is undone; the search is reset"))
}

/// Takes back the last edit, and says whether there was one.
pub fn take_back(shell: &mut Shell) -> CommandResult<bool> {
    shell.journal.note_undo(&shell.session.loaded()?.history);
    let Some(commands) = shell.session.undo()? else { return Ok(false) };
    shell.journal.record("undo");
    (1..commands).for_each(|_| shell.journal.record_in_stroke("undo"));
    Ok(true)
}
