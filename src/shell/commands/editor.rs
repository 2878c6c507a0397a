//! `edit`: drawing a maze on a screen of its own, while the search answers.

use super::pen::{Brush, Pen};
use super::{board, edit, generate};
use crate::maze::{Cost, Direction, Edit, End, Maze, Room, Size};
use crate::report::{Line, Look, Report, Spot, Zoom};
use crate::search::Search;
use crate::shell::command::{Action, Command, InScript};
use crate::shell::completion;
use crate::shell::event::{Event, Frame, Gesture, Key, Wait};
use crate::shell::failure::{CommandResult, Stop, fail};
use crate::shell::mode::{Answer, Mode};
use crate::shell::script::{Script, ScriptSource};
use crate::shell::state::Shell;
use crate::view::editor::EditorView;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

pub const EDIT: Command = Command {
    name: "edit",
    usage: "edit",
    summary: "draw in the maze with the keys or the mouse",
    details: || EDIT_DETAILS.into(),
    example: "edit",
    parse: |_, _| Ok(Action::new(InScript::Omitted, edit)),
    ..Command::BLANK
};

const EDIT_DETAILS: &str = "\
After every change, the search runs again. It needs a terminal or a browser.
  arrows     move
  Space      build or remove a wall
  w a s d    the same on one side, in a maze with walls between its rooms
  1 to 9     set the cost to enter the room
  Enter      start or stop drawing with the arrows (the pen)
  o, *       move the entrance or the exit here
  u, z, q    undo, zoom and leave
Drag with the mouse to draw, or to move the entrance or the exit. The right button erases.";

/// With no maze loaded, the editor starts one of this size.
const BLANK_SIZE: Size = Size { cols: 16, rows: 9 };

const MOST_EDITS_SHOWN: usize = 12;

struct Editor {
    /// The maze as the editor found it.
    before: Arc<Maze>,
    cursor: Room,
    /// The room that is kept in sight. It stays put under the mouse, or a drag would move the window.
    focus: Room,
    zoom: Zoom,
    pen: Pen,
    /// The search, run to its end.
    answer: Option<Rc<Search>>,
    /// Whether the maze has changed since.
    is_stale: bool,
    /// Whether it ends when the mouse is released.
    is_for_one_stroke: bool,
}

fn edit(shell: &mut Shell) -> CommandResult<Answer> {
    if !shell.front_end.can_draw_in_place {
        return Err(fail("edit needs a terminal; in a script, use `wall`, `floor` and `cost`"));
    }
    if shell.session.loaded.is_none() {
        generate::open_ground(shell, BLANK_SIZE)?.install(shell);
    }
    Ok(Answer::Mode(Box::new(Editor::new(shell)?)))
}

/// The editor for one drag of the mouse, which paints that `cost`, or else draws walls.
pub fn stroke(shell: &Shell, cost: Option<Cost>) -> CommandResult<Answer> {
    let editor =
        Editor { pen: Pen::painting(cost), is_for_one_stroke: true, ..Editor::new(shell)? };
    Ok(Answer::Mode(Box::new(editor)))
}

impl Mode for Editor {
    fn view(&self, shell: &Shell) -> CommandResult<Wait> {
        // The search runs on the next tick, so keys that are waiting already are all answered by one run.
        if self.is_stale {
            return Ok(Wait::Screen {
                frame: None,
                timeout: Some(Duration::ZERO),
                wants_pointer: true,
            });
        }
        let view = EditorView {
            maze: &shell.session.loaded()?.maze,
            search: self.answer.as_ref(),
            cursor: self.cursor,
            focus: self.focus,
            shows_cursor: !self.is_for_one_stroke,
        };
        let look = Look { zoom: self.zoom, ..shell.session.appearance.look };
        let frame = Frame {
            body: view.body(&*shell.host)?,
            footer: view.footer(&self.pen.in_words()),
            look,
        };
        Ok(Wait::Screen { frame: Some(frame), timeout: None, wants_pointer: true })
    }

