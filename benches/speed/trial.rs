//! `mazesh test` on a class, and how much of the time is mazesh's own.

use std::collections::{HashMap, VecDeque};
use std::fmt::Write as _;
use std::io::{self, Write as _};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::rig::{BINARY, medians, milliseconds, run};

const STUDENTS: usize = 200;

/// Half the class has a stack for its queue, and so needs its failure shrunk.
pub fn class(folder: &Path) {
    let folders: Vec<String> = (0..STUDENTS).map(|number| format!("class/{number}")).collect();
    for (number, name) in folders.iter().enumerate() {
        fs::create_dir_all(folder.join(name)).unwrap();
        if number % 2 == 1 {
            fs::write(folder.join(name).join("stack"), "").unwrap();
        }
    }
    // `python3` may be a wrapper that takes far longer to start than the interpreter.
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let interpreter = String::from_utf8(asked.unwrap().stdout).unwrap();
    let [python] = medians(21, [&mut || run(interpreter.trim(), folder, &["-S", "-c", "pass"])]);
    println!(
        "| each prints | runs | in all, s | mazesh's own, s | ms a run | starting Python, ms |"
    );
    for prints in ["its path", "every dequeue"] {
        let tally = folder.join("runs");
        fs::write(&tally, "").unwrap();
        let mut command = Command::new(BINARY);
        command.args(["test", "--each"]).args(&folders).arg("--").arg(env::current_exe().unwrap());
        command.args(["student", prints]).arg(&tally).current_dir(folder);
        let mut own = 0.0;
        let all = milliseconds(|| own = own_seconds(command)) / 1e3;
        let runs = fs::metadata(tally).unwrap().len();
        let each = own * 1e3 / runs as f64;
        println!("| {prints} | {runs} | {all:.1} | {own:.1} | {each:.2} | {python:.0} |");
    }
}

/// The processor time of `command` without its children's, which Linux tells until it is waited for.
fn own_seconds(mut command: Command) -> f64 {
    const TICKS_A_SECOND: f64 = 100.0;
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let rows = io::read_to_string(child.stdout.take().unwrap()).unwrap();
    let stat = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap_or_default();
    child.wait().unwrap();
    assert!(rows.contains("100 correct, 100 wrong"), "{rows}");
    let user_and_system = stat.split(' ').skip(13).take(2);
    user_and_system.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_A_SECOND
}

/// A student's program. It adds a byte to the `tally` of runs.
pub fn student(prints: &str, tally: &str) {
    fs::File::options().append(true).open(tally).unwrap().write_all(b".").unwrap();
    let (text, is_stack) = (io::read_to_string(io::stdin()).unwrap(), Path::new("stack").exists());
    let grid: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    let at =
        |(row, col): (usize, usize)| *grid.get(row).and_then(|row| row.get(col)).unwrap_or(&b'#');
    let mut rooms = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col)));
    let start = rooms.find(|&room| at(room) == b'o').unwrap();
    let (mut waiting, mut parents) = (VecDeque::from([start]), HashMap::from([(start, None)]));
    let (mut output, mut exit) = (String::new(), None);
    while exit.is_none()
        && let Some(room @ (row, col)) =
            if is_stack { waiting.pop_back() } else { waiting.pop_front() }
    {
        if prints == "every dequeue" {
            writeln!(output, "Visiting {room:?}").unwrap();
        }
        exit = Some(room).filter(|&room| at(room) == b'*');
        for next in
            [(row.wrapping_sub(1), col), (row, col + 1), (row + 1, col), (row, col.wrapping_sub(1))]
        {
            if at(next) != b'#' && !parents.contains_key(&next) {
                parents.insert(next, Some(room));
                waiting.push_back(next);
            }
        }
    }
    let path: Vec<_> = std::iter::successors(exit, |room| parents[room]).collect();
    println!(
        "{output}{}",
        if path.is_empty() { "No path".into() } else { format!("Path: {path:?}") }
    );
}
