//! `check`.

use std::path::Path;

use crate::grade::check::{self, CheckOptions, Judgement, Part};
use crate::grade::{Algorithm, AnswerKey, Verdict};
use crate::interrupt::check_memory;
use crate::report::{Field, Report};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{CommandResult, fail};
use crate::shell::keywords::{Keyword, Names};
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words, names_of};
use crate::shell::{files, json};
use crate::text;
use crate::view::{self, check::Start};

pub const CHECK: Command = Command {
    name: "check",
    usage: "check [order|path|explored] FILE [OPTION...]",
    summary: "find the first wrong step in your program's output",
    details: || CHECK_DETAILS.into(),
    example: "check mine.txt match=visit",
    keywords,
    names: Names::Files,
    parse,
    ..Command::BLANK
};

const CHECK_DETAILS: &str = "\
FILE contains what your program printed for the loaded maze: the rooms that it dequeued, a path, \
a grid, a length, or yes or no. To check only one part, put its name before FILE.
  explain            show how mazesh understood each line
  strict             call a search wrong if it dequeues a room twice
  as=SEARCH          the search you wrote: bfs, dfs, dijkstra, greedy or astar
  require=PART,...   the parts that must be printed, such as order,path
  match=TEXT         read only the lines that contain TEXT";

/// Of a longer output, this much is judged.
const OUTPUT_LIMIT: usize = 128 << 20;

const SOURCE_EXTENSIONS: [&str; 7] = ["py", "java", "c", "cpp", "cs", "js", "rs"];

/// The parts that can be named, to be judged alone.
const PARTS: [Part; 3] = [Part::Order, Part::Path, Part::Explored];

fn keywords() -> Vec<Keyword> {
    let mut keywords =
        Keyword::flags(PARTS.map(Part::name).into_iter().chain(["explain", "strict"]));
    keywords.extend([
        Keyword::option("as", names_of(&Algorithm::NAMED)),
        Keyword::option("require", Part::ALL.map(Part::name)),
        Keyword::option("match", []),
    ]);
    keywords
}

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let only = words.keyword(&PARTS.map(|part| (part.name(), part)));
    let (mut options, mut algorithm) =
        (CheckOptions { only, ..CheckOptions::default() }, Algorithm::default());
    let name = words.file_name("the file that contains your program's output")?;
    loop {
        if words.flag("strict") {
            options.strict = true;
        } else if words.flag("explain") {
            options.explain = true;
        } else if let Some(wanted) = words.option("match") {
            options.matching = Some(wanted.to_owned());
        } else if let Some(name) = words.option("as") {
            algorithm = words.choice(name, &Algorithm::NAMED)?;
        } else if let Some(parts) = words.option("require") {
            for part in parts.split(',') {
                options
                    .required
                    .push(words.choice(part, &Part::ALL.map(|part| (part.name(), part)))?);
            }
        } else {
            return Ok(Action::new(InScript::Omitted, move |shell| {
                check(shell, name.as_ref(), algorithm, &options)
            }));
        }
    }
}

fn check(
    shell: &mut Shell,
    path: &Path,
    algorithm: Algorithm,
    options: &CheckOptions,
) -> CommandResult {
    let search = shell.session.search()?;
    let key = AnswerKey::try_new(search, algorithm, &*shell.host)?;
    let start = Start::Shell(search.settings(), shell.session.appearance.notation);
    let (judgement, fields) = judge_file(shell, &key, path, options)?;
    for warning in &judgement.warnings {
        shell.warn(&format!("{}: {warning}", path.display()));
    }
    shell.session.switch_to_maze();
    Ok(Report::new(shell.session.keep_view(view::check::report(&judgement, &key, &start)))
        .with(fields))
}

/// Judges the output in the file at `path`, and sets the exit status by it. The caller gives the
/// judgement's warnings.
pub fn judge_file(
    shell: &mut Shell,
    key: &AnswerKey,
    path: &Path,
    options: &CheckOptions,
) -> CommandResult<(Judgement, Vec<Field>)> {
    let name = path.to_string_lossy();
    let fields = |judgement: &Judgement| -> Vec<Field> {
        [("file", json::string(&name))].into_iter().chain(json::judgement(judgement)).collect()
    };
    let bytes = read_output(shell, path).map_err(|stop| {
        stop.with_report(|report| {
            report.fields = fields(&Judgement::unclear("the file could not be read"))
        })
    })?;
    let (judgement, explanation) = judge_bytes(shell, key, &bytes, options)?;
    log::info!("checked {name}: {}, {}", judgement.verdict().name(), judgement.headline());

    shell.raise_status(judgement.verdict().into());
    let fields = explanation.into_iter().chain(fields(&judgement)).collect();
    Ok((judgement, fields))
}

/// Any explanation that is asked for is told at once, and given as a field.
fn judge_bytes(
    shell: &mut Shell,
    key: &AnswerKey,
    bytes: &[u8],
    options: &CheckOptions,
) -> CommandResult<(Judgement, Option<Field>)> {
    let (is_cut, bytes) = (bytes.len() > OUTPUT_LIMIT, &bytes[..bytes.len().min(OUTPUT_LIMIT)]);
    check_memory(text::as_utf8(bytes).map_or(text::memory_to_decode(bytes), |_| 0))?;
    let decoded = text::decode(bytes);
    // Half a number is another number.
    let whole =
        if is_cut { decoded.text.trim_end_matches(char::is_numeric) } else { &decoded.text };
    let output = check::plain_text(whole, &*shell.host)?;
    let mut judgement = check::judge(key, &output, is_cut, options, &*shell.host)?;
    // Lost letters matter only if they may be why the output did not pass.
    if decoded.has_bad_bytes && judgement.verdict() != Verdict::Correct {
        let warning =
            "the output is not UTF-8, so some symbols are lost; print it or save it as UTF-8";
        judgement.warnings.push(warning.into());
    }
    if !options.explain {
        return Ok((judgement, None));
    }
    shell.tell_part(Report::new(view::check::explanation(
        &judgement,
        &output,
        shell.host.space(),
    )))?;
    let explanation = shell.field("lines", || json::explanation(&judgement));
    Ok((judgement, explanation))
}

pub fn is_source_code(path: &Path) -> bool {
    SOURCE_EXTENSIONS.contains(&files::extension(path).as_str())
}

/// The output, or one byte more of it than the limit.
fn read_output(shell: &Shell, path: &Path) -> CommandResult<Vec<u8>> {
    if is_source_code(path) {
        return Err(fail(format!(
            "{} is source code. `check` needs a file with what your program printed. To run the program, see `help test`",
            path.display()
        )));
    }
    let (input, name) = shell.find_input(path)?;
    let bytes = input.read(&*shell.host, &name, OUTPUT_LIMIT + 1, |_| Ok(()))?;
    // C programs print stray zero bytes, but never every second one, as UTF-16 has them.
    let head = &bytes[..bytes.len().min(1024)];
    let has_few_zeros = 3 * head.iter().filter(|&&byte| byte == 0).count() < head.len();
    let is_text = has_few_zeros && !text::decode(head).has_bad_bytes;
    if !is_text && text::is_binary(&bytes, head) {
        return Err(fail(format!("{name} is binary data; if it is text, save it as UTF-8")));
    }
    Ok(bytes)
}
