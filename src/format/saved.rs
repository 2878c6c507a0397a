//! Saved searches: the settings, a step number and the maze, followed by a checksum.

use std::iter;

use super::own;
use super::prose::LINES_IN_HEAD;
use super::source::{Failure, ReadError, Source};
use crate::maze::Maze;
use crate::search::Settings;
use crate::text;

const MAGIC: &str = "mazesh search";
/// The last is the one that is written. Version 1 lacks some settings, which keep their defaults.
const VERSIONS: [&str; 2] = ["1", "2"];
const LAST_WORD: &str = "checksum";
/// One or two lines of a title could look like settings by chance.
const FEWEST_SETTINGS: usize = 3;

/// What is needed to resume a search, apart from the maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedPosition {
    pub name: String,
    pub settings: Settings,
    pub step: u64,
}

/// The lines of a saved search. Each is made only when it is asked for.
pub fn saved_search_lines<'a>(
    maze: &'a Maze,
    position: &SavedPosition,
) -> impl Iterator<Item = String> + use<'a> {
    let [.., version] = VERSIONS;
    let mut head =
        vec![format!("{MAGIC} {version}"), format!("name {}", text::printable(&position.name))];
    head.extend(position.settings.as_text());
    head.extend([format!("step {}", position.step), format!("maze {}", own::format_name(maze))]);

    let mut lines = head.into_iter().chain(own::maze_lines(maze)).fuse();
    let mut checksum = Some(Checksum::default());
    iter::from_fn(move || match lines.next() {
        Some(line) => {
            checksum.as_mut()?.add(&line);
            Some(line)
        }
        None => Some(format!("{LAST_WORD} {}", checksum.take()?.finish())),
    })
}

/// The CRC-32 of the trimmed lines, so that line endings and indentation are free to change.
#[derive(Default)]
struct Checksum(crc32fast::Hasher);

impl Checksum {
    fn add(&mut self, line: &str) {
        let line = line.trim();
        if !line.is_empty() {
            self.0.update(line.as_bytes());
            self.0.update(b"\n");
        }
    }

    fn finish(self) -> String {
        format!("{:08x}", self.0.finalize())
    }
}

fn field<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let value = line.trim().strip_prefix(name)?;
    (value.is_empty() || value.starts_with(' ')).then(|| value.trim_start())
}

/// Whether `text` has the first line or the settings of a saved search. Either is enough,
/// so that a damaged search is not read as a grid with a title.
pub fn is_saved(text: &str) -> bool {
    let head = || text::lines(text).take(LINES_IN_HEAD);
    let is_setting = |line: &&str| {
        line.trim()
            .split_once(' ')
            .is_some_and(|(name, value)| Settings::DEFAULT.with(name, value).is_some())
    };
    head()
        .any(|line| field(line, MAGIC).is_some_and(|version| version.chars().all(char::is_numeric)))
        || head().filter(is_setting).count() >= FEWEST_SETTINGS
}

pub fn read(source: &mut Source<'_>, text: &str) -> Result<(Maze, SavedPosition), Failure> {
    let damaged = |what: &str| format!("this saved search is damaged: {what}");
    let (first, version) =
        text::lines(text).find_map(|line| Some((line, field(line, MAGIC)?))).ok_or_else(|| {
            ReadError::new(damaged(&format!("it should begin \"{MAGIC}\" and its version")))
        })?;
    if !VERSIONS.contains(&version) {
        let known = text::listed(VERSIONS, "and");
        let message = format!("this mazesh reads saved searches of versions {known} only");
        return Err(source.error(version, message).into());
    }
    let (above, text) = text.split_at(text::offset_in(text, first));
    text::lines(above).filter(|line| !line.trim().is_empty()).for_each(|line| source.skip(line));
    let last = text.trim_end().rsplit(['\n', '\r']).next().unwrap_or(first);
    let sum = field(last, LAST_WORD).ok_or_else(|| {
        source.error(last, damaged("it does not end with its checksum; is a part of it missing?"))
    })?;
    let content = &text[..text::offset_in(text, last)];
    let mut checksum = Checksum::default();
    for line in source.interruptible(text::lines(content)) {
        checksum.add(line?);
    }
    // A fuzzer could never get past the checksum to the code behind it.
    if sum != checksum.finish() && !cfg!(fuzzing) {
        return Err(source.error(sum, damaged("the checksum does not match")).into());
    }

    let mut saved_position =
        SavedPosition { name: String::new(), settings: Settings::DEFAULT, step: 0 };
    for line in text::lines(content).skip(1).filter(|line| !line.trim().is_empty()) {
        let unknown = || source.error(line, damaged("this line is not understood"));
        match line.trim().split_once(' ').unwrap_or((line.trim(), "")) {
            ("name", name) => saved_position.name = name.into(),
            ("step", step) => saved_position.step = step.parse().map_err(|_| unknown())?,
            ("maze", format) => {
                let rest = text::split_line(&content[text::offset_in(content, line)..]).1;
                let maze = own::read(source, format, rest)?.ok_or_else(unknown)?;
                return Ok((maze, saved_position));
            }
            (name, value) => {
                saved_position.settings =
                    saved_position.settings.with(name, value).ok_or_else(unknown)?;
            }
        }
    }
    Err(ReadError::new(damaged("it contains no maze")).into())
}
