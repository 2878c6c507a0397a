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
    "yard.txt" "open ground, where the queue fills up; start here",
    "theseus.txt" "one corridor",
    "two-routes.txt" "a short way and a long way to the exit",
    "loops.txt" "corridors that meet again",
    "island.txt" "unsolvable: the exit is walled off",
    "open.txt" "8x8 and empty, from corner to corner",
    "large.txt" "larger than the screen",
    "field.txt" "wide and with no outer wall, to expose bugs",
    "tower.txt" "tall and with no outer wall, to expose bugs",
    "cellar.txt" "keys and doors: easy",
    "manor.txt" "keys and doors: medium",
    "vault.txt" "keys and doors: hard",
    "marsh.txt" "the straight way is short, and costs most",
    "lure.txt" "the way that looks best is the longer one",
};

/// Those of the [`MAZES`] that are for playing.
pub const GAMES: [&str; 3] = ["cellar", "manor", "vault"];

/// How many of the [`SCRIPTS`] are lessons. The rest replay a hunt.
pub const LESSONS: usize = 9;

pub const SCRIPTS: &[Example] = examples! { "scripts":
    "queue.mzs" "a linked queue: build one, empty it, fill it again",
    "bugs.mzs" "three ways to break it, and what a search then says",
    "ring.mzs" "why it has a tail, and a queue in an array",
    "tour.mzs" "why first in, first out finds the shortest path",
    "stack.mzs" "a queue against a stack",
    "marking.mzs" "why rooms are marked when they are enqueued",
    "costs.mzs" "why costs break first in, first out: Dijkstra's search",
    "astar.mzs" "how greedy search is fooled where A* is not",
    "keys.mzs" "a room can be visited again with a new key",
    "hunt-won.mzs" "a hunt that is won",
    "hunt-lost.mzs" "a hunt that is lost",
};

/// The example called `name`, with or without its extension.
pub fn find(among: &'static [Example], name: &str) -> Option<&'static Example> {
    among.iter().find(|example| {
        [example.name(), example.file].iter().any(|known| known.eq_ignore_ascii_case(name))
    })
}
