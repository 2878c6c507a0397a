//! A student's program in its folder, and how an input reaches it.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use tempfile::TempDir;

use super::interruption::Interruption;
use super::{copy, process};
use crate::grade::test::{Abort, Limits, Program, Run};
use crate::shell::failure::cause;
use crate::shell::files;

/// In an argument, it stands for the name of the input's file.
const PLACEHOLDER: &str = "{}";
const PATH_SEPARATORS: [char; 4] = [':', ';', '=', ' '];

/// How a program is given its input, other than by an argument.
#[derive(Clone, PartialEq, Eq)]
pub enum Delivery {
    Stdin,
    NameOnStdin,
    /// At this path from the working folder.
    File(PathBuf),
}

impl FromStr for Delivery {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match (word, word.strip_prefix("file=")) {
            ("stdin", _) => Ok(Self::Stdin),
            ("name", _) => Ok(Self::NameOnStdin),
            (_, Some(name)) => {
                let steps = Path::new(name).components().filter(|&step| step != Component::CurDir);
                let is_within = steps.clone().all(|step| matches!(step, Component::Normal(_)));
                let path: PathBuf = steps.collect();
                let is_a_name = is_within && path.file_name().is_some();
                is_a_name
                    .then_some(Self::File(path))
                    .ok_or("NAME must be a file within the program's folder")
            }
            _ => Err("expected stdin, name or file=NAME"),
        }
    }
}

/// What is the same for every student.
pub struct Invocation {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub delivery: Option<Delivery>,
    /// What the input's file is called, where the program does not say.
    pub file_name: String,
    /// Whether each program runs in a copy of its folder, even if no file is put there.
    pub is_a_class: bool,
    /// The most resident memory for one run, in bytes.
    pub memory: u64,
    /// How many runs there have been, for the line of progress.
    pub runs: Arc<AtomicU64>,
}

impl Invocation {
    fn delivery(&self) -> Option<&Delivery> {
        let names_the_file = self.arguments.iter().any(|one| with_placeholder(one).is_some());
        self.delivery.as_ref().or((!names_the_file).then_some(&Delivery::Stdin))
    }
}

fn with_placeholder(argument: &OsStr) -> Option<&str> {
    argument.to_str().filter(|text| text.contains(PLACEHOLDER))
}

pub struct Submission<'a> {
    invocation: &'a Invocation,
    interruption: &'a Interruption,
    folder: PathBuf,
    /// The folder itself, or its copy.
    working_folder: PathBuf,
    input_file: PathBuf,
    scratch: TempDir,
}

impl<'a> Submission<'a> {
    pub fn new(
        invocation: &'a Invocation,
        folder: &Path,
        interruption: &'a Interruption,
    ) -> Result<Self, Abort> {
        let unusable = |why: String| {
            Abort::cannot_start(format!("cannot work in {}: {why}", folder.display()))
        };
        let folder = dunce::canonicalize(folder).map_err(|error| unusable(cause(&error)))?;
        if !folder.is_dir() {
            return Err(unusable("it is not a folder".into()));
        }
        // The name is short, since C programs keep it in small arrays.
        let scratch =
            tempfile::Builder::new().prefix("mz").rand_bytes(5).tempdir().map_err(no_scratch)?;
        let file = match invocation.delivery() {
            Some(Delivery::File(name)) => Some(name),
            _ => None,
        };
        let mut working_folder = folder.clone();
        if invocation.is_a_class || file.is_some() {
            working_folder = scratch.path().join("copy");
            copy::make(&folder, &working_folder).map_err(|error| {
                Abort::cannot_start(format!("cannot copy {}: {}", folder.display(), cause(&error)))
            })?;
        }
        let input_file = file.map_or_else(
            || scratch.path().join(&invocation.file_name),
            |name| working_folder.join(name),
        );
        Ok(Self { invocation, interruption, folder, working_folder, input_file, scratch })
    }

    /// Standard input is a file, so a program that never reads it, or reads past it, blocks nothing.
    fn stdin(&self, input: &str) -> io::Result<File> {
        fs::create_dir_all(files::folder_of(&self.input_file))?;
        // The student's own file of that name may be read-only.
        let _ = fs::remove_file(&self.input_file);
        fs::write(&self.input_file, input)?;
        let path = self.scratch.path().join("stdin");
        match self.invocation.delivery() {
            Some(Delivery::Stdin) => fs::write(&path, input)?,
            Some(Delivery::NameOnStdin) => {
                fs::write(&path, format!("{}\n", self.input_file.display()))?
            }
            Some(Delivery::File(_)) | None => fs::write(&path, "")?,
        }
        File::open(path)
    }

