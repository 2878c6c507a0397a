//! What one line of a queue's code did, in a sentence.

use super::subject::Subject;
use crate::demo::code::Flaw;
use crate::demo::{Action, Effect, Kind, LineRun, NodeStatus, Pointer, Test};
use crate::report::{Line, Style};
use crate::text::counted;

pub fn tell<T: Clone>(subject: &Subject<'_, T>) -> Line {
    let queue = subject.queue;
    let Some(LineRun { index, answer }) = queue.last_run() else {
        return Line::plain("No line has run yet. Press Enter to run the first line.");
    };
    let (line, narrator) = (queue.lines()[index], LineNarrator(subject));
    let is_yes = answer == Some(true);
    let sentence = match line.effect {
        Effect::Do(action) if line.flaw == Some(Flaw::Missing) => {
            Line::new(Style::Bad, "This line is missing,").then(narrator.missing(action))
        }
        Effect::Do(action) => Line::plain(narrator.action(action)),
        Effect::If(test) | Effect::While(test) => Line::plain(narrator.test(test, is_yes)),
        Effect::For { .. } => Line::plain(match queue.slots().i {
            Some(i) => format!("i is now {i}."),
            None => "There are no more values to move, so the loop ends.".into(),
        }),
        Effect::ReturnValue => Line::plain(format!("{} is returned.", narrator.value())),
        Effect::ReturnEmpty => Line::plain("There is no value to return."),
        Effect::DropValue => Line::plain("It returns here, but it should make the array larger."),
        Effect::Else => Line::default(),
    };
    sentence.and(Style::Bad, narrator.damage())
}

struct LineNarrator<'a, T>(&'a Subject<'a, T>);

