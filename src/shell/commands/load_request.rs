//! What `load` was asked for: a name, and options that overrule the guesses.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};

use crate::format::{Format, Hints, Role};
use crate::maze::Coordinates;
use crate::shell::grammar::{Statement, quote, quote_value};
use crate::shell::words::{Parsed, Words};

#[derive(Clone)]
pub struct LoadRequest {
    pub(super) name: PathBuf,
    pub(super) format: Option<Format>,
    pub(super) hints: Hints,
}

impl LoadRequest {
    /// With no options.
    pub fn plain(name: impl Into<PathBuf>) -> Self {
        Self { name: name.into(), format: None, hints: Hints::default() }
    }

    /// A command line's argument: a file's name, or else a name and options as `load` takes them.
    pub fn from_argument(argument: &Path) -> Parsed<Self> {
        let line = argument.to_string_lossy();
        if argument.exists() || !line.contains('=') {
            return Ok(Self::plain(argument));
        }
        let mut words = Words::new(Statement { line: &line, text: line.trim() });
        let request = Self::parse(&mut words)?;
        match words.peek() {
            Some(extra) => Err(words.expected(extra, "an option of `load`, such as wall=0")),
            None => Ok(request),
        }
    }

    pub fn name(&self) -> &Path {
        &self.name
    }

    pub(super) fn parse(words: &mut Words<'_>) -> Parsed<Self> {
        let mut request = Self::plain(words.file_name("a file or an example, as in `load yard`")?);
        loop {
            if let Some(name) = words.option("format") {
                let named = |format: Format| format.names().map(move |name| (name, format));
                request.format =
                    Some(words.choice(name, &Format::all().flat_map(named).collect::<Vec<_>>())?);
            } else if let Some(name) = words.option("coords") {
                let ways = Coordinates::ALL.map(|way| (way.name(), way));
                request.hints.coordinates = Some(words.choice(name, &ways)?);
            } else if let Some(scale) = words.option("scale") {
                let scale: NonZeroU32 = words.number_in(scale, "a scale of 1 or more")?;
                request.hints.scale = Some(scale.get());
            } else if let Some(number) = words.option("maze") {
                let number: NonZeroUsize = words.number_in(number, "which maze, from 1")?;
                request.hints.maze = Some(number);
            } else if !take_symbols(words, &mut request.hints)? {
                return Ok(request);
            }
        }
    }

    /// The options as they would be typed, each after a space.
    pub(super) fn options(&self) -> String {
        let Hints { scale, coordinates, symbols, maze, .. } = &self.hints;
        let options = [
            self.format.map(|format| format!("format={}", format.name())),
            coordinates.map(|way| format!("coords={}", way.name())),
            scale.map(|scale| format!("scale={scale}")),
            maze.map(|number| format!("maze={number}")),
            Some(symbols.as_options(quote_value)).filter(|options| !options.is_empty()),
        ];
        options.into_iter().flatten().map(|option| format!(" {option}")).collect()
    }

    pub(super) fn as_typed(&self) -> String {
        format!("load {}{}", quote(&self.name.to_string_lossy()), self.options())
    }
}

/// Takes the next word if it is one such as `wall=X`, and says whether it was.
fn take_symbols(words: &mut Words<'_>, hints: &mut Hints) -> Parsed<bool> {
    for role in Role::ALL {
        let Some(symbols) = words.option(role.name()) else { continue };
        if symbols.is_empty() {
            return Err(words.expected(symbols, "a symbol; write a space as \" \""));
        }
        hints.symbols.add(role, symbols);
        return match hints.symbols.clash() {
            Some(symbol) => Err(words
                .error(symbols, format!("'{symbol}' cannot be a wall and also something else"))),
            None => Ok(true),
        };
    }
    Ok(false)
}
