//! What mazesh saves comes back the same.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::properties::{keyed, seeded};
use crate::support::TestFolder;

const SETTINGS: [&str; 9] = [
    "set order WSEN",
    "set frontier stack",
    "set frontier dijkstra",
    "set frontier astar",
    "set mark dequeue",
    "set queue ring",
    "set capacity 3",
    "set bug stale-tail",
    "step 3",
];

/// A file, its columns and rows, and whether its walls stand between rooms.
type Start = (String, (usize, usize), bool);

fn size() -> impl Strategy<Value = (usize, usize)> {
    prop_oneof![(1..4_usize, 1..4_usize), (1..11_usize, 1..11_usize)]
        .prop_filter("two rooms", |(cols, rows)| cols * rows > 1)
}

/// Any proportion of walls and of exits, with an outer wall or none, and perhaps without ends.
fn blocks() -> impl Strategy<Value = Start> {
    let mixes = select(vec![&b"."[..], b"...#", b".#", b".###", b"..#*", b".**"]);
    (size(), mixes.prop_flat_map(|mix| vec(select(mix), 100)), any::<bool>()).prop_map(
        |((cols, rows), cells, is_walled)| {
            let mut file = format!("wall=# floor=. entrance=o exit=*\n{cols} {rows}\n");
            for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
                let is_border = row == 0 || col == 0 || row + 1 == rows || col + 1 == cols;
                file.push(if is_walled && is_border { '#' } else { cells[10 * row + col].into() });
                file.extend((col + 1 == cols).then_some('\n'));
            }
            (file, (cols, rows), false)
        },
    )
}

fn lines() -> impl Strategy<Value = Start> {
    size().prop_map(|(cols, rows)| {
        let (outer, inner) = ("+--".repeat(cols) + "+\n", "+  ".repeat(cols) + "+\n");
        let rooms = format!("|{}|\n", " ".repeat(3 * cols - 1));
        (
            [&outer, &vec![rooms; rows].join(&inner), &outer].map(String::as_str).concat(),
            (cols, rows),
            true,
        )
    })
}

/// Commands that load a maze of any kind from `m` and edit it, and the text of that file.
fn edited_maze() -> impl Strategy<Value = (String, String)> {
    let start = prop_oneof![3 => blocks(), 1 => lines(), 1 => keyed().prop_map(|file| (file, (5, 4), true))];
    let edit = (0..6, any::<Index>(), any::<Index>(), 2..10_usize);
    (start, vec(edit, 0..8)).prop_map(|((file, (cols, rows), has_sides), edits)| {
        let room = |at: Index| {
            format!("{},{}", at.index(cols * rows) / cols, at.index(cols * rows) % cols)
        };
        let command = |(kind, one, other, number): (i32, Index, Index, usize)| {
            let (one, other) = (room(one), room(other));
            match kind {
                0 => format!("floor {one}; set entrance {one}; floor {other}; set exit {other}"),
                1 => format!("set entrance {one}"),
                2 => format!("set exit {one}"),
                3 => format!("cost {one}..{other} {number}"),
                4 => format!("cost {one} {number}"),
                _ if has_sides => format!("wall {one} {}", ["N", "E", "S", "W"][number % 4]),
                _ => format!("wall {one}"),
            }
        };
        (format!("load m; {}", edits.into_iter().map(command).collect::<Vec<_>>().join("; ")), file)
    })
}

/// What can be seen of the maze after `commands`. An edit that does not apply is skipped.
fn seen_after(folder: &TestFolder, commands: &str, look: &str) -> String {
    let script = format!("set legend off; {commands}; echo ---; {look}");
    let ran = folder.run(&["--keep-going", "-c", &script]);
    ran.out.split_once("---\n").expect(&ran.err).1.into()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_saved_maze_loads_as_itself((edits, file) in edited_maze()) {
        let (folder, look) = (TestFolder::with("m", file), "show all; save maze again force; run; path");
        let before = seen_after(&folder, &format!("{edits}; save maze m.txt; save maze m.csv"), look);
        for name in ["m.txt", "m.csv"] {
            let after = seen_after(&folder, &format!("load {name}"), look);
            prop_assert_eq!(&before, &after, "{}", folder.read(name));
            prop_assert_eq!(folder.read("again"), folder.read("m.txt"));
        }
    }

    #[test]
    fn a_saved_search_resumes_as_itself((edits, file) in edited_maze(), settings in vec(select(&SETTINGS[..]), 0..4)) {
        let (folder, look) = (TestFolder::with("m", file), "show all; status; save again force; step 200; path");
        let commands = format!("{edits}; {}; save s", settings.join("; "));
        let before = seen_after(&folder, &commands, look);
        prop_assume!(folder.path("s").exists());
        prop_assert_eq!(before, seen_after(&folder, "load s", look), "{}", folder.read("s"));
        prop_assert_eq!(folder.read("again"), folder.read("s"));
    }
}

#[test]
fn costs_inside_an_open_border_are_not_taken_for_walls() {
    let folder = TestFolder::new();
    for (maze, length) in [
        ("new 9x7; set entrance 3,1; set exit 3,7; cost 1,3..5,5 2", 6),
        ("new 1x7; set entrance 2,0; cost 3,0 2", 4),
    ] {
        for save in ["save s", "save maze m.txt", "save maze m.csv"] {
            let name = save.rsplit(' ').next().unwrap();
            assert_eq!(
                folder.json(&format!("{maze}; {save}; load {name}; run"))["path_length"],
                length
            );
        }
    }
}
