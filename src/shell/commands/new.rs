//! `new`.

use super::board;
use crate::maze::{Maze, MazeKind, Room, Size};
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::{Done, fail};
use crate::shell::journal::Beginning;
use crate::shell::session::LoadedMaze;
use crate::shell::state::Shell;
use crate::text::grouped;

pub const NEW: Command = Command {
    name: "new",
    usage: "new COLSxROWS",
    summary: "start a maze with no walls",
    details: || "Its ends are in opposite corners. `edit` or `wall` draws in it.".into(),
    example: "new 12x7",
    parse: |words, _| {
        let size = words.size()?;
        Ok(Action::new(InScript::Omitted, move |shell| {
            start(shell, size)?;
            board::introduce(shell, "started", "open ground")
        }))
    },
    ..Command::BLANK
};

/// Makes open ground of that `size` the maze in hand.
pub fn start(shell: &mut Shell, size: Size) -> Done {
    let limit = MazeKind::Blocks.room_limit();
    if size.area() < 2 {
        return Err(fail(format!("{size} has no room for both an entrance and an exit")));
    } else if size.area() > limit {
        return Err(fail(format!("that size is over the limit of {} rooms", grouped(limit))));
    }
    let settings = shell.session.settings;
    let loaded = shell.console.patiently(|| {
        let mut maze = Maze::open(MazeKind::Blocks, size);
        maze.place_ends(Room::default(), size.last_room());
        Ok(LoadedMaze::new("untitled".into(), maze, settings))
    })?;
    shell.confirm_dropping_edits()?;
    shell.journal.begin(settings, Beginning::Generated(format!("new {size}")));
    shell.session.install(loaded);
    Ok(())
}
