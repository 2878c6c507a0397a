//! What the shell answers, as data.

use std::rc::Rc;

use super::Person;
use crate::report::{Block, NodeId};
use crate::shell::{Event, Response, Wait};

/// The value and the id of each node in the last report.
fn nodes(person: &Person) -> Vec<(String, NodeId)> {
    let nodes = person.last_report.blocks.iter().filter_map(|block| match block {
        Block::Nodes(nodes) => Some(nodes),
        Block::Waiting(waiting) => Some(&waiting.nodes),
        _ => None,
    });
    nodes
        .flat_map(|nodes| nodes.known.values())
        .map(|node| (node.value.text().into(), node.id))
        .collect()
}

#[test]
fn a_node_keeps_its_id_while_it_waits() {
    for (setup, change) in [
        ("enqueue A A B C", "dequeue"),
        ("load yard; step 3", "step"),
        ("load yard; step 3", "step; queue nodes"),
    ] {
        let mut person = Person::new();
        let (before, after) = (nodes(person.types(setup)), nodes(person.types(change)));
        assert!(before.len() > 3 && after.starts_with(&before[1..]), "{before:?} {after:?}");
        assert!(after.iter().all(|(_, id)| *id != before[0].1));
    }
}

#[test]
fn a_report_stays_as_it_was_when_the_search_moves_on() {
    let mut person = Person::new();
    let (report, screen) =
        (person.types("load yard; step 3").types("show").last_report.clone(), person.contents());
    person.types("run").screen.clear();
    person.show(Response { reports: vec![report], wait: Wait::Tick });
    assert_eq!(person.contents(), screen);
}

#[test]
fn a_step_does_not_copy_the_search() {
    let mut person = Person::new();
    let address = |person: &Person| person.shell.session.search().map(Rc::as_ptr).ok();
    let first = address(person.types("load yard"));
    for command in ["step", "show distance", "step", "queue", "next", "why 1,1", "run"] {
        assert_eq!(address(person.types(command)), first, "{command}");
    }
}

#[test]
fn one_event_runs_one_statement_or_one_slice_of_a_long_run() {
    let mut person = Person::new();
    let response = person.shell.handle(Event::Line("new 1500x1500; run".into()));
    assert!(matches!(response.wait, Wait::Tick) && response.reports.len() == 1);
    let response = person.shell.handle(Event::Tick);
    assert!(matches!(response.wait, Wait::Tick) && response.reports.is_empty());
    person
        .send(Event::Interrupt)
        .sees("paused at step 262,144")
        .types("run")
        .sees("solved in 2,250,000 steps");
}

#[test]
fn enter_repeats_a_step_and_runs_a_line() {
    let mut person = Person::new();
    person
        .types("set pace line; enqueue A")
        .sees("No line has run yet")
        .types("")
        .sees("▶ node = Node(value)");
    person
        .types("")
        .sees("▶ if tail is none:")
        .types("load yard; into")
        .types("")
        .sees("linked queue (1) ─");
    person
        .types("reset; step 2")
        .types("")
        .is_asked("yard:4>")
        .types("show")
        .types("")
        .is_asked("yard:4>");
}
