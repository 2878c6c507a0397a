//! The shell's [`Host`] on a real system.

use std::cell::{Cell, RefCell};
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant, UNIX_EPOCH};
use std::{env, iter};

use super::safe_write;
use super::terminal::console;
use super::terminal::keyboard::Keyboard;
use super::terminal::progress::Progress;
use crate::interrupt::Interrupt;
use crate::shell::files::folder_of;
use crate::shell::{Entry, Host, Writing};
use crate::text::grouped;
use crate::view::Space;

pub struct System {
    pub keyboard: Keyboard,
    /// If it is set, it replaces the terminal's size.
    pub fixed_space: Cell<Option<Space>>,
    started: Instant,
    progress: Rc<RefCell<Progress>>,
}

impl System {
    pub fn new() -> Self {
        Self {
            keyboard: Keyboard::default(),
            fixed_space: Cell::default(),
            started: Instant::now(),
            progress: Rc::default(),
        }
    }

    /// Clears any line of progress. A new one appears only after another second of work.
    pub fn reset_progress(&self) {
        self.progress.take();
    }
}

impl Interrupt for System {
    fn should_stop(&self, unit: &'static str, count: u64) -> bool {
        let mut progress = self.progress.borrow_mut();
        if progress.is_due() {
            self.keyboard.read_ahead();
            progress.show(&format!("{unit} {}", grouped(count)));
        }
        let is_interrupted = self.keyboard.take_interrupt();
        // The terminal has echoed ^C.
        progress.needs_clearing |= is_interrupted;
        is_interrupted
    }
}

/// The time that is spent waiting for it does not count as work.
struct StandardInput(Rc<RefCell<Progress>>);

impl Read for StandardInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::stdin().read(buffer).inspect(|_| drop(self.0.take()))
    }
}

impl Host for System {
    fn entry(&self, path: &Path) -> io::Result<Option<Entry>> {
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => Ok(Some(Entry::Folder)),
            Ok(found) if found.is_file() => {
                let modified =
                    found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
                Ok(Some(Entry::File { length: found.len(), modified }))
            }
            Ok(_) => Ok(Some(Entry::Stream)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn names_in(&self, folder: &Path) -> Box<dyn Iterator<Item = String>> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        Box::new(entries.filter_map(|entry| entry.file_name().into_string().ok()))
    }

    fn resolved(&self, path: &Path) -> PathBuf {
        resolved(path)
    }

    fn home(&self) -> Option<PathBuf> {
        env::home_dir()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn standard_input(&self) -> Box<dyn Read> {
        Box::new(StandardInput(self.progress.clone()))
    }

    fn file_of_standard_input(&self) -> Option<PathBuf> {
        Some(resolved("/dev/stdin".as_ref())).filter(|path| path.is_file())
    }

    fn write(
        &self,
        path: &Path,
        writing: Writing<'_>,
        interrupt: &dyn Interrupt,
    ) -> io::Result<()> {
        safe_write::write(path, writing, self.keyboard.is_ctrl_c_caught(), interrupt)
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn seed(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn space(&self) -> Space {
        self.fixed_space.get().unwrap_or_else(console::space)
    }
}

/// The whole path with links followed, even to a file that does not exist yet.
pub fn resolved(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let in_its_folder =
        |path: &Path| Some(dunce::canonicalize(folder_of(path)).ok()?.join(path.file_name()?));
    dunce::canonicalize(path).unwrap_or_else(|_| {
        let links = iter::successors(Some(path.to_owned()), target).take(MOST_LINKS);
        let last = links.last().unwrap_or_default();
        in_its_folder(&last).unwrap_or(last)
    })
}
