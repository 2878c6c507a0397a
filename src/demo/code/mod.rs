//! The code that is shown and run: every line, in every language.

mod array;
mod line;
mod linked;
mod listing;
mod notation;
mod program;

pub use line::{CodeLine, Flaw, Language, Texts, block_under};
pub use listing::{Row, number_of, rows};
pub use notation::Notation;
pub use program::program;

use crate::demo::bug::Bug;
use crate::demo::effect::Effect;
use crate::demo::kind::{Kind, Routine};
use crate::demo::spec::QueueSpec;

/// The body of one of a queue's routines.
pub const fn lines(spec: QueueSpec, routine: Routine) -> &'static [CodeLine<Effect>] {
    match routine {
        Routine::Enqueue => match (spec.kind(), spec.bug()) {
            (_, Some(Bug::StuckTail)) => linked::ENQUEUE_WITH_STUCK_TAIL,
            (_, Some(Bug::NoLink)) => linked::ENQUEUE_WITH_NO_LINK,
            (_, Some(Bug::DropsWhenFull)) => array::ENQUEUE_THAT_DROPS,
            (_, Some(Bug::FullLooksEmpty)) => array::ENQUEUE_WITH_NO_SIZE,
            (_, Some(Bug::FlatCopy)) => array::ENQUEUE_WITH_FLAT_COPY,
            (Kind::Linked, _) => linked::ENQUEUE,
            (Kind::Tailless, _) => linked::TAILLESS_ENQUEUE,
            (Kind::Ring, _) => array::RING_ENQUEUE,
            (Kind::Shift, _) => array::SHIFT_ENQUEUE,
            (Kind::Stack, _) => linked::PUSH,
        },
        Routine::Dequeue => match (spec.kind(), spec.bug()) {
            (_, Some(Bug::StaleTail)) => linked::DEQUEUE_WITH_STALE_TAIL,
            (_, Some(Bug::FullLooksEmpty)) => array::DEQUEUE_WITH_NO_SIZE,
            (Kind::Linked, _) => linked::DEQUEUE,
            (Kind::Tailless, _) => linked::TAILLESS_DEQUEUE,
            (Kind::Ring, _) => array::RING_DEQUEUE,
            (Kind::Shift, _) => array::SHIFT_DEQUEUE,
            (Kind::Stack, _) => linked::POP,
        },
    }
}

/// The first line of a routine, with its name and parameters.
pub const fn signature(spec: QueueSpec, routine: Routine) -> Texts {
    Texts(match (routine, spec.kind()) {
        (Routine::Enqueue, Kind::Stack) => {
            ["push(value)", "void push(T value)", "def push(self, value)", "void push(void *value)"]
        }
        (Routine::Dequeue, Kind::Stack) => ["pop()", "T pop()", "def pop(self)", "void *pop(void)"],
        (Routine::Enqueue, _) => [
            "enqueue(value)",
            "void enqueue(T value)",
            "def enqueue(self, value)",
            "void enqueue(void *value)",
        ],
        (Routine::Dequeue, _) => {
            ["dequeue()", "T dequeue()", "def dequeue(self)", "void *dequeue(void)"]
        }
    })
}
