//! What `save` writes, for each of its subjects.

use super::board;
use crate::format::{self, SavedPosition};
use crate::interrupt::Never;
use crate::render::picture::{Gif, Picture, StillKind};
use crate::render::terminal::{self, Screen};
use crate::report::{Block, Framing, blocks};
use crate::shell::command::Commands;
use crate::shell::failure::{CommandResult, fail};
use crate::shell::file_kind::FileKind;
use crate::shell::files::{self, extension};
use crate::shell::host::Host;
use crate::shell::state::Shell;
use crate::text::grouped;
use crate::view::animation::{Animation, EndsAt};
use crate::view::trace::{self, NoTrace, RoomStyle, TraceFormat};
use crate::view::worksheet::{self, Sheet};
use crate::view::{self, View};
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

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
    /// With the seed of its questions, if one is given.
    Worksheet(Sheet, Option<u64>),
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
            Self::Worksheet(..) => FileKind::Worksheet,
            Self::Script => FileKind::Script(commands),
        }
    }
}

/// The work of writing. It gives the letters that a picture has had to draw as empty boxes.
type Writer<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<Vec<char>> + 'a>;

/// What is to be written, in words and as the work of writing it.
pub struct Contents<'a> {
    pub noun: &'static str,
    pub write: Writer<'a>,
}

impl<'a> Contents<'a> {
    fn lines(noun: &'static str, mut lines: impl Iterator<Item = String> + 'a) -> Self {
        let write = move |file: &mut dyn Write| {
            lines.try_for_each(|line| file.write_all((line + "\n").as_bytes())).map(|()| Vec::new())
        };
        Self { noun, write: Box::new(write) }
    }

    fn picture(
        shell: &Shell,
        noun: &'static str,
        view: &[Block],
        kind: StillKind,
    ) -> CommandResult<Self> {
        let picture = Picture::of(view, shell.session.appearance.look, &*shell.host)?;
        Ok(Self {
            noun,
            write: Box::new(move |file| {
                picture.write(kind, file).map(|()| picture.missing_letters(kind))
            }),
        })
    }
}

pub fn contents<'a>(
    shell: &'a Shell,
    subject: Subject,
    path: &Path,
) -> CommandResult<Contents<'a>> {
    let session = &shell.session;
    match subject {
        Subject::Picture(kind) if let Some(demo) = session.active_demo() => {
            let view = view::demo::by_hand::current(demo, session.appearance.notation);
            Contents::picture(shell, "a picture of the demo queue", &view, kind)
        }
        Subject::Animation(..) if session.active_demo().is_some() => Err(fail(
            "a .gif shows a search, and the prompt is `demo>`; save the demo queue as .png or .svg",
        )),
        Subject::Picture(kind) => {
            session.search()?;
            Contents::picture(
                shell,
                "a picture of this step",
                &board::slide(session, View::Queue)?,
                kind,
            )
        }
        Subject::Animation(first, last) => animation(shell, first..=last),
        Subject::Screen => {
            let Some(Subject::Picture(kind)) = picture_for(path) else {
                return Err(fail(
                    "the screen is saved as a picture, so the name must end in .svg or .png",
                ));
            };
            let view = match session.last_view() {
                Some(view) => view,
                None if session.loaded.is_some() => &board::slide(session, View::Queue)?,
                None => {
                    return Err(fail(
                        "nothing has been drawn yet; try `load yard`, or `enqueue A B C`",
                    ));
                }
            };
            Contents::picture(shell, "a picture of the last view", view, kind)
        }
        Subject::Search => {
            let loaded = session.loaded()?;
            let position = SavedPosition {
                name: loaded.name.clone(),
                settings: session.settings,
                step: session.steps(),
            };
            Ok(Contents::lines("the search", format::saved_search_lines(&loaded.maze, &position)))
        }
        Subject::Maze if extension(path) == "csv" => Ok(Contents::lines(
            "the maze",
            format::matrix_lines(&session.loaded()?.maze, &*shell.host)?,
        )),
        Subject::Maze => {
            Ok(Contents::lines("the maze", format::maze_lines(&session.loaded()?.maze)))
        }
        Subject::Explored => {
            let loaded = session.loaded()?;
            Ok(Contents::lines(
                "the explored grid",
                format::explored_lines(&loaded.maze, loaded.search.as_deref()),
            ))
        }
        Subject::Path => {
            let rooms = session.search()?.path();
            let rooms =
                rooms.ok_or_else(|| fail("there is no path to save yet; `run` looks for one"))?;
            Ok(Contents::lines("the path", rooms.into_iter().map(|room| room.to_string())))
        }
        Subject::Trace(rooms) => trace(shell, path, rooms),
        Subject::Worksheet(sheet, seed) => worksheet(shell, sheet, seed),
        Subject::Script => Ok(Contents::lines(
            "the commands",
            shell.journal.script(&script_folder(&*shell.host, path), &session.games).into_iter(),
        )),
    }
}

