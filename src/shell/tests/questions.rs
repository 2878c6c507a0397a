//! Confirmations, and the questions of `load`.

use super::Person;

#[test]
fn the_prompt_asks_before_anything_is_lost() {
    let mut person = Person::with(&[("old", "precious")]);
    person.types("load yard; save old; echo after").is_asked("Replace old? [y/N]");
    assert_eq!(person.types("").contents(), "nothing was saved\n");
    assert_eq!(person.file("old").unwrap(), "precious");
    person.types("save old; echo after").types("y").sees("saved the search").sees("after");
    for command in ["load open", "new 3x3", "generate 9x9", "source tour", "quit"] {
        person.types(&format!("wall 0,0; {command}")).is_asked("Discard them? [y/N]");
        person.types("n").sees("kept;").is_asked("yard:0>");
    }
    person.types("load open").types("YES").is_asked("open:0>");
}

#[test]
fn moving_an_end_is_an_edit() {
    let mut person = Person::new();
    person.types("load yard; set exit 3,5; load open").is_asked("open:0>");
    person.types("load yard; set exit 0,0; quit").is_asked("Discard them? [y/N]");
}

#[test]
fn the_prompt_asks_which_maze_and_which_symbols() {
    let maze = "88888\n83118\n88818\n82118\n88888\n";
    let mut person = Person::with(&[("m", &format!("{maze}\n{maze}"))]);
    person.types("load yard; load m").is_asked("(1-2)?").presses("q").sees("nothing was loaded");
    person
        .is_asked("yard:0>")
        .types("load m")
        .types("2")
        .sees("██* . . ██   . * ████.    ██o . . ██");
    person.is_asked("Which is your maze (1-4)?").types("8").sees("Type its number");
    person.types("3").sees("load m maze=2 wall=8 floor=1 entrance=3 exit=2").is_asked("m:0>");
    person.types("save script s; run").sees("a shortest path of 6");
    assert!(person.file("s").unwrap().contains("entrance=3 exit=2"));
}
