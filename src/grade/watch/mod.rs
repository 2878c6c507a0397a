//! Testing a student's own queue class, and explaining its mistake from a recording.
//!
//! A probe, which speaks the [`protocol`], only calls methods and records. Here [`choose`] finds the
//! methods, a [`QueueClass`] calls them, and [`examine()`] gives the verdict. A [`Recording`] becomes a
//! [`Timeline`], from which [`fault`] names the line.
//!
//! [`solver`] does the same for a whole search, and [`file`](mod@file) opens a recording of either kind.

mod answers;
mod capacity;
mod change;
mod choose;
mod class;
mod cost;
mod examine;
mod fault;
pub mod file;
mod judge;
mod layout;
mod memory;
pub mod protocol;
mod recording;
pub mod solver;
mod timeline;

use std::collections::BTreeMap;

use crate::text;
pub use change::changes_in_words;
pub use choose::Wishes;
pub use class::QueueClass;
pub use examine::{Examined, Options, examine};
pub use layout::is_end_name;
pub use memory::{List, Memory};
pub use recording::{Operation, Recording};
pub use timeline::{Timeline, moment_before};

/// The recording may come from another system, so both kinds of separator count.
fn without_folder(file: &str) -> &str {
    file.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// The name of a class or a field without its package, its outer class or its owner.
fn unqualified(name: &str) -> &str {
    name.rsplit(['.', '$']).next().unwrap_or_default()
}

/// A name as the lists of usual names have it: `is_empty` and `isEmpty` are both `isempty`.
fn plain_name(name: &str) -> String {
    unqualified(name).to_lowercase().replace('_', "")
}

/// The place of a `name` among the `usual` ones, which are separated by spaces.
fn rank_in(usual: &str, name: &str) -> Option<usize> {
    let name = plain_name(name);
    usual.split_whitespace().position(|one| match one.strip_suffix('*') {
        Some(part) => name.contains(part),
        None => name == one,
    })
}

/// The names and the numbers in a line of code or in a message.
pub fn words_of(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

fn fails_on_purpose(line: &str) -> bool {
    words_of(line).any(|word| ["raise", "throw", "assert", "exit"].contains(&word))
}

/// The lines of each source file, with spaces in place of tabs.
fn lines_by_file(sources: &BTreeMap<String, String>) -> BTreeMap<String, Vec<String>> {
    let expanded = |line: &str| line.trim_end().replace('\t', "        ");
    let lines = |source| text::lines(source).map(expanded).collect();
    sources.iter().map(|(file, source)| (file.clone(), lines(source.as_str()))).collect()
}
