//! Help with a line as it is typed: what Tab offers, the grey hint after the cursor, and its colours.

use super::examples::{self, Example};
use super::host::Host;
use super::keywords::{Names, Syntax, Vocabulary};
use super::{files, grammar};
use crate::report::{Line, Style};
use crate::text;

/// What a word could become.
pub struct Candidate {
    pub display: String,
    pub replacement: String,
}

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
        (Names::Commands, None) => {
            let topics = command.keywords.iter().map(|keyword| keyword.word.as_str());
            Offer::of(topics.chain(vocabulary.0.iter().map(|command| command.name)))
        }
        (names, _) => Offer {
            has_files: names == Names::Files,
            ..Offer::of(command.keywords.iter().map(|keyword| keyword.word.as_str()))
        },
    }
}

fn files_for(host: &dyn Host, typed: &str) -> impl Iterator<Item = Candidate> {
    let is_quoted = typed.starts_with('"');
    let typed = typed.trim_start_matches('"');
    let (folder, start) =
        typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |at| at + 1));
    let place = files::path(host, if folder.is_empty() { "." } else { folder });
    host.names_in(&place).filter_map(move |name| {
        let is_hidden = name.starts_with('.') && start.is_empty();
        (name.starts_with(start) && !is_hidden && text::printable(&name) == name).then_some(())?;
        let path = format!("{folder}{name}");
        let needs_quotes = is_quoted || grammar::quote(&path) != path;
        let replacement = match (files::is_folder(host, &place.join(&name)), needs_quotes) {
            (true, true) => format!("\"{path}/"),
            (true, false) => format!("{path}/"),
            (false, true) => format!("\"{path}\" "),
            (false, false) => format!("{path} "),
        };
        Some(Candidate { display: name, replacement })
    })
}

/// Where the word that `line` ends in begins.
pub fn start_of_word(line: &str) -> usize {
    line.len() - split(line).typed.len()
}

/// All that the word which `line` ends in could become.
pub fn candidates(host: &dyn Host, vocabulary: &Vocabulary, line: &str) -> Vec<Candidate> {
    let line = split(line);
    let Offer { words, has_files } = offer(vocabulary, &line);
    let pair = |word: String| {
        let replacement = if word.ends_with('=') { word.clone() } else { format!("{word} ") };
        Candidate { display: word, replacement }
    };
    let mut candidates: Vec<Candidate> = words.into_iter().map(pair).collect();
    if has_files {
        candidates.extend(files_for(host, line.typed));
    }
    candidates.sort_by(|a, b| a.display.cmp(&b.display));
    candidates.dedup_by(|a, b| a.replacement == b.replacement);
    candidates
}

/// Grey text after the cursor. The right arrow accepts the rest of a word, but not a usage.
pub struct Suggestion {
    pub text: String,
    pub is_acceptable: bool,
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

/// Commands in their colour, unknown words in red, and comments dimmed.
pub fn highlighted(vocabulary: &Vocabulary, line: &str) -> Line {
    let (mut styled, mut done) = (Line::default(), 0);
    for statement in grammar::statements(line) {
        let word = statement.first_word();
        let is_begun = vocabulary.names().any(|name| name.starts_with(&word.to_lowercase()));
        let style = match vocabulary.find(word) {
            Some(_) => Style::Command,
            None if is_begun => Style::Plain,
            None => Style::Bad,
        };
        let start = text::offset_in(line, statement.text);
        styled =
            styled.then(&line[done..start]).and(style, word).then(&statement.text[word.len()..]);
        done = start + statement.text.len();
    }
    styled.and(Style::Dim, &line[done..])
}
