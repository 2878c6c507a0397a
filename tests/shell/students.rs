//! Small searches, right and wrong, as students write them.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::support::{Grid, Room, SIDES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Textbook,
    ShufflesNeighbours,
    StopsOnSight,
    ExploresAll,
    Stack,
    Recursion,
    MarksLate,
    IgnoresWalls,
    Diagonals,
    ThreeDirections,
    SmallArray,
    StopsShort,
    SkipsLastColumn,
}

pub struct Outcome {
    pub order: Vec<Room>,
    /// What each room of the order enqueued.
    pub enqueued: Vec<Vec<Room>>,
    pub path: Vec<Room>,
}

/// `variation` picks the order of the neighbours, the missing direction and the step at which it
/// stops early.
pub fn search(grid: &Grid, behaviour: Behaviour, variation: usize) -> Outcome {
    let (start, exit) = (grid.find('o'), grid.find('*'));
    let mut sides: Vec<Room> = SIDES.iter().map(|side| side.1).collect();
    sides.rotate_left(variation % 4);
    sides.swap(1, 1 + variation / 4 % 3);
    match behaviour {
        Behaviour::Diagonals => sides.extend([(-1, -1), (-1, 1), (1, -1), (1, 1)]),
        Behaviour::ThreeDirections => sides.truncate(3),
        _ => {}
    }
    let marks_late = matches!(behaviour, Behaviour::MarksLate | Behaviour::Recursion);
    let (mut queue, mut visited) = (VecDeque::from([start]), HashSet::from([start]));
    let (mut order, mut parents) = (Vec::new(), HashMap::new());
    let mut children: HashMap<Room, Vec<Room>> = HashMap::new();
    while let Some(here) = if matches!(behaviour, Behaviour::Stack | Behaviour::Recursion) {
        queue.pop_back()
    } else {
        queue.pop_front()
    } {
        let is_repeat = marks_late && !visited.insert(here) && here != start;
        if !(is_repeat && behaviour == Behaviour::Recursion) {
            order.push(here);
        }
        if here == exit && behaviour != Behaviour::ExploresAll
            || behaviour == Behaviour::StopsShort && order.len() > variation % 20
        {
            break;
        }
        if behaviour == Behaviour::ShufflesNeighbours {
            sides.swap(order.len() % 4, order.len() / 4 % 4);
        }
        for next in
            sides.iter().filter(|_| !is_repeat).map(|(down, right)| (here.0 + down, here.1 + right))
        {
            let is_open = grid.is_floor(next)
                || behaviour == Behaviour::IgnoresWalls && grid.at(next).is_some();
            let is_left_out =
                behaviour == Behaviour::SkipsLastColumn && grid.at((next.0, next.1 + 1)).is_none();
            if is_open
                && !is_left_out
                && if marks_late { !visited.contains(&next) } else { visited.insert(next) }
            {
                parents.entry(next).or_insert(here);
                children.entry(here).or_default().push(next);
                queue.extend(
                    Some(next).filter(|_| behaviour != Behaviour::SmallArray || queue.len() < 3),
                );
            }
        }
        if behaviour == Behaviour::StopsOnSight && parents.contains_key(&exit) {
            break;
        }
    }
    let mut path: Vec<Room> =
        std::iter::successors(Some(exit).filter(|exit| parents.contains_key(exit)), |room| {
            parents.get(room).copied()
        })
        .collect();
    path.reverse();
    let enqueued = order.iter().map(|room| children.remove(room).unwrap_or_default()).collect();
    Outcome { order, enqueued, path }
}
