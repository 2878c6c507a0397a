//! Standard output and standard error: each command's report, as styled text or JSON.

use std::env;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};

use anstream::AutoStream;
use anstream::stream::RawStream;
use clap::ColorChoice;
use serde_json::{Map, Value};

use crate::shell::failure::{Done, Failure, Stop, cause};
use crate::shell::json;
use crate::view::{Appearance, Line, Screen, Style, theme};

/// The size that drawings are held to when there is no terminal to ask.
const PAGE_WIDTH: usize = 120;
const PAGE_HEIGHT: usize = 60;

/// What standard output is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Text,
    Json,
}

pub struct Console {
    /// It passes escape codes through, or translates them for a classic Windows console.
    out: BufWriter<AutoStream<Stdout>>,
    /// The first failed write. It ends the shell once the command is done.
    write_error: Option<io::Error>,
    output: Output,
    is_terminal: bool,
    colours_stdout: bool,
    colours_stderr: bool,
    pub appearance: Appearance,
    /// `name:line` of the script line being run.
    pub place: Option<String>,
    fields: Map<String, Value>,
    warnings: Vec<Value>,
}

impl Console {
    pub fn new(output: Output, colour: ColorChoice) -> Self {
        Self {
            out: BufWriter::new(AutoStream::always(io::stdout())),
            write_error: None,
            output,
            is_terminal: io::stdout().is_terminal(),
            colours_stdout: wants_colour(colour, &io::stdout()),
            colours_stderr: wants_colour(colour, &io::stderr()),
            appearance: Appearance::DEFAULT,
            place: None,
            fields: Map::new(),
            warnings: Vec::new(),
        }
    }

    pub const fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    fn is_json(&self) -> bool {
        self.output == Output::Json
    }

    /// Whether a person can both read the output and type an answer.
    pub fn is_live(&self) -> bool {
        self.is_terminal && !self.is_json() && io::stdin().is_terminal()
    }

    /// Whether the cursor can be moved about as well.
    pub fn can_draw_in_place(&self) -> bool {
        self.is_live() && understands_escapes()
    }

    pub fn screen(&self) -> Screen {
        let measured = self.is_terminal.then(crossterm::terminal::size).and_then(Result::ok);
        let (width, height) = match measured.filter(|&(width, height)| width > 0 && height > 0) {
            Some((width, height)) => (width.into(), height.into()),
            None if self.is_terminal => (80, 24),
            None => (
                size_from("COLUMNS").unwrap_or(PAGE_WIDTH),
                size_from("LINES").unwrap_or(PAGE_HEIGHT),
            ),
        };

        Screen {
            width: width.max(20),
            height,
            colour: self.colours_stdout,
            appearance: self.appearance,
        }
    }

    /// The line editor writes for itself, and no one translates its colours.
    pub fn editor_screen(&self) -> Screen {
        Screen { colour: self.colours_stdout && understands_escapes(), ..self.screen() }
    }

    /// Prints what `draw` makes, in the lines that the prompts above and below it leave.
    /// With `--json` it is not even drawn.
    pub fn show<L: IntoIterator<Item = Line>>(&mut self, draw: impl FnOnce(Screen) -> L) {
        if !self.is_json() {
            let screen = self.screen();
            let width = wrap_width(screen, &io::stdout());
            for line in draw(screen.less(2)).into_iter().flat_map(|line| line.wrapped(width)) {
                let rendered = theme::render(&line, screen);
                self.write(rendered.trim_end_matches(' '));
                self.write("\n");
            }
        }
    }

    /// Like `show`, for an answer that has no fields of its own: JSON gets it as `text`.
    pub fn tell<L: IntoIterator<Item = Line>>(&mut self, draw: impl FnOnce(Screen) -> L) {
        if self.is_json() {
            let lines = draw(Screen { colour: false, ..self.screen() }).into_iter();
            let text =
                lines.map(|line| line.text().trim_end().to_owned()).collect::<Vec<_>>().join("\n");
            self.field("text", || text.into());
        } else {
            self.show(draw);
        }
    }

    pub fn say(&mut self, sentence: &str) {
        self.tell(|_| [Line::prose(sentence)]);
    }

    /// Adds a field to this command's JSON object. Without `--json` it is not even worked out.
    pub fn field(&mut self, name: &str, value: impl FnOnce() -> Value) {
        if self.is_json() {
            self.fields.insert(name.to_owned(), value());
        }
    }

