//! What waits, in a picture: nodes with their links, the slots of an array, or a heap's rooms in order.

use super::figure::{Figure, Font, Rect, Shape};
use super::palette::{GREY, INK, WHITE, colours};
use crate::maze::Direction;
use crate::search::{Search, Visit};
use crate::text::grouped;
use crate::view::queue::{self, TwoEnds};
use crate::view::scene::waiting_style;
use crate::view::terms::Terms;

pub const HEIGHT: u32 = 44;
const BORDER: u32 = 2;
/// The width of a node's `next` field, and of the arrow that leaves it.
const NEXT: u32 = 18;
const ARROW: u32 = 20;
/// No picture is wide enough for more.
const MOST_SHOWN: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Build {
    Linked,
    Array,
    Heap,
}

/// As many rooms as fit in that `width`, in the large font if they all do.
pub fn draw(search: &Search, width: u32) -> Figure {
    let most = search.queue_len().min(MOST_SHOWN);
    let whole = (most == search.queue_len()).then_some((Font::Large, most));
    let tries = whole.into_iter().chain((2..=most).rev().map(|count| (Font::Small, count)));
    let mut rows = tries.map(|(font, count)| row(search, font, count));
    rows.find(|row| row.width <= width)
        .unwrap_or_else(|| row(search, Font::Small, 1))
        .framed(0, HEIGHT)
}

fn row(search: &Search, font: Font, count: usize) -> Figure {
    let Terms { noun, front, back, .. } = Terms::of(search);
    let words = |ink, text: &str| Figure::of_text(font, ink, text).framed(font.width(text) + 12, 0);
    let title = words(INK, &format!("{noun} ({})", grouped(search.queue_len() as u64)));
    if search.queue_len() == 0 {
        return Figure::row(vec![title, words(GREY, "empty")], 0);
    }
    let is_an_array = search.settings().demo_queue().is_some_and(|design| design.kind().is_array());
    let build = match search.ranking() {
        Some(_) => Build::Heap,
        None if is_an_array => Build::Array,
        None => Build::Linked,
    };
    let TwoEnds { head, hidden, tail } = queue::two_ends(search, count.saturating_sub(1).max(1), 1);
    let node = |visit: Visit, is_last: bool| node(search, visit, font, build, is_last);

    let mut parts = vec![title, words(GREY, front), arrow(Direction::East)];
    let last_of_head = (hidden == 0 && tail.is_empty()).then(|| head.len() - 1);
    parts.extend(
        head.iter().enumerate().map(|(place, &visit)| node(visit, Some(place) == last_of_head)),
    );
    if hidden > 0 {
        parts.push(words(GREY, &format!("{} more", grouped(hidden as u64))));
        parts.extend((build == Build::Linked).then(|| arrow(Direction::East)));
    }
    parts.extend(tail.iter().map(|&visit| node(visit, true)));
    parts.extend([arrow(Direction::West), words(GREY, back)]);
    Figure::row(parts, 0)
}

fn arrow(way: Direction) -> Figure {
    let mut figure = Figure::blank(ARROW, 12);
    figure.arrow(figure.area(), way, 10, INK);
    figure
}

fn node(search: &Search, visit: Visit, font: Font, build: Build, is_last: bool) -> Figure {
    let label = queue::chip(search, visit);
    let value = Rect::new(BORDER, BORDER, font.width(label.text()) + 12, font.height() + 4);
    let next = Rect { x: value.width + 2 * BORDER, width: NEXT, ..value };
    let box_width = if build == Build::Linked { next.x + NEXT + BORDER } else { next.x };
    let gap = if is_last || build == Build::Array {
        0
    } else if build == Build::Heap {
        8
    } else {
        ARROW
    };

    let mut figure = Figure::blank(box_width + gap, value.height + 2 * BORDER);
    figure.fill(Rect { width: box_width, ..figure.area() }, INK);
    figure.fill(value, colours(waiting_style(search, visit.distance)).paper);
    figure.label(value, font, INK, label.text());
    if build == Build::Linked {
        figure.fill(next, WHITE);
        if is_last {
            figure.label(next, font, INK, "/");
        } else {
            let start = next.x + NEXT / 2;
            figure.shapes.push(Shape::Disc(next.centred(8, 8), INK));
            figure.arrow(
                Rect { x: start, width: figure.width - start, ..next },
                Direction::East,
                10,
                INK,
            );
        }
    }
    figure
}
