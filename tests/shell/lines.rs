//! The search, a line at a time.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::demo::{LANGUAGES, assert_fits_the_screen};
use crate::properties::{maze, seeded};
use crate::support::{ROOT, TestFolder, assert_has};

const SETTINGS: [&str; 10] = [
    "set order NESW",
    "set order WSNE; set frontier stack",
    "set mark dequeue",
    "set mark dequeue; set repeats expand; set frontier stack",
    "set queue tailless",
    "set queue shift; set capacity 1",
    "set queue ring; set capacity 2",
    "set bug stuck-tail; set mark dequeue",
    "set bug flat-copy; set capacity 2",
    "set bug full-looks-empty; set capacity 3",
];

const MOVES: [&str; 12] = [
    "next",
    "next 7",
    "into",
    "into 5",
    "into 23",
    "prev",
    "prev 6",
    "step",
    "back",
    "wave",
    "save s; load s",
    "goto 3",
];

/// All that can be seen of the search after `commands`.
fn seen(folder: &TestFolder, commands: &str) -> String {
    let look = "echo ---; next 0; show; queue; show parents; show distance; show explored; why 0,1; status";
    folder.text(&format!("load m; {commands}; {look}")).split_once("\n---\n").unwrap().1.to_owned()
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn any_mix_of_lines_and_steps_ends_as_run_does(maze in maze(), mix in vec(select(&MOVES[..]), 0..14)) {
        let folder = TestFolder::with("m", maze);
        for settings in SETTINGS {
            let ending = |moves: &str| {
                let script = format!("load m; {settings}; {moves}; echo ---; show; path; status; show parents");
                folder.text(&script).split_once("\n---\n").unwrap().1.to_owned()
            };
            let (mix, by_run) = (mix.join("; "), ending("run"));
            for finish in ["run", "next 99999", "into 99999"] {
                prop_assert_eq!(&ending(&format!("{mix}; {finish}")), &by_run, "{}; {}", settings, finish);
            }
        }
    }

    #[test]
    fn prev_undoes_next_and_into(maze in maze(), settings in select(&SETTINGS[..]), mix in vec(select(&MOVES[..5]), 0..5), undone in select(&["next", "into"][..])) {
        let folder = TestFolder::with("m", maze);
        let there = format!("{settings}; {}", mix.join("; "));
        // With no line left to run, `prev` would take back an earlier one.
        if !["solved", "unsolvable"].contains(&folder.json(&format!("load m; {there}"))["state"].as_str().unwrap()) {
            prop_assert_eq!(seen(&folder, &format!("{there}; {undone}; prev")), seen(&folder, &there));
        }
    }
}

#[test]
fn prev_goes_back_through_many_steps_of_next_and_into() {
    let folder = TestFolder::with("m", std::fs::read(format!("{ROOT}/mazes/field.txt")).unwrap());
    for settings in SETTINGS {
        for (back, there) in [(1, 199), (70, 130), (199, 1), (200, 0)] {
            let direct = format!("{settings}; next 90; into {there}");
            let by_prev = format!("{direct}; into {back}; prev {back}");
            if folder.json(&format!("load m; {direct}; into {back}"))["state"] == "searching" {
                assert_eq!(seen(&folder, &by_prev), seen(&folder, &direct), "{by_prev}");
            }
        }
    }
}

#[test]
fn the_lines_of_a_step_follow_the_settings() {
    let lines = |settings: &str| -> Vec<String> {
        let objects = TestFolder::with("m", "o.*")
            .all(&format!("load m; set order ENSW; {settings}; {}", "next;".repeat(8)));
        objects
            .iter()
            .filter_map(|object| Some(object["line"]["text"].as_str()?.to_owned()))
            .collect()
    };
    let (test, each) = ("if it is open and not visited:", "for each neighbour of room:");
    let is_exit = "if room is the exit: solved";
    assert_eq!(
        lines(""),
        [
            "while the queue is not empty:",
            "room = dequeue()",
            is_exit,
            each,
            test,
            "mark it as visited neighbour.parent = room",
            "enqueue(neighbour)",
            each
        ]
    );
    assert_eq!(
        lines("set frontier stack; set mark dequeue"),
        [
            "while the stack is not empty:",
            "room = pop()",
            "if room is visited: skip it",
            "mark room as visited",
            is_exit,
            each,
            test,
            "neighbour.parent = room push(neighbour)"
        ]
    );
}

