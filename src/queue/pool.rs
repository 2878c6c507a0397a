//! Where a queue's nodes live: our `new` and `free`.
//!
//! The nodes lie in one `Vec`, and a link is an index into it, which needs no
//! `unsafe`. A freed node joins a list of free nodes and is used again, so a
//! queue allocates only while it is longer than it has ever been.

use std::ops::{Index, IndexMut};
use std::{hint, iter, mem};

/// A pointer to a node: its index in the pool.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Link(u32);

impl Link {
    /// It names the node for as long as that is in the pool.
    pub const fn number(self) -> u32 {
        self.0
    }
}

/// The link to no node.
pub const NONE: Link = Link(u32::MAX);

/// A queue compares its links only with `NONE`, and it is rarely empty. We tell the compiler so
/// here, which makes the usual case faster and keeps the queue's own code simple.
impl PartialEq for Link {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        if self.0 == other.0 {
            hint::cold_path();
            return true;
        }
        false
    }
}

#[derive(Clone, Debug)]
pub struct Node<T> {
    /// `None` while the node is free.
    value: Option<T>,
    pub next: Link,
}

impl<T> Node<T> {
    pub fn value(&self) -> &T {
        self.value.as_ref().expect("a node in a queue holds a value")
    }

    pub fn value_mut(&mut self) -> &mut T {
        self.value.as_mut().expect("a node in a queue holds a value")
    }
}

#[derive(Clone, Debug)]
pub struct Pool<T> {
    nodes: Vec<Node<T>>,
    first_free: Link,
    /// How many times `new_node` was called, and how many times `free` was.
    allocated: u64,
    freed: u64,
}

impl<T> Pool<T> {
    pub const fn new() -> Self {
        Self { nodes: Vec::new(), first_free: NONE, allocated: 0, freed: 0 }
    }

    /// A node that holds `value`, and links to nothing.
    #[inline(always)]
    pub fn new_node(&mut self, value: T) -> Link {
        let node = Node { value: Some(value), next: NONE };
        self.allocated += 1;
        // `NONE` is out of bounds, so the bounds check is also the test for it.
        if let Some(free) = self.nodes.get_mut(self.first_free.0 as usize) {
            let link = self.first_free;
            self.first_free = mem::replace(free, node).next;
            return link;
        }
        let nodes = grown(mem::take(&mut self.nodes), node);
        // `take` left an empty `Vec`, which owns no memory. To drop it needs a reference.
        mem::forget(mem::replace(&mut self.nodes, nodes));
        Link(self.nodes.len() as u32 - 1)
    }

    /// Returns the node's value, and keeps the node to use again.
    #[inline(always)]
    pub fn free(&mut self, link: Link) -> T {
        let freed = Node { value: None, next: self.first_free };
        let node = mem::replace(&mut self[link], freed);
        self.first_free = link;
        self.freed += 1;
        node.value.expect("a node is freed once")
    }

    pub const fn in_use(&self) -> usize {
        (self.allocated - self.freed) as usize
    }

    #[inline]
    pub const fn allocated(&self) -> u64 {
        self.allocated
    }

    #[inline]
    pub const fn freed(&self) -> u64 {
        self.freed
    }

    /// The most nodes that were ever in use at once. The pool grows only when no node is free.
    pub const fn most_in_use(&self) -> usize {
        self.nodes.len()
    }

    /// `first`, the node it links to, and so on.
    pub fn chain(&self, first: Link) -> impl Iterator<Item = Link> {
        let unless_none = |link: Link| (link != NONE).then_some(link);
        iter::successors(unless_none(first), move |&link| unless_none(self[link].next))
    }
}

/// This takes and returns the `Vec` by value. With a reference into the queue, the compiler
/// could not keep the queue's other fields in registers.
#[cold]
fn grown<T>(mut nodes: Vec<Node<T>>, node: Node<T>) -> Vec<Node<T>> {
    assert!(nodes.len() < NONE.0 as usize, "the queue is full");
    nodes.push(node);
    nodes
}

impl<T> Index<Link> for Pool<T> {
    type Output = Node<T>;

    #[inline]
    fn index(&self, link: Link) -> &Node<T> {
        &self.nodes[link.0 as usize]
    }
}

impl<T> IndexMut<Link> for Pool<T> {
    #[inline]
    fn index_mut(&mut self, link: Link) -> &mut Node<T> {
        &mut self.nodes[link.0 as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::Pool;

    #[test]
    fn the_node_freed_last_is_used_first() {
        let mut pool = Pool::new();
        let [a, b] = ["a", "b"].map(|value| pool.new_node(value));
        assert_eq!([pool.free(a), pool.free(b)], ["a", "b"]);
        assert_eq!([pool.new_node("c"), pool.new_node("d")], [b, a]);
        assert_eq!((pool.in_use(), pool.most_in_use()), (2, 2));
    }
}
