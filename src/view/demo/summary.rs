//! What a whole `enqueue`, `dequeue` or `peek` did, in a sentence or two.

use super::subject::Subject;
use crate::demo::{Demo, Kind, NodeStatus, Operation, Pointer, Value};
use crate::report::{Line, Style};
use crate::text::counted;

type TypedValues<'a> = Subject<'a, Value>;

/// `singular` for one value, and `plural` for more.
const fn verb(count: usize, singular: &'static str, plural: &'static str) -> &'static str {
    if count == 1 { singular } else { plural }
}

pub fn of_command(demo: &Demo, subject: &TypedValues<'_>) -> Line {
    let added: Vec<&Value> = demo
        .operations()
        .iter()
        .filter_map(|operation| match operation {
            Operation::Enqueue(value) => Some(value),
            Operation::Dequeue => None,
        })
        .collect();
    if added.is_empty() { of_dequeues(demo, subject) } else { of_enqueues(demo, &added, subject) }
}

fn of_enqueues(demo: &Demo, added: &[&Value], subject: &TypedValues<'_>) -> Line {
    let (before, queue) = (demo.before(), demo.queue());
    let lost = &queue.lost()[before.lost().len()..];
    if let (Some(bug), [_, ..]) = (queue.spec().bug(), lost) {
        let loss = format!("{}:", subject.loss_in_words(lost));
        return Line::new(Style::Bad, loss).then(format!(" {}.", bug.explanation()));
    }
    let who = subject.words(added.iter().copied());
    let is_added = format!("{who} {} added", verb(added.len(), "is", "are"));
    let loop_passes = queue.work().loop_passes - before.work().loop_passes;
    let [head, tail] = subject.notation.ends;
    let sentence = Line::plain(match (subject.kind(), before.values().last()) {
        (Kind::Linked, None) if added.len() == 1 => {
            format!("{who} is the only node, so {head} and {tail} both point to it.")
        }
        (Kind::Tailless, _) if loop_passes > 0 => {
            let nodes = counted(loop_passes, "node");
            format!("{is_added} at the end. To find the end, the code visited {nodes}.")
        }
        (_, Some(last)) => format!("{is_added} after {}.", subject.word(last)),
        (_, None) => format!("{is_added} to the queue."),
    });
    let (old, new) = (before.slots(), queue.slots());
    if new.capacity() > old.capacity() {
        let (slots, copied) = (counted(new.capacity(), "slot"), counted(loop_passes, "value"));
        let sentence =
            sentence.then(format!(" The array grew to {slots}, and the code copied {copied}."));
        let order = subject.wrong_order_in_words();
        sentence.and(Style::Bad, if new.reorderings > old.reorderings { &order } else { "" })
    } else if subject.kind() == Kind::Ring && new.tail <= old.tail {
        sentence.then(format!(" {tail} has gone back to the start of the array."))
    } else {
        sentence.join(&wrong_tail(subject))
    }
}

fn of_dequeues(demo: &Demo, subject: &TypedValues<'_>) -> Line {
    let (before, queue) = (demo.before(), demo.queue());
    let left: Vec<&Value> = demo.dequeued().iter().flatten().collect();
    if left.is_empty() {
        return of_peek(subject);
    }
    let who = subject.words(left.iter().copied());
    let mut sentence = Line::plain(format!("{who} {} removed.", verb(left.len(), "is", "are")));
    if let Some((early, older)) = demo.first_out_of_order() {
        let fault = format!(
            " {} left too early: {} was added before it.",
            subject.word(early),
            subject.word(older)
        );
        sentence = sentence.and(Style::Bad, fault);
    }
    let moves = queue.work().loop_passes - before.work().loop_passes;
    if moves > 0 {
        sentence =
            sentence.then(format!(" To fill the gap, the code moved {}.", counted(moves, "value")));
    }
    let what_is_left = match queue.values().next() {
        Some(oldest) => format!(" {} will leave next.", subject.word(oldest)),
        None if left.len() < demo.dequeued().len() => " Then the queue was empty.".into(),
        None if subject.kind() == Kind::Linked && queue.nodes().at(Pointer::Tail).is_none() => {
            let ([head, tail], null) = (subject.notation.ends, subject.notation.null());
            format!(" The queue is empty, so {head} and {tail} are both {null}.")
        }
        None => " The queue is empty.".into(),
    };
    sentence.then(what_is_left).join(&wrong_tail(subject))
}

pub fn of_peek(subject: &TypedValues<'_>) -> Line {
    match (subject.queue.values().next(), subject.queue.lost()) {
        (Some(head), _) => Line::plain(format!("{} will leave next.", subject.word(head))),
        (None, []) => Line::plain("The demo queue is empty."),
        (None, lost) => Line::plain("The queue looks empty,")
            .and(Style::Bad, format!(" but it never returned {}.", subject.words(lost))),
    }
}

/// A warning, if `tail` is not where the next `enqueue` needs it.
fn wrong_tail(subject: &TypedValues<'_>) -> Line {
    let Some(tail) = subject.queue.nodes().at(Pointer::Tail) else { return Line::default() };
    let fault = match tail.status {
        NodeStatus::Dequeued => "which has left the queue",
        _ if subject.queue.nodes().node(tail.next).is_some() => "which is not the newest node",
        _ => return Line::default(),
    };
    Line::new(
        Style::Bad,
        format!(
            " But {} still points to {}, {fault}.",
            subject.notation.ends[1],
            subject.word(tail.value)
        ),
    )
}
