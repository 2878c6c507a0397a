//! `animate`: the search, played in place.

use super::{board, recorded, run};
use crate::maze::Direction;
use crate::report::{Block, Framing, Height, Line, Look, Style, Zoom, blocks};
use crate::search::{Breakpoint, Search, Step};
use crate::shell::advance::{self, breakpoint_in_words};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::event::{Event, Frame, Key, Wait};
use crate::shell::failure::CommandResult;
use crate::shell::mode::{Answer, Mode};
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::view::{Space, View, narrate};
use std::rc::Rc;
use std::time::Duration;

pub const ANIMATE: Command = Command {
    name: "animate",
    usage: "animate [STEPS_PER_SECOND]",
    summary: "show the search as an animation",
    details: || ANIMATE_DETAILS.into(),
    example: "animate 10",
    parse,
    ..Command::BLANK
};

const ANIMATE_DETAILS: &str = "\
Space pauses. The arrow keys go one step back or forward. + and - change the speed, and z the \
zoom. q returns to the prompt at that step. Without a terminal, it is the same as `run`.";

const SLOWEST: f64 = 0.1;
const FASTEST: f64 = 1e9;
/// How far back a copy of the search is kept: half a minute of a held key.
const COPY_LEAD: u64 = 1000;

struct Player {
    /// Steps a second.
    speed: f64,
    is_paused: bool,
    zoom: Zoom,
    /// The time of the last frame.
    clock: Duration,
    last_step: Option<Step>,
    hit: Option<Breakpoint>,
    /// The step that the arrows have asked for. Arrows that come together are followed in one move.
    target: Option<u64>,
    /// The search a little way back, from which the steps since are quick to replay.
    earlier: Option<Rc<Search>>,
}

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let speed = words.decimal(SLOWEST..=FASTEST, "steps per second")?;
    Ok(Action::new(InScript::AsGoto, move |shell| animate(shell, speed)))
}

fn animate(shell: &mut Shell, speed: Option<f64>) -> CommandResult<Answer> {
    if !shell.front_end.can_draw_in_place {
        return run::run(shell);
    }
    let rooms = match shell.session.switch_to_recording() {
        Some(watched) if let Some(search) = watched.search().cloned() => {
            let steps = recorded::found_in(&search)?.frontier.steps.len();
            if watched.is_after_last_step() || watched.mistake() == Some(watched.at) {
                watched.goto(0);
            }
            steps as u64
        }
        _ => {
            let search = shell.session.search_mut()?;
            search.finish_step();
            let rooms = search.maze().floor_count();
            if search.is_finished() {
                shell.session.reset_with(shell.session.settings)?;
            }
            rooms
        }
    };
    // Left to itself, a search of any size takes about twenty seconds at most.
    let speed = speed.unwrap_or_else(|| (rooms as f64 / 20.0).round().max(4.0));
    let (zoom, clock) = (shell.session.appearance.look.zoom, shell.host.now());
    Ok(Answer::Mode(Box::new(Player {
        speed,
        is_paused: false,
        zoom,
        clock,
        last_step: None,
        hit: None,
        target: None,
        earlier: None,
    })))
}

impl Mode for Player {
    fn view(&self, shell: &Shell) -> CommandResult<Wait> {
        let (frame, timeout) = match self.target {
            Some(_) => (None, Some(Duration::ZERO)),
            None => (Some(self.frame(shell)?), self.until_next_frame(shell)?),
        };
        Ok(Wait::Screen { frame, timeout, wants_pointer: false })
    }

    fn update(mut self: Box<Self>, shell: &mut Shell, event: Event) -> CommandResult<Answer> {
        if !matches!(event, Event::Key(Key::Arrow(_))) {
            self.go_to_target(shell)?;
        }
        match event {
            Event::Key(Key::Leave | Key::Escape) => return self.leave(shell),
            Event::Key(Key::Char(' ')) => {
                (self.is_paused, self.clock, self.hit) = (!self.is_paused, shell.host.now(), None)
            }
            Event::Key(Key::Char('+' | '=')) => self.speed = (self.speed * 2.0).min(FASTEST),
            Event::Key(Key::Char('-' | '_')) => self.speed = (self.speed / 2.0).max(SLOWEST),
            Event::Key(Key::Char('z')) => self.zoom = self.zoom.next(),
            Event::Key(Key::Arrow(side)) if let Some(watched) = &mut shell.session.watched => {
                match side {
                    Direction::East | Direction::South => watched.step(1),
                    Direction::West | Direction::North => watched.back(1),
                }
                (self.is_paused, self.hit) = (true, None);
            }
            Event::Key(Key::Arrow(side)) => self.move_target(shell.session.search()?, side),
            _ if self.until_next_frame(shell)? == Some(Duration::ZERO) => self.advance(shell)?,
            _ => {}
        }
        // A script goes on by itself.
        if is_finished(shell)? && !shell.is_running_typed_line() {
            return self.leave(shell);
        }
        Ok(Answer::Mode(self))
    }
}

