//! Every figure in `docs/speed.md`. `cargo bench -- WORD` runs only the sections that WORD names.

#![allow(clippy::print_stdout)]

#[cfg(unix)]
mod editor;
mod mazes;
mod priorities;
mod rig;
mod rivals;
mod trial;
mod watch;

use std::path::Path;
use std::sync::Arc;
use std::{env, fs};

use mazes::maze;
use mazesh::{Maze, Search};
use rig::{BINARY, Session, medians, milliseconds, run};
use rivals::Flat;

type Section = fn(&Path);

const KINDS: [&str; 3] = ["open", "walled", "perfect"];

fn main() {
    let arguments: Vec<String> =
        env::args().skip(1).filter(|argument| argument != "--bench").collect();
    // This program is also the two small rivals that whole processes are compared with, and a student.
    match arguments.first().map(String::as_str) {
        Some("do-nothing") => return,
        Some("student") => return trial::student(&arguments[1], &arguments[2]),
        Some("flat") => {
            return println!(
                "{}",
                Flat::parse(&fs::read(&arguments[1]).unwrap()).search_in_place()
            );
        }
        _ => {}
    }
    let folder = tempfile::tempdir().unwrap();
    let sections: &[(&str, Section)] = &[
        ("search", search),
        ("keys", keys),
        ("priorities", priorities::against_pathfinding),
        ("process", process),
        ("scale", scale),
        ("commands", commands),
        #[cfg(unix)]
        ("editor", editor::changes),
        ("scripts", scripts),
        ("class", class),
        ("runaway", runaway),
        ("trial", trial::class),
        ("watch", watch::solvers),
    ];
    for &(name, section) in sections {
        if arguments.is_empty() || arguments.iter().any(|wanted| wanted == name) {
            println!("\n## {name}");
            section(folder.path());
        }
    }
}

fn search(folder: &Path) {
    println!("| maze | ours, ms | flat, ms | ours / flat | pathfinding, ms | pathfinding / ours |");
    for (side, rounds) in [(1001, 41), (4001, 21)] {
        for kind in KINDS {
            let bytes = fs::read(folder.join(maze(folder, kind, side))).unwrap();
            let (maze, flat) = (Arc::new(mazesh::read_maze(&bytes).unwrap()), Flat::parse(&bytes));
            let (mut our_answer, mut steps, mut moves) = ((0, None), 0, 0);
            let mut ours = || {
                let mut search = Search::new(maze.clone()).unwrap();
                search.run();
                our_answer = (search.steps(), search.path_length());
            };
            let [ours, plain] = medians(rounds, [&mut ours, &mut || steps = flat.search()]);
            let [general] = medians(3, [&mut || moves = flat.pathfinding()]);
            assert_eq!(our_answer, (steps, Some(moves as u32)), "all three do the same search");
            println!(
                "| {kind} {side}² | {ours:.1} | {plain:.1} | {:.2} | {general:.0} | {:.1} |",
                ours / plain,
                general / ours
            );
        }
    }
}

/// A step with keys against a step in a plain maze of the same size.
fn keys(folder: &Path) {
    println!("| maze | steps with keys | ns a step with keys | ns a plain step | ratio |");
    for side in [301, 1001] {
        for (kind, percent) in [("open", 0), ("walled", 25)] {
            let plain = fs::read(folder.join(maze(folder, kind, side))).unwrap();
            let keyed = mazes::with_keys(side as u32, percent).into_bytes();
            let [keyed, plain] =
                [keyed, plain].map(|bytes| Arc::new(mazesh::read_maze(&bytes).unwrap()));
            let steps_in = |maze: &Arc<Maze>| {
                let mut search = Search::new(maze.clone()).unwrap();
                search.run();
                search.steps()
            };
            let (mut keyed_steps, mut plain_steps) = (0, 0);
            let [keyed_time, plain_time] = medians(
                9,
                [&mut || keyed_steps = steps_in(&keyed), &mut || plain_steps = steps_in(&plain)],
            );
            let keyed_step = keyed_time * 1e6 / keyed_steps as f64;
            let plain_step = plain_time * 1e6 / plain_steps as f64;
            println!(
                "| {kind} {side}² | {keyed_steps} | {keyed_step:.1} | {plain_step:.1} | {:.1} |",
                keyed_step / plain_step
            );
        }
    }
}

fn process(folder: &Path) {
    let rival = env::current_exe().unwrap();
    let compare = |title: &str, rounds, our_arguments: &[&str], their_arguments: &[&str]| {
        let [ours, theirs] = medians(
            rounds,
            [&mut || run(BINARY, folder, our_arguments), &mut || {
                run(&rival, folder, their_arguments)
            }],
        );
        println!("| {title} | {ours:.1} | {theirs:.1} | {:.2} |", ours / theirs);
    };
    println!("| job | ours, ms | minimal program, ms | ratio |");
    for kind in KINDS {
        let name = maze(folder, kind, 4001);
        compare(
            &format!("load and run {kind} 4001²"),
            41,
            &["-c", &format!("load {name}; run")],
            &["flat", &name],
        );
    }
    compare("start, solve `theseus`, exit", 501, &["solve", "theseus"], &["do-nothing"]);
}

