//! A point needs evidence of a search, and a right program loses none.

use serde_json::Value;

use super::{PYTHON, SEARCH, assert_correct, mazes_given, result, test};
use crate::support::{Grid, TestFolder, assert_has};

const READ: &str = "import sys\nrows = sys.stdin.read().splitlines()[1:]\n";
const MANHATTAN: &str = "
(a, b), (c, d) = (next((r, row.index(end)) for r, row in enumerate(rows) if end in row) for end in 'o*')
print('length', abs(a - c) + abs(b - d))";

fn folder() -> TestFolder {
    let folder = TestFolder::with("search.py", SEARCH);
    folder.write("paint.py", format!("{READ}print('\\n'.join(rows).replace('.', 'x'))"));
    folder.write("echo.py", format!("{READ}print(*rows, 'Path found', sep='\\n')"));
    folder.write("manhattan.py", format!("{READ}{MANHATTAN}"));
    folder.write("yes.py", "print('yes')");
    folder
}

#[test]
fn a_program_that_does_not_search_earns_nothing() {
    let folder = folder();
    let promises =
        ["flat", "solvable", "border,square,corners,solvable", "5x5,border", "6x6,solvable"];
    for (seed, promise) in promises.iter().cycle().take(10).enumerate() {
        for cheat in ["search.py yes stack", "paint.py", "yes.py", "manhattan.py", "echo.py"] {
            let result = result(&folder, &format!("--seed {seed} --assume {promise}"), cheat);
            assert!(result["verdict"] != "correct" && result["passed"] == 0, "{promise}: {result}");
        }
    }
    for options in ["--as dfs", "--require solvable"] {
        let result = result(&folder, &format!("{options} --assume solvable"), "echo.py");
        assert_eq!((&result["verdict"], &result["passed"]), (&"unclear".into(), &0.into()));
    }
}

#[test]
fn a_search_with_one_bug_earns_more() {
    for (seed, bug) in ["stack", "never-N", "drops", "first-row"].into_iter().enumerate() {
        let result =
            result(&folder(), &format!("--seed {seed}"), &format!("search.py order {bug}"));
        let points = result["passed"].as_u64().unwrap();
        assert!((4..24).contains(&points) && points.is_multiple_of(2), "{result}");
    }
}

#[test]
fn the_mazes_of_a_pair_differ_in_one_wall_and_in_their_answer() {
    for (seed, promise) in
        ["flat", "solvable", "border,corners", "square,solvable"].iter().enumerate()
    {
        let mazes = mazes_given(&format!("--seed {seed} --assume {promise}"));
        assert_eq!(mazes.len(), 24);
        for pair in mazes.chunks(2) {
            let [first, second] = [0, 1].map(|side| {
                let grid = Grid(pair[side].lines().skip(1).map(String::from).collect());
                let reached = grid.distances(grid.find('o'));
                let floor = grid.0.concat().replace('#', "").len();
                assert!(reached.len() < floor, "all is reachable in\n{}", pair[side]);
                reached.get(&grid.find('*')).copied()
            });
            let changed = pair[0].chars().zip(pair[1].chars()).filter(|(one, other)| one != other);
            // The exit moves too where it is beside the entrance.
            assert_eq!(changed.count(), if first == Some(1) { 2 } else { 1 }, "{pair:?}");
            assert!(first.is_some() && first != second, "{pair:?}");
            assert_eq!(second.is_some(), promise.contains("solvable"));
        }
    }
}

#[test]
fn yes_or_no_is_enough_only_if_the_course_says_so() {
    let folder = folder();
    let ran = test(&folder, "", "search.py yes none");
    assert_eq!(ran.status, 2);
    assert_has(&ran.out, "yes or no is not enough to show a breadth-first search");
    for options in ["--require solvable", "--as dfs"] {
        assert_correct(&result(&folder, options, "search.py yes none"));
    }
    // A bug must not earn more than the right program does.
    let points =
        |options| result(&folder, options, "search.py yes wraps")["passed"].as_u64().unwrap();
    assert!(points("") == 0 && points("--require solvable") > 0);
}

#[test]
fn an_order_may_be_printed_in_any_way() {
    let folder = folder();
    for (seed, prints) in (0..9).zip(["dead-ends", "uneven", "columns"].iter().cycle()) {
        assert_correct(&result(
            &folder,
            &format!("--seed {seed}"),
            &format!("search.py {prints} none"),
        ));
    }
    assert_eq!(result(&folder, "", "search.py dead-ends stack")["cause"], "stack");
}

#[test]
fn an_unusual_order_gets_a_remark_unless_strict() {
    let folder = folder();
    folder.write("ranked.py", include_str!("../../programs/ranked.py"));
    for (seed, (options, program, remark)) in [
        ("", "search.py order sorts", "sorts its queue"),
        ("--as astar", "ranked.py astar order straight", "Manhattan"),
        ("--as astar", "ranked.py astar pushes larger", "Manhattan"),
        ("--as astar", "ranked.py astar order rounded", "Manhattan"),
        ("--as greedy", "ranked.py greedy order straight", "Manhattan"),
    ]
    .into_iter()
    .enumerate()
    {
        let lenient = result(&folder, &format!("--seed {seed} {options}"), program);
        assert_correct(&lenient);
        assert_eq!(lenient["cause"], Value::Null);
        assert_has(lenient["advice"].as_str().unwrap(), remark);
        assert_eq!(
            result(&folder, &format!("--strict {options}"), program)["cause"],
            "out-of-turn"
        );
    }
    assert_correct(&result(&folder, "--as astar", "ranked.py astar explored straight"));
}

#[test]
fn a_program_that_is_right_until_it_is_stopped_on_a_large_maze_passes() {
    let folder = folder();
    assert_correct(&result(&folder, "--timeout 2", "search.py order sleeps"));
    assert_correct(&result(&folder, "--timeout 600", "search.py everything none"));
    assert_correct(&result(&folder, "--timeout 600", "search.py thoughts none"));
    let endless = result(&folder, "--timeout 600", "search.py path full-for-ever");
    assert_eq!((&endless["cause"], &endless["passed"]), (&"timeout".into(), &22.into()));
    assert_eq!(endless["detail"], "Your program never stopped printing");
    // With nothing printed, nothing shows that it is right.
    let silent = result(&folder, "--timeout 2", "search.py path sleeps");
    assert_eq!(silent["cause"], "timeout");
}

#[test]
fn python_may_print_any_symbol() {
    let folder = TestFolder::with("search.py", format!("{SEARCH}print('✓')"));
    let mut command = folder.command(&["test", "--", &PYTHON, "search.py", "path", "none"]);
    assert!(command.env("PYTHONIOENCODING", "cp1252").output().unwrap().status.success());
}

#[test]
fn marking_a_room_when_it_is_dequeued_is_named() {
    for prints in ["path", "order"] {
        let result =
            result(&folder(), "--timeout 3", &format!("search.py {prints} marks-on-dequeue"));
        assert_eq!(
            (&result["cause"], &result["passed"]),
            (&"repeats".into(), &20.into()),
            "{result}"
        );
        assert_has(result["advice"].as_str().unwrap(), "Mark it when you enqueue it");
    }
}

#[test]
fn skipping_a_visited_room_is_right_and_never_marking_is_not() {
    assert_correct(&result(&folder(), "", "search.py order skips-repeats"));
    let result = result(&folder(), "--timeout 1", "search.py order never-marks");
    assert_eq!((&result["cause"], &result["passed"]), (&"repeats".into(), &0.into()), "{result}");
}
