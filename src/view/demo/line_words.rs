//! What one line of a queue's code did, in a sentence.

use super::subject::Subject;
use crate::demo::code::Flaw;
use crate::demo::{Action, Effect, Kind, LineRun, NodeStatus, Pointer, Test};
use crate::report::{Line, Style};
use crate::text::counted;

pub fn tell<T: Clone>(subject: &Subject<'_, T>) -> Line {
    let queue = subject.queue;
    let Some(LineRun { index, answer }) = queue.last_run() else {
        return Line::plain("No line has run yet. Enter runs the first.");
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
            None => "No value is left to move, so the loop ends.".into(),
        }),
        Effect::ReturnValue => Line::plain(format!("{} is given back.", narrator.value())),
        Effect::ReturnEmpty => Line::plain("There is nothing to give back."),
        Effect::DropValue => Line::plain("It returns, where it should have made room."),
        Effect::Else => Line::default(),
    };
    sentence.and(Style::Bad, narrator.damage())
}

struct LineNarrator<'a, T>(&'a Subject<'a, T>);

impl<T: Clone> LineNarrator<'_, T> {
    /// What `pointer` points to.
    fn at(&self, pointer: Pointer) -> String {
        self.0.queue.nodes().at(pointer).map_or("none".into(), |node| self.0.word(node.value))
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

    fn missing(&self, action: Action) -> String {
        let (tail, value) = (self.at(Pointer::Tail), self.value());
        match action {
            Action::ClearTail => format!(" so tail still points to {tail}, which is gone."),
            Action::TailToNode => format!(" so tail stays at {tail}."),
            Action::LinkTailToNode => format!(" so nothing links to {value}."),
            _ => " so nothing counts the values.".into(),
        }
    }

    fn test(&self, test: Test, is_yes: bool) -> String {
        let (nodes, slots) = (self.0.queue.nodes(), self.0.queue.slots());
        let head = self.0.name_of(Pointer::Head);
        let is_tail_gone =
            nodes.at(Pointer::Tail).is_some_and(|tail| tail.status == NodeStatus::Dequeued);
        match (test, is_yes) {
            (Test::HeadIsNone, true) => format!("Yes: {head} is none, so nothing waits."),
            (Test::HeadIsNone, false) => {
                format!("No: {head} points to {}.", self.at(Pointer::Head))
            }
            (Test::TailIsNone, true) => "Yes: tail is none, so this node is the only one.".into(),
            (Test::TailIsNone, false) if is_tail_gone => {
                format!("No: tail still points to {}, though it is gone.", self.at(Pointer::Tail))
            }
            (Test::TailIsNone, false) => format!("No: tail points to {}.", self.at(Pointer::Tail)),
            (Test::LastHasNext, true) => {
                format!("Yes: {} is not the last node.", self.at(Pointer::Last))
            }
            (Test::LastHasNext, false) => {
                format!("No: {} is the last node.", self.at(Pointer::Last))
            }
            (Test::IsFull, true) => "Yes: every slot is in use.".into(),
            (Test::IsFull, false) => {
                format!("No: there is room for {} more.", slots.capacity() - slots.size)
            }
            (Test::SizeIsZero, true) => "Yes: the queue is empty.".into(),
            (Test::SizeIsZero, false) => format!("No: it holds {}.", counted(slots.size, "value")),
            (Test::HeadMeetsTail, true) => {
                format!("Yes: both are {}, so it looks empty.", slots.head)
            }
            (Test::HeadMeetsTail, false) => {
                format!("No: head is {} and tail is {}.", slots.head, slots.tail)
            }
        }
    }

    fn action(&self, action: Action) -> String {
        let slots = self.0.queue.slots();
        let (value, i) = (self.value(), slots.i.unwrap_or(0));
        let moved =
            |pointer| format!("{} now points to {}.", self.0.name_of(pointer), self.at(pointer));
        let turned = |name: &str, slot: usize| match slot {
            0 => format!("{name} runs off the end, and wraps round to slot 0."),
            _ => format!("{name} moves on to slot {slot}."),
        };
        match action {
            Action::NewNode => format!("A new node holds {value}. Nothing links to it yet."),
            Action::HeadToNode => moved(Pointer::Head),
            Action::TailToNode => moved(Pointer::Tail),
            Action::LinkTailToNode => {
                format!(
                    "{} now links to {value}. The tail has not moved yet.",
                    self.at(Pointer::Tail)
                )
            }
            Action::LinkLastToNode => format!("{} now links to {value}.", self.at(Pointer::Last)),
            Action::LinkNodeToHead => {
                format!(
                    "{value} now links to {}. The top has not moved yet.",
                    self.at(Pointer::Head)
                )
            }
            Action::LastToHead => {
                format!("The walk to the last node begins at {}.", self.at(Pointer::Last))
            }
            Action::LastToNext => format!("The walk goes on to {}.", self.at(Pointer::Last)),
            Action::ReadHeadNode | Action::ReadHeadSlot => {
                format!("{value} is read, to be given back at the end.")
            }
            Action::ReadFirstSlot => {
                format!("{value} is read, so its slot is free to be written over.")
            }
            Action::HeadToNext if self.0.queue.len() == 0 && self.0.kind() == Kind::Linked => {
                format!("head is now none, but tail still points to {}.", self.at(Pointer::Tail))
            }
            Action::HeadToNext => format!("{} {value} is gone.", moved(Pointer::Head)),
            Action::ClearTail => "tail is none as well. The queue is as it was when new.".into(),
            Action::NewCopy => format!("The new array has {} slots.", slots.copy.len()),
            Action::CopyFromHead | Action::CopyInPlace => {
                let from = slots.changes.slot.unwrap_or(i);
                format!("{} is copied from slot {from} to slot {i}.", self.in_slot(from))
            }
            Action::UseCopy => {
                "The copy takes the old array's place. head and tail are not set yet.".into()
            }
            Action::HeadToZero => format!("head is now slot 0, which holds {}.", self.in_slot(0)),
            Action::TailToSize => format!("tail is now slot {}, the first free one.", slots.tail),
            Action::WriteAtTail => format!("{value} is written in slot {}.", slots.tail),
            Action::WriteAtSize => format!("{value} is written in slot {}.", slots.size),
            Action::AdvanceTail if !self.0.queue.newly_lost().is_empty() => {
                "tail catches up with head. The ring is full, and looks empty.".into()
            }
            Action::AdvanceTail => turned("tail", slots.tail),
            Action::AdvanceHead => turned("head", slots.head),
            Action::CountUp | Action::CountDown => format!("size is now {}.", slots.size),
            Action::DoubleArray => format!("The array now has {} slots.", slots.capacity()),
            Action::MoveDown => format!("{} moves down to slot {}.", self.in_slot(i - 1), i - 1),
        }
    }
}
