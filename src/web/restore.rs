//! Brings a new engine to the [`State`] of an earlier one.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use super::front_end::{PageShell, STROKE};
use super::input::Input;
use super::replay::{Recorded, State, Turn};
use crate::report::Report;
use crate::shell::memory_host::MemoryFile;
use crate::shell::{Event, Wait};

impl PageShell {
    /// `versions` has the contents of the files.
    pub fn restore(&mut self, state: State, versions: &BTreeMap<u64, Rc<[u8]>>) {
        self.last_version_sent = state.versions().into_keys().max().unwrap_or(0);
        self.host.last_version.set(self.last_version_sent);
        self.is_restoring = true;
        let mut is_whole = true;
        for turn in state.left_lesson.into_iter().chain([state.current]) {
            let file = |(name, &version): (&String, &u64)| {
                Some((name.into(), MemoryFile { bytes: versions.get(&version)?.clone(), version }))
            };
            self.host.files.replace(turn.files.iter().filter_map(file).collect());
            is_whole &= self.return_to_prompt_of(&turn);
            for Recorded { input, milliseconds, times } in turn.inputs {
                (0..times)
                    .for_each(|_| self.send(input.clone(), Duration::from_millis(milliseconds)));
            }
        }
        // What was running may be what had to be stopped, and the clock of an animation is gone.
        while self.wants_tick() || matches!(self.shell.current_command(), Some("animate" | STROKE))
        {
            self.send(Input::Interrupt, self.host.time.get());
        }
        (self.transcript, self.is_restoring) = Default::default();
        if !is_whole {
            self.show(Report::sentence("A part of the session could not be restored."));
        }
    }

    /// False if any command of its script has failed.
    fn return_to_prompt_of(&mut self, turn: &Turn) -> bool {
        let mut is_whole = true;
        self.shell.begin_restoring();
        for line in &turn.script {
            self.act(|shell| shell.restore_line(line));
            while !self.is_at_prompt() {
                self.handle(if self.wants_tick() { Event::Tick } else { Event::Interrupt });
            }
            is_whole &= matches!(self.wait, Wait::Command(Ok(())));
            self.stage.begin_line();
        }
        self.shell.end_restoring(&turn.unsaved_flags);
        self.host.next_seed.set(turn.seed);
        self.begin_turn();
        is_whole
    }
}
