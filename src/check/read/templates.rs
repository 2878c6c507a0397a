//! Lines grouped by their template: what is left when their numbers and moves are blanked.
//! One template is, as a rule, one `print` in the program.

use std::collections::HashMap;

use super::moves;
use super::numbers::numbers;
use super::vocabulary::{Hint, words};

/// Two lines that are alike for this many bytes share a template.
const TELLING_BYTES: usize = 160;

/// A flood of lines that are all different makes the table start afresh.
const MOST_TEMPLATES: usize = 5_000;

/// A line that is printed more often than this reports progress, and concludes nothing.
const MOST_CONCLUSIONS: usize = 3;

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
    /// How many lines have had the template of `text`.
    pub fn count_of(&mut self, text: &str) -> usize {
        self.spell(text);
        self.ids.get(&self.spelling).map_or(0, |&id| self.groups[id].count)
    }

    pub fn add(&mut self, line: Line<'a>) -> Template {
        let text = self.spell(line.text);
        let id = self.ids.get(&self.spelling).copied().unwrap_or_else(|| self.open_group(text));
        let group = &mut self.groups[id];
        group.count += 1;
        if group.count <= MOST_CONCLUSIONS {
            group.first_lines.push(line);
        }
        group.template
    }

    /// Spells the template of `line`, and gives the part of it that counts.
    fn spell<'t>(&mut self, line: &'t str) -> &'t str {
        let text = &line[..line.floor_char_boundary(TELLING_BYTES)];
        self.spelling.clear();
        let mut rest = text;
        for number in numbers(text) {
            push_without_moves(&mut self.spelling, number.before);
            self.spelling.push('0');
            rest = number.after;
        }
        push_without_moves(&mut self.spelling, rest);
        text
    }

    fn open_group(&mut self, text: &str) -> usize {
        if self.groups.len() == MOST_TEMPLATES {
            self.groups.clear();
            self.ids.clear();
        }
        let template = Template { id: self.groups.len(), hint: Hint::of(text) };
        self.groups.push(Group { template, count: 0, first_lines: Vec::new() });
        self.ids.insert(self.spelling.clone(), template.id);
        template.id
    }

    /// The lines that stand nearly alone, in their order.
    pub fn rare_lines(&self) -> Vec<Line<'a>> {
        let rare = self.groups.iter().filter(|group| group.count <= MOST_CONCLUSIONS);
        let mut lines: Vec<Line<'a>> = rare.flat_map(|group| group.first_lines.clone()).collect();
        lines.sort_by_key(|line| line.number);
        lines
    }
}

/// Keeps the words of `gap`, or its punctuation if it has none. Fractions and padding vary.
fn push_without_moves(spelling: &mut String, gap: &str) {
    let length = spelling.len();
    spelling.extend(words(gap).map(|word| if moves::spells_moves(word) { "~" } else { word }));
    if spelling.len() == length {
        spelling.extend(gap.chars().filter(char::is_ascii_punctuation));
    }
}
