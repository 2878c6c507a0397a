//! The rules of the two games, through scripts.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};

use crate::support::{Grid, Room, SIDES, TestFolder, assert_has, room, rooms, strings};

const LOCKED: &str = "1 4\nS 0 1\nE 0 3\nK 0 0 2\nDV 0 2 2\nM 0 1 one\nM 0 1 two\n";

#[test]
fn doors_need_keys_and_a_refused_move_drops_the_rest() {
    let folder = TestFolder::with("m", LOCKED);
    let objects = folder.all("load m; play; go EW; hint; go WNE; go EEEW; go W; hint");
    assert_eq!(
        objects[1]["game"],
        json!({ "state": "playing", "player": [0, 1], "moves": 0, "keys": [], "messages": ["one", "two"] })
    );
    assert_eq!((&objects[2]["game"], &objects[3]["hint"]), (&objects[1]["game"], &"W".into()));
    assert_eq!(
        objects[4]["game"],
        json!({ "state": "playing", "player": [0, 0], "moves": 1, "keys": [2], "messages": [] })
    );
    assert_eq!(
        (&objects[5]["game"]["state"], &objects[5]["game"]["moves"]),
        (&"won".into(), &4.into())
    );
    assert_eq!((&objects[6]["game"], &objects[7]["hint"]), (&objects[5]["game"], &Value::Null));

    assert_has(&folder.text("load m; play; go E"), "locked: it needs the green (2) key");
    assert_has(
        &folder.text("load m; play; go WEWEEE"),
        "You won in 6 moves; the shortest path has 4.",
    );
    assert_has(&folder.error("load m; go E"), "no game is running");
}

#[test]
fn an_unsolvable_maze_names_the_keys_out_of_reach() {
    let text = TestFolder::with("m", "1 3\nE 0 2\nDV 0 1 4\nK 0 1 4\nDV 0 2 6").text("load m; run");
    assert_has(
        &text,
        "keys that cannot be reached: blue (4)\n  doors with no key in the maze: cyan (6)",
    );
}

#[test]
fn box_characters_join_up() {
    let folder = TestFolder::with("m", "2 2\nE 1 1\nWV 0 1\nWH 1 0\nDH 1 1 3\nWV 1 1");
    assert_has(
        &folder.text("load m; play"),
        "    ┌───┬───┐\n  0 │ @ │   │\n    ├───┼─3─┤\n  1 │   │ * │\n    └───┴───┘",
    );
}

#[test]
fn a_hunt_leaves_the_search_and_the_walk_alone() {
    let objects =
        TestFolder::new().all("load cellar; step 4; play; go E; hunt seed=1; go SE; queue; play");
    assert_eq!((&objects[6]["steps"], &objects[6]["cols"]), (&4.into(), &5.into()));
    assert_eq!(objects[7]["game"], objects[3]["game"]);
    assert_has(
        &TestFolder::new().error("hunt; load yard; play; wall 0,0; go E"),
        "no game is running",
    );
}

#[test]
fn cheating_makes_one_kill_enough() {
    let game =
        &TestFolder::new().json("hunt seed=16; cheat; go EESSWWSSEEEEEESSEEESSEESNWWNNE")["game"];
    assert_eq!((&game["state"], rooms(&game["monsters"]).len()), (&"won".into(), 2));
}

#[test]
fn a_hunt_that_cannot_be_says_why() {
    for (refused, reason) in [
        ("hunt 6x20", "6x20 is too small; the smallest size is 7x7"),
        ("hunt 9999x9999", "the limit for a hunt is 500x500"),
        ("hunt monsters=0", "space for 1 to 18 monsters"),
        ("hunt monsters=500", "space for 1 to 18 monsters"),
        ("load yard; play; cheat", "works only in a hunt"),
    ] {
        assert_has(&TestFolder::new().error(refused), reason);
    }
}

/// What the rules are checked against: the board, and the rooms the player has been near.
struct Referee {
    board: Grid,
    seen: HashSet<Room>,
    chase: bool,
}

impl Referee {
    fn check_board(&self, game: &Value) {
        let (rows, cols) = (self.board.0.len() as i64, self.board.0[0].len() as i64);
        let corners = HashSet::from([(1, cols - 2), (rows - 2, 1), (rows - 2, cols - 2)]);
        assert_eq!(
            (room(&game["player"]), HashSet::from_iter(rooms(&game["monsters"]))),
            ((1, 1), corners)
        );
        assert!(self.board.loops() >= 3);
        let is_open_block = |(row, col): Room| {
            [(0, 0), (0, 1), (1, 0), (1, 1)]
                .iter()
                .all(|(down, right)| self.board.is_floor((row + down, col + right)))
        };
        assert!(!self.board.rooms().any(is_open_block));
    }

