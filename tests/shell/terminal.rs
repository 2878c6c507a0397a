//! What only a terminal shows: line editing, colour, Ctrl-C, and the screen of an animation.

use portable_pty::PtySize;

use crate::pty::{LEFT, RIGHT, Terminal, UP};
use crate::support::TestFolder;

#[test]
fn tab_completes_and_enter_repeats() {
    let folder = TestFolder::with("my maze.txt", "o*");
    let mut terminal = Terminal::open(&folder, &[]);
    terminal.sees("type `load yard`").prompts("mazesh>").press("lo\t").sees("> load NAME [OPTION");
    terminal.press("my\t\r").prompts("my maze:0>").press("load ya\t\r").prompts("yard:0>");
    terminal.press("step 2\r").prompts("yard:2>").press("\r").prompts("yard:4>");
    terminal.press("back\r").prompts("yard:3>").press("\r").prompts("yard:2>");
    terminal.press("set fr\tst\t\r").sees("frontier stack; the search is reset").prompts("yard:0>");
    terminal.press("step\rstep\rstep\r").prompts("yard:3>").press("reset\r").prompts("yard:0>");
    terminal.press("bogus\r").sees("unknown command").prompts("yard:0>").press("\x04");
    assert_eq!(terminal.status(), 0);
}

#[test]
fn a_terminal_gets_colour_unless_the_environment_refuses_it() {
    for (variables, has_colour) in [
        (&[][..], true),
        (&[("NO_COLOR", "")], true),
        (&[("NO_COLOR", "1")], false),
        (&[("CLICOLOR", "0")], false),
    ] {
        let folder = TestFolder::new();
        let mut terminal = Terminal::open_with(&folder, &["yard"], variables);
        terminal.prompts("yard:0>").press("bogus\r").sees("unknown command").prompts("yard:0>");
        let formatted = terminal.parser.screen().contents_formatted();

        assert_eq!(formatted.contains("38;5;"), has_colour, "{variables:?}");
        assert_eq!(formatted.contains('█'), has_colour, "{variables:?}");

        // Without colour, the cursor can still be moved.
        terminal.press("animate 0.1\r").sees("steps per second");
        assert!(terminal.parser.screen().alternate_screen());
    }
}

#[test]
fn history_outlasts_the_shell_and_can_be_searched() {
    let folder = TestFolder::new();
    let mut first = Terminal::open(&folder, &[]);
    first
        .prompts("mazesh>")
        .press("load loops\r")
        .prompts("loops:0>")
        .press("step 7\r")
        .prompts("loops:7>")
        .press("\x04")
        .status();
    let mut second = Terminal::open(&folder, &[]);
    second.prompts("mazesh>").press(UP).prompts("> step 7").press("\x03").prompts("mazesh>");
    second.press("\x12loo").sees("load loops").press("\r").prompts("loops:0>");
}

#[test]
fn an_unwritable_history_does_not_stop_the_shell() {
    let folder = TestFolder::with(".local/share/mazesh/history/is-a-folder", "");
    Terminal::open(&folder, &["yard"]).prompts("yard:0>").press("step\r").prompts("yard:1>");
}

#[test]
fn ctrl_c_pauses_a_long_run() {
    // Each loop doubles the copies, and the corridor then keeps them all busy for ever.
    let rows = ["...#".repeat(20) + &"#".repeat(50_000), ".#..".repeat(20) + &".".repeat(50_000)];
    let folder = TestFolder::with("m", format!("#{0}#\no{1}*\n#{0}#", rows[0], rows[1]));
    let mut terminal =
        Terminal::open(&folder, &["-i", "-c", "load m; set mark dequeue; set repeats expand"]);
    terminal
        .prompts("m:0>")
        .press("run\r")
        .sees("; Ctrl-C stops")
        .press("\x03")
        .sees("paused at step");
    terminal
        .prompts(">")
        .press("expect state searching; echo still $ here\r")
        .sees("\nstill $ here");
}

#[test]
fn a_question_is_read_by_the_line_editor_and_ctrl_c_leaves_it() {
    let folder = TestFolder::new();
    let mut terminal = Terminal::open(&folder, &["yard"]);
    terminal.prompts("yard:0>").press("wall 0,0; load open\r").prompts("Discard them? [y/N]");
    terminal.press("\x03").sees("kept;").prompts("yard:0>");
    terminal.press("\x04").prompts("Discard them? [y/N]").press("y\r");
    assert_eq!(terminal.status(), 0);
}

#[test]
fn animate_steps_both_ways_survives_a_resize_and_restores_the_screen() {
    let folder = TestFolder::new();
    let mut terminal = Terminal::open(&folder, &["yard"]);
    terminal
        .prompts("yard:0>")
        .press("animate 0.1\r")
        .sees("0.1 steps per second")
        .press(" ")
        .sees("paused");
    terminal.press(&RIGHT.repeat(3)).sees("step 3:").press(LEFT).sees("step 2:");
    terminal.master.resize(PtySize { rows: 5, cols: 12, ..PtySize::default() }).unwrap();
    terminal.master.resize(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
    terminal
        .press("q")
        .prompts("yard:2>")
        .press("animate 1\r")
        .sees("1 steps per second")
        .press("++++++")
        .sees("solved in 24 steps");
    terminal.press("\x03").prompts("yard:24>");
    assert!(
        !terminal.parser.screen().alternate_screen() && !terminal.parser.screen().hide_cursor()
    );

    terminal.press("animate 0.1\r").sees("steps per second");
    std::process::Command::new("sh")
        .args(["-c", &format!("kill {}", terminal.child.process_id().unwrap())])
        .status()
        .unwrap();
    terminal
        .until("the screen restored", |screen| !screen.alternate_screen() && !screen.hide_cursor());
}

#[test]
fn ctrl_c_stops_a_script_and_is_no_success() {
    let folder = TestFolder::new();
    let mut terminal = Terminal::open(&folder, &["-c", "load yard; animate 0.1; save after"]);
    terminal.sees("steps per second").press("\x03").sees("stopped before its end");
    assert!(terminal.status() == 2 && !folder.path("after").exists());
}