    pub fn echo(&mut self, prompt: &Line, command: &str) {
        let line = Line::rigid().join(prompt).and(Style::Strong, command);
        if self.is_json() { self.aside([line]) } else { self.show(|_| [line]) }
    }

    pub fn warn(&mut self, warning: &str) {
        log::info!("warning: {warning}");
        self.warnings.push(json::string(warning));
        self.aside([self.labelled(Style::Warning, "warning", warning)]);
    }

    pub fn complain(&mut self, failure: &Failure) {
        let line = self.labelled(Style::Bad, "error", &failure.message);
        log::error!("{}", line.text().replacen("error: ", "", 1));
        self.aside([line].into_iter().chain(failure.pointer()));
    }

    fn labelled(&self, style: Style, label: &str, message: &str) -> Line {
        let place = self.place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default();
        Line::plain(place).and(style, format!("{label}: ")).and_prose(message)
    }

    /// Prints to standard error, after all that went to standard output.
    pub fn aside(&mut self, lines: impl IntoIterator<Item = Line>) {
        self.flush();

        let screen = Screen { colour: self.colours_stderr, ..self.screen() };
        let width = wrap_width(screen, &io::stderr()).max(wrap_width(screen, &io::stdout()));
        let mut stderr = AutoStream::always(io::stderr());
        for line in lines.into_iter().flat_map(|line| line.wrapped(width)) {
            let _ = stderr.write_all((theme::render(&line, screen) + "\n").as_bytes());
        }
    }

    /// Writes over a line of progress on a terminal. An empty `note` clears it.
    pub fn progress(&mut self, note: &str) {
        if io::stderr().is_terminal() && understands_escapes() {
            self.flush();
            let _ = write!(io::stderr(), "\r{note}\x1b[K");
        }
    }

    pub fn write(&mut self, raw: &str) {
        if self.write_error.is_none() {
            self.write_error = self.out.write_all(raw.as_bytes()).err();
        }
    }

    pub fn flush(&mut self) {
        if self.write_error.is_none() {
            self.write_error = self.out.flush().err();
        }
    }

    /// Whether output failed for a reason other than a reader that had seen enough.
    pub fn has_lost_output(&self) -> bool {
        self.write_error.as_ref().is_some_and(|error| error.kind() != ErrorKind::BrokenPipe)
    }

    /// Ends a command's report. Only JSON needs the `status` fields.
    pub fn finish(
        &mut self,
        command: &str,
        failure: Option<&Failure>,
        status: impl FnOnce() -> Map<String, Value>,
    ) -> Done {
        if let Some(failure) = failure.filter(|failure| !failure.is_reported) {
            self.complain(failure);
        }
        let warnings = std::mem::take(&mut self.warnings);
        if self.is_json() {
            let mut object = Map::from_iter([("command".to_owned(), json::string(command))]);
            object.extend(
                failure.map(|failure| ("error".to_owned(), json::string(&failure.message))),
            );
            object.append(&mut status());
            object.append(&mut self.fields);
            object.insert("warnings".to_owned(), warnings.into());
            self.write(&(Value::Object(object).to_string() + "\n"));
        }
        self.flush();
        match &self.write_error {
            None => return Ok(()),
            Some(error) if self.has_lost_output() => {
                self.complain(&Failure::new(format!("cannot write the output: {}", cause(error))));
            }
            Some(_) => {}
        }
        Err(Stop::Quit)
    }
}

fn wants_colour(choice: ColorChoice, stream: &impl RawStream) -> bool {
    match choice {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto => AutoStream::choice(stream) != anstream::ColorChoice::Never,
    }
}

/// In a pipe a sentence stays on one line, where `grep` can find it.
fn wrap_width(screen: Screen, stream: &impl IsTerminal) -> usize {
    if stream.is_terminal() || size_from("COLUMNS").is_some() { screen.width } else { usize::MAX }
}

fn size_from(variable: &str) -> Option<usize> {
    env::var(variable).ok()?.parse::<u16>().ok().map(usize::from).filter(|&size| size > 0)
}

/// Whether the cursor can be moved by escape codes.
fn understands_escapes() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    env::var_os("TERM").is_none_or(|name| name != "dumb")
}
