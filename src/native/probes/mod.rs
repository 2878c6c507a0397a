//! The probes, which call a student's class and record it, and the processes that run them.

mod java;
mod solver;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub use solver::record;

use super::launch::{Conversation, Interruption, no_scratch};
use crate::grade::test::{Abort, Ending};
use crate::grade::watch::Recording;
use crate::grade::watch::protocol::{
    CallResult, Class, Event, Id, Language, Probe, Reply, Request,
};
use crate::shell::failure::cause;
use crate::shell::files;
use crate::text;

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// For compiling, and for starting Java. It is no part of the time limit.
const TIME_TO_START: Duration = Duration::from_secs(60);
/// On a busy computer any answer may take this long, so only the time beyond it is counted.
const TIME_OF_A_QUICK_ANSWER: Duration = Duration::from_millis(20);
/// The debugger for Java is a second process, and its memory is not the student's.
const MEMORY_TO_RECORD: u64 = 256 << 20;
/// Once a queue has hung for the whole time limit, each further call gets only this long.
const TIME_AFTER_A_HANG: Duration = Duration::from_millis(500);
const LONGEST_SOURCE: u64 = 1 << 20;
const MOST_MESSAGE_LINES: usize = 12;

/// What is the same for every student.
#[derive(Clone)]
pub struct Supervision {
    /// The most resident memory, in bytes.
    pub memory: u64,
    pub timeout: Duration,
    pub interruption: Interruption,
    /// How many sequences there have been, for the line of progress.
    pub runs: Arc<AtomicU64>,
}

pub struct ProbeProcess {
    /// One process for calls, and in Java another for recording. They end before their folder is removed.
    processes: [Option<Conversation>; 2],
    current: usize,
    /// The command of each.
    commands: Vec<Vec<OsString>>,
    language: Language,
    name: String,
    source: String,
    /// Where the files that the probe names are looked for.
    source_folders: Vec<PathBuf>,
    supervision: Supervision,
    time_left: Duration,
    has_hung: bool,
    /// What the recording that is being made has so far.
    events: usize,
    bytes: usize,
    objects: BTreeSet<Id>,
    scratch: TempDir,
}

/// A file of Python or Java, with a temporary folder for its probe.
struct StudentsFile {
    language: Language,
    path: PathBuf,
    source: String,
    scratch: TempDir,
}

impl StudentsFile {
    /// The `advice` is for a file in another language.
    fn read(folder: &Path, name: &Path, advice: &str) -> Result<Self, Abort> {
        let language = match files::extension(name).as_str() {
            "py" => Language::Python,
            "java" => Language::Java,
            _ => {
                return Err(Abort::cannot_start(format!(
                    "the name {} must end in .py or .java. {advice}",
                    name.display()
                )));
            }
        };
        let unreadable = |error| {
            Abort::cannot_start(format!("cannot read {}: {}", name.display(), cause(&error)))
        };
        let path = folder.join(name);
        let source = read_source(&path).map_err(unreadable)?;
        let path = dunce::canonicalize(files::folder_of(&path))
            .map_err(unreadable)?
            .join(name.file_name().unwrap_or_default());
        let scratch = tempfile::Builder::new().prefix("mz").tempdir().map_err(no_scratch)?;
        Ok(Self { language, path, source, scratch })
    }
}

/// Writes a `probe` in the `scratch` folder, and gives the command that runs it.
fn python(scratch: &Path, probe: &str) -> Result<Vec<OsString>, Abort> {
    fs::write(scratch.join("probe.py"), probe).map_err(no_scratch)?;
    fs::write(scratch.join("mazesh_memory.py"), include_str!("mazesh_memory.py"))
        .map_err(no_scratch)?;
    // With -B it writes no __pycache__.
    Ok(vec![PYTHON.into(), "-B".into(), scratch.join("probe.py").into()])
}

impl ProbeProcess {
    /// For the file of that `name` in a student's `folder`, which is only read.
    pub fn new(folder: &Path, name: &Path, supervision: Supervision) -> Result<Self, Abort> {
        let StudentsFile { language, path, source, scratch } = StudentsFile::read(
            folder,
            name,
            "A queue in C or any other language needs a driver, as in `mazesh test --queue -- ./driver`",
        )?;
        fs::create_dir(scratch.path().join("work")).map_err(no_scratch)?;
        let (commands, source_folders) = match language {
            Language::Java => java::compile(&path, &source, scratch.path(), &supervision)?,
            Language::Python => {
                let command =
                    [python(scratch.path(), include_str!("caller.py"))?, vec![path.clone().into()]]
                        .concat();
                (vec![command], vec![files::folder_of(&path).into()])
            }
        };
        let name = name.display().to_string();
        let (processes, current, events, bytes, objects, time_left) = Default::default();
        Ok(Self {
            processes,
            current,
            commands,
            language,
            name,
            source,
            source_folders,
            supervision,
            time_left,
            has_hung: false,
            events,
            bytes,
            objects,
            scratch,
        })
    }

    pub fn temporary_folder(&self) -> PathBuf {
        self.scratch.path().into()
    }

