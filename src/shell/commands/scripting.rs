//! The small commands that any shell has: `source`, `echo`, `pause`, `resume`, `clear` and `quit`.

use crate::report::{Line, Report};
use crate::shell::command::{Action, Command, InScript};
use crate::shell::event::{Event, Key, Wait};
use crate::shell::failure::{CommandResult, Stop, fail};
use crate::shell::grammar::unquoted;
use crate::shell::keywords::Names;
use crate::shell::mode::{Answer, Mode};
use crate::shell::script::Script;
use crate::shell::state::Shell;
use crate::shell::{lesson, question};
use std::time::Duration;

pub const SOURCE: Command = Command {
    name: "source",
    usage: "source FILE",
    summary: "start a lesson, or run the commands in a file",
    example: "source tour",
    names: Names::Scripts,
    parse: |words, _| {
        let name = words.file_name("a script, as in `source tour`")?;
        Ok(Action::new(InScript::Omitted, move |shell| source(shell, &name)))
    },
    ..Command::BLANK
};

fn source(shell: &mut Shell, name: &str) -> CommandResult<Answer> {
    let script = Box::new(Script::open(shell, name.as_ref())?);
    if let Some(page) = &mut shell.lesson_page {
        page.start_script(&script);
    }
    question::confirm_dropping_edits(shell, |_| Ok(Answer::Script(script)))
}

pub const ECHO: Command = Command {
    name: "echo",
    usage: "echo [TEXT]",
    summary: "print a line of text",
    details: || ECHO_DETAILS.into(),
    example: "echo Watch the head of the queue.",
    parse: |words, _| {
        let text = unquoted(words.take_rest()).to_owned();
        Ok(Action::new(InScript::AsTyped, move |shell| {
            Ok(Report::sentence(&shell.session.appearance.notation.fill_in(&text)))
        }))
    },
    ..Command::BLANK
};

const ECHO_DETAILS: &str = "\
Put the text in quotes if it contains ; or #. The words {head}, {tail} and {null} are replaced \
by the names that `set ends` and `set language` have chosen.";

pub const PAUSE: Command = Command {
    name: "pause",
    usage: "pause [SECONDS]",
    summary: "wait for Enter, or for some seconds",
    details: || PAUSE_DETAILS.into(),
    example: "pause 1.5",
    parse: |words, _| {
        let time = words.decimal(0.0..=86_400.0, "seconds")?.map(Duration::from_secs_f64);
        Ok(Action::new(InScript::Omitted, move |shell| pause(shell, time)))
    },
    ..Command::BLANK
};

const PAUSE_DETAILS: &str = "\
In a script, each `pause` without a time ends one screen. Enter, Space, Right, Down and Page \
Down show the next screen. Left, Up and Page Up go back. q returns to the prompt, and `resume` \
continues. Without a terminal, `pause` does nothing.";

fn pause(shell: &mut Shell, time: Option<Duration>) -> CommandResult<Answer> {
    Ok(match time {
        _ if !shell.front_end.is_live => Report::default().into(),
        Some(time) => Answer::Mode(Box::new(TimedPause(time))),
        None => lesson::pause(shell),
    })
}

/// Any key ends it early.
struct TimedPause(Duration);

impl Mode for TimedPause {
    fn view(&self, _: &Shell) -> CommandResult<Wait> {
        Ok(Wait::Key { cue: Line::default(), timeout: Some(self.0) })
    }

    fn update(self: Box<Self>, _: &mut Shell, event: Event) -> CommandResult<Answer> {
        match event {
            Event::Key(Key::Leave) => Err(Stop::silently()),
            _ => Ok(Report::default().into()),
        }
    }
}

pub const RESUME: Command = Command {
    name: "resume",
    usage: "resume",
    summary: "continue the lesson that you stopped",
    details: || {
        "The maze, the search and the settings return to what they were on that screen.".into()
    },
    example: "resume",
    parse: |_, _| Ok(Action::new(InScript::Omitted, resume)),
    ..Command::BLANK
};

fn resume(shell: &mut Shell) -> CommandResult<Answer> {
    let left = shell
        .left_lesson
        .last()
        .ok_or_else(|| fail("there is no lesson to continue; `source tour` starts one"))?;
    // The lesson's own edits come back with it.
    let at_the_pause = left.pages.current().and_then(|page| page.session.loaded.as_ref());
    if at_the_pause
        .zip(shell.session.loaded.as_ref())
        .is_some_and(|(then, now)| then.maze == now.maze)
    {
        return Ok(lesson::resume(shell));
    }
    question::confirm_dropping_edits(shell, |shell| Ok(lesson::resume(shell)))
}

pub const CLEAR: Command = Command {
    name: "clear",
    usage: "clear",
    summary: "clear the screen",
    example: "clear",
    parse: |_, _| {
        Ok(Action::new(InScript::Omitted, |_| {
            Ok(Report { clears_screen: true, ..Report::default() })
        }))
    },
    ..Command::BLANK
};

pub const QUIT: Command = Command {
    name: "quit",
    aliases: &["exit"],
    mistaken_for: &["q", "bye"],
    usage: "quit",
    summary: "leave mazesh; Ctrl-D does the same",
    example: "quit",
    parse: |_, _| Ok(Action::new(InScript::Omitted, quit)),
    ..Command::BLANK
};

fn quit(shell: &mut Shell) -> CommandResult<Answer> {
    question::confirm_dropping_edits(shell, |_| Err(Stop::Quit))
}
