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
        FrontierKind::Heap(_) => HEAP_CALLS,
    };
    let (marks_early, ranking) =
        (settings.marking == Marking::Enqueue, settings.frontier.ranking());
    let counts_cost = ranking.is_some_and(Ranking::counts_cost);
    let add = match settings.frontier {
        _ if marks_early => calls.add,
        FrontierKind::Stack => SET_PARENT_AND_PUSH,
        _ => SET_PARENT_AND_ENQUEUE,
    };
    let lines = [
        (marks_early, if counts_cost { MARK_ENTRANCE_AT_NO_COST } else { MARK_ENTRANCE }),
        (true, calls.add_entrance),
        (true, calls.while_not_empty),
        (true, calls.take.at_depth(1)),
        (settings.skips_repeats(), SKIP_IF_SEEN.at_depth(1)),
        (!marks_early, MARK_ROOM.at_depth(1)),
        (true, STOP_IF_EXIT.at_depth(1)),
        (true, for_each_neighbour(ranking).at_depth(1)),
        (true, IF_OPEN_AND_UNSEEN.at_depth(2)),
        (marks_early, if counts_cost { MARK_WITH_COST } else { MARK_NEIGHBOUR }.at_depth(3)),
        (true, add.at_depth(3)),
        (settings.replaces_entries(), ELSE_IF_BETTER.at_depth(2)),
        (settings.replaces_entries(), REPLACE.at_depth(3)),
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
        ["enqueue(neighbour)", "queue.enqueue(other);", "queue.enqueue(other)", "enqueue(other);"],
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
        ["push(neighbour)", "stack.push(other);", "stack.push(other)", "push(other);"],
    ),
};

