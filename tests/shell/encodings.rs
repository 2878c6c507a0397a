//! Files that are not UTF-8.

use crate::support::{TestFolder, assert_has, strings, utf16};

/// `text` in Windows-1252, for the letters that it shares with Unicode.
fn windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|symbol| u8::try_from(symbol).unwrap()).collect()
}

#[test]
fn a_title_or_a_message_in_windows_1252_gives_one_warning() {
    for file in [
        "Labyrinthe créé pour l'été\no.#\n#.*\n",
        "Été\no..#\n#..*\n",
        "CAFÉ\n0 0 1\n1 0 0\n",
        "Übung 3\n0 0 1\n1 0 0\n",
        "Café\n+--+--+\n|S   G|\n+--+--+\n",
        "1 2\nS 0 0\nE 0 1\nM 0 0 Café crème\nM 0 1 Voilà\n",
    ] {
        let [clean, damaged] = [file.into(), windows_1252(file)]
            .map(|bytes| TestFolder::with("m", bytes).all("load m; run; show"));
        assert_eq!(clean[1..], damaged[1..], "{file}");
        let warnings = strings(&damaged[0]["warnings"]).join("\n");
        assert_eq!(warnings.matches("is not UTF-8").count(), 1, "{warnings}");
        assert_has(&warnings, "Save As");
    }
}

#[test]
fn a_bad_byte_affects_only_its_own_place() {
    let maze = "█████\n█S.E█\n█████\n".as_bytes();
    let titled = TestFolder::with("m", [&windows_1252("Café maze\n"), maze].concat());
    assert_eq!(strings(&titled.json("load m; show")["grid"]), ["#####", "#o.*#", "#####"]);

    let damaged: Vec<u8> =
        maze.iter().map(|&byte| if byte == b'.' { 0xB7 } else { byte }).collect();
    let error = TestFolder::with("m", damaged).error("load m");
    assert_has(&error, "m:2:3: the file is not UTF-8");
    assert_has(&error, "█S�E█");
}

#[test]
fn rooms_in_another_encoding_are_never_guessed_at() {
    for (file, place) in [
        ("ÛÛÛÛÛ\nÛS EÛ\nÛÛÛÛÛ\n", "m:1:1"),
        ("#####\n#S·E#\n#···#\n#####\n", "m:2:3"),
        ("0ôS 0\n1 1 E\n", "m:1:2"),
        ("#####\n#A  #\n·B·\n", "m:3:1"),
        ("0 0 1\n1 é 0\n0 0 0\n", "m:2:3"),
        ("+--+--+\n|S  ·G|\n+--+--+\n", "m:2:5"),
    ] {
        let error = TestFolder::with("m", windows_1252(file)).error("load m");
        assert_has(&error, &format!("{place}: the file is not UTF-8"));
    }
}

#[test]
fn utf16_needs_its_byte_order_mark() {
    let folder = TestFolder::with("m", utf16("o.*\n", u16::to_le_bytes));
    for commands in ["load m", "source m", "load yard; check m"] {
        assert_has(&folder.error(commands), "save it as UTF-8");
    }
}

#[test]
fn an_output_in_windows_1252_is_warned_of_only_if_it_fails() {
    let warnings = |output: &str| {
        let judged =
            TestFolder::with("o", windows_1252(output)).run(&["check", "--json", "yard", "o"]);
        (judged.status, judged.err.contains("not UTF-8"))
    };
    assert_eq!(warnings("Résolu\nlength 6"), (0, false));
    assert_eq!(warnings("Résolu\nlength 9"), (1, true));
}

#[test]
fn scripts_come_in_any_ordinary_encoding() {
    let script = "\u{FEFF}```\r\nload yard\r\n\r\n  step 2  \rexpect steps 3\r\n```";
    for bytes in [script.into(), utf16(script, u16::to_le_bytes), utf16(script, u16::to_be_bytes)] {
        assert_has(
            &TestFolder::with("s.mzs", &bytes).run(&["s.mzs"]).err,
            "s.mzs:5: error: expected steps 3, but it is 2",
        );
        assert_eq!(TestFolder::new().pipe(&[], &bytes).status, 1);
    }
    for mark in ["", "\u{FEFF}"] {
        let script = [mark.as_bytes(), &windows_1252("echo café\necho naïve")].concat();
        let ran = TestFolder::new().pipe(&[], script);
        assert_eq!((ran.status, ran.out.as_str()), (0, "caf�\nna�ve\n"));
        assert_eq!(ran.err.matches("is not UTF-8").count(), 1);
    }
}
