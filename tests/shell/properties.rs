//! Properties that hold for any input. The seed is fixed, so a failure repeats.

use std::collections::{HashSet, VecDeque};

use mazesh::{Queue, read_maze};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::{Grid, Room, SIDES, TestFolder, moves, rooms, strings};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn grid() -> impl Strategy<Value = String> {
    (2..7_usize, 1..7_usize, any::<Index>(), vec(select(&b"....#.#.*"[..]), 36)).prop_map(
        |(cols, rows, entrance, mut cells)| {
            let entrance = entrance.index(cols * rows);
            (cells[entrance], cells[(entrance + cols * rows - 1) % (cols * rows)]) = (b'o', b'*');
            let lines = cells
                .chunks(cols)
                .take(rows)
                .map(|row| str::from_utf8(row).unwrap().to_owned() + "\n");
            format!("{cols} {rows}\nexit=*\n{}", lines.collect::<String>())
        },
    )
}

pub fn keyed() -> impl Strategy<Value = String> {
    let record = (select(&["WH", "WV", "DH", "DV", "K", "K", "M"][..]), 0..4, 0..5, 1..4_u8)
        .prop_map(|(name, row, col, colour)| {
            format!(
                "{name} {row} {col} {}\n",
                if name.starts_with('W') { String::new() } else { colour.to_string() }
            )
        });
    vec(record, 0..30).prop_map(|records| format!("4 5\nS 1 1\nE 3 4\n{}", records.concat()))
}

fn drawing() -> impl Strategy<Value = String> {
    vec(any::<bool>(), 7).prop_map(|walls| {
        let (v, h) = (
            |at: usize| if walls[at] { '|' } else { ' ' },
            |at: usize| if walls[at] { "--" } else { "  " },
        );
        format!(
            "+--+--+--+\n|S {}  {}  |\n+{}+{}+{}+\n|  {}  {}G |\n+--+--+--+\n",
            v(0),
            v(1),
            h(2),
            h(3),
            h(4),
            v(5),
            v(6)
        )
    })
}

pub fn maze() -> impl Strategy<Value = String> {
    prop_oneof![grid(), grid(), keyed(), drawing()]
}

/// Every combination of the settings, each with the same `order`.
fn every_setting(order: &[char]) -> impl Iterator<Item = String> {
    let order: String = order.iter().collect();
    (0..8).map(move |bits: usize| {
        let [frontier, mark, repeats] =
            [(1, ["queue", "stack"]), (2, ["enqueue", "dequeue"]), (4, ["skip", "expand"])]
                .map(|(bit, values)| values[usize::from(bits & bit > 0)]);
        format!(
            "set order {order}; set frontier {frontier}; set mark {mark}; set repeats {repeats}"
        )
    })
}

/// The steps, the peak queue and the path's length, from a search written apart from mazesh's.
fn model(grid: &Grid, order: &[char], settings: &str) -> Value {
    let is_set = |setting: &str| settings.contains(setting);
    let (is_stack, marks_late) = (is_set("frontier stack"), is_set("mark dequeue"));
    let mut waiting: VecDeque<(Room, u32)> = VecDeque::from([(grid.find('o'), 0)]);
    let (mut added, mut taken) = (HashSet::from([grid.find('o')]), HashSet::new());
    let (mut steps, mut peak) = (0, 1);
    while let Some((room, distance)) =
        if is_stack { waiting.pop_back() } else { waiting.pop_front() }
    {
        steps += 1;
        if grid.at(room) == Some('*') {
            return json!([steps, peak, distance]);
        }
        if !taken.insert(room) && is_set("repeats skip") {
            continue;
        }
        for letter in order {
            let (_, (down, right)) = SIDES.iter().find(|side| side.0 == *letter).unwrap();
            let next = (room.0 + down, room.1 + right);
            if grid.is_floor(next)
                && if marks_late { !taken.contains(&next) } else { added.insert(next) }
            {
                waiting.push_back((next, distance + 1));
            }
        }
        peak = waiting.len().max(peak);
    }
    json!([steps, peak, null])
}

