//! Finding pictures of the maze among the lines of an output.

use std::ops::Range;
use std::rc::Rc;

use super::alignment::{Alignment, align};
use super::layout::Layout;
use super::numbers::{Number, numbers};
use super::templates::Line;
use super::vocabulary::words;
use crate::fraction::Fraction;
use crate::interrupt::{Interrupt, Stopped, check_interrupt};
use crate::maze::floor_plan::FloorPlan;
use crate::maze::{Maze, Room, Size};

/// A layout is chosen from this many rows, because trying every layout on all rows is slow.
const SAMPLE_ROWS: usize = 12;

/// A frame, a dividing line and the columns' numbers may come before the first row.
const MOST_LINES_ABOVE: usize = 3;

/// Splitting a row is quick, so more rows than the sample are tested for that.
const ROWS_THAT_MUST_SPLIT: usize = 4 * SAMPLE_ROWS;

/// Enough bytes to try every layout on some hundreds of short lines.
const BUDGET_AT_FIRST: usize = 60_000;

/// A larger maze has longer rows to try.
const BUDGET_A_CELL: usize = 8;

/// Reading adds a little to the budget, so that a grid after much text is still found.
const BYTES_READ_FOR_ONE_MORE: usize = 16;

/// Collecting the rows takes time too, but much less than trying their layouts.
const ROWS_FOR_ONE_BYTE: usize = 8;

/// The first row may follow a prompt on the same line.
const LONGEST_PROMPT: usize = 200;

/// Even a padded cell of wide symbols is shorter than this.
const MOST_BYTES_A_CELL: usize = 40;

/// If the first row has words in it, two more rows must show that this is a grid.
const FEWEST_ROWS_AFTER_A_PROMPT: usize = 3;

/// Fewer letters in a row are often the symbols of some cells.
const SHORTEST_WORD: usize = 4;

/// Programs draw rooms with these letters, so they are no sign of a word.
const USUAL_CELL_LETTERS: &str = "xovsegwp";

/// What a picture shows in each room.
#[derive(Clone)]
pub struct Grid<'a> {
    pub lines: Range<u32>,
    size: Size,
    /// In reading order. A blank is empty.
    cells: Rc<Vec<&'a str>>,
    pub wall: Option<&'a str>,
    /// The floor's symbol, if the openings between rooms show it.
    pub passage: Option<&'a str>,
}

impl<'a> Grid<'a> {
    pub fn cells(&self) -> impl Iterator<Item = (Room, &'a str)> {
        self.size.rooms().zip(self.cells.iter().copied())
    }

    /// `None` outside the grid.
    pub fn cell(&self, room: Room) -> Option<&'a str> {
        let index = || room.row as usize * self.size.cols as usize + room.col as usize;
        self.cells.get(self.size.contains(room).then(index)?).copied()
    }

    /// Roughly the line that shows `room`.
    pub fn line_of(&self, room: Room) -> u32 {
        let height = u64::from(self.lines.end - self.lines.start);
        self.lines.start + (height * u64::from(room.row) / u64::from(self.size.rows)) as u32
    }
}

/// How a picture is printed.
#[derive(Clone, Copy)]
struct Style {
    layout: Layout,
    /// 2 if a blank line or a dividing line comes between the rows.
    lines_per_row: usize,
}

pub struct GridFinder<'m, 'a> {
    maze: &'m Maze,
    width: usize,
    height: usize,
    /// The style and the wall of the last picture, which the next one is likely to share.
    known: Option<(Style, Option<&'a str>)>,
    /// How many more bytes may be tried in every style. This keeps a long output quick to read.
    budget: usize,
    interrupt: &'m dyn Interrupt,
}

impl<'m, 'a> GridFinder<'m, 'a> {
    pub fn new(maze: &'m Maze, interrupt: &'m dyn Interrupt) -> Self {
        let Size { cols, rows } = FloorPlan(maze).size();
        let (width, height) = (cols as usize, rows as usize);
        Self {
            maze,
            width,
            height,
            known: None,
            budget: BUDGET_AT_FIRST + BUDGET_A_CELL * width * height,
            interrupt,
        }
    }