const HEAP_CALLS: Calls = Calls {
    add_entrance: Line::new(
        SearchLine::Start,
        [
            "enqueue(entrance, 0)",
            "heap.add(entrance, 0);",
            "heap.add(entrance, 0)",
            "add(entrance, 0);",
        ],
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
    add: Line::new(
        SearchLine::Add,
        [
            "enqueue(neighbour, priority)",
            "heap.add(other, priority);",
            "heap.add(other, priority)",
            "add(other, priority);",
        ],
    ),
};

const MARK_ENTRANCE: Line = Line::new(
    SearchLine::Start,
    [
        "mark entrance as visited",
        "entrance.visited = true;",
        "entrance.visited = True",
        "entrance->visited = true;",
    ],
);
const MARK_ENTRANCE_AT_NO_COST: Line = Line::new(
    SearchLine::Start,
    [
        "mark entrance as visited\nentrance.cost = 0",
        "entrance.visited = true;\nentrance.cost = 0;",
        "entrance.visited = True\nentrance.cost = 0",
        "entrance->visited = true;\nentrance->cost = 0;",
    ],
);
const SKIP_IF_SEEN: Line = Line::new(
    SearchLine::SkipIfSeen,
    [
        "if room is visited: skip it",
        "if (room.visited) continue;",
        "if room.visited: continue",
        "if (room->visited) continue;",
    ],
);
const MARK_ROOM: Line = Line::new(
    SearchLine::MarkRoom,
    [
        "mark room as visited",
        "room.visited = true;",
        "room.visited = True",
        "room->visited = true;",
    ],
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

/// With a heap, the loop begins by defining the names that its lines use.
const fn for_each_neighbour(ranking: Option<Ranking>) -> Line {
    let texts = match ranking {
        None => [
            "for each neighbour of room",
            "for (Room other : room.neighbours)",
            "for other in room.neighbours",
            "for (int i = 0; i < 4; i++)\nRoom *other = room->neighbours[i];",
        ],
        Some(Ranking::Dijkstra) => [
            "for each neighbour of room\ncost = room.cost + cost to enter it\npriority = cost",
            "for (Room other : room.neighbours)\nint cost = room.cost + other.entryCost;\nint priority = cost;",
            "for other in room.neighbours\ncost = room.cost + other.entry_cost\npriority = cost",
            "for (int i = 0; i < 4; i++)\nRoom *other = room->neighbours[i];\nint cost = room->cost + other->entry_cost;\nint priority = cost;",
        ],
        Some(Ranking::Greedy) => [
            "for each neighbour of room\nestimate = its moves to *, with no walls\npriority = estimate",
            "for (Room other : room.neighbours)\n// estimate: moves to *, with no walls\nint priority = other.estimate;",
            "for other in room.neighbours\n# estimate: moves to *, with no walls\npriority = other.estimate",
            "for (int i = 0; i < 4; i++)\nRoom *other = room->neighbours[i];\n// estimate: moves to *, with no walls\nint priority = other->estimate;",
        ],
        Some(Ranking::AStar) => [
            "for each neighbour of room\ncost = room.cost + cost to enter it\nestimate = its moves to *, with no walls\npriority = cost + estimate",
            "for (Room other : room.neighbours)\nint cost = room.cost + other.entryCost;\n// estimate: moves to *, with no walls\nint priority = cost + other.estimate;",
            "for other in room.neighbours\ncost = room.cost + other.entry_cost\n# estimate: moves to *, with no walls\npriority = cost + other.estimate",
            "for (int i = 0; i < 4; i++)\nRoom *other = room->neighbours[i];\nint cost = room->cost + other->entry_cost;\n// estimate: moves to *, with no walls\nint priority = cost + other->estimate;",
        ],
    };
    Line::new(SearchLine::ForEachNeighbour, texts)
}

const IF_OPEN_AND_UNSEEN: Line = Line::new(
    SearchLine::IfOpenAndUnseen,
    [
        "if it is open and not visited",
        "if (other.open && !other.visited)",
        "if other.open and not other.visited",
        "if (other->open && !other->visited)",
    ],
);
const MARK_NEIGHBOUR: Line = Line::new(
    SearchLine::MarkNeighbour,
    [
        "mark it as visited\nneighbour.parent = room",
        "other.visited = true;\nother.parent = room;",
        "other.visited = True\nother.parent = room",
        "other->visited = true;\nother->parent = room;",
    ],
);
const MARK_WITH_COST: Line = Line::new(
    SearchLine::MarkNeighbour,
    [
        "mark it as visited\nneighbour.parent = room\nneighbour.cost = cost",
        "other.visited = true;\nother.parent = room;\nother.cost = cost;",
        "other.visited = True\nother.parent = room\nother.cost = cost",
        "other->visited = true;\nother->parent = room;\nother->cost = cost;",
    ],
);
/// A room that is not marked yet can be added again. The copy that leaves first decides its parent.
const SET_PARENT_AND_ENQUEUE: Line = Line::new(
    SearchLine::Add,
    [
        "if it has no parent:\n  neighbour.parent = room\nenqueue(neighbour)",
        "if (other.parent == null)\n  other.parent = room;\nqueue.enqueue(other);",
        "if other.parent is None:\n  other.parent = room\nqueue.enqueue(other)",
        "if (other->parent == NULL)\n  other->parent = room;\nenqueue(other);",
    ],
);
const SET_PARENT_AND_PUSH: Line = Line::new(
    SearchLine::Add,
    [
        "neighbour.parent = room\npush(neighbour)",
        "other.parent = room;\nstack.push(other);",
        "other.parent = room\nstack.push(other)",
        "other->parent = room;\npush(other);",
    ],
);
const ELSE_IF_BETTER: Line = Line::new(
    SearchLine::ElseIfBetter,
    [
        "else if cost < neighbour.cost",
        "else if (cost < other.cost)",
        "elif cost < other.cost",
        "else if (cost < other->cost)",
    ],
);
const REPLACE: Line = Line::new(
    SearchLine::Replace,
    [
        "neighbour.parent = room\nneighbour.cost = cost\nreplace(neighbour, priority)",
        "other.parent = room;\nother.cost = cost;\nheap.replace(other, priority);",
        "other.parent = room\nother.cost = cost\nheap.replace(other, priority)",
        "other->parent = room;\nother->cost = cost;\nreplace(other, priority);",
    ],
);

const GIVE_UP: Line =
    Line::new(SearchLine::GiveUp, ["unsolvable", "return false;", "return False", "return false;"]);
