//! What `load` was asked for: a name, and options that overrule the guesses.

use crate::shell::files;
use crate::shell::host::Host;
use std::ffi::OsStr;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};

use crate::format::{Format, Hints, Role};
use crate::maze::Coordinates;
use crate::shell::grammar::{Statement, quote, quote_value, unquoted};
use crate::shell::keywords::Keyword;
use crate::shell::words::{Parsed, Words};
use crate::text::spaced;

#[derive(Clone)]
pub struct LoadRequest {
    pub(super) name: PathBuf,
    pub(super) hints: Hints,
}

impl LoadRequest {
    /// With no options.
    pub fn plain(name: impl Into<PathBuf>) -> Self {
        Self { name: name.into(), hints: Hints::default() }
    }

    /// A maze on the command line, and the `options` after it. One argument may hold them all.
    pub fn from_arguments(
        host: &dyn Host,
        maze: &Path,
        options: &[impl AsRef<OsStr>],
    ) -> Parsed<Self> {
        let line = maze.to_string_lossy();
        let mut request = Self::plain(maze);
        if files::entry(host, maze).is_none() && line.split_whitespace().skip(1).any(is_option) {
            let mut words = Words::new(Statement { line: &line, text: line.trim() });
            request.name = words.file_name("a maze")?.into();
            request = request.with_typed_options(words.take_rest())?;
        }
        options.iter().try_fold(request, |request, argument| {
            let argument = argument.as_ref().to_string_lossy();
            // The system's shell has taken off any quotes round the value.
            match argument.split_once('=').filter(|(_, value)| !value.split(' ').any(is_option)) {
                Some((name, value)) if !value.is_empty() => {
                    request.with_typed_options(&format!("{name}={}", quote_value(unquoted(value))))
                }
                _ => request.with_typed_options(&argument),
            }
        })
    }

    pub fn name(&self) -> &Path {
        &self.name
    }

    /// For a job that cannot go on without the maze's ends.
    pub fn needing_ends(mut self) -> Self {
        self.hints.needs_ends = true;
        self
    }

    pub(super) fn with_hints(&self, hints: Hints) -> Self {
        Self { name: self.name.clone(), hints }
    }

    /// The same, and the options on a `line` that holds nothing else.
    pub(super) fn with_typed_options(&self, line: &str) -> Parsed<Self> {
        let mut words = Words::new(Statement { line, text: line.trim() });
        let request = self.clone().take_options(&mut words)?;
        match words.peek() {
            Some(extra) => Err(words.expected(extra, "an option of `load`, such as wall=0")),
            None => Ok(request),
        }
    }

    pub(super) fn parse(words: &mut Words<'_>) -> Parsed<Self> {
        Self::plain(words.file_name("a file or an example, as in `load yard`")?).take_options(words)
    }

    fn take_options(mut self, words: &mut Words<'_>) -> Parsed<Self> {
        let hints = &mut self.hints;
        loop {
            if let Some(name) = words.option("format") {
                let named = |format: Format| format.names().map(move |name| (name, format.name()));
                hints.format =
                    Some(words.choice(name, &Format::all().flat_map(named).collect::<Vec<_>>())?);
            } else if let Some(name) = words.option("coords") {
                let ways = Coordinates::ALL.map(|way| (way.name(), way));
                hints.coordinates = Some(words.choice(name, &ways)?);
            } else if let Some(scale) = words.option("scale") {
                let scale: NonZeroU32 = words.number_in(scale, "a scale of 1 or more")?;
                hints.scale = Some(scale.get());
            } else if let Some(number) = words.option("maze") {
                let number: NonZeroUsize =
                    words.number_in(number, "the number of a maze; the first is 1")?;
                hints.maze = Some(number);
            } else if !take_symbols(words, hints)? {
                return Ok(self);
            }
        }
    }

    /// The options as `load` takes them.
    pub(super) fn options(&self) -> String {
        self.options_quoted_by(quote_value)
    }

    /// The same, in quotes wherever the system's shell might give a symbol a meaning.
    pub fn options_for_any_shell(&self) -> String {
        self.options_quoted_by(|value| {
            let is_plain = |symbol: char| symbol.is_alphanumeric() || "#.-_+%@".contains(symbol);
            match value {
                _ if value.chars().all(is_plain) || value.contains('\'') => quote_value(value),
                _ => format!("'{value}'"),
            }
        })
    }

    fn options_quoted_by(&self, quote: fn(&str) -> String) -> String {
        let Hints { format, scale, coordinates, symbols, maze, .. } = &self.hints;
        let options = [
            format.map(|name| format!("format={name}")),
            coordinates.map(|way| format!("coords={}", way.name())),
            scale.map(|scale| format!("scale={scale}")),
            maze.map(|number| format!("maze={number}")),
            Some(symbols.as_options(quote)).filter(|options| !options.is_empty()),
        ];
        spaced(options.into_iter().flatten())
    }

    pub(super) fn as_typed(&self) -> String {
        format!("load {} {}", quote(&self.name.to_string_lossy()), self.options())
    }
}

pub(super) fn keywords() -> Vec<Keyword> {
    let mut keywords = vec![
        Keyword::option("format", Format::all().map(Format::name)),
        Keyword::option("scale", []),
        Keyword::option("maze", []),
    ];
    keywords.extend(Role::ALL.map(|role| Keyword::option(role.name(), [])));
    keywords.push(Keyword::option("coords", Coordinates::ALL.map(Coordinates::name)));
    keywords
}

/// Whether `word` begins with the name of one of `load`'s options, and `=`.
pub fn is_option(word: &str) -> bool {
    let name = word.split_inclusive('=').next().unwrap_or_default();
    keywords().iter().any(|keyword| keyword.word.eq_ignore_ascii_case(name))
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
