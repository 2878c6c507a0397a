//! A row of boxes that wraps, and leaves out as few as it must.

use std::collections::HashMap;
use std::mem;

use super::Screen;
use crate::report::{Line, Node, Nodes, Part, Text, width_of};

/// No box is narrower, and no row of them lower.
const NARROWEST: usize = 4;
const LOWEST: usize = 3;
/// The columns that a box takes beside its value.
const BOX_COLUMNS: usize = 12;

/// A value as a box on that `screen` can hold it.
pub fn boxed(value: &Line, screen: Screen) -> Line {
    value
        .clone()
        .abridged(screen.width.saturating_sub(BOX_COLUMNS).clamp(NARROWEST, Node::WIDEST_VALUE))
        .padded(1)
}

/// A part, drawn and measured.
struct Drawn {
    lines: Text,
    width: usize,
    /// A bit for each of its lines that is not blank. A line that is blank in a whole row is dropped.
    filled_lines: u32,
}

/// A part's place, and how many nodes it stands for.
type Key = (usize, usize);

/// Several counts of boxes are tried for their height, and each part is drawn only once.
pub struct Strip<'a, F> {
    nodes: &'a Nodes,
    /// Gives a part with its labels, from the top line down. Every part has its value on the same line.
    draw: F,
    screen: Screen,
    drawn: HashMap<Key, Drawn>,
}

impl<'a, F: Fn(Part<'_>) -> Text> Strip<'a, F> {
    pub fn new(nodes: &'a Nodes, screen: Screen, draw: F) -> Self {
        Self { nodes, draw, screen, drawn: HashMap::new() }
    }

    /// Every box that is wanted, if they all fit.
    pub fn whole(&mut self) -> Option<Text> {
        self.has_space_for(self.nodes.wanted).then(|| self.text(self.nodes.wanted))
    }

    /// As many boxes as fit.
    pub fn fitted(&mut self) -> Text {
        self.whole().unwrap_or_else(|| {
            let counts: Vec<usize> = (1..self.nodes.wanted.min(self.most_boxes())).collect();
            let kept = counts.partition_point(|&kept| self.has_space_for(kept));
            self.text(kept)
        })
    }

    fn most_boxes(&self) -> usize {
        (self.screen.width / NARROWEST) * (self.screen.height / LOWEST).max(1)
    }

    fn has_space_for(&mut self, kept: usize) -> bool {
        kept <= self.most_boxes() && self.rows(kept, self.screen.height).is_some()
    }

    /// The parts in rows, unless those take more than `height` lines.
    fn rows(&mut self, kept: usize, height: usize) -> Option<Vec<Vec<Key>>> {
        let (mut rows, mut used) = (Vec::<Vec<Key>>::new(), 0);
        let (mut lines_above, mut filled_lines) = (0, 0_u32);
        for part in self.nodes.parts(kept) {
            let key = match part {
                Part::Node(place, _) => (place, 1),
                Part::Hidden { place, count } => (place, count),
            };
            let drawn = self.drawn.entry(key).or_insert_with(|| measured((self.draw)(part)));
            match rows.last_mut() {
                Some(row) if used + drawn.width <= self.screen.width => row.push(key),
                _ => {
                    rows.push(vec![key]);
                    lines_above += mem::take(&mut filled_lines).count_ones();
                    used = 0;
                }
            }
            used += drawn.width;
            filled_lines |= drawn.filled_lines;
            if (lines_above + filled_lines.count_ones()) as usize > height {
                return None;
            }
        }
        Some(rows)
    }

    /// The pinned boxes are drawn even if they do not fit.
    fn text(&mut self, kept: usize) -> Text {
        let rows = self.rows(kept, usize::MAX).unwrap_or_default();
        let draw_row = |row: &Vec<Key>| {
            side_by_side(&row.iter().map(|key| &self.drawn[key]).collect::<Vec<_>>())
        };
        rows.iter().flat_map(draw_row).collect()
    }
}

fn measured(lines: Text) -> Drawn {
    let is_filled = |line: &Line| !line.text().trim().is_empty();
    let filled_lines = lines
        .iter()
        .take(u32::BITS as usize)
        .rev()
        .fold(0, |bits, line| bits << 1 | u32::from(is_filled(line)));
    Drawn { width: width_of(&lines), lines, filled_lines }
}

fn side_by_side(row: &[&Drawn]) -> Text {
    let filled_lines = row.iter().fold(0, |bits, drawn| bits | drawn.filled_lines);
    let line_at = |level: usize| {
        row.iter().fold(Line::rigid(), |line, drawn| {
            line.join(&drawn.lines.get(level).cloned().unwrap_or_default().padded(drawn.width))
        })
    };
    (0..u32::BITS as usize).filter(|level| filled_lines >> level & 1 == 1).map(line_at).collect()
}
