//! Finding the queue, the maze and the exit, and saying `unclear` where they cannot be found.

use serde_json::json;

use super::{GRID, plain_with, stale_tail, watch};
use crate::support::{TestFolder, assert_has, rooms};

const DESIGNS: &str = include_str!("../../programs/solvers/designs.py");

#[test]
fn the_verdict_has_the_fields_of_the_interface() {
    let folder = plain_with(&[]);
    let ran = folder.run(&["--json", "watch", "solve.py"]);
    let result = ran.last();
    assert_eq!((ran.status, ran.objects().len()), (0, 1));
    assert_has(&ran.err, "Path: [(0, 0), ");
    for (field, value) in [
        ("verdict", json!("correct")),
        ("cause", json!(null)),
        ("step", json!(null)),
        ("source", json!(null)),
        ("grid", json!(GRID)),
        ("checked", json!(["order", "path"])),
    ] {
        assert_eq!(result[field], value, "{result}");
    }
    folder.write("maze.txt", GRID.join("\n"));
    folder.text("load maze.txt; run; save trace t.csv");
    let ours: Vec<String> = folder
        .read("t.csv")
        .lines()
        .filter_map(|row| Some(row.split('"').nth(1)?.into()))
        .collect();
    assert_eq!(
        Vec::from_iter(rooms(&result["order"]).iter().map(|(row, col)| format!("{row},{col}"))),
        ours
    );
    assert_has(&folder.run(&["watch", "solve.py"]).out, "queue `q`, line 15; maze `grid`, 7x5");
}

#[test]
fn right_searches_are_correct_however_they_are_written() {
    let folder = TestFolder::with("solve.py", DESIGNS);
    for design in [
        "whole_paths",
        "library_queue",
        "column_first",
        "index_of_head",
        "slices",
        "slices_with_repeats",
        "levels",
        "peek_then_remove",
        "two_queues",
        "flat_numbers",
        "texts",
        "entrance_not_queued",
        "tests_when_taken",
        "stops_when_it_sees_the_exit",
        "unusual_names",
        "add_that_tests",
        "dijkstra",
        "after_a_depth_first_search",
    ] {
        let result = watch(&folder, &["--", design]);
        assert_eq!(
            (&result["verdict"], &result["grid"]),
            (&json!("correct"), &json!(GRID)),
            "{design}: {result}"
        );
        assert!(result["order"].as_array().unwrap().contains(&json!([1, 4])), "{design}");
    }
    assert_eq!(watch(&folder, &["--", "depth_first"])["cause"], "stack");
    assert_eq!(watch(&folder, &["--as", "dfs", "--", "depth_first"])["verdict"], "correct");
}

#[test]
fn what_is_no_single_queue_of_rooms_is_unclear() {
    let folder = TestFolder::with("solve.py", DESIGNS);
    for (design, sign) in [("from_both_ends", "more than one room"), ("recursion", "no queue")] {
        let ran = folder.run(&["watch", "solve.py", "--", design]);
        assert_eq!(ran.status, 2, "{design}: {}", ran.out);
        assert_has(&ran.out, sign);
    }
    assert_ne!(watch(&folder, &["--", "strings_of_moves"])["verdict"], "wrong");
    assert_has(
        watch(&folder, &[])["detail"].as_str().unwrap(),
        "crashed before mazesh found a search",
    );
}

#[test]
fn the_entrance_may_be_marked_as_a_wall_and_the_array_may_be_larger_than_the_maze() {
    let marked = plain_with(&[("parent = {start: None}", "parent, grid[0][0] = {start: None}, 1")]);
    assert_eq!(watch(&marked, &[])["grid"], json!(GRID));
    let larger = plain_with(&[(
        "MOVES = ",
        "grid = [row + [0] * 5 for row in grid] + [[0] * 12] * 7\nMOVES = ",
    )]);
    assert_eq!(watch(&larger, &[])["verdict"], "correct");
}

