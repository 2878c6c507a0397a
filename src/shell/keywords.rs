//! The words that can be typed, as Tab completion and "did you mean" need them.

/// A word that a command takes.
pub struct Keyword {
    pub word: String,
    /// What may follow it. `None` if any other keyword may, and empty for a value with no list.
    pub values: Option<Vec<&'static str>>,
}

impl Keyword {
    /// A word that stands alone, such as `all`.
    pub fn flag(word: &str) -> Self {
        Self { word: word.to_owned(), values: None }
    }

    pub fn flags<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<Self> {
        words.into_iter().map(Self::flag).collect()
    }

    /// A word that a value follows, such as `frontier` in `frontier stack`.
    pub fn before(word: &str, values: impl IntoIterator<Item = &'static str>) -> Self {
        Self { word: word.to_owned(), values: Some(values.into_iter().collect()) }
    }

    /// A name that is joined to its value, such as `style` in `style=loops`.
    pub fn option(name: &str, values: impl IntoIterator<Item = &'static str>) -> Self {
        Self::before(&format!("{name}="), values)
    }
}

/// What Tab offers beside a command's keywords.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    None,
    Files,
    Mazes,
    Scripts,
    Commands,
}

/// What the line editor knows of a command.
pub struct Syntax {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub usage: &'static str,
    pub keywords: Vec<Keyword>,
    pub names: Names,
}

impl Syntax {
    pub fn values_after(&self, word: &str) -> Option<&[&'static str]> {
        self.keywords
            .iter()
            .find(|keyword| keyword.word.eq_ignore_ascii_case(word))?
            .values
            .as_deref()
    }
}

pub struct Vocabulary(pub Vec<Syntax>);

impl Vocabulary {
    pub fn find(&self, word: &str) -> Option<&Syntax> {
        self.0.iter().find(|syntax| is_called(syntax.name, syntax.aliases, word))
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|syntax| syntax.name)
    }
}

/// Whether `word` is that `name` or one of its `aliases`, in any case.
pub fn is_called(name: &str, aliases: &[&str], word: &str) -> bool {
    [name].iter().chain(aliases).any(|known| known.eq_ignore_ascii_case(word))
}
