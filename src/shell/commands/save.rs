//! `save`.

use std::io::{self, Write};
use std::path::Path;

use crate::format::{self, Bookmark};
use crate::shell::command::Saving;
use crate::shell::failure::{Done, cause, fail};
use crate::shell::journal::Beginning;
use crate::shell::{Shell, files};
use crate::view::picture::{self, PictureKind};
use crate::view::{self, trace};

type Writing<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

fn whole<'a>(text: String) -> Writing<'a> {
    Box::new(move |file| file.write_all(text.as_bytes()))
}

fn by_line<'a>(mut lines: impl Iterator<Item = String> + 'a) -> Writing<'a> {
    Box::new(move |file| lines.try_for_each(|line| writeln!(file, "{line}")))
}

impl Shell {
    pub(super) fn save(&mut self, what: Saving, name: &str) -> Done {
        let path = files::path(name);
        let resolved = files::resolved(&path);
        if what != Saving::Maze && self.session.maze_files.contains(&resolved) {
            return Err(fail(format!(
                "{name} is a maze that was loaded, and only `save maze` may replace it"
            )));
        }
        if path.is_dir() || name.ends_with(std::path::is_separator) {
            return Err(fail(format!("{name} is a folder; name a file in it")));
        }
        if path.is_file() {
            self.confirm(&format!("Replace {name}?"), "nothing was saved")?;
        }
        let (noun, writing) = self.contents(what, &path)?;
        files::write_atomically(&path, writing)
            .map_err(|error| fail(format!("cannot write {name}: {}", cause(&error))))?;
        log::info!("saved {noun} to {name}");
        self.console.say(&format!("saved {noun} to {name}"));
        if what == Saving::Maze || what == Saving::Search && picture_kind(&path).is_none() {
            self.session.bench_mut()?.has_unsaved_edits = false;
        }
        if what == Saving::Maze && self.session.bench()?.origin.as_ref() == Some(&resolved) {
            // The commands so far were for the file as it used to be.
            self.journal.begin(
                self.session.settings,
                Beginning::File { path: resolved, options: String::new() },
            );
            if self.session.steps() > 0 {
                self.journal.record(&format!("goto {}", self.session.steps()));
            }
        }
        Ok(())
    }

    /// What is to be written, in words and as the work of writing it.
    fn contents(&self, what: Saving, path: &Path) -> Done<(&'static str, Writing<'_>)> {
        let session = &self.session;
        Ok(match (what, picture_kind(path)) {
            (Saving::Search, Some(kind)) => {
                let (name, search) = (&session.bench()?.name, session.search()?);
                let noun = if kind == PictureKind::Gif {
                    "an animation of the search"
                } else {
                    "a picture of this step"
                };
                (noun, Box::new(move |file| picture::write(kind, name, search, file)))
            }
            (_, Some(_)) => {
                return Err(fail(
                    "that is written as text; for a picture, use plain `save FILE.png`",
                ));
            }
            (Saving::Search, None) => {
                let bench = session.bench()?;
                let bookmark = Bookmark {
                    name: bench.name.clone(),
                    settings: session.settings,
                    step: session.steps(),
                };
                ("the search", whole(format::write_search(&bench.maze, &bookmark)))
            }
            (Saving::Maze, None) => ("the maze", whole(format::write_maze(&session.bench()?.maze))),
            (Saving::Explored, None) => {
                let bench = session.bench()?;
                ("the explored grid", by_line(view::grid::bare(&bench.maze, bench.search.as_ref())))
            }
            (Saving::Path, None) => {
                let path = session
                    .search()?
                    .path()
                    .ok_or_else(|| fail("there is no path to save until `run` has found one"))?;
                ("the path", by_line(path.into_iter().map(|room| room.to_string())))
            }
            (Saving::Trace, None) => {
                let table = if extension(path) == "md" {
                    trace::Table::Markdown
                } else {
                    trace::Table::Csv
                };
                let noun = if session.steps() == 0 {
                    "a trace of the whole search"
                } else {
                    "a trace of the steps so far"
                };
                let rows = trace::rows(session.search()?, table)
                    .map_err(|refusal| fail(refusal.to_string()))?;
                (noun, by_line(rows))
            }
            (Saving::Script, None) => {
                let folder = files::resolved(files::folder_of(path));
                ("the commands", whole(self.journal.script(&folder, &session.games)))
            }
        })
    }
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
