//! Dijkstra's search, greedy search and A*.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::properties::{keyed, maze, seeded};
use crate::support::{Grid, Room, TestFolder, assert_has, moves, rooms};

const RANKINGS: [&str; 3] = ["dijkstra", "greedy", "astar"];

/// With costs, and sometimes with more exits than are tried one by one.
pub fn rough_ground() -> impl Strategy<Value = Grid> {
    let cells = |symbols: &'static [u8]| vec(select(symbols), 64);
    let cells = prop_oneof![cells(b"....#23599"), cells(b"23456789"), cells(b"..#259**")];
    (3..9_usize, 2..9_usize, any::<Index>(), cells).prop_map(|(cols, rows, entrance, mut cells)| {
        let count = cols * rows;
        let entrance = entrance.index(count);
        (cells[entrance], cells[(entrance + count / 2) % count]) = (b'o', b'*');
        let lines = cells.chunks(cols).take(rows);
        Grid(lines.map(|row| str::from_utf8(row).unwrap().to_owned()).collect())
    })
}

pub fn folder_with(grid: &Grid) -> TestFolder {
    let (cols, rows) = (grid.0[0].len(), grid.0.len());
    TestFolder::with("m", format!("{cols} {rows}\nexit=*\n{}\n", grid.0.join("\n")))
}

fn cost(grid: &Grid, room: Room) -> i64 {
    grid.at(room).unwrap().to_digit(10).unwrap_or(1).into()
}

fn least_cost(grid: &Grid) -> Option<i64> {
    let onward =
        |&room: &Room| grid.neighbours(room).into_iter().map(|next| (next, cost(grid, next)));
    let is_exit = |&room: &Room| grid.at(room) == Some('*');
    pathfinding::prelude::dijkstra(&grid.find('o'), onward, is_exit).map(|(_, cost)| cost)
}

/// What waits after each step, in the order of leaving, from a search written apart from mazesh's.
fn model(grid: &Grid, ranking: &str) -> Vec<Vec<Room>> {
    let exits: Vec<Room> = grid.rooms().filter(|&room| grid.at(room) == Some('*')).collect();
    let priority = |&(room, so_far): &(Room, i64)| {
        let estimate = exits.iter().map(|exit| (exit.0 - room.0).abs() + (exit.1 - room.1).abs());
        match ranking {
            "dijkstra" => so_far,
            "greedy" => estimate.min().unwrap(),
            _ => so_far + estimate.min().unwrap(),
        }
    };
    let (mut waiting, mut seen) = (vec![(grid.find('o'), 0)], HashSet::from([grid.find('o')]));
    let mut history = Vec::new();
    while waiting.first().is_some_and(|(room, _)| !exits.contains(room)) {
        let (room, so_far) = waiting.remove(0);
        for next in grid.neighbours(room) {
            let offer = (next, so_far + cost(grid, next));
            let worse =
                waiting.iter().position(|old| old.0 == next && priority(old) > priority(&offer));
            if seen.insert(next) || worse.map(|place| waiting.remove(place)).is_some() {
                waiting.push(offer);
            }
        }
        // The sort is stable, so of equals the oldest stays first.
        waiting.sort_by_key(priority);
        history.push(waiting.iter().map(|entry| entry.0).collect());
    }
    history
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_heap_holds_what_the_model_does_after_every_step(grid in rough_ground()) {
        for ranking in RANKINGS {
            let history = model(&grid, ranking);
            let steps = "step; queue all;".repeat(history.len());
            let objects = folder_with(&grid).all(&format!("load m; set mark dequeue; set frontier {ranking}; {steps}"));
            let ours: Vec<Vec<Room>> = objects.iter().filter_map(|one| one.get("queue")).map(rooms).collect();
            prop_assert_eq!(ours, history, "{} {:?}", ranking, &grid.0);
        }
    }

    #[test]
    fn the_cost_is_the_paths_own_and_the_least_where_that_is_promised(grid in rough_ground()) {
        let least = least_cost(&grid);
        for frontier in ["queue", "stack", "dijkstra", "greedy", "astar"] {
            let found = folder_with(&grid).json(&format!("load m; set frontier {frontier}; run; path"));
            let path = least.map(|_| rooms(&found["path"]));
            let own = path.map(|path| path[1..].iter().map(|&room| cost(&grid, room)).sum());
            prop_assert_eq!(found["path_cost"].as_i64(), own);
            prop_assert!(own == least || !matches!(frontier, "dijkstra" | "astar"), "{}", frontier);
        }
    }

    #[test]
    fn going_back_saving_and_lines_all_end_as_one_run(
        grid in rough_ground(),
        ranking in select(&RANKINGS[..]),
        mix in vec(select(&["step", "step 7", "save s; load s", "wave", "back 2", "next 9", "into 4", "prev 3"][..]), 0..12),
    ) {
        let folder = folder_with(&grid);
        let ending = |middle: &str| {
            let all = folder.all(&format!("load m; set frontier {ranking}; step; {middle}; run; path; queue; show"));
            all.into_iter().rev().take(3).collect::<Vec<_>>()
        };
        prop_assert_eq!(ending(&mix.join("; ")), ending(""));
    }

    #[test]
    fn every_view_can_be_drawn_at_any_step(maze in maze(), ranking in select(&RANKINGS[..]), step in 0..12_usize) {
        let text = TestFolder::with("m", maze).text(&format!(
            "load m; set frontier {ranking}; goto {step}; queue; queue nodes; show cost; show estimate
             show distance; show parents; why 0,0; save a.svg; save trace t.csv; save worksheet w.md key
             next 5; show; queue nodes; status"
        ));
        assert_has(&text, "heap (");
    }

    #[test]
    fn with_keys_the_path_wins_and_is_as_short_as_promised(maze in keyed()) {
        let folder = TestFolder::with("m", maze);
        let shortest = folder.json("load m; run")["path_length"].as_u64();
        for ranking in RANKINGS {
            let found = folder.json(&format!("load m; set frontier {ranking}; run; path"));
            let length = found["path_length"].as_u64();
            prop_assert!(length == shortest || ranking == "greedy" && length > shortest && shortest.is_some());
            if length.is_some() {
                let game = &folder.json(&format!("load m; play; go {}", moves(&rooms(&found["path"]))))["game"];
                prop_assert_eq!(game["state"].as_str(), Some("won"));
            }
        }
    }
}

