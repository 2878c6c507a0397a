//! Pictures, traces and worksheets.

use std::fs::{self, File};
use std::io::BufReader;

use crate::support::{ROOT, TestFolder, assert_has};

fn png_size(folder: &TestFolder, name: &str) -> (u32, u32) {
    let mut reader = png::Decoder::new(BufReader::new(File::open(folder.path(name)).unwrap()))
        .read_info()
        .unwrap();
    reader.next_frame(&mut vec![0; reader.output_buffer_size().unwrap()]).unwrap();
    reader.info().size()
}

#[test]
fn a_slide_has_the_grid_the_queue_and_a_legend() {
    let folder = TestFolder::new();
    folder.all("load yard; step 3; save s.svg; save s.PNG");
    let svg = folder.read("s.svg");
    for label in [
        "yard: step 3, room 1,2 at distance 1",
        "@",
        "queue (5)",
        "head",
        "2,1",
        "1,3",
        "tail",
        "explored",
    ] {
        assert_has(&svg, &format!(">{label}</text>"));
    }
    let (width, height) = png_size(&folder, "s.PNG");
    assert_has(&svg, &format!("width=\"{width}\" height=\"{height}\""));
}

#[test]
fn a_very_large_maze_gets_a_pixel_a_room() {
    let folder = TestFolder::new();
    folder.all("generate 801x501 seed=1; run; save s.png; save s.svg");
    assert_eq!(png_size(&folder, "s.png"), (801, 501));
    assert_has(&folder.read("s.svg"), "data:image/png;base64,");
}

#[test]
fn an_animation_has_a_frame_a_step_up_to_a_bound() {
    let folder = TestFolder::new();
    folder.all("load theseus; save small.gif; load large; save large.gif");
    folder.all("generate 601x601 seed=1; save huge.gif");
    let frames = |name| {
        gif::Decoder::new(File::open(folder.path(name)).unwrap())
            .unwrap()
            .into_iter()
            .map(Result::unwrap)
            .count()
    };
    assert_eq!(frames("small.gif"), 15);
    assert!((100..=120).contains(&frames("large.gif")));
    assert!((50..=60).contains(&frames("huge.gif")));
}

#[test]
fn the_readmes_animation_is_what_its_script_makes() {
    let folder = TestFolder::new();
    folder.run(&[&format!("{ROOT}/scripts/readme-gif.mzs")]);
    assert!(
        fs::read(folder.path("search.gif")).unwrap()
            == fs::read(format!("{ROOT}/docs/search.gif")).unwrap()
    );
}

#[test]
fn a_trace_has_a_row_a_step() {
    let folder = TestFolder::with("m", "o.\n.*");
    folder.all("load m; save trace all.csv; step; save trace one.md");
    let rows = [
        "step,dequeued,distance,enqueued,queue",
        r#"1,"0,0",0,"0,1 1,0","0,1 1,0""#,
        r#"2,"0,1",1,"1,1","1,0 1,1""#,
        r#"3,"1,0",1,,"1,1""#,
        r#"4,"1,1",2,,"#,
    ];
    assert_eq!(folder.read("all.csv").lines().collect::<Vec<_>>(), rows);
    assert!(folder.read("one.md").ends_with("--- |\n| 1 | 0,0 | 0 | 0,1 1,0 | 0,1 1,0 |\n"));
    assert_has(&folder.error("load m; quiz"), "needs a terminal");
}

#[test]
fn a_worksheet_states_the_rules_and_only_its_key_has_the_answers() {
    let folder = TestFolder::with("[a](b) *x*.txt", "o..\n.#.\n..*");
    folder.all("load '[a](b) *x*.txt'; set order WSEN; save trace t.md; step 2; save worksheet q.md; save worksheet k.md key");
    let (sheet, key) = (folder.read("q.md"), folder.read("k.md"));
    assert_has(&sheet, r"# Worksheet: \[a\]\(b\) \*x\*");
    for part in [
        "  1  . # .\n",
        "order west, south, east, north",
        "| 1 |  |  |  |  |",
        "| 10 |  |  |  |  |",
    ] {
        assert_has(&sheet, part);
    }
    assert!(!sheet.contains("1,0"), "{sheet}");
    assert_has(&key, &folder.read("t.md"));
    assert_has(&key, "Path: 0,0 1,0 2,0 2,1 2,2 (4 moves)");

    folder.all("load yard; set frontier stack; set mark dequeue; save worksheet s.md");
    assert_has(&folder.read("s.md"), "pop the room that `top` points to");
    assert_has(&folder.read("s.md"), "| popped | distance | pushed | stack |");
    assert_has(&folder.read("s.md"), "visited when it leaves the stack");
    assert_has(&folder.error("generate 99x99 seed=1; save worksheet big.md"), "1,000 steps");
}

#[test]
fn a_maze_saved_as_csv_is_a_matrix_that_loads_as_itself() {
    let folder = TestFolder::with("m.txt", "o.#\n#.*");
    folder.all("load m.txt; save maze m.csv");
    assert_eq!(folder.read("m.csv"), "2,0,1\n1,0,3\n");

    let awkward = [
        "o*",
        "o\n*",
        "o#*",
        "exit=*\no*\n**",
        "*o\n..",
        "o.\n.*\n##",
        "3 2\n#.#\n...",
        "o..\n...",
        "###\n#o*\n###",
    ];
    let files = awkward.map(|maze| (maze.to_owned(), ""));
    let edits = [("o.*\n...".to_owned(), "set exit 0,0;")];
    for (maze, edit) in files.into_iter().chain(edits) {
        folder.write("m.txt", &maze);
        folder.all(&format!("load m.txt; {edit} save maze before.txt; save maze m.csv; load m.csv; save maze after.txt"));
        assert_eq!(folder.read("before.txt"), folder.read("after.txt"), "{}", folder.read("m.csv"));
    }
}
