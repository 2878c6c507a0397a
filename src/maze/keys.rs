//! The colours of keys and doors.

use std::{fmt, iter};

/// A key opens the doors that have its colour. Files number the colours from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Number 1.
    Red,
    /// Number 2.
    Green,
    /// Number 3.
    Yellow,
    /// Number 4.
    Blue,
    /// Number 5.
    Magenta,
    /// Number 6.
    Cyan,
}

impl Colour {
    pub(crate) const ALL: [Self; 6] =
        [Self::Red, Self::Green, Self::Yellow, Self::Blue, Self::Magenta, Self::Cyan];

    pub(crate) const fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) const fn name(self) -> &'static str {
        ["red", "green", "yellow", "blue", "magenta", "cyan"][self as usize]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name(), self.number())
    }
}

/// A set of keys. Written as `k13` for the colours 1 and 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Keys(u8);

impl Keys {
    pub const NONE: Self = Self(0);

    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn has(self, colour: Colour) -> bool {
        self.0 & (1 << colour as u8) != 0
    }

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Every set that can be made of these keys, in the order of their bits.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        // This counts up by one, using only the bits that are set in `self`.
        let next =
            move |set: &Self| (*set != self).then(|| Self(set.0.wrapping_sub(self.0) & self.0));
        iter::successors(Some(Self::NONE), next)
    }

    pub fn colours(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(move |&colour| self.has(colour))
    }
}

impl From<Colour> for Keys {
    fn from(colour: Colour) -> Self {
        Self(1 << colour as u8)
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("k")?;
        self.colours().try_for_each(|colour| write!(f, "{}", colour.number()))
    }
}
