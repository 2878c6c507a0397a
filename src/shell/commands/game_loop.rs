//! What the two games share: one loop, one set of keys, and one report.

use crate::game::{Event, Game, GameState, PlayerAction};
use crate::maze::Direction;
use crate::shell::failure::Done;
use crate::shell::json;
use crate::shell::last_view::LastView;
use crate::shell::state::Shell;
use crate::shell::terminal::keyboard::KeyPress;
use crate::view;

/// Makes `game` the one that is on. At the prompt, keys then play it.
pub fn enter(shell: &mut Shell, game: Game, news: Vec<Event>) -> Done {
    let command = if game.is_hunt() { "hunt" } else { "play" };
    log::info!("{command}: the player is at {}", game.player());
    shell.session.games.push(game);
    shell.session.is_game_on = true;
    shell.session.last_view = Some(LastView::Game);
    if !shell.is_at_prompt() || !shell.console.can_draw_in_place() {
        return report(shell, &news);
    }
    shell.fullscreen(|shell| play_by_keys(shell, news))?;
    if shell.session.game_mut()?.state() != GameState::Playing {
        return report(shell, &[]);
    }
    shell.console.say(&format!("`{command}` resumes the game, and `{command} new` starts another"));
    Ok(())
}

fn play_by_keys(shell: &mut Shell, mut news: Vec<Event>) -> Done {
    let mut is_helping = false;
    loop {
        let (game, screen) = (shell.session.game_mut()?, shell.console.screen().less(1).filled());
        let (text, footer) = if is_helping {
            (view::game::rules(game), view::game::keys_in_rules())
        } else {
            (shell.console.watch(|| view::game::draw(game, &news, screen))?, view::game::keys(game))
        };
        shell.console.paint(text, &footer);
        let key = shell.console.keyboard.wait_for_key(None);
        let game = shell.session.game_mut()?;
        news =
            match key {
                KeyPress::Leave => return Ok(()),
                KeyPress::None | KeyPress::Mouse { .. } => continue,
                _ if is_helping || key == KeyPress::Char('?') => {
                    is_helping = !is_helping;
                    continue;
                }
                KeyPress::Char('u') => vec![game.undo()],
                KeyPress::Char('\n') if game.state() != GameState::Playing => return Ok(()),
                _ if game.state() != GameState::Playing => continue,
                KeyPress::Arrow(side) => act(game, PlayerAction::Go(side)),
                KeyPress::Char('h') => vec![Event::Hint(shell.console.watch(|| {
                    crate::long_work::or_unwind(game.hint(&crate::long_work::Watched))
                })?)],
                KeyPress::Char('m') if game.is_hunt() => act(game, PlayerAction::Reveal),
                KeyPress::Char('c') if game.is_hunt() => act(game, PlayerAction::Cheat),
                KeyPress::Char('w') => act(game, PlayerAction::Go(Direction::North)),
                KeyPress::Char('a') => act(game, PlayerAction::Go(Direction::West)),
                KeyPress::Char('s') => act(game, PlayerAction::Go(Direction::South)),
                KeyPress::Char('d') => act(game, PlayerAction::Go(Direction::East)),
                KeyPress::Char(_) => continue,
            };
    }
}

pub fn report(shell: &mut Shell, news: &[Event]) -> Done {
    let game = shell.session.game_mut()?;
    shell.console.field("game", || json::game(game));
    shell.console.field("events", || {
        news.iter().map(|event| json::string(view::game::event(event).text())).collect()
    });
    shell.console.show(|screen| view::game::draw(game, news, screen));
    shell.session.last_view = Some(LastView::Game);
    Ok(())
}

/// Does the `deed`, and logs it.
pub fn act(game: &mut Game, deed: PlayerAction) -> Vec<Event> {
    let news = game.act(deed);
    if let PlayerAction::Go(side) = deed {
        let refused = if news.iter().any(Event::is_refusal) { "refused, " } else { "" };
        log::info!("move {side}: {refused}at {}", game.player());
    }
    if log::log_enabled!(log::Level::Info) && !news.contains(&Event::AlreadyOver) {
        view::game::ending(game).inspect(|ending| log::info!("{}", ending.text()));
    }
    news
}
