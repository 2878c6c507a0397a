//! A queue to be drawn, whether it holds a person's values or a search's rooms.

use super::{line_words, nodes, slots};
use crate::demo::{DemoQueue, Kind, Pointer, code};
use crate::text::{grouped, listed};
use crate::view::listing::{self, Listing};
use crate::view::{Line, Screen, Style, Text, flow};

/// A longer value is cut short.
const WIDEST_VALUE: usize = 24;
/// A sentence names no more values than this.
const MOST_NAMED: usize = 8;

pub struct Subject<'a, T> {
    pub queue: &'a DemoQueue<T>,
    pub label: &'a dyn Fn(&T) -> Line,
    /// Whether the code's own variables are drawn too.
    pub is_beside_code: bool,
    /// Whether what was written last stands out.
    pub shows_changes: bool,
}

impl<T: Clone> Subject<'_, T> {
    pub(super) const fn kind(&self) -> Kind {
        self.queue.design().kind()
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
        words.extend(match values.count() {
            0 => None,
            more => Some(format!("{} more", grouped(more as u64))),
        });
        listed(words, "and")
    }

    /// The kind, the length and the bug.
    pub fn title(&self) -> Line {
        let noun = if self.kind() == Kind::Stack { "" } else { " queue" };
        let length = grouped(self.queue.len() as u64);
        let title = Line::new(Style::Strong, format!("{}{noun} ({length})", self.kind().name()));
        match self.queue.design().bug() {
            Some(bug) => title
                .and(Style::Bad, format!("  bug {}:", bug.name()))
                .then(format!(" {}", bug.about())),
            None => title,
        }
    }

    /// The nodes or the slots, and under them what they do not show.
    pub fn picture(&self, screen: Screen) -> Text {
        let facts = self.facts(screen);
        let draw = if self.kind().is_array() { slots::draw } else { nodes::draw };
        [draw(self, screen.less(facts.len())), facts].concat()
    }

    fn facts(&self, screen: Screen) -> Text {
        let mut facts = Vec::new();
        if self.kind().is_array() {
            let slots = self.queue.slots();
            let has_changed = self.shows_changes && slots.changes.size;
            let size = Line::new(
                if has_changed { Style::Changed } else { Style::Plain },
                format!("size = {}", slots.size),
            );
            facts.extend(self.queue.design().has_size().then_some(size));
            facts.push(Line::plain(format!("capacity = {}", slots.capacity())));
        }
        if let Some(value) = self.queue.value().filter(|_| self.is_beside_code) {
            facts.push(Line::plain("value = ").join(&self.label_in_box(value, screen)));
        }
        let mut text = match (facts.is_empty(), self.kind().is_array()) {
            (true, _) => Text::new(),
            (_, true) => flow(Line::default(), facts, "  ", screen.width),
            (_, false) => {
                [vec![Line::default()], flow(Line::plain("   "), facts, "  ", screen.width)]
                    .concat()
            }
        };
        // Lost nodes are in the picture, but a lost value may be in no slot.
        if self.kind().is_array() && !self.queue.lost().is_empty() {
            let lost = Line::new(Style::Bad, "lost: ").then(self.words(self.queue.lost()));
            text.push(lost.abridged(screen.width));
        }
        text
    }

    /// The code of the routine in hand.
    pub fn listing(&self, screen: Screen) -> Listing {
        let signature = code::signature(self.queue.design(), self.queue.routine());
        let mut listing = Listing::new(signature, self.queue.lines(), screen);
        listing.marked = self.queue.last_run().map(|run| run.index);
        listing
    }

    /// That code, with the picture beside it.
    pub fn code_and_picture(&self, screen: Screen) -> Text {
        listing::beside(self.listing(screen).text(), screen, |screen| self.picture(screen))
    }

    /// What the line that has just run did.
    pub fn line_in_words(&self) -> Line {
        line_words::tell(self)
    }
}
