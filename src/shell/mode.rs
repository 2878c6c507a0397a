//! A command that needs more events before it can answer, such as a game or a question.

use super::event::{Event, Wait};
use super::failure::CommandResult;
use super::script::Script;
use super::state::Shell;
use crate::report::Report;

pub trait Mode {
    /// What there is to see, and which event it needs.
    fn view(&self, shell: &Shell) -> CommandResult<Wait>;

    /// Takes that event. To go on, it answers with itself. Ctrl-C comes as [`Key::Leave`](super::Key::Leave).
    fn update(self: Box<Self>, shell: &mut Shell, event: Event) -> CommandResult<Answer>;
}

/// The result of a command, or of one event in its mode.
pub enum Answer {
    /// It has ended.
    Report(Box<Report>),
    Mode(Box<dyn Mode>),
    /// It ends when this script does.
    Script(Box<Script>),
}

impl From<Report> for Answer {
    fn from(report: Report) -> Self {
        Self::Report(Box::new(report))
    }
}
