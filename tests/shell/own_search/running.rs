//! Programs that do not start, do not end, or print what they should not.

use super::{plain_with, watch};
use crate::pty::Terminal;
use crate::support::{TestFolder, assert_has};

#[test]
fn what_cannot_start_is_an_error_with_its_cause() {
    let folder = TestFolder::with("solve.py", "def search(:\n");
    folder.write("solve.c", "");
    for (arguments, sign) in [
        (&["solve.py"][..], "SyntaxError"),
        (&["absent.py"], "cannot read absent.py"),
        (&["solve.c"], "must end in .py or .java"),
        (&["solve.py", "maze.txt"], "come after `--`"),
        (&["solve.py", "--maze", "absent.txt"], "absent.txt"),
        (&["solve.py", "--class", "Queue"], "--queue"),
    ] {
        let ran = folder.run(&[&["watch"], arguments].concat());
        assert_eq!(ran.status, 2);
        assert_has(&ran.err, sign);
    }
}

#[test]
fn the_program_gets_standard_input_and_its_folder_is_not_changed() {
    let folder =
        plain_with(&[("MOVES = ", "from greeting import word\nprint(word, input())\nMOVES = ")]);
    folder.write("greeting.py", "word = '\\x1b]0;title\\x07\\x1b[2JHello'");
    let ran = folder.pipe(&["watch", "solve.py"], "Ann\n");
    assert!(ran.status == 0 && ran.out.starts_with("Hello Ann\n"), "{}", ran.out);
    assert_eq!(
        std::fs::read_dir(folder.path(""))
            .unwrap()
            .filter(|one| one.as_ref().unwrap().file_name() == "__pycache__")
            .count(),
        0
    );
    assert_eq!(watch(&folder, &[])["verdict"], "unclear");
}

#[test]
fn short_pauses_are_left_out_and_a_long_one_gets_no_verdict() {
    let pausing = |seconds: &str| {
        plain_with(&[(
            "        for dr",
            &format!("        import time; time.sleep({seconds})\n        for dr"),
        )])
    };
    assert_eq!(watch(&pausing("1"), &[])["verdict"], "correct");
    let result = watch(&pausing("600"), &["--timeout", "0.2"]);
    assert_eq!(result["verdict"], "unclear");
    assert_has(result["advice"].as_str().unwrap(), "--timeout");
}

#[test]
fn ctrl_c_opens_what_has_been_recorded() {
    let folder = plain_with(&[(
        "        for dr",
        "        if r == 2: import threading; threading.Event().wait(0.3); input('Waiting')\n        for dr",
    )]);
    let mut terminal = Terminal::open(&folder, &["watch", "solve.py"]);
    terminal
        .sees("Waiting")
        .press("\x03")
        .sees("stopped before its end")
        .prompts("solve.py:5>")
        .press("quit\r");
    assert_eq!(terminal.status(), 0);
}

#[test]
fn recording_does_not_change_what_the_program_does() {
    let lines = "def save():\n    file = open('n', 'w')\n    file.write('5')\nsave()\nprint('read', open('n').read(), '\\x9b2J')\nMOVES = ";
    let out = plain_with(&[("MOVES = ", lines)]).run(&["watch", "solve.py"]).out;
    assert!(out.starts_with("read 5") && !out.contains('\u{9b}'), "{out}");
}

#[test]
fn a_slow_loop_that_will_end_is_not_called_endless() {
    let folder = plain_with(&[(
        "parents, room",
        "search((0, 0), (4, 6))\nfor count in range(10**12):\n    pass\nparents, room",
    )]);
    assert_eq!(watch(&folder, &["--timeout", "0.2"])["verdict"], "unclear");
}
