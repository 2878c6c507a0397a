//! The code of the queues that are made of an array.

use super::line::{Line, RETURN_EMPTY, RETURN_VALUE};
use crate::demo::effect::Effect::{Do, DropValue, For, If};
use crate::demo::effect::{Action, Test};

pub const RING_ENQUEUE: &[Line] = &ring_enqueue(COPY_FROM_HEAD);

pub const ENQUEUE_WITH_FLAT_COPY: &[Line] = &ring_enqueue(COPY_IN_PLACE.wrong());

#[rustfmt::skip]
const fn ring_enqueue(copy_one: Line) -> [Line; 10] {
    [
        IF_FULL,
            NEW_COPY.at_depth(1),
            FOR_EACH.at_depth(1),
                copy_one.at_depth(2),
            USE_COPY.at_depth(1),
            HEAD_TO_ZERO.at_depth(1),
            TAIL_TO_SIZE.at_depth(1),
        WRITE_AT_TAIL,
        ADVANCE_TAIL,
        COUNT_UP,
    ]
}

pub const RING_DEQUEUE: &[Line] =
    &[IF_SIZE_IS_ZERO, RETURN_EMPTY.at_depth(1), READ_HEAD, ADVANCE_HEAD, COUNT_DOWN, RETURN_VALUE];

pub const ENQUEUE_THAT_DROPS: &[Line] =
    &[IF_FULL, DROP.at_depth(1).wrong(), WRITE_AT_TAIL, ADVANCE_TAIL, COUNT_UP];

pub const ENQUEUE_WITH_NO_SIZE: &[Line] = &[WRITE_AT_TAIL, ADVANCE_TAIL, COUNT_UP.missing()];

pub const DEQUEUE_WITH_NO_SIZE: &[Line] =
    &[IF_HEAD_MEETS_TAIL.wrong(), RETURN_EMPTY.at_depth(1), READ_HEAD, ADVANCE_HEAD, RETURN_VALUE];

pub const SHIFT_ENQUEUE: &[Line] = &[IF_FULL, DOUBLE_ARRAY.at_depth(1), WRITE_AT_SIZE, COUNT_UP];

#[rustfmt::skip]
pub const SHIFT_DEQUEUE: &[Line] = &[
    IF_SIZE_IS_ZERO,
        RETURN_EMPTY.at_depth(1),
    READ_FIRST,
    FOR_EACH_OTHER,
        MOVE_DOWN.at_depth(1),
    COUNT_DOWN,
    RETURN_VALUE,
];

const IF_FULL: Line = Line::new(
    If(Test::IsFull),
    [
        "if size is capacity",
        "if (size == capacity)",
        "if self.size == self.capacity",
        "if (size == capacity)",
    ],
);
const IF_SIZE_IS_ZERO: Line = Line::new(
    If(Test::SizeIsZero),
    ["if size is 0", "if (size == 0)", "if self.size == 0", "if (size == 0)"],
);
const IF_HEAD_MEETS_TAIL: Line = Line::new(
    If(Test::HeadMeetsTail),
    ["if head is tail", "if (head == tail)", "if self.head == self.tail", "if (head == tail)"],
);
const COUNT_UP: Line =
    Line::new(Do(Action::CountUp), ["size = size + 1", "size++;", "self.size += 1", "size++;"]);
const COUNT_DOWN: Line =
    Line::new(Do(Action::CountDown), ["size = size - 1", "size--;", "self.size -= 1", "size--;"]);
const DROP: Line = Line::new(DropValue, ["return", "return;", "return", "return;"]);

