//! Which lines of an output are read at all.

use std::borrow::Cow;

use anstream::adapter::strip_str;
use memchr::memmem;

use super::read::printout::Line;
use crate::grade::algorithm::Algorithm;
use crate::interrupt::{Interrupt, Stopped, check_memory, interruptible};
use crate::search::Ranking;
use crate::text;

/// How programs name a search in what they print.
const fn names_of(search: Algorithm) -> &'static [&'static str] {
    match search {
        Algorithm::BreadthFirst => &["BFS", "bfs", "readth", "READTH"],
        Algorithm::DepthFirst => {
            &["DFS", "dfs", "epth-f", "epth-F", "epth f", "epth F", "EPTH F", "EPTH-F"]
        }
        Algorithm::Ranked(Ranking::Dijkstra) => {
            &["Dijkstra", "dijkstra", "DIJKSTRA", "UCS", "Uniform"]
        }
        Algorithm::Ranked(Ranking::Greedy) => &["Greedy", "greedy", "GREEDY"],
        Algorithm::Ranked(Ranking::AStar) => {
            &["A* ", "A*:", "AStar", "A-Star", "A-star", "astar", "A Star"]
        }
    }
}

/// `output` without the escape sequences that colour it or clear the screen, and
/// without the zero bytes of an array that was printed past its end.
pub fn plain_text<'a>(output: &'a str, interrupt: &dyn Interrupt) -> Result<Cow<'a, str>, Stopped> {
    let output = text::without_end_mark(output);
    let has_codes = memchr::memchr2(0x1b, 0, output.as_bytes()).is_some();
    if !has_codes {
        return Ok(output.into());
    }
    check_memory(output.len())?;
    let mut plain = String::with_capacity(output.len());
    for piece in interruptible(interrupt, "piece", strip_str(output)) {
        plain.push_str(piece?);
    }
    Ok(plain.into())
}

/// The numbered lines of `output` that contain the `wanted` text.
pub fn lines_holding<'a>(
    output: &'a str,
    wanted: Option<&'a str>,
) -> impl Iterator<Item = Line<'a>> + Clone {
    let lines = text::lines(output).zip(0..).map(|(text, number)| Line { number, text });
    lines.filter(move |line| wanted.is_none_or(|wanted| line.text.contains(wanted)))
}

/// Many programs run several searches. This leaves out the lines that follow the name of another
/// search. `None` if the output does not name both kinds.
pub fn without_other_searches<'a>(
    output: &str,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    algorithm: Algorithm,
) -> Option<impl Iterator<Item = Line<'a>> + Clone> {
    let others = Algorithm::NAMED.into_iter().filter(|&(_, other)| other != algorithm);
    let theirs: Vec<&str> = others.flat_map(|(_, other)| names_of(other)).copied().collect();
    let is_printed = |name: &&str| memmem::find(output.as_bytes(), name.as_bytes()).is_some();
    let printed =
        |names: &[&'static str]| names.iter().copied().filter(is_printed).collect::<Vec<_>>();
    let ours = Some(printed(names_of(algorithm))).filter(|names| !names.is_empty())?;
    let theirs = Some(printed(&theirs)).filter(|names| !names.is_empty())?;
    let mut is_ours = true;
    Some(lines.filter(move |line| {
        let names = |names: &[&str]| names.iter().any(|name| line.text.contains(name));
        is_ours = names(&ours) || is_ours && !names(&theirs);
        is_ours
    }))
}
