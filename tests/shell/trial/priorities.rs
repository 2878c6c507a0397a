//! Checking and testing a search that has a priority queue.

use serde_json::Value;

use super::{assert_correct, result, test};
use crate::support::{TestFolder, assert_has, strings};

const RANKED: &str = include_str!("../../programs/ranked.py");

fn folder() -> TestFolder {
    TestFolder::with("ranked.py", RANKED)
}

fn check(maze: &str, meant: &str, output: &str) -> Value {
    TestFolder::with("out", output).run(&["check", "--json", "--as", meant, maze, "out"]).last()
}

#[test]
fn a_right_program_passes_however_it_prints_and_breaks_ties() {
    let folder = folder();
    let ways_to_print =
        ["order", "path", "cost", "length", "drawing", "explored", "table", "pushes"];
    let mut ties =
        ["oldest", "newest", "by-room", "nearest", "prints-stale"].into_iter().cycle().zip(0..);
    for search in ["dijkstra", "greedy", "astar"] {
        for (prints, (tie, seed)) in ways_to_print.into_iter().zip(&mut ties) {
            let options = format!("--as {search} --seed {seed}");
            assert_correct(&result(
                &folder,
                &options,
                &format!("ranked.py {search} {prints} {tie}"),
            ));
        }
    }
}

#[test]
fn each_mistake_is_named_on_a_small_maze() {
    let folder = folder();
    for (meant, program, cause, words) in [
        ("astar", "astar order fifo", "out-of-turn", "same order as a breadth-first search"),
        ("dijkstra", "dijkstra order highest", "out-of-turn", "largest item first"),
        ("dijkstra", "dijkstra order own-cost", "out-of-turn", "add the cost of its parent"),
        ("dijkstra", "dijkstra path flat", "not-shortest", "--assume flat"),
        ("dijkstra", "dijkstra cost flat", "not-shortest", "may be ignoring the costs"),
        ("dijkstra", "dijkstra path miscounts", "wrong-length", "the path that it printed costs"),
        ("dijkstra", "dijkstra order never-east", "missing-direction", "never goes east"),
        ("astar", "dijkstra order oldest", "out-of-turn", "Look at what your heap compares"),
        ("astar", "astar order flat", "out-of-turn", "counts every move as 1"),
        (
            "astar",
            "astar order squared",
            "out-of-turn",
            "The square of the distance is more than the real cost",
        ),
        ("astar", "astar order keeps-first", "out-of-turn", "keeps the first path"),
        ("astar", "astar path keeps-first", "not-shortest", "If you find a cheaper path"),
        ("astar", "greedy drawing oldest", "not-shortest", "is possible"),
        ("greedy", "astar order oldest", "out-of-turn", "Look at what your heap compares"),
    ] {
        let (options, program) = (format!("--as {meant}"), format!("ranked.py {program}"));
        let result = result(&folder, &options, &program);
        assert_eq!(result["cause"], cause, "{result}");
        assert!(strings(&result["grid"]).concat().len() <= 30, "{result}");
        assert_has(&test(&folder, &options, &program).out, words);
    }
}

#[test]
fn keeping_the_first_way_is_caught_on_several_mazes_under_every_seed() {
    let ties = ["", "-newest", "-by-room", "-nearest"].into_iter().cycle();
    for (seed, tie) in (0..8).zip(ties) {
        let promise = if seed < 4 { "" } else { "--assume flat,solvable" };
        let options = format!("--as astar --seed {seed} {promise}");
        let result = result(&folder(), &options, &format!("ranked.py astar cost keeps-first{tie}"));
        assert!(result["passed"].as_u64() <= Some(20), "{result}");
    }
}

#[test]
fn mazes_have_costs_only_if_the_course_has() {
    let folder = folder();
    folder.write("flat.txt", "4 3\no...\n.#..\n...*\n");
    for options in ["--assume flat", "--like flat.txt"] {
        assert_correct(&result(
            &folder,
            &format!("--as astar {options}"),
            "ranked.py astar path flat",
        ));
    }
}

#[test]
fn mazes_like_a_grid_of_digits_with_no_wall_have_none() {
    let folder = TestFolder::with("cave.txt", "11637\n13813\n21365\n");
    let program = "import sys; open('all', 'a').write(sys.stdin.read())";
    folder.run(&[
        "test",
        "--as",
        "dijkstra",
        "--like",
        "cave.txt format=costs",
        "--",
        &super::PYTHON,
        "-c",
        program,
    ]);
    let all = folder.read("all");
    assert!(all.contains('9') && all.chars().all(|symbol| "123456789\n".contains(symbol)), "{all}");
}

#[test]
fn the_first_room_out_of_turn_is_shown_with_both_priorities() {
    let order = ["2,0", "2,1", "1,0", "1,1", "1,2", "1,3", "1,4", "1,5", "1,6", "2,6"];
    let judged = check("marsh", "astar", &order.map(|room| format!("pop {room}\n")).concat());
    assert_eq!((&judged["cause"], &judged["step"]), (&"out-of-turn".into(), &5.into()), "{judged}");
    assert_has(
        &judged.to_string(),
        "1,2, with priority 10 (5 + 5). It should dequeue 3,0, with priority 8 (1 + 7)",
    );
}

#[test]
fn a_figure_may_be_the_cost_or_the_moves_of_a_cheapest_path() {
    for (meant, output, verdict) in [
        ("dijkstra", "cost: 10", "correct"),
        ("dijkstra", "cost: 11", "correct"),
        ("dijkstra", "cost: 20", "wrong"),
        ("dijkstra", "cost: 6", "wrong"),
        ("dijkstra", "path length: 6", "wrong"),
        ("dijkstra", "path length: 10\ncost: 14", "wrong"),
        ("dijkstra", "path length: 6\ncost: 10", "wrong"),
        ("greedy", "path length: 6\ncost: 20", "correct"),
        ("greedy", "path: 2,0 2,1 2,2 2,3 2,4 2,5 2,6\ncost: 6", "wrong"),
        ("bfs", "path length: 6", "correct"),
    ] {
        assert_eq!(check("marsh", meant, output)["verdict"], verdict, "{meant}: {output}");
    }
}
