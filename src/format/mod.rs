//! Bytes to mazes and saved searches, and back.
//!
//! A file's format is chosen by its content. What cannot be explained is an
//! error, and whatever is assumed or skipped becomes a warning.

mod brackets;
mod census;
mod drawing;
mod ends;
mod frame;
mod grid;
mod header;
mod infer;
mod intake;
mod legend;
mod matrix;
mod pasted;
mod picture;
mod records;
mod rows;
mod saved;
mod source;
mod table;

use std::borrow::Cow;

pub use intake::Intake;
pub use legend::Symbols;
pub use saved::{Bookmark, write as write_search};
pub use source::ReadError;
use source::Source;

use crate::maze::{Coordinates, Kind, Maze};
use crate::text;

/// A way of writing a maze down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Grid,
    Pacman,
    Cs50,
    Cs106b,
    MovingAi,
    Matrix,
    Lines,
    Keys,
    Png,
    Search,
}

impl Format {
    /// Each with its name in `load FILE format=NAME`. A format's own name comes first.
    pub const ALL: [(&str, Self); 11] = [
        ("grid", Self::Grid),
        ("pacman", Self::Pacman),
        ("cs50", Self::Cs50),
        ("cs106b", Self::Cs106b),
        ("movingai", Self::MovingAi),
        ("matrix", Self::Matrix),
        ("lines", Self::Lines),
        ("micromouse", Self::Lines),
        ("keys", Self::Keys),
        ("png", Self::Png),
        ("search", Self::Search),
    ];

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|(known, _)| *known == name).map(|&(_, format)| format)
    }

    fn name(self) -> &'static str {
        Self::ALL.iter().find(|(_, format)| *format == self).map_or("", |(name, _)| name)
    }

    /// The most distinctive formats are tried first.
    fn of(text: &str, options: &ReadOptions) -> Self {
        let ground = format!("{}{}", options.symbols.wall, options.symbols.floor);
        match text {
            _ if saved::is_saved(text) => Self::Search,
            _ if ground.contains(|symbol: char| !symbol.is_ascii_digit()) => Self::Grid,
            _ if records::is_records(text) => Self::Keys,
            _ if grid::is_moving_ai(text) => Self::MovingAi,
            _ if drawing::is_drawing(text) => Self::Lines,
            _ if !ground.is_empty() || matrix::is_matrix(text) => Self::Matrix,
            _ => Self::Grid,
        }
    }
}

/// What the user says about a file, to overrule the guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub format: Option<Format>,
    /// Pixels along a room's side. At least 1.
    pub scale: Option<u32>,
    pub coordinates: Option<Coordinates>,
    pub symbols: Symbols,
}

impl ReadOptions {
    /// As `load` takes them, each after a space, with values passed through `quote`.
    pub fn spelled(&self, quote: impl Fn(&str) -> String) -> String {
        let coords = Coordinates::ALL.iter().find(|(_, way)| Some(*way) == self.coordinates);
        let scale = self.scale.map(|scale| scale.to_string()).unwrap_or_default();
        let others = [
            ("format", self.format.map_or("", Format::name)),
            ("coords", coords.map_or("", |(name, _)| name)),
            ("scale", &scale),
        ];
        let all = others.into_iter().chain(Symbols::ROLES.into_iter().zip(self.symbols.lists()));
        all.filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| format!(" {name}={}", quote(value)))
            .collect()
    }
}

/// A file, read.
#[derive(Debug)]
pub struct Loaded {
    pub maze: Maze,
    /// What the file was taken for, such as "a Pac-Man layout".
    pub recognised_as: &'static str,
    pub warnings: Vec<String>,
    pub bookmark: Option<Bookmark>,
}

type Reading = Result<(Maze, &'static str), ReadError>;

/// Reads a maze in any format that the shell's `load` knows, dropping the warnings.
///
/// # Errors
/// If `bytes` hold no maze, or one that is faulty or over the limit on rooms.
pub fn read_maze(bytes: &[u8]) -> Result<Maze, ReadError> {
    let options = ReadOptions::default();
    Intake::default().inspect(bytes, &options)?;
    Ok(read(bytes, &options)?.maze)
}

/// Reads `bytes` that an [`Intake`] has let through.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Loaded, ReadError> {
    if options.format.map_or(picture::is_png(bytes), |format| format == Format::Png) {
        let mut source = Source::new("");
        let (maze, recognised_as) = picture::read(&mut source, bytes, options)?;
        return Ok(Loaded {
            maze,
            recognised_as,
            warnings: source.into_warnings(),
            bookmark: None,
        });
    }
    let decoded = text::decode(bytes);
    let format_of = |text| options.format.unwrap_or_else(|| Format::of(text, options));
    let decoded = match format_of(&decoded) {
        // These hold messages, which must stay as they were written.
        Format::Keys | Format::Search => Cow::Borrowed(&*decoded),
        _ => pasted::tidied(&decoded),
    };
    let mut source = Source::new(&decoded);
    let text = frame::unfenced(&mut source, &decoded)?;
    let (maze, recognised_as, bookmark) = match format_of(text) {
        Format::Search => {
            let (maze, bookmark) = saved::read(&mut source, text)?;
            (maze, "a saved search", Some(bookmark))
        }
        format => {
            if options.format.is_none() && matches!(format, Format::Grid | Format::Matrix) {
                rows::refuse_column_numbers(&source, text)?;
            }
            let (maze, recognised_as) = read_text(&mut source, text, format, options)?;
            let is_also_matrix = || matrix::read(&mut source.quiet(), text, options).is_ok();
            if format == Format::Keys
                && options.format.is_none()
                && maze.size().area() <= 9
                && is_also_matrix()
            {
                source.warn("this could also be a matrix; format=matrix reads it so");
            }
            (maze, recognised_as, None)
        }
    };
    if options.scale.is_some() {
        source.warn("scale= is for pictures, and was not used");
    }
    Ok(Loaded { maze, recognised_as, warnings: source.into_warnings(), bookmark })
}

fn read_text(
    source: &mut Source<'_>,
    text: &str,
    format: Format,
    options: &ReadOptions,
) -> Reading {
    match format {
        Format::Keys => records::read(source, text),
        Format::Lines => drawing::read(source, text, options),
        Format::Matrix => matrix::read(source, text, options),
        _ => grid::read(source, text, format, options),
    }
}

/// The maze as text that reads back as the same maze.
pub fn write_maze(maze: &Maze) -> String {
    match maze.kind() {
        Kind::Blocks => grid::write(maze),
        Kind::Lines => drawing::write(maze),
        Kind::Keys => records::write(maze),
    }
}
