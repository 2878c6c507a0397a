//! Ctrl-C at every place where it is checked for.

use super::Person;

/// It is checked for at least once, and wherever that is, the maze, the search and the files stay as they were.
#[test]
fn stopped_work_has_changed_nothing() {
    let commands = [
        "load big",
        "load saved",
        "generate 101x101 seed=1",
        "back",
        "prev",
        "compare frontier stack",
        "why 299,290",
        "check out",
        "save maze old force",
        "save old.png force",
        "save old.gif steps=1..2 force",
    ];
    let start = || {
        let mut person = Person::with(&[
            ("old", "kept"),
            ("old.png", "kept"),
            ("old.gif", "kept"),
            ("out", "0,0\n0,1\n"),
        ]);
        person.types("new 300x300; save maze big; step 89990; save saved");
        person
    };
    for command in commands {
        let mut person = start();
        let mut stops = 0;
        for checks in (0..4).chain((2..).map(|power| 1 << power)) {
            person.memory.checks_left.set(Some(checks));
            person.types(&format!("{command}; echo after"));
            if person.memory.checks_left.take().is_some() {
                break;
            }
            assert_eq!(person.contents(), "stopped; nothing has changed\n", "{command}");
            person.is_asked("untitled:89990>");
            for name in ["old", "old.png", "old.gif"] {
                assert_eq!(person.file(name).unwrap(), "kept", "{command}");
            }
            stops += 1;
        }
        assert!(stops > 0, "{command}");
        person.sees("after");
    }
}