fn is_finished(shell: &Shell) -> CommandResult<bool> {
    Ok(match &shell.session.watched {
        Some(watched) => watched.is_after_last_step(),
        None => shell.session.search()?.is_finished(),
    })
}

impl Player {
    fn interval(&self, shell: &Shell) -> Duration {
        Duration::from_secs_f64(1.0 / self.speed).max(shell.front_end.frame_time)
    }

    /// `None` while the search stands still.
    fn until_next_frame(&self, shell: &Shell) -> CommandResult<Option<Duration>> {
        let is_playing = !self.is_paused && !is_finished(shell)?;
        Ok(is_playing.then(|| (self.clock + self.interval(shell)).saturating_sub(shell.host.now())))
    }

    fn advance(&mut self, shell: &mut Shell) -> CommandResult<()> {
        // A slow machine shows fewer steps a second, and still answers its keys.
        let count =
            (self.speed * self.interval(shell).as_secs_f64()).round().clamp(1.0, 2e6) as u64;
        self.clock = shell.host.now();
        if let Some(watched) = &mut shell.session.watched {
            self.hit = watched.run(count);
            self.is_paused = self.hit.is_some() || watched.mistake() == Some(watched.at);
        } else if count == 1 && shell.session.loaded()?.breakpoints.is_empty() {
            self.last_step = advance::to_step(shell, shell.session.steps() + 1)?;
        } else {
            let hit = advance::to_breakpoint(shell, count)?;
            (self.hit, self.last_step) = hit.map(|hit| (hit.breakpoint, hit.step)).unzip();
            self.is_paused = hit.is_some();
        }
        Ok(())
    }

    fn move_target(&mut self, search: &Search, side: Direction) {
        let (from, last) = (
            self.target.unwrap_or(search.steps()),
            if search.is_finished() { search.steps() } else { u64::MAX },
        );
        self.target = Some(match side {
            Direction::East | Direction::South => last.min(from + 1),
            Direction::West | Direction::North => from.saturating_sub(1),
        });
        (self.is_paused, self.hit) = (true, None);
    }

    fn go_to_target(&mut self, shell: &mut Shell) -> CommandResult<()> {
        let Some(target) = self.target.take().filter(|&target| target != shell.session.steps())
        else {
            return Ok(());
        };
        if target < shell.session.steps() {
            let is_near = |earlier: &Rc<Search>| {
                (1..=2 * COPY_LEAD).contains(&target.saturating_sub(earlier.steps()))
            };
            self.earlier = self.earlier.take().filter(is_near);
            if let Some(earlier) = &self.earlier {
                shell.session.replace_search(earlier.clone())?;
            } else if target > COPY_LEAD {
                advance::to_step(shell, target - COPY_LEAD)?;
                self.earlier = Some(shell.session.search()?.clone());
            }
        }
        self.last_step = advance::to_step(shell, target)?;
        Ok(())
    }

    fn frame(&self, shell: &Shell) -> CommandResult<Frame> {
        let hit = self.hit.map(breakpoint_in_words);
        let body = match &shell.session.watched {
            Some(watched) => {
                let space = shell.host.space();
                blocks![
                    hit,
                    watched.view(Space { height: space.height.saturating_sub(1), ..space })
                ]
            }
            None => {
                let steps = narrate::steps(
                    shell.session.search()?,
                    self.last_step.as_slice(),
                    &*shell.host,
                )?;
                blocks![
                    Block::Section(Height::Exactly(3), blocks![hit, steps]),
                    board::draw(&shell.session, View::Queue, Framing::default())?
                ]
            }
        };
        let state = match (is_finished(shell)?, self.is_paused) {
            (true, _) => "finished".to_owned(),
            (_, true) => "paused".to_owned(),
            _ => format!("{} steps per second", (self.speed * 100.0).round() / 100.0),
        };
        let keys =
            format!("   space pause  ← → step  + - speed  z zoom {}  q leave", self.zoom.name());
        Ok(Frame {
            body,
            footer: blocks![Line::new(Style::Strong, state).and(Style::Dim, keys)],
            look: Look { zoom: self.zoom, ..shell.session.appearance.look },
        })
    }

    fn leave(&self, shell: &mut Shell) -> CommandResult<Answer> {
        if let Some(report) = recorded::show_after(shell, |_| ()) {
            return Ok(report.into());
        }
        Ok(board::under_narration(shell, |search, interrupt| {
            narrate::steps(search, self.last_step.as_slice(), interrupt)
        })?
        .into())
    }
}
