//! Getting a maze: `load`, `generate`, and `mazesh solve`.

use std::path::Path;

use crate::format::{self, Intake, Loaded, ReadOptions};
use crate::generate::{self, MazeStyle};
use crate::maze::Size;
use crate::search::{Settings, State, Unwatched};
use crate::shell::failure::{Done, Failure, Status, fail};
use crate::shell::files::{self, Found};
use crate::shell::journal::Beginning;
use crate::shell::session::Bench;
use crate::shell::{Shell, examples, grammar};
use crate::text::grouped;
use crate::view::{Line, Style, narrate};

impl Shell {
    pub(in crate::shell) fn load(&mut self, name: &str, options: &ReadOptions) -> Done {
        let recognised_as = self.load_quietly(name, options)?;
        self.introduce("loaded", recognised_as)
    }

    /// Puts the maze on the bench, and says what kind of file it was.
    pub(super) fn load_quietly(&mut self, name: &str, options: &ReadOptions) -> Done<&'static str> {
        // In a script, standard input may be the script itself.
        let is_piped = name == "-"
            && self.scripts.iter().all(|script| script.name != "stdin")
            && self.editor.is_none();
        let found = if is_piped { Found::StandardInput } else { self.find(name, examples::MAZES)? };
        let name = if is_piped { "stdin" } else { name };
        let Loaded { maze, recognised_as, warnings, bookmark } = read(&found, name, options)?;

        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let settings =
            bookmark.as_ref().map_or(self.session.settings, |bookmark| bookmark.settings);
        let mut bench = Bench::new(
            bookmark.as_ref().map_or(stem, |bookmark| bookmark.name.clone()),
            maze,
            settings,
        );
        if let Some(bookmark) = &bookmark {
            if let Some(search) = &mut bench.search {
                super::stepping::drive(
                    search,
                    bookmark.step,
                    &mut Unwatched,
                    &mut self.console,
                    &self.signals,
                )?;
            }
            if bench.search.as_ref().map_or(0, |search| search.steps()) != bookmark.step {
                let step = grouped(bookmark.step);
                return Err(fail(format!(
                    "{name}: this saved search is damaged: it never reaches step {step}"
                )));
            }
        }
        self.confirm_dropping_edits()?;

        let options = options.spelled(grammar::quote);
        let beginning = match &found {
            Found::File(path) => {
                let path = files::resolved(path);
                bench.origin = bookmark.is_none().then(|| path.clone());
                Beginning::File { path, options }
            }
            Found::StandardInput => Beginning::Command(format!("load -{options}")),
            Found::Example(_) => Beginning::Command(format!("load {name}{options}")),
        };
        self.journal.begin(settings, beginning);
        self.session.settings = settings;
        log::info!("loaded {name}: {recognised_as}, {}", narrate::maze_summary(&bench.maze));
        self.session.install(bench);
        warnings.iter().for_each(|warning| self.console.warn(&format!("{name}: {warning}")));
        Ok(recognised_as)
    }

    pub(super) fn generate(&mut self, size: Size, style: MazeStyle, seed: u64) -> Done {
        let maze = generate::generate(size, style, seed)?;
        self.confirm_dropping_edits()?;
        let recipe = format!("style={} seed={seed}", style.name());
        log::info!("generated {size} {recipe}");
        self.journal
            .begin(self.session.settings, Beginning::Command(format!("generate {size} {recipe}")));
        self.session.install(Bench::new(
            format!("{}-{seed}", style.name()),
            maze,
            self.session.settings,
        ));
        self.console.field("seed", || seed.into());
        self.introduce("generated", &recipe)
    }

    fn introduce(&mut self, verb: &str, what: &str) -> Done {
        let bench = self.session.bench()?;
        let summary = format!(": {what}, {}", narrate::maze_summary(&bench.maze));
        let mut heading =
            vec![Line::plain(format!("{verb} ")).and(Style::Strong, &bench.name).then(summary)];
        let unusual = narrate::settings(self.session.settings.unlike(Settings::TEXTBOOK));
        heading.extend((!unusual.is_empty()).then(|| Line::plain(format!("settings: {unusual}"))));
        match &bench.search {
            None => self.console.warn(bench.what_is_missing()),
            Some(search) if search.steps() > 0 => heading.extend(narrate::outcome(search)),
            Some(_) => {}
        }
        self.show_under(|_, _| heading)
    }

    /// The whole job in one call.
    pub(in crate::shell) fn solve(&mut self, name: Option<String>) -> Done {
        let name = match name {
            Some(name) => name,
            None => {
                let answer = self.ask("Maze file: ")?.filter(|answer| !answer.is_empty());
                grammar::unquoted(&answer.ok_or_else(|| fail("no maze was named"))?).to_owned()
            }
        };
        self.load_quietly(&name, &ReadOptions::default())?;
        self.advance(u64::MAX)?;
        let search = self.session.search()?;
        if search.state() == State::Unsolvable {
            self.status = self.status.max(Status::No);
        }
        self.console.show(|_| narrate::verdict(search));
        self.show_bare_grid()
    }
}

fn read(found: &Found, name: &str, options: &ReadOptions) -> Done<Loaded> {
    let mut intake = Intake::default();
    let blame = |error| Failure::in_file(name, error).into();
    let bytes = found.read(name, |bytes| intake.inspect(bytes, options).map_err(blame))?;
    format::read(&bytes, options).map_err(blame)
}
