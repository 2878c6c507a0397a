//! `quiz`.

use super::Person;

/// The step that the question on screen is about.
fn step_asked(person: &Person) -> usize {
    person.contents().replace('\n', " ").rsplit(" in step ").next().unwrap()[..1].parse().unwrap()
}

#[test]
fn a_quiz_explains_and_keeps_the_score() {
    let mut person = Person::with(&[("m", "o........*")]);
    person.types("load m").types("quiz 2 seed=1").is_asked("answer>");
    // In a corridor, step N takes the room in column N - 1.
    let answer = format!("0,{}", step_asked(&person) - 1);
    assert!(!person.contents().contains(&answer), "{}", person.contents());
    person.types("what").sees("Type rooms").is_asked("answer>").types(&answer).sees("Question 2");
    person.types("5,5").sees("Wrong. The answer is").sees("score: 1 of 2").is_asked("m:0>");
}

#[test]
fn a_quiz_on_a_heap_takes_the_lowest_priority_for_its_answer() {
    // A queue would go west too, but greedy search only ever goes east.
    let mut person = Person::with(&[("m", ".o.......*")]);
    let step = step_asked(person.types("load m; set frontier greedy; step; quiz 1 seed=1"));
    person.types(&format!("0,{step}")).sees("score: 1 of 1");
}

#[test]
fn a_quiz_on_the_demo_queue_asks_for_pointers_and_lines() {
    let mut person = Person::new();
    person.types("enqueue X; quiz 3 seed=1").sees("After `dequeue; dequeue; dequeue`");
    person
        .types("C")
        .sees("`q` ends the quiz")
        .types("head = null, tail = None")
        .sees("Which line runs next?");
    person.types("end").sees("Wrong. The answer is 6.").is_asked("Enter: next");
    person
        .presses("q")
        .sees("score: 1 of 2")
        .is_asked("demo>")
        .types("peek")
        .sees("X will leave next");
}

#[test]
fn a_missing_line_is_never_the_next_to_run() {
    let mut person = Person::new();
    person
        .types("demo bug=no-link; quiz 2 seed=7")
        .types("Y Z")
        .presses("\n")
        .sees("▶ if tail is none:");
    person.sees(" 4   tail = node").types("4").sees("score: 1 of 2");
}
