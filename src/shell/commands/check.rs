//! `check`.

use crate::check::{self, AnswerKey, CheckOptions, Judgement, Part, Verdict};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{Done, Status, fail};
use crate::shell::files::Input;
use crate::shell::keywords::{Keyword, Names};
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::shell::{examples, json};
use crate::text;
use crate::view;

pub const CHECK: Command = Command {
    name: "check",
    usage: "check [order|path|explored] FILE [strict] [match=TEXT]",
    summary: "find the first wrong step in your program's output",
    details: || CHECK_DETAILS.into(),
    example: "check mine.txt match=visit",
    keywords,
    names: Names::Files,
    parse,
    ..Command::BLANK
};

const CHECK_DETAILS: &str = "\
FILE holds what your own search printed for the loaded maze: the rooms it dequeued, \
a path, a marked grid, a length, or yes or no. Name a part to judge only that one. \
`strict` fails a search that dequeues a room twice, and `match` keeps only the lines \
that hold TEXT.";

const OUTPUT_LIMIT: usize = 128 << 20;

/// The parts that can be named, to be judged alone.
const PARTS: [Part; 3] = [Part::Order, Part::Path, Part::Explored];

fn keywords() -> Vec<Keyword> {
    let mut keywords = Keyword::flags(PARTS.map(Part::name));
    keywords.extend([Keyword::flag("strict"), Keyword::option("match", [])]);
    keywords
}

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let only = words.keyword(&PARTS.map(|part| (part.name(), part)));
    let mut options = CheckOptions { only, ..CheckOptions::default() };
    let name = words.text("the file that holds your program's output")?;
    loop {
        if words.flag("strict") {
            options.strict = true;
        } else if let Some(wanted) = words.option("match") {
            options.matching = Some(wanted.to_owned());
        } else {
            return Ok(Action::new(InScript::Omitted, move |shell| check(shell, &name, &options)));
        }
    }
}

fn check(shell: &mut Shell, name: &str, options: &CheckOptions) -> Done {
    let key = AnswerKey::new(shell.session.search()?);
    let judgement = judge_file(shell, &key, name, options)?;
    shell.console.show(|screen| view::check::report(&judgement, &key, screen));
    Ok(())
}

/// Judges the output in the file `name`, and sets the JSON fields and the exit status by it.
pub fn judge_file(
    shell: &mut Shell,
    key: &AnswerKey,
    name: &str,
    options: &CheckOptions,
) -> Done<Judgement> {
    let output = read_output(shell, name);
    let judgement = match &output {
        Ok(bytes) => judge_bytes(key, bytes, options),
        Err(_) => Judgement::unclear("the file could not be read"),
    };
    shell.console.field("file", || json::string(name));
    for (field, value) in json::judgement(&judgement) {
        shell.console.field(field, || value);
    }
    output?;
    log::info!("checked {name}: {}, {}", judgement.verdict().name(), judgement.headline());
    for skipped in &judgement.skipped {
        shell.console.warn(&format!("{name}: {skipped}"));
    }
    shell.raise_status(match judgement.verdict() {
        Verdict::Correct => Status::Done,
        Verdict::Wrong => Status::No,
        Verdict::Unclear => Status::Error,
    });
    Ok(judgement)
}

fn judge_bytes(key: &AnswerKey, bytes: &[u8], options: &CheckOptions) -> Judgement {
    let output = text::decode(bytes);
    let mut judgement = check::judge(key, &output.text, options);
    // Lost letters matter only if they may be why the output did not pass.
    if output.has_bad_bytes && judgement.verdict() != Verdict::Correct {
        let warning =
            "the output is not UTF-8, so some symbols are lost; print it or save it as UTF-8";
        judgement.skipped.push(warning.into());
    }
    judgement
}

fn read_output(shell: &Shell, name: &str) -> Done<Vec<u8>> {
    let is_piped = name == "-" && shell.scripts.is_empty() && shell.editor.is_none();
    let input = if is_piped { Input::Stdin } else { shell.find(name, examples::MAZES)? };
    input.read(name, |bytes| {
        if text::is_binary(bytes, &bytes[..bytes.len().min(1024)]) {
            return Err(fail(format!("{name} is binary data; if it is text, save it as UTF-8")));
        }
        if bytes.len() > OUTPUT_LIMIT {
            let limit = OUTPUT_LIMIT >> 20;
            return Err(fail(format!("{name} is over the limit of {limit} MiB for an output")));
        }
        Ok(())
    })
}
