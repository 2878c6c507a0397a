//! The numbers around a grid: its size, and perhaps its entrance and exit.

use super::numbers::{END_NUMBERS, Number, PAIR, Purpose, numbers_on};
use super::source::{ReadError, Source, checked_size};
use crate::interrupt::Never;
use crate::maze::{Axis, MazeKind, Size};
use crate::text::{self, counted};

/// A header with more numbers than this is refused anyway, so the rest are not stored.
const MOST_KEPT: usize = 1024;

#[derive(Clone, Debug, Default)]
pub struct Header<'a> {
    numbers: Vec<Number<'a>>,
}

/// A header's numbers, sorted by what they are for.
#[derive(Default)]
pub struct HeaderValues<'a> {
    pub size: Vec<Number<'a>>,
    pub entrance: Vec<Number<'a>>,
    pub exits: Vec<Number<'a>>,
}

impl<'a> Header<'a> {
    /// Takes the numbers on `line`, if it is a line of numbers.
    pub fn take(&mut self, line: &'a str) -> bool {
        let space_left = MOST_KEPT.saturating_sub(self.numbers.len());
        numbers_on(line)
            .map(|numbers| self.numbers.extend(numbers.iter().take(space_left)))
            .is_some()
    }

    pub fn numbers(&self) -> &[Number<'a>] {
        &self.numbers
    }

    /// Refuses a text that begins with a size over the limit.
    pub fn check_first_line(head: &str) -> Result<(), ReadError> {
        let line = text::split_line(head).0;
        match numbers_on(line).as_deref() {
            // With a 0 or a 1 among them, the two numbers may be a row of a matrix.
            Some(&[first, second])
                if first.purpose.is_none() && first.value > 1 && second.value > 1 =>
            {
                let size = checked_size(MazeKind::Blocks, first.value as u64, second.value as u64);
                size.map(drop).map_err(|why| Source::new(head, &Never).error(line.trim(), why))
            }
            _ => Ok(()),
        }
    }

    /// Works out what each number is for, given the size that was `found`.
    pub fn values(&self, source: &Source<'_>, found: Size) -> Result<HeaderValues<'a>, ReadError> {
        let mut values = HeaderValues::default();
        let mut plain = Vec::new();
        for &number in &self.numbers {
            match number.purpose {
                Some(Purpose::Entrance) => values.entrance.push(number),
                Some(Purpose::Exit) => values.exits.push(number),

                None if number.axis.is_none() || values.size.len() >= PAIR => plain.push(number),
                Some(Purpose::Size) | None => values.size.push(number),
            }
        }
        let for_size = match plain[..] {
            _ if !values.size.is_empty() => 0,
            // Four numbers are the two ends, unless the first two are the size.
            [a, b, _, _] => {
                let sides = (i64::from(found.cols), i64::from(found.rows));
                if [(a.value, b.value), (b.value, a.value)].contains(&sides) { PAIR } else { 0 }
            }
            // One number is the side of a square, and four more are the two ends.
            [_] | [_, _, _, _, _] => 1,
            _ => plain.len().min(PAIR),
        };
        values.size.extend(plain.drain(..for_size));
        if matches!(plain.len(), PAIR | END_NUMBERS) && values.entrance.is_empty() {
            values.entrance.extend(plain.drain(..PAIR));
            values.exits.append(&mut plain);
        }
        let unexplained = (plain.first())
            .or(values.size.get(PAIR))
            .or(values.entrance.last().filter(|_| values.entrance.len() != PAIR))
            .or(values.exits.last().filter(|_| values.exits.len() % PAIR != 0));
        match unexplained {
            Some(number) => Err(source.error(
                number.text,
                "cannot tell what this number means; a header can give a size, an entrance and an exit",
            )),
            None => Ok(values),
        }
    }
}

impl HeaderValues<'_> {
    /// The size that the header gives, columns first unless its labels say otherwise.
    pub fn size(&self, source: &Source<'_>, found: Size) -> Result<Option<Size>, ReadError> {
        let value = |number: &Number<'_>| number.value.max(0) as u64;
        let (cols, rows) = match &self.size[..] {
            [] => return Ok(None),
            [only] if only.axis == Some(Axis::Col) => (value(only), found.rows.into()),
            [only]
                if only.axis == Some(Axis::Row)
                    || only.value == i64::from(found.rows) && found.cols > found.rows =>
            {
                (found.cols.into(), value(only))
            }
            [only] => (value(only), value(only)),
            [first, second, ..] if first.axis == Some(Axis::Row) => (value(second), value(first)),
            [first, second, ..] => (value(first), value(second)),
        };
        checked_size(MazeKind::Blocks, cols, rows)
            .map(Some)
            .map_err(|why| source.error(self.size[0].text, why))
    }

    /// Checks the `found` size against the header, which may have rows and columns swapped.
    pub fn check_size(&self, source: &mut Source<'_>, found: Size) -> Result<(), ReadError> {
        let Some(size) = self.size(source, found)?.filter(|&size| size != found) else {
            return Ok(());
        };
        let at = self.size[0].text;
        if size == (Size { cols: found.rows, rows: found.cols }) {
            source.warn_at(at, "the header seems to give the rows first, so it is read that way");
            return Ok(());
        }
        let in_words = |size: Size| {
            format!("{} and {}", counted(size.cols, "column"), counted(size.rows, "row"))
        };
        let was_cut = if found.rows < size.rows { "; is a part of the file missing?" } else { "" };
        let message = format!(
            "the header says {}, but the grid has {}{was_cut}",
            in_words(size),
            in_words(found)
        );
        Err(source.error(at, message))
    }
}
