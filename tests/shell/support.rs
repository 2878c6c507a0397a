//! Running mazesh in a folder of its own.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_mazesh");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub type Room = (i64, i64);

pub struct TestFolder(TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    pub fn last(&self) -> Value {
        self.objects().pop().expect("an object")
    }
}

impl TestFolder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write(name, content);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments).current_dir(self.0.path()).env("HOME", self.0.path());
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLUMNS", "LINES"] {
            command.env_remove(name);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn pipe(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
        finish(self.command(arguments), input.as_ref())
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.pipe(arguments, "")
    }

    /// The text that `commands` print. They must succeed.
    #[track_caller]
    pub fn text(&self, commands: &str) -> String {
        let ran = self.run(&["-c", commands]);
        assert_eq!(ran.status, 0, "{commands}\n{}", ran.err);
        ran.out
    }

    /// An object for each of `commands`. They must succeed.
    #[track_caller]
    pub fn all(&self, commands: &str) -> Vec<Value> {
        let ran = self.pipe(&["--json"], commands);
        assert_eq!(ran.status, 0, "{commands}\n{}", ran.err);
        ran.objects()
    }

    #[track_caller]
    pub fn json(&self, commands: &str) -> Value {
        self.all(commands).pop().unwrap()
    }

    /// What `commands` print on standard error. They must fail with status 2.
    #[track_caller]
    pub fn error(&self, commands: &str) -> String {
        let ran = self.run(&["-c", commands]);
        assert_eq!(ran.status, 2, "{commands}\n{}{}", ran.out, ran.err);
        ran.err
    }
}

pub fn finish(mut command: Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().expect("no signal"),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// The files in one of the project's folders that have that `extension`. There must be some.
pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(format!("{ROOT}/{folder}")).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    assert!(!paths.is_empty(), "{folder} has no .{extension} file");
    paths
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

pub fn strings(list: &Value) -> Vec<String> {
    list.as_array().expect("a list").iter().map(|item| item.as_str().unwrap().to_owned()).collect()
}

pub fn room(pair: &Value) -> Room {
    (pair[0].as_i64().unwrap(), pair[1].as_i64().unwrap())
}

pub fn rooms(list: &Value) -> Vec<Room> {
    list.as_array().expect("a list").iter().map(room).collect()
}

pub const SIDES: [(char, Room); 4] = [('N', (-1, 0)), ('E', (0, 1)), ('S', (1, 0)), ('W', (0, -1))];

pub fn moves(path: &[Room]) -> String {
    let letter = |two: &[Room]| {
        SIDES.iter().find(|side| side.1 == (two[1].0 - two[0].0, two[1].1 - two[0].1)).unwrap().0
    };
    path.windows(2).map(letter).collect()
}

/// A grid of characters, as `show` and `hunt` give them.
#[derive(Clone, Debug)]
pub struct Grid(pub Vec<String>);

impl Grid {
    pub fn at(&self, (row, col): Room) -> Option<char> {
        Some(*self.0.get(usize::try_from(row).ok()?)?.as_bytes().get(usize::try_from(col).ok()?)?
            as char)
    }

    pub fn is_floor(&self, room: Room) -> bool {
        self.at(room).is_some_and(|symbol| symbol != '#')
    }

    pub fn rooms(&self) -> impl Iterator<Item = Room> + '_ {
        (0..self.0.len() as i64)
            .flat_map(|row| (0..self.0[0].len() as i64).map(move |col| (row, col)))
    }

    pub fn find(&self, symbol: char) -> Room {
        self.rooms().find(|&room| self.at(room) == Some(symbol)).unwrap()
    }

    pub fn neighbours(&self, (row, col): Room) -> Vec<Room> {
        SIDES
            .iter()
            .map(|(_, (down, right))| (row + down, col + right))
            .filter(|&room| self.is_floor(room))
            .collect()
    }

    /// Worked out apart from mazesh's own search, to hold it to.
    pub fn distances(&self, start: Room) -> std::collections::HashMap<Room, usize> {
        let reached = pathfinding::prelude::dijkstra_all(&start, |&room| {
            self.neighbours(room).into_iter().map(|next| (next, 1))
        });
        reached
            .into_iter()
            .map(|(room, (_, distance))| (room, distance))
            .chain([(start, 0)])
            .collect()
    }

    /// Links beyond those that join the floor into one piece.
    pub fn loops(&self) -> usize {
        let floor: Vec<Room> = self.rooms().filter(|&room| self.is_floor(room)).collect();
        assert_eq!(self.distances(floor[0]).len(), floor.len(), "all floor is connected");
        floor.iter().map(|&room| self.neighbours(room).len()).sum::<usize>() / 2 + 1 - floor.len()
    }
}

pub fn utf16(text: &str, encode: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(encode).collect()
}

#[cfg(unix)]
pub fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let mut glances =
        (0..2000).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(10)));
    assert!(glances.any(|_| holds()), "never happened: {what}");
}

/// A `text` as it is, and as two editors of Windows save it.
pub fn as_it_may_be_sent(text: &str) -> [Vec<u8>; 3] {
    let with_returns = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    [text.into(), with_returns.into(), utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)]
}