    fn update(mut self: Box<Self>, shell: &mut Shell, event: Event) -> CommandResult<Answer> {
        match event {
            Event::Key(Key::Leave | Key::Escape) => return Ok(self.leave(shell)?.into()),
            Event::Pointer(Gesture::Release, _) if self.is_for_one_stroke => {
                return Ok(self.end_stroke(shell));
            }
            Event::Key(Key::Arrow(side)) => self.move_cursor(shell, side)?,
            Event::Key(Key::Char(key)) => self.press(shell, key)?,
            Event::Pointer(gesture, spot) => self.point(shell, gesture, spot)?,
            _ if self.is_stale => self.search_again(shell)?,
            _ => {}
        }
        self.is_stale |= self.pen.has_drawn_since_asked();
        Ok(Answer::Mode(self))
    }
}

impl Editor {
    fn new(shell: &Shell) -> CommandResult<Self> {
        let before = shell.session.loaded()?.maze.clone();
        let cursor = before.entrance().unwrap_or_default();
        Ok(Self {
            before,
            cursor,
            focus: cursor,
            zoom: shell.session.appearance.look.zoom,
            pen: Pen::default(),
            answer: None,
            is_stale: true,
            is_for_one_stroke: false,
        })
    }

    /// Shows the commands that would have drawn the same, and runs the search.
    fn end_stroke(&self, shell: &mut Shell) -> Answer {
        if self.pen.edits.is_empty() {
            return Report::default().into();
        }
        let has_search = shell.session.search().is_ok();
        let mut commands =
            Vec::from_iter(self.pen.edits.iter().take(MOST_EDITS_SHOWN).map(Edit::to_string));
        commands.extend((self.pen.edits.len() > MOST_EDITS_SHOWN).then(|| "...".into()));
        commands.extend(has_search.then(|| "run".into()));
        let typed = completion::highlighted(&shell.commands.vocabulary(), &commands.join("; "));
        shell.tell(Report::of_notes([shell.session.prompt().join(&typed)]));
        let next = if has_search { "run" } else { "show" };
        Answer::Script(Box::new(Script::of_text("the line", ScriptSource::Typed, next.into())))
    }

    fn search_again(&mut self, shell: &Shell) -> CommandResult<()> {
        self.answer = None;
        if let Ok(search) = shell.session.search() {
            let mut answer = search.for_replay().map_err(Stop::while_showing)?;
            answer.try_advance(u64::MAX, &*shell.host).map_err(Stop::while_showing)?;
            self.answer = Some(Rc::new(answer));
        }
        self.is_stale = false;
        Ok(())
    }

    fn leave(&self, shell: &mut Shell) -> CommandResult {
        if Arc::ptr_eq(&self.before, &shell.session.loaded()?.maze) {
            return Ok(Report::default());
        }
        board::under_line(
            shell,
            Line::prose(
                "`run` searches this maze, `undo` undoes an edit, and `save maze FILE` saves it",
            ),
        )
    }

    fn move_cursor(&mut self, shell: &mut Shell, side: Direction) -> CommandResult<()> {
        let next = self.cursor.towards(side);
        if shell.session.loaded()?.maze.size().contains(next) {
            (self.cursor, self.focus) = (next, next);
            self.pen.drag_to(shell, Spot::from(next))?;
        }
        Ok(())
    }

    fn press(&mut self, shell: &mut Shell, key: char) -> CommandResult<()> {
        let here = Spot::from(self.cursor);
        let beside = |side| Spot { side: Some(side), ..here };
        match key {
            ' ' | '#' => self.pen.toggle_wall(shell, here),
            'w' => self.pen.toggle_wall(shell, beside(Direction::North)),
            'a' => self.pen.toggle_wall(shell, beside(Direction::West)),
            's' => self.pen.toggle_wall(shell, beside(Direction::South)),
            'd' => self.pen.toggle_wall(shell, beside(Direction::East)),
            'o' => self.pen.draw_once(shell, Brush::End(End::Entrance), here),
            '*' | 'x' => self.pen.draw_once(shell, Brush::End(End::Exit), here),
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
                .map_or(Ok(()), |cost| self.pen.draw_once(shell, Brush::Floor(cost), here)),
        }
    }

    fn point(
        &mut self,
        shell: &mut Shell,
        gesture: Gesture,
        spot: Option<Spot>,
    ) -> CommandResult<()> {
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
