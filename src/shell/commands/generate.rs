//! Making a maze: `generate` and `new`.

use unicode_normalization::UnicodeNormalization;

use super::board;
use super::load::NewMaze;
use crate::generate::{Ends, MazeStyle, Recipe};
use crate::maze::{Maze, MazeKind, Room, Size};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{CommandResult, fail};
use crate::shell::grammar::quote_value;
use crate::shell::journal::Beginning;
use crate::shell::keywords::Keyword;
use crate::shell::mode::Answer;
use crate::shell::session::LoadedMaze;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words, names_of};
use crate::text::{grouped, spaced};

pub const GENERATE: Command = Command {
    name: "generate",
    usage: "generate COLSxROWS [OPTION=VALUE ...]",
    summary: "make a random maze, and load it",
    details: || GENERATE_DETAILS.into(),
    example: "generate 21x11 style=loops seed=7",
    keywords,
    parse,
    ..Command::BLANK
};

const GENERATE_DETAILS: &str = "\
The same size, options and seed always give the same maze.
  seed=N            a number, or a word such as a student's name
  style=loops       corridors, with several paths (the default)
  style=perfect     corridors, with one path between any two rooms
  style=scatter     open space, with some walls in it
  ends=random       the entrance and the exit are not in the corners
  border=no         no outer wall
  solvable=no       no path to the exit
  steps=LOW..HIGH   the number of steps that the default search takes";

const YES_OR_NO: [(&str, bool); 2] = [("yes", true), ("no", false)];

#[derive(Clone)]
pub struct Seed {
    pub number: u64,
    pub as_typed: String,
}

impl Seed {
    /// What `seed=` makes of a student's name or number.
    pub fn of_name(name: String) -> Self {
        Self { number: name.parse().unwrap_or_else(|_| hash_of(&name)), as_typed: name }
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self { number, as_typed: number.to_string() }
    }
}

fn keywords() -> Vec<Keyword> {
    vec![
        Keyword::option("style", names_of(&MazeStyle::ALL)),
        Keyword::option("seed", []),
        Keyword::option("ends", names_of(&Ends::NAMED)),
        Keyword::option("border", names_of(&YES_OR_NO)),
        Keyword::option("solvable", names_of(&YES_OR_NO)),
        Keyword::option("steps", []),
    ]
}

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let (mut recipe, mut seed) = (Recipe::standard(words.size()?), None);
    loop {
        if let Some(name) = words.option("style") {
            recipe.style = words.choice(name, &MazeStyle::ALL)?;
        } else if let Some(name) = words.option("ends") {
            recipe.ends = words.choice(name, &Ends::NAMED)?;
        } else if let Some(answer) = words.option("border") {
            recipe.has_border = words.choice(answer, &YES_OR_NO)?;
        } else if let Some(answer) = words.option("solvable") {
            recipe.is_solvable = words.choice(answer, &YES_OR_NO)?;
        } else if let Some(range) = words.option("steps") {
            recipe.steps = Some(words.range_in(range)?);
        } else if let Some(word) = words.option("seed") {
            seed = Some(match seed_of_word(word) {
                Some(number) => Seed { number, as_typed: word.into() },
                None => words.number_in::<u64>(word, "a seed")?.into(),
            });
        } else {
            return Ok(Action::new(InScript::Omitted, move |shell| generate(shell, &recipe, seed)));
        }
    }
}

/// The seed that a word such as a student's name stands for. It must have a letter. Its case does
/// not matter, and neither does the way that its accents are stored.
pub fn seed_of_word(word: &str) -> Option<u64> {
    word.contains(char::is_alphabetic).then(|| hash_of(word))
}

fn hash_of(text: &str) -> u64 {
    crc32fast::hash(text.to_lowercase().nfc().collect::<String>().as_bytes()).into()
}

fn generate(shell: &mut Shell, recipe: &Recipe, seed: Option<Seed>) -> CommandResult<Answer> {
    let seed = seed.unwrap_or_else(|| shell.fresh_seed().into());
    let (size, options) = (recipe.size, options(recipe, &seed));
    let name = format!("{}-{}", recipe.style.name(), seed.as_typed);
    let maze = recipe.generate(seed.number, &*shell.host)?;
    let mut new = made_by(shell, format!("generate {size} {options}"), name, maze)?;
    new.loaded.recipe = Some(recipe.clone());
    new.install_if_agreed(shell, move |shell| {
        log::info!("generated {size} {options}");
        Ok(board::introduce(shell, "generated", &options)?.with([("seed", seed.number.into())]))
    })
}

/// A `maze` that the `command` makes again.
fn made_by(shell: &Shell, command: String, name: String, maze: Maze) -> CommandResult<NewMaze> {
    let settings = shell.session.settings;
    Ok(NewMaze {
        loaded: LoadedMaze::new(name, maze, settings)?,
        settings,
        beginning: Beginning::Generated(command),
    })
}

/// The options that give the same maze again.
fn options(recipe: &Recipe, seed: &Seed) -> String {
    let options = [
        Some(format!("style={}", recipe.style.name())),
        (recipe.ends == Ends::Random).then(|| "ends=random".into()),
        (!recipe.has_border).then(|| "border=no".into()),
        (!recipe.is_solvable).then(|| "solvable=no".into()),
        recipe.steps.as_ref().map(|steps| format!("steps={}..{}", steps.start(), steps.end())),
        Some(format!("seed={}", quote_value(&seed.as_typed))),
    ];
    spaced(options.into_iter().flatten())
}

pub const NEW: Command = Command {
    name: "new",
    usage: "new COLSxROWS",
    summary: "start a maze with no walls",
    details: || {
        "The entrance and the exit are in opposite corners. Use `edit` or `wall` to draw in it."
            .into()
    },
    example: "new 12x7",
    parse: |words, _| {
        let size = words.size()?;
        Ok(Action::new(InScript::Omitted, move |shell| {
            open_ground(shell, size)?
                .install_if_agreed(shell, |shell| board::introduce(shell, "started", "no walls"))
        }))
    },
    ..Command::BLANK
};

pub fn open_ground(shell: &Shell, size: Size) -> CommandResult<NewMaze> {
    let limit = MazeKind::Blocks.room_limit();
    if size.area() < 2 {
        return Err(fail(format!("{size} is too small for an entrance and an exit")));
    } else if size.area() > limit {
        return Err(fail(format!("that size is over the limit of {} rooms", grouped(limit))));
    }
    let mut maze = Maze::try_open(MazeKind::Blocks, size)?;
    maze.place_ends(Room::default(), size.last_room());
    made_by(shell, format!("new {size}"), "untitled".into(), maze)
}
