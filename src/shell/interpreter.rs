//! Running commands: a statement, a line, or a whole script.

use std::io::Read;
use std::path::Path;
use std::{fs, mem};

use super::command::{Commands, InScript};
use super::failure::{Done, Stop, fail};
use super::files::{self, Input};
use super::grammar::{self, LINE_LIMIT, LINE_TOO_LONG, Statement};
use super::journal::Moment;
use super::script::{Progress, Script, ScriptSource};
use super::state::Shell;
use super::{examples, lesson};
use crate::text::{self, SAVE_AS_UTF8};

const DEEPEST: usize = 32;

pub fn run_line(shell: &mut Shell, commands: Commands, line: &str) -> Done {
    run_rest_of_line(shell, commands, line, &mut 0)
}

/// Runs the statements after those that have `begun`, and counts them there.
fn run_rest_of_line(shell: &mut Shell, commands: Commands, line: &str, begun: &mut usize) -> Done {
    if line.len() > LINE_LIMIT {
        let name = text::shortened(line.split_whitespace().next().unwrap_or_default());
        let refusal = shell.report(&name, fail(LINE_TOO_LONG));
        return unless_kept_going(shell, refusal);
    }
    for statement in grammar::statements(line).skip(*begun) {
        *begun += 1;
        shell.left_lesson.is_being_left = false;
        if shell.script_options.echo && !shell.is_at_prompt() {
            shell.console.echo(&shell.session.prompt(), statement.text);
        }
        let outcome = run_statement(shell, commands, statement);
        unless_kept_going(shell, outcome)?;
        shell.check_for_reader()?;
        shell.console.keyboard.check()?;
    }
    Ok(())
}

fn run_statement(shell: &mut Shell, commands: Commands, statement: Statement<'_>) -> Done {
    log::debug!("command: {}", statement.text);
    // JSON reports the command's word even when it is misspelt.
    let word = statement.first_word();
    let name =
        commands.find(word).map_or_else(|| text::shortened(word), |command| command.name.into());
    shell.reported(&name, |shell| {
        let action = commands.parse(statement)?;
        let before = Moment::of(&shell.session);
        let outcome = (action.work)(shell);
        let in_script = match action.in_script {
            InScript::OfCodeOnScreen if shell.session.demo_on_screen().is_some() => {
                InScript::Lasting
            }
            InScript::OfCodeOnScreen => InScript::AsTyped,
            other => other,
        };
        match in_script {
            InScript::Lasting if outcome.is_ok() => shell.journal.record_lasting(statement.text),
            InScript::AsTyped if outcome.is_ok() => shell.journal.record(statement.text),
            InScript::Omitted => {}
            _ if Moment::of(&shell.session) != before => {
                shell.journal.record_moment(&shell.session)
            }
            _ => {}
        }
        outcome
    })
}

/// Lets a failure pass if `--keep-going` was asked for.
pub fn unless_kept_going(shell: &Shell, outcome: Done) -> Done {
    match outcome {
        Err(Stop::Failed(_)) if shell.script_options.keep_going && !shell.is_at_prompt() => Ok(()),
        outcome => outcome,
    }
}

pub fn open_script(shell: &Shell, path: &Path) -> Done<(Script, Box<dyn Read>)> {
    let (input, name) = (shell.find(path, examples::SCRIPTS)?, path.to_string_lossy());
    let source = match &input {
        Input::File(path) => ScriptSource::File(files::resolved(path)),
        _ => ScriptSource::Text,
    };
    if source != ScriptSource::Text && shell.scripts.iter().any(|script| script.source == source) {
        return Err(fail(format!("{name} sources itself")));
    }
    if shell.scripts.len() > DEEPEST {
        return Err(fail(format!("source within source is over the limit of {DEEPEST} deep")));
    }
    let text = shell.console.is_live().then(|| whole_text(&input)).flatten();
    Ok((Script::new(&name, source, text.as_deref()), input.open(&name)?))
}

/// A look ahead, to count a lesson's screens. A pipe cannot be read twice.
fn whole_text(input: &Input) -> Option<String> {
    const LONGEST_LESSON: u64 = 1 << 20;
    match input {
        Input::Example(example) => Some(example.text.into()),
        Input::File(path) => {
            fs::metadata(path)
                .ok()
                .filter(|file| file.is_file() && file.len() <= LONGEST_LESSON)?;
            Some(text::decode(&fs::read(path).ok()?).text.into_owned())
        }
        Input::Stdin => None,
    }
}

pub fn run_script(
    shell: &mut Shell,
    commands: Commands,
    script: Script,
    reader: impl Read + 'static,
) -> Done {
    run_from(shell, commands, (script, Progress::at_the_start(reader)), |_| Ok(()))
}

/// Goes on with the lesson that was left, and then with the scripts that sourced it.
pub fn resume(shell: &mut Shell, commands: Commands) -> Done {
    let mut scripts = mem::take(&mut shell.left_lesson.scripts).into_iter();
    let Some(lesson) = scripts.next() else { return Ok(()) };
    let outcome = run_from(shell, commands, lesson, lesson::come_back)
        .and_then(|()| scripts.try_for_each(|outer| run_from(shell, commands, outer, |_| Ok(()))));
    if shell.left_lesson.is_being_left {
        shell.left_lesson.scripts.extend(scripts);
    }
    outcome
}

/// Runs a script from where it has got to, after doing something `first`.
fn run_from(
    shell: &mut Shell,
    commands: Commands,
    (script, mut progress): (Script, Progress),
    first: fn(&mut Shell) -> Done,
) -> Done {
    let (outer_place, name) = (shell.console.place.take(), script.name.clone());
    shell.scripts.push(script);
    let outcome = first(shell).and_then(|()| run_lines(shell, commands, &name, &mut progress));
    let left = shell.scripts.pop().filter(|_| shell.left_lesson.is_being_left);
    shell.left_lesson.scripts.extend(left.map(|script| (script, progress)));
    shell.console.place = outer_place;
    outcome
}

fn run_lines(shell: &mut Shell, commands: Commands, name: &str, at: &mut Progress) -> Done {
    shell.console.place = Some(format!("{name}:{}", at.number));
    loop {
        if !text::is_fence(&at.line) {
            run_rest_of_line(shell, commands, text::without_end_mark(&at.line), &mut at.begun)?;
        }
        (at.number, at.begun) = (at.number + 1, 0);
        shell.console.place = Some(format!("{name}:{}", at.number));
        let bytes = match at.lines.next() {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Ok(()),
            Err(error) => return shell.report("source", files::unreadable(name, &error)),
        };
        let line = text::decode(&bytes);
        if line.has_bad_bytes && !mem::replace(&mut at.has_warned_of_encoding, true) {
            shell.console.warn(&format!(
                "the script is not UTF-8, so some letters are lost; {SAVE_AS_UTF8}"
            ));
        }
        at.line = line.text.into_owned();
    }
}
