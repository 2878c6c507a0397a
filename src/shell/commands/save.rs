//! `save`.

use std::path::Path;

use super::contents::{
    Contents, Subject, contents, extension, picture_for, script_folder, trace_format,
};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{Done, fail};
use crate::shell::journal::Journal;
use crate::shell::keywords::{Keyword, Names};
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words, names_of};
use crate::shell::{files, safe_write};
use crate::view::trace::{RoomStyle, TraceFormat};
use crate::view::worksheet::Sheet;

pub const SAVE: Command = Command {
    name: "save",
    usage: "save [WHAT] FILE",
    summary: "write the search, a picture, the maze or a table",
    details: || SAVE_DETAILS.into(),
    example: "save lecture.search",
    keywords,
    names: Names::Files,
    parse,
    ..Command::BLANK
};

const SAVE_DETAILS: &str = "\
With no WHAT it writes the search, which `load` resumes. A FILE ending in .svg or \
.png gets a picture of this step, and .gif the whole search as an animation, or \
with steps=10..40 after FILE, those steps. WHAT is:
  screen      the last view that was drawn, as .svg or .png
  maze        the maze, with any edits; as a matrix if FILE ends in .csv
  explored    the bare grid
  path        the path, a room a line
  trace       the steps so far (at step 0, all of them), as .csv or .md;
              rooms=rc after FILE writes 1,10 as r1c10
  worksheet   an exam question as .md: the maze, the rules and a blank trace;
              `key` after FILE fills it in
  script      the commands that led here";

const SUBJECTS: [(&str, Subject); 7] = [
    ("screen", Subject::Screen),
    ("maze", Subject::Maze),
    ("explored", Subject::Explored),
    ("path", Subject::Path),
    ("trace", Subject::Trace(RoomStyle::Comma)),
    ("worksheet", Subject::Worksheet(Sheet::Blank)),
    ("script", Subject::Script),
];

/// People expect a picture under these names, and text would only look like a broken one.
const OTHER_PICTURES: [&str; 12] =
    ["pdf", "jpg", "jpeg", "bmp", "webp", "tif", "tiff", "eps", "ps", "heic", "avif", "mp4"];

fn keywords() -> Vec<Keyword> {
    let mut keywords = Keyword::flags(names_of(&SUBJECTS).into_iter().chain(["key"]));
    keywords.extend([
        Keyword::option("rooms", names_of(&RoomStyle::NAMED)),
        Keyword::option("steps", []),
    ]);
    keywords
}

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let (first, named) = (words.peek(), words.keyword(&SUBJECTS));
    let name = words.file_name("the name of the file to write")?;
    let mut subject = named.or(picture_for(Path::new(&name))).unwrap_or(Subject::Search);
    if matches!(subject, Subject::Animation(..))
        && let Some(range) =
            words.option("steps").or_else(|| words.is_at_number().then(|| words.take()))
    {
        let steps = words.range_in(range)?;
        subject = Subject::Animation(*steps.start(), *steps.end());
    } else if let Some(range) = words.option("steps") {
        return Err(words.error(range, "steps= is for an animation, whose name ends in .gif"));
    }
    // Of two words, the first was meant to be the subject.
    if let (Some(first), None, Some(_)) = (first, named, words.peek()) {
        return Err(words.expected_one_of(first, &names_of(&SUBJECTS)));
    }
    if let Subject::Trace(rooms) = &mut subject
        && let Some(style) = words.option("rooms")
    {
        *rooms = words.choice(style, &RoomStyle::NAMED)?;
    }
    if matches!(subject, Subject::Worksheet(_)) && words.flag("key") {
        subject = Subject::Worksheet(Sheet::Key);
    }
    Ok(Action::new(InScript::Omitted, move |shell| save(shell, subject, &name)))
}

fn save(shell: &mut Shell, subject: Subject, name: &str) -> Done {
    let path = files::path(name);
    check_allowed(shell, subject, name, &path)?;
    if path.is_file() {
        shell.confirm(&format!("Replace {name}?"), "nothing was saved")?;
    }
    let (keyboard, appearance) = (shell.console.keyboard.clone(), shell.console.appearance);
    let noun = shell.console.patiently(|| {
        let Contents { noun, write } =
            contents(&shell.session, &shell.journal, appearance, subject, &path)?;
        safe_write::write(&path, write, &keyboard)
            .map_err(|error| files::unwritable(name, &error))?;
        Ok(noun)
    })?;
    log::info!("saved {noun} to {name}");

    if matches!(subject, Subject::Maze | Subject::Search) {
        let loaded = shell.session.loaded_mut()?;
        loaded.has_unsaved_edits = false;
        loaded.history.note_saved();
        shell.journal.note_saved_over(&files::resolved(&path), &shell.session);
    }
    if let Some(doubt) = doubt(&shell.journal, subject, &path) {
        shell.console.warn(&format!("{name} {doubt}"));
    }
    let tip = match (subject, trace_format(&path)) {
        (Subject::Trace(RoomStyle::Comma), TraceFormat::Csv) => {
            ". If your spreadsheet takes 1,10 for a number, add `rooms=rc`."
        }
        _ => "",
    };
    shell.console.say(&format!("saved {noun} to {name}{tip}"));
    Ok(())
}

/// How the file at `path` may fail to do what its owner expects.
fn doubt(journal: &Journal, subject: Subject, path: &Path) -> Option<String> {
    match (subject, extension(path).as_str()) {
        (_, "xlsx" | "xls" | "docx") => Some("holds plain text; name a table .csv or .md".into()),
        (Subject::Search, "mzs") => Some("is for `load`; `save script` writes commands".into()),
        (Subject::Worksheet(_), "csv") => Some("holds Markdown; name it .md".into()),
        (Subject::Script, _) => {
            journal.doubt(&script_folder(path)).map(|why| format!("may not lead back here: {why}"))
        }
        _ => None,
    }
}

fn check_allowed(shell: &Shell, subject: Subject, name: &str, path: &Path) -> Done {
    let (resolved, extension) = (files::resolved(path), extension(path));
    let fault = if subject != Subject::Maze && shell.session.maze_files.contains(&resolved) {
        format!("{name} is a maze that was loaded, and only `save maze` may replace it")
    } else if shell.session.collections.contains(&resolved) {
        format!(
            "{name} was loaded with maze=, and its other mazes would be lost; save under another name"
        )
    } else if shell.is_running(&resolved) {
        format!("{name} is the script that is running; save under another name")
    } else if path.is_dir() || name.ends_with(std::path::is_separator) {
        format!("{name} is a folder; name a file in it")
    } else if OTHER_PICTURES.contains(&extension.as_str()) {
        format!(
            "mazesh writes no .{extension} files; a picture is .svg or .png, and an animation .gif"
        )
    } else {
        return Ok(());
    };
    Err(fail(fault))
}
