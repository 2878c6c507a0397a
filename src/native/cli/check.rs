//! `mazesh check`: a whole class's outputs.

use super::arguments::CheckArguments;
use super::gradebook::feedback;
use crate::grade::check::{CheckOptions, Judgement};
use crate::grade::{AnswerKey, Verdict};
use crate::native::event_loop::EventLoop;
use crate::report::{Block, Report, blocks};
use crate::shell::commands::{LoadRequest, is_load_option, judge_file, load_quietly};
use crate::shell::failure::{CommandResult, Stop, fail};
use crate::shell::{Shell, grammar};
use crate::text::first_few;
use crate::view;
use crate::view::check::Start;
use crate::view::gradebook::Grade;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// A row for each file. A single file gets the full report, on a terminal or if it is
/// wrong. A bad file does not stop the others.
pub fn check(app: &mut EventLoop, arguments: &CheckArguments) -> CommandResult<()> {
    let CheckArguments { judging, explain, gradebook, outputs, .. } = arguments;
    let options = CheckOptions { explain: *explain, ..judging.options() };
    let is_option = |word: &&PathBuf| is_load_option(&word.to_string_lossy()) && !word.exists();
    let (load_options, outputs) = outputs.split_at(outputs.iter().take_while(is_option).count());
    let inputs: Vec<_> = arguments.outputs.iter().chain([&arguments.maze]).cloned().collect();
    let loaded = gradebook
        .check(&app.shell, &inputs)
        .and_then(|()| answer_key(&mut app.shell, arguments, load_options));
    let (key, request) = match loaded {
        Ok(loaded) => loaded,
        Err(stop) => return gradebook.report_error(app, "check", stop, &inputs),
    };
    let names: Vec<_> = outputs.iter().map(|path| path.to_string_lossy()).collect();
    let width = view::check::name_width(&names);
    let maze = grammar::quote_singly(&request.name().to_string_lossy());
    let maze = format!("{maze} {}", request.options_for_any_shell()).trim_end().into();
    let start = Start::CommandLine { maze };
    let is_in_full = options.explain || names.len() == 1 && app.console.is_terminal;
    let (mut grades, mut files_by_warning) = (Vec::new(), BTreeMap::<String, Vec<&str>>::new());
    for (path, name) in outputs.iter().zip(&names) {
        let outcome = app.run_job("check", |shell| {
            let judged = judge_file(shell, &key, path, &options);
            grades.extend(gradebook.is_wanted().then(|| {
                grade(name, judged.as_ref().map(|(judgement, _)| judgement), &key, &start)
            }));
            let row = |judgement| blocks![view::check::row(name, width, judgement)];
            let (judgement, fields) =
                judged.map_err(|stop| stop.with_report(|report| report.blocks = row(None)))?;
            for warning in &judgement.warnings {
                if shell.front_end.wants_fields {
                    shell.warn(&format!("{name}: {warning}"));
                } else {
                    files_by_warning.entry(warning.clone()).or_default().push(name);
                }
            }
            let report = || view::check::report(&judgement, &key, &start);
            let blocks = if is_in_full {
                report()
            } else if names.len() == 1 && judgement.verdict() == Verdict::Wrong {
                blocks![row(Some(&judgement)), Block::blank(), report()]
            } else {
                row(Some(&judgement))
            };
            Ok(Report::new(blocks).with(fields))
        });
        if let Err(Stop::Quit) = outcome {
            return Ok(());
        }
    }
    if !files_by_warning.is_empty() {
        app.run_job("check", |shell| {
            for (warning, names) in &files_by_warning {
                shell.warn(&format!("{}: {warning}", first_few(names, 3)));
            }
            Ok(Report::default())
        })?;
    }
    gradebook.write(&app.shell, &grades, &grades).or_else(|stop| app.report_failure("check", stop))
}

fn answer_key(
    shell: &mut Shell,
    arguments: &CheckArguments,
    load_options: &[PathBuf],
) -> CommandResult<(AnswerKey, LoadRequest)> {
    if load_options.len() == arguments.outputs.len() {
        return Err(fail("give at least one output file, after the maze and its options"));
    }
    let request =
        LoadRequest::from_arguments(&*shell.host, &arguments.maze, load_options)?.needing_ends();
    load_quietly(shell, &request)?;
    Ok((
        AnswerKey::try_new(shell.session.search()?, arguments.judging.algorithm, &*shell.host)?,
        request,
    ))
}

fn grade(
    name: &str,
    judgement: Result<&Judgement, &Stop>,
    key: &AnswerKey,
    start: &Start,
) -> Grade {
    match judgement {
        Ok(judgement) => Grade {
            name: name.into(),
            verdict: Some(judgement.verdict()),
            passed: usize::from(judgement.verdict() == Verdict::Correct),
            total: 1,
            cause: judgement.cause().map(|cause| cause.name()),
            advice: judgement.advice.clone(),
            detail: judgement.headline(),
            feedback: feedback(&view::check::report(judgement, key, start)),
        },
        Err(Stop::Failed(failure)) => Grade::error(name, &failure.message),
        Err(_) => Grade::error(name, "the check was stopped"),
    }
}
