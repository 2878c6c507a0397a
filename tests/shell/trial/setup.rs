//! A mistake in the set-up gives no grade, and is explained.

use serde_json::Value;

use super::{SEARCH, result, test};
use crate::support::{TestFolder, assert_has};

/// The reason and the advice of a test that gives no grade.
#[track_caller]
fn explanation(folder: &TestFolder, options: &str, program: &str) -> String {
    let result = result(folder, options, program);
    assert_eq!((&result["verdict"], &result["passed"]), (&"unclear".into(), &0.into()), "{result}");
    format!("{} {}", result["detail"].as_str().unwrap(), result["advice"].as_str().unwrap())
}

#[test]
fn a_program_with_its_own_maze_is_told_that_it_reads_nothing() {
    let own = "import io, sys\nsys.stdin = io.StringIO('4 3\\no...\\n.##.\\n...*')\n";
    let timed = "print('Elapsed:', time.perf_counter())";
    for (ending, options, prints) in
        [("", "", "order"), ("", "--assume corners,solvable", "path"), (timed, "", "length")]
    {
        let folder = TestFolder::with("search.py", format!("{own}{SEARCH}{ending}"));
        let told = explanation(&folder, options, &format!("search.py {prints} none"));
        assert_has(&told, "not reading its input");
        assert!(!told.contains("Look at") && !told.contains("stack"), "{told}");
    }
}

#[test]
fn a_missing_file_names_the_option_that_works() {
    let folder = TestFolder::with("search.py", SEARCH);
    for (source, option) in [
        ("maze.txt", "--input file=maze.txt"),
        ("data/level1", "--input file=data/level1"),
        ("ask", "--input name"),
    ] {
        let program = format!("search.py path none {source}");
        assert_has(&explanation(&folder, "", &program), &format!("`{option}`"));
        assert_eq!(test(&folder, option, &program).status, 0);
    }
    for message in [
        "Exception in thread \"main\" java.io.FileNotFoundException: in.txt (No such file or directory)",
        "Exception in thread \"main\" java.nio.file.NoSuchFileException: in.txt",
        "Error: ENOENT: no such file or directory, open 'in.txt'",
        "in.txt: No such file or directory",
        "Could not open in.txt.",
        "Error: can't open file in.txt",
    ] {
        folder.write("open.py", format!("print(r'''{message} '''); raise SystemExit(1)"));
        assert_has(&explanation(&folder, "", "open.py"), "`--input file=in.txt`");
    }
}

#[test]
fn a_program_for_another_format_or_another_way_in_has_no_grade() {
    let folder =
        TestFolder::with("numbers.py", "for line in open(0): list(map(int, line.split()))");
    folder.write(
        "menu.py",
        format!("{SEARCH}input('Which search? ')")
            .replace("\nmoves =", "\nprint(grid); input()\nmoves ="),
    );
    folder.write("random_maze.py", "import os\nprint('Path length:', 5 + os.getpid() % 20)");
    folder.write("insists.py", "while True: print('Please type a number')");
    folder.write("lists.py", "import ast; ast.literal_eval(open(0).read())");
    for program in ["lists.py", "numbers.py", "menu.py path none", "random_maze.py", "insists.py"] {
        let told = explanation(&folder, "", program);
        assert_has(&told, "--input");
        assert_has(&told, "--like");
    }
}

#[test]
fn what_a_launcher_says_is_an_error_and_no_answer() {
    for (stream, status, message) in [
        ("stdout", 1, "Error occurred during initialization of VM\nCould not reserve enough space"),
        ("stderr", 1, "Exception in thread \"main\" java.lang.NoClassDefFoundError: Queue"),
        ("stderr", 1, "error: can't find main(String[]) method in class: Main"),
        ("stderr", 1, "Main.java:3: error: ';' expected\n    int x\n         ^\n1 error"),
        ("stderr", 1, "solve.js:4\nprint(path)\n^\n\nReferenceError: path is not defined"),
        ("stderr", 1, "Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'queue'"),
        (
            "stderr",
            49,
            "Python was not found; run without arguments to install from the Microsoft Store",
        ),
    ] {
        let program =
            format!("import sys\nprint(r'''{message} ''', file=sys.{stream})\nsys.exit({status})");
        let ran = test(&TestFolder::with("launcher.py", program), "", "launcher.py");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        message.lines().for_each(|line| assert_has(&ran.err, line));
    }
    let folder = TestFolder::with("tabs.py", "if 1:\n        x = 1\n\ty = 2\n");
    let result = result(&folder, "--gradescope r.json", "tabs.py");
    assert_has(result["error"].as_str().unwrap(), "TabError");
    let results: Value = serde_json::from_str(&folder.read("r.json")).unwrap();
    assert_eq!((&results["score"], &results["output_format"]), (&0.into(), &"text".into()));
    assert_has(results["output"].as_str().unwrap(), "line 3");
}

#[test]
fn braces_that_powershell_has_replaced_are_named() {
    let ran = test(
        &TestFolder::new(),
        "",
        "solve.py -encodedCommand  -inputFormat xml -outputFormat text",
    );
    assert_eq!(ran.status, 2);
    assert_has(&ran.err, "PowerShell");
}

#[test]
fn gradescope_gets_a_results_file_after_any_error() {
    for call in [
        "test --gradescope r.json --like gone.txt -- solve",
        "test --gradescope r.json --timeout soon -- solve",
        "test --gradescope=r.json --assume 3 -- solve",
        "test --gradescope r.json --csv no/marks.csv -- solve",
        "check --gradescope r.json gone.txt out",
    ] {
        let folder = TestFolder::new();
        let call: Vec<&str> = call.split(' ').collect();
        // The second replaces the first's file.
        assert_eq!([folder.run(&call).status, folder.run(&call).status], [2, 2]);
        let results: Value = serde_json::from_str(&folder.read("r.json")).unwrap();
        assert_eq!(results["score"], 0);
        assert_has(results["output"].as_str().unwrap(), "not set up correctly");
    }
    let folder = TestFolder::with("solve.py", "mine");
    folder.run(&["test", "--gradescope", "solve.py"]);
    assert_eq!(folder.read("solve.py"), "mine");
}
