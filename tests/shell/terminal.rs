//! The prompt, the animation and the games, in a pseudo-terminal of 80x24.

use portable_pty::PtySize;

use crate::pty::{DOWN, LEFT, RIGHT, Terminal, UP};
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
        terminal.press("animate 0.1\r").sees("steps a second");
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
fn the_prompt_asks_before_anything_is_lost() {
    let folder = TestFolder::with("old", "precious");
    let mut terminal = Terminal::open(&folder, &["yard"]);
    terminal
        .prompts("yard:0>")
        .press("save old\r")
        .prompts("Replace old? [y/N]")
        .press("\r")
        .sees("nothing was saved");
    assert_eq!(folder.read("old"), "precious");
    terminal
        .prompts("yard:0>")
        .press("save old\r")
        .prompts("[y/N]")
        .press("y\r")
        .sees("saved the search");
    terminal.prompts("yard:0>").press("wall 0,0\r").sees("0,0 is a wall").prompts("yard:0>");
    terminal.press("load open\r").prompts("Drop them? [y/N]").press("n\r").prompts("yard:0>");
    terminal.press("\x04").prompts("Drop them? [y/N]").press("y\r");
    assert_eq!(terminal.status(), 0);
}

#[test]
fn moving_an_end_is_an_edit() {
    let folder = TestFolder::new();
    let mut terminal = Terminal::open(&folder, &["yard"]);
    terminal.prompts("yard:0>").press("set exit 3,5; load open\r").prompts("open:0>");
    terminal.press("load yard; set exit 0,0; quit\r").prompts("Drop them? [y/N]");
}

#[test]
fn a_held_key_steps_back_as_far_as_it_was_pressed() {
    let folder = TestFolder::new();
    let setup = "generate 101x101 style=scatter seed=1; step 3500";
    let mut terminal = Terminal::open(&folder, &["-i", "-c", setup]);
    terminal.prompts(":3500>").press("animate 0.1\r").sees("steps a second");
    terminal.press(LEFT).sees("step 3,499:").press(LEFT).sees("step 3,498:");
    terminal.press(&(LEFT.repeat(300) + RIGHT)).sees("step 3,199:");
    terminal.press("q").prompts(":3199>").press("save explored seen\r").sees("saved");
    folder.all(&format!("{setup}; goto 3199; save explored wanted"));
    assert_eq!(folder.read("seen"), folder.read("wanted"));
}