#[test]
fn an_entrance_that_is_never_enqueued_may_have_only_one_neighbour() {
    let folder = plain_with(&[
        ("[0, 1, 0, 0, 0, 1, 0]", "[1, 1, 0, 0, 0, 1, 0]"),
        ("deque([start])\n", "deque()\n    r, c = start\n"),
        ("while q:\n        r, c = q.popleft()\n", "while True:\n"),
        ("    return None", "        r, c = q.popleft()"),
    ]);
    let result = watch(&folder, &[]);
    assert_eq!([&result["verdict"], &result["grid"][0]], ["correct", GRID[0]], "{result}");
}

#[test]
fn a_maze_that_is_no_table_needs_the_option() {
    let walls = "grid = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}\nMOVES = ";
    let folder = plain_with(&[("MOVES = ", walls), ("grid[nr][nc]", "grid[nr, nc]")]);
    let result = watch(&folder, &[]);
    assert_eq!((&result["verdict"], &result["grid"]), (&json!("unclear"), &json!(null)));
    assert_has(result["advice"].as_str().unwrap(), "--maze");
    folder.write("maze.txt", GRID.join("\n").replace('#', "q").replace('.', "z"));
    assert_eq!(watch(&folder, &["--maze", "maze.txt", "wall=q", "floor=z"])["verdict"], "correct");
}

#[test]
fn an_early_stop_is_wrong_only_if_the_exit_is_known() {
    let hidden = [
        ("(r, c) == goal", "r * 7 + c == 17"),
        ("search((0, 0), (4, 6)), (4, 6)", "search((0, 0), 0), None"),
    ];
    let result = watch(
        &plain_with(&[hidden[0], hidden[1], ("print(\"Path:\", path[::-1])", "print()")]),
        &[],
    );
    assert_eq!(result["verdict"], "unclear", "{result}");
    assert_has(result["detail"].as_str().unwrap(), "where the exit is");
}

#[test]
fn a_program_that_reads_a_file_is_told_how_to_try_other_mazes() {
    let folder = TestFolder::with(
        "solve.py",
        include_str!("../../../docs/samples/solve.py").replace("cols - 1", "cols"),
    );
    folder.write("maze.txt", format!("7 5\n{}\n", GRID.join("\n")));
    let advice = watch(&folder, &["--", "maze.txt"])["advice"].as_str().unwrap().replace('"', "");
    let words: Vec<&str> = advice.split('`').nth(1).unwrap().split(' ').collect();
    assert_eq!(words[..4], ["mazesh", "test", "--like", "maze.txt"]);
    assert_eq!(folder.run(&words[1..]).status, 0);
}

#[test]
fn a_queue_may_be_emptied_at_the_exit() {
    let folder = stale_tail();
    folder.write(
        "myqueue.py",
        folder.read("myqueue.py").replace("if self.tail is None", "if self.head is None"),
    );
    let search = folder
        .read("solve.py")
        .replace("            return True", "            queue.head = None\n            continue");
    folder.write(
        "solve.py",
        search
            .replace("#o..#.#", "#o*.#.#")
            .replace("#*#", "#.#")
            .replace("return False", "return True"),
    );
    assert_eq!(watch(&folder, &[])["verdict"], "correct");
}

#[test]
fn a_wall_that_the_program_adds_to_the_maze_of_its_file_counts() {
    let source = include_str!("../../../docs/samples/solve.py").replace("cols - 1", "cols");
    let folder = TestFolder::with(
        "solve.py",
        source.replace("cols, rows =", "grid[0] = 'o#.#...'\ncols, rows ="),
    );
    folder.write("maze.txt", format!("7 5\n{}\n", GRID.join("\n")));
    let result = watch(&folder, &["--", "maze.txt"]);
    assert_eq!([&result["verdict"], &result["grid"][0]], ["correct", "o#.#..."], "{result}");
}
