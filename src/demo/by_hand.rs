//! The queue that the user changes with `enqueue` and `dequeue`, and the command that is running.

use std::borrow::Cow;
use std::rc::Rc;

use super::kind::Routine;
use super::machine::{DemoQueue, Operation};
use super::spec::QueueSpec;
use crate::interrupt::{Interrupt, Stopped, interruptible};

/// The most values that the queue holds, including lost ones, and the most that one command moves.
pub const MOST_VALUES: usize = 10_000;

#[derive(Clone, Debug)]
pub struct Value {
    pub text: Rc<str>,
    /// How many were enqueued before it. Two values with the same text differ in this.
    pub turn: u64,
}

#[derive(Clone, Debug)]
pub struct Demo {
    queue: DemoQueue<Value>,
    enqueued: u64,
    /// The queue before the latest command. To go back, we run the command again from here.
    before: DemoQueue<Value>,
    /// The operations of all the commands before that one, for `back`.
    earlier: Vec<Operation<Value>>,
    /// That command's operations, how many of them have begun, and what they have done.
    operations: Vec<Operation<Value>>,
    begun: usize,
    dequeued: Vec<Option<Value>>,
}

impl Demo {
    pub fn new(spec: QueueSpec) -> Self {
        let queue = DemoQueue::new(spec);
        Self {
            before: queue.clone(),
            queue,
            enqueued: 0,
            earlier: Vec::new(),
            operations: Vec::new(),
            begun: 0,
            dequeued: Vec::new(),
        }
    }

    /// How many values have ever been enqueued.
    pub const fn enqueued_count(&self) -> u64 {
        self.enqueued
    }

    /// How many values it will hold, including lost ones, when the current command is done.
    pub fn held_once_done(&self) -> usize {
        let mut done = Cow::Borrowed(self);
        if self.is_running() {
            done.to_mut().finish();
        }
        done.queue.len() + done.queue.lost().len()
    }

    /// Stops before the first line of the first `enqueue`.
    pub fn begin_enqueues(&mut self, texts: &[impl AsRef<str>]) {
        let values = texts.iter().zip(self.enqueued..);
        let operations = values
            .map(|(text, turn)| Operation::Enqueue(Value { text: text.as_ref().into(), turn }));
        self.begin(operations.collect());
        self.enqueued += texts.len() as u64;
    }

    /// Stops before the first line of the first `dequeue`.
    pub fn begin_dequeues(&mut self, count: usize) {
        self.begin(vec![Operation::Dequeue; count]);
    }

    fn begin(&mut self, operations: Vec<Operation<Value>>) {
        self.finish();
        self.before = self.queue.clone();
        self.earlier.extend(std::mem::replace(&mut self.operations, operations));
        self.begin_first_operation();
    }

    fn begin_first_operation(&mut self) {
        self.begun = 0;
        self.dequeued.clear();
        self.prepare_next_line();
    }

    /// Begins the next operation if none is running, and returns whether there is a line to run.
    fn prepare_next_line(&mut self) -> bool {
        if !self.queue.is_running()
            && let Some(operation) = self.operations.get(self.begun)
        {
            self.queue.begin(operation.clone());
            self.begun += 1;
        }
        self.queue.is_running()
    }

    /// Runs the rest of the command.
    pub fn finish(&mut self) {
        while self.prepare_next_line() {
            self.queue.finish();
            self.store_dequeued_value();
        }
    }

    /// Runs `count` lines, or as many as the command has left.
    pub fn run_lines(&mut self, count: u64) {
        for _ in 0..count {
            if !self.prepare_next_line() {
                return;
            }
            self.queue.run_line();
            self.store_dequeued_value();
        }
    }

    fn store_dequeued_value(&mut self) {
        if self.queue.routine() == Routine::Dequeue && !self.queue.is_running() {
            self.dequeued.push(self.queue.returned().cloned());
        }
    }

    /// Takes back `count` lines, or as many as the command has run.
    pub fn take_back_lines(&mut self, count: u64) {
        let kept = self.lines_run().saturating_sub(count);
        self.queue = self.before.clone();
        self.begin_first_operation();
        self.run_lines(kept);
    }

    /// How many operations have begun since the queue was new.
    pub const fn operations_begun(&self) -> usize {
        self.earlier.len() + self.begun
    }

    /// The queue as it was `count` operations ago. An unfinished one is the first to be undone.
    ///
    /// The last operation that is kept becomes the latest command.
    pub fn back(&self, count: u64, interrupt: &dyn Interrupt) -> Result<Self, Stopped> {
        let mut kept = [&self.earlier, &self.operations[..self.begun]].concat();
        kept.truncate(kept.len().saturating_sub(count.try_into().unwrap_or(usize::MAX)));
        let (last, mut demo) = (kept.pop(), Self::new(self.queue.spec()));
        for operation in interruptible(interrupt, "operation", &kept) {
            demo.queue.perform(operation?.clone());
        }
        (demo.earlier, demo.enqueued) = (kept, self.enqueued);
        demo.begin(last.into_iter().collect());
        demo.finish();
        Ok(demo)
    }

    /// How many lines the command has run.
    pub const fn lines_run(&self) -> u64 {
        self.queue.work().lines - self.before.work().lines
    }

    /// Whether the command has lines left to run.
    pub const fn is_running(&self) -> bool {
        self.queue.is_running() || self.begun < self.operations.len()
    }

    pub const fn queue(&self) -> &DemoQueue<Value> {
        &self.queue
    }

    pub const fn before(&self) -> &DemoQueue<Value> {
        &self.before
    }

    pub fn operations(&self) -> &[Operation<Value>] {
        &self.operations
    }

    /// What each of the command's dequeues returned. It is `None` if the queue was empty.
    pub fn dequeued(&self) -> &[Option<Value>] {
        &self.dequeued
    }

    /// The first value that was dequeued before an older one, and that older one.
    /// This happens only if the queue has a bug.
    pub fn first_out_of_order(&self) -> Option<(&Value, &Value)> {
        let staying = self.queue.values().chain(self.queue.lost());
        let (mut oldest_behind, mut found) = (staying.min_by_key(|value| value.turn), None);
        for value in self.dequeued.iter().flatten().rev() {
            match oldest_behind {
                Some(older) if older.turn < value.turn => found = Some((value, older)),
                _ => oldest_behind = Some(value),
            }
        }
        found
    }
}
