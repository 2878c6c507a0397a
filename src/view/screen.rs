//! What there is to draw on, and the settings for how it is drawn.

use super::markup::Line;
use crate::demo::Language;
use crate::setting::{Choice, Setting, Values};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
    pub colour: bool,
    pub appearance: Appearance,
    /// Whether a person is looking at it. In a pipe, a grid keeps the one shape that scripts know.
    pub is_for_show: bool,
    /// The most lines that a grid is enlarged to. It is less than the height, so that
    /// rooms keep their size while the words round them come and go.
    pub tallest_enlarged: usize,
}

impl Screen {
    /// Plain text for a file.
    pub const fn page(width: usize, height: usize) -> Self {
        let appearance = Appearance::DEFAULT;
        Self {
            width,
            height,
            colour: false,
            appearance,
            is_for_show: false,
            tallest_enlarged: height,
        }
    }

    pub const fn zoom(self) -> Zoom {
        match self.appearance.zoom {
            Zoom::Auto if !self.is_for_show => Zoom::Normal,
            zoom => zoom,
        }
    }

    pub const fn with_zoom(self, zoom: Zoom) -> Self {
        Self { appearance: Appearance { zoom, ..self.appearance }, ..self }
    }

    /// For a view that has the screen to itself, and may enlarge a grid as far as there is room.
    pub const fn filled(self) -> Self {
        Self { tallest_enlarged: self.height, ..self }
    }

    /// What is left once `lines` lines are spoken for.
    pub const fn less(self, lines: usize) -> Self {
        Self { height: self.height.saturating_sub(lines), ..self }
    }

    /// About how many lines `text` takes here, once it is wrapped.
    pub fn height_of(self, text: &[Line]) -> usize {
        text.iter().map(|line| line.height(self.width)).sum()
    }
}

/// The settings that change only what is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    pub zoom: Zoom,
    pub glyphs: Glyphs,
    pub has_legend: bool,
    pub has_nodes: bool,
    pub pace: Pace,
    pub language: Language,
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

/// How much of an `enqueue` or a `dequeue` is seen at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Whole,
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Unicode,
    Ascii,
}

impl Appearance {
    pub const DEFAULT: Self = Self {
        zoom: Zoom::Auto,
        glyphs: Glyphs::Unicode,
        has_legend: true,
        has_nodes: false,
        pace: Pace::Whole,
        language: Language::Pseudo,
    };
}

/// The appearance as `set` spells it.
pub const APPEARANCE_SETTINGS: &[Setting<Appearance>] = &[
    Setting {
        name: "zoom",
        about: "the size of a room: auto, small, normal or large",
        values: Values::OneOf(&[
            Choice { word: Zoom::Auto.name(), apply: |old| Appearance { zoom: Zoom::Auto, ..old } },
            Choice {
                word: Zoom::Small.name(),
                apply: |old| Appearance { zoom: Zoom::Small, ..old },
            },
            Choice {
                word: Zoom::Normal.name(),
                apply: |old| Appearance { zoom: Zoom::Normal, ..old },
            },
            Choice {
                word: Zoom::Large.name(),
                apply: |old| Appearance { zoom: Zoom::Large, ..old },
            },
        ]),
    },
    Setting {
        name: "glyphs",
        about: "ascii serves terminals without box characters",
        values: Values::OneOf(&[
            Choice { word: "unicode", apply: |old| Appearance { glyphs: Glyphs::Unicode, ..old } },
            Choice { word: "ascii", apply: |old| Appearance { glyphs: Glyphs::Ascii, ..old } },
        ]),
    },
    Setting {
        name: "legend",
        about: "the line that explains the symbols",
        values: Values::OneOf(&[
            Choice { word: "on", apply: |old| Appearance { has_legend: true, ..old } },
            Choice { word: "off", apply: |old| Appearance { has_legend: false, ..old } },
        ]),
    },
    Setting {
        name: "nodes",
        about: "draw the queue's nodes under every step",
        values: Values::OneOf(&[
            Choice { word: "on", apply: |old| Appearance { has_nodes: true, ..old } },
            Choice { word: "off", apply: |old| Appearance { has_nodes: false, ..old } },
        ]),
    },
    Setting {
        name: "pace",
        about: "run `enqueue` and `dequeue` at once, or line by line",
        values: Values::OneOf(&[
            Choice { word: "whole", apply: |old| Appearance { pace: Pace::Whole, ..old } },
            Choice { word: "line", apply: |old| Appearance { pace: Pace::Line, ..old } },
        ]),
    },
    Setting {
        name: "language",
        about: "write code as pseudo, java, python or c",
        values: Values::OneOf(&[
            Choice {
                word: "pseudo",
                apply: |old| Appearance { language: Language::Pseudo, ..old },
            },
            Choice { word: "java", apply: |old| Appearance { language: Language::Java, ..old } },
            Choice {
                word: "python",
                apply: |old| Appearance { language: Language::Python, ..old },
            },
            Choice { word: "c", apply: |old| Appearance { language: Language::C, ..old } },
        ]),
    },
];
