//! What a grid's symbols mean.

use super::census::Census;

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

/// The symbols for each role. A role that is empty is yet to be worked out.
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

    /// Gives `role` its `symbols`. The word `space` stands for a space.
    pub fn set(&mut self, role: Role, symbols: &str) {
        let list = match role {
            Role::Wall => &mut self.wall,
            Role::Floor => &mut self.floor,
            Role::Entrance => &mut self.entrance,
            Role::Exit => &mut self.exit,
        };
        *list = if symbols.eq_ignore_ascii_case("space") { " " } else { symbols }.to_owned();
    }

    /// The symbols for wall and floor.
    pub fn ground(&self) -> impl Iterator<Item = char> {
        self.wall.chars().chain(self.floor.chars())
    }

    /// Takes the roles on `line`, if it is a line such as `wall=X floor=.`.
    pub fn take(&mut self, line: &str) -> bool {
        let mut taken = self.clone();
        for word in line.split_whitespace() {
            let Some((name, symbols)) = word.split_once('=') else { return false };
            let role = Role::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(name));
            let Some(role) = role else { return false };
            taken.set(role, symbols);
        }
        let is_legend = taken.clash().is_none();
        if is_legend {
            *self = taken;
        }
        is_legend
    }

    /// A wall symbol that has another role too.
    pub fn clash(&self) -> Option<char> {
        let others = [&self.floor, &self.entrance, &self.exit];
        self.wall.chars().find(|&symbol| others.iter().any(|list| list.contains(symbol)))
    }

    pub fn knows(&self, symbol: char) -> bool {
        Role::ALL.into_iter().any(|role| self.of(role).contains(symbol))
    }

    /// These symbols, with the roles they leave empty filled from `defaults`.
    pub fn over(&self, defaults: &Self) -> Self {
        let pick = |role: Role| match self.of(role) {
            "" => defaults.of(role).chars().filter(|&symbol| !self.knows(symbol)).collect(),
            given => given.to_owned(),
        };
        let [wall, floor, entrance, exit] = Role::ALL.map(pick);
        Self { wall, floor, entrance, exit }
    }

    /// As `load` takes them, leaving out what the grid does not use.
    pub fn spelled(&self, census: &Census) -> String {
        let roles = Role::ALL.into_iter().filter_map(|role| {
            let used: String = self.of(role).chars().filter(|&symbol| census.has(symbol)).collect();
            let role = role.name();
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
