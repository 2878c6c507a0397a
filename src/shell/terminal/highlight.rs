//! Colouring a line as it is typed.

use crate::shell::grammar;
use crate::shell::keywords::Vocabulary;
use crate::text;
use crate::view::{Line, Style};

/// Commands in their colour, unknown words in red, and comments dimmed.
pub fn highlighted(vocabulary: &Vocabulary, line: &str) -> Line {
    let (mut styled, mut done) = (Line::default(), 0);
    for statement in grammar::statements(line) {
        let word = statement.first_word();
        let is_begun = vocabulary.names().any(|name| name.starts_with(&word.to_lowercase()));
        let style = match vocabulary.find(word) {
            Some(_) => Style::Command,
            None if is_begun => Style::Plain,
            None => Style::Bad,
        };
        let start = text::offset_in(line, statement.text);
        styled =
            styled.then(&line[done..start]).and(style, word).then(&statement.text[word.len()..]);
        done = start + statement.text.len();
    }
    styled.and(Style::Dim, &line[done..])
}