impl<T: Clone> LineNarrator<'_, T> {
    /// What `pointer` points to.
    fn at(&self, pointer: Pointer) -> String {
        let node = self.0.queue.nodes().at(pointer);
        node.map_or(self.0.notation.null().into(), |node| self.0.word(node.value))
    }

    fn value(&self) -> String {
        self.0.queue.value().map(|value| self.0.word(value)).unwrap_or_default()
    }

    fn in_slot(&self, slot: usize) -> String {
        self.0.words(self.0.queue.slots().array[slot].waiting())
    }

    fn damage(&self) -> String {
        let queue = self.0.queue;
        match queue.newly_lost() {
            [] if queue.is_newly_reordered() => self.0.wrong_order_in_words(),
            [] => String::new(),
            lost => format!(" {}.", self.0.loss_in_words(lost)),
        }
    }

    /// The names of the two pointers, and the word for no node.
    fn names(&self) -> [&'static str; 3] {
        [self.0.name_of(Pointer::Head), self.0.name_of(Pointer::Tail), self.0.notation.null()]
    }

    fn missing(&self, action: Action) -> String {
        let ([_, tail, _], at_tail) = (self.names(), self.at(Pointer::Tail));
        match action {
            Action::ClearTail => {
                format!(" so {tail} still points to {at_tail}, which has left the queue.")
            }
            Action::TailToNode => format!(" so {tail} still points to {at_tail}."),
            Action::LinkTailToNode => format!(" so no node links to {}.", self.value()),
            _ => " so the queue does not count its values.".into(),
        }
    }

    fn test(&self, test: Test, is_yes: bool) -> String {
        let (nodes, slots) = (self.0.queue.nodes(), self.0.queue.slots());
        let ([head, tail, null], at_tail) = (self.names(), self.at(Pointer::Tail));
        let is_tail_gone =
            nodes.at(Pointer::Tail).is_some_and(|tail| tail.status == NodeStatus::Dequeued);
        match (test, is_yes) {
            (Test::HeadIsNone, true) => format!("Yes: {head} is {null}, so there is no node."),
            (Test::HeadIsNone, false) => {
                format!("No: {head} points to {}.", self.at(Pointer::Head))
            }
            (Test::TailIsNone, true) => {
                format!("Yes: {tail} is {null}, so the new node will be the only node.")
            }
            (Test::TailIsNone, false) if is_tail_gone => {
                format!("No: {tail} still points to {at_tail}, which has left the queue.")
            }
            (Test::TailIsNone, false) => format!("No: {tail} points to {at_tail}."),
            (Test::CurrHasNext, true) => {
                format!("Yes: there is a node after {}.", self.at(Pointer::Curr))
            }
            (Test::CurrHasNext, false) => {
                format!("No: there is no node after {}.", self.at(Pointer::Curr))
            }
            (Test::IsFull, true) => "Yes: the array is full.".into(),
            (Test::IsFull, false) => {
                let free = counted(slots.capacity() - slots.size, "free slot");
                format!("No: the array has {free}.")
            }
            (Test::SizeIsZero, true) => "Yes: the queue is empty.".into(),
            (Test::SizeIsZero, false) => {
                format!("No: the queue has {}.", counted(slots.size, "value"))
            }
            (Test::HeadMeetsTail, true) => {
                format!("Yes: both are {}, so the queue looks empty.", slots.head)
            }
            (Test::HeadMeetsTail, false) => {
                format!("No: {head} is {} and {tail} is {}.", slots.head, slots.tail)
            }
        }
    }

    fn action(&self, action: Action) -> String {
        let ([head, tail, null], slots) = (self.names(), self.0.queue.slots());
        let (value, i) = (self.value(), slots.i.unwrap_or(0));
        let moved = |pointer| match self.0.queue.nodes().at(pointer) {
            Some(_) => format!("{} now points to {}.", self.0.name_of(pointer), self.at(pointer)),
            None => format!("{} is now {null}.", self.0.name_of(pointer)),
        };
        let advanced = |name: &str, slot: usize| match slot {
            0 => format!("{name} was at the end of the array, so it goes back to slot 0."),
            _ => format!("{name} moves to slot {slot}."),
        };
        match action {
            Action::NewNode => format!("A new node holds {value}. No other node links to it yet."),
            Action::HeadToNode => moved(Pointer::Head),
            Action::TailToNode => moved(Pointer::Tail),
            Action::LinkTailToNode => {
                let before = self.at(Pointer::Tail);
                format!("{before} now links to {value}. {tail} still points to {before}.")
            }
            Action::LinkCurrToNode => format!("{} now links to {value}.", self.at(Pointer::Curr)),
            Action::LinkNodeToHead => {
                format!("{value} now links to {}. top has not moved yet.", self.at(Pointer::Head))
            }
            Action::CurrToHead | Action::CurrToNext => moved(Pointer::Curr),
            Action::ReadHeadNode | Action::ReadHeadSlot => {
                format!("{value} is copied to value, which will be returned at the end.")
            }
            Action::ReadFirstSlot => format!("{value} is copied to value, so slot 0 is now free."),
            Action::HeadToNext if self.0.queue.len() == 0 && self.0.kind() == Kind::Linked => {
                let at_tail = self.at(Pointer::Tail);
                format!("{head} is now {null}, but {tail} still points to {at_tail}.")
            }
            Action::HeadToNext => format!("{} {value} is removed.", moved(Pointer::Head)),
            Action::ClearTail => format!("{tail} is now {null} too. The queue is empty again."),
            Action::NewCopy => format!("The new array has {} slots.", slots.copy.len()),
            Action::CopyFromHead | Action::CopyInPlace => {
                let from = slots.changes.slot.unwrap_or(i);
                format!("{} is copied from slot {from} to slot {i}.", self.in_slot(from))
            }
            Action::UseCopy => {
                format!("The copy replaces the old array. {head} and {tail} have not changed yet.")
            }
            Action::HeadToZero => format!("{head} is now slot 0, which holds {}.", self.in_slot(0)),
            Action::TailToSize => format!("{tail} is now slot {}, which is free.", slots.tail),
            Action::WriteAtTail => format!("{value} is stored in slot {}.", slots.tail),
            Action::WriteAtSize => format!("{value} is stored in slot {}.", slots.size),
            Action::AdvanceTail if !self.0.queue.newly_lost().is_empty() => {
                format!("{tail} is now equal to {head}. The array is full, but it looks empty.")
            }
            Action::AdvanceTail => advanced(tail, slots.tail),
            Action::AdvanceHead => advanced(head, slots.head),
            Action::CountUp | Action::CountDown => format!("size is now {}.", slots.size),
            Action::DoubleArray => format!("The array now has {} slots.", slots.capacity()),
            Action::MoveDown => format!("{} moves to slot {}.", self.in_slot(i - 1), i - 1),
        }
    }
}
