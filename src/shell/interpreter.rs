//! From an event to its reports. One event runs one statement, or updates the mode that waits for it.

use std::mem;

use super::command::{Commands, InScript};
use super::event::{Event, Key, Response, Wait};
use super::failure::{CommandResult, Stop, fail};
use super::grammar::{self, LINE_TOO_LONG, Statement};
use super::journal::Moment;
use super::mode::{Answer, Mode};
use super::script::{Next, Script, ScriptSource};
use super::state::Shell;
use super::{files, json};
use crate::demo::Demo;
use crate::report::{Line, Report, Style};
use crate::text::{self, SAVE_AS_UTF8};

#[derive(Default)]
pub struct Interpreter {
    /// The command that has begun and not yet answered.
    current: Option<CurrentCommand>,
    /// What that command waits in.
    mode: Option<Box<dyn Mode>>,
    /// For the next response.
    reports: Vec<Report>,
    /// What ended the scripts, if they did not reach their end.
    stop: Option<Stop>,
    /// What Enter on an empty line does.
    on_enter: String,
}

struct CurrentCommand {
    name: String,
    /// What `save script` needs: the statement, how it is kept, and the moment before it.
    for_journal: Option<(String, InScript, Moment)>,
    /// Whether its mode was left by Ctrl-C.
    is_interrupted: bool,
}

impl Shell {
    pub fn handle(&mut self, event: Event) -> Response {
        match (self.interpreter.mode.take(), event) {
            (Some(mode), Event::Interrupt) => {
                self.interpreter
                    .current
                    .iter_mut()
                    .for_each(|current| current.is_interrupted = true);
                let answer = mode.update(self, Event::Key(Key::Leave));
                self.act_on_answer(answer);
            }
            (Some(mode), event) => {
                let answer = mode.update(self, event);
                self.act_on_answer(answer);
            }
            (None, Event::Line(typed)) => {
                self.push_typed(typed);
                self.run_next_statement();
            }
            (None, Event::Tick) => self.run_next_statement(),
            (None, Event::Interrupt) => self.unwind_scripts(Err(Stop::silently())),
            (None, Event::Key(_) | Event::Pointer(..)) => {}
        }
        self.respond()
    }

    pub fn start_script(&mut self, script: Script) -> Response {
        self.scripts.push(script);
        self.respond()
    }

    /// Does `work` as the command of that `name`, for a job that comes from no script.
    pub fn start<A: Into<Answer>>(
        &mut self,
        name: &str,
        work: impl FnOnce(&mut Self) -> CommandResult<A>,
    ) -> Response {
        self.interpreter.current =
            Some(CurrentCommand { name: name.into(), for_journal: None, is_interrupted: false });
        let answer = work(self).map(Into::into);
        self.act_on_answer(answer);
        self.respond()
    }

    /// The name of the command that has begun and not yet answered.
    pub fn current_command(&self) -> Option<&str> {
        self.interpreter.current.as_ref().map(|current| current.name.as_str())
    }

    /// Ends the command and its scripts, when the front end could not show what it was given.
    pub fn abandon(&mut self, stop: Stop) -> Response {
        self.interpreter.mode = None;
        self.end_command(Err(stop));
        self.respond()
    }

    /// Sends out a report, with the current look and any warnings. A command calls this for a
    /// report that comes before its last one.
    pub fn tell(&mut self, mut report: Report) {
        report.look = self.session.appearance.look;
        if report.command.is_some() || !self.front_end.wants_fields {
            report.warnings = mem::take(&mut self.warnings);
        }
        self.send_unchanged(report);
    }

    pub(super) fn send_unchanged(&mut self, report: Report) {
        self.shown.note(&report, self.front_end.is_live && self.is_in_lesson());
        self.interpreter.reports.push(report);
    }