    fn check_sight(&mut self, game: &Value) {
        let (player, power, monsters) =
            (room(&game["player"]), room(&game["power"]), rooms(&game["monsters"]));
        self.seen.extend(
            self.board
                .rooms()
                .filter(|room| (room.0 - player.0).abs() <= 1 && (room.1 - player.1).abs() <= 1),
        );
        assert!(power != player && self.board.is_floor(power));
        let shown = Grid(strings(&game["grid"]));
        for room in self.board.rooms() {
            let is_outer = SIDES
                .iter()
                .any(|(_, (down, right))| self.board.at((room.0 + down, room.1 + right)).is_none());
            let wanted = match room {
                _ if room == player => {
                    if game["state"] == "lost" {
                        'X'
                    } else {
                        '@'
                    }
                }
                _ if monsters.contains(&room) => '!',
                _ if room == power => '$',
                _ if game["state"] == "playing" && !is_outer && !self.seen.contains(&room) => '.',
                _ if self.board.is_floor(room) => ' ',
                _ => '#',
            };
            assert_eq!(shown.at(room), Some(wanted), "{room:?} in {game}");
        }
    }

    /// Holds one turn to the rules. `earlier` is the turn before `before`.
    fn check_turn(&self, earlier: &Value, before: &Value, after: &Value) {
        let player = room(&after["player"]);
        let [old, older, new] = [before, earlier, after].map(|game| rooms(&game["monsters"]));
        let kills = (old.len() - new.len()) as u64;
        let collected = u64::from(player == room(&before["power"]));
        assert_eq!(after["powers"], before["powers"].as_u64().unwrap() + collected - kills);
        assert_eq!(after["power"] != before["power"], collected == 1);
        assert_eq!(after["state"] == "won", new.is_empty());
        assert_eq!(after["state"] == "lost", new.contains(&player));
        assert!(after["state"] != "lost" || after["powers"] == 0);
        assert!(
            !old.contains(&player) || kills > 0 || after["state"] == "lost",
            "nobody slips through"
        );
        if kills > 0 || old.contains(&player) {
            return;
        }
        let distances = self.board.distances(player);
        for (index, (from, to)) in old.iter().zip(&new).enumerate() {
            let ways = self.board.neighbours(*from);
            if !self.chase {
                assert!(ways.contains(to));
                assert!(
                    older.len() != old.len() || older[index] != *to || ways.len() == 1,
                    "it turns back only in a dead end"
                );
            } else if after["moves"].as_u64().unwrap().is_multiple_of(2) {
                assert!(ways.contains(to) && distances[to] + 1 == distances[from]);
            } else {
                assert_eq!(from, to);
            }
        }
    }
}

#[test]
fn every_rule_of_the_hunt_holds_over_many_games() {
    let folder = TestFolder::new();
    let mut child = folder.command(&["--json"]).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut send = move |command: &str| -> Value {
        input.write_all(format!("{command}\n").as_bytes()).unwrap();
        serde_json::from_str(&output.next().unwrap().unwrap()).unwrap()
    };
    let (mut chance, mut endings) = (Pcg32::new(1, 1), HashSet::new());
    for seed in 0..90 {
        let chase = seed % 3 == 0;
        let start = format!(
            "hunt {}x{} seed={seed} {}",
            7 + seed % 14,
            7 + seed % 9,
            if chase { "chase" } else { "" }
        );
        send(&start);
        let mut referee = Referee {
            board: Grid(strings(&send("reveal")["game"]["grid"])),
            seen: HashSet::new(),
            chase,
        };
        let mut game = send(&start)["game"].take();
        referee.check_board(&game);
        referee.check_sight(&game);
        let (mut earlier, mut played) = (game.clone(), Vec::new());
        while game["state"] == "playing" && played.len() < 150 {
            let (player, hint) =
                (room(&game["player"]), send("hint")["hint"].as_str().unwrap().to_owned());
            let aims = if game["powers"] == 0 {
                vec![room(&game["power"])]
            } else {
                rooms(&game["monsters"])
            };
            let nearest = |from: Room| {
                aims.iter().map(|aim| referee.board.distances(from)[aim]).min().unwrap()
            };
            let target = |letter: char| {
                SIDES
                    .iter()
                    .find(|side| side.0 == letter)
                    .map(|(_, by)| (player.0 + by.0, player.1 + by.1))
                    .unwrap()
            };
            let hint = hint.chars().next().unwrap();
            assert_eq!(nearest(target(hint)) + 1, nearest(player));

            let letter = if chance.next_u32().is_multiple_of(4) {
                SIDES[chance.next_u32() as usize % 4].0
            } else {
                hint
            };
            played.push(format!("go {letter}"));
            let next = send(&format!("go {letter}"))["game"].take();
            if referee.board.is_floor(target(letter)) {
                assert_eq!(room(&next["player"]), target(letter));
                referee.check_turn(&earlier, &game, &next);
                referee.check_sight(&next);
                earlier = std::mem::replace(&mut game, next);
            } else {
                assert_eq!(next, game, "a wall costs no turn");
            }
        }
        assert_eq!(folder.json(&format!("{start}; {}", played.join("; ")))["game"], game);
        endings.insert(game["state"].to_string());
    }
    assert!(endings.contains("\"won\"") && endings.contains("\"lost\""));
    drop(send);
    assert!(child.wait().unwrap().success());
}
