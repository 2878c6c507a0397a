//! Entry points for the fuzzer in `tests/fuzz`. They exist only in its build.

use crate::format::{self, Format, Hints, Intake};
use crate::grade::check::{self, CheckOptions};
use crate::grade::{Algorithm, AnswerKey};
use crate::interrupt::Never;
use crate::search::Search;
use crate::{shell, text};

/// Feeds `bytes` to the command `grammar`, to `check`, to the reader of a format, or to `any` reader.
pub fn feed(target: &str, bytes: &[u8]) {
    match target {
        "grammar" => shell::try_line(&text::decode(bytes).text),
        "check" => check(bytes),
        _ => read(Format::named(target), bytes),
    }
}

fn read(format: Option<Format>, bytes: &[u8]) {
    let hints = Hints { format: format.map(Format::name), ..Hints::default() };
    let Ok(loaded) = Intake::default()
        .inspect(bytes, &hints)
        .map_or_else(|error| Ok(Err(error)), |()| format::read(bytes, &hints, &Never))
    else {
        return;
    };
    if let Err(error) = &loaded {
        drop(format::offers(bytes, &hints, error.clone(), &Never));
    }
    if let Some(maze) =
        loaded.ok().map(|loaded| loaded.maze).filter(|maze| maze.size().area() < 2000)
    {
        assert_eq!(format::read_maze(format::write_maze(&maze).as_bytes()).as_ref(), Ok(&maze));
        Search::new(maze).map(|mut search| search.run());
    }
}

fn check(bytes: &[u8]) {
    let mazes = [
        "o.#\n.5*\n#..",
        "+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+",
        "2 2\nE 1 1\nK 0 1 1\nDH 1 1 1",
        "o#*",
    ];
    let maze = format::read_maze(mazes[bytes.len() % mazes.len()].as_bytes()).expect("a maze");
    let key = AnswerKey::try_new(
        &Search::new(maze).expect("it has both ends"),
        Algorithm::NAMED[bytes.len() / 4 % Algorithm::NAMED.len()].1,
        &Never,
    )
    .expect("the maze is small");
    drop(check::judge(&key, &text::decode(bytes).text, false, &CheckOptions::default(), &Never));
}
