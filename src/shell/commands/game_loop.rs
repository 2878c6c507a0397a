//! What the two games share: one mode, one set of keys, and one report.

use crate::game::{self, Game, GameState, PlayerAction};
use crate::interrupt::Interrupt;
use crate::maze::Direction;
use crate::report::{Report, blocks};
use crate::shell::event::{Event, Frame, Key, Wait};
use crate::shell::failure::{CommandResult, Stop};
use crate::shell::json;
use crate::shell::mode::{Answer, Mode};
use crate::shell::state::Shell;
use crate::view;

/// Makes `game` the one that is on. At the prompt, keys then play it.
pub fn enter(shell: &mut Shell, game: Game, events: Vec<game::Event>) -> CommandResult<Answer> {
    log::info!("{}: the player is at {}", command_of(&game), game.player());
    shell.session.games.push(game);
    shell.session.is_game_on = true;
    if !shell.is_running_typed_line() || !shell.front_end.can_draw_in_place {
        return Ok(report(shell, &events)?.into());
    }
    Ok(Answer::Mode(Box::new(Playing { events, shows_rules: false })))
}

const fn command_of(game: &Game) -> &'static str {
    if game.is_hunt() { "hunt" } else { "play" }
}

struct Playing {
    /// What came of the last key.
    events: Vec<game::Event>,
    shows_rules: bool,
}

impl Mode for Playing {
    fn view(&self, shell: &Shell) -> CommandResult<Wait> {
        let game = shell.session.game()?;
        let (body, keys) = match self.shows_rules {
            true => (blocks![view::game::rules(game)], view::game::keys_in_rules()),
            false => (
                view::game::draw(game, &self.events, &*shell.host).map_err(Stop::while_showing)?,
                view::game::keys(game),
            ),
        };
        let frame = Frame { body, footer: blocks![keys], look: shell.session.appearance.look };
        Ok(Wait::Screen { frame: Some(frame), timeout: None, wants_pointer: false })
    }

    fn update(mut self: Box<Self>, shell: &mut Shell, event: Event) -> CommandResult<Answer> {
        let Event::Key(key) = event else { return Ok(Answer::Mode(self)) };
        let game = shell.session.game_mut()?;
        let is_over = game.state() != GameState::Playing;
        match key {
            Key::Leave | Key::Escape => return leave(shell),
            _ if self.shows_rules || key == Key::Char('?') => self.shows_rules = !self.shows_rules,
            Key::Char('u') => self.events = vec![game.undo()],
            Key::Char('\n') if is_over => return leave(shell),
            _ if is_over => {}
            Key::Char('h') => self.events = vec![game::Event::Hint(game.hint(&*shell.host)?)],
            _ => {
                if let Some(action) = action_of(key, game) {
                    self.events = act(game, action, &*shell.host)?;
                }
            }
        }
        Ok(Answer::Mode(self))
    }
}

const fn action_of(key: Key, game: &Game) -> Option<PlayerAction> {
    Some(match key {
        Key::Arrow(side) => PlayerAction::Go(side),
        Key::Char('w') => PlayerAction::Go(Direction::North),
        Key::Char('a') => PlayerAction::Go(Direction::West),
        Key::Char('s') => PlayerAction::Go(Direction::South),
        Key::Char('d') => PlayerAction::Go(Direction::East),
        Key::Char('m') if game.is_hunt() => PlayerAction::Reveal,
        Key::Char('c') if game.is_hunt() => PlayerAction::Cheat,
        _ => return None,
    })
}

fn leave(shell: &mut Shell) -> CommandResult<Answer> {
    // This also makes the game the last view, for `save screen`.
    let last = report(shell, &[])?;
    let game = shell.session.game()?;
    let command = command_of(game);
    let advice = format!("`{command}` continues the game, and `{command} new` starts a new game");
    Ok(if game.state() == GameState::Playing { Report::sentence(&advice) } else { last }.into())
}

pub fn report(shell: &mut Shell, events: &[game::Event]) -> CommandResult {
    let game = shell.session.game()?;
    let in_words =
        || events.iter().map(|event| json::string(view::game::event(event).text())).collect();
    let fields = [shell.field("game", || json::game(game)), shell.field("events", in_words)];
    let blocks = view::game::draw(game, events, &*shell.host).map_err(Stop::while_showing)?;
    Ok(Report::new(shell.session.keep_view(blocks)).with(fields.into_iter().flatten()))
}

/// Does the `action`, and logs it.
pub fn act(
    game: &mut Game,
    action: PlayerAction,
    interrupt: &dyn Interrupt,
) -> CommandResult<Vec<game::Event>> {
    let events = game.act(action);
    if let PlayerAction::Go(side) = action {
        let refused = if events.iter().any(game::Event::is_refusal) { "refused, " } else { "" };
        log::info!("move {side}: {refused}at {}", game.player());
    }
    if log::log_enabled!(log::Level::Info) && !events.contains(&game::Event::AlreadyOver) {
        let ending = view::game::ending(game, interrupt).map_err(Stop::while_showing)?;
        ending.inspect(|ending| log::info!("{}", ending.text()));
    }
    Ok(events)
}
