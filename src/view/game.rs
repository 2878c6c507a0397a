//! The screens of the two games.

use super::boxes::key_tag;
use super::canvas::Canvas;
use super::legend::{self, Symbol};
use super::scene::{Cell, arrow};
use super::{Framing, Line, Screen, Style, Text};
use crate::game::{Event, Game, GameState, Hunt, Sight, Walk};
use crate::maze::Keys;
use crate::text::{counted, listed};

/// The board, the status line and the `news`, in as many lines as the screen has.
pub fn draw(game: &Game, news: &[Event], screen: Screen) -> Text {
    let mut below = vec![status(game)];
    if screen.appearance.has_legend {
        below.extend(legend(game, screen));
    }
    let fixed = below.len();
    below.extend(
        news.iter().map(event).chain(ending(game)).flat_map(|line| line.wrapped(screen.width)),
    );
    // Keeping lines free for news stops the board from changing size as it comes and goes.
    let screen = screen.less(below.len().max(fixed + 3));
    let mut text = match game {
        Game::Walk(walk) => walk_board(walk, screen),
        Game::Hunt(hunt) => hunt_board(hunt, screen),
    };
    text.extend(below);
    text
}

fn walk_board(walk: &Walk, screen: Screen) -> Text {
    let (player, trail) = (walk.player(), walk.trail());
    let canvas = Canvas::new(walk.maze(), 2, Framing::default(), player.room, screen);
    canvas.draw(player.keys, |room| match Cell::at_rest(walk.maze(), room) {
        _ if room == player.room => Cell::new(Style::Current, "@"),
        Cell { style: Style::Floor, .. } if trail.contains(&room) => {
            Cell::new(Style::Explored, "x")
        }
        Cell { style: Style::Rough(_), .. } if trail.contains(&room) => {
            Cell::new(Style::Explored, "~x")
        }
        at_rest => at_rest,
    })
}

fn hunt_board(hunt: &Hunt, screen: Screen) -> Text {
    let canvas = Canvas::new(hunt.board().maze(), 2, Framing::default(), hunt.player(), screen);
    canvas.draw(Keys::NONE, |room| look(hunt.sight(room)))
}

fn look(sight: Sight) -> Cell {
    match sight {
        Sight::Player => Cell::new(Style::Current, "@"),
        Sight::Eaten => Cell::new(Style::Current, "X"),
        Sight::Monster => Cell::new(Style::Monster, "!"),
        Sight::Power => Cell::new(Style::Power, "$"),
        Sight::Wall => Cell::new(Style::Wall, "#"),
        Sight::Floor => Cell::new(Style::Plain, " "),
        Sight::Fog => Cell::new(Style::Fog, "."),
    }
}

/// The hunt as the player sees it, a character a room.
pub fn hunt_rows(hunt: &Hunt) -> Vec<String> {
    let size = hunt.plan().size;
    let symbols: Vec<String> = size.rooms().map(|room| look(hunt.sight(room)).label).collect();
    symbols.chunks(size.cols as usize).map(<[String]>::concat).collect()
}

fn legend(game: &Game, screen: Screen) -> Text {
    match game {
        Game::Walk(walk) => legend::lines(
            [Symbol::new(Style::Current, "@", "you"), Symbol::new(Style::Exit, "*", "exit")]
                .into_iter()
                .chain(legend::rough(walk.maze()))
                .chain((game.moves() > 1).then(|| Symbol::new(Style::Explored, "x", "your trail")))
                .collect(),
            walk.maze(),
            screen,
        ),
        Game::Hunt(hunt) => {
            let meanings = [
                (Sight::Player, "you"),
                (Sight::Monster, "monster"),
                (Sight::Power, "power: kills one monster"),
                (Sight::Fog, "fog"),
            ];
            let symbols = meanings.map(|(sight, meaning)| {
                let Cell { style, label } = look(sight);
                Symbol::new(style, label, meaning)
            });
            legend::lines(symbols.into(), hunt.board().maze(), screen)
        }
    }
}

