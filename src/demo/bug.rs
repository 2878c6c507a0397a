//! The mistakes that students make most often in a queue. Their lines are in `code/`.

use super::code::Notation;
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

    /// What the code does wrong, in the names of the `notation`.
    pub fn mistake(self, notation: Notation) -> String {
        notation.fill_in(match self {
            Self::StaleTail => "dequeue never sets {tail} to {null}",
            Self::StuckTail => "enqueue sets {tail} only if it is {null}",
            Self::NoLink => "enqueue never sets {tail}.next",
            Self::DropsWhenFull => "a full array loses each new value",
            Self::FullLooksEmpty => "{head} = {tail} always means empty",
            Self::FlatCopy => "growing copies from slot 0, not from {head}",
        })
    }

    /// The same, for a reader whose code may have any names.
    pub const fn about(self) -> &'static str {
        match self {
            Self::StaleTail => "dequeue keeps a pointer to a removed node",
            Self::StuckTail => "enqueue keeps linking to an old node",
            Self::NoLink => "enqueue does not link the new node",
            Self::DropsWhenFull => "a full array loses each new value",
            Self::FullLooksEmpty => "a full array looks empty",
            Self::FlatCopy => "growing the array changes the order",
        }
    }

    /// Why the queue loses a value, or changes their order.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::StaleTail => {
                "enqueue linked the new node after a node that had already left the queue"
            }
            Self::StuckTail => {
                "enqueue linked the new node after the wrong node, and that replaced an older link"
            }
            Self::NoLink => "enqueue made a new node, but no other node links to it",
            Self::DropsWhenFull => "the array is full, and the code never makes it larger",
            Self::FullLooksEmpty => "the two indices became equal, so the full array looked empty",
            Self::FlatCopy => {
                "the copy started at slot 0, but the oldest value was in another slot"
            }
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
