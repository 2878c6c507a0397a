//! `demo`.

use serde_json::json;

use super::by_hand;
use crate::demo::{Bug, CAPACITY_RULE, Cost, Demo, Kind, MOST_VALUES, QueueSpec, code};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::CommandResult;

use crate::shell::keywords::Keyword;

use crate::report::{Line, Report, blocks};
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::view;

pub const DEMO: Command = Command {
    name: "demo",
    mistaken_for: &["size", "length", "empty"],
    usage: "demo [KIND] [capacity=N] [bug=NAME]",
    summary: "draw the demo queue, or start an empty one",
    details,
    example: "demo bug=stale-tail",
    keywords,
    parse,
    ..Command::BLANK
};

fn details() -> String {
    let entry = |name: &str, about: &str| format!("  {name:18}{about}\n");
    let kinds = Kind::QUEUES.map(|kind| entry(kind.name(), kind.about())).concat();
    let bugs =
        Bug::ALL.map(|bug| entry(bug.name(), &format!("{}: {}", bug.kind().name(), bug.about())));
    format!(
        "\
The kinds of queue. An array starts with 4 slots, or with `capacity=N`.
{kinds}The bugs. Each belongs to one kind of queue.
{}`demo costs [N]` counts the work that each kind does for N values.
`demo code` prints the code of the queue. `set language` chooses the language.",
        bugs.concat()
    )
}

fn keywords() -> Vec<Keyword> {
    let mut keywords =
        Keyword::flags(Kind::QUEUES.map(Kind::name).into_iter().chain(["costs", "code"]));
    keywords
        .extend([Keyword::option("capacity", []), Keyword::option("bug", Bug::ALL.map(Bug::name))]);
    keywords
}

const USUAL_COUNTS: [usize; 3] = [10, 100, 1000];

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    if words.peek().is_none() {
        return Ok(Action::new(InScript::Lasting, draw));
    }
    if words.flag("code") {
        return Ok(Action::new(InScript::Lasting, print_code));
    }
    if words.flag("costs") {
        let counts = match words.peek() {
            Some(_) => vec![words.count_or(1, 1..=MOST_VALUES, "how many values")?],
            None => USUAL_COUNTS.to_vec(),
        };
        return Ok(Action::new(InScript::Lasting, move |shell| costs(shell, &counts)));
    }
    let spec = take_spec(words)?;
    Ok(Action::new(InScript::Lasting, move |shell| start_as_typed(shell, spec)))
}

/// The words of a spec, which may come in any order.
#[derive(Default)]
struct SpecWords<'a> {
    kind: Option<&'a str>,
    capacity: Option<&'a str>,
    bug: Option<&'a str>,
}

fn take_spec_words<'a>(words: &mut Words<'a>) -> SpecWords<'a> {
    let mut given = SpecWords::default();
    loop {
        if let Some(bug) = words.option("bug") {
            given.bug = Some(bug);
        } else if let Some(capacity) = words.option("capacity") {
            given.capacity = Some(capacity);
        } else if given.kind.is_none() && words.peek().is_some_and(|word| !word.contains('=')) {
            given.kind = Some(words.take());
        } else {
            return given;
        }
    }
}

fn take_spec(words: &mut Words<'_>) -> Parsed<QueueSpec> {
    let given = take_spec_words(words);
    let mut spec = QueueSpec::DEFAULT;
    if let Some(word) = given.capacity {
        let sized = spec.with_capacity(word).ok_or_else(|| words.expected(word, CAPACITY_RULE))?;
        // A capacity asks for a ring, unless a kind or a bug says otherwise.
        spec = sized.with_kind(Kind::Ring);
    }
    if let Some(word) = given.kind {
        if Bug::ALL.iter().any(|bug| bug.name() == word) {
            return Err(
                words.error(word, format!("this is the name of a bug; write `demo bug={word}`"))
            );
        }
        spec = spec.with_kind(words.choice(word, &Kind::QUEUES.map(|kind| (kind.name(), kind)))?);
    }
    let Some(word) = given.bug.filter(|word| !word.eq_ignore_ascii_case("none")) else {
        return Ok(spec);
    };
    let bug = words.choice(word, &Bug::ALL.map(|bug| (bug.name(), bug)))?;
    if given.kind.is_some() && bug.kind() != spec.kind() {
        let (its, asked) = (bug.kind().name(), spec.kind().name());
        return Err(
            words.error(word, format!("this bug belongs to a {its} queue, not to a {asked} queue"))
        );
    }
    Ok(spec.with_bug(Some(bug)))
}

fn start_as_typed(shell: &mut Shell, spec: QueueSpec) -> CommandResult {
    if !spec.kind().is_array() && spec.capacity() != QueueSpec::DEFAULT.capacity() {
        let kind = spec.kind().name();
        shell.warn(&format!("a {kind} queue has no array, so the capacity is not used"));
    }
    Ok(start(shell, spec))
}

/// Replaces the demo queue with an empty one.
pub fn start(shell: &mut Shell, spec: QueueSpec) -> Report {
    shell.session.demo = Some(Demo::new(spec));
    by_hand::show(shell, view::demo::by_hand::introduction)
}

fn draw(shell: &mut Shell) -> CommandResult {
    match &shell.session.demo {
        None => Ok(start(shell, QueueSpec::DEFAULT)),
        Some(_) => Ok(by_hand::show_current(shell)),
    }
}

fn print_code(shell: &mut Shell) -> CommandResult {
    let report = by_hand::show(shell, |demo, notation| {
        let source = code::program(demo.queue().spec(), notation);
        blocks![Vec::from_iter(source.lines().map(|line| Line::rigid().then(line)))]
    });
    Ok(Report { text_from: Some(0), ..report })
}

fn costs(shell: &mut Shell, counts: &[usize]) -> CommandResult {
    let rows = Cost::table(counts);
    let figures = |cost: &Cost| {
        json!({
            "kind": cost.kind.name(),
            "routine": cost.routine.name(),
            "calls": cost.calls,
            "lines": cost.work.lines,
            "walked_or_moved": cost.work.loop_passes,
        })
    };
    let report = by_hand::show(shell, |_, _| view::demo::costs::table(&rows));
    Ok(report.with([("costs", rows.iter().flatten().map(figures).collect())]))
}