    fn respond(&mut self) -> Response {
        let wait = match self.interpreter.mode.as_ref().map(|mode| mode.view(self)) {
            Some(Ok(wait)) => wait,
            Some(Err(stop)) => return self.abandon(stop),
            None if self.scripts.is_empty() => {
                Wait::Command(self.interpreter.stop.take().map_or(Ok(()), Err))
            }
            None => Wait::Tick,
        };
        // A warning must not wait for a later report while a person is being waited for.
        let waits_for_a_person = !matches!(wait, Wait::Tick) && !self.front_end.wants_fields;
        if !self.warnings.is_empty() && (waits_for_a_person || matches!(wait, Wait::Command(_))) {
            let warnings = mem::take(&mut self.warnings);
            self.send_unchanged(Report { warnings, ..Report::default() });
        }
        Response { reports: mem::take(&mut self.interpreter.reports), wait }
    }

    fn push_typed(&mut self, typed: String) {
        let is_in_operation = self.session.active_demo().is_some_and(Demo::is_running)
            || self.session.active_recording().is_some();
        let typed = match (typed.trim(), self.interpreter.on_enter.as_str()) {
            ("", "") if is_in_operation => "next".to_owned(),
            ("", again) => again.to_owned(),
            _ => typed,
        };
        self.interpreter.on_enter =
            repeatable(self.commands, &typed).unwrap_or_default().to_owned();
        self.has_prompt = true;
        self.scripts.push(Script::of_text("the line", ScriptSource::Typed, typed));
    }

    fn run_next_statement(&mut self) {
        let wants_echo = self.script_options.echo && !self.is_running_typed_line();
        let Some(script) = self.scripts.last_mut() else { return };
        match script.next(wants_echo) {
            Next::Statement(line, range) => self.run(Statement { line: &line, text: &line[range] }),
            Next::Echo(statement) => {
                let line = Line::rigid().join(&self.session.prompt()).and(Style::Strong, statement);
                self.tell(if self.front_end.wants_fields {
                    Report::of_notes([line])
                } else {
                    Report::new(line)
                });
            }
            Next::BadEncoding => self.warn(&format!(
                "the script is not UTF-8, so some letters are lost; {SAVE_AS_UTF8}"
            )),
            Next::TooLong { first_word } => {
                let outcome = self.send_last_report(Some(&first_word), Err(fail(LINE_TOO_LONG)));
                self.unwind_scripts(outcome);
            }
            Next::Unreadable(error) => {
                let stop = files::unreadable(&script.name, &error);
                let outcome = self.send_last_report(Some("source"), Err(stop));
                let outcome = self.pop_script(outcome);
                self.unwind_scripts(outcome);
            }
            Next::End => {
                let outcome = self.pop_script(Ok(()));
                self.unwind_scripts(outcome);
            }
        }
    }

    fn run(&mut self, statement: Statement<'_>) {
        log::debug!("command: {}", statement.text);
        // A report has the command's word even when it is misspelt.
        let word = statement.first_word();
        let name = self
            .commands
            .find(word)
            .map_or_else(|| text::shortened(word), |command| command.name.into());
        let action = self.commands.parse(statement);
        let for_journal = action
            .as_ref()
            .ok()
            .map(|action| (statement.text.into(), action.in_script, Moment::of(&self.session)));
        self.interpreter.current =
            Some(CurrentCommand { name, for_journal, is_interrupted: false });
        let answer = action.map_err(Stop::from).and_then(|action| (action.work)(self));
        self.act_on_answer(answer);
    }

    fn act_on_answer(&mut self, answer: CommandResult<Answer>) {
        match answer {
            Ok(Answer::Mode(mode)) => self.interpreter.mode = Some(mode),
            Ok(Answer::Script(mut script)) => {
                script.command = self.interpreter.current.take().map(|current| current.name);
                self.scripts.push(*script);
            }
            Ok(Answer::Report(report)) => self.end_command(Ok(*report)),
            Err(stop) => self.end_command(Err(stop)),
        }
    }

