//! Standard output and standard error: each report, as styled text or JSON.

use std::env;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};
use std::rc::Rc;
use std::time::Duration;

use anstream::AutoStream;
use anstream::stream::RawStream;
use clap::ColorChoice;
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};

use super::fullscreen::understands_escapes;
use crate::interrupt::{Stopped, check_interrupt};
use crate::native::host::System;
use crate::render::json;
use crate::render::terminal::{self, Placement, Screen, styled};
use crate::report::{Line, Look, Report};
use crate::shell::{Frame, FrontEnd};
use crate::view::Space;

/// The size that drawings are held to when there is no terminal to ask.
const PAGE: Space = Space { width: 120, height: 60 };
const NARROWEST: usize = 20;
const FRAME_TIME: Duration = Duration::from_millis(33);
/// The lines of the prompts above and below a report.
const PROMPTS: usize = 2;
/// The lines that the prompts, a step in words, the queue and the legend may take.
const LINES_AROUND_GRID: usize = 12;

pub struct Console {
    system: Rc<System>,
    /// It passes escape codes through, or translates them for a classic Windows console.
    out: BufWriter<AutoStream<Stdout>>,
    /// The first failed write. Nothing is written after it.
    write_error: Option<io::Error>,
    pub front_end: FrontEnd,
    pub is_terminal: bool,
    colours_stdout: bool,
    colours_stderr: bool,
}

impl Console {
    pub fn new(system: Rc<System>, is_json: bool, colour: ColorChoice) -> Self {
        let is_terminal = io::stdout().is_terminal();
        let is_live = is_terminal && !is_json && io::stdin().is_terminal();
        Self {
            system,
            out: BufWriter::new(AutoStream::always(io::stdout())),
            write_error: None,
            front_end: FrontEnd {
                wants_fields: is_json,
                is_live,
                can_draw_in_place: is_live && understands_escapes(),
                frame_time: FRAME_TIME,
            },
            is_terminal,
            colours_stdout: wants_colour(colour, &io::stdout()),
            colours_stderr: wants_colour(colour, &io::stderr()),
        }
    }

    pub fn screen(&self, look: Look) -> Screen {
        let Space { width, height } = size(self.is_terminal);
        Screen {
            width,
            height,
            colour: self.colours_stdout,
            look,
            is_terminal: self.is_terminal,
            tallest_enlarged: height.saturating_sub(LINES_AROUND_GRID),
        }
    }

    /// Warnings come before the answer, and an error after it.
    pub fn print(&mut self, report: Report) -> Result<(), Stopped> {
        self.system.reset_progress();
        let (screen, messages) = (self.screen(report.look), terminal::messages(&report));
        if self.front_end.wants_fields {
            self.print_to_stderr(messages, screen);
            if let Some(object) = json::object(report, screen, &*self.system)? {
                self.write(|out| writeln!(out, "{object}"));
            }
        } else if report.error.is_some() {
            self.print_blocks(&report, screen)?;
            self.print_to_stderr(messages, screen);
        } else {
            self.print_to_stderr(messages, screen);
            self.print_blocks(&report, screen)?;
        }
        self.flush();
        Ok(())
    }

    fn print_blocks(&mut self, report: &Report, screen: Screen) -> Result<(), Stopped> {
        if report.clears_screen && self.front_end.can_draw_in_place {
            self.write(|out| queue!(out, MoveTo(0, 0), Clear(ClearType::All)));
        }
        if self.write_error.is_some() {
            return Ok(());
        }
        let page = terminal::page(&report.blocks, screen.less(PROMPTS), &*self.system)?;
        let width = wrap_width(screen, &io::stdout());
        for (line, number) in page.lines.flat_map(|line| line.wrapped(width)).zip(1..) {
            // Lines that reach a terminal are their own sign of progress.
            if self.is_terminal {
                self.system.reset_progress();
            }
            self.write(|out| writeln!(out, "{}", styled(&line, screen).trim_end_matches(' ')));
            if self.write_error.is_some() {
                break;
            }
            check_interrupt(&*self.system, "line", number)?;
        }
        Ok(())
    }

    /// Prints to standard error, after all that went to standard output.
    fn print_to_stderr(&mut self, lines: Vec<Line>, screen: Screen) {
        if lines.is_empty() {
            return;
        }
        self.flush();
        let screen = Screen { colour: self.colours_stderr, ..screen };
        let width = wrap_width(screen, &io::stderr()).max(wrap_width(screen, &io::stdout()));
        let mut stderr = AutoStream::always(io::stderr());
        for line in lines.into_iter().flat_map(|line| line.wrapped(width)) {
            let _ = stderr.write_all((styled(&line, screen) + "\n").as_bytes());
        }
    }

    /// Writes over the old frame, and never clears it first, which keeps it from flickering.
    pub fn paint(&mut self, frame: &Frame) -> Result<Option<Placement>, Stopped> {
        let screen = self.screen(frame.look);
        let (lines, placement) =
            terminal::frame(&frame.body, &frame.footer, screen, &*self.system)?;
        self.system.reset_progress();
        for (line, row) in lines.iter().zip(0..) {
            self.write(|out| queue!(out, MoveTo(0, row), Print(styled(line, screen))));
            if line.width() < screen.width {
                self.write(|out| queue!(out, Clear(ClearType::UntilNewLine)));
            }
        }
        self.flush();
        Ok(placement)
    }

    /// Shows the `cue` on a line of its own for as long as it takes to `wait`.
    pub fn with_cue<T>(&mut self, cue: &Line, look: Look, wait: impl FnOnce() -> T) -> T {
        let screen = self.screen(look);
        let cue = cue.clipped(screen.width - 1);
        self.write(|out| out.write_all(styled(&cue, screen).as_bytes()));
        self.flush();
        let outcome = wait();
        self.write(|out| write!(out, "\r{}\r", " ".repeat(cue.width())));
        self.flush();
        outcome
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<AutoStream<Stdout>>) -> io::Result<()>) {
        if self.write_error.is_none() {
            self.write_error = write(&mut self.out).err();
        }
    }

    pub fn flush(&mut self) {
        self.write(Write::flush);
    }

    /// Whether the reader of standard output has seen enough and gone, as `head` does.
    pub fn has_lost_reader(&self) -> bool {
        self.write_error.is_some() && self.output_error().is_none()
    }

    /// Why output failed, unless that is only a reader that had seen enough.
    pub fn output_error(&self) -> Option<&io::Error> {
        self.write_error.as_ref().filter(|error| error.kind() != ErrorKind::BrokenPipe)
    }
}

/// The space that a report has between the prompts.
pub fn space() -> Space {
    let whole = size(io::stdout().is_terminal());
    Space { height: whole.height.saturating_sub(PROMPTS), ..whole }
}

fn size(is_terminal: bool) -> Space {
    let measured = is_terminal.then(crossterm::terminal::size).and_then(Result::ok);
    let (width, height) = match measured.filter(|&(width, height)| width > 0 && height > 0) {
        Some((width, height)) => (width.into(), height.into()),
        None if is_terminal => (80, 24),
        None => {
            (size_from("COLUMNS").unwrap_or(PAGE.width), size_from("LINES").unwrap_or(PAGE.height))
        }
    };
    Space { width: width.max(NARROWEST), height }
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
