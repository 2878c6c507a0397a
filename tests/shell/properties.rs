//! Properties that hold for any input. The seed is fixed, so a failure repeats.

use std::collections::VecDeque;

use mazesh::{Queue, read_maze};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::support::{Desk, moves, rooms};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn grid() -> impl Strategy<Value = String> {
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

fn keyed() -> impl Strategy<Value = String> {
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

fn maze() -> impl Strategy<Value = String> {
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

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn goto_equals_fresh_steps_under_every_setting(maze in maze(), order in Just(vec!['N', 'E', 'S', 'W']).prop_shuffle(), step in 0..25_usize) {
        let desk = Desk::with("m", maze);
        let look = "echo ---; show; queue nodes; show parents; show distance; status";
        for settings in every_setting(&order) {
            let fresh = desk.text(&format!("load m; {settings}; {} {look}", "step;".repeat(step)));
            let back = desk.text(&format!("load m; {settings}; step 500; goto {step}; {look}"));
            prop_assert_eq!(fresh.split_once("\n---\n").unwrap().1, back.split_once("\n---\n").unwrap().1);
        }
    }

    #[test]
    fn any_mix_of_steps_and_saves_ends_as_one_run(maze in maze(), mix in vec(select(&["step", "step 7", "save s; load s", "wave", "back 2"][..]), 0..12)) {
        let desk = Desk::with("m", maze);
        let ending = |middle: &str| desk.all(&format!("load m; {middle}; run; path; queue; show")).into_iter().rev().take(3).collect::<Vec<_>>();
        prop_assert_eq!(ending(&mix.join("; ")), ending(""));
    }

    #[test]
    fn the_path_found_wins_in_that_many_moves(maze in prop_oneof![keyed(), keyed(), grid()]) {
        let desk = Desk::with("m", maze);
        let shortest = desk.json("load m; run")["path_length"].as_u64();
        for settings in every_setting(&['N', 'E', 'S', 'W']).take(4) {
            let found = desk.json(&format!("load m; {settings}; run; path"));
            let length = found["path_length"].as_u64();
            prop_assert!(length == shortest || settings.contains("stack") && length > shortest && shortest.is_some());
            if length.is_some() {
                let game = &desk.json(&format!("load m; play; go {}", moves(&rooms(&found["path"]))))["game"];
                prop_assert_eq!((game["state"].as_str(), game["moves"].as_u64()), (Some("won"), length));
            }
        }
    }

    #[test]
    fn writing_then_reading_gives_the_same_maze(maze in maze()) {
        let desk = Desk::with("m", &maze);
        desk.all("load m; save maze copy; save search");
        for file in ["copy", "search"] {
            prop_assert_eq!(read_maze(desk.read(file).as_bytes()).unwrap(), read_maze(maze.as_bytes()).unwrap());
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
                    ours.enqueue(value);
                    theirs.push_back(value);
                }
                2 => {
                    ours.push(value);
                    theirs.push_front(value);
                }
                _ => prop_assert_eq!(ours.dequeue(), theirs.pop_front()),
            }
            prop_assert_eq!((ours.len(), ours.is_empty()), (theirs.len(), theirs.is_empty()));
            prop_assert!(ours.iter().eq(theirs.iter().copied()));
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