    fn end_command(&mut self, result: CommandResult) {
        let current = self.interpreter.current.take();
        let result = result.and_then(|report| self.add_to_page(report, current.as_ref()));
        if let Some((statement, in_script, before)) =
            current.as_ref().and_then(|current| current.for_journal.as_ref())
        {
            self.journal.record_command(
                statement,
                *in_script,
                result.is_ok(),
                before,
                &self.session,
            );
        }
        let outcome =
            self.send_last_report(current.as_ref().map(|current| current.name.as_str()), result);
        let is_interrupted = current.is_some_and(|current| current.is_interrupted);
        self.unwind_scripts(
            outcome.and_then(|()| if is_interrupted { Err(Stop::silently()) } else { Ok(()) }),
        );
    }

    /// Sends out a part of a command's answer, before the rest.
    pub(super) fn tell_part(&mut self, report: Report) -> CommandResult<()> {
        let report = self.add_to_page(report, None)?;
        self.tell(report);
        Ok(())
    }

    /// If a page is being made, what a person would see goes there, and not to the front end.
    fn add_to_page(
        &mut self,
        mut report: Report,
        current: Option<&CurrentCommand>,
    ) -> CommandResult {
        let Some(page) = &mut self.lesson_page else { return Ok(report) };
        let statement = current.and_then(|current| Some(current.for_journal.as_ref()?.0.as_str()));
        (report.command, report.look) =
            (current.map(|current| current.name.clone()), self.session.appearance.look);
        page.add(&report, statement, &*self.host)?;
        if !self.front_end.wants_fields {
            report.blocks.clear();
        }
        Ok(report)
    }

    /// Sends out the last report of the `command`, and gives what its script needs to know.
    fn send_last_report(
        &mut self,
        command: Option<&str>,
        result: CommandResult,
    ) -> CommandResult<()> {
        let (mut report, outcome) = match result {
            Ok(report) => (report, Ok(())),
            Err(Stop::Cancelled(report)) => (*report, Err(Stop::silently())),
            Err(Stop::Quit) => (Report::default(), Err(Stop::Quit)),
            Err(Stop::Failed(mut failure)) => {
                self.raise_status(failure.status);
                let mut report = Report {
                    error: Some(failure.error_message(self.place())),
                    ..mem::take(&mut *failure.report)
                };
                if !mem::replace(&mut failure.is_reported, true) {
                    self.log_error(&failure.message);
                }
                // A later field takes the place of an earlier one of the same name.
                let usual = command
                    .and_then(|name| self.commands.find(name))
                    .map(|command| (command.fields_on_failure)());
                report.fields.splice(..0, usual.into_iter().flatten());
                (report, Err(Stop::Failed(failure)))
            }
        };
        if self.front_end.wants_fields {
            report.fields.splice(..0, json::status(&self.session));
        }
        report.command = command.map(String::from);
        self.tell(report);
        outcome
    }

    /// A statement that did not succeed ends its script, and so the `source` that began it, and so on.
    /// Under `--keep-going`, a failure ends nothing.
    fn unwind_scripts(&mut self, mut outcome: CommandResult<()>) {
        while let Err(stop) = outcome {
            if self.scripts.is_empty() {
                self.interpreter.stop = Some(stop);
                return;
            }
            if matches!(stop, Stop::Failed(_))
                && self.script_options.keep_going
                && !self.is_running_typed_line()
            {
                return;
            }
            outcome = self.pop_script(Err(stop));
        }
    }

    /// Ends the innermost script. The `source` that began it has the same `outcome`.
    fn pop_script(&mut self, outcome: CommandResult<()>) -> CommandResult<()> {
        match self.scripts.pop().and_then(|script| script.command) {
            Some(command) => {
                self.send_last_report(Some(&command), outcome.map(|()| Report::default()))
            }
            None => outcome,
        }
    }
}

/// The last statement of what was `typed`, if Enter on an empty line should do it again.
fn repeatable(commands: Commands, typed: &str) -> Option<&str> {
    let last = text::lines(typed).flat_map(grammar::statements).last()?;
    let repeats = commands.find(last.first_word())?.repeats_on_enter;
    (repeats && commands.parse(last).is_ok()).then_some(last.text)
}
