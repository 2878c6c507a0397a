//! Coloured marks, which are a picture's entrance and exits.

use std::collections::{BTreeMap, BTreeSet};

use super::tones::Hue;
use crate::format::patches;
use crate::format::source::Source;
use crate::maze::{Maze, Room};
use crate::text::{counted, listed};

/// A colour in more patches than this is a path or a pattern.
const MOST_MARKS: usize = 16;

/// For each colour, how many of its pixels each room holds.
pub type Colouring = BTreeMap<Hue, BTreeMap<Room, u64>>;

/// The rooms that one colour marks, in reading order. `None` if it is a drawn path.
fn marked_rooms(pixels: &BTreeMap<Room, u64>, maze: &Maze) -> Option<Vec<Room>> {
    // A mark may spill a little into the next room.
    let most = *pixels.values().max()?;
    let rooms: BTreeSet<Room> =
        pixels.iter().filter(|&(_, &count)| 4 * count > most).map(|(&room, _)| room).collect();
    let mut marks = Vec::new();
    for patch in patches::of(rooms) {
        let span =
            |of: fn(&Room) -> u32| Some((patch.iter().map(of).min()?, patch.iter().map(of).max()?));
        let ((top, bottom), (left, right)) = (span(|room| room.row)?, span(|room| room.col)?);
        let side = (bottom - top).max(right - left) as usize + 1;
        let middle = Room { row: top.midpoint(bottom), col: left.midpoint(right) };
        let is_round = side <= 2 || 3 * patch.len() >= 2 * side * side;
        let floor = patch.iter().copied().filter(|&room| maze.is_floor(room) && is_round);
        marks.push(
            floor.max_by_key(|room| (pixels[room], std::cmp::Reverse(room.moves_from(middle))))?,
        );
    }
    (marks.len() <= MOST_MARKS).then_some(marks)
}

/// Green is the entrance and red the exit, unless only green has several marks. Other colours count in
/// reading order. This says whether all the marks have a meaning, so that gaps may be any ends still lacking.
pub fn place_ends(source: &mut Source<'_>, maze: &mut Maze, colouring: &Colouring) -> bool {
    let marked = |(&hue, pixels)| Some((hue, marked_rooms(pixels, maze)?));
    let mut marks: Vec<(Hue, Vec<Room>)> = colouring.iter().filter_map(marked).collect();
    if [Hue::Green, Hue::Red].iter().all(|usual| marks.iter().any(|(hue, _)| hue == usual)) {
        marks.retain(|(hue, _)| [Hue::Green, Hue::Red].contains(hue));
    }
    marks.sort_by_key(|(hue, rooms)| {
        (rooms.len() > 1, *hue != Hue::Green, *hue == Hue::Red, rooms[0])
    });
    let (entrance, exits) = match &marks[..] {
        [] => return true,
        [(Hue::Green, only)] if only.len() == 1 => (Some((Hue::Green, only[0])), None),
        [(hue, pair)] if pair.len() == 2 => (Some((*hue, pair[0])), Some((*hue, &pair[1..]))),
        [(Hue::Red, exits)] => (None, Some((Hue::Red, &exits[..]))),
        [(one, entrance), (other, exits)] if entrance.len() == 1 => {
            (Some((*one, entrance[0])), Some((*other, &exits[..])))
        }
        // One mark of another colour is as likely a player or a prize as an end.
        [(_, only)] if only.len() == 1 => return true,
        _ => {
            let each = marks
                .iter()
                .map(|(hue, rooms)| counted(rooms.len(), &format!("{} mark", hue.name())));
            source.warn(format!(
                "cannot tell the entrance and the exit among {}",
                listed(each, "and")
            ));
            return false;
        }
    };
    if let Some((hue, room)) = entrance {
        source.warn(format!("the {} mark at {room} is taken as the entrance", hue.name()));
        maze.set_entrance(room);
    }
    if let Some((hue, rooms)) = exits {
        let (marks, role) = if rooms.len() == 1 {
            ("mark", "is taken as the exit")
        } else {
            ("marks", "are taken as exits")
        };
        source.warn(format!("the {} {marks} at {} {role}", hue.name(), listed(rooms, "and")));
        rooms.iter().for_each(|&room| maze.add_exit(room));
    }
    true
}