fn status(game: &Game) -> Line {
    let figure = |line: Line, name: &str, value: usize| {
        line.then(format!("{name} ")).and(Style::Strong, value).then("   ")
    };
    let line = figure(Line::default(), "moves", game.moves());
    match game {
        Game::Walk(walk) if !walk.maze().has_keys_or_doors() => line,
        Game::Walk(walk) if walk.player().keys.is_empty() => line.then("keys: none"),
        Game::Walk(walk) => {
            walk.player().keys.colours().fold(line.then("keys:"), |line, colour| {
                line.then(' ').join(&key_tag(colour.into(), 2)).then(format!(" {}", colour.name()))
            })
        }
        Game::Hunt(hunt) => {
            let line = figure(
                figure(line, "monsters alive", hunt.monsters().len()),
                "kills needed",
                hunt.kills_needed(),
            );
            let powers = if hunt.powers() > 0 { Style::Power } else { Style::Plain };
            line.and(powers, format!("powers {}", hunt.powers()))
                .and(Style::Dim, format!("   seed {}", hunt.plan().seed))
        }
    }
}

pub fn event(event: &Event) -> Line {
    match event {
        Event::HitWall(side) => Line::plain(format!("A wall blocks the way {}.", side.name())),
        Event::Locked(side, colour) => Line::plain(format!(
            "The door to the {} is locked: it needs the {colour} key.",
            side.name()
        )),
        Event::PickedUp(keys) => {
            let noun = if keys.colours().count() > 1 { "keys" } else { "key" };
            Line::new(
                Style::Good,
                format!("You pick up the {} {noun}.", listed(keys.colours(), "and")),
            )
        }
        Event::Read(message) => Line::new(Style::Strong, format!("\"{message}\"")),
        Event::GotPower => Line::new(Style::Good, "You take a power. Now walk into a monster!"),
        Event::Killed => Line::new(Style::Good, "You spend a power, and a monster dies."),
        Event::Revealed => Line::plain("The fog lifts."),
        Event::Cheated => Line::plain("One kill will now be enough."),
        Event::AlreadyOver => Line::plain("The game is already over."),
        Event::Hint(Some(side)) => {
            Line::plain(format!("Hint: go {} {}", side.name(), arrow(*side)))
        }
        Event::Hint(None) => Line::plain("No hint: no move leads anywhere better."),
        Event::Undid => Line::plain("You take back a move."),
        Event::NothingToUndo => Line::plain("There is no move to take back."),
    }
}

pub fn ending(game: &Game) -> Option<Line> {
    let moves = counted(game.moves(), "move");
    let won = Line::new(Style::Good, format!("You won in {moves}"));
    Some(match (game.state(), game) {
        (GameState::Playing, _) => return None,
        (GameState::Lost, _) => {
            Line::new(Style::Bad, "You lost").then(format!(": a monster ate you after {moves}."))
        }
        (GameState::Won, Game::Hunt(_)) => won.then("."),
        (GameState::Won, Game::Walk(walk)) => {
            match crate::long_work::or_unwind(walk.fewest_moves(&crate::long_work::Watched)) {
                Some(fewest) if fewest != game.moves() => {
                    won.then(format!("; the fewest possible is {fewest}."))
                }
                _ => won.then(", the fewest possible."),
            }
        }
    })
}

/// The keys that work just now.
pub fn keys(game: &Game) -> Line {
    Line::new(
        Style::Dim,
        match (game.state(), game.is_hunt()) {
            (GameState::Playing, true) => {
                "arrows or WASD move   h hint   u undo   m reveal   c cheat   ? help   q leave"
            }
            (GameState::Playing, false) => {
                "arrows or WASD move   h hint   u undo   ? help   q leave"
            }
            _ => "u undo   q leave",
        },
    )
}

/// The keys that work while the [`rules`] are shown.
pub fn keys_in_rules() -> Line {
    Line::new(Style::Dim, "any key returns to the game   q leave")
}

pub fn rules(game: &Game) -> Text {
    let aim = if game.is_hunt() {
        "You are @. Take a power $, then meet a monster ! to kill it; each kill spends one power. \
         Meet a monster without one and you are eaten. The fog hides the walls until you come near."
    } else {
        "You are @. Reach an exit * in as few moves as you can. Walk onto a key, such as k1, to take it. \
         It opens every door with its number, and is never used up."
    };
    let keys = [
        ("arrows, WASD", "move"),
        ("h", "hint: the next move of a shortest way"),
        ("u", "undo the last move"),
        ("q, Ctrl-C", "leave for the prompt; the game can be resumed"),
        ("m", "lift the fog"),
        ("c", "cheat: one kill is enough"),
    ];
    let keys = keys.iter().take(if game.is_hunt() { 6 } else { 4 });
    let keys = keys
        .map(|(key, effect)| Line::plain("  ").and(Style::Command, key).padded(17).then(effect));
    [Line::new(Style::Strong, "How to play"), Line::plain(aim), Line::default()]
        .into_iter()
        .chain(keys)
        .collect()
}
