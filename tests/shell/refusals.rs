//! Files that are not mazes, and text with codes that could control a terminal.

use std::io::Write;

use crate::support::{TestFolder, assert_has};

#[test]
fn a_file_that_is_not_a_maze_is_named_and_the_current_search_is_kept() {
    let files: [(&[u8], &str); 9] = [
        (b"BM\x36\x03\0\0\0\0\0\0", "a BMP picture"),
        (b"\xFF\xD8\xFF\xE0", "a JPEG picture"),
        (b"", "the file is empty"),
        (b"%PDF-1.7\n", "a PDF file"),
        (b"PK\x03\x04rest", "Word"),
        (b"\x7fELF\x02\x01\x01\0\0\0", "binary data"),
        (b"40000 40000\no.*\n", "over the limit of 268,435,456 rooms"),
        (b"99999999999999999999999 2\no.*\n", "over the limit"),
        (b"3000 3000\nS 0 0\nWH 1 1\n", "over the limit of 4,194,304 rooms in a maze with keys"),
    ];
    for (bytes, wanted) in files {
        let objects = TestFolder::with("m", bytes)
            .run(&["--json", "-c", "load yard; step 3; load m"])
            .objects();
        assert_has(objects[2]["error"].as_str().unwrap(), wanted);
        assert_eq!((&objects[2]["steps"], &objects[2]["cols"]), (&3.into(), &7.into()));
    }
    assert_has(&TestFolder::with("folder/m", "").error("load folder"), "is a folder");
    assert_has(&TestFolder::new().error("load thesues"), "did you mean `theseus`?");
}

#[test]
fn endless_input_is_cut_short() {
    for (arguments, piece, wanted) in [
        (&["solve", "-"][..], &b"\0"[..], "binary data"),
        (&["solve", "-"], b"...............\n", "over the limit of 268,435,456 rooms"),
        (&[], b"\0", "binary data"),
        (&["--keep-going"], b"x", "64 KiB"),
    ] {
        let mut child = TestFolder::new().command(arguments).current_dir(".").spawn().unwrap();
        let (mut stdin, block) = (child.stdin.take().unwrap(), piece.repeat(1 << 16));
        while stdin.write_all(&block).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_has(&String::from_utf8_lossy(&output.stderr), wanted);
    }
}

#[test]
fn control_codes_reach_no_terminal_log_or_picture() {
    let code = "\x1b]0;owned\x07\u{9b}\u{202e}";
    let name = if cfg!(unix) { format!("<b>&{code}") } else { "name".to_owned() };
    let folder = TestFolder::with(&name, format!("{code}\n1 2\nE 0 1\nM 0 0 hello{code}\n"));
    folder.write("bad", format!("o.{code}\n..*"));
    let script = format!(
        "load \"{name}\"\nplay\nsave m.svg\nsave script s\necho {code}\n{code}\nload bad\ncheck \"{name}\""
    );
    for flag in ["--echo", "--json"] {
        let ran =
            folder.pipe(&[flag, "--keep-going", "--log", "log", "--log-level", "debug"], &script);
        assert_has(&ran.out, "hello");
        for text in [
            ran.out,
            ran.err,
            folder.read("log"),
            folder.read("m.svg"),
            folder.run(&[&format!("--{code}")]).err,
        ] {
            assert!(
                !text.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']) && !text.contains("\\u001b"),
                "{text:?}"
            );
        }
        assert!(!folder.read("m.svg").contains("<b>"));
    }
}