    /// Starts the current process, and gives the classes that it has found.
    fn start(&mut self) -> Result<Vec<Class>, Abort> {
        let words = &self.commands[self.current];
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.scratch.path().join("work"));
        let mut process = Conversation::start(
            command,
            self.supervision.memory + MEMORY_TO_RECORD * self.current as u64,
        )
        .map_err(|error| not_started(&words[0].to_string_lossy(), &error))?;
        // Python runs the student's file as it starts.
        let time = if self.language == Language::Python {
            self.supervision.timeout.max(TIME_TO_START / 12)
        } else {
            TIME_TO_START
        };
        let deadline = Instant::now() + time;
        let problem = loop {
            match process
                .line(deadline, &self.supervision.interruption)?
                .map(|line| serde_json::from_slice(&line))
            {
                Ok(Ok(Reply::Classes(classes))) => {
                    self.processes[self.current] = Some(process);
                    return Ok(classes);
                }
                Ok(_) => {}
                Err(ending) if ending.is_cut_off() => {
                    break format!(". {}, before any method was called", ending.in_words());
                }
                Err(_) => break String::new(),
            }
        };
        Err(with_message(format!("cannot load {}{problem}", self.name), &process.errors()))
    }

    fn result(
        &mut self,
        deadline: Instant,
        process: &mut Conversation,
        events: &mut Vec<Event>,
    ) -> Result<Result<CallResult, Ending>, Abort> {
        loop {
            let line = match process.line(deadline, &self.supervision.interruption)? {
                Ok(line) => line,
                Err(ending) => return Ok(Err(ending)),
            };
            match serde_json::from_slice(&line) {
                Ok(Reply::Result(result)) => return Ok(Ok(result)),
                Ok(Reply::Event(event)) => {
                    (self.events, self.bytes) = (self.events + 1, self.bytes + line.len());
                    self.objects.extend(event.objects.iter().map(|&(id, _)| id));
                    if events.len() >= Recording::MOST_EVENTS_IN_A_CALL
                        || self.objects.len() > Recording::MOST_OBJECTS
                        || self.events > Recording::MOST_EVENTS
                        || self.bytes > Recording::MOST_BYTES / 2
                    {
                        return Ok(Err(Ending::TooMuchOutput));
                    }
                    events.push(event);
                }
                // The Java runtime may print warnings of its own.
                Ok(Reply::Classes(_)) | Err(_) => {}
            }
        }
    }
}

impl Probe for ProbeProcess {
    fn language(&self) -> Language {
        self.language
    }

    fn file(&self) -> String {
        self.name.clone()
    }

    fn classes(&mut self) -> Result<Vec<Class>, Abort> {
        self.current = 0;
        self.start()
    }

    fn begin(&mut self, is_recording: bool, time: Duration) -> Result<(), Abort> {
        self.supervision.interruption.begin_work();
        self.supervision.runs.fetch_add(1, Relaxed);
        self.current = if is_recording { self.commands.len() - 1 } else { 0 };
        if self.processes[self.current].is_none() {
            self.start()?;
        }
        (self.time_left, self.events, self.bytes) = (time, 0, 0);
        self.objects.clear();
        Ok(())
    }

    fn ask(
        &mut self,
        request: Request<'_>,
        events: &mut Vec<Event>,
    ) -> Result<Result<CallResult, Ending>, Abort> {
        let Some(mut process) = self.processes[self.current].take() else {
            return Ok(Err(Ending::Exited(1)));
        };
        process.say(&request.to_string());
        let is_hurried = self.has_hung && matches!(request, Request::Call(..));
        let time = if is_hurried { self.time_left.min(TIME_AFTER_A_HANG) } else { self.time_left };
        let start = Instant::now() + TIME_OF_A_QUICK_ANSWER;
        let result = self.result(start + time, &mut process, events)?;
        self.time_left =
            self.time_left.saturating_sub(Instant::now().saturating_duration_since(start));
        self.has_hung |= matches!(result, Err(Ending::TimedOut));
        // After some errors a process is ending, or has no memory left.
        let is_fatal = |result: &CallResult| {
            result.error.as_ref().is_some_and(|error| {
                error.text == "System.exit" || error.text.contains("MemoryError")
            })
        };
        self.processes[self.current] =
            result.as_ref().is_ok_and(|result| !is_fatal(result)).then_some(process);
        Ok(result)
    }

    fn source(&self, file: Option<&str>) -> Option<String> {
        let Some(file) = file else { return Some(self.source.clone()) };
        self.source_folders.iter().find_map(|folder| read_source(&folder.join(file)).ok())
    }
}

fn read_source(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LONGEST_SOURCE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LONGEST_SOURCE {
        return Err(io::Error::other("it is over the limit of 1 MB"));
    }
    Ok(text::decode(&bytes).text.into_owned())
}

fn not_started(program: &str, error: &io::Error) -> Abort {
    let needed = if program == PYTHON {
        "Python 3.9 or later"
    } else {
        "a JDK (Java Development Kit), version 11 or later"
    };
    Abort::cannot_start(match error.kind() {
        ErrorKind::NotFound => format!(
            "cannot find `{program}`. Install {needed}, and check that `{program} --version` works in this terminal"
        ),
        _ => format!("cannot start {program}: {}", cause(error)),
    })
}

/// With the first lines of what a compiler or a runtime has `printed`.
fn with_message(why: String, printed: &str) -> Abort {
    let lines = text::lines(printed)
        .filter(|line| !line.trim().is_empty() && !line.starts_with("Picked up "));
    let message =
        lines.take(MOST_MESSAGE_LINES).map(|line| text::abridged(&line.replace('\t', " "), 200));
    Abort::CannotStart { why, message: message.collect() }
}
