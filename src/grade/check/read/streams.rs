//! Sorting pairs of numbers into streams. A stream holds the pairs that one `print` puts in one
//! position of its line.
//!
//! The position is known by the words so far on the line, and by the text between the two numbers.
//! So in `took (1,2) added (1,3) (2,2)` the first room joins one stream and the others a second, in
//! any language. Pairs that are not rooms make streams too, but those fit no maze.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use super::numbers::{Number, numbers, numbers_with_next};
use super::templates::{Line, Template};
use super::vocabulary::{Hint, spells_moves, words};
use crate::fraction::Fraction;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Room, Size};

/// No program has this many `print`s. The limit keeps random text quick to read.
const MOST_STREAMS: usize = 2_000;

/// A stream is tested for an endless loop each time that it grows by this many pairs.
const LOOP_TEST_INTERVAL: usize = 20_000;

/// A label's first words are enough to tell it from the others.
const LONGEST_LABEL: usize = 160;

/// A search prints a room at most five times. With more repeats, it is in an endless loop.
const FEWEST_DIFFERENT: Fraction = Fraction(1, 5);

/// Even in a tiny maze, several streams can grow until they are tested for a loop.
const PAIRS_KEPT: usize = 12 * LOOP_TEST_INTERVAL;

/// Enough to print each room, its neighbours and its parent several times.
const PAIRS_KEPT_A_ROOM: usize = 16;

/// A list goes on to the next line only when its line is full.
const FEWEST_PAIRS_IN_A_WRAPPED_LINE: usize = 3;

/// In a maze with no more rows and columns than there are digits, `34` may mean row 3, column 4.
const DIGITS: u32 = 10;

/// One step of a search prints at most this many lines, and starts at most this many streams.
const MOST_IN_ONE_STEP: u32 = 4;

/// A library that shortens a list with `...` does so within this many numbers.
const DOTS_WITHIN: usize = 200;

/// Only the words nearest to a number join its label, so that later words fit too.
const LONGEST_GAP: usize = LONGEST_LABEL / 2;

/// Words that follow a room say what it is only if they are close to it.
const LONGEST_HINT_AFTER: usize = LONGEST_LABEL / 4;

/// Two numbers that may name a room. We do not yet know which is the row, or where they count from.
pub type Pair = (i32, i32);

#[derive(Clone, Copy, Debug)]
pub struct PrintedPair {
    pub pair: Pair,
    pub line: u32,
    /// How many numbers the output had before this pair.
    pub place: u32,
}

impl PrintedPair {
    /// The room that it names if it is `row,col` from 0. Different pairs give different rooms.
    pub const fn as_row_and_col(&self) -> Room {
        Room { row: self.pair.0.cast_unsigned(), col: self.pair.1.cast_unsigned() }
    }
}

/// How a list was found. A fault in a `Plain` list proves the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Rooms, one after another.
    #[default]
    Plain,
    /// In braces, or a table with a line for each room, so perhaps in no order.
    Unordered,
    /// Picked out of lines that each hold several, such as the queue's contents.
    Picked,
    /// Picked out of paths so far or a dictionary's values, or with dots for its middle. Rooms may
    /// be missing.
    Partial,
    /// Single numbers that may be rooms.
    Guess,
    /// Worked out from grids, or from where paths end, so its pairs are `row,col` from 0.
    Placed,
    /// Worked out by following moves, so it is `row,col` from 0 too. It can only be a path.
    Moves,
}

#[derive(Default)]
pub struct Stream {
    key: String,
    pub hint: Hint,
    pub origin: Origin,
    /// Whether each pair ends on the line after its own.
    pub spans_lines: bool,
    pub pairs: Vec<PrintedPair>,
    /// Each change of heading, and its index in `pairs`.
    pub sections: Vec<(Template, usize)>,
    /// Once it is in an endless loop, it keeps only the pairs that are not in this set.
    pub known: Option<HashSet<Pair>>,
}

impl Stream {
    /// Whether it is time to test for a loop, and the latest pairs are mostly repeats.
    fn is_in_a_loop(&self) -> bool {
        let latest = self
            .pairs
            .rchunks_exact(LOOP_TEST_INTERVAL)
            .next()
            .filter(|_| self.pairs.len().is_multiple_of(LOOP_TEST_INTERVAL));
        latest.is_some_and(|latest| {
            Fraction::of(
                latest.iter().map(|one| one.pair).collect::<HashSet<_>>().len(),
                LOOP_TEST_INTERVAL,
            ) < FEWEST_DIFFERENT
        })
    }

    pub fn hint_under(&self, heading: Template) -> Hint {
        if self.hint == Hint::None && self.origin != Origin::Guess {
            heading.hint
        } else {
            self.hint
        }
    }
}

/// A line's last number, which may be the first half of a record.
#[derive(Clone, Copy)]
struct HalfRecord {
    template: Template,
    printed_pair: PrintedPair,
    ends_in_comma: bool,
}