fn scale(folder: &Path) {
    println!("| maze | load and run, ms | ns a room | peak, MB | bytes a room |");
    let measure = |title: &str, side: usize, commands: &str| {
        let (mut session, rooms) = (Session::start(folder), (side * side) as f64);
        let time = milliseconds(|| session.send(commands));
        let peak = session.peak_megabytes();
        println!(
            "| {title} {side}² | {time:.0} | {:.1} | {peak:.0} | {:.1} |",
            time * 1e6 / rooms,
            peak * 1e6 / rooms
        );
    };
    for kind in ["open", "perfect"] {
        for side in [1639, 5181, 16_383] {
            let name = maze(folder, kind, side);
            measure(kind, side, &format!("load {name}; run"));
            fs::remove_file(folder.join(name)).unwrap();
        }
    }
    // In the picture the exit is dark, so it has to be made floor again.
    run(BINARY, folder, &["-c", "generate 4001x4001 style=perfect seed=1; save m.png"]);
    measure(
        "PNG, perfect",
        4001,
        "load m.png; floor 3999,3999; set entrance 1,1; set exit 3999,3999; run",
    );
}

fn commands(folder: &Path) {
    println!("| command | ms |");
    let time = |setup: &str, title: &str, rounds: usize, commands: &[&str]| {
        let mut session = Session::start(folder);
        session.send(setup);
        for command in commands {
            println!(
                "| `{command}`{title} | {:.2} |",
                medians(rounds, [&mut || session.send(command)])[0]
            );
        }
    };
    let (large, small) = (maze(folder, "open", 4001), maze(folder, "open", 1001));
    time(
        &format!("load {large}; goto 8000000"),
        " half way through open 4001²",
        21,
        &["step", "show", "queue", "status"],
    );
    for name in [small, maze(folder, "walled", 1001)] {
        time(
            &format!("load {name}; run"),
            &format!(" at the end of {}²", name.replace(".txt", "").replace('-', " ")),
            21,
            &["back"],
        );
    }
    let load_small = format!("load {}", maze(folder, "open", 1001));
    time(&load_small, " of open 1001²", 3, &["save search.gif"]);
    time("", "", 3, &["generate 4001x4001 seed=1"]);
}

fn scripts(folder: &Path) {
    println!("| `step` commands with `--json` | ms | µs each |");
    for count in [10_000, 100_000] {
        fs::write(
            folder.join("steps.mzs"),
            format!("load {}\n{}", maze(folder, "open", 1001), "step\n".repeat(count)),
        )
        .unwrap();
        let [time] = medians(5, [&mut || run(BINARY, folder, &["--json", "steps.mzs"])]);
        println!("| {count} | {time:.0} | {:.1} |", time * 1e3 / count as f64);
    }
}

/// 200 outputs that each print every dequeue. Half are of a stack, and so need a diagnosis.
fn class(folder: &Path) {
    println!("| 200 outputs for | lines in all | ms |");
    for kind in ["loops", "open"] {
        let name = maze(folder, kind, 101);
        let outputs = ["queue", "stack"].map(|frontier| {
            run(
                BINARY,
                folder,
                &["-c", &format!("load {name}; set frontier {frontier}; save trace t.csv")],
            );
            let trace = fs::read_to_string(folder.join("t.csv")).unwrap();
            trace
                .lines()
                .filter_map(|row| row.split('"').nth(1))
                .map(|room| format!("Visiting ({room})\n"))
                .collect::<String>()
        });
        let files: Vec<String> = (0..200).map(|number| format!("{number}.txt")).collect();
        files
            .iter()
            .zip(outputs.iter().cycle())
            .for_each(|(file, output)| fs::write(folder.join(file), output).unwrap());
        let arguments: Vec<&str> =
            ["check", &name].into_iter().chain(files.iter().map(String::as_str)).collect();
        let [time] = medians(5, [&mut || run(BINARY, folder, &arguments)]);
        println!("| {kind} 101² | {} | {time:.0} |", 100 * outputs.concat().lines().count());
    }
}

/// A search that bounces between two rooms, on many lines and on one.
fn runaway(folder: &Path) {
    println!("| output | MB | ms | peak, MB |");
    let outputs = [
        ("100,000 lines", "Visiting (1, 1)\nVisiting (0, 1)\n", 50_000),
        ("6,250,000 lines", "Visiting (1, 1)\nVisiting (0, 1)\n", 3_125_000),
        ("one line", "(1, 1) -> (0, 1) -> ", 5_000_000),
    ];
    for (name, bounce, count) in outputs {
        fs::write(folder.join("runaway.txt"), bounce.repeat(count)).unwrap();
        let mut session = Session::start(folder);
        session.send("load yard");
        let time = milliseconds(|| session.send("check runaway.txt"));
        let size = (bounce.len() * count) as f64 / 1e6;
        println!("| {name} | {size:.1} | {time:.0} | {:.0} |", session.peak_megabytes());
    }
}
