//! The bare grid of `#.o*x`.

use super::{Line, Screen, Style};
use crate::maze::Cost;

/// A row of the bare grid, in colour if the screen has it.
pub fn bare_line(row: &str, screen: Screen) -> Line {
    let mut line = Line::rigid();
    if !screen.colour {
        return line.then(row);
    }
    for symbol in row.matches(|_| true) {
        let style = match symbol {
            "#" => Style::Strong,
            "o" => Style::Entrance,
            "*" => Style::Exit,
            "x" => Style::Explored,
            _ => Cost::parse(symbol).map_or(Style::Floor, Style::Rough),
        };
        line.push(style, symbol);
    }
    line
}
