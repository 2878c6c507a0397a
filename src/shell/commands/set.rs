//! `set`.

use std::mem;

use super::board;
use super::change::{Assignment, Change, Target};
use crate::maze::{Edit, End, Room};
use crate::search::{FrontierKind, Marking, Repeats, Settings};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::Done;
use crate::shell::session::Session;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::view::{APPEARANCE_SETTINGS, Appearance, Line, narrate};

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
    let lead = "A change to the search resets it. Settings outlast a `load`, apart from the ends.";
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

fn list(shell: &mut Shell) -> Done {
    let appearance = shell.console.appearance;
    let groups: [Vec<String>; 2] = [
        shell.session.settings.spelled().collect(),
        APPEARANCE_SETTINGS.iter().map(|setting| setting.spelled(appearance)).collect(),
    ];
    shell
        .console
        .tell(|screen| groups.map(|group| narrate::settings_flowed(&group, screen.width)).concat());
    Ok(())
}

fn set_appearance(shell: &mut Shell, assignment: &Assignment<Appearance>) -> Done {
    let appearance = assignment.applied_to(shell.console.appearance);
    let has_new_zoom =
        mem::replace(&mut shell.console.appearance, appearance).zoom != appearance.zoom;
    let news = assignment.setting.spelled(appearance);
    let is_maze_on_screen =
        shell.session.loaded.is_some() && shell.session.demo_on_screen().is_none();
    if has_new_zoom && is_maze_on_screen && shell.is_at_prompt() && shell.console.is_live() {
        return board::show_under(shell, vec![Line::plain(news)]);
    }
    shell.console.say(&news);
    Ok(())
}

fn set_search(shell: &mut Shell, assignment: &Assignment<Settings>) -> Done {
    let (old, settings) = (shell.session.settings, assignment.applied_to(shell.session.settings));
    shell.session.settings = settings;
    shell.session.reset();

    // A bug brings its kind of queue with it, and another kind of queue ends the bug.
    let asked = assignment.setting.spelled(settings);
    let implied = settings.spelled_where_unlike(old).filter(|changed| *changed != asked);
    let mut news = narrate::settings([asked.clone()].into_iter().chain(implied));
    if shell.session.search().is_ok() {
        news += "; the search is reset";
    }
    // Tried on the defaults, it shows whether this very command is `set repeats expand`.
    let expands_repeats = assignment.applied_to(Settings::DEFAULT).repeats == Repeats::Expand;
    if !assignment.applied_to(Settings::DEFAULT).has_usual_queue() {
        news += queue_caveat(&shell.session, assignment.setting.name);
    } else if settings.in_effect() != settings {
        news += ". `mark` and `repeats` do not apply to a priority queue.";
    } else if expands_repeats && settings.marking == Marking::Enqueue {
        news += ". No room repeats until you `set mark dequeue`.";
    }
    shell.console.say(&news);
    Ok(())
}

/// Why the setting of the queue that is so `named` has no effect yet, if it has none.
fn queue_caveat(session: &Session, named: &str) -> &'static str {
    let settings = session.settings;
    if session.demo_on_screen().is_some() {
        ". This is for the search; the demo queue changes by `demo KIND` or `demo bug=NAME`."
    } else if settings.frontier != FrontierKind::Queue {
        ". No queue is used until you `set frontier queue`."
    } else if named == "capacity" && !settings.queue.kind().is_array() {
        ". No array is used until you `set queue ring`."
    } else {
        ""
    }
}

fn set_end(shell: &mut Shell, end: End, room: Room) -> Done {
    shell.session.loaded()?.check_floor(room)?;
    shell.session.edit(Edit::Move(end, room))?;
    let loaded = shell.session.loaded()?;
    let effect =
        if loaded.search.is_some() { "the search is reset" } else { loaded.what_is_missing() };
    shell.console.say(&format!("{} {room}; {effect}", end.name()));
    Ok(())
}
