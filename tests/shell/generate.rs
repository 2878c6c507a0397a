//! `generate`.

use std::collections::HashSet;

use crate::support::{Grid, TestFolder, assert_has, strings};

#[test]
fn every_maze_is_walled_in_solvable_and_of_its_style() {
    let sizes = (5..=12)
        .flat_map(|cols| (5..=10).map(move |rows| (cols, rows)))
        .chain([(40, 31), (5, 200)]);
    for (seed, (cols, rows)) in sizes.enumerate() {
        let styles = ["perfect", "loops", "scatter"];
        let commands = styles
            .map(|style| format!("generate {cols}x{rows} style={style} seed={seed}; run; show\n"));
        for (objects, style) in TestFolder::new().all(&commands.concat()).chunks(3).zip(styles) {
            let grid = Grid(strings(&objects[2]["grid"]));
            let context = format!("{style} {cols}x{rows}\n{}", grid.0.join("\n"));
            assert_eq!((grid.0[0].len() as i64, grid.0.len() as i64), (cols, rows));
            assert_eq!(
                objects[2]["path_length"],
                grid.distances(grid.find('o'))[&grid.find('*')],
                "{context}"
            );
            let has_floor = |line: &dyn Fn((i64, i64)) -> bool| {
                grid.rooms().any(|room| line(room) && grid.is_floor(room))
            };
            for (edge, is_open) in [(0, false), (1, true)] {
                assert!(
                    [edge, rows - 1 - edge]
                        .iter()
                        .all(|&row| has_floor(&|room| room.0 == row) == is_open),
                    "{context}"
                );
                assert!(
                    [edge, cols - 1 - edge]
                        .iter()
                        .all(|&col| has_floor(&|room| room.1 == col) == is_open),
                    "{context}"
                );
            }
            if style != "scatter" {
                assert_eq!(grid.loops() == 0, style == "perfect", "{context}");
            }
        }
    }
}

/// Seeds are printed in handouts. If this fails, fix the generator and not the test.
#[test]
fn a_seed_gives_the_same_maze_for_ever() {
    let checksum = |commands: &str, field: &str| {
        crc32fast::hash(
            TestFolder::new().json(commands).pointer(field).unwrap().to_string().as_bytes(),
        )
    };
    let mazes = ["perfect", "loops", "scatter"]
        .map(|style| checksum(&format!("generate 40x21 style={style} seed=7; show"), "/grid"));
    assert_eq!(mazes, [3_088_102_146, 589_289_143, 164_197_865]);
    let options = "ends=random border=no solvable=no steps=30..60 seed=ada";
    assert_eq!(checksum(&format!("generate 15x9 {options}; show"), "/grid"), 1_113_704_371);
    assert_eq!(checksum("hunt seed=7 monsters=5; reveal; go EWEWEW", "/game/grid"), 648_215_269);
}

#[test]
fn the_seed_is_reported_and_sizes_are_limited() {
    let folder = TestFolder::new();
    let first = folder.all("generate 15x9; show");
    assert_eq!(folder.json(&format!("generate 15 9 seed={}; show", first[0]["seed"])), first[1]);
    assert_has(&folder.text("generate 15x9"), "seed=");
    assert_has(&folder.error("generate 4x9"), "too small");
    assert_has(&folder.error("generate 99999999999x20000"), "268,435,456");
}

#[test]
fn every_option_holds_with_every_other() {
    let mut seed = 0;
    for style in ["perfect", "loops", "scatter"] {
        for choices in 0..8 {
            let [is_random, has_border, is_solvable] = [1, 2, 4].map(|bit| choices & bit != 0);
            let word = |is_so: bool| if is_so { "yes" } else { "no" };
            let ends = if is_random { "random" } else { "corners" };
            seed += 1;
            let (cols, rows) = (5 + seed % 6, 5 + seed % 4);
            let commands = format!(
                "generate {cols}x{rows} style={style} ends={ends} border={} solvable={} seed={seed}; show",
                word(has_border),
                word(is_solvable)
            );
            let grid = Grid(strings(&TestFolder::new().json(&commands)["grid"]));
            let (entrance, exit) = (grid.find('o'), grid.find('*'));
            let margin = i64::from(has_border);
            let corners = ((margin, margin), (rows - 1 - margin, cols - 1 - margin));
            assert!(is_random || (entrance, exit) == corners, "{commands}");
            assert_eq!(grid.distances(entrance).contains_key(&exit), is_solvable, "{commands}");
            assert_eq!(grid.0[0] == "#".repeat(cols as usize), has_border, "{commands}");
        }
    }
}

#[test]
fn each_name_gets_its_own_maze_of_about_equal_work() {
    let folder = TestFolder::new();
    let question =
        |name: &str| format!("generate 9x7 ends=random steps=12..15 seed={name}; run; show");
    let mazes: HashSet<Vec<String>> = (0..30)
        .map(|number| {
            let shown = folder.json(&question(&format!("student{number}")));
            assert!((12..=15).contains(&shown["steps"].as_u64().unwrap()), "{shown}");
            strings(&shown["grid"])
        })
        .collect();
    assert_eq!(mazes.len(), 30);

    // The name in any case, its number, and a saved script all give the same maze.
    let first = folder.all(&(question("\"Ada L\"") + "; save script again.mzs"));
    for commands in [
        question("'ADA L'"),
        question(&first[0]["seed"].to_string()),
        "source again.mzs; show".into(),
    ] {
        assert_eq!(folder.json(&commands)["grid"], first[2]["grid"]);
    }
    assert_has(&folder.error("generate 7x5 steps=100..200"), "they took");
    assert_has(&folder.error("generate 7x5 steps=9..3"), "lower number first");
    assert_has(&folder.error("generate 7x5 seed=-1"), "a seed");
}

#[cfg(target_os = "linux")]
#[test]
fn a_maze_too_large_for_the_memory_is_an_error() {
    for options in ["style=perfect", "style=scatter solvable=no"] {
        let script = format!("ulimit -v 100000; \"$0\" -c 'generate 9001x9001 {options} seed=1'");
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script, crate::support::BINARY]).output().unwrap();
        assert_has(&String::from_utf8_lossy(&output.stderr), "out of memory");
        assert_eq!(output.status.code(), Some(2), "{options}");
    }
}
