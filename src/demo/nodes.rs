//! The memory of a linked queue: its nodes, and the pointers to them.
//!
//! Each node also stores its [`NodeStatus`], which a real program would not have. The queue's code
//! never reads it. A picture uses it to show that a node is lost.

use std::mem;

use crate::queue::{Link, NONE, Pool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Head,
    Tail,
    /// The two variables of `enqueue`.
    Node,
    Curr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeStatus {
    /// Made by the `enqueue` that is running, and not yet reached from `head`.
    New,
    Waiting,
    Dequeued,
    /// It was not dequeued, but no links lead to it from `head` any more.
    Lost,
}

#[derive(Clone, Debug)]
struct NodeData<T> {
    value: T,
    status: NodeStatus,
}

/// A node as a picture needs it.
pub struct NodeView<'a, T> {
    pub link: Link,
    pub value: &'a T,
    pub status: NodeStatus,
    pub next: Link,
}

#[derive(Clone, Debug)]
pub struct Nodes<T> {
    pool: Pool<NodeData<T>>,
    /// Where each [`Pointer`] points.
    pointers: [Link; 4],
    waiting: usize,
    /// A dequeued node is kept for as long as `tail` may point to it.
    dequeued: Vec<Link>,
    lost: Vec<Link>,
    /// What has been written since [`forget_changes`](Self::forget_changes).
    has_moved: [bool; 4],
    relinked: Link,
}

impl<T: Clone> Nodes<T> {
    pub const fn new() -> Self {
        Self {
            pool: Pool::new(),
            pointers: [NONE; 4],
            waiting: 0,
            dequeued: Vec::new(),
            lost: Vec::new(),
            has_moved: [false; 4],
            relinked: NONE,
        }
    }

    pub const fn link(&self, pointer: Pointer) -> Link {
        self.pointers[pointer as usize]
    }

    pub fn node(&self, link: Link) -> Option<NodeView<'_, T>> {
        let node = (link != NONE).then(|| &self.pool[link])?;
        let NodeData { value, status } = node.value();
        Some(NodeView { link, value, status: *status, next: node.next })
    }

    pub fn at(&self, pointer: Pointer) -> Option<NodeView<'_, T>> {
        self.node(self.link(pointer))
    }

    pub const fn len(&self) -> usize {
        self.waiting
    }

    /// The values that can be reached from `head`.
    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.pool.chain(self.link(Pointer::Head)).map(|link| &self.pool[link].value().value)
    }

    pub const fn has_moved(&self, pointer: Pointer) -> bool {
        self.has_moved[pointer as usize]
    }

    pub fn is_relinked(&self, link: Link) -> bool {
        self.relinked == link
    }

    /// Every node, each just before the one that it links to.
    pub fn in_a_row(&self, adds_at_head: bool) -> Vec<Link> {
        let mut row: Vec<Link> = self.pool.chain(self.link(Pointer::Head)).collect();
        row.extend(&self.lost);
        let new = self.at(Pointer::Node).filter(|node| node.status == NodeStatus::New);
        if let Some(new) = new {
            row.insert(if adds_at_head { 0 } else { row.len() }, new.link);
        }
        for &link in self.dequeued.iter().rev() {
            let next = self.pool[link].next;
            row.insert(row.iter().position(|&other| other == next).unwrap_or(0), link);
        }
        row
    }

    pub(super) const fn forget_changes(&mut self) {
        (self.has_moved, self.relinked) = ([false; 4], NONE);
    }

    /// Clears the last operation's variables, and frees the nodes that it dequeued.
    pub(super) fn clean_up(&mut self) {
        self.pointers[Pointer::Node as usize] = NONE;
        self.pointers[Pointer::Curr as usize] = NONE;
        let tail = self.link(Pointer::Tail);
        for link in self.dequeued.extract_if(.., |link| *link != tail) {
            self.pool.free(link);
        }
    }

    pub(super) const fn point(&mut self, pointer: Pointer, link: Link) {
        self.pointers[pointer as usize] = link;
        self.has_moved[pointer as usize] = true;
    }

    pub(super) fn next_of(&self, pointer: Pointer) -> Link {
        self.pool[self.link(pointer)].next
    }

    pub(super) fn make_node(&mut self, value: T) {
        let node = self.pool.new_node(NodeData { value, status: NodeStatus::New });
        self.point(Pointer::Node, node);
    }

    /// `head = node`
    pub(super) fn put_node_at_head(&mut self) {
        self.point(Pointer::Head, self.link(Pointer::Node));
        self.set_status(self.link(Pointer::Node), NodeStatus::Waiting);
    }

    /// `head = head.next`
    pub(super) fn advance_head(&mut self) {
        let old = self.link(Pointer::Head);
        self.point(Pointer::Head, self.next_of(Pointer::Head));
        self.set_status(old, NodeStatus::Dequeued);
        self.dequeued.push(old);
    }

    /// `from.next = to`. The nodes that the old link led to may be `lost`.
    pub(super) fn relink(&mut self, from: Pointer, to: Pointer, lost: &mut Vec<T>) {
        let (from, to) = (self.link(from), self.link(to));
        let mut cut_off = mem::replace(&mut self.pool[from].next, to);
        self.relinked = from;
        if self.pool[from].value().status == NodeStatus::Waiting {
            self.set_status(to, NodeStatus::Waiting);
            while cut_off != NONE {
                self.lose(cut_off, lost);
                cut_off = self.pool[cut_off].next;
            }
        }
    }

    /// When `enqueue` ends, a new node that `head` does not lead to is `lost`.
    pub(super) fn lose_node_if_unlinked(&mut self, lost: &mut Vec<T>) {
        if self.at(Pointer::Node).is_some_and(|node| node.status == NodeStatus::New) {
            self.lose(self.link(Pointer::Node), lost);
        }
    }

    fn lose(&mut self, link: Link, lost: &mut Vec<T>) {
        self.set_status(link, NodeStatus::Lost);
        self.lost.push(link);
        lost.push(self.pool[link].value().value.clone());
    }

    fn set_status(&mut self, link: Link, status: NodeStatus) {
        let old = mem::replace(&mut self.pool[link].value_mut().status, status);
        self.waiting += usize::from(status == NodeStatus::Waiting);
        self.waiting -= usize::from(old == NodeStatus::Waiting);
    }
}