#[test]
fn into_goes_down_to_the_pointers_and_back() {
    let objects = TestFolder::new().all(&format!("load theseus; {}", "into;".repeat(10)));
    let routines: Vec<&Value> =
        objects[1..].iter().map(|object| &object["line"]["routine"]).collect();
    let mut wanted = ["dequeue"; 10];
    [wanted[0], wanted[8], wanted[9]] = ["search"; 3];
    assert_eq!(json!(routines), json!(wanted));
    assert_has(
        &TestFolder::new().text("load theseus; into 5"),
        "head is now none, but tail still points to 3,0",
    );
}

#[test]
fn the_middle_of_a_step_is_seen_as_it_is() {
    let folder = TestFolder::new();
    let emptied = folder.json("load yard; next 2; queue");
    assert_eq!(
        (&emptied["state"], &emptied["steps"], &emptied["queue"]),
        (&"searching".into(), &1.into(), &json!([]))
    );
    assert_eq!(folder.json("load yard; next 11; queue")["queue"], json!([[0, 1], [1, 2]]));
    assert_eq!(folder.json("load yard; next 11; status")["enqueued"], 3);
    assert_has(&folder.text("load yard; next 11; why 2,1"), "not reached yet");
    assert_has(&folder.text("load yard; next 6; why 0,1"), "will be enqueued next");
    assert_has(&folder.text("load yard; next; status"), "length    █  over 0 steps");
    assert_eq!(folder.json("load yard; step; next; show")["grid"][0], "...#...");

    folder.all("load yard; next 11; save half.svg; step; save whole.svg");
    assert!(
        !folder.read("half.svg").contains(">2,1<") && folder.read("whole.svg").contains(">2,1<")
    );
}

#[test]
fn step_finishes_the_step_that_is_under_way() {
    let steps = |moves: &str| {
        TestFolder::new().json(&format!("load yard; {moves}"))["steps"].as_u64().unwrap()
    };
    // The first step has 19 lines.
    let wanted = [
        ("next; step", 1),
        ("next 18; step", 1),
        ("next 19; step", 2),
        ("next 5; step 3", 3),
        ("next 5; goto 4", 4),
        ("next 25; back", 1),
        ("step 2; prev; step", 2),
        ("next 25; wave", 5),
        ("next 25; save s; load s", 2),
        ("break 0,1; next 25; run", 2),
        ("break distance 1; step; next 2; run", 2),
        ("break queue 3; next 15; run", 1),
        ("step 3; next; back", 3),
        ("step 3; next 2; back 0", 3),
        ("step 2; enqueue A; prev 99", 2),
    ];
    for (moves, wanted) in wanted {
        assert_eq!(steps(moves), wanted, "{moves}");
    }
    assert_has(&TestFolder::new().text("load yard; next 2; step 6"), "ran 6 steps");
    assert_eq!(TestFolder::new().json("load island; run; next")["line"]["text"], "unsolvable");
    let folder = TestFolder::with("m", "o*");
    assert_eq!(seen(&folder, "run; prev 3"), seen(&folder, "next 99; prev 3"));
}

#[test]
fn every_line_of_the_search_fits_the_screen() {
    for language in LANGUAGES {
        for setup in [
            "load yard; set queue ring",
            "load large; step 900",
            "load manor; set mark dequeue; set nodes on",
            "load open; set bug stuck-tail",
        ] {
            assert_fits_the_screen(&format!(
                "set language {language}; {setup}; {}",
                "into;".repeat(130)
            ));
        }
    }
}
