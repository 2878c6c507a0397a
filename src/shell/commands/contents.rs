//! What `save` writes, for each of its subjects.

use super::{board, recorded, search_page, worksheets};
use crate::format;

use crate::render::html;
use crate::render::html::page::{self, PageKind, Screen};
use crate::render::picture::{Gif, Picture, StillKind};
use crate::report::Block;

use crate::shell::failure::{CommandResult, fail};
use crate::shell::file_kind::FileKind;
use crate::shell::files::{self, extension};
use crate::shell::host::Host;
use crate::shell::state::Shell;
use crate::shell::watched::{Subject as Recorded, Watched};
use crate::text::grouped;
use crate::view::animation::{Animation, EndsAt};
use crate::view::trace::{self, NoTrace, RoomStyle, TraceFormat};

use crate::view::{self, Space, View};
use std::io::{self, Write};

use std::path::{Path, PathBuf};

/// What is saved.
#[derive(Clone)]
pub enum Subject {
    Search,
    /// The search or the demo queue as it is now.
    Picture,
    /// From one step to another, as a GIF or a page.
    Steps(u64, u64),
    Screen,
    Maze,
    Explored,
    Path,
    Trace(RoomStyle),
    Worksheet(worksheets::Request),
    Script,
}

impl Subject {
    /// What a file of this name is for, if nothing else says so.
    pub fn of_name(path: &Path) -> Self {
        match extension(path).as_str() {
            "svg" | "png" => Self::Picture,
            "gif" | "html" | "htm" => Self::Steps(0, u64::MAX),
            _ => Self::Search,
        }
    }

    /// The kind of file that it makes at `path`.
    pub fn kind(&self, path: &Path, shell: &Shell) -> FileKind {
        let is_at_queue =
            shell.session.active_recording().is_some_and(|one| one.search().is_none());
        match self {
            Self::Search if shell.session.watched.is_some() => FileKind::Recording,
            Self::Steps(..) if files::is_html(path) && is_at_queue => {
                FileKind::Page(PageKind::Lesson)
            }
            Self::Steps(..) if files::is_html(path) && shell.session.active_demo().is_none() => {
                FileKind::Page(PageKind::Search)
            }
            Self::Steps(..) | Self::Screen if files::is_html(path) => {
                FileKind::Page(PageKind::View)
            }
            Self::Worksheet(request) if files::is_html(path) => FileKind::Page(request.page_kind()),
            Self::Search => FileKind::Search,
            Self::Screen | Self::Picture if extension(path) == "svg" => FileKind::Svg,
            Self::Screen | Self::Picture => FileKind::Png,
            Self::Steps(..) => FileKind::Gif,
            Self::Maze => FileKind::Maze,
            Self::Explored => FileKind::Explored,
            Self::Path => FileKind::Path,
            Self::Trace(_) => FileKind::Trace,
            Self::Worksheet(request) => FileKind::Worksheet(request.sheet),
            Self::Script => FileKind::Script(shell.commands),
        }
    }
}

/// The work of writing. It gives the letters that a picture has had to draw as empty boxes.
type Writer<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<Vec<char>> + 'a>;

/// What is to be written, in words and as the work of writing it.
pub struct Contents<'a> {
    pub noun: String,
    pub write: Writer<'a>,
    /// What to tell the user once it is written.
    pub remark: Option<&'static str>,
    pub warnings: Vec<String>,
}

impl<'a> Contents<'a> {
    pub fn new(noun: impl Into<String>, write: Writer<'a>) -> Self {
        Self { noun: noun.into(), write, remark: None, warnings: Vec::new() }
    }

    pub fn text(noun: impl Into<String>, text: String) -> Self {
        Self::new(noun, Box::new(move |file| file.write_all(text.as_bytes()).map(|()| Vec::new())))
    }

    fn lines(noun: &str, mut lines: impl Iterator<Item = String> + 'a) -> Self {
        let write = move |file: &mut dyn Write| {
            lines.try_for_each(|line| file.write_all((line + "\n").as_bytes())).map(|()| Vec::new())
        };
        Self::new(noun, Box::new(write))
    }

    /// A `view` in the format that the `path` names.
    fn picture(shell: &Shell, noun: &str, view: &[Block], path: &Path) -> CommandResult<Self> {
        let (look, host) = (shell.session.appearance.look, &*shell.host);
        let kind = match extension(path).as_str() {
            "svg" => StillKind::Svg,
            "png" => StillKind::Png,
            _ if files::is_html(path) => {
                let screen = Screen { number: 1, contents: html::draw(view, look, host)? };
                let title = path.file_stem().unwrap_or_default().to_string_lossy();
                return Ok(Self::text(noun, page::of_screens(&title, PageKind::View, &[screen])));
            }
            _ => return Err(fail("a picture's name must end in .svg, .png or .html")),
        };
        let picture = Picture::of(view, look, host)?;
        let write = move |file: &mut dyn Write| {
            picture.write(kind, file).map(|()| picture.missing_letters(kind))
        };
        Ok(Self::new(noun, Box::new(write)))
    }
}

