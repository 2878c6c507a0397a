//! The numbers around a grid: its size, and perhaps its entrance and exit.

use nom::branch::alt;
use nom::bytes::complete::{is_a, take_while};
use nom::character::complete::{alpha1, char, digit1};
use nom::combinator::{all_consuming, opt, recognize};
use nom::multi::many_m_n;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use super::source::{ReadError, Source, checked_size};
use crate::maze::{Kind, Size};
use crate::text::{self, counted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Size,
    Entrance,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Col,
}

/// A number, with whatever the words beside it say about it.
#[derive(Clone, Copy, Debug)]
pub struct Number<'a> {
    pub text: &'a str,
    pub value: i64,
    pub role: Option<Role>,
    pub axis: Option<Axis>,
}

#[derive(Clone, Debug, Default)]
pub struct Header<'a> {
    numbers: Vec<Number<'a>>,
}

const ROLES: [(Role, &str); 3] = [
    (Role::Size, "size dimensions dims n"),
    (Role::Entrance, "s start entrance entry begin source src"),
    (Role::Exit, "e g f exit end goal finish target dest destination"),
];
const AXES: [(Axis, &str); 2] =
    [(Axis::Row, "r row rows height h y"), (Axis::Col, "c col cols column columns width w x")];
const FILLERS: &str = "at is by and position pos point room cell int const let var";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

fn tokens(line: &str) -> IResult<&str, Vec<&str>> {
    let gap = || {
        take_while(|symbol: char| symbol.is_whitespace() || ",;:=_()[]{}<>\"'×".contains(symbol))
    };
    let token = alt((alpha1, recognize((opt(char('-')), digit1))));
    all_consuming(preceded((opt(is_a("#/")), gap()), many_m_n(1, 32, terminated(token, gap()))))
        .parse(line)
}

/// `startRow` and `endx` as their two words. Any other token stays whole.
fn label_parts(token: &str) -> Vec<&str> {
    let is_compound = |(role, axis): &(&str, &str)| {
        ROLES[1..].iter().any(|(_, list)| is_among(list, role))
            && AXES.iter().any(|(_, list)| is_among(list, axis))
    };
    let parts = (1..token.len().min(12)).map(|at| token.split_at(at)).find(is_compound);
    parts.map_or(vec![token], |parts| <[&str; 2]>::from(parts).into())
}

/// The numbers on `line`, if it holds nothing but numbers and their labels.
pub fn numbers_on(line: &str) -> Option<Vec<Number<'_>>> {
    let line = line.trim();
    let remark =
        [" #", "//"].iter().filter_map(|start| line.find(start)).filter(|&at| at > 0).min();
    let mut numbers: Vec<Number<'_>> = Vec::new();
    let (mut role, mut axis) = (None, None);
    for token in
        tokens(&line[..remark.unwrap_or(line.len())]).ok()?.1.into_iter().flat_map(label_parts)
    {
        let unlabelled = numbers.last_mut().filter(|number| number.axis.is_none());
        if !token.starts_with(char::is_alphabetic) {
            let value = token.parse().unwrap_or(i64::MAX);
            numbers.push(Number { text: token, value, role, axis: axis.take() });
        } else if let Some(&(named, _)) = ROLES.iter().find(|(_, list)| is_among(list, token)) {
            role = Some(named);
        } else if let Some(&(named, _)) = AXES.iter().find(|(_, list)| is_among(list, token)) {
            match unlabelled {
                Some(_) if token.eq_ignore_ascii_case("x") => {} // 6x4
                Some(number) => number.axis = Some(named),       // 4 rows
                None => axis = Some(named),                      // rows 4
            }
        } else if !is_among(FILLERS, token) {
            return None;
        }
    }
    // `# 12` is a comment, but `# start 1 2` is data. `2024-01-31` is a date.
    let is_comment = line.starts_with(['#', '/']) && role.is_none_or(|role| role == Role::Size);
    let is_date = numbers.len() == 3 && numbers[1..].iter().all(|number| number.value < 0);
    (!numbers.is_empty() && !is_comment && !is_date).then_some(numbers)
}

