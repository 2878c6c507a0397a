//! Changing things: `set`, `wall` and `floor`.

use crate::maze::{Direction, Kind, Maze, Passage, Room};
use crate::search::{Marking, Repeats, Setting};
use crate::shell::Shell;
use crate::shell::command::Change;
use crate::shell::failure::{Done, fail};
use crate::view::{Line, narrate};

impl Shell {
    pub(super) fn set(&mut self, change: Option<Change>) -> Done {
        match change {
            None => {}
            Some(Change::Ascii(ascii)) => self.console.ascii = ascii,
            Some(Change::Legend(legend)) => self.console.legend = legend,
            Some(Change::Search(setting)) => return self.set_search(setting),
            Some(Change::Entrance(room)) => {
                return self.set_end("entrance", room, Maze::set_entrance);
            }
            Some(Change::Exit(room)) => return self.set_end("exit", room, Maze::set_only_exit),
        }
        let glyphs = if self.console.ascii { "ascii" } else { "unicode" };
        let display =
            format!("glyphs {glyphs}, legend {}", if self.console.legend { "on" } else { "off" });
        let search = change.is_none().then(|| narrate::settings(self.session.settings.each()));
        self.console.tell(|_| search.into_iter().chain([display]).map(Line::plain));
        Ok(())
    }

    fn set_search(&mut self, setting: Setting) -> Done {
        let settings = self.session.settings.with(setting);
        self.session.settings = settings;
        self.session.reset();
        let effect = if self.session.search().is_ok() { "; the search is reset" } else { "" };
        let is_idle =
            setting == Setting::Repeats(Repeats::Expand) && settings.marking == Marking::Enqueue;
        let remark = if is_idle { ". No room repeats until you `set mark dequeue`." } else { "" };
        self.console.say(&format!("{setting}{effect}{remark}"));
        Ok(())
    }

    fn set_end(&mut self, name: &str, room: Room, change: fn(&mut Maze, Room)) -> Done {
        self.session.bench()?.check_floor(room)?;
        self.session.edit(|maze| change(maze, room))?;
        let bench = self.session.bench()?;
        let effect =
            if bench.search.is_some() { "the search is reset" } else { bench.what_is_missing() };
        self.console.say(&format!("{name} {room}; {effect}"));
        Ok(())
    }

    pub(super) fn edit(&mut self, room: Room, side: Option<Direction>, is_wall: bool) -> Done {
        let bench = self.session.bench()?;
        bench.check_inside(room)?;
        let maze = &bench.maze;
        let (passage, what) =
            if is_wall { (Passage::Wall, "a wall") } else { (Passage::Open, "floor") };
        let is_inner = |side: &Direction| maze.size().contains(room.towards(*side));
        let sides: Vec<Direction> = side
            .map_or(Direction::ALL.into(), |side| vec![side])
            .into_iter()
            .filter(is_inner)
            .collect();

        let (is_change, news) = match (maze.kind(), side) {
            (Kind::Blocks, Some(_)) => {
                return Err(fail("in this maze whole rooms are walls; leave out the side"));
            }
            (Kind::Blocks, None)
                if is_wall && (maze.entrance() == Some(room) || maze.is_exit(room)) =>
            {
                let end = if maze.is_exit(room) { "exit" } else { "entrance" };
                return Err(fail(format!(
                    "{room} is the {end}; move it first, with `set {end} ROW,COL`"
                )));
            }
            (Kind::Blocks, None) => (maze.is_floor(room) == is_wall, format!("{room} is {what}")),
            (_, Some(_)) if sides.is_empty() => {
                return Err(fail("the outer wall cannot be changed"));
            }
            (_, side) => {
                let place =
                    side.map_or("on every side".into(), |side| format!("to the {}", side.name()));
                let state = if is_wall { "walled" } else { "open" };
                (
                    sides.iter().any(|&side| maze.passage(room, side) != passage),
                    format!("{room} is {state} {place}"),
                )
            }
        };
        self.session.edit(|maze| match maze.kind() {
            Kind::Blocks => maze.set_solid(room, is_wall),
            _ => sides.iter().for_each(|&side| maze.set_passage(room, side, passage)),
        })?;
        self.session.bench_mut()?.has_unsaved_edits |= is_change;
        let already = if is_change { "" } else { " already" };
        self.show_under(|_, _| vec![Line::plain(format!("{news}{already}; the search is reset"))])
    }
}
