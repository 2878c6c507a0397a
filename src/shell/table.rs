//! The one table of commands. It feeds the parser, `help`, completion and hints.

use super::arguments;
use super::command::Command;
use super::grammar::{Parsed, Words, unquoted};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Core,
    Look,
    Debug,
    Change,
    Games,
    Classroom,
    Scripts,
    Shell,
}

impl Group {
    /// All but the core, which `help` spells out.
    pub const OTHERS: [(Self, &str); 7] = [
        (Self::Look, "Look"),
        (Self::Debug, "Debug"),
        (Self::Change, "Change"),
        (Self::Games, "Games"),
        (Self::Classroom, "Classroom"),
        (Self::Scripts, "Scripts"),
        (Self::Shell, "Shell"),
    ];
}

/// What Tab offers beside a command's own words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    None,
    Files,
    Mazes,
    Scripts,
    Commands,
}

pub struct Spec {
    pub name: &'static str,
    pub group: Group,
    pub usage: &'static str,
    pub summary: &'static str,
    /// Paragraphs and indented lists, a line each.
    pub details: &'static str,
    pub example: &'static str,
    /// For completion. `a:b,c` means that `b` or `c` follows `a`, or joins it if it ends in `=`.
    pub keywords: &'static str,
    pub names: Names,
    pub parse: fn(&mut Words<'_>) -> Parsed<Command>,
}

impl Spec {
    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        self.keywords.split_whitespace().filter_map(|entry| entry.split(':').next())
    }

    pub fn words_after(&self, word: &str) -> Option<impl Iterator<Item = &'static str>> {
        let mut entries =
            self.keywords.split_whitespace().filter_map(|entry| entry.split_once(':'));
        let (_, values) = entries.find(|(name, _)| name.eq_ignore_ascii_case(word))?;
        Some(values.split_terminator(','))
    }
}

pub fn find(word: &str) -> Option<&'static Spec> {
    let word = if word.eq_ignore_ascii_case("exit") { "quit" } else { word };
    COMMANDS.iter().find(|spec| spec.name.eq_ignore_ascii_case(word))
}

pub fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|spec| spec.name)
}

/// For words that other tools have taught people to type.
pub fn advice_for(word: &str) -> Option<String> {
    let meant = match word.to_lowercase().as_str() {
        "solve" | "continue" | "search" => "run",
        "next" | "n" | "s" => "step",
        "open" | "read" => "load",
        "print" | "draw" => "show",
        "undo" | "prev" => "back",
        "ls" | "list" => "examples",
        "?" | "h" => "help",
        "q" | "bye" => "quit",
        "stack" => "queue",
        _ => return None,
    };
    Some(format!("did you mean `{meant}`?"))
}

const BARE: Spec = Spec {
    name: "",
    group: Group::Core,
    usage: "",
    summary: "",
    details: "",
    example: "",
    keywords: "",
    names: Names::None,
    parse: |_| Ok(Command::Status),
};

