//! Compiling a student's Java, together with the probe, in a temporary folder.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use super::{Supervision, TIME_TO_START, not_started, read_source, with_message};
use crate::grade::test::{Abort, Ending, Limits};
use crate::grade::watch::words_of;
use crate::native::launch::{self, no_scratch};
use crate::shell::files;
use crate::text;

const PROBE: [(&str, &str); 4] = [
    ("Caller.java", include_str!("Caller.java")),
    ("Json.java", include_str!("Json.java")),
    ("Memory.java", include_str!("Memory.java")),
    ("Recorder.java", include_str!("Recorder.java")),
];
const TRACER: [(&str, &str); 4] = [
    ("Instrumenter.java", include_str!("Instrumenter.java")),
    ("Json.java", include_str!("Json.java")),
    ("States.java", include_str!("States.java")),
    ("Tracer.java", include_str!("Tracer.java")),
];
/// With these, a short run starts sooner and needs less memory.
const QUICK_START: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
const MOST_NEIGHBOURS: usize = 1000;
/// The memory limit is for the student's code, and not for the compiler.
const MEMORY_TO_COMPILE: u64 = 2 << 30;

/// A student's files, copied to a temporary folder as UTF-8.
struct Project<'a> {
    main: PathBuf,
    /// The files that have classes of other names, which the main file seems to use.
    needed: Vec<PathBuf>,
    source_folders: Vec<PathBuf>,
    libraries: Vec<PathBuf>,
    package: PathBuf,
    scratch: &'a Path,
}

fn joined(paths: impl IntoIterator<Item = PathBuf>) -> Result<OsString, Abort> {
    env::join_paths(paths).map_err(|error| no_scratch(io::Error::other(error)))
}

impl<'a> Project<'a> {
    fn copy(path: &Path, source: &str, scratch: &'a Path) -> Result<Self, Abort> {
        let (folder, package) = (files::folder_of(path), package_of(source));
        let root = if folder.ends_with(&package) {
            folder.ancestors().nth(package.components().count())
        } else {
            None
        };
        let source_folders: Vec<PathBuf> =
            [scratch.join("source")].into_iter().chain(root.map(Path::to_owned)).collect();
        let in_folder: Vec<PathBuf> = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        let main = copy(path, source, scratch).map_err(no_scratch)?;
        let others = in_folder
            .iter()
            .filter(|other| files::extension(other) == "java" && *other != path)
            .take(MOST_NEIGHBOURS);
        let others: Vec<(PathBuf, String)> = others
            .filter_map(|other| {
                let source = read_source(other).ok()?;
                Some((copy(other, &source, scratch).ok()?, source))
            })
            .collect();
        let on_class_path = env::var_os("CLASSPATH").unwrap_or_default();
        let libraries = in_folder
            .iter()
            .cloned()
            .chain(env::split_paths(&on_class_path))
            .filter(|file| files::extension(file) == "jar");
        let libraries = libraries.filter_map(|library| dunce::canonicalize(library).ok()).collect();

        // The compiler finds a class by the name of its file, so it must be told of one in another file.
        let is_found = |class: &str| {
            classes_in(source).any(|own| own == class)
                || others.iter().any(|(file, _)| file.file_stem().is_some_and(|stem| stem == class))
        };
        let mut missing: Vec<&str> = words_of(source)
            .filter(|word| word.starts_with(char::is_uppercase) && !is_found(word))
            .collect();
        let mut has_missing_class = |other: &str| {
            let count = missing.len();
            missing.retain(|word| !classes_in(other).any(|class| class == *word));
            missing.len() < count
        };
        let needed = others
            .iter()
            .filter(|(_, other)| has_missing_class(other))
            .map(|(file, _)| file.clone())
            .collect();
        Ok(Self { main, needed, source_folders, libraries, package, scratch })
    }

    fn class_path(&self, first: &str) -> Result<OsString, Abort> {
        joined([self.scratch.join(first)].into_iter().chain(self.libraries.clone()))
    }

    /// Runs a `compiler` on the main file. If that fails, it tries again with the files that may be needed.
    fn compile(&self, compiler: &[OsString], supervision: &Supervision) -> Result<(), Abort> {
        let run_with = |files: &[PathBuf]| {
            let mut command = Command::new(&compiler[0]);
            command
                .args(&compiler[1..])
                .arg(&self.main)
                .args(files)
                .current_dir(self.scratch)
                .stdin(Stdio::null());
            let limits = Limits { time: TIME_TO_START, bytes: 1 << 20 };
            let run = launch::run(command, limits, MEMORY_TO_COMPILE, &supervision.interruption);
            run.map_err(|error| not_started(&compiler[0].to_string_lossy(), &error))?
                .ok_or(Abort::Interrupted)
        };
        let mut run = run_with(&[])?;
        if run.ending != Ending::Exited(0) && !self.needed.is_empty() {
            run = run_with(&self.needed)?;
        }
        if run.ending == Ending::Exited(0) {
            return Ok(());
        }
        let copies = self.source_folders[0].join(&self.package).join("");
        let why = format!("cannot compile {}", self.main.file_name().unwrap_or_default().display());
        Err(with_message(why, &run.printed().replace(&*copies.to_string_lossy(), "")))
    }
}

