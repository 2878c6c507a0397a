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

/// Leaves, and gives the maze as it is saved. A script of the session must lead to the same.
fn maze_after(folder: &TestFolder, terminal: &mut Terminal) -> String {
    terminal
        .press("q")
        .prompts(":0>")
        .press("save maze m; save script s.mzs\r")
        .sees("saved the commands");
    folder.text("source s.mzs; save maze replayed");
    assert_eq!(folder.read("replayed"), folder.read("m"));
    folder.read("m")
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
fn the_keys_draw_and_the_search_answers_each_change() {
    let folder = TestFolder::new();
    let mut terminal = editing(&folder, "new 5x3");
    terminal.sees("solved in 15 steps: a path of 6 moves");
    terminal.press(&[RIGHT, "\r", DOWN, DOWN, "\r"].concat()).sees("unsolvable after 3 steps");
    terminal.sees("`floor 0,1` would solve it").press(" ").sees("solved in");
    terminal
        .press(&[RIGHT, "7"].concat())
        .sees("cost 12")
        .press(&[RIGHT, "*"].concat())
        .sees("5 moves");
    terminal.press("uu").sees("a path of 6 moves\n");
    assert_eq!(maze_after(&folder, &mut terminal), "5 3\no#...\n.#...\n....*\n");
    terminal.prompts(":0>").press("undo; undo; save maze bare\r").sees("to bare");
    assert_eq!(folder.read("bare"), "5 3\no....\n.....\n....*\n");
}

#[test]
fn the_mouse_draws_erases_paints_and_drags_the_ends() {
    let folder = TestFolder::new();
    let mut terminal = editing(&folder, "new 6x4");
    // It skips two rooms, as a quick hand does.
    terminal.press(&drag(0, &[(0, 2), (3, 2)])).sees("unsolvable");
    terminal.press(&drag(2, &[(1, 2)])).sees("solved in");
    terminal.press(&drag(0, &[(3, 5), (2, 5), (0, 5)])).sees("a path of 7 moves");
    terminal
        .press(&drag(0, &[(3, 0), (3, 1)]))
        .press("u")
        .press("4")
        .press(&drag(0, &[(2, 3), (2, 4)]));
    terminal.sees("at 2,4");
    assert_eq!(maze_after(&folder, &mut terminal), "6 4\no.#..*\n......\n..#44.\n.4#...\n");
}

#[test]
fn a_script_warns_if_it_could_not_take_back_a_long_stroke() {
    let folder = TestFolder::new();
    let mut terminal = editing(&folder, "new 2000x2000");
    terminal.press(&[DOWN, "\r", &RIGHT.repeat(20), "\ru"].concat()).sees("at 1,20   the pen");
    terminal.press("q").prompts(":0>").press("save script s.mzs\r").sees("may not lead back here");
}

#[test]
fn walls_between_rooms_are_built_by_their_side() {
    let folder = TestFolder::with("lines", "+-+-+\n|S  |\n+ + +\n|  G|\n+-+-+\n");
    let mut terminal = editing(&folder, "load lines");
    terminal.press("ds").sees("unsolvable").sees("`floor 0,0 E` would solve it");
    terminal.press("\x1b[<0;9;5M\x1b[<0;9;5m").sees("a path of 2 moves");
    assert_eq!(folder.json("load lines; wall 0,0 S; run; path")["path"], {
        maze_after(&folder, &mut terminal);
        folder.json("load m; run; path")["path"].clone()
    });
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
    terminal.sees("q leave").press(&[RIGHT, " q"].concat()).sees("Drop them? [y/N]");

    let mut terminal = Terminal::open(&folder, &["-c", "new 3x2; edit; save maze kept"]);
    terminal.sees("q leave").press(&[RIGHT, " q"].concat()).sees("to kept");
    assert_eq!((terminal.status(), folder.read("kept")), (0, folder.read("m")));
}

#[test]
fn a_drawing_is_kept_when_a_lesson_is_left_from_an_earlier_screen() {
    let folder = TestFolder::with("l.mzs", "new 3x2\npause\nedit\npause\n");
    let mut terminal = Terminal::open(&folder, &["l.mzs"]);
    terminal.sees("1 of 2").press("\r").sees("q leave").press(&[RIGHT, " q"].concat());
    terminal.sees("2 of 2").press("\x1b[D").sees("1 of 2").press("q");
    terminal.sees("Your drawing is not saved").prompts(":0>").press("save maze m; quit\r");
    terminal.status();
    assert_eq!(folder.read("m"), "3 2\no#.\n..*\n");
}
