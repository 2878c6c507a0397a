//! Testing a search.

use std::collections::HashSet;

use serde_json::Value;

use super::{SEARCH, assert_correct, mazes_given, result, test};
use crate::support::{Grid, TestFolder, assert_has, strings};

const WAYS_TO_PRINT: [&str; 6] = ["order", "explored", "length", "path", "moves", "drawing"];

fn folder() -> TestFolder {
    TestFolder::with("search.py", SEARCH)
}

fn rooms_in(result: &Value) -> usize {
    strings(&result["grid"]).concat().len()
}

#[test]
fn a_right_program_passes_however_it_prints_under_many_seeds() {
    let folder = folder();
    for (seed, prints) in (0..18).zip(WAYS_TO_PRINT.iter().cycle()) {
        let result =
            result(&folder, &format!("--seed {seed}"), &format!("search.py {prints} none"));
        assert_correct(&result);
        assert_eq!([&result["cause"], &result["grid"], &result["operations"]], [&Value::Null; 3]);
    }
    let ran = test(&folder, "", "search.py path none");
    assert_eq!((ran.status, ran.out.as_str()), (0, "correct on all 24 mazes\n"));
}

#[test]
fn each_cause_is_named_and_shrunk_to_a_maze_that_still_shows_it() {
    let folder = folder();
    for (program, cause) in [
        ("order stack", "stack"),
        ("order wall", "wall"),
        ("order diagonal", "diagonal"),
        ("order never-N", "missing-direction"),
        ("order first-row", "bounds"),
        ("order drops", "lost-room"),
        ("order stops", "stopped-early"),
        ("order marks-late", "repeats"),
        ("path stack", "not-shortest"),
        ("path counts-dequeues", "wrong-length"),
        ("path crash-if-none", "crashed"),
    ] {
        let result = result(&folder, "--strict --keep kept", &format!("search.py {program}"));
        assert_eq!(
            (&result["verdict"], &result["cause"]),
            (&"wrong".into(), &cause.into()),
            "{result}"
        );
        assert!(rooms_in(&result) <= 16 && result["advice"].is_string(), "{result}");

        let kept = folder.read("kept/failing-input.txt");
        assert_eq!(kept.lines().skip(1).collect::<Vec<_>>(), strings(&result["grid"]));
        let again =
            folder.run(&["check", "--strict", "kept/failing-input.txt", "kept/failing-output.txt"]);
        assert_eq!(again.status, 1, "{program}: {}", again.out);
    }
}

#[test]
fn yes_or_no_on_many_mazes_shows_a_bug() {
    let folder = folder();
    for (seed, (bug, cause, habit)) in [
        ("never-W", "missing-direction", "never goes west"),
        ("never-S", "missing-direction", "never goes south"),
        ("last-column", "bounds", "never enters the last column"),
        ("first-row", "bounds", "never enters the first row"),
        ("swapped", "bounds", "testing `col < rows`"),
        ("diagonal", "diagonal", "moves diagonally"),
        ("wraps", "wall", "opposite side"),
    ]
    .into_iter()
    .enumerate()
    {
        let result = result(&folder, &format!("--seed {seed}"), &format!("search.py yes {bug}"));
        assert_eq!(result["cause"], cause, "{result}");
        assert_has(result["advice"].as_str().unwrap(), habit);
        assert!(rooms_in(&result) <= 9, "{result}");
    }
    // A program that draws a path says no by drawing none.
    assert_eq!(result(&folder, "", "search.py drawing never-W")["cause"], "missing-direction");
}

#[test]
fn no_bug_is_made_up() {
    let folder = folder();
    assert_eq!(
        result(&folder, "--assume solvable,corners", "search.py length stack")["cause"],
        "not-shortest"
    );
}

/// The search, which prints nothing by itself, with an `ending` of that Python.
fn printing(ending: &str, bug: &str) -> Value {
    let folder = TestFolder::with("search.py", format!("{SEARCH}{ending}"));
    let options = if ending.contains("int(bool") { "--require solvable" } else { "" };
    result(&folder, &format!("--assume 30x30 {options}"), &format!("search.py nothing {bug}"))
}

#[test]
fn the_other_outputs_help_to_read_an_output() {
    for ending in [
        "print(int(bool(path)))",
        "print('Path:', path[1:-1] if path else 'none')",
        "import json; print(json.dumps({'solved': bool(path), 'path': path}, indent=2))",
        "print(*order, 'Done' if path else 'Oh dear')",
    ] {
        assert_correct(&printing(ending, "none"));
    }
    assert_eq!(printing("print(int(bool(path)))", "never-W")["cause"], "missing-direction");
    assert_eq!(printing("print(path or None)", "wraps")["cause"], "wall");
    assert_eq!(printing("print(len(path) + 1 if path else -1)", "none")["cause"], "wrong-length");
    assert_eq!(printing("print(*order, 'Oh dear')", "shuns-exit")["verdict"], "unclear");
    assert_eq!(printing("if len(path) > 2: print('path:', *path)", "none")["passed"], 22);
    let fails = printing("print(*path or ['Searching']); sys.exit(0 if path else 3)", "none");
    assert_eq!(fails["cause"], "crashed");
    assert_has(fails["detail"].as_str().unwrap(), "status 3");
}

