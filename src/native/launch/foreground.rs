//! A program that reads our standard input, and whose output is shown as it comes.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use anstream::adapter::StripBytes;

use super::process::{Capture, Process};
use super::tree::ProcessTree;
use crate::text;

pub struct Foreground {
    process: Process,
    capture: Capture,
    tree: ProcessTree,
    relay: Relay,
}

struct Relay {
    /// Whether its output goes to our standard error.
    is_to_errors: bool,
    /// For each stream. They take out the codes that would control the terminal.
    filters: [StripBytes; 2],
    /// The beginning of its output.
    kept: Vec<u8>,
    most_kept: usize,
    last_bytes: [u8; 2],
}

impl Relay {
    fn pass_on(&mut self, streams: [Vec<u8>; 2]) {
        self.kept.extend(streams[0].iter().take(self.most_kept - self.kept.len()));
        for (stream, (bytes, filter)) in streams.iter().zip(&mut self.filters).enumerate() {
            let mut plain: Vec<u8> = filter.strip_next(bytes).flatten().copied().collect();
            for byte in &mut plain {
                // In UTF-8 these two bytes are a control code too. They become a space.
                if self.last_bytes[stream] == 0xC2 && (0x80..0xA0).contains(byte) {
                    *byte = 0xA0;
                }
                self.last_bytes[stream] = *byte;
            }

            // The run goes on if nobody reads its output.
            let _ = match stream == 1 || self.is_to_errors {
                true => io::stderr().write_all(&plain),
                false => io::stdout().write_all(&plain).and_then(|()| io::stdout().flush()),
            };
        }
    }
}

impl Foreground {
    pub fn start(mut command: Command, is_to_errors: bool, most_kept: usize) -> io::Result<Self> {
        command.stdin(Stdio::inherit());
        let (process, capture, tree) = Process::start_in_our_group(command)?;
        let relay = Relay {
            is_to_errors,
            filters: Default::default(),
            kept: Vec::new(),
            most_kept,
            last_bytes: [b'\n'; 2],
        };
        Ok(Self { process, capture, tree, relay })
    }

    /// Waits for a moment, shows what the program has printed, and says whether it has ended.
    pub fn relay(&mut self) -> io::Result<bool> {
        self.capture.listen();
        self.relay.pass_on(self.capture.take_all());
        Ok(self.process.ending()?.is_some())
    }

    pub fn uses_more_than(&mut self, bytes: u64) -> bool {
        self.tree.uses_more_than(bytes)
    }

    /// Ends the program and its last line, and gives its output.
    pub fn finish(self) -> String {
        let Self { process, mut capture, mut relay, .. } = self;
        drop(process);
        capture.take_the_rest();
        relay.pass_on(capture.take_all());
        let output = text::decode(&relay.kept).text.into_owned();
        if relay.last_bytes != [b'\n'; 2] {
            relay.pass_on([b"\n".into(), Vec::new()]);
        }
        output
    }
}
