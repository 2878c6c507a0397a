//! A strip of boxes that wraps, and leaves out as few as it must.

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

impl Strip<'_> {
    /// Every box that is wanted, if they all fit.
    pub fn whole(&self, screen: Screen) -> Option<Text> {
        let text =
            (self.wanted <= most_boxes(screen)).then(|| self.keeping(self.wanted, screen))?;
        (text.len() <= screen.height).then_some(text)
    }

    /// As many boxes as fit.
    pub fn fitted(&self, screen: Screen) -> Text {
        self.whole(screen).unwrap_or_else(|| {
            let counts: Vec<usize> = (1..self.wanted.min(most_boxes(screen))).collect();
            let fits = |&kept: &usize| self.keeping(kept, screen).len() <= screen.height;
            self.keeping(counts.partition_point(fits), screen)
        })
    }

    /// The pinned boxes, and `kept` more.
    fn keeping(&self, kept: usize, screen: Screen) -> Text {
        let mut places: Vec<usize> =
            (0..kept).map(|offset| (self.first_wanted + offset) % self.count).collect();
        places.extend(self.pinned.iter().chain(&[0, self.count.saturating_sub(1)]));
        places.retain(|&place| place < self.count);
        places.sort_unstable();
        places.dedup();

        let (mut blocks, mut expected) = (Vec::new(), 0);
        for place in places {
            match place - expected {
                0 => {}
                // A box takes no more room than saying that it is left out.
                1 => blocks.push((self.block)(expected)),
                hidden => blocks.push((self.gap)(hidden, expected)),
            }
            blocks.push((self.block)(place));
            expected = place + 1;
        }
        wrapped(&blocks, screen.width)
    }
}

fn most_boxes(screen: Screen) -> usize {
    (screen.width / NARROWEST) * (screen.height / LOWEST).max(1)
}

fn wrapped(mut blocks: &[Block], width: usize) -> Text {
    let mut text = Text::new();
    while !blocks.is_empty() {
        let mut used = 0;
        let fitting = blocks.iter().take_while(|block| {
            used += width_of(block);
            used <= width
        });
        let (row, rest) = blocks.split_at(fitting.count().max(1));
        text.extend(side_by_side(row).filter(|line| !line.text().trim().is_empty()));
        blocks = rest;
    }
    text
}

fn side_by_side(row: &[Block]) -> impl Iterator<Item = Line> {
    let height = row.iter().map(Vec::len).max().unwrap_or(0);
    (0..height).map(move |level| {
        row.iter().fold(Line::rigid(), |line, block| {
            line.join(&block.get(level).cloned().unwrap_or_default().padded(width_of(block)))
        })
    })
}
