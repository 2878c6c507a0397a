//! `show`.

use super::{board, by_hand, recorded};
use crate::report::{Framing, Report};
use crate::shell::Watched;
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{CommandResult, fail};
use crate::shell::keywords::Keyword;
use crate::shell::session::check_inside;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words, names_of};
use crate::view::View;
use crate::view::recorded::search::slide;

pub const SHOW: Command = Command {
    name: "show",
    mistaken_for: &["print", "draw"],
    usage: "show [VIEW] [at ROOM] [all]",
    short_usage: Some("show [VIEW]"),
    summary: "draw the maze and the queue",
    details,
    example: "show distance",
    keywords,
    parse,
    ..Command::BLANK
};

fn details() -> String {
    let mut details = String::from(
        "Only a part of a large maze is drawn. `at ROOM` chooses the part, and `all` draws everything. The views are:",
    );
    details.extend(View::NAMED.iter().map(|(name, _, help)| format!("\n  {name:12}{help}")));
    details
}

fn views() -> Vec<(&'static str, View)> {
    View::NAMED.iter().map(|&(name, view, _)| (name, view)).collect()
}

fn keywords() -> Vec<Keyword> {
    let mut keywords = Keyword::flags(names_of(&views()));
    keywords.extend([Keyword::before("at", []), Keyword::flag("all")]);
    keywords
}

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let (mut view, mut framing) = (None, Framing::default());
    loop {
        if words.flag("at") {
            framing.at = Some(words.room()?);
        } else if words.flag("all") {
            framing.all = true;
        } else if view.is_none()
            && let Some(named) = words.keyword(&views())
        {
            view = Some(named);
        } else {
            let view = view.unwrap_or_default();
            return Ok(Action::new(InScript::LastingIfDemo, move |shell| {
                show(shell, view, framing)
            }));
        }
    }
}

fn show(shell: &mut Shell, view: View, framing: Framing) -> CommandResult {
    if let Some((search, time)) =
        recorded::search_of(&shell.session).filter(|_| (view, framing) != Default::default())
    {
        let found = recorded::found_in(&search)?;
        framing.at.map_or(Ok(()), |room| check_inside(&found.maze, room))?;
        if matches!(view, View::Explored | View::Cost | View::Estimate) {
            return Err(fail(
                "for your own search, the views are path, distance, order and parents",
            ));
        }
        shell.session.switch_to_recording();
        return Ok(Report::new(shell.session.keep_view(slide(&search, time, view, framing))));
    }
    if view == View::Queue
        && let Some(report) = recorded::show_after(shell, Watched::look_at_maze)
    {
        return Ok(report);
    }
    if shell.session.loaded.is_none() && shell.session.demo.is_some() && view == View::Queue {
        return Ok(by_hand::show_current(shell));
    }
    let loaded = shell.session.loaded()?;
    framing.at.map_or(Ok(()), |room| loaded.check_inside(room))?;
    match view {
        View::Explored | View::Queue => {}
        _ => drop(shell.session.search()?),
    }
    shell.session.keep_view_of_search(board::slide(&shell.session, view)?);
    if view == View::Explored {
        return board::bare_grid(shell);
    }
    Ok(Report::new(board::draw(&shell.session, view, framing)?).with(board::grid_field(shell)?))
}
