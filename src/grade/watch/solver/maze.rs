//! The maze that a search was in: from `--maze`, from a file that the program opened, or from a table
//! in its memory.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::frontier::Frontier;
use super::recording::{MazeFile, SearchRecording};
use super::rooms::transposed_if;
use super::tables::{AddedAndRefused, MISSING, Table, Use};
use super::trace::Trace;
use crate::format;
use crate::grade::watch::rank_in;
use crate::maze::{Cost, Ground, Maze, MazeKind, Room, Size};

const USUAL_WALLS: [&str; 6] = ["#", "█", "%", "wall", "blocked", MISSING];
const USUAL_FLOOR: [&str; 6] = [".", " ", "_", "open", "empty", "floor"];
/// Where a search enters both of two symbols, the one that comes first here is taken for the wall.
const LIKELY_WALLS: [&str; 6] = ["x", "w", "+", "*", "1", "true"];
const MAZE: &str = "maze* grid* lab* map* board* mat* field* wall* level*";
const NO_MAZE: &str = "visit* seen* dist* parent* prev* mark* explored* dir* move*";
/// The longest side of the maze that is drawn round the rooms of a search whose walls are unknown.
const LONGEST_SIDE: u32 = 1024;

#[derive(Clone, PartialEq, Eq)]
pub enum Origin {
    File(String),
    /// With its name in the program.
    Table(Option<String>),
    /// Only the rooms of the search are known.
    Unknown,
}

pub struct FoundMaze {
    /// The ends of a table are not set yet.
    pub maze: Maze,
    pub origin: Origin,
    /// The rooms that have a symbol of their own, such as `S` and `E`.
    pub markers: Vec<(Room, String)>,
    /// Whether the walls are known well enough to call a search correct that agrees with them.
    pub has_known_walls: bool,
    /// Whether the walls are certain enough to call a search wrong that disagrees with them.
    pub is_certain: bool,
}

/// It may transpose the `frontier`, so that its rooms are row first.
pub fn find(recording: &SearchRecording, trace: &Trace, frontier: &mut Frontier) -> FoundMaze {
    let counts_cost =
        recording.setup.algorithm().map_or(frontier.is_heap, |one| one.ranking().is_some());
    let rooms = &AddedAndRefused::of(frontier);
    let given = recording.setup.maze.as_ref().and_then(|file| of_file(file, frontier, rooms));
    let (found, is_transposed) = match given {
        Some((found, is_transposed)) => (FoundMaze { is_certain: true, ..found }, is_transposed),
        None => {
            let files = recording.opened.iter().filter_map(|file| of_file(file, frontier, rooms));
            choose(files, of_tables(trace, frontier, rooms, counts_cost), rooms)
                .unwrap_or_else(|| (around(frontier), false))
        }
    };
    if is_transposed {
        frontier.transpose();
    }
    found
}

/// A maze, and whether the search has its columns first.
type Candidate = (FoundMaze, bool);

/// A file has a name and marks the ends, but a table is what the program really searched.
fn choose(
    files: impl Iterator<Item = Candidate>,
    table: Option<Candidate>,
    rooms: &AddedAndRefused,
) -> Option<Candidate> {
    let misfits = |(one, is_transposed): &Candidate| misfits(&one.maze, rooms, *is_transposed);
    let differences = |(file, _): &Candidate| {
        let table = table
            .as_ref()
            .map(|(table, _)| &table.maze)
            .filter(|table| table.size() == file.maze.size())?;
        Some(
            table
                .size()
                .rooms()
                .filter(|&room| file.maze.is_floor(room) != table.is_floor(room))
                .count() as u64,
        )
    };
    let file =
        files.min_by_key(|file| (differences(file) != Some(0), !file.0.is_certain, misfits(file)));
    let differences = file.as_ref().and_then(differences);
    match (file, table) {
        (Some((file, is_transposed)), Some((table, _))) if differences == Some(0) => Some((
            FoundMaze {
                is_certain: file.is_certain || table.is_certain,
                markers: table.markers,
                ..file
            },
            is_transposed,
        )),
        (Some(file), Some((mut table, is_transposed))) if table.is_certain => {
            // The program may have added a wall. If most rooms differ, it or mazesh has misread the file.
            if file.0.is_certain
                && differences.is_some_and(|count| 2 * count > table.maze.size().area())
            {
                (table.has_known_walls, table.is_certain) = (false, false);
            }
            Some((table, is_transposed))
        }
        (Some(file), _) if file.0.is_certain || misfits(&file).0 == 0 => Some(file),
        (_, table) => table,
    }
}

