//! `--each`, `--csv` and `--gradescope`.

use serde_json::Value;

use super::{SEARCH, test};
use crate::support::{ROOT, TestFolder, assert_has};

/// Gives each student a `solve.py` with that bug.
fn class(students: &[(&str, &str)]) -> TestFolder {
    let folder = TestFolder::new();
    for (name, bug) in students {
        let program = format!("import sys\nsys.argv[1:1] = 'order', '{bug}'\n{SEARCH}");
        folder.write(&format!("{name}/solve.py"), program);
    }
    folder
}

fn table(folder: &TestFolder, name: &str) -> Vec<Vec<String>> {
    let mut reader = csv::Reader::from_path(folder.path(name)).unwrap();
    assert_eq!(
        reader.headers().unwrap(),
        &["name", "verdict", "score", "max_score", "cause", "advice", "detail"][..]
    );
    reader.deserialize().map(Result::unwrap).collect()
}

fn gradescope(folder: &TestFolder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap()
}

#[test]
fn a_class_gets_a_row_each_in_order_whatever_fails() {
    let folder = class(&[("ann", "none"), ("bob", "stack"), ("dee", "crash-if-none")]);
    folder.write("cy/readme.txt", "");
    let options =
        "--json --each ann bob cy gone dee --csv grades.csv --gradescope results.json --keep kept";
    let ran = test(&folder, options, "solve.py {}");
    let (objects, rows) = (ran.objects(), table(&folder, "grades.csv"));
    assert_eq!(ran.status, 2);
    let wanted = [
        ["ann", "correct", ""],
        ["bob", "wrong", "stack"],
        ["cy", "error", ""],
        ["gone", "error", ""],
        ["dee", "wrong", "crashed"],
    ];
    assert_eq!((objects.len(), rows.len()), (5, 5));
    for ((object, row), wanted) in objects.iter().zip(&rows).zip(wanted) {
        assert_eq!([&row[0], &row[1], &row[4]], wanted);
        assert_eq!((&object["command"], &object["folder"]), (&"test".into(), &wanted[0].into()));
        assert_eq!(row[2].parse().ok(), object["passed"].as_u64());
        assert_eq!(row[5], object["advice"].as_str().unwrap_or_default());
    }
    assert_has(&folder.read("kept/dee/failing-output.txt"), "IndexError");

    let results = gradescope(&folder, "results.json");
    let tests = results["tests"].as_array().unwrap();
    assert_eq!(tests.iter().map(|test| &test["name"]).collect::<Vec<_>>(), ["ann", "bob", "dee"]);
    assert_eq!((&tests[2]["score"], &tests[2]["max_score"]), (&0.into(), &24.into()));
    assert_has(tests[1]["output"].as_str().unwrap(), "works like a stack");
    assert_has(results["output"].as_str().unwrap(), "cy: cannot start");
}

#[test]
fn check_gives_grades_too_and_names_stay_text() {
    let folder = TestFolder::new();
    let names = ["=SUM(A1)", "@ann", "+bob", "007", "Jan-5", "Zoë, the 2nd"];
    names.iter().for_each(|name| folder.write(name, "unsolvable"));
    folder.write("right", "solvable");
    folder.write("vague", "hello");
    let arguments =
        ["check", "--csv", "m.csv", "--gradescope", "r.json", "yard", "right", "vague", "gone"];
    assert_eq!(folder.run(&[&arguments[..], &names].concat()).status, 2);

    let rows = table(&folder, "m.csv");
    let grades: Vec<String> = rows.iter().take(4).map(|row| row[..4].join("|")).collect();
    assert_eq!(
        grades,
        ["right|correct|1|1", "vague|unclear||1", "gone|error||", "'=SUM(A1)|wrong|0|1"]
    );
    let cells: Vec<&str> = rows[4..].iter().map(|row| row[0].as_str()).collect();
    assert_eq!(cells, ["'@ann", "'+bob", "'007", "'Jan-5", "Zoë, the 2nd"]);
    assert!(folder.read("m.csv").starts_with('\u{FEFF}'));
    assert_eq!(gradescope(&folder, "r.json")["tests"][2]["name"], "=SUM(A1)");
}

#[test]
fn a_grade_file_that_cannot_be_written_is_refused_before_the_work() {
    let folder = TestFolder::with("mark.py", "open('ran', 'w')");
    assert_has(&test(&folder, "--csv no/grades.csv", "mark.py").err, "its folder does not exist");
    assert_has(
        &test(&folder, "--gradescope mark.py", "mark.py").err,
        "one of the files to be read",
    );
    assert_has(
        &folder.run(&["check", "--csv", "mark.py", "yard", "mark.py"]).err,
        "one of the files to be read",
    );
    folder.write("ann/solve.py", "");
    assert_has(
        &test(&folder, "--each ann --csv ann/solve.py", "solve.py").err,
        "one of the files to be read",
    );
    assert_has(&test(&folder, "--csv m --gradescope m", "mark.py").err, "the same file");
    assert!(!folder.path("ran").exists() && folder.read("mark.py").starts_with("open"));
}

/// What follows the guide's `$ mazesh`, or its `mazesh`, on a line with that `option`.
fn call_in_the_guide(option: &str) -> (Vec<String>, String) {
    let guide = std::fs::read_to_string(format!("{ROOT}/docs/teaching.md")).unwrap();
    let line =
        guide.lines().find(|line| line.contains("mazesh test") && line.contains(option)).unwrap();
    let call = line
        .split_once("mazesh ")
        .unwrap()
        .1
        .replace("class/*", "class/ann class/bob class/cy class/dee")
        .replace('"', "");
    let below = guide.split_once(&format!("{line}\n")).unwrap().1.split("```").next().unwrap();
    (call.split(' ').map(String::from).collect(), below.into())
}

#[test]
fn the_guide_grades_a_class_and_writes_an_autograder() {
    let bugs = [
        ("class/ann", "none"),
        ("class/bob", "stack"),
        ("class/cy", "never-N"),
        ("class/dee", "stack"),
    ];
    let folder = class(&bugs);
    let run = |call: &[String]| folder.run(&call.iter().map(String::as_str).collect::<Vec<_>>());
    let (call, transcript) = call_in_the_guide("--each");
    assert_eq!(run(&call).out, transcript);
    assert_eq!(table(&folder, "grades.csv").len(), 4);

    folder.write("solve.py", folder.read("class/bob/solve.py"));
    let (call, _) = call_in_the_guide("--gradescope");
    let as_this_user =
        call.join(" ").replace("runuser -u student -- ", "").replace("$results", "r.json");
    folder.run(
        &as_this_user
            .replacen("test", "test --visibility hidden", 1)
            .split(' ')
            .collect::<Vec<_>>(),
    );
    let results = gradescope(&folder, "r.json");
    let tests = results["tests"].as_array().unwrap();
    assert!(tests.len() == 24 && tests.iter().all(|test| test["visibility"] == "hidden"));
    assert!(tests.chunks(2).all(|pair| pair[0]["score"] == pair[1]["score"]));
    assert_eq!(tests[0]["score"], 1);
    assert_has(&results.to_string(), "The smallest maze that fails");
}
