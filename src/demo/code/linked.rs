//! The code of the queues that are made of nodes.

use super::line::{Line, RETURN_EMPTY, RETURN_VALUE};
use crate::demo::effect::Effect::{Do, Else, If, While};
use crate::demo::effect::{Action, Test};

#[rustfmt::skip]
pub const ENQUEUE: &[Line] = &[
    NEW_NODE,
    IF_TAIL_IS_NONE,
        HEAD_TO_NODE.at_depth(1),
    ELSE,
        LINK_TAIL_TO_NODE.at_depth(1),
    TAIL_TO_NODE,
];

#[rustfmt::skip]
pub const DEQUEUE: &[Line] = &[
    IF_HEAD_IS_NONE,
        RETURN_EMPTY.at_depth(1),
    READ_HEAD,
    HEAD_TO_NEXT,
    IF_HEAD_IS_NONE,
        CLEAR_TAIL.at_depth(1),
    RETURN_VALUE,
];

#[rustfmt::skip]
pub const DEQUEUE_WITH_STALE_TAIL: &[Line] = &[
    IF_HEAD_IS_NONE,
        RETURN_EMPTY.at_depth(1),
    READ_HEAD,
    HEAD_TO_NEXT,
    IF_HEAD_IS_NONE,
        CLEAR_TAIL.at_depth(1).missing(),
    RETURN_VALUE,
];

#[rustfmt::skip]
pub const ENQUEUE_WITH_STUCK_TAIL: &[Line] = &[
    NEW_NODE,
    IF_TAIL_IS_NONE,
        HEAD_TO_NODE.at_depth(1),
        TAIL_TO_NODE.at_depth(1),
    ELSE,
        LINK_TAIL_TO_NODE.at_depth(1),
        TAIL_TO_NODE.at_depth(1).missing(),
];

#[rustfmt::skip]
pub const ENQUEUE_WITH_NO_LINK: &[Line] = &[
    NEW_NODE,
    IF_TAIL_IS_NONE,
        HEAD_TO_NODE.at_depth(1),
    ELSE,
        LINK_TAIL_TO_NODE.at_depth(1).missing(),
    TAIL_TO_NODE,
];

#[rustfmt::skip]
pub const TAILLESS_ENQUEUE: &[Line] = &[
    NEW_NODE,
    IF_HEAD_IS_NONE,
        HEAD_TO_NODE.at_depth(1),
    ELSE,
        CURR_TO_HEAD.at_depth(1),
        WHILE_CURR_HAS_NEXT.at_depth(1),
            CURR_TO_NEXT.at_depth(2),
        LINK_CURR_TO_NODE.at_depth(1),
];

pub const TAILLESS_DEQUEUE: &[Line] =
    &[IF_HEAD_IS_NONE, RETURN_EMPTY.at_depth(1), READ_HEAD, HEAD_TO_NEXT, RETURN_VALUE];

pub const PUSH: &[Line] = &[NEW_NODE, LINK_NODE_TO_TOP, TOP_TO_NODE];

pub const POP: &[Line] =
    &[IF_TOP_IS_NONE, RETURN_EMPTY.at_depth(1), READ_TOP, TOP_TO_NEXT, RETURN_VALUE];

const NEW_NODE: Line = Line::new(
    Do(Action::NewNode),
    [
        "node = Node(value)",
        "Node node = new Node(value);",
        "node = Node(value)",
        "Node *node = new_node(value);",
    ],
);
const IF_HEAD_IS_NONE: Line = Line::new(
    If(Test::HeadIsNone),
    ["if head is none", "if (head == null)", "if self.head is None", "if (head == NULL)"],
);
const IF_TAIL_IS_NONE: Line = Line::new(
    If(Test::TailIsNone),
    ["if tail is none", "if (tail == null)", "if self.tail is None", "if (tail == NULL)"],
);
const ELSE: Line = Line::new(Else, ["else"; 4]);
const HEAD_TO_NODE: Line = Line::new(
    Do(Action::HeadToNode),
    ["head = node", "head = node;", "self.head = node", "head = node;"],
);
const TAIL_TO_NODE: Line = Line::new(
    Do(Action::TailToNode),
    ["tail = node", "tail = node;", "self.tail = node", "tail = node;"],
);
const LINK_TAIL_TO_NODE: Line = Line::new(
    Do(Action::LinkTailToNode),
    ["tail.next = node", "tail.next = node;", "self.tail.next = node", "tail->next = node;"],
);
const READ_HEAD: Line = Line::new(
    Do(Action::ReadHeadNode),
    [
        "value = head.value",
        "T value = head.value;",
        "value = self.head.value",
        "void *value = head->value;",
    ],
);
const HEAD_TO_NEXT: Line = Line::new(
    Do(Action::HeadToNext),
    [
        "head = head.next",
        "head = head.next;",
        "self.head = self.head.next",
        "Node *old = head;\nhead = head->next;\nfree(old);",
    ],
);
const CLEAR_TAIL: Line = Line::new(
    Do(Action::ClearTail),
    ["tail = none", "tail = null;", "self.tail = None", "tail = NULL;"],
);

const CURR_TO_HEAD: Line = Line::new(
    Do(Action::CurrToHead),
    ["curr = head", "Node curr = head;", "curr = self.head", "Node *curr = head;"],
);
const WHILE_CURR_HAS_NEXT: Line = Line::new(
    While(Test::CurrHasNext),
    [
        "while curr.next is not none",
        "while (curr.next != null)",
        "while curr.next is not None",
        "while (curr->next != NULL)",
    ],
);
const CURR_TO_NEXT: Line = Line::new(
    Do(Action::CurrToNext),
    ["curr = curr.next", "curr = curr.next;", "curr = curr.next", "curr = curr->next;"],
);
const LINK_CURR_TO_NODE: Line = Line::new(
    Do(Action::LinkCurrToNode),
    ["curr.next = node", "curr.next = node;", "curr.next = node", "curr->next = node;"],
);

// A stack's `top` is a queue's `head` by another name.
const LINK_NODE_TO_TOP: Line = Line::new(
    Do(Action::LinkNodeToHead),
    ["node.next = top", "node.next = top;", "node.next = self.top", "node->next = top;"],
);
const TOP_TO_NODE: Line = Line::new(
    Do(Action::HeadToNode),
    ["top = node", "top = node;", "self.top = node", "top = node;"],
);
const IF_TOP_IS_NONE: Line = Line::new(
    If(Test::HeadIsNone),
    ["if top is none", "if (top == null)", "if self.top is None", "if (top == NULL)"],
);
const READ_TOP: Line = Line::new(
    Do(Action::ReadHeadNode),
    [
        "value = top.value",
        "T value = top.value;",
        "value = self.top.value",
        "void *value = top->value;",
    ],
);
const TOP_TO_NEXT: Line = Line::new(
    Do(Action::HeadToNext),
    [
        "top = top.next",
        "top = top.next;",
        "self.top = self.top.next",
        "Node *old = top;\ntop = top->next;\nfree(old);",
    ],
);
