//! What a command is, and how a statement finds its command.

use super::examples;
use super::failure::{CommandResult, Failure};
use super::grammar::Statement;
use super::keywords::{Keyword, Names, Syntax, Vocabulary, is_called};
use super::mode::Answer;
use super::state::Shell;
use super::words::{Parsed, Words, suggestion};
use crate::report::Field;
use crate::text::shortened;

/// All that there is to a command. Write `..Command::BLANK` for the parts that it lacks.
pub struct Command {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// Words that other tools have taught people to type. They get "did you mean".
    pub mistaken_for: &'static [&'static str],
    pub usage: &'static str,
    /// For the overview in `help`, where `usage` is too long.
    pub short_usage: Option<&'static str>,
    pub summary: &'static str,
    /// Paragraphs and indented lists, a line each.
    pub details: fn() -> String,
    pub example: &'static str,
    pub keywords: fn() -> Vec<Keyword>,
    pub names: Names,
    /// Whether Enter on an empty line does it again.
    pub repeats_on_enter: bool,
    /// The fields that its report has after any failure.
    pub fields_on_failure: fn() -> Vec<Field>,
    /// Takes the words after the name, and changes nothing. It is handed all the
    /// commands because `help` and `source` need them, and are among them.
    pub parse: fn(&mut Words<'_>, Commands) -> Parsed<Action>,
}

impl Command {
    pub const BLANK: Self = Self {
        name: "",
        aliases: &[],
        mistaken_for: &[],
        usage: "",
        short_usage: None,
        summary: "",
        details: String::new,
        example: "",
        keywords: Vec::new,
        names: Names::None,
        repeats_on_enter: false,
        fields_on_failure: Vec::new,
        parse: |_, _| Err(Failure::new("this command has no parser")),
    };
}

type Work = Box<dyn FnOnce(&mut Shell) -> CommandResult<Answer>>;

/// A command with its arguments, ready to be done.
pub struct Action {
    pub in_script: InScript,
    pub work: Work,
}

impl Action {
    /// The `work` answers with a [`Report`](crate::report::Report), or with any other [`Answer`].
    pub fn new<A: Into<Answer>>(
        in_script: InScript,
        work: impl FnOnce(&mut Shell) -> CommandResult<A> + 'static,
    ) -> Self {
        Self { in_script, work: Box::new(|shell| work(shell).map(Into::into)) }
    }
}

/// What `save script` keeps of an action.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InScript {
    Omitted,
    /// As typed. If it fails or is interrupted after the search has moved, a `goto` to that point
    /// is saved instead.
    AsTyped,
    /// As typed, and kept when another maze is loaded, since it has nothing to do with the maze.
    Lasting,
    /// `Lasting` if it acted on the demo queue, and otherwise `AsTyped`.
    LastingIfDemo,
    /// Only a `goto` of the moment that it reached.
    AsGoto,
}

/// Something that a person wants to do, and the commands for it.
pub struct Topic {
    /// What follows `help`. No command has this name.
    pub name: &'static str,
    pub purpose: &'static str,
    pub commands: &'static [Command],
    /// How to begin. Paragraphs and indented lists, a line each.
    pub advice: &'static str,
}

const RUN_OUTSIDE: &str = if cfg!(target_family = "wasm") {
    "a web page cannot run your program. Run it yourself, and paste what it prints into this page. `help test` says more"
} else {
    "`mazesh test` runs your program on many mazes. Type `quit`, and run it in your terminal: `mazesh test -- python3 solve.py`. `help test` says more"
};

/// Every command that the shell knows.
#[derive(Clone, Copy)]
pub struct Commands {
    /// The seven that `help` lists.
    pub core: &'static [Command],
    pub topics: &'static [Topic],
    /// Those that belong to no topic.
    pub others: &'static [Command],
}

impl Commands {
    fn iter(self) -> impl Iterator<Item = &'static Command> {
        let of_topics = self.topics.iter().flat_map(|topic| topic.commands);
        self.core.iter().chain(of_topics).chain(self.others)
    }

    /// The topic of that name, with or without a final `s`.
    pub fn topic(self, word: &str) -> Option<&'static Topic> {
        let singular = |name: &str| name.to_lowercase().trim_end_matches('s').to_owned();
        self.topics.iter().find(|topic| singular(topic.name) == singular(word))
    }

    pub fn find(self, word: &str) -> Option<&'static Command> {
        self.iter().find(|command| is_called(command.name, command.aliases, word))
    }

    /// Takes the next word, which must name a command.
    pub fn take(self, words: &mut Words<'_>) -> Parsed<&'static Command> {
        let word = words.take();
        self.find(word).ok_or_else(|| {
            words.error(
                word,
                format!("unknown command '{}'; {}", shortened(word), self.advice_for(word)),
            )
        })
    }

    /// What a person who typed `word` probably wants.
    fn advice_for(self, word: &str) -> String {
        let is_meant =
            |command: &&Command| command.mistaken_for.contains(&word.to_lowercase().as_str());
        if ["test", "mazesh"].iter().any(|job| job.eq_ignore_ascii_case(word)) {
            RUN_OUTSIDE.into()
        } else if word.eq_ignore_ascii_case("watch") {
            "`mazesh watch` runs your code, so you must start it in a terminal. `help watch` says more".into()
        } else if ["lessons", "lesson"].iter().any(|name| name.eq_ignore_ascii_case(word)) {
            "type `examples` to list the lessons, or `source tour` to start one".into()
        } else if let Some(advice) = examples::how_to_open(word) {
            advice
        } else if let Some(meant) = self.iter().find(is_meant) {
            format!("did you mean `{}`?", meant.name)
        } else if let Some(topic) = self.topic(word) {
            format!("type `help {}` to learn how to {}", topic.name, topic.purpose)
        } else {
            suggestion(word, self.iter().map(|command| command.name))
                .unwrap_or_else(|| "`help` lists the commands".into())
        }
    }

    pub fn parse(self, statement: Statement<'_>) -> Parsed<Action> {
        let mut words = Words::new(statement);
        let command = self.take(&mut words)?;
        let action = (command.parse)(&mut words, self)?;
        let Some(extra) = words.peek() else { return Ok(action) };

        let (name, keywords) =
            (extra.split_inclusive('=').next().unwrap_or(extra), (command.keywords)());
        let advice = suggestion(name, keywords.iter().map(|keyword| keyword.word.as_str()))
            .unwrap_or_else(|| format!("usage: `{}`", command.usage));
        Err(words.error(extra, format!("unexpected '{}'; {advice}", shortened(extra))))
    }

    pub fn vocabulary(self) -> Vocabulary {
        let syntax = |&Command { name, aliases, usage, keywords, names, .. }: &Command| Syntax {
            name,
            aliases,
            usage,
            keywords: keywords(),
            names,
        };
        Vocabulary(self.iter().map(syntax).collect())
    }
}
