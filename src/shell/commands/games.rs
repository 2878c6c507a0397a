//! `play` and `hunt`, which share one loop and one set of keys.

use super::fresh_seed;
use crate::format::ReadOptions;
use crate::game::{Deed, Event, Game, GameState, Hunt, HuntPlan, Walk};
use crate::maze::{Direction, Keys};
use crate::shell::command::HuntWishes;
use crate::shell::failure::{Done, Stop, fail};
use crate::shell::fullscreen::Key;
use crate::shell::{Shell, examples, json};
use crate::view::{self, Line, Style};

impl Shell {
    pub(super) fn play(&mut self, anew: bool) -> Done {
        if self.session.bench.is_none() && self.is_at_prompt() {
            let name = self.choose_example()?;
            self.load_quietly(name, &ReadOptions::default())?;
        }
        let bench = self.session.bench()?;
        let fresh = Walk::new(bench.maze.clone()).ok_or_else(|| fail(bench.what_is_missing()))?;
        if bench.search.is_none() {
            self.console.warn("the maze has no exit, so this walk cannot be won");
        }
        let walk = match self.take_game(false) {
            Some(Game::Walk(walk)) if !anew => walk,
            _ => fresh,
        };
        let news =
            walk.arrival(if walk.deeds().is_empty() { walk.player().keys } else { Keys::NONE });
        self.enter(Game::Walk(walk), news)
    }

    pub(super) fn hunt(&mut self, wishes: HuntWishes) -> Done {
        let standard = HuntPlan::standard(wishes.seed.unwrap_or_else(fresh_seed));
        let (size, monsters) =
            (wishes.size.unwrap_or(standard.size), wishes.monsters.unwrap_or(standard.monsters));
        let fresh = Game::Hunt(Box::new(Hunt::new(HuntPlan {
            size,
            monsters,
            chase: wishes.chase,
            ..standard
        })?));
        let resumed = self.take_game(true).filter(|_| wishes == HuntWishes::default());
        self.enter(resumed.unwrap_or(fresh), Vec::new())
    }

    /// Removes the hunt or the walk, and gives it back if it is still under way.
    fn take_game(&mut self, is_hunt: bool) -> Option<Game> {
        let index = self.session.games.iter().position(|game| game.is_hunt() == is_hunt)?;
        Some(self.session.games.remove(index)).filter(|game| game.state() == GameState::Playing)
    }

    fn choose_example(&mut self) -> Done<&'static str> {
        let menu = examples::MAZES.iter().zip(1..).map(|(example, number)| {
            Line::plain(format!("{number:4}  "))
                .and(Style::Command, example.name())
                .padded(18)
                .then(example.about)
        });
        self.console.aside(menu);
        let last = examples::MAZES.len();
        loop {
            let answer = self
                .ask(&format!("Which maze (1-{last})? "))?
                .filter(|answer| answer.trim() != "q");
            let answer = answer.ok_or(Stop::Cancelled)?;
            let by_number = answer
                .trim()
                .parse::<usize>()
                .ok()
                .and_then(|number| examples::MAZES.get(number.checked_sub(1)?));
            match by_number.or_else(|| examples::find(examples::MAZES, answer.trim())) {
                Some(example) => return Ok(example.name()),
                None => self.console.aside([Line::plain(format!(
                    "Type a number from 1 to {last}, or q to leave."
                ))]),
            }
        }
    }

    fn enter(&mut self, game: Game, news: Vec<Event>) -> Done {
        let command = if game.is_hunt() { "hunt" } else { "play" };
        log::info!("{command}: the player is at {}", game.player());
        self.session.games.push(game);
        self.session.is_game_on = true;
        if !self.is_at_prompt() || !self.console.can_draw_in_place() {
            return self.report_game(&news);
        }
        self.fullscreen(|shell| shell.play_by_keys(news))?;
        if self.session.game_mut()?.state() != GameState::Playing {
            return self.report_game(&[]);
        }
        self.console
            .say(&format!("`{command}` resumes the game, and `{command} new` starts another"));
        Ok(())
    }

    fn play_by_keys(&mut self, mut news: Vec<Event>) -> Done {
        let mut is_helping = false;
        loop {
            let (game, screen) = (self.session.game_mut()?, self.console.screen().less(1));
            let text = if is_helping {
                view::game::rules(game)
            } else {
                view::game::frame(game, &news, screen)
            };
            let (footer, is_hunt) = (view::game::keys(game, is_helping), game.is_hunt());
            self.paint(text, &footer);
            let key = self.key(None);
            let game = self.session.game_mut()?;
            news = match key {
                Key::Leave => return Ok(()),
                Key::None => continue,
                _ if is_helping || key == Key::Char('?') => {
                    is_helping = !is_helping;
                    continue;
                }
                Key::Char('u') => vec![game.undo()],
                Key::Char('\n') if game.state() != GameState::Playing => return Ok(()),
                _ if game.state() != GameState::Playing => continue,
                Key::Arrow(side) => act(game, Deed::Go(side)),
                Key::Char('h') => vec![Event::Hint(game.hint())],
                Key::Char('m') if is_hunt => act(game, Deed::Reveal),
                Key::Char('c') if is_hunt => act(game, Deed::Cheat),
                Key::Char(letter) => match "wdsa".find(letter) {
                    Some(index) => act(game, Deed::Go(Direction::ALL[index])),
                    None => continue,
                },
            };
        }
    }

    pub(super) fn go(&mut self, moves: &[Direction]) -> Done {
        let game = self.session.game_mut()?;
        let mut news = Vec::new();
        for &side in moves {
            news.extend(act(game, Deed::Go(side)));
            if game.state() != GameState::Playing || news.last().is_some_and(Event::is_refusal) {
                break;
            }
        }
        self.report_game(&news)
    }

    pub(super) fn hint(&mut self) -> Done {
        let game = self.session.game_mut()?;
        let hint = game.hint();
        self.console.field("game", || json::game(game));
        self.console.field("hint", || hint.map(|side| side.to_string()).into());
        let event =
            if game.state() == GameState::Playing { Event::Hint(hint) } else { Event::AlreadyOver };
        self.console.show(|_| [view::game::event(&event)]);
        Ok(())
    }

    pub(super) fn bend_rules(&mut self, deed: Deed) -> Done {
        let game = self.session.game_mut().ok().filter(|game| game.is_hunt());
        let news =
            act(game.ok_or_else(|| fail("that works in a hunt; start one with `hunt`"))?, deed);
        self.report_game(&news)
    }

    fn report_game(&mut self, news: &[Event]) -> Done {
        let game = self.session.game_mut()?;
        self.console.field("game", || json::game(game));
        self.console.field("events", || {
            news.iter().map(|event| json::string(view::game::event(event).text())).collect()
        });
        self.console.show(|screen| view::game::frame(game, news, screen));
        Ok(())
    }
}

fn act(game: &mut Game, deed: Deed) -> Vec<Event> {
    let news = game.act(deed);
    if let Deed::Go(side) = deed {
        let refused = if news.iter().any(Event::is_refusal) { "refused, " } else { "" };
        log::info!("move {side}: {refused}at {}", game.player());
    }
    if log::log_enabled!(log::Level::Info) && !news.contains(&Event::AlreadyOver) {
        view::game::ending(game).inspect(|ending| log::info!("{}", ending.text()));
    }
    news
}
