//! `mazesh check`: a whole class's outputs.

use std::path::PathBuf;

use super::arguments::CheckArguments;
use super::gradebook::PAGE;
use crate::grade::check::{CheckOptions, Judgement};
use crate::grade::{AnswerKey, Verdict};
use crate::shell::commands::{LoadRequest, is_load_option, judge_file, load_quietly};
use crate::shell::failure::{Done, Stop, fail};
use crate::shell::grammar;
use crate::shell::state::Shell;
use crate::view;
use crate::view::check::Start;
use crate::view::marks::Mark;

/// A row a file, or on a terminal the full report of a lone file. A bad file does not stop the others.
pub fn check(shell: &mut Shell, arguments: &CheckArguments) -> Done {
    let CheckArguments { judging, explain, gradebook, outputs, .. } = arguments;
    let options = CheckOptions { explain: *explain, ..judging.options() };
    let is_option = |word: &&PathBuf| is_load_option(&word.to_string_lossy()) && !word.exists();
    let (load_options, outputs) = outputs.split_at(outputs.iter().take_while(is_option).count());
    let inputs: Vec<_> = arguments.outputs.iter().chain([&arguments.maze]).cloned().collect();
    let loaded =
        gradebook.check(shell, &inputs).and_then(|()| answer_key(shell, arguments, load_options));
    let (key, request) = match loaded {
        Ok(loaded) => loaded,
        Err(stop) => return gradebook.report_error(shell, "check", stop, &inputs),
    };
    let names: Vec<_> = outputs.iter().map(|path| path.to_string_lossy()).collect();
    let width = view::check::name_width(&names);
    let maze = grammar::quote_singly(&request.name().to_string_lossy());
    let maze = format!("{maze} {}", request.options_for_any_shell()).trim_end().into();
    let start = Start::CommandLine { maze };
    let is_in_full = options.explain || names.len() == 1 && shell.console.is_terminal();
    let mut marks = Vec::new();
    for (path, name) in outputs.iter().zip(&names) {
        let outcome = shell.reported("check", |shell| {
            let judgement = judge_file(shell, &key, path, &options);
            shell.console.show(|screen| match &judgement {
                Ok(judgement) if is_in_full => view::check::report(judgement, &key, &start, screen),
                _ => vec![view::check::row(name, width, judgement.as_ref().ok())],
            });
            marks.extend(gradebook.is_wanted().then(|| mark(name, &judgement, &key, &start)));
            judgement.map(drop)
        });
        if let Err(Stop::Quit) = outcome {
            return Ok(());
        }
    }
    gradebook.write(shell, &marks, &marks).or_else(|stop| shell.report("check", stop))
}

fn answer_key(
    shell: &mut Shell,
    arguments: &CheckArguments,
    load_options: &[PathBuf],
) -> Done<(AnswerKey, LoadRequest)> {
    if load_options.len() == arguments.outputs.len() {
        return Err(fail("name at least one output to check, after the maze and its options"));
    }
    let request = LoadRequest::from_arguments(&arguments.maze, load_options)?.needing_ends();
    load_quietly(shell, &request)?;
    let meant = arguments.judging.meant;
    shell.console.patiently(|| {
        Ok((
            crate::long_work::or_unwind(AnswerKey::try_new(
                shell.session.search()?,
                meant,
                &crate::long_work::Watched,
            )),
            request,
        ))
    })
}

fn mark(name: &str, judgement: &Done<Judgement>, key: &AnswerKey, start: &Start) -> Mark {
    match judgement {
        Ok(judgement) => Mark {
            name: name.into(),
            verdict: Some(judgement.verdict()),
            passed: usize::from(judgement.verdict() == Verdict::Correct),
            total: 1,
            cause: judgement.cause().map(|cause| cause.name()),
            advice: judgement.advice.clone(),
            detail: judgement.headline(),
            feedback: view::check::report(judgement, key, start, PAGE),
        },
        Err(Stop::Failed(failure)) => Mark::error(name, &failure.message),
        Err(_) => Mark::error(name, "the check was stopped"),
    }
}
