//! `edit`: drawing a maze on a screen of its own, while the search answers.

use std::sync::Arc;

use super::pen::{Brush, Pen};
use super::{board, edit, new};
use crate::maze::{Cost, Direction, End, Room, Size};
use crate::search::Search;
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::{Done, fail};
use crate::shell::state::Shell;
use crate::shell::terminal::fullscreen;
use crate::shell::terminal::keyboard::{Gesture, KeyPress};
use crate::view::editor::{self, EditorView, Spot};
use crate::view::{Line, Screen, Zoom};

pub const EDIT: Command = Command {
    name: "edit",
    usage: "edit",
    summary: "draw in the maze, and watch the search answer",
    details: || EDIT_DETAILS.into(),
    example: "edit",
    parse: |_, _| Ok(Action::new(InScript::Omitted, edit)),
    ..Command::BLANK
};

const EDIT_DETAILS: &str = "\
It needs a terminal. The finished search is drawn again after every change.
  arrows     move
  Space      build a wall, or take it away
  w a s d    the same on that side, where walls stand between rooms
  1 to 9     set the cost; 1 is plain floor
  Enter      put the pen down or lift it; while it is down, the arrows draw
  o, *       bring the entrance or the exit here
  u, z, q    undo, zoom and leave
The mouse drags an end, and otherwise draws: walls, or after a digit that cost. \
Its right button erases.";

/// With no maze in hand, the editor starts one of this size.
const BLANK_SIZE: Size = Size { cols: 16, rows: 9 };

struct Editor {
    cursor: Room,
    /// The room that is kept in sight. It stays put under the mouse, or a drag would move the window.
    focus: Room,
    zoom: Zoom,
    pen: Pen,
    /// The search, run to its end.
    answer: Option<Search>,
    /// Whether the maze has changed since.
    is_stale: bool,
}

fn edit(shell: &mut Shell) -> Done {
    if !shell.console.can_draw_in_place() {
        return Err(fail("edit needs a terminal; in a script, use `wall`, `floor` and `cost`"));
    }
    if shell.session.loaded.is_none() {
        new::start(shell, BLANK_SIZE)?;
    }
    let before = shell.session.loaded()?.maze.clone();
    let cursor = before.entrance().unwrap_or_default();
    let (zoom, pen) = (shell.console.appearance.zoom, Pen::default());
    let mut editor = Editor { cursor, focus: cursor, zoom, pen, answer: None, is_stale: true };
    shell.fullscreen(|shell| {
        fullscreen::take_the_mouse();
        editor.run(shell)
    })?;
    shell.console.keyboard.check()?;
    if Arc::ptr_eq(&before, &shell.session.loaded()?.maze) {
        return Ok(());
    }
    let news = "`run` searches it, `undo` takes back an edit, and `save maze FILE` keeps it";
    board::show_under(shell, vec![Line::prose(news)])
}

impl Editor {
    fn run(&mut self, shell: &mut Shell) -> Done {
        loop {
            // Keys that wait already are all answered by one picture.
            if !shell.console.keyboard.has_waiting_key() {
                self.paint(shell)?;
            }
            match shell.console.keyboard.wait_for_key(None) {
                KeyPress::Leave => return Ok(()),
                KeyPress::Arrow(side) => self.move_cursor(shell, side)?,
                KeyPress::Char(key) => self.press(shell, key)?,
                KeyPress::Mouse { gesture, column, line } => {
                    self.point(shell, gesture, column, line)?
                }
                KeyPress::None => {}
            }
            self.is_stale |= self.pen.has_drawn_since_asked();
        }
    }

    fn screen(&self, shell: &Shell) -> Screen {
        shell.console.screen().less(1).filled().with_zoom(self.zoom)
    }

    fn easel<'a>(&'a self, shell: &'a Shell) -> Done<EditorView<'a>> {
        let (maze, search) = (&*shell.session.loaded()?.maze, self.answer.as_ref());
        Ok(EditorView {
            maze,
            search,
            cursor: self.cursor,
            focus: self.focus,
            screen: self.screen(shell),
        })
    }

    fn paint(&mut self, shell: &mut Shell) -> Done {
        if self.is_stale {
            let mut answer = shell
                .session
                .search()
                .ok()
                .map(Search::for_replay)
                .map(crate::long_work::or_unwind);
            shell.console.watch(|| answer.as_mut().map(|search| search.advance(u64::MAX)))?;
            self.answer = answer;
            self.is_stale = false;
        }
        let easel = self.easel(shell)?;
        let (text, keys) = (easel.draw(&self.pen.in_words()), editor::keys(easel.maze));
        shell.console.paint(text, &keys);
        Ok(())
    }

    fn move_cursor(&mut self, shell: &mut Shell, side: Direction) -> Done {
        let next = self.cursor.towards(side);
        if shell.session.loaded()?.maze.size().contains(next) {
            (self.cursor, self.focus) = (next, next);
            self.pen.drag_to(shell, Spot::from(next))?;
        }
        Ok(())
    }

    fn press(&mut self, shell: &mut Shell, key: char) -> Done {
        let here = Spot::from(self.cursor);
        let beside = |side| Spot { side: Some(side), ..here };
        match key {
            ' ' | '#' => self.pen.dab_wall(shell, here),
            'w' => self.pen.dab_wall(shell, beside(Direction::North)),
            'a' => self.pen.dab_wall(shell, beside(Direction::West)),
            's' => self.pen.dab_wall(shell, beside(Direction::South)),
            'd' => self.pen.dab_wall(shell, beside(Direction::East)),
            'o' => self.pen.dab(shell, Brush::End(End::Entrance), here),
            '*' | 'x' => self.pen.dab(shell, Brush::End(End::Exit), here),
            '\n' => self.pen.lower_or_lift(shell, here),
            'u' => {
                self.pen.lift();
                self.is_stale |= edit::take_back(shell)?;
                Ok(())
            }
            'z' => {
                self.zoom = self.zoom.next();
                self.focus = self.cursor;
                Ok(())
            }
            _ => Cost::of_digit(key)
                .map_or(Ok(()), |cost| self.pen.dab(shell, Brush::Floor(cost), here)),
        }
    }

    fn point(&mut self, shell: &mut Shell, gesture: Gesture, column: usize, line: usize) -> Done {
        let spot = self.easel(shell)?.spot_at(column, line);
        self.cursor = spot.map_or(self.cursor, |spot| spot.room);
        match (gesture, spot) {
            (Gesture::Release, _) => self.pen.lift(),
            (Gesture::Press, Some(spot)) => self.pen.press(shell, spot)?,
            (Gesture::PressOther, Some(spot)) => {
                self.pen.lower(shell, Brush::Floor(Cost::PLAIN), spot)?
            }
            (Gesture::Drag, Some(spot)) => self.pen.drag_to(shell, spot)?,
            (_, None) => {}
        }
        Ok(())
    }
}
