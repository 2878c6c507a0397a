//! `compare`.

use std::iter;
use std::rc::Rc;
use std::sync::Arc;

use serde_json::{Value, json};

use super::change::{Change, Target};
use super::recorded;
use crate::grade::watch::solver::RecordedSearch;
use crate::maze::{Edit, End};
use crate::report::Report;
use crate::search::Search;
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{CommandResult, Failure, fail};
use crate::shell::session::Session;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::view::comparison::{self, Compared};
use crate::view::narrate;
use crate::view::recorded::inquiries;

pub const COMPARE: Command = Command {
    name: "compare",
    usage: "compare NAME VALUE ...",
    summary: "run the search with different settings, side by side",
    details: || COMPARE_DETAILS.into(),
    example: "compare frontier stack",
    keywords: || Target::of_search().map(Target::keyword).collect(),
    parse,
    ..Command::BLANK
};

const COMPARE_DETAILS: &str = "\
Give one or more settings, as for `set`. The search runs twice: without them, and with them. One \
setting may have several values, as in `compare frontier queue stack greedy astar`. Then the \
search runs once for each value. Your current search does not change. After \
`mazesh watch`, `compare` alone shows your search beside a right one.";

/// Each search that is compared is held whole.
const MOST_VALUES: usize = 24;

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    if words.peek().is_none() {
        let no_setting = Change::take(words, Target::of_search()).err();
        return Ok(Action::new(InScript::AsTyped, move |shell| {
            match (recorded::search_of(&shell.session), no_setting) {
                (Some((search, _)), _) => with_a_right_search(shell, &search),
                (None, failure) => {
                    Err(failure.unwrap_or_else(|| Failure::new("give a setting")).into())
                }
            }
        }));
    }
    let (mut shared, mut alternatives) = (Vec::new(), Vec::new());
    while words.peek().is_some() {
        let (name, first) =
            (words.peek().unwrap_or_default(), Change::take(words, Target::of_search())?);
        let others: Vec<Change> =
            iter::from_fn(|| first.take_another(words).transpose()).collect::<Parsed<_>>()?;
        if others.is_empty() {
            shared.push(first);
        } else if !alternatives.is_empty() {
            return Err(words.error(name, "only one setting may have several values"));
        } else if others.len() >= MOST_VALUES {
            return Err(words.error(name, format!("the limit is {MOST_VALUES} values")));
        } else {
            alternatives = [first].into_iter().chain(others).collect();
        }
    }
    Ok(Action::new(InScript::AsTyped, move |shell| compare(shell, &shared, &alternatives)))
}

fn with_a_right_search(shell: &mut Shell, search: &RecordedSearch) -> CommandResult {
    let found = recorded::found_in(search)?;
    let (right, steps) = found.right_search(search.algorithm, &*shell.host)?.ok_or_else(|| {
        fail("mazesh does not know the maze and the entrance of this search. Run `mazesh watch` again with `--maze FILE`")
    })?;
    shell.session.switch_to_recording();
    let view = inquiries::comparison(search, found, &Rc::new(right), steps);
    Ok(Report::new(shell.session.keep_view(view)).with([("same_steps", steps.into())]))
}

/// Runs with the `shared` changes and each of the `alternatives`, or else without those changes and with them.
fn compare(shell: &mut Shell, shared: &[Change], alternatives: &[Change]) -> CommandResult {
    let session = &shell.session;
    let mut searches = Vec::new();
    if alternatives.is_empty() {
        searches.extend([as_it_is(session, shared)?, changed(session, shared)?]);
    }
    for alternative in alternatives {
        searches.push(Compared {
            title: alternative.as_text(),
            ..changed(session, shared.iter().chain([alternative]))?
        });
    }
    for compared in &mut searches {
        Rc::make_mut(&mut compared.search).try_advance(u64::MAX, &*shell.host)?;
    }
    shell.session.switch_to_maze();
    let report = Report::new(shell.session.keep_view(comparison::draw(&searches)))
        .with([("compare", searches.iter().map(figures).collect())]);
    Ok(why_a_change_has_no_effect(shared.iter().chain(alternatives), &searches)
        .into_iter()
        .fold(report, Report::and_sentence))
}

/// Why one of the `changes` makes no difference to any of the `searches`.
fn why_a_change_has_no_effect<'a>(
    mut changes: impl Iterator<Item = &'a Change>,
    searches: &[Compared],
) -> Option<&'static str> {
    changes.find_map(|change| {
        let Change::Search(assignment) = change else { return None };
        let reason = |one: &Compared| assignment.why_it_has_no_effect(one.search.settings());
        searches.iter().map(reason).reduce(Option::and)?
    })
}

/// The current search at step 0, named by what the `changes` would change.
fn as_it_is(session: &Session, changes: &[Change]) -> CommandResult<Compared> {
    let search = session.search()?;
    let names = changes.iter().map(|change| match change {
        Change::Search(assignment) => assignment.setting.as_text(session.settings),
        Change::End(End::Entrance, _) => format!("entrance {}", search.start().room),
        Change::End(End::Exit, _) | Change::Appearance(_) => "current maze".into(),
    });
    Ok(Compared { title: narrate::settings(names), search: Rc::new(search.restarted()?) })
}

fn changed<'a>(
    session: &Session,
    changes: impl IntoIterator<Item = &'a Change>,
) -> CommandResult<Compared> {
    let loaded = session.loaded()?;
    let (mut maze, mut settings, mut names) = (loaded.maze.clone(), session.settings, Vec::new());
    for change in changes {
        match *change {
            Change::Search(ref assignment) => settings = assignment.applied_to(settings),
            Change::End(end, room) => {
                loaded.check_floor(room)?;
                maze = Arc::new(maze.edited(Edit::Move(end, room))?);
            }
            // The parser takes none of these.
            Change::Appearance(_) => {}
        }
        names.push(change.as_text());
    }
    let search = Search::try_new(maze, settings)?
        .map(Rc::new)
        .ok_or_else(|| fail(loaded.what_is_missing()))?;
    Ok(Compared { title: narrate::settings(names), search })
}

fn figures(Compared { title, search }: &Compared) -> Value {
    json!({
        "title": title,
        "steps": search.steps(),
        "peak_queue": search.peak_queue(),
        "path_length": search.path_length(),
        "path_cost": search.path_cost(),
    })
}
