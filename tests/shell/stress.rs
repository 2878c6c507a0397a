//! Ctrl-C, signals and a cap on memory.

use std::process::{Command, Output};

use crate::pty::Terminal;
use crate::support::{BINARY, TestFolder, assert_has};

/// Each loop doubles the copies of a room, and the corridor then keeps them busy for ever.
fn folder_with_an_endless_search() -> TestFolder {
    let rows = ["...#".repeat(20) + &"#".repeat(50_000), ".#..".repeat(20) + &".".repeat(50_000)];
    let folder = TestFolder::with("m", format!("#{0}#\no{1}*\n#{0}#", rows[0], rows[1]));
    folder.write("out/old.gif", "GIF89a, precious");
    folder
}

const ENDLESS: &str = "load m; set mark dequeue; set repeats expand";

fn assert_only_the_old_file_is_left(folder: &TestFolder) {
    assert_eq!(folder.read("out/old.gif"), "GIF89a, precious");
    assert_eq!(folder.path("out").read_dir().unwrap().count(), 1);
}

fn send(signal: &str, terminal: &Terminal) {
    let process = terminal.child.process_id().unwrap();
    assert!(shell(&TestFolder::new(), &format!("kill -{signal} {process}")).status.success());
}

/// Runs `script` with mazesh as `$0`.
fn shell(folder: &TestFolder, script: &str) -> Output {
    Command::new("sh").args(["-c", script, BINARY]).current_dir(folder.path("")).output().unwrap()
}

#[test]
fn ctrl_c_stops_long_work_which_then_has_changed_nothing() {
    let folder = folder_with_an_endless_search();
    let mut terminal = Terminal::open(&folder, &["-i", "-c", ENDLESS]);
    for command in ["save out/old.gif\ry", "compare order NSEW", "generate 16001x16001"] {
        terminal
            .prompts("m:0>")
            .press("clear\r")
            .until("a clear screen", |screen| screen.contents() == "m:0> ");
        terminal.press(&format!("{command}\r")).sees("; Ctrl-C stops").press("\x03");
        terminal.sees("stopped; nothing has changed").prompts("m:0>");
    }
    assert_only_the_old_file_is_left(&folder);
}

#[test]
fn ctrl_c_on_the_way_back_keeps_the_place() {
    let folder = folder_with_an_endless_search();
    let mut terminal = Terminal::open(&folder, &["-i", "-c", ENDLESS]);
    let mut interrupt = |commands: &str, sign: &str| {
        terminal.prompts(">").press("clear\r").until("a clear screen", |screen| {
            screen.contents().lines().count() == 1 && screen.contents().ends_with("> ")
        });
        terminal.press(commands).sees(sign).press("\x03");
    };
    interrupt("run\r", "; Ctrl-C stops");
    interrupt("run\r", "; Ctrl-C stops");
    interrupt("save before; back\r", "saved the search");
    interrupt("status; prev\r", "longest");
    terminal.prompts(">").press("save after\r").sees("saved the search to after");
    assert_eq!(folder.read("before"), folder.read("after"));
}

#[test]
fn ctrl_c_stops_a_long_drawing_and_the_rest_of_its_line() {
    let folder = TestFolder::new();
    let mut terminal =
        Terminal::open(&folder, &["-i", "-c", "generate 51x99999 style=perfect seed=1"]);
    terminal.prompts(":0>").press("show all; step\r").until("a high row", |screen| {
        screen.rows(0, 6).any(|start| start.trim().parse::<u32>().is_ok_and(|row| row > 200))
    });
    terminal.press("\x03").sees("the rest is not shown").prompts(":0>");
}

#[test]
fn a_signal_during_save_leaves_no_file_behind() {
    for signal in ["TERM", "HUP", "INT"] {
        let folder = folder_with_an_endless_search();
        let mut terminal =
            Terminal::open(&folder, &["-c", &format!("{ENDLESS}; save out/old.gif")]);
        send(signal, terminal.sees("; Ctrl-C stops"));
        assert_ne!(terminal.status(), 0);
        assert_only_the_old_file_is_left(&folder);
    }
}

