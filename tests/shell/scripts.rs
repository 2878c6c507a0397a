//! The command line, scripts, JSON and exit statuses.

use std::fs;
use std::io::{Read, Write};

use serde_json::json;

use crate::demo::LANGUAGES;
use crate::support::{ROOT, TestFolder, assert_has, finish, strings};

#[test]
fn solve_gives_the_verdict_and_the_explored_grid() {
    let folder = TestFolder::new();
    let wanted =
        "solvable: 14 steps, a shortest path of 12 moves\nxxx#..\nx#x#*#\nx#x#x#\no#xxxx\n";
    let maze = fs::read(format!("{ROOT}/mazes/theseus.txt")).unwrap();
    let asked = folder.pipe(&["solve"], "theseus\n");
    assert_has(&asked.err, "Maze file");
    for ran in [folder.run(&["solve", "theseus"]), folder.pipe(&["solve", "-"], maze), asked] {
        assert_eq!((ran.status, ran.out.as_str()), (0, wanted));
    }
    let solved = folder.run(&["solve", "--json", "theseus"]).objects();
    assert_eq!(
        (solved.len(), &solved[0]["grid"]),
        (1, &folder.json("load theseus; run; show explored")["grid"])
    );

    let unsolvable = folder.run(&["solve", "island"]);
    assert_eq!(unsolvable.status, 1);
    assert_has(&unsolvable.out, "47 of 48 open rooms reachable");
    assert_eq!(folder.run(&["solve"]).status, 2);
}

#[test]
fn json_has_an_object_for_each_command() {
    let objects = TestFolder::new()
        .all("help; LOAD yard # a comment\nstep 3; queue; queue 2; path; run; path; step");
    let commands: Vec<&str> =
        objects.iter().map(|object| object["command"].as_str().unwrap()).collect();
    assert_eq!(commands, ["help", "load", "step", "queue", "queue", "path", "run", "path", "step"]);
    assert!(objects[0].get("state").is_none());
    let loaded = json!({ "command": "load", "rows": 5, "cols": 7, "state": "ready", "steps": 0, "queue_len": 1, "peak_queue": 1, "path_length": null, "path_cost": null, "warnings": [] });
    assert_eq!(objects[1], loaded);
    assert_eq!(objects[3]["queue"], json!([[2, 1], [1, 0], [0, 2], [0, 0], [1, 3]]));
    assert_eq!(objects[4]["queue"], json!([[2, 1], [1, 0]]));
    assert_eq!(objects[5]["path"], json!(null));
    assert_eq!(objects[7]["path"], json!([[1, 1], [1, 2], [1, 3], [1, 4], [2, 4], [2, 5], [3, 5]]));
    assert_eq!(objects[8]["steps"], 24);
}

#[test]
fn a_failure_stops_a_script_and_names_its_line() {
    let folder = TestFolder::with("s.mzs", "load yard\n\nstpe 2\necho after");
    let stopped = folder.run(&["s.mzs"]);
    assert_eq!(
        stopped.err,
        "s.mzs:3: error: unknown command 'stpe'; did you mean `step`?\n  stpe 2\n  ^^^^\n"
    );
    assert!(stopped.status == 2 && !stopped.out.contains("after"));
    let kept = folder.run(&["--keep-going", "--echo", "-f", "s.mzs"]);
    assert!(kept.status == 2 && kept.out.ends_with("yard:0> echo after\nafter\n"));
    assert!(folder.run(&["--json", "s.mzs"]).last()["error"].is_string());
    assert!(folder.run(&["--json", "--bogus"]).last()["error"].is_string());
}

#[test]
fn the_highest_exit_status_wins() {
    let status = |commands: &str| TestFolder::new().run(&["--keep-going", "-c", commands]).status;
    assert_eq!(status("load island; run; expect state unsolvable; expect path_length null"), 0);
    assert_eq!(status("load yard; expect steps 1; step"), 1);
    assert_eq!(status("bogus; load yard; expect steps 1"), 2);
    assert_eq!(status("quit; bogus"), 0);
    assert_eq!(TestFolder::new().run(&["-c", "expect steps 9", "solve", "theseus"]).status, 2);
}

#[test]
fn files_are_found_beside_the_script_then_here_then_built_in() {
    let folder = TestFolder::with("week 1/s.mzs", "load yard; expect cols 2; source 'inner;.mzs'");
    folder.write("week 1/yard", "o*");
    folder.write("week 1/inner;.mzs", "load ~/yard; expect cols 3");
    folder.write("yard", "o.*");
    if cfg!(unix) {
        assert_eq!(folder.all("source \"week 1/s.mzs\"").len(), 6);
    }
    assert_eq!(folder.json("load yard")["cols"], 3);
    assert_eq!(folder.run(&["--json", "theseus", "-c", "run"]).last()["steps"], 14);
}

#[test]
fn sourcing_has_limits() {
    let folder = TestFolder::with("self.mzs", "source self.mzs\nsource self.mzs");
    assert_has(&folder.run(&["--keep-going", "self.mzs"]).err, "runs itself");
    (0..33).for_each(|depth| folder.write(&depth.to_string(), format!("source {}", depth + 1)));
    folder.write("33", "echo deepest");
    assert_has(&folder.text("source 2"), "deepest");
    assert_has(&folder.error("source 1"), "limit of 32");
    assert_has(&folder.pipe(&[], format!("echo {}", "x".repeat(70_000))).err, "64 KiB");
}

