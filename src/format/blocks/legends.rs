//! The legends that courses use. A new course needs only a new entry here.

use crate::format::symbol_counts::SymbolCounts;
use crate::format::symbols::Symbols;

pub struct KnownLegend {
    /// As in `load FILE format=NAME`, if it can be asked for by name.
    pub format_name: Option<&'static str>,
    pub title: &'static str,
    pub wall: &'static str,
    pub floor: &'static str,
    pub entrance: &'static str,
    pub exit: &'static str,
    pub ends: DefaultEnds,
    /// Whether, once it is asked for by name, any other symbol is a wall.
    pub others_are_walls: bool,
    /// Whether its digits are costs.
    pub has_costs: bool,
    /// What a grid must show, apart from using no other symbols, to be read with this legend.
    pub is_likely: fn(&SymbolCounts) -> bool,
}

/// Where the ends are, if no symbol or number gives them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DefaultEnds {
    Nowhere,
    AtGaps,
    /// At the top left and the bottom right, or at gaps if those corners are walls.
    AtCorners,
}

/// The legend that mazesh writes. `x` is floor that has been explored.
pub const PLAIN: KnownLegend = KnownLegend {
    format_name: None,
    title: "a plain grid",
    wall: "#",
    floor: ".x",
    entrance: "oO",
    exit: "*",
    ends: DefaultEnds::AtGaps,
    others_are_walls: false,
    has_costs: false,
    is_likely: |counts| !counts.has_too_many_stars() && (!counts.has('x') || counts.has_any("#oO")),
};

/// The grid must have symbols for both ends. Otherwise a 2 and a 3 are read as the ends.
pub const PLAIN_WITH_COSTS: KnownLegend =
    KnownLegend { title: "a plain grid with costs", has_costs: true, ..PLAIN };

/// The user must ask for this one by name, because a matrix has digits too.
pub const COSTS: KnownLegend = KnownLegend {
    format_name: Some("costs"),
    title: "a grid of costs",
    // The last is -1.
    wall: "0#X\u{F0FFF}",
    floor: "1.",
    entrance: "oSA",
    exit: "*EGB",
    ends: DefaultEnds::AtCorners,
    others_are_walls: false,
    has_costs: true,
    is_likely: |_| false,
};

/// The first that explains a grid is taken.
pub const KNOWN_LEGENDS: &[KnownLegend] = &[
    PLAIN,
    KnownLegend {
        format_name: None,
        title: "a grid with S and E",
        wall: "#",
        floor: ".",
        entrance: "S",
        exit: "E",
        ends: DefaultEnds::AtGaps,
        others_are_walls: false,
        has_costs: false,
        is_likely: |_| true,
    },
    KnownLegend {
        format_name: Some("pacman"),
        title: "a Pac-Man layout",
        wall: "%",
        floor: " Go1234",
        entrance: "P",
        exit: ".",
        ends: DefaultEnds::AtGaps,
        others_are_walls: false,
        has_costs: false,
        is_likely: |counts| {
            let has_pacman_alone = counts.has('P') && !counts.has('G');
            counts.has('%') && counts.has('.') && (counts.has(' ') || has_pacman_alone)
        },
    },
    KnownLegend {
        format_name: Some("cs50"),
        title: "a CS50 maze",
        wall: "#",
        floor: " ",
        entrance: "A",
        exit: "B",
        ends: DefaultEnds::AtGaps,
        others_are_walls: true,
        has_costs: false,
        is_likely: |counts| counts.has_any("AB"),
    },
    KnownLegend {
        format_name: Some("cs106b"),
        title: "a CS106B maze",
        wall: "@",
        floor: "-",
        entrance: "",
        exit: "",
        ends: DefaultEnds::AtCorners,
        others_are_walls: false,
        has_costs: false,
        is_likely: |_| true,
    },
    COSTS,
];

impl KnownLegend {
    /// The first legend that, together with the `given` symbols, has a role for every symbol.
    pub fn explaining(counts: &SymbolCounts, given: &Symbols) -> Option<&'static Self> {
        KNOWN_LEGENDS.iter().find(|legend| {
            let symbols = given.over(&legend.symbols());
            (legend.is_likely)(counts) && counts.symbols().all(|symbol| symbols.knows(symbol))
        })
    }

    pub fn symbols(&self) -> Symbols {
        Symbols {
            wall: self.wall.into(),
            floor: self.floor.into(),
            entrance: self.entrance.into(),
            exit: self.exit.into(),
        }
    }
}
