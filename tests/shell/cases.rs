//! The cases in `tests/cases`. To add one, add a `[[case]]` to a file there, or a new file.

use std::fs;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::support::{ROOT, TestFolder, files_in, strings};

/// A file to load, and what should come of it: a `grid` or an `error`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FormatCase {
    about: String,
    file: String,
    /// What follows the file's name in `load`.
    #[serde(default)]
    options: String,
    /// The maze, as `show explored` prints it.
    grid: Option<String>,
    /// Part of the error. The file is called `m`.
    error: Option<String>,
    /// Parts of the warnings.
    #[serde(default)]
    warns: Vec<String>,
}

/// What a program printed for a `maze`, or for a built-in `example`, and what `check` should say.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CheckCase {
    about: String,
    maze: Option<String>,
    example: Option<String>,
    #[serde(default)]
    flags: Vec<String>,
    output: String,
    verdict: String,
    cause: Option<String>,
    checked: Vec<String>,
    /// Part of the JSON.
    #[serde(default)]
    says: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseFile<T> {
    /// For the cases that name none of their own.
    maze: Option<String>,
    case: Vec<T>,
}

/// Tries every case in `folder`, and reports all the faults at once.
fn try_all<T: DeserializeOwned>(folder: &str, fault_in: fn(&T, Option<&str>) -> Option<String>) {
    let mut faults = Vec::new();
    for path in files_in(folder, "toml") {
        let file: CaseFile<T> = toml::from_str(&fs::read_to_string(&path).unwrap())
            .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let found = file.case.iter().filter_map(|case| fault_in(case, file.maze.as_deref()));
        faults.extend(found.map(|fault| format!("{}: {fault}", path.display())));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn files_are_read_or_refused_as_their_cases_say() {
    try_all("tests/cases/formats", |case: &FormatCase, _| {
        let commands = format!("load m {}; show", case.options);
        let objects = TestFolder::with("m", &case.file).run(&["--json", "-c", &commands]).objects();
        let grid = objects.get(1).map(|shown| strings(&shown["grid"]).join("\n") + "\n");
        let error = objects[0]["error"].as_str();
        let warnings = strings(&objects[0]["warnings"]).join("\n");

        let is_right = match (&case.error, error) {
            (Some(wanted), Some(error)) => error.contains(wanted),
            (None, None) => grid == case.grid,
            _ => false,
        };
        let is_warned = case.warns.iter().all(|wanted| warnings.contains(wanted));
        let found = grid.as_deref().or(error).unwrap_or_default();
        (!is_right || !is_warned).then(|| format!("{} gives:\n{found}\n{warnings}", case.about))
    });
}

#[test]
fn outputs_are_judged_as_their_cases_say() {
    try_all("tests/cases/check", |case: &CheckCase, shared_maze| {
        let folder = TestFolder::with("output", &case.output);
        if let Some(maze) = case.maze.as_deref().or(shared_maze) {
            folder.write("m", maze);
        }
        let maze = case.example.as_deref().unwrap_or("m");
        let flags = case.flags.iter().map(String::as_str).collect();
        let judged = folder.run(&[vec!["check", "--json", maze, "output"], flags].concat()).last();

        let wanted = json!([case.verdict, case.cause, case.checked]);
        let found = json!([judged["verdict"], judged["cause"], judged["checked"]]);
        (found != wanted || !judged.to_string().contains(&case.says))
            .then(|| format!("{}: wanted {wanted}, but got {judged}", case.about))
    });
}

/// A row of `answers.tsv` has a file, its verdict, the causes that fit, and parts that must be checked.
#[test]
fn printouts_in_the_shapes_of_real_programs_get_their_verdicts() {
    let path = |name: &str| format!("{ROOT}/tests/cases/printouts/{name}");
    let answers = fs::read_to_string(path("answers.tsv")).unwrap();
    let rows: Vec<Vec<&str>> =
        answers.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), files_in("tests/cases/printouts", "out").len());
    for row in rows {
        let [file, verdict, causes, parts] = row[..] else { panic!("{row:?}") };
        let judged =
            TestFolder::new().run(&["check", "--json", &path("maze.txt"), &path(file)]).last();
        let cause = judged["cause"].as_str().unwrap_or_default();
        let checked = strings(&judged["checked"]);
        assert_eq!(judged["verdict"], verdict, "{judged}");
        assert!(causes.split(' ').any(|fitting| fitting == cause), "{judged}");
        assert!(parts.split(' ').all(|part| checked.contains(&part.to_owned())), "{judged}");
    }
}

/// A row of `answers.tsv` has a file and its options, then its rows, columns and path length,
/// or else words that its error or its warnings must hold.
#[test]
fn files_in_the_shapes_of_real_courses_get_their_answers() {
    let folder = format!("{ROOT}/tests/cases/awkward");
    let answers = fs::read_to_string(format!("{folder}/answers.tsv")).unwrap();
    for row in answers.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let [file, options, rows, cols, length, words] = cells[..] else { panic!("{row}") };
        let folder = TestFolder::with("m", fs::read(format!("{folder}/{file}")).unwrap());
        let ran = folder.run(&["--json", "-c", &format!("load m {options}; run")]);
        let found = ["rows", "cols", "path_length"].map(|field| ran.last()[field].to_string());
        assert!(ran.out.contains(words) && ran.err.contains(words), "{row}: {}", ran.err);
        assert!(!words.is_empty() || found == [rows, cols, length], "{row}: {found:?} {}", ran.err);
    }
}
