//! Any view as a picture.

use std::collections::BTreeSet;
use std::fs::{self, File};

use crate::support::{TestFolder, assert_has};

fn screen_after(commands: &str) -> String {
    let folder =
        TestFolder::with("mine.txt", "pop 1,1\npop 1,0\npop 2,0\npop 0,0\npop 2,1\npop 3,1\n");
    // JSON draws nothing, and the picture must not depend on that.
    folder.run(&["--json", "-c", &format!("{commands}; save screen s.svg; save screen s.png")]);
    assert!(fs::read(folder.path("s.png")).unwrap().starts_with(b"\x89PNG"));
    folder.read("s.svg")
}

#[test]
fn the_last_view_is_the_one_that_is_saved() {
    for (commands, words) in [
        ("load yard; step 3", ">place in queue"),
        ("load yard; step 3; show distance", ">distance (explored)<"),
        ("load yard; step 3; show distance; queue nodes; set legend off", ">linked queue (5)<"),
        ("new 500x500; run; show distance", ">near<"),
        ("load yard; compare frontier stack", ">frontier stack<"),
        ("load yard; next 2", ">room = dequeue()<"),
        ("load yard; check mine.txt", ">the room to look at<"),
        ("load yard; run; why 0,2", "enqueued at step 2"),
        ("load cellar; play; go E", ">you<"),
        ("enqueue A B; load yard; demo", ">linked queue (2)<"),
        ("set pace line; enqueue A; next", ">node = Node(value)<"),
        ("demo costs", ">ring<"),
    ] {
        let svg = screen_after(commands);
        assert_has(&svg, words);
        assert!(svg.is_ascii(), "boxes and arrows are shapes: {svg}");
    }
    assert_has(&TestFolder::new().error("save screen s.png"), "nothing has been drawn");
    assert_has(&TestFolder::new().error("load yard; save screen s.gif"), ".svg, .png or .html");
}

#[test]
fn a_value_stays_text() {
    let svg = screen_after("enqueue <b>&");
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>"), "{svg}");
}

#[test]
fn a_linked_queue_has_links_and_an_array_has_none() {
    let links = |setting: &str| {
        screen_after(&format!("set queue {setting}; load yard; step 3")).matches("<circle").count()
    };
    assert_eq!([links("linked"), links("ring")], [4, 0]);
}

#[test]
fn the_legend_has_every_colour_of_the_grid_and_can_be_left_out() {
    let fills = |shapes: &str| -> BTreeSet<String> {
        let rectangles = shapes.lines().filter(|line| line.starts_with("<rect x"));
        rectangles.map(|line| line.split("fill=").nth(1).unwrap()[1..8].into()).collect()
    };
    for commands in [
        "load yard; step 4",
        "load marsh; run",
        "load vault; step 30",
        "load yard; step 9; show order",
        "load yard; set bug stuck-tail; step 2",
        "generate 151x99 seed=1; run; show distance",
    ] {
        let (with, without) =
            (screen_after(commands), screen_after(&format!("set legend off; {commands}")));
        let legend: Vec<&str> = with.lines().skip(without.lines().count() - 1).collect();
        assert!(!without.contains(">floor<") && !without.contains(">wall<"));
        // The queue's boxes are drawn in ink.
        let unexplained = &fills(&without) - &fills(&legend.join("\n"));
        assert_eq!(Vec::from_iter(unexplained), ["#18181c"], "{commands}");
    }
}

#[test]
fn an_animation_takes_a_range_of_steps() {
    let folder = TestFolder::new();
    let frames = |range: &str| {
        folder.text(&format!("load yard; save a.gif {range}"));
        let mut decoder =
            gif::DecodeOptions::new().read_info(File::open(folder.path("a.gif")).unwrap()).unwrap();
        std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(drop)).count()
    };
    assert_eq!(["", "steps=3..9", "20..99", "steps=5"].map(frames), [25, 7, 5, 1]);
    assert_has(&folder.error("load yard; save a.gif steps=30..40"), "ends at step 24");
    assert_has(&folder.error("load yard; save a.gif steps=9..3"), "lower number first");
    assert_has(&folder.error("load yard; save a.png steps=3..9"), "is for a whole search");
}

#[test]
fn every_view_draws_its_grid_and_its_nodes_as_shapes() {
    for (commands, nodes) in [
        ("load yard; next 14", 2),
        ("load yard; step 2; into 5", 5),
        ("load yard; check mine.txt", 5),
        ("load cellar; play", 0),
        ("hunt seed=1", 0),
    ] {
        let svg = screen_after(commands);
        assert_has(&svg, ">wall<");
        assert!(svg.contains(r##"fill="#2c2e36""##) && !svg.contains(">#<"), "{commands}");
        assert_eq!(svg.matches("<g data-node=").count(), nodes, "{commands}");
    }
    assert_has(&screen_after("load yard; step"), r#"<g data-node="room-0-1">"#);
}

#[test]
fn a_png_has_greek_and_cyrillic_letters_and_warns_of_others() {
    let folder = TestFolder::new();
    let saved = |value: &str| {
        let warnings =
            folder.json(&format!("enqueue {value}; save screen u.png"))["warnings"].to_string();
        (warnings, fs::read(folder.path("u.png")).unwrap())
    };
    let pictures = ["Жук", "Жак", "Ωψλ", "Ωψμ", "???"].map(saved);
    assert!(pictures.iter().all(|(warnings, _)| warnings == "[]"));
    assert_eq!(BTreeSet::from(pictures).len(), 5);
    assert_has(&saved("a漢").0, "does not have 漢, so u.png");
    assert_eq!(folder.json("enqueue 漢; save screen u.svg")["warnings"].to_string(), "[]");
    folder.write("漢", "o.*");
    assert_has(&folder.json("load 漢; save u.gif")["warnings"].to_string(), "does not have 漢");
}

#[test]
fn a_picture_is_of_the_search_as_it_is_and_the_same_on_any_screen() {
    assert_has(&screen_after("load yard; step 3; queue; set frontier stack"), ">stack (1)<");
    assert_has(&screen_after("load yard; enqueue A; set frontier stack"), ">linked queue (1)<");
    for view in ["path", "queue", "status", "back; next"] {
        let folder = TestFolder::new();
        let pictures = ["20", "200"].map(|size| {
            let mut command =
                folder.command(&["-c", &format!("load large; run; {view}; save screen s.svg")]);
            assert!(
                command.env("COLUMNS", size).env("LINES", size).output().unwrap().status.success()
            );
            folder.read("s.svg")
        });
        assert!(pictures[0] == pictures[1], "{view}");
    }
}
