//! One run of a program: within its limits, and with nothing of it left running.

use std::io::{self, Read};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::interruption::Interruption;
use super::system;
use super::tree::ProcessTree;
use crate::grade::test::{Ending, Limits, Run};
use crate::text;

/// How long it may be before a time-out or Ctrl-C is noticed.
const GLANCE: Duration = Duration::from_millis(10);
/// How long to wait for the last of the output, since a process that got away may hold the pipe.
const GRACE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

type Piece = (Stream, Vec<u8>);

/// Does `work`, and then ends whatever its programs have left running on their own.
pub fn leaving_no_orphans(work: impl FnOnce()) {
    system::adopt_orphans();
    let ours = ProcessTree::of(std::process::id()).map(ProcessTree::without_present_children);
    work();
    end_descendants(ours);
}

/// On Windows no process can leave its job, so there is nothing more to end.
pub(super) fn end_descendants(tree: io::Result<ProcessTree>) {
    if cfg!(unix)
        && let Ok(tree) = tree
    {
        tree.end_descendants();
    }
}

/// `None` if it was interrupted. The `memory` is in bytes.
pub fn run(
    command: Command,
    limits: Limits,
    memory: u64,
    interruption: &Interruption,
) -> io::Result<Option<Run>> {
    let (mut process, mut capture, mut tree) = Process::start(command, limits.bytes)?;
    let started = Instant::now();
    let ending = loop {
        capture.listen();
        if let Some(ending) = process.ending()? {
            break ending;
        } else if interruption.has_come() {
            return Ok(None);
        } else if capture.is_full() {
            break Ending::TooMuchOutput;
        } else if tree.uses_more_than(memory) {
            break Ending::OutOfMemory;
        } else if started.elapsed() >= limits.time {
            break Ending::TimedOut;
        }
    };
    let time = started.elapsed();
    drop(process);
    capture.take_the_rest();
    let ending = if capture.is_full() { Ending::TooMuchOutput } else { ending };
    let [output, errors] = capture.streams.map(|bytes| text::decode(&bytes).text.into_owned());
    Ok(Some(Run { output, errors, ending, time }))
}

fn ending_of(status: ExitStatus) -> Ending {
    system::fault(status).map_or(Ending::Exited(status.code().unwrap_or(1)), Ending::Killed)
}

/// However the run ends, this ends all that it started.
pub(super) struct Process(Box<dyn ChildWrapper>);

impl Process {
    /// It may print that many `bytes` on each stream.
    pub fn start(command: Command, bytes: usize) -> io::Result<(Self, Capture, ProcessTree)> {
        Self::spawn(CommandWrap::from(command).wrap(system::family()), bytes)
    }

    /// Only a process of the terminal's own group may read from that terminal.
    pub fn start_in_our_group(command: Command) -> io::Result<(Self, Capture, ProcessTree)> {
        Self::spawn(&mut CommandWrap::from(command), usize::MAX)
    }

    fn spawn(command: &mut CommandWrap, bytes: usize) -> io::Result<(Self, Capture, ProcessTree)> {
        command.command_mut().stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Self(command.spawn()?);
        let (capture, tree) =
            (Capture::of(&mut *process.0, bytes)?, ProcessTree::of(process.0.id())?);
        Ok((process, capture, tree))
    }

    pub fn take_input(&mut self) -> Option<ChildStdin> {
        self.0.stdin().take()
    }

    /// It asks the program itself. The group has no status while an orphan of it lives.
    pub fn ending(&mut self) -> io::Result<Option<Ending>> {
        Ok(self.0.inner_mut().try_wait()?.map(ending_of))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.ending(), Ok(None)) {
            end_descendants(ProcessTree::of(self.0.id()));
        }
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// What a process has printed so far.
pub(super) struct Capture {
    pieces: Receiver<Piece>,
    streams: [Vec<u8>; 2],
    limit: usize,
    /// How long to pause between looks at a process that has closed its output.
    pause: Duration,
}

impl Capture {
    fn of(process: &mut dyn ChildWrapper, limit: usize) -> io::Result<Self> {
        let (sender, pieces) = mpsc::sync_channel(16);
        forward(process.stdout().take(), Stream::Output, sender.clone())?;
        forward(process.stderr().take(), Stream::Errors, sender)?;
        Ok(Self { pieces, streams: Default::default(), limit, pause: Duration::from_micros(20) })
    }

    /// Waits for a moment, or until the program prints or ends. It says whether it has printed.
    pub fn listen(&mut self) -> bool {
        let piece = self.pieces.recv_timeout(GLANCE);
        let has_printed = piece.is_ok();
        match piece {
            Ok(piece) => self.keep(piece),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(self.pause);
                self.pause = GLANCE.min(2 * self.pause);
            }
        }
        has_printed
    }

    /// Removes the first line of its output, if that is complete.
    pub fn take_line(&mut self) -> Option<Vec<u8>> {
        let output = &mut self.streams[Stream::Output as usize];
        Some(output.drain(..=memchr::memchr(b'\n', output)?).collect())
    }

    /// Removes its output and its errors so far.
    pub fn take_all(&mut self) -> [Vec<u8>; 2] {
        std::mem::take(&mut self.streams)
    }

    pub fn errors(&self) -> &[u8] {
        &self.streams[Stream::Errors as usize]
    }

    pub fn take_the_rest(&mut self) {
        let deadline = Instant::now() + GRACE;
        while !self.is_full()
            && let Some(time_left) = deadline.checked_duration_since(Instant::now())
            && let Ok(piece) = self.pieces.recv_timeout(time_left)
        {
            self.keep(piece);
        }
    }

    fn keep(&mut self, (stream, bytes): Piece) {
        self.streams[stream as usize].extend(bytes);
    }

    pub fn is_full(&self) -> bool {
        self.streams.iter().any(|stream| stream.len() > self.limit)
    }
}

/// Reads a pipe on a thread of its own, since a read cannot be given a time-out.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: Stream,
    sender: SyncSender<Piece>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let reader = move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(reader).map(drop)
}
