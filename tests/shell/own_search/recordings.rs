//! Saving the recording of a search, and opening it where nothing can run.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{GRID, plain_with, screen, stale_tail};
use crate::support::{TestFolder, as_it_may_be_sent, assert_has};

const VERSION_1: &str = include_str!("../../data/version-1-search.recording");

#[test]
fn a_recording_shows_the_same_elsewhere_and_names_no_folder() {
    let folder =
        plain_with(&[("popleft", "pop"), ("MOVES = ", "open('notes.txt').close()\nMOVES = ")]);
    folder.write("notes.txt", "my password");
    let live = screen(&folder, "save bug.recording; save bug.recording", "prev 5");
    let text = folder.read("bug.recording");
    assert!(!text.contains(folder.path("").to_str().unwrap()) && !text.contains("password"));
    let elsewhere = TestFolder::with("bug.recording", text);
    assert!(elsewhere.text("load bug.recording; prev 5").ends_with(&live));
    elsewhere.text("load bug.recording; goto 3; prev 2; save script again.mzs; save maze maze.txt");
    assert_eq!(
        elsewhere.json("source again.mzs; show")["line"],
        elsewhere.json("load bug.recording; goto 3; prev 2")["line"]
    );
    assert_eq!(elsewhere.json("load maze.txt; show")["grid"], serde_json::json!(GRID));
}

#[test]
fn version_1_opens_however_it_was_sent() {
    for bytes in as_it_may_be_sent(VERSION_1) {
        assert_eq!(
            TestFolder::with("bug.txt", bytes).json("load bug.txt")["line"]["text"],
            "self.tail.next = node"
        );
    }
    let half = VERSION_1[..VERSION_1.len() * 3 / 4].rsplit_once('\n').unwrap().0;
    for (text, sign) in [
        (VERSION_1.replace("recording 1", "recording 2"), "needs a newer mazesh"),
        (half.into(), "its end is missing"),
        (VERSION_1.replacen("{\"call\":0}", "{\"call\":99}", 1), "damaged at line 4"),
    ] {
        assert_has(&TestFolder::with("bad", text).error("load bad"), sign);
    }
}

#[test]
fn pictures_and_pages_are_saved() {
    let folder = stale_tail();
    screen(&folder, "save line.png; save all.gif; compare", "save screen both.svg");
    assert_has(&folder.read("both.svg"), "a right search");
    assert!(std::fs::read(folder.path("all.gif")).unwrap().starts_with(b"GIF89a"));
    assert_eq!(folder.run(&["watch", "solve.py", "--html", "bug.html"]).status, 1);
    for sign in ["lost-room", "self.tail.next = node", "It goes wrong here."] {
        assert_has(&folder.read("bug.html"), sign);
    }
}

/// Changes some of the numbers, and drops some of the lines.
fn damaged(odds: u32, random: &mut Pcg32) -> String {
    let (head, trace) = VERSION_1.split_at(VERSION_1.find("{\"place\"").unwrap());
    let mut text = head.to_owned();
    for line in trace.split_inclusive('\n') {
        let digits: Vec<usize> =
            line.match_indices(|one: char| one.is_ascii_digit()).map(|(at, _)| at).collect();
        let (is_chosen, choice) =
            (random.next_u32().is_multiple_of(odds), random.next_u32() as usize);
        match digits.get(choice % digits.len().max(1)) {
            Some(_) if is_chosen && choice.is_multiple_of(5) => {}
            Some(&at) if is_chosen => {
                let number =
                    ["0", "1", "2", "3", "7", "-1", "2147483647", "4294967295"][choice / 7 % 8];
                text += &format!("{}{number}{}", &line[..at], &line[at + 1..]);
            }
            _ => text += line,
        }
    }
    text
}

#[test]
fn a_changed_recording_opens_or_is_refused() {
    let (folder, mut random, mut script) = (TestFolder::new(), Pcg32::new(1, 1), String::new());
    for number in 0..400 {
        folder.write(&number.to_string(), damaged(15 + number % 80, &mut random));
        script += &format!(
            "load {number}\nqueue nodes\ncompare\nwhy 1,2\nshow path\nreset; step; back; run; run; prev 3; reset; {}\n",
            "into; ".repeat(20)
        );
    }
    let ran = folder.pipe(&["--keep-going"], script + "echo the end");
    assert!(ran.out.ends_with("the end\n"), "{}", ran.err.lines().last().unwrap());
    assert!(ran.out.matches("Found: ").count() > 100);
}
