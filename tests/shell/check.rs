//! `check`, on the output of the searches in `students`. Single outputs are in `tests/cases/check`.

use serde_json::{Value, json};

use crate::students::{Behaviour, search};
use crate::styles::Style;
use crate::support::{Grid, Room, TestFolder, assert_has, moves, rooms, strings};

/// A folder with the maze that `commands` make saved as `m`.
fn class(commands: &str) -> (TestFolder, Grid) {
    let folder = TestFolder::new();
    let grid = Grid(strings(&folder.json(&format!("{commands}; save maze m; show"))["grid"]));
    (folder, grid)
}

fn judge_all(folder: &TestFolder, flags: &[&str], outputs: &[String]) -> Vec<Value> {
    let names: Vec<String> = (0..outputs.len()).map(|number| number.to_string()).collect();
    names.iter().zip(outputs).for_each(|(name, output)| folder.write(name, output));
    let judged = folder
        .run(
            &[
                &["check", "--json"],
                flags,
                &["m"],
                &names.iter().map(String::as_str).collect::<Vec<_>>(),
            ]
            .concat(),
        )
        .objects();
    assert_eq!(judged.len(), outputs.len());
    judged
}

fn visits(rooms: &[Room]) -> String {
    rooms.iter().map(|(row, col)| format!("Visiting ({row}, {col})\n")).collect()
}

#[test]
fn the_order_of_the_neighbours_is_named() {
    let (folder, grid) = class("load field");
    let judged = judge_all(&folder, &[], &[visits(&search(&grid, Behaviour::Textbook, 1).order)]);
    assert_has(&judged[0]["detail"].to_string(), "order ESWN");
}

#[test]
fn our_own_output_is_correct() {
    for maze in ["yard", "theseus", "island", "manor"] {
        let folder = TestFolder::new();
        folder.all(&format!(
            "load {maze}; save maze m; run; save trace t.csv; save trace t.md; save explored e"
        ));
        let mut outputs = vec![folder.run(&["solve", "m"]).out];
        outputs.extend(
            ["t.csv", "t.md", "e"].iter().filter(|_| maze != "manor").map(|name| folder.read(name)),
        );
        for judged in judge_all(&folder, &["--strict"], &outputs) {
            assert_eq!(judged["verdict"], "correct", "{maze}: {judged}");
        }
    }
}

#[test]
fn repeats_are_wrong_only_when_strict() {
    let (folder, grid) = class("load open");
    let output = [visits(&search(&grid, Behaviour::MarksLate, 0).order)];
    for (flags, verdict) in [(&[][..], "correct"), (&["--strict"], "wrong")] {
        let judged = &judge_all(&folder, flags, &output)[0];
        assert_eq!(
            [&judged["verdict"], &judged["cause"], &judged["step"]],
            [&json!(verdict), &json!("repeats"), &json!(6)]
        );
    }
}

#[test]
fn a_class_gets_a_row_a_file_and_the_worst_status() {
    let (folder, grid) = class("load field");
    folder.write(
        "good",
        visits(&search(&grid, Behaviour::Textbook, 0).order) + "debug (9,9) (9,9) dequeue (0,0)",
    );
    folder.write("bad", visits(&search(&grid, Behaviour::Stack, 0).order));
    let run =
        |files: &[&str]| folder.run(&[&["check", "--match", "Visiting", "m"], files].concat());
    assert_eq!([run(&["good"]).status, run(&["bad", "good"]).status], [0, 1]);
    let all = run(&["missing", "bad", "good"]);
    assert_eq!(all.status, 2);
    assert_eq!(
        all.out,
        "missing  unclear  cannot be read\nbad      wrong    stack at step 3  checked order\ngood     correct  checked order\n"
    );
    assert_has(
        &folder.text("load theseus; run; save path p; check path p"),
        "Also test your program on `field`",
    );
}

/// Every second one has its outer wall taken off.
fn generated(seed: usize) -> (TestFolder, Grid) {
    let style = ["scatter", "loops", "perfect"][seed % 3];
    let (folder, Grid(mut rows)) =
        class(&format!("generate {}x{} style={style} seed={seed}", 9 + seed % 17, 7 + seed % 11));
    if seed % 2 == 1 {
        rows = rows[1..rows.len() - 1].iter().map(|row| row[1..row.len() - 1].to_owned()).collect();
        folder.write("m", rows.join("\n"));
    }
    (folder, Grid(rows))
}

