//! The screen: the search's code beside the grid, and under them the queue or its code.

use super::code::{annotated, listing_of};
use super::words::in_words;
use crate::search::lines::Midstep;
use crate::search::{DemoEntry, Search};
use crate::view::demo::Subject;
use crate::view::listing::{self, Listing};
use crate::view::queue::with_subject;
use crate::view::{Framing, Line, Screen, Style, Text, View, search};

/// The rule above the queue's code, and the sentence below it.
const FRAME: usize = 2;
/// The lines that a picture of the queue needs, and one of an array that is growing.
const ONE_ROW: usize = 9;
const TWO_ARRAYS: usize = 15;

/// The code whose line has just run, and the name of its routine.
pub fn running_code(search: &Search, screen: Screen) -> (&'static str, Listing) {
    match search.midstep().and_then(Midstep::call) {
        Some(queue) => {
            let listing = with_subject(search, queue, |subject| subject.listing(screen));
            (queue.routine().name(), listing)
        }
        None => ("search", listing_of(search, screen)),
    }
}

pub fn draw(search: &Search, screen: Screen) -> Text {
    let code = annotated(search, screen);
    let below = match search.midstep().and_then(Midstep::call) {
        Some(queue) => with_subject(search, queue, |subject| {
            call(&subject.beside_code(), screen.less(code.len() + FRAME))
        }),
        None => [search::beneath(search, View::Queue, screen), in_words(search)].concat(),
    };
    let above = screen.less(screen.height_of(&below));
    let code = around_the_mark(code, above.height.max(1));
    let grid =
        |screen| search::grid(search, View::Queue, Framing::default(), screen).collect::<Text>();
    let with_grid = listing::beside(code.clone(), above, grid);
    // If even the smallest grid is too tall, it makes way for the queue's code.
    [if with_grid.len() <= above.height { with_grid } else { code }, below].concat()
}

/// At most `height` rows of the `code`, with the marked one among them.
fn around_the_mark(code: Text, height: usize) -> Text {
    let marked = code.iter().position(|row| row.text().starts_with(listing::MARKER)).unwrap_or(0);
    let first = marked.saturating_sub(height / 2).min(code.len().saturating_sub(height));
    code.into_iter().skip(first).take(height).collect()
}

/// The queue's own code and pointers. They take more than the `screen` has if they must.
fn call(subject: &Subject<'_, DemoEntry>, screen: Screen) -> Text {
    let code_height = subject.listing(screen).text().len();
    let tallest = if subject.queue.slots().copy.is_empty() { ONE_ROW } else { TWO_ARRAYS };
    let height = code_height.max(tallest).max(screen.height);
    let mut sentence = subject.line_in_words();
    if !subject.queue.is_running() {
        sentence = sentence.and(Style::Dim, " Next, back in the search.");
    }
    let rule = Line::new(Style::Dim, "── ")
        .join(&subject.title())
        .and(Style::Dim, format!(" {}", "─".repeat(screen.width)));
    let mut text = vec![rule.clipped(screen.width)];
    text.extend(subject.code_and_picture(Screen { height, ..screen }));
    text.push(sentence);
    text
}
