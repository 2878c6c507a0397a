//! Asking a question. Each function is given what to do with the answer.

use super::event::{AnswerForm, Event, Key, Wait};
use super::failure::{CommandResult, Stop};
use super::mode::{Answer, Mode};
use super::state::Shell;
use crate::report::{Line, Report};

struct Question<Read, Then> {
    words: String,
    form: AnswerForm,
    advice: Line,
    read: Read,
    then: Then,
}

/// Asks until `read` understands what is typed, with the `advice` after each time that it does not.
/// If the user leaves, `then` gets `None`.
pub fn ask<T>(
    words: String,
    form: AnswerForm,
    advice: Line,
    read: impl Fn(&str) -> Option<T> + 'static,
    then: impl FnOnce(&mut Shell, Option<T>) -> CommandResult<Answer> + 'static,
) -> Answer {
    Answer::Mode(Box::new(Question { words, form, advice, read, then }))
}

impl<T, Read, Then> Mode for Question<Read, Then>
where
    Read: Fn(&str) -> Option<T> + 'static,
    Then: FnOnce(&mut Shell, Option<T>) -> CommandResult<Answer> + 'static,
{
    fn view(&self, _: &Shell) -> CommandResult<Wait> {
        Ok(Wait::Line { words: self.words.clone(), form: self.form.clone() })
    }

    fn update(self: Box<Self>, shell: &mut Shell, event: Event) -> CommandResult<Answer> {
        match event {
            Event::Key(Key::Leave) => return (self.then)(shell, None),
            Event::Line(typed) => match (self.read)(typed.trim()) {
                Some(answer) => return (self.then)(shell, Some(answer)),
                None => shell.tell(Report::of_notes([self.advice.clone()])),
            },
            _ => {}
        }
        Ok(Answer::Mode(self))
    }
}

/// A question of yes or no. Anything but yes cancels the command, and says `otherwise`.
pub fn confirm(
    words: &str,
    otherwise: &'static str,
    then: impl FnOnce(&mut Shell) -> CommandResult<Answer> + 'static,
) -> Answer {
    let is_yes = |typed: &str| Some(["y", "yes"].iter().any(|yes| typed.eq_ignore_ascii_case(yes)));
    let form = AnswerForm::OneOf(vec!["yes".into(), "no".into()]);
    ask(format!("{words} [y/N] "), form, Line::default(), is_yes, move |shell, answer| match answer
    {
        Some(true) => then(shell),
        _ => Err(Stop::saying(otherwise)),
    })
}

/// Asks first if there are unsaved edits. Even a script asks if a person drew them.
pub fn confirm_dropping_edits(
    shell: &mut Shell,
    then: impl FnOnce(&mut Shell) -> CommandResult<Answer> + 'static,
) -> CommandResult<Answer> {
    let must_ask = shell.is_running_typed_line() || shell.session.has_unsaved_drawing();
    let Some(loaded) =
        shell.session.loaded.as_ref().filter(|loaded| must_ask && loaded.has_unsaved_edits)
    else {
        return then(shell);
    };
    let words = format!("{} has edits that are not saved. Discard them?", loaded.name);
    Ok(confirm(&words, "the edits are kept; `save maze FILE` saves them", |shell| {
        shell.session.loaded_mut()?.is_drawn_by_hand = false;
        then(shell)
    }))
}