    fn command(&self, stdin: File) -> Command {
        // Systems differ on which folder `./solve` is looked for in, so it is spelled out.
        let program = Path::new(&self.invocation.program);
        let is_a_path = program.components().count() > 1;
        let mut command = Command::new(if is_a_path {
            self.working_folder.join(self.path(program))
        } else {
            program.into()
        });
        command.args(self.invocation.arguments.iter().map(|argument| self.argument(argument)));
        command.current_dir(&self.working_folder).stdin(stdin);
        // In a pipe Python may lack symbols such as ✓, and keeps back output that a time-out would lose.
        command.envs([("PYTHONIOENCODING", "utf-8"), ("PYTHONUNBUFFERED", "1")]);
        command
    }

    fn argument(&self, given: &OsStr) -> OsString {
        let Some(text) = given.to_str() else { return self.path(given.as_ref()).into() };
        // A path may be a part of an argument, as in `-cp .:../lib` or `PYTHONPATH=../lib`.
        let with_path_mended = |piece: &str| {
            let path = piece.trim_end_matches(PATH_SEPARATORS);
            let mended = if Path::new(path).starts_with("..") {
                self.path(path.as_ref())
            } else {
                path.into()
            };
            format!("{}{}", mended.display(), &piece[path.len()..])
        };
        let text: String = match Path::new(text) {
            whole if self.folder.join(whole).exists() => self.path(whole).display().to_string(),
            _ => text.split_inclusive(PATH_SEPARATORS).map(with_path_mended).collect(),
        };
        text.replace(PLACEHOLDER, &self.input_file.to_string_lossy()).into()
    }

    /// What the `given` path means in the working folder. A file of the student's is taken from the copy.
    fn path(&self, given: &Path) -> PathBuf {
        if self.working_folder == self.folder || !given.is_absolute() && !given.starts_with("..") {
            return given.into();
        }
        let original = self.folder.join(given);
        // The last step may be a link, such as a virtual environment's `python`, and is not followed.
        let resolved =
            dunce::canonicalize(files::folder_of(&original)).ok().zip(original.file_name());
        let resolved = resolved.map(|(folder, name)| folder.join(name));
        match resolved.as_deref().and_then(|path| path.strip_prefix(&self.folder).ok()) {
            Some(inside) => self.working_folder.join(inside),
            None => original,
        }
    }

    fn cannot_start(&self, error: &io::Error) -> Abort {
        let name = self.invocation.program.to_string_lossy();
        let is_here = self.folder.join(&*name).is_file();
        let hint = match error.kind() {
            ErrorKind::NotFound if is_here && !name.contains(std::path::is_separator) => {
                format!("; to run the file in this folder, write ./{name}")
            }
            ErrorKind::NotFound if is_here => {
                "; is the interpreter on its first line installed?".into()
            }
            ErrorKind::NotFound if name.contains(' ') => {
                "; write the command without quotes around it".into()
            }
            ErrorKind::PermissionDenied => {
                "; put its interpreter first, as in `python3 solve.py`, or make it executable"
                    .into()
            }
            _ => String::new(),
        };
        Abort::cannot_start(format!("cannot start {name}: {}{hint}", cause(error)))
    }
}

pub fn no_scratch(error: io::Error) -> Abort {
    Abort::cannot_start(format!("cannot write a temporary file: {}", cause(&error)))
}

impl Program for Submission<'_> {
    fn run(&mut self, input: &str, limits: Limits) -> Result<Run, Abort> {
        if self.interruption.has_come() {
            return Err(Abort::Interrupted);
        }
        self.invocation.runs.fetch_add(1, Relaxed);
        let command = self.command(self.stdin(input).map_err(no_scratch)?);
        let run = process::run(command, limits, self.invocation.memory, self.interruption);
        let mut run = run.map_err(|error| self.cannot_start(&error))?.ok_or(Abort::Interrupted)?;
        // A student knows their files by the names that they have in the folder.
        if self.working_folder.parent().is_some() {
            let prefix = self.working_folder.join("");
            run.errors = run.errors.replace(&*prefix.to_string_lossy(), "");
        }
        Ok(run)
    }

    fn how_input_is_given(&self) -> Option<String> {
        Some(match self.invocation.delivery() {
            Some(Delivery::Stdin) => "on standard input".into(),
            Some(Delivery::NameOnStdin) => {
                "in a file, and typed the file's name on standard input".into()
            }
            Some(Delivery::File(name)) => format!("in the file {}", name.display()),
            None => "in a file, and passed the file's name as an argument".into(),
        })
    }
}
