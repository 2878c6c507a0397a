//! All that the shell needs from the world outside it.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::interrupt::Interrupt;
use crate::view::Space;

/// The work of writing a file.
pub type Writing<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

/// Files, the time, chance, and whether to stop.
pub trait Host: Interrupt {
    /// What is at `path`, with links followed. `None` if nothing is.
    fn entry(&self, path: &Path) -> io::Result<Option<Entry>>;

    fn names_in(&self, folder: &Path) -> Box<dyn Iterator<Item = String>>;

    /// The whole path with links followed, even to a file that does not exist yet.
    fn resolved(&self, path: &Path) -> PathBuf;

    fn home(&self) -> Option<PathBuf>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    fn standard_input(&self) -> Box<dyn Read>;

    /// The file that standard input comes from, if it is one.
    fn file_of_standard_input(&self) -> Option<PathBuf>;

    /// Replaces the file at `path`. After an error, or if it is stopped, the old file is as it was.
    fn write(&self, path: &Path, writing: Writing<'_>, interrupt: &dyn Interrupt)
    -> io::Result<()>;

    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// A number that differs from one call to the next.
    fn seed(&self) -> u64;

    /// The size of the screen, as it is now.
    fn space(&self) -> Space;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// The time that it was `modified` counts from any fixed moment.
    File {
        length: u64,
        modified: Option<Duration>,
    },
    Folder,
    /// A pipe or a device, which cannot be read twice.
    Stream,
}

/// What the shell's reports are for.
#[derive(Clone, Copy)]
pub struct FrontEnd {
    /// Whether it reads their fields, and not their blocks.
    pub wants_fields: bool,
    /// Whether a person can both read them and answer.
    pub is_live: bool,
    /// Whether it can also draw one [`Frame`](super::Frame) over another.
    pub can_draw_in_place: bool,
    /// The least time between two frames of an animation.
    pub frame_time: Duration,
}
