//! What the shell's tests cannot see: each place to stop, and the symbols of a large matrix.

use std::collections::BTreeSet;

use super::{Hints, SavedPosition, matrix_lines, offers, read, read_maze, saved_search_lines};
use crate::interrupt::{Interrupt, Never, Stopped, StopsOnce};
use crate::maze::{Cost, Ground, Maze, MazeKind, Room, Size};
use crate::search::Settings;

/// Does what `load` does.
fn read_or_offer(bytes: &[u8], interrupt: &dyn Interrupt) -> Result<(), Stopped> {
    let hints = Hints { wants_layout: true, ..Hints::default() };
    match read(bytes, &hints, interrupt)? {
        Ok(_) => Ok(()),
        Err(error) => offers(bytes, &hints, error, interrupt).map(drop),
    }
}

#[test]
fn no_reader_ignores_a_stop() {
    let position = SavedPosition { name: "m".into(), settings: Settings::DEFAULT, step: 0 };
    let maze = read_maze(b"o5#\n#.*\ncost 0,0 3").unwrap();
    let saved = saved_search_lines(&maze, &position).collect::<Vec<_>>().join("\n");
    let files: [&[u8]; 14] = [
        saved.as_bytes(),
        b"o.#\n#.*",
        b"s*x**\nx***x\n**x*e",
        b"# # #\nS O E\n# # #",
        b"S,5,0\n7,1,E\n1,1,1",
        b"[[0, 1],\n [0, 0]]",
        b"```\n  012\n0 S.#\n1 ..E\n```",
        b"maze = [\"S.#\", \"..E\"]",
        b"+--+--+\n|p   z|\n+--+--+",
        b"D3\nD6\n\n0,0\n0,1",
        b"cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0",
        b"2 3\nS 0 0\nE 1 1",
        include_bytes!("../../tests/cases/awkward/thin-walls.png"),
        include_bytes!("../../tests/cases/awkward/coloured-ends.png"),
    ];
    for bytes in files {
        let file = String::from_utf8_lossy(bytes);
        let counter = StopsOnce::at(u64::MAX);
        assert_eq!(read_or_offer(bytes, &counter), Ok(()));
        assert!(counter.checks.get() > 0, "{file}");
        for at in 0..counter.checks.get() {
            let stopped = read_or_offer(bytes, &StopsOnce::at(at));
            assert_eq!(stopped, Err(Stopped::Interrupted), "check {at} of {file}");
        }
    }
}

#[test]
fn a_large_matrix_loads_as_itself() {
    let size = Size { cols: 520, rows: 520 };
    let (entrance, exit) = (Room { row: 1, col: 1 }, Room { row: 518, col: 518 });
    let border: BTreeSet<Room> = size.border().collect();
    let maze_with = |is_wall: &dyn Fn(Room) -> bool, has_ends: bool, cost: Cost| {
        let mut maze = Maze::open(MazeKind::Blocks, size);
        size.rooms()
            .filter(|&room| is_wall(room))
            .for_each(|room| maze.set_ground(room, Ground::Wall));
        if has_ends {
            maze.place_ends(entrance, exit);
        }
        for &room in &border {
            if maze.is_floor(room) {
                maze.set_cost(room, cost);
            }
        }
        maze
    };
    let on_border = |room| border.contains(&room);
    for (maze, start) in [
        (maze_with(&on_border, true, Cost::PLAIN), "1,1,"),
        (maze_with(&on_border, false, Cost::PLAIN), "1,1,"),
        (maze_with(&|_| false, true, Cost::PLAIN), "0,0,"),
        (maze_with(&|_| false, false, Cost::PLAIN), ".,.,"),
        (maze_with(&|room| !on_border(room) && room.row != 200, true, Cost::PLAIN), "0,0,"),
        (maze_with(&|room| room.row == 200, true, Cost::GREATEST), "9,9,"),
        (maze_with(&|_| false, true, Cost::GREATEST), "520 520"),
    ] {
        let text = matrix_lines(&maze, &Never).unwrap().collect::<Vec<_>>().join("\n");
        assert!(text.starts_with(start), "{} should be {start}", &text[..10]);
        assert!(read_maze(text.as_bytes()) == Ok(maze), "{start}");
    }
}
