//! `mazesh test`, on small programs in Python.

mod evidence;
mod grades;
mod like;
mod mazes;
#[cfg(unix)]
mod misbehaving;
mod priorities;
mod queues;
mod setup;

use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{Ran, TestFolder};

/// A search that prints in one of several ways, with one of several bugs.
const SEARCH: &str = include_str!("../../programs/search.py");

/// The interpreter itself. `python3` may be a wrapper that takes far longer to start.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(asked.unwrap().stdout).unwrap().trim().into()
});

/// Runs `mazesh test OPTIONS -- python3 PROGRAM`. Both are split at spaces.
fn test(folder: &TestFolder, options: &str, program: &str) -> Ran {
    let options = ["test"].into_iter().chain(options.split_whitespace());
    // Without the site's packages, Python starts in half the time.
    let command = ["--", &PYTHON, "-S"].into_iter().chain(program.split_whitespace());
    folder.run(&options.chain(command).collect::<Vec<_>>())
}

fn result(folder: &TestFolder, options: &str, program: &str) -> Value {
    test(folder, &format!("--json {options}"), program).last()
}

/// Every maze that a program is given with those `options`, and mazesh's warnings.
fn mazes_and_warnings(folder: &TestFolder, options: &str) -> (Vec<String>, String) {
    folder.write("log.py", "import sys; open('log', 'ab').write(sys.stdin.buffer.read() + b'~')");
    let warnings = test(folder, options, "log.py").err;
    assert!(folder.path("log").exists(), "{warnings}");
    (folder.read("log").split_terminator('~').map(String::from).collect(), warnings)
}

fn mazes_given(options: &str) -> Vec<String> {
    mazes_and_warnings(&TestFolder::new(), options).0
}

#[track_caller]
fn assert_correct(result: &Value) {
    assert_eq!(
        (&result["verdict"], &result["passed"]),
        (&"correct".into(), &result["total"]),
        "{result}"
    );
}