#[test]
fn every_example_script_runs() {
    for entry in fs::read_dir(format!("{ROOT}/scripts")).unwrap() {
        let ran = TestFolder::new().run(&[entry.unwrap().path().to_str().unwrap()]);
        assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    }
}

#[test]
fn a_lesson_works_whatever_was_set_before_it() {
    for lesson in ["tour", "stack", "marking", "keys", "bugs", "ring"] {
        let settled = TestFolder::new().json(&format!(
            "set order WSEN; set frontier stack; set mark dequeue; set bug no-link; set pace line; source {lesson}; set"
        ));
        assert_has(settled["text"].as_str().unwrap(), "order NESW, frontier queue, mark enqueue");
        assert_has(settled["text"].as_str().unwrap(), "queue linked, capacity 4, bug none");
    }
}

#[test]
fn every_screen_of_the_lessons_on_the_queue_fits_in_every_language() {
    for lesson in ["queue", "bugs", "ring"] {
        let script = fs::read_to_string(format!("{ROOT}/scripts/{lesson}.mzs")).unwrap();
        let script = script.replace("\nclear\n", "\necho <<\n").replace("\npause\n", "\necho >>\n");
        for language in LANGUAGES {
            let folder = TestFolder::new();
            let mut command = folder.command(&[]);
            command.env("COLUMNS", "80").env("LINES", "24");
            let ran = finish(command, format!("set language {language}\n{script}").as_bytes());
            assert_eq!(ran.status, 0);
            for screen in ran.out.split("<<\n").skip(1) {
                let lines: Vec<&str> = screen.lines().take_while(|line| *line != ">>").collect();
                let is_narrow = lines.iter().all(|line| line.chars().count() <= 80);
                assert!(is_narrow && lines.len() < 24, "{}", lines.join("\n"));
            }
        }
    }
}

#[test]
fn every_example_maze_is_built_in_and_clean() {
    for entry in fs::read_dir(format!("{ROOT}/mazes")).unwrap() {
        let name = entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
        let objects = TestFolder::new().all(&format!("load {name}; run"));
        assert!(strings(&objects[0]["warnings"]).is_empty());
        assert_eq!(objects[1]["state"] == "solved", name != "island", "{name}");
    }
}

#[test]
fn colour_is_for_terminals_unless_asked_for() {
    let folder = TestFolder::new();
    assert!(!folder.text("load yard; run").contains('\x1b'));
    assert!(folder.run(&["--color", "always", "solve", "yard"]).out.contains('\x1b'));
    assert!(!folder.run(&["--color", "always", "--json", "solve", "yard"]).out.contains('\x1b'));
    let ascii = folder.text("set glyphs ascii; load manor; step 9; queue nodes; status; show parents; run; path; play; hint; reset; into 60; source bugs; source ring; help next");
    assert!(ascii.is_ascii(), "{ascii}");
}

#[test]
fn the_environment_can_force_colour_and_the_flag_overrules_it() {
    let has_colour = |variable: &str, flag: &str| {
        let folder = TestFolder::new();
        let mut command = folder.command(&["--color", flag, "solve", "yard"]);
        command.env(variable, "1");
        finish(command, b"").out.contains('\x1b')
    };
    assert!(has_colour("CLICOLOR_FORCE", "auto") && !has_colour("CLICOLOR_FORCE", "never"));
    assert!(has_colour("NO_COLOR", "always") && !has_colour("CLICOLOR", "auto"));
}

#[test]
fn a_closed_pipe_stops_only_commands_that_come_from_a_pipe() {
    let script = "generate 1001x1001 seed=1; show all; save s; expect steps 1";
    let folder = TestFolder::with("s.mzs", script);
    for (arguments, status) in [(&["-c", script][..], 1), (&["s.mzs"], 1), (&[], 2)] {
        let mut child = folder.command(arguments).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(script.as_bytes());
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status), "{arguments:?}");
        assert_eq!(std::fs::remove_file(folder.path("s")).is_ok(), status == 1);
    }
}

#[test]
fn a_class_is_judged_to_its_end_though_nobody_reads_the_rows() {
    let folder = TestFolder::with("right", "solvable");
    folder.write("wrong", "no path");
    let arguments = [vec!["check", "--json", "yard"], vec!["right"; 500], vec!["wrong"]].concat();
    let mut child = folder.command(&arguments).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_log_on_a_full_disk_gets_one_warning() {
    let ran =
        TestFolder::new().run(&["--log", "/dev/full", "-c", "load yard; run; load open; run"]);
    assert_eq!((ran.status, ran.err.lines().count()), (0, 1));
    assert_has(&ran.err, "warning: cannot write the log /dev/full: no space left");
}

#[test]
fn the_log_keeps_what_its_level_asks_for() {
    let folder = TestFolder::new();
    let commands = "load cellar; run; save s; play; go E; bogus";
    folder.run(&["--log", "info", "-c", commands]);
    for wanted in [
        "Z INFO  loaded cellar",
        "solved in 23 steps",
        "saved the search to s",
        "move E",
        "ERROR -c:1: unknown command",
    ] {
        assert_has(&folder.read("info"), wanted);
    }
    (0..2).for_each(|_| {
        drop(folder.run(&["--log", "error", "--log-level", "error", "-c", commands]))
    });
    assert_eq!(folder.read("error").lines().count(), 2);

    let quiet = TestFolder::new();
    quiet.text("load yard; run");
    assert_eq!(fs::read_dir(quiet.path("")).unwrap().count(), 0);
}
