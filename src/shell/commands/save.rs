//! `save`.

use std::io::Write;
use std::path::Path;

use super::contents::{Contents, Subject, contents, script_folder};
use super::{by_hand, worksheets};
use crate::report::Report;
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{CommandResult, Failure, fail};
use crate::shell::file_kind::FileKind;
use crate::shell::keywords::{Keyword, Names};
use crate::shell::mode::Answer;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words, names_of};
use crate::shell::{files, question};
use crate::text::{MOST_NAMED, spaced};
use crate::view::trace::RoomStyle;

pub const SAVE: Command = Command {
    name: "save",
    usage: "save [WHAT] FILE [force]",
    short_usage: Some("save [WHAT] FILE"),
    summary: "save the search, a picture, the maze or a table",
    details: || SAVE_DETAILS.into(),
    example: "save lecture.search",
    keywords,
    names: Names::Files,
    parse,
    ..Command::BLANK
};

const SAVE_DETAILS: &str = "\
Without WHAT, the name of the FILE decides what is saved:
  .svg, .png  a picture of this step, or at `demo>` of the demo queue
  .gif, .html the whole search, as an animation or a web page to step through;
              add steps=10..40 for a part of it
  any other   the search or the recording, which `load` can open again
WHAT can be:
  screen      the last view, as .svg, .png or .html
  maze        the maze with your edits; as a matrix if FILE ends in .csv
  explored    the maze as plain text, with x on explored rooms
  path        the path, with one room on each line
  trace       a table of the steps, as .csv or .md; rooms=rc writes r1c10
  worksheet   exam questions, as .md or .html; add `key` for the answers,
              seed=N for other questions, or names=FILE for a whole class
  script      the commands that you have typed
mazesh asks before it replaces a file of another kind, unless you add `force`.";

/// Each takes the words that may follow the file's name.
type TakeSubject = fn(&mut Words<'_>) -> Parsed<Subject>;

const SUBJECTS: [(&str, TakeSubject); 7] = [
    ("screen", |_| Ok(Subject::Screen)),
    ("maze", |_| Ok(Subject::Maze)),
    ("explored", |_| Ok(Subject::Explored)),
    ("path", |_| Ok(Subject::Path)),
    ("trace", |words| {
        let style = words.option("rooms").map(|style| words.choice(style, &RoomStyle::NAMED));
        Ok(Subject::Trace(style.transpose()?.unwrap_or(RoomStyle::Comma)))
    }),
    ("worksheet", |words| worksheets::Request::take(words).map(Subject::Worksheet)),
    ("script", |_| Ok(Subject::Script)),
];

fn keywords() -> Vec<Keyword> {
    let mut keywords = Keyword::flags(names_of(&SUBJECTS).into_iter().chain(["key", "force"]));
    keywords.extend([
        Keyword::option("rooms", names_of(&RoomStyle::NAMED)),
        Keyword::option("steps", []),
        Keyword::option("seed", []),
        Keyword::option("names", []),
    ]);
    keywords
}

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let (first, named) = (words.peek(), words.keyword(&SUBJECTS));
    let name = words.file_name("the name of the file to write")?;
    if named.is_some() && name.eq_ignore_ascii_case("key") {
        return Err(Failure::new(
            "give the name of the file before `key`, as in `save worksheet key.html key`",
        ));
    }
    let mut subject =
        named.map_or_else(|| Ok(Subject::of_name(name.as_ref())), |take| take(words))?;
    if matches!(subject, Subject::Steps(..))
        && let Some(range) =
            words.option("steps").or_else(|| words.is_at_number().then(|| words.take()))
    {
        let steps = words.range_in(range)?;
        subject = Subject::Steps(*steps.start(), *steps.end());
    } else if let Some(range) = words.option("steps") {
        return Err(
            words.error(range, "steps= is for a whole search, whose name ends in .gif or .html")
        );
    }
    let is_forced = words.flag("force");
    // Of two words, the first was meant to be the subject.
    if let (Some(first), None, Some(_), false) = (first, named, words.peek(), is_forced) {
        return Err(words.expected_one_of(first, &names_of(&SUBJECTS)));
    }
    Ok(Action::new(InScript::Omitted, move |shell| {
        let path = files::path(&*shell.host, &name);
        let must_ask = check_target(shell, subject.kind(&path, shell), &name, &path, is_forced)?;
        let words = format!("Replace {name}?");
        let save = move |shell: &mut Shell| save(shell, &subject, &name, &path).map(Answer::from);
        if must_ask {
            Ok(question::confirm(&words, "nothing was saved", save))
        } else {
            save(shell)
        }
    }))
}

