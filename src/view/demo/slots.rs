//! A queue in an array: its numbered slots, and the indices that point into them.

use super::strip::{Block, Strip};
use super::subject::Subject;
use crate::demo::{Kind, Slot};
use crate::text::grouped;
use crate::view::{Line, Screen, Style, Text};

/// Of a long array, free slots past these are left out.
const FEWEST_SHOWN: usize = 16;
/// The lines that are kept for the copy of a growing array, with its name.
const COPY_HEIGHT: usize = 6;

const EMPTY: &str = "   ";
/// An arrow that has stayed, and one that has just moved.
const DOWNWARDS: [&str; 2] = ["↓", "▼"];
const UPWARDS: [&str; 2] = ["↑", "▲"];

/// A variable that is the number of a slot.
#[derive(Clone, Copy)]
struct Index {
    name: &'static str,
    slot: usize,
    has_moved: bool,
}

struct Array<'a, T> {
    slots: &'a [Slot<T>],
    above: Option<Index>,
    below: Option<Index>,
    /// The slot that was just written, or copied from.
    touched: Option<usize>,
}

pub fn draw<T: Clone>(subject: &Subject<'_, T>, screen: Screen) -> Text {
    let slots = subject.queue.slots();
    let changes = if subject.shows_changes { slots.changes } else { Default::default() };
    let index = |name, slot, has_moved| Some(Index { name, slot, has_moved });
    let i = slots.i.and_then(|i| index("i", i, false));
    let (above, below) = match subject.kind() {
        Kind::Ring => {
            (index("head", slots.head, changes.head), index("tail", slots.tail, changes.tail))
        }
        _ => (i, index("size", slots.size, changes.size)),
    };
    let array = Array { slots: &slots.array, above, below, touched: changes.slot };
    if slots.copy.is_empty() {
        return array.draw(subject, screen);
    }
    let copy = Array { slots: &slots.copy, above: None, below: i, touched: changes.slot_of_copy };
    let mut text = array.draw(subject, screen.less(COPY_HEIGHT));
    text.push(Line::new(Style::Strong, "copy"));
    text.extend(copy.draw(subject, screen.less(text.len())));
    text
}

impl<T: Clone> Array<'_, T> {
    fn draw(&self, subject: &Subject<'_, T>, screen: Screen) -> Text {
        let indices = [self.above, self.below].into_iter().flatten().map(|index| index.slot);
        let strip = Strip {
            // The `size` of a full array points just past its end.
            count: self.slots.len().max(self.below.map_or(0, |index| index.slot + 1)),
            pinned: indices.chain(self.touched).collect(),
            wanted: (subject.queue.len() + 1).max(FEWEST_SHOWN).min(self.slots.len()),
            first_wanted: if subject.kind() == Kind::Ring {
                self.above.map_or(0, |head| head.slot)
            } else {
                0
            },
            block: &|place| self.block(place, subject, screen),
            gap: &|hidden, _| {
                let words = Line::new(Style::Dim, format!(" {} more ", grouped(hidden as u64)));
                let edge = "╌".repeat(words.width());
                let (top, bottom) =
                    (Line::plain(format!("┬{edge}")), Line::plain(format!("┴{edge}")));
                vec![Line::default(), Line::default(), top, Line::plain("│").join(&words), bottom]
            },
        };
        strip.fitted(screen)
    }

    fn block(&self, place: usize, subject: &Subject<'_, T>, screen: Screen) -> Block {
        if place == self.slots.len() {
            let [name, arrow] = pointing(self.below, place, EMPTY.len(), UPWARDS);
            return [vec![Line::default(); 5], vec![arrow, name]].concat();
        }
        let label = |value| subject.label_in_box(value, screen);
        let content = match &self.slots[place] {
            Slot::Free => Line::plain(EMPTY),
            Slot::Lost(value) => Line::new(Style::Bad, format!("!{} ", label(value).text())),
            Slot::Waiting(value) if self.touched == Some(place) => {
                Line::new(Style::Changed, "[").join(&label(value)).and(Style::Changed, "]")
            }
            Slot::Waiting(value) => Line::plain(" ").join(&label(value)).then(" "),
        };
        let number = place.to_string();
        let width = content.width().max(number.len());
        let [top_left, bottom_left] = if place == 0 { ["┌", "└"] } else { ["┬", "┴"] };
        let [top_right, right, bottom_right] =
            if place + 1 == self.slots.len() { ["┐", "│", "┘"] } else { [""; 3] };

        let [name_above, arrow_above] = pointing(self.above, place, width, DOWNWARDS);
        let [name_below, arrow_below] = pointing(self.below, place, width, UPWARDS);
        vec![
            name_above,
            arrow_above,
            Line::plain(format!("{top_left}{number:─^width$}{top_right}")),
            Line::plain("│").join(&content.padded(width)).then(right),
            Line::plain(format!("{bottom_left}{}{bottom_right}", "─".repeat(width))),
            arrow_below,
            name_below,
        ]
    }
}

/// The name and the arrow of `index`, if it points to the slot at `place`.
fn pointing(
    index: Option<Index>,
    place: usize,
    width: usize,
    [still, moved]: [&str; 2],
) -> [Line; 2] {
    let Some(Index { name, has_moved, .. }) = index.filter(|index| index.slot == place) else {
        return Default::default();
    };
    let (style, arrow) = if has_moved { (Style::Changed, moved) } else { (Style::Strong, still) };
    let middle = width.div_ceil(2);
    [
        Line::default().padded(middle - name.len() / 2).and(style, name),
        Line::default().padded(middle).and(style, arrow),
    ]
}
