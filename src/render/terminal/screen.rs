//! The space that there is to draw on.

use crate::report::{Glyphs, Line, Look, Zoom};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
    pub colour: bool,
    pub look: Look,
    /// Whether a person is looking at it. In a pipe, a grid keeps the one shape that scripts know.
    pub is_terminal: bool,
    /// The most lines that a grid is enlarged to. It is less than the height, so that
    /// rooms keep their size while the words round them come and go.
    pub tallest_enlarged: usize,
}

impl Screen {
    /// Plain text for a file.
    pub fn of_file(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            colour: false,
            look: Look::default(),
            is_terminal: false,
            tallest_enlarged: height,
        }
    }

    /// What is left once that many `lines` are used.
    pub const fn less(self, lines: usize) -> Self {
        Self { height: self.height.saturating_sub(lines), ..self }
    }

    pub(super) const fn zoom(self) -> Zoom {
        match self.look.zoom {
            Zoom::Auto if !self.is_terminal => Zoom::Normal,
            zoom => zoom,
        }
    }

    /// Whether two dots can share a character. That takes colour, and the glyph `▀`.
    pub(super) fn has_half_blocks(self) -> bool {
        self.colour && self.look.glyphs == Glyphs::Unicode
    }

    /// About how many lines `text` takes here, once it is wrapped.
    pub(super) fn height_of(self, text: &[Line]) -> usize {
        text.iter().map(|line| line.height(self.width)).sum()
    }
}
