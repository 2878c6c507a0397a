//! Saving, and resuming what was saved.

use crate::support::{ROOT, TestFolder, assert_has};

#[test]
fn settings_and_edits_are_part_of_a_saved_search() {
    let folder = TestFolder::new();
    let setup = "load yard; wall 1,3; set exit 4,6; set order WSEN; set frontier stack; set mark dequeue; step 5";
    let before = folder.text(&format!("{setup}; save s; echo ---; show; queue nodes; status; run"));
    let after = folder.text("set repeats expand; load s; echo ---; show; queue nodes; status; run");
    assert_eq!(before.split_once("---").unwrap().1, after.split_once("---").unwrap().1);
}

#[test]
fn a_search_saved_in_format_1_opens() {
    let queue =
        TestFolder::new().json(&format!("load \"{ROOT}/tests/data/version-1.search\"; queue"));
    assert_eq!(
        (&queue["steps"], queue["queue"].to_string().as_str()),
        (&2.into(), "[[2,1],[1,2],[0,1],[2,0],[0,0]]")
    );
}

#[test]
fn a_search_is_saved_in_the_newest_format() {
    let (folder, file) = (TestFolder::new(), format!("{ROOT}/tests/data/version-2.search"));
    folder.all("load yard; set capacity 3; set bug drops-when-full; step 4; save new");
    assert_eq!(folder.read("new"), std::fs::read_to_string(&file).unwrap());
    let resumed = folder.json(&format!("load \"{file}\""));
    assert_eq!((&resumed["steps"], &resumed["rooms_lost"]), (&4.into(), &3.into()));

    let old = format!("load \"{ROOT}/tests/data/version-1.search\"");
    let before = folder.json(&format!("set bug flat-copy; {old}; save again; queue"));
    assert!(folder.read("again").starts_with("mazesh search 2\n"));
    assert_eq!(folder.json("load again; queue"), before);
}

#[test]
fn a_cut_or_damaged_search_is_refused() {
    let folder = TestFolder::new();
    folder.all("load yard; step 3; save s");
    let saved = folder.read("s");
    for at in 1..saved.len() - 1 {
        assert!(mazesh::read_maze(&saved.as_bytes()[..at]).is_err(), "cut at {at}");
        let mut damaged = saved.clone().into_bytes();
        damaged[at] = if damaged[at] == b'#' { b'.' } else { b'#' };
        assert!(mazesh::read_maze(&damaged).is_err(), "damaged at {at}");
    }
    folder.write("future", saved.replace("search 2", "search 3"));
    assert_has(&folder.error("load future"), "versions 1 and 2 only");
}

#[test]
fn the_loaded_maze_is_replaced_only_by_itself() {
    let folder = TestFolder::with("m.txt", "o..\n..*\n");
    for save in [
        "save m.txt",
        "save explored ./m.txt",
        "run; save path m.txt",
        "save script m.txt",
        "save s; load s; save explored m.txt",
        "save trace m.txt",
    ] {
        assert_has(
            &folder.error(&format!("load m.txt; {save}")),
            "only `save maze` may replace it",
        );
        assert_eq!(folder.read("m.txt"), "o..\n..*\n");
    }
    folder.all("load m.txt; wall 0,1; save maze m.txt");
    assert_eq!(folder.read("m.txt"), "3 2\no#.\n..*\n");
}

#[test]
fn the_grid_and_the_path_are_saved_bare() {
    let folder = TestFolder::with("m", "o.\n#*");
    assert_has(&folder.error("load m; save path p"), "no path");
    folder.all("load m; run; save path p; save explored e");
    assert_eq!((folder.read("p"), folder.read("e")), ("0,0\n0,1\n1,1\n".into(), "ox\n#*\n".into()));
}