/// A header's numbers, sorted by what they are for.
#[derive(Default)]
pub struct Claims<'a> {
    pub size: Vec<Number<'a>>,
    pub entrance: Vec<Number<'a>>,
    pub exits: Vec<Number<'a>>,
}

impl<'a> Header<'a> {
    /// Takes the numbers on `line`, if it is a line of numbers.
    pub fn take(&mut self, line: &'a str) -> bool {
        // Past this many the header is refused anyway, and the rest need no memory.
        let room = 1024_usize.saturating_sub(self.numbers.len());
        numbers_on(line).map(|numbers| self.numbers.extend(numbers.iter().take(room))).is_some()
    }

    pub fn numbers(&self) -> &[Number<'a>] {
        &self.numbers
    }

    /// Refuses a text that opens with a size over the limit.
    pub fn check_first_line(head: &str) -> Result<(), ReadError> {
        let line = text::split_line(head).0;
        match numbers_on(line).as_deref() {
            Some(&[first, second])
                if first.role.is_none() && first.value > 1 && second.value > 1 =>
            {
                let size = checked_size(Kind::Blocks, first.value as u64, second.value as u64);
                size.map(drop).map_err(|why| Source::new(head).error(line.trim(), why))
            }
            _ => Ok(()),
        }
    }

    /// Works out what each number is for, given the `found` size of the grid.
    pub fn claims(
        &self,
        source: &Source<'_>,
        found: Size,
        has_exit: bool,
    ) -> Result<Claims<'a>, ReadError> {
        let mut claims = Claims::default();
        let mut plain = Vec::new();
        for &number in &self.numbers {
            match number.role {
                Some(Role::Entrance) => claims.entrance.push(number),
                Some(Role::Exit) => claims.exits.push(number),
                None if number.axis.is_none() || claims.size.len() >= 2 => plain.push(number),
                Some(Role::Size) | None => claims.size.push(number),
            }
        }
        let for_size = match plain[..] {
            _ if !claims.size.is_empty() => 0,
            // Four numbers are the two ends, unless they can only be a size and an entrance.
            [a, b, c, d] => {
                let is_size = [(a, b), (b, a)].iter().any(|(cols, rows)| {
                    (cols.value, rows.value) == (found.cols.into(), found.rows.into())
                });
                if is_size && (has_exit || c.value == 0 || d.value == 0) { 2 } else { 0 }
            }
            [_] | [_, _, _, _, _] => 1,
            _ => plain.len().min(2),
        };
        claims.size.extend(plain.drain(..for_size));
        if matches!(plain.len(), 2 | 4) && claims.entrance.is_empty() {
            claims.entrance.extend(plain.drain(..2));
            claims.exits.append(&mut plain);
        }
        let odd_one = (plain.first())
            .or(claims.size.get(2))
            .or(claims.entrance.last().filter(|_| claims.entrance.len() != 2))
            .or(claims.exits.last().filter(|_| claims.exits.len() % 2 == 1));
        match odd_one {
            Some(number) => Err(source.error(
                number.text,
                "cannot tell what this number is for; a header gives a size, an entrance and an exit",
            )),
            None => Ok(claims),
        }
    }
}

impl Claims<'_> {
    /// The size that the header promises, columns first unless its labels say otherwise.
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
        checked_size(Kind::Blocks, cols, rows)
            .map(Some)
            .map_err(|why| source.error(self.size[0].text, why))
    }

    /// Holds the `found` size to the header, which may have rows and columns swapped.
    pub fn check_size(&self, source: &mut Source<'_>, found: Size) -> Result<(), ReadError> {
        let Some(size) = self.size(source, found)?.filter(|&size| size != found) else {
            return Ok(());
        };
        let at = self.size[0].text;
        if size == Size::new(found.rows, found.cols) {
            source.warn_at(at, "the header has rows and columns swapped; it is read rows first");
            return Ok(());
        }
        let spelled = |size: Size| {
            format!("{} and {}", counted(size.cols, "column"), counted(size.rows, "row"))
        };
        let was_cut = if found.rows < size.rows { "; was the file cut?" } else { "" };
        let message = format!(
            "the header promises {}, but the grid has {}{was_cut}",
            spelled(size),
            spelled(found)
        );
        Err(source.error(at, message))
    }
}
