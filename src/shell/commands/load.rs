//! `load`. Where a file leaves a question open it asks at the prompt, and elsewhere fails with what it can offer.

use super::load_request::{LoadRequest, keywords};
use super::{board, recorded};
use crate::format::{self, Format, Intake, Layout, Loaded, Offer, ReadError, SavedPosition};
use crate::grade::watch::file::{self as recording, is_recording};
use crate::interrupt::check_interrupt;
use crate::maze::Maze;
use crate::report::{Field, Line, Report, Style, Text, blocks};
use crate::search::Settings;
use crate::shell::command::{Action, Command, InScript};
use crate::shell::event::AnswerForm;
use crate::shell::failure::{CommandResult, Failure, Stop, fail};
use crate::shell::files::Input;
use crate::shell::journal::Beginning;
use crate::shell::keywords::Names;
use crate::shell::mode::Answer;
use crate::shell::session::LoadedMaze;
use crate::shell::state::Shell;
use crate::shell::{Watched, json, question};
use crate::text::grouped;
use crate::view::{self, narrate};
use std::num::NonZeroUsize;
use std::path::Path;
use std::rc::Rc;

pub const LOAD: Command = Command {
    name: "load",
    mistaken_for: &["open", "read"],
    usage: "load NAME [OPTION=VALUE ...]",
    short_usage: Some("load NAME"),
    summary: "open a maze, a saved search or an example",
    details,
    example: "load yard",
    keywords,
    names: Names::Mazes,
    fields_on_failure: no_offers,
    parse: |words, _| {
        let request = LoadRequest::parse(words)?;
        Ok(Action::new(InScript::Omitted, move |shell| load(shell, request)))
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
mazesh finds the format from the contents of the file. It looks for NAME next to the running \
script, then in the current folder, then in the examples. If it reads a file wrongly, use these \
options:
  format=F    {formats}
  wall=C floor=C entrance=C exit=C    the symbols that the file uses
  wall=light  or wall=dark: the colour of the walls in a picture
  maze=N      which maze, if the file has several; the first is 1
  scale=N     the width of one room in a picture, in pixels
  coords=rc0  how ends are numbered: row (rc) or column (xy) first, from 0 or 1"
    )
}

/// An error lists no more offers than this. Its field has them all.
const MOST_LISTED: usize = 8;

pub fn no_offers() -> Vec<Field> {
    vec![("offers", Vec::<String>::new().into())]
}

/// A maze that is ready to take the place of the loaded one.
pub struct NewMaze {
    pub loaded: LoadedMaze,
    pub settings: Settings,
    pub beginning: Beginning,
}

impl NewMaze {
    pub fn install(self, shell: &mut Shell) {
        shell.journal.begin(self.settings, self.beginning);
        shell.session.settings = self.settings;
        shell.session.install(self.loaded);
    }

    /// The same once the user has agreed to drop any unsaved edits. `then` makes the report.
    pub fn install_if_agreed(
        self,
        shell: &mut Shell,
        then: impl FnOnce(&mut Shell) -> CommandResult + 'static,
    ) -> CommandResult<Answer> {
        question::confirm_dropping_edits(shell, |shell| {
            self.install(shell);
            Ok(then(shell)?.into())
        })
    }
}

/// A file that has been read, and not yet understood.
struct File {
    input: Input,
    name: String,
    bytes: Vec<u8>,
}

/// What is told of a file once its maze is installed.
struct Notice {
    name: String,
    format: &'static str,
    warnings: Vec<String>,
    is_one_of_several: bool,
}

pub fn load(shell: &mut Shell, mut request: LoadRequest) -> CommandResult<Answer> {
    request.hints.needs_ends |= shell.can_ask();
    let file = File::read(shell, &request)?;
    if is_recording(&file.bytes) {
        return load_recording(shell, file);
    }
    load_or_ask(shell, file, request, false)
}

fn load_recording(shell: &mut Shell, File { input, name, bytes }: File) -> CommandResult<Answer> {
    let opened =
        recording::open(&bytes, &*shell.host)?.map_err(|why| fail(format!("{name}: {why}")))?;
    let watched = Watched::new(opened, None);
    let beginning = Beginning::of_input(&*shell.host, &input, &name, String::new());
    question::confirm_dropping_edits(shell, |shell| {
        let can_type = shell.can_ask();
        Ok(recorded::open_recording(shell, watched, beginning, can_type).into())
    })
}

