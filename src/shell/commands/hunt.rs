//! `hunt`, and the two ways to make it easier.

use super::game_loop;
use crate::game::{Game, Hunt, HuntPlan, PlayerAction};
use crate::maze::Size;
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{CommandResult, fail};
use crate::shell::keywords::Keyword;
use crate::shell::mode::Answer;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};

pub const HUNT: Command = Command {
    name: "hunt",
    usage: "hunt [COLSxROWS] [monsters=N] [chase] [seed=N] [new]",
    summary: "hunt monsters in a maze that you cannot see",
    details: || HUNT_DETAILS.into(),
    example: "hunt monsters=4 chase seed=7",
    keywords,
    parse,
    ..Command::BLANK
};

const HUNT_DETAILS: &str = "\
Take a power ($), and then walk into a monster (!) to kill it. If you meet a monster without a \
power, it eats you. With `chase`, the monsters follow you at half your speed. The keys are the \
same as in `play`. Also, m shows the whole board, and c cheats.";

fn keywords() -> Vec<Keyword> {
    vec![
        Keyword::option("monsters", []),
        Keyword::flag("chase"),
        Keyword::option("seed", []),
        Keyword::flag("new"),
    ]
}

/// With none of them given, `hunt` resumes the hunt under way.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct HuntOptions {
    size: Option<Size>,
    monsters: Option<usize>,
    chase: bool,
    seed: Option<u64>,
    is_new: bool,
}

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let mut options = HuntOptions::default();
    loop {
        if words.is_at_number() {
            options.size = Some(words.size()?);
        } else if let Some(count) = words.option("monsters") {
            options.monsters = Some(words.number_in(count, "how many monsters")?);
        } else if let Some(seed) = words.seed()? {
            options.seed = Some(seed);
        } else if words.flag("chase") {
            options.chase = true;
        } else if words.flag("new") {
            options.is_new = true;
        } else {
            return Ok(Action::new(InScript::Omitted, move |shell| hunt(shell, options)));
        }
    }
}

fn hunt(shell: &mut Shell, options: HuntOptions) -> CommandResult<Answer> {
    let standard = HuntPlan::standard(options.seed.unwrap_or_else(|| shell.fresh_seed()));
    let plan = HuntPlan {
        size: options.size.unwrap_or(standard.size),
        monsters: options.monsters.unwrap_or(standard.monsters),
        chase: options.chase,
        ..standard
    };
    let fresh = Game::Hunt(Box::new(Hunt::new(plan)?));
    let resumed =
        shell.session.take_game(Game::is_hunt).filter(|_| options == HuntOptions::default());
    game_loop::enter(shell, resumed.unwrap_or(fresh), Vec::new())
}

pub const REVEAL: Command = Command {
    name: "reveal",
    usage: "reveal",
    summary: "show the whole board of a hunt",
    example: "reveal",
    parse: |_, _| {
        Ok(Action::new(InScript::Omitted, |shell| make_easier(shell, PlayerAction::Reveal)))
    },
    ..Command::BLANK
};

pub const CHEAT: Command = Command {
    name: "cheat",
    usage: "cheat",
    summary: "win a hunt by killing only one more monster",
    example: "cheat",
    parse: |_, _| {
        Ok(Action::new(InScript::Omitted, |shell| make_easier(shell, PlayerAction::Cheat)))
    },
    ..Command::BLANK
};

fn make_easier(shell: &mut Shell, action: PlayerAction) -> CommandResult {
    let game = shell.session.game_mut().ok().filter(|game| game.is_hunt());
    let game =
        game.ok_or_else(|| fail("this command works only in a hunt; start one with `hunt`"))?;
    let events = game_loop::act(game, action, &*shell.host)?;
    game_loop::report(shell, &events)
}
