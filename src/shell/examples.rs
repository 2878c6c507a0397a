//! The mazes and lessons that are built into the binary.

pub struct Example {
    pub file: &'static str,
    pub about: &'static str,
    pub text: &'static str,
}

impl Example {
    pub fn name(&self) -> &'static str {
        self.file.split('.').next().unwrap_or(self.file)
    }
}

macro_rules! examples {
    ($folder:literal: $($file:literal $about:literal,)*) => {
        &[$(Example { file: $file, about: $about, text: include_str!(concat!("../../", $folder, "/", $file)) }),*]
    };
}

pub const MAZES: &[Example] = examples! { "mazes":
    "yard.txt" "few walls, so the queue gets long; start here",
    "theseus.txt" "one corridor",
    "two-routes.txt" "a short path and a long path to the exit",
    "loops.txt" "corridors that form loops",
    "island.txt" "unsolvable: there are walls all around the exit",
    "open.txt" "8x8 and empty, from corner to corner",
    "large.txt" "larger than the screen",
    "field.txt" "wide, with no outer wall; good for finding bugs",
    "tower.txt" "tall, with no outer wall; good for finding bugs",
    "cellar.txt" "keys and doors: easy",
    "manor.txt" "keys and doors: medium",
    "vault.txt" "keys and doors: hard",
    "marsh.txt" "the shortest path is the most expensive",
    "lure.txt" "the path that looks best is the longer one",
};

/// Those of the [`MAZES`] that are for playing.
pub const GAMES: [&str; 3] = ["cellar", "manor", "vault"];

/// How many of the [`SCRIPTS`] are lessons. The rest replay a hunt.
pub const LESSONS: usize = 9;

pub const SCRIPTS: &[Example] = examples! { "scripts":
    "queue.mzs" "how a linked queue adds and removes values",
    "bugs.mzs" "three common bugs in a linked queue",
    "ring.mzs" "how to make a queue with an array",
    "tour.mzs" "why breadth-first search finds the shortest path",
    "stack.mzs" "what changes if the search uses a stack",
    "marking.mzs" "why you mark a room as visited when you enqueue it",
    "costs.mzs" "moves with different costs: Dijkstra's search",
    "astar.mzs" "why A* finds the best path, and greedy search may not",
    "keys.mzs" "a search with keys and doors",
    "hunt-won.mzs" "a hunt that is won",
    "hunt-lost.mzs" "a hunt that is lost",
};

/// What to type to open the example called `name`, if there is one.
pub fn how_to_open(name: &str) -> Option<String> {
    if let Some(script) = find(SCRIPTS, name) {
        return Some(format!("to start this lesson, type `source {}` in the shell", script.name()));
    }
    Some(format!("to open this maze, type `load {}` in the shell", find(MAZES, name)?.name()))
}

/// The example called `name`, with or without its extension.
pub fn find(among: &'static [Example], name: &str) -> Option<&'static Example> {
    among.iter().find(|example| {
        [example.name(), example.file].iter().any(|known| known.eq_ignore_ascii_case(name))
    })
}
