//! What each kind of queue costs, found by running it.

use super::kind::{Kind, Routine};
use super::machine::{DemoQueue, Operation, Work};
use super::spec::QueueSpec;

/// The work of one routine, over all its calls.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub kind: Kind,
    pub routine: Routine,
    pub calls: usize,
    pub work: Work,
}

impl Cost {
    /// A row for each routine of each kind, with a cost for each of the `counts`.
    pub fn table(counts: &[usize]) -> Vec<Vec<Self>> {
        let rows_of = |kind| {
            let measured = counts.iter().map(|&count| Self::measure(kind, count).into());
            let (enqueues, dequeues) = measured.unzip();
            [enqueues, dequeues]
        };
        Kind::QUEUES.into_iter().flat_map(rows_of).collect()
    }

    /// Enqueues `count` values on a new queue, and then dequeues them all.
    fn measure(kind: Kind, count: usize) -> [Self; 2] {
        let mut queue = DemoQueue::new(QueueSpec::DEFAULT.with_kind(kind));
        [Operation::Enqueue(()), Operation::Dequeue].map(|operation| {
            let before = queue.work();
            for _ in 0..count {
                queue.perform(operation.clone());
            }
            let Work { lines, loop_passes } = queue.work();
            let work =
                Work { lines: lines - before.lines, loop_passes: loop_passes - before.loop_passes };
            Self { kind, routine: queue.routine(), calls: count, work }
        })
    }

    pub fn lines_per_call(self) -> f64 {
        self.work.lines as f64 / self.calls as f64
    }
}
