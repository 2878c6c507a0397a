//! A queue to be drawn, whether it holds a person's values or a search's rooms.

use super::{line_words, nodes};
use crate::demo::{DemoQueue, Kind, Notation, Pointer, code};
use crate::queue::Link;
use crate::report::{Block, Line, Node, NodeId, Separator, Style, blocks};
use crate::text::{MOST_NAMED, grouped, listed};
use crate::view::listing::Listing;

pub struct Subject<'a, T> {
    pub queue: &'a DemoQueue<T>,
    pub notation: Notation,
    pub label: &'a dyn Fn(&T) -> Line,
    /// Names the node that holds a value at a link.
    pub id: &'a dyn Fn(&T, Link) -> NodeId,
    /// Whether the code's own variables are drawn too.
    pub is_beside_code: bool,
    /// Whether what was written last stands out.
    pub shows_changes: bool,
}

impl<'a, T: Clone> Subject<'a, T> {
    /// The queue alone, with no change highlighted.
    pub const fn at_rest(
        queue: &'a DemoQueue<T>,
        notation: Notation,
        label: &'a dyn Fn(&T) -> Line,
        id: &'a dyn Fn(&T, Link) -> NodeId,
    ) -> Self {
        Self { queue, notation, label, id, is_beside_code: false, shows_changes: false }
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
            Pointer::Head => self.notation.ends[0],
            Pointer::Tail => self.notation.ends[1],
            Pointer::Node => "node",
            Pointer::Curr => "curr",
        }
    }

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
                .then(format!(" {}", bug.mistake(self.notation))),
            None => title,
        }
    }

    /// The nodes or the slots, and under them what they do not show.
    pub fn picture(&self) -> Vec<Block> {
        let value = self.queue.value().filter(|_| self.is_beside_code);
        let value = value.map(|value| {
            Line::plain("value = ").join(&(self.label)(value).abridged(Node::WIDEST_VALUE))
        });
        if !self.kind().is_array() {
            let value = value.map(|value| vec![Line::default(), Line::plain("   ").join(&value)]);
            return blocks![Block::Nodes(nodes::linked(self)), value];
        }
        let slots = self.queue.slots();
        let style =
            if self.shows_changes && slots.changes.size { Style::Changed } else { Style::Plain };
        let size = self
            .queue
            .spec()
            .has_size()
            .then(|| Line::new(style, format!("size = {}", slots.size)));
        let facts = size
            .into_iter()
            .chain([Line::plain(format!("capacity = {}", slots.capacity()))])
            .chain(value);
        // Lost nodes are in the picture, but a lost value may be in no slot.
        let lost = (!self.queue.lost().is_empty())
            .then(|| Line::new(Style::Bad, "lost: ").then(self.words(self.queue.lost())));
        blocks![
            nodes::arrays(self),
            Block::list(Line::default(), facts, Separator::Spaces(2)),
            lost
        ]
    }

    /// The code of the routine that runs, or ran last.
    pub fn listing(&self) -> Listing {
        let signature = code::signature(self.queue.spec(), self.queue.routine());
        let mut listing = Listing::new(signature, self.queue.lines(), self.notation);
        listing.marked = self.queue.last_run().map(|run| run.index);
        listing
    }

    /// What the line that has just run did.
    pub fn line_in_words(&self) -> Line {
        line_words::tell(self)
    }

    /// A value as it stands in a sentence.
    pub(super) fn word(&self, value: &T) -> String {
        (self.label)(value).abridged(Node::WIDEST_VALUE).text().to_owned()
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

    pub(super) fn wrong_order_in_words(&self) -> String {
        format!(" The order is wrong: it is now {}.", self.words(self.queue.values()))
    }
}
