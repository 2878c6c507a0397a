//! A report as a picture for a slide or a handout.
//!
//! [`slide`] lays the blocks out as one [`Figure`] of shapes, which is written as SVG, or drawn as
//! pixels for PNG and GIF.

mod board;
mod figure;
mod font;
mod gif;
mod heap;
mod legend;
mod nodes;
mod palette;
mod raster;
mod slide;
mod svg;
mod words;

use std::io::{self, Write};

use figure::Figure;
pub use gif::Gif;
use raster::Raster;
use slide::Slide;

use crate::interrupt::{Interrupt, Stopped};
use crate::report::{Block, Look};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StillKind {
    Svg,
    Png,
}

pub struct Picture(Content);

enum Content {
    Figure(Figure),
    /// A search that is too large for a slide, at a pixel a room.
    Rooms(Raster),
}

impl Picture {
    pub fn of(blocks: &[Block], look: Look, interrupt: &dyn Interrupt) -> Result<Self, Stopped> {
        Ok(Self(match slide::grid_for_pixels(blocks) {
            Some(grid) => Content::Rooms(Raster::of_rooms(grid, 1, interrupt)?),
            None => Content::Figure(Slide::new(look, interrupt).draw(blocks)?),
        }))
    }

    /// The letters that a picture of that `kind` has to draw as empty boxes.
    pub fn missing_letters(&self, kind: StillKind) -> Vec<char> {
        match (kind, &self.0) {
            (StillKind::Png, Content::Figure(figure)) => font::missing_from(figure),
            _ => Vec::new(),
        }
    }

    pub fn write(&self, kind: StillKind, out: &mut dyn Write) -> io::Result<()> {
        match (kind, &self.0) {
            (StillKind::Png, Content::Figure(figure)) => Raster::of_figure(figure)?.write_png(out),
            (StillKind::Png, Content::Rooms(raster)) => raster.write_png(out),
            (StillKind::Svg, Content::Figure(figure)) => svg::write(figure, out),
            (StillKind::Svg, Content::Rooms(raster)) => svg::write_raster(raster, out),
        }
    }
}
