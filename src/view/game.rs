//! The screens of the two games.

use super::legend;
use crate::game::{Event, Game, GameState, Hunt, RoomContent, Walk};
use crate::interrupt::{Interrupt, Stopped};
use crate::report::{
    Block, Cell, Grid, Height, Legend, Line, Style, Symbol, Text, arrow, blocks, key_tag,
};
use crate::text::{counted, listed};

/// The board, the status line, and the `events` of the last move.
pub fn draw(
    game: &Game,
    events: &[Event],
    interrupt: &dyn Interrupt,
) -> Result<Vec<Block>, Stopped> {
    let board = match game {
        Game::Walk(walk) => walk_board(walk),
        Game::Hunt(hunt) => hunt_board(hunt),
    };
    let told = blocks![Vec::from_iter(events.iter().map(event)), ending(game, interrupt)?];
    // Keeping lines free for events stops the board from changing size as they come and go.
    let told = Block::Section(Height::CountsAs { least: 3, most: usize::MAX }, told);
    Ok(blocks![board, status(game), Block::Legend(legend_of(game)), told])
}

fn walk_board(walk: &Walk) -> Grid {
    let (player, maze) = (walk.player(), walk.maze());
    let trail = walk.trail().into_iter().filter(|&room| !maze.is_end(room));
    let trail =
        trail.map(|room| (room, Cell::at_rest(maze, room).covered_by(Style::Explored, "x")));
    let marked = trail.chain([(player.room, Cell::new(Style::Current, "@"))]).collect();
    Grid { marked, taken_keys: player.keys, ..Grid::new(maze.clone(), player.room) }
}

fn hunt_board(hunt: &Hunt) -> Grid {
    let marked = hunt.plan().size.rooms().map(|room| (room, look(hunt.sight(room)))).collect();
    Grid { marked, ..Grid::new(hunt.board().maze().clone(), hunt.player()) }
}

fn look(sight: RoomContent) -> Cell {
    match sight {
        RoomContent::Player => Cell::new(Style::Current, "@"),
        RoomContent::Eaten => Cell::new(Style::Current, "X"),
        RoomContent::Monster => Cell::new(Style::Monster, "!"),
        RoomContent::Power => Cell::new(Style::Power, "$"),
        RoomContent::Wall => Cell::new(Style::Wall, "#"),
        RoomContent::Floor => Cell::new(Style::Plain, " "),
        RoomContent::Fog => Cell::new(Style::Fog, "."),
    }
}

/// The hunt as the player sees it, a character a room.
pub fn hunt_rows(hunt: &Hunt) -> Vec<String> {
    let size = hunt.plan().size;
    let symbols: Vec<String> =
        size.rooms().map(|room| look(hunt.sight(room)).text().into()).collect();
    symbols.chunks(size.cols as usize).map(<[String]>::concat).collect()
}

fn legend_of(game: &Game) -> Legend {
    match game {
        Game::Walk(walk) => {
            let mut symbols = vec![Symbol::new(Style::Current, "@", "you"), legend::exit()];
            symbols.extend(legend::costly(walk.maze()));
            symbols.push(
                Symbol::new(Style::Explored, "x", "your path").important_if(game.moves() > 1),
            );
            legend::of_maze(symbols, walk.maze())
        }
        Game::Hunt(hunt) => {
            let meanings = [
                (RoomContent::Player, "you"),
                (RoomContent::Monster, "monster"),
                (RoomContent::Power, "power: kills one monster"),
                (RoomContent::Fog, "fog"),
            ];
            legend::of_maze(
                meanings.map(|(sight, meaning)| Symbol::of(look(sight), meaning)).into(),
                hunt.board().maze(),
            )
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
        Event::Killed => Line::new(Style::Good, "You use a power, and a monster dies."),
        Event::Revealed => Line::plain("You can now see the whole board."),
        Event::Cheated => Line::plain("Now you need to kill only one monster."),
        Event::AlreadyOver => Line::plain("The game is already over."),
        Event::Hint(Some(side)) => {
            Line::plain(format!("Hint: go {} {}", side.name(), arrow(*side)))
        }
        Event::Hint(None) => Line::plain("No hint: no move helps from here."),
        Event::Undid => Line::plain("Your last move is undone."),
        Event::NothingToUndo => Line::plain("There is no move to undo."),
    }
}

pub fn ending(game: &Game, interrupt: &dyn Interrupt) -> Result<Option<Line>, Stopped> {
    let moves = counted(game.moves(), "move");
    let won = Line::new(Style::Good, format!("You won in {moves}"));
    Ok(Some(match (game.state(), game) {
        (GameState::Playing, _) => return Ok(None),
        (GameState::Lost, _) => {
            Line::new(Style::Bad, "You lost").then(format!(": a monster ate you after {moves}."))
        }
        (GameState::Won, Game::Hunt(_)) => won.then("."),
        (GameState::Won, Game::Walk(walk)) => match walk.fewest_moves(interrupt)? {
            Some(fewest) if fewest != game.moves() => {
                won.then(format!("; the shortest path has {fewest}."))
            }
            _ => won.then(". No path is shorter."),
        },
    }))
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
        "You are @. Take a power $, and then walk into a monster ! to kill it. Each kill uses one power. If you meet a monster without a power, it eats you. You see a wall only when you are next to it."
    } else {
        "You are @. Reach an exit * in as few moves as you can. Walk onto a key, such as k1, to take it. A key opens every door with the same number, and you keep it."
    };
    let keys = [
        ("arrows, WASD", "move"),
        ("h", "hint: the next move of a shortest path"),
        ("u", "undo the last move"),
        ("q, Ctrl-C", "return to the prompt; you can continue later"),
        ("m", "show the whole board"),
        ("c", "cheat: you need to kill only one monster"),
    ];
    let keys = keys.iter().take(if game.is_hunt() { 6 } else { 4 });
    let keys = keys
        .map(|(key, effect)| Line::plain("  ").and(Style::Command, key).padded(17).then(effect));
    [Line::new(Style::Strong, "How to play"), Line::plain(aim), Line::default()]
        .into_iter()
        .chain(keys)
        .collect()
}
