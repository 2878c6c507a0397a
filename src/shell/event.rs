//! What goes into the shell, and what comes out.

use std::time::Duration;

use super::failure::CommandResult;
use crate::maze::Direction;
use crate::report::{Block, Line, Look, Report, Spot};

pub enum Event {
    /// Commands, or the answer to a question.
    Line(String),
    Key(Key),
    /// The mouse, and what it is over.
    Pointer(Gesture, Option<Spot>),
    /// Time has passed.
    Tick,
    /// Ctrl-C. It leaves a mode, and also ends the scripts that are running.
    Interrupt,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// In lower case. Enter is `\n`.
    Char(char),
    /// `q` or Ctrl-D, or no answer to a question.
    Leave,
    /// It leaves a game, the editor or an animation. A lesson ignores it, because the play button
    /// of a remote control for slides sends it.
    Escape,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    /// Of the left button.
    Press,
    PressOther,
    Drag,
    Release,
}

pub struct Response {
    /// A front end drops them before it sends the next event, since they may share the search.
    pub reports: Vec<Report>,
    pub wait: Wait,
}

/// The event that the shell needs next.
pub enum Wait {
    /// It has more to do, and wants a [`Event::Tick`] at once.
    Tick,
    /// A new line of commands. The value is the result of the previous line; any failure is already
    /// reported.
    Command(CommandResult<()>),
    /// A line that answers the question in these `words`.
    Line { words: String, form: AnswerForm },
    /// A key, while the `cue` is shown under the reports. After the `timeout` it wants a tick.
    Key { cue: Line, timeout: Option<Duration> },
    /// The same on a screen of its own. With no `frame`, the last one stays.
    Screen { frame: Option<Frame>, timeout: Option<Duration>, wants_pointer: bool },
}

/// What an answer is made of, so that a front end can offer buttons in place of typing.
#[derive(Clone)]
pub enum AnswerForm {
    OneOf(Vec<String>),
    /// One or more of these words.
    Words(Vec<String>),
    /// Rooms of the grid, or `none`.
    Rooms,
}

impl AnswerForm {
    /// The numbers from 1 to `last`. Of very many, only the first are offered.
    pub fn numbers(last: usize) -> Self {
        Self::OneOf((1..=last.min(40)).map(|number| number.to_string()).collect())
    }
}

/// One whole screen.
pub struct Frame {
    pub body: Vec<Block>,
    /// A block for each of the last lines.
    pub footer: Vec<Block>,
    pub look: Look,
}
