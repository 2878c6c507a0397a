//! Which files `save`, `--csv` and `--gradescope` may replace, and which names they may have.

use crate::support::{TestFolder, assert_has};

const SOURCE: &str = "from collections import deque\nprint('yes')\n";

/// Each way to save, and a name that suits it.
const SAVES: [(&str, &str); 13] = [
    ("", "a.search"),
    ("", "b.png"),
    ("", "c.svg"),
    ("", "d.gif"),
    ("maze", "e.txt"),
    ("maze", "f.csv"),
    ("explored", "g.txt"),
    ("path", "h.txt"),
    ("trace", "i.csv"),
    ("trace", "j.md"),
    ("worksheet", "k.md"),
    ("script", "l.mzs"),
    ("screen", "m.svg"),
];

#[test]
fn a_script_that_is_run_again_replaces_its_own_results() {
    let saves = SAVES.map(|(what, name)| format!("save {what} {name}")).join("; ");
    let folder = TestFolder::new();
    for maze in ["yard", "marsh", "cellar", "theseus", "yard"] {
        folder.all(&format!("load {maze}; run; {saves}"));
        assert_has(&folder.read("a.search"), &format!("name {maze}"));
    }
}

#[test]
fn a_file_of_another_kind_is_replaced_only_by_force() {
    for (what, name) in SAVES {
        let (folder, save) =
            (TestFolder::with(name, SOURCE), format!("load yard; run; save {what} {name}"));
        assert_has(&folder.error(&save), "already exists, and is not");
        assert_eq!(folder.read(name), SOURCE);

        let forced = format!("{save} force");
        for (before, call) in [
            (SOURCE, &["-c", &forced][..]),
            (SOURCE, &["--force", "-c", &save]),
            ("", &["-c", &save]),
        ] {
            folder.write(name, before);
            assert_eq!(folder.run(call).status, 0, "{call:?}");
            assert_ne!(std::fs::read(folder.path(name)).unwrap(), before.as_bytes());
        }
    }
}

#[test]
fn a_file_that_only_resembles_a_result_is_kept() {
    for (what, before) in [
        ("explored", "o..#\n.#..\n...*\n"),
        ("explored", "85\n92\n77\n"),
        ("path", "1001,85\n1002,92\n"),
        ("script", "# my notes\n"),
    ] {
        let folder = TestFolder::with("f", before);
        assert_has(&folder.error(&format!("load yard; run; save {what} f")), "already exists");
        assert_eq!(folder.read("f"), before);
    }
    let folder = TestFolder::with("f.json", r#"{"name": "config", "tests": ["a"]}"#);
    let ran = folder.pipe(&["check", "yard", "--gradescope", "f.json", "-"], "solvable");
    assert_has(&ran.err, "already exists");
}

#[test]
fn a_grid_that_was_saved_before_any_step_is_replaced() {
    let folder = TestFolder::new();
    folder.all("load yard; save explored g; save explored g; run; save explored g");
    assert_has(&folder.read("g"), "xxx");
}

#[test]
fn a_program_that_holds_a_maze_is_no_maze() {
    let program = "maze = [\n    'o.#',\n    '..*',\n]\nprint(solve(maze))\n";
    let folder = TestFolder::with("solve.py", program);
    assert_has(&folder.error("load yard; save maze solve.py"), "is not a maze");
    assert_eq!(folder.read("solve.py"), program);
}

#[test]
fn grades_do_not_replace_the_first_output_when_their_name_is_forgotten() {
    for (flag, name) in [("--csv", "marks.csv"), ("--gradescope", "results.json")] {
        let folder = TestFolder::with("a.out", "solvable");
        folder.write("é.out", "solvable");
        let ran = folder.run(&["check", "yard", flag, "a.out", "é.out"]);
        assert_has(&ran.err, "Did you forget the name");
        assert_eq!((ran.status, folder.read("a.out")), (2, "solvable".into()));

        for output in ["é.out", "a.out", "é.out"] {
            assert_eq!(folder.run(&["check", "yard", flag, name, output]).status, 0);
            assert_has(&folder.read(name), output);
        }
        assert_eq!(folder.run(&["check", "yard", "--force", flag, "a.out", "é.out"]).status, 0);
        assert_has(&folder.read("a.out"), "é.out");
    }
}

#[test]
fn a_name_that_promises_another_format_is_refused() {
    let folder = TestFolder::new();
    for (save, advice) in [
        ("q.pdf", "a picture is .svg or .png"),
        ("q.JPG", "a picture is .svg or .png"),
        ("x.pptx force", "name it .search"),
        ("s.mzs", "`save script`"),
        ("maze q.png", "name it .txt or .csv"),
        ("maze m.json", "name it .txt or .csv"),
        ("trace t.xlsx", "name it .csv or .md"),
        ("worksheet w.tex", "name it .md"),
    ] {
        assert_has(&folder.error(&format!("load yard; save {save}")), advice);
    }
    let ran = folder.pipe(&["check", "yard", "--csv", "marks.xlsx", "-"], "solvable");
    assert_has(&ran.err, "name it .csv");
    assert_eq!(folder.path("").read_dir().unwrap().count(), 0);
}