/// Few walls and one far exit, so that marking late makes repeats.
pub fn open_ground() -> impl Strategy<Value = String> {
    vec(select(&b"......#"[..]), 30).prop_map(|mut cells| {
        (cells[0], cells[29]) = (b'o', b'*');
        cells.chunks(6).map(|row| str::from_utf8(row).unwrap().to_owned() + "\n").collect()
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_setting_searches_as_the_model_does(maze in prop_oneof![grid(), open_ground()], order in Just(vec!['N', 'E', 'S', 'W']).prop_shuffle()) {
        let folder = TestFolder::with("m", maze);
        for settings in every_setting(&order) {
            let ran = folder.json(&format!("load m; {settings}; run; show"));
            let figures = json!([ran["steps"], ran["peak_queue"], ran["path_length"]]);
            prop_assert_eq!(figures, model(&Grid(strings(&ran["grid"])), &order, &settings), "{}", settings);
        }
    }

    #[test]
    fn goto_equals_fresh_steps_under_every_setting(maze in maze(), order in Just(vec!['N', 'E', 'S', 'W']).prop_shuffle(), step in 0..25_usize) {
        let folder = TestFolder::with("m", maze);
        let look = "echo ---; show; queue nodes; show parents; show distance; status";
        for settings in every_setting(&order) {
            let fresh = folder.text(&format!("load m; {settings}; {} {look}", "step;".repeat(step)));
            let back = folder.text(&format!("load m; {settings}; step 500; goto {step}; {look}"));
            prop_assert_eq!(fresh.split_once("\n---\n").unwrap().1, back.split_once("\n---\n").unwrap().1);
        }
    }

    #[test]
    fn any_mix_of_steps_and_saves_ends_as_one_run(maze in maze(), mix in vec(select(&["step", "step 7", "save s; load s", "wave", "back 2"][..]), 0..12)) {
        let folder = TestFolder::with("m", maze);
        let ending = |middle: &str| folder.all(&format!("load m; {middle}; run; path; queue; show")).into_iter().rev().take(3).collect::<Vec<_>>();
        prop_assert_eq!(ending(&mix.join("; ")), ending(""));
    }

    #[test]
    fn the_path_found_wins_in_that_many_moves(maze in prop_oneof![keyed(), keyed(), grid()]) {
        let folder = TestFolder::with("m", maze);
        let shortest = folder.json("load m; run")["path_length"].as_u64();
        for settings in every_setting(&['N', 'E', 'S', 'W']) {
            let found = folder.json(&format!("load m; {settings}; run; path"));
            let length = found["path_length"].as_u64();
            prop_assert!(length == shortest || settings.contains("stack") && length > shortest && shortest.is_some());
            if length.is_some() {
                let game = &folder.json(&format!("load m; play; go {}", moves(&rooms(&found["path"]))))["game"];
                prop_assert_eq!((game["state"].as_str(), game["moves"].as_u64()), (Some("won"), length));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_queue_behaves_as_a_vec_deque(operations in vec(0..5_u8, 0..60)) {
        let (mut ours, mut theirs) = (Queue::new(), VecDeque::new());
        for (value, operation) in operations.into_iter().enumerate() {
            match operation {
                0 | 1 => {
                    ours.enqueue(value.to_string());
                    theirs.push_back(value.to_string());
                }
                2 => {
                    ours.push_front(value.to_string());
                    theirs.push_front(value.to_string());
                }
                _ => prop_assert_eq!(ours.dequeue(), theirs.pop_front()),
            }
            prop_assert_eq!((ours.len(), ours.is_empty()), (theirs.len(), theirs.is_empty()));
            prop_assert_eq!(ours.peek(), theirs.front());
            prop_assert!(ours.iter().eq(&theirs));
        }
    }

    #[test]
    fn a_mutated_file_is_read_or_refused(
        file in prop_oneof![maze(), Just("3 2\n0 0\n1 2\n0,0,1\n1,0,0".to_owned()), Just("[[0, 1],\n [0, 0]]".to_owned()), Just("##B\nA  ".to_owned())],
        mutations in vec((any::<Index>(), 0..3_usize, select(&["", "\n", "\r", " ", ",", "9", "é", "…", "[", "|", "o", "\t", "```"][..])), 1..5),
    ) {
        let mut bytes = file.into_bytes();
        for (at, removed, inserted) in mutations {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), inserted.bytes());
        }
        if let Ok(maze) = read_maze(&bytes) {
            prop_assert!(maze.entrance().into_iter().chain(maze.exits()).all(|room| maze.is_floor(room)));
        }
    }
}
