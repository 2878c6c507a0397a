//! What a course asks for, and which mazes its format and its promises allow.

use crate::format::Layout;
use crate::grade::algorithm::Algorithm;
use crate::grade::check::CheckOptions;
use crate::maze::{Maze, Room, Size};
use crate::search::shortest_length;

/// What a course gives its programs, and what it asks of them.
pub struct Course {
    pub layout: Layout,
    /// Whether the layout is that of a `--like` maze.
    pub has_own_format: bool,
    pub scope: Scope,
    pub algorithm: Algorithm,
    pub options: CheckOptions,
}

/// Something that a course promises of every maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    Border,
    Square,
    Solvable,
    /// From top left to bottom right.
    Corners,
    /// Every move costs 1.
    Flat,
    NoLargerThan(Size),
}

impl Promise {
    pub const NAMED: [(&str, Self); 5] = [
        ("border", Self::Border),
        ("square", Self::Square),
        ("solvable", Self::Solvable),
        ("corners", Self::Corners),
        ("flat", Self::Flat),
    ];
    /// A shorter side leaves no space for corridors inside a wall.
    pub const SHORTEST_SIDE: u32 = 5;
}

#[derive(Debug, thiserror::Error)]
#[error(
    "--assume border cannot be used: the --like maze has no outer wall and marks no entrance or exit, so the wall would cover them"
)]
pub struct Contradiction;

/// A row or a column, counted from the nearer edge.
#[derive(Clone, Copy)]
enum Depth {
    FromStart(u32),
    FromEnd(u32),
}

impl Depth {
    const fn of(index: u32, length: u32) -> Self {
        if 2 * index < length { Self::FromStart(index) } else { Self::FromEnd(length - 1 - index) }
    }

    fn index(self, length: u32) -> u32 {
        let deepest = (length - 1) / 2;
        match self {
            Self::FromStart(depth) => depth.min(deepest),
            Self::FromEnd(depth) => length - 1 - depth.min(deepest),
        }
    }
}

/// Where an end must be in a maze of any size.
#[derive(Clone, Copy)]
struct Anchor {
    row: Depth,
    col: Depth,
}

impl Anchor {
    const fn of(room: Room, size: Size) -> Self {
        Self { row: Depth::of(room.row, size.rows), col: Depth::of(room.col, size.cols) }
    }

    fn room(self, size: Size) -> Room {
        Room { row: self.row.index(size.rows), col: self.col.index(size.cols) }
    }
}

/// Which mazes are fair to give to a course's programs.
#[derive(Clone, Default)]
pub struct Scope {
    pub(super) is_square: bool,
    pub(super) is_walled: bool,
    is_solvable: bool,
    pub(super) is_flat: bool,
    /// Whether costly ground replaces the walls, as in a grid of digits with no 0.
    pub(super) has_no_walls: bool,
    has_corner_ends: bool,
    largest: Option<Size>,
    entrance: Option<Anchor>,
    exit: Option<Anchor>,
}

impl Scope {
    /// The mazes that a `layout` can describe. An end that it does not state stays where the
    /// `sample` has it.
    pub fn of_format(sample: &Maze, layout: &Layout) -> Option<Self> {
        let (size, entrance, exit) = (sample.size(), sample.entrance()?, sample.exits().next()?);
        let unstated = |room, is_stated: bool| (!is_stated).then(|| Anchor::of(room, size));
        let (entrance, exit) =
            (unstated(entrance, layout.states_entrance()), unstated(exit, layout.states_exit()));
        let is_anchored = entrance.is_some() || exit.is_some();
        Some(Self {
            is_square: layout.is_square || layout.has_unclear_size || layout.has_unclear_ends,
            is_walled: if is_anchored { is_walled_in(sample) } else { layout.has_blank_floor() },
            is_flat: !layout.states_costs(),
            has_no_walls: sample.has_costs()
                && size.rooms().all(|room| sample.is_floor(room))
                && layout.is_a_grid_of_digits(),
            has_corner_ends: layout.has_unclear_ends,
            entrance,
            exit,
            ..Self::default()
        })
    }

    /// Keeps to a `promise`, unless the sample has already broken it.
    pub fn assume(&mut self, promise: Promise) -> Result<(), Contradiction> {
        match promise {
            Promise::Border if self.is_anchored() && !self.is_walled => return Err(Contradiction),
            Promise::Border => self.is_walled = true,
            Promise::Square => self.is_square = true,
            Promise::Solvable => self.is_solvable = true,
            Promise::Corners => self.has_corner_ends = true,
            Promise::Flat => self.is_flat = true,
            Promise::NoLargerThan(size) => self.largest = Some(self.capped(size)),
        }
        Ok(())
    }

    pub(super) const fn is_always_solvable(&self) -> bool {
        self.is_solvable || self.has_no_walls
    }

    const fn is_anchored(&self) -> bool {
        self.entrance.is_some() || self.exit.is_some()
    }

    fn capped(&self, size: Size) -> Size {
        let largest = self.largest.unwrap_or(size);
        Size { cols: size.cols.min(largest.cols), rows: size.rows.min(largest.rows) }
    }

    /// The allowed size that is nearest to the `wanted` one.
    pub(super) fn size_like(&self, wanted: Size) -> Size {
        if !self.is_square {
            return self.capped(wanted);
        }
        let side = wanted.cols.midpoint(wanted.rows);
        let Size { cols, rows } = self.capped(Size { cols: side, rows: side });
        Size { cols: cols.min(rows), rows: cols.min(rows) }
    }

    /// The `wanted` entrance and exit, unless they have to be somewhere else.
    pub(super) fn ends_like(&self, wanted: (Room, Room), size: Size) -> (Room, Room) {
        let corner = |depth| self.has_corner_ends.then_some(Anchor { row: depth, col: depth });
        let entrance = self.entrance.or(corner(Depth::FromStart(self.margin())));
        let exit = self.exit.or(corner(Depth::FromEnd(self.margin())));
        let room = |anchor: Option<Anchor>, wanted| anchor.map_or(wanted, |at| at.room(size));
        (room(entrance, wanted.0), room(exit, wanted.1))
    }

    /// A wall would shut in an end that must be in a corner.
    pub(super) const fn can_have_a_wall(&self) -> bool {
        !self.has_corner_ends && !self.is_anchored()
    }

    /// How many rows and columns at each edge are wall.
    pub(super) const fn margin(&self) -> u32 {
        self.is_walled as u32
    }

    /// Whether a maze that was cut from a fair one is fair too.
    pub(super) fn allows(&self, maze: &Maze) -> bool {
        (!self.is_square || maze.size().cols == maze.size().rows)
            && (!self.is_walled || is_walled_in(maze))
            && (!self.is_solvable || shortest_length(maze.clone()).is_some())
    }
}

/// Whether a wall goes all round, with no gap but for an end.
pub fn is_walled_in(maze: &Maze) -> bool {
    let size = maze.size();
    size.cols.min(size.rows) > 2
        && size.border().all(|room| !maze.is_floor(room) || maze.is_end(room))
}