#[test]
fn animate_steps_both_ways_survives_a_resize_and_restores_the_screen() {
    let folder = TestFolder::new();
    let mut terminal = Terminal::open(&folder, &["yard"]);
    terminal
        .prompts("yard:0>")
        .press("animate 0.1\r")
        .sees("0.1 steps a second")
        .press(" ")
        .sees("paused");
    terminal.press(&RIGHT.repeat(3)).sees("step 3:").press(LEFT).sees("step 2:");
    terminal.master.resize(PtySize { rows: 5, cols: 12, ..PtySize::default() }).unwrap();
    terminal.master.resize(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
    terminal
        .press("q")
        .prompts("yard:2>")
        .press("animate 1\r")
        .sees("1 steps a second")
        .press("++++++")
        .sees("solved in 24 steps");
    terminal.press("\x03").prompts("yard:24>");
    assert!(
        !terminal.parser.screen().alternate_screen() && !terminal.parser.screen().hide_cursor()
    );

    terminal.press("animate 0.1\r").sees("steps a second");
    std::process::Command::new("sh")
        .args(["-c", &format!("kill {}", terminal.child.process_id().unwrap())])
        .status()
        .unwrap();
    terminal
        .until("the screen restored", |screen| !screen.alternate_screen() && !screen.hide_cursor());
}

#[test]
fn a_game_is_chosen_left_resumed_and_won() {
    let folder = TestFolder::new();
    let mut terminal = Terminal::open(&folder, &[]);
    terminal
        .prompts("mazesh>")
        .press("play\r")
        .prompts("(1-14)?")
        .press("99\r")
        .sees("Type a number")
        .prompts("(1-14)?");
    terminal
        .press("10\r")
        .sees("The hatch slams shut")
        .press("w")
        .sees("A wall blocks the way north");
    terminal.press("?").sees("How to play").press(" h").sees("Hint: go east");
    terminal
        .press("dssu")
        .sees("take back")
        .press("q")
        .prompts("cellar:0>")
        .press("play\r")
        .sees("moves 2");
    terminal.press(&[RIGHT, RIGHT, UP, LEFT].concat()).sees("You pick up the red (1) key");
    terminal
        .press(&[RIGHT, DOWN, DOWN, DOWN, RIGHT].concat())
        .sees("You won in 11 moves, the fewest possible");
    terminal
        .press("q")
        .prompts("cellar:0>")
        .press("hunt seed=10\r")
        .sees("monsters alive 3")
        .press("c")
        .sees("kills needed 1");
    terminal.press("ssssss").sees("You lost").press("\x03").prompts("cellar:0>");
}

#[test]
fn a_quiz_explains_and_keeps_the_score() {
    let folder = TestFolder::with("m", "o........*");
    let mut terminal = Terminal::open(&folder, &["m"]);
    terminal.prompts("m:0>").press("quiz 2 seed=1\r").prompts("answer>");
    // In a corridor, step N takes the room in column N - 1.
    let screen = terminal.parser.screen().contents().replace('\n', " ");
    let step: usize = screen.rsplit(" in step ").next().unwrap()[..1].parse().unwrap();
    let answer = format!("0,{}", step - 1);
    assert!(!screen.contains(&answer), "{screen}");
    terminal.press("what\r").sees("Type rooms").prompts("answer>");
    terminal.press(&format!("{answer}\r")).sees("Question 2").prompts("answer>");
    terminal.press("5,5\r").sees("Not quite. The answer is").sees("score: 1 of 2").prompts("m:0>");
}

#[test]
fn a_quiz_on_a_heap_takes_the_lowest_priority_for_its_answer() {
    // A queue would go west too, but greedy search only ever goes east.
    let folder = TestFolder::with("m", ".o.......*");
    let mut terminal = Terminal::open(&folder, &["m"]);
    terminal.prompts("m:0>").press("set frontier greedy; step; quiz 1 seed=1\r").prompts("answer>");
    let screen = terminal.parser.screen().contents().replace('\n', " ");
    let step: usize = screen.rsplit(" in step ").next().unwrap()[..1].parse().unwrap();
    terminal.press(&format!("0,{step}\r")).sees("score: 1 of 1");
}

#[test]
fn a_quiz_on_the_demo_queue_asks_for_pointers_and_lines() {
    let folder = TestFolder::new();
    let mut terminal = Terminal::open(&folder, &[]);
    terminal.prompts("mazesh>").press("enqueue X\r").prompts("demo>").press("quiz 3 seed=1\r");
    terminal
        .sees("After `dequeue; dequeue; dequeue`")
        .prompts("answer>")
        .press("C\r")
        .sees("`q` ends the quiz");
    terminal.prompts("answer>").press("head = null, tail = None\r").sees("Which line runs next?");
    terminal
        .prompts("answer>")
        .press("end\r")
        .sees("Not quite. The answer is 6.")
        .sees("Enter goes on");
    terminal
        .press("q")
        .sees("score: 1 of 2")
        .prompts("demo>")
        .press("peek\r")
        .sees("X is at the head");
}

#[test]
fn a_missing_line_is_never_the_next_to_run() {
    let folder = TestFolder::new();
    let mut terminal = Terminal::open(&folder, &[]);
    terminal.prompts("mazesh>").press("demo bug=no-link; quiz 2 seed=7\r").prompts("answer>");
    terminal.press("Y Z\r").sees("Enter goes on").press("\r").sees("▶ if tail is none:");
    terminal.sees(" 4   tail = node").prompts("answer>").press("4\r").sees("score: 1 of 2");
}

#[test]
fn enter_runs_a_line() {
    let folder = TestFolder::new();
    let mut terminal = Terminal::open(&folder, &[]);
    terminal.sees("`enqueue A B C`").prompts("mazesh>").press("set pace line; enqueue A\r");
    terminal.sees("No line has run yet").prompts("demo>").press("\r").sees("▶ node = Node(value)");
    terminal.prompts("demo>").press("\r").sees("▶ if tail is none:").prompts("demo>");
    terminal.press("load yard; into\r").prompts("yard:0>").press("\r").sees("linked queue (1) ─");
}

#[test]
fn a_lesson_waits_at_each_pause() {
    let folder = TestFolder::new();
    let mut terminal = Terminal::open(&folder, &[]);
    terminal
        .prompts("mazesh>")
        .press("source tour\r")
        .sees("Enter goes on")
        .press("\r")
        .sees("step 1: dequeue")
        .sees("Enter goes on");
    terminal.press("q").prompts("yard:1>");
}

#[test]
fn ctrl_c_stops_a_script_and_is_no_success() {
    let folder = TestFolder::new();
    let mut terminal = Terminal::open(&folder, &["-c", "load yard; animate 0.1; save after"]);
    terminal.sees("steps a second").press("\x03").sees("stopped before its end");
    assert!(terminal.status() == 2 && !folder.path("after").exists());
}

#[test]
fn the_prompt_asks_which_maze_and_which_symbols() {
    let maze = "88888\n83118\n88818\n82118\n88888\n";
    let folder = TestFolder::with("m", format!("{maze}\n{maze}"));
    let mut terminal = Terminal::open(&folder, &["yard"]);
    terminal.prompts("yard:0>").press("load m\r").prompts("(1-2)?").press("\x03");
    terminal.sees("nothing was loaded").prompts("yard:0>").press("load m\r");
    terminal.prompts("(1-2)?").press("2\r").sees("██* . . ██   . * ████.    ██o . . ██");
    terminal.prompts("Which is your maze (1-4)?").press("8\r").sees("Type its number");
    terminal.prompts("(1-4)?").press("3\r").sees("load m maze=2 wall=8 floor=1 entrance=3 exit=2");
    terminal.prompts("m:0>").press("save script s; run\r").sees("a shortest path of 6");
    assert!(folder.read("s").contains("entrance=3 exit=2"));
}
