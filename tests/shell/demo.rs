//! The queue that is worked by hand.

use std::collections::VecDeque;

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::properties::seeded;
use crate::support::{TestFolder, assert_has, finish, strings};

pub const KINDS: [&str; 4] = ["linked", "tailless", "ring", "shift"];
pub const BUGS: [&str; 6] =
    ["stale-tail", "stuck-tail", "no-link", "drops-when-full", "full-looks-empty", "flat-copy"];
pub const LANGUAGES: [&str; 4] = ["pseudo", "java", "python", "c"];

/// What follows `demo` to start each kind, and each bug.
pub fn designs() -> impl Iterator<Item = String> {
    KINDS.map(String::from).into_iter().chain(BUGS.map(|bug| format!("bug={bug}")))
}

/// A command for each of `is_enqueue`. A value is its command's place.
pub fn commands(is_enqueue: &[bool]) -> Vec<String> {
    let command = |(place, &is_enqueue): (usize, &bool)| match is_enqueue {
        true => format!("enqueue {place}"),
        false => "dequeue".to_owned(),
    };
    is_enqueue.iter().enumerate().map(command).collect()
}

fn operations() -> impl Strategy<Value = Vec<bool>> {
    vec(prop::bool::weighted(0.6), 0..40)
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_kind_behaves_as_a_vec_deque(is_enqueue in operations(), capacity in 1..6) {
        for kind in KINDS {
            let objects = TestFolder::new().all(&format!("demo {kind} capacity={capacity}\n{}", commands(&is_enqueue).join("\n")));
            let mut model = VecDeque::new();
            for (place, object) in objects[1..].iter().enumerate() {
                if is_enqueue[place] {
                    model.push_back(place.to_string());
                } else {
                    prop_assert_eq!(&object["dequeued"], &json!([model.pop_front()]));
                }
                prop_assert_eq!(&object["demo"], &json!({ "kind": kind, "bug": null, "values": model, "lost": [] }));
            }
        }
    }

    #[test]
    fn values_are_what_dequeues_give_and_the_rest_are_lost(is_enqueue in operations(), capacity in 1..6) {
        for bug in BUGS {
            let mut objects = TestFolder::new().all(&format!("demo bug={bug} capacity={capacity}\n{}\ndequeue 50", commands(&is_enqueue).join("\n")));
            let drained = objects.pop().unwrap();
            let given = |object: &Value| object["dequeued"].as_array().into_iter().flatten().filter_map(|value| Some(value.as_str()?.to_owned())).collect::<Vec<_>>();
            let demo = &objects.last().unwrap()["demo"];
            prop_assert_eq!(strings(&demo["values"]), given(&drained));

            let left: Vec<String> = objects.iter().chain([&drained]).flat_map(given).collect();
            let enqueued = (0..is_enqueue.len()).filter(|&place| is_enqueue[place]).map(|place| place.to_string());
            prop_assert_eq!(strings(&demo["lost"]), enqueued.filter(|value| !left.contains(value)).collect::<Vec<_>>());
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn lines_do_what_whole_operations_do_and_prev_undoes_them(is_enqueue in operations(), lines in 0..14) {
        for design in designs() {
            let script = |after_each: &str| commands(&is_enqueue).iter().map(|command| format!("{command}; {after_each}\n")).collect::<String>();
            let whole = TestFolder::new().json(&format!("demo {design}\n{}peek", script("")));
            let by_lines = format!("demo {design}; set pace line\n{}", script(&format!("next {lines}; prev 2; into")));
            prop_assert_eq!(TestFolder::new().json(&format!("{by_lines}peek")), whole);

            let last_screen = |moves: &str| TestFolder::new().text(&format!("{by_lines}enqueue X Y Z W V; {moves}; echo ---; next 0")).split_once("\n---\n").unwrap().1.to_owned();
            prop_assert_eq!(last_screen(&format!("next {}; prev", lines + 1)), last_screen(&format!("next {lines}")));
        }
    }
}

#[test]
fn each_bug_does_the_harm_that_it_says_it_will() {
    let harms = [
        (json!([]), json!(["B"])),
        (json!(["A", "C"]), json!(["B"])),
        (json!(["A"]), json!(["B"])),
        (json!(["A", "B", "C", "D"]), json!(["E"])),
        (json!([]), json!(["A", "B", "C", "D"])),
        (json!(["D", "A", "B", "C", "E"]), json!([])),
    ];
    for (bug, (values, lost)) in BUGS.into_iter().zip(harms) {
        for capacity in [4, 1, 2, 7] {
            let start = format!("demo bug={bug} capacity={capacity}");
            let introduction = TestFolder::new().text(&start);
            assert!(introduction.contains("# missing: ") || introduction.contains("# wrong"));
            let provoked = format!("{start}; {}", introduction.split('`').nth(1).unwrap());
            let told = TestFolder::new().text(&provoked);
            assert!(told.contains(" lost: ") || told.contains("The order is wrong"), "{told}");
            if capacity == 4 {
                let demo = TestFolder::new().json(&provoked)["demo"].take();
                assert_eq!(
                    (&demo["bug"], &demo["values"], &demo["lost"]),
                    (&bug.into(), &values, &lost)
                );
            }
        }
    }
}

#[test]
fn a_value_that_leaves_out_of_turn_is_named() {
    let jumbled = "demo bug=flat-copy; enqueue Z; dequeue; enqueue A B C D E; dequeue 5";
    assert_has(&TestFolder::new().text(jumbled), "D left too early: A was added before it.");
}

#[test]
fn a_line_is_named_once_it_has_run() {
    let objects = TestFolder::new()
        .all("enqueue A; set pace line; dequeue; next; next; next; next; next; next; next");
    let texts: Vec<&str> =
        objects[2..].iter().map(|object| object["line"]["text"].as_str().unwrap()).collect();
    assert_eq!(
        texts,
        [
            "dequeue():",
            "if head is none:",
            "value = head.value",
            "head = head.next",
            "if head is none:",
            "tail = none",
            "return value",
            "return value"
        ]
    );
    assert_eq!(objects[2]["line"]["routine"], "dequeue");
    assert_eq!((&objects[2]["dequeued"], &objects[8]["dequeued"]), (&json!([]), &json!(["A"])));
}

#[test]
fn the_demo_queue_and_the_search_leave_each_other_alone() {
    let objects = TestFolder::new().all(
        "load yard; step 3; demo bug=no-link; set pace line; enqueue A; next 99; next; \
         show; next 2; set queue ring; load theseus; expect demo.values A; expect demo.kind linked",
    );
    assert_eq!(
        (&objects[6]["steps"], &objects[6]["line"]["routine"]),
        (&3.into(), &"enqueue".into())
    );
    assert_eq!(
        (&objects[8]["steps"], &objects[8]["line"]["routine"]),
        (&4.into(), &"search".into())
    );
}

#[test]
fn costs_are_counted() {
    let costs = TestFolder::new().json("demo costs 100")["costs"].take();
    let moved: Vec<&Value> =
        costs.as_array().unwrap().iter().map(|cost| &cost["walked_or_moved"]).collect();
    // An array of 4 is copied at 4, 8, 16, 32 and 64 values.
    assert_eq!(json!(moved), json!([0, 0, 4950, 0, 124, 0, 124, 4950]));
}

#[test]
fn limits_are_named_and_leave_the_queue_as_it_was() {
    let full = format!("enqueue {}", "x ".repeat(10_000));
    for (mistake, wanted) in [
        ("enqueue y", "10,001 values, which is over the limit of 10,000"),
        ("dequeue 10001", "limit of 10,000"),
        ("demo costs 0", "from 1 to the limit of 10,000"),
        ("demo ring capacity=100001", "limit of 100,000"),
        ("set capacity 0", "from 1 to"),
        ("demo ring bug=no-link", "belongs to a linked queue"),
        ("demo no-link", "write `demo bug=no-link`"),
        ("enqueue", "expected a value"),
    ] {
        let ran =
            TestFolder::new().pipe(&["--json", "--keep-going"], format!("{full}\n{mistake}\npeek"));
        assert_has(&ran.err, wanted);
        assert_eq!(strings(&ran.last()["demo"]["values"]).len(), 10_000);
    }
}

#[test]
fn a_value_stays_text() {
    let typed = "enqueue \x1b[2J \"a; b\" 日本語 `x` \u{202e}z";
    assert!(!TestFolder::new().text(typed).contains(['\x1b', '\u{202e}']));
    assert_eq!(
        TestFolder::new().json(typed)["demo"]["values"],
        json!(["\u{fffd}[2J", "a; b", "日本語", "`x`", "\u{fffd}z"])
    );
}

/// Asserts that all that each of the `commands` prints fits 80x24, between two prompts.
pub fn assert_fits_the_screen(commands: &str) {
    let folder = TestFolder::new();
    let mut command = folder.command(&[]);
    command.env("COLUMNS", "80").env("LINES", "24");
    let ran = finish(command, commands.replace(';', "; echo ---\n").as_bytes());
    assert_eq!(ran.status, 0, "{}", ran.err);
    for screen in ran.out.split("\n---\n") {
        let is_narrow = screen.lines().all(|line| line.chars().count() <= 80);
        assert!(is_narrow && screen.lines().count() <= 22, "{commands:.80}\n{screen}");
    }
}

#[test]
fn every_line_of_every_queue_fits_the_screen() {
    let many: String = (0..300).map(|value| format!("{value} ")).collect();
    let lines = "next;".repeat(18);
    for design in designs() {
        for language in LANGUAGES {
            assert_fits_the_screen(&format!(
                "set language {language}; demo {design}; enqueue A B C; dequeue 2; enqueue D E F; \
                 set pace line; enqueue G; {lines} dequeue; {lines} set pace whole; \
                 enqueue {many}; dequeue 9; set pace line; enqueue {}; {lines} dequeue; {lines}",
                "long".repeat(30)
            ));
        }
    }
}
