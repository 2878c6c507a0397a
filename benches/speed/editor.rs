//! How long the editor takes from a key to the end of the picture that answers it.

use std::io::{Read, Write};
use std::path::Path;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::rig::{BINARY, medians};

/// The last words of each picture.
const FOOTER: &[u8] = b"q leave";

pub fn changes(folder: &Path) {
    println!("| 500² | ms | drawn small, ms |");
    for (title, setup) in [
        ("open", "new 500x500"),
        ("corridors", "generate 500x500 seed=1"),
        ("no way out", "new 500x500; wall 250,0..250,499"),
        ("costs, Dijkstra", "new 500x500; cost 100,0..400,400 5; set frontier dijkstra"),
        ("costs, A*", "new 500x500; cost 100,0..400,400 5; set frontier astar"),
    ] {
        let [normal, small] =
            ["auto", "small"].map(|zoom| time(folder, &format!("{setup}; set zoom {zoom}; edit")));
        println!("| {title} | {normal:.1} | {small:.1} |");
    }
}

fn time(folder: &Path, commands: &str) -> f64 {
    let terminal =
        native_pty_system().openpty(PtySize { rows: 35, cols: 120, ..PtySize::default() }).unwrap();
    let mut command = CommandBuilder::new(BINARY);
    command.args(["-c", commands]);
    command.cwd(folder);
    command.env("TERM", "xterm-256color");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    let (mut screen, mut keyboard) =
        (terminal.master.try_clone_reader().unwrap(), terminal.master.take_writer().unwrap());
    let mut press = |key: &str| {
        keyboard.write_all(key.as_bytes()).unwrap();
        let (mut picture, mut piece) = (Vec::new(), [0; 1 << 16]);
        while memchr::memmem::find(&picture, FOOTER).is_none() {
            let length = screen.read(&mut piece).unwrap();
            assert!(length > 0, "the editor has ended");
            picture.extend(&piece[..length]);
        }
    };
    // The first picture comes unasked. Then the cursor leaves the entrance, where no wall can be built.
    ["", "\x1b[C", "\x1b[B"].into_iter().for_each(&mut press);
    let [median] = medians(101, [&mut || press(" ")]);
    child.kill().unwrap();
    median
}
