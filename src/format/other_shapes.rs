//! Files of numbers that are not grids. Some would load as one, and give a wrong answer.

use std::collections::BTreeSet;

use super::prose::{self, is_blank};
use super::spacing::filled_cells;
use crate::fraction::Fraction;
use crate::text;

/// With fewer lines than this, a shape could be there by chance.
const FEWEST_LINES: usize = 9;
/// A grid has up to four kinds of room. More lines and more numbers than this suggest a graph.
const MOST_KINDS_OF_ROOM: usize = 4;
/// A room has a flag for each of its four sides.
const SIDES: usize = 4;
/// Neighbours agree about the wall between them, apart from a few typing mistakes.
const LEAST_AGREEMENT: Fraction = Fraction(9, 10);
/// With fewer rows, there are too few rooms above one another to compare.
const FEWEST_ROWS: usize = 3;
/// A matrix needs a row and a column inside its border, or the border shows nothing.
const SHORTEST_SIDE: usize = 3;

/// What `text` looks like, if that is a shape which is not read.
pub fn described(text: &str) -> Option<&'static str> {
    let lines: Vec<Vec<u32>> = prose::sample(text).filter_map(numbers).collect();
    if is_list_of_edges(&lines) {
        Some(
            "it looks like a list of a graph's edges, with two vertices on each line. mazesh searches only grids",
        )
    } else if is_wall_flags(&lines) {
        Some(
            "it looks like a list of rooms, with four flags for the walls of each. If it is a matrix with four columns, add format=matrix",
        )
    } else if is_two_matrices_of_walls(text) {
        Some(
            "it looks like two matrices of walls, one for the walls beside the rooms and one for those above or below them",
        )
    } else {
        None
    }
}

fn numbers(line: &str) -> Option<Vec<u32>> {
    filled_cells(line).map(|word| word.parse().ok()).collect()
}

fn is_flags(line: &[u32]) -> bool {
    line.iter().all(|&number| number <= 1)
}

fn is_list_of_edges(lines: &[Vec<u32>]) -> bool {
    let pairs = || lines.iter().rev().take_while(|line| line.len() == 2);
    pairs().count() > MOST_KINDS_OF_ROOM
        && pairs().flatten().collect::<BTreeSet<_>>().len() > MOST_KINDS_OF_ROOM
}

/// Whether each line has the four wall flags of a room. In such a file,
/// one room's wall to the east is the next room's wall to the west, and so for north and south.
fn is_wall_flags(lines: &[Vec<u32>]) -> bool {
    let header = lines.iter().take_while(|line| line.len() < SIDES).count();
    let (header, rooms) = lines.split_at(header);
    let is_size_of_matrix =
        |line: &Vec<u32>| line.contains(&(SIDES as u32)) && line.contains(&(rooms.len() as u32));
    if rooms.len() < FEWEST_LINES
        || header.iter().any(is_size_of_matrix)
        || !rooms.iter().all(|room| room.len() == SIDES && is_flags(room))
    {
        return false;
    }
    let are_one_wall = |one: usize, other: usize, apart: usize| {
        let pairs = || rooms.iter().zip(&rooms[apart..]).map(|(a, b)| (a[one], b[other]));
        let agreeing = |flag: u32| pairs().filter(|&pair| pair == (flag, flag)).count();
        agreeing(0).min(agreeing(1)) > 0
            && Fraction::of(agreeing(0) + agreeing(1), pairs().count()) >= LEAST_AGREEMENT
    };
    let sides = || (0..SIDES).flat_map(|one| (0..SIDES).map(move |other| (one, other)));
    let is_varied = |&(one, other): &(usize, usize)| one != other;
    sides().filter(is_varied).filter(|&(east, west)| are_one_wall(east, west, 1)).any(|across| {
        let is_free = |side: usize| side != across.0 && side != across.1;
        let mut down =
            sides().filter(is_varied).filter(|&(one, other)| is_free(one) && is_free(other));
        down.any(|(south, north)| {
            (2..=rooms.len() / FEWEST_ROWS).any(|cols| are_one_wall(south, north, cols))
        })
    })
}

/// Whether one matrix has an outer wall only along a row, and the other only along a column.
fn is_two_matrices_of_walls(text: &str) -> bool {
    let lines: Vec<&str> =
        text::lines(text).take(prose::LINES_SAMPLED).map(prose::beginning).collect();
    let matrix = |block: &[&str]| -> Vec<Vec<u32>> {
        block
            .iter()
            .filter_map(|line| numbers(line))
            .filter(|row| row.len() >= SHORTEST_SIDE && is_flags(row))
            .collect()
    };
    let matrices =
        lines.split(|line| is_blank(line)).map(matrix).filter(|rows| rows.len() >= SHORTEST_SIDE);
    let walls = |rows: Vec<Vec<u32>>| {
        let has_row = [&rows[0], &rows[rows.len() - 1]].iter().any(|row| !row.contains(&0));
        let has_column =
            rows.iter().all(|row| row[0] == 1) || rows.iter().all(|row| row.ends_with(&[1]));
        (has_row, has_column)
    };
    matches!(
        matrices.map(walls).collect::<Vec<_>>()[..],
        [(true, false), (false, true)] | [(false, true), (true, false)]
    )
}
