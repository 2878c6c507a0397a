//! Sorting pairs of numbers into streams, by their place in a line.
//!
//! A place is the words that have come so far on the line, and the joint between the two
//! numbers. So in `took (1,2) added (1,3) (2,2)` the first room joins one stream and the
//! others a second, in any language. Pairs that are not rooms make streams too, which
//! then fit no maze.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::iter;

use super::numbers::{Number, numbers};
use super::templates::{Line, Template};
use super::vocabulary::{Hint, spells_moves, words};
use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::maze::{Room, Size};

const MOST_STREAMS: usize = 2_000;

/// A stream is looked at for repeats each time that it grows by this much.
const STRETCH: usize = 20_000;

/// A label's first words are enough to tell it from the others.
const LONGEST_LABEL: usize = 160;

/// Two numbers that may name a room. Which is the row, and where they count from, is yet to be seen.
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

/// How a list was come by. The further from plain, the less a fault in it proves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Rooms, one after another.
    #[default]
    Plain,
    /// In braces, or a table with a line for each room, so perhaps in no order.
    Unordered,
    /// Picked out of lines that each hold several, such as the queue's contents.
    Picked,
    /// Picked out of paths so far or a dictionary's values, or with dots for its middle. Rooms may be missing.
    Partial,
    /// Single numbers that may be rooms.
    Guess,
    /// Worked out from grids, or from where paths end, so its pairs are `row,col` from 0.
    Placed,
    /// Placed too, by following moves. It can only be a path.
    Moves,
}

#[derive(Default)]
pub struct Stream {
    key: String,
    pub hint: Hint,
    pub origin: Origin,
    /// Whether each pair ends on the line after its own.
    pub spans_lines: bool,
    pub sightings: Vec<PrintedPair>,
    /// Each change of heading, and where in `sightings` it comes.
    pub sections: Vec<(Template, usize)>,
    /// Once it is going round, it takes only the pairs that are not in here.
    pub known: Option<HashSet<Pair>>,
}