fn write_probe(folder: &Path, files: &[(&str, &str)]) -> Result<(), Abort> {
    files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text)).map_err(no_scratch)
}

fn java(class_path: &OsString, class: &str) -> Vec<OsString> {
    let words = ["java"].into_iter().chain(QUICK_START).chain(["-cp"]).map(OsString::from);
    words.chain([class_path.clone(), class.into()]).collect()
}

/// Gives the command that runs a whole program under the tracer, and the folders that have the sources.
pub fn instrument(
    path: &Path,
    source: &str,
    scratch: &Path,
    supervision: &Supervision,
) -> Result<(Vec<OsString>, Vec<PathBuf>), Abort> {
    let project = Project::copy(path, source, scratch)?;
    ["mazesh", "classes"]
        .iter()
        .try_for_each(|name| fs::create_dir(scratch.join(name)))
        .map_err(no_scratch)?;
    write_probe(&scratch.join("mazesh"), &TRACER)?;
    let class_path = project.class_path("classes")?;
    let mut compiler = java(&class_path, "mazesh/Instrumenter.java");
    compiler.extend([class_path.clone(), joined(project.source_folders.clone())?]);
    project.compile(&compiler, supervision)?;
    let main = fs::read_to_string(scratch.join("main")).map_err(|_| {
        let name = path.file_name().unwrap_or_default().display();
        Abort::cannot_start(format!("{name} has no `static void main`. Give the file that starts your program, or add --queue to test a queue class"))
    })?;
    let mut command = java(&class_path, "mazesh.Tracer");
    // The calls of the tracer make each frame larger.
    command.insert(1, "-Xss4m".into());
    command.push(main.into());
    Ok((command, project.source_folders))
}

/// Gives the commands for calling a class and for recording it, and the folders that have the sources.
pub fn compile(
    path: &Path,
    source: &str,
    scratch: &Path,
    supervision: &Supervision,
) -> Result<(Vec<Vec<OsString>>, Vec<PathBuf>), Abort> {
    let project = Project::copy(path, source, scratch)?;
    write_probe(scratch, &PROBE)?;
    let class_path = project.class_path("probe")?;
    let mut compiler = vec![OsString::from("javac")];
    compiler.extend(QUICK_START.map(|option| format!("-J{option}").into()));
    compiler.extend(
        [
            "-g",
            "-parameters",
            "-proc:none",
            "-nowarn",
            "-encoding",
            "UTF-8",
            "-J-Dfile.encoding=UTF-8",
            "-d",
            "classes",
        ]
        .map(OsString::from),
    );
    compiler.extend([
        "-cp".into(),
        class_path.clone(),
        "-sourcepath".into(),
        joined(project.source_folders.clone())?,
    ]);
    compiler.extend(PROBE.map(|(name, _)| name.into()));
    project.compile(&compiler, supervision)?;

    // Apart from the probe, the student's classes can be loaded again for each sequence.
    let classes = scratch.join("classes");
    fs::create_dir(scratch.join("probe"))
        .and_then(|()| fs::rename(classes.join("mazesh"), scratch.join("probe/mazesh")))
        .map_err(no_scratch)?;
    let java = |class: &str| [java(&class_path, class), vec!["../classes".into()]].concat();
    let caller =
        [java("mazesh.Caller"), compiled_from(source, &classes, &project.package)].concat();
    Ok((vec![caller, java("mazesh.Recorder")], project.source_folders))
}

/// The package that a `source` declares, as a path.
fn package_of(source: &str) -> PathBuf {
    let declaration = text::lines(source)
        .find_map(|line| line.trim_start().strip_prefix("package ")?.split_once(';'));
    declaration
        .into_iter()
        .flat_map(|(name, _)| name.split('.'))
        .map(|part| words_of(part).collect::<String>())
        .collect()
}

fn classes_in(source: &str) -> impl Iterator<Item = &str> {
    let pairs = words_of(source).zip(words_of(source).skip(1));
    pairs
        .filter(|(word, _)| ["class", "interface", "record", "enum"].contains(word))
        .map(|(_, name)| name)
}

/// Writes a `source` as UTF-8 in the folder of its package, where the compiler looks for it.
fn copy(path: &Path, source: &str, scratch: &Path) -> io::Result<PathBuf> {
    let folder = scratch.join("source").join(package_of(source));
    let copy = folder.join(path.with_extension("java").file_name().unwrap_or_default());
    fs::create_dir_all(folder).and_then(|()| fs::write(&copy, source)).map(|()| copy)
}

/// The full names of the classes that a `source` declares.
fn compiled_from(source: &str, classes: &Path, package: &Path) -> Vec<OsString> {
    let compiled = fs::read_dir(classes.join(package)).into_iter().flatten().flatten();
    let mut names: Vec<String> = compiled
        .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".class")?.to_owned()))
        .collect();
    names.retain(|name| name.split('$').all(|part| classes_in(source).any(|class| class == part)));
    names.sort();
    names
        .iter()
        .map(|name| package.join(name).to_string_lossy().replace(MAIN_SEPARATOR_STR, ".").into())
        .collect()
}
