//! Saving, and resuming what was saved.

use crate::support::{Desk, ROOT, assert_has};

#[test]
fn settings_and_edits_are_part_of_a_saved_search() {
    let desk = Desk::new();
    let setup = "load yard; wall 1,3; set exit 4,6; set order WSEN; set frontier stack; set mark dequeue; step 5";
    let before = desk.text(&format!("{setup}; save s; echo ---; show; queue nodes; status; run"));
    let after = desk.text("set repeats expand; load s; echo ---; show; queue nodes; status; run");
    assert_eq!(before.split_once("---").unwrap().1, after.split_once("---").unwrap().1);
}

#[test]
fn a_search_saved_in_format_1_opens() {
    let queue = Desk::new().json(&format!("load \"{ROOT}/tests/data/version-1.search\"; queue"));
    assert_eq!(
        (&queue["steps"], queue["queue"].to_string().as_str()),
        (&2.into(), "[[2,1],[1,2],[0,1],[2,0],[0,0]]")
    );
}

#[test]
fn only_a_search_on_another_queue_is_saved_in_format_2() {
    let (desk, file) = (Desk::new(), format!("{ROOT}/tests/data/version-2.search"));
    desk.all("load yard; set capacity 3; set bug drops-when-full; step 4; save new");
    assert_eq!(desk.read("new"), std::fs::read_to_string(&file).unwrap());
    let resumed = desk.json(&format!("load \"{file}\""));
    assert_eq!((&resumed["steps"], &resumed["rooms_lost"]), (&4.into(), &3.into()));

    let old = format!("{ROOT}/tests/data/version-1.search");
    desk.all(&format!("set bug flat-copy; set pace line; enqueue A; load \"{old}\"; save old"));
    assert_eq!(desk.read("old"), std::fs::read_to_string(old).unwrap());
}

#[test]
fn a_cut_or_damaged_search_is_refused() {
    let desk = Desk::new();
    desk.all("load yard; step 3; save s");
    let saved = desk.read("s");
    for at in 1..saved.len() - 1 {
        assert!(mazesh::read_maze(&saved.as_bytes()[..at]).is_err(), "cut at {at}");
        let mut damaged = saved.clone().into_bytes();
        damaged[at] = if damaged[at] == b'#' { b'.' } else { b'#' };
        assert!(mazesh::read_maze(&damaged).is_err(), "damaged at {at}");
    }
    desk.write("future", saved.replace("search 1", "search 3"));
    assert_has(&desk.error("load future"), "versions 1 and 2 only");
}

#[test]
fn the_loaded_maze_is_replaced_only_by_itself() {
    let desk = Desk::with("m.txt", "o..\n..*\n");
    for save in [
        "save m.txt",
        "save explored ./m.txt",
        "run; save path m.txt",
        "save script m.txt",
        "save s; load s; save explored m.txt",
        "save trace m.txt",
    ] {
        assert_has(&desk.error(&format!("load m.txt; {save}")), "only `save maze` may replace it");
        assert_eq!(desk.read("m.txt"), "o..\n..*\n");
    }
    desk.all("load m.txt; wall 0,1; save maze m.txt");
    assert_eq!(desk.read("m.txt"), "3 2\no#.\n..*\n");
}

#[test]
fn the_grid_and_the_path_are_saved_bare() {
    let desk = Desk::with("m", "o.\n#*");
    assert_has(&desk.error("load m; save path p"), "no path");
    desk.all("load m; run; save path p; save explored e");
    assert_eq!((desk.read("p"), desk.read("e")), ("0,0\n0,1\n1,1\n".into(), "ox\n#*\n".into()));
}

#[test]
fn a_saved_script_leads_to_the_same_place() {
    let desk = Desk::with("my maze", "abb\nbbb\nbbz");
    desk.write("out/keep", "");
    for commands in [
        "set order SWEN; load 'my maze' floor=b entrance=a exit=z; step 4; back; wall 1,1; step 2",
        "generate 11x11; break queue 2; run; wave",
        "load 'my maze' floor=b entrance=a exit=z; break 1,1; wall 1,1; step; save maze 'my maze'; step",
        "set bug no-link; set pace line; enqueue A; next 2; load yard; demo; next; show; into 9; prev",
        "load cellar; play; go ESE; hunt; cheat; go SE",
    ] {
        let look = "demo; queue; show; hint";
        let first = desk
            .run(&["--json", "-c", &format!("{commands}; save script out/s.mzs; {look}")])
            .objects();
        let again = desk.run(&["--json", "out/s.mzs", "-c", look]).objects();
        assert_eq!(
            first[first.len() - 4..],
            again[again.len() - 4..],
            "{}",
            desk.read("out/s.mzs")
        );
    }
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let desk = Desk::with("old", "precious");
    assert_has(&desk.error("load yard; save nowhere/s"), "cannot write nowhere/s");
    // A limit on the size of files stands in for a full disk.
    let mut limited = std::process::Command::new("sh");
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" -c 'load large; save old'";
    let output = limited
        .args(["-c", script, crate::support::BINARY])
        .current_dir(desk.path(""))
        .output()
        .unwrap();
    assert_has(&String::from_utf8_lossy(&output.stderr), "cannot write old");
    assert_eq!(
        (desk.read("old").as_str(), desk.path("").read_dir().unwrap().count()),
        ("precious", 1)
    );
}
