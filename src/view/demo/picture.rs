//! A queue's picture and what goes with it: its title, its variables and its code.

use super::subject::Subject;
use super::{line_words, nodes, slots};
use crate::demo::{Kind, code};
use crate::text::grouped;
use crate::view::listing::{self, Listing};
use crate::view::{Line, Screen, Style, Text, flow};

impl<T: Clone> Subject<'_, T> {
    /// The kind, the length and the bug.
    pub fn title(&self) -> Line {
        let noun = if self.kind() == Kind::Stack { "" } else { " queue" };
        let mut title = Line::new(Style::Strong, format!("{}{noun}", self.kind().name()));
        // In the middle of a call, a length would contradict the array's own `size`.
        if !(self.kind().is_array() && self.queue.is_running()) {
            title.push(Style::Strong, &format!(" ({})", grouped(self.queue.len() as u64)));
        }
        match self.queue.spec().bug() {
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
            facts.extend(self.queue.spec().has_size().then_some(size));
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
        let signature = code::signature(self.queue.spec(), self.queue.routine());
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
