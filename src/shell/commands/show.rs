//! `show`.

use super::board;
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::CommandResult;
use crate::shell::keywords::Keyword;

use crate::report::{Framing, Report};
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words, names_of};
use crate::view::View;

pub const SHOW: Command = Command {
    name: "show",
    mistaken_for: &["print", "draw"],
    usage: "show [VIEW] [at ROOM] [all]",
    short_usage: Some("show [VIEW]"),
    summary: "draw the grid and the queue",
    details: || SHOW_DETAILS.into(),
    example: "show distance",
    keywords,
    parse,
    ..Command::BLANK
};

const SHOW_DETAILS: &str = "\
A large maze shows a window: `at` moves it, and `all` draws everything. The views \
are:
  explored    the whole bare grid, with x on explored floor
  path        the way from the entrance to the room dequeued last
  distance    each room's moves from the entrance
  order       the step at which each room was dequeued
  parents     an arrow to the room that enqueued it
  cost        what the way to each room costs
  estimate    each room's moves to the nearest exit, were there no walls";

const VIEWS: [(&str, View); 7] = [
    ("explored", View::Explored),
    ("path", View::Path),
    ("distance", View::Distance),
    ("order", View::Order),
    ("parents", View::Parents),
    ("cost", View::Cost),
    ("estimate", View::Estimate),
];

fn keywords() -> Vec<Keyword> {
    let mut keywords = Keyword::flags(names_of(&VIEWS));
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
            && let Some(named) = words.keyword(&VIEWS)
        {
            view = Some(named);
        } else {
            let view = view.unwrap_or_default();
            return Ok(Action::new(InScript::AsTyped, move |shell| show(shell, view, framing)));
        }
    }
}

fn show(shell: &mut Shell, view: View, framing: Framing) -> CommandResult {
    shell.session.turn_to_maze();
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
