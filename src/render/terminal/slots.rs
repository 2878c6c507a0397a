//! A queue in an array: its numbered slots, and the indices that point into them.

use super::Screen;
use super::nodes::look_of;
use super::strip::{Strip, boxed};
use crate::report::{Line, Node, NodeId, NodeState, Nodes, Part, Pointer, Shape, Style, Text};
use crate::text::grouped;

/// The lines that one row of slots takes, with the indices on one side of it.
pub const LOWEST: usize = 5;
const EMPTY: &str = "   ";

pub fn draw(array: &Nodes, screen: Screen) -> Text {
    // Every slot is wide enough for any name, so that none changes its width when an index moves.
    let names = array.known.values().flat_map(|slot| &slot.pointers).map(Pointer::width);
    let least_width = names.max().unwrap_or(0).saturating_sub(1);
    let part = |part: Part<'_>| match part {
        Part::Node(place, slot) => {
            draw_slot(place, slot, array.shape == Shape::Slots(place + 1), least_width, screen)
        }
        Part::Hidden { count, .. } => {
            let words = Line::new(Style::Dim, format!(" {} more ", grouped(count as u64)));
            let edge = "╌".repeat(words.width());
            let (top, bottom) = (Line::plain(format!("┬{edge}")), Line::plain(format!("┴{edge}")));
            vec![Line::default(), Line::default(), top, Line::plain("│").join(&words), bottom]
        }
    };
    Strip::new(array, screen, part).fitted()
}

fn draw_slot(place: usize, slot: &Node, is_last: bool, least_width: usize, screen: Screen) -> Text {
    if slot.id == NodeId::Nothing {
        let [name, arrow] = index_at(slot, false, EMPTY.len());
        return [vec![Line::default(); LOWEST], vec![arrow, name]].concat();
    }
    let value = boxed(&slot.value, screen);
    let content = match slot.state {
        NodeState::Free => Line::plain(EMPTY),
        NodeState::Lost => Line::new(Style::Bad, format!("!{} ", value.text())),
        _ if slot.is_changed => {
            Line::new(Style::Changed, "[").join(&value).and(Style::Changed, "]")
        }
        _ => Line::plain(" ").join(&value).then(" "),
    };
    let number = place.to_string();
    let names_below: usize = slot.pointers(false).map(|index| index.width() + 1).sum();
    let width =
        content.width().max(number.len()).max(least_width).max(names_below.saturating_sub(2));
    let [top_left, bottom_left] = if place == 0 { ["┌", "└"] } else { ["┬", "┴"] };
    let [top_right, right, bottom_right] = if is_last { ["┐", "│", "┘"] } else { [""; 3] };
    let [name_above, arrow_above] = index_at(slot, true, width);
    let [name_below, arrow_below] = index_at(slot, false, width);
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

/// The name and the arrow of the index on one side of a `slot` of that `width`.
fn index_at(slot: &Node, is_above: bool, width: usize) -> [Line; 2] {
    let Some(index) = slot.pointers(is_above).max_by_key(|index| index.has_moved) else {
        return Default::default();
    };
    let names = Vec::from_iter(slot.pointers(is_above).map(|index| &*index.name)).join(",");
    let ((style, arrow), middle) = (look_of(index), width.div_ceil(2));
    [
        Line::default()
            .padded(middle.saturating_sub(Line::plain(&names).width() / 2))
            .and(style, names),
        Line::default().padded(middle).and(style, arrow),
    ]
}
