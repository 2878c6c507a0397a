//! A process that answers one line at a time, within its limits.

use std::io::{self, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::time::Instant;

use super::interruption::Interruption;
use super::process::{Capture, Process};
use super::tree::ProcessTree;
use crate::grade::test::{Abort, Ending};
use crate::text;

/// Far more than the longest reply of a probe.
const LONGEST_LINE: usize = 16 << 20;

pub struct Conversation {
    process: Process,
    input: Option<ChildStdin>,
    capture: Capture,
    tree: ProcessTree,
    /// In bytes.
    memory: u64,
}

impl Conversation {
    pub fn start(mut command: Command, memory: u64) -> io::Result<Self> {
        command.stdin(Stdio::piped());
        let (mut process, capture, tree) = Process::start(command, LONGEST_LINE)?;
        Ok(Self { input: process.take_input(), process, capture, tree, memory })
    }

    /// If the process has ended, the next [`line`](Self::line) says so.
    pub fn say(&mut self, line: &str) {
        let _ = self.input.as_mut().map(|input| input.write_all(format!("{line}\n").as_bytes()));
    }

    /// The next line that it prints, or else why there is none.
    pub fn line(
        &mut self,
        deadline: Instant,
        interruption: &Interruption,
    ) -> Result<Result<Vec<u8>, Ending>, Abort> {
        loop {
            if interruption.has_come() {
                return Err(Abort::Interrupted);
            } else if Instant::now() >= deadline {
                return Ok(Err(Ending::TimedOut));
            } else if let Some(line) = self.capture.take_line() {
                return Ok(Ok(line));
            } else if self.capture.is_full() {
                return Ok(Err(Ending::TooMuchOutput));
            } else if self.tree.uses_more_than(self.memory) {
                return Ok(Err(Ending::OutOfMemory));
            } else if !self.capture.listen()
                && let Ok(Some(ending)) = self.process.ending()
            {
                self.capture.take_the_rest();
                return Ok(self.capture.take_line().ok_or(ending));
            }
        }
    }

    /// What it has printed on standard error.
    pub fn errors(&self) -> String {
        text::decode(self.capture.errors()).text.into_owned()
    }
}
