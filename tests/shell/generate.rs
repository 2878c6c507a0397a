//! `generate`.

use crate::support::{Desk, Grid, assert_has, strings};

#[test]
fn every_maze_is_walled_in_solvable_and_of_its_style() {
    let sizes = (5..=12)
        .flat_map(|cols| (5..=10).map(move |rows| (cols, rows)))
        .chain([(40, 31), (5, 200)]);
    for (seed, (cols, rows)) in sizes.enumerate() {
        let styles = ["perfect", "loops", "scatter"];
        let commands = styles
            .map(|style| format!("generate {cols}x{rows} style={style} seed={seed}; run; show\n"));
        for (objects, style) in Desk::new().all(&commands.concat()).chunks(3).zip(styles) {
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

/// Seeds are printed in handouts. If this fails, mend the generator and not the test.
#[test]
fn a_seed_gives_the_same_maze_for_ever() {
    let checksum = |commands: &str, field: &str| {
        crc32fast::hash(Desk::new().json(commands).pointer(field).unwrap().to_string().as_bytes())
    };
    let mazes = ["perfect", "loops", "scatter"]
        .map(|style| checksum(&format!("generate 40x21 style={style} seed=7; show"), "/grid"));
    assert_eq!(mazes, [3_088_102_146, 589_289_143, 164_197_865]);
    assert_eq!(checksum("hunt seed=7 monsters=5; reveal; go EWEWEW", "/game/grid"), 648_215_269);
}

#[test]
fn the_seed_is_reported_and_sizes_are_limited() {
    let desk = Desk::new();
    let first = desk.all("generate 15x9; show");
    assert_eq!(desk.json(&format!("generate 15 9 seed={}; show", first[0]["seed"])), first[1]);
    assert_has(&desk.text("generate 15x9"), "seed=");
    assert_has(&desk.error("generate 4x9"), "too small");
    assert_has(&desk.error("generate 99999999999x20000"), "268,435,456");
}
