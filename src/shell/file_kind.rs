//! The kinds of file that mazesh writes: the names that each may have, and the files it may replace.

use std::path::Path;

use super::command::Commands;
use super::failure::{CommandResult, Stop, fail};
use super::files::{self, Input};
use super::grammar;
use super::host::Host;
use crate::format::{self, Hints, Intake};
use crate::grade::watch::file::is_recording;
use crate::interrupt::Stopped;
use crate::maze::{Maze, Room};
use crate::render::html::page::PageKind;
use crate::text;
use crate::view::worksheet::Sheet;

#[derive(Clone, Copy)]
pub enum FileKind {
    Search,
    Recording,
    Png,
    Svg,
    Gif,
    Page(PageKind),
    Maze,
    Explored,
    Path,
    Trace,
    /// In Markdown.
    Worksheet(Sheet),
    Script(Commands),
    Grades,
    Gradescope,
}

/// Programs expect their own format under these extensions, and text would look like a broken file.
const OTHER_FORMATS: &str = "\
    pdf jpg jpeg bmp webp tif tiff ico eps ps heic avif apng svgz psd mp4 mov avi mkv webm mp3 wav \
    doc docx odt rtf pages ppt pptx odp key xls xlsx xlsm ods numbers tsv epub tex latex typ \
    xhtml xml yaml yml toml ipynb dot npy pkl mat db sqlite zip gz tgz tar bz2 xz 7z rar jar class exe";

/// This much of a file's beginning shows its kind.
const HEAD: usize = 1 << 16;

impl FileKind {
    /// What it is called, and the extensions to advise.
    const fn noun_and_extensions(self) -> (&'static str, &'static str) {
        match self {
            Self::Search => ("a saved search", ".search, and a picture is .svg or .png"),
            Self::Recording => ("a recording", ".recording, and a picture is .svg or .png"),
            Self::Png | Self::Svg | Self::Gif => ("a picture of that format", ".svg or .png"),
            Self::Page(PageKind::Lesson) => ("a page of a lesson", ".html"),
            Self::Page(PageKind::Search) => ("a page of a search", ".html"),
            Self::Page(PageKind::View) => ("a page of one view", ".html"),
            Self::Maze => ("a maze", ".txt or .csv, and a picture is .svg or .png"),
            Self::Explored => ("an explored grid", ".txt"),
            Self::Path => ("a path", ".txt or .csv"),
            Self::Trace => ("a trace", ".csv or .md"),
            Self::Worksheet(Sheet::Blank) | Self::Page(PageKind::Worksheet) => {
                ("a worksheet", ".md or .html")
            }
            Self::Worksheet(Sheet::Key) | Self::Page(PageKind::Key) => {
                ("an answer key", ".md or .html")
            }
            Self::Script(_) => ("a script", ".mzs"),
            Self::Grades => ("a table of grades", ".csv"),
            Self::Gradescope => ("a results file for Gradescope", ".json"),
        }
    }

