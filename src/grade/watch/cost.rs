//! Noticing an operation that takes longer as the queue gets longer.

use std::cmp::Reverse;

use super::class::QueueClass;
use super::recording::Operation;
use super::timeline::Timeline;
use crate::grade::test::Abort;

const LONG: usize = 10;
/// In these, and in arrays, a value has to be moved to get another index.
const SHIFTING: [&str; 6] = ["list", "tuple", "array", "ArrayList", "Stack", "Vector"];

/// What one call did.
struct Work {
    lines: usize,
    moved: usize,
    /// The line that ran most often, and the first that moved a value.
    busiest_line: usize,
    moving_line: usize,
}

/// A sentence for each of enqueue and dequeue that walks or moves the whole queue.
pub fn remarks(class: &mut QueueClass) -> Result<Vec<String>, Abort> {
    let usual_capacity = class.capacity;
    let most = if class.takes_capacity() { usize::MAX } else { class.bounds.waiting };
    let long = LONG.min(most.saturating_sub(2));
    if long < 3 {
        return Ok(Vec::new());
    }
    class.capacity = 4 * LONG;
    let measured = measure(class, 1).and_then(|short| Ok((short, measure(class, long)?)));
    class.capacity = usual_capacity;
    let (short_work, long_work) = measured?;
    let names = [&class.choice.enqueue.name, &class.choice.dequeue.name];
    let remark = |((short, work), name): ((Option<Work>, Option<Work>), &String)| {
        let (short, work) = short.zip(work)?;
        let what = if work.lines >= short.lines + long - 1 {
            format!("goes through the whole queue, in the loop at line {}", work.busiest_line)
        } else if work.moved >= short.moved + long - 1 {
            format!("moves every value, on line {}", work.moving_line)
        } else {
            return None;
        };
        Some(format!("{name} {what}. That takes O(n) time, and many courses ask for O(1)."))
    };
    Ok(short_work.into_iter().zip(long_work).zip(names).filter_map(remark).collect())
}

/// The cheaper of two enqueues, and of two dequeues, after `count` enqueues. One costly call may pay for many.
fn measure(class: &mut QueueClass, count: usize) -> Result<[Option<Work>; 2], Abort> {
    let enqueues = (1..=count + 2).map(|value| Operation::Enqueue(value.to_string()));
    let operations: Vec<Operation> =
        enqueues.chain([Operation::Dequeue, Operation::Dequeue]).collect();
    let timeline = Timeline::of(class.record_after(count, &operations, None)?);
    let cheaper = |first: usize| {
        (first..first + 2)
            .filter_map(|call| work(&timeline, call))
            .min_by_key(|work| work.lines + work.moved)
    };
    Ok([cheaper(count), cheaper(count + 2)])
}

fn work(timeline: &Timeline, call: usize) -> Option<Work> {
    let moments = timeline.moments_of(call);
    let line = |at: usize| timeline.line(at);
    let moved_by = |at: usize| {
        let (before, after) = (timeline.memory(at - 1), timeline.memory(at));
        let lists = after
            .lists()
            .into_iter()
            .filter(|list| SHIFTING.contains(&list.class) || list.class.ends_with("[]"));
        let moved = lists.map(|list| {
            let old = before.items(list.id).unwrap_or_default();
            let is_moved = |(slot, item)| old.get(slot) != Some(item) && after.is_enqueued(item);
            list.items.iter().enumerate().filter(|&pair| is_moved(pair)).count()
        });
        moved.sum::<usize>()
    };
    let runs_of = |at: &usize| moments.clone().filter(|&other| line(other) == line(*at)).count();
    Some(Work {
        busiest_line: line(
            moments
                .clone()
                .filter(|&at| !timeline.moments[at].is_inner)
                .min_by_key(|at| Reverse(runs_of(at)))?,
        ),
        moving_line: line(moments.clone().min_by_key(|&at| Reverse(moved_by(at)))?),
        moved: moments.clone().map(moved_by).sum(),
        lines: moments.len(),
    })
}
