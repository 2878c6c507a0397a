//! From `mazesh test`'s arguments to a trial, before any program is run.

use std::path::{Path, PathBuf};

use crate::format::Layout;
use crate::grade::test::{Bounds, Course, MazeTrial, QueueTrial, Scope, Trial};
use crate::maze::Room;
use crate::native::cli::arguments::{Assumption, TestArguments};
use crate::native::launch::Invocation;
use crate::shell::Shell;
use crate::shell::commands::{LoadRequest, read_sample};
use crate::shell::failure::{CommandResult, fail};

/// What PowerShell passes in place of a `{}` that has no quotes.
const POWERSHELL_BLOCK: &str = "-encodedCommand";

/// The files that a test may read, and that its grades must not replace.
pub fn files_read(shell: &Shell, arguments: &TestArguments) -> Vec<PathBuf> {
    let folders = arguments.each.iter().map(AsRef::as_ref).chain([Path::new(".")]);
    let programs = folders
        .flat_map(|folder: &Path| arguments.program().into_iter().map(|word| folder.join(word)));
    let sample = sample(shell, arguments).ok().flatten().map(|sample| sample.name().to_owned());
    programs.chain(sample).collect()
}

fn sample(shell: &Shell, arguments: &TestArguments) -> CommandResult<Option<LoadRequest>> {
    let like = arguments.like.split_first();
    Ok(like
        .map(|(maze, options)| LoadRequest::from_arguments(&*shell.host, maze, options))
        .transpose()?)
}

pub fn prepare(shell: &mut Shell, arguments: &TestArguments) -> CommandResult<(Trial, Invocation)> {
    let like = sample(shell, arguments)?;
    let sample = like.as_ref().map(LoadRequest::name);
    if arguments.command.iter().any(|word| word == POWERSHELL_BLOCK) {
        return Err(fail(format!(
            "PowerShell has turned {{}} into {POWERSHELL_BLOCK}; put it in quotes, as \"{{}}\""
        )));
    }
    if let Some(folder) = arguments.keep.as_ref().filter(|folder| folder.is_file()) {
        return Err(fail(format!("{} is a file, and --keep needs a folder", folder.display())));
    }

    // Some programs go by the extension.
    let extension = sample.and_then(Path::extension).unwrap_or("txt".as_ref());
    let mut command = arguments.command.iter().cloned();
    let invocation = Invocation {
        program: command.next().unwrap_or_default(),
        arguments: command.collect(),
        delivery: arguments.input.clone(),
        file_name: format!("maze.{}", extension.display()),
        is_a_class: !arguments.each.is_empty(),
        memory: arguments.limits.memory,
        runs: Default::default(),
    };
    let trial =
        if arguments.queue { of_a_queue(arguments)? } else { of_a_search(shell, arguments, like)? };
    Ok((trial, invocation))
}

pub fn capacity(arguments: &TestArguments) -> Option<usize> {
    if let [Assumption::Capacity(capacity)] = arguments.assumptions[..] {
        Some(capacity.get())
    } else {
        None
    }
}

fn of_a_queue(arguments: &TestArguments) -> CommandResult<Trial> {
    if capacity(arguments).is_none() && !arguments.assumptions.is_empty() {
        return Err(fail("with --queue, --assume takes one number: the queue's capacity"));
    }
    let bounds = Bounds { waiting: capacity(arguments).unwrap_or(usize::MAX), ..Bounds::NONE };
    Ok(Trial::Queue(QueueTrial::new(
        arguments.limits.seed,
        bounds,
        arguments.judging.options().matching,
    )))
}

fn of_a_search(
    shell: &mut Shell,
    arguments: &TestArguments,
    like: Option<LoadRequest>,
) -> CommandResult<Trial> {
    let has_own_format = like.is_some();
    let (layout, mut scope) = match like {
        Some(request) => format_of(shell, request)?,
        None => (Layout::plain(), Scope::default()),
    };
    for &assumption in &arguments.assumptions {
        match assumption {
            Assumption::OfMazes(promise) => {
                scope.assume(promise).map_err(|why| fail(why.to_string()))?
            }
            Assumption::Capacity(side) => {
                return Err(fail(format!(
                    "--assume {side} is for --queue; a maze's size is written {side}x{side}"
                )));
            }
        }
    }
    let (algorithm, options) = (arguments.judging.algorithm, arguments.judging.options());
    let course = Course { layout, has_own_format, scope, algorithm, options };
    let trial = MazeTrial::new(course, arguments.limits.seed).ok_or_else(|| {
        fail("the entrance and the exit of the --like maze do not fit in smaller mazes; use a maze that marks them with symbols, or has them in opposite corners")
    })?;
    Ok(Trial::Mazes(Box::new(trial)))
}

fn format_of(shell: &mut Shell, request: LoadRequest) -> CommandResult<(Layout, Scope)> {
    let name = request.name().display().to_string();
    let (mut sample, layout) = read_sample(shell, request)?;
    let (first, last) = (Room::default(), sample.size().last_room());
    let has_no_ends = sample.entrance().is_none() && sample.exits().len() == 0;
    if has_no_ends && !layout.states_entrance() && sample.is_floor(first) && sample.is_floor(last) {
        shell.warn(&format!(
            "{name} marks no entrance or exit, so every maze goes from the top left to the bottom right"
        ));
        sample.place_ends(first, last);
    }
    let scope = Scope::of_format(&sample, &layout).ok_or_else(|| {
        fail(format!(
            "cannot tell where {name} has its entrance and its exit; add options as for `load`, as in --like {name} entrance=S exit=E, or wall=0 if 1 is floor"
        ))
    })?;
    if layout.has_unclear_size || layout.has_unclear_ends {
        shell.warn(&format!(
            "{name} is square, so it does not show whether rows or columns come first, and only square mazes are tested; give a maze that is not square to test more"
        ));
    }
    Ok((layout, scope))
}