/// Loads a maze with no question, and no report. There must be no unsaved edits to lose.
pub fn load_quietly(shell: &mut Shell, request: &LoadRequest) -> CommandResult<()> {
    let file = File::read(shell, request)?;
    let loaded = file.understood(shell, request)?;
    let (maze, notice) = file.prepare(shell, loaded, request)?;
    maze.install(shell);
    notice.tell(shell)
}

/// A maze and how its file is written, for `test --like`. The loaded maze stays.
pub fn read_sample(shell: &mut Shell, mut request: LoadRequest) -> CommandResult<(Maze, Layout)> {
    (request.hints.wants_layout, request.hints.needs_ends) = (true, true);
    let file = File::read(shell, &request)?;
    let (Loaded { maze, recognised_as, warnings, layout, .. }, name) =
        (file.understood(shell, &request)?, file.name);
    for warning in warnings {
        shell.warn(&format!("{name}: {warning}"));
    }
    let layout = layout.ok_or_else(|| fail(format!("{name} is {recognised_as}, but --like needs a grid or a matrix of at least 2x2 that gives at most one exit as numbers")))?;
    Ok((maze, layout))
}

fn load_or_ask(
    shell: &mut Shell,
    file: File,
    request: LoadRequest,
    has_asked: bool,
) -> CommandResult<Answer> {
    let loaded = match format::read(&file.bytes, &request.hints, &*shell.host)? {
        Ok(loaded) => loaded,
        Err(error) => return ask_about(shell, file, request, error),
    };
    if has_asked {
        shell.tell(Report::of_notes([Line::rigid()
            .then("Next time, you can type: ")
            .and(Style::Command, request.as_typed())]));
    }
    let (maze, notice) = file.prepare(shell, loaded, &request)?;
    maze.install_if_agreed(shell, move |shell| {
        notice.tell(shell)?;
        board::introduce(shell, "loaded", notice.format)
    })
}

impl File {
    fn read(shell: &Shell, request: &LoadRequest) -> CommandResult<Self> {
        let ((input, name), mut intake) = (shell.find_input(&request.name)?, Intake::default());
        let inspect = |bytes: &[u8]| {
            if bytes.len() > recording::MOST_BYTES && is_recording(bytes) {
                return Err(fail(format!(
                    "{name}: this recording is over the limit of {} MB",
                    recording::MOST_BYTES >> 20
                )));
            }
            intake
                .inspect(bytes, &request.hints)
                .map_err(|error| Failure::in_file(&name, error).into())
        };
        Ok(Self { bytes: input.read(&*shell.host, &name, usize::MAX, inspect)?, input, name })
    }

    /// What it holds, or else a failure with the offers.
    fn understood(&self, shell: &Shell, request: &LoadRequest) -> CommandResult<Loaded> {
        if is_recording(&self.bytes) {
            return Err(fail(format!(
                "{} is a recording, and not a maze. `load` opens it",
                self.name
            )));
        }
        format::read(&self.bytes, &request.hints, &*shell.host)?.or_else(|error| {
            let (offers, error) = format::offers(&self.bytes, &request.hints, error, &*shell.host)?;
            Err(failure_with_offers(shell, &self.name, error, &offers, request))
        })
    }

