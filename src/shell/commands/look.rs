//! Looking without touching: `show`, `queue`, `status`, `path`, `why` and `compare`.

use std::sync::Arc;

use serde_json::{Value, json};

use super::stepping::drive;
use crate::maze::Room;
use crate::search::{Search, Unwatched};
use crate::shell::command::{Change, QueueView};
use crate::shell::failure::Done;
use crate::shell::session::{Bench, NO_MAZE};
use crate::shell::{Shell, json};
use crate::view::{self, Framing, Line, Screen, Text, View, narrate};

fn board(bench: &Bench, view: View, framing: Framing, screen: Screen) -> Text {
    match &bench.search {
        Some(search) => view::search::board(search, view, framing, screen),
        None => view::search::maze_alone(&bench.maze, framing, screen),
    }
}

impl Shell {
    /// Draws the grid and the queue in the space that `heading` leaves.
    pub(super) fn show_under(&mut self, heading: impl FnOnce(&Bench, Screen) -> Text) -> Done {
        let bench = self.session.bench()?;
        self.console.show(|screen| {
            let mut text: Text =
                heading(bench, screen).into_iter().chain([Line::default()]).collect();
            // Room for a whole step is always kept, so the window's size stays the same.
            let used = text.iter().map(|line| line.height(screen.width)).sum::<usize>().clamp(3, 6);
            text.extend(board(bench, View::Queue, Framing::default(), screen.less(used)));
            text
        });
        Ok(())
    }

    pub(super) fn show_search_under(
        &mut self,
        heading: impl FnOnce(&Search, Screen) -> Text,
    ) -> Done {
        self.show_under(|bench, screen| {
            bench.search.as_ref().map(|search| heading(search, screen)).unwrap_or_default()
        })
    }

    pub(super) fn show(&mut self, view: View, framing: Framing) -> Done {
        let bench = self.session.bench()?;
        framing.at.map_or(Ok(()), |room| bench.check_inside(room))?;
        match view {
            View::Explored => return self.show_bare_grid(),
            View::Queue => {}
            _ => drop(self.session.search()?),
        }
        self.console
            .field("grid", || view::grid::bare(&bench.maze, bench.search.as_ref()).collect());
        self.console.show(|screen| board(bench, view, framing, screen));
        Ok(())
    }

    pub(super) fn show_bare_grid(&mut self) -> Done {
        let bench = self.session.bench()?;
        let rows = || view::grid::bare(&bench.maze, bench.search.as_ref());
        self.console.field("grid", || rows().collect());
        self.console.show(|screen| rows().map(move |row| view::grid::bare_line(&row, screen)));
        Ok(())
    }

    pub(super) fn queue(&mut self, wanted: QueueView) -> Done {
        let search = self.session.search()?;
        let count = if let QueueView::First(count) = wanted { Some(count) } else { None };
        let waiting = || search.waiting().take(count.unwrap_or(usize::MAX));
        self.console.field("queue", || json::rooms(waiting().map(|visit| visit.node.room)));
        self.console.show(|screen| match wanted {
            QueueView::Nodes => view::queue::nodes(search, screen),
            _ => view::queue::list(search, count, screen),
        });
        Ok(())
    }

    pub(super) fn status(&mut self) -> Done {
        let Some(bench) = &self.session.bench else {
            self.console.say(NO_MAZE);
            return Ok(());
        };
        self.console.show(|screen| {
            let edits = if bench.has_unsaved_edits { ", with unsaved edits" } else { "" };
            let maze = format!("{}: {}{edits}", bench.name, narrate::maze_summary(&bench.maze));
            let mut text = vec![
                narrate::fact("maze", &Line::plain(maze)),
                narrate::fact(
                    "settings",
                    &Line::plain(narrate::settings(self.session.settings.each())),
                ),
            ];
            match &bench.search {
                Some(search) => text.extend(narrate::status(search, screen)),
                None => text.push(narrate::fact(
                    "search",
                    &Line::prose(format!("incomplete: {}", bench.what_is_missing())),
                )),
            }
            text
        });
        Ok(())
    }

    pub(super) fn path(&mut self) -> Done {
        let search = self.session.search()?;
        self.console.field("path", || search.path().map_or(Value::Null, json::rooms));
        self.console.show(|screen| narrate::path(search, screen));
        Ok(())
    }

    pub(super) fn why(&mut self, room: Room) -> Done {
        self.session.bench()?.check_inside(room)?;
        let search = self.session.search()?;
        self.console.tell(|screen| view::why::story(search, room, screen));
        Ok(())
    }

    pub(super) fn compare(&mut self, changes: &[Change]) -> Done {
        let (bench, search) = (self.session.bench()?, self.session.search()?);
        let (mut maze, mut settings) = (bench.maze.clone(), search.settings());
        let mut titles = [Vec::new(), Vec::new()];
        for &change in changes {
            let [before, after] = match change {
                Change::Search(setting) => {
                    settings = settings.with(setting);
                    let now = search.settings().unlike(search.settings().with(setting)).next();
                    [now.unwrap_or(setting).to_string(), setting.to_string()]
                }
                Change::Entrance(room) => {
                    bench.check_floor(room)?;
                    Arc::make_mut(&mut maze).set_entrance(room);
                    [search.start().room, room].map(|room| format!("entrance {room}"))
                }
                Change::Exit(room) => {
                    bench.check_floor(room)?;
                    Arc::make_mut(&mut maze).set_only_exit(room);
                    ["as it is".to_owned(), format!("exit {room}")]
                }
                Change::Ascii(_) | Change::Legend(_) => continue,
            };
            titles[0].push(before);
            titles[1].push(after);
        }
        let as_it_is = search.restarted(search.settings());
        let changed = Search::with_settings(maze, settings).unwrap_or_else(|| as_it_is.clone());
        let mut searches = [as_it_is, changed];
        for search in &mut searches {
            drive(search, u64::MAX, &mut Unwatched, &mut self.console, &self.signals)?;
        }
        let titles = titles.map(narrate::settings);
        let sides = [0, 1].map(|side| (titles[side].as_str(), &searches[side]));
        self.console.field("compare", || {
            let figures = |(title, search): (&str, &Search)| {
                json!({ "title": title, "steps": search.steps(), "peak_queue": search.peak_queue(), "path_length": search.path_length() })
            };
            sides.map(figures).into()
        });
        self.console.show(|screen| view::search::comparison(sides, screen));
        Ok(())
    }
}
