//! Tab completion, hints and highlighting, all read from the table of commands.

use std::borrow::Cow;
use std::fs;

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use super::table::{self, Names};
use super::{examples, files, grammar};
use crate::text;
use crate::view::{Line, Screen, Style, theme};

pub struct Assistant {
    pub screen: Screen,
}

/// The finished words of the statement that `line` ends in, and the word being typed.
fn split(line: &str) -> (Vec<&str>, &str) {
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
            _ => return (words, rest),
        }
    }
}

/// The words that could complete `line`, and whether a file's name could too.
pub fn words_for(line: &str) -> (Vec<String>, bool) {
    let (words, typed) = split(line);
    let owned =
        |words: &mut dyn Iterator<Item = &str>| words.map(str::to_owned).collect::<Vec<_>>();
    let (mut candidates, has_files) =
        match (words.first().map(|word| table::find(word)), &words[..]) {
            (None, _) => (owned(&mut table::names()), false),
            (Some(None), _) => (Vec::new(), false),
            (Some(Some(spec)), [.., last]) => {
                let option =
                    typed.split_inclusive('=').next().filter(|option| option.ends_with('='));
                let is_first = words.len() == 1;
                if let Some(values) = spec
                    .words_after(option.unwrap_or(last))
                    .filter(|_| option.is_some() || !is_first)
                {
                    (
                        values.map(|value| format!("{}{value}", option.unwrap_or(""))).collect(),
                        false,
                    )
                } else {
                    let built_in = |among: &[examples::Example]| {
                        among.iter().map(|example| example.name().to_owned()).collect()
                    };
                    match spec.names {
                        Names::Mazes if is_first => (built_in(examples::MAZES), true),
                        Names::Scripts if is_first => (built_in(examples::SCRIPTS), true),
                        Names::Commands if is_first => (owned(&mut table::names()), false),
                        names => (owned(&mut spec.words()), names == Names::Files),
                    }
                }
            }
            (Some(Some(_)), []) => (Vec::new(), false),
        };
    candidates.retain(|candidate| candidate.to_lowercase().starts_with(&typed.to_lowercase()));
    (candidates, has_files)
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

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let line = &line[..cursor];
        let (typed, (words, has_files)) = (split(line).1, words_for(line));
        let pair = |word: String| {
            let replacement = if word.ends_with('=') { word.clone() } else { format!("{word} ") };
            Pair { display: word, replacement }
        };
        let mut candidates: Vec<Pair> = words.into_iter().map(pair).collect();
        if has_files {
            candidates.extend(files_for(typed));
        }
        candidates.sort_by(|a, b| a.display.cmp(&b.display));
        candidates.dedup_by(|a, b| a.replacement == b.replacement);
        Ok((cursor - typed.len(), candidates))
    }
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

pub fn hint(line: &str) -> Option<Suggestion> {
    match split(line) {
        (words, "") if words.len() == 1 => {
            let (_, arguments) = table::find(words[0])?.usage.split_once(' ')?;
            Some(Suggestion { text: arguments.to_owned(), is_acceptable: false })
        }
        (_, "") => None,
        (_, typed) => match &words_for(line).0[..] {
            [only] => {
                Some(Suggestion { text: only.get(typed.len()..)?.to_owned(), is_acceptable: true })
            }
            _ => None,
        },
    }
}

impl Hinter for Assistant {
    type Hint = Suggestion;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<Suggestion> {
        // Without colour a hint would pass for typed text.
        (cursor == line.len() && self.screen.colour).then(|| hint(line)).flatten()
    }
}

/// Commands in their colour, unknown words in red, and comments dimmed.
pub fn highlighted(line: &str) -> Line {
    let (mut styled, mut done) = (Line::default(), 0);
    for statement in grammar::statements(line) {
        let (arguments, word) = grammar::raw_word(statement.text).unwrap_or(("", statement.text));
        let style = match table::find(word) {
            Some(_) => Style::Command,
            None if table::names().any(|name| name.starts_with(&word.to_lowercase())) => {
                Style::Plain
            }
            None => Style::Bad,
        };
        let start = text::offset_in(line, statement.text);
        styled = styled.then(&line[done..start]).and(style, word).then(arguments);
        done = start + statement.text.len();
    }
    styled.and(Style::Dim, &line[done..])
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let screen = Screen { ascii: false, ..self.screen };
        let lines: Vec<String> =
            line.split('\n').map(|line| theme::render(&highlighted(line), screen)).collect();
        lines.join("\n").into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        theme::render(&Line::new(Style::Dim, hint), self.screen).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        self.screen.colour && kind != CmdKind::MoveCursor
    }
}

impl Validator for Assistant {}
impl Helper for Assistant {}
