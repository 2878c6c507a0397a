//! `mazesh watch` on a whole solver, against the same run with no recording.

use std::fs;
use std::path::Path;

use crate::mazes::maze;
use crate::rig::{BINARY, medians, run};

const PYTHON: &str = include_str!("../../docs/samples/solve.py");
const JAVA: [(&str, &str); 4] = [
    ("Main.java", include_str!("../../tests/programs/assignment/Main.java")),
    ("Node.java", include_str!("../../tests/programs/assignment/Node.java")),
    ("Queue.java", include_str!("../../tests/programs/assignment/Queue.java")),
    ("Room.java", include_str!("../../tests/programs/assignment/Room.java")),
];

/// Both programs have their mistake taken out. Every room of an open maze is explored.
pub fn solvers(folder: &Path) {
    fs::write(folder.join("solve.py"), PYTHON.replace("cols - 1", "cols")).unwrap();
    for (name, source) in JAVA {
        let mended = source.replace("return room;", "if (head == null) tail = null; return room;");
        let with_argument = mended.replace("new Scanner(System.in).nextLine()", "args[0]");
        fs::write(folder.join(name), with_argument).unwrap();
    }
    println!("| program | open maze | alone, s | `watch`, s | recording, MB | `load`, s |");
    for file in ["solve.py", "Main.java"] {
        for side in [15, 100] {
            let name = maze(folder, "open", side);
            let mut alone = || {
                if file == "solve.py" {
                    return run("python3", folder, &[file, &name]);
                }
                run("javac", folder, &["-d", "classes", file]);
                run("java", folder, &["-cp", "classes", "Main", &name]);
            };
            let mut watched = || run(BINARY, folder, &["watch", file, "--", &name]);
            run(BINARY, folder, &["watch", file, "-c", "save run.recording", "--", &name]);
            let mut loaded = || run(BINARY, folder, &["-c", "load run.recording"]);
            let [alone, watched, loaded] =
                medians(5, [&mut alone, &mut watched, &mut loaded]).map(|time| time / 1e3);
            let size = fs::metadata(folder.join("run.recording")).unwrap().len() as f64 / 1e6;
            println!(
                "| `{file}` | {side}² | {alone:.2} | {watched:.2} | {size:.1} | {loaded:.2} |"
            );
        }
    }
}
