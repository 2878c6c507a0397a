//! `set ends` and `set language`: a course's own words, everywhere.

use crate::support::{ROOT, TestFolder, assert_has};

/// A bug's name, such as `stale-tail`, counts as one word.
fn has_word(text: &str, word: &str) -> bool {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '-')
        .any(|found| found.trim_end_matches('-') == word)
}

/// Every line of every kind of queue, each view of a search, and the lessons.
fn everything() -> String {
    let queues = "linked|tailless|ring|shift|bug=stale-tail|bug=stuck-tail|bug=no-link|bug=drops-when-full|bug=full-looks-empty|bug=flat-copy";
    let operations = ["enqueue A", "dequeue 2", "enqueue B C D E F", "dequeue 6"];
    let mut script = String::new();
    for queue in queues.split('|') {
        script += &format!("demo {queue}; demo code; set pace whole; {};", operations.join(";"));
        script += "queue all; peek; save worksheet w.md key; reset; set pace line\n";
        for operation in operations {
            script += &format!("{operation}; {}\n", "next;".repeat(50));
        }
    }
    script += "load yard; step 2; queue; queue nodes; into 3; check mine; save s.svg\n";
    script += "save worksheet s.md; set bug stale-tail; run; why 0,1; status\n";
    script + "source queue; source bugs; source ring; source tour; help; help queues; help demo"
}

#[test]
fn the_names_and_the_null_word_are_the_same_in_code_pictures_and_sentences() {
    for (ends, language, null) in [
        ("front-rear", "java", "null"),
        ("first-last", "python", "None"),
        ("front-rear", "c", "NULL"),
    ] {
        let mine = std::fs::read(format!("{ROOT}/docs/samples/mine.txt")).unwrap();
        let folder = TestFolder::with("mine", mine);
        let script = format!("set ends {ends}; set language {language}\n{}", everything());
        let ran = folder.pipe(&[], script);
        assert_eq!(ran.err, "");
        let text =
            [ran.out, folder.read("s.svg"), folder.read("s.md"), folder.read("w.md")].concat();
        for line in text.lines().filter(|line| !line.starts_with('<') || line.starts_with("<text"))
        {
            let gaps = ["┼ ", "╪ ", "─ ┬", "─ ┴", " ─→", " ═▶"];
            assert!(gaps.iter().all(|gap| !line.contains(gap)), "a gap in a box or a link: {line}");
            for other in ["head", "tail", "none", "null", "None", "NULL"] {
                // `none` is also a value of `set bug`, and the length of no path in `compare`.
                let is_a_setting = line.contains("bug none") || line.starts_with("  bug ");
                assert!(other == null || is_a_setting || !has_word(line, other), "{line}");
            }
        }
        assert!(ends.split('-').chain([null]).all(|word| has_word(&text, word)));
    }
}

#[test]
fn a_picture_has_the_null_word_of_the_language() {
    let folder = TestFolder::new();
    folder.all("set language python; set ends front-rear; demo; save q.svg");
    ["None", "front", "rear"].iter().for_each(|word| assert_has(&folder.read("q.svg"), word));
}

#[test]
fn a_value_is_never_renamed() {
    assert_has(
        &TestFolder::new().text("set ends front-rear; enqueue head tail"),
        "head and tail are",
    );
}

#[test]
fn every_listing_sets_the_parent_and_defines_its_priority() {
    for language in ["pseudo", "java", "python", "c"] {
        for settings in [
            "frontier queue",
            "frontier stack",
            "mark dequeue",
            "frontier dijkstra",
            "frontier greedy",
            "frontier astar",
        ] {
            let commands = format!("set language {language}; set {settings}; load marsh; next");
            let text = TestFolder::new().text(&commands);
            assert_has(&text, "parent = room");
            assert_eq!(text.contains(", priority)"), text.contains("priority = "), "{text}");
            assert_eq!(text.contains("priority = cost"), text.contains("cost = room"), "{text}");
        }
    }
}
