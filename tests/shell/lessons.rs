//! Lessons on a terminal: the keys of a clicker, and screens that fit.

use crate::pty::{LEFT, RIGHT, Terminal, UP};
use crate::support::{ROOT, TestFolder, assert_has};

/// F5 and Esc, which the play button of a clicker sends in turn.
const PLAY: &str = "\x1b[15~\x1b\x1b";
const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";

const LESSON: &str = "\
load yard; clear; echo first; pause
clear; echo second; step 3; save three; pause; clear; echo third
step; pause
clear; echo last";

#[test]
fn a_clicker_goes_both_ways_and_the_screen_is_drawn_the_same_again() {
    let folder = TestFolder::with("l.mzs", LESSON);
    let mut terminal = Terminal::open(&folder, &[]);
    terminal.prompts("mazesh>").press("source l.mzs\r").sees("1 of 4");
    terminal
        .press(".")
        .press(PLAY)
        .press(PAGE_DOWN)
        .sees("2 of 4")
        .press(" ")
        .sees("3 of 4   Enter: next   ←: back   q: stop");
    let third = terminal.contents();
    for back in [LEFT, UP, PAGE_UP] {
        terminal
            .press(back)
            .sees("2 of 4")
            .sees("step 3: dequeue")
            .press(RIGHT)
            .sees("3 of 4   Enter: next   ←: back   q: stop");
        assert_eq!(terminal.contents(), third);
    }
    terminal.press("q").prompts("yard:4>");
}

#[test]
fn every_screen_of_every_lesson_is_seen_whole() {
    let listed = TestFolder::new().text("examples");
    let lessons = listed.lines().skip(1).take_while(|line| line.starts_with(' '));
    for lesson in lessons.map(|line| line.split_whitespace().next().unwrap()) {
        let script = std::fs::read_to_string(format!("{ROOT}/scripts/{lesson}.mzs")).unwrap();
        let screens: Vec<&str> = script.split_terminator("\npause\n").collect();
        for (cols, rows) in [(80, 24), (120, 35)] {
            let folder = TestFolder::new();
            let mut terminal = Terminal::open(&folder, &[]);
            terminal.prompts("mazesh>").resize(cols, rows).press(&format!("source {lesson}\r"));
            for (screen, number) in screens.iter().zip(1..) {
                terminal.sees(&format!("{number} of {}   Enter", screens.len()));
                let shown = screen.rsplit("clear\n").next().unwrap();
                let heading = shown.lines().find_map(|line| line.strip_prefix("echo ")).unwrap();
                let heading = heading.replace(['{', '}'], "").replace("null", "none");
                assert_has(&terminal.contents(), &heading);
                terminal.press("\r");
            }
            terminal.prompts(">");
        }
    }
}
