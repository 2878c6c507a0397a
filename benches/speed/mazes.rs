//! The mazes that are measured.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::rig::{BINARY, run};

/// The name of a file that holds such a maze, made if need be.
pub fn maze(folder: &Path, kind: &str, side: usize) -> String {
    let name = format!("{kind}-{side}.txt");
    if kind == "open" {
        let mut grid = (".".repeat(side) + "\n").repeat(side).into_bytes();
        (grid[0], grid[side * (side + 1) - 2]) = (b'o', b'*');
        fs::write(folder.join(&name), [format!("{side} {side}\n").into_bytes(), grid].concat())
            .unwrap();
    } else if !folder.join(&name).exists() {
        let style = if kind == "walled" { "scatter" } else { kind };
        run(
            BINARY,
            folder,
            &["-c", &format!("generate {side}x{side} style={style} seed=1; save maze {name}")],
        );
    }
    name
}

/// Records for a maze with six keys near its entrance, so that nearly every room is searched
/// 64 times. A wall stands on `percent` of the sides, and a door on one side in a thousand.
pub fn with_keys(side: u32, percent: u32) -> String {
    let mut chance = Pcg32::new(1, 1);
    let mut below = |bound: u32| chance.next_u32() % bound;
    let mut records = format!("{side} {side}\nS 2 2\nE {0} {0}\n", side - 3);
    for colour in 1..=6 {
        writeln!(records, "K {} {} {colour}", below(40), below(40)).unwrap();
    }
    for (row, col) in (1..side).flat_map(|row| (1..side).map(move |col| (row, col))) {
        for axis in ['H', 'V'] {
            if below(100) < percent {
                writeln!(records, "W{axis} {row} {col}").unwrap();
            } else if below(1000) == 0 {
                writeln!(records, "D{axis} {row} {col} {}", 1 + below(6)).unwrap();
            }
        }
    }
    records
}
