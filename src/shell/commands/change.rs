//! The `NAME VALUE` that `set` and `compare` take.

use crate::maze::{End, Room};
use crate::search::{FrontierKind, Marking, SETTINGS, Settings};
use crate::setting::{Setting, Values};
use crate::shell::keywords::Keyword;
use crate::shell::words::{Parsed, Words};
use crate::view::{APPEARANCE_SETTINGS, Appearance};

/// Something that can be set.
#[derive(Clone, Copy)]
pub enum Target {
    Search(&'static Setting<Settings>),
    End(End),
    Appearance(&'static Setting<Appearance>),
}

impl Target {
    /// Those that change what a search does.
    pub fn of_search() -> impl Iterator<Item = Self> {
        SETTINGS.iter().map(Self::Search).chain([End::Entrance, End::Exit].map(Self::End))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::of_search().chain(APPEARANCE_SETTINGS.iter().map(Self::Appearance))
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Search(setting) => setting.name,
            Self::End(end) => end.name(),
            Self::Appearance(setting) => setting.name,
        }
    }

    pub fn keyword(self) -> Keyword {
        let values = match self {
            Self::Search(setting) => setting.words(),
            Self::End(_) => Vec::new(),
            Self::Appearance(setting) => setting.words(),
        };
        Keyword::before(self.name(), values)
    }

    /// Its line in `help set`.
    pub fn help(self) -> String {
        let (usage, about) = match self {
            Self::Search(setting) => (setting.usage(), setting.about),
            Self::End(End::Entrance) => ("entrance ROOM".into(), "move the entrance"),
            Self::End(End::Exit) => ("exit ROOM".into(), "make this the only exit"),
            Self::Appearance(setting) => (setting.usage(), setting.about),
        };
        format!("  {usage:22}  {about}")
    }
}

/// A target, and its new value.
pub enum Change {
    Search(Assignment<Settings>),
    End(End, Room),
    Appearance(Assignment<Appearance>),
}

impl Change {
    /// Takes the name of one of the `targets`, and a value for it.
    pub fn take(words: &mut Words<'_>, targets: impl Iterator<Item = Target>) -> Parsed<Self> {
        let named: Vec<_> = targets.map(|target| (target.name(), target)).collect();
        let target = words.one_of(&named)?;
        Self::take_value(words, target)
    }

    fn take_value(words: &mut Words<'_>, target: Target) -> Parsed<Self> {
        Ok(match target {
            Target::Search(setting) => {
                Self::Search(Assignment::take(words, setting, Settings::DEFAULT)?)
            }
            Target::End(end) => Self::End(end, words.room()?),
            Target::Appearance(setting) => {
                Self::Appearance(Assignment::take(words, setting, Appearance::default())?)
            }
        })
    }

    /// Takes one more value for the same target, unless the next change begins.
    pub fn take_another(&self, words: &mut Words<'_>) -> Parsed<Option<Self>> {
        let target = match self {
            Self::Search(assignment) => Target::Search(assignment.setting),
            Self::End(end, _) => Target::End(*end),
            Self::Appearance(assignment) => Target::Appearance(assignment.setting),
        };
        let Some(word) = words.peek() else { return Ok(None) };
        // `queue` is both a setting and a frontier, so what follows it decides.
        let is_a_change = Self::take(&mut words.clone(), Target::of_search()).is_ok();
        let is_a_value = Self::take_value(&mut words.clone(), target).is_ok();
        let is_a_name = Target::all().any(|other| other.name().eq_ignore_ascii_case(word));
        if is_a_change || is_a_name && !is_a_value {
            return Ok(None);
        }
        Self::take_value(words, target).map(Some)
    }

    /// As in `frontier stack`.
    pub fn as_text(&self) -> String {
        match self {
            Self::Search(new) => new.setting.as_text(new.applied_to(Settings::DEFAULT)),
            Self::End(end, room) => format!("{} {room}", end.name()),
            Self::Appearance(new) => new.setting.as_text(new.applied_to(Appearance::default())),
        }
    }
}

/// A setting, and a word that is known to be one of its values.
pub struct Assignment<T: 'static> {
    pub setting: &'static Setting<T>,
    word: String,
}

impl<T: Copy + PartialEq> Assignment<T> {
    /// Takes the value, and tries it on the `defaults` to see that it is one.
    fn take(words: &mut Words<'_>, setting: &'static Setting<T>, defaults: T) -> Parsed<Self> {
        let word = words.take();
        if setting.applied(defaults, word).is_some() {
            return Ok(Self { setting, word: word.to_owned() });
        }
        Err(match setting.values {
            Values::OneOf(_) => words.expected_one_of(word, &setting.words()),
            Values::Typed { expected, .. } => words.expected(word, expected),
        })
    }

    pub fn applied_to(&self, settings: T) -> T {
        self.setting.applied(settings, &self.word).unwrap_or(settings)
    }
}

pub const NOT_FOR_A_HEAP: &str = "`mark` and `repeats` have no effect on a priority queue.";

impl Assignment<Settings> {
    /// Why this value makes no difference to a search with those `settings`, if it makes none.
    pub fn why_it_has_no_effect(&self, settings: Settings) -> Option<&'static str> {
        if self.applied_to(Settings::DEFAULT) == Settings::DEFAULT {
            return None;
        }
        match self.setting.name {
            "mark" | "repeats" if settings.frontier.ranking().is_some() => Some(NOT_FOR_A_HEAP),
            "repeats" if settings.marking == Marking::Enqueue => {
                Some("This has no effect until you `set mark dequeue`.")
            }
            "queue" | "capacity" | "bug" if settings.frontier != FrontierKind::Queue => {
                Some("This has no effect until you `set frontier queue`.")
            }
            "capacity" if !settings.queue.kind().is_array() => {
                Some("This has no effect until you `set queue ring`.")
            }
            _ => None,
        }
    }
}
