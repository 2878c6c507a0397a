//! A queue that runs its own code, a line at a time.

use super::code::{self, CodeLine, Flaw};
use super::effect::{Action, Effect, Test};
use super::kind::Routine;
use super::nodes::{Nodes, Pointer};
use super::slots::{SlotChanges, Slots};
use super::spec::QueueSpec;
use crate::queue::NONE;

#[derive(Clone, Debug)]
pub enum Operation<T> {
    Enqueue(T),
    Dequeue,
}

/// A line that has been run.
#[derive(Clone, Copy, Debug)]
pub struct LineRun {
    pub index: usize,
    /// What a test or a loop decided.
    pub answer: Option<bool>,
}

/// The work that the queue has done since it was made.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub lines: u64,
    /// The work that loops do: how many nodes they visited, and how many values they moved.
    pub loop_passes: u64,
}

#[derive(Clone, Debug)]
pub struct DemoQueue<T> {
    spec: QueueSpec,
    // A queue uses one of these two, and the other stays empty.
    nodes: Nodes<T>,
    slots: Slots<T>,
    /// The routine that is running, or that ran last.
    routine: Routine,
    last_run: Option<LineRun>,
    next_line: Option<usize>,
    /// The variable `value` in the routine's code.
    value: Option<T>,
    lost: Vec<T>,
    /// How many losses and reorderings there were before the latest changes.
    old_losses: usize,
    old_reorderings: usize,
    work: Work,
}

impl<T: Clone> DemoQueue<T> {
    pub fn new(spec: QueueSpec) -> Self {
        let capacity = if spec.kind().is_array() { spec.capacity() as usize } else { 0 };
        Self {
            spec,
            nodes: Nodes::new(),
            slots: Slots::new(capacity),
            routine: Routine::Enqueue,
            last_run: None,
            next_line: None,
            value: None,
            lost: Vec::new(),
            old_losses: 0,
            old_reorderings: 0,
            work: Work::default(),
        }
    }

    /// Does a whole operation, and returns the value if it is a dequeue.
    pub fn perform(&mut self, operation: Operation<T>) -> Option<&T> {
        self.begin(operation);
        self.finish();
        self.returned()
    }

    /// Calls a routine, and stops before its first line.
    pub fn begin(&mut self, operation: Operation<T>) {
        (self.routine, self.value) = match operation {
            Operation::Enqueue(value) => (Routine::Enqueue, Some(value)),
            Operation::Dequeue => (Routine::Dequeue, None),
        };
        (self.last_run, self.next_line) = (None, Some(0));
        self.forget_changes();
        self.nodes.clean_up();
    }

    /// Runs one line. Afterwards, only what this line wrote counts as changed.
    pub fn run_line(&mut self) {
        if let Some(index) = self.next_line {
            self.forget_changes();
            self.execute(self.lines(), index);
        }
    }

    /// Runs the rest of the routine.
    pub fn finish(&mut self) {
        let lines = self.lines();
        while let Some(index) = self.next_line {
            self.execute(lines, index);
        }
    }

    pub fn forget_changes(&mut self) {
        self.nodes.forget_changes();
        self.slots.changes = SlotChanges::default();
        (self.old_losses, self.old_reorderings) = (self.lost.len(), self.slots.reorderings);
    }

    fn execute(&mut self, lines: &[CodeLine<Effect>], index: usize) {
        let mut answer = None;
        match lines[index].effect {
            _ if lines[index].flaw == Some(Flaw::Missing) => {}
            Effect::Do(action) => self.act(action),
            Effect::If(test) | Effect::While(test) => answer = Some(self.is_true(test)),
            Effect::For { from } => answer = Some(self.slots.advance_i(from)),
            Effect::DropValue => self.lost.extend(self.value.clone()),
            Effect::Else | Effect::ReturnValue | Effect::ReturnEmpty => {}
        }
        self.work.lines += 1;
        self.last_run = Some(LineRun { index, answer });
        self.next_line = line_after(lines, index, answer);
        if self.next_line.is_none() {
            self.nodes.lose_node_if_unlinked(&mut self.lost);
        }
    }

    fn is_true(&self, test: Test) -> bool {
        let Self { nodes, slots, .. } = self;
        match test {
            Test::HeadIsNone => nodes.link(Pointer::Head) == NONE,
            Test::TailIsNone => nodes.link(Pointer::Tail) == NONE,
            Test::CurrHasNext => nodes.next_of(Pointer::Curr) != NONE,
            Test::IsFull => slots.size == slots.capacity(),
            Test::SizeIsZero => slots.size == 0,
            Test::HeadMeetsTail => slots.head == slots.tail,
        }
    }

