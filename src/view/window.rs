//! Which part of a maze is drawn, and the numbers along its edges.

use std::ops::Range;

use super::{Line, Screen, Style};
use crate::maze::{Room, Size};

/// What the user asked to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Framing {
    pub at: Option<Room>,
    pub all: bool,
}

/// How much of the screen one room takes, with its walls.
#[derive(Clone, Copy)]
pub struct Pitch {
    pub columns: usize,
    pub lines: usize,
    /// 1 where walls stand between rooms, and the last room needs one more to close it.
    pub closing: usize,
}

#[derive(Clone, Debug)]
pub struct Window {
    pub rows: Range<u32>,
    pub cols: Range<u32>,
    size: Size,
}

impl Window {
    pub const fn whole(size: Size) -> Self {
        Self { rows: 0..size.rows, cols: 0..size.cols, size }
    }

    /// As much as fits. It keeps `focus` in sight.
    pub fn fitting(
        size: Size,
        pitch: Pitch,
        framing: Framing,
        focus: Room,
        screen: Screen,
    ) -> Self {
        let whole = Self::whole(size);
        if framing.all || Self::fits(size, pitch, screen) {
            return whole;
        }
        let range = |length: u32, room_for: usize, focus: u32| {
            let shown = length.min(room_for.clamp(3, 1 << 16) as u32);
            // Following the search in strides keeps the picture still for most steps.
            let stride = if framing.at.is_some() { 1 } else { (shown / 2).max(1) };
            let start = (focus / stride * stride + stride / 2)
                .saturating_sub(shown / 2)
                .min(length - shown);
            start..start + shown
        };
        let focus = framing.at.unwrap_or(focus);
        // The caption needs a line.
        let (cols, rows) = whole.space(pitch, screen.less(1));
        Self {
            rows: range(size.rows, rows, focus.row),
            cols: range(size.cols, cols, focus.col),
            size,
        }
    }

    pub fn fits(size: Size, pitch: Pitch, screen: Screen) -> bool {
        let (cols, rows) = Self::whole(size).space(pitch, screen);
        size.cols as usize <= cols && size.rows as usize <= rows
    }

    /// How many columns and rows there is space for, beside the rows' numbers and under the ruler.
    fn space(&self, pitch: Pitch, screen: Screen) -> (usize, usize) {
        let cols = screen.width.saturating_sub(self.margin() + pitch.closing) / pitch.columns;
        (cols, screen.height.saturating_sub(1 + pitch.closing) / pitch.lines)
    }

    pub fn contains(&self, room: Room) -> bool {
        self.rows.contains(&room.row) && self.cols.contains(&room.col)
    }

    pub fn rooms(&self) -> impl Iterator<Item = Room> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Room { row, col }))
    }

    pub fn margin(&self) -> usize {
        digits(self.size.rows.into()).max(2) + 2
    }

    /// The start of a line: the row's number, or only its space.
    pub fn gutter(&self, row: Option<u32>) -> Line {
        let number = row.map(|row| row.to_string()).unwrap_or_default();
        Line::rigid().and(Style::Dim, format!("{number:>0$} ", self.margin() - 1))
    }

    /// Column numbers, as close as they can stand. Each ends `anchor` columns into its room.
    pub fn ruler(&self, pitch: usize, anchor: usize) -> Line {
        let needed = digits((self.cols.end - 1).into()) + 1;
        let every = [1, 2, 5, 10].into_iter().find(|every| every * pitch >= needed).unwrap_or(10);
        let mut ruler = String::new();
        for (place, col) in
            self.cols.clone().enumerate().filter(|&(_, col)| (col as usize).is_multiple_of(every))
        {
            let label = col.to_string();
            let start = (self.margin() + place * pitch + anchor).saturating_sub(label.len());
            ruler.extend(std::iter::repeat_n(' ', start.saturating_sub(ruler.len())));
            ruler += &label;
        }
        Line::rigid().and(Style::Dim, ruler)
    }

    /// Says which part this is, unless it is the whole. If `width` is tight, the indent and then the totals go.
    pub fn caption(&self, width: usize) -> Option<Line> {
        let axes = [("rows", &self.rows, self.size.rows), ("cols", &self.cols, self.size.cols)];
        let cut: Vec<_> =
            axes.into_iter().filter(|(_, range, length)| range.len() < *length as usize).collect();
        let caption = |has_totals: bool| {
            let parts = cut.iter().map(|(name, range, length)| {
                let total = if has_totals { format!(" of {length}") } else { String::new() };
                format!("{name} {}-{}{total}", range.start, range.end - 1)
            });
            let words = Line::new(Style::Dim, parts.collect::<Vec<_>>().join(", "));
            let indent = self.margin().min(width.saturating_sub(words.width()));
            Line::rigid().padded(indent).join(&words)
        };
        (!cut.is_empty()).then(|| caption(caption(true).width() <= width))
    }
}

pub fn digits(number: u64) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}
