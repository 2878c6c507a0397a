//! What `save` writes, for each of its subjects.

use std::path::{Path, PathBuf};

use super::pictures;
use crate::format::{self, SavedPosition};
use crate::long_work;
use crate::shell::command::Commands;
use crate::shell::failure::{Done, fail};
use crate::shell::file_kind::FileKind;
use crate::shell::files::{self, extension};
use crate::shell::journal::Journal;
use crate::shell::safe_write::Writing;
use crate::shell::session::Session;
use crate::view::picture::{Picture, StillKind};
use crate::view::trace::{self, RoomStyle, TraceFormat};
use crate::view::worksheet::{self, Sheet};
use crate::view::{Appearance, View};

/// What is saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Search,
    Picture(StillKind),
    /// From one step to another.
    Animation(u64, u64),
    Screen,
    Maze,
    Explored,
    Path,
    Trace(RoomStyle),
    Worksheet(Sheet),
    Script,
}

impl Subject {
    /// The kind of file that it makes at `path`.
    pub fn kind(self, path: &Path, commands: Commands) -> FileKind {
        match self {
            Self::Search => FileKind::Search,
            Self::Screen | Self::Picture(_) if extension(path) == "svg" => FileKind::Svg,
            Self::Screen | Self::Picture(_) => FileKind::Png,
            Self::Animation(..) => FileKind::Gif,
            Self::Maze => FileKind::Maze,
            Self::Explored => FileKind::Explored,
            Self::Path => FileKind::Path,
            Self::Trace(_) => FileKind::Trace,
            Self::Worksheet(_) => FileKind::Worksheet,
            Self::Script => FileKind::Script(commands),
        }
    }
}

/// What is to be written, in words and as the work of writing it.
pub struct Contents<'a> {
    pub noun: &'static str,
    pub write: Writing<'a>,
}

impl<'a> Contents<'a> {
    fn text(noun: &'static str, text: String) -> Self {
        Self { noun, write: Box::new(move |file| file.write_all(text.as_bytes())) }
    }

    fn picture(noun: &'static str, picture: Picture, kind: StillKind) -> Self {
        Self { noun, write: Box::new(move |file| picture.write(kind, file)) }
    }

    fn lines(noun: &'static str, lines: impl Iterator<Item = String> + 'a) -> Self {
        let mut lines = lines.zip(1..).inspect(|&(_, number)| long_work::heed("line", number));
        Self {
            noun,
            write: Box::new(move |file| lines.try_for_each(|(line, _)| writeln!(file, "{line}"))),
        }
    }
}

pub fn contents<'a>(
    session: &'a Session,
    journal: &Journal,
    appearance: Appearance,
    subject: Subject,
    path: &Path,
) -> Done<Contents<'a>> {
    match subject {
        Subject::Picture(kind) => {
            let picture = pictures::of_this_step(session, View::Queue, appearance)?;
            Ok(Contents::picture("a picture of this step", picture, kind))
        }
        Subject::Animation(first, last) => {
            let animation = pictures::of_steps(session, &(first..=last), appearance)?;
            Ok(Contents {
                noun: "an animation of the search",
                write: Box::new(|file| animation.write(file)),
            })
        }
        Subject::Screen => {
            let Some(Subject::Picture(kind)) = picture_for(path) else {
                return Err(fail("the screen is saved as a picture; name it .svg or .png"));
            };
            let picture = pictures::of_the_last_view(session, appearance)?;
            Ok(Contents::picture("a picture of the last view", picture, kind))
        }
        Subject::Search => {
            let loaded = session.loaded()?;
            let bookmark = SavedPosition {
                name: loaded.name.clone(),
                settings: session.settings,
                step: session.steps(),
            };
            Ok(Contents::lines("the search", format::saved_search_lines(&loaded.maze, &bookmark)))
        }
        Subject::Maze => {
            let maze = &session.loaded()?.maze;
            Ok(if extension(path) == "csv" {
                Contents::lines("the maze", format::matrix_lines(maze))
            } else {
                Contents::lines("the maze", format::maze_lines(maze))
            })
        }
        Subject::Explored => {
            let loaded = session.loaded()?;
            let rows = crate::format::explored_lines(&loaded.maze, loaded.search.as_ref());
            Ok(Contents::lines("the explored grid", rows))
        }
        Subject::Path => {
            let rooms = session.search()?.path();
            let rooms =
                rooms.ok_or_else(|| fail("there is no path to save until `run` has found one"))?;
            Ok(Contents::lines("the path", rooms.into_iter().map(|room| room.to_string())))
        }
        Subject::Trace(rooms) => trace(session, path, rooms),
        Subject::Worksheet(sheet) => {
            let lines = worksheet::lines(&session.loaded()?.name, session.search()?, sheet)
                .map_err(|refusal| fail(refusal.to_string()))?;
            let noun = if sheet == Sheet::Key { "the answer key" } else { "a worksheet" };
            Ok(Contents::lines(noun, lines.into_iter()))
        }
        Subject::Script => {
            Ok(Contents::text("the commands", journal.script(&script_folder(path), &session.games)))
        }
    }
}

fn trace(session: &Session, path: &Path, rooms: RoomStyle) -> Done<Contents<'static>> {
    let noun = match session.steps() {
        0 => "a trace of the whole search",
        _ => "a trace of the steps so far",
    };
    let rows = trace::rows(session.search()?, trace_format(path), rooms)
        .map_err(|refusal| fail(refusal.to_string()))?;
    Ok(Contents::lines(noun, rows))
}

pub fn trace_format(path: &Path) -> TraceFormat {
    if extension(path) == "md" { TraceFormat::Markdown } else { TraceFormat::Csv }
}

/// Where a script at `path` will look for its maze.
pub fn script_folder(path: &Path) -> PathBuf {
    files::folder_of(&files::resolved(path)).to_owned()
}

/// The picture that a file of this name is for.
pub fn picture_for(path: &Path) -> Option<Subject> {
    match extension(path).as_str() {
        "svg" => Some(Subject::Picture(StillKind::Svg)),
        "png" => Some(Subject::Picture(StillKind::Png)),
        "gif" => Some(Subject::Animation(0, u64::MAX)),
        _ => None,
    }
}
