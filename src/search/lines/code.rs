//! The search as a student would write it, for the current settings.

use crate::demo::code::{CodeLine, Texts};
use crate::search::priority::Ranking;
use crate::search::settings::{FrontierKind, Marking, Settings};

/// A line of the search's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchLine {
    /// The lines above the loop, which have already run at step 0.
    Start,
    WhileNotEmpty,
    Take,
    SkipIfSeen,
    MarkRoom,
    StopIfExit,
    ForEachNeighbour,
    IfOpenAndUnseen,
    MarkNeighbour,
    Add,
    ElseIfBetter,
    Replace,
    GiveUp,
}

impl SearchLine {
    pub const fn calls_the_queue(self) -> bool {
        matches!(self, Self::Take | Self::Add | Self::Replace)
    }
}

pub type Line = CodeLine<SearchLine>;

pub const SIGNATURE: Texts = Texts([
    "search(entrance)",
    "boolean search(Room entrance)",
    "def search(entrance)",
    "bool search(Room *entrance)",
]);

pub fn code(settings: Settings) -> Vec<Line> {
    let calls = match settings.frontier {
        FrontierKind::Queue => QUEUE_CALLS,
        FrontierKind::Stack => STACK_CALLS,
        FrontierKind::Heap(ranking) => heap_calls(ranking),
    };
    let marks_early = settings.marking == Marking::Enqueue;
    let lines = [
        (marks_early, MARK_ENTRANCE),
        (true, calls.add_entrance),
        (true, calls.while_not_empty),
        (true, calls.take.at_depth(1)),
        (settings.skips_repeats(), SKIP_IF_SEEN.at_depth(1)),
        (!marks_early, MARK_ROOM.at_depth(1)),
        (true, STOP_IF_EXIT.at_depth(1)),
        (true, FOR_EACH_NEIGHBOUR.at_depth(1)),
        (true, IF_OPEN_AND_UNSEEN.at_depth(2)),
        (marks_early, MARK_NEIGHBOUR.at_depth(3)),
        (true, calls.add.at_depth(3)),
        (settings.replaces_entries(), ELSE_IF_BETTER.at_depth(2)),
        (settings.replaces_entries(), replace(settings).at_depth(3)),
        (true, GIVE_UP),
    ];
    lines.into_iter().filter_map(|(is_wanted, line)| is_wanted.then_some(line)).collect()
}

/// The lines that use the frontier.
struct Calls {
    add_entrance: Line,
    while_not_empty: Line,
    take: Line,
    add: Line,
}

const QUEUE_CALLS: Calls = Calls {
    add_entrance: Line::new(
        SearchLine::Start,
        [
            "enqueue(entrance)",
            "queue.enqueue(entrance);",
            "queue.enqueue(entrance)",
            "enqueue(entrance);",
        ],
    ),
    while_not_empty: Line::new(
        SearchLine::WhileNotEmpty,
        [
            "while the queue is not empty",
            "while (!queue.isEmpty())",
            "while not queue.is_empty()",
            "while (!is_empty())",
        ],
    ),
    take: Line::new(
        SearchLine::Take,
        [
            "room = dequeue()",
            "Room room = queue.dequeue();",
            "room = queue.dequeue()",
            "Room *room = dequeue();",
        ],
    ),
    add: Line::new(
        SearchLine::Add,
        [
            "enqueue(neighbour)",
            "queue.enqueue(neighbour);",
            "queue.enqueue(neighbour)",
            "enqueue(neighbour);",
        ],
    ),
};

const STACK_CALLS: Calls = Calls {
    add_entrance: Line::new(
        SearchLine::Start,
        ["push(entrance)", "stack.push(entrance);", "stack.push(entrance)", "push(entrance);"],
    ),
    while_not_empty: Line::new(
        SearchLine::WhileNotEmpty,
        [
            "while the stack is not empty",
            "while (!stack.isEmpty())",
            "while not stack.is_empty()",
            "while (!is_empty())",
        ],
    ),
    take: Line::new(
        SearchLine::Take,
        ["room = pop()", "Room room = stack.pop();", "room = stack.pop()", "Room *room = pop();"],
    ),
    add: Line::new(
        SearchLine::Add,
        ["push(neighbour)", "stack.push(neighbour);", "stack.push(neighbour)", "push(neighbour);"],
    ),
};

