//! Lines grouped by their template: what is left when their numbers and moves are blanked.
//! One template is, as a rule, one `print` in the program.

use std::collections::HashMap;

use super::numbers::numbers;
use super::vocabulary::{Hint, spells_moves, words};

/// Only the start of a line is compared, because a line may be very long.
const BYTES_COMPARED: usize = 160;

/// With this many different lines the table is emptied, which limits its memory.
const MOST_TEMPLATES: usize = 5_000;

/// A line that is printed more often than this reports progress, and not a result.
const MOST_CONCLUSIONS: usize = 3;

/// What stands for a move in a template.
const MOVE: &str = "\t";

/// More digits alone on a line may be a row of a grid, so they get a template of their own.
const LONGEST_COUNT: usize = 3;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 0.
    pub number: u32,
    pub text: &'a str,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Template {
    pub id: usize,
    pub hint: Hint,
    pub has_words: bool,
    pub may_have_moves: bool,
}

#[derive(Default)]
pub struct Templates<'a> {
    ids: HashMap<String, usize>,
    groups: Vec<Group<'a>>,
    spelling: String,
}

struct Group<'a> {
    template: Template,
    count: usize,
    first_lines: Vec<Line<'a>>,
}

impl<'a> Templates<'a> {
    pub fn of(&mut self, line: &str) -> Template {
        let text = &line[..line.floor_char_boundary(BYTES_COMPARED)];
        self.spelling.clear();
        let mut rest = text;
        for number in numbers(text) {
            spell(&mut self.spelling, number.before);
            self.spelling.push('0');
            rest = number.after;
        }
        spell(&mut self.spelling, rest);
        self.spelling
            .extend((self.spelling == "0" && text.trim().len() > LONGEST_COUNT).then_some('0'));
        self.ids
            .get(&self.spelling)
            .map(|&id| self.groups[id].template)
            .unwrap_or_else(|| self.open_group(text))
    }

    fn open_group(&mut self, text: &str) -> Template {
        if self.groups.len() == MOST_TEMPLATES {
            self.groups.clear();
            self.ids.clear();
        }
        let may_have_moves =
            self.spelling.contains(MOVE) || text.contains(['^', '↑', '→', '↓', '←']);
        let has_words = words(text).any(|word| !spells_moves(word));
        let template =
            Template { id: self.groups.len(), hint: Hint::of(text), has_words, may_have_moves };
        self.groups.push(Group { template, count: 0, first_lines: Vec::new() });
        self.ids.insert(self.spelling.clone(), template.id);
        template
    }

    pub fn add(&mut self, line: Line<'a>, template: Template) {
        let group = &mut self.groups[template.id];
        group.count += 1;
        if group.count <= MOST_CONCLUSIONS {
            group.first_lines.push(line);
        }
    }

    pub fn count(&self, template: Template) -> usize {
        self.groups[template.id].count
    }

    /// The lines whose template is rare, in their order.
    pub fn rare_lines(&self) -> Vec<Line<'a>> {
        let rare = self.groups.iter().filter(|group| group.count <= MOST_CONCLUSIONS);
        let mut lines: Vec<Line<'a>> = rare.flat_map(|group| group.first_lines.clone()).collect();
        lines.sort_by_key(|line| line.number);
        lines
    }
}

/// Keeps the words of `gap`, or its punctuation if it has none. Fractions and padding vary.
fn spell(spelling: &mut String, gap: &str) {
    let length = spelling.len();
    spelling.extend(words(gap).map(|word| if spells_moves(word) { MOVE } else { word }));
    if spelling.len() == length {
        spelling
            .extend(gap.chars().filter(|symbol| !symbol.is_whitespace() && !symbol.is_numeric()));
    }
}
