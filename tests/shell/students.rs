//! Small searches, right and wrong, as students write them.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::support::{Grid, Room, SIDES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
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

/// `twist` picks the order of the neighbours, the lost direction and the moment at which it stops short.
pub fn search(grid: &Grid, habit: Habit, twist: usize) -> Outcome {
    let (start, exit) = (grid.find('o'), grid.find('*'));
    let mut sides: Vec<Room> = SIDES.iter().map(|side| side.1).collect();
    sides.rotate_left(twist % 4);
    sides.swap(1, 1 + twist / 4 % 3);
    match habit {
        Habit::Diagonals => sides.extend([(-1, -1), (-1, 1), (1, -1), (1, 1)]),
        Habit::ThreeDirections => sides.truncate(3),
        _ => {}
    }
    let marks_late = matches!(habit, Habit::MarksLate | Habit::Recursion);
    let (mut queue, mut marked) = (VecDeque::from([start]), HashSet::from([start]));
    let (mut order, mut parents) = (Vec::new(), HashMap::new());
    let mut children: HashMap<Room, Vec<Room>> = HashMap::new();
    while let Some(here) = if matches!(habit, Habit::Stack | Habit::Recursion) {
        queue.pop_back()
    } else {
        queue.pop_front()
    } {
        let is_repeat = marks_late && !marked.insert(here) && here != start;
        if !(is_repeat && habit == Habit::Recursion) {
            order.push(here);
        }
        if here == exit && habit != Habit::ExploresAll
            || habit == Habit::StopsShort && order.len() > twist % 20
        {
            break;
        }
        if habit == Habit::ShufflesNeighbours {
            sides.swap(order.len() % 4, order.len() / 4 % 4);
        }
        for next in
            sides.iter().filter(|_| !is_repeat).map(|(down, right)| (here.0 + down, here.1 + right))
        {
            let is_open =
                grid.is_floor(next) || habit == Habit::IgnoresWalls && grid.at(next).is_some();
            let is_fenced_off =
                habit == Habit::SkipsLastColumn && grid.at((next.0, next.1 + 1)).is_none();
            if is_open
                && !is_fenced_off
                && if marks_late { !marked.contains(&next) } else { marked.insert(next) }
            {
                parents.entry(next).or_insert(here);
                children.entry(here).or_default().push(next);
                queue.extend(Some(next).filter(|_| habit != Habit::SmallArray || queue.len() < 3));
            }
        }
        if habit == Habit::StopsOnSight && parents.contains_key(&exit) {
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
