//! `help` and `examples`.

use crate::report::{Line, Report, Style, Text};
use crate::shell::command::{Action, Command, Commands, InScript, Topic};
use crate::shell::examples::{self, Example};
use crate::shell::failure::CommandResult;
use crate::shell::keywords::{Keyword, Names};
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::text::listed;

pub const HELP: Command = Command {
    name: "help",
    mistaken_for: &["?", "h"],
    usage: "help [COMMAND|TOPIC|all]",
    summary: "list the main commands, or explain a command or a topic",
    example: "help show",
    keywords: || Keyword::flags(super::ALL.topics.iter().map(|topic| topic.name).chain(["all"])),
    names: Names::Commands,
    parse,
    ..Command::BLANK
};

fn parse(words: &mut Words<'_>, commands: Commands) -> Parsed<Action> {
    let for_recording = commands.topic("watch").filter(|_| words.peek().is_none());
    let text = match words.peek() {
        None => overview(commands),
        Some(_) if words.flag("all") => every_command(commands),
        Some(word) if let (None, Some(topic)) = (commands.find(word), commands.topic(word)) => {
            words.take();
            topic_page(topic)
        }
        Some(_) => page(commands.take(words)?),
    };
    Ok(Action::new(InScript::Omitted, move |shell| {
        Ok(Report::text(
            for_recording
                .filter(|_| shell.session.active_recording().is_some())
                .map_or(text, topic_page),
        ))
    }))
}

fn overview(commands: Commands) -> Text {
    const WIDTH: usize = 19;
    let core = commands
        .core
        .iter()
        .map(|command| entry(command.short_usage.unwrap_or(command.usage), WIDTH, command.summary));
    let topics = commands.topics.iter();
    let mut text = vec![Line::new(Style::Strong, "The seven main commands")];
    text.extend(core);
    text.extend([Line::default(), Line::new(Style::Strong, "What do you want to do?")]);
    text.extend(topics.map(|topic| entry(&format!("help {}", topic.name), WIDTH, topic.purpose)));
    text.extend([
        Line::default(),
        Line::prose(
            "`help COMMAND` explains one command. `help all` lists them all. `quit` leaves.",
        ),
        Line::prose(
            "A room is a square of the maze. Write it as ROW,COL. The top left room is 0,0.",
        ),
    ]);
    text
}

fn every_command(commands: Commands) -> Text {
    let row = |heading: &str, commands: &[Command]| {
        let names: Vec<&str> = commands.iter().map(|command| command.name).collect();
        Line::new(Style::Strong, heading).padded(9).and(Style::Command, names.join("  "))
    };
    let mut text = vec![row("main", commands.core)];
    text.extend(
        commands
            .topics
            .iter()
            .filter(|topic| !topic.commands.is_empty())
            .map(|topic| row(topic.name, topic.commands)),
    );
    text.extend([
        row("other", commands.others),
        Line::default(),
        Line::prose("`help COMMAND` explains one command, with an example."),
    ]);
    text
}

fn topic_page(topic: &Topic) -> Text {
    let mut text = vec![Line::new(Style::Strong, format!("To {}", topic.purpose))];
    text.extend(topic.commands.iter().map(|command| entry(command.name, 10, command.summary)));
    text.push(Line::default());
    text.extend(topic.advice.lines().map(Line::prose));
    text
}

fn page(command: &Command) -> Text {
    let mut text = vec![
        Line::new(Style::Command, command.usage),
        Line::plain(format!("  {}", command.summary)),
    ];
    let details = (command.details)();
    if !details.is_empty() {
        text.push(Line::default());
        text.extend(details.lines().map(Line::prose));
    }
    text.extend([Line::default(), Line::plain("Example: ").and(Style::Command, command.example)]);
    text
}

pub const EXAMPLES: Command = Command {
    name: "examples",
    mistaken_for: &["ls", "list", "mazes"],
    usage: "examples",
    summary: "list the built-in mazes and lessons",
    example: "examples",
    parse: |_, _| Ok(Action::new(InScript::Omitted, list_examples)),
    ..Command::BLANK
};

fn list_examples(_: &mut Shell) -> CommandResult {
    let line = |example: &Example| entry(example.name(), 11, example.about);
    let (lessons, hunts) = examples::SCRIPTS.split_at(examples::LESSONS);
    let plain = examples::MAZES.iter().filter(|maze| !examples::GAMES.contains(&maze.name()));
    let hunts = listed(hunts.iter().map(Example::name), "or");
    let mut text = vec![Line::prose("Lessons. Type `source NAME` to start one.")];
    text.extend(lessons.iter().map(line));
    text.push(Line::prose("Mazes. Type `load NAME` to open one."));
    text.extend(plain.map(line));
    let games = listed(examples::GAMES, "or");
    text.push(Line::prose(format!("Mazes to `play`: {games}. Recorded games: {hunts}.")));
    Ok(Report::text(text))
}

fn entry(name: &str, width: usize, about: &str) -> Line {
    Line::plain("  ").and(Style::Command, name).padded(width + 4).then(about)
}