impl Stream {
    /// Whether it has just ended a stretch that is mostly repeats.
    fn is_going_round(&self) -> bool {
        let latest = self
            .sightings
            .rchunks_exact(STRETCH)
            .next()
            .filter(|_| self.sightings.len().is_multiple_of(STRETCH));
        latest.is_some_and(|latest| {
            5 * latest.iter().map(|one| one.pair).collect::<HashSet<_>>().len() < STRETCH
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
    sighting: PrintedPair,
    ends_in_comma: bool,
}

pub struct Streams {
    pub all: Vec<Stream>,
    /// The last line of words to stand over what follows it.
    pub heading: Template,
    ids: HashMap<String, usize>,
    size: Size,
    /// How many more sightings may be kept, so that memory follows the maze and not the output.
    room_left: usize,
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
            room_left: 12 * STRETCH + 16 * size.area() as usize,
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
        let mut numbers = numbers(line.text).peekable();
        let Some(&first) = numbers.peek() else { return Ok(false) };
        if label.is_empty() || words(first.before).next().is_some() {
            begin_label(&mut label, first);
        }

        let (mut last, mut pairs, mut is_shifted) = (first, 0, false);
        let with_next = iter::from_fn(|| Some((numbers.next()?, numbers.peek().copied())));
        // One line may hold a whole path, of millions of rooms.
        for two in interruptible(interrupt, "number", with_next) {
            let (number, next) = two?;
            // In `1 1 1 2` every second pair is a room, and those between are not.
            let is_in_a_row =
                self.numbers_read > first_place && number.before.trim() == number.after.trim();
            is_shifted = is_in_a_row && !is_shifted;
            if is_in_a_row {
                self.read_as_room(self.sighting((number.value, 0), line), template);
            }
            extend_label(&mut label, number, next.as_ref(), pairs == 0);
            if let Some(next) = next.filter(|next| number.pairs_with(next)) {
                // What follows `(1,2):` is said about that room, as in a dictionary of parents.
                let is_value = pairs > 0
                    && number.before.trim_matches(|mark| " ()[]\"'".contains(mark)) == ":";
                self.name_place(&label, number, is_shifted, is_value);
                let sighting = self.sighting((number.value, next.value), line);
                self.push(sighting, || Stream {
                    hint: hint_at(line.text, number),
                    origin: if is_value { Origin::Partial } else { origin_of(line.text, number) },
                    ..Stream::default()
                });
                pairs += 1;
            }
            self.numbers_read = self.numbers_read.saturating_add(1);
            last = number;
        }

        let runs_on = line.text.trim_end().ends_with([',', '>']) && last.after.len() > 1;
        if pairs > 2 && (runs_on || template.hint.is_path()) {
            self.carried_label = label;
        } else if pairs == 0 {
            let lone = self.sighting((last.value, 0), line);
            let ends_in_comma = line.text.trim_end().ends_with(',');
            self.read_as_half_record(
                HalfRecord { template, sighting: lone, ends_in_comma },
                half_record,
            );
            if self.numbers_read == first_place + 1 {
                self.read_as_room(lone, template);
            }
        }
        Ok(true)
    }

    const fn sighting(&self, pair: Pair, line: Line<'_>) -> PrintedPair {
        PrintedPair { pair, line: line.number, place: self.numbers_read }
    }

    fn name_place(&mut self, label: &str, first: Number<'_>, is_shifted: bool, is_value: bool) {
        self.key.clear();
        self.key.push_str(label);
        self.key.push(['0', '1', '2', '3'][usize::from(is_shifted) + 2 * usize::from(is_value)]);
        self.key.push_str(first.after.trim());
    }

    /// A number without a partner may end a record that began on the line above.
    fn read_as_half_record(&mut self, lone: HalfRecord, above: Option<HalfRecord>) {
        let (template, value) = (lone.template, lone.sighting.pair.0);
        self.half_record = Some(lone);
        let is_first_half = |above: &HalfRecord| {
            above.template != template || above.ends_in_comma && !lone.ends_in_comma
        };
        if let Some(above) = above.filter(is_first_half) {
            self.key.clear();
            let _ = write!(self.key, "\n{} {}", above.template.id, template.id);
            let pair = (above.sighting.pair.0, value);
            let hint = above.template.hint;
            self.push(PrintedPair { pair, ..above.sighting }, || Stream {
                hint,
                spans_lines: true,
                ..Stream::default()
            });
        }
    }

    /// A single number may be a room's index in the grid, or its row and column with nothing between.
    fn read_as_room(&mut self, lone: PrintedPair, template: Template) {
        let value = lone.pair.0;
        let digits = (self.size.rows <= 10 && self.size.cols < 10).then_some(10);
        for width in [self.size.cols.cast_signed()].into_iter().chain(digits) {
            self.key.clear();
            let _ = write!(self.key, "\n{}/{width}", template.id);
            let sighting = PrintedPair { pair: (value / width, value % width), ..lone };
            self.push(sighting, || Stream { origin: Origin::Guess, ..Stream::default() });
        }
    }

    /// A prompt is stuck to the front of the first line after it, and makes that line's label longer.
    fn begun_after_a_prompt(&self, line: u32) -> Option<usize> {
        let is_its_start = |stream: &Stream| {
            let is_one_line =
                matches!(stream.sightings[..], [only] if only.line < line && line - only.line <= 4);
            is_one_line && self.key.starts_with(' ') && stream.key.ends_with(&self.key)
        };
        self.all
            .iter()
            .enumerate()
            .rev()
            .take(4)
            .find_map(|(id, stream)| is_its_start(stream).then_some(id))
    }

    /// Adds `sighting` to the stream that `key` names, which `open` makes if it is new.
    fn push(&mut self, sighting: PrintedPair, open: impl FnOnce() -> Stream) {
        let id = match self.ids.get(&self.key) {
            Some(&id) => id,
            None if self.all.len() == MOST_STREAMS => return,
            None => {
                let id = self.begun_after_a_prompt(sighting.line).unwrap_or(self.all.len());
                self.ids.insert(self.key.clone(), id);
                self.all.extend(
                    (id == self.all.len()).then(|| Stream { key: self.key.clone(), ..open() }),
                );
                id
            }
        };
        let stream = &mut self.all[id];
        let length = stream.sightings.len();
        if self.room_left > 0
            && stream.origin != Origin::Guess
            && stream.known.is_none()
            && stream.is_going_round()
        {
            stream.known = Some(stream.sightings.iter().map(|old| old.pair).collect());
        }
        let has_room = self.room_left > 0 && !(stream.origin == Origin::Guess && length >= STRETCH);
        if has_room && stream.known.as_mut().is_none_or(|known| known.insert(sighting.pair)) {
            if stream.sections.last().is_none_or(|&(heading, _)| heading != self.heading) {
                stream.sections.push((self.heading, length));
            }
            stream.sightings.push(sighting);
            self.room_left -= 1;
        }
    }
}

/// Two lines with the same words may differ by an indent, or by a first mark such as a `+`.
fn begin_label(label: &mut String, first: Number<'_>) {
    label.clear();
    let lead = first.before.trim_start();
    label.extend((lead.len() < first.before.len() && !lead.is_empty()).then_some('_'));
    label.extend(
        lead.chars().next().filter(|&mark| !mark.is_alphanumeric() && !"([{<\"'".contains(mark)),
    );
}

/// Adds the words before and within the pair that `number` begins. A line's first may have them after it.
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
    let nearest = gap.ceil_char_boundary(gap.len().saturating_sub(LONGEST_LABEL / 2));
    for word in words(&gap[nearest..]) {
        let has_room = label.len() + word.len() < LONGEST_LABEL;
        if has_room && !label.split(' ').any(|old| old == word) && !spells_moves(word) {
            label.push(' ');
            label.push_str(word);
        }
    }
}

fn origin_of(line: &str, first: Number<'_>) -> Origin {
    if numbers(line).skip(1).take(200).any(|number| number.before.contains("...")) {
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
    let after = &line[at..line.floor_char_boundary(at + LONGEST_LABEL / 4)];
    if words(before).next().is_some() { Hint::of(before) } else { Hint::of(after) }
}