pub struct Streams {
    pub all: Vec<Stream>,
    /// The latest line of words, which is the heading of the lines after it.
    pub heading: Template,
    ids: HashMap<String, usize>,
    size: Size,
    /// How many more pairs may be kept, so that memory depends on the maze and not on the output.
    pairs_left: usize,
    numbers_read: u32,
    half_record: Option<HalfRecord>,
    /// The label of a list that has run to the end of a line and goes on.
    carried_label: String,
    key: String,
}

impl Streams {
    pub fn new(size: Size) -> Self {
        Self {
            all: Vec::new(),
            heading: Template::default(),
            ids: HashMap::new(),
            size,
            pairs_left: PAIRS_KEPT + PAIRS_KEPT_A_ROOM * size.area() as usize,
            numbers_read: 0,
            half_record: None,
            carried_label: String::new(),
            key: String::new(),
        }
    }

    /// Reads the pairs on `line`, and says whether it has any numbers.
    pub fn read(
        &mut self,
        line: Line<'_>,
        template: Template,
        interrupt: &dyn Interrupt,
    ) -> Result<bool, Stopped> {
        let (first_place, half_record) = (self.numbers_read, self.half_record.take());
        let mut label = std::mem::take(&mut self.carried_label);
        let Some(first) = numbers(line.text).next() else { return Ok(false) };
        if label.is_empty() || words(first.before).next().is_some() {
            begin_label(&mut label, first);
        }

        let (mut last, mut pair_count, mut is_shifted) = (first, 0, false);
        for two in numbers_with_next(line.text, interrupt) {
            let (number, next) = two?;
            // In `1 1 1 2` every second pair is a room, and those between are not.
            let is_in_a_row =
                self.numbers_read > first_place && number.before.trim() == number.after.trim();
            is_shifted = is_in_a_row && !is_shifted;
            if is_in_a_row {
                self.read_as_room(self.printed_pair((number.value, 0), line), template);
            }
            extend_label(&mut label, number, next.as_ref(), pair_count == 0);
            if let Some(next) = next.filter(|next| number.pairs_with(next)) {
                // What follows `(1,2):` is said about that room, as in a dictionary of parents.
                let is_value = pair_count > 0
                    && number.before.trim_matches(|symbol| " ()[]\"'".contains(symbol)) == ":";
                self.set_key(&label, number, is_shifted, is_value);
                let printed_pair = self.printed_pair((number.value, next.value), line);
                self.push(printed_pair, || Stream {
                    hint: hint_at(line.text, number),
                    origin: if is_value { Origin::Partial } else { origin_of(line.text, number) },
                    ..Stream::default()
                });
                pair_count += 1;
            }
            self.numbers_read = self.numbers_read.saturating_add(1);
            last = number;
        }

        let runs_on = line.text.trim_end().ends_with([',', '>']) && last.after.len() > 1;
        if pair_count >= FEWEST_PAIRS_IN_A_WRAPPED_LINE && (runs_on || template.hint.is_path()) {
            self.carried_label = label;
        } else if pair_count == 0 {
            let lone = self.printed_pair((last.value, 0), line);
            let ends_in_comma = line.text.trim_end().ends_with(',');
            self.read_as_half_record(
                HalfRecord { template, printed_pair: lone, ends_in_comma },
                half_record,
            );
            if self.numbers_read == first_place + 1 {
                self.read_as_room(lone, template);
            }
        }
        Ok(true)
    }

    const fn printed_pair(&self, pair: Pair, line: Line<'_>) -> PrintedPair {
        PrintedPair { pair, line: line.number, place: self.numbers_read }
    }

    fn set_key(&mut self, label: &str, first: Number<'_>, is_shifted: bool, is_value: bool) {
        self.key.clear();
        self.key.push_str(label);
        self.key.push(['0', '1', '2', '3'][usize::from(is_shifted) + 2 * usize::from(is_value)]);
        self.key.push_str(first.after.trim());
    }

    /// A number without a partner may end a record that began on the line above.
    fn read_as_half_record(&mut self, lone: HalfRecord, above: Option<HalfRecord>) {
        let (template, value) = (lone.template, lone.printed_pair.pair.0);
        self.half_record = Some(lone);
        let is_first_half = |above: &HalfRecord| {
            above.template != template || above.ends_in_comma && !lone.ends_in_comma
        };
        if let Some(above) = above.filter(is_first_half) {
            self.key.clear();
            let _ = write!(self.key, "\n{} {}", above.template.id, template.id);
            let pair = (above.printed_pair.pair.0, value);
            let hint = above.template.hint;
            self.push(PrintedPair { pair, ..above.printed_pair }, || Stream {
                hint,
                spans_lines: true,
                ..Stream::default()
            });
        }
    }