#[test]
fn a_signal_at_a_prompt_restores_the_terminal() {
    for (signal, typed, prompt) in [("TERM", "", "yard:0>"), ("HUP", "quiz\r", "answer>")] {
        let folder = TestFolder::new();
        let script = "stty -g > before; sh -c 'echo $$ > id; exec \"$0\" yard' \"$0\"; \
                      stty -g > after; echo over; read line";
        let mut terminal = Terminal::start(&folder, "/bin/sh", &["-c", script, BINARY], &[]);
        terminal.prompts("yard:0>").press(typed).prompts(prompt);
        shell(&folder, &format!("kill -{signal} $(cat id)"));
        assert!(!terminal.sees("over").parser.screen().bracketed_paste());
        assert_eq!(folder.read("before"), folder.read("after"));
    }
}

#[test]
fn ctrl_z_suspends_an_animation_and_fg_resumes_it() {
    let folder = TestFolder::new();
    let mut terminal = Terminal::start(&folder, "/bin/sh", &["-i"], &[("MAZESH", BINARY)]);
    terminal.press("\"$MAZESH\" -c 'load yard; animate 0.1'\r").sees("steps per second");
    terminal.press("\x1a").sees("Stopped");
    assert!(!terminal.parser.screen().alternate_screen());
    terminal.press("fg\r").sees("steps per second").press(" ").sees("paused");
    assert!(terminal.parser.screen().alternate_screen());
}

#[test]
fn a_dumb_terminal_gets_the_prompt_and_the_file_only_json() {
    let folder = TestFolder::new();
    let script = ["-c", "\"$0\" --json > out", BINARY];
    let mut terminal = Terminal::start(&folder, "/bin/sh", &script, &[("TERM", "dumb")]);
    terminal.sees("mazesh>").press("load yard\r").sees("yard:0>").press("quit\r").status();
    let objects = serde_json::Deserializer::from_str(&folder.read("out"))
        .into_iter::<serde_json::Value>()
        .map(Result::unwrap)
        .count();
    assert_eq!(objects, 2);
}

#[cfg(target_os = "linux")]
#[test]
fn what_does_not_fit_under_a_cap_on_memory_is_refused() {
    let folder = TestFolder::with("keys", "2048 2048\nE 9 9\nK 0 1 1\nK 0 2 6\n");
    for call in [
        "yes .......... | \"$0\" solve -",
        "yes 1,1 | \"$0\" check yard -",
        "\"$0\" solve keys",
        "\"$0\" -c 'new 7000x7000; cost 1,1 5'",
        "\"$0\" -c 'new 4000x4000; set frontier stack; set exit 0,1; set order EWNS; run'",
        "\"$0\" -c 'generate 7001x7001 style=scatter; show distance'",
    ] {
        let output = shell(&folder, &format!("ulimit -v 100000; {call}"));
        assert_has(&String::from_utf8_lossy(&output.stderr), "memory");
        assert_eq!(output.status.code(), Some(2), "{call}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_change_that_does_not_fit_in_memory_leaves_the_search_as_it_was() {
    for change in ["set frontier astar", "cost 1,1 5"] {
        let commands = format!("new 7000x7000; step 9; into 3; queue; {change}; queue; undo");
        let call = format!("ulimit -v 100000; \"$0\" --json --keep-going -c '{commands}'");
        let output = String::from_utf8(shell(&TestFolder::new(), &call).stdout).unwrap();
        let [.., before, failure, after, undo] = output.lines().collect::<Vec<_>>()[..] else {
            panic!("{output}")
        };
        assert_has(failure, "out of memory");
        assert_eq!(before, after);
        assert_has(undo, "there is no edit");
    }
}
