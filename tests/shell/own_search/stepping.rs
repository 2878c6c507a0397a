//! The commands of the shell, on a student's search.

use serde_json::{Value, json};

use super::{plain_with, screen, stale_tail};
use crate::pty::Terminal;
use crate::support::{TestFolder, assert_has};

fn last(folder: &TestFolder, commands: &str) -> Value {
    folder.run(&["--json", "watch", "solve.py", "-c", commands]).last()
}

#[test]
fn steps_and_lines_move_through_the_run() {
    let folder = plain_with(&[]);
    folder.run(&["watch", "solve.py", "-c", "save run.recording"]);
    for (commands, steps, waiting, line) in [
        ("reset", 0, 1, 15),
        ("reset; next 3", 1, 0, 18),
        ("reset; next 3; step", 1, 2, 25),
        ("goto 3; back", 2, 2, 25),
        ("goto 1; prev", 1, 1, 24),
        ("break 1,2; reset; run", 6, 1, 18),
        ("break enqueue 1,2; reset; run", 4, 2, 25),
        ("break distance 2; reset; run", 4, 1, 18),
        ("break queue 3; reset; run", 8, 3, 25),
    ] {
        let result = folder.json(&format!("load run.recording; {commands}"));
        assert_eq!(
            [&result["steps"], &result["queue_len"], &result["line"]["line"]],
            [steps, waiting, line],
            "{commands}"
        );
    }
    assert_eq!(last(&folder, "goto 3; queue")["queue"], json!([[0, 2], [2, 0]]));
    assert_has(&screen(&folder, "reset; next 5", "next"), "Line 22 sets nr = -1 and nc = 0.");
}

#[test]
fn run_stops_at_the_mistake_and_compare_shows_a_right_search() {
    let folder = plain_with(&[("popleft", "pop")]);
    assert_has(
        &screen(&folder, "reset", "run"),
        "It goes wrong here. Line 18 dequeues 1,0, which is the newest room.",
    );
    assert_has(&screen(&folder, "reset; run", "run"), "This is the last step");
    assert_has(&screen(&folder, "goto 3", "why 0,1"), "enqueued at step 1, by 0,0, on line 25");
    assert_has(&screen(&folder, "reset", "why 1,1"), "is a wall");
    assert_has(&screen(&folder, "reset", "compare"), "a right search");
    assert_eq!(last(&folder, "compare")["same_steps"], 2);
    assert_eq!(
        last(&plain_with(&[("(-1, 0), (0, 1), (1, 0)", "(1, 0), (0, 1), (-1, 0)")]), "compare")["same_steps"],
        22
    );
}

#[test]
fn next_passes_over_the_queue_class_and_into_draws_its_pointers() {
    let folder = stale_tail();
    assert_eq!(last(&folder, "reset; next 2")["line"]["file"], "solve.py");
    assert_has(&screen(&folder, "reset; next; into", "into"), "Line 18 sets head to None.");
    assert_has(&screen(&folder, "reset; run", "queue nodes"), "removed");
    assert_has(&screen(&folder, "reset; run; next 2", "show"), "! lost");
}

#[test]
fn the_program_can_ask_at_the_terminal_and_the_animation_pauses_at_the_mistake() {
    let folder = plain_with(&[("popleft", "pop"), ("MOVES = ", "input('Your name: ')\nMOVES = ")]);
    let mut terminal = Terminal::open(&folder, &["watch", "solve.py"]);
    terminal
        .sees("Your name: ")
        .press("A\r")
        .sees("wrong: stack")
        .sees("It goes wrong here.")
        .prompts("solve.py:2>");
    terminal.press("animate 50\r").sees("paused").press(" ").sees("finished").press("q");
    terminal.prompts("solve.py:12>").press("quit\r");
    assert_eq!(terminal.status(), 0);
}