    /// A single number may be a room's index in the grid, or its row and column with nothing
    /// between.
    fn read_as_room(&mut self, lone: PrintedPair, template: Template) {
        let value = lone.pair.0;
        let digits =
            (self.size.rows <= DIGITS && self.size.cols < DIGITS).then_some(DIGITS.cast_signed());
        for width in [self.size.cols.cast_signed()].into_iter().chain(digits) {
            self.key.clear();
            let _ = write!(self.key, "\n{}/{width}", template.id);
            let printed_pair = PrintedPair { pair: (value / width, value % width), ..lone };
            self.push(printed_pair, || Stream { origin: Origin::Guess, ..Stream::default() });
        }
    }

    /// A prompt shares a line with the first output after it, and makes that line's label longer.
    fn begun_after_a_prompt(&self, line: u32) -> Option<usize> {
        let is_its_start = |stream: &Stream| {
            let is_one_line = matches!(stream.pairs[..], [only] if only.line < line && line - only.line <= MOST_IN_ONE_STEP);
            is_one_line && self.key.starts_with(' ') && stream.key.ends_with(&self.key)
        };
        self.all
            .iter()
            .enumerate()
            .rev()
            .take(MOST_IN_ONE_STEP as usize)
            .find_map(|(id, stream)| is_its_start(stream).then_some(id))
    }

    /// Adds `printed_pair` to the stream that `key` names, which `open` makes if it is new.
    fn push(&mut self, printed_pair: PrintedPair, open: impl FnOnce() -> Stream) {
        let id = match self.ids.get(&self.key) {
            Some(&id) => id,
            None if self.all.len() == MOST_STREAMS => return,
            None => {
                let id = self.begun_after_a_prompt(printed_pair.line).unwrap_or(self.all.len());
                self.ids.insert(self.key.clone(), id);
                self.all.extend(
                    (id == self.all.len()).then(|| Stream { key: self.key.clone(), ..open() }),
                );
                id
            }
        };
        let stream = &mut self.all[id];
        let length = stream.pairs.len();
        if self.pairs_left > 0
            && stream.origin != Origin::Guess
            && stream.known.is_none()
            && stream.is_in_a_loop()
        {
            stream.known = Some(stream.pairs.iter().map(|old| old.pair).collect());
        }
        let has_space = self.pairs_left > 0
            && !(stream.origin == Origin::Guess && length >= LOOP_TEST_INTERVAL);
        if has_space && stream.known.as_mut().is_none_or(|known| known.insert(printed_pair.pair)) {
            if stream.sections.last().is_none_or(|&(heading, _)| heading != self.heading) {
                stream.sections.push((self.heading, length));
            }
            stream.pairs.push(printed_pair);
            self.pairs_left -= 1;
        }
    }
}

/// Two lines with the same words may differ by an indent, or by a first symbol such as `+`.
fn begin_label(label: &mut String, first: Number<'_>) {
    label.clear();
    let start = first.before.trim_start();
    label.extend((start.len() < first.before.len() && !start.is_empty()).then_some('_'));
    label.extend(
        start
            .chars()
            .next()
            .filter(|&symbol| !symbol.is_alphanumeric() && !"([{<\"'".contains(symbol)),
    );
}

/// Adds the words before and within the pair that `number` begins. A line's first may have them
/// after it.
fn extend_label(label: &mut String, number: Number<'_>, next: Option<&Number<'_>>, is_first: bool) {
    add_words(label, number.before);
    if let Some(next) = next.filter(|next| number.pairs_with(next)) {
        if is_first && !label.contains(' ') {
            add_words(label, next.after);
        }
        add_words(label, number.after);
    }
}

/// A word that comes again, as in `Point(1,2), Point(1,3)`, does not begin a new list.
fn add_words(label: &mut String, gap: &str) {
    let nearest = gap.ceil_char_boundary(gap.len().saturating_sub(LONGEST_GAP));
    for word in words(&gap[nearest..]) {
        let has_space = label.len() + word.len() < LONGEST_LABEL;
        if has_space && !label.split(' ').any(|old| old == word) && !spells_moves(word) {
            label.push(' ');
            label.push_str(word);
        }
    }
}

fn origin_of(line: &str, first: Number<'_>) -> Origin {
    if numbers(line).skip(1).take(DOTS_WITHIN).any(|number| number.before.contains("...")) {
        Origin::Partial
    } else if first.before.ends_with("{(") || first.before.ends_with("{[") {
        Origin::Unordered
    } else {
        Origin::Plain
    }
}

/// What the words before `number` suggest, or else the rest of its line.
fn hint_at(line: &str, number: Number<'_>) -> Hint {
    let at = crate::text::offset_in(line, number.before) + number.before.len();
    let before = &line[line.floor_char_boundary(at.saturating_sub(LONGEST_LABEL))..at];
    let after = &line[at..line.floor_char_boundary(at + LONGEST_HINT_AFTER)];
    if words(before).next().is_some() { Hint::of(before) } else { Hint::of(after) }
}
