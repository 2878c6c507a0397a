//! The shell and its modes, driven in memory with no terminal, files or clock.

mod animate;
mod editor;
mod games;
mod lessons;
mod questions;
mod quiz;
mod reports;
mod stopping;

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use super::memory_host::MemoryHost;
use super::{Event, FrontEnd, Host, Key, Response, Shell, Wait};
use crate::interrupt::Never;
use crate::maze::Direction;
use crate::render::terminal::{self, Placement, Screen};
use crate::report::{Line, Look, Report};
use crate::view::Space;

const SPACE: Space = Space { width: 80, height: 24 };

/// A person at a screen of 80x24.
struct Person {
    shell: Shell,
    memory: Rc<MemoryHost>,
    /// The lines since the last event or the last `clear`, or else the frame.
    screen: Vec<String>,
    /// The prompt, the question or the cue.
    cue: String,
    timeout: Option<Duration>,
    placement: Option<Placement>,
    last_report: Report,
}

impl Person {
    fn with(files: &[(&str, &str)]) -> Self {
        let memory = Rc::new(MemoryHost { next_seed: 4242.into(), ..MemoryHost::default() });
        files.iter().for_each(|(name, text)| memory.put(name.as_ref(), text.as_bytes()));
        let frame_time = Duration::from_millis(33);
        let front_end =
            FrontEnd { wants_fields: false, is_live: true, can_draw_in_place: true, frame_time };
        let (screen, cue, timeout, placement, last_report) = Default::default();
        Self {
            shell: Shell::new(memory.clone(), front_end),
            memory,
            screen,
            cue,
            timeout,
            placement,
            last_report,
        }
    }

    fn new() -> Self {
        Self::with(&[])
    }

    fn screen(look: Look) -> Screen {
        Screen {
            colour: true,
            look,
            is_terminal: true,
            tallest_enlarged: SPACE.height - 12,
            ..Screen::of_file(SPACE.width, SPACE.height)
        }
    }

    /// Sends the `event`, and then ticks for as long as the shell has more to do.
    fn send(&mut self, event: Event) -> &mut Self {
        self.last_report = Report::default();
        let response = self.shell.handle(event);
        if !response.reports.is_empty() {
            self.screen.clear();
        }
        let mut wants_tick = self.show(response);
        while wants_tick {
            let response = self.shell.handle(Event::Tick);
            wants_tick = self.show(response);
        }
        self
    }

    /// Shows a response, and says whether the shell wants a tick at once.
    fn show(&mut self, Response { reports, wait }: Response) -> bool {
        let as_text = |line: Line| line.text().trim_end().to_owned();
        for report in reports {
            if report.clears_screen {
                self.screen.clear();
            }
            let blocks =
                terminal::text(&report.blocks, Self::screen(report.look).less(2), &Never).unwrap();
            let lines = terminal::messages(&report).into_iter().chain(blocks);
            self.screen.extend(lines.flat_map(|line| line.wrapped(SPACE.width)).map(as_text));
            self.last_report = report;
        }
        (self.cue, self.timeout) = match wait {
            Wait::Tick | Wait::Screen { frame: None, .. } => return true,
            Wait::Command(_) => (self.shell.session.prompt().text().into(), None),
            Wait::Line { words, .. } => (words, None),
            Wait::Key { cue, timeout } => (as_text(cue), timeout),
            Wait::Screen { frame: Some(frame), timeout, .. } => {
                let (lines, placement) =
                    terminal::frame(&frame.body, &frame.footer, Self::screen(frame.look), &Never)
                        .unwrap();
                (self.screen, self.placement) =
                    (lines.into_iter().map(as_text).collect(), placement);
                (self.screen[SPACE.height - 1].clone(), timeout)
            }
        };
        false
    }

    fn types(&mut self, line: &str) -> &mut Self {
        self.send(Event::Line(line.into()))
    }

    /// Arrows stand for themselves, and `q` leaves.
    fn key(symbol: char) -> Key {
        let arrow = "↑→↓←"
            .chars()
            .position(|arrow| arrow == symbol)
            .map(|side| Key::Arrow(Direction::ALL[side]));
        arrow.unwrap_or(if symbol == 'q' { Key::Leave } else { Key::Char(symbol) })
    }

    fn presses(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |person, key| person.send(Event::Key(Self::key(key))))
    }

    /// Lets the time pass that the shell has asked for.
    fn waits(&mut self) -> &mut Self {
        self.memory.time.set(self.memory.now() + self.timeout.expect("a timeout"));
        self.send(Event::Tick)
    }

    fn contents(&self) -> String {
        self.screen.join("\n") + "\n"
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.contents().contains(text), "no {text:?} in:\n{}", self.contents());
        self
    }

    #[track_caller]
    fn is_asked(&mut self, text: &str) -> &mut Self {
        assert!(
            self.cue.contains(text),
            "no {text:?} in {:?}, under:\n{}",
            self.cue,
            self.contents()
        );
        self
    }

    fn file(&self, name: &str) -> Option<String> {
        Some(String::from_utf8_lossy(&self.memory.file(Path::new(name))?.bytes).into())
    }
}
