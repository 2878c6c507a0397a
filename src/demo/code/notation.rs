//! The words that a course uses for a queue.

use super::line::Language;

/// The language of the code, and what it calls the queue's two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    pub language: Language,
    /// The end that values leave by, and the end that they join.
    pub ends: [&'static str; 2],
}

impl Notation {
    pub const DEFAULT: Self = Self { language: Language::Pseudo, ends: ["head", "tail"] };

    /// The value of a pointer that points to no node.
    pub const fn null(self) -> &'static str {
        match self.language {
            Language::Pseudo => "none",
            Language::Java => "null",
            Language::Python => "None",
            Language::C => "NULL",
        }
    }

    /// Code that is written with `head` and `tail`, with this course's names in their place.
    pub fn rename(self, code: &str) -> String {
        code.replace("head", self.ends[0]).replace("tail", self.ends[1])
    }

    /// A sentence, with `{head}`, `{tail}` and `{null}` filled in.
    pub fn fill_in(self, sentence: &str) -> String {
        let [head, tail] = self.ends;
        sentence.replace("{head}", head).replace("{tail}", tail).replace("{null}", self.null())
    }
}