    fn act(&mut self, action: Action) {
        use Pointer::{Curr, Head, Node, Tail};
        let Self { nodes, slots, value, lost, .. } = self;
        let given = || value.clone().expect("only enqueue stores a value, and it is given one");
        let i = slots.i.unwrap_or(0);
        match action {
            Action::NewNode => nodes.make_node(given()),
            Action::HeadToNode => nodes.put_node_at_head(),
            Action::TailToNode => nodes.point(Tail, nodes.link(Node)),
            Action::LinkTailToNode => nodes.relink(Tail, Node, lost),
            Action::LinkCurrToNode => nodes.relink(Curr, Node, lost),
            Action::LinkNodeToHead => nodes.relink(Node, Head, lost),
            Action::CurrToHead => nodes.point(Curr, nodes.link(Head)),
            Action::CurrToNext => nodes.point(Curr, nodes.next_of(Curr)),
            Action::ReadHeadNode => *value = nodes.at(Head).map(|node| node.value.clone()),
            Action::HeadToNext => nodes.advance_head(),
            Action::ClearTail => nodes.point(Tail, NONE),

            Action::NewCopy => slots.make_copy(),
            Action::CopyFromHead => slots.copy_slot((slots.head + i) % slots.capacity(), i),
            Action::CopyInPlace => slots.copy_slot(i, i),
            Action::UseCopy => slots.use_copy(),
            Action::HeadToZero => slots.reset_head(),
            Action::TailToSize => slots.set_tail(slots.size),
            Action::WriteAtTail => slots.write(slots.tail, given()),
            Action::AdvanceTail => {
                slots.set_tail((slots.tail + 1) % slots.capacity());
                // Without `size`, a full ring now looks the same as an empty one.
                if slots.tail == slots.head && !self.spec.has_size() {
                    slots.lose_all(lost);
                }
            }
            Action::ReadHeadSlot => *value = slots.array[slots.head].waiting().cloned(),
            Action::AdvanceHead => slots.advance_head(),
            Action::CountUp => slots.set_size(slots.size + 1),
            Action::CountDown => slots.set_size(slots.size - 1),
            Action::DoubleArray => slots.double(),
            Action::WriteAtSize => slots.write(slots.size, given()),
            Action::ReadFirstSlot => {
                *value = slots.array[0].waiting().cloned();
                slots.empty_slot(0);
            }
            Action::MoveDown => slots.move_down(i),
        }
        self.work.loop_passes += match action {
            Action::CurrToHead | Action::CurrToNext => 1,
            Action::CopyFromHead | Action::CopyInPlace | Action::MoveDown => 1,
            Action::DoubleArray => self.slots.size as u64,
            _ => 0,
        };
    }

    pub const fn spec(&self) -> QueueSpec {
        self.spec
    }

    pub const fn nodes(&self) -> &Nodes<T> {
        &self.nodes
    }

    pub const fn slots(&self) -> &Slots<T> {
        &self.slots
    }

    pub const fn routine(&self) -> Routine {
        self.routine
    }

    pub const fn lines(&self) -> &'static [CodeLine<Effect>] {
        code::lines(self.spec, self.routine)
    }

    /// `None` before the routine's first line.
    pub const fn last_run(&self) -> Option<LineRun> {
        self.last_run
    }

    /// `None` once the routine has returned.
    pub const fn next_line(&self) -> Option<usize> {
        self.next_line
    }

    pub const fn is_running(&self) -> bool {
        self.next_line.is_some()
    }

    /// What is being enqueued, or what the dequeue has read.
    pub const fn value(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// The value that a dequeue has just returned.
    pub fn returned(&self) -> Option<&T> {
        self.value().filter(|_| self.routine == Routine::Dequeue && !self.is_running())
    }

    /// The values that repeated dequeues would return.
    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.nodes.values().chain(self.slots.values())
    }

    pub const fn len(&self) -> usize {
        self.nodes.len() + self.slots.len()
    }

    /// What was enqueued and will never be dequeued, the oldest first.
    pub fn lost(&self) -> &[T] {
        &self.lost
    }

    /// What the latest changes lost.
    pub fn newly_lost(&self) -> &[T] {
        &self.lost[self.old_losses..]
    }

    /// Whether the latest changes put the values out of order.
    pub const fn is_newly_reordered(&self) -> bool {
        self.slots.reorderings > self.old_reorderings
    }

    pub const fn work(&self) -> Work {
        self.work
    }
}

/// The line that runs after `index`, or `None` if the routine ends there. For a test or a loop,
/// `answer` says whether its block runs.
fn line_after(lines: &[CodeLine<Effect>], index: usize, answer: Option<bool>) -> Option<usize> {
    match (lines[index].effect, answer) {
        (Effect::ReturnValue | Effect::ReturnEmpty | Effect::DropValue, _) => None,
        (_, Some(true)) => Some(index + 1),
        _ => match end_of_block(lines, index) {
            below if is_else_of(lines, below, index) => Some(below + 1),
            below => continue_after(lines, index, below),
        },
    }
}

/// The line that runs when the statement at `done` has finished. That is the line `below` it,
/// unless a block ends between the two.
fn continue_after(lines: &[CodeLine<Effect>], done: usize, below: usize) -> Option<usize> {
    let depth = lines[done].depth;
    if lines.get(below).is_some_and(|line| line.depth == depth) {
        return Some(below);
    }
    let outer = lines[..done].iter().rposition(|line| line.depth < depth)?;
    if lines[outer].effect.is_loop() {
        Some(outer)
    } else if is_else_of(lines, below, outer) {
        continue_after(lines, below, end_of_block(lines, below))
    } else {
        continue_after(lines, outer, below)
    }
}

/// The first line after `index` that is not in its block.
fn end_of_block(lines: &[CodeLine<Effect>], index: usize) -> usize {
    index + 1 + code::block_under(lines, index).len()
}

fn is_else_of(lines: &[CodeLine<Effect>], index: usize, test: usize) -> bool {
    lines
        .get(index)
        .is_some_and(|line| line.effect == Effect::Else && line.depth == lines[test].depth)
}
