//! Pictures as pixels, for PNG and GIF.

use std::io::{self, Write};

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};

use super::figure::{Figure, Font, Rect, Rgb, Shape, WHITE, colours};
use crate::maze::{Room, Size};
use crate::search::Search;
use crate::view::View;
use crate::view::scene::Scene;
use crate::view::window::Window;

/// Steps of blending at a letter's edge. So few keep a picture within one palette.
const SHADES: u32 = 5;

pub struct Raster {
    pub width: u32,
    pub height: u32,
    palette: Vec<Rgb>,
    /// Places in the palette, row by row.
    pixels: Vec<u8>,
}

impl Raster {
    fn blank(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            palette: vec![WHITE],
            pixels: vec![0; width as usize * height as usize],
        }
    }

    pub fn of_figure(figure: &Figure) -> Self {
        let mut raster = Self::blank(figure.width, figure.height);
        for shape in &figure.shapes {
            match shape {
                Shape::Fill(area, colour) => raster.fill(*area, *colour),
                Shape::Label(area, font, ink, text) => raster.write(*area, *font, *ink, text),
            }
        }
        raster
    }

    /// A pixel for every `stride`-th room each way.
    pub fn of_rooms(search: &Search, stride: u32) -> Self {
        let size = search.maze().size();
        let scene = Scene::new(search, View::Queue, &Window::whole(size));
        let mut raster = Self::blank(size.cols.div_ceil(stride), size.rows.div_ceil(stride));
        for (index, pixel) in Size::new(raster.width, raster.height).rooms().enumerate() {
            let style = scene.cell(Room::new(pixel.row * stride, pixel.col * stride)).style;
            raster.pixels[index] = raster.index_of(colours(style).paper);
        }
        raster
    }

    fn index_of(&mut self, colour: Rgb) -> u8 {
        let known = self.palette.iter().position(|&known| known == colour);
        // One of the 256 places is kept for a GIF's transparency.
        if known.is_none() && self.palette.len() < 255 {
            self.palette.push(colour);
        }
        known.unwrap_or(self.palette.len() - 1) as u8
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

    fn write(&mut self, area: Rect, font: Font, ink: Rgb, text: &str) {
        let size = if font == Font::Large { RasterHeight::Size32 } else { RasterHeight::Size20 };
        let glyph = |symbol| get_raster(symbol, FontWeight::Regular, size);
        for (glyph, place) in
            text.chars().filter_map(|symbol| glyph(symbol).or_else(|| glyph('?'))).zip(0..)
        {
            for (row, y) in glyph.rows().zip(area.y..self.height) {
                for (&cover, x) in row.iter().zip(area.x + place * font.letter_width()..self.width)
                {
                    self.blend(
                        (y * self.width + x) as usize,
                        ink,
                        (u32::from(cover) * SHADES + 127) / 255,
                    );
                }
            }
        }
    }

    fn blend(&mut self, pixel: usize, ink: Rgb, shade: u32) {
        if shade > 0 {
            let paper = self.palette[usize::from(self.pixels[pixel])];
            let mix = |channel: usize| {
                (u32::from(ink.0[channel]) * shade + u32::from(paper.0[channel]) * (SHADES - shade))
                    / SHADES
            };
            self.pixels[pixel] = self.index_of(Rgb([0, 1, 2].map(|channel| mix(channel) as u8)));
        }
    }

    fn palette_bytes(&self) -> Vec<u8> {
        self.palette.iter().flat_map(|colour| colour.0).collect()
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width, self.height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette_bytes());
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        Ok(writer.finish()?)
    }

    /// A frame that is transparent wherever the one `shown` before it is the same, which packs small.
    pub fn gif_frame(&self, shown: Option<&Self>) -> gif::Frame<'static> {
        let colour =
            |raster: &Self, pixel: usize| raster.palette[usize::from(raster.pixels[pixel])];
        let is_same =
            |pixel: usize| shown.is_some_and(|shown| colour(shown, pixel) == colour(self, pixel));
        let clear = self.palette.len() as u8;
        let pixels = self
            .pixels
            .iter()
            .enumerate()
            .map(|(at, &index)| if is_same(at) { clear } else { index });
        let palette = [self.palette_bytes(), WHITE.0.into()].concat();
        let (width, height) = (self.width as u16, self.height as u16);
        gif::Frame::from_palette_pixels(
            width,
            height,
            pixels.collect::<Vec<u8>>(),
            palette,
            Some(clear),
        )
    }
}
