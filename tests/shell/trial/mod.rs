//! `mazesh test`, on small programs in Python.

mod like;
mod marks;
mod mazes;
#[cfg(unix)]
mod misbehaving;
mod queues;

use serde_json::Value;

use crate::support::{Desk, Ran};

/// A search that prints in one of several ways, with one of several bugs.
const SEARCH: &str = include_str!("../../programs/search.py");

/// Runs `mazesh test OPTIONS -- python3 PROGRAM`. Both are split at spaces.
fn test(desk: &Desk, options: &str, program: &str) -> Ran {
    // Without the site's packages, Python starts in half the time.
    let line = format!("test {options} -- python3 -S {program}");
    desk.run(&line.split_whitespace().collect::<Vec<_>>())
}

fn result(desk: &Desk, options: &str, program: &str) -> Value {
    test(desk, &format!("--json {options}"), program).last()
}

#[track_caller]
fn assert_correct(result: &Value) {
    assert_eq!(
        (&result["verdict"], &result["passed"]),
        (&"correct".into(), &result["total"]),
        "{result}"
    );
}
