//! `help` and `examples`.

use crate::report::{Line, Report, Style, Text};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::examples::{self, Example};
use crate::shell::failure::CommandResult;
use crate::shell::keywords::Names;
use crate::shell::state::Shell;
use crate::text::listed;

pub const HELP: Command = Command {
    name: "help",
    mistaken_for: &["?", "h"],
    usage: "help [COMMAND]",
    summary: "list the commands, or explain one",
    example: "help show",
    names: Names::Commands,
    parse: |words, commands| {
        let topic = words.peek().map(|_| commands.take(words)).transpose()?;
        Ok(Action::new(InScript::Omitted, move |_| {
            Ok(Report::text(topic.map_or_else(|| overview(commands), page)))
        }))
    },
    ..Command::BLANK
};

fn overview(commands: Commands) -> Text {
    let mut text = vec![Line::new(Style::Strong, commands.core.title)];
    for command in commands.core.commands {
        text.push(entry(command.short_usage.unwrap_or(command.usage), 20, command.summary));
    }
    text.push(Line::default());
    for group in commands.others {
        let names: Vec<&str> = group.commands.iter().map(|command| command.name).collect();
        text.push(
            Line::new(Style::Strong, group.title).padded(11).and(Style::Command, names.join("  ")),
        );
    }
    text.push(Line::default());
    text.push(Line::prose("`help COMMAND` explains one, with an example. Tab completes."));
    text.push(Line::prose(
        "A room is ROW,COL, from 0,0. To learn: `source queue`, then `source tour`.",
    ));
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
    mistaken_for: &["ls", "list"],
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
    let mut text = vec![Line::prose("Lessons, for `source NAME`")];
    text.extend(lessons.iter().map(line));
    text.push(Line::prose("Mazes, for `load NAME`"));
    text.extend(plain.map(line));
    let games = listed(examples::GAMES, "or");
    text.push(Line::prose(format!("To `play`: {games}. Replays to `source`: {hunts}")));
    Ok(Report::text(text))
}

fn entry(name: &str, width: usize, about: &str) -> Line {
    Line::plain("  ").and(Style::Command, name).padded(width + 4).then(about)
}