pub fn contents<'a>(
    shell: &'a Shell,
    subject: &Subject,
    path: &Path,
) -> CommandResult<Contents<'a>> {
    let session = &shell.session;
    match subject {
        Subject::Search if let Some(watched) = &session.watched => Ok(Contents {
            remark: Some("It has your source code in it. `load` opens it, also in the web page."),
            ..Contents::text("the recording", watched.to_text())
        }),
        Subject::Picture if let Some(watched) = session.active_recording() => {
            let view = watched.view(Space::OF_PICTURE);
            Contents::picture(shell, "a picture of this line", &view, path)
        }
        &Subject::Steps(first, last)
            if let Some(Watched { subject: Recorded::Queue(timeline), .. }) =
                session.active_recording() =>
        {
            if !files::is_html(path) || (first, last) != (0, u64::MAX) {
                return Err(fail(
                    "a .gif and steps= are for a search; save your queue as .png, .svg or .html",
                ));
            }
            recorded::page(shell, timeline)
        }
        &Subject::Steps(first, last)
            if session.active_demo().is_some()
                && (!files::is_html(path) || (first, last) != (0, u64::MAX)) =>
        {
            Err(fail(
                "a .gif and steps= are for a search, and the prompt is `demo>`; save the demo queue as .png, .svg or .html",
            ))
        }
        Subject::Picture | Subject::Steps(..) if let Some(demo) = session.active_demo() => {
            let view = view::demo::by_hand::current(demo, session.appearance.notation);
            Contents::picture(shell, "a picture of the demo queue", &view, path)
        }
        Subject::Picture => {
            session.search()?;
            let view = board::slide(session, View::Queue)?;
            Contents::picture(shell, "a picture of this step", &view, path)
        }
        &Subject::Steps(first, last) => {
            let animation = match session.watched.as_ref().and_then(Watched::search) {
                Some(search) => recorded::found_in(search)
                    .map(|_| Animation::of_recording(search, first..=last))?,
                None => Animation::of(
                    &session.loaded()?.name,
                    session.search()?,
                    first..=last,
                    &*shell.host,
                )?,
            };
            let animation = animation.map_err(|EndsAt(last)| {
                fail(format!("the search ends at step {}, before those steps", grouped(last)))
            })?;
            if files::is_html(path) {
                search_page::contents(shell, animation)
            } else {
                Ok(gif(shell, animation))
            }
        }
        Subject::Screen => {
            let view = match session.last_view() {
                Some(view) => view,
                None if session.loaded.is_some() => &board::slide(session, View::Queue)?,
                None => {
                    return Err(fail(
                        "nothing has been drawn yet; try `load yard`, or `enqueue A B C`",
                    ));
                }
            };
            Contents::picture(shell, "a picture of the last view", view, path)
        }
        Subject::Search => {
            let lines = session.loaded()?.saved_search(session.settings, session.steps());
            Ok(Contents::lines("the search", lines))
        }
        Subject::Maze
            if let Some(search) = session.watched.as_ref().and_then(Watched::search)
                && extension(path) != "csv" =>
        {
            Ok(Contents::lines("the maze", format::maze_lines(&recorded::found_in(search)?.maze)))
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
        &Subject::Trace(rooms) => trace(shell, path, rooms),
        Subject::Worksheet(request) => worksheets::contents(shell, request, path),
        Subject::Script => Ok(Contents::lines(
            "the commands",
            shell
                .journal
                .script(&script_folder(&*shell.host, path), &session.games)
                .into_iter()
                .map(|line| line.trim_start().into()),
        )),
    }
}

fn gif<'a>(shell: &'a Shell, mut animation: Animation<'a>) -> Contents<'a> {
    let (session, host) = (&shell.session, &*shell.host);
    let write = move |file: &mut dyn Write| {
        let mut gif =
            Gif::new(&animation.frame(session.appearance), session.appearance.look, file, host)?;
        while !animation.is_at_its_end() {
            let changed = animation.advance(|room| gif.has_pixel_for(room), host)?;
            gif.add(animation.delay, &animation.frame(session.appearance), &changed)?;
        }
        gif.finish()
    };
    Contents::new("an animation of the search", Box::new(write))
}

fn trace(shell: &Shell, path: &Path, rooms: RoomStyle) -> CommandResult<Contents<'static>> {
    let noun = match shell.session.steps() {
        0 => "a trace of the whole search",
        _ => "a trace of the steps so far",
    };
    let format = if extension(path) == "md" { TraceFormat::Markdown } else { TraceFormat::Csv };
    let remark = (format == TraceFormat::Csv && rooms == RoomStyle::Comma)
        .then_some("If your spreadsheet reads 1,10 as a number, add `rooms=rc`.");
    match trace::rows(shell.session.search()?, format, rooms, &*shell.host) {
        Ok(rows) => Ok(Contents { remark, ..Contents::lines(noun, rows) }),
        Err(NoTrace::Stopped(stopped)) => Err(stopped.into()),
        Err(refusal) => Err(fail(refusal.to_string())),
    }
}

/// Where a script at `path` will look for its maze.
pub fn script_folder(host: &dyn Host, path: &Path) -> PathBuf {
    files::folder_of(&host.resolved(path)).to_owned()
}