    /// Starts a search of the `loaded` maze. That of a saved search goes to its step.
    fn prepare(
        self,
        shell: &Shell,
        loaded: Loaded,
        request: &LoadRequest,
    ) -> CommandResult<(NewMaze, Notice)> {
        let (Self { input, name, bytes }, host) = (self, &*shell.host);
        // The search needs as much memory as the file has taken.
        drop(bytes);
        let Loaded { maze, recognised_as, warnings, saved_position, .. } = loaded;
        let origin = match (&input, &saved_position) {
            (Input::File(path), None) => Some(host.resolved(path)),
            _ => None,
        };
        let stem = Path::new(&name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let SavedPosition { name: title, settings, step } = saved_position
            .unwrap_or(SavedPosition { name: stem, settings: shell.session.settings, step: 0 });
        let mut loaded = LoadedMaze { origin, ..LoadedMaze::new(title, maze, settings)? };
        if let Some(search) = &mut loaded.search {
            Rc::make_mut(search).try_advance(step, host)?;
        }
        if loaded.search.as_ref().map_or(0, |search| search.steps()) != step {
            return Err(fail(format!(
                "{name}: this saved search is damaged: it never reaches step {}",
                grouped(step)
            )));
        }
        // A Ctrl-C that came since the last check must still keep the old maze.
        check_interrupt(host, "step", step)?;

        let options = format!(" {}", request.options()).trim_end().to_owned();
        let beginning = Beginning::of_input(host, &input, &name, options);
        Ok((
            NewMaze { loaded, settings, beginning },
            Notice {
                name,
                format: recognised_as,
                warnings,
                is_one_of_several: request.hints.maze.is_some(),
            },
        ))
    }
}

impl Notice {
    fn tell(&self, shell: &mut Shell) -> CommandResult<()> {
        let (name, loaded) = (&self.name, shell.session.loaded()?);
        log::info!("loaded {name}: {}, {}", self.format, narrate::maze_summary(&loaded.maze));
        let collection = loaded.origin.clone().filter(|_| self.is_one_of_several);
        shell.session.collections.extend(collection);
        self.warnings.iter().for_each(|warning| shell.warn(&format!("{name}: {warning}")));
        Ok(())
    }
}

/// Completes the `request` that led to `error` by asking, if there is a person to ask.
fn ask_about(
    shell: &mut Shell,
    file: File,
    request: LoadRequest,
    error: ReadError,
) -> CommandResult<Answer> {
    let name = &file.name;
    if let Some(count) = error.maze_count().filter(|_| shell.can_ask()) {
        let words = format!("{name} contains {count} mazes. Which one (1-{count})? ");
        return Ok(ask(file, words, count, "Type its number.", move |typed| {
            let mut chosen = request.clone();
            chosen.hints.maze = Some(number_up_to(count, typed)?);
            Some(chosen)
        }));
    }
    let (offers, error) = format::offers(&file.bytes, &request.hints, error, &*shell.host)?;
    // An error that points at one place may be a typing mistake, which is for the file's owner to correct.
    if !shell.can_ask() || error.place.is_some() || offers.is_empty() {
        return Err(failure_with_offers(shell, name, error, &offers, &request));
    }

    let offered = requests_for(&offers, &request);
    let options: Vec<String> = offered.iter().map(LoadRequest::options).collect();
    shell.tell(Report::new(blocks![
        Line::plain(format!("{name}: {}", error.message)),
        view::offers::draw(&offers, &options)
    ]));
    let range = if offered.len() == 1 { "1".into() } else { format!("1-{}", offered.len()) };
    let advice = "Type its number, or your own options, such as wall=x floor=o.";
    Ok(ask(file, format!("Which is your maze ({range})? "), offered.len(), advice, move |typed| {
        let numbered =
            number_up_to(offered.len(), typed).map(|number| offered[number.get() - 1].clone());
        numbered.or_else(|| request.with_typed_options(typed).ok().filter(|_| !typed.is_empty()))
    }))
}

/// Asks until `read` makes a request of the answer, and tries the `file` again with that.
fn ask(
    file: File,
    words: String,
    choices: usize,
    advice: &str,
    read: impl Fn(&str) -> Option<LoadRequest> + 'static,
) -> Answer {
    question::ask(
        words,
        AnswerForm::numbers(choices),
        Line::plain(advice).and(Style::Dim, " (Ctrl-C leaves)"),
        read,
        |shell, request| {
            load_or_ask(
                shell,
                file,
                request.ok_or_else(|| Stop::saying("nothing was loaded"))?,
                true,
            )
        },
    )
}

fn number_up_to(count: usize, typed: &str) -> Option<NonZeroUsize> {
    typed.parse().ok().filter(|number: &NonZeroUsize| number.get() <= count)
}

fn requests_for(offers: &[Offer], request: &LoadRequest) -> Vec<LoadRequest> {
    offers.iter().map(|offer| request.with_hints(offer.hints.clone())).collect()
}

fn failure_with_offers(
    shell: &Shell,
    name: &str,
    error: ReadError,
    offers: &[Offer],
    request: &LoadRequest,
) -> Stop {
    let (offered, mut advice) = (requests_for(offers, request), Text::new());
    if let Some(first) = offered.first() {
        let options: Vec<String> =
            offered.iter().take(MOST_LISTED).map(LoadRequest::options_for_any_shell).collect();
        advice.push(Line::plain(
            "Choose the correct options, and write them after the name of the file:",
        ));
        advice.extend(
            view::offers::with_outcomes(offers, &options, 2)
                .map(|line| Line::rigid().then("  ").join(&line)),
        );
        if !shell.scripts.is_empty() {
            advice.push(Line::plain("For example:"));
            advice.push(Line::rigid().then("  ").and(Style::Command, first.as_typed()));
        }
    }
    let offers = ("offers", offered.iter().map(|one| json::string(&one.options())).collect());
    Failure {
        advice,
        report: Box::new(Report::default().with([offers])),
        ..Failure::in_file(name, error)
    }
    .into()
}
