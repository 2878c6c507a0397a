//! The screens of a script, collected for `mazesh --html`.

use std::mem;

use super::failure::{CommandResult, fail};
use super::session::Session;
use crate::interrupt::Interrupt;
use crate::render::html::page::{self, Screen};
use crate::render::html::{self, Markup};
use crate::report::Report;
use crate::search::Settings;
use crate::view::Appearance;

/// A longer page is slow to open.
const MOST_SCREENS: usize = 2_000;
const MOST_BYTES: usize = 32 << 20;
/// These arrange the lesson, and are no part of what it shows.
const HIDDEN_COMMANDS: [&str; 6] = ["clear", "expect", "pause", "quit", "save", "source"];

#[derive(Default)]
pub struct LessonPage {
    screens: Vec<Screen>,
    /// What the unfinished screen shows, and the commands since the last screen.
    parts: Vec<Markup>,
    commands: Vec<String>,
    bytes: usize,
    /// After the last command. A `set` that does not change them is left out.
    settings: Option<(Settings, Appearance)>,
    /// The first script that was run, which names the page.
    pub title: Option<String>,
}

impl LessonPage {
    /// Adds the `report` of a command, with its `statement` if it was in a script.
    pub fn add(
        &mut self,
        report: &Report,
        statement: Option<&str>,
        session: &Session,
        interrupt: &dyn Interrupt,
    ) -> CommandResult<()> {
        let command = report.command.as_deref().unwrap_or_default();
        let now = (session.settings, session.appearance);
        let before =
            self.settings.replace(now).unwrap_or((Settings::DEFAULT, Appearance::default()));
        // `set entrance` and `set exit` name a room, and `set` alone lists the settings.
        let names_a_setting =
            statement.is_some_and(|text| text.contains(' ') && !text.contains(','));
        if command == "set" && names_a_setting && now == before {
            return Ok(());
        }
        if report.clears_screen {
            self.bytes -= self.parts.drain(..).map(|part| part.0.len()).sum::<usize>();
        }
        if command == "pause" {
            self.end_screen();
        } else if !HIDDEN_COMMANDS.contains(&command) {
            let markup = html::draw(&report.blocks, report.look, interrupt)?;
            if !markup.0.is_empty() {
                let part = if command == "echo" { page::narration(&markup) } else { markup };
                self.bytes += part.0.len();
                self.parts.push(part);
            }
            self.commands.extend(statement.filter(|_| command != "echo").map(String::from));
        }
        if self.screens.len() > MOST_SCREENS || self.bytes > MOST_BYTES {
            return Err(fail(
                "this page is over the limit of 2,000 screens or 32 MiB; for every step of a search, use `save FILE.html`",
            ));
        }
        Ok(())
    }

    fn end_screen(&mut self) {
        if !self.parts.is_empty() {
            let (parts, commands) = (mem::take(&mut self.parts), mem::take(&mut self.commands));
            self.screens.push(Screen::of_lesson(self.screens.len() as u64 + 1, &parts, &commands));
        }
    }

    /// The number of screens, and the file.
    pub fn finish(mut self) -> CommandResult<(usize, String)> {
        self.end_screen();
        if self.screens.is_empty() {
            return Err(fail("the script shows nothing, so there is no page to write"));
        }
        let title = self.title.as_deref().unwrap_or("mazesh");
        Ok((self.screens.len(), page::of_screens(title, &self.screens)))
    }
}
