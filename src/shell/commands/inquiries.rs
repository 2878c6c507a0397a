//! Questions about the search: `status`, `path` and `why`.

use std::rc::Rc;

use serde_json::Value;

use crate::maze::Room;
use crate::search::Search;
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::Done;
use crate::shell::json;
use crate::shell::last_view::LastView;
use crate::shell::session::NO_MAZE;
use crate::shell::state::Shell;
use crate::view::{self, Line, narrate};

pub const STATUS: Command = Command {
    name: "status",
    usage: "status",
    summary: "sum up the search, and plot the queue's length",
    example: "status",
    parse: |_, _| Ok(Action::new(InScript::AsTyped, status)),
    ..Command::BLANK
};

fn status(shell: &mut Shell) -> Done {
    let Some(loaded) = &shell.session.loaded else {
        shell.console.say(NO_MAZE);
        return Ok(());
    };
    shell.console.field("enqueued", || json::enqueued(&shell.session));
    shell.console.show(|screen| {
        let edits = if loaded.has_unsaved_edits { ", with unsaved edits" } else { "" };
        let maze = format!("{}: {}{edits}", loaded.name, narrate::maze_summary(&loaded.maze));
        let settings = narrate::settings(shell.session.settings.spelled_briefly());
        let mut text = narrate::fact("maze", &Line::plain(maze), screen);
        text.extend(narrate::fact("settings", &Line::plain(settings), screen));
        if let Some(search) = &loaded.search {
            text.extend(narrate::status(search, screen));
        } else {
            let advice = Line::prose(format!("incomplete: {}", loaded.what_is_missing()));
            text.extend(narrate::fact("search", &advice, screen));
        }
        text
    });
    if loaded.search.is_some() {
        shell.session.last_view = Some(LastView::OfSearch(Rc::new(narrate::status)));
    }
    Ok(())
}

pub const PATH: Command = Command {
    name: "path",
    usage: "path",
    summary: "list the rooms from the entrance to the exit",
    example: "path",
    parse: |_, _| Ok(Action::new(InScript::AsTyped, path)),
    ..Command::BLANK
};

fn path(shell: &mut Shell) -> Done {
    let search = shell.session.search()?;
    shell.console.field("path", || search.path().map_or(Value::Null, json::rooms));
    shell.show_search(narrate::path)
}

pub const WHY: Command = Command {
    name: "why",
    usage: "why ROOM",
    summary: "tell how a room was reached, or why it was not",
    example: "why 2,1",
    parse: |words, _| {
        let room = words.room()?;
        Ok(Action::new(InScript::AsTyped, move |shell| why(shell, room)))
    },
    ..Command::BLANK
};

fn why(shell: &mut Shell, room: Room) -> Done {
    shell.session.loaded()?.check_inside(room)?;
    let search = shell.session.search()?;
    let story = move |search: &Search, screen| view::why::story(search, room, screen);
    shell.console.tell(|screen| story(search, screen));
    shell.session.last_view = Some(LastView::OfSearch(Rc::new(story)));
    Ok(())
}
