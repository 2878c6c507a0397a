//! What a grid's symbols mean.

use std::ops::RangeInclusive;

use super::symbol_counts::SymbolCounts;

// The symbols that are familiar in each role, the likeliest first.
pub const WALLS: &str = "#█▓■▒⬛%@XWxw+*";
/// The wall symbols that never mean anything else.
pub const SOLID: &str = "#█▓■▒⬛";
pub const FLOORS: &str = ".-_·░□⬜";
pub const ENTRANCES: &str = "SsAPoO@MRI2";
pub const EXITS: &str = "EeGgFf*B$XTDZ39";

/// A cell such as `-1` or `200` counts as one symbol. Each of these numbers has its own character,
/// in a part of Unicode that is kept for private use.
const NUMBERS: RangeInclusive<i32> = -999..=9999;
/// The code of the character for 0. The others are counted from it.
const ZERO: i32 = 0xF_1000;
pub const MINUS_ONE: char = '\u{F0FFF}';

/// The symbol for a `word` that is a number of more than one character.
pub fn of_number(word: &str) -> Option<char> {
    let number: i32 = word.parse().ok().filter(|number| NUMBERS.contains(number))?;
    let is_plain = word.len() > 1 && !word.starts_with(['0', '+']) && !word.starts_with("-0");
    char::from_u32((ZERO + number) as u32).filter(|_| is_plain)
}

fn as_number(symbol: char) -> Option<i32> {
    Some(symbol as i32 - ZERO).filter(|number| NUMBERS.contains(number))
}

pub fn is_number(symbol: char) -> bool {
    symbol.is_ascii_digit() || as_number(symbol).is_some()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    Entrance,
    Exit,
}

impl Role {
    pub const ALL: [Self; 4] = [Self::Wall, Self::Floor, Self::Entrance, Self::Exit];

    /// As in `load FILE wall=X`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Floor => "floor",
            Self::Entrance => "entrance",
            Self::Exit => "exit",
        }
    }
}

/// The symbols for each role. A role that is empty has not been worked out yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols {
    pub wall: String,
    pub floor: String,
    pub entrance: String,
    pub exit: String,
}

impl Symbols {
    pub fn of(&self, role: Role) -> &str {
        match role {
            Role::Wall => &self.wall,
            Role::Floor => &self.floor,
            Role::Entrance => &self.entrance,
            Role::Exit => &self.exit,
        }
    }

    fn of_mut(&mut self, role: Role) -> &mut String {
        match role {
            Role::Wall => &mut self.wall,
            Role::Floor => &mut self.floor,
            Role::Entrance => &mut self.entrance,
            Role::Exit => &mut self.exit,
        }
    }

    /// Gives `role` the symbols in `word`, which may also be a number, or `space`.
    pub fn add(&mut self, role: Role, word: &str) {
        match of_number(word) {
            Some(number) => self.of_mut(role).push(number),
            None if word.eq_ignore_ascii_case("space") => self.of_mut(role).push(' '),
            None => self.of_mut(role).push_str(word),
        }
    }

    /// The word that [`add`](Self::add) takes for `symbol`.
    pub fn word_for(symbol: char) -> String {
        match as_number(symbol) {
            Some(number) => number.to_string(),
            None if symbol == ' ' => "space".into(),
            None => symbol.into(),
        }
    }

    /// `floor=23` means 2 and 3, unless the grid has a cell 23.
    pub fn as_meant_for(&self, counts: &SymbolCounts) -> Self {
        let meant = |symbol: char| match as_number(symbol) {
            Some(number) if !counts.has(symbol) => number.to_string(),
            _ => symbol.into(),
        };
        self.map(|role| self.of(role).chars().map(meant).collect())
    }

    /// Only the symbols that are `wanted`.
    pub fn keeping(&self, wanted: impl Fn(char) -> bool) -> Self {
        self.map(|role| self.of(role).chars().filter(|&symbol| wanted(symbol)).collect())
    }

    fn map(&self, list_for: impl Fn(Role) -> String) -> Self {
        let [wall, floor, entrance, exit] = Role::ALL.map(list_for);
        Self { wall, floor, entrance, exit }
    }

    /// The symbols for wall and floor.
    pub fn wall_or_floor(&self) -> impl Iterator<Item = char> {
        self.wall.chars().chain(self.floor.chars())
    }

    /// A wall symbol that has another role too.
    pub fn clash(&self) -> Option<char> {
        let others = [&self.floor, &self.entrance, &self.exit];
        self.wall.chars().find(|&symbol| others.iter().any(|list| list.contains(symbol)))
    }

    pub fn knows(&self, symbol: char) -> bool {
        Role::ALL.into_iter().any(|role| self.of(role).contains(symbol))
    }

    /// The symbols in the `counts` that have no role here, the commonest first.
    pub fn unknown_in(&self, counts: &SymbolCounts) -> String {
        counts.commonest_first().into_iter().filter(|&symbol| !self.knows(symbol)).collect()
    }

    /// These symbols, with the roles they leave empty filled from `defaults`.
    pub fn over(&self, defaults: &Self) -> Self {
        self.map(|role| match self.of(role) {
            "" => defaults.of(role).chars().filter(|&symbol| !self.knows(symbol)).collect(),
            given => given.to_owned(),
        })
    }

    /// The options that give these symbols, such as `wall=#`, with each value as `quote` writes it.
    pub fn as_options(&self, quote: impl Fn(&str) -> String) -> String {
        let mut options = Vec::new();
        for role in Role::ALL {
            // Digits that stand together could be taken for one number.
            let are_numbers =
                self.of(role).chars().all(|symbol| is_number(symbol) || " -".contains(symbol));
            let stands_alone =
                |symbol: &char| are_numbers || *symbol == ' ' || as_number(*symbol).is_some();
            let (alone, together): (String, String) = self.of(role).chars().partition(stands_alone);
            let words = alone.chars().map(Self::word_for).chain([together]);
            let option = |word: String| format!("{}={}", role.name(), quote(&word));
            options.extend(words.filter(|word| !word.is_empty()).map(option));
        }
        options.join(" ")
    }
}
