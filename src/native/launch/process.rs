//! One run of a program: within its limits, and with nothing of it left running.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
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
fn end_descendants(tree: io::Result<ProcessTree>) {
    if cfg!(unix)
        && let Ok(tree) = tree
    {
        tree.end_descendants();
    }
}

/// `None` if it was interrupted. The `memory` is in bytes.
pub fn run(
    mut command: Command,
    limits: Limits,
    memory: u64,
    interruption: &Interruption,
) -> io::Result<Option<Run>> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = Process(CommandWrap::from(command).wrap(system::family()).spawn()?);
    let started = Instant::now();
    let mut capture = Capture::of(&mut *process.0, limits.bytes)?;
    let mut tree = ProcessTree::of(process.0.id())?;
    let ending = loop {
        capture.listen();
        if let Some(status) = process.status()? {
            break ending_of(status);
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
struct Process(Box<dyn ChildWrapper>);

impl Process {
    /// It asks the program itself. The group has no status while an orphan of it lives.
    fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.status(), Ok(None)) {
            end_descendants(ProcessTree::of(self.0.id()));
        }
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// What a process has printed so far.
struct Capture {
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

    /// Waits for a moment, or until the program prints or ends.
    fn listen(&mut self) {
        match self.pieces.recv_timeout(GLANCE) {
            Ok(piece) => self.keep(piece),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(self.pause);
                self.pause = GLANCE.min(2 * self.pause);
            }
        }
    }

    fn take_the_rest(&mut self) {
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

    fn is_full(&self) -> bool {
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