    /// A picture that begins at, or just below, the first of `lines`.
    pub fn find(
        &mut self,
        lines: impl Iterator<Item = Line<'a>> + Clone,
    ) -> Result<Option<Grid<'a>>, Stopped> {
        let Some(first) = lines.clone().next() else { return Ok(None) };
        self.budget += 1 + first.text.len() / BYTES_READ_FOR_ONE_MORE;
        for above in 0..=MOST_LINES_ABOVE {
            if let Some(grid) = self.like_the_last(lines.clone().skip(above))? {
                return Ok(Some(grid));
            }
        }
        self.in_any_style(lines)
    }

    fn like_the_last(
        &self,
        lines: impl Iterator<Item = Line<'a>>,
    ) -> Result<Option<Grid<'a>>, Stopped> {
        let Some((style, wall)) = self.known else { return Ok(None) };
        let Some(rows) = self.possible_rows(lines, style.lines_per_row) else { return Ok(None) };
        if rows.len() > SAMPLE_ROWS
            && align(self.maze, sample(&rows), style.layout, self.interrupt)?.is_none()
        {
            return Ok(None);
        }
        Ok(self.read(&rows, style)?.filter(|grid| grid.wall == wall))
    }

    /// Takes `bytes` from the budget. If there is not enough, it takes nothing and returns false.
    fn spend(&mut self, bytes: usize) -> bool {
        self.budget.checked_sub(bytes).map(|left| self.budget = left).is_some()
    }

    fn in_any_style(
        &mut self,
        lines: impl Iterator<Item = Line<'a>> + Clone,
    ) -> Result<Option<Grid<'a>>, Stopped> {
        if !self.spend(self.height / ROWS_FOR_ONE_BYTE) {
            return Ok(None);
        }
        let mut fits = Vec::new();
        for above in 0..=MOST_LINES_ABOVE {
            for lines_per_row in [2, 1] {
                // Each try reads as much text as the whole grid has.
                check_interrupt(
                    self.interrupt,
                    "line",
                    lines.clone().next().map_or(0, |line| line.number.into()),
                )?;
                let Some(rows) = self.possible_rows(lines.clone().skip(above), lines_per_row)
                else {
                    continue;
                };
                fits.extend(
                    self.best_layout(&rows)?
                        .map(|(fit, layout)| (fit.score, Style { layout, lines_per_row }, rows)),
                );
            }
            // Lines further down are tried only in case a picture that fits here fits better there.
            if fits.is_empty() {
                break;
            }
        }
        let best = fits.into_iter().rev().max_by_key(|&(score, ..)| score);
        let Some((_, style, rows)) = best else { return Ok(None) };
        Ok(self.read(&rows, style)?.inspect(|grid| self.known = Some((style, grid.wall))))
    }

    /// The lines that would be the rows, unless they are plainly something else.
    fn possible_rows(
        &self,
        lines: impl Iterator<Item = Line<'a>>,
        lines_per_row: usize,
    ) -> Option<Vec<Line<'a>>> {
        let (mut rows, mut divider) = (Vec::new(), None);
        for (index, line) in lines.take((self.height - 1) * lines_per_row + 1).enumerate() {
            let may_follow_prompt = index == 0 && self.height >= FEWEST_ROWS_AFTER_A_PROMPT;
            if line.text.len() > LONGEST_PROMPT + MOST_BYTES_A_CELL * self.width
                || !may_follow_prompt && is_prose(line.text)
            {
                return None;
            }
            match index % lines_per_row {
                0 => rows.push(line),
                _ if line.text.contains(char::is_alphanumeric)
                    || *divider.get_or_insert(line.text) != line.text =>
                {
                    return None;
                }
                _ => {}
            }
        }

        let is_list =
            Fraction::of(rows.iter().filter(|row| self.is_one_room(row.text)).count(), rows.len())
                > Fraction::HALF;
        (rows.len() == self.height && !is_list).then_some(rows)
    }

    /// In a tiny maze, `1,2` is as wide as a row.
    fn is_one_room(&self, line: &str) -> bool {
        let is_small = |number: &Number<'_>| {
            number.value.unsigned_abs() as usize <= self.width.max(self.height)
        };
        let numbers: Vec<Number<'_>> = numbers(line).take(3).collect();
        numbers.len() == 2 && numbers.iter().all(is_small) && !line.contains('#')
    }

    fn best_layout(
        &mut self,
        rows: &[Line<'a>],
    ) -> Result<Option<(Alignment<'a>, Layout)>, Stopped> {
        let below_first = rows.iter().skip(usize::from(rows.len() > 1));
        let longest =
            below_first.map(|row| row.text).max_by_key(|row| row.len()).unwrap_or_default();
        // Blanks may have been trimmed off the rows, but not most of every row.
        if Fraction::of(longest.len(), self.width) < Fraction::HALF
            || !self.spend(sample(rows).map(|(_, row)| row.len()).sum())
        {
            return Ok(None);
        }
        let mut best: Option<(Alignment<'a>, Layout)> = None;
        for layout in Layout::all(longest, self.width) {
            let fit = align(self.maze, sample(rows), layout, self.interrupt)?;
            let Some(fit) = fit.filter(|_| self.fits_the_first_rows(rows, layout)) else {
                continue;
            };
            // If each row has exactly the right number of words, no other layout is needed.
            if layout == Layout::WORDS && fit.score.1.0 == 0 {
                return Ok(Some((fit, layout)));
            }
            if best.as_ref().is_none_or(|(best, _)| fit.score > best.score) {
                best = Some((fit, layout));
            }
        }
        Ok(best)
    }

    /// A sample can miss every row whose cells run together, as in `###### . ###`.
    fn fits_the_first_rows(&self, rows: &[Line<'a>], layout: Layout) -> bool {
        let mut top = rows.iter().take(ROWS_THAT_MUST_SPLIT);
        top.all(|row| layout.cut(row.text, self.width, &mut Vec::new()).is_some())
    }

    fn read(&self, rows: &[Line<'a>], style: Style) -> Result<Option<Grid<'a>>, Stopped> {
        let Some((first, last)) = rows.first().zip(rows.last()) else { return Ok(None) };
        let (lines, size) = (first.number..last.number + 1, self.maze.size());
        let numbered = rows.iter().map(|row| row.text).enumerate();
        let fit = align(self.maze, numbered, style.layout, self.interrupt)?;
        Ok(fit.map(|Alignment { wall, passage, rooms, .. }| Grid {
            lines,
            size,
            cells: Rc::new(rooms),
            wall,
            passage,
        }))
    }
}

/// Some of `rows`, evenly spread, each with its number.
fn sample<'a>(rows: &[Line<'a>]) -> impl Iterator<Item = (usize, &'a str)> + Clone {
    rows.iter().map(|row| row.text).enumerate().step_by(rows.len().div_ceil(SAMPLE_ROWS))
}

/// Whether `line` has a real word, a `(3` or a `=3`, as no row of a grid does.
pub fn is_prose(line: &str) -> bool {
    let is_real = |word: &str| {
        let mut letters = word
            .chars()
            .filter(|letter| letter.is_lowercase() && !USUAL_CELL_LETTERS.contains(*letter));
        let is_varied = letters.next().is_some_and(|first| letters.any(|other| other != first));
        let is_value = ["true", "false", "none", "null", "inf", "wall", "row"]
            .iter()
            .any(|value| value.eq_ignore_ascii_case(word));
        word.len() >= SHORTEST_WORD && is_varied && !is_value
    };
    words(line).any(is_real)
        || line
            .split(['(', '='])
            .skip(1)
            .any(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
}
