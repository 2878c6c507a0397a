//! A queue in a picture: nodes with their links, the slots of an array, or plain values.

use super::figure::{Figure, LINE, Rect, Shape};
use super::font::Font;
use super::palette::{Colours, GREY, INK, Rgb, WHITE, colours};
use super::words;
use crate::maze::Direction;
use crate::report::{self, Line, Next, Node, NodeId, NodeState, Nodes, Part, Style, Waiting};
use crate::text::grouped;

/// The height of the names and arrows on one side of a box.
const POINTERS: u32 = 44;
/// The width of a node's `next` field, and of the arrow that leaves it.
const NEXT: u32 = 22;
const ARROW: u32 = 26;
const ARROWHEAD: u32 = 10;
/// The space round a value in its box.
const PADDING: u32 = 8;
const MOST_ROWS: usize = 3;

/// What waits, in one row after its title. Its height is the same whatever waits.
pub fn waiting(Waiting { title, nodes, .. }: &Waiting, width: u32) -> Figure {
    let title = words::line(title, words::FONT);
    let height = POINTERS + box_height(Font::Large);
    let (mut figure, start) = (Figure::blank(0, height), title.width + ARROW);
    figure.place(0, POINTERS + (box_height(Font::Large) - title.height) / 2, title);
    let row = match nodes.len {
        0 => words::line(&Line::new(Style::Dim, "empty"), words::FONT)
            .framed(0, box_height(Font::Large)),
        _ => fitted(nodes, width.saturating_sub(start), 1),
    };
    figure.place(start, height.saturating_sub(row.height), row);
    figure
}

pub fn draw(nodes: &Nodes, width: u32) -> Figure {
    fitted(nodes, width, MOST_ROWS)
}

/// In the large font if they all fit in one row, and otherwise as many as fit in `most_rows`.
fn fitted(nodes: &Nodes, width: u32, most_rows: usize) -> Figure {
    /// No picture has space for more.
    const MOST_SHOWN: usize = 64;
    let rows = |font: Font, kept: usize| {
        let parts = nodes.parts(kept).into_iter().map(|part| Drawing { nodes, font }.part(part));
        Figure::wrapped(parts.collect(), 0, width)
    };
    let most = nodes.wanted.min(MOST_SHOWN);
    let in_one_row = [Font::Large, Font::Medium]
        .into_iter()
        .map(|font| rows(font, most))
        .find(|rows| rows.len() == 1);
    let rows = in_one_row.unwrap_or_else(|| {
        let counts: Vec<usize> = (1..=most).collect();
        rows(
            Font::Small,
            counts.partition_point(|&kept| rows(Font::Small, kept).len() <= most_rows),
        )
    });
    Figure::left_column(rows.into_iter().map(|row| Figure::top_row(row, 0)).collect(), 0)
}

const fn box_height(font: Font) -> u32 {
    font.height() + PADDING + 2 * LINE
}

struct Drawing<'a> {
    nodes: &'a Nodes,
    font: Font,
}

