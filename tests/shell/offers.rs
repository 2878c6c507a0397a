//! Files with more than one reading: the right answer, or a question that has it among its offers.

use std::fs;

use proptest::prelude::*;
use proptest::sample::subsequence;
use serde_json::Value;

use crate::properties::seeded;
use crate::support::{Grid, ROOT, TestFolder, assert_has, strings};

/// With no outer wall, either symbol may be the wall.
const TWO_READINGS: &str = "s*x**\nx***x\n**x*e\n";

fn solve(folder: &TestFolder) -> Value {
    folder.run(&["solve", "--json", "m"]).last()
}

/// What `m` gives with no options, or else with each of its offers. Every offer must load.
fn outcomes(folder: &TestFolder) -> Vec<Value> {
    let plain = solve(folder);
    if plain["error"].is_null() {
        return vec![plain];
    }
    let with = |options: &String| {
        folder.json(&format!("load m {options}"));
        folder.run(&["solve", "--json", "m", options]).last()
    };
    strings(&plain["offers"]).iter().map(with).collect()
}

#[test]
fn a_file_that_is_easily_misread_gets_its_answer_or_has_its_shape_named() {
    let shapes = [
        ("wall-flags", "four flags for the walls"),
        ("right-and-bottom", "two matrices of walls"),
        ("edge-list", "a graph's edges"),
        ("teleporter", "look like teleporters"),
    ];
    let folder = format!("{ROOT}/tests/cases/misread");
    let answers = fs::read_to_string(format!("{folder}/answers.tsv")).unwrap();
    for row in answers.lines().skip(1) {
        let [file, answer, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let folder = TestFolder::with("m", fs::read(format!("{folder}/{file}")).unwrap());
        if let Some((_, words)) = shapes.iter().find(|(name, _)| file.starts_with(name)) {
            assert_has(solve(&folder)["error"].as_str().unwrap(), words);
            assert!(outcomes(&folder).is_empty(), "{file}");
        } else {
            assert_eq!(outcomes(&folder)[0]["path_length"].to_string(), answer, "{file}");
        }
    }
}

#[test]
fn the_commoner_symbol_is_not_taken_for_either_role() {
    for rows in [TWO_READINGS, "sx*xx\n*xxx*\nxx*xe\n"] {
        let mut offers = strings(&solve(&TestFolder::with("m", rows))["offers"]);
        offers.sort();
        assert_eq!(
            offers,
            ["wall=* floor=x entrance=s exit=e", "wall=x floor=* entrance=s exit=e"]
        );
    }
}

#[test]
fn a_remark_settles_the_roles() {
    for remark in
        ["wall=x", "x = wall", "x is a wall, * is open", "Walls: x", "// 'x' means blocked"]
    {
        let solved = solve(&TestFolder::with("m", format!("{remark}\n{TWO_READINGS}")));
        assert_eq!(solved["path_length"], 6, "{remark}: {solved}");
    }
    let solved = solve(&TestFolder::with("m", "2=exit 3=start\n3 0 0\n1 1 2\n"));
    assert_eq!(strings(&solved["grid"]), ["oxx", "##*"]);
}

/// 8 moves if `floor` is floor, and 2 if it is wall.
fn corridor(above: &str, floor: &str, wall: &str) -> TestFolder {
    let rows = "S...\n###.\nE...\n".replace('.', floor).replace('#', wall);
    TestFolder::with("m", format!("{above}\n{rows}"))
}

#[test]
fn a_numbered_title_is_not_a_remark() {
    for title in [
        "Maze 1 - path finding",
        "Test 1: open maze",
        "// version = 1",
        "// Level 1: open field",
        "Case 0: wall in the middle",
        "Lab 3 maze 1: open ground, 2 exits",
    ] {
        assert_eq!(solve(&corridor(title, "0", "1"))["path_length"], 8, "{title}");
    }
}

#[test]
fn a_remark_against_the_convention_is_followed_or_else_is_a_question() {
    for remark in [
        "0 = not walkable, 1 = walkable",
        "// 1 = no wall, 0 = wall",
        "// 0 = no path, 1 = path",
        "// 0s are walls",
        "Use 0 for walls",
        "Legend 0: wall, 1: open",
    ] {
        assert_eq!(solve(&corridor(remark, "1", "0"))["path_length"], 8, "{remark}");
    }
    let folder = corridor("// 1 = can move, 0 = cannot move", "1", "0");
    let lengths: Vec<_> = outcomes(&folder).iter().map(|one| one["path_length"].clone()).collect();
    assert_eq!(lengths, [2, 8]);
}

#[test]
fn a_matrix_whose_rows_could_be_records_is_a_matrix() {
    assert_eq!(solve(&TestFolder::with("m", "S 0 0\n1 1 0\nE 0 0\n"))["path_length"], 6);
}

#[test]
fn the_conventional_wall_is_offered_even_if_it_leaves_an_end_unmarked() {
    let offers = strings(&solve(&TestFolder::with("m", "0 1 0 0\n0 1 2 0\n0 0 0 0\n"))["offers"]);
    assert!(offers.contains(&"wall=1 floor=0 entrance=2".into()), "{offers:?}");
}

#[test]
fn options_may_follow_a_maze_wherever_the_command_line_names_one() {
    let folder = TestFolder::with("m", format!("o.*\n...\n...\n\n{TWO_READINGS}"));
    folder.write("out", "shortest path length: 6");
    let run = |call: &str| folder.run(&call.split(' ').collect::<Vec<_>>());
    assert_eq!(run("solve --json m maze=2 wall=x").last()["path_length"], 6);
    assert_eq!(run("--json m maze=2 wall=x -c run").last()["path_length"], 6);
    assert_eq!(run("check --json m maze=2 wall=x out").last()["verdict"], "correct");
    assert_has(&run("solve m wal=x").err, "only options such as wall=1 may follow the maze");

    let offers = strings(&solve(&folder)["offers"]);
    assert_eq!(offers[..2], ["maze=1", "maze=2 wall=x floor=* entrance=s exit=e"]);
}

#[test]
fn an_error_with_nothing_to_offer_has_an_empty_list() {
    for folder in
        [TestFolder::new(), TestFolder::with("m", "Dear class,\nthere is no maze this week.\n")]
    {
        assert!(strings(&solve(&folder)["offers"]).is_empty());
    }
}

#[test]
fn where_no_choice_would_load_the_error_names_the_fault_that_remains() {
    let failed = solve(&TestFolder::with("m", "s*x**\nx***x\n\n**x*e\n"));
    assert_has(failed["error"].as_str().unwrap(), "blank line");
}

#[test]
fn unknown_symbols_in_a_drawing_are_offered_as_its_ends() {
    let offers = |rooms: &str| {
        strings(&solve(&TestFolder::with("m", format!("+--+--+\n{rooms}\n+--+--+\n")))["offers"])
    };
    assert_eq!(offers("|p   g|"), ["entrance=p"]);
    assert_eq!(offers("|p   z|"), ["entrance=p exit=z", "entrance=z exit=p"]);
    assert!(offers("|Sp  G|").is_empty());
}

#[test]
fn a_drawing_without_posts_is_named_and_its_header_is_not_offered_as_costs() {
    let failed =
        solve(&TestFolder::with("m", "2 3\n - - - \n|. .|F|\n -     \n|S . .|\n - - - \n"));
    assert_has(failed["error"].as_str().unwrap(), "a drawing needs a + at each corner");
    assert!(strings(&failed["offers"]).is_empty());
}

/// Symbols that courses use for wall or for floor, with no agreement on which.
const WALL_OR_FLOOR: [char; 6] = ['x', '*', '+', 'w', '=', '8'];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_maze_in_any_symbols_is_read_correctly_or_offered(
        pair in subsequence(&WALL_OR_FLOOR[..], 2).prop_shuffle(),
        ends in prop::sample::select(&[['s', 'e'], ['S', 'G'], ['r', 'c'], ['?', '!']][..]),
        style in prop::sample::select(&["loops", "scatter border=no", "perfect border=no"][..]),
        seed in 0..1000,
    ) {
        // A line such as `=s888=8=` is a header, which gives `s` a number.
        prop_assume!(!(pair.contains(&'=') && pair.contains(&'8')));
        let plain = TestFolder::new().json(&format!("generate 11x9 seed={seed} style={style}; show"));
        let grid = Grid(strings(&plain["grid"]));
        let symbols = [pair[0], pair[1], ends[0], ends[1]];
        let replaced = |symbol: char| "#.o*".find(symbol).map_or(symbol, |role| symbols[role]);
        let folder = TestFolder::with("m", grid.0.join("\n").chars().map(replaced).collect::<String>());
        let is_right = |found: &Value| {
            let rows = found["grid"].as_array().map(|_| strings(&found["grid"]));
            rows.is_some_and(|rows| rows.concat().replace('x', ".") == grid.0.concat())
        };
        prop_assert!(outcomes(&folder).iter().any(is_right), "{}\n{}", folder.read("m"), solve(&folder));
    }
}
