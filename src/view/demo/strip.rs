//! A strip of boxes that wraps, and leaves out as few as it must.

use std::collections::HashMap;
use std::mem;

use crate::view::{Line, Screen, Text, width_of};

/// One box with its labels, from the top line down. Every box has its value on the same line.
pub type Block = Vec<Line>;

pub struct Strip<'a> {
    pub count: usize,
    /// The boxes that are always drawn, beside the first and the last.
    pub pinned: Vec<usize>,
    /// Where those begin that are drawn if there is room, and how many they are.
    pub first_wanted: usize,
    pub wanted: usize,
    pub block: &'a dyn Fn(usize) -> Block,
    /// What stands for so many boxes left out, the first of which is at that place.
    pub gap: &'a dyn Fn(usize, usize) -> Block,
}

/// No box is narrower, and no row of them lower.
const NARROWEST: usize = 4;
const LOWEST: usize = 3;

/// A box, or what stands for several that are left out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Part {
    place: usize,
    count: usize,
}

/// A part, drawn and measured.
struct Drawn {
    block: Block,
    width: usize,
    /// A bit for each of its lines that is not blank. A line that is blank in a whole row is dropped.
    filled_lines: u32,
}

/// Several counts of boxes are tried for their height, and each part is drawn only once.
struct Fitting<'a> {
    strip: &'a Strip<'a>,
    screen: Screen,
    drawn: HashMap<Part, Drawn>,
}

impl Strip<'_> {
    /// Every box that is wanted, if they all fit.
    pub fn whole(&self, screen: Screen) -> Option<Text> {
        let mut fitting = Fitting { strip: self, screen, drawn: HashMap::new() };
        fitting.has_room_for(self.wanted).then(|| fitting.text(self.wanted))
    }

    /// As many boxes as fit.
    pub fn fitted(&self, screen: Screen) -> Text {
        let mut fitting = Fitting { strip: self, screen, drawn: HashMap::new() };
        if fitting.has_room_for(self.wanted) {
            return fitting.text(self.wanted);
        }
        let counts: Vec<usize> = (1..self.wanted.min(most_boxes(screen))).collect();
        let kept = counts.partition_point(|&kept| fitting.has_room_for(kept));
        fitting.text(kept)
    }

    /// The pinned boxes, `kept` more, and the gaps between them.
    fn parts(&self, kept: usize) -> Vec<Part> {
        let mut places: Vec<usize> =
            (0..kept).map(|offset| (self.first_wanted + offset) % self.count).collect();
        places.extend(self.pinned.iter().chain(&[0, self.count.saturating_sub(1)]));
        places.retain(|&place| place < self.count);
        places.sort_unstable();
        places.dedup();

        let (mut parts, mut expected) = (Vec::new(), 0);
        for place in places {
            parts.extend(
                (place > expected).then_some(Part { place: expected, count: place - expected }),
            );
            parts.push(Part { place, count: 1 });
            expected = place + 1;
        }
        parts
    }

    fn draw(&self, Part { place, count }: Part) -> Drawn {
        // One box takes no more room than saying that it is left out.
        let block = if count == 1 { (self.block)(place) } else { (self.gap)(count, place) };
        let is_filled = |line: &Line| !line.text().trim().is_empty();
        let filled_lines =
            block.iter().rev().fold(0, |bits, line| bits << 1 | u32::from(is_filled(line)));
        Drawn { width: width_of(&block), block, filled_lines }
    }
}

impl Fitting<'_> {
    fn has_room_for(&mut self, kept: usize) -> bool {
        kept <= most_boxes(self.screen) && self.rows(kept).is_some()
    }

    /// The parts in rows, unless those are taller than the screen.
    fn rows(&mut self, kept: usize) -> Option<Vec<Vec<Part>>> {
        let (mut rows, mut used) = (Vec::<Vec<Part>>::new(), 0);
        let (mut lines_above, mut filled_lines) = (0, 0_u32);
        for part in self.strip.parts(kept) {
            let drawn = self.drawn.entry(part).or_insert_with(|| self.strip.draw(part));
            match rows.last_mut() {
                Some(row) if used + drawn.width <= self.screen.width => row.push(part),
                _ => {
                    rows.push(vec![part]);
                    lines_above += mem::take(&mut filled_lines).count_ones();
                    used = 0;
                }
            }
            used += drawn.width;
            filled_lines |= drawn.filled_lines;
            if (lines_above + filled_lines.count_ones()) as usize > self.screen.height {
                return None;
            }
        }
        Some(rows)
    }

    fn text(mut self, kept: usize) -> Text {
        // The pinned boxes are drawn even if they do not fit.
        self.screen.height = usize::MAX;
        let rows = self.rows(kept).unwrap_or_default();
        let draw_row = |row: &Vec<Part>| {
            side_by_side(&row.iter().map(|part| &self.drawn[part]).collect::<Vec<_>>())
        };
        rows.iter().flat_map(draw_row).collect()
    }
}

fn most_boxes(screen: Screen) -> usize {
    (screen.width / NARROWEST) * (screen.height / LOWEST).max(1)
}

fn side_by_side(row: &[&Drawn]) -> Text {
    let filled_lines = row.iter().fold(0, |bits, drawn| bits | drawn.filled_lines);
    let line_at = |level: usize| {
        row.iter().fold(Line::rigid(), |line, drawn| {
            line.join(&drawn.block.get(level).cloned().unwrap_or_default().padded(drawn.width))
        })
    };
    (0..u32::BITS as usize).filter(|level| filled_lines >> level & 1 == 1).map(line_at).collect()
}
