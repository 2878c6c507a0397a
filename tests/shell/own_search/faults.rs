//! The first wrong step of a search, and its line.

use serde_json::json;

use super::{named_line, plain_with, stale_tail, watch};
use crate::support::assert_has;

const ENQUEUE: &str = "q.append((nr, nc))";

#[test]
fn each_mistake_has_its_cause_and_its_line() {
    let marks_nothing =
        [(" and (nr, nc) not in parent", ""), ("if (r, c) == goal", "if (r, c) == None")];
    let mistakes = [
        (&[("popleft", "pop")][..], "stack", "r, c = q.pop()"),
        (&[(" and grid[nr][nc] == 0", "")], "wall", ENQUEUE),
        (&[("0 <= nc < 7", "-7 <= nc < 7")], "wall", ENQUEUE),
        (&[("(0, -1)]", "(0, -1), (1, 1)]")], "diagonal", ENQUEUE),
        (&[("(0, 1), ", "")], "missing-direction", "for dr, dc in MOVES:"),
        (&[("nr < 5", "nr < 4")], "bounds", "if 0 <= nr < 4"),
        (&[("nc < 7", "nc < 6")], "bounds", "if 0 <= nr < 5"),
        (&[("nr < 5", "nr <= 5")], "crashed", "if 0 <= nr <= 5"),
        (&[("nc < 7", "nc < 6"), ("\"No path found\"", "\"?\"")], "bounds", "if 0 <= nr < 5"),
        (&[("while q:", "while q and len(parent) < 9:")], "stopped-early", "while q and"),
        (&marks_nothing, "repeats", ENQUEUE),
        (&[("    room = parents[room]", "    room = path.pop()")], "timeout", "while parents"),
    ];
    for (changes, cause, line) in mistakes {
        let folder = plain_with(changes);
        let result = watch(&folder, &["--timeout", "0.5"]);
        assert_eq!(
            (&result["verdict"], &result["cause"]),
            (&json!("wrong"), &json!(cause)),
            "{changes:?}: {result}"
        );
        assert!(named_line(&folder, &result).starts_with(line), "{changes:?}: {result}");
    }
}

#[test]
fn a_list_of_neighbours_is_not_taken_for_the_queue() {
    let folder = plain_with(&[
        (" and (nr, nc) not in parent", ""),
        (
            "for dr, dc in MOVES:",
            "around = [(r + dr, c + dc) for dr, dc in MOVES]\n        for nr, nc in around:",
        ),
        ("nr, nc = r + dr, c + dc", "pass"),
    ]);
    assert_eq!(watch(&folder, &[])["cause"], "repeats");
}

#[test]
fn a_list_of_rooms_or_moves_that_is_no_path_is_never_called_correct() {
    for printed in ["path[-2::-3]", "'Solvable\\nUUUURRRRRR'"] {
        let result = watch(&plain_with(&[("\"Path:\", path[::-1]", printed)]), &[]);
        assert_ne!(result["verdict"], "correct", "{result}");
    }
}

#[test]
fn the_exit_may_be_the_last_two_arguments() {
    let folder = plain_with(&[
        ("def search(start, goal):", "def search(x1, y1, x2, y2):\n    start = x1, y1"),
        ("(r, c) == goal", "r == x2 or c == y2"),
        ("search((0, 0), (4, 6)), (4, 6)", "search(0, 0, 4, 5), None"),
    ]);
    assert_eq!(watch(&folder, &[])["cause"], "stopped-early");
}

#[test]
fn marking_on_dequeue_is_wrong_only_with_strict() {
    let folder = plain_with(&[
        ("parent = {start: None}", "parent, done = {start: None}, set()"),
        ("        for dr", "        done.add((r, c))\n        for dr"),
        ("not in parent", "not in done"),
    ]);
    for (options, verdict) in [(&[][..], "correct"), (&["--strict"], "wrong")] {
        let result = watch(&folder, options);
        assert_eq!(
            (&result["verdict"], &result["cause"]),
            (&json!(verdict), &json!("repeats")),
            "{result}"
        );
        assert_eq!(named_line(&folder, &result), ENQUEUE);
    }
}

