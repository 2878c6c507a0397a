//! `mazesh watch`: a student's own code, opened in the shell.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::arguments::WatchArguments;
use super::{page, scripts};
use crate::grade::Verdict;
use crate::grade::test::Abort;
use crate::grade::watch::file::Opened;
use crate::grade::watch::protocol::Language;
use crate::grade::watch::solver::{MazeFile, RecordedSearch, Setup};
use crate::grade::watch::{self, Examined};
use crate::interrupt::Never;
use crate::native::event_loop::EventLoop;
use crate::native::launch::{self, Interruption};
use crate::native::probes::{self, ProbeProcess, Supervision};
use crate::native::terminal::progress::Progress;
use crate::report::Field;
use crate::shell::commands::{self, LoadRequest, is_load_option, open_watched};
use crate::shell::failure::{CommandResult, Failure, Stop, fail};
use crate::shell::{Shell, Watched, files, json};
use crate::view;

/// The student's code, once it has run.
struct Outcome {
    watched: Watched,
    verdict: Verdict,
    fields: Vec<Field>,
    /// The temporary folder of a probe that is still running.
    folder: Option<PathBuf>,
}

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
        let open =
            |app: &mut EventLoop| open(app, arguments, &interruption, &texts, html.is_some());
        outcome = match html {
            Some(path) if texts.is_empty() && files::is_html(path) => open(app)
                .and_then(|()| app.run_job("html", |shell| commands::save_page(shell, path))),
            Some(path) => page::write(app, path, true, open),
            None => open(app),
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
    let has_prompt = texts.is_empty()
        && !is_for_page
        && app.shell.front_end.is_live
        && io::stdin().is_terminal();
    let Outcome { watched, verdict, fields, folder } =
        match run(&mut app.shell, arguments, interruption, has_prompt) {
            Ok(outcome) => outcome,
            Err(stop @ Stop::Failed(_)) => {
                let mut fields = json::watch(None, None);
                if !arguments.queue {
                    fields.extend(["grid", "order"].map(|name| (name, serde_json::Value::Null)));
                }
                return app.report_failure(
                    "watch",
                    stop.with_report(|report| report.fields.extend(fields)),
                );
            }
            Err(stop) => return Err(stop),
        };
    interruption.hand_over_to_shell(folder, has_prompt);
    if texts.is_empty() && !has_prompt {
        app.shell.raise_status(verdict.into());
    }
    if let Some(page) = &mut app.shell.lesson_page {
        page.set_title(watched.name());
    }
    app.run_job("watch", |shell| Ok(open_watched(shell, watched, has_prompt).with(fields)))?;
    if has_prompt { scripts::run_prompt(app) } else { scripts::run_texts(app, texts) }
}

fn run(
    shell: &mut Shell,
    arguments: &WatchArguments,
    interruption: &Interruption,
    has_prompt: bool,
) -> CommandResult<Outcome> {
    let is_option =
        |word: &&PathBuf| is_load_option(&word.to_string_lossy()) && arguments.maze.is_some();
    let (options, files): (Vec<&PathBuf>, Vec<&PathBuf>) =
        arguments.file.iter().partition(is_option);
    let [file] = files[..] else {
        return Err(fail(
            "give one .py or .java file. The program's own arguments come after `--`, as in `mazesh watch solve.py -- maze.txt`",
        ));
    };
    let (memory, timeout) = (arguments.limits.memory, arguments.limits.timeout);
    let supervision = Supervision {
        memory,
        timeout,
        interruption: interruption.clone(),
        runs: Default::default(),
    };
    let outcome = if arguments.queue {
        run_queue(file, arguments, supervision)
    } else {
        let maze =
            arguments.maze.as_ref().map(|name| given_maze(shell, name, &options)).transpose()?;
        run_search(file, arguments, maze, &supervision, shell.front_end.wants_fields, has_prompt)
    };
    outcome.map_err(|abort| match abort {
        Abort::Interrupted => Stop::silently(),
        _ => Failure {
            advice: view::trial::compilers_message(&abort),
            ..Failure::new(abort.to_string())
        }
        .into(),
    })
}

