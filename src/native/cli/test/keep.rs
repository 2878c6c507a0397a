//! `--keep`: leaving a failing input and its output where they can be opened.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::format;
use crate::grade::Verdict;
use crate::grade::test::FailingInput;
use crate::shell::Shell;
use crate::shell::failure::CommandResult;
use crate::shell::{files, grammar};

/// The names are ones that a student's own files will not have.
///
/// For a maze it gives the commands that open it, which end in the `options` for `check`.
pub fn keep(
    shell: &Shell,
    folder: &Path,
    failing_input: &FailingInput,
    options: &str,
) -> CommandResult<Option<String>> {
    let write = |name: &str, text: &str| {
        let path = folder.join(name);
        let writing = Box::new(|file: &mut dyn std::io::Write| file.write_all(text.as_bytes()));
        fs::create_dir_all(folder).map_err(|error| files::unwritable(path.display(), &error))?;
        files::write(&*shell.host, &path, path.display(), writing)
            .map(|()| grammar::quote_singly(&path.to_string_lossy()))
    };
    let input = write("failing-input.txt", failing_input.input())?;
    let output = write("failing-output.txt", failing_input.output())?;
    let FailingInput::Maze(run) = failing_input else { return Ok(None) };
    // In a course's own symbols, so small a maze may be more than `load` can make out.
    let plain = format::write_maze(run.maze());
    let maze = if plain == run.case.input { input } else { write("failing-maze.txt", &plain)? };
    Ok(Some(match run.verdict {
        Verdict::Unclear => format!("load {maze}; check {output} explain{options}"),
        _ if run.decisive().is_some() => format!("load {maze}; check {output}{options}"),
        // `check` sees one output, and not how the run ended or what the others showed.
        _ => format!("load {maze}; run"),
    }))
}

/// A place under `kept` that is this `student`'s alone, wherever their folder is.
pub fn folder_for(kept: &Path, student: &Path) -> PathBuf {
    let names = student.components().filter_map(|step| match step {
        Component::Normal(name) => Some(name),
        Component::ParentDir => Some("__".as_ref()),
        _ => None,
    });
    kept.join(names.collect::<PathBuf>())
}