    pub const fn noun(self) -> &'static str {
        self.noun_and_extensions().0
    }

    /// Refuses a name whose extension promises another format.
    pub fn check_name(self, path: &Path) -> CommandResult<()> {
        let extension = files::extension(path);
        let fits = match extension.as_str() {
            "html" | "htm" => matches!(self, Self::Page(_)),
            "csv" => matches!(self, Self::Maze | Self::Path | Self::Trace | Self::Grades),
            "json" => matches!(self, Self::Gradescope),
            "mzs" => matches!(self, Self::Script(_)),
            "png" | "svg" | "gif" => matches!(self, Self::Png | Self::Svg | Self::Gif),
            other => !OTHER_FORMATS.split_whitespace().any(|known| known == other),
        };
        if fits {
            return Ok(());
        }
        let (noun, extensions) = self.noun_and_extensions();
        let tip =
            if extension == "mzs" { ". To save your commands, use `save script`" } else { "" };
        Err(fail(format!("mazesh cannot write {noun} as .{extension}; name it {extensions}{tip}")))
    }

    /// Whether people also make such files by hand, or with other programs.
    pub const fn may_be_handmade(self) -> bool {
        matches!(
            self,
            Self::Png
                | Self::Svg
                | Self::Gif
                | Self::Page(_)
                | Self::Maze
                | Self::Worksheet(_)
                | Self::Script(_)
        )
    }

    /// Whether the file at `path` is of this kind. One that cannot be read is not.
    pub fn is_kind_of(
        self,
        host: &dyn Host,
        path: &Path,
        loaded: Option<&Maze>,
    ) -> CommandResult<bool> {
        let (most, mut intake) =
            (if matches!(self, Self::Maze) { usize::MAX } else { HEAD }, Intake::default());
        let inspect = |bytes: &[u8]| match self {
            Self::Maze => intake.inspect(bytes, &Hints::default()).map_err(|_| fail("no maze")),
            _ => Ok(()),
        };
        match Input::File(path.into()).read(host, "", most, inspect) {
            Ok(bytes) => Ok(self.begins(&bytes, loaded, host)?),
            Err(Stop::Failed(_)) => Ok(false),
            Err(stop) => Err(stop),
        }
    }

    fn begins(self, bytes: &[u8], loaded: Option<&Maze>, host: &dyn Host) -> Result<bool, Stopped> {
        let head = text::decode(&bytes[..bytes.len().min(HEAD)]).text;
        // The last line of a longer file is cut.
        let whole =
            head.rfind('\n').filter(|_| bytes.len() >= HEAD).map_or(&*head, |end| &head[..end]);
        let mut lines = text::lines(whole).filter(|line| !line.trim().is_empty());
        let room = |line: &str| {
            let (row, col) = line.split_once(',')?;
            Some(Room { row: row.parse().ok()?, col: col.parse().ok()? })
        };
        Ok(match self {
            Self::Search => format::is_saved_search(&head),
            Self::Recording => is_recording(bytes),
            Self::Png => format::is_png(bytes),
            Self::Svg => head.starts_with("<svg"),
            Self::Page(kind) => kind.is_kind_of(&head),
            Self::Gif => bytes.starts_with(b"GIF8"),
            Self::Maze => format::is_only_a_maze(bytes, host)?,
            // With no explored room in sight it may be a maze that someone typed, unless it is the one that is loaded.
            Self::Explored if !head.contains('x') && bytes.len() < HEAD => {
                loaded.is_some_and(|maze| text::lines(&head).eq(format::explored_lines(maze, None)))
            }
            Self::Explored => {
                lines.all(|row| row.chars().all(|room| "#.o*x23456789".contains(room)))
            }
            Self::Path => lines.map(room).collect::<Option<Vec<_>>>().is_some_and(|rooms| {
                rooms.array_windows().all(|&[one, next]| one.moves_from(next) == 1)
            }),
            Self::Trace => {
                head.starts_with("step,dequeued,") || head.starts_with("| step | dequeued |")
            }
            Self::Worksheet(sheet) => {
                let has_headings = |headings: [&str; 2]| {
                    headings.iter().all(|heading| lines.clone().any(|line| line == *heading))
                };
                head.starts_with(&format!("# {}:", sheet.title()))
                    && (has_headings(["## Rules", "## Trace"])
                        || has_headings(["## Question 1", "## Question 2"]))
            }
            Self::Script(commands) => {
                let mut statements = lines.flat_map(grammar::statements).peekable();
                statements.peek().is_some() && statements.all(|one| commands.parse(one).is_ok())
            }
            Self::Grades => head.replace('"', "").starts_with("name,verdict,score,"),
            Self::Gradescope => {
                let has_scores = head.contains("\"tests\":") && head.contains("\"max_score\":");
                head.starts_with('{') && (has_scores || head.contains("\"tests\": []"))
            }
        })
    }
}