impl Drawing<'_> {
    /// Every part has its box at the same height, so that parts can stand side by side.
    fn part(&self, part: Part<'_>) -> Figure {
        let words = |text: &str| {
            Figure::of_text(self.font, GREY, text)
                .framed(self.font.width(text) + 2 * PADDING, box_height(self.font))
        };
        let mut figure = Figure::default();
        let (place, node) = match part {
            Part::Node(place, node) => (place, node),
            Part::Hidden { count, place } => {
                figure.place(0, POINTERS, words(&format!("{} more", grouped(count as u64))));
                if self.nodes.shape == report::Shape::Linked && place + count < self.nodes.len {
                    figure.arrow(
                        Rect::new(figure.width, POINTERS, ARROW, box_height(self.font)),
                        Direction::East,
                        ARROWHEAD,
                        INK,
                    );
                    figure.width += ARROW;
                }
                return figure;
            }
        };
        let (above, below) = (pointers(node, true), pointers(node, false));
        // The names of the pointers must fit over the value.
        let (body, value_width) = match (node.id, self.nodes.shape) {
            (NodeId::Nothing, report::Shape::Linked) => {
                let null = words(node.value.text()).framed(above.width, 0);
                let width = null.width;
                (null, width)
            }
            (NodeId::Nothing, _) => (Figure::blank(below.width, box_height(self.font)), 0),
            _ => self.body(node, above.width.max(below.width)),
        };
        let centred = |label: &Figure| value_width.saturating_sub(label.width) / 2;
        figure.place(centred(&above), POINTERS - above.height, above);
        figure.place(0, POINTERS, body);
        let has_number = matches!(self.nodes.shape, report::Shape::Slots(_));
        let number = has_number.then(|| {
            Figure::of_text(
                Font::Small,
                GREY,
                &if node.id == NodeId::Nothing { String::new() } else { place.to_string() },
            )
        });
        let remark = node.remarks().map(|remark| words::line(&remark, Font::Small));
        for label in number.into_iter().chain([below]).chain(remark) {
            figure.place(centred(&label), figure.height, label);
        }
        figure.of_node(node.id)
    }

    /// The box and the arrow that leaves it, and the width of the value's part.
    fn body(&self, node: &Node, least_width: u32) -> (Figure, u32) {
        let (label, is_linked) = (
            node.value.clone().abridged(Node::WIDEST_VALUE),
            self.nodes.shape == report::Shape::Linked,
        );
        let width = (self.font.width(label.text()) + 2 * PADDING)
            .max(box_height(self.font) - 2 * LINE)
            .max(least_width);
        let value = Rect::new(LINE, LINE, width, box_height(self.font) - 2 * LINE);
        let next = Rect { x: width + 2 * LINE, width: NEXT, ..value };
        let outline = Rect::new(
            0,
            0,
            if is_linked { next.x + NEXT + LINE } else { next.x },
            box_height(self.font),
        );
        let gap = match self.nodes.shape {
            report::Shape::Linked => ARROW,
            report::Shape::Slots(_) => 0,
            report::Shape::Values => PADDING,
        };
        let mut figure = Figure::blank(outline.width + gap, outline.height);

        let changed = colours(Style::Changed).ink;
        let (border, Colours { background, ink }) = match node.state {
            NodeState::Dequeued => (GREY, colours(Style::Dim)),
            NodeState::Lost => (colours(Style::Bad).ink, colours(Style::Bad)),
            NodeState::Free => (INK, colours(Style::Plain)),
            NodeState::New | NodeState::Waiting => {
                let style = label.spans().next().map_or(Style::Plain, |(style, _)| style);
                (if node.is_changed && !is_linked { changed } else { INK }, colours(style))
            }
        };
        figure.fill(outline, border);
        figure.fill(value, background);
        if is_linked {
            figure.fill(next, WHITE);
        }
        if node.state.remark().is_some() {
            make_dashed(&mut figure, outline);
        }
        if node.is_changed && !is_linked {
            figure.fill(
                Rect { y: value.y + value.height - 2 * LINE, height: 2 * LINE, ..value },
                changed,
            );
        }
        if !label.text().is_empty() {
            figure.label(value, self.font, ink, label.text());
        }
        if is_linked {
            self.link(&mut figure, next, node, if node.is_changed { changed } else { border });
        }
        (figure, width + 2 * LINE)
    }

    /// A dot and an arrow, which is heavier if it has just been written, or a stroke for no link.
    fn link(&self, figure: &mut Figure, field: Rect, node: &Node, ink: Rgb) {
        if node.next == Next::None {
            return figure.label(field, self.font, ink, "/");
        }
        figure.shapes.push(Shape::Disc(field.centred(8, 8), ink));
        if node.next == Next::BothWays {
            let start = field.x + NEXT + LINE;
            let lower = Rect::new(
                start,
                field.y + field.height - ARROWHEAD - LINE,
                figure.width - start,
                ARROWHEAD + LINE,
            );
            figure.arrow(lower, Direction::West, ARROWHEAD, INK);
        }
        if node.next.is_to_following() {
            let start = field.x + NEXT / 2;
            let area = Rect { x: start, width: figure.width - start, ..field };
            figure.arrow(
                area,
                Direction::East,
                if node.is_changed { ARROWHEAD + 6 } else { ARROWHEAD },
                ink,
            );
            if node.is_changed {
                figure
                    .fill(Rect { x: start, ..area.centred(area.width - ARROWHEAD, 2 * LINE) }, ink);
            }
        }
    }
}

/// Cuts gaps in the border that runs round the `outline`.
fn make_dashed(figure: &mut Figure, outline: Rect) {
    const DASH: u32 = 6;
    const GAP: u32 = 4;
    let gaps = |length: u32| (DASH..length.saturating_sub(DASH)).step_by((DASH + GAP) as usize);
    for x in gaps(outline.width) {
        for y in [0, outline.height - LINE] {
            figure.fill(Rect::new(x, y, GAP, LINE), WHITE);
        }
    }
    for y in gaps(outline.height) {
        for x in [0, outline.width - LINE] {
            figure.fill(Rect::new(x, y, LINE, GAP), WHITE);
        }
    }
}

/// The names and arrows of the pointers on one side of a `node`. One that has just moved has a larger head.
fn pointers(node: &Node, is_above: bool) -> Figure {
    let draw = |pointer: &report::Pointer| {
        let (ink, head) = if pointer.has_moved {
            (colours(Style::Changed).ink, ARROWHEAD + 6)
        } else {
            (INK, ARROWHEAD)
        };
        let name = Figure::of_text(Font::Small, ink, &pointer.name);
        let mut arrow = Figure::blank(head, POINTERS - name.height);
        arrow.arrow(
            arrow.area(),
            if is_above { Direction::South } else { Direction::North },
            head,
            ink,
        );
        Figure::column(if is_above { vec![name, arrow] } else { vec![arrow, name] }, 0)
    };
    Figure::row(node.pointers(is_above).map(draw).collect(), PADDING)
}