/// As in the textbooks, `g` is the cost of the path so far, and `h` is the estimate.
const fn heap_calls(ranking: Ranking) -> Calls {
    let add = match ranking {
        Ranking::Dijkstra => [
            "enqueue(it, cost)",
            "heap.add(neighbour, g);",
            "heap.add(neighbour, g)",
            "add(neighbour, g);",
        ],
        Ranking::Greedy => [
            "enqueue(it, estimate)",
            "heap.add(neighbour, h);",
            "heap.add(neighbour, h)",
            "add(neighbour, h);",
        ],
        Ranking::AStar => [
            "enqueue(it, cost + estimate)",
            "heap.add(neighbour, g + h);",
            "heap.add(neighbour, g + h)",
            "add(neighbour, g + h);",
        ],
    };
    Calls { add: Line::new(SearchLine::Add, add), ..HEAP_CALLS }
}

const HEAP_CALLS: Calls = Calls {
    add_entrance: Line::new(
        SearchLine::Start,
        ["enqueue(entrance)", "heap.add(entrance);", "heap.add(entrance)", "add(entrance);"],
    ),
    while_not_empty: Line::new(
        SearchLine::WhileNotEmpty,
        [
            "while the heap is not empty",
            "while (!heap.isEmpty())",
            "while not heap.is_empty()",
            "while (!is_empty())",
        ],
    ),
    take: Line::new(
        SearchLine::Take,
        [
            "room = dequeue_lowest()",
            "Room room = heap.removeMin();",
            "room = heap.remove_min()",
            "Room *room = remove_min();",
        ],
    ),
    ..QUEUE_CALLS
};

const MARK_ENTRANCE: Line = Line::new(
    SearchLine::Start,
    [
        "mark entrance as seen",
        "entrance.seen = true;",
        "entrance.seen = True",
        "entrance->seen = true;",
    ],
);
const SKIP_IF_SEEN: Line = Line::new(
    SearchLine::SkipIfSeen,
    [
        "if room is seen: skip it",
        "if (room.seen) continue;",
        "if room.seen: continue",
        "if (room->seen) continue;",
    ],
);
const MARK_ROOM: Line = Line::new(
    SearchLine::MarkRoom,
    ["mark room as seen", "room.seen = true;", "room.seen = True", "room->seen = true;"],
);
const STOP_IF_EXIT: Line = Line::new(
    SearchLine::StopIfExit,
    [
        "if room is the exit: solved",
        "if (room.isExit) return true;",
        "if room.is_exit: return True",
        "if (room->is_exit) return true;",
    ],
);
const FOR_EACH_NEIGHBOUR: Line = Line::new(
    SearchLine::ForEachNeighbour,
    [
        "for each neighbour of room",
        "for (Room neighbour : room.sides)",
        "for neighbour in room.sides",
        "for (int i = 0; i < 4; i++)\nRoom *neighbour = room->sides[i];",
    ],
);
const IF_OPEN_AND_UNSEEN: Line = Line::new(
    SearchLine::IfOpenAndUnseen,
    [
        "if it is open and not seen",
        "if (neighbour.open && !neighbour.seen)",
        "if neighbour.open and not neighbour.seen",
        "if (neighbour->open && !neighbour->seen)",
    ],
);
const MARK_NEIGHBOUR: Line = Line::new(
    SearchLine::MarkNeighbour,
    [
        "mark it as seen",
        "neighbour.seen = true;",
        "neighbour.seen = True",
        "neighbour->seen = true;",
    ],
);
const ELSE_IF_BETTER: Line = Line::new(
    SearchLine::ElseIfBetter,
    [
        "else if this way is cheaper",
        "else if (isCheaper(neighbour, g))",
        "elif is_cheaper(neighbour, g)",
        "else if (is_cheaper(neighbour, g))",
    ],
);

fn replace(settings: Settings) -> Line {
    let [java, python, c] = if settings.frontier.ranking() == Some(Ranking::AStar) {
        [
            "heap.replace(neighbour, g + h);",
            "heap.replace(neighbour, g + h)",
            "replace(neighbour, g + h);",
        ]
    } else {
        ["heap.replace(neighbour, g);", "heap.replace(neighbour, g)", "replace(neighbour, g);"]
    };
    Line::new(SearchLine::Replace, ["replace its entry", java, python, c])
}

const GIVE_UP: Line =
    Line::new(SearchLine::GiveUp, ["unsolvable", "return false;", "return False", "return false;"]);
