//! `expect`.

use crate::report::Report;
use serde_json::Value;

use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{CommandResult, Failure, Status, fail};
use crate::shell::grammar::unquoted;
use crate::shell::json;
use crate::shell::keywords::Keyword;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::text;

pub const EXPECT: Command = Command {
    name: "expect",
    usage: "expect FIELD VALUE",
    summary: "stop the script, with status 1, if a value is different",
    details: || EXPECT_DETAILS.into(),
    example: "expect rows 5",
    keywords: || {
        FIELDS.iter().map(|field| Keyword::before(field.name, field.values.to_vec())).collect()
    },
    parse,
    ..Command::BLANK
};

const EXPECT_DETAILS: &str = "\
FIELD is rows, cols, state, steps, queue_len, peak_queue, path_length, path_cost or enqueued. It \
can also be a field of a game or of the demo queue, such as game.state or demo.values.";

/// A field of the JSON objects, with the values that Tab offers for it.
#[derive(Clone, Copy)]
struct Field {
    name: &'static str,
    values: &'static [&'static str],
}

const FIELDS: &[Field] = &[
    Field { name: "rows", values: &[] },
    Field { name: "cols", values: &[] },
    Field { name: "state", values: &["incomplete", "ready", "searching", "solved", "unsolvable"] },
    Field { name: "steps", values: &[] },
    Field { name: "queue_len", values: &[] },
    Field { name: "peak_queue", values: &[] },
    Field { name: "path_length", values: &["null"] },
    Field { name: "path_cost", values: &["null"] },
    Field { name: "enqueued", values: &[] },
    Field { name: "demo.kind", values: &["linked", "tailless", "ring", "shift"] },
    Field { name: "demo.bug", values: &["null"] },
    Field { name: "demo.values", values: &[] },
    Field { name: "demo.lost", values: &[] },
    Field { name: "game.state", values: &["playing", "won", "lost"] },
    Field { name: "game.player", values: &[] },
    Field { name: "game.moves", values: &[] },
    Field { name: "game.keys", values: &[] },
    Field { name: "game.messages", values: &[] },
    Field { name: "game.monsters", values: &[] },
    Field { name: "game.power", values: &[] },
    Field { name: "game.powers", values: &[] },
];

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let names: Vec<_> = FIELDS.iter().map(|field| (field.name, field.name)).collect();
    let field = words.one_of(&names)?;
    let wanted = words.take_rest();
    if wanted.is_empty() {
        return Err(words.expected(wanted, &format!("the value that {field} should have")));
    }
    let wanted = text::printable(unquoted(wanted)).into_owned();
    Ok(Action::new(InScript::Omitted, move |shell| expect(shell, field, &wanted)))
}

fn expect(shell: &mut Shell, field: &str, wanted: &str) -> CommandResult {
    let found = match field.split_once('.') {
        Some(("game", name)) => json::game(shell.session.game_mut()?)[name].take(),
        Some((_, name)) => {
            let demo = shell.session.demo.as_ref();
            json::demo(demo.ok_or_else(|| fail("there is no demo queue; `demo` starts one"))?)[name]
                .take()
        }
        None if field == "enqueued" => {
            shell.session.loaded().map(|_| json::enqueued(&shell.session))?
        }
        None => shell
            .session
            .loaded()
            .map(|_| Value::from_iter(json::status(&shell.session))[field].take())?,
    };
    if is_spelled(&found, wanted) {
        return Ok(Report::default());
    }
    let found = found.as_str().map_or_else(|| found.to_string(), str::to_owned);
    let failure = Failure::new(format!("expected {field} {wanted}, but it is {found}"));
    Err(Failure { status: Status::No, ..failure }.into())
}

/// Brackets, quotes, spaces and case are left to taste: `3,0` spells `[3, 0]`.
fn is_spelled(value: &Value, spelling: &str) -> bool {
    let bare = |text: &str| text.replace(['[', ']', '(', ')', '"', ' '], "").to_lowercase();
    bare(&value.to_string()) == bare(spelling)
}
