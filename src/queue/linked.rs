//! A first-in, first-out queue of linked nodes.
//!
//! ```text
//!  head                      tail
//!   ↓                         ↓
//! [ a | next ]→[ b | next ]→[ c | NONE ]
//! ```
//!
//! A [`Link`] is our pointer, and [`NONE`] our null. `self.nodes[link]` follows one.

use super::pool::{Link, NONE, Pool};

/// A linked queue: values join at the tail and leave at the head, in O(1).
///
/// It holds fewer than `u32::MAX` values, and panics past that.
///
/// ```
/// let mut queue = mazesh::Queue::new();
/// queue.enqueue(String::from("first"));
/// queue.enqueue(String::from("second"));
/// assert_eq!(queue.dequeue().as_deref(), Some("first"));
/// assert_eq!(queue.peek().map(String::as_str), Some("second"));
/// assert_eq!(queue.len(), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Queue<T> {
    head: Link,
    tail: Link,
    nodes: Pool<T>,
}

impl<T> Queue<T> {
    /// An empty queue.
    pub const fn new() -> Self {
        Self { head: NONE, tail: NONE, nodes: Pool::new() }
    }

    /// Adds `value` at the tail, behind all the others.
    #[inline]
    pub fn enqueue(&mut self, value: T) {
        let node = self.nodes.new_node(value);
        if self.tail == NONE {
            self.head = node;
        } else {
            self.nodes[self.tail].next = node;
        }
        self.tail = node;
    }

    /// Takes the value at the head, which has waited longest.
    #[inline]
    pub fn dequeue(&mut self) -> Option<T> {
        if self.head == NONE {
            return None;
        }
        let node = self.head;
        self.head = self.nodes[node].next;
        if self.head == NONE {
            // Without this line, the next value would be linked behind a freed node.
            self.tail = NONE;
        }
        Some(self.nodes.free(node))
    }

    /// The value at the head, which stays there.
    pub fn peek(&self) -> Option<&T> {
        if self.head == NONE {
            return None;
        }
        Some(self.nodes[self.head].value())
    }

    /// Adds `value` at the head, before all the others. This makes the queue a stack.
    #[inline]
    pub fn push_front(&mut self, value: T) {
        let node = self.nodes.new_node(value);
        self.nodes[node].next = self.head;
        self.head = node;
        if self.tail == NONE {
            self.tail = node;
        }
    }

    /// Whether no value is waiting.
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many values are waiting.
    pub const fn len(&self) -> usize {
        self.nodes.in_use()
    }

    /// The values, from head to tail.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.nodes.chain(self.head).map(|link| self.nodes[link].value())
    }

    #[inline]
    pub(crate) const fn pool(&self) -> &Pool<T> {
        &self.nodes
    }
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self::new()
    }
}
