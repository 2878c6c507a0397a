//! `check`, on the output of the searches in `students`.

use serde_json::{Value, json};

use crate::students::{Habit, search};
use crate::support::{Desk, Grid, ROOT, Room, assert_has, moves, strings};

/// A desk with the maze that `commands` make saved as `m`.
fn class(commands: &str) -> (Desk, Grid) {
    let desk = Desk::new();
    let grid = Grid(strings(&desk.json(&format!("{commands}; save maze m; show"))["grid"]));
    (desk, grid)
}

fn judge_all(desk: &Desk, flags: &[&str], outputs: &[String]) -> Vec<Value> {
    let names: Vec<String> = (0..outputs.len()).map(|number| number.to_string()).collect();
    names.iter().zip(outputs).for_each(|(name, output)| desk.write(name, output));
    let judged = desk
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

#[track_caller]
fn assert_judged(desk: &Desk, cases: &[(String, &str)]) {
    let outputs: Vec<String> = cases.iter().map(|case| case.0.clone()).collect();
    let summary = |judged: &Value| {
        let words = [judged["verdict"].as_str(), judged["cause"].as_str()]
            .into_iter()
            .flatten()
            .map(str::to_owned);
        words.chain(strings(&judged["checked"])).collect::<Vec<_>>().join(" ")
    };
    let judged = judge_all(desk, &[], &outputs);
    let misjudged = cases.iter().zip(&judged).filter(|(case, judged)| summary(judged) != case.1);
    let report: Vec<String> = misjudged
        .map(|((output, wanted), judged)| {
            format!("{output:.300}\nwanted {wanted}, got {}: {}", summary(judged), judged["detail"])
        })
        .collect();
    assert!(report.is_empty(), "{}", report.join("\n\n"));
}

fn each(rooms: &[Room], spell: impl Fn(i64, i64) -> String) -> String {
    rooms.iter().map(|&(row, col)| spell(row, col)).collect()
}

fn visits(rooms: &[Room]) -> String {
    each(rooms, |row, col| format!("Visiting ({row}, {col})\n"))
}

fn marked(grid: &Grid, rooms: &[Room], marker: char, gap: &str) -> String {
    let symbol = |room: Room| {
        grid.at(room)
            .map(
                |symbol| {
                    if rooms.contains(&room) && !"o*".contains(symbol) { marker } else { symbol }
                },
            )
            .unwrap()
    };
    let end = |col: i64| if col as usize + 1 == grid.0[0].len() { "\n" } else { gap };
    grid.rooms().map(|room| format!("{}{}", symbol(room), end(room.1))).collect()
}

#[test]
fn rooms_are_read_however_they_are_printed() {
    let (desk, grid) = class("load field");
    let (order, path) =
        (search(&grid, Habit::Textbook, 0).order, search(&grid, Habit::Textbook, 0).path);
    let spellings: [fn(i64, i64) -> String; 14] = [
        |r, c| format!("{r},{c}\n"),
        |r, c| format!("{r} {c}\n"),
        |r, c| format!("{r},{c} "),
        |r, c| format!("{r}, {c}\n"),
        |r, c| format!("({r}, {c}), "),
        |r, c| format!("<{r},{c}> -> "),
        |r, c| format!("at maze[{r}][{c}] now\n"),
        |r, c| format!("r{r}c{c}\n"),
        |r, c| format!("dequeue row={c} col={r}\nqueue size: 3\n"),
        |r, c| format!("Step 7: Point(x={}, y={})\n", c + 1, r + 1),
        |r, c| format!("({}, {}) dequeued\n", r + 1, c + 1),
        |r, c| format!("\x1b[32mpop\x1b[0m ({r},{c}) from (0,0)\n  push ({c},{r})\n"),
        |r, c| format!("Current: [{r}, {c}]  Queue: [[1, 1], [2, 2]]\n"),
        |r, c| format!("[INFO] 12:30:01 exploring {{'row': {r}, 'col': {c}}}\n"),
    ];
    let mut cases: Vec<(String, &str)> =
        spellings.iter().map(|spell| (each(&order, spell), "correct order")).collect();
    let (bare_order, bare_path) = (each(&order, spellings[0]), each(&path, spellings[0]));
    let backwards: Vec<Room> = path.iter().rev().copied().collect();
    let letters = moves(&path);
    let spelled = |names: [&str; 4]| {
        letters.chars().map(|letter| names["NESW".find(letter).unwrap()]).collect::<String>()
    };
    cases.extend([
        (visits(&order[1..]), "correct order"),
        (
            order
                .chunks(10)
                .map(|ten| each(ten, spellings[0]) + "10 more rooms visited, still going\n")
                .collect(),
            "correct order",
        ),
        (
            format!("Visited:\n{bare_order}\nThe shortest path is\n{bare_path}"),
            "correct order path",
        ),
        (visits(&order[..order.len() - 1]), "correct order"),
        (visits(&order[..1]) + &visits(&order), "correct order"),
        (
            format!("Start: (3, 6)\nGoal: (6, 0)\nSearching for a path...\n{bare_order}"),
            "correct order",
        ),
        (format!("{bare_order}Found the exit!\n{bare_path}"), "correct order path solvable"),
        (
            format!("{}Path:\n{bare_path}Path length: 9\n", visits(&order)),
            "correct order path length",
        ),
        (format!("Path from (3,6) to (6,0): {}", each(&path, spellings[5])), "correct path"),
        (each(&backwards, spellings[4]), "correct path"),
        (format!("Path: {}", each(&path[1..path.len() - 1], spellings[2])), "correct path"),
        (letters.clone(), "correct path"),
        (format!("Moves: {}", spelled(["U", "R", "D", "L"])), "correct path"),
        (spelled(["North ", "East ", "South ", "West "]), "correct path"),
        (spelled(["go up\n", "go right\n", "go down\n", "go left\n"]), "correct path"),
        ("9".into(), "correct length"),
        (
            "Solved! The shortest path takes 9 steps; explored 70 cells".into(),
            "correct length solvable",
        ),
        ("yes".into(), "correct solvable"),
        ("Shortest path length = 11".into(), "wrong not-shortest length"),
        ("No path found.".into(), "wrong solvable"),
        ("-1".into(), "wrong solvable"),
        ("Segmentation fault".into(), "unclear"),
        (String::new(), "unclear"),
    ]);
    assert_judged(&desk, &cases);
    assert_has(
        &judge_all(&desk, &[], &[visits(&search(&grid, Habit::Textbook, 1).order)])[0]["detail"]
            .to_string(),
        "order ESWN",
    );
}

#[test]
fn other_things_that_programs_print_do_not_mislead() {
    let desk = Desk::with("m", "S..#.\n.#...\n...#E");
    let path = "Path: (0,0) (0,1) (0,2) (1,2) (1,3) (1,4) (2,4)";
    let cases = [
        (
            "Visited: {(0,1), (2,4), (1,2), (2,1), (0,0), (2,0), (1,4), (0,2), (2,2), (1,0), (1,3)}",
            "correct explored",
        ),
        (
            "Exit not found, continuing\nPATH\nThere is no shorter path\nAgain? (yes/no)\nno",
            "correct path",
        ),
        (
            "parents = {(0, 0): None, (0, 1): (0, 0), (1, 0): (0, 0), (0, 2): (0, 1)}\nPATH",
            "correct path",
        ),
        (
            "Directions: [(-1,0),(0,1),(1,0),(0,-1)]\nPATH\nMaze width: 5, length: 3\nVisited 1,024 nodes",
            "correct path",
        ),
        ("Path: [[0 0]\n [0 1]\n [0 2]\n [1 2]\n [1 3]\n [1 4]\n [2 4]]", "correct path"),
        ("Path: right 2, down 1, right 2, down 1", "correct path"),
        ("→→↓→→↓", "correct path"),
        (
            "(0, 0)\n + (0, 1)\n + (1, 0)\n(0, 1)\n + (0, 2)\n(1, 0)\n + (2, 0)\n(0, 2)",
            "wrong stopped-early order",
        ),
        ("The answer is 6", "correct length"),
        ("Solvable: 0", "wrong solvable"),
        ("Distance: inf", "wrong solvable"),
        ("Found exit at (2,4), distance 8", "wrong not-shortest length solvable"),
        ("Path found!\nRRDD", "wrong stopped-early path solvable"),
    ];
    assert_judged(&desk, &cases.map(|(output, wanted)| (output.replace("PATH", path), wanted)));

    desk.write("m", "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+");
    assert_judged(
        &desk,
        &[
            ("Path: (1,1) (1,2) (1,3) (2,3) (3,3) (3,2) (3,1)".into(), "correct path"),
            ("+--+--+\n|S  . |\n+--+  +\n|E  . |\n+--+--+".into(), "correct path explored"),
            ("pop 0,0\npop 1,0\npop 0,1".into(), "wrong wall order"),
        ],
    );
}

#[test]
fn right_answers_pass_in_tiny_mazes_too() {
    for (maze, output, wanted) in [
        ("#..o\n*...", "r0c3\nr1c3\nr0c2\nr1c2\nr0c1\nr1c1\nr1c0", "correct order"),
        // The exit is unprinted, and is expanded before the room beside it.
        (".*o...", "visit 0,2\nvisit 0,3\nvisit 0,0\nvisit 0,4", "correct order"),
        // An order without its entrance, then the path with no heading.
        (".#o.*#", "0,3\n0,2\n0,3\n0,4", "correct order path"),
    ] {
        assert_judged(&Desk::with("m", maze), &[(output.into(), wanted)]);
    }
}

#[test]
fn grids_and_paths_are_judged() {
    let (desk, grid) = class("load field");
    let outcome = |habit| search(&grid, habit, 0);
    let (order, path) = (outcome(Habit::Textbook).order, outcome(Habit::Textbook).path);
    let as_path =
        |rooms: &[Room]| format!("path: {}", each(rooms, |row, col| format!("({row},{col}) ")));
    let (_, other) = class("generate 13x7 seed=1");
    assert_judged(
        &desk,
        &[
            (marked(&grid, &order, 'v', ""), "correct explored"),
            (marked(&grid, &order, '+', " "), "correct explored"),
            (
                marked(&grid, &outcome(Habit::StopsOnSight).order, '~', "")
                    .replace('.', " ")
                    .replace('~', "."),
                "correct explored",
            ),
            (marked(&grid, &outcome(Habit::StopsOnSight).order, '1', ","), "correct explored"),
            (marked(&grid, &outcome(Habit::ExploresAll).order, 'v', "|"), "correct explored"),
            (
                format!("13 7\n{}\n{}", marked(&grid, &[], 'v', ""), marked(&grid, &path, '*', "")),
                "correct path",
            ),
            (
                marked(&grid, &order[..3], 'v', "") + &marked(&grid, &order, 'v', ""),
                "correct explored",
            ),
            (marked(&grid, &order[..9], 'v', ""), "wrong stopped-early explored"),
            (marked(&grid, &[&order[..], &[(0, 2)]].concat(), 'v', ""), "wrong wall explored"),
            (marked(&grid, &[], 'v', ""), "unclear"),
            (
                marked(&other, &search(&other, Habit::Textbook, 0).order, 'v', "") + "solvable",
                "unclear",
            ),
            (visits(&search(&other, Habit::Textbook, 0).order), "unclear order"),
            (as_path(&search(&grid, Habit::Stack, 2).path), "wrong not-shortest path"),
            (as_path(&outcome(Habit::Diagonals).path), "wrong diagonal path"),
            ("path: WWWWWWSSS".into(), "wrong wall path"),
            (as_path(&path[..4]), "wrong stopped-early path"),
        ],
    );
}

#[test]
fn our_own_output_is_correct() {
    for maze in ["yard", "theseus", "island", "manor"] {
        let desk = Desk::new();
        desk.all(&format!(
            "load {maze}; save maze m; run; save trace t.csv; save trace t.md; save explored e"
        ));
        let mut outputs = vec![desk.run(&["solve", "m"]).out];
        outputs.extend(
            ["t.csv", "t.md", "e"].iter().filter(|_| maze != "manor").map(|name| desk.read(name)),
        );
        for judged in judge_all(&desk, &["--strict"], &outputs) {
            assert_eq!(judged["verdict"], "correct", "{maze}: {judged}");
        }
    }
}

#[test]
fn with_keys_only_the_path_and_its_length_are_judged() {
    let (desk, _) = class("load cellar");
    assert_judged(
        &desk,
        &[
            ("Visiting (0,0)\nVisiting (3,3)\nPath: ESEENWESSSE".into(), "correct path"),
            ("Path: ESEESSE".into(), "wrong wall path"),
            ("Visiting (0,0)\nVisiting (0,1)".into(), "unclear"),
        ],
    );
}

#[test]
fn repeats_are_wrong_only_when_strict() {
    let (desk, grid) = class("load open");
    let output = [visits(&search(&grid, Habit::MarksLate, 0).order)];
    for (flags, verdict) in [(&[][..], "correct"), (&["--strict"], "wrong")] {
        let judged = &judge_all(&desk, flags, &output)[0];
        assert_eq!(
            [&judged["verdict"], &judged["cause"], &judged["step"]],
            [&json!(verdict), &json!("repeats"), &json!(6)]
        );
    }
}

#[test]
fn a_class_gets_a_row_a_file_and_the_worst_status() {
    let (desk, grid) = class("load field");
    desk.write(
        "good",
        visits(&search(&grid, Habit::Textbook, 0).order) + "debug (9,9) (9,9) dequeue (0,0)",
    );
    desk.write("bad", visits(&search(&grid, Habit::Stack, 0).order));
    let run = |files: &[&str]| desk.run(&[&["check", "--match", "Visiting", "m"], files].concat());
    assert_eq!([run(&["good"]).status, run(&["bad", "good"]).status], [0, 1]);
    let all = run(&["missing", "bad", "good"]);
    assert_eq!(all.status, 2);
    assert_eq!(
        all.out,
        "missing  unclear  cannot be read\nbad      wrong    stack at step 3  checked order\ngood     correct  checked order\n"
    );
    assert_has(
        &desk.text("load theseus; run; save path p; check path p"),
        "Try the example `field`",
    );
}

/// The table in the manual is this test's output.
#[test]
fn no_right_answer_fails_and_causes_are_named_as_often_as_the_manual_says() {
    let mistakes = [
        (Habit::Stack, "stack", "a stack"),
        (Habit::Recursion, "stack", "recursion"),
        (Habit::MarksLate, "repeats", "marks when dequeued"),
        (Habit::IgnoresWalls, "wall", "ignores walls"),
        (Habit::Diagonals, "diagonal", "eight neighbours"),
        (Habit::ThreeDirections, "missing-direction", "three neighbours"),
        (Habit::SmallArray, "lost-room", "a queue of three rooms at most"),
        (Habit::Crashes, "stopped-early", "crashes within 20 steps"),
    ];
    let sound =
        [Habit::Textbook, Habit::ShufflesNeighbours, Habit::StopsOnSight, Habit::ExploresAll];
    let mut counts = [(0, 0); 8];
    for seed in 0..300 {
        let style = ["scatter", "loops", "perfect"][seed % 3];
        let (desk, grid) = class(&format!(
            "generate {}x{} style={style} seed={seed}",
            9 + seed % 17,
            7 + seed % 11
        ));
        let outcomes = sound.map(|habit| search(&grid, habit, seed));
        let right = outcomes.iter().flat_map(|outcome| {
            [visits(&outcome.order), marked(&grid, &outcome.order, 'v', ""), moves(&outcome.path)]
        });
        for judged in judge_all(&desk, &["--strict"], &right.collect::<Vec<_>>()) {
            assert_eq!(judged["verdict"], "correct", "seed {seed}: {judged}");
        }
        let orders = mistakes.map(|(habit, ..)| search(&grid, habit, seed).order);
        for (index, judged) in
            judge_all(&desk, &[], &orders.each_ref().map(|order| visits(order))).iter().enumerate()
        {
            let is_hidden = outcomes[3].order.starts_with(&orders[index])
                && orders[index].len() >= outcomes[2].order.len();
            counts[index].0 += usize::from(!is_hidden);
            counts[index].1 += usize::from(!is_hidden && judged["cause"] == mistakes[index].1);
        }
    }
    let rows = mistakes.iter().zip(counts).map(|((_, cause, what), (shown, named))| {
        format!("| {what} | `{cause}` | {named} of {shown} |\n")
    });
    let table: String = rows.collect();
    assert!(
        std::fs::read_to_string(format!("{ROOT}/docs/checking.md")).unwrap().contains(&table),
        "the manual should say:\n{table}"
    );
}
