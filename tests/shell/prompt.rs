//! The prompt alone says what a command acts on.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::properties::seeded;
use crate::support::{TestFolder, assert_has};

#[test]
fn at_the_demo_prompt_commands_act_on_the_demo_queue() {
    for start in ["", "load yard; step 3;"] {
        let after = |commands: &str| {
            let last = TestFolder::new().json(&format!("{start} enqueue A B C; {commands}"));
            assert_eq!(last["steps"], if start.is_empty() { json!(null) } else { json!(3) });
            last["demo"]["values"].clone()
        };
        for command in ["queue", "queue nodes", "queue all", "next", "into", "back 0"] {
            assert_eq!(after(command), json!(["A", "B", "C"]), "{command}");
        }
        for command in ["save q.png", "save q.svg", "save screen q.png", "save worksheet q.md"] {
            assert_eq!(after(command), json!(["A", "B", "C"]), "{command}");
        }
        assert_eq!(after("reset"), json!([]));
        assert_eq!(after("back"), json!(["A", "B"]));
        assert_eq!(after("dequeue 2; enqueue D; back 2"), json!(["B", "C"]));
        assert_eq!(after("back 99"), json!([]));
        assert_eq!(
            after("set pace line; enqueue D E; next; back 0; next 99"),
            json!(["A", "B", "C", "D", "E"])
        );
        assert_eq!(after("set pace line; dequeue 3; next 4; back"), json!(["A", "B", "C"]));
    }
}

#[test]
fn reset_keeps_the_kind_and_the_bug() {
    let demo = TestFolder::new().json("demo bug=flat-copy; enqueue A; reset")["demo"].take();
    assert_eq!(demo, json!({"kind": "ring", "bug": "flat-copy", "values": [], "lost": []}));
}

#[test]
fn a_command_that_shows_the_search_changes_the_prompt() {
    let folder = TestFolder::with("mine", "solvable");
    let commands = "load yard|step|run|show|goto 2|wave|status|path|why 1,1|compare order WSEN|check mine|wall 0,0|set exit 0,0";
    for command in commands.split('|') {
        let queue = folder.json(&format!("load yard; enqueue A; {command}; queue"));
        assert!(queue["queue"].is_array() && queue["demo"].is_null(), "{command}: {queue}");
    }
    assert_eq!(folder.json("enqueue A; show")["demo"]["values"], json!(["A"]));
}

#[test]
fn a_command_that_fails_leaves_the_prompt_as_it_was() {
    for command in ["show at 99,99", "why 99,99", "load nothing", "check nothing", "save a.gif"] {
        let commands = format!("load yard; enqueue A; {command}; queue");
        let objects = TestFolder::new().run(&["--json", "--keep-going", "-c", &commands]).objects();
        assert!(objects[2]["error"].is_string(), "{command}");
        assert_eq!(objects[3]["demo"]["values"], json!(["A"]), "{command}");
    }
}

#[test]
fn a_picture_shows_what_the_prompt_names() {
    let folder = TestFolder::new();
    folder.all("load yard; enqueue apple; save demo.svg; show; save maze.svg");
    assert!(folder.read("demo.svg").contains("apple") && !folder.read("demo.svg").contains("yard"));
    assert!(folder.read("maze.svg").contains("yard") && !folder.read("maze.svg").contains("apple"));
}

#[test]
fn a_worksheet_on_the_demo_queue_has_a_key_with_the_same_questions() {
    let folder = TestFolder::new();
    let commands = "demo; save worksheet a.md; save worksheet b.md key; save worksheet c.md seed=2";
    folder.all(commands);
    folder.all(commands);
    let questions = |name: &str| -> Vec<String> {
        let text = folder.read(name);
        text.lines()
            .skip_while(|line| !line.starts_with("##"))
            .filter(|line| !line.starts_with("Answer:"))
            .map(String::from)
            .collect()
    };
    assert_eq!(questions("a.md"), questions("b.md"));
    assert_ne!(questions("a.md"), questions("c.md"));
    assert_has(&folder.read("a.md"), "Answer: ____");
    assert_has(&folder.read("b.md"), "`dequeue; dequeue; enqueue C`");
    assert_has(&folder.read("b.md"), "Answer: C C");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn back_gives_the_queue_of_that_many_operations_ago(
        start in select(&["demo", "demo shift", "demo bug=stale-tail", "demo bug=flat-copy"][..]),
        enqueues in vec(any::<bool>(), 1..20),
        count in 0..20_usize,
    ) {
        let operation = |(&is_enqueue, value): (&bool, u32)| {
            if is_enqueue { format!("enqueue {value};") } else { "dequeue;".into() }
        };
        let operations: String = enqueues.iter().zip(0..).map(operation).collect();
        let objects = TestFolder::new().all(&format!("{start}; {operations} back {count}"));
        let then = &objects[enqueues.len().saturating_sub(count)];
        prop_assert_eq!(&objects[enqueues.len() + 1]["demo"], &then["demo"]);
    }
}
