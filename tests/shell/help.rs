//! `help`, and what a newcomer is told after a wrong guess.

use crate::support::{TestFolder, assert_has, finish};

fn on_one_screen(command: &str) -> String {
    let folder = TestFolder::new();
    let mut process = folder.command(&["-c", command]);
    process.env("COLUMNS", "80");
    let ran = finish(process, b"");
    assert!(ran.status == 0 && ran.out.lines().count() <= 22, "{}{}", ran.out, ran.err);
    ran.out
}

fn first_words(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect()
}

#[test]
fn help_has_seven_commands_and_topics_that_lead_to_all_the_others() {
    let overview = on_one_screen("help");
    let core: Vec<&str> =
        first_words(&overview).into_iter().filter(|&word| word != "help").collect();
    assert_eq!(core, ["load", "show", "step", "run", "reset", "queue", "save"]);

    let topics =
        overview.lines().filter_map(|line| line.strip_prefix("  help ")?.split(' ').next());
    let pages: String = topics.map(|topic| on_one_screen(&format!("help {topic}"))).collect();
    let all = on_one_screen("help all");
    let groups = all.lines().take_while(|line| !line.is_empty());
    for name in groups.flat_map(|line| line.split_whitespace().skip(1)) {
        let is_named = [&overview, &pages].iter().any(|text| text.contains(&format!("`{name}")));
        assert!(is_named || core.contains(&name) || first_words(&pages).contains(&name), "{name}");
    }
}

#[test]
fn a_wrong_guess_says_what_to_type() {
    assert_has(&on_one_screen("help test"), "mazesh test -- ");
    for (typed, advice) in [
        ("test", "`mazesh test -- "),
        ("mazesh test -- java Main", "in your terminal"),
        ("tour", "`source tour`"),
        ("Stack", "`source stack`"),
        ("load tour", "`source tour`"),
        ("help marking", "`source marking`"),
        ("yard", "`load yard`"),
        ("source yard", "`load yard`"),
        ("lessons", "`examples`"),
        ("games", "`help games`"),
        ("load yard; check Solver.java", "is source code"),
    ] {
        assert_has(&TestFolder::new().error(typed), advice);
    }
}

#[test]
fn every_lesson_leaves_the_default_settings() {
    const CHANGES: &str =
        "set frontier astar; set order WSEN; set bug flat-copy; set capacity 9; set pace line";
    let folder = TestFolder::new();
    let (defaults, examples) = (folder.json("set")["text"].take(), folder.text("examples"));
    let lessons = first_words(examples.split("Mazes").next().unwrap());
    assert_eq!(lessons.len(), 9);
    for lesson in lessons {
        assert_eq!(
            folder.json(&format!("{CHANGES}; source {lesson}; set"))["text"],
            defaults,
            "{lesson}"
        );
    }
}

#[test]
fn one_wrong_output_gets_its_diagnosis_and_a_class_gets_rows() {
    let folder = TestFolder::with("wrong", "No path");
    folder.write("right", "solvable");
    let alone = folder.run(&["check", "yard", "wrong"]).out;
    assert!(alone.starts_with("wrong  wrong"), "{alone}");
    assert_has(&alone, "Your program found no path, but there is one.");
    assert_eq!(folder.run(&["check", "yard", "right"]).out.lines().count(), 1);
    assert_eq!(folder.run(&["check", "yard", "wrong", "right"]).out.lines().count(), 2);
}

#[test]
fn many_like_warnings_are_shown_as_one() {
    let folder = TestFolder::new();
    let names: Vec<String> = (0..20).map(|number| format!("s{number}")).collect();
    names.iter().for_each(|name| folder.write(name, b"Soluci\xf3n: no path"));
    let arguments = [vec!["check", "yard"], names.iter().map(String::as_str).collect()].concat();
    let warnings = folder.run(&arguments).err;
    assert!(warnings.lines().count() == 1 && warnings.contains("s2 and 17 more"), "{warnings}");
    let objects = folder.run(&[arguments, vec!["--json"]].concat()).objects();
    assert!(objects.len() == 20 && objects.iter().all(|one| one["warnings"][0].is_string()));

    let records: String = (10..30).map(|row| format!("WH {row} 0\n")).collect();
    folder.write("m", format!("2 2\nS 0 0\nE 1 1\n{records}"));
    let warnings = folder.run(&["solve", "m"]).err;
    assert!(warnings.lines().count() == 1 && warnings.contains("19 more"), "{warnings}");
    assert_eq!(folder.json("load m")["warnings"].as_array().unwrap().len(), 20);
}

#[test]
fn the_binary_carries_the_notices_of_the_font_and_the_crates() {
    let notices = TestFolder::new().run(&["--licenses"]).out;
    for part in ["The mazesh developers", "Bitstream", "Tavmjong Bah", "rustyline", "nom "] {
        assert!(notices.contains(part), "{part}");
    }
}
