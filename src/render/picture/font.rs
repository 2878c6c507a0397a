//! The one font of pictures: DejaVu Sans Mono, which has Latin, Greek and Cyrillic letters.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, point};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::figure::{Figure, Rect, Shape};

static FACE: LazyLock<Option<FontRef<'static>>> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans_mono::regular()).ok());

/// A letter's width, as a part of the font's size.
const WIDTH_OF_SIZE: f32 = 0.602;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Small,
    Medium,
    Large,
}

impl Font {
    pub const fn letter_width(self) -> u32 {
        match self {
            Self::Small => 9,
            Self::Medium => 12,
            Self::Large => 14,
        }
    }

    pub const fn height(self) -> u32 {
        match self {
            Self::Small => 20,
            Self::Medium => 28,
            Self::Large => 32,
        }
    }

    pub fn width(self, text: &str) -> u32 {
        self.letter_width() * text.width() as u32
    }

    /// In pixels.
    pub fn size(self) -> f32 {
        self.letter_width() as f32 / WIDTH_OF_SIZE
    }

    /// Where the letters stand, so that a capital is in the middle of the `area`.
    pub fn baseline(self, area: Rect) -> u32 {
        area.y + area.height / 2 + (0.36 * self.size()).round() as u32
    }

    /// Calls `paint` for each pixel of `text` in that `area`, with how much of it is covered, from 0 to 1.
    pub fn draw(self, text: &str, area: Rect, mut paint: impl FnMut(u32, u32, f32)) {
        let Some(face) = &*FACE else { return };
        let scale = self.size() * face.height_unscaled() / face.units_per_em().unwrap_or(1.0);
        let mut end = area.x;
        for letter in text.chars() {
            let width = self.letter_width() * letter.width().unwrap_or(0) as u32;
            end += width;
            // An accent has no width, and goes on the letter before it.
            let start = end.saturating_sub(width.max(self.letter_width()));
            let glyph = face
                .glyph_id(letter)
                .with_scale_and_position(scale, point(start as f32, self.baseline(area) as f32));
            if let Some(outline) = face.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, cover| {
                    paint((corner.x + x as f32) as u32, (corner.y + y as f32) as u32, cover)
                });
            }
        }
    }
}

/// The letters of the `figure` that the font lacks.
pub fn missing_from(figure: &Figure) -> Vec<char> {
    let texts = figure.shapes.iter().filter_map(|shape| match shape {
        Shape::Label(.., text) => Some(text),
        _ => None,
    });
    let letters: BTreeSet<char> = texts.flat_map(|text| text.chars()).collect();
    let is_missing = |&letter: &char| FACE.as_ref().is_none_or(|face| face.glyph_id(letter).0 == 0);
    letters.into_iter().filter(is_missing).collect()
}
