//! Moves, such as `NNE`, `up right`, `→↓` or `right 2`, as the rooms that they lead through.

use std::collections::{BTreeMap, HashMap};
use std::iter;
use std::sync::LazyLock;

use super::lists::List;
use super::numbers::numbers;
use super::streams::longest_useful;
use super::templates::{Line, Template};
use super::vocabulary::{Hint, words};
use crate::maze::{Direction, Maze, Room};

/// Each clockwise from north.
const ALPHABETS: [&str; 9] =
    ["NESW", "URDL", "nesw", "urdl", "↑→↓←", "^>v<", "上右下左", "北东南西", "北東南西"];
const NAMES: [&str; 4] = [
    "north up norte arriba cima nord haut oben norden вверх север 向上 위",
    "east right este derecha leste direita droite rechts osten вправо восток 向右 오른쪽",
    "south down sur abajo sul baixo sud bas unten süden вниз юг 向下 아래",
    "west left oeste izquierda esquerda ouest gauche links westen влево запад 向左 왼쪽",
];

static NAMED: LazyLock<HashMap<String, Direction>> = LazyLock::new(|| {
    let spellings = |name: &str| {
        let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
        [name.to_owned(), name.to_uppercase(), initial.to_uppercase() + rest]
    };
    let names = NAMES.into_iter().zip(Direction::ALL);
    names
        .flat_map(|(names, side)| names.split(' ').flat_map(spellings).zip(iter::repeat(side)))
        .collect()
});

/// The moves that `letters` spell, if they are all of one alphabet.
fn spelled(letters: &str) -> Option<impl Iterator<Item = Direction>> {
    let is_used = |alphabet: &&str| letters.chars().all(|letter| alphabet.contains(letter));
    let alphabet = ALPHABETS.into_iter().find(is_used)?;
    let side = |letter| alphabet.chars().position(|known| known == letter);
    Some(letters.chars().filter_map(side).map(|side| Direction::ALL[side]))
}

pub fn spells_moves(word: &str) -> bool {
    spelled(word).is_some() || NAMED.contains_key(word)
}

/// The moves after the line's last colon. Letters count only where no other word stands by them.
fn moves_on(line: &str, most: usize) -> Vec<Direction> {
    let text = line.rsplit([':', '：', '=']).next().unwrap_or(line);
    let symbols = text.split(|mark| " ,[]'\"".contains(mark)).filter(|piece| !piece.is_empty());
    if !text.contains(char::is_alphanumeric) || symbols.clone().all(|piece| piece.contains('v')) {
        let arrows = symbols.map_while(spelled).flatten().take(most).collect::<Vec<_>>();
        // All one way, they are more likely a rule or a prompt.
        if arrows.iter().any(|&side| side != arrows[0]) {
            return arrows;
        }
    }
    let takes_letters =
        words(text).skip_while(|word| word.len() > 1 && !spells_moves(word)).all(spells_moves)
            && !text.contains(|digit: char| digit.is_ascii_digit())
            || words(text).all(spells_moves);
    let of_word = |word| {
        let named = NAMED.get(word).copied();
        named
            .into_iter()
            .chain(spelled(word).filter(|_| named.is_none() && takes_letters).into_iter().flatten())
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

/// The moves on the lines of one template.
#[derive(Default)]
struct Walk {
    hint: Hint,
    /// With the line of each.
    moves: Vec<(Direction, u32)>,
}

#[derive(Default)]
pub struct Walks {
    by_template: BTreeMap<usize, Walk>,
    move_count: usize,
}

impl Walks {
    /// Reads the moves on `line`, and says whether it has any.
    pub fn read(&mut self, maze: &Maze, line: Line<'_>, template: Template, heading: Hint) -> bool {
        let moves = moves_on(line.text, 12 * longest_useful(maze.size()) - self.move_count);
        if moves.is_empty() {
            return false;
        }
        self.move_count += moves.len();
        let open = || Walk { hint: template.hint.or(heading), moves: Vec::new() };
        let walk = self.by_template.entry(template.id).or_insert_with(open);
        walk.moves.extend(moves.into_iter().zip(iter::repeat(line.number)));
        true
    }

    /// A template's moves may be one path, or a path a line. A search that keeps paths on its
    /// queue prints its order so, and then only where each ends matters.
    pub fn lists(&self, maze: &Maze, entrance: Room) -> Vec<List<'static>> {
        let mut lists = Vec::new();
        for Walk { hint, moves } in self.by_template.values() {
            let lines = || moves.chunk_by(|one, other| one.1 == other.1);
            let is_path_a_line = lines().count() > 3 && lines().any(|line| line.len() > 1);
            if is_path_a_line {
                let ends = lines().filter_map(|line| walked(entrance, line).last());
                lists.push(List::placed(ends, Hint::Visited));
            }
            let hint = if is_path_a_line { Hint::None } else { *hint };
            let last =
                lines().next_back().filter(|last| last.len() < moves.len() && last.len() > 1);
            for path in [&moves[..]].into_iter().chain(last) {
                lists.push(List::placed(walked(entrance, path), hint));
                let from_exit =
                    maze.exits().next().map(|exit| walked(exit, path).collect::<Vec<_>>());
                let is_home =
                    |rooms: &Vec<(Room, u32)>| rooms.last().is_some_and(|last| last.0 == entrance);
                lists.extend(
                    from_exit.filter(is_home).map(|rooms| List::placed(rooms.into_iter(), hint)),
                );
            }
        }
        lists
    }
}

/// `start` and each room that `moves` lead to, with their lines.
fn walked(start: Room, moves: &[(Direction, u32)]) -> impl Iterator<Item = (Room, u32)> {
    let rooms = moves.iter().scan(start, |room, &(side, line)| {
        *room = room.towards(side);
        Some((*room, line))
    });
    moves.first().map(|&(_, line)| (start, line)).into_iter().chain(rooms)
}
