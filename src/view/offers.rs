//! The readings of a file that `load` asks about, each as a small picture.

use crate::format::Offer;
use crate::report::{Block, Line, Style, Text, blocks, width_of};
use crate::text::counted;

/// What comes of taking the `offer`.
fn outcome(Offer { maze, length, .. }: &Offer) -> String {
    match (length, maze.entrance(), maze.exits().len()) {
        (Some(length), ..) => counted(*length, "move"),
        (None, None, 0) => "no entrance or exit".into(),
        (None, None, _) => "no entrance".into(),
        (None, _, 0) => "no exit".into(),
        (None, ..) => "no path".into(),
    }
}

/// Each of the `options`, and a `gap` after the longest of them, what comes of its offer.
pub fn with_outcomes(
    offers: &[Offer],
    options: &[String],
    gap: usize,
) -> impl Iterator<Item = Line> {
    let options: Text = options.iter().map(|one| Line::new(Style::Command, one)).collect();
    let width = width_of(&options) + gap;
    let lines = options.into_iter().zip(offers);
    lines.map(move |(options, offer)| options.padded(width).and(Style::Dim, outcome(offer)))
}

/// A picture of each offer, and under them their `options`.
pub fn draw(offers: &[Offer], options: &[String]) -> Vec<Block> {
    let numbered = with_outcomes(offers, options, 3).zip(1..);
    let list: Text = numbered
        .map(|(line, number)| Line::new(Style::Strong, format!("{number:>2}  ")).join(&line))
        .collect();
    blocks![
        Block::Thumbnails(offers.iter().map(|offer| offer.maze.clone()).collect()),
        Block::blank(),
        list
    ]
}
