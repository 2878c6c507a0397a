//! `save`.

use std::io::{self, Write};
use std::path::Path;

use crate::format::{self, Bookmark};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{Done, cause, fail};
use crate::shell::files;
use crate::shell::journal::Beginning;
use crate::shell::keywords::{Keyword, Names};
use crate::shell::session::Session;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words, names_of};
use crate::view;
use crate::view::picture::{self, PictureKind};
use crate::view::trace::{self, TraceFormat};

pub const SAVE: Command = Command {
    name: "save",
    usage: "save [WHAT] FILE",
    summary: "write the search, a picture, the maze or a table",
    details: || SAVE_DETAILS.into(),
    example: "save lecture.search",
    keywords: || Keyword::flags(names_of(&SUBJECTS)),
    names: Names::Files,
    parse,
    ..Command::BLANK
};

const SAVE_DETAILS: &str = "\
With no WHAT it writes the search, which `load` resumes. A FILE ending in .svg or \
.png gets a picture of this step, and .gif the whole search as an animation. WHAT \
is:
  maze        the maze, with any edits
  explored    the bare grid
  path        the path, a room a line
  trace       the steps so far (at step 0, all of them), as .csv or .md
  script      the commands that led here";

/// What is saved.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Search,
    Picture(PictureKind),
    Maze,
    Explored,
    Path,
    Trace,
    Script,
}

const SUBJECTS: [(&str, Subject); 5] = [
    ("maze", Subject::Maze),
    ("explored", Subject::Explored),
    ("path", Subject::Path),
    ("trace", Subject::Trace),
    ("script", Subject::Script),
];

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let (first, named) = (words.peek(), words.keyword(&SUBJECTS));
    let name = words.text("the name of the file to write")?;
    // Of two words, the first was meant to be the subject.
    if let (Some(first), None, Some(_)) = (first, named, words.peek()) {
        return Err(words.expected_one_of(first, &names_of(&SUBJECTS)));
    }
    let by_extension = picture_kind(Path::new(&name)).map(Subject::Picture);
    let subject = named.or(by_extension).unwrap_or(Subject::Search);
    Ok(Action::new(InScript::Omitted, move |shell| save(shell, subject, &name)))
}

fn save(shell: &mut Shell, subject: Subject, name: &str) -> Done {
    let path = files::path(name);
    let resolved = files::resolved(&path);
    if subject != Subject::Maze && shell.session.maze_files.contains(&resolved) {
        return Err(fail(format!(
            "{name} is a maze that was loaded, and only `save maze` may replace it"
        )));
    }
    if path.is_dir() || name.ends_with(std::path::is_separator) {
        return Err(fail(format!("{name} is a folder; name a file in it")));
    }
    if path.is_file() {
        shell.confirm(&format!("Replace {name}?"), "nothing was saved")?;
    }
    let Contents { noun, write } = contents(shell, subject, &path)?;
    files::write_atomically(&path, write)
        .map_err(|error| fail(format!("cannot write {name}: {}", cause(&error))))?;
    log::info!("saved {noun} to {name}");
    shell.console.say(&format!("saved {noun} to {name}"));

    if matches!(subject, Subject::Maze | Subject::Search) {
        shell.session.loaded_mut()?.has_unsaved_edits = false;
    }
    if subject == Subject::Maze && shell.session.loaded()?.origin.as_ref() == Some(&resolved) {
        // The commands so far were for the file as it used to be.
        let beginning = Beginning::File { path: resolved, options: String::new() };
        shell.journal.begin(shell.session.settings, beginning);
        if shell.session.steps() > 0 {
            shell.journal.record_goto(shell.session.steps());
        }
    }
    Ok(())
}

type Writing<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

/// What is to be written, in words and as the work of writing it.
struct Contents<'a> {
    noun: &'static str,
    write: Writing<'a>,
}

impl<'a> Contents<'a> {
    fn text(noun: &'static str, text: String) -> Self {
        Self { noun, write: Box::new(move |file| file.write_all(text.as_bytes())) }
    }

    fn lines(noun: &'static str, mut lines: impl Iterator<Item = String> + 'a) -> Self {
        Self {
            noun,
            write: Box::new(move |file| lines.try_for_each(|line| writeln!(file, "{line}"))),
        }
    }
}

fn contents<'a>(shell: &'a Shell, subject: Subject, path: &Path) -> Done<Contents<'a>> {
    let session = &shell.session;
    match subject {
        Subject::Picture(kind) => picture(session, kind),
        _ if picture_kind(path).is_some() => {
            Err(fail("that is written as text; for a picture, use plain `save FILE.png`"))
        }
        Subject::Search => {
            let loaded = session.loaded()?;
            let bookmark = Bookmark {
                name: loaded.name.clone(),
                settings: session.settings,
                step: session.steps(),
            };
            Ok(Contents::text("the search", format::write_search(&loaded.maze, &bookmark)))
        }
        Subject::Maze => {
            Ok(Contents::text("the maze", format::write_maze(&session.loaded()?.maze)))
        }
        Subject::Explored => {
            let loaded = session.loaded()?;
            let rows = view::grid::bare(&loaded.maze, loaded.search.as_ref());
            Ok(Contents::lines("the explored grid", rows))
        }
        Subject::Path => {
            let rooms = session.search()?.path();
            let rooms =
                rooms.ok_or_else(|| fail("there is no path to save until `run` has found one"))?;
            Ok(Contents::lines("the path", rooms.into_iter().map(|room| room.to_string())))
        }
        Subject::Trace => trace(session, path),
        Subject::Script => {
            let folder = files::resolved(files::folder_of(path));
            Ok(Contents::text("the commands", shell.journal.script(&folder, &session.games)))
        }
    }
}

fn picture(session: &Session, kind: PictureKind) -> Done<Contents<'_>> {
    let (name, search) = (&session.loaded()?.name, session.search()?);
    let noun = match kind {
        PictureKind::Gif => "an animation of the search",
        PictureKind::Svg | PictureKind::Png => "a picture of this step",
    };
    Ok(Contents { noun, write: Box::new(move |file| picture::write(kind, name, search, file)) })
}

fn trace(session: &Session, path: &Path) -> Done<Contents<'static>> {
    let format = if extension(path) == "md" { TraceFormat::Markdown } else { TraceFormat::Csv };
    let noun = match session.steps() {
        0 => "a trace of the whole search",
        _ => "a trace of the steps so far",
    };
    let rows =
        trace::rows(session.search()?, format).map_err(|refusal| fail(refusal.to_string()))?;
    Ok(Contents::lines(noun, rows))
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn picture_kind(path: &Path) -> Option<PictureKind> {
    match extension(path).as_str() {
        "svg" => Some(PictureKind::Svg),
        "png" => Some(PictureKind::Png),
        "gif" => Some(PictureKind::Gif),
        _ => None,
    }
}
