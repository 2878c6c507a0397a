//! What a line of a queue's code does.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Do(Action),
    If(Test),
    Else,
    While(Test),
    /// Counts `i` up to `size - 1`.
    For {
        from: usize,
    },
    ReturnValue,
    ReturnEmpty,
    /// Returns from `enqueue` without storing the value.
    DropValue,
}

impl Effect {
    pub const fn is_loop(self) -> bool {
        matches!(self, Self::While(_) | Self::For { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    HeadIsNone,
    TailIsNone,
    CurrHasNext,
    IsFull,
    SizeIsZero,
    HeadMeetsTail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // On nodes.
    NewNode,
    HeadToNode,
    TailToNode,
    LinkTailToNode,
    LinkCurrToNode,
    LinkNodeToHead,
    CurrToHead,
    CurrToNext,
    ReadHeadNode,
    HeadToNext,
    ClearTail,
    // On slots.
    NewCopy,
    CopyFromHead,
    CopyInPlace,
    UseCopy,
    HeadToZero,
    TailToSize,
    WriteAtTail,
    AdvanceTail,
    ReadHeadSlot,
    AdvanceHead,
    CountUp,
    CountDown,
    DoubleArray,
    WriteAtSize,
    ReadFirstSlot,
    MoveDown,
}
