//! Snapshots: each script in `tests/screens` must print the `.txt` file beside it.
//!
//! `UPDATE_EXPECT=1 cargo test screens` writes those files anew. Read their diff afterwards.

use std::io::{self, Read};
use std::path::Path;

use expect_test::expect_file;

use crate::support::{TestFolder, files_in};

/// All that `script` prints at 80x24, errors included, each command after its prompt.
fn transcript(script: &Path) -> String {
    // A script whose name says so runs in colour.
    let colour = if script.ends_with("colour.mzs") { "always" } else { "never" };
    let folder = TestFolder::new();
    let (mut reader, writer) = io::pipe().unwrap();
    let mut command = folder.command(&["--echo", "--keep-going", "--color", colour]);
    command.env("COLUMNS", "80").env("LINES", "24");
    command.stdin(std::fs::File::open(script).unwrap());
    let mut child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    // The command holds the pipe open.
    drop(command);

    let mut printed = String::new();
    reader.read_to_string(&mut printed).unwrap();
    child.wait().unwrap();
    printed.replace('\x1b', "␛")
}

#[test]
fn screens_are_as_their_snapshots() {
    for script in files_in("tests/screens", "mzs") {
        expect_file![script.with_extension("txt")].assert_eq(&transcript(&script));
    }
}
