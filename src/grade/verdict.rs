//! Whether a student's work is right.

/// From best to worst. An output that may be of another maze is not called wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Correct,
    Wrong,
    Unclear,
}

impl Verdict {
    pub const fn name(self) -> &'static str {
        ["correct", "wrong", "unclear"][self as usize]
    }
}
