//! `animate`: the search, played in place.

use std::time::{Duration, Instant};

use super::stepping::told;
use crate::maze::Direction;
use crate::search::Step;
use crate::shell::fullscreen::Key;
use crate::shell::{Done, Shell};
use crate::view::{self, Framing, Line, Style, View};

const FRAME: Duration = Duration::from_millis(33);

struct Player {
    /// Steps a second.
    speed: f64,
    is_paused: bool,
    /// When the last step that was taken fell due.
    clock: Instant,
    last_step: Option<Step>,
    notice: Option<Line>,
}

impl Player {
    fn interval(&self) -> Duration {
        Duration::from_secs_f64(1.0 / self.speed).max(FRAME)
    }
}

impl Shell {
    pub(super) fn animate(&mut self, speed: Option<f64>) -> Done {
        let search = self.session.search()?;
        if !self.console.can_draw_in_place() {
            return self.run();
        }
        // Left to itself, a search of any size takes about twenty seconds at most.
        let speed =
            speed.unwrap_or_else(|| (search.maze().floor_count() as f64 / 20.0).round().max(4.0));
        if search.is_finished() {
            self.session.reset();
        }
        let mut player = Player {
            speed,
            is_paused: false,
            clock: Instant::now(),
            last_step: None,
            notice: None,
        };
        self.fullscreen(|shell| shell.play_search(&mut player))?;
        self.show_search_under(|search, screen| told(search, player.last_step.as_slice(), screen))
    }

    fn play_search(&mut self, player: &mut Player) -> Done {
        loop {
            let is_finished = self.session.search()?.is_finished();
            if is_finished && !self.is_at_prompt() {
                return Ok(());
            }
            let is_running = !player.is_paused && !is_finished;
            self.paint_search(player, is_finished)?;
            let steps = self.session.steps();
            match self
                .key(is_running.then(|| player.interval().saturating_sub(player.clock.elapsed())))
            {
                Key::Leave => return Ok(()),
                Key::Char(' ') => {
                    (player.is_paused, player.clock, player.notice) =
                        (!player.is_paused, Instant::now(), None)
                }
                Key::Char('+' | '=') => player.speed = (player.speed * 2.0).min(1e9),
                Key::Char('-' | '_') => player.speed = (player.speed / 2.0).max(0.1),
                Key::Arrow(Direction::East | Direction::South) if is_finished => {}
                Key::Arrow(side) => {
                    let is_forward = matches!(side, Direction::East | Direction::South);
                    player.last_step =
                        self.seek(if is_forward { steps + 1 } else { steps.saturating_sub(1) })?;
                    (player.is_paused, player.notice) = (true, None);
                }
                _ if is_running && player.clock.elapsed() >= player.interval() => {
                    self.next_frame(player)?
                }
                _ => {}
            }
        }
    }

    fn next_frame(&mut self, player: &mut Player) -> Done {
        // A slow machine shows fewer steps a second, and still answers its keys.
        let due = (player.speed * player.interval().as_secs_f64()).round().clamp(1.0, 2e6) as u64;
        player.clock = Instant::now();
        let has_breakpoints = !self.session.bench()?.breakpoints.is_empty();
        if due == 1 && !has_breakpoints {
            player.last_step = self.seek(self.session.steps() + 1)?;
        } else {
            let hit = self.advance_to_breakpoint(due)?;
            player.is_paused = hit.is_some();
            (player.last_step, player.notice) = hit.unzip();
        }
        Ok(())
    }

    fn paint_search(&mut self, player: &Player, is_finished: bool) -> Done {
        const HEADING: usize = 4;
        let (search, screen) = (self.session.search()?, self.console.screen());
        let mut text: Vec<Line> = player
            .notice
            .iter()
            .cloned()
            .chain(told(search, player.last_step.as_slice(), screen))
            .collect();
        text.resize(HEADING - 1, Line::default());
        text.extend(view::search::board(
            search,
            View::Queue,
            Framing::default(),
            screen.less(HEADING),
        ));
        let state = match (is_finished, player.is_paused) {
            (true, _) => "finished".to_owned(),
            (_, true) => "paused".to_owned(),
            _ => format!("{} steps a second", (player.speed * 100.0).round() / 100.0),
        };
        let keys = "   space pause   ← → step   + - speed   q leave";
        self.paint(text, &Line::new(Style::Strong, state).and(Style::Dim, keys));
        Ok(())
    }
}
