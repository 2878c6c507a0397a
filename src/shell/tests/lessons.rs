//! Lessons: both ways, and back after leaving.

use std::path::Path;

use super::Person;
use crate::shell::examples;

const LESSON: &str = "\
load yard; clear; echo first; pause
clear; echo second; step 3; save three; pause; clear; echo third
step; pause
clear; echo last";

#[test]
fn a_lesson_goes_both_ways_and_nothing_is_done_twice() {
    let mut person = Person::with(&[("l.mzs", LESSON)]);
    person.types("source l.mzs").presses("←.").is_asked("1 of 4").presses("↓").is_asked("2 of 4");
    person.memory.files.borrow_mut().remove(Path::new("three")).unwrap();
    let third = person.presses(" ").is_asked("3 of 4").contents();
    for back in ["←", "↑"] {
        person.presses(back).is_asked("2 of 4").sees("step 3: dequeue").presses("→");
        assert_eq!(person.contents(), third);
    }
    person.presses("←←").is_asked("1 of 4").sees("first").presses("q").is_asked("yard:0>");
    assert_eq!(person.file("three"), None);
}

#[test]
fn resume_returns_to_that_screen_whatever_was_typed_between() {
    let mut person = Person::with(&[
        ("l.mzs", LESSON),
        ("course.mzs", "source l.mzs; echo and the next lesson"),
    ]);
    let second = person.types("source course.mzs").presses("\n").is_asked("2 of 4").contents();
    for between in ["set frontier stack; load open; run", "set zoom small; enqueue A; back"] {
        person.presses("q").sees("`resume` to continue the lesson at 2 of 4").is_asked("yard:3>");
        person.types(between).types("resume").is_asked("2 of 4");
        assert_eq!(person.contents(), second);
    }
    person.presses("\n").sees("step 4: dequeue 2,1").is_asked("3 of 4");
    person.presses("\n").sees("and the next lesson").is_asked("yard:4>");
    person.types("resume").sees("no lesson to continue");
}

#[test]
fn resume_asks_before_it_drops_even_one_edit() {
    let mut person = Person::with(&[("l.mzs", LESSON)]);
    person.types("source l.mzs").presses("q").types("new 3x2; wall 0,1");
    person.types("resume").is_asked("Discard them? [y/N]").types("").is_asked("untitled:0>");
    person.types("save maze m; resume").is_asked("1 of 4");
    assert_eq!(person.file("m").unwrap(), "3 2\no#.\n..*\n");
}

#[test]
fn a_drawing_is_kept_when_a_lesson_is_left_from_an_earlier_screen() {
    let mut person = Person::with(&[("l.mzs", "new 3x2\npause\nedit\npause\n")]);
    person
        .types("source l.mzs")
        .presses("\n→ q")
        .is_asked("2 of 2")
        .presses("←")
        .is_asked("1 of 2");
    person.presses("q").types("save maze m");
    assert_eq!(person.file("m").unwrap(), "3 2\no#.\n..*\n");
}

#[test]
fn a_timed_pause_ends_by_the_clock_and_q_ends_its_script() {
    let mut person = Person::new();
    person.types("pause 1.5; echo after").waits().sees("after");
    assert_eq!(person.memory.time.get().as_millis(), 1500);
    person.types("clear; pause 1.5; load yard").presses("q").is_asked("mazesh>");
}

#[test]
fn every_screen_of_every_lesson_is_the_same_when_it_is_seen_again() {
    for lesson in &examples::SCRIPTS[..examples::LESSONS] {
        let mut person = Person::new();
        let mut screens = vec![person.types(&format!("source {}", lesson.name())).contents()];
        for _ in 1..lesson.text.matches("\npause\n").count() {
            screens.push(person.presses("\n").contents());
        }
        for screen in screens.iter().rev().skip(1) {
            assert_eq!(&person.presses("←").contents(), screen, "{}", lesson.name());
        }
    }
}

#[test]
fn a_screen_keeps_all_its_small_grids_and_only_the_last_large_one() {
    for (maze, kept) in [("load yard", 4), ("new 1100x1100", 1)] {
        let mut person =
            Person::with(&[("l", &format!("{maze}; clear; step; step; step; step; pause; pause"))]);
        let seen_again = person.types("source l").presses("\n←").sees("step 4:").contents();
        assert_eq!(seen_again.matches(": dequeue").count(), kept);
    }
}

#[test]
fn a_warning_does_not_wait_behind_a_pause() {
    let mut person = Person::new();
    person.memory.put("l".as_ref(), *b"# caf\xe9\npause");
    person.types("source l").is_asked("1 of 1").sees("l:1: warning: the script is not UTF-8");
}
