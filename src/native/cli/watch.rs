//! `mazesh watch`: a student's own code, opened in the shell.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::arguments::WatchArguments;
use super::{page, scripts};
use crate::grade::test::Abort;
use crate::grade::watch::{self, Examined};
use crate::native::event_loop::EventLoop;
use crate::native::launch::{self, Interruption};
use crate::native::probes::{ProbeProcess, Supervision};
use crate::native::terminal::progress::Progress;
use crate::shell::commands::{self, open_watched};
use crate::shell::failure::{CommandResult, Failure, Stop};
use crate::shell::{Watched, json};
use crate::view;

/// The `texts` of commands and the `html` page may be named before the word `watch`, or after it.
pub fn watch(
    app: &mut EventLoop,
    arguments: &WatchArguments,
    texts: &[String],
    html: Option<&PathBuf>,
) -> CommandResult<()> {
    let (texts, html) = ([texts, &arguments.commands].concat(), html.or(arguments.html.as_ref()));
    let (interruption, mut outcome) = (Interruption::catch(), Ok(()));
    launch::leaving_no_orphans(|| {
        outcome = match html {
            Some(path) => page::write(app, path, true, |app| {
                open(app, arguments, &interruption, &texts, true)
            }),
            None => open(app, arguments, &interruption, &texts, false),
        };
        app.shell.session.watched = None;
    });
    if !app.shell.has_prompt {
        interruption.take_effect();
    }
    outcome
}

fn open(
    app: &mut EventLoop,
    arguments: &WatchArguments,
    interruption: &Interruption,
    texts: &[String],
    is_for_page: bool,
) -> CommandResult<()> {
    let (file, limits) = (&arguments.file, &arguments.limits);
    let supervision = Supervision {
        memory: limits.memory,
        timeout: limits.timeout,
        interruption: interruption.clone(),
        runs: Default::default(),
    };
    let options = arguments.choice.options(limits, arguments.capacity.map(Into::into));
    let mut progress = Progress::default();
    progress.show("testing your queue");
    let examined = ProbeProcess::new(Path::new("."), file, supervision).and_then(|probe| {
        Ok((probe.temporary_folder(), watch::examine(Box::new(probe), &options)?))
    });
    progress.clear();
    let (folder, Examined { report, class, timeline }) = match examined {
        Ok(examined) => examined,
        Err(Abort::Interrupted) => return Err(Stop::silently()),
        Err(abort) => {
            let failure = Failure {
                advice: view::trial::compilers_message(&abort),
                ..Failure::new(abort.to_string())
            };
            return app.report_failure(
                "watch",
                Stop::from(failure)
                    .with_report(|report| report.fields.extend(json::watch(None, None))),
            );
        }
    };
    let has_prompt = texts.is_empty()
        && !is_for_page
        && app.shell.front_end.is_live
        && io::stdin().is_terminal();
    interruption.hand_over_to_shell(folder, has_prompt);
    if texts.is_empty() && !has_prompt {
        app.shell.raise_status(report.verdict.into());
    }
    if let Some(page) = &mut app.shell.lesson_page {
        page.set_title(&timeline.recording.summary.class);
    }
    let fields = json::watch(Some(&report), Some(&timeline.recording));
    let watched = Watched::new(timeline, Some(class));
    app.run_job("watch", |shell| Ok(open_watched(shell, watched, has_prompt).with(fields)))?;
    if has_prompt {
        return scripts::run_prompt(app);
    } else if is_for_page && texts.is_empty() {
        return scripts::run_texts(app, &commands::tour_of_recording(&app.shell.session));
    }
    scripts::run_texts(app, texts)
}
