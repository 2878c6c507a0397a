//! One line of code.

use crate::demo::effect::Effect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Pseudo,
    Java,
    Python,
    C,
}

/// The same thing in each [`Language`], in their order, without the colon or brace that opens
/// a block. Where a language needs several lines for it, `\n` separates them.
#[derive(Clone, Copy, Debug)]
pub struct Texts(pub [&'static str; 4]);

impl Texts {
    pub const fn of(self, language: Language) -> &'static str {
        self.0[language as usize]
    }
}

/// What a bug has done to a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is shown as a comment, and has no effect.
    Missing,
    Wrong,
}

/// A line of code. Its `effect` says what running it does.
#[derive(Clone, Copy, Debug)]
pub struct CodeLine<E> {
    pub effect: E,
    pub texts: Texts,
    /// How far it is indented. As in Python, nothing else says where a block ends.
    pub depth: usize,
    pub flaw: Option<Flaw>,
}

impl<E> CodeLine<E> {
    pub fn is_else(&self) -> bool {
        self.texts.of(Language::Pseudo) == "else"
    }
}

impl<E: Copy> CodeLine<E> {
    pub const fn new(effect: E, texts: [&'static str; 4]) -> Self {
        Self { effect, texts: Texts(texts), depth: 0, flaw: None }
    }

    pub const fn at_depth(self, depth: usize) -> Self {
        Self { depth, ..self }
    }

    pub const fn missing(self) -> Self {
        Self { flaw: Some(Flaw::Missing), ..self }
    }

    pub const fn wrong(self) -> Self {
        Self { flaw: Some(Flaw::Wrong), ..self }
    }
}

/// The lines that are indented under the line at `index`.
#[inline]
pub fn block_under<E>(lines: &[CodeLine<E>], index: usize) -> &[CodeLine<E>] {
    let below = &lines[index + 1..];
    &below[..below.iter().take_while(|line| line.depth > lines[index].depth).count()]
}

/// A line of a queue's code. Every kind of queue uses the two lines below.
pub(super) type Line = CodeLine<Effect>;

pub(super) const RETURN_EMPTY: Line = Line::new(
    Effect::ReturnEmpty,
    ["return nothing", "return null;", "return None", "return NULL;"],
);
pub(super) const RETURN_VALUE: Line = Line::new(
    Effect::ReturnValue,
    ["return value", "return value;", "return value", "return value;"],
);