#[test]
fn only_what_is_guaranteed_is_called_shortest_or_cheapest() {
    for (maze, frontier, word) in [
        ("marsh", "queue", Some("shortest")),
        ("marsh", "dijkstra", Some("cheapest")),
        ("marsh", "astar", Some("cheapest")),
        ("marsh", "greedy", None),
        ("yard", "greedy", None),
        ("yard", "astar", Some("shortest")),
    ] {
        let text = TestFolder::new()
            .text(&format!("load {maze}; set frontier {frontier}; run; path; status"));
        let said: Vec<&str> =
            ["shortest", "cheapest"].into_iter().filter(|word| text.contains(word)).collect();
        assert_eq!(said, Vec::from_iter(word), "{text}");
    }
}

#[test]
fn compare_takes_several_values_of_a_setting() {
    let compared = TestFolder::new().json("load marsh; compare frontier queue stack greedy astar");
    let figures = |one: &Value| json!([one["title"], one["path_length"], one["path_cost"]]);
    assert_eq!(
        compared["compare"].as_array().unwrap().iter().map(figures).collect::<Value>(),
        json!([
            ["frontier queue", 6, 20],
            ["frontier stack", 10, 18],
            ["frontier greedy", 6, 20],
            ["frontier astar", 10, 10]
        ])
    );
    assert_has(&TestFolder::new().error("load marsh; compare frontier queue heap"), "heap");
}

#[test]
fn compare_says_when_a_setting_does_not_apply() {
    let compared = |commands: &str| TestFolder::new().text(&format!("load marsh; {commands}"));
    let (heap, queue) =
        ("have no effect on a priority queue", "no effect until you `set frontier queue`");
    assert_has(&compared("set frontier astar; compare mark dequeue"), heap);
    assert_has(&compared("compare frontier astar greedy mark dequeue"), heap);
    assert_has(&compared("set frontier stack; compare bug no-link"), queue);
    assert!(!compared("compare frontier queue astar mark dequeue").contains(heap));
}

#[test]
fn a_breakpoint_stops_it_at_the_rooms_turn() {
    assert_eq!(
        TestFolder::new().json("load marsh; set frontier astar; break 3,1; run")["steps"],
        7
    );
}
