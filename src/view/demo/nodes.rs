//! A linked queue as boxes and arrows, drawn from its pointers as they are.

use super::strip::{Block, Strip};
use super::subject::Subject;
use crate::demo::{Kind, NodeView, Pointer, Standing};
use crate::queue::{Link, NONE};
use crate::text::grouped;
use crate::view::{Line, Screen, Style, Text};

/// The arrow into a box, or the space for it.
const LEAD: &str = "  ";
/// The lines that one row of boxes may take, and how many of them stand above the value.
const ROW_HEIGHT: usize = 7;
const ABOVE_VALUE: usize = 3;
/// A label starts here, so that its arrow points at the value.
const LABEL_INDENT: usize = 3;
const BOTH_NAMES: &str = "head tail";

pub fn draw<T: Clone>(subject: &Subject<'_, T>, screen: Screen) -> Text {
    let drawing = |is_roomy| Drawing::new(subject, is_roomy, screen);
    // Roomy boxes are for a queue that needs only one row of them.
    let one_row = Screen { height: screen.height.min(ROW_HEIGHT), ..screen };
    drawing(true)
        .with_strip(|strip| strip.whole(one_row))
        .unwrap_or_else(|| drawing(false).with_strip(|strip| strip.fitted(screen)))
}

struct Drawing<'a, T> {
    subject: &'a Subject<'a, T>,
    /// From left to right. `NONE` comes last, if something points to it.
    row: Vec<Link>,
    is_roomy: bool,
    screen: Screen,
}

impl<'a, T: Clone> Drawing<'a, T> {
    fn new(subject: &'a Subject<'a, T>, is_roomy: bool, screen: Screen) -> Self {
        let mut drawing = Self { subject, row: Vec::new(), is_roomy, screen };
        let mut row = subject.queue.nodes().in_a_row(subject.kind() == Kind::Stack);
        row.retain(|&link| drawing.node(link).is_some_and(|node| drawing.is_worth_drawing(&node)));
        row.extend(drawing.pointers_to(NONE, drawing.ends()).next().map(|_| NONE));
        drawing.row = row;
        drawing
    }

    /// A node that has left is drawn only while it still plays a part.
    fn is_worth_drawing(&self, node: &NodeView<'_, T>) -> bool {
        let leads_astray = self.node(node.next).is_some_and(|next| next.standing == Standing::Lost);
        node.standing != Standing::Dequeued
            || self.subject.queue.is_running()
            || self.subject.queue.nodes().link(Pointer::Tail) == node.link
            || leads_astray
    }

    fn with_strip<R>(&self, draw: impl FnOnce(&Strip<'_>) -> R) -> R {
        let pointed_at =
            [self.ends(), self.variables()].concat().into_iter().filter_map(|pointer| {
                let link = self.subject.queue.nodes().link(pointer);
                self.row.iter().position(|&other| other == link)
            });
        draw(&Strip {
            count: self.row.len(),
            pinned: pointed_at.collect(),
            first_wanted: 0,
            wanted: self.row.len(),
            block: &|place| self.block(place),
            gap: &|hidden, place| {
                let words = format!(" {} more ", grouped(hidden as u64));
                below(ABOVE_VALUE, self.arrow_into(place).and(Style::Dim, words))
            },
        })
    }

    fn node(&self, link: Link) -> Option<NodeView<'a, T>> {
        self.subject.queue.nodes().node(link)
    }

