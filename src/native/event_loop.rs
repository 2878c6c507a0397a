//! The one loop: print what the shell has answered, wait for what it needs, and hand that to it.

use std::rc::Rc;
use std::time::Duration;

use clap::ColorChoice;

use super::host::System;
use super::logging;
use super::terminal::console::Console;
use super::terminal::editor::{self, LineEditor};
use super::terminal::fullscreen;
use super::terminal::keyboard::Input;
use crate::interrupt::Interrupt;
use crate::render::terminal::Placement;
use crate::report::{Message, Report};
use crate::shell::failure::{CommandResult, Failure, Status, Stop, cause};
use crate::shell::script::Script;
use crate::shell::{Answer, Event, Frame, Key, Response, Shell, Wait};
use crate::view::Space;

pub struct EventLoop {
    pub shell: Shell,
    pub console: Console,
    system: Rc<System>,
    /// Present once a person is at the prompt.
    editor: Option<LineEditor>,
    /// Where the rooms of the frame on screen are.
    placement: Option<Placement>,
}

impl EventLoop {
    pub fn new(is_json: bool, colour: ColorChoice) -> Self {
        let system = Rc::new(System::new());
        let console = Console::new(system.clone(), is_json, colour);
        Self {
            shell: Shell::new(system.clone(), console.front_end),
            console,
            system,
            editor: None,
            placement: None,
        }
    }

    /// Makes long lists the same on any terminal.
    pub fn fix_space(&self, space: Space) {
        self.system.fixed_space.set(Some(space));
    }

    /// Reads commands from a person, and runs them, until one is `quit`.
    pub fn run_prompt(&mut self) -> CommandResult<()> {
        self.editor = Some(LineEditor::open(&self.console, self.shell.commands.vocabulary())?);
        self.system.keyboard.catch_ctrl_c();
        while let Some(editor) = &mut self.editor {
            let Some(typed) = editor.read_command(&mut self.shell, &self.console)? else {
                continue;
            };
            // A Ctrl-C that came too late for the last command is not meant for this one.
            self.system.keyboard.take_interrupt();
            self.system.reset_progress();
            let response = self.shell.handle(Event::Line(typed));
            if let Err(Stop::Quit) = self.run(response) {
                break;
            }
        }
        Ok(())
    }

    pub fn run_script(&mut self, script: Script) -> CommandResult<()> {
        let response = self.shell.start_script(script);
        self.run(response)
    }

    /// Does `work` as the command of that `name`.
    pub fn run_job<A: Into<Answer>>(
        &mut self,
        name: &str,
        work: impl FnOnce(&mut Shell) -> CommandResult<A>,
    ) -> CommandResult<()> {
        let response = self.shell.start(name, work);
        self.run(response)
    }

    /// Reports a `stop` that came before any command could run, as that of the command `name`.
    pub fn report_failure(&mut self, name: &str, stop: Stop) -> CommandResult<()> {
        self.run_job::<Report>(name, |_| Err(stop))
    }

    /// Prints a report that is no command's answer.
    pub fn print_note(&mut self, report: Report) {
        // Only a long report can be stopped, and these are short.
        let _ = self.console.print(Report { look: self.shell.session.appearance.look, ..report });
    }

    /// The exit status, once all the work is done.
    pub fn finish(mut self) -> Status {
        self.print_note(Report {
            warnings: Vec::from_iter(warning_of_the_log()),
            ..Report::default()
        });
        if self.console.output_error().is_some() { Status::Error } else { self.shell.status }
    }

    /// Goes on from a `response` until the shell wants a command again.
    fn run(&mut self, mut response: Response) -> CommandResult<()> {
        loop {
            if !response.reports.is_empty()
                || !matches!(response.wait, Wait::Screen { .. } | Wait::Key { .. })
            {
                self.restore_terminal();
            }
            let printed = self.print(response.reports);
            self.check_output()?;
            let event = match (printed, response.wait) {
                (Err(stop), _) => Err(stop),
                (Ok(()), Wait::Command(outcome)) => return outcome,
                (Ok(()), Wait::Tick) => Ok(self.tick()),
                (Ok(()), Wait::Line { words, .. }) => self.ask(&words),
                (Ok(()), Wait::Key { cue, timeout }) => fullscreen::take_single_keys().map(|()| {
                    let input =
                        self.console.with_cue(&cue, self.shell.session.appearance.look, || {
                            self.system.keyboard.wait(timeout)
                        });
                    self.event_of(input)
                }),
                (Ok(()), Wait::Screen { frame, timeout, wants_pointer }) => {
                    self.wait_on_screen(frame, timeout, wants_pointer)
                }
            };
            response = match event {
                Ok(event) => self.shell.handle(event),
                Err(stop) => self.shell.abandon(stop),
            };
        }
    }

    fn print(&mut self, reports: Vec<Report>) -> CommandResult<()> {
        for mut report in reports {
            report.warnings.extend(report.command.as_ref().and_then(|_| warning_of_the_log()));
            self.console.print(report).map_err(Stop::while_showing)?;
        }
        Ok(())
    }

    /// Quits if the output cannot be written, or if it was closed while commands still come from
    /// standard input.
    fn check_output(&mut self) -> CommandResult<()> {
        let message = match self.console.output_error() {
            Some(error) => format!("cannot write the output: {}", cause(error)),
            None if self.console.has_lost_reader() && self.shell.reads_commands_from_stdin() => {
                "the output was closed, so mazesh runs no more commands".into()
            }
            None => return Ok(()),
        };
        self.shell.log_error(&message);
        self.shell.raise_status(Status::Error);
        self.print_note(Report {
            error: Some(Failure::new(message).error_message(self.shell.place())),
            ..Report::default()
        });
        Err(Stop::Quit)
    }

    fn tick(&self) -> Event {
        if self.system.should_stop("step", self.shell.session.steps()) {
            Event::Interrupt
        } else {
            Event::Tick
        }
    }

    fn ask(&mut self, question: &str) -> CommandResult<Event> {
        self.system.reset_progress();
        let answer = match &mut self.editor {
            Some(editor) => editor.ask(question)?,
            None => editor::ask_without_editing(question),
        };
        self.system.reset_progress();
        Ok(answer.map_or(Event::Key(Key::Leave), Event::Line))
    }

    fn wait_on_screen(
        &mut self,
        frame: Option<Frame>,
        timeout: Option<Duration>,
        wants_pointer: bool,
    ) -> CommandResult<Event> {
        fullscreen::take_single_keys()?;
        fullscreen::enter(wants_pointer);
        // If more keys are waiting, skip this frame, and draw once after the last key.
        if let Some(frame) = frame.filter(|_| !self.system.keyboard.has_waiting_input()) {
            self.placement = self.console.paint(&frame).map_err(Stop::while_showing)?;
        }
        Ok(self.event_of(self.system.keyboard.wait(timeout)))
    }

    fn event_of(&self, input: Input) -> Event {
        self.system.reset_progress();
        match input {
            Input::Key(key) => Event::Key(key),
            Input::Mouse { gesture, column, line } => Event::Pointer(
                gesture,
                self.placement.as_ref().and_then(|rooms| rooms.spot_at(column, line)),
            ),
            Input::CtrlC => Event::Interrupt,
            Input::Nothing => Event::Tick,
        }
    }

    fn restore_terminal(&mut self) {
        if fullscreen::has_single_keys() {
            fullscreen::restore();
            self.system.keyboard.forget_typed_ahead();
            self.placement = None;
        }
    }
}

fn warning_of_the_log() -> Option<Message> {
    logging::take_warning().map(|text| Message { place: None, text })
}