const WRITE_AT_TAIL: Line = Line::new(
    Do(Action::WriteAtTail),
    [
        "slots[tail] = value",
        "slots[tail] = value;",
        "self.slots[self.tail] = value",
        "slots[tail] = value;",
    ],
);
const ADVANCE_TAIL: Line = Line::new(
    Do(Action::AdvanceTail),
    [
        "tail = (tail + 1) mod capacity",
        "tail = (tail + 1) % capacity;",
        "self.tail = (self.tail + 1) % self.capacity",
        "tail = (tail + 1) % capacity;",
    ],
);
const READ_HEAD: Line = Line::new(
    Do(Action::ReadHeadSlot),
    [
        "value = slots[head]",
        "T value = slots[head];",
        "value = self.slots[self.head]",
        "void *value = slots[head];",
    ],
);
const ADVANCE_HEAD: Line = Line::new(
    Do(Action::AdvanceHead),
    [
        "head = (head + 1) mod capacity",
        "head = (head + 1) % capacity;",
        "self.head = (self.head + 1) % self.capacity",
        "head = (head + 1) % capacity;",
    ],
);

const NEW_COPY: Line = Line::new(
    Do(Action::NewCopy),
    [
        "copy = an array twice as long",
        "T[] copy = newArray(2 * capacity);",
        "copy = [None] * (2 * self.capacity)",
        "void **copy = new_array(2 * capacity);",
    ],
);
const FOR_EACH: Line = Line::new(
    For { from: 0 },
    [
        "for i from 0 to size - 1",
        "for (int i = 0; i < size; i++)",
        "for i in range(self.size)",
        "for (int i = 0; i < size; i++)",
    ],
);
const COPY_FROM_HEAD: Line = Line::new(
    Do(Action::CopyFromHead),
    [
        "copy[i] = slots[(head+i) mod capacity]",
        "copy[i] = slots[(head + i) % capacity];",
        "at = (self.head + i) % self.capacity\ncopy[i] = self.slots[at]",
        "copy[i] = slots[(head + i) % capacity];",
    ],
);
const COPY_IN_PLACE: Line = Line::new(
    Do(Action::CopyInPlace),
    ["copy[i] = slots[i]", "copy[i] = slots[i];", "copy[i] = self.slots[i]", "copy[i] = slots[i];"],
);
const USE_COPY: Line = Line::new(
    Do(Action::UseCopy),
    [
        "slots = copy",
        "slots = copy; capacity *= 2;",
        "self.slots = copy\nself.capacity *= 2",
        "free(slots);\nslots = copy; capacity *= 2;",
    ],
);
const HEAD_TO_ZERO: Line =
    Line::new(Do(Action::HeadToZero), ["head = 0", "head = 0;", "self.head = 0", "head = 0;"]);
const TAIL_TO_SIZE: Line = Line::new(
    Do(Action::TailToSize),
    ["tail = size", "tail = size;", "self.tail = self.size", "tail = size;"],
);

const DOUBLE_ARRAY: Line = Line::new(
    Do(Action::DoubleArray),
    [
        "make slots twice as long",
        "capacity *= 2;\nslots = Arrays.copyOf(slots, capacity);",
        "self.slots += [None] * self.capacity\nself.capacity *= 2",
        "capacity *= 2;\nslots = resized(slots, capacity);",
    ],
);
const WRITE_AT_SIZE: Line = Line::new(
    Do(Action::WriteAtSize),
    [
        "slots[size] = value",
        "slots[size] = value;",
        "self.slots[self.size] = value",
        "slots[size] = value;",
    ],
);
const READ_FIRST: Line = Line::new(
    Do(Action::ReadFirstSlot),
    ["value = slots[0]", "T value = slots[0];", "value = self.slots[0]", "void *value = slots[0];"],
);
const FOR_EACH_OTHER: Line = Line::new(
    For { from: 1 },
    [
        "for i from 1 to size - 1",
        "for (int i = 1; i < size; i++)",
        "for i in range(1, self.size)",
        "for (int i = 1; i < size; i++)",
    ],
);
const MOVE_DOWN: Line = Line::new(
    Do(Action::MoveDown),
    [
        "slots[i - 1] = slots[i]",
        "slots[i - 1] = slots[i];",
        "self.slots[i - 1] = self.slots[i]",
        "slots[i - 1] = slots[i];",
    ],
);
