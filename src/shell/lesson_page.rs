//! The screens of a script, collected for `mazesh --html`.

use std::mem;

use super::failure::{CommandResult, fail};
use super::script::Script;
use crate::interrupt::Interrupt;
use crate::render::html::page::{self, PageKind, Screen};
use crate::render::html::{self, Markup};
use crate::report::Report;
use crate::text::grouped;

/// A longer page is slow to open.
const MOST_SCREENS: usize = 2_000;
const MOST_MEBIBYTES: usize = 32;
/// These arrange the lesson, and are no part of what it shows.
const HIDDEN_COMMANDS: [&str; 6] = ["clear", "expect", "pause", "quit", "save", "source"];
/// These show the new maze, which is of no use if the next command shows it again.
const NEW_MAZE_COMMANDS: [&str; 3] = ["generate", "load", "new"];

/// Whether a screen leaves out the answer of that `command`. The answer of `set` only repeats it.
pub fn is_left_out(command: &str) -> bool {
    command == "set" || HIDDEN_COMMANDS.contains(&command)
}

/// Whether the `report` takes the place of the answer of the command before it.
pub fn replaces(report: &Report, command_before: &str) -> bool {
    NEW_MAZE_COMMANDS.contains(&command_before)
        && !NEW_MAZE_COMMANDS.contains(&report.command.as_deref().unwrap_or_default())
        && report.blocks.iter().any(|block| block.rooms() > 0)
}

#[derive(Default)]
pub struct LessonPage {
    screens: Vec<Screen>,
    /// What the unfinished screen shows, and the commands since the last screen.
    parts: Vec<Markup>,
    commands: Vec<String>,
    /// The command of the last of those parts.
    last_command: String,
    bytes: usize,
    title: Option<String>,
}

impl LessonPage {
    /// A `script` that starts before anything is shown gives the page its title.
    pub fn start_script(&mut self, script: &Script) {
        if self.bytes == 0 {
            self.title.get_or_insert_with(|| script.title());
        }
    }

    pub fn set_title(&mut self, title: &str) {
        self.title = Some(title.into());
    }

    /// Adds a `report`, with the `statement` of its command.
    pub fn add(
        &mut self,
        report: &Report,
        statement: Option<&str>,
        interrupt: &dyn Interrupt,
    ) -> CommandResult<()> {
        let command = report.command.as_deref().unwrap_or_default();

        if report.clears_screen {
            self.drop_parts_from(0);
        } else if replaces(report, &self.last_command) {
            self.drop_parts_from(self.parts.len().saturating_sub(1));
        }
        match command {
            "pause" => self.end_screen(),
            // Before anything is shown, it only prepares the lesson.
            "set" => self.commands.extend(statement.filter(|_| self.bytes > 0).map(String::from)),
            _ if is_left_out(command) => {}
            _ => {
                let markup = html::draw(&report.blocks, report.look, interrupt)?;
                if !markup.0.is_empty() {
                    let part = if command == "echo" { page::narration(&markup) } else { markup };
                    self.bytes += part.0.len();
                    self.parts.push(part);
                }
                self.last_command = command.into();
                self.commands.extend(statement.filter(|_| command != "echo").map(String::from));
            }
        }
        self.check_size()
    }

    fn drop_parts_from(&mut self, first: usize) {
        self.bytes -= self.parts.drain(first..).map(|part| part.0.len()).sum::<usize>();
    }

    fn end_screen(&mut self) {
        if !self.parts.is_empty() {
            let (parts, commands) = (mem::take(&mut self.parts), mem::take(&mut self.commands));
            self.screens.push(Screen::of_lesson(self.screens.len() as u64 + 1, &parts, &commands));
        }
    }

    fn check_size(&self) -> CommandResult<()> {
        if self.screens.len() <= MOST_SCREENS && self.bytes <= MOST_MEBIBYTES << 20 {
            return Ok(());
        }
        Err(fail(format!(
            "this page is over the limit of {} screens or {MOST_MEBIBYTES} MiB; for every step of a search, use `save FILE.html`",
            grouped(MOST_SCREENS as u64)
        )))
    }

    /// The number of screens, and the file.
    pub fn finish(mut self) -> CommandResult<(usize, String)> {
        self.end_screen();
        self.check_size()?;
        if self.screens.is_empty() {
            return Err(fail("the script shows nothing, so there is no page to write"));
        }
        let title = self.title.as_deref().unwrap_or("mazesh");
        Ok((self.screens.len(), page::of_screens(title, PageKind::Lesson, &self.screens)))
    }
}
