//! The ways to build a queue, and the two routines that each has.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Linked,
    Tailless,
    Ring,
    Shift,
    /// Not a queue. `into` shows it when the search uses a stack.
    Stack,
}

impl Kind {
    pub const QUEUES: [Self; 4] = [Self::Linked, Self::Tailless, Self::Ring, Self::Shift];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Linked => "linked",
            Self::Tailless => "tailless",
            Self::Ring => "ring",
            Self::Shift => "shift",
            Self::Stack => "stack",
        }
    }

    pub const fn about(self) -> &'static str {
        match self {
            Self::Linked => "nodes, with a pointer to each end",
            Self::Tailless => "nodes, with a pointer to one end only",
            Self::Ring => "a circular array, in which slot 0 follows the last slot",
            Self::Shift => "an array, with the oldest value always in slot 0",
            Self::Stack => "nodes, added and removed at the top",
        }
    }

    pub const fn is_array(self) -> bool {
        matches!(self, Self::Ring | Self::Shift)
    }

    /// Whether an operation takes longer the more values wait.
    pub const fn is_slow(self) -> bool {
        matches!(self, Self::Tailless | Self::Shift)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    Enqueue,
    Dequeue,
}

impl Routine {
    pub const BOTH: [Self; 2] = [Self::Enqueue, Self::Dequeue];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Enqueue => "enqueue",
            Self::Dequeue => "dequeue",
        }
    }
}
