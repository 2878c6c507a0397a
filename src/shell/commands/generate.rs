//! `generate`.

use super::{board, seed};
use crate::generate::{Ends, MazeStyle, Recipe};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::Done;
use crate::shell::grammar::quote_value;
use crate::shell::journal::Beginning;
use crate::shell::keywords::Keyword;
use crate::shell::session::LoadedMaze;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words, names_of};
use crate::text::spaced;

pub const GENERATE: Command = Command {
    name: "generate",
    usage: "generate COLSxROWS [OPTION=VALUE ...]",
    summary: "make a maze and load it",
    details: || GENERATE_DETAILS.into(),
    example: "generate 21x11 style=loops seed=7",
    keywords,
    parse,
    ..Command::BLANK
};

const GENERATE_DETAILS: &str = "\
The same size, options and seed always give the same maze.
  seed=N            a number, or a word such as a student's name
  style=loops       corridors with several ways; the default
  style=perfect     one way between any two rooms
  style=scatter     open ground with obstacles
  ends=random       the entrance and the exit anywhere, and not in the corners
  border=no         no outer wall
  solvable=no       no way out
  steps=LOW..HIGH   how long the default search takes";

const YES_OR_NO: [(&str, bool); 2] = [("yes", true), ("no", false)];

struct Seed {
    number: u64,
    as_typed: String,
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self { number, as_typed: number.to_string() }
    }
}

fn keywords() -> Vec<Keyword> {
    vec![
        Keyword::option("style", names_of(&MazeStyle::ALL)),
        seed::keyword(),
        Keyword::option("ends", names_of(&Ends::NAMED)),
        Keyword::option("border", names_of(&YES_OR_NO)),
        Keyword::option("solvable", names_of(&YES_OR_NO)),
        Keyword::option("steps", []),
    ]
}

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let (mut recipe, mut seed) = (Recipe::standard(words.size()?), Seed::from(seed::fresh()));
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
            seed = match seed::of_word(word) {
                Some(number) => Seed { number, as_typed: word.into() },
                None => words.number_in::<u64>(word, "a seed")?.into(),
            };
        } else {
            return Ok(Action::new(InScript::Omitted, move |shell| {
                generate(shell, &recipe, &seed)
            }));
        }
    }
}

fn generate(shell: &mut Shell, recipe: &Recipe, seed: &Seed) -> Done {
    let name = format!("{}-{}", recipe.style.name(), seed.as_typed);
    let settings = shell.session.settings;
    let loaded = shell.console.patiently(|| {
        Ok(LoadedMaze::new(
            name,
            recipe.generate(seed.number, &crate::long_work::Watched)?,
            settings,
        ))
    })?;
    shell.confirm_dropping_edits()?;
    let (size, options) = (recipe.size, options(recipe, seed));
    log::info!("generated {size} {options}");
    shell.journal.begin(settings, Beginning::Generated(format!("generate {size} {options}")));
    shell.session.install(loaded);
    shell.console.field("seed", || seed.number.into());
    board::introduce(shell, "generated", &options)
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
