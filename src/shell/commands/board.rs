//! Showing the maze in hand, which most commands end with.

use crate::search::Search;
use crate::shell::failure::Done;
use crate::shell::last_view::LastView;
use crate::shell::session::LoadedMaze;
use crate::shell::state::Shell;
use crate::view::{self, Framing, Line, Screen, Style, Text, View, narrate, outcome};

/// A heading takes no more lines from the grid than this, and a bug's verdict adds these.
const TALLEST_HEADING: usize = 6;
const VERDICT_ON_A_BUG: usize = 4;

pub fn draw(
    loaded: &LoadedMaze,
    view: View,
    framing: Framing,
    screen: Screen,
) -> Box<dyn Iterator<Item = Line> + '_> {
    match &loaded.search {
        Some(search) => view::search::board(search, view, framing, screen),
        None => view::search::maze_alone(&loaded.maze, framing, screen),
    }
}

/// Draws the grid and the queue in the space that `heading` leaves.
pub fn show_under(shell: &mut Shell, heading: Text) -> Done {
    shell.session.turn_to_maze();
    shell.session.last_view = Some(LastView::Grid(View::Queue));
    let loaded = shell.session.loaded()?;
    shell.console.show(|screen| under(heading, loaded, screen));
    Ok(())
}

/// The same, under a `heading` that tells of the search.
pub fn show_search_under(shell: &mut Shell, heading: impl FnOnce(&Search, Screen) -> Text) -> Done {
    shell.session.turn_to_maze();
    shell.session.last_view = Some(LastView::Grid(View::Queue));
    let (loaded, search) = (shell.session.loaded()?, shell.session.search()?);
    shell.console.show(|screen| under(heading(search, screen), loaded, screen));
    Ok(())
}

fn under(mut text: Text, loaded: &LoadedMaze, screen: Screen) -> Text {
    text.push(Line::default());
    // Room for a whole step is always kept, so the window's size stays the same.
    let has_bug = loaded.search.as_ref().and_then(Search::bug).is_some();
    let most = TALLEST_HEADING + if has_bug { VERDICT_ON_A_BUG } else { 0 };
    let has_priorities = loaded.search.as_ref().and_then(Search::ranking).is_some();
    let used = screen.height_of(&text).clamp(3 + usize::from(has_priorities), most);
    // A heading that is taller still keeps the grid from being enlarged into its lines.
    let beyond = screen.height_of(&text).saturating_sub(TALLEST_HEADING);
    let screen =
        Screen { tallest_enlarged: screen.tallest_enlarged.saturating_sub(beyond), ..screen };
    text.extend(draw(loaded, View::Queue, Framing::default(), screen.less(used)));
    text
}

/// Announces a maze that has just been loaded or generated, as the `verb` says.
pub fn introduce(shell: &mut Shell, verb: &str, what: &str) -> Done {
    let loaded = shell.session.loaded()?;
    let summary = format!(": {what}, {}", narrate::maze_summary(&loaded.maze));
    let mut heading =
        vec![Line::plain(format!("{verb} ")).and(Style::Strong, &loaded.name).then(summary)];
    let unusual = narrate::settings(shell.session.settings.unusual());
    if !unusual.is_empty() {
        heading.push(Line::plain(format!("settings: {unusual}")));
    }
    match &loaded.search {
        None => shell.console.warn(loaded.what_is_missing()),
        Some(search) if search.steps() > 0 => heading.extend(outcome::in_words(search)),
        Some(_) => {}
    }
    show_under(shell, heading)
}

pub fn show_bare_grid(shell: &mut Shell) -> Done {
    let loaded = shell.session.loaded()?;
    let rows = || crate::format::explored_lines(&loaded.maze, loaded.search.as_ref());
    shell.console.field("grid", || rows().collect());
    shell.console.show(|screen| rows().map(move |row| view::grid::bare_line(&row, screen)));
    Ok(())
}