/// How many walls the search expands, and how many rooms of floor it refuses.
fn misfits(maze: &Maze, rooms: &AddedAndRefused, is_transposed: bool) -> (usize, usize) {
    let is_floor = |&room: &Room| maze.is_floor(transposed_if(is_transposed, room));
    let walls = rooms.added.iter().filter(|&(room, &is_expanded)| is_expanded && !is_floor(room));
    (walls.count(), rooms.refused.iter().filter(|room| is_floor(room)).count())
}

/// A file is certain if it marks an end where the search begins.
fn of_file(file: &MazeFile, frontier: &Frontier, rooms: &AddedAndRefused) -> Option<Candidate> {
    let maze = format::read_maze(file.text.as_bytes()).ok()?;
    let fit = |is_transposed: bool| {
        let mut seeds = frontier.seeds().iter().map(|seed| transposed_if(is_transposed, seed.room));
        let (walls, floor) = misfits(&maze, rooms, is_transposed);
        let is_at_an_end = seeds.clone().all(|seed| maze.is_end(seed));
        let is_by_the_entrance =
            seeds.all(|seed| seed.neighbours().any(|next| maze.entrance() == Some(next)));
        (!is_at_an_end && !is_by_the_entrance, walls + floor, is_transposed)
    };
    let (starts_elsewhere, _, is_transposed) = fit(false).min(fit(true));
    let is_certain = !starts_elsewhere && maze.kind() != MazeKind::Keys;
    let origin = Origin::File(file.name.clone());
    Some((
        FoundMaze { maze, origin, markers: Vec::new(), has_known_walls: true, is_certain },
        is_transposed,
    ))
}

/// The table whose symbols best tell the rooms that were added from those that were refused.
fn of_tables(
    trace: &Trace,
    frontier: &Frontier,
    rooms: &AddedAndRefused,
    counts_cost: bool,
) -> Option<Candidate> {
    let (start, seed) = (frontier.start(), frontier.entries[0].room);
    let tables = Table::all(trace, frontier);
    let name = |table: &Table| trace.name_of(table.object, start);
    let fit = |&(table, is_transposed): &(&Table, bool)| {
        let (uses, outside) = table.uses(rooms, is_transposed);
        let is_named = |names| {
            name(table)
                .into_iter()
                .chain(table.field.as_deref())
                .any(|name| rank_in(names, name).is_some())
        };
        let mixed = |one: &Use| if one.is_avoided() { one.expanded } else { one.refused };
        let has_seed = table.size.contains(transposed_if(is_transposed, seed));
        let wrong = uses.values().map(mixed).sum::<usize>() + 2 * outside;
        let has_walls = uses.values().any(|one| one.is_avoided() && one.count > 1);
        let is_a_mark =
            uses.len() == 2 && uses.values().any(|one| one.count == 1 && one.added == 1);
        (
            !has_seed || is_a_mark,
            is_named(NO_MAZE),
            wrong,
            !has_walls,
            !is_named(MAZE),
            Reverse(table.size.area().min(16)),
            uses.len(),
            is_transposed,
        )
    };
    let ways = tables.iter().flat_map(|table| [(table, false), (table, true)]);
    let (fit, (table, is_transposed)) =
        ways.map(|way| (fit(&way), way)).min_by_key(|(fit, _)| *fit)?;
    if fit.0 || fit.1 {
        return None;
    }
    let (uses, outside) = table.uses(rooms, is_transposed);
    let at_seed = table.at(transposed_if(is_transposed, seed))?;
    let (walls, are_known) = walls_among(&uses, at_seed, counts_cost);

    let mut found = FoundMaze {
        maze: Maze::solid(table.size),
        origin: Origin::Table(name(table).map(String::from)),
        markers: Vec::new(),
        has_known_walls: are_known,
        is_certain: false,
    };
    let used = used_part(table, frontier, is_transposed);
    for (room, symbol) in table.size.rooms().filter_map(|room| Some((room, table.at(room)?))) {
        if walls.contains(symbol) || !used(room) {
            continue;
        }
        found.maze.set_ground(room, Ground::Floor);
        if is_marker(&uses, symbol) {
            found.markers.push((room, symbol.into()));
        }
        if let Some(cost) =
            symbol.parse().ok().and_then(Cost::new).filter(|_| counts_cost && uses.len() > 3)
        {
            found.maze.set_cost(room, cost);
        }
    }
    // A mistake either enters walls or misses floor. A search that does both is of another maze.
    let (entered, missed) = misfits(&found.maze, rooms, is_transposed);
    let kinds_of_floor =
        uses.keys().filter(|one| !walls.contains(*one) && !is_marker(&uses, one)).count();
    found.is_certain = are_known
        && outside == 0
        && (entered == 0 || missed == 0)
        && kinds_of_floor == 1
        && found.markers.len() <= 2;
    Some((found, is_transposed))
}

