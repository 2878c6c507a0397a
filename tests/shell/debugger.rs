//! Going back, breakpoints, windows and what-ifs.

use serde_json::json;

use crate::support::{TestFolder, assert_has};

fn yard(side: usize) -> TestFolder {
    let mut grid = (".".repeat(side) + "\n").repeat(side);
    grid.replace_range(..1, "o");
    grid.replace_range(grid.len() - 2.., "*");
    TestFolder::with("m", grid)
}

#[test]
fn marking_late_costs_what_it_should() {
    for (side, wanted) in
        [(5, [(25, 5), (40, 9), (182, 70)]), (8, [(64, 8), (112, 15), (9438, 3432)])]
    {
        let objects = yard(side).all("load m; run; set mark dequeue; run; set repeats expand; run");
        for (object, (steps, peak)) in objects.iter().skip(1).step_by(2).zip(wanted) {
            assert_eq!((&object["steps"], &object["peak_queue"]), (&steps.into(), &peak.into()));
            assert_eq!(object["path_length"], 2 * side - 2);
        }
    }
}

#[test]
fn a_queue_that_keeps_doubling_stops_at_the_limit() {
    let stopped =
        yard(30).run(&["--json", "-c", "load m; set mark dequeue; set repeats expand; run"]).last();
    assert_has(stopped["error"].as_str().unwrap(), "limit of 10,000,000 waiting rooms");
    assert_eq!(stopped["state"], "searching");
    assert!((9_999_990..=10_000_000).contains(&stopped["peak_queue"].as_u64().unwrap()));
}

fn steps_after_each(commands: &str) -> Vec<u64> {
    TestFolder::new().all(&format!("load yard; {commands}"))[1..]
        .iter()
        .map(|object| object["steps"].as_u64().unwrap())
        .collect()
}

#[test]
fn time_moves_both_ways() {
    assert_eq!(
        steps_after_each("wave; wave; step; wave; back; back 99; goto 999; back; reset; animate"),
        [1, 5, 6, 10, 9, 0, 24, 23, 0, 24]
    );
}

#[test]
fn a_run_stops_once_at_each_breakpoint() {
    assert_eq!(steps_after_each("break 1,3; break enqueue 1,3; run; run; run"), [0, 0, 3, 8, 24]);
    assert_eq!(steps_after_each("break distance 2; run; run"), [0, 6, 24]);
    assert_eq!(
        steps_after_each("break queue 5; break 1,3; break delete 2; run; break delete all; run"),
        [0, 0, 0, 2, 2, 24]
    );
    assert_has(
        &TestFolder::new().text("load yard; break 0,0; break queue 5; run"),
        "breakpoint 2: the queue's length reaches 5\n",
    );
    assert_has(&TestFolder::new().error("load yard; break 0,3"), "is a wall");
}

#[test]
fn a_large_maze_shows_a_window_that_follows_the_search() {
    let folder = yard(300);
    let shown = folder.text("load m; step 80000");
    assert!(
        shown.contains('@')
            && shown.lines().count() < 120
            && shown.lines().all(|line| line.chars().count() <= 120)
    );
    assert_has(&folder.text("load m; show at 299,299"), "-299 of 300, cols");
    assert!(folder.text("load m; show all").lines().count() > 300);
}

#[test]
fn compare_leaves_the_search_in_hand_alone() {
    let objects = TestFolder::new().all("load two-routes; step 2; compare frontier stack; run");
    assert_eq!(objects[2]["steps"], 2);
    assert_eq!(
        objects[2]["compare"][1],
        json!({ "title": "frontier stack", "steps": 15, "peak_queue": 2, "path_length": 14, "path_cost": 14 })
    );
    assert_eq!(objects[3]["path_length"], 6);
    assert!(
        !TestFolder::new()
            .text("set legend off; load island; run; show path; compare order WSEN")
            .contains('•')
    );
    assert!(
        !TestFolder::new()
            .text("load two-routes; set frontier stack; run; path; status")
            .contains("shortest")
    );
}

#[test]
fn edits_change_the_maze_and_reset_the_search() {
    let objects = TestFolder::new().all("load two-routes; run; wall 1,4; run; floor 1,4; run; load cellar; floor 2,3 s; run; wall 3,4; run");
    assert_eq!(objects[2]["steps"], 0);
    assert_eq!(
        [3, 5, 8, 10].map(|at| objects[at]["path_length"].as_u64()),
        [Some(14), Some(6), Some(7), None]
    );
    assert_has(&TestFolder::new().error("load yard; wall 1,1"), "is the entrance");
    assert_has(&TestFolder::new().error("load yard; wall 9,9"), "outside the maze");
}
