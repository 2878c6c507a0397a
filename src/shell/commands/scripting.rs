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
    summary: "run the commands in a file, or a built-in lesson",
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
    question::confirm_dropping_edits(shell, |_| Ok(Answer::Script(script)))
}

pub const ECHO: Command = Command {
    name: "echo",
    usage: "echo [TEXT]",
    summary: "print a line of text",
    details: || "Quote text that holds ; or #.".into(),
    example: "echo Watch the head of the queue.",
    parse: |words, _| {
        let text = unquoted(words.take_rest()).to_owned();
        Ok(Action::new(InScript::AsTyped, move |_| Ok(Report::sentence(&text))))
    },
    ..Command::BLANK
};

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
    summary: "go on with the lesson that was left at a pause",
    details: || "The maze, the search and the settings are put back as they were there.".into(),
    example: "resume",
    parse: |_, _| Ok(Action::new(InScript::Omitted, resume)),
    ..Command::BLANK
};

fn resume(shell: &mut Shell) -> CommandResult<Answer> {
    let left = shell
        .left_lesson
        .last()
        .ok_or_else(|| fail("no lesson was left at a pause; `source tour` starts one"))?;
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
    summary: "leave; so does Ctrl-D",
    example: "quit",
    parse: |_, _| Ok(Action::new(InScript::Omitted, quit)),
    ..Command::BLANK
};

fn quit(shell: &mut Shell) -> CommandResult<Answer> {
    question::confirm_dropping_edits(shell, |_| Err(Stop::Quit))
}
