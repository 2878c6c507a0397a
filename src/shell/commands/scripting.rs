//! The small commands that any shell has: `source`, `echo`, `pause`, `resume`, `clear` and `quit`.

use std::time::Duration;

use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{Done, Stop, fail};
use crate::shell::grammar::unquoted;
use crate::shell::keywords::Names;
use crate::shell::state::Shell;
use crate::shell::terminal::keyboard::KeyPress;
use crate::shell::{interpreter, lesson};

pub const SOURCE: Command = Command {
    name: "source",
    usage: "source FILE",
    summary: "run the commands in a file, or a built-in lesson",
    example: "source tour",
    names: Names::Scripts,
    parse: |words, commands| {
        let name = words.file_name("a script, as in `source tour`")?;
        Ok(Action::new(InScript::Omitted, move |shell| source(shell, commands, &name)))
    },
    ..Command::BLANK
};

fn source(shell: &mut Shell, commands: Commands, name: &str) -> Done {
    let (script, reader) = interpreter::open_script(shell, name.as_ref())?;
    shell.confirm_dropping_edits()?;
    interpreter::run_script(shell, commands, script, reader)
}

pub const ECHO: Command = Command {
    name: "echo",
    usage: "echo [TEXT]",
    summary: "print a line of text",
    details: || "Quote text that holds ; or #.".into(),
    example: "echo Watch the head of the queue.",
    parse: |words, _| {
        let text = unquoted(words.take_rest()).to_owned();
        Ok(Action::new(InScript::AsTyped, move |shell| echo(shell, &text)))
    },
    ..Command::BLANK
};

fn echo(shell: &mut Shell, text: &str) -> Done {
    shell.console.say(text);
    Ok(())
}

pub const PAUSE: Command = Command {
    name: "pause",
    usage: "pause [SECONDS]",
    summary: "wait for Enter, or that long, on a terminal only",
    details: || PAUSE_DETAILS.into(),
    example: "pause 1.5",
    parse: |words, _| {
        let time = words.decimal(0.0..=86_400.0, "seconds")?.map(Duration::from_secs_f64);
        Ok(Action::new(InScript::Omitted, move |shell| pause(shell, time)))
    },
    ..Command::BLANK
};

const PAUSE_DETAILS: &str = "\
In a script, each bare `pause` ends a screen. Enter, Space, Right, Down and Page Down go on; \
Left, Up and Page Up go back a screen; q leaves for the prompt, until `resume`.";

fn pause(shell: &mut Shell, time: Option<Duration>) -> Done {
    if !shell.console.is_live() {
        return Ok(());
    }
    if time.is_none() {
        return lesson::pause(shell);
    }
    let key = shell.with_keys(|shell| Ok(shell.console.keyboard.wait_for_key(time)))?;
    if key == KeyPress::Leave { Err(Stop::Cancelled) } else { Ok(()) }
}

pub const RESUME: Command = Command {
    name: "resume",
    usage: "resume",
    summary: "go on with the lesson that was left at a pause",
    details: || "The maze, the search and the settings are put back as they were there.".into(),
    example: "resume",
    parse: |_, commands| Ok(Action::new(InScript::Omitted, move |shell| resume(shell, commands))),
    ..Command::BLANK
};

fn resume(shell: &mut Shell, commands: Commands) -> Done {
    let Some((lesson, _)) = shell.left_lesson.scripts.first() else {
        return Err(fail("no lesson was left at a pause; `source tour` starts one"));
    };
    // The lesson's own edits come back with it.
    let at_the_pause = lesson.pages.current().and_then(|page| page.session.loaded.as_ref());
    let in_hand = shell.session.loaded.as_ref();
    if at_the_pause.zip(in_hand).is_none_or(|(then, now)| then.maze != now.maze) {
        shell.confirm_dropping_edits()?;
    }
    interpreter::resume(shell, commands)
}

pub const CLEAR: Command = Command {
    name: "clear",
    usage: "clear",
    summary: "clear the screen",
    example: "clear",
    parse: |_, _| Ok(Action::new(InScript::Omitted, clear)),
    ..Command::BLANK
};

fn clear(shell: &mut Shell) -> Done {
    shell.console.clear();
    Ok(())
}

pub const QUIT: Command = Command {
    name: "quit",
    aliases: &["exit"],
    mistaken_for: &["q", "bye"],
    usage: "quit",
    summary: "leave; so does Ctrl-D",
    example: "quit",
    parse: |_, _| Ok(Action::new(InScript::Omitted, quit)),
    ..Command::BLANK
};

fn quit(shell: &mut Shell) -> Done {
    shell.confirm_dropping_edits()?;
    Err(Stop::Quit)
}
