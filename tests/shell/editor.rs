//! `edit`, on a terminal.

use nix::sys::signal::{self, Signal};
use nix::unistd::Pid;
use vt100::MouseProtocolMode;

use crate::pty::{DOWN, RIGHT, Terminal};
use crate::support::TestFolder;

fn editing(folder: &TestFolder, setup: &str) -> Terminal {
    let mut terminal = Terminal::open(folder, &[]);
    terminal.prompts("mazesh>").press(&format!("set zoom normal; {setup}; edit\r")).sees("q leave");
    terminal
}

/// A drag with that `button` through rooms of blocks at the normal zoom.
fn drag(button: u8, rooms: &[(u32, u32)]) -> String {
    let report = |code: u8, (row, col): (u32, u32), end: char| {
        format!("\x1b[<{code};{};{}{end}", 2 * col + 6, row + 4)
    };
    let moves = rooms[1..].iter().map(|&room| report(32 + button, room, 'M'));
    report(button, rooms[0], 'M')
        + &moves.collect::<String>()
        + &report(button, rooms[rooms.len() - 1], 'm')
}

#[test]
fn the_terminals_mouse_and_keys_reach_the_editor() {
    let folder = TestFolder::new();
    let mut terminal = editing(&folder, "new 6x4");
    terminal.press(&drag(0, &[(0, 2), (3, 2)])).sees("unsolvable");
    terminal.press(&drag(2, &[(1, 2)])).sees("solved in");
    terminal
        .press(&[RIGHT, "\r", DOWN, "\rq"].concat())
        .prompts(":0>")
        .press("save maze m\r")
        .sees("to m");
    assert_eq!(folder.read("m"), "6 4\no.#...\n...#..\n..##..\n..#..*\n");
}

#[test]
fn the_terminal_and_its_mouse_are_given_back_on_every_way_out() {
    let is_given_back = |screen: &vt100::Screen| {
        screen.mouse_protocol_mode() == MouseProtocolMode::None
            && !screen.alternate_screen()
            && !screen.hide_cursor()
    };
    for way_out in ["q", "\x1b", "\x03", "\x04", "TERM", "HUP"] {
        let folder = TestFolder::new();
        let mut terminal = editing(&folder, "new 5x3");
        assert_ne!(terminal.parser.screen().mouse_protocol_mode(), MouseProtocolMode::None);
        match format!("SIG{way_out}").parse::<Signal>() {
            Ok(signal) => {
                let pid = Pid::from_raw(terminal.child.process_id().unwrap().cast_signed());
                signal::kill(pid, signal).unwrap();
            }
            Err(_) => _ = terminal.press(way_out),
        }
        terminal.until(way_out, is_given_back);
    }
}

#[test]
fn a_drawing_outlasts_the_script_that_opened_the_editor() {
    let folder = TestFolder::new();
    let mut terminal = Terminal::open(&folder, &["-c", "new 3x2; edit"]);
    terminal.sees("q leave").press(&[RIGHT, " q"].concat()).sees("Your drawing is not saved");
    terminal.prompts(":0>").press("save maze m; quit\r");
    assert_eq!((terminal.status(), folder.read("m")), (0, "3 2\no#.\n..*\n".into()));

    let mut terminal = Terminal::open(&folder, &["-c", "new 3x2; edit; load yard"]);
    terminal.sees("q leave").press(&[RIGHT, " q"].concat()).sees("Discard them? [y/N]");

    let mut terminal = Terminal::open(&folder, &["-c", "new 3x2; edit; save maze kept"]);
    terminal.sees("q leave").press(&[RIGHT, " q"].concat()).sees("to kept");
    assert_eq!((terminal.status(), folder.read("kept")), (0, folder.read("m")));
}
