//! Finding the maze in a picture, inside any margin, title, axes or window.

use std::ops::Range;

use super::bitmap::{Bitmap, Frame, sample};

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
        // Where a side is blurred or has wide gaps, it is a little shorter than the longest line.
        let least = 0.6 * frame[axis].clone().map(share).fold(0.0, f64::max);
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
    let is_large =
        walled.iter().all(|range| range.len() >= 3) && ink_in(&walled) > 0.75 * ink_in(frame);
    (mean > 2.0 / 3.0 && is_large).then_some(walled)
}

/// `frame` without the lines or bars at its sides that a blank line parts from the rest.
pub fn inside_decoration(bitmap: &Bitmap, frame: &Frame) -> Option<Frame> {
    let past_bars = |axis: usize| -> Option<Range<u32>> {
        let is_past = |&line: &u32| coverage(bitmap, frame, axis, line) < 0.6;
        Some(frame[axis].clone().find(is_past)?..frame[axis].clone().rfind(is_past)? + 1)
    };
    let inner = [past_bars(0)?, past_bars(1)?];
    let parted = [0, 1].map(|axis| {
        let is_blank = |line: u32| coverage(bitmap, &inner, axis, line) == 0.0;
        let (range, whole) = (&inner[axis], &frame[axis]);
        // The first line past a bar may be blurred.
        let start = range.clone().take(3).find(|&line| is_blank(line)).unwrap_or(whole.start);
        start
            ..range
                .clone()
                .rev()
                .take(3)
                .find(|&line| is_blank(line))
                .map_or(whole.end, |line| line + 1)
    });
    inside_outer_wall(bitmap, &parted).filter(|inside| inside != frame)
}
