//! A [`Host`] whose files are in memory, and whose clock and seeds are set from outside.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::host::{Entry, Host, Writing};
use crate::interrupt::Interrupt;
use crate::view::Space;

#[derive(Clone)]
pub struct MemoryFile {
    pub bytes: Rc<[u8]>,
    /// Each write has a greater number than the one before.
    pub version: u64,
}

#[derive(Default)]
pub struct MemoryHost {
    pub files: RefCell<BTreeMap<PathBuf, MemoryFile>>,
    pub last_version: Cell<u64>,
    pub time: Cell<Duration>,
    pub next_seed: Cell<u64>,
    /// Ctrl-C comes at the check after this many.
    #[cfg(test)]
    pub checks_left: Cell<Option<u64>>,
}

impl MemoryHost {
    pub fn file(&self, path: &Path) -> Option<MemoryFile> {
        self.files.borrow().get(&self.resolved(path)).cloned()
    }

    pub fn put_if_different(&self, path: &Path, bytes: &[u8]) {
        if self.file(path).is_none_or(|old| *old.bytes != *bytes) {
            self.put(path, bytes);
        }
    }

    pub fn put(&self, path: &Path, bytes: impl Into<Rc<[u8]>>) {
        self.last_version.update(|version| version + 1);
        let file = MemoryFile { bytes: bytes.into(), version: self.last_version.get() };
        self.files.borrow_mut().insert(self.resolved(path), file);
    }
}

impl Interrupt for MemoryHost {
    #[cfg(not(test))]
    fn should_stop(&self, _: &'static str, _: u64) -> bool {
        false
    }

    #[cfg(test)]
    fn should_stop(&self, _: &'static str, _: u64) -> bool {
        let left = self.checks_left.get();
        self.checks_left.set(left.and_then(|left| left.checked_sub(1)));
        left == Some(0)
    }
}

impl Host for MemoryHost {
    fn entry(&self, path: &Path) -> io::Result<Option<Entry>> {
        Ok(self.file(path).map(|MemoryFile { bytes, version }| Entry::File {
            length: bytes.len() as u64,
            modified: Some(Duration::from_secs(version)),
        }))
    }

    fn names_in(&self, _: &Path) -> Box<dyn Iterator<Item = String>> {
        let names =
            Vec::from_iter(self.files.borrow().keys().map(|path| path.display().to_string()));
        Box::new(names.into_iter())
    }

    /// There is only one folder. So a script that says `load mazes/a.txt` finds `a.txt`.
    fn resolved(&self, path: &Path) -> PathBuf {
        match path.components().next_back() {
            Some(Component::Normal(name)) => name.into(),
            _ => PathBuf::new(),
        }
    }

    fn home(&self) -> Option<PathBuf> {
        None
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.file(path).ok_or(ErrorKind::NotFound)?.bytes)))
    }

    fn standard_input(&self) -> Box<dyn Read> {
        Box::new(io::empty())
    }

    fn file_of_standard_input(&self) -> Option<PathBuf> {
        None
    }

    fn write(&self, path: &Path, writing: Writing<'_>, _: &dyn Interrupt) -> io::Result<()> {
        if self.resolved(path).as_os_str().is_empty() {
            return Err(ErrorKind::InvalidFilename.into());
        }
        let mut bytes = Vec::new();
        writing(&mut bytes)?;
        self.put(path, bytes);
        Ok(())
    }

    fn now(&self) -> Duration {
        self.time.get()
    }

    fn seed(&self) -> u64 {
        /// It has no factor in common with the range of the seeds that are shown.
        const STEP: u64 = 61_803;
        self.next_seed.replace(self.next_seed.get().wrapping_add(STEP))
    }

    fn space(&self) -> Space {
        Space { width: 80, height: 22 }
    }
}
