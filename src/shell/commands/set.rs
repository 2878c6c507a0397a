//! `set`.

use std::mem;

use super::board;
use super::change::{Assignment, Change, NOT_FOR_A_HEAP, Target};
use crate::maze::{Edit, End, Room};
use crate::report::{Block, Line, Report, Separator};
use crate::search::Settings;
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::CommandResult;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::view::{APPEARANCE_SETTINGS, Appearance, narrate};

pub const SET: Command = Command {
    name: "set",
    usage: "set [NAME VALUE]",
    summary: "list the settings, or change one",
    details,
    example: "set order NSWE",
    keywords: || Target::all().map(Target::keyword).collect(),
    parse,
    ..Command::BLANK
};

fn details() -> String {
    let lead = "A change to the search resets it. `load` changes only the entrance and exit.";
    let lines: Vec<String> = Target::all().map(Target::help).collect();
    format!("{lead}\n{}", lines.join("\n"))
}

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    if words.peek().is_none() {
        return Ok(Action::new(InScript::Omitted, list));
    }
    let change = Change::take(words, Target::all())?;
    let in_script =
        if matches!(change, Change::Appearance(_)) { InScript::Lasting } else { InScript::AsTyped };
    Ok(Action::new(in_script, move |shell| match change {
        Change::Search(assignment) => set_search(shell, &assignment),
        Change::End(end, room) => set_end(shell, end, room),
        Change::Appearance(assignment) => set_appearance(shell, &assignment),
    }))
}

fn list(shell: &mut Shell) -> CommandResult {
    let appearance = shell.session.appearance;
    let groups: [Vec<String>; 2] = [
        shell.session.settings.as_text().collect(),
        APPEARANCE_SETTINGS.iter().map(|setting| setting.as_text(appearance)).collect(),
    ];
    let list = |group: &Vec<String>| {
        Block::list(Line::default(), group.iter().map(Line::plain), Separator::Comma)
    };
    Ok(Report::text(Vec::from_iter(groups.iter().map(list))))
}

fn set_appearance(shell: &mut Shell, assignment: &Assignment<Appearance>) -> CommandResult {
    let appearance = assignment.applied_to(shell.session.appearance);
    let has_new_zoom =
        mem::replace(&mut shell.session.appearance, appearance).look.zoom != appearance.look.zoom;
    let message = assignment.setting.as_text(appearance);
    let is_maze_on_screen = shell.session.loaded.is_some() && shell.session.active_demo().is_none();
    if has_new_zoom && is_maze_on_screen && shell.is_running_typed_line() && shell.front_end.is_live
    {
        return board::under_line(shell, Line::plain(message));
    }
    Ok(Report::sentence(&message))
}

fn set_search(shell: &mut Shell, assignment: &Assignment<Settings>) -> CommandResult {
    let (old, settings) = (shell.session.settings, assignment.applied_to(shell.session.settings));
    shell.session.reset_with(settings)?;

    // A bug brings its kind of queue with it, and another kind of queue ends the bug.
    let asked = assignment.setting.as_text(settings);
    let implied = settings.differences_from(old).filter(|changed| *changed != asked);
    let mut message = narrate::settings([asked.clone()].into_iter().chain(implied));
    if shell.session.search().is_ok() {
        message += "; the search is reset";
    }
    let is_for_a_queue = !assignment.applied_to(Settings::DEFAULT).has_usual_queue();
    if is_for_a_queue && shell.session.active_demo().is_some() {
        message += ". This changes the search. To change the demo queue, use `demo KIND` or `demo bug=NAME`.";
    } else if let Some(reason) = assignment.why_it_has_no_effect(settings) {
        message += &format!(". {reason}");
    } else if settings.in_effect() != settings {
        message += &format!(". {NOT_FOR_A_HEAP}");
    }
    Ok(Report::sentence(&message))
}

fn set_end(shell: &mut Shell, end: End, room: Room) -> CommandResult {
    shell.session.loaded()?.check_floor(room)?;
    shell.session.edit(Edit::Move(end, room))?;
    shell.session.switch_to_maze();
    let loaded = shell.session.loaded()?;
    let effect =
        if loaded.search.is_some() { "the search is reset" } else { loaded.what_is_missing() };
    Ok(Report::sentence(&format!("{} {room}; {effect}", end.name())))
}
