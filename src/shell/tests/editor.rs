//! `edit`.

use super::Person;
use crate::shell::{Event, Gesture};

fn editing(files: &[(&str, &str)], setup: &str) -> Person {
    let mut person = Person::with(files);
    person.types(&format!("set zoom normal; {setup}; edit")).is_asked("q leave");
    person
}

impl Person {
    /// Leaves, and gives the maze as it is saved. A script of the session must lead to the same.
    fn saved_maze(&mut self) -> String {
        self.presses("q").types("save maze m; save script s.mzs; source s.mzs; save maze replayed");
        assert_eq!(self.file("replayed"), self.file("m"));
        self.file("m").unwrap()
    }

    fn points(&mut self, gesture: Gesture, column: usize, line: usize) -> &mut Self {
        let spot = self.placement.as_ref().unwrap().spot_at(column, line);
        self.send(Event::Pointer(gesture, spot))
    }

    /// Through rooms of blocks at the normal zoom.
    fn drags(&mut self, press: Gesture, rooms: &[(usize, usize)]) -> &mut Self {
        for (place, (row, col)) in rooms.iter().enumerate() {
            self.points(if place == 0 { press } else { Gesture::Drag }, 2 * col + 5, row + 3);
        }
        self.send(Event::Pointer(Gesture::Release, None))
    }
}

#[test]
fn the_keys_draw_and_the_search_answers_each_change() {
    let mut person = editing(&[], "new 5x3");
    person.sees("solved in 15 steps: a path of 6 moves");
    person.presses("→\n↓↓\n").sees("unsolvable after 3 steps").sees("there is a path: `floor 0,1`");
    person
        .presses(" ")
        .sees("solved in")
        .presses("→7")
        .sees("cost 12")
        .presses("→*")
        .sees("5 moves");
    person.presses("uu").sees("a path of 6 moves\n");
    person.presses("q").types("save maze two; undo; undo; save maze bare");
    assert_eq!(person.file("two").unwrap(), "5 3\no#...\n.#...\n....*\n");
    assert_eq!(person.file("bare").unwrap(), "5 3\no....\n.....\n....*\n");
}

#[test]
fn the_mouse_draws_erases_paints_and_drags_the_ends() {
    let mut person = editing(&[], "new 6x4");
    // It skips two rooms, as a quick hand does.
    person.drags(Gesture::Press, &[(0, 2), (3, 2)]).sees("unsolvable");
    person.drags(Gesture::PressOther, &[(1, 2)]).sees("solved in");
    person.drags(Gesture::Press, &[(3, 5), (2, 5), (0, 5)]).sees("a path of 7 moves");
    person.drags(Gesture::Press, &[(3, 0), (3, 1)]).presses("u4");
    person.drags(Gesture::Press, &[(2, 3), (2, 4)]).sees("at 2,4");
    assert_eq!(person.saved_maze(), "6 4\no.#..*\n......\n..#44.\n.4#...\n");
}

#[test]
fn the_mouse_finds_the_rooms_of_a_maze_that_is_drawn_small() {
    let mut person = editing(&[], "new 6x4; set zoom small");
    person.points(Gesture::Press, 6, 3).sees("at 2,2");
    assert_eq!(person.saved_maze(), "6 4\no.....\n......\n..#...\n.....*\n");
}

#[test]
fn a_script_warns_if_it_could_not_take_back_a_long_stroke() {
    let mut person = editing(&[], "new 2000x2000");
    for key in format!("↓\n{}\n", "→".repeat(20)).chars() {
        // With no tick between them, the search does not run.
        person.shell.handle(Event::Key(Person::key(key)));
    }
    person.presses("u").sees("at 1,20   the pen");
    person.presses("q").types("save script s.mzs").sees("may not give the same result");
}

#[test]
fn walls_between_rooms_are_built_by_their_side() {
    let mut person = editing(&[("lines", "+-+-+\n|S  |\n+ + +\n|  G|\n+-+-+\n")], "load lines");
    person.presses("ds").sees("unsolvable").sees("there is a path: `floor 0,0 E`");
    person.points(Gesture::Press, 8, 4).sees("a path of 2 moves");
    let drawn = person.saved_maze();
    person.types("load lines; wall 0,0 S; save maze typed");
    assert_eq!(person.file("typed").unwrap(), drawn);
}
