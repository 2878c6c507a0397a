//! A first-in, first-out queue of linked nodes.
//!
//! ```text
//!  head                    tail
//!   ↓                       ↓
//! [ a | next ]→[ b | next ]→[ c | none ]
//! ```
//!
//! The nodes live in one `Vec`, and a link is the number of a slot in it. A
//! dequeued node joins a list of free nodes and is used again, so a queue
//! allocates only while it is longer than it has ever been.

use std::iter;
use std::num::NonZeroU32;

/// Where a node lives. Slots count from 1, so that `None` can be stored as 0.
pub(crate) type Slot = NonZeroU32;
type Link = Option<Slot>;

#[derive(Clone, Debug)]
struct Node<T> {
    /// `None` while the node is free.
    value: Option<T>,
    next: Link,
}

/// A linked queue: values join at the tail and leave at the head, in O(1).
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

impl<T> Queue<T> {
    /// An empty queue.
    pub const fn new() -> Self {
        Self { nodes: Vec::new(), head: None, tail: None, free: None, len: 0 }
    }

    /// Adds `value` at the tail, behind all the others.
    ///
    /// # Panics
    /// If `u32::MAX` values are waiting already.
    #[inline]
    pub fn enqueue(&mut self, value: T) {
        let new = Some(self.new_node(value, None));
        match self.tail {
            Some(tail) => self.node_mut(tail).next = new,
            None => self.head = new,
        }
        self.tail = new;
    }

    /// Adds `value` at the head, before all the others. This is a stack's push.
    ///
    /// # Panics
    /// If `u32::MAX` values are waiting already.
    #[inline]
    pub fn push(&mut self, value: T) {
        self.head = Some(self.new_node(value, self.head));
        self.tail = self.tail.or(self.head);
    }

    /// Takes the value at the head.
    #[inline]
    pub fn dequeue(&mut self) -> Option<T> {
        let (head, free) = (self.head?, self.free);
        let node = self.node_mut(head);
        let (value, next) = (node.value.take(), node.next);
        node.next = free;
        self.free = Some(head);

        self.head = next;
        if next.is_none() {
            // Forget this, and the next value is linked behind a dead node.
            self.tail = None;
        }
        self.len -= 1;
        value
    }

    /// How many values are waiting.
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether no value is waiting.
    pub const fn is_empty(&self) -> bool {
        self.head.is_none()
    }

    /// The values, from head to tail.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.nodes().map(|(_, value)| value)
    }

    /// The values and the slots they live in, from head to tail.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = (Slot, &T)> {
        self.chain(self.head).filter_map(|slot| Some((slot, self.node(slot).value.as_ref()?)))
    }

    /// The slots of the free nodes, in the order in which they will be used.
    pub(crate) fn free_slots(&self) -> impl Iterator<Item = Slot> {
        self.chain(self.free)
    }

    fn chain(&self, first: Link) -> impl Iterator<Item = Slot> {
        iter::successors(first, |&slot| self.node(slot).next)
    }

    #[inline]
    fn new_node(&mut self, value: T, next: Link) -> Slot {
        let slot = self.free.unwrap_or_else(|| self.grow());
        self.free = self.node(slot).next;
        *self.node_mut(slot) = Node { value: Some(value), next };
        self.len += 1;
        slot
    }

    #[cold]
    fn grow(&mut self) -> Slot {
        self.nodes.push(Node { value: None, next: None });
        let slot = u32::try_from(self.nodes.len()).ok().and_then(Slot::new);
        slot.expect("a queue holds at most u32::MAX values")
    }

    fn node(&self, slot: Slot) -> &Node<T> {
        &self.nodes[slot.get() as usize - 1]
    }

    fn node_mut(&mut self, slot: Slot) -> &mut Node<T> {
        &mut self.nodes[slot.get() as usize - 1]
    }
}

impl<T> Default for Queue<T> {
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
