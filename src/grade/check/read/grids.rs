//! Finding pictures of the maze among the lines of an output.

use std::ops::Range;
use std::rc::Rc;

use super::alignment::{Alignment, align};
use super::layout::Layout;
use super::numbers::{Number, numbers};
use super::templates::Line;
use super::vocabulary::words;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::floor_plan::FloorPlan;
use crate::maze::{Maze, Room, Size};

/// A layout is chosen on this many rows.
const SAMPLE_ROWS: usize = 12;

/// A frame, a rule or the columns' numbers may come before the first row.
const MOST_LINES_ABOVE: usize = 3;

/// What a picture shows in each room.
#[derive(Clone)]
pub struct Grid<'a> {
    pub lines: Range<u32>,
    size: Size,
    /// In reading order. A blank is empty.
    cells: Rc<Vec<&'a str>>,
    pub wall: Option<&'a str>,
    /// The floor's symbol, if the ways between rooms give it away.
    pub passage: Option<&'a str>,
}

impl<'a> Grid<'a> {
    pub fn cells(&self) -> impl Iterator<Item = (Room, &'a str)> {
        self.size.rooms().zip(self.cells.iter().copied())
    }

    /// The line that shows `room`, near enough.
    pub fn line_of(&self, room: Room) -> u32 {
        let height = u64::from(self.lines.end - self.lines.start);
        self.lines.start + (height * u64::from(room.row) / u64::from(self.size.rows)) as u32
    }
}

/// How a picture is printed.
#[derive(Clone, Copy)]
struct Style {
    layout: Layout,
    /// 2 if a blank line or a rule comes between the rows.
    stride: usize,
}

pub struct GridFinder<'m, 'a> {
    maze: &'m Maze,
    width: usize,
    height: usize,
    /// The style and the wall of the last picture, which the next one is likely to share.
    known: Option<(Style, Option<&'a str>)>,
    /// How many more bytes may be tried in every style. Each line of the output earns some.
    credit: usize,
    interrupt: &'m dyn Interrupt,
}

impl<'m, 'a> GridFinder<'m, 'a> {
    pub fn new(maze: &'m Maze, interrupt: &'m dyn Interrupt) -> Self {
        let Size { cols, rows } = FloorPlan(maze).size();
        let (width, height) = (cols as usize, rows as usize);
        Self { maze, width, height, known: None, credit: 60_000 + 8 * width * height, interrupt }
    }

    /// A picture that begins at, or just below, the first of `lines`.
    pub fn find(
        &mut self,
        lines: impl Iterator<Item = Line<'a>> + Clone,
    ) -> Result<Option<Grid<'a>>, Stopped> {
        let Some(first) = lines.clone().next() else { return Ok(None) };
        self.credit += 1 + first.text.len() / 16;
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
        let Some(rows) = self.window(lines, style.stride) else { return Ok(None) };
        if rows.len() > SAMPLE_ROWS
            && align(self.maze, sample(&rows), style.layout, self.interrupt)?.is_none()
        {
            return Ok(None);
        }
        Ok(self.read(&rows, style)?.filter(|grid| grid.wall == wall))
    }

    /// Takes `bytes` from the credit. If there is not enough, it takes nothing and returns false.
    fn spend(&mut self, bytes: usize) -> bool {
        self.credit.checked_sub(bytes).map(|left| self.credit = left).is_some()
    }

    fn in_any_style(
        &mut self,
        lines: impl Iterator<Item = Line<'a>> + Clone,
    ) -> Result<Option<Grid<'a>>, Stopped> {
        if !self.spend(self.height / 8) {
            return Ok(None);
        }
        let mut fits = Vec::new();
        for above in 0..=MOST_LINES_ABOVE {
            for stride in [2, 1] {
                let Some(rows) = self.window(lines.clone().skip(above), stride) else { continue };
                fits.extend(
                    self.best_layout(&rows)?
                        .map(|(fit, layout)| (fit.score, Style { layout, stride }, rows)),
                );
            }
            // Looking further down only guards against a picture that nearly fits here.
            if fits.is_empty() {
                break;
            }
        }
        let best = fits.into_iter().rev().max_by_key(|&(score, ..)| score);
        let Some((_, style, rows)) = best else { return Ok(None) };
        Ok(self.read(&rows, style)?.inspect(|grid| self.known = Some((style, grid.wall))))
    }

    /// The lines that would be the rows, unless they are plainly something else.
    fn window(
        &self,
        lines: impl Iterator<Item = Line<'a>>,
        stride: usize,
    ) -> Option<Vec<Line<'a>>> {
        let (mut rows, mut rule) = (Vec::new(), None);
        for (index, line) in lines.take((self.height - 1) * stride + 1).enumerate() {
            let may_follow_prompt = index == 0 && self.height > 2;
            if line.text.len() > 200 + 40 * self.width || !may_follow_prompt && is_prose(line.text)
            {
                return None;
            }
            match index % stride {
                0 => rows.push(line),
                _ if line.text.contains(char::is_alphanumeric)
                    || *rule.get_or_insert(line.text) != line.text =>
                {
                    return None;
                }
                _ => {}
            }
        }

        let is_list = 2 * rows.iter().filter(|row| self.is_one_room(row.text)).count() > rows.len();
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
        if 2 * longest.len() < self.width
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
        let mut top = rows.iter().take(4 * SAMPLE_ROWS);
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
        let mut letters =
            word.chars().filter(|letter| letter.is_lowercase() && !"xovsegwp".contains(*letter));
        let is_varied = letters.next().is_some_and(|first| letters.any(|other| other != first));
        let is_value = ["true", "false", "none", "null", "inf", "wall", "row"]
            .iter()
            .any(|value| value.eq_ignore_ascii_case(word));
        word.len() > 3 && is_varied && !is_value
    };
    words(line).any(is_real)
        || line
            .split(['(', '='])
            .skip(1)
            .any(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
}
