//! `save script`: the script leads to the same place, or there is a warning.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::properties::seeded;
use crate::support::{TestFolder, assert_has};

/// Between them they change all that a session holds, and some of them fail.
const COMMANDS: &str = "\
load yard|load cellar|load m|load 'a b.search'|load bare|generate 7x7|save 'a b.search'|save maze m|\
save maze 'a b.search'|save maze bare|save trace 'a b.search'|save maze yard|step|step 3|run|back|wave|\
reset|animate|next|next 7|into 5|prev|prev 3|break 1,1|break queue 2|break distance 3|break delete 1|\
wall 1,1|floor 1,1|set entrance 0,0|set exit 1,2|set order SWEN|set frontier stack|set bug no-link|\
check m|status|why 0,0|compare frontier stack|back 2|set ends front-rear|\
set pace line|set pace whole|enqueue A B|dequeue|demo|demo ring|show|queue|play|go E|go S|\
hunt 9x9 seed=1|cheat|echo 'a; b'";

/// `next` comes first, since what it does depends on the prompt.
const LOOK: &str = "next; status; queue; show; break; set; demo; play; run";
const LOOKS: usize = 9;

/// The warnings of `save script`. If there are none, the script is held to the `commands`.
fn replay(folder: &TestFolder, commands: &str) -> String {
    let run = |arguments: &[&str]| {
        folder.run(&[&["--json", "--keep-going"], arguments].concat()).objects()
    };
    let mut first = run(&["-c", &format!("{commands}; save script out/s.mzs; {LOOK}")]);
    let seen = first.split_off(first.len() - LOOKS);
    let warnings = first.pop().unwrap()["warnings"].to_string();
    if warnings == "[]" {
        let mut again = run(&["out/s.mzs", "-c", LOOK]);
        let seen_again = again.split_off(again.len() - LOOKS);
        let script = folder.read("out/s.mzs");
        assert!(again.iter().all(|object| object.get("error").is_none()), "{commands}\n{script}");
        assert_eq!(seen, seen_again, "{commands}\n{script}");
    }
    warnings
}

fn folder() -> TestFolder {
    let folder = TestFolder::with("m", "o...\n....\n.#.*");
    folder.write("bare", "...\n...");
    folder.write("out/keep", "");
    folder.all("load m; step; save 'a b.search'");
    folder
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_saved_script_replays_or_warns(
        commands in vec(select(COMMANDS.split('|').collect::<Vec<_>>()), 1..25)
    ) {
        replay(&folder(), &commands.join("; "));
    }
}

#[test]
fn saving_over_the_maze_is_no_reason_to_warn() {
    for commands in [
        "load 'a b.search'; step 2; save 'a b.search'",
        "load m; break queue 2; into 9; enqueue A; save maze m",
        "load m; wall 1,1; step; save maze m; step",
        "set order SWEN; load m floor=. entrance=* exit=o; step 4; back; wall 1,1; step 2",
        "set bug no-link; set pace line; enqueue A; next 2; load yard; demo; next; show; into 9; prev",
    ] {
        assert_eq!(replay(&folder(), commands), "[]", "{commands}");
    }
}

#[test]
fn what_a_script_cannot_bring_back_is_named() {
    for (commands, wanted) in [
        ("load 'a b.search'; save explored 'a b.search' force", "has changed since it was loaded"),
        ("load yard; wall 0,0; save maze yard", "and not the example"),
        ("load m; break 1,1; wall 1,1; save maze m", "breakpoints may be different"),
    ] {
        assert_has(&replay(&folder(), commands), wanted);
    }
    assert_has(&folder().pipe(&["-c", "load -; save script s"], "o*").err, "on standard input");
}

#[cfg(unix)]
#[test]
fn names_in_a_script_are_never_commands() {
    let typeable = ["-", "~", "#1", "a;b", "it's", "say \"hi\"", "x=\"y", "end\\", "“q"];
    let others = ["a\nsave owned", "a\"'”’; save owned", "\x1b[2J"];
    for name in typeable.iter().chain(&others) {
        let folder = TestFolder::with(name, "o.*");
        let saved = folder.run(&[&format!("./{name}"), "-c", "save script s.mzs"]);
        let is_typeable = typeable.contains(name);
        assert_eq!(saved.err.is_empty(), is_typeable, "{name}");
        let replayed = folder.run(&["--keep-going", "s.mzs", "-c", "expect cols 3"]);
        assert_eq!(replayed.status == 0, is_typeable, "{name}");
        assert!(!folder.read("s.mzs").contains('\x1b'));
        assert_eq!(folder.run(&["--json", "--keep-going", "s.mzs"]).last()["command"], "load");
    }
}
