//! What Tab offers, and the grey hint after the cursor.

use std::fs;

use rustyline::completion::Pair;
use rustyline::hint::Hint;

use crate::shell::examples::{self, Example};
use crate::shell::keywords::{Names, Syntax, Vocabulary};
use crate::shell::{files, grammar};
use crate::text;

/// The statement that a line ends in.
struct Unfinished<'a> {
    words: Vec<&'a str>,
    /// The word that is being typed.
    typed: &'a str,
}

fn split(line: &str) -> Unfinished<'_> {
    let (mut words, mut rest) = (Vec::new(), line);
    loop {
        rest = rest.trim_start();
        let is_open_quote = rest.starts_with('"') && !rest[1..].contains('"');
        match grammar::raw_word(rest) {
            Ok((after, word)) if !after.is_empty() && !is_open_quote => {
                words.push(word);
                rest = after;
            }
            _ if rest.starts_with(';') => (words, rest) = (Vec::new(), &rest[1..]),
            _ => return Unfinished { words, typed: rest },
        }
    }
}

/// What could come next.
#[derive(Default)]
struct Offer {
    words: Vec<String>,
    has_files: bool,
}

impl Offer {
    fn of<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        Self { words: words.into_iter().map(str::to_owned).collect(), has_files: false }
    }

    fn files_and(examples: &[Example]) -> Self {
        Self { has_files: true, ..Self::of(examples.iter().map(Example::name)) }
    }
}

fn offer(vocabulary: &Vocabulary, line: &Unfinished<'_>) -> Offer {
    let mut offer = match line.words.first() {
        None => Offer::of(vocabulary.names()),
        Some(name) => vocabulary
            .find(name)
            .map(|command| arguments(vocabulary, command, line))
            .unwrap_or_default(),
    };
    offer.words.retain(|word| word.to_lowercase().starts_with(&line.typed.to_lowercase()));
    offer
}

fn arguments(vocabulary: &Vocabulary, command: &Syntax, line: &Unfinished<'_>) -> Offer {
    let previous = line.words[1..].last().copied();
    let option = line.typed.find('=').map(|end| &line.typed[..=end]);
    if let Some(values) = option.or(previous).and_then(|word| command.values_after(word)) {
        let words = values.iter().map(|value| format!("{}{value}", option.unwrap_or("")));
        return Offer { words: words.collect(), has_files: false };
    }
    match (command.names, previous) {
        (Names::Mazes, None) => Offer::files_and(examples::MAZES),
        (Names::Scripts, None) => Offer::files_and(examples::SCRIPTS),
        (Names::Commands, None) => Offer::of(vocabulary.names()),
        (names, _) => Offer {
            has_files: names == Names::Files,
            ..Offer::of(command.keywords.iter().map(|keyword| keyword.word.as_str()))
        },
    }
}

fn files_for(typed: &str) -> impl Iterator<Item = Pair> {
    let is_quoted = typed.starts_with('"');
    let typed = typed.trim_start_matches('"');
    let (folder, start) =
        typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |at| at + 1));
    let entries = fs::read_dir(files::path(if folder.is_empty() { "." } else { folder }))
        .into_iter()
        .flatten()
        .flatten();
    entries.filter_map(move |entry| {
        let name = entry.file_name().into_string().ok()?;
        let is_hidden = name.starts_with('.') && start.is_empty();
        (name.starts_with(start) && !is_hidden && text::printable(&name) == name).then_some(())?;
        let path = format!("{folder}{name}");
        let needs_quotes = is_quoted || grammar::quote(&path) != path;
        let replacement = match (entry.path().is_dir(), needs_quotes) {
            (true, true) => format!("\"{path}/"),
            (true, false) => format!("{path}/"),
            (false, true) => format!("\"{path}\" "),
            (false, false) => format!("{path} "),
        };
        Some(Pair { display: name, replacement })
    })
}

/// Where the word that `line` ends in begins.
pub fn start_of_word(line: &str) -> usize {
    line.len() - split(line).typed.len()
}

/// All that the word which `line` ends in could become.
pub fn candidates(vocabulary: &Vocabulary, line: &str) -> Vec<Pair> {
    let line = split(line);
    let Offer { words, has_files } = offer(vocabulary, &line);
    let pair = |word: String| {
        let replacement = if word.ends_with('=') { word.clone() } else { format!("{word} ") };
        Pair { display: word, replacement }
    };
    let mut candidates: Vec<Pair> = words.into_iter().map(pair).collect();
    if has_files {
        candidates.extend(files_for(line.typed));
    }
    candidates.sort_by(|a, b| a.display.cmp(&b.display));
    candidates.dedup_by(|a, b| a.replacement == b.replacement);
    candidates
}

/// Grey text after the cursor. The right arrow accepts the rest of a word, but not a usage.
pub struct Suggestion {
    text: String,
    is_acceptable: bool,
}

impl Hint for Suggestion {
    fn display(&self) -> &str {
        &self.text
    }

    fn completion(&self) -> Option<&str> {
        self.is_acceptable.then_some(&self.text)
    }
}

/// A command's usage after its name, or the rest of a word that can only be one.
pub fn hint(vocabulary: &Vocabulary, line: &str) -> Option<Suggestion> {
    let line = split(line);
    match (&line.words[..], line.typed) {
        ([name], "") => {
            let (_, arguments) = vocabulary.find(name)?.usage.split_once(' ')?;
            Some(Suggestion { text: arguments.to_owned(), is_acceptable: false })
        }
        (_, "") => None,
        (_, typed) => {
            let [only] = &offer(vocabulary, &line).words[..] else { return None };
            Some(Suggestion { text: only.get(typed.len()..)?.to_owned(), is_acceptable: true })
        }
    }
}
