//! Pictures as pixels, for PNG and GIF.

use std::io::{self, Write};

use std::f32::consts::TAU;

use ab_glyph_rasterizer::{Rasterizer, point};

use super::figure::{Figure, Point, Rect, Shape};
use super::palette::{Rgb, WHITE, colours};
use crate::interrupt::{Interrupt, Stopped, check_memory, interruptible};
use crate::maze::{Room, Size};
use crate::report::{Grid, Window};

/// Steps of blending at a letter's edge. So few keep a picture within one palette.
const SHADES: u32 = 5;
/// A palette has 256 places, and one is kept for the transparent pixels of a GIF.
const MOST_COLOURS: usize = 255;

#[derive(Clone)]
pub struct Raster {
    pub width: u32,
    pub height: u32,
    pub palette: Vec<Rgb>,
    /// Places in the palette, row by row.
    pub pixels: Vec<u8>,
}

impl Raster {
    fn blank(width: u32, height: u32) -> Result<Self, Stopped> {
        let count = width as usize * height as usize;
        check_memory(count)?;
        Ok(Self { width, height, palette: vec![WHITE], pixels: vec![0; count] })
    }

    pub fn of_figure(figure: &Figure) -> Result<Self, Stopped> {
        let mut raster = Self::blank(figure.width, figure.height)?;
        raster.redraw(figure);
        Ok(raster)
    }

    /// Starts afresh with a `figure` of the same size. The colours keep their places.
    pub fn redraw(&mut self, figure: &Figure) {
        self.pixels.fill(0);
        // Blending adds many colours, and must not leave the plain ones without a place.
        for shape in &figure.shapes {
            if let Shape::Fill(_, colour) | Shape::Label(_, _, colour, _) = shape {
                self.index_of(*colour);
            }
        }
        for shape in &figure.shapes {
            match *shape {
                Shape::Fill(area, colour) => self.fill(area, colour),
                Shape::Disc(area, colour) => self.polygon(area, &circle(area), colour),
                Shape::Arrowhead(area, way, colour) => {
                    self.polygon(area, &area.arrowhead(way).map(exact), colour)
                }
                Shape::Diagonal(area, slope, colour) => {
                    self.polygon(area, &area.diagonal(slope).map(exact), colour)
                }
                Shape::Label(area, font, ink, ref text) => {
                    font.draw(text, area, |x, y, cover| self.blend(x, y, ink, cover))
                }
                Shape::StartOfNode(_) | Shape::EndOfNode => {}
            }
        }
    }

    /// Fills the shape with these `corners`, which lie within `area`.
    fn polygon(&mut self, area: Rect, corners: &[(f32, f32)], colour: Rgb) {
        let mut shape = Rasterizer::new(area.width as usize + 1, area.height as usize + 1);
        let inside = |&(x, y): &(f32, f32)| point(x - area.x as f32, y - area.y as f32);
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            shape.draw_line(inside(from), inside(to));
        }
        shape.for_each_pixel_2d(|x, y, cover| self.blend(area.x + x, area.y + y, colour, cover));
    }

    /// A pixel for every `spacing`-th room each way.
    pub fn of_rooms(grid: &Grid, spacing: u32, interrupt: &dyn Interrupt) -> Result<Self, Stopped> {
        let size = grid.maze.size();
        let mut raster = Self::blank(size.cols.div_ceil(spacing), size.rows.div_ceil(spacing))?;
        let pixels = Size { cols: raster.width, rows: raster.height }.rooms();
        raster.paint(
            grid,
            spacing,
            pixels.map(|at| Room { row: at.row * spacing, col: at.col * spacing }),
            interrupt,
        )?;
        Ok(raster)
    }

    /// Gives the pixels of those `rooms` the colours that they have in the `grid`.
    pub fn paint(
        &mut self,
        grid: &Grid,
        spacing: u32,
        rooms: impl Iterator<Item = Room>,
        interrupt: &dyn Interrupt,
    ) -> Result<(), Stopped> {
        let cell = grid.cells(&Window::whole(grid.maze.size()), interrupt)?.of;
        for room in interruptible(interrupt, "room", rooms) {
            let room = room?;
            let pixel = (room.row / spacing * self.width + room.col / spacing) as usize;
            self.pixels[pixel] = self.index_of(colours(cell(room).style).background);
        }
        Ok(())
    }

    /// Once the palette is full, the nearest colour in it stands for a new one.
    fn index_of(&mut self, colour: Rgb) -> u8 {
        if let Some(known) = self.palette.iter().position(|&known| known == colour) {
            return known as u8;
        }
        if self.palette.len() < MOST_COLOURS {
            self.palette.push(colour);
        }
        let distance = |known: Rgb| {
            (0..3)
                .map(|channel| u32::from(known.0[channel].abs_diff(colour.0[channel])))
                .sum::<u32>()
        };
        (0..self.palette.len()).min_by_key(|&index| distance(self.palette[index])).unwrap_or(0)
            as u8
    }

    fn fill(&mut self, area: Rect, colour: Rgb) {
        let index = self.index_of(colour);
        let [left, right] = [area.x, area.x + area.width].map(|x| x.min(self.width) as usize);
        let rows = self
            .pixels
            .chunks_mut(self.width as usize)
            .skip(area.y as usize)
            .take(area.height as usize);
        rows.for_each(|row| row[left..right].fill(index));
    }

    /// Mixes `ink` into a pixel, of which it should `cover` a part from 0 to 1.
    fn blend(&mut self, x: u32, y: u32, ink: Rgb, cover: f32) {
        let shade = (cover.min(1.0) * SHADES as f32).round() as u32;
        if shade > 0 && x < self.width && y < self.height {
            let pixel = (y * self.width + x) as usize;
            let old = self.palette[usize::from(self.pixels[pixel])];
            let mix = |channel: usize| {
                (u32::from(ink.0[channel]) * shade + u32::from(old.0[channel]) * (SHADES - shade))
                    / SHADES
            };
            self.pixels[pixel] = self.index_of(Rgb([0, 1, 2].map(|channel| mix(channel) as u8)));
        }
    }

    pub fn palette_bytes(&self) -> Vec<u8> {
        self.palette.iter().flat_map(|colour| colour.0).collect()
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width, self.height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette_bytes());
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        stream.write_all(&self.pixels)?;
        stream.finish()?;
        Ok(writer.finish()?)
    }
}

fn exact((x, y): Point) -> (f32, f32) {
    (x as f32, y as f32)
}

/// Enough corners to look like a circle in that `area`.
fn circle(area: Rect) -> [(f32, f32); 16] {
    let radius = area.width as f32 / 2.0;
    std::array::from_fn(|corner| {
        let (sine, cosine) = (TAU * corner as f32 / 16.0).sin_cos();
        (area.x as f32 + radius * (1.0 + cosine), area.y as f32 + radius * (1.0 + sine))
    })
}
