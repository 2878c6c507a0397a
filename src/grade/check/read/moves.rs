//! Moves, such as `NNE`, `up right`, `→↓` or `right 2`, as the rooms that they lead through.

use std::collections::{BTreeMap, HashSet};
use std::iter;

use super::lists::{List, Origin};
use super::numbers::numbers;
use super::templates::{Line, Template};
use super::vocabulary::{Hint, move_named, moves_spelled, spells_moves, words};
use crate::fraction::Fraction;
use crate::maze::{Direction, Maze, Room};
use crate::search::Order;

/// This many moves are read, and one more for each room. It limits the memory for an endless path.
const MOST_MOVES: usize = 250_000;

/// Fewer lines than this may continue each other by chance.
const FEWEST_PATHS: usize = 4;

/// The first lines are enough to see whether each is a path.
const SAMPLE_LINES: usize = 100;

/// The moves after the line's last colon. Letters count only where there is no other word.
fn moves_on(line: &str, most: usize) -> Vec<Direction> {
    let text = line.rsplit([':', '：', '=']).next().unwrap_or(line);
    let symbols = text.split(|symbol| " ,[]'\"".contains(symbol)).filter(|piece| !piece.is_empty());
    if !text.contains(char::is_alphanumeric) || symbols.clone().all(|piece| piece.contains('v')) {
        let arrows = symbols.map_while(moves_spelled).flatten().take(most).collect::<Vec<_>>();
        // If they all point one way, they are more likely a dividing line or a prompt.
        if arrows.iter().any(|&side| side != arrows[0]) {
            return arrows;
        }
    }
    let takes_letters =
        words(text).skip_while(|word| word.len() > 1 && !spells_moves(word)).all(spells_moves)
            && !text.contains(|digit: char| digit.is_ascii_digit())
            || words(text).nth(1).is_some() && words(text).all(spells_moves);
    let of_word = |word| {
        let named = move_named(word);
        named.into_iter().chain(
            moves_spelled(word).filter(|_| named.is_none() && takes_letters).into_iter().flatten(),
        )
    };
    with_counts(words(text).flat_map(of_word).take(most).collect(), text, most)
}

/// Spells out `right 2, down 1` and `2R 1D`, where every move has its count.
fn with_counts(moves: Vec<Direction>, text: &str, most: usize) -> Vec<Direction> {
    let counts = numbers(text).map(|number| usize::try_from(number.value).unwrap_or(0));
    // `1. up 2. left 3. up` only numbers its moves.
    if moves.len() < 2 || counts.clone().count() != moves.len() || text.contains("1.") {
        return moves;
    }
    let runs = moves.into_iter().zip(counts);
    runs.flat_map(|(side, count)| iter::repeat_n(side, count)).take(most).collect()
}

#[derive(Clone, Copy)]
struct Move {
    side: Direction,
    line: u32,
}

/// The moves on the lines of one template.
struct Walk {
    hint: Hint,
    moves: Vec<Move>,
}

#[derive(Default)]
pub struct Walks {
    by_template: BTreeMap<usize, Walk>,
    move_count: usize,
}

impl Walks {
    /// Reads the moves on `line`, and says whether it has any.
    pub fn read(&mut self, maze: &Maze, line: Line<'_>, template: Template, heading: Hint) -> bool {
        let moves = moves_on(line.text, MOST_MOVES + maze.size().area() as usize - self.move_count);
        // Each direction exactly once is the order of the neighbours, and not a path.
        if moves.is_empty() || moves[..].try_into().ok().and_then(Order::new).is_some() {
            return false;
        }
        self.move_count += moves.len();
        let open = || Walk { hint: template.hint.or(heading), moves: Vec::new() };
        let walk = self.by_template.entry(template.id).or_insert_with(open);
        walk.moves.extend(moves.into_iter().map(|side| Move { side, line: line.number }));
        true
    }

    /// A template's moves may be one path, or a path a line. A search that keeps paths on its
    /// queue prints its order so, and then only where each ends matters.
    pub fn lists(&self, maze: &Maze, entrance: Room) -> Vec<List<'static>> {
        let mut lists = Vec::new();
        for &Walk { hint, ref moves } in self.by_template.values() {
            let lines: Vec<&[Move]> = moves.chunk_by(|one, other| one.line == other.line).collect();
            let last = lines.last().copied().filter(|last| lines.len() > 1 && last.len() > 1);
            lists.extend(
                last.into_iter().flat_map(|last| as_path(maze, entrance, last, Hint::None)),
            );
            if is_path_a_line(&lines) {
                let ends = lines.iter().filter_map(|line| walked(entrance, line).last());
                lists.push(List::placed(ends, Hint::Visited));
            } else {
                lists.extend(as_path(maze, entrance, moves, hint));
            }
        }
        lists
    }
}

/// Whether most lines are an earlier line and one move more.
fn is_path_a_line(lines: &[&[Move]]) -> bool {
    let sides = |line: &[Move]| line.iter().map(|one| one.side).collect::<Vec<_>>();
    let mut earlier = HashSet::new();
    let goes_on = |line: &&&[Move]| {
        earlier.insert(sides(line))
            && line.len() > 1
            && earlier.contains(&sides(&line[..line.len() - 1]))
    };
    let sample = &lines[..lines.len().min(SAMPLE_LINES)];
    lines.len() >= FEWEST_PATHS
        && Fraction::of(sample.iter().filter(goes_on).count(), sample.len()) >= Fraction::HALF
}

/// The `moves` from the entrance, and from the exit too if that leads back to the entrance.
fn as_path(
    maze: &Maze,
    entrance: Room,
    moves: &[Move],
    hint: Hint,
) -> impl Iterator<Item = List<'static>> {
    let leads_to_entrance =
        |exit: &Room| walked(*exit, moves).last().is_some_and(|(last, _)| last == entrance);
    let starts = [entrance].into_iter().chain(maze.exits().next().filter(leads_to_entrance));
    starts.map(move |start| List {
        origin: Origin::Moves,
        ..List::placed(walked(start, moves), hint)
    })
}

/// `start` and each room that `moves` lead to, with their lines.
fn walked(start: Room, moves: &[Move]) -> impl Iterator<Item = (Room, u32)> {
    let rooms = moves.iter().scan(start, |room, &Move { side, line }| {
        *room = room.towards(side);
        Some((*room, line))
    });
    moves.first().map(|first| (start, first.line)).into_iter().chain(rooms)
}
