//! `--keep`: leaving a failing input and its output where they can be opened.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::format;
use crate::shell::failure::{Done, cause, fail};
use crate::shell::state::Shell;
use crate::shell::{grammar, safe_write};
use crate::trial::Witness;
use crate::view::trial::Kept;

/// The names are ones that a student's own files will not have.
pub fn keep(shell: &Shell, folder: &Path, witness: &Witness) -> Done<Kept> {
    let write = |name: &str, text: &str| {
        let path = folder.join(name);
        let writing = Box::new(|file: &mut dyn std::io::Write| file.write_all(text.as_bytes()));
        let written = fs::create_dir_all(folder)
            .and_then(|()| safe_write::write(&path, writing, &shell.console.keyboard));
        match written {
            Ok(()) => Ok(grammar::quote_singly(&path.to_string_lossy())),
            Err(error) => Err(fail(format!("cannot write {}: {}", path.display(), cause(&error)))),
        }
    };
    let mut maze = write("failing-input.txt", witness.input())?;
    if let Witness::Maze(witness) = witness {
        // In a course's own symbols, so small a maze may be more than `load` can make out.
        let plain = format::write_maze(witness.maze());
        if plain != witness.case.input {
            maze = write("failing-maze.txt", &plain)?;
        }
    }
    Ok(Kept { maze, output: write("failing-output.txt", witness.output())? })
}

/// A place under `kept` that is this `student`'s alone, wherever their folder is.
pub fn folder_for(kept: &Path, student: &Path) -> PathBuf {
    let names = student.components().filter(|step| matches!(step, Component::Normal(_)));
    kept.join(names.collect::<PathBuf>())
}
