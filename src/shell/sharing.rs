//! The commands and the files that bring another shell to where this one is.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::failure::{CommandResult, fail};
use super::files::{self, Input};
use super::grammar::{self, quote, unquoted};
use super::journal::{self, Beginning};
use super::script::Script;

use super::state::Shell;
use crate::text;
use crate::view::{APPEARANCE_SETTINGS, Appearance};

/// The file for a maze that no command can make again.
const SAVED_SEARCH: &str = "shared.search";
const RECORDING: &str = "shared.recording";

/// The lesson, the demo queue or the search, without the history of the session.
pub struct Shared {
    /// What it is, in a few words.
    pub subject: String,
    pub commands: Vec<String>,
    pub files: BTreeMap<PathBuf, Vec<u8>>,
}

impl Shell {
    pub fn shared(&self) -> CommandResult<Shared> {
        if let Some(lesson) = self.scripts.iter().find(|script| script.may_pause()) {
            return self.shared_lesson(lesson);
        }
        if let Some(watched) = self.session.active_recording() {
            return Ok(Shared {
                subject: format!(
                    "the recording of {}, with its source code",
                    text::shortened(watched.name())
                ),
                commands: [vec![format!("load {RECORDING}")], watched.commands_to_here()].concat(),
                files: [(RECORDING.into(), watched.to_text().into())].into(),
            });
        }
        if self.session.active_demo().is_none() {
            return self.shared_search();
        }
        let commands = for_last_demo_queue(self.journal.lasting().collect());
        Ok(Shared { subject: "the demo queue".into(), commands, files: BTreeMap::new() })
    }

    fn unusual_appearance(&self) -> impl Iterator<Item = String> {
        APPEARANCE_SETTINGS.iter().filter_map(|setting| {
            let now = setting.as_text(self.session.appearance);
            (now != setting.as_text(Appearance::default())).then(|| format!("set {now}"))
        })
    }

    fn shared_search(&self) -> CommandResult<Shared> {
        let session = &self.session;
        let loaded =
            session.loaded.as_ref().ok_or_else(|| fail("There is nothing to share yet."))?;
        let (mut commands, mut files) =
            (Vec::from_iter(self.unusual_appearance()), BTreeMap::new());
        match self.journal.beginning().filter(|_| loaded.is_unedited()) {
            Some(beginning @ (Beginning::Example { .. } | Beginning::Generated(_))) => {
                commands.extend(session.settings.unusual().map(|one| format!("set {one}")));
                commands.push(beginning.command(Path::new("")));
            }
            _ => {
                let lines = loaded.saved_search(session.settings, 0).map(|line| line + "\n");
                files.insert(SAVED_SEARCH.into(), lines.collect::<String>().into());
                commands.push(format!("load {SAVED_SEARCH}"));
            }
        }
        commands.extend(journal::commands_for_breakpoints(loaded));
        commands
            .extend(journal::commands_to_moment(session).into_iter().filter(|one| one != "goto 0"));
        let (name, step) = (text::shortened(&loaded.name), text::grouped(session.steps()));
        Ok(Shared {
            subject: format!("the maze {name} with its settings, at step {step}"),
            commands,
            files,
        })
    }

    /// The files that a lesson names come with it, and so do the files that those name.
    fn shared_lesson(&self, lesson: &Script) -> CommandResult<Shared> {
        let source = format!("source {}", quote(&lesson.name));
        let (mut unread, mut files) = (vec![source.clone()], BTreeMap::new());
        while let Some(script) = unread.pop() {
            for (path, is_script) in files_read_by(&script) {
                if files.contains_key(&path) || !files::has_contents(&*self.host, &path) {
                    continue;
                }
                let input = Input::File(path.clone());
                let bytes = input.read(&*self.host, &lesson.name, usize::MAX, |_| Ok(()))?;
                unread.extend(is_script.then(|| text::decode(&bytes).text.into_owned()));
                files.insert(path, bytes);
            }
        }
        let commands = self.unusual_appearance().chain([source]).collect();
        let subject = format!(
            "the lesson {}. It starts at its first screen, with no maze loaded",
            text::shortened(&lesson.name)
        );
        Ok(Shared { subject, commands, files })
    }
}

/// Of these `commands`, the settings and those that made the demo queue as it is now.
fn for_last_demo_queue(commands: Vec<&str>) -> Vec<String> {
    let words = |line: &str| Vec::from_iter(line.split_whitespace().take(2).map(str::to_lowercase));
    let start = commands.iter().rposition(|line| {
        matches!(&words(line)[..], [name, word] if name == "demo" && word != "code" && word != "costs")
    });
    let emptied = commands.iter().rposition(|line| words(line) == ["reset"]).max(start);
    let is_needed = |&(at, line): &(usize, &str)| {
        Some(at) > emptied
            || Some(at) == start
            || words(line).first().is_some_and(|name| name == "set")
    };
    let needed =
        commands.iter().copied().enumerate().filter(is_needed).map(|(_, line)| line.into());
    // It changes the prompt, which the other commands need.
    start.is_none().then(|| "demo".into()).into_iter().chain(needed).collect()
}

/// The words of a `script` that may be files to read, each with whether it is read as a script.
fn files_read_by(script: &str) -> impl Iterator<Item = (PathBuf, bool)> {
    text::lines(script).flat_map(grammar::statements).flat_map(|statement| {
        let command = statement.first_word().to_lowercase();
        let reads = ["load", "check", "source"].contains(&command.as_str());
        let words = statement.words().skip(1).filter(move |_| reads);
        words.map(move |word| (unquoted(word).into(), command == "source"))
    })
}
