//! The mistakes that students make most often in a queue. Their lines are in `code/`.

use super::kind::{Kind, Routine};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    StaleTail,
    StuckTail,
    NoLink,
    DropsWhenFull,
    FullLooksEmpty,
    FlatCopy,
}

impl Bug {
    pub const ALL: [Self; 6] = [
        Self::StaleTail,
        Self::StuckTail,
        Self::NoLink,
        Self::DropsWhenFull,
        Self::FullLooksEmpty,
        Self::FlatCopy,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::StaleTail => "stale-tail",
            Self::StuckTail => "stuck-tail",
            Self::NoLink => "no-link",
            Self::DropsWhenFull => "drops-when-full",
            Self::FullLooksEmpty => "full-looks-empty",
            Self::FlatCopy => "flat-copy",
        }
    }

    pub const fn about(self) -> &'static str {
        match self {
            Self::StaleTail => "dequeue never clears tail",
            Self::StuckTail => "enqueue sets tail only when it was none",
            Self::NoLink => "enqueue never sets tail.next",
            Self::DropsWhenFull => "a value that does not fit is dropped",
            Self::FullLooksEmpty => "with no size, a full ring looks empty",
            Self::FlatCopy => "growing copies the slots as they lie",
        }
    }

    /// Why the queue loses a value, or changes their order.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::StaleTail => "the links start at a node that is gone, and head is none",
            Self::StuckTail => "tail is stuck, so each new node is linked to the wrong one",
            Self::NoLink => "tail moves on, but no link leads there from head",
            Self::DropsWhenFull => "the ring is full, and it never grows",
            Self::FullLooksEmpty => "tail caught up with head, so the full ring looked empty",
            Self::FlatCopy => "the ring had wrapped round, and was copied as it lay",
        }
    }

    /// Commands that show this bug on a new queue, or `None` if they need too many letters.
    pub fn commands_to_reproduce(self, capacity: usize) -> Option<String> {
        let enqueue = |count: usize| {
            let letters: Vec<String> = ('A'..='Y').take(count).map(String::from).collect();
            (letters.len() == count).then(|| format!("enqueue {}", letters.join(" ")))
        };
        match self {
            Self::StaleTail => Some("enqueue A; dequeue; enqueue B".into()),
            Self::StuckTail => enqueue(3),
            Self::NoLink => enqueue(2),
            Self::DropsWhenFull => enqueue(capacity + 1),
            Self::FullLooksEmpty => enqueue(capacity),
            // A ring of one slot cannot wrap round until it has grown.
            Self::FlatCopy if capacity == 1 => Some("enqueue A B; dequeue; enqueue C D".into()),
            Self::FlatCopy => Some(format!("enqueue Z; dequeue; {}", enqueue(capacity + 1)?)),
        }
    }

    pub const fn kind(self) -> Kind {
        match self {
            Self::StaleTail | Self::StuckTail | Self::NoLink => Kind::Linked,
            Self::DropsWhenFull | Self::FullLooksEmpty | Self::FlatCopy => Kind::Ring,
        }
    }

    /// The routine whose code shows the mistake.
    pub const fn routine(self) -> Routine {
        match self {
            Self::StaleTail | Self::FullLooksEmpty => Routine::Dequeue,
            _ => Routine::Enqueue,
        }
    }
}
