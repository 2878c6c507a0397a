//! `demo`.

use std::rc::Rc;

use serde_json::json;

use super::by_hand;
use crate::demo::{Bug, CAPACITY_RULE, Cost, Demo, Kind, MOST_VALUES, QueueSpec, code};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::Done;
use crate::shell::json;
use crate::shell::keywords::Keyword;
use crate::shell::last_view::LastView;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::view::{self, Line};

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
The kinds. An array has 4 slots at first, or a capacity of up to 100,000.
{kinds}The bugs, each of which implies its kind:
{}`demo costs [N]` counts the work that each kind does on N values.
`demo code` prints its source, in the language that is set.",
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
    let design = take_design(words)?;
    Ok(Action::new(InScript::Lasting, move |shell| start(shell, design)))
}

/// The words of a design, which may come in any order.
#[derive(Default)]
struct DesignWords<'a> {
    kind: Option<&'a str>,
    capacity: Option<&'a str>,
    bug: Option<&'a str>,
}

fn take_design_words<'a>(words: &mut Words<'a>) -> DesignWords<'a> {
    let mut given = DesignWords::default();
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

fn take_design(words: &mut Words<'_>) -> Parsed<QueueSpec> {
    let given = take_design_words(words);
    let mut design = QueueSpec::DEFAULT;
    if let Some(word) = given.capacity {
        let sized =
            design.with_capacity(word).ok_or_else(|| words.expected(word, CAPACITY_RULE))?;
        // A capacity asks for a ring, unless a kind or a bug says otherwise.
        design = sized.with_kind(Kind::Ring);
    }
    if let Some(word) = given.kind {
        if Bug::ALL.iter().any(|bug| bug.name() == word) {
            return Err(words.error(word, format!("this is a bug; write `demo bug={word}`")));
        }
        design =
            design.with_kind(words.choice(word, &Kind::QUEUES.map(|kind| (kind.name(), kind)))?);
    }
    let Some(word) = given.bug.filter(|word| !word.eq_ignore_ascii_case("none")) else {
        return Ok(design);
    };
    let bug = words.choice(word, &Bug::ALL.map(|bug| (bug.name(), bug)))?;
    if given.kind.is_some() && bug.kind() != design.kind() {
        let (its, asked) = (bug.kind().name(), design.kind().name());
        return Err(
            words.error(word, format!("this is a bug of a {its} queue, and not of a {asked} one"))
        );
    }
    Ok(design.with_bug(Some(bug)))
}

fn start(shell: &mut Shell, design: QueueSpec) -> Done {
    if !design.kind().is_array() && design.capacity() != QueueSpec::DEFAULT.capacity() {
        let kind = design.kind().name();
        shell.console.warn(&format!("a {kind} queue has no array, so the capacity plays no part"));
    }
    shell.session.demo = Some(Demo::new(design));
    let demo = shell.session.turn_to_demo();
    shell.console.field("demo", || json::demo(demo));
    shell.show_demo(view::demo::by_hand::introduction);
    Ok(())
}

fn draw(shell: &mut Shell) -> Done {
    if shell.session.demo.is_none() {
        return start(shell, QueueSpec::DEFAULT);
    }
    let demo = shell.session.turn_to_demo();
    if demo.is_running() {
        by_hand::show_line(shell);
    } else {
        shell.console.field("demo", || json::demo(demo));
        shell.show_demo(view::demo::by_hand::at_rest);
    }
    Ok(())
}

fn print_code(shell: &mut Shell) -> Done {
    let demo = shell.session.turn_to_demo();
    let source = code::program(demo.queue().spec(), shell.console.appearance.language);
    shell.console.field("demo", || json::demo(demo));
    let listing = move |_| source.lines().map(|line| Line::rigid().then(line)).collect();
    shell.console.tell(&listing);
    shell.session.last_view = Some(LastView::Fixed(Rc::new(listing)));
    Ok(())
}

fn costs(shell: &mut Shell, counts: &[usize]) -> Done {
    let rows = Cost::table(counts);
    let figures = |cost: &Cost| {
        json!({
            "kind": cost.kind.name(),
            "routine": cost.routine.name(),
            "calls": cost.calls,
            "lines": cost.work.lines,
            "walked_or_moved": cost.work.touches,
        })
    };
    let demo = shell.session.turn_to_demo();
    shell.console.field("demo", || json::demo(demo));
    shell.console.field("costs", || rows.iter().flatten().map(figures).collect());
    shell.show_fixed(move |_| view::demo::costs::table(&rows));
    Ok(())
}
