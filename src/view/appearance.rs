//! The settings that change only what is seen.

use crate::demo::{Language, Notation};
use crate::report::{Glyphs, Look, Zoom};
use crate::setting::{Choice, Setting, Values};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    pub look: Look,
    pub has_nodes: bool,
    pub pace: Pace,
    pub notation: Notation,
}

/// How much of an `enqueue` or a `dequeue` is seen at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Whole,
    Line,
}

impl Default for Appearance {
    fn default() -> Self {
        Self {
            look: Look::default(),
            has_nodes: false,
            pace: Pace::Whole,
            notation: Notation::DEFAULT,
        }
    }
}

impl Appearance {
    const fn with_zoom(self, zoom: Zoom) -> Self {
        Self { look: Look { zoom, ..self.look }, ..self }
    }

    const fn with_glyphs(self, glyphs: Glyphs) -> Self {
        Self { look: Look { glyphs, ..self.look }, ..self }
    }

    const fn with_language(self, language: Language) -> Self {
        Self { notation: Notation { language, ..self.notation }, ..self }
    }

    const fn with_ends(self, ends: [&'static str; 2]) -> Self {
        Self { notation: Notation { ends, ..self.notation }, ..self }
    }

    const fn with_legend(self, has_legend: bool) -> Self {
        Self { look: Look { has_legend, ..self.look }, ..self }
    }
}

/// The appearance as `set` spells it.
pub const APPEARANCE_SETTINGS: &[Setting<Appearance>] = &[
    Setting {
        name: "zoom",
        about: "the size of a room: auto, small, normal or large",
        values: Values::OneOf(&[
            Choice { word: Zoom::Auto.name(), apply: |old| old.with_zoom(Zoom::Auto) },
            Choice { word: Zoom::Small.name(), apply: |old| old.with_zoom(Zoom::Small) },
            Choice { word: Zoom::Normal.name(), apply: |old| old.with_zoom(Zoom::Normal) },
            Choice { word: Zoom::Large.name(), apply: |old| old.with_zoom(Zoom::Large) },
        ]),
    },
    Setting {
        name: "glyphs",
        about: "use ascii if your terminal cannot draw boxes",
        values: Values::OneOf(&[
            Choice { word: "unicode", apply: |old| old.with_glyphs(Glyphs::Unicode) },
            Choice { word: "ascii", apply: |old| old.with_glyphs(Glyphs::Ascii) },
        ]),
    },
    Setting {
        name: "legend",
        about: "show the line that explains the symbols",
        values: Values::OneOf(&[
            Choice { word: "on", apply: |old| old.with_legend(true) },
            Choice { word: "off", apply: |old| old.with_legend(false) },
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
        about: "show code as pseudo, java, python or c",
        values: Values::OneOf(&[
            Choice { word: "pseudo", apply: |old| old.with_language(Language::Pseudo) },
            Choice { word: "java", apply: |old| old.with_language(Language::Java) },
            Choice { word: "python", apply: |old| old.with_language(Language::Python) },
            Choice { word: "c", apply: |old| old.with_language(Language::C) },
        ]),
    },
    Setting {
        name: "ends",
        about: "the pointers: head-tail, front-rear or first-last",
        values: Values::OneOf(&[
            Choice { word: "head-tail", apply: |old| old.with_ends(["head", "tail"]) },
            Choice { word: "front-rear", apply: |old| old.with_ends(["front", "rear"]) },
            Choice { word: "first-last", apply: |old| old.with_ends(["first", "last"]) },
        ]),
    },
];
