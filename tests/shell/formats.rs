//! What is true of every format. Single files are in `tests/cases/formats`.

use serde_json::Value;

use crate::support::{TestFolder, assert_has, utf16};

const THESEUS: &str = "...#../.#.#*#/.#.#.#/o#....";

/// In these tests `/` ends a line.
fn lines(text: &str) -> String {
    text.replace('/', "\n") + "\n"
}

/// The state after loading `bytes` and running, with the maze as `save maze` writes it.
fn outcome(bytes: &[u8]) -> (Value, String) {
    let folder = TestFolder::with("m", bytes);
    let ran = folder.run(&["--json", "-c", "load m; save maze copy; run"]);
    assert_eq!(ran.status, 0, "{}\n{}", String::from_utf8_lossy(bytes), ran.err);
    (ran.last(), folder.read("copy"))
}

#[test]
fn ordinary_variety_changes_nothing_in_any_format() {
    let folder = TestFolder::new();
    folder.all("load cellar; step 3; save keyed; load yard; step 3; save plain");
    let mut samples: Vec<String> = [
        "6 4/...#../.#.#*#/.#.#.#/o#....",
        THESEUS,
        "#####/#S.E#/#####",
        "-@-/---",
        "0 0 1/1 0 0",
        "3 2/001/100",
        "[[0, 1],/ [0, 0]]",
        "+--+--+/|S    |/+--+  +/|G    |/+--+--+",
        "D3/D6//0,0/0,1/ESW",
        "cell,E,W,N,S/\"(1, 1)\",1,0,0,0/\"(1, 2)\",0,1,0,0",
        "┌───┬───┐/│ S   G │/└───┴───┘",
        "  012/0 S.#/1 ..E",
        "2 2/S 0 0/E 1 1/M 0 0 Café/K 0 1 1/DH 1 1 1",
    ]
    .map(lines)
    .into();
    samples.extend([folder.read("keyed"), folder.read("plain")]);
    let space_floored = ["#####/A  #B/#    ", "%%%%%/%P .%/%%%%%"].map(lines);

    for clean in samples.iter().chain(&space_floored) {
        let each_line = |change: &dyn Fn(&str) -> String| {
            clean.lines().map(|line| change(line) + "\n").collect::<String>()
        };
        let mut variants: Vec<Vec<u8>> = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\u{FEFF}{clean}"),
            format!("{clean}\x1A"),
            clean.trim_end().to_owned(),
            format!("\n\n{clean}\n\n"),
            each_line(&|line| format!("{line}  ")),
            each_line(&|line| line.trim_end().to_owned()),
            format!("Maze for week 3\n{clean}"),
            format!("# Test\n// made on 2024-01-31\n\n{clean}"),
            format!("Here it is:\n```text\n{clean}```\n"),
        ]
        .map(String::into_bytes)
        .into();
        variants.extend(
            [u16::to_le_bytes, u16::to_be_bytes]
                .map(|order| utf16(&format!("\u{FEFF}{clean}"), order)),
        );

        if !space_floored.contains(clean) {
            variants.extend(
                ["    ", "\t"]
                    .map(|indent| each_line(&|line| format!("{indent}{line}")).into_bytes()),
            );
        }
        let wanted = outcome(clean.as_bytes());
        variants.iter().for_each(|variant| {
            assert_eq!(outcome(variant), wanted, "{}", String::from_utf8_lossy(variant))
        });
    }
}

#[test]
fn an_error_quotes_its_line_above_a_caret() {
    assert_has(&TestFolder::with("m", "o.?\n..*").error("load m"), "\n  o.?\n    ^\n");
}

#[test]
fn a_maze_without_ends_asks_for_them() {
    let folder = TestFolder::with("m", "..#\n...");
    assert_eq!(folder.json("load m")["state"], "incomplete");
    assert_has(&folder.error("load m; step"), "set entrance");
    assert_has(&folder.error("load m; set entrance 0,2"), "0,2 is a wall");
    assert_eq!(folder.json("load m; set entrance 0,0; set exit 1,2; run")["path_length"], 3);
    assert_eq!(
        folder.json("load m; set entrance 0,0; set exit 0,0; save maze n; load n; run")["path_length"],
        0
    );
}

#[test]
fn what_show_draws_can_be_loaded_again() {
    let folder =
        TestFolder::with("m", "BD13D1/C3AC56/96A953/C7C6D6\n\n1,0\n5,3".replace('/', "\n"));
    for setup in ["", "step 4", "run", "set glyphs ascii"] {
        let shown = folder.text(&format!("load m; save maze wanted; {setup}; echo ---cut; show"));
        folder.write("shown", shown.split_once("---cut").unwrap().1);
        folder.all("load shown; save maze copy");
        assert_eq!(folder.read("copy"), folder.read("wanted"), "{shown}");
    }
}

#[test]
fn gaps_in_a_maze_that_we_wrote_do_not_become_its_ends() {
    let folder = TestFolder::with("m", "#####\n#...#\n#####");
    folder.all("load m; floor 0,1; floor 2,3; save s; save maze n");
    for name in ["s", "n"] {
        assert_eq!(folder.json(&format!("load {name}"))["state"], "incomplete");
    }
}
