//! Coloured markers, such as a green dot, which show a picture's entrance and exits.

use std::collections::{BTreeMap, BTreeSet};

use super::tones::Hue;
use crate::format::room_groups;
use crate::format::source::Source;
use crate::fraction::Fraction;
use crate::maze::{Maze, Room};
use crate::text::{counted, listed};

/// A colour in more patches than this is a path or a pattern.
const MOST_MARKERS: usize = 16;
/// A marker may reach into the next room. That room then has at most this part of the fullest
/// room's pixels.
const MOST_OVERLAP: Fraction = Fraction(1, 4);
/// A group of rooms this small is a marker, whatever its shape.
const SIDE_OF_SMALL_MARKER: usize = 2;
/// A round marker fills most of the square around it, and a drawn path does not.
const LEAST_OF_ITS_SQUARE: Fraction = Fraction(2, 3);

/// For each colour, how many of its pixels each room holds.
pub type Colouring = BTreeMap<Hue, BTreeMap<Room, u64>>;

/// The rooms that have a marker of one colour, in reading order. `None` if it is a drawn path.
fn rooms_with_markers(pixels: &BTreeMap<Room, u64>, maze: &Maze) -> Option<Vec<Room>> {
    let most = *pixels.values().max()?;
    let rooms: BTreeSet<Room> = pixels
        .iter()
        .filter(|&(_, &count)| Fraction(count, most) > MOST_OVERLAP)
        .map(|(&room, _)| room)
        .collect();
    let mut markers = Vec::new();
    for group in room_groups::of(rooms) {
        let span =
            |of: fn(&Room) -> u32| Some((group.iter().map(of).min()?, group.iter().map(of).max()?));
        let ((top, bottom), (left, right)) = (span(|room| room.row)?, span(|room| room.col)?);
        let side = (bottom - top).max(right - left) as usize + 1;
        let middle = Room { row: top.midpoint(bottom), col: left.midpoint(right) };
        let is_round = side <= SIDE_OF_SMALL_MARKER
            || Fraction::of(group.len(), side * side) >= LEAST_OF_ITS_SQUARE;
        let floor = group.iter().copied().filter(|&room| maze.is_floor(room) && is_round);
        markers.push(
            floor.max_by_key(|room| (pixels[room], std::cmp::Reverse(room.moves_from(middle))))?,
        );
    }
    (markers.len() <= MOST_MARKERS).then_some(markers)
}

/// Green is the entrance and red the exit, unless only green has several markers. Other colours
/// count in reading order. It returns `false` if it cannot tell what the markers mean. Then the
/// caller must not take gaps in the outer wall for the ends either.
pub fn place_ends(source: &mut Source<'_>, maze: &mut Maze, colouring: &Colouring) -> bool {
    let with_rooms = |(&hue, pixels)| Some((hue, rooms_with_markers(pixels, maze)?));
    let mut markers: Vec<(Hue, Vec<Room>)> = colouring.iter().filter_map(with_rooms).collect();
    if [Hue::Green, Hue::Red].iter().all(|usual| markers.iter().any(|(hue, _)| hue == usual)) {
        markers.retain(|(hue, _)| [Hue::Green, Hue::Red].contains(hue));
    }
    markers.sort_by_key(|(hue, rooms)| {
        (rooms.len() > 1, *hue != Hue::Green, *hue == Hue::Red, rooms[0])
    });
    let (entrance, exits) = match &markers[..] {
        [] => return true,
        [(Hue::Green, only)] if only.len() == 1 => (Some((Hue::Green, only[0])), None),
        [(hue, pair)] if pair.len() == 2 => (Some((*hue, pair[0])), Some((*hue, &pair[1..]))),
        [(Hue::Red, exits)] => (None, Some((Hue::Red, &exits[..]))),
        [(one, entrance), (other, exits)] if entrance.len() == 1 => {
            (Some((*one, entrance[0])), Some((*other, &exits[..])))
        }
        // One marker of another colour may be a player or a prize, so it is not taken for an end.
        [(_, only)] if only.len() == 1 => return true,
        _ => {
            let each = markers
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
        source.warn(format!("the {} mark at {room} is used as the entrance", hue.name()));
        maze.set_entrance(room);
    }
    if let Some((hue, rooms)) = exits {
        let (markers, role) = if rooms.len() == 1 {
            ("mark", "is used as the exit")
        } else {
            ("marks", "are used as exits")
        };
        source.warn(format!("the {} {markers} at {} {role}", hue.name(), listed(rooms, "and")));
        rooms.iter().for_each(|&room| maze.add_exit(room));
    }
    true
}
