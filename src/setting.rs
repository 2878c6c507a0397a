//! A setting: its name, its values, and what each of them does.
//!
//! `set`, `compare`, `help`, completion and saved searches all work from this one description.

/// One of the settings that are stored in a `T`.
pub struct Setting<T: 'static> {
    pub name: &'static str,
    /// A few words for `help set`.
    pub about: &'static str,
    pub values: Values<T>,
}

pub enum Values<T: 'static> {
    OneOf(&'static [Choice<T>]),
    /// There are too many values to list.
    Typed {
        /// What `help` and completion offer.
        examples: &'static [&'static str],
        /// What the error message asks for, when a word is not one of the values.
        expected: &'static str,
        read: fn(T, &str) -> Option<T>,
        spell: fn(T) -> String,
    },
}

pub struct Choice<T> {
    pub word: &'static str,
    pub apply: fn(T) -> T,
}

impl<T: Copy + PartialEq> Setting<T> {
    /// `settings` with this one set to `word`, if that is one of its values.
    pub fn applied(&self, settings: T, word: &str) -> Option<T> {
        match self.values {
            Values::OneOf(choices) => {
                let choice =
                    choices.iter().find(|choice| choice.word.eq_ignore_ascii_case(word))?;
                Some((choice.apply)(settings))
            }
            Values::Typed { read, .. } => read(settings, word),
        }
    }

    /// The name and the value that it has in `settings`, as in `frontier stack`.
    pub fn as_text(&self, settings: T) -> String {
        format!("{} {}", self.name, self.value(settings))
    }

    pub fn value(&self, settings: T) -> String {
        match self.values {
            Values::OneOf(choices) => {
                // The current choice is the one that would change nothing.
                let current = choices.iter().find(|choice| (choice.apply)(settings) == settings);
                current.map_or("", |choice| choice.word).to_owned()
            }
            Values::Typed { spell, .. } => spell(settings),
        }
    }

    /// The values, or some examples of them.
    pub fn words(&self) -> Vec<&'static str> {
        match self.values {
            Values::OneOf(choices) => choices.iter().map(|choice| choice.word).collect(),
            Values::Typed { examples, .. } => examples.to_vec(),
        }
    }

    /// As in `frontier queue|stack` or `order NESW`. For a longer list, `about` has the values.
    pub fn usage(&self) -> String {
        match self.values {
            Values::OneOf([_, _]) => format!("{} {}", self.name, self.words().join("|")),
            Values::OneOf(_) => format!("{} NAME", self.name),
            Values::Typed { examples, .. } => format!("{} {}", self.name, examples[0]),
        }
    }
}
