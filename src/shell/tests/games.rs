//! The games, played by keys.

use super::Person;
use crate::shell::Event;

#[test]
fn a_game_is_chosen_left_resumed_and_won() {
    let mut person = Person::new();
    person.types("play").is_asked("(1-14)?").types("99").sees("Type a number").is_asked("(1-14)?");
    person
        .types("10")
        .sees("The hatch slams shut")
        .presses("w")
        .sees("A wall blocks the way north");
    person.presses("?").sees("How to play").presses(" h").sees("Hint: go east");
    person.presses("dssu").sees("undone").presses("q").is_asked("cellar:0>");
    person.types("play").sees("moves 2").presses("→→↑←").sees("You pick up the red (1) key");
    person.presses("→↓↓↓→").sees("You won in 11 moves. No path is shorter");
    person.presses("\n").is_asked("cellar:0>").sees("You won");
}

#[test]
fn a_hunt_is_lost_and_its_seed_comes_from_the_host() {
    let mut person = Person::new();
    person.types("hunt seed=10").sees("monsters alive 3").presses("c").sees("kills needed 1");
    person.presses("ssssss").sees("You lost").send(Event::Interrupt).is_asked("mazesh>");
    person.types("hunt").sees("seed 4242");
}
