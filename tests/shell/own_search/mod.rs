//! `watch FILE`: one run of a student's own solver.

mod faults;
mod finding;
mod java;
mod recordings;
mod running;
mod stepping;

use serde_json::Value;

use crate::support::TestFolder;

const PLAIN: &str = include_str!("../../programs/solvers/plain.py");
/// The maze of the programs in `programs/solvers`.
const GRID: [&str; 5] = ["o..#...", ".#...#.", ".##.#..", "....#.#", "#.#...*"];

/// `PLAIN` as `solve.py`, with each of the `changes` made at the one place that has its text.
#[track_caller]
fn plain_with(changes: &[(&str, &str)]) -> TestFolder {
    let change = |source: String, (right, wrong): &(&str, &str)| {
        assert_eq!(source.matches(right).count(), 1, "{right}");
        source.replace(right, wrong)
    };
    TestFolder::with("solve.py", changes.iter().fold(PLAIN.into(), change))
}

/// A search over a linked queue whose dequeue leaves the tail on a removed node.
fn stale_tail() -> TestFolder {
    let folder = TestFolder::with("solve.py", include_str!("../../../docs/samples/search.py"));
    folder.write("myqueue.py", include_str!("../../../docs/samples/myqueue.py"));
    folder
}

fn watch(folder: &TestFolder, arguments: &[&str]) -> Value {
    folder.run(&[&["--json", "watch", "solve.py"], arguments].concat()).last()
}

/// The line that a `result` names.
#[track_caller]
fn named_line(folder: &TestFolder, result: &Value) -> String {
    let line = result["source"]["line"].as_u64().unwrap_or_else(|| panic!("{result}"));
    let source = folder.read(result["source"]["file"].as_str().unwrap());
    source.lines().nth(line as usize - 1).unwrap().trim().into()
}

/// What the `last` command shows after the `first` ones.
#[track_caller]
fn screen(folder: &TestFolder, first: &str, last: &str) -> String {
    let ran = folder.run(&["watch", "solve.py", "-c", &format!("{first}; echo @@; {last}")]);
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.out.rsplit("@@\n").next().unwrap().into()
}
