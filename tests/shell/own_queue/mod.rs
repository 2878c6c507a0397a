//! `test --queue FILE` and `watch --queue FILE`: a student's own class, with no driver.

mod faults;
mod finding;
mod java;
mod misbehaving;
mod recordings;
mod stepping;

use serde_json::Value;

use crate::support::TestFolder;

const DESIGNS: &str = include_str!("../../programs/queues/designs.py");
/// Its dequeue leaves `tail` on a removed node, and line 14 then uses it.
const STALE_TAIL: &str = include_str!("../../../docs/samples/myqueue.py");

fn watch(folder: &TestFolder, arguments: &[&str]) -> Value {
    folder.run(&[&["--json", "watch", "--queue"], arguments].concat()).last()
}

/// What the last of these `commands` shows on a tall screen, with no spaces at the ends of its lines.
#[track_caller]
fn screen(folder: &TestFolder, arguments: &[&str], commands: &str) -> String {
    let commands =
        commands.rsplit_once("; ").map_or(format!("echo @@; {commands}"), |(first, last)| {
            format!("{first}; echo @@; {last}")
        });
    let ran = folder.run(&[&["watch", "--queue", "-c", &commands], arguments].concat());
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.out
        .rsplit("@@\n")
        .next()
        .unwrap()
        .lines()
        .map(|line| format!("{}\n", line.trim_end()))
        .collect()
}

/// The designs, with the one place that has the `right` text changed.
#[track_caller]
fn with_mistake(right: &str, wrong: &str) -> String {
    assert_eq!(DESIGNS.matches(right).count(), 1, "{right}");
    DESIGNS.replace(right, wrong)
}

/// The line of the `source` that a `result` names.
#[track_caller]
fn named_line<'a>(result: &Value, source: &'a str) -> &'a str {
    let line = result["source"]["line"].as_u64().unwrap_or_else(|| panic!("{result}"));
    source.lines().nth(line as usize - 1).unwrap().trim()
}
