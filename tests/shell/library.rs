//! The library, as another program would use it.

use std::collections::{HashSet, VecDeque};
use std::fmt::Write;
use std::rc::Rc;

use mazesh::{
    Colour, Direction, Maze, Outcome, Passage, Queue, Room, Search, State, read_maze,
    read_maze_with_warnings,
};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

#[test]
fn a_queue_owns_its_values_and_gives_them_up() {
    let value = Rc::new(());
    let mut queue = Queue::new();
    queue.enqueue(value.clone());
    queue.push_front(value.clone());
    assert_eq!(Rc::strong_count(&value), 3);
    drop(queue.dequeue());
    assert_eq!(Rc::strong_count(&value), 2, "a free node keeps nothing alive");
    drop(queue);
    assert_eq!(Rc::strong_count(&value), 1);
}

#[test]
fn a_step_tells_what_became_of_each_neighbour() {
    use Direction::{East, North, South, West};
    let maze = read_maze(b"2 3\nE 1 1\nDV 0 2 3").unwrap();
    let mut search = Search::new(maze).unwrap();
    let sides = |step: mazesh::Step| -> Vec<_> {
        step.neighbours().iter().map(|each| (each.side, each.outcome)).collect()
    };

    search.advance(1);
    let second = search.step().unwrap();
    assert_eq!((second.number(), second.room(), second.distance()), (2, Room::new(0, 1), 1));
    assert_eq!(
        sides(second),
        [
            (North, Outcome::Wall),
            (East, Outcome::Locked(Colour::Yellow)),
            (South, Outcome::Enqueued),
            (West, Outcome::Explored)
        ]
    );
    assert!(search.waiting().eq([Room::new(1, 0), Room::new(1, 1)]));
    assert_eq!(sides(search.step().unwrap())[1], (East, Outcome::AlreadyQueued));

    assert_eq!(sides(search.step().unwrap()), []);
    assert_eq!((search.state(), search.step()), (State::Solved, None));
}

#[test]
fn iterating_a_search_takes_the_same_steps_as_step() {
    let mut search = Search::new(read_maze(b"o..\n.#.\n..*").unwrap()).unwrap();
    let mut by_hand = search.clone();
    let expected: Vec<_> = std::iter::from_fn(|| by_hand.step()).collect();
    assert_eq!(expected.len(), 8);

    let first_three: Vec<_> = search.by_ref().take(3).collect();
    assert_eq!((search.steps(), search.state()), (3, State::Searching));
    assert!(first_three.into_iter().chain(&mut search).eq(expected));
    assert_eq!(
        (search.next(), search.state(), search.path_length()),
        (None, State::Solved, Some(4))
    );

    let no_path = Search::new(read_maze(b"o.#*").unwrap()).unwrap();
    assert!(no_path.map(|step| step.room()).eq([Room::new(0, 0), Room::new(0, 1)]));
}

#[test]
fn passages_are_told_for_any_room() {
    let maze = read_maze(b"2 2\nE 1 1\nWV 0 1\nDH 1 0 2").unwrap();
    let around = |room| Direction::ALL.map(|side| maze.passage(room, side));
    let (wall, door) = (Passage::Wall, Passage::Door(Colour::Green));
    assert_eq!(around(Room::new(0, 0)), [wall, wall, door, wall]);
    assert_eq!(around(Room::new(1, 0)), [door, Passage::Open, wall, wall]);
    for outside in [Room::new(2, 0), Room::new(u32::MAX, 0), Room::new(u32::MAX, u32::MAX)] {
        assert_eq!(around(outside), [wall; 4]);
    }
}

#[test]
fn warnings_hold_no_control_codes() {
    let (_, warnings) = read_maze_with_warnings(b"My \x1b[2J maze\no.*").unwrap();
    assert_eq!(warnings, ["line 1: skipped \"My �[2J maze\""]);
}

/// Steps and moves to the exit, worked out from the public passages. `keys` lie in their rooms.
fn model(maze: &Maze, keys: &[(Room, Colour)]) -> (u64, Option<u32>) {
    let found_in = |room: Room| {
        keys.iter().filter(|key| key.0 == room).fold(0, |bits, key| bits | 1 << key.1 as u8)
    };
    let start = maze.entrance().map(|room| (room, found_in(room))).unwrap();
    let (mut waiting, mut seen, mut steps) =
        (VecDeque::from([(start, 0)]), HashSet::from([start]), 0);
    while let Some(((room, held), distance)) = waiting.pop_front() {
        steps += 1;
        if maze.exits().any(|exit| exit == room) {
            return (steps, Some(distance));
        }
        for side in Direction::ALL {
            let is_open = match maze.passage(room, side) {
                Passage::Open => true,
                Passage::Door(colour) => held & 1 << colour as u8 != 0,
                _ => false,
            };
            let next = room.towards(side);
            let position = (next, held | found_in(next));
            if is_open && seen.insert(position) {
                waiting.push_back((position, distance + 1));
            }
        }
    }
    (steps, None)
}

/// Rooms are numbered in strips of 64 columns, so the widths lie around those edges.
#[test]
fn a_search_with_keys_agrees_with_the_model_at_any_width() {
    let mut random = Pcg32::new(1, 1);
    let mut below = |bound: u32| random.next_u32() % bound;
    let mut endings = HashSet::new();
    for cols in [1, 2, 3, 30, 31, 61, 62, 63, 64, 65, 126, 127, 128, 200].repeat(4) {
        let mut records = format!("6 {cols}\nS 0 {}\nE 5 {}\n", below(cols), below(cols));
        let keys = [Colour::Red, Colour::Yellow, Colour::Cyan]
            .map(|colour| (Room::new(below(6), below(cols)), colour));
        for (room, colour) in keys {
            writeln!(records, "K {} {} {}", room.row, room.col, colour as u8 + 1).unwrap();
        }
        for _ in 0..cols {
            for axis in ['H', 'V'] {
                writeln!(records, "W{axis} {} {}", below(6), below(cols)).unwrap();
                writeln!(records, "D{axis} {} {} {}", below(6), below(cols), 1 + below(6)).unwrap();
            }
        }
        let maze = read_maze(records.as_bytes()).unwrap();
        let mut search = Search::new(maze.clone()).unwrap();
        endings.insert(search.run() == State::Solved);
        assert_eq!((search.steps(), search.path_length()), model(&maze, &keys), "{records}");
        assert_eq!(search.path().map(|path| path.len() as u32 - 1), search.path_length());
    }
    assert_eq!(endings.len(), 2, "some are solved, and some are not");
}