fn is_marker(uses: &BTreeMap<&str, Use>, symbol: &str) -> bool {
    uses.len() > 2 && uses[symbol].count == 1 && !is_among(&USUAL_WALLS, symbol)
}

fn is_among(symbols: &[&str], symbol: &str) -> bool {
    symbols.contains(&symbol.to_lowercase().as_str())
}

/// The symbols that are walls, and whether the search or a convention shows that.
fn walls_among<'a>(
    uses: &BTreeMap<&'a str, Use>,
    at_seed: &str,
    counts_cost: bool,
) -> (BTreeSet<&'a str>, bool) {
    let common: Vec<&str> =
        uses.keys().copied().filter(|symbol| !is_marker(uses, symbol)).collect();
    let has_usual_wall =
        common.iter().any(|one| is_among(&USUAL_WALLS, one) && *one != MISSING && *one != at_seed);
    let is_floor = |symbol: &&str| match uses[symbol] {
        _ if *symbol == at_seed => true,
        _ if is_among(&USUAL_WALLS, symbol) => false,
        _ if is_among(&USUAL_FLOOR, symbol) || has_usual_wall && common.len() == 2 => true,
        one => one.added > 0 && !one.is_avoided(),
    };
    let (floor, mut walls): (Vec<&str>, Vec<&str>) = common.iter().copied().partition(is_floor);
    if walls.iter().all(|one| *one == MISSING) && floor.len() == 2 && !counts_cost {
        // The search has entered both symbols.
        let likeness = |one: &&str| {
            let rank = LIKELY_WALLS.iter().position(|wall| one.eq_ignore_ascii_case(wall));
            (*one == at_seed, is_among(&USUAL_FLOOR, one), rank.unwrap_or(usize::MAX))
        };
        walls.extend(floor.iter().copied().min_by_key(likeness));
    }
    let are_known = !floor.is_empty() && !walls.is_empty();
    (walls.into_iter().collect(), are_known)
}

/// An array may be larger than its maze, or be used from index 1. It then has zeros, which the search
/// never enters, along two of its sides.
fn used_part(
    table: &Table,
    frontier: &Frontier,
    is_transposed: bool,
) -> impl Fn(Room) -> bool + use<> {
    let is_used = |room: &Room| {
        frontier.was_added(transposed_if(is_transposed, *room))
            || !matches!(table.at(*room), Some("0" | "false"))
    };
    let (mut first, mut last) = (table.size.last_room(), Room::default());
    for room in table.size.rooms().filter(is_used) {
        first = Room::new(first.row.min(room.row), first.col.min(room.col));
        last = Room::new(last.row.max(room.row), last.col.max(room.col));
    }
    let is_from_one = first == Room::new(1, 1);
    let spare = (table.size.rows - 1 - last.row).min(table.size.cols - 1 - last.col);
    let is_too_large = spare > 1 || is_from_one && spare > 0;
    move |room| {
        !(is_from_one && room.row.min(room.col) == 0
            || is_too_large && (room.row > last.row || room.col > last.col))
    }
}

fn around(frontier: &Frontier) -> FoundMaze {
    let side = |coordinate: fn(Room) -> u32| {
        let all = frontier.entries.iter().map(|entry| coordinate(entry.room));
        all.filter(|&one| one < LONGEST_SIDE).max().unwrap_or(0) + 1
    };
    let maze = Maze::open(
        MazeKind::Blocks,
        Size { cols: side(|room| room.col), rows: side(|room| room.row) },
    );
    FoundMaze {
        maze,
        origin: Origin::Unknown,
        markers: Vec::new(),
        has_known_walls: false,
        is_certain: false,
    }
}
