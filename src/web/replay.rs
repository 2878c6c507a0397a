//! What is needed to return to a moment, after a reload, a crash or a stop.
//!
//! That is a script that leads to the last prompt, the files as they were then, and the inputs since.
//! The shell is deterministic, so those inputs do the same again. The page keeps the contents of each
//! version of a file.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::input::Input;
use crate::shell::memory_host::MemoryHost;
use crate::shell::{SESSION_FILE, Shell, files};

#[derive(Default, Serialize, Deserialize)]
pub struct State {
    /// The lines that began or resumed a lesson that `resume` can still continue.
    pub left_lesson: Vec<Turn>,
    pub current: Turn,
}

/// A prompt, and what has happened since.
#[derive(Default, Serialize, Deserialize)]
pub struct Turn {
    pub script: Vec<String>,
    /// The version of each.
    pub files: BTreeMap<String, u64>,
    pub unsaved_flags: Vec<bool>,
    pub seed: u64,
    pub inputs: Vec<Recorded>,
}

#[derive(Serialize, Deserialize)]
pub struct Recorded {
    pub input: Input,
    pub milliseconds: u64,
    pub times: u64,
}

impl State {
    /// Each version of a file that it names, and whether that is needed or only a spare.
    pub fn versions(&self) -> BTreeMap<u64, bool> {
        let mut versions = BTreeMap::new();
        for turn in self.left_lesson.iter().chain([&self.current]) {
            for (name, &version) in &turn.files {
                *versions.entry(version).or_default() |= turn.needs(name);
            }
        }
        versions
    }
}

impl Turn {
    pub fn at_prompt(shell: &Shell, host: &MemoryHost) -> Self {
        let (mut script, saved_search) = shell.script_to_restore();
        saved_search.inspect(|text| host.put_if_different(SESSION_FILE.as_ref(), text.as_bytes()));
        // Each click asks `why`, which replays the search. Its only lasting effect is that of `show`.
        script
            .iter_mut()
            .filter(|line| line.starts_with("why "))
            .for_each(|line| *line = "show".into());
        // The slider types a `goto` for each of its positions, and only the last has any effect.
        script.dedup_by(|later, earlier| {
            let are_gotos = later.starts_with("goto ") && earlier.starts_with("goto ");
            if are_gotos {
                earlier.clone_from(later);
            }
            are_gotos
        });

        let files = host
            .files
            .borrow()
            .iter()
            .map(|(name, file)| (name.to_string_lossy().into(), file.version))
            .collect();
        Self {
            script,
            files,
            unsaved_flags: shell.unsaved_flags(),
            seed: host.next_seed.get(),
            inputs: Vec::new(),
        }
    }

    /// Whether it cannot be replayed without the file of that `name`. A lesson may read any
    /// file, except those that mazesh can only write.
    fn needs(&self, name: &str) -> bool {
        let may_be_read =
            !["gif", "svg", "html"].contains(&files::extension(name.as_ref()).as_str());
        (may_be_read && !self.inputs.is_empty())
            || self.script.iter().any(|line| line.contains(name))
    }

    pub fn record(&mut self, input: &Input, time: Duration) {
        let milliseconds = time.as_millis() as u64;
        match self.inputs.last_mut() {
            Some(last) if last.input == *input && last.milliseconds == milliseconds => {
                last.times += 1
            }
            _ => self.inputs.push(Recorded { input: input.clone(), milliseconds, times: 1 }),
        }
    }
}