    /// The pointers that are drawn above the boxes.
    fn ends(&self) -> &'static [Pointer] {
        match self.subject.kind() {
            Kind::Linked => &[Pointer::Head, Pointer::Tail],
            _ => &[Pointer::Head],
        }
    }

    /// Those below, which belong to the code and come and go with it.
    fn variables(&self) -> &'static [Pointer] {
        if self.subject.is_beside_code { &[Pointer::Last, Pointer::Node] } else { &[] }
    }

    fn pointers_to(&self, link: Link, among: &'static [Pointer]) -> impl Iterator<Item = Pointer> {
        let nodes = self.subject.queue.nodes();
        among.iter().copied().filter(move |&pointer| nodes.link(pointer) == link)
    }

    fn has_moved(&self, pointer: Pointer) -> bool {
        self.subject.shows_changes && self.subject.queue.nodes().has_moved(pointer)
    }

    fn is_relinked(&self, link: Link) -> bool {
        self.subject.shows_changes && self.subject.queue.nodes().is_relinked(link)
    }

    /// The node that links to the one at `place`. It is always the one before.
    fn linker_of(&self, place: usize) -> Option<Link> {
        let before = self.node(self.row[place.checked_sub(1)?])?;
        (before.next == self.row[place] && before.next != NONE).then_some(before.link)
    }

    fn arrow_into(&self, place: usize) -> Line {
        match self.linker_of(place) {
            Some(linker) if self.is_relinked(linker) => Line::new(Style::Changed, "═▶"),
            Some(_) => Line::plain("─→"),
            None => Line::plain(LEAD),
        }
    }

    fn block(&self, place: usize) -> Block {
        let link = self.row[place];
        let Some(node) = self.node(link) else {
            let nones = self.pointers_to(NONE, self.ends()).map(|_| " none");
            let mut block = self.labels_above(NONE, LABEL_INDENT);
            block.push(Line::plain("  ").and(Style::Dim, nones.collect::<String>()));
            return block;
        };
        let [top, middle, bottom] = self.box_of(&node);
        // Both names must fit over the narrowest box.
        let is_crowded = self.pointers_to(link, self.ends()).count() > 1;
        let spare =
            if is_crowded { LEAD.len() + top.width() - BOTH_NAMES.len() } else { usize::MAX };
        let indent = LABEL_INDENT.min(spare);
        let mut block = self.labels_above(link, indent);
        let is_floating =
            node.standing == Standing::New && node.next == NONE && self.linker_of(place).is_none();
        block.extend(is_floating.then(Line::default));
        block.push(Line::plain(LEAD).join(&top));
        block.push(self.arrow_into(place).join(&middle));
        block.push(Line::plain(LEAD).join(&bottom));
        block.extend(self.labels_below(&node));
        block
    }

    /// The value, and beside it the `next` link: a dot where an arrow starts, or a stroke for none.
    fn box_of(&self, node: &NodeView<'_, T>) -> [Line; 3] {
        let (style, across, down) = match node.standing {
            Standing::New | Standing::Waiting => (Style::Plain, "─", "│"),
            Standing::Dequeued => (Style::Dim, "╌", "╎"),
            Standing::Lost => (Style::Bad, "╌", "╎"),
        };
        let label = self.subject.label_in_box(node.value, self.screen);
        let space = if self.is_roomy { " " } else { "" };
        let link = match (node.next == NONE, self.is_relinked(node.link), self.is_roomy) {
            (true, ..) => Line::new(style, format!("{space}/{space}{down}")),
            (_, true, true) => Line::new(Style::Changed, " ●═╪"),
            (_, true, false) => Line::new(Style::Changed, "●╪"),
            (_, false, true) => Line::new(style, " ●─┼"),
            (_, false, false) => Line::new(style, "●┼"),
        };
        let (value_edge, link_edge) =
            (across.repeat(label.width() + 2), across.repeat(link.width() - 1));
        [
            Line::new(style, format!("┌{value_edge}┬{link_edge}┐")),
            Line::new(style, down).then(" ").join(&label).then(" ").and(style, down).join(&link),
            Line::new(style, format!("└{value_edge}┴{link_edge}┘")),
        ]
    }

    /// The names of `head` and `tail` if they point here, and their arrows.
    fn labels_above(&self, link: Link, indent: usize) -> Block {
        let (mut names, mut arrows) = (Line::default(), Line::default());
        for (place, pointer) in self.pointers_to(link, self.ends()).enumerate() {
            let (style, arrow) = if self.has_moved(pointer) {
                (Style::Changed, "▼")
            } else {
                (Style::Strong, "↓")
            };
            let start = indent + "head ".len() * place;
            names = names.padded(start).and(style, self.subject.name_of(pointer));
            arrows = arrows.padded(start + 1).and(style, arrow);
        }
        vec![names, arrows]
    }

    fn labels_below(&self, node: &NodeView<'_, T>) -> Block {
        let variables = self.pointers_to(node.link, self.variables()).map(|pointer| {
            let (style, arrow) = if self.has_moved(pointer) {
                (Style::Changed, "▲")
            } else {
                (Style::Strong, "↑")
            };
            Line::plain("   ").and(style, format!("{arrow} {}", self.subject.name_of(pointer)))
        });
        let standing = match node.standing {
            Standing::New | Standing::Waiting => None,
            Standing::Dequeued => Some(Line::new(Style::Dim, "   gone")),
            Standing::Lost => Some(Line::new(Style::Bad, "   lost")),
        };
        variables.chain(standing).collect()
    }
}

/// `line`, under that many empty ones.
fn below(empty: usize, line: Line) -> Block {
    let mut block = vec![Line::default(); empty];
    block.push(line);
    block
}
