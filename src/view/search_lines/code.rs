//! The search's code, with the values that its lines gave.

use crate::search::Search;
use crate::search::lines::{self, ExecutedLine, Midstep, SearchLine};
use crate::view::listing::Listing;
use crate::view::{Line, Screen, Style, Text};

/// The space between a line and its value.
const GAP: usize = 2;

pub fn listing_of(search: &Search, screen: Screen) -> Listing {
    let code = lines::code(search.settings());
    let mut listing = Listing::new(lines::SIGNATURE, &code, screen);
    let line = search.midstep().map_or(SearchLine::Start, |midstep| midstep.line().line);
    listing.marked = code.iter().rposition(|each| each.effect == line);
    listing
}

/// The search's code, with what each line gave in this step beside it.
pub fn annotated(search: &Search, screen: Screen) -> Text {
    let (code, listing) = (lines::code(search.settings()), listing_of(search, screen));
    let rows: Vec<(Line, Option<SearchLine>)> = listing
        .text()
        .into_iter()
        .zip(listing.line_starts().map(|start| Some(code[start?].effect)))
        .collect();
    // Room is kept for the widest value, so that the grid stays where it is.
    let widest_room = search.maze().size().last_room().to_string().len()
        + search.maze().all_keys().colours().count() * 2;
    let needed = |(row, line): &(Line, Option<SearchLine>)| match line {
        Some(SearchLine::Take | SearchLine::ForEachNeighbour) => {
            row.width() + GAP + "N ".len() + widest_room
        }
        _ => row.width() + GAP + "yes".len(),
    };
    let width = rows.iter().map(needed).max().unwrap_or(0);
    let annotate = |(row, line): (Line, Option<SearchLine>)| {
        let value = line.and_then(|line| value_of(line, search.midstep()?)).unwrap_or_default();
        row.padded(width - value.width()).join(&value)
    };
    rows.into_iter().map(annotate).collect()
}

fn value_of(line: SearchLine, midstep: &Midstep) -> Option<Line> {
    let is_current = |beat: &&ExecutedLine| {
        beat.neighbour.is_none() || beat.neighbour == midstep.line().neighbour
    };
    let beat =
        midstep.lines_so_far().iter().rev().filter(is_current).find(|beat| beat.line == line)?;
    match (line, beat.answer) {
        (_, Some(answer)) => Some(Line::new(Style::Command, if answer { "yes" } else { "no" })),
        (SearchLine::Take, _) if midstep.call().is_none() || midstep.line().line != line => {
            Some(Line::new(Style::Current, midstep.step().visit.position))
        }
        (SearchLine::ForEachNeighbour, _) => Some(Line::new(
            Style::Neighbour,
            format!("{} {}", beat.neighbour?.side, midstep.neighbour()?),
        )),
        _ => None,
    }
}