fn run_queue(
    file: &Path,
    arguments: &WatchArguments,
    supervision: Supervision,
) -> Result<Outcome, Abort> {
    let options = arguments.choice.options(&arguments.limits, arguments.capacity.map(Into::into));
    let mut progress = Progress::default();
    progress.show("testing your queue");
    let examined = ProbeProcess::new(Path::new("."), file, supervision).and_then(|probe| {
        Ok((probe.temporary_folder(), watch::examine(Box::new(probe), &options)?))
    });
    progress.clear();
    let (folder, Examined { report, class, timeline }) = examined?;
    let fields = json::watch(Some(&report), Some(&timeline.recording));
    let watched = Watched::new(Opened::Queue(timeline.into()), Some(class));
    Ok(Outcome { watched, verdict: report.verdict, fields, folder: Some(folder) })
}

fn given_maze(shell: &mut Shell, name: &Path, options: &[&PathBuf]) -> CommandResult<MazeFile> {
    let request = LoadRequest::from_arguments(&*shell.host, name, options)?;
    commands::load_quietly(shell, &request)?;
    let loaded = shell.session.loaded()?;
    Ok(MazeFile::of(&loaded.name, &loaded.maze))
}

/// If a person `has_prompt`, Ctrl-C stops only the program, and the shell opens on what it has done.
fn run_search(
    file: &Path,
    arguments: &WatchArguments,
    maze: Option<MazeFile>,
    supervision: &Supervision,
    is_json: bool,
    has_prompt: bool,
) -> Result<Outcome, Abort> {
    let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let (search, strict) = (arguments.search.map(String::from), arguments.strict);
    let setup = |language| Setup { file: name, language, search, strict, maze };
    let recording = probes::record(file, &arguments.arguments, setup, supervision, is_json)?;
    if has_prompt {
        supervision.interruption.forget_ctrl_c();
    }
    if supervision.interruption.has_come() {
        return Err(Abort::Interrupted);
    }
    let mut search = RecordedSearch::of(recording, &Never)?.map_err(Abort::cannot_start)?;
    let verdict = search.judgement.verdict();
    search.test_command =
        test_command(file, arguments, &search).filter(|_| verdict == Verdict::Correct);
    let fields = json::recorded_search(&search);
    Ok(Outcome {
        watched: Watched::new(Opened::Search(search.into()), None),
        verdict,
        fields,
        folder: None,
    })
}

/// The command that tries other mazes, if the program reads its maze from a file.
fn test_command(
    file: &Path,
    arguments: &WatchArguments,
    search: &RecordedSearch,
) -> Option<String> {
    let (recording, quoted) = (&search.recording, view::check::as_argument_if_needed);
    let maze = &recording.opened.first()?.name;
    let is_maze = |word: &Path| word.file_name().is_some_and(|name| name == maze.as_str());
    let given = arguments.arguments.iter().map(Path::new).find(|word| is_maze(word));
    let input = match given {
        Some(_) => String::new(),
        None if recording.sources.values().any(|source| source.contains(maze)) => {
            format!(" --input {}", quoted(&format!("file={maze}")))
        }
        None => " --input name".into(),
    };
    let like = quoted(&given.map_or(maze.into(), Path::to_string_lossy));
    let kind = arguments.search.map(|search| format!(" --as {search}")).unwrap_or_default();
    let program = match recording.setup.language {
        Language::Python => format!("{} {}", probes::PYTHON, quoted(&file.to_string_lossy())),
        Language::Java => format!("java {}", quoted(&file.file_stem()?.to_string_lossy())),
    };
    let words = arguments.arguments.iter().map(|word| match is_maze(word.as_ref()) {
        true => " \"{}\"".into(),
        false => format!(" {}", quoted(&word.to_string_lossy())),
    });
    Some(format!(
        "mazesh test --like {like}{input}{kind} -- {program}{}",
        words.collect::<String>()
    ))
}
