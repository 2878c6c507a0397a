//! A command, parsed.

use std::time::Duration;

use super::table::Spec;
use crate::format::ReadOptions;
use crate::generate::MazeStyle;
use crate::lesson::CheckOptions;
use crate::maze::{Direction, Room, Size};
use crate::search::{Breakpoint, Setting};
use crate::view::{Framing, View};

pub enum Command {
    Load(String, ReadOptions),
    Show(View, Framing),
    Step(u64),
    Run,
    Reset,
    Queue(QueueView),
    Save(Saving, String),
    Status,
    Path,
    Set(Option<Change>),
    Back(u64),
    Goto(u64),
    Wave,
    Break(BreakAction),
    Why(Room),
    Animate(Option<f64>),
    Compare(Vec<Change>),
    Edit { room: Room, side: Option<Direction>, is_wall: bool },
    Generate { size: Size, style: MazeStyle, seed: Option<u64> },
    Play { anew: bool },
    Hunt(HuntWishes),
    Go(Vec<Direction>),
    Hint,
    Reveal,
    Cheat,
    Check(String, CheckOptions),
    Quiz { questions: u32, seed: Option<u64> },
    Source(String),
    Echo(String),
    Pause(Option<Duration>),
    Expect { field: String, value: String },
    Help(Option<&'static Spec>),
    Examples,
    Clear,
    Quit,
}

impl Command {
    pub const fn moves_search(&self) -> bool {
        matches!(
            self,
            Self::Step(_)
                | Self::Run
                | Self::Back(_)
                | Self::Goto(_)
                | Self::Wave
                | Self::Animate(_)
        )
    }

    /// Whether `save script` keeps the command as it was typed.
    pub const fn is_replayable(&self) -> bool {
        match self {
            Self::Animate(_) => false,
            Self::Reset
            | Self::Set(Some(_))
            | Self::Break(_)
            | Self::Edit { .. }
            | Self::Compare(_) => true,
            Self::Show(..)
            | Self::Queue(_)
            | Self::Status
            | Self::Path
            | Self::Why(_)
            | Self::Echo(_) => true,
            _ => self.moves_search(),
        }
    }

    /// Whether Enter on an empty line does it again.
    pub const fn repeats(&self) -> bool {
        matches!(self, Self::Step(_) | Self::Back(_) | Self::Wave)
    }
}

#[derive(Clone, Copy)]
pub enum QueueView {
    Screenful,
    First(usize),
    Nodes,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    /// The search, or a picture of it if the file's name says so.
    Search,
    Maze,
    Explored,
    Path,
    Trace,
    Script,
}

#[derive(Clone, Copy)]
pub enum Change {
    Search(Setting),
    Entrance(Room),
    Exit(Room),
    Ascii(bool),
    Legend(bool),
}

#[derive(Clone, Copy)]
pub enum BreakAction {
    List,
    Add(Breakpoint),
    Delete(usize),
    DeleteAll,
}

/// What `hunt` was asked for. With nothing, it resumes the hunt under way.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct HuntWishes {
    pub size: Option<Size>,
    pub monsters: Option<usize>,
    pub chase: bool,
    pub seed: Option<u64>,
    pub anew: bool,
}
