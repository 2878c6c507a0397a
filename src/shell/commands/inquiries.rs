//! Questions about the search: `status`, `path` and `why`.

use super::recorded;
use crate::maze::Room;
use crate::report::{Block, Line, Report, blocks};
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::CommandResult;
use crate::shell::json;
use crate::shell::session::{NO_MAZE, check_inside};
use crate::shell::state::Shell;
use crate::view::{self, Space, narrate};
use serde_json::Value;

pub const STATUS: Command = Command {
    name: "status",
    usage: "status",
    summary: "show a summary of the search, and the queue's length",
    example: "status",
    parse: |_, _| Ok(Action::new(InScript::AsTyped, status)),
    ..Command::BLANK
};

fn status(shell: &mut Shell) -> CommandResult {
    if let Some(watched) = &shell.session.watched {
        return Ok(Report::text(watched.verdict()));
    }
    let Some(loaded) = &shell.session.loaded else { return Ok(Report::sentence(NO_MAZE)) };
    let edits = if loaded.has_unsaved_edits { ", with unsaved edits" } else { "" };
    let maze = format!("{}: {}{edits}", loaded.name, narrate::maze_summary(&loaded.maze));
    let settings = narrate::settings(shell.session.settings.as_brief_text());
    let search = match &loaded.search {
        Some(search) => narrate::status(search, &*shell.host)?,
        None => vec![Block::Fact(
            "search",
            Line::prose(format!("incomplete: {}", loaded.what_is_missing())),
        )],
    };
    let view = blocks![
        Block::Fact("maze", Line::plain(maze)),
        Block::Fact("settings", Line::plain(settings)),
        search
    ];
    Ok(Report::new(shell.session.keep_view_of_search(view))
        .with([("enqueued", json::enqueued(&shell.session))]))
}

pub const PATH: Command = Command {
    name: "path",
    usage: "path",
    summary: "list the rooms from the entrance to the exit",
    example: "path",
    parse: |_, _| Ok(Action::new(InScript::AsTyped, path)),
    ..Command::BLANK
};

fn path(shell: &mut Shell) -> CommandResult {
    let (search, host) = (shell.session.search()?, &*shell.host);
    let field = shell.field("path", || search.path().map_or(Value::Null, json::rooms));
    let (on_screen, for_picture) = (
        narrate::path(search, host.space(), host)?,
        narrate::path(search, Space::OF_PICTURE, host)?,
    );
    shell.session.keep_view_of_search(for_picture);
    Ok(Report::new(on_screen).with(field))
}

pub const WHY: Command = Command {
    name: "why",
    usage: "why ROOM",
    summary: "explain how a room was reached, or why it was not",
    example: "why 2,1",
    parse: |words, _| {
        let room = words.room()?;
        Ok(Action::new(InScript::AsTyped, move |shell| why(shell, room)))
    },
    ..Command::BLANK
};

fn why(shell: &mut Shell, room: Room) -> CommandResult {
    if let Some((search, time)) = recorded::search_of(&shell.session) {
        let found = recorded::found_in(&search)?;
        check_inside(&found.maze, room)?;
        return Ok(Report::text(
            shell.session.keep_view(view::recorded::inquiries::why(&search, found, time, room)),
        ));
    }
    shell.session.loaded()?.check_inside(room)?;
    let view = view::why::explain(shell.session.search()?, room, &*shell.host)?;
    Ok(Report::text(shell.session.keep_view_of_search(view)))
}
