//! What a grid's symbols mean: the legends of known courses, and legends given by the user.

use super::Format;
use super::census::Census;

/// The symbols for each role. A role that is empty is yet to be worked out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols {
    pub wall: String,
    pub floor: String,
    pub entrance: String,
    pub exit: String,
}

impl Symbols {
    pub const ROLES: [&str; 4] = ["wall", "floor", "entrance", "exit"];

    pub fn new([wall, floor, entrance, exit]: [&str; 4]) -> Self {
        Self {
            wall: wall.into(),
            floor: floor.into(),
            entrance: entrance.into(),
            exit: exit.into(),
        }
    }

    pub fn lists(&self) -> [&str; 4] {
        [&self.wall, &self.floor, &self.entrance, &self.exit]
    }

    /// Gives `role` its `symbols`, if there is such a role.
    pub fn set(&mut self, role: &str, symbols: &str) -> Option<()> {
        let index = Self::ROLES.iter().position(|known| known.eq_ignore_ascii_case(role))?;
        let symbols = if symbols.eq_ignore_ascii_case("space") { " " } else { symbols };
        *[&mut self.wall, &mut self.floor, &mut self.entrance, &mut self.exit][index] =
            symbols.into();
        Some(())
    }

    /// Takes the roles on `line`, if it is a line such as `wall=X floor=.`.
    pub fn take(&mut self, line: &str) -> bool {
        let mut taken = self.clone();
        let is_legend = line.split_whitespace().all(|word| {
            word.split_once('=').and_then(|(role, symbols)| taken.set(role, symbols)).is_some()
        });
        let is_legend = is_legend && taken.clash().is_none();
        if is_legend {
            *self = taken;
        }
        is_legend
    }

    /// A wall symbol that has another role too.
    pub fn clash(&self) -> Option<char> {
        self.wall.chars().find(|&symbol| self.lists()[1..].iter().any(|list| list.contains(symbol)))
    }

    pub fn knows(&self, symbol: char) -> bool {
        self.lists().iter().any(|list| list.contains(symbol))
    }

    /// These symbols, with the roles they leave empty filled from `defaults`.
    pub fn over(&self, defaults: &Self) -> Self {
        let pick = |role: usize| match self.lists()[role] {
            "" => defaults.lists()[role].chars().filter(|&symbol| !self.knows(symbol)).collect(),
            given => given.to_owned(),
        };
        Self { wall: pick(0), floor: pick(1), entrance: pick(2), exit: pick(3) }
    }

    /// As `load` takes them, leaving out what the grid does not use.
    pub fn spelled(&self, census: &Census) -> String {
        let roles = Self::ROLES.iter().zip(self.lists()).filter_map(|(role, list)| {
            let used: String = list.chars().filter(|&symbol| census.has(symbol)).collect();
            match used.as_str() {
                "" => None,
                " " => Some(format!("{role}=space")),
                _ if used.contains([' ', ';']) => Some(format!("{role}=\"{used}\"")),
                _ => Some(format!("{role}={used}")),
            }
        });
        roles.collect::<Vec<_>>().join(" ")
    }
}

/// A legend that some course uses.
pub struct Legend {
    pub format: Format,
    pub title: &'static str,
    /// Wall, floor, entrance, exit.
    pub symbols: [&'static str; 4],
    /// What a grid must show, beyond using no other symbols, to be taken for this one.
    is_likely: fn(&Census) -> bool,
}

pub const NATIVE: [&str; 4] = ["#", ".x", "oO", "*"];

const LEGENDS: [Legend; 6] = [
    Legend {
        format: Format::Grid,
        title: "a plain grid",
        symbols: NATIVE,
        is_likely: |census| {
            !census.has_too_many_stars() && (!census.has('x') || census.has_any("#oO"))
        },
    },
    Legend {
        format: Format::Grid,
        title: "a grid with S and E",
        symbols: ["#", ".", "S", "E"],
        is_likely: |_| true,
    },
    Legend {
        format: Format::Cs50,
        title: "a CS50 maze",
        symbols: ["#", " ", "A", "B"],
        is_likely: |census| census.has_any("AB"),
    },
    Legend {
        format: Format::Pacman,
        title: "a Pac-Man layout",
        symbols: ["%", " Go1234", "P", "."],
        is_likely: |census| {
            census.has('%')
                && census.has('.')
                && (census.has(' ') || census.has('P') && !census.has('G'))
        },
    },
    Legend {
        format: Format::Cs106b,
        title: "a CS106B maze",
        symbols: ["@", "-", "", ""],
        is_likely: |_| true,
    },
    Legend {
        format: Format::MovingAi,
        title: "a Moving AI map",
        symbols: ["@OTW", ".GS", "", ""],
        // Its header names it.
        is_likely: |_| false,
    },
];

impl Legend {
    /// The legend that `format` stands for. A plain grid may have any.
    pub fn of(format: Format) -> Option<&'static Self> {
        LEGENDS.iter().find(|legend| legend.format == format && format != Format::Grid)
    }

    /// The first legend that, under the `given` symbols, explains the whole grid.
    pub fn explaining(census: &Census, given: &Symbols) -> Option<&'static Self> {
        LEGENDS.iter().find(|legend| {
            let symbols = given.over(&Symbols::new(legend.symbols));
            (legend.is_likely)(census) && census.symbols().all(|symbol| symbols.knows(symbol))
        })
    }
}
