//! The `seed=` option of the commands that use chance.

use std::hash::{BuildHasher, RandomState};

use crate::shell::keywords::Keyword;
use crate::shell::words::{Parsed, Words};

pub fn keyword() -> Keyword {
    Keyword::option("seed", [])
}

/// Takes the next word if it is `seed=N`.
pub fn take(words: &mut Words<'_>) -> Parsed<Option<u64>> {
    words.option("seed").map(|seed| words.number_in(seed, "a seed")).transpose()
}

/// The seed that a word such as a student's name stands for, in any case. It must have a letter.
pub fn of_word(word: &str) -> Option<u64> {
    word.contains(char::is_alphabetic)
        .then(|| crc32fast::hash(word.to_lowercase().as_bytes()).into())
}

/// A seed that differs from run to run, and is short enough to copy from a projector.
pub fn fresh() -> u64 {
    RandomState::new().hash_one(()) % 100_000
}
