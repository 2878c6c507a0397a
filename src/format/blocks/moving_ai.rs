//! Moving AI maps: a grid under `type octile`, `height 49`, `width 49` and `map`.

use super::legend::TableKind;
use super::legends::{DefaultEnds, KnownLegend};
use super::{grid, separators};
use crate::format::prose::LINES_IN_HEAD;
use crate::format::reader::{Hints, Reading, TextFormat};
use crate::format::sections::Sections;
use crate::format::source::{Failure, Source};
use crate::text;

pub const MOVING_AI: TextFormat = TextFormat {
    name: "movingai",
    aliases: &[],
    is_likely: |_, text, _| Ok(has_header(text)),
    read,
};

const LEGEND: KnownLegend = KnownLegend {
    format_name: None,
    title: "a Moving AI map",
    wall: "@OTW",
    floor: ".GS",
    entrance: "",
    exit: "",
    ends: DefaultEnds::Nowhere,
    others_are_walls: false,
    has_costs: false,
    // This format is recognised by its header, and never by its symbols.
    is_likely: |_| false,
};

fn is_type_line(line: &str) -> bool {
    line.trim().to_lowercase().starts_with("type ")
}

fn is_map_line(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("map")
}

fn has_header(text: &str) -> bool {
    let mut header = text::lines(text).take(LINES_IN_HEAD).skip_while(|line| !is_type_line(line));
    // The height and the width come between the type and `map`.
    header.nth(3).is_some_and(is_map_line)
}

fn read(source: &mut Source<'_>, text: &str, hints: &Hints) -> Result<Reading, Failure> {
    source.warn(
        "the lengths in Moving AI's benchmarks use diagonal moves. mazesh moves only north, \
         east, south and west, so its lengths are greater",
    );
    let Some(map) = text::lines(text).find(|line| is_map_line(line)) else {
        return grid::read_course(&LEGEND, source, text, hints);
    };
    let body = text[text::offset_in(text, map) + map.len()..].trim();
    let sections = Sections::around(source, text, body, |line| line == map || is_type_line(line))?;
    let kind = TableKind::Course(&LEGEND);
    let table = separators::table(source, body, &hints.symbols, kind)?;
    super::read::read(source, text, &sections, table, kind, hints)
}
