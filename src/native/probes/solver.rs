//! One run of a student's whole program, under a probe that writes a trace.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use serde::Deserialize;

use super::{
    MEMORY_TO_RECORD, StudentsFile, Supervision, TIME_TO_START, java, not_started, python,
    read_source,
};
use crate::grade::test::Abort;
use crate::grade::watch::protocol::Language;
use crate::grade::watch::solver::{MazeFile, RunEnd, SearchRecording, Setup, never_ends};
use crate::native::launch::{Foreground, no_scratch};
use crate::shell::files;
use crate::{format, text};

/// Writing this many bytes of the trace takes up to a second, which is not the program's own time.
const BYTES_A_SECOND: f64 = 1e6;
/// From this size on, each time that the trace has grown fourfold, it is read for a search that never ends.
const FIRST_LOOK: usize = 256 << 10;
const MOST_FILES_OPENED: usize = 32;

/// The records of a trace that are about files.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum FileRecord {
    Opened(PathBuf),
    Place((String, usize, String)),
}

/// Runs the program with our standard input, and shows its output. With `is_json`, that goes to standard error.
pub fn record(
    name: &Path,
    arguments: &[OsString],
    setup: impl FnOnce(Language) -> Setup,
    supervision: &Supervision,
    is_json: bool,
) -> Result<SearchRecording, Abort> {
    let advice = "For a program in another language, use `mazesh check` or `mazesh test`";
    let StudentsFile { language, path, source, scratch } =
        StudentsFile::read(Path::new("."), name, advice)?;
    let (words, source_folders) = match language {
        Language::Java => java::instrument(&path, &source, scratch.path(), supervision)?,
        Language::Python => {
            let probe = python(scratch.path(), include_str!("tracer.py"))?;
            ([probe, vec![name.into()]].concat(), vec![files::folder_of(&path).into()])
        }
    };
    let trace_path = scratch.path().join("trace");
    let mut file =
        File::create(&trace_path).and_then(|_| File::open(&trace_path)).map_err(no_scratch)?;
    let mut command = Command::new(&words[0]);
    command
        .args(&words[1..])
        .arg(&trace_path)
        .arg(SearchRecording::MOST_TRACE_BYTES.to_string())
        .args(arguments);
    // A question must be seen before its answer is typed.
    command.env("PYTHONUNBUFFERED", "1").env("PYTHONIOENCODING", "utf-8");
    let mut program = Foreground::start(command, is_json, SearchRecording::MOST_OUTPUT_BYTES + 1)
        .map_err(|error| not_started(&words[0].to_string_lossy(), &error))?;
    let mut bytes = Vec::new();
    let end = supervise(&mut program, &mut file, &mut bytes, supervision).map_err(no_scratch)?;
    let output = program.finish();
    file.read_to_end(&mut bytes).map_err(no_scratch)?;

    let is_cut = bytes.len() > SearchRecording::MOST_TRACE_BYTES;
    let mut recording = SearchRecording {
        setup: setup(language),
        end,
        is_cut,
        output,
        opened: Vec::new(),
        sources: BTreeMap::new(),
        trace: String::new(),
    };
    let mut opened = Vec::new();
    for line in whole_lines(&bytes[..bytes.len().min(SearchRecording::MOST_TRACE_BYTES)])
        .split_inclusive('\n')
    {
        let is_about_a_file =
            ["{\"opened\"", "{\"place\""].iter().any(|start| line.starts_with(start));
        match is_about_a_file.then(|| serde_json::from_str(line).ok()).flatten() {
            // A path names the student's home folder, so it is not kept.
            Some(FileRecord::Opened(path)) => {
                if !opened.contains(&path)
                    && opened.len() < MOST_FILES_OPENED
                    && !["py", "pyc"].contains(&files::extension(&path).as_str())
                {
                    opened.push(path);
                }
                continue;
            }
            Some(FileRecord::Place((file, ..))) => {
                let read = |file: &String| {
                    source_folders.iter().find_map(|folder| read_source(&folder.join(file)).ok())
                };
                recording
                    .sources
                    .entry(file)
                    .or_insert_with_key(|file| read(file).unwrap_or_default());
            }
            None => {}
        }
        recording.trace += line;
    }
    recording.opened = opened.iter().filter_map(|path| maze_in(path)).collect();
    match end {
        _ if recording.trace.contains("{\"call\"") => Ok(recording),
        RunEnd::Stopped => Err(Abort::Interrupted),
        _ => Err(Abort::cannot_start(format!("{} ended before its first line", name.display()))),
    }
}

/// A program that is stopped may be in the middle of a record.
fn whole_lines(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    text::decode(&bytes[..memchr::memrchr(b'\n', bytes).map_or(0, |last| last + 1)]).text
}

/// Reads the `trace` into `bytes` as it grows, until the program ends or must be stopped.
fn supervise(
    program: &mut Foreground,
    trace: &mut File,
    bytes: &mut Vec<u8>,
    supervision: &Supervision,
) -> io::Result<RunEnd> {
    let (mut used, mut clock, mut next_look) = (Duration::ZERO, Instant::now(), FIRST_LOOK);
    let (mut allowance, is_at_terminal) = (Duration::ZERO, io::stdin().is_terminal());
    loop {
        let has_ended = program.relay()?;
        let written = trace.read_to_end(bytes)?;
        let is_full = bytes.len() > SearchRecording::MOST_TRACE_BYTES;
        // The trace comes in bursts, so a little of the allowance is kept for the next round.
        allowance = allowance.min(Duration::from_millis(200))
            + Duration::from_secs_f64(written as f64 / BYTES_A_SECOND);
        let elapsed = std::mem::replace(&mut clock, Instant::now()).elapsed();
        // A program that runs no line may be waiting for a person to type.
        if !is_at_terminal || written > 0 || is_full {
            used += elapsed.saturating_sub(allowance);
        }
        allowance = allowance.saturating_sub(elapsed);
        if supervision.interruption.has_come() {
            return Ok(RunEnd::Stopped);
        } else if has_ended {
            return Ok(RunEnd::Finished);
        } else if used >= if bytes.is_empty() { TIME_TO_START } else { supervision.timeout } {
            return Ok(RunEnd::TimedOut);
        } else if program.uses_more_than(supervision.memory + MEMORY_TO_RECORD) {
            return Ok(RunEnd::OutOfMemory);
        } else if bytes.len() >= next_look && !is_full {
            if never_ends(&whole_lines(bytes)) {
                return Ok(RunEnd::Stopped);
            }
            (next_look, clock) = (4 * bytes.len(), Instant::now());
        }
    }
}

fn maze_in(path: &Path) -> Option<MazeFile> {
    let text = fs::metadata(path)
        .ok()
        .filter(fs::Metadata::is_file)
        .and_then(|_| read_source(path).ok())?;
    let maze = format::read_maze(text.as_bytes()).ok()?;
    Some(MazeFile::of(&path.file_name()?.to_string_lossy(), &maze))
}
