//! `play`, and the `go` and `hint` that serve both games.

use super::game_loop;
use super::load::load_quietly;
use super::load_request::LoadRequest;
use crate::game::{Event, Game, GameState, PlayerAction, Walk};
use crate::maze::{Direction, Keys};
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::{Done, Stop, fail};
use crate::shell::keywords::Keyword;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::shell::{examples, json};
use crate::view::{self, Line, Style};

pub const PLAY: Command = Command {
    name: "play",
    usage: "play [new]",
    summary: "walk the loaded maze, or resume the walk",
    details: || PLAY_DETAILS.into(),
    example: "play",
    keywords: || Keyword::flags(["new"]),
    parse: |words, _| {
        let start = if words.flag("new") { Start::Anew } else { Start::Resume };
        Ok(Action::new(InScript::Omitted, move |shell| play(shell, start)))
    },
    ..Command::BLANK
};

const PLAY_DETAILS: &str = "\
At the prompt the arrows or WASD move, u undoes, h hints, ? helps and q leaves. In a \
script, `go` moves. A key opens every door of its number.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    Resume,
    Anew,
}

fn play(shell: &mut Shell, start: Start) -> Done {
    if shell.session.loaded.is_none() && shell.is_at_prompt() {
        let name = choose_example(shell)?;
        load_quietly(shell, &LoadRequest::plain(name))?;
    }
    let loaded = shell.session.loaded()?;
    let fresh = Walk::new(loaded.maze.clone()).ok_or_else(|| fail(loaded.what_is_missing()))?;
    if loaded.search.is_none() {
        shell.console.warn("the maze has no exit, so this walk cannot be won");
    }
    let walk = match shell.session.take_game(Game::is_walk) {
        Some(Game::Walk(walk)) if start == Start::Resume => walk,
        _ => fresh,
    };
    let news =
        walk.arrival(if walk.actions().is_empty() { walk.player().keys } else { Keys::NONE });
    game_loop::enter(shell, Game::Walk(walk), news)
}

fn choose_example(shell: &mut Shell) -> Done<&'static str> {
    let menu = examples::MAZES.iter().zip(1..).map(|(example, number)| {
        Line::plain(format!("{number:4}  "))
            .and(Style::Command, example.name())
            .padded(18)
            .then(example.about)
    });
    shell.console.aside(menu);
    let last = examples::MAZES.len();
    loop {
        let answer =
            shell.ask(&format!("Which maze (1-{last})? "))?.filter(|answer| answer.trim() != "q");
        let answer = answer.ok_or(Stop::Cancelled)?;
        let by_number = answer
            .trim()
            .parse::<usize>()
            .ok()
            .and_then(|number| examples::MAZES.get(number.checked_sub(1)?));
        match by_number.or_else(|| examples::find(examples::MAZES, answer.trim())) {
            Some(example) => return Ok(example.name()),
            None => shell
                .console
                .aside([Line::plain(format!("Type a number from 1 to {last}, or q to leave."))]),
        }
    }
}

pub const GO: Command = Command {
    name: "go",
    usage: "go MOVES",
    summary: "move in the game, by compass letters",
    details: || "A wall or a locked door drops the remaining moves.".into(),
    example: "go NNE",
    parse: |words, _| {
        let moves = take_moves(words)?;
        Ok(Action::new(InScript::Omitted, move |shell| go(shell, &moves)))
    },
    ..Command::BLANK
};

fn take_moves(words: &mut Words<'_>) -> Parsed<Vec<Direction>> {
    let expected = "moves as compass letters, as in `go NNE`";
    let mut moves = Vec::new();
    while moves.is_empty() || words.peek().is_some() {
        if let Some(side) = words.keyword(&Direction::ALL.map(|side| (side.name(), side))) {
            moves.push(side);
            continue;
        }
        let word = words.take();
        if word.is_empty() {
            return Err(words.expected(word, expected));
        }
        for (letter, place) in word.chars().zip(word.matches(|_| true)) {
            moves.push(
                Direction::from_letter(letter).ok_or_else(|| words.expected(place, expected))?,
            );
        }
    }
    Ok(moves)
}

fn go(shell: &mut Shell, moves: &[Direction]) -> Done {
    let game = shell.session.game_mut()?;
    let mut news = Vec::new();
    for &side in moves {
        news.extend(game_loop::act(game, PlayerAction::Go(side)));
        if game.state() != GameState::Playing || news.last().is_some_and(Event::is_refusal) {
            break;
        }
    }
    game_loop::report(shell, &news)
}

pub const HINT: Command = Command {
    name: "hint",
    usage: "hint",
    summary: "name the next move of a shortest way",
    example: "hint",
    parse: |_, _| Ok(Action::new(InScript::Omitted, hint)),
    ..Command::BLANK
};

fn hint(shell: &mut Shell) -> Done {
    let game = shell.session.game_mut()?;
    let hint = shell
        .console
        .patiently(|| Ok(crate::long_work::or_unwind(game.hint(&crate::long_work::Watched))))?;
    shell.console.field("game", || json::game(game));
    shell.console.field("hint", || hint.map(|side| side.to_string()).into());
    let event =
        if game.state() == GameState::Playing { Event::Hint(hint) } else { Event::AlreadyOver };
    shell.console.show(|_| [view::game::event(&event)]);
    Ok(())
}
