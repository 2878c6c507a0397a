//! Showing the maze and its search, which most commands end with.

use crate::interrupt::{Interrupt, Stopped};
use crate::report::{Block, Field, Framing, Line, Report, Style, blocks};
use crate::search::Search;
use crate::shell::failure::{CommandResult, Stop};
use crate::shell::json;
use crate::shell::session::Session;
use crate::shell::state::Shell;
use crate::view::{self, View, narrate, outcome};

pub fn draw(session: &Session, view: View, framing: Framing) -> CommandResult<Vec<Block>> {
    let loaded = session.loaded()?;
    Ok(match &loaded.search {
        Some(search) => view::search::board(search, view, framing, session.appearance),
        None => blocks![view::search::maze_alone(&loaded.maze, framing)],
    })
}

/// The same, as a picture shows it.
pub fn slide(session: &Session, view: View) -> CommandResult<Vec<Block>> {
    let loaded = session.loaded()?;
    loaded.search.as_ref().map_or_else(
        || draw(session, view, Framing::default()),
        |search| Ok(view::search::slide(&loaded.name, search, view, session.appearance)),
    )
}

/// The grid and the queue, under one `line`.
pub fn under_line(shell: &mut Shell, line: Line) -> CommandResult {
    under_heading(shell, |_| Ok(blocks![line]))
}

/// The same, under `words` that tell of the search.
pub fn under_narration(
    shell: &mut Shell,
    words: impl FnOnce(&Search, &dyn Interrupt) -> Result<Vec<Block>, Stopped>,
) -> CommandResult {
    under_heading(shell, |shell| {
        words(shell.session.search()?, &*shell.host).map_err(Stop::while_showing)
    })
}

fn under_heading(
    shell: &mut Shell,
    words: impl FnOnce(&Shell) -> CommandResult<Vec<Block>>,
) -> CommandResult {
    shell.session.switch_to_maze();
    shell.session.forget_view();
    // A script of many steps is ten times as quick without blocks that nobody reads.
    if shell.front_end.wants_fields && shell.lesson_page.is_none() {
        return Ok(Report::default());
    }
    let heading = view::search::heading(words(shell)?, shell.session.loaded()?.search.as_deref());
    Ok(Report::new(blocks![heading, draw(&shell.session, View::Queue, Framing::default())?]))
}

/// Announces a maze that has just been loaded or generated, as the `verb` says.
pub fn introduce(shell: &mut Shell, verb: &str, what: &str) -> CommandResult {
    let loaded = shell.session.loaded()?;
    if loaded.search.is_none() {
        shell.warn(loaded.what_is_missing());
    }
    under_heading(shell, |shell| {
        let loaded = shell.session.loaded()?;
        let summary = format!(": {what}, {}", narrate::maze_summary(&loaded.maze));
        let unusual = narrate::settings(shell.session.settings.unusual());
        let resumed = loaded.search.as_ref().filter(|search| search.steps() > 0);
        let outcome = resumed.map(|search| outcome::in_words(search, &*shell.host)).transpose();
        Ok(blocks![
            Line::plain(format!("{verb} ")).and(Style::Strong, &loaded.name).then(summary),
            (!unusual.is_empty()).then(|| Line::plain(format!("settings: {unusual}"))),
            outcome.map_err(Stop::while_showing)?,
        ])
    })
}

pub fn bare_grid(shell: &Shell) -> CommandResult {
    let loaded = shell.session.loaded()?;
    Ok(Report::new(view::search::bare_grid(&loaded.maze, loaded.search.as_ref()))
        .with(grid_field(shell)?))
}

pub fn grid_field(shell: &Shell) -> CommandResult<Option<Field>> {
    let loaded = shell.session.loaded()?;
    let grid = shell.front_end.wants_fields.then(|| json::grid(loaded, &*shell.host)).transpose();
    Ok(grid.map_err(Stop::while_showing)?.map(|grid| ("grid", grid)))
}