fn animation(shell: &Shell, steps: RangeInclusive<u64>) -> CommandResult<Contents<'_>> {
    let (session, host) = (&shell.session, &*shell.host);
    let mut animation = Animation::of(&session.loaded()?.name, session.search()?, steps, host)?
        .map_err(|EndsAt(last)| {
            fail(format!("the search ends at step {}, before those steps", grouped(last)))
        })?;
    let write = move |file: &mut dyn Write| {
        let mut gif =
            Gif::new(&animation.frame(session.appearance), session.appearance.look, file, host)?;
        while !animation.is_at_its_end() {
            let changed = animation.advance(|room| gif.has_pixel_for(room), host)?;
            gif.add(animation.delay, &animation.frame(session.appearance), &changed)?;
        }
        gif.finish()
    };
    Ok(Contents { noun: "an animation of the search", write: Box::new(write) })
}

fn trace(shell: &Shell, path: &Path, rooms: RoomStyle) -> CommandResult<Contents<'static>> {
    let noun = match shell.session.steps() {
        0 => "a trace of the whole search",
        _ => "a trace of the steps so far",
    };
    match trace::rows(shell.session.search()?, trace_format(path), rooms, &*shell.host) {
        Ok(rows) => Ok(Contents::lines(noun, rows)),
        Err(NoTrace::Stopped(stopped)) => Err(stopped.into()),
        Err(refusal) => Err(fail(refusal.to_string())),
    }
}

fn worksheet(shell: &Shell, sheet: Sheet, seed: Option<u64>) -> CommandResult<Contents<'static>> {
    let draw = |blocks: &[Block], width| {
        // These blocks have no search in them, and so no work that can be stopped.
        let rows = terminal::text(blocks, Screen::of_file(width, 1000), &Never).unwrap_or_default();
        rows.iter().map(|row| row.text().trim_end().to_owned()).collect()
    };
    let notation = shell.session.appearance.notation;
    let lines = match (shell.session.active_demo(), seed) {
        (Some(demo), _) => {
            let (spec, seed) = (demo.queue().spec(), seed.unwrap_or(1));
            view::demo::worksheet::lines(spec, seed, sheet, notation, |figure| draw(figure, 80))
        }
        (None, Some(_)) => {
            return Err(fail(
                "seed= chooses questions about the demo queue; for another maze, use `generate`",
            ));
        }
        (None, None) => {
            let loaded = shell.session.loaded()?;
            let grid = view::search::maze_alone(&loaded.maze, Framing { at: None, all: true });
            let maze = || draw(&blocks![grid], 1000);
            worksheet::lines(&loaded.name, shell.session.search()?, sheet, notation, maze)
                .map_err(|refusal| fail(refusal.to_string()))?
        }
    };
    Ok(Contents::lines(
        if sheet == Sheet::Key { "the answer key" } else { "a worksheet" },
        lines.into_iter(),
    ))
}

pub fn trace_format(path: &Path) -> TraceFormat {
    if extension(path) == "md" { TraceFormat::Markdown } else { TraceFormat::Csv }
}

/// Where a script at `path` will look for its maze.
pub fn script_folder(host: &dyn Host, path: &Path) -> PathBuf {
    files::folder_of(&host.resolved(path)).to_owned()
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
