//! A queue to be drawn, whether it holds a person's values or a search's rooms.

use crate::demo::{DemoQueue, Kind, Pointer};
use crate::text::{MOST_NAMED, grouped, listed};
use crate::view::{Line, Screen};

/// A longer value is cut short.
const WIDEST_VALUE: usize = 24;

pub struct Subject<'a, T> {
    pub queue: &'a DemoQueue<T>,
    pub label: &'a dyn Fn(&T) -> Line,
    /// Whether the code's own variables are drawn too.
    pub is_beside_code: bool,
    /// Whether what was written last stands out.
    pub shows_changes: bool,
}

impl<'a, T: Clone> Subject<'a, T> {
    /// The queue alone, with nothing standing out.
    pub const fn at_rest(queue: &'a DemoQueue<T>, label: &'a dyn Fn(&T) -> Line) -> Self {
        Self { queue, label, is_beside_code: false, shows_changes: false }
    }

    /// The same queue, as the line that has just run left it.
    pub const fn beside_code(&self) -> Self {
        Self { is_beside_code: true, shows_changes: true, ..*self }
    }

    pub(super) const fn kind(&self) -> Kind {
        self.queue.spec().kind()
    }

    pub(super) fn name_of(&self, pointer: Pointer) -> &'static str {
        match pointer {
            Pointer::Head if self.kind() == Kind::Stack => "top",
            Pointer::Head => "head",
            Pointer::Tail => "tail",
            Pointer::Node => "node",
            Pointer::Last => "last",
        }
    }

    /// A value as a box on that `screen` can hold it.
    pub(super) fn label_in_box(&self, value: &T, screen: Screen) -> Line {
        let room = screen.width.saturating_sub(12).clamp(4, WIDEST_VALUE);
        (self.label)(value).abridged(room).padded(1)
    }

    /// A value as it stands in a sentence.
    pub(super) fn word(&self, value: &T) -> String {
        (self.label)(value).abridged(WIDEST_VALUE).text().to_owned()
    }

    /// `A, B and C`
    pub(super) fn words<'v>(&self, values: impl IntoIterator<Item = &'v T>) -> String
    where
        T: 'v,
    {
        let mut values = values.into_iter();
        let mut words: Vec<_> = values.by_ref().take(MOST_NAMED).map(|v| self.word(v)).collect();
        // Rooms have commas of their own.
        if words.iter().any(|word| word.contains(',')) {
            words = vec![words.join(" ")];
        }
        words.extend(match values.count() {
            0 => None,
            more => Some(format!("{} more", grouped(more as u64))),
        });
        listed(words, "and")
    }

    /// `A and B are lost`
    pub(super) fn loss_in_words(&self, lost: &[T]) -> String {
        format!("{} {} lost", self.words(lost), if lost.len() == 1 { "is" } else { "are" })
    }

    pub(super) fn jumble_in_words(&self) -> String {
        format!(" The order is wrong: it is now {}.", self.words(self.queue.values()))
    }
}