pub static COMMANDS: [Spec; 36] = [
    Spec {
        name: "load",
        usage: "load NAME [OPTION=VALUE ...]",
        summary: "read a maze, a saved search or an example",
        details: "The format is chosen by content. NAME is looked for beside the running script, in the working folder, then among the examples. These overrule the guesses:
  format=F    grid, pacman, cs50, cs106b, movingai, matrix, lines, keys, png
  wall=C floor=C entrance=C exit=C    the symbols for each role
  scale=N     pixels along a room's side, in a picture
  coords=rc0  row (rc) or column (xy) first, from 0 or 1, for numbered ends",
        example: "load yard",
        keywords: "format=:grid,pacman,cs50,cs106b,movingai,matrix,lines,keys,png,search scale= wall= floor= entrance= exit= coords=:rc0,rc1,xy0,xy1",
        names: Names::Mazes,
        parse: arguments::load,
        ..BARE
    },
    Spec {
        name: "show",
        usage: "show [VIEW] [at ROOM] [all]",
        summary: "draw the grid and the queue",
        details: "A large maze shows a window: `at` moves it, and `all` draws everything. The views are:
  explored    the whole bare grid, with x on explored floor
  path        the way from the entrance to the room dequeued last
  distance    each room's moves from the entrance
  order       the step at which each room was dequeued
  parents     an arrow to the room that enqueued it",
        example: "show distance",
        keywords: "explored path distance order parents at: all",
        parse: arguments::show,
        ..BARE
    },
    Spec {
        name: "step",
        usage: "step [N]",
        summary: "dequeue one room, or N; Enter does it again",
        details: "Up to five steps are told one by one; more are summed up.",
        example: "step 3",
        parse: |words| words.number_or(1, "how many steps").map(Command::Step),
        ..BARE
    },
    Spec {
        name: "run",
        usage: "run",
        summary: "search to the end, or to a breakpoint",
        details: "Ctrl-C pauses a long run, and `run` resumes it.",
        example: "run",
        parse: |_| Ok(Command::Run),
        ..BARE
    },
    Spec { name: "reset", usage: "reset", summary: "go back to step 0", example: "reset", parse: |_| Ok(Command::Reset), ..BARE },
    Spec {
        name: "queue",
        usage: "queue [N|all|nodes]",
        summary: "list the queue from head to tail",
        details: "Rooms are grouped by distance. `queue nodes` draws the linked nodes, their `next` links, and the `head` and `tail` pointers.",
        example: "queue nodes",
        keywords: "all nodes",
        parse: arguments::queue,
        ..BARE
    },
    Spec {
        name: "save",
        usage: "save [WHAT] FILE",
        summary: "write the search, a picture, the maze or a table",
        details: "With no WHAT it writes the search, which `load` resumes. A FILE ending in .svg or .png gets a picture of this step, and .gif the whole search as an animation. WHAT is:
  maze        the maze, with any edits
  explored    the bare grid
  path        the path, a room a line
  trace       the steps so far (at step 0, all of them), as .csv or .md
  script      the commands that led here",
        example: "save lecture.search",
        keywords: "maze explored path trace script",
        names: Names::Files,
        parse: arguments::save,
        ..BARE
    },
    Spec {
        name: "status",
        group: Group::Look,
        usage: "status",
        summary: "sum up the search, and plot the queue's length",
        example: "status",
        parse: |_| Ok(Command::Status),
        ..BARE
    },
    Spec {
        name: "path",
        group: Group::Look,
        usage: "path",
        summary: "list the rooms from the entrance to the exit",
        example: "path",
        parse: |_| Ok(Command::Path),
        ..BARE
    },
    Spec {
        name: "why",
        group: Group::Look,
        usage: "why ROOM",
        summary: "tell how a room was reached, or why it was not",
        example: "why 2,1",
        parse: |words| words.room().map(Command::Why),
        ..BARE
    },
    Spec {
        name: "animate",
        group: Group::Look,
        usage: "animate [STEPS_A_SECOND]",
        summary: "play the search in place",
        details: "Space pauses, the arrows step both ways, + and - set the speed, and q returns to the prompt at that step. Off a terminal it acts as `run`.",
        example: "animate 10",
        parse: arguments::animate,
        ..BARE
    },
    Spec {
        name: "back",
        group: Group::Debug,
        usage: "back [N]",
        summary: "take back one step, or N; Enter does it again",
        example: "back 2",
        parse: |words| words.number_or(1, "how many steps").map(Command::Back),
        ..BARE
    },
    Spec {
        name: "goto",
        group: Group::Debug,
        usage: "goto STEP",
        summary: "go to a step, earlier or later",
        example: "goto 12",
        parse: |words| words.number("a step").map(Command::Goto),
        ..BARE
    },
    Spec {
        name: "wave",
        group: Group::Debug,
        usage: "wave",
        summary: "finish the current distance; Enter does it again",
        example: "wave",
        parse: |_| Ok(Command::Wave),
        ..BARE
    },
    Spec {
        name: "break",
        group: Group::Debug,
        usage: "break [CONDITION|delete N|delete all]",
        summary: "set, list or delete breakpoints",
        details: "Alone, it lists them. `run` and `animate` stop after a step that meets a CONDITION:
  ROOM            the room is dequeued; also `dequeue ROOM`
  enqueue ROOM    the room is enqueued
  distance N      the first room at that distance is dequeued
  queue N         the queue's length reaches N",
        example: "break distance 4",
        keywords: "dequeue: enqueue: distance: queue: list: delete:all",
        parse: arguments::breakpoint,
        ..BARE
    },
    Spec {
        name: "compare",
        group: Group::Debug,
        usage: "compare NAME VALUE ...",
        summary: "run with and without a setting, side by side",
        details: "It takes one or more of the search's settings, as `set` does. The search in hand stays as it is.",
        example: "compare frontier stack",
        keywords: "order:NESW,NSWE frontier:queue,stack mark:enqueue,dequeue repeats:skip,expand entrance: exit:",
        parse: arguments::compare,
        ..BARE
    },
    Spec {
        name: "set",
        group: Group::Change,
        usage: "set [NAME VALUE]",
        summary: "list the settings, or change one",
        details: "A change to the search resets it. Settings outlast a `load`, apart from the ends.
  order NESW              the order in which neighbours are tried
  frontier queue|stack    take the oldest waiting room, or the newest
  mark enqueue|dequeue    when a room is marked as seen
  repeats skip|expand     what to do with a room that is dequeued twice
  entrance ROOM           move the entrance
  exit ROOM               make this the only exit
  glyphs unicode|ascii    ascii serves terminals without box characters
  legend on|off           the line that explains the symbols",
        example: "set order NSWE",
        keywords: "order:NESW,NSWE frontier:queue,stack mark:enqueue,dequeue repeats:skip,expand entrance: exit: glyphs:unicode,ascii legend:on,off",
        parse: arguments::set,
        ..BARE
    },
    Spec {
        name: "wall",
        group: Group::Change,
        usage: "wall ROOM [N|E|S|W]",
        summary: "make a room a wall, and reset the search",
        details: "Where walls stand between rooms, it builds one on that side, or on all four.",
        example: "wall 2,3",
        parse: |words| arguments::edit(words, true),
        ..BARE
    },
    Spec {
        name: "floor",
        group: Group::Change,
        usage: "floor ROOM [N|E|S|W]",
        summary: "make a room floor, and reset the search",
        details: "Where walls stand between rooms, it clears that side, or all four.",
        example: "floor 2,2",
        parse: |words| arguments::edit(words, false),
        ..BARE
    },
    Spec {
        name: "generate",
        group: Group::Change,
        usage: "generate COLSxROWS [style=STYLE] [seed=N]",
        summary: "make a solvable maze and load it",
        details: "The same size, style and seed always give the same maze. The styles are:
  loops      corridors with several ways; the default
  perfect    one way between any two rooms
  scatter    open ground with obstacles",
        example: "generate 21x11 style=loops seed=7",
        keywords: "style=:perfect,loops,scatter seed=",
        parse: arguments::generate,
        ..BARE
    },
    Spec {
        name: "play",
        group: Group::Games,
        usage: "play [new]",
        summary: "walk the loaded maze, or resume the walk",
        details: "At the prompt the arrows or WASD move, u undoes, h hints, ? helps and q leaves. In a script, `go` moves. A key opens every door of its number.",
        example: "play",
        keywords: "new",
        parse: |words| Ok(Command::Play { anew: words.flag("new") }),
        ..BARE
    },
    Spec {
        name: "hunt",
        group: Group::Games,
        usage: "hunt [COLSxROWS] [monsters=N] [chase] [seed=N] [new]",
        summary: "hunt monsters in the fog, or resume the hunt",
        details: "Take a power ($), then meet a monster (!) to kill it. Meet one without a power and you are eaten. With `chase` they come for you, at half your speed. The keys are those of `play`, with m to lift the fog and c to cheat.",
        example: "hunt monsters=4 chase seed=7",
        keywords: "monsters= chase seed= new",
        parse: arguments::hunt,
        ..BARE
    },
    Spec {
        name: "go",
        group: Group::Games,
        usage: "go MOVES",
        summary: "move in the game, by compass letters",
        details: "A wall or a locked door drops the remaining moves.",
        example: "go NNE",
        parse: arguments::go,
        ..BARE
    },
    Spec {
        name: "hint",
        group: Group::Games,
        usage: "hint",
        summary: "name the next move of a shortest way",
        example: "hint",
        parse: |_| Ok(Command::Hint),
        ..BARE
    },
    Spec {
        name: "reveal",
        group: Group::Games,
        usage: "reveal",
        summary: "lift the fog in a hunt",
        example: "reveal",
        parse: |_| Ok(Command::Reveal),
        ..BARE
    },
    Spec {
        name: "cheat",
        group: Group::Games,
        usage: "cheat",
        summary: "make one kill enough to win a hunt",
        example: "cheat",
        parse: |_| Ok(Command::Cheat),
        ..BARE
    },
    Spec {
        name: "check",
        group: Group::Classroom,
        usage: "check [order|path|explored] FILE [strict] [match=TEXT]",
        summary: "find the first wrong step in your program's output",
        details: "FILE holds what your own search printed for the loaded maze: the rooms it dequeued, a path, a marked grid, a length, or yes or no. Name a part to judge only that one. `strict` fails a search that dequeues a room twice, and `match` keeps only the lines that hold TEXT.",
        example: "check mine.txt match=visit",
        keywords: "order path explored strict match=",
        names: Names::Files,
        parse: arguments::check,
    },
    Spec {
        name: "quiz",
        group: Group::Classroom,
        usage: "quiz [N] [seed=N]",
        summary: "answer questions on what the search does next",
        details: "It asks five questions unless told otherwise, and needs a terminal. The search in hand stays as it is.",
        example: "quiz 3",
        keywords: "seed=",
        parse: arguments::quiz,
        ..BARE
    },
    Spec {
        name: "source",
        group: Group::Scripts,
        usage: "source FILE",
        summary: "run the commands in a file, or a built-in lesson",
        example: "source tour",
        names: Names::Scripts,
        parse: |words| words.file("a script, as in `source tour`").map(Command::Source),
        ..BARE
    },
    Spec {
        name: "echo",
        group: Group::Scripts,
        usage: "echo [TEXT]",
        summary: "print a line of text",
        details: "Quote text that holds ; or #.",
        example: "echo Watch the head of the queue.",
        parse: |words| Ok(Command::Echo(unquoted(words.take_rest()).to_owned())),
        ..BARE
    },
    Spec {
        name: "pause",
        group: Group::Scripts,
        usage: "pause [SECONDS]",
        summary: "wait for Enter, or that long, on a terminal only",
        example: "pause 1.5",
        parse: arguments::pause,
        ..BARE
    },
    Spec {
        name: "expect",
        group: Group::Scripts,
        usage: "expect FIELD VALUE",
        summary: "fail, with exit status 1, unless a field has that value",
        details: "FIELD is rows, cols, state, steps, queue_len, peak_queue or path_length, or a game's field such as game.state.",
        example: "expect rows 5",
        keywords: "rows: cols: state:incomplete,ready,searching,solved,unsolvable steps: queue_len: peak_queue: path_length:null game.state:playing,won,lost game.moves: game.player:",
        parse: arguments::expect,
        ..BARE
    },
    Spec {
        name: "help",
        group: Group::Shell,
        usage: "help [COMMAND]",
        summary: "list the commands, or explain one",
        example: "help show",
        names: Names::Commands,
        parse: |words| Ok(Command::Help(words.peek().map(|_| words.command()).transpose()?)),
        ..BARE
    },
    Spec {
        name: "examples",
        group: Group::Shell,
        usage: "examples",
        summary: "list the built-in mazes and lessons",
        example: "examples",
        parse: |_| Ok(Command::Examples),
        ..BARE
    },
    Spec { name: "clear", group: Group::Shell, usage: "clear", summary: "clear the screen", example: "clear", parse: |_| Ok(Command::Clear), ..BARE },
    Spec {
        name: "quit",
        group: Group::Shell,
        usage: "quit",
        summary: "leave; so does Ctrl-D",
        example: "quit",
        parse: |_| Ok(Command::Quit),
        ..BARE
    },
];
