//! The ways in which students print what their search did.

use crate::students::Outcome;
use crate::support::{Grid, Room, moves};

/// How a room is written, and whether it counts the column first and from 1.
const ROOMS: [(&str, bool); 8] = [
    ("(A, B)", false),
    ("A,B", true),
    ("[A][B]", false),
    ("x=A y=B", true),
    ("A-B", false),
    ("Ruutu(r=A, s=B)", false),
    ("<A;B>", true),
    ("A行B列", false),
];

/// Wall, floor, mark, and what comes between cells.
const SYMBOLS: [[&str; 4]; 5] = [
    ["#", ".", "v", ""],
    ["1", "0", "2", " "],
    ["█", " ", "·", ""],
    ["w", "c", "p", ", "],
    ["⬛", "⬜", "🟩", ""],
];

pub struct Style<'a> {
    pub grid: &'a Grid,
    /// Picks among the ways to write a room and a grid.
    pub twist: usize,
}

impl Style<'_> {
    fn room(&self, &(row, col): &Room) -> String {
        let (form, is_turned) = ROOMS[self.twist % ROOMS.len()];
        let (first, second) = if is_turned { (col + 1, row + 1) } else { (row, col) };
        form.replace('A', &first.to_string()).replace('B', &second.to_string())
    }

    fn lines(&self, label: &str, rooms: &[Room]) -> String {
        rooms.iter().map(|room| format!("{label} {}\n", self.room(room))).collect()
    }

    fn picture(&self, marked: &[Room]) -> String {
        let [wall, floor, mark, gap] = SYMBOLS[self.twist % SYMBOLS.len()];
        let cell = |room: Room| match self.grid.is_floor(room) {
            _ if marked.contains(&room) => mark,
            true => floor,
            false => wall,
        };
        let row = |row: usize| {
            (0..self.grid.0[row].len())
                .map(|col| cell((row as i64, col as i64)))
                .collect::<Vec<_>>()
                .join(gap)
        };
        (0..self.grid.0.len()).map(|number| row(number) + "\n").collect::<String>() + "\n"
    }

    /// The order alone, and beside its enqueues, in words that mazesh does not know.
    pub fn orders(&self, Outcome { order, enqueued, .. }: &Outcome) -> [String; 2] {
        let step = |(room, new): (&Room, &Vec<Room>)| {
            self.lines("otettu", &[*room]) + &self.lines("lisätty", new)
        };
        [self.lines("otettu", order), order.iter().zip(enqueued).map(step).collect()]
    }

    pub fn film(&self, order: &[Room]) -> String {
        (0..=order.len()).map(|steps| self.picture(&order[..steps])).collect()
    }

    /// The explored rooms, and the path in three ways.
    pub fn results(&self, Outcome { order, path, .. }: &Outcome) -> [String; 4] {
        let listed: Vec<String> = path.iter().map(|room| self.room(room)).collect();
        let echo = self.picture(&[]);
        [
            echo.clone() + &self.picture(order),
            echo + &self.picture(path),
            listed.join(" -> "),
            moves(path),
        ]
    }
}
