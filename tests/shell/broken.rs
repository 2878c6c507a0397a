//! The search on another queue, and on one with a bug.

use proptest::prelude::*;
use serde_json::json;

use crate::demo::{BUGS, KINDS};
use crate::properties::{grid, maze, open_ground, seeded};
use crate::support::{Grid, Room, TestFolder, assert_has, moves, rooms, strings};

/// The steps and the path's length, from a search of our own on the demo queue's rules.
/// It knows each bug only by what it does to a list.
fn model(grid: &Grid, bug: &str, mut capacity: usize) -> (u64, Option<u64>) {
    let (mut waiting, mut seen): (Vec<(Room, u64)>, _) = (Vec::new(), vec![grid.find('o')]);
    let (mut steps, mut head, mut is_tail_gone) = (0, 0, false);
    let mut arriving = vec![(grid.find('o'), 0)];
    loop {
        for entry in arriving.drain(..) {
            match bug {
                "stale-tail" if steps > 0 => continue,
                "stuck-tail" if is_tail_gone => continue,
                "stuck-tail" => waiting.truncate(1),
                "no-link" if !waiting.is_empty() => continue,
                "drops-when-full" if waiting.len() == capacity => continue,
                "full-looks-empty" if waiting.len() + 1 == capacity => {
                    waiting.clear();
                    continue;
                }
                "flat-copy" if waiting.len() == capacity => {
                    waiting.rotate_right(head);
                    (head, capacity) = (0, 2 * capacity);
                }
                _ => {}
            }
            waiting.push(entry);
        }
        if waiting.is_empty() {
            return (steps, None);
        }
        let (room, distance) = waiting.remove(0);
        (steps, head, is_tail_gone) = (steps + 1, (head + 1) % capacity, !waiting.is_empty());
        if grid.at(room) == Some('*') {
            return (steps, Some(distance));
        }
        for next in grid.neighbours(room) {
            if !seen.contains(&next) {
                seen.push(next);
                arriving.push((next, distance + 1));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_sound_queue_of_any_kind_searches_as_ours_does(maze in maze(), capacity in 1..5, mark in prop::sample::select(&["enqueue", "dequeue"][..])) {
        let folder = TestFolder::with("m", maze);
        let ending = |kind: &str| folder.all(&format!("load m; set mark {mark}; set capacity {capacity}; set queue {kind}; step 4; queue; run; path; show; status")).split_off(4);
        for kind in &KINDS[1..] {
            prop_assert_eq!(ending(kind), ending("linked"));
        }
    }

    #[test]
    fn a_bug_does_to_the_search_what_it_would_in_a_program(maze in prop_oneof![grid(), open_ground()], capacity in 1..6_usize) {
        let folder = TestFolder::with("m", maze);
        let shortest = folder.json("load m; run")["path_length"].as_u64();
        for bug in BUGS {
            let search = format!("load m; set bug {bug}; set capacity {capacity}; run");
            let ran = folder.json(&format!("{search}; show"));
            let found = (ran["steps"].as_u64().unwrap(), ran["path_length"].as_u64());
            prop_assert_eq!(found, model(&Grid(strings(&ran["grid"])), bug, capacity), "{}", bug);
            prop_assert_eq!(folder.text(&search).contains("This is wrong"), found.1 != shortest);
        }
    }

    #[test]
    fn with_late_marking_a_bug_still_ends_and_its_path_can_be_walked(maze in prop_oneof![maze(), open_ground()], capacity in 1..6, repeats in prop::sample::select(&["skip", "expand"][..])) {
        let folder = TestFolder::with("m", maze);
        for bug in BUGS {
            let search = format!("load m; set mark dequeue; set repeats {repeats}; set bug {bug}; set capacity {capacity}; run");
            let found = folder.json(&format!("{search}; why 0,1; status; path"));
            if found["state"] != "unsolvable" {
                let (row, col) = *rooms(&found["path"]).last().unwrap();
                let story = folder.json(&format!("{search}; why {row},{col}"))["text"].to_string();
                assert_has(&story, &format!("is at distance {} in", found["path_length"]));
                let game = &folder.json(&format!("load m; play; go {}", moves(&rooms(&found["path"]))))["game"];
                prop_assert_eq!((game["state"].as_str(), &game["moves"]), (Some("won"), &found["path_length"]));
            }
        }
    }
}

#[test]
fn lost_rooms_are_named_and_can_be_asked_about() {
    let (folder, search) = (TestFolder::new(), "load yard; set bug stuck-tail; run");
    let queue = folder.json(&format!("{search}; queue"));
    assert_eq!(
        (&queue["rooms_lost"], &queue["lost"]),
        (&4.into(), &json!([[1, 2], [2, 1], [0, 2], [0, 0]]))
    );
    assert_has(&folder.text(search), "lost 4 rooms: 1,2 2,1 at step 1 and 0,2 0,0 at step 2");
    assert_has(&folder.text(&format!("{search}; why 0,2")), "lost at step 2, and never dequeued");
    assert_has(
        &folder.text(&format!("{search}; why 3,5")),
        "the queue lost the rooms on that path",
    );
    let by_a_later_copy = folder.text("load yard; set mark dequeue; set bug no-link; run; why 3,5");
    assert_has(&by_a_later_copy, "3,5 is at distance 14");
    assert_eq!(folder.json(&format!("{search}; goto 1"))["rooms_lost"], 2);
}

#[test]
fn a_bug_brings_its_kind_and_another_kind_ends_it() {
    let after =
        |commands: &str| TestFolder::new().json(&format!("{commands}; set"))["text"].to_string();
    assert_has(&after("set bug flat-copy"), "queue ring, capacity 4, bug flat-copy");
    assert_has(&after("set bug flat-copy; set queue ring"), "bug flat-copy");
    assert_has(&after("set bug flat-copy; set queue shift"), "queue shift, capacity 4, bug none");
    let on_a_stack =
        TestFolder::new().json("load yard; set bug stale-tail; set frontier stack; run");
    assert_eq!(on_a_stack["state"], "solved");
}

#[test]
fn the_judge_and_the_games_are_not_fooled_by_a_bug() {
    let folder = TestFolder::with("mine.txt", "solvable");
    assert_eq!(
        folder.json("load yard; set bug stale-tail; run; check mine.txt")["verdict"],
        "correct"
    );
    assert_eq!(folder.json("load yard; set bug stale-tail; play; hint")["hint"], "E");
}

#[test]
fn a_slow_queue_that_keeps_doubling_stops_at_its_own_limit() {
    let open =
        format!("o{}\n{}{}*", ".".repeat(29), (".".repeat(30) + "\n").repeat(28), ".".repeat(29));
    let search = "load m; set queue shift; set mark dequeue; set repeats expand; run";
    assert_has(&TestFolder::with("m", open).error(search), "limit of 20,000 waiting rooms");
}
