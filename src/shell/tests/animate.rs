//! `animate`.

use std::time::Duration;

use super::Person;
use crate::shell::Event;

#[test]
fn it_plays_by_the_clock_and_steps_both_ways() {
    let mut person = Person::new();
    person.types("load yard; animate 2").is_asked("2 steps per second").sees("step 0:");
    assert_eq!(person.timeout, Some(Duration::from_millis(500)));
    person.send(Event::Tick).sees("step 0:").waits().sees("step 1: dequeue");
    person.presses(" ").is_asked("paused");
    assert_eq!(person.timeout, None);
    person.presses("→→→").sees("step 4:").presses("←").sees("step 3:");
    person
        .presses(" ++++++++++")
        .is_asked("2048 steps per second")
        .waits()
        .sees("solved in 24 steps");
    person.is_asked("finished").presses("q").is_asked("yard:24>");
}

#[test]
fn arrows_that_come_together_go_back_as_far_as_they_were_pressed() {
    let mut person = Person::new();
    person.types("generate 101x101 style=scatter seed=1; step 3500; animate 0.1");
    person.presses("←").sees("step 3,499:").presses("←").sees("step 3,498:");
    for _ in 0..300 {
        person.shell.handle(Event::Key(Person::key('←')));
    }
    person.presses("→").sees("step 3,199:").presses("q").is_asked(":3199>");
    person.types("save explored seen; reset; step 3199; save explored wanted");
    assert_eq!(person.file("seen").unwrap(), person.file("wanted").unwrap());
}

#[test]
fn it_pauses_at_a_breakpoint() {
    let mut person = Person::new();
    person.types("load yard; break distance 3; animate 1000").waits();
    person.sees("breakpoint 1: the search reaches distance 3").is_asked("paused");
}

#[test]
fn in_a_script_it_ends_by_itself_and_ctrl_c_ends_the_script_too() {
    let mut person = Person::with(&[("s", "load yard; animate 1000; echo after")]);
    person.types("source s").waits().sees("after").is_asked("yard:24>");
    person.types("source s").presses("q").sees("after");
    person.types("source s").send(Event::Interrupt).is_asked("yard:0>");
    assert!(!person.contents().contains("after"));
}