#[test]
fn a_fixed_array_is_shrunk_to_its_size_unless_the_course_allows_it() {
    let folder = folder();
    let overflow = result(&folder, "", "search.py path fixed-array");
    assert_eq!((overflow["passed"].as_u64(), rooms_in(&overflow)), (Some(22), 101));
    assert_has(overflow["advice"].as_str().unwrap(), "fixed size");
    assert_correct(&result(&folder, "--assume 100x100", "search.py path fixed-array"));
}

#[test]
fn a_program_may_rely_on_what_a_course_promises() {
    let folder = folder();
    for (promise, bug) in
        [("border", "no-edge-test"), ("square", "swapped"), ("solvable", "crash-if-none")]
    {
        let program = format!("search.py path {bug}");
        assert_eq!(test(&folder, "", &program).status, 1);
        assert_correct(&result(&folder, &format!("--assume {promise}"), &program));
    }
    // The smallest maze keeps the promises too.
    let result = result(&folder, "--assume border,square,corners", "search.py path stack");
    let grid = Grid(strings(&result["grid"]));
    let last = grid.0.len() as i64 - 2;
    assert_eq!(
        (grid.find('o'), grid.find('*'), grid.0[0].clone()),
        ((1, 1), (last, last), "#".repeat(grid.0.len()))
    );
}

#[test]
fn the_options_of_check_apply() {
    let folder = folder();
    assert_correct(&result(&folder, "--as dfs", "search.py order stack"));
    assert_correct(&result(&folder, "--require path,length", "search.py path none"));
    let forgiven = result(&folder, "", "search.py order marks-late");
    assert_correct(&forgiven);
    assert_eq!(forgiven["cause"], "repeats");

    let lacking = test(&folder, "--require order", "search.py yes none");
    assert_eq!(lacking.status, 2);
    assert_has(&lacking.out, "required parts: order");
    assert_has(&lacking.out, "Print each room as row,col");
    folder.write("mute.py", "print('Hello')");
    assert_eq!(result(&folder, "", "mute.py")["verdict"], "unclear");
}

#[test]
fn a_maze_reaches_a_program_in_each_way_and_overwrites_nothing() {
    let folder = folder();
    folder.write("maze.txt", "my own");
    folder.write("data/in.txt", "mine too");
    for (options, source) in [
        ("", "{}"),
        ("--input stdin", ""),
        ("--input name", "ask"),
        ("--input file=maze.txt", "maze.txt"),
        ("--input file=./data/in.txt", "data/in.txt"),
        ("--input file=new/in.txt", "new/in.txt"),
    ] {
        assert_correct(&result(&folder, options, &format!("search.py length none {source}")));
    }
    assert_correct(&result(
        &folder,
        "--input file=in.txt --each data",
        "../search.py path none in.txt",
    ));
    assert_eq!(
        (folder.read("maze.txt"), folder.read("data/in.txt")),
        ("my own".into(), "mine too".into())
    );
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 3);
    assert_has(
        &test(&folder, "--input file=../maze.txt", "search.py").err,
        "within the program's folder",
    );
}

#[test]
fn a_seed_gives_everyone_the_same_varied_mazes() {
    let mazes = mazes_given("--seed 7");
    // Grades depend on them. If this fails, fix the code and not the test.
    assert_eq!(crc32fast::hash(mazes.concat().as_bytes()), 1_689_174_229);
    assert_ne!(mazes, mazes_given("--seed 8"));

    let traits = |maze: &str| {
        let grid = Grid(maze.lines().skip(1).map(String::from).collect());
        let (rows, cols) = (grid.0.len(), grid.0[0].len());
        let moves = grid.distances(grid.find('o')).get(&grid.find('*')).copied();
        let traits = [
            ("wide", 2 * cols > 3 * rows),
            ("tall", 2 * rows > 3 * cols),
            ("large", rows.min(cols) > 100),
            ("open", 20 * maze.matches('#').count() < rows * cols),
            ("walled", grid.0[0] == "#".repeat(cols)),
            ("from a corner", grid.find('o') == (0, 0)),
            ("side by side", moves == Some(1)),
            ("unsolvable", moves.is_none()),
        ];
        traits.into_iter().filter_map(|(name, holds)| holds.then_some(name))
    };
    let seen: HashSet<&str> = mazes.iter().map(String::as_str).flat_map(traits).collect();
    assert_eq!(seen.len(), 8, "{seen:?}");
}

#[test]
fn the_report_shows_the_mistake_and_a_command_that_opens_it() {
    let folder = folder();
    let report = test(&folder, "--keep kept", "search.py order stack").out;
    for part in ["The smallest maze that fails", "dequeued (", "At step", "! the room to look at"] {
        assert_has(&report, part);
    }
    let script = report.rsplit("mazesh -i -c ").next().unwrap().trim().trim_matches('"');
    assert_has(&folder.run(&["-c", script]).out, "wrong: stack");
}

#[test]
fn without_the_dashes_test_is_a_maze_and_nothing_runs() {
    let folder = TestFolder::with("test", "o.*");
    assert_eq!(folder.run(&["test", "--json", "-c", "run"]).last()["path_length"], 2);
    folder.write("mark.py", "open('ran', 'w')");
    assert_eq!(folder.run(&["test", "python3", "mark.py"]).status, 2);
    assert_eq!(folder.run(&["-c", "test -- python3 mark.py"]).status, 2);
    assert!(!folder.path("ran").exists());
    assert_has(&TestFolder::new().run(&["test"]).err, "put `--` before it");
}
