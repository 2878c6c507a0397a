//! Pictures for slides and handouts: one [`Figure`], written as SVG, PNG or GIF.

mod figure;
mod raster;
mod slide;
mod svg;

use std::io::{self, Write};

use figure::Figure;
use raster::Raster;

use crate::search::Search;

/// Past this many rooms on a side, a picture is a pixel a room with nothing else on it.
const LARGEST_SLIDE: u32 = 400;
const LARGEST_ANIMATION: u32 = 1024;
const MOST_FRAMES: u64 = 120;
/// Only a search that expands its repeats takes more, and it may never end.
const MOST_STEPS: u64 = 1 << 29;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PictureKind {
    Svg,
    Png,
    Gif,
}

fn longest_side(search: &Search) -> u32 {
    search.maze().size().cols.max(search.maze().size().rows)
}

fn figure(name: &str, search: &Search) -> Option<Figure> {
    (longest_side(search) <= LARGEST_SLIDE).then(|| slide::draw(name, search))
}

pub fn write(
    kind: PictureKind,
    name: &str,
    search: &Search,
    out: &mut dyn Write,
) -> io::Result<()> {
    match kind {
        PictureKind::Gif => animation(name, search, out),
        PictureKind::Png => raster(name, search, 1).write_png(out),
        PictureKind::Svg => match figure(name, search) {
            Some(figure) => svg::write(&figure, out),
            None => svg::write_raster(&Raster::of_rooms(search, 1), out),
        },
    }
}

/// The slide, or for a very large maze a pixel for every `stride`-th room.
fn raster(name: &str, search: &Search, stride: u32) -> Raster {
    match figure(name, search) {
        Some(figure) => Raster::of_figure(&figure),
        None => Raster::of_rooms(search, stride),
    }
}

/// The whole search, from step 0 to its end.
fn animation(name: &str, search: &Search, out: &mut dyn Write) -> io::Result<()> {
    let mut replay = search.for_replay();
    replay.advance(MOST_STEPS);
    let steps = replay.steps();
    let stride = steps.div_ceil(MOST_FRAMES - 1).max(1);
    // In hundredths of a second: slow enough to read, and over in about fifteen seconds.
    let delay = (1500 * stride / steps.max(1)).clamp(8, 50) as u16;
    replay = search.for_replay();
    let draw =
        |search: &Search| raster(name, search, longest_side(search).div_ceil(LARGEST_ANIMATION));
    let (mut shown, mut next) = (None, draw(&replay));
    let mut encoder = gif::Encoder::new(out, next.width as u16, next.height as u16, &[])
        .map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    loop {
        let is_last = replay.steps() == steps;
        let frame = gif::Frame {
            delay: if is_last { 300 } else { delay },
            ..next.gif_frame(shown.as_ref())
        };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        if is_last {
            return encoder.into_inner().map(drop).map_err(io::Error::other);
        }
        replay.advance(stride.min(steps - replay.steps()));
        shown = Some(std::mem::replace(&mut next, draw(&replay)));
    }
}