#[test]
fn a_right_search_may_print_a_wrong_answer() {
    for (wrong, part, cause) in [
        ("\"Path:\", path[::-2]", "path", json!(null)),
        ("\"Path length:\", len(path) + 3", "length", json!("wrong-length")),
    ] {
        let result = watch(&plain_with(&[("\"Path:\", path[::-1]", wrong)]), &[]);
        assert_eq!(
            (&result["verdict"], &result["source"]),
            (&json!("wrong"), &json!(null)),
            "{result}"
        );
        assert_eq!(
            [&result["parts"]["order"]["verdict"], &result["parts"][part]["verdict"]],
            ["correct", "wrong"]
        );
        assert!(cause.is_null() || result["cause"] == cause, "{result}");
    }
}

#[test]
fn a_lost_room_is_followed_into_the_queue_class() {
    let folder = stale_tail();
    let result = watch(&folder, &[]);
    assert_eq!((&result["cause"], &result["step"]), (&json!("lost-room"), &json!(2)), "{result}");
    assert_eq!(named_line(&folder, &result), "self.tail.next = node");
    // The search may look at the pointer itself, so that no call gives a wrong answer.
    folder.write("solve.py", folder.read("solve.py").replace("not queue.is_empty()", "queue.head"));
    assert_eq!(named_line(&folder, &watch(&folder, &[])), "self.tail.next = node");
}

#[test]
fn diagonal_moves_that_may_be_meant_get_no_verdict() {
    let result = watch(&plain_with(&[("(0, -1)]", "(0, -1), (1, 1)]  # also diagonal")]), &[]);
    assert_eq!(result["verdict"], "unclear");
    assert_has(result["detail"].as_str().unwrap(), "diagonally");
}

#[test]
fn an_exception_that_is_caught_and_ends_the_search_is_named() {
    let folder = plain_with(&[
        ("nr < 5", "nr <= 5"),
        (
            "parents, room, path = search((0, 0), (4, 6)), (4, 6), []",
            "parents, room, path = None, (4, 6), []\ntry:\n    search((0, 0), (4, 6))\nexcept IndexError:\n    pass",
        ),
    ]);
    let result = watch(&folder, &[]);
    assert_eq!(result["cause"], "crashed", "{result}");
    assert!(named_line(&folder, &result).starts_with("if 0 <= nr <= 5"));
}

#[test]
fn of_several_searches_the_first_wrong_one_is_shown() {
    let folder = plain_with(&[
        ("MOVES = ", "parent = {}\nMOVES = "),
        ("parent = {start: None}", "parent[start] = None"),
        ("parents, room", "search((0, 0), (4, 6))\nparents, room"),
    ]);
    let ran = folder.run(&["watch", "solve.py"]);
    assert_eq!(ran.status, 1, "{}", ran.out);
    assert_has(&ran.out, "search 2 of 2");
}

#[test]
fn a_neighbour_that_is_made_and_then_refused_is_no_missing_direction() {
    let folder = plain_with(&[
        (
            "parent = {start: None}",
            "parent, seen = {start: None}, [[False] * 7] * 5\n    seen[0][0] = True",
        ),
        ("(nr, nc) not in parent", "not seen[nr][nc]"),
        ("q.append", "seen[nr][nc] = True\n                q.append"),
    ]);
    let result = watch(&folder, &[]);
    assert!(result["verdict"] == "wrong" && result["cause"] != "missing-direction", "{result}");
    assert!(named_line(&folder, &result).ends_with("not seen[nr][nc]:"));
}

#[test]
fn a_tail_that_enqueue_does_not_move_is_not_blamed_on_dequeue() {
    let folder = stale_tail();
    let queue = folder.read("myqueue.py").replace(
        "        return value",
        "        self.tail = self.head and self.tail\n        return value",
    );
    folder.write(
        "myqueue.py",
        queue
            .replace("self.head = node", "self.head = self.tail = node")
            .replace("        self.tail = node\n", ""),
    );
    folder.write("solve.py", folder.read("solve.py").replace("#.#...#", "#.....#"));
    let out = folder.run(&["watch", "solve.py"]).out;
    assert!(out.contains("wrong: lost-room") && !out.contains("does not change tail"), "{out}");
}
