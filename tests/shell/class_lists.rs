//! `save worksheet` with `names=` and `seed=`.

use crate::support::{TestFolder, assert_has, strings, utf16};

const GENERATE: &str = "generate 9x7 ends=random steps=12..15";

/// The keys for a `list` in a file of that `name`, and the warnings.
fn keys(name: &str, list: impl AsRef<[u8]>) -> (String, Vec<String>) {
    let folder = TestFolder::with(name, list);
    let saved = folder.json(&format!("{GENERATE} seed=1; save worksheet k.md key names={name}"));
    (folder.read("k.md"), strings(&saved["warnings"]))
}

fn without_title(sheet: &str) -> &str {
    sheet.trim_start().split_once('\n').unwrap().1.trim()
}

#[test]
fn each_student_gets_the_maze_that_their_name_generates() {
    let (all, _) = keys("l.txt", "Ann Lee\nRenée\n007");
    let sheets: Vec<&str> = all.split("<div style=\"break-before: page\"></div>").collect();
    assert_eq!(sheets.len(), 3);
    for (sheet, name) in sheets.iter().zip(["Ann Lee", "Rene\u{301}e", "007"]) {
        let folder = TestFolder::new();
        folder.all(&format!("{GENERATE} seed=\"{name}\"; save worksheet a.md key"));
        folder.all(&format!("{GENERATE} seed=1; save worksheet b.md seed=\"{name}\" key"));
        assert_eq!(without_title(sheet), without_title(&folder.read("a.md")));
        assert_eq!(without_title(sheet), without_title(&folder.read("b.md")));
    }
}

#[test]
fn a_list_gives_the_same_sheets_however_it_was_saved() {
    let clean = keys("l.txt", "Lee, Ann\nRenée\nBo\n");
    assert_has(&clean.0, "# Answer key: Lee, Ann\n");
    for (name, list) in [
        ("l.txt", "\u{FEFF}Lee, Ann\r\nRene\u{301}e\r\nBo".as_bytes().to_vec()),
        ("l.txt", " Lee,\u{A0} Ann \r\rRenée\rBo\r\r".into()),
        ("l.txt", utf16("\u{FEFF}\"Lee, Ann\"\t1\r\nRenée\t2\r\nBo\t3\r\n", u16::to_le_bytes)),
        ("l.csv", "\u{FEFF}\"Lee, Ann\",1,a@b\r\nRenée,2,\r\n,,\r\nBo,3,\r\n".into()),
        ("l.CSV", "Lee, Ann;1,5\nRenée;2\nBo;3\n".into()),
        ("l.csv", "sep=;\nLee, Ann;1\nRenée;2\nBo;3\n".into()),
    ] {
        assert_eq!(keys(name, &list), clean, "{}", String::from_utf8_lossy(&list));
    }
}

#[test]
fn a_heading_and_a_repeated_name_are_pointed_out() {
    let (all, warnings) = keys("l.csv", "Student Name,ID\r\nAnn,1\r\n\r\nBo,2\r\nANN,3\r\n");
    assert_eq!(all.matches("# Answer key").count(), 3);
    assert_has(&warnings[0], "line 1: \"Student Name ID\" is a heading");
    assert_has(&warnings[1], "line 5: ANN is also on line 2");
}

#[test]
fn the_exports_of_course_systems_give_whole_names() {
    let clean = keys("l.txt", "Ann Lee\nAnn Kim").0;
    for list in [
        "Student,ID,Lab 1\n,,Manual Posting\n    Points Possible,,10\nAnn Lee,1,\nAnn Kim,2,9\n",
        "\"First name\",Surname,\"ID number\"\nAnn,Lee,1\nAnn,Kim,2\n",
        "Vorname;Nachname;Note\nAnn;Lee;1,3\nAnn;Kim;2,0\n",
        "Ann Lee,a@b;c@d\nAnn Kim,e@f\n",
    ] {
        assert_eq!(keys("l.csv", list).0, clean, "{list}");
    }
}

#[test]
fn one_sheet_of_a_list_can_be_made_again() {
    for name in ["Ann  Lee", "2024-001"] {
        let folder = TestFolder::new();
        folder.all(&format!("{GENERATE} seed=1; save worksheet k.md key seed=\"{name}\""));
        assert_eq!(folder.read("k.md"), keys("l.txt", name).0);
    }
    assert_has(&keys("l.txt", "007\n7").1[0], "also on line 1");
}

#[test]
fn no_sheet_asks_the_same_question_twice() {
    let folder = TestFolder::with("l", (1..=30).map(|id| format!("{id}\n")).collect::<String>());
    folder.all("demo; save worksheet k.md key names=l");
    for sheet in folder.read("k.md").split("# Answer key").skip(1) {
        let answers = sheet.lines().filter(|line| line.starts_with("Answer:"));
        assert_eq!(answers.collect::<std::collections::HashSet<_>>().len(), 4, "{sheet}");
    }
}

#[test]
fn a_list_that_would_lose_a_student_is_refused() {
    for (list, error) in [
        (&b"Ann\nRen\xe9e\n"[..], "line 2: a letter of this name is lost"),
        (b"Ann,1\n,2\n", "line 2: the first column is empty"),
        (b"\"Ann\nBo\nCy\n", "line 1: this name has several lines"),
        (b"Name\n\n", "no names"),
        (b"PK\x03\x04\x00\x00", "CSV UTF-8"),
        ("Ann\n".repeat(2001).as_bytes(), "limit of 2,000 names"),
    ] {
        let folder = TestFolder::with("l.csv", list);
        assert_has(&folder.error("demo; save worksheet w.html names=l.csv"), error);
        assert!(!folder.path("w.html").exists());
    }
}

#[test]
fn a_maze_that_was_loaded_or_edited_is_kept_and_the_order_varies() {
    let folder = TestFolder::with("l", "Ann\nBo\nCy");
    for start in ["load yard", "generate 9x7 seed=1; set exit 1,3"] {
        let saved = folder.json(&format!("{start}; save worksheet w.md names=l"));
        assert_has(saved["text"].as_str().unwrap(), "the order of the neighbours");
        let text = folder.read("w.md");
        let mazes: Vec<&str> = text.split("```").skip(1).step_by(2).collect();
        let orders: Vec<&str> = text.lines().filter(|line| line.contains("in the order")).collect();
        assert!(mazes[0] == mazes[1] && mazes[1] == mazes[2] && orders[0] != orders[1], "{text}");
    }
}
