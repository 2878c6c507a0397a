//! `load`.

use std::path::Path;

use super::load_request::{LoadRequest, keywords};
use super::{board, load_questions};
use crate::format::{self, Format, Intake, Layout, Loaded, SavedPosition};
use crate::long_work;
use crate::maze::Maze;
use crate::search::Search;
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::{Done, Failure, fail};
use crate::shell::files::{self, Input};
use crate::shell::journal::Beginning;
use crate::shell::keywords::Names;
use crate::shell::session::LoadedMaze;
use crate::shell::state::Shell;
use crate::text::grouped;
use crate::view::narrate;

pub const LOAD: Command = Command {
    name: "load",
    mistaken_for: &["open", "read"],
    usage: "load NAME [OPTION=VALUE ...]",
    short_usage: Some("load NAME"),
    summary: "read a maze, a saved search or an example",
    details,
    example: "load yard",
    keywords,
    names: Names::Mazes,
    parse: |words, _| {
        let request = LoadRequest::parse(words)?;
        Ok(Action::new(InScript::Omitted, move |shell| load(shell, &request)))
    },
    ..Command::BLANK
};

fn details() -> String {
    let of_mazes = Format::all().filter(|format| !matches!(format, Format::SavedSearch));
    let names: Vec<&str> = of_mazes.map(Format::name).collect();
    let formats: Vec<String> = names.chunks(6).map(|line| line.join(", ")).collect();
    let formats = formats.join(",\n              ");
    format!(
        "\
The format is chosen by content. NAME is looked for beside the running script, in the \
working folder, then among the examples. These overrule the guesses:
  format=F    {formats}
  wall=C floor=C entrance=C exit=C    the symbols for each role; each may repeat
  wall=light  or wall=dark: which tone is the wall, in a picture
  maze=N      which of several mazes in the file, from 1
  scale=N     pixels along a room's side, in a picture
  coords=rc0  row (rc) or column (xy) first, from 0 or 1, for numbered ends"
    )
}

pub fn load(shell: &mut Shell, request: &LoadRequest) -> Done {
    let recognised_as = load_quietly(shell, request)?;
    board::introduce(shell, "loaded", recognised_as)
}

/// Makes it the maze in hand, and says what kind of file it was.
pub fn load_quietly(shell: &mut Shell, request: &LoadRequest) -> Done<&'static str> {
    let (input, name) = shell.find_input(&request.name)?;
    let mut request = request.clone();
    request.hints.needs_ends |= shell.can_ask();
    let (bytes, Loaded { maze, recognised_as, warnings, bookmark, .. }) =
        read(shell, &input, &name, &mut request)?;

    let origin = match (&input, &bookmark) {
        (Input::File(path), None) => Some(files::resolved(path)),
        _ => None,
    };
    drop(bytes);
    let stem = Path::new(&name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let bookmark =
        bookmark.unwrap_or(SavedPosition { name: stem, settings: shell.session.settings, step: 0 });
    let settings = bookmark.settings;
    let loaded = shell.console.patiently(|| resume(maze, bookmark, &name))?;
    shell.confirm_dropping_edits()?;

    let options = format!(" {}", request.options()).trim_end().to_owned();
    let beginning = match &input {
        Input::File(path) => Beginning::file(path, options),
        Input::Example(_) => Beginning::Example { name: name.clone(), options },
        Input::Stdin => Beginning::Stdin { options },
    };
    shell.journal.begin(settings, beginning);
    shell.session.settings = settings;
    log::info!("loaded {name}: {recognised_as}, {}", narrate::maze_summary(&loaded.maze));
    shell.session.collections.extend(origin.clone().filter(|_| request.hints.maze.is_some()));
    shell.session.install(LoadedMaze { origin, ..loaded });
    for warning in warnings {
        shell.console.warn(&format!("{name}: {warning}"));
    }
    Ok(recognised_as)
}

/// A maze and how its file is written, for `test --like`. The maze in hand stays.
pub fn read_sample(shell: &mut Shell, mut request: LoadRequest) -> Done<(Maze, Layout)> {
    let (input, name) = shell.find_input(&request.name)?;
    (request.hints.wants_layout, request.hints.needs_ends) = (true, true);
    let (_, Loaded { maze, recognised_as, warnings, layout, .. }) =
        read(shell, &input, &name, &mut request)?;
    for warning in warnings {
        shell.console.warn(&format!("{name}: {warning}"));
    }
    let layout = layout.ok_or_else(|| {
        fail(format!(
            "{name} is {recognised_as}, and --like needs a grid or a matrix, 2x2 or larger, that numbers at most one exit"
        ))
    })?;
    Ok((maze, layout))
}

/// The file's bytes, and what they hold. The answers to any questions are added to `request`.
fn read(
    shell: &mut Shell,
    input: &Input,
    name: &str,
    request: &mut LoadRequest,
) -> Done<(Vec<u8>, Loaded)> {
    let mut intake = Intake::default();
    let inspect = |bytes: &[u8]| {
        intake.inspect(bytes, &request.hints).map_err(|error| Failure::in_file(name, error).into())
    };
    let bytes = shell.console.patiently(|| input.read(name, usize::MAX, inspect))?;
    let mut has_asked = false;
    loop {
        match shell.console.patiently(|| {
            Ok(crate::long_work::or_unwind(format::try_read(
                &bytes,
                &request.hints,
                &crate::long_work::Watched,
            )))
        })? {
            Ok(loaded) => {
                if has_asked {
                    shell.console.aside([load_questions::shortcut(request)]);
                }
                return Ok((bytes, loaded));
            }
            Err(error) => load_questions::settle(shell, name, &bytes, error, request)?,
        }
        has_asked = true;
    }
}

/// The `maze` with its search at the `bookmark`.
fn resume(maze: Maze, bookmark: SavedPosition, file: &str) -> Done<LoadedMaze> {
    let mut loaded = LoadedMaze::new(bookmark.name, maze, bookmark.settings);
    if let Some(search) = &mut loaded.search {
        search.advance(bookmark.step);
    }
    // A Ctrl-C that came since the last look must still keep the old maze.
    long_work::heed("step", bookmark.step);
    if loaded.search.as_ref().map_or(0, Search::steps) != bookmark.step {
        let fault = format!("it never reaches step {}", grouped(bookmark.step));
        return Err(fail(format!("{file}: this saved search is damaged: {fault}")));
    }
    Ok(loaded)
}
