//! Changing a maze by commands, and taking that back.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::properties::{maze, seeded};
use crate::support::{TestFolder, assert_has, strings};

fn grid_after(commands: &str) -> Vec<String> {
    strings(&TestFolder::new().json(&format!("{commands}; show"))["grid"])
}

#[test]
fn new_is_open_ground_from_corner_to_corner() {
    assert_eq!(grid_after("new 3x2"), ["o..", "..*"]);
    for (size, cause) in
        [("1x1", "too small"), ("0x5", "too small"), ("99999x99999", "over the limit")]
    {
        assert_has(&TestFolder::new().error(&format!("new {size}")), cause);
    }
    assert_has(&TestFolder::new().error("new 3x2; edit"), "needs a terminal");
}

#[test]
fn two_corners_make_a_line_or_a_block_that_spares_the_ends() {
    assert_eq!(
        grid_after("new 4x3; wall 2,3..0,0; floor 1,0..1,2; cost 0,1..2,2 5"),
        ["o###", ".55#", "###*"]
    );
    for (command, cause) in [
        ("wall 0,1..3,1", "3,1 is outside"),
        ("wall 0,1..", "two corners"),
        ("wall 0,0..0,0", "is the entrance"),
    ] {
        assert_has(&TestFolder::new().error(&format!("new 4x3; {command}")), cause);
    }
}

#[test]
fn undo_takes_back_only_what_changed_the_maze() {
    let edits = "new 3x2; wall 0,1; wall 0,1; set exit 1,0; step; cost 1,1 4";
    assert_eq!(grid_after(&format!("{edits}; undo")), ["o#.", "*.."]);
    assert_eq!(grid_after(&format!("{edits}; undo; undo; undo")), ["o..", "..*"]);
    let text = TestFolder::new().text(&format!("{edits}; undo; undo; undo; undo; status"));
    assert!(text.contains("no edit of the maze to undo") && !text.contains("unsaved"), "{text}");
    assert_has(
        &TestFolder::new().text("new 3x2; wall 0,1; save maze m; undo; status"),
        "unsaved edits",
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn enough_undos_give_the_maze_that_was_loaded(
        maze in maze(),
        edits in vec(select(&["wall 0,1", "floor 0,0..0,1", "wall 0,0..1,1", "cost 0,0..0,1 3", "set exit 0,1", "wall 0,0 E", "undo"][..]), 1..6),
    ) {
        let folder = TestFolder::with("m", maze);
        let script = format!("load m; save maze before\n{}\n{}save maze after", edits.join("\n"), "undo\n".repeat(6));
        folder.pipe(&["--keep-going"], script);
        prop_assert_eq!(folder.read("after"), folder.read("before"));
    }

    #[test]
    fn the_wall_that_is_named_solves_it_and_one_is_named_if_any_would(cells in vec(select(&b"..###"[..]), 20)) {
        let mut cells = cells;
        (cells[0], cells[19]) = (b'o', b'*');
        let folder = TestFolder::with("m", cells.chunks(5).collect::<Vec<_>>().join(&b'\n'));
        let text = folder.text("load m; run");
        prop_assume!(text.contains("unsolvable"));
        let solves = |command: &str| folder.json(&format!("load m; {command}; run"))["state"] == "solved";
        match text.split('`').nth(1) {
            Some(command) => prop_assert!(solves(command), "{}", text),
            None => {
 let mut all = (1..19).map(|at| format!("floor {},{}", at / 5, at % 5));
 prop_assert_eq!(all.find(|command| solves(command)), None);
}
        }
    }
}

#[test]
fn no_wall_is_named_where_a_locked_door_is_in_the_way() {
    for maze in ["1 3\nE 0 2\nWV 0 1\nDV 0 2 1\nK 0 2 1\n", "1 3\nE 0 2\nDV 0 2 1\n"] {
        let text = TestFolder::with("m", maze).text("load m; run");
        assert!(text.contains("unsolvable") && !text.contains("would solve"), "{text}");
    }
}
