//! What rooms cost: setting it, reading it and saving it.

use mazesh::read_maze;
use proptest::prelude::*;

use crate::priorities::{folder_with, rough_ground};
use crate::properties::{maze, seeded};
use crate::support::{TestFolder, assert_has};

const DIGITS: &str = "1163\n1381\n2036\n3691\n";

fn least_cost(content: &str, options: &str) -> Option<u64> {
    let commands = format!("load m {options}; set frontier dijkstra; run");
    TestFolder::with("m", content).json(&commands)["path_cost"].as_u64()
}

#[test]
fn a_grid_of_digits_reads_alike_however_it_is_saved() {
    let separated = |between: &str| -> String {
        let row =
            |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between) + "\n";
        DIGITS.lines().map(row).collect()
    };
    for content in [
        DIGITS.into(),
        DIGITS.replace('\n', "\r\n"),
        DIGITS.replace('0', "X"),
        format!("4 4\n{DIGITS}"),
        separated(" "),
        separated(","),
        format!("[[{}]]", separated(", ").trim().replace('\n', "], [")),
        separated("\t").replace('0', "-1"),
    ] {
        assert_eq!(least_cost(&content, "format=costs"), Some(18), "{content}");
    }
}

#[test]
fn digits_are_costs_unasked_only_in_a_plain_grid() {
    assert_eq!(least_cost("o9*\n.2.\n", ""), Some(5));
    // A header's digits are no costs, and neither is one that walls the maze in.
    for content in [
        "3 5\no 0 0 1 0\n0 1 0 0 0\n0 0 0 1 *\n",
        "5\n3\no..X.\n.X...\n...X*\n",
        "8888888\n8o8.*.8\n8...8.8\n8888888\n",
    ] {
        let found = TestFolder::with("m", content).json("load m; run");
        assert!(
            found["path_length"] == found["path_cost"] && found["path_cost"].as_u64() > Some(4),
            "{found}"
        );
    }
    assert_eq!(least_cost("o.*\n...\nCost 1,024 steps\n", ""), Some(2));
    // Here 2 and 3 are the ends of a matrix.
    assert_eq!(least_cost("2 0 0\n1 1 0\n3 0 0\n", ""), Some(6));
    for content in
        ["1163751742\n1381373672\n2136511328\n", "#######\n#S.99E#\n#.###.#\n#.....#\n#######\n"]
    {
        assert_has(&TestFolder::with("m", content).error("load m"), "format=costs");
    }
}

#[test]
fn each_maze_of_several_has_the_costs_that_follow_it() {
    let two = "o..\n##.\n..*\ncost 0,1 5\n\no..\n##.\n..*\ncost 2,2 7\n";
    assert_eq!([least_cost(two, "maze=1"), least_cost(two, "maze=2")], [Some(8), Some(10)]);
}

#[test]
fn the_command_that_an_error_offers_keeps_the_costs() {
    let folder = TestFolder::with("m", "S2231\n231X3\n3122D\n");
    let error = folder.error("load m format=costs");
    let offered = error.lines().last().unwrap().trim();
    assert_eq!(
        folder.json(&format!("{offered}; set frontier astar; run"))["path_cost"],
        10,
        "{error}"
    );
}

#[test]
fn a_cost_out_of_range_or_on_a_wall_is_refused_and_changes_nothing() {
    for (command, cause) in [
        ("cost 0,0 10", "from 1 to 9"),
        ("cost 0,0 0", "from 1 to 9"),
        ("cost 0,0 -3", "from 1 to 9"),
        ("cost 1,1 5", "wall"),
        ("cost 9,9 5", "outside"),
        ("load big format=costs", "big:2:3: 12 is not a cost from 1 to 9"),
        ("load spaced format=costs", "spaced:1:5: 12 is not a cost"),
        ("load walled", "1,1 is a wall"),
    ] {
        let folder = TestFolder::with("big", "1,2,3\n4,12,6\n7,8,9\n");
        folder.write("spaced", "1 3 12\n1 5 1\n4 2 1\n");
        folder.write("walled", "o..\n.#*\ncost 1,1 5\n");
        let ran = folder.pipe(
            &["--keep-going"],
            format!("load lure; step 3\n{command}\nexpect steps 3; echo kept"),
        );
        assert_has(&ran.err, cause);
        assert!(ran.out.ends_with("kept\n"), "{command}: {}", ran.err);
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn costs_survive_every_way_of_saving(grid in rough_ground()) {
        let folder = folder_with(&grid);
        folder.all("load m; save maze copy; save maze copy.csv; save search");
        let original = read_maze(folder.read("m").as_bytes()).unwrap();
        for file in ["copy", "copy.csv", "search"] {
            prop_assert_eq!(&read_maze(folder.read(file).as_bytes()).unwrap(), &original, "{}", folder.read(file));
        }
    }

    #[test]
    fn so_do_those_that_a_format_has_no_digit_for(maze in maze(), col in 0..2, amount in 2..10) {
        let folder = TestFolder::with("m", maze);
        let ran = folder.run(&["-c", &format!("load m; cost 0,{col} {amount}; save maze copy; save search")]);
        prop_assume!(!ran.err.contains("is a wall"));
        let costs = |setup: &str| folder.text(&format!("{setup}; echo ---; run; show cost")).split("---").last().unwrap().to_owned();
        let original = costs(&format!("load m; cost 0,{col} {amount}"));
        prop_assert_eq!([costs("load copy"), costs("load search")], [original.clone(), original]);
    }
}