#[test]
fn no_right_answer_fails_however_it_is_printed() {
    let correct = [
        Behaviour::Textbook,
        Behaviour::ShufflesNeighbours,
        Behaviour::StopsOnSight,
        Behaviour::ExploresAll,
    ];
    for seed in 0..80 {
        let (folder, grid) = generated(seed);
        let style = Style { grid: &grid, twist: seed };
        let outcomes = correct.map(|behaviour| search(&grid, behaviour, seed));
        let mut outputs = vec![style.film(&outcomes[seed % 4].order)];
        for outcome in &outcomes {
            outputs.extend(style.orders(outcome).into_iter().chain(style.results(outcome)));
        }
        for (judged, output) in judge_all(&folder, &["--strict"], &outputs).iter().zip(&outputs) {
            assert_eq!(judged["verdict"], "correct", "seed {seed}: {judged}\n{output}");
        }
    }
}

#[test]
fn any_depth_first_search_passes_as_one() {
    for seed in 0..40 {
        let (folder, grid) = generated(seed);
        let style = Style { grid: &grid, twist: seed };
        let outcomes = [Behaviour::Stack, Behaviour::Recursion]
            .map(|behaviour| search(&grid, behaviour, seed));
        let outputs = outcomes
            .iter()
            .flat_map(|outcome| style.orders(outcome).into_iter().chain(style.results(outcome)));
        for judged in judge_all(&folder, &["--as", "dfs"], &outputs.collect::<Vec<_>>()) {
            assert_eq!(judged["verdict"], "correct", "seed {seed}: {judged}");
        }
    }
}

/// Two mistakes can print the same thing, so some misses cannot be avoided.
#[test]
fn nine_causes_in_ten_are_named() {
    let mistakes = [
        (Behaviour::Stack, "stack"),
        (Behaviour::Recursion, "stack"),
        (Behaviour::MarksLate, "repeats"),
        (Behaviour::IgnoresWalls, "wall"),
        (Behaviour::Diagonals, "diagonal"),
        (Behaviour::ThreeDirections, "missing-direction"),
        (Behaviour::SkipsLastColumn, "bounds"),
        (Behaviour::SmallArray, "lost-room"),
        (Behaviour::StopsShort, "stopped-early"),
    ];
    let mut counts = mistakes.map(|_| (0, 0));
    for seed in 0..150 {
        let (folder, grid) = generated(seed);
        let [shortest, longest] = [Behaviour::StopsOnSight, Behaviour::ExploresAll]
            .map(|behaviour| search(&grid, behaviour, seed).order);
        let orders = mistakes.map(|(behaviour, _)| search(&grid, behaviour, seed).order);
        let judged = judge_all(&folder, &[], &orders.each_ref().map(|order| visits(order)));
        for (index, (shown, named)) in counts.iter_mut().enumerate() {
            let is_hidden =
                longest.starts_with(&orders[index]) && orders[index].len() >= shortest.len();
            *shown += usize::from(!is_hidden);
            *named += usize::from(!is_hidden && judged[index]["cause"] == mistakes[index].1);
        }
    }
    for ((behaviour, _), (shown, named)) in mistakes.iter().zip(counts) {
        assert!(shown >= 20 && 100 * named >= 88 * shown, "{behaviour:?}: {named} of {shown}");
    }
}

/// The dequeues and enqueues of the shell's search after `commands`, as a program would print them.
fn trace_of(folder: &TestFolder, commands: &str) -> String {
    folder.all(&format!("{commands}; save trace t.md"));
    let step = |row: &str| {
        let cells: Vec<&str> = row.split('|').collect();
        let enqueues: String =
            cells[4].split_whitespace().map(|room| format!("enqueue {room}\n")).collect();
        format!("dequeue {}\n{enqueues}", cells[2].trim())
    };
    folder.read("t.md").lines().skip(2).map(step).collect()
}

#[test]
fn a_demo_bug_that_gives_the_same_output_is_named_and_can_be_watched() {
    for bug in
        ["stale-tail", "stuck-tail", "no-link", "drops-when-full", "full-looks-empty", "flat-copy"]
    {
        let folder = TestFolder::new();
        let printed = trace_of(
            &folder,
            &format!("load field; set order WSEN; set capacity 6; set bug {bug}; run"),
        );
        folder.write("mine", &printed);
        let judged = folder.run(&["check", "--json", "field", "mine"]).last();
        assert_has(judged["advice"].as_str().unwrap(), &format!("`demo bug={bug}; enqueue"));

        let report = folder.run(&["-c", "load field; check mine"]).out;
        let offered = report.split_once("To see this step, type: ").unwrap().1.trim();
        let replayed = trace_of(&folder, &format!("load field; {offered}; run"));
        let dequeues =
            |trace: &str| trace.lines().filter(|line| line.starts_with('d')).collect::<String>();
        assert_eq!(dequeues(&replayed), dequeues(&printed), "{offered}");
    }
}

