//! What our search is measured against.

use std::collections::VecDeque;

const OPEN: u8 = 0;
const WALL: u8 = 0xFF;

/// A plain grid as bytes, inside a border of wall.
pub struct Flat {
    cells: Vec<u8>,
    stride: usize,
    start: usize,
    exit: usize,
}

impl Flat {
    /// Reads a plain grid with its header, trusting it entirely.
    pub fn parse(bytes: &[u8]) -> Self {
        let (header, body) = bytes.split_at(memchr::memchr(b'\n', bytes).unwrap() + 1);
        let stride =
            str::from_utf8(header).unwrap().split(' ').next().unwrap().parse::<usize>().unwrap()
                + 1;
        let mut cells = Vec::with_capacity(body.len() + 2 * stride);
        cells.resize(stride, WALL);
        // Each line's ending serves as the wall between one row and the next.
        cells.extend(
            body.iter().map(|&byte| if byte == b'#' || byte == b'\n' { WALL } else { OPEN }),
        );
        cells.resize(cells.len() + stride, WALL);
        let find = |symbol| stride + memchr::memchr(symbol, body).unwrap();
        Self { cells, stride, start: find(b'o'), exit: find(b'*') }
    }

    /// Searches a copy of the grid, and gives the number of dequeues.
    pub fn search(&self) -> u64 {
        self.search_in(&mut self.cells.clone())
    }

    pub fn search_in_place(mut self) -> u64 {
        let mut cells = std::mem::take(&mut self.cells);
        self.search_in(&mut cells)
    }

    /// Each reached cell records the move that reached it, which names its parent.
    fn search_in(&self, cells: &mut [u8]) -> u64 {
        let (stride, mut steps) = (self.stride, 0);
        let mut queue = VecDeque::from([self.start as u32]);
        cells[self.start] = 1;
        while let Some(here) = queue.pop_front() {
            let here = here as usize;
            steps += 1;
            if here == self.exit {
                break;
            }
            for (next, moved) in
                [(here - stride, 1), (here + 1, 2), (here + stride, 3), (here - 1, 4)]
            {
                if cells[next] == OPEN {
                    cells[next] = moved;
                    queue.push_back(next as u32);
                }
            }
        }
        steps
    }

    /// The `pathfinding` crate on the same grid, with indices for nodes. It gives the path's moves.
    pub fn pathfinding(&self) -> usize {
        let stride = self.stride as u32;
        let neighbours = |&here: &u32| {
            [here - stride, here + 1, here + stride, here - 1]
                .into_iter()
                .filter(|&next| self.cells[next as usize] == OPEN)
        };
        pathfinding::prelude::bfs(&(self.start as u32), neighbours, |&here| {
            here as usize == self.exit
        })
        .unwrap()
        .len()
            - 1
    }
}
