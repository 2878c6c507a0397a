//! Lessons on a terminal: both ways, and back after a question.

use crate::pty::{LEFT, RIGHT, Terminal, UP};
use crate::support::{ROOT, TestFolder, assert_has};

const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";

const LESSON: &str = "\
load yard; clear; echo first; pause
clear; echo second; step 3; save three; pause; clear; echo third
step; pause
clear; echo last";

fn at_the_first_screen(folder: &TestFolder, command: &str) -> Terminal {
    folder.write("l.mzs", LESSON);
    let mut terminal = Terminal::open(folder, &[]);
    terminal.prompts("mazesh>").press(command).sees("1 of 4");
    terminal
}

#[test]
fn a_clicker_goes_both_ways_and_nothing_is_done_twice() {
    let folder = TestFolder::new();
    let mut terminal = at_the_first_screen(&folder, "source l.mzs\r");
    terminal.press(LEFT).press(".").press(PAGE_DOWN).sees("2 of 4");
    std::fs::remove_file(folder.path("three")).unwrap();
    terminal.press(" ").sees("3 of 4");
    let third = terminal.contents();
    for back in [LEFT, UP, PAGE_UP] {
        terminal.press(back).sees("2 of 4").sees("step 3: dequeue").press(RIGHT).sees("3 of 4");
        assert_eq!(terminal.contents(), third);
    }
    terminal.press(LEFT).sees("2 of 4").press(LEFT).sees("1 of 4").sees("first");
    terminal.press("q").prompts("yard:0>");
    assert!(!folder.path("three").exists());
}

#[test]
fn resume_returns_to_that_screen_whatever_was_typed_between() {
    let folder = TestFolder::with("course.mzs", "source l.mzs; echo and the next lesson");
    let mut terminal = at_the_first_screen(&folder, "source course.mzs\r");
    terminal.press("\r").sees("2 of 4");
    let second = terminal.contents();
    for between in ["set frontier stack; load open; run", "set zoom small; enqueue A; back"] {
        terminal.press("q").sees("`resume` returns to 2 of 4").prompts("yard:3>");
        terminal.press(&format!("clear; {between}; clear; echo done\r")).sees("done\n");
        terminal.prompts(">").press("resume\r");
        terminal.sees("2 of 4   Enter");
        assert_eq!(terminal.contents(), second);
    }
    terminal.press("\r").sees("step 4: dequeue 2,1").sees("3 of 4").press("\r");
    terminal
        .sees("and the next lesson")
        .prompts("yard:4>")
        .press("resume\r")
        .sees("no lesson was left");
}

#[test]
fn resume_asks_before_it_drops_even_one_edit() {
    let folder = TestFolder::new();
    let mut terminal = at_the_first_screen(&folder, "source l.mzs\r");
    terminal.press("q").prompts(":0>").press("new 3x2; wall 0,1\r").prompts("untitled:0>");
    terminal.press("resume\r").prompts("Drop them? [y/N]").press("\r").prompts("untitled:0>");
    terminal.press("save maze m\r").sees("to m").prompts(":0>");
    assert_eq!(folder.read("m"), "3 2\no#.\n..*\n");
    terminal.press("clear; resume\r").sees("1 of 4   Enter");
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
                assert_has(&terminal.contents(), heading.trim_matches('"'));
                terminal.press("\r");
            }
            terminal.prompts(">");
        }
    }
}
