//! The legends that courses use. A new course needs only a new entry here.

use crate::format::census::Census;
use crate::format::symbols::Symbols;

pub struct KnownLegend {
    /// As in `load FILE format=NAME`, if it can be asked for by name.
    pub format_name: Option<&'static str>,
    pub title: &'static str,
    pub wall: &'static str,
    pub floor: &'static str,
    pub entrance: &'static str,
    pub exit: &'static str,
    pub ends: Unmarked,
    /// Whether, once it is asked for by name, any other symbol is a wall.
    pub others_are_walls: bool,
    /// Whether its digits are costs.
    pub has_costs: bool,
    /// What a grid must show, beyond using no other symbols, to be taken for this one.
    pub is_likely: fn(&Census) -> bool,
}

/// Where the ends are, if no symbol or number gives them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unmarked {
    Nowhere,
    AtGaps,
    /// At the top left and the bottom right, or failing that at gaps.
    AtCorners,
}

/// Our own. `x` is floor that has been explored.
pub const PLAIN: KnownLegend = KnownLegend {
    format_name: None,
    title: "a plain grid",
    wall: "#",
    floor: ".x",
    entrance: "oO",
    exit: "*",
    ends: Unmarked::AtGaps,
    others_are_walls: false,
    has_costs: false,
    is_likely: |census| !census.has_too_many_stars() && (!census.has('x') || census.has_any("#oO")),
};

/// It has to mark both ends, since elsewhere 2 and 3 do that.
pub const PLAIN_WITH_COSTS: KnownLegend =
    KnownLegend { title: "a plain grid with costs", has_costs: true, ..PLAIN };

/// It is never guessed, since a matrix has digits too.
pub const COSTS: KnownLegend = KnownLegend {
    format_name: Some("costs"),
    title: "a grid of costs",
    // The last is -1.
    wall: "0#X\u{F0FFF}",
    floor: "1.",
    entrance: "oSA",
    exit: "*EGB",
    ends: Unmarked::AtCorners,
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
        ends: Unmarked::AtGaps,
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
        ends: Unmarked::AtGaps,
        others_are_walls: false,
        has_costs: false,
        is_likely: |census| {
            let has_pacman_alone = census.has('P') && !census.has('G');
            census.has('%') && census.has('.') && (census.has(' ') || has_pacman_alone)
        },
    },
    KnownLegend {
        format_name: Some("cs50"),
        title: "a CS50 maze",
        wall: "#",
        floor: " ",
        entrance: "A",
        exit: "B",
        ends: Unmarked::AtGaps,
        others_are_walls: true,
        has_costs: false,
        is_likely: |census| census.has_any("AB"),
    },
    KnownLegend {
        format_name: Some("cs106b"),
        title: "a CS106B maze",
        wall: "@",
        floor: "-",
        entrance: "",
        exit: "",
        ends: Unmarked::AtCorners,
        others_are_walls: false,
        has_costs: false,
        is_likely: |_| true,
    },
    COSTS,
];

impl KnownLegend {
    /// The first legend that, under the `given` symbols, explains the whole grid.
    pub fn explaining(census: &Census, given: &Symbols) -> Option<&'static Self> {
        KNOWN_LEGENDS.iter().find(|legend| {
            let symbols = given.over(&legend.symbols());
            (legend.is_likely)(census) && census.symbols().all(|symbol| symbols.knows(symbol))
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