#[test]
fn the_command_that_is_offered_stops_just_before_the_mistake() {
    let (folder, grid) = class("load field");
    let mut order = search(&grid, Behaviour::Textbook, 6).order;
    let expected = order.remove(20);
    folder.write("mine", visits(&order));
    let report = folder.run(&["-c", "load m; set frontier stack; step 3; check mine"]).out;
    let offered = report.split_once("To see this step, type: ").unwrap().1.trim();
    let there = folder.json(&format!("load m; set frontier stack; step 3; {offered}; queue"));
    assert_eq!((&there["steps"], rooms(&there["queue"])[0]), (&json!(20), expected));
}

#[test]
fn json_tells_of_each_part_of_what_was_unread_and_of_each_line() {
    let folder =
        TestFolder::with("mine", "Seed 77 of 80\nStart (1,1)\nPath: EEESES\nlength 9\nbye\n");
    let judged = folder.run(&["check", "--json", "--explain", "yard", "mine"]).last();
    assert_eq!(
        judged["parts"]["path"],
        json!({ "verdict": "correct", "detail": "a shortest path, of 6 moves" })
    );
    assert_eq!(
        (&judged["parts"]["length"]["verdict"], &judged["unread"]),
        (&json!("wrong"), &json!(1))
    );
    assert_eq!(judged["lines"], json!(["unread", "ends", "path", "length", ""]));
    assert_has(judged["advice"].as_str().unwrap(), "how you count the length");
}

#[test]
fn advice_does_not_blame_an_order_that_passed() {
    let (folder, grid) = class("load field");
    let paths = (0..12).map(|variation| search(&grid, Behaviour::Stack, variation).path);
    let detour = paths.max_by_key(Vec::len).unwrap();
    let output = visits(&search(&grid, Behaviour::Textbook, 0).order) + "Path: " + &moves(&detour);
    let judged = &judge_all(&folder, &[], &[output])[0];
    assert_eq!(judged["cause"], "not-shortest");
    assert_has(judged["advice"].as_str().unwrap(), "the code that builds the path");
}

#[test]
fn the_shell_takes_the_same_options() {
    let folder = TestFolder::with("mine", "Path: EEENEESSSW");
    let verdict = |options: &str| {
        folder.run(&["--json", "-c", &format!("load yard; check mine {options}")]).last()["verdict"]
            .clone()
    };
    assert_eq!(
        [verdict(""), verdict("as=dfs"), verdict("as=dfs require=path,length")],
        ["wrong", "correct", "unclear"]
    );
    assert_has(
        &folder.error("load yard; check mine require=path,lenght"),
        "did you mean `length`?",
    );
    assert_has(
        &folder.error("load yard; check mine as=best"),
        "expected bfs, dfs, dijkstra, greedy or astar",
    );
}

#[test]
fn of_an_endless_output_the_beginning_is_judged_and_the_class_goes_on() {
    let (folder, _) = class("load yard");
    let padding = " ".repeat(1000);
    let bouncing = format!("(1,1){padding}(0,1){padding}").repeat(5000);
    let unfinished = format!(
        "visit (1,1)\nvisit (0,1)\nvisit (1,2)\n{}",
        format!("wait{padding}\n").repeat(10_000)
    );
    let judged = judge_all(&folder, &[], &[bouncing, unfinished, "length 6".into()]);
    let verdicts: Vec<&Value> = judged.iter().map(|judged| &judged["verdict"]).collect();
    assert_eq!(verdicts, ["wrong", "unclear", "correct"]);
    assert_eq!(judged[0]["cause"], "repeats");
    assert_has(&judged[0]["warnings"].to_string(), "only its beginning was checked");
}

#[test]
fn a_grid_is_read_though_its_wide_walls_run_together_in_every_other_row() {
    let maze = ".....\n####.\n.....\n.####\n".repeat(3).replacen('.', "o", 1) + "....*\n";
    let folder = TestFolder::with("m", &maze);
    folder.write("out", maze.replace('#', "###").replace('.', " @ ").replace(['o', '*'], " o "));
    assert_eq!(folder.run(&["check", "--json", "m", "out"]).last()["unread"], 0);
}

#[test]
fn arrows_to_the_parents_mean_visited_though_only_two_kinds_appear() {
    let folder = TestFolder::with("m", "o...\n....\n....\n...*\n");
    folder.write("out", "A < < <\n^ < ^ ^\n^ < < <\n^ < < Z\n");
    assert_eq!(folder.run(&["check", "--json", "m", "out"]).last()["verdict"], "correct");
}
