//! The editor's pen, which turns strokes into edits.

use std::mem;

use crate::maze::{Cost, Edit, End, Ground, Maze, MazeKind, Passage, Room};
use crate::report::Spot;
use crate::shell::failure::CommandResult;
use crate::shell::state::Shell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Wall,
    Floor(Cost),
    End(End),
}

/// From when the pen goes down until it is lifted. One `undo` takes it all back.
struct Stroke {
    brush: Brush,
    last: Room,
    has_changed_the_maze: bool,
}

#[derive(Default)]
pub struct Pen {
    /// The cost that was chosen last, if a stroke is to paint it and not walls.
    cost: Option<Cost>,
    stroke: Option<Stroke>,
    has_drawn: bool,
    /// All that it has drawn.
    pub edits: Vec<Edit>,
}

impl Pen {
    pub fn painting(cost: Option<Cost>) -> Self {
        Self { cost, ..Self::default() }
    }

    pub fn has_drawn_since_asked(&mut self) -> bool {
        mem::take(&mut self.has_drawn)
    }

    pub fn in_words(&self) -> String {
        match (self.stroke.as_ref().map(|stroke| stroke.brush), self.cost) {
            (Some(Brush::Wall), _) => "pen down: building walls".into(),
            (Some(Brush::Floor(Cost::PLAIN)), _) => "pen down: erasing".into(),
            (Some(Brush::Floor(cost)), _) => format!("pen down: painting cost {cost}"),
            (Some(Brush::End(end)), _) => format!("pen down: moving the {}", end.name()),
            (None, Some(cost)) => format!("the pen and the mouse paint cost {cost}"),
            (None, None) => "the pen and the mouse draw walls".into(),
        }
    }

    /// A stroke of one `spot`.
    pub fn draw_once(&mut self, shell: &mut Shell, brush: Brush, spot: Spot) -> CommandResult<()> {
        match brush {
            Brush::Wall => self.cost = None,
            Brush::Floor(cost) => self.cost = Some(cost).filter(|cost| cost.is_costly()),
            Brush::End(_) => {}
        }
        self.lower(shell, brush, spot)?;
        self.lift();
        Ok(())
    }

    /// Builds a wall at `spot`, or takes away the one that is there.
    pub fn toggle_wall(&mut self, shell: &mut Shell, spot: Spot) -> CommandResult<()> {
        self.draw_once(shell, opposite_of(&shell.session.loaded()?.maze, spot), spot)
    }

    pub fn lower_or_lift(&mut self, shell: &mut Shell, spot: Spot) -> CommandResult<()> {
        if self.stroke.take().is_some() { Ok(()) } else { self.press(shell, spot) }
    }

    /// Puts the pen down. What it then does depends on what is at `spot`.
    pub fn press(&mut self, shell: &mut Shell, spot: Spot) -> CommandResult<()> {
        let maze = &shell.session.loaded()?.maze;
        let end = maze.end_at(spot.room).filter(|_| spot.side.is_none()).map(Brush::End);
        let brush = end.or(self.cost.map(Brush::Floor)).unwrap_or_else(|| opposite_of(maze, spot));
        self.lower(shell, brush, spot)
    }

    pub fn lower(&mut self, shell: &mut Shell, brush: Brush, spot: Spot) -> CommandResult<()> {
        self.stroke = Some(Stroke { brush, last: spot.room, has_changed_the_maze: false });
        self.drag_to(shell, spot)
    }

    pub fn lift(&mut self) {
        self.stroke = None;
    }

    /// Draws as far as `spot`, if the pen is down. A quick mouse skips rooms, and a wall must not.
    pub fn drag_to(&mut self, shell: &mut Shell, spot: Spot) -> CommandResult<()> {
        let Some(stroke) = &mut self.stroke else { return Ok(()) };
        let from = mem::replace(&mut stroke.last, spot.room);
        let is_a_line = spot.side.is_none() && !matches!(stroke.brush, Brush::End(_));
        let on_the_way = between(from, spot.room).filter(|_| is_a_line).map(Spot::from);
        for spot in on_the_way.chain([spot]) {
            for edit in edits(&shell.session.loaded()?.maze, stroke.brush, spot) {
                if mem::replace(&mut stroke.has_changed_the_maze, true) {
                    shell.session.extend_edit(edit)?;
                    shell.journal.record_in_stroke(&edit.to_string());
                } else {
                    shell.session.edit(edit)?;
                    shell.journal.record(&edit.to_string());
                }
                shell.session.loaded_mut()?.is_drawn_by_hand = true;
                self.has_drawn = true;
                self.edits.push(edit);
            }
        }
        Ok(())
    }
}

/// The brush that makes `spot` what it is not.
fn opposite_of(maze: &Maze, spot: Spot) -> Brush {
    let is_open = match spot.side {
        Some(side) if maze.kind() != MazeKind::Blocks => {
            maze.passage(spot.room, side) == Passage::Open
        }
        _ => maze.is_floor(spot.room),
    };
    if is_open { Brush::Wall } else { Brush::Floor(Cost::PLAIN) }
}

/// The edits that the `brush` makes at `spot`, of which each changes something.
fn edits(maze: &Maze, brush: Brush, Spot { room, side }: Spot) -> Vec<Edit> {
    // A wall has a room's place in one kind of maze, and a side's in the other.
    let is_a_walls_place = side.is_none() == (maze.kind() == MazeKind::Blocks);
    let ground = |ground| is_a_walls_place.then_some(Edit::Ground(room.into(), side, ground));
    let changes = |edit: &Edit| edit.changes(maze);
    let wanted = match brush {
        Brush::Wall => [ground(Ground::Wall).filter(changes), None],
        Brush::Floor(cost) => {
            let is_new = side.is_none() && maze.cost(room) != cost;
            [ground(Ground::Floor).filter(changes), is_new.then_some(Edit::Cost(room.into(), cost))]
        }
        Brush::End(end) => {
            // Moving an exit leaves only that one, so a mere click on it must not.
            let is_free = maze.is_floor(room) && !maze.is_end(room);
            [is_free.then_some(Edit::Move(end, room)), None]
        }
    };
    wanted.into_iter().flatten().collect()
}

/// The rooms on a straight line between two, without those.
fn between(from: Room, to: Room) -> impl Iterator<Item = Room> {
    let steps = u64::from(from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)));
    (1..steps).map(move |step| {
        let mix = |from: u32, to: u32| {
            (u64::from(from) * (steps - step) + u64::from(to) * step + steps / 2) / steps
        };
        Room { row: mix(from.row, to.row) as u32, col: mix(from.col, to.col) as u32 }
    })
}
