//! Finding the maze in a picture, inside any margin, title, axes or window.

use std::ops::Range;

use super::bitmap::{Bitmap, Frame, sample};

/// A side of the outer wall may be blurred or have wide gaps, so it needs only this much of the
/// longest line's ink.
const LONG_LINE: f64 = 0.6;
/// Two walls and a corridor take at least this many pixels.
const SHORTEST_SIDE: usize = 3;
/// A title or labels have little ink, so most of the ink must be inside the outer wall.
const LEAST_INK_INSIDE: f64 = 0.75;
/// The outer wall may have gaps, but on average this much of each side is ink.
const LEAST_OF_OUTER_WALL: f64 = 2.0 / 3.0;
/// An axis or a window's bar crosses most of the picture, and a line of letters does not.
const LEAST_OF_A_BAR: f64 = 0.6;
/// The first lines past a bar may be blurred, so the blank line is looked for among this many.
const BLURRED_LINES: usize = 3;

/// How much of the `line` across that `axis` is ink, within the `frame`.
fn coverage(bitmap: &Bitmap, frame: &Frame, axis: usize, line: u32) -> f64 {
    let pixels = sample(&frame[1 - axis]);
    let inked = pixels.clone().filter(|&other| bitmap.has_ink_on(axis, line, other)).count();
    inked as f64 / pixels.count().max(1) as f64
}

/// The part of `frame` inside an outer wall, if it has one. That wall is its outermost long lines,
/// and the letters of a title make no long line.
pub fn inside_outer_wall(bitmap: &Bitmap, frame: &Frame) -> Option<Frame> {
    let between_long_lines = |axis: usize| {
        let share = |line: u32| coverage(bitmap, frame, axis, line);
        let least = LONG_LINE * frame[axis].clone().map(share).fold(0.0, f64::max);
        let is_long = |&line: &u32| share(line) > least;
        Some(frame[axis].clone().find(is_long)?..frame[axis].clone().rfind(is_long)? + 1)
    };
    let walled = [between_long_lines(0)?, between_long_lines(1)?];
    let sides =
        (0..2).flat_map(|axis| [walled[axis].start, walled[axis].end - 1].map(|line| (axis, line)));
    let mean = sides.map(|(axis, line)| coverage(bitmap, &walled, axis, line)).sum::<f64>() / 4.0;
    let ink_in = |part: &Frame| {
        let rows = sample(&frame[1]).filter(|y| part[1].contains(y));
        rows.map(|y| coverage(bitmap, part, 1, y) * part[0].len() as f64).sum::<f64>()
    };
    let is_large = walled.iter().all(|range| range.len() >= SHORTEST_SIDE)
        && ink_in(&walled) > LEAST_INK_INSIDE * ink_in(frame);
    (mean > LEAST_OF_OUTER_WALL && is_large).then_some(walled)
}

/// `frame` without the lines or bars at its sides that a blank line separates from the rest.
pub fn inside_decoration(bitmap: &Bitmap, frame: &Frame) -> Option<Frame> {
    let past_bars = |axis: usize| -> Option<Range<u32>> {
        let is_past = |&line: &u32| coverage(bitmap, frame, axis, line) < LEAST_OF_A_BAR;
        Some(frame[axis].clone().find(is_past)?..frame[axis].clone().rfind(is_past)? + 1)
    };
    let inner = [past_bars(0)?, past_bars(1)?];
    let separated = [0, 1].map(|axis| {
        let is_blank = |line: u32| coverage(bitmap, &inner, axis, line) == 0.0;
        let (range, whole) = (&inner[axis], &frame[axis]);

        let start =
            range.clone().take(BLURRED_LINES).find(|&line| is_blank(line)).unwrap_or(whole.start);
        start
            ..range
                .clone()
                .rev()
                .take(BLURRED_LINES)
                .find(|&line| is_blank(line))
                .map_or(whole.end, |line| line + 1)
    });
    inside_outer_wall(bitmap, &separated).filter(|inside| inside != frame)
}