#[test]
fn a_script_cannot_save_over_itself_or_its_caller() {
    let folder = TestFolder::with("outer.mzs", "source inner.mzs");
    for name in ["outer.mzs", "./inner.mzs"] {
        let inner = format!("load yard; save script {name}");
        folder.write("inner.mzs", &inner);
        assert_has(&folder.run(&["outer.mzs"]).err, "is the script that is running");
        assert_eq!(
            (folder.read("outer.mzs"), folder.read("inner.mzs")),
            ("source inner.mzs".into(), inner)
        );
    }
}

#[test]
fn a_trace_can_write_rooms_that_no_spreadsheet_takes_for_numbers() {
    let folder = TestFolder::with("m", "1 2\nK 0 1 3\nE 0 1\n");
    assert_has(
        &folder.text("load m; save trace old.csv; save trace new.csv rooms=rc"),
        "`rooms=rc`",
    );
    assert_has(&folder.read("old.csv"), "\n1,\"0,0\",0,\"0,1+k3\",\"0,1+k3\"\n");
    assert_has(&folder.read("new.csv"), "\n1,r0c0,0,r0c1+k3,r0c1+k3\n");
}

#[test]
fn a_name_that_was_dragged_in_on_a_mac_is_understood() {
    let folder = TestFolder::with("my maze (1).txt", "o.*");
    folder.write("a&b", "o\\*");
    folder.all(r"load my\ maze\ \(1\).txt ; save my\ search; load a\&b wall=\ floor=.");
    assert_eq!(folder.json("load 'my search'")["cols"], 3);
    assert_eq!(folder.pipe(&["solve"], r"my\ maze\ \(1\).txt ").status, 0);
}

#[test]
fn one_of_several_mazes_is_not_saved_over_them_all() {
    let both = "###\no.*\n###\n\n###\n*.o\n###\n";
    let folder = TestFolder::with("two", both);
    assert_has(&folder.error("load two maze=2; save maze two"), "other mazes would be lost");
    assert_eq!(folder.read("two"), both);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_though_its_file_does_not_exist_yet() {
    let folder = TestFolder::with("folder/keep", "");
    std::os::unix::fs::symlink("new", folder.path("folder/link")).unwrap();
    std::os::unix::fs::symlink("loop", folder.path("loop")).unwrap();
    folder.all("load yard; save folder/link");
    assert_has(&folder.read("folder/new"), "mazesh search");
    assert_has(&folder.error("load yard; save loop"), "cannot write loop");
    assert!(folder.path("folder/link").is_symlink() && folder.path("loop").is_symlink());
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_utf8_is_opened() {
    use std::os::unix::ffi::OsStrExt;
    let folder = TestFolder::new();
    let files: [(&[u8], &str); 4] = [
        (b"caf\xE9", "o.*"),
        (b"m\xFCller", "solvable"),
        (b"m\xF6ller", "no path"),
        (b"\xE9.mzs", "load yard"),
    ];
    let names = files.map(|(name, content)| {
        let name = std::ffi::OsStr::from_bytes(name);
        std::fs::write(folder.path("").join(name), content).unwrap();
        name
    });
    let run = |first: &[&str], rest| {
        let mut command = folder.command(first);
        command.args(rest);
        crate::support::finish(command, b"")
    };
    let judged = run(&["check", "--json"], &names[..3]).objects();
    assert!(judged[0]["verdict"] == "correct" && judged[1]["verdict"] == "wrong");
    assert_eq!(run(&[], &names[3..]).status, 0);
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let folder = TestFolder::with("old", "precious");
    assert_has(&folder.error("load yard; save nowhere/s"), "cannot write nowhere/s");
    // A limit on the size of files stands in for a full disk.
    let mut limited = std::process::Command::new("sh");
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" -c 'load large; save old force'";
    let output = limited
        .args(["-c", script, crate::support::BINARY])
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    assert_has(&String::from_utf8_lossy(&output.stderr), "cannot write old");
    assert_eq!(
        (folder.read("old").as_str(), folder.path("").read_dir().unwrap().count()),
        ("precious", 1)
    );
}
