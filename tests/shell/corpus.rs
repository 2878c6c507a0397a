//! Real courses' mazes. They are not in this repository: `MAZESH_CORPUS` names their folder.

use std::fs;
use std::path::PathBuf;

use crate::support::TestFolder;

fn corpus() -> PathBuf {
    fs::canonicalize(std::env::var("MAZESH_CORPUS").expect("MAZESH_CORPUS is set")).unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn every_answer_holds_and_survives_saving() {
    let answers = fs::read_to_string(corpus().join("answers.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = answers.lines().map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 1);
    for row in &rows[1..] {
        let expectations: String = rows[0]
            .iter()
            .zip(row)
            .skip(2)
            .map(|(field, value)| format!("expect {field} {value}; "))
            .collect();
        let (file, setup) = (corpus().join(row[0]), row[1]);
        let objects = TestFolder::new().all(&format!(
            "load \"{}\"; {setup}; step 2; save half; save maze copy; run; {expectations}
             load half; run; {expectations}
             load copy; run; {expectations}",
            file.display()
        ));
        assert_eq!(objects[0]["state"] == "incomplete", setup.contains("entrance"), "{}", row[0]);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn stanfords_solutions_are_correct() {
    let files = fs::read_dir(corpus().join("cs106b")).unwrap().map(|entry| entry.unwrap().path());
    let solutions: Vec<PathBuf> =
        files.filter(|path| path.extension().is_some_and(|end| end == "soln")).collect();
    assert!(!solutions.is_empty());
    for solution in solutions {
        let maze = solution.with_extension("maze");
        let judged = TestFolder::new()
            .run(&["check", "--json", maze.to_str().unwrap(), solution.to_str().unwrap()])
            .last();
        assert_eq!(
            (&judged["verdict"], &judged["checked"][0]),
            (&"correct".into(), &"path".into()),
            "{judged}"
        );
    }
}

/// Berkeley publishes 620 and 549 rooms expanded for `bigMaze`, not counting the exit.
#[test]
#[ignore = "needs the corpus"]
fn priority_queues_take_the_known_steps_in_berkeleys_mazes() {
    for (maze, answers) in [
        ("mediumMaze", [(270, 68), (79, 74), (222, 68)]),
        ("bigMaze", [(621, 210), (467, 210), (550, 210)]),
        ("openMaze", [(683, 54), (90, 68), (536, 54)]),
    ] {
        let file = corpus().join(format!("pacman/{maze}.lay"));
        for (frontier, (steps, moves)) in ["dijkstra", "greedy", "astar"].into_iter().zip(answers) {
            TestFolder::new().text(&format!(
                "load \"{}\"; set order NSEW; set frontier {frontier}; run
                 expect steps {steps}; expect path_length {moves}; expect path_cost {moves}",
                file.display()
            ));
        }
    }
}