/// `save FILE.html`, with no question.
pub fn save_page(shell: &mut Shell, path: &Path) -> CommandResult {
    let (subject, name) = (Subject::of_name(path), path.to_string_lossy());
    check_target(shell, subject.kind(path, shell), &name, path, false)?;
    save(shell, &subject, &name, path)
}

fn save(shell: &mut Shell, subject: &Subject, name: &str, path: &Path) -> CommandResult {
    let (host, mut missing) = (shell.host.clone(), Vec::new());
    let Contents { noun, write, remark, warnings } = contents(shell, subject, path)?;
    files::write(
        &*host,
        path,
        name,
        Box::new(|file: &mut dyn Write| write(file).map(|letters| missing = letters)),
    )?;
    warnings.iter().for_each(|warning| shell.warn(warning));
    if !missing.is_empty() {
        let more = if missing.len() > MOST_NAMED { " ..." } else { "" };
        shell.warn(&format!("the font for pictures does not have {}{more}, so {name} shows empty boxes there; an .svg file can show every letter", spaced(missing.iter().take(MOST_NAMED))));
    }
    log::info!("saved {noun} to {name}");

    if matches!(subject, Subject::Maze | Subject::Search)
        && let Some(loaded) = &mut shell.session.loaded
    {
        (loaded.has_unsaved_edits, loaded.is_drawn_by_hand) = (false, false);
        loaded.history.note_saved();
        shell.journal.note_saved_over(&*host, &host.resolved(path), &shell.session);
    }
    if matches!(subject, Subject::Script)
        && let Some(why) = shell.journal.doubt(&*host, &script_folder(&*host, path))
    {
        shell.warn(&format!("{name} may not give the same result: {why}"));
    }
    let tip = remark.map(|remark| format!(". {remark}")).unwrap_or_default();
    Ok(Report::sentence(&format!("saved {noun} to {name}{tip}")).with(by_hand::field(shell)))
}

/// Fails if a file of that `kind` may not be written at `path`, and says whether to ask first.
pub fn check_target(
    shell: &mut Shell,
    kind: FileKind,
    name: &str,
    path: &Path,
    is_forced: bool,
) -> CommandResult<bool> {
    check_name(shell, kind, name, path)?;
    let replaces =
        !is_forced && !shell.script_options.force && files::has_contents(&*shell.host, path);
    Ok(replaces && must_ask_to_replace(shell, kind, name, path)?)
}

fn check_name(shell: &Shell, kind: FileKind, name: &str, path: &Path) -> CommandResult<()> {
    if shell.is_running(&shell.host.resolved(path)) {
        Err(fail(format!("{name} is the script that is running; save under another name")))
    } else if files::is_folder(&*shell.host, path) || name.ends_with(std::path::is_separator) {
        Err(fail(format!("{name} is a folder; give the name of a file in it")))
    } else {
        kind.check_name(path)
    }
}

/// A file of the same `kind` may be replaced. For any other the prompt asks, and a script fails.
fn must_ask_to_replace(
    shell: &mut Shell,
    kind: FileKind,
    name: &str,
    path: &Path,
) -> CommandResult<bool> {
    let resolved = shell.host.resolved(path);
    let was_loaded = shell.session.maze_files.contains(&resolved);
    let maze = shell.session.loaded.as_ref().map(|loaded| &*loaded.maze);
    let objection = if was_loaded && !matches!(kind, FileKind::Maze) {
        format!("{name} is a maze that was loaded, and only `save maze` may replace it")
    } else if shell.session.collections.contains(&resolved) {
        format!("{name} was loaded with maze=, and its other mazes would be lost")
    } else if !was_loaded && !kind.is_kind_of(&*shell.host, path, maze)? {
        format!("{name} already exists, and is not {}", kind.noun())
    } else {
        return Ok(kind.may_be_handmade() && shell.is_running_typed_line());
    };
    if !shell.is_running_typed_line() {
        let force = if shell.scripts.is_empty() { "--force" } else { "force" };
        return Err(fail(format!(
            "{objection}. Save under another name, or add `{force}` to replace it"
        )));
    }
    shell.tell(Report::sentence(&format!("{objection}.")));
    Ok(true)
}
