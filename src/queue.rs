//! A first-in, first-out queue of linked nodes.
//!
//! ```text
//!  head                    tail
//!   ↓                       ↓
//! [ a | next ]→[ b | next ]→[ c | NONE ]
//! ```
//!
//! The nodes live in one `Vec`, and a link is an index into it. A dequeued
//! node joins a list of free nodes and is used again, so a queue allocates
//! only while it is longer than it has ever been.

use std::{iter, mem};

/// Where a node lives.
pub(crate) type Link = u32;

/// A link to no node. It is out of bounds, so the bounds check is also the test for it.
const NONE: Link = Link::MAX;

#[derive(Clone, Copy, Debug)]
struct Node<T> {
    value: T,
    next: Link,
}

/// A linked queue: values join at the tail and leave at the head, in O(1).
///
/// It holds fewer than `u32::MAX` values, and panics past that.
///
/// ```
/// let mut queue = mazesh::Queue::new();
/// queue.enqueue("first");
/// queue.enqueue("second");
/// assert_eq!(queue.dequeue(), Some("first"));
/// assert_eq!(queue.len(), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Queue<T> {
    nodes: Vec<Node<T>>,
    head: Link,
    tail: Link,
    free: Link,
    len: usize,
}

impl<T: Copy> Queue<T> {
    /// An empty queue.
    pub const fn new() -> Self {
        Self { nodes: Vec::new(), head: NONE, tail: NONE, free: NONE, len: 0 }
    }

    /// Adds `value` at the tail, behind all the others.
    #[inline(always)]
    pub fn enqueue(&mut self, value: T) {
        let new = self.store(Node { value, next: NONE });
        match self.nodes.get_mut(self.tail as usize) {
            Some(tail) => tail.next = new,
            None => self.head = new,
        }
        self.tail = new;
    }

    /// Adds `value` at the head, before all the others. This is a stack's push.
    #[inline(always)]
    pub fn push(&mut self, value: T) {
        self.head = self.store(Node { value, next: self.head });
        if self.tail == NONE {
            self.tail = self.head;
        }
    }

    /// Takes the value at the head.
    #[inline(always)]
    pub fn dequeue(&mut self) -> Option<T> {
        let head = self.nodes.get_mut(self.head as usize)?;
        let Node { value, next } = *head;
        head.next = self.free;
        self.free = self.head;

        self.head = next;
        if next == NONE {
            // Forget this, and the next value is linked behind a dead node.
            self.tail = NONE;
        }
        self.len -= 1;
        Some(value)
    }

    /// How many values are waiting.
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether no value is waiting.
    pub const fn is_empty(&self) -> bool {
        self.head == NONE
    }

    /// The values, from head to tail.
    pub fn iter(&self) -> impl Iterator<Item = T> {
        self.nodes().map(|(_, value)| value)
    }

    /// The most values that ever waited at once, which is how many nodes were ever needed.
    pub(crate) const fn peak_len(&self) -> usize {
        self.nodes.len()
    }

    /// The values and where they live, from head to tail.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = (Link, T)> {
        self.chain(self.head)
    }

    /// The free nodes, in the order in which they will be used.
    pub(crate) fn free_nodes(&self) -> impl Iterator<Item = Link> {
        self.chain(self.free).map(|(link, _)| link)
    }

    fn chain(&self, mut link: Link) -> impl Iterator<Item = (Link, T)> {
        iter::from_fn(move || {
            let node = self.nodes.get(link as usize)?;
            Some((mem::replace(&mut link, node.next), node.value))
        })
    }

    /// Puts `node` in a free node's place, or else in a new one.
    #[inline(always)]
    fn store(&mut self, node: Node<T>) -> Link {
        self.len += 1;
        if let Some(free) = self.nodes.get_mut(self.free as usize) {
            let next_free = mem::replace(free, node).next;
            return mem::replace(&mut self.free, next_free);
        }
        self.nodes = grown(mem::take(&mut self.nodes), node);
        (self.nodes.len() - 1) as Link
    }
}

/// The `Vec` goes in and out by value, which lets the rest of the queue stay in registers.
#[cold]
fn grown<T>(mut nodes: Vec<Node<T>>, node: Node<T>) -> Vec<Node<T>> {
    assert!(nodes.len() < NONE as usize, "the queue is full");
    nodes.push(node);
    nodes
}

impl<T: Copy> Default for Queue<T> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::Queue;

    #[test]
    fn an_emptied_queue_fills_again() {
        let mut queue = Queue::new();
        for round in 0..3 {
            queue.enqueue(round);
            queue.enqueue(round + 10);
            assert_eq!(queue.dequeue(), Some(round));
            assert_eq!(queue.dequeue(), Some(round + 10));
            assert_eq!(queue.dequeue(), None);
        }
        assert_eq!(queue.nodes.len(), 2, "freed nodes are used again");
    }
}
