//! `play`, and the `go` and `hint` that serve both games.

use super::game_loop;
use super::load::load_quietly;
use super::load_request::LoadRequest;
use crate::game::{Event, Game, GameState, PlayerAction, Walk};
use crate::maze::{Direction, Keys};
use crate::report::{Line, Report, Style};
use crate::shell::command::{Action, Command, InScript};
use crate::shell::event::AnswerForm;
use crate::shell::failure::{CommandResult, Stop, fail};
use crate::shell::keywords::Keyword;
use crate::shell::mode::Answer;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::shell::{examples, json, question};
use crate::view;

pub const PLAY: Command = Command {
    name: "play",
    usage: "play [new]",
    summary: "walk through the loaded maze yourself",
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
Move with the arrow keys or WASD. u undoes a move, h gives a hint, ? shows the rules, and q \
stops. `play` continues the game, and `play new` starts again. In a script, use `go` to move.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    Resume,
    Anew,
}

fn play(shell: &mut Shell, start: Start) -> CommandResult<Answer> {
    if shell.session.loaded.is_none() && shell.is_running_typed_line() {
        return Ok(choose_example(shell));
    }
    let loaded = shell.session.loaded()?;
    let fresh = Walk::new(loaded.maze.clone()).ok_or_else(|| fail(loaded.what_is_missing()))?;
    if loaded.search.is_none() {
        shell.warn("the maze has no exit, so you cannot win");
    }
    let walk = match shell.session.take_game(Game::is_walk) {
        Some(Game::Walk(walk)) if start == Start::Resume => walk,
        _ => fresh,
    };
    let events =
        walk.arrival(if walk.actions().is_empty() { walk.player().keys } else { Keys::NONE });
    game_loop::enter(shell, Game::Walk(walk), events)
}

fn choose_example(shell: &mut Shell) -> Answer {
    let menu = examples::MAZES.iter().zip(1..).map(|(example, number)| {
        Line::plain(format!("{number:4}  "))
            .and(Style::Command, example.name())
            .padded(18)
            .then(example.about)
    });
    shell.tell(Report::of_notes(menu));
    let last = examples::MAZES.len();
    // The answer `q` is understood, and names no maze.
    let read = |typed: &str| {
        let by_number = typed
            .parse::<usize>()
            .ok()
            .and_then(|number| examples::MAZES.get(number.checked_sub(1)?));
        let example = by_number.or_else(|| examples::find(examples::MAZES, typed));
        (example.is_some() || typed == "q").then_some(example)
    };
    let advice = Line::plain(format!("Type a number from 1 to {last}, or q to leave."));
    let form = AnswerForm::OneOf(examples::MAZES.iter().map(|maze| maze.name().into()).collect());
    question::ask(format!("Which maze (1-{last})? "), form, advice, read, |shell, example| {
        load_quietly(
            shell,
            &LoadRequest::plain(example.flatten().ok_or_else(Stop::silently)?.name()),
        )?;
        play(shell, Start::Anew)
    })
}

pub const GO: Command = Command {
    name: "go",
    usage: "go MOVES",
    summary: "move in the game: N, E, S or W",
    details: || "If a wall or a locked door blocks a move, the moves after it are skipped.".into(),
    example: "go NNE",
    parse: |words, _| {
        let moves = take_moves(words)?;
        Ok(Action::new(InScript::Omitted, move |shell| go(shell, &moves)))
    },
    ..Command::BLANK
};

fn take_moves(words: &mut Words<'_>) -> Parsed<Vec<Direction>> {
    let expected = "moves as the letters N, E, S and W, as in `go NNE`";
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

fn go(shell: &mut Shell, moves: &[Direction]) -> CommandResult {
    let game = shell.session.game_mut()?;
    let mut events = Vec::new();
    for &side in moves {
        events.extend(game_loop::act(game, PlayerAction::Go(side), &*shell.host)?);
        if game.state() != GameState::Playing || events.last().is_some_and(Event::is_refusal) {
            break;
        }
    }
    game_loop::report(shell, &events)
}

pub const HINT: Command = Command {
    name: "hint",
    usage: "hint",
    summary: "show the next move of a shortest path",
    example: "hint",
    parse: |_, _| Ok(Action::new(InScript::Omitted, hint)),
    ..Command::BLANK
};

fn hint(shell: &mut Shell) -> CommandResult {
    let game = shell.session.game_mut()?;
    let hint = game.hint(&*shell.host)?;
    let event =
        if game.state() == GameState::Playing { Event::Hint(hint) } else { Event::AlreadyOver };
    Ok(Report::new(view::game::event(&event))
        .with([("game", json::game(game)), ("hint", hint.map(|side| side.to_string()).into())]))
}
