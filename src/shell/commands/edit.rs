//! `wall` and `floor`.

use super::board;
use crate::maze::{Direction, Ground, Maze, MazeKind, Passage, Room};
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::{Done, fail};
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::view::Line;

pub const WALL: Command = Command {
    name: "wall",
    usage: "wall ROOM [N|E|S|W]",
    summary: "make a room a wall, and reset the search",
    details: || WALL_DETAILS.into(),
    example: "wall 2,3",
    parse: |words, _| parse(words, Ground::Wall),
    ..Command::BLANK
};

const WALL_DETAILS: &str = "\
Where walls stand between rooms, it builds one on that side, or on all four.";

pub const FLOOR: Command = Command {
    name: "floor",
    usage: "floor ROOM [N|E|S|W]",
    summary: "make a room floor, and reset the search",
    details: || "Where walls stand between rooms, it clears that side, or all four.".into(),
    example: "floor 2,2",
    parse: |words, _| parse(words, Ground::Floor),
    ..Command::BLANK
};

#[derive(Clone, Copy)]
struct Edit {
    room: Room,
    /// `None` for the whole room, or all its sides.
    side: Option<Direction>,
    ground: Ground,
}

fn parse(words: &mut Words<'_>, ground: Ground) -> Parsed<Action> {
    let room = words.room()?;
    let side = words.keyword(&Direction::ALL.map(|side| (&side.name()[..1], side)));
    Ok(Action::new(InScript::AsTyped, move |shell| edit(shell, Edit { room, side, ground })))
}

fn edit(shell: &mut Shell, edit: Edit) -> Done {
    let loaded = shell.session.loaded()?;
    loaded.check_inside(edit.room)?;
    edit.check_allowed(&loaded.maze)?;
    let (is_change, news) = (edit.changes(&loaded.maze), edit.in_words(loaded.maze.kind()));
    shell.session.edit(|maze| edit.apply(maze))?;
    shell.session.loaded_mut()?.has_unsaved_edits |= is_change;
    let already = if is_change { "" } else { " already" };
    board::show_under(shell, vec![Line::plain(format!("{news}{already}; the search is reset"))])
}

impl Edit {
    fn check_allowed(self, maze: &Maze) -> Done {
        let Self { room, side, ground } = self;
        let is_end = maze.entrance() == Some(room) || maze.is_exit(room);
        match (maze.kind(), side) {
            (MazeKind::Blocks, Some(_)) => {
                Err(fail("in this maze whole rooms are walls; leave out the side"))
            }
            (MazeKind::Blocks, None) if ground == Ground::Wall && is_end => {
                let end = if maze.is_exit(room) { "exit" } else { "entrance" };
                Err(fail(format!("{room} is the {end}; move it first, with `set {end} ROW,COL`")))
            }
            (_, Some(_)) if self.inner_sides(maze).is_empty() => {
                Err(fail("the outer wall cannot be changed"))
            }
            _ => Ok(()),
        }
    }

    fn changes(self, maze: &Maze) -> bool {
        if maze.kind() == MazeKind::Blocks {
            return maze.is_floor(self.room) != (self.ground == Ground::Floor);
        }
        self.inner_sides(maze)
            .into_iter()
            .any(|side| maze.passage(self.room, side) != self.passage())
    }

    fn apply(self, maze: &mut Maze) {
        if maze.kind() == MazeKind::Blocks {
            return maze.set_ground(self.room, self.ground);
        }
        for side in self.inner_sides(maze) {
            maze.set_passage(self.room, side, self.passage());
        }
    }

    fn in_words(self, kind: MazeKind) -> String {
        let room = self.room;
        let place =
            self.side.map_or("on every side".into(), |side| format!("to the {}", side.name()));
        match (kind, self.ground) {
            (MazeKind::Blocks, Ground::Wall) => format!("{room} is a wall"),
            (MazeKind::Blocks, Ground::Floor) => format!("{room} is floor"),
            (_, Ground::Wall) => format!("{room} is walled {place}"),
            (_, Ground::Floor) => format!("{room} is open {place}"),
        }
    }

    /// The sides that are meant, without those on the outer wall.
    fn inner_sides(self, maze: &Maze) -> Vec<Direction> {
        let is_meant = |side: &Direction| self.side.is_none_or(|named| named == *side);
        let is_inner = |side: &Direction| maze.size().contains(self.room.towards(*side));
        Direction::ALL.into_iter().filter(is_meant).filter(is_inner).collect()
    }

    const fn passage(self) -> Passage {
        match self.ground {
            Ground::Wall => Passage::Wall,
            Ground::Floor => Passage::Open,
        }
    }
}
