//! A process and all that it has started.

use std::io;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, Signal, System};

/// Listing every process of the system takes milliseconds, so new members are looked for this often.
const BETWEEN_LISTINGS: Duration = Duration::from_millis(100);
const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(10);

pub struct ProcessTree {
    system: System,
    /// The root comes first.
    members: Vec<Pid>,
    /// These, and what they start, are no members.
    strangers: Vec<Pid>,
    listed: Instant,
    measured: Instant,
}

impl ProcessTree {
    pub fn of(root: u32) -> io::Result<Self> {
        let (system, now) = (System::new().map_err(io::Error::other)?, Instant::now());
        Ok(Self {
            system,
            members: vec![Pid::from_u32(root)],
            strangers: Vec::new(),
            listed: now,
            measured: now,
        })
    }

    /// The tree without what the root has started so far, such as a `tee` from the shell that it replaced.
    pub fn without_present_children(mut self) -> Self {
        self.find_new_members();
        self.strangers = self.members.split_off(1);
        self
    }

    /// Whether its members together have more resident memory than that many `bytes`.
    pub fn uses_more_than(&mut self, bytes: u64) -> bool {
        if self.measured.elapsed() < BETWEEN_MEASUREMENTS {
            return false;
        }
        if self.listed.elapsed() >= BETWEEN_LISTINGS {
            self.find_new_members();
        }
        let kind = ProcessRefreshKind::nothing().without_tasks().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, kind);
        self.measured = Instant::now();
        let members = self.members.iter().filter_map(|&member| self.system.process(member));
        members.map(sysinfo::Process::memory).sum::<u64>() > bytes
    }

    /// Ends all but the root, even those that have left its process group.
    pub fn end_descendants(mut self) {
        self.members.truncate(1);
        // Once stopped, a process can start no more, and keeps those that it has.
        while self.find_new_members() && self.signal_descendants(Signal::Stop) {}
        self.signal_descendants(Signal::Kill);
    }

    /// Whether any of them could be sent the `signal`.
    fn signal_descendants(&self, signal: Signal) -> bool {
        let descendants =
            self.members[1..].iter().filter_map(|&member| self.system.process(member));
        descendants.filter(|process| process.kill_with(signal) == Some(true)).count() > 0
    }

    /// Whether there were any.
    fn find_new_members(&mut self) -> bool {
        let kind = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, kind);
        self.listed = Instant::now();
        let (known, mut next) = (self.members.len(), 0);
        while let Some(&parent) = self.members.get(next) {
            for (&id, process) in self.system.processes() {
                if process.parent() == Some(parent)
                    && !self.members.contains(&id)
                    && !self.strangers.contains(&id)
                {
                    self.members.push(id);
                }
            }
            next += 1;
        }
        self.members.len() > known
    }
}
