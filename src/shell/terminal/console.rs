//! Standard output and standard error: each command's report, as styled text or JSON.

use std::collections::VecDeque;
use std::env;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};

use anstream::AutoStream;
use anstream::stream::RawStream;
use clap::ColorChoice;
use serde_json::{Map, Value};

use super::fullscreen::{self, understands_escapes};
use super::keyboard::Keyboard;
use super::progress::Progress;
use crate::long_work::{self, Halt};
use crate::shell::failure::{Done, Failure, Stop, cause};
use crate::shell::json;
use crate::view::{Appearance, Line, Screen, Style, Text, theme};

/// The size that drawings are held to when there is no terminal to ask.
const PAGE_WIDTH: usize = 120;
const PAGE_HEIGHT: usize = 60;

/// The lines that two prompts, a step in words, the queue and the legend may take.
const ROUND_A_GRID: usize = 12;

/// What standard output is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Text,
    Json,
}

pub struct Console {
    /// It passes escape codes through, or translates them for a classic Windows console.
    out: BufWriter<AutoStream<Stdout>>,
    /// The first failed write. Nothing is written after it.
    write_error: Option<io::Error>,
    /// What cut this command's report short.
    halt: Option<Halt>,
    pub keyboard: Keyboard,
    output: Output,
    is_terminal: bool,
    colours_stdout: bool,
    colours_stderr: bool,
    pub appearance: Appearance,
    /// `name:line` of the script line being run.
    pub place: Option<String>,
    /// The last lines on a terminal since it was cleared, so that a lesson can show them again.
    printed: VecDeque<Line>,
    fields: Map<String, Value>,
    warnings: Vec<Value>,
}

impl Console {
    pub fn new(output: Output, colour: ColorChoice) -> Self {
        Self {
            out: BufWriter::new(AutoStream::always(io::stdout())),
            write_error: None,
            halt: None,
            keyboard: Keyboard::default(),
            output,
            is_terminal: io::stdout().is_terminal(),
            colours_stdout: wants_colour(colour, &io::stdout()),
            colours_stderr: wants_colour(colour, &io::stderr()),
            appearance: Appearance::DEFAULT,
            place: None,
            printed: VecDeque::new(),
            fields: Map::new(),
            warnings: Vec::new(),
        }
    }

    pub const fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub fn is_json(&self) -> bool {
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
            is_for_show: self.is_terminal,
            tallest_enlarged: height.saturating_sub(ROUND_A_GRID),
        }
    }

    /// The line editor writes for itself, and no one translates its colours.
    pub fn editor_screen(&self) -> Screen {
        Screen { colour: self.colours_stdout && understands_escapes(), ..self.screen() }
    }

    /// Prints what `draw` makes, in the lines that the prompts above and below it leave.
    /// With `--json` it is not even drawn.
    pub fn show<L: IntoIterator<Item = Line>>(&mut self, draw: impl FnOnce(Screen) -> L) {
        if self.is_json() {
            return;
        }
        let screen = self.screen();
        let Some(lines) = self.for_report(|| draw(screen.less(2))) else { return };
        let watcher = if self.is_terminal { Progress::unshown } else { Progress::shown };
        let printing = long_work::watch(watcher(&self.keyboard), || self.print(lines, screen));
        self.halt = printing.err();
    }

    fn print(&mut self, lines: impl IntoIterator<Item = Line>, screen: Screen) {
        let width = wrap_width(screen, &io::stdout());
        for (line, number) in lines.into_iter().flat_map(|line| line.wrapped(width)).zip(1..) {
            self.write(theme::render(&line, screen).trim_end_matches(' '));
            self.write("\n");
            if self.is_terminal {
                self.printed.push_back(line);
                self.printed.drain(..self.printed.len().saturating_sub(screen.height));
            }
            if self.write_error.is_some() {
                return;
            }
            long_work::heed("line", number);
        }
    }

    pub fn printed(&self) -> Text {
        self.printed.iter().cloned().collect()
    }

    pub fn clear(&mut self) {
        self.printed.clear();
        if self.can_draw_in_place() {
            self.write("\x1b[H\x1b[2J");
        }
    }

    /// Like `show`, for an answer that has no fields of its own: JSON gets it as `text`.
    pub fn tell<L: IntoIterator<Item = Line>>(&mut self, draw: impl FnOnce(Screen) -> L) {
        if self.is_json() {
            let screen = Screen { colour: false, ..self.screen() };
            self.field("text", || {
                let lines = draw(screen).into_iter().map(|line| line.text().trim_end().to_owned());
                lines.collect::<Vec<_>>().join("\n").into()
            });
        } else {
            self.show(draw);
        }
    }

    pub fn say(&mut self, sentence: &str) {
        self.tell(|_| [Line::prose(sentence)]);
    }

    /// Adds a field to this command's JSON object. Without `--json` it is not even worked out.
    pub fn field(&mut self, name: &str, value: impl FnOnce() -> Value) {
        if self.is_json()
            && let Some(value) = self.for_report(value)
        {
            self.fields.insert(name.to_owned(), value);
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
        self.aside([line].into_iter().chain(failure.pointer()).chain(failure.advice.clone()));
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

    /// Does `work`, which may be long, with a line of progress and an ear for Ctrl-C.
    pub fn watch<T>(&mut self, work: impl FnOnce() -> T) -> Result<T, Halt> {
        self.flush();
        long_work::watch(Progress::shown(&self.keyboard), work)
    }

    /// The same, for work that changes nothing until it has ended.
    pub fn patiently<T>(&mut self, work: impl FnOnce() -> Done<T>) -> Done<T> {
        let outcome = self.watch(work);
        if matches!(outcome, Err(Halt::Interrupted)) {
            self.aside([Line::plain("stopped; nothing has changed")]);
        }
        outcome?
    }

    /// Does `work` that is only for the report. If it is halted, so is the rest of the report.
    fn for_report<T>(&mut self, work: impl FnOnce() -> T) -> Option<T> {
        if self.halt.is_some() || self.write_error.is_some() {
            return None;
        }
        let outcome = long_work::watch(Progress::shown(&self.keyboard), work);
        outcome.inspect_err(|&halt| self.halt = Some(halt)).ok()
    }

    /// Whether this command's report has been made in full.
    pub fn completeness(&mut self) -> Done {
        let Some(halt) = self.halt.take() else { return Ok(()) };
        if halt == Halt::Interrupted {
            self.aside([Line::plain("stopped; the rest is not shown")]);
        }
        Err(halt.into())
    }

    /// Draws on a screen of our own, with a `footer` on its last line.
    pub fn paint(&mut self, text: Text, footer: &Line) {
        self.write(&fullscreen::frame(text, footer, self.screen()));
        self.flush();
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

    /// Whether the reader of standard output has seen enough and gone, as `head` does.
    pub fn has_lost_reader(&self) -> bool {
        self.write_error.is_some() && !self.has_lost_output()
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
                failure.map(|failure| ("error".to_owned(), json::string(&failure.in_full()))),
            );
            object.append(&mut status());
            object.append(&mut self.fields);
            if failure.is_some() && ["load", "solve"].contains(&command) {
                object.entry("offers").or_insert(Value::Array(Vec::new()));
            }
            object.insert("warnings".to_owned(), warnings.into());
            self.write(&(Value::Object(object).to_string() + "\n"));
        }
        self.flush();
        match &self.write_error {
            Some(error) if self.has_lost_output() => {
                self.complain(&Failure::new(format!("cannot write the output: {}", cause(error))));
                Err(Stop::Quit)
            }
            _ => Ok(()),
        }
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
