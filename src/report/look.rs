//! The settings that change how a report is drawn.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub zoom: Zoom,
    pub glyphs: Glyphs,
    pub has_legend: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { zoom: Zoom::Auto, glyphs: Glyphs::Unicode, has_legend: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Unicode,
    Ascii,
}

/// The size of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// As large as lets the whole maze be seen.
    Auto,
    /// A dot.
    Small,
    /// A line high.
    Normal,
    Large,
}

impl Zoom {
    pub const fn name(self) -> &'static str {
        ["auto", "small", "normal", "large"][self as usize]
    }

    /// What the key for zoom turns it to.
    pub const fn next(self) -> Self {
        match self {
            Self::Auto => Self::Small,
            Self::Small => Self::Normal,
            Self::Normal => Self::Large,
            Self::Large => Self::Auto,
        }
    }
}
