//! `check`, on the output of the searches in `students`. Single outputs are in `tests/cases/check`.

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

fn visits(rooms: &[Room]) -> String {
    rooms.iter().map(|(row, col)| format!("Visiting ({row}, {col})\n")).collect()
}

/// The grid with `v` on those `rooms`, apart from its ends.
fn marked(grid: &Grid, rooms: &[Room]) -> String {
    let mut rows = grid.0.clone();
    for &(row, col) in rooms.iter().filter(|&&room| grid.at(room) == Some('.')) {
        rows[row as usize].replace_range(col as usize..=col as usize, "v");
    }
    rows.join("\n") + "\n"
}

#[test]
fn the_order_of_the_neighbours_is_named() {
    let (desk, grid) = class("load field");
    let judged = judge_all(&desk, &[], &[visits(&search(&grid, Habit::Textbook, 1).order)]);
    assert_has(&judged[0]["detail"].to_string(), "order ESWN");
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
            [visits(&outcome.order), marked(&grid, &outcome.order), moves(&outcome.path)]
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
