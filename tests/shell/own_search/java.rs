//! Solvers in Java. They need a JDK.

use serde_json::json;

use super::{GRID, named_line};
use crate::support::{TestFolder, assert_has, files_in};

fn assignment() -> TestFolder {
    let folder = TestFolder::with("maze.txt", format!("7 5\n{}\n", GRID.join("\n")));
    for path in files_in("tests/programs/assignment", "java") {
        folder.write(path.file_name().unwrap().to_str().unwrap(), std::fs::read(&path).unwrap());
    }
    folder
}

#[test]
#[ignore = "needs a JDK"]
fn the_stale_tail_of_the_assignment_is_followed_from_the_maze_to_the_line() {
    let folder = assignment();
    let result = folder.pipe(&["--json", "watch", "Main.java"], "maze.txt\n").last();
    assert_eq!(
        (&result["cause"], &result["grid"], &result["order"]),
        (&json!("lost-room"), &json!(GRID), &json!([[0, 0]]))
    );
    assert_eq!(named_line(&folder, &result), "tail.next = node;");
    let out = folder.pipe(&["watch", "Main.java", "-c", "queue nodes"], "maze.txt\n").out;
    for sign in [
        "Name of the maze file: The maze is unsolvable.",
        "maze maze.txt, 7x5",
        "links 0,1 to a node that has left",
        "removed",
    ] {
        assert_has(&out, sign);
    }

    let mended = folder
        .read("Queue.java")
        .replace("return room;", "if (head == null) tail = null;\nreturn room;");
    folder.write("Queue.java", mended);
    let result = folder.pipe(&["--json", "watch", "Main.java"], "maze.txt\n").last();
    assert_eq!(result["verdict"], "correct", "{result}");
    assert_has(
        result["advice"].as_str().unwrap(),
        "mazesh test --like maze.txt --input name -- java Main",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn right_searches_are_correct_however_they_are_written() {
    let folder =
        TestFolder::with("Designs.java", include_str!("../../programs/solvers/Designs.java"));
    for design in ["linkedList", "flatArray", "twoNumbersEach", "priorityQueue"] {
        let result = folder.run(&["--json", "watch", "Designs.java", "--", design]).last();
        assert_eq!(
            (&result["verdict"], &result["grid"]),
            (&json!("correct"), &json!(GRID)),
            "{design}: {result}"
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn what_cannot_start_is_an_error_with_its_cause() {
    let folder = assignment();
    assert_has(&folder.run(&["watch", "Queue.java"]).err, "add --queue");
    folder.write("Room.java", folder.read("Room.java").replace("return row;", "return row"));
    assert_has(&folder.run(&["watch", "Main.java"]).err, "Room.java:11: error");
}
