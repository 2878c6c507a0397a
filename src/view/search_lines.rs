//! The search a line at a time: its code beside the grid, and under them the queue or its code.

use std::rc::Rc;

use super::demo::Subject;
use super::listing::{self, Listing};
use super::queue::with_subject;
use super::scene::Scene;
use super::{Appearance, View, legend, search, search_line_words};
use crate::demo::Notation;
use crate::interrupt::{Interrupt, Stopped};
use crate::report::{Block, Code, Grid, Height, Line, Shrink, Style, blocks};
use crate::search::lines::{self, ExecutedLine, Midstep, SearchLine};
use crate::search::{DemoEntry, Search};

/// The lines that a picture of the queue needs, and one of an array that is growing.
const ONE_ROW: usize = 9;
const TWO_ARRAYS: usize = 15;

/// The code whose line has just run, and the name of its routine.
pub fn running_code(search: &Search, notation: Notation) -> (&'static str, Listing) {
    match search.midstep().and_then(Midstep::call) {
        Some(queue) => (
            queue.routine().name(),
            with_subject(search, queue, notation, |subject| subject.listing()),
        ),
        None => ("search", listing_of(search, notation)),
    }
}

pub fn draw(
    search: &Rc<Search>,
    appearance: Appearance,
    interrupt: &dyn Interrupt,
) -> Result<Vec<Block>, Stopped> {
    let scene = Scene::new(search, View::Queue);
    let below = match search.midstep().and_then(Midstep::call) {
        Some(queue) => blocks![
            with_subject(search, queue, appearance.notation, |subject| call(
                &subject.beside_code()
            )),
            // Only a picture has space for the legend below two listings.
            Block::Section(Height::Exactly(0), vec![Block::Legend(legend::of_search(&scene))])
        ],
        None => blocks![
            search::under_the_grid(search, View::Queue, appearance),
            search_line_words::in_words(search, interrupt)?
        ],
    };
    let code = code_with_values(search, appearance.notation);
    let grid = Grid { shrink: Shrink::Never, ..search::grid(scene) };
    // If even the smallest grid is too tall, it is left out.
    let above = Block::FirstThatFits(vec![
        vec![listing::beside(code.clone(), blocks![grid])],
        vec![Block::Code(code)],
    ]);
    Ok(blocks![above, below])
}

/// The queue's own code and pointers.
fn call(subject: &Subject<'_, DemoEntry>) -> Vec<Block> {
    let code = subject.listing().code();
    let tallest = if subject.queue.slots().copy.is_empty() { ONE_ROW } else { TWO_ARRAYS };
    let mut sentence = subject.line_in_words();
    if !subject.queue.is_running() {
        sentence = sentence.and(Style::Dim, " The next line is in the search.");
    }
    let height = Height::AtLeast(code.rows.len().max(tallest));
    blocks![
        Block::Rule(subject.title()),
        Block::Section(height, vec![listing::beside(code, subject.picture())]),
        sentence
    ]
}

/// The search's code, with no line marked.
pub fn code_at_rest(search: &Search, notation: Notation) -> Code {
    Listing::new(lines::SIGNATURE, &lines::code(search.settings()), notation).code()
}

fn listing_of(search: &Search, notation: Notation) -> Listing {
    let code = lines::code(search.settings());
    let mut listing = Listing::new(lines::SIGNATURE, &code, notation);
    let line = search.midstep().map_or(SearchLine::Start, |midstep| midstep.line().line);
    listing.marked = code.iter().rposition(|each| each.effect == line);
    listing
}

/// The search's code, with what each line gave in this step beside it.
fn code_with_values(search: &Search, notation: Notation) -> Code {
    let (lines, listing) = (lines::code(search.settings()), listing_of(search, notation));
    // Space is kept for the widest value, so that the grid stays where it is.
    let widest_room = search.maze().size().last_room().to_string().len()
        + search.maze().all_keys().colours().count() * 2;
    let mut code = Code { may_be_cut: true, ..listing.code() };
    for (row, start) in code.rows.iter_mut().zip(listing.line_starts()) {
        let line = start.map(|start| lines[start].effect);
        row.value = line.and_then(|line| value_of(line, search.midstep()?)).unwrap_or_default();
        row.value_width = match line {
            Some(SearchLine::Take | SearchLine::ForEachNeighbour) => "N ".len() + widest_room,
            _ => "yes".len(),
        };
    }
    code
}

fn value_of(line: SearchLine, midstep: &Midstep) -> Option<Line> {
    let is_current =
        |run: &&ExecutedLine| run.neighbour.is_none() || run.neighbour == midstep.line().neighbour;
    let run =
        midstep.lines_so_far().iter().rev().filter(is_current).find(|run| run.line == line)?;
    match (line, run.answer) {
        (_, Some(answer)) => Some(Line::new(Style::Command, if answer { "yes" } else { "no" })),
        (SearchLine::Take, _) if midstep.call().is_none() || midstep.line().line != line => {
            Some(Line::new(Style::Current, midstep.step().visit.position))
        }
        (SearchLine::ForEachNeighbour, _) => Some(Line::new(
            Style::Neighbour,
            format!("{} {}", run.neighbour?.side, midstep.neighbour()?),
        )),
        _ => None,
    }
}
