//! The result of a check.

use super::finding::{Fault, Finding, Part};
use super::read::printout::LineKind;
use super::readings::Role;
use crate::grade::Verdict;
use crate::grade::mistakes::cause::{self, Cause};

#[derive(Clone, Debug, Default)]
pub struct Judgement {
    /// One for each part that was checked.
    pub findings: Vec<Finding>,
    /// The runtime's error that the output ends in.
    pub crash: Option<String>,
    /// Why no verdict can be given, and what the student can do about it.
    pub doubt: Option<String>,
    pub advice: Option<String>,
    pub warnings: Vec<String>,
    /// Whether it was cut off, and shows part of a search with no mistake before that.
    pub is_right_so_far: bool,
    /// Whether only its beginning was read.
    pub(super) is_cut: bool,
    pub(super) line_kinds: Vec<LineKind>,
    /// By the line's number, in order.
    pub(super) line_roles: Vec<(u32, Role)>,
}

impl Judgement {
    pub fn unclear(doubt: &str) -> Self {
        Self { doubt: Some(doubt.into()), ..Self::default() }
    }

    pub fn verdict(&self) -> Verdict {
        if self.doubt.is_some() {
            Verdict::Unclear
        } else if self.crash.is_some() {
            Verdict::Wrong
        } else {
            self.findings.iter().map(|finding| finding.verdict).max().unwrap_or(Verdict::Unclear)
        }
    }

    pub fn finding(&self, part: Part) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.part == part)
    }

    /// The finding that decides the verdict. Of several, one with a cause or a fault is preferred.
    pub fn decisive(&self) -> Option<&Finding> {
        let worst = self.findings.iter().filter(|finding| finding.verdict == self.verdict());
        worst.min_by_key(|finding| (finding.cause().is_none(), finding.fault.is_none()))
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.decisive()?.fault.as_ref()
    }

    pub fn cause(&self) -> Option<Cause> {
        let cause = self.fault().and_then(|fault| fault.cause);
        // An endless search runs out of memory in the end, but the repeats are the real cause.
        let has_crashed =
            self.crash.is_some() && self.doubt.is_none() && cause != Some(Cause::Repeats);
        if has_crashed { Some(Cause::Crashed) } else { cause }
    }

    pub fn crash_in_words(&self) -> Option<String> {
        self.crash.as_deref().map(cause::crash_in_words)
    }

    pub fn headline(&self) -> String {
        let crash = || self.crash_in_words();
        let finding = || {
            self.decisive().map(|found| match found.verdict {
                Verdict::Correct => format!("{}: {}", found.part.name(), found.detail),
                _ => found.detail.clone(),
            })
        };
        self.doubt.clone().or_else(crash).or_else(finding).unwrap_or_default()
    }

    /// The lines, from 0, that hold numbers or a grid and were not used.
    pub fn unread_lines(&self) -> impl Iterator<Item = usize> {
        (0..self.line_kinds.len()).filter(|&line| self.is_unread(line))
    }

    pub(super) fn is_unread(&self, line: usize) -> bool {
        matches!(self.line_kinds[line], LineKind::Numbers | LineKind::StrangeGrid)
            && self.roles_of(line).next().is_none()
    }

    fn roles_of(&self, line: usize) -> impl Iterator<Item = Role> {
        let start = self.line_roles.partition_point(|&(number, _)| (number as usize) < line);
        let on_it = self.line_roles[start..]
            .iter()
            .take_while(move |&&(number, _)| number as usize == line);
        on_it.map(|&(_, role)| role)
    }

    /// What each line of the output was read as. It is empty for words that played no part.
    pub fn explanation(&self) -> impl Iterator<Item = String> {
        self.line_kinds.iter().enumerate().map(|(line, kind)| {
            let roles: Vec<&str> = self.roles_of(line).map(Role::name).collect();
            match kind {
                _ if !roles.is_empty() => roles.join(", "),
                LineKind::Words => String::new(),
                LineKind::Numbers | LineKind::StrangeGrid => "unread".into(),
                LineKind::Grid => "grid".into(),
                LineKind::LeftOut => "ignored".into(),
                LineKind::Crash => "crash".into(),
            }
        })
    }
}
