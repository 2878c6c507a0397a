//! All the commands, grouped by what a person wants to do.

use super::{
    animate, breakpoint, by_hand, check, compare, demo, edit, editor, expect, generate, goto, help,
    hunt, inquiries, lines, load, play, queue, quiz, run, save, scripting, set, show, step, wave,
};
use crate::shell::command::{Commands, Topic};

/// In the order of `help`.
pub const ALL: Commands = Commands {
    core: &[load::LOAD, show::SHOW, step::STEP, run::RUN, goto::RESET, queue::QUEUE, save::SAVE],
    topics: &[QUEUES, DEBUG, DRAW, TEST, WATCH, TEACH, SCRIPTS, GAMES],
    others: &[set::SET, help::HELP, scripting::QUIT],
};

const QUEUES: Topic = Topic {
    name: "queues",
    purpose: "watch a queue, one line of code at a time",
    commands: &[
        by_hand::ENQUEUE,
        by_hand::DEQUEUE,
        by_hand::PEEK,
        demo::DEMO,
        lines::NEXT,
        lines::PREV,
    ],
    advice: "\
The demo queue needs no maze. While the prompt is `demo>`, the commands `queue`, `reset`, \
`back`, `next`, `prev` and `quiz` act on it, and `save FILE.png` draws it. If a maze is \
loaded, `show` returns to it.

Try `set pace line; enqueue A`, and press Enter to run each line.
To use the words of your course, try `set language java; set ends front-rear`.
Lessons: `source queue`, `source bugs` and `source ring`.",
};

const DEBUG: Topic = Topic {
    name: "debug",
    purpose: "debug a search: go back, stop at a room, ask why",
    commands: &[
        goto::BACK,
        goto::GOTO,
        wave::WAVE,
        lines::INTO,
        breakpoint::BREAK,
        inquiries::WHY,
        inquiries::STATUS,
        inquiries::PATH,
        animate::ANIMATE,
        compare::COMPARE,
    ],
    advice: "\
`next` and `prev` move through the code of the search, one line at a time.
`set` changes the search, as in `set frontier stack`. See `help set`.

Try `load yard; step 3; why 0,2`. Lesson: `source tour`.",
};

const DRAW: Topic = Topic {
    name: "draw",
    purpose: "draw a maze, or generate one",
    commands: &[
        generate::NEW,
        generate::GENERATE,
        editor::EDIT,
        edit::WALL,
        edit::FLOOR,
        edit::COST,
        edit::UNDO,
    ],
    advice: "\
`set entrance ROOM` and `set exit ROOM` move the entrance and the exit.
`save maze FILE` saves your maze, and `save FILE.png` saves a picture of it.

Try `new 9x5; edit`.",
};

const TEST: Topic = Topic {
    name: "test",
    purpose: "check my program",
    commands: &[check::CHECK],
    advice: "\
To check one run, save what your program prints in a file. Then load the same maze here, \
and type `check FILE`. To see your program run line by line, type `help watch`.

`mazesh test` runs your program on 24 mazes, and shows the smallest maze on which it is \
wrong. It is not a command of this shell, and a web page cannot run it. Run it in a terminal:
  `mazesh test -- python3 solve.py`    if your program reads standard input
  `mazesh test -- java Main \"{}\"`      if it takes the name of the maze's file
  `mazesh test --help`                 lists the other options

Line 1 of each maze is the number of columns, and then of rows. Then # is a wall, . is floor, \
o is the entrance and * is the exit. Print each room as row,col when you dequeue it, and \
then print the path.",
};

const WATCH: Topic = Topic {
    name: "watch",
    purpose: "find the bug in my own search or queue",
    commands: &[],
    advice: "\
In a terminal, run `mazesh watch solve.py`, or `mazesh watch --queue MyQueue.java` for a queue \
class alone. It runs your Python or Java, and stops at the line that goes wrong. A web page \
cannot do that, but it can open a saved recording. At the prompt of your program:
  `next`, `prev`          run one of your lines, or go back one
  `into`                  also goes into your queue, and into constructors
  `step`, `back`          go on or back by one step; see also `goto`
  `reset`, `run`          go to the start, or on to the line that goes wrong
  `status`                shows the verdict again
  `save FILE`             saves the recording, or a .png, .svg or .html
For a search, there are also `show`, `queue`, `why ROOM`, `break` and `animate`.
  `compare`               shows your search beside a right one
  `queue nodes`           draws the pointers of your own queue class
For a queue class, a step is one operation.
  `enqueue 5`, `dequeue`  call your methods, after the operation on screen

Fields point from above, and local variables from below. In an array, a value in brackets, such \
as (1), has already been dequeued. `help all` lists the other commands.",
};

const TEACH: Topic = Topic {
    name: "teach",
    purpose: "teach or learn, with lessons and quizzes",
    commands: &[help::EXAMPLES, scripting::SOURCE, scripting::RESUME, quiz::QUIZ],
    advice: "\
In a lesson, Enter shows the next screen, ← goes back, and q stops.
`save screen FILE.png` saves the last view as a slide.
`save FILE.html` saves the search as a web page.
`save worksheet FILE.html` saves questions to print.
In your terminal, `mazesh --html FILE.html LESSON.mzs` makes a page of a lesson.

Try `source queue`, and then `source tour`.",
};

const SCRIPTS: Topic = Topic {
    name: "scripts",
    purpose: "write a script of commands",
    commands: &[scripting::ECHO, scripting::PAUSE, scripting::CLEAR, expect::EXPECT],
    advice: "\
A script is a file of commands, one on each line. `#` starts a comment.
`save script FILE.mzs` saves the commands that you have typed.
`source FILE.mzs` runs a script.
In your terminal, `mazesh --json FILE.mzs` prints the results as JSON.",
};

const GAMES: Topic = Topic {
    name: "games",
    purpose: "play a game",
    commands: &[play::PLAY, hunt::HUNT, play::GO, play::HINT, hunt::REVEAL, hunt::CHEAT],
    advice: "\
Use the arrow keys to move, ? for the rules, and q to stop.

Try `load cellar; play`, or `hunt`.",
};
