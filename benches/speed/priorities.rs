//! Dijkstra's search and A*, against the `pathfinding` crate's.

use std::fs;
use std::path::Path;

use pathfinding::prelude::{astar, dijkstra};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::rig::{Session, medians};

const SIDE: u32 = 2001;
const ROOMS: u32 = SIDE * SIDE;

/// Each room's cost, or 0 for a wall.
struct Ground(Vec<u8>);

impl Ground {
    fn new(wall_percent: u32) -> Self {
        let mut chance = Pcg32::new(1, 1);
        let mut cost = |room: u32| {
            let (row, col) = (room / SIDE, room % SIDE);
            let is_by_an_end = row + col < 9 || row + col > 2 * SIDE - 9;
            let is_wall = chance.next_u32() % 100 < wall_percent && !is_by_an_end;
            if is_wall { 0 } else { 1 + (chance.next_u32() % 9) as u8 }
        };
        Self((0..ROOMS).map(&mut cost).collect())
    }

    /// As `format=costs` has it.
    fn digits(&self) -> Vec<u8> {
        let row =
            |costs: &[u8]| costs.iter().map(|cost| b'0' + cost).chain(*b"\n").collect::<Vec<_>>();
        self.0.chunks(SIDE as usize).flat_map(row).collect()
    }

    fn onward(&self, room: u32) -> impl Iterator<Item = (u32, u32)> + use<'_> {
        let (row, col) = (room / SIDE, room % SIDE);
        let around = [
            (row > 0).then(|| room - SIDE),
            (col + 1 < SIDE).then_some(room + 1),
            (row + 1 < SIDE).then_some(room + SIDE),
            (col > 0).then(|| room - 1),
        ];
        let priced = around.into_iter().flatten().map(|next| (next, self.0[next as usize].into()));
        priced.filter(|&(_, cost)| cost > 0)
    }

    fn least_cost_by(&self, search: &str) -> u32 {
        let (onward, is_exit) = (|&room: &u32| self.onward(room), |&room: &u32| room == ROOMS - 1);
        let estimate = |room: &u32| 2 * (SIDE - 1) - room / SIDE - room % SIDE;
        let found = match search {
            "dijkstra" => dijkstra(&0, onward, is_exit),
            _ => astar(&0, onward, estimate, is_exit),
        };
        found.unwrap().1
    }
}

pub fn against_pathfinding(folder: &Path) {
    println!("| maze | search | ours, ms | pathfinding, ms | pathfinding / ours | bytes a room |");
    let idle = {
        let mut session = Session::start(folder);
        session.send("load yard; run");
        session.peak_megabytes()
    };
    let start = |file: &str, search: &str| {
        let mut session = Session::start(folder);
        session.send(&format!("load {file} format=costs; set frontier {search}; run"));
        let bytes = (session.peak_megabytes() - idle) * 1e6 / f64::from(ROOMS);
        (session, bytes)
    };
    for (kind, wall_percent) in [("walled", 25), ("open", 0)] {
        let ground = Ground::new(wall_percent);
        fs::write(folder.join("costs.txt"), ground.digits()).unwrap();
        for search in ["dijkstra", "astar"] {
            let ((mut session, bytes), mut cost) = (start("costs.txt", search), 0);
            let [ours, theirs] = medians(
                5,
                [&mut || session.send("reset; run"), &mut || cost = ground.least_cost_by(search)],
            );
            session.send(&format!("expect path_cost {cost}"));
            let ratio = theirs / ours;
            println!("| {kind} | {search} | {ours:.0} | {theirs:.0} | {ratio:.1} | {bytes:.1} |");
        }
    }

    let mut digits = Ground::new(0).digits();
    let last_row = digits.len() - SIDE as usize - 1;
    digits[0] = b'o';
    digits[last_row..][..SIDE as usize].fill(b'*');
    fs::write(folder.join("exits.txt"), digits).unwrap();
    let (mut session, bytes) = start("exits.txt", "astar");
    let [ours] = medians(5, [&mut || session.send("reset; run")]);
    println!("| open, {SIDE} exits | astar | {ours:.0} | | | {bytes:.1} |");
}
