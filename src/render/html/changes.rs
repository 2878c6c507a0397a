//! The steps of a search, each as what differs from the step before.
//!
//! The grid is drawn once. A step has the rooms of the grid that change, and the markup of
//! everything else. That markup differs from step to step mostly in its numbers, so it is stored
//! as a shared template and a list of numbers.

use std::collections::HashMap;
use std::hash::Hash;
use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use maud::{Markup, html};
use serde_json::json;

use super::blocks::with_grids;
use super::grid::{self, Board, Face};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;
use crate::report::{Block, Grid, Look};

/// It writes compressed JSON, whose type is `Changes` in `page.js`.
pub struct Changes {
    json: GzEncoder<Vec<u8>>,
    /// The first step's grid, the part that is drawn, and the face that each of its rooms has now.
    first: Option<(Markup, Board, Vec<usize>)>,
    /// Each has a number, from 0.
    faces: HashMap<Face, usize>,
    templates: HashMap<String, usize>,
}

impl Changes {
    pub fn new() -> Self {
        let json = GzEncoder::new(Vec::new(), Compression::default());
        Self { json, first: None, faces: HashMap::new(), templates: HashMap::new() }
    }

    /// Adds a step whose `blocks` have one grid. Apart from their labels, only the `changed` rooms
    /// differ from the step before.
    pub fn add(
        &mut self,
        blocks: &[Block],
        changed: &[Room],
        look: Look,
        interrupt: &dyn Interrupt,
    ) -> io::Result<()> {
        let (lead, mut rooms) =
            (if self.first.is_none() { r#"{"steps":["# } else { "," }, Vec::new());
        let markup = with_grids(blocks, look, &mut |grid| {
            rooms = self.changed_rooms(grid, changed, interrupt)?;
            Ok(html! { div.grid {} })
        })?;
        let (template, numbers) = without_numbers(&markup.0);
        let step = (number_of(template, &mut self.templates), numbers, rooms);
        self.json.write_all((lead.to_owned() + &serde_json::to_string(&step)?).as_bytes())
    }

    /// For each room that has a new face: its place in the window, and the number of that face.
    fn changed_rooms(
        &mut self,
        grid: &Grid,
        changed: &[Room],
        interrupt: &dyn Interrupt,
    ) -> Result<Vec<usize>, Stopped> {
        let is_first = self.first.is_none();
        let (_, board, shown) = match &mut self.first {
            Some(first) => first,
            empty => {
                let board = Board::of(grid);
                let shown = vec![0; board.window.size().area() as usize];
                empty.insert((board.draw(grid, true, interrupt)?, board, shown))
            }
        };
        let (window, mut pairs) = (&board.window, Vec::new());
        let rooms: Vec<Room> = if is_first || board.has_labels {
            window.rooms().collect()
        } else {
            changed.iter().copied().filter(|&room| window.contains(room)).collect()
        };
        let cell = grid.cells(window, interrupt)?.of;
        for room in rooms {
            let face = number_of(board.face(&cell(room)), &mut self.faces);
            let (row, col) = (room.row - window.rows.start, room.col - window.cols.start);
            let place = (row * window.size().cols + col) as usize;
            if std::mem::replace(&mut shown[place], face) != face && !is_first {
                pairs.extend([place, face]);
            }
        }
        Ok(pairs)
    }

    /// The first grid and the changes, in an element that shows nothing.
    pub fn finish(mut self) -> io::Result<Markup> {
        let Some((first, board, _)) = self.first else { return Ok(Markup::default()) };
        let faces: Vec<String> = in_order(self.faces).map(|face| grid::one_room(&face).0).collect();
        let templates: Vec<String> = in_order(self.templates).collect();
        write!(self.json, r#"],"faces":{},"templates":{}}}"#, json!(faces), json!(templates))?;
        let changes = STANDARD.encode(self.json.finish()?);
        // A course system that removes scripts removes these too, and they are of no use without one.
        Ok(html! {
            script #changes type="text/plain" data-columns=(board.window.size().cols) data-grid=(first.0) {
                (changes)
            }
        })
    }
}

/// The number of an `item` in a `table`. A new item gets the next number.
fn number_of<T: Eq + Hash>(item: T, table: &mut HashMap<T, usize>) -> usize {
    let next = table.len();
    *table.entry(item).or_insert(next)
}

fn in_order<T>(table: HashMap<T, usize>) -> impl Iterator<Item = T> {
    let mut items: Vec<_> = table.into_iter().collect();
    items.sort_by_key(|&(_, number)| number);
    items.into_iter().map(|(item, _)| item)
}

/// The `text` with `0` in the place of each number, and those numbers. A leading zero is a number of its own.
fn without_numbers(text: &str) -> (String, Vec<u32>) {
    let (mut template, mut numbers) = (String::new(), Vec::<u32>::new());
    for symbol in text.chars() {
        let Some(digit) = symbol.to_digit(10) else {
            template.push(symbol);
            continue;
        };
        match numbers.last_mut() {
            Some(number @ 1..100_000_000) if template.ends_with('0') => {
                *number = *number * 10 + digit
            }
            _ => {
                template.push('0');
                numbers.push(digit);
            }
        }
    }
    (template, numbers)
}
