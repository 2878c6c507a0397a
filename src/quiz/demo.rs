//! Questions about a demo queue: where its pointers go, and which line runs next.

use crate::demo::{DemoQueue, Kind, Operation, Pointer, QueueSpec, Value, code};

/// A larger array would never wrap round in a question.
const LARGEST_ARRAY: u32 = 6;
/// We make this many extra questions, and ask the one in which most pointers move.
const TRIES: usize = 12;

pub enum Topic {
    /// Where the pointers are after these operations.
    Pointers(Vec<Operation<Value>>),
    NextLine,
}

pub struct Question {
    pub topic: Topic,
    /// The queue that is shown, and the queue that gives the answer.
    pub before: DemoQueue<Value>,
    pub after: DemoQueue<Value>,
    /// The words that the student must type. `None` is for a pointer to no node.
    pub answer: Vec<Option<String>>,
    /// How many values were enqueued, from A onward.
    value_count: u8,
}

impl Question {
    /// A question about a new queue with that `spec`. The topics take turns.
    pub fn new(spec: QueueSpec, asked: u32, random_below: &mut dyn FnMut(usize) -> usize) -> Self {
        let spec = if spec.capacity() > LARGEST_ARRAY {
            QueueSpec::DEFAULT.with_kind(spec.kind()).with_bug(spec.bug())
        } else {
            spec
        };
        let mut maker = QuestionMaker { spec, random_below, letters_used: 0 };
        if !asked.is_multiple_of(2) {
            return maker.next_line();
        }
        let mut best = maker.pointers();
        for _ in 0..TRIES {
            let other = maker.pointers();
            if other.pointers_moved() > best.pointers_moved() {
                best = other;
            }
        }
        best
    }

    /// Whether what was `typed` is right, or `None` if it does not have the form of an answer.
    /// `head = b, tail = null` is read as `B none`.
    pub fn is_answered_by(&self, typed: &str) -> Option<bool> {
        const IGNORED_WORDS: [&str; 11] =
            ["", "head", "tail", "front", "rear", "first", "last", "size", "slot", "line", "and"];
        const NULL_WORDS: [&str; 4] = ["none", "null", "nil", "nothing"];
        let typed = typed.to_lowercase();
        let words = typed.split(|symbol: char| !symbol.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !IGNORED_WORDS.contains(word)).collect();
        let is_right = words.iter().zip(&self.answer).all(|(word, right)| match right {
            Some(right) => word.eq_ignore_ascii_case(right),
            None => NULL_WORDS.contains(word),
        });
        (words.len() == self.answer.len()).then_some(is_right)
    }

    /// Every value that has been enqueued.
    pub fn values(&self) -> impl ExactSizeIterator<Item = String> {
        (0..self.value_count).map(letter)
    }

    fn pointers_moved(&self) -> usize {
        positions(&self.before).iter().zip(&self.answer).filter(|(old, new)| old != new).count()
    }
}

fn letter(index: u8) -> String {
    char::from(b'A' + index).into()
}

struct QuestionMaker<'a> {
    spec: QueueSpec,
    random_below: &'a mut dyn FnMut(usize) -> usize,
    letters_used: u8,
}

impl QuestionMaker<'_> {
    fn operation(&mut self, percent_enqueues: usize) -> Operation<Value> {
        if (self.random_below)(100) >= percent_enqueues {
            return Operation::Dequeue;
        }
        let text = letter(self.letters_used).into();
        self.letters_used += 1;
        Operation::Enqueue(Value { text, turn: self.letters_used.into() })
    }

    /// A queue on which a few operations have been done.
    fn used_queue(&mut self) -> DemoQueue<Value> {
        self.letters_used = 0;
        let mut queue = DemoQueue::new(self.spec);
        for _ in 0..2 + (self.random_below)(4) {
            queue.perform(self.operation(if queue.len() == 0 { 100 } else { 60 }));
        }
        queue
    }

    fn pointers(&mut self) -> Question {
        let before = self.used_queue();
        let operations: Vec<_> =
            (0..2 + (self.random_below)(2)).map(|_| self.operation(40)).collect();
        let mut after = before.clone();
        for operation in &operations {
            after.perform(operation.clone());
        }
        let (answer, value_count) = (positions(&after), self.letters_used);
        Question { answer, topic: Topic::Pointers(operations), before, after, value_count }
    }

    /// It stops the queue just after a test. After any other line, the answer is the line below.
    fn next_line(&mut self) -> Question {
        let queue = self.used_queue();
        let mut stops = Vec::new();
        for operation in [self.operation(100), Operation::Dequeue] {
            let mut running = queue.clone();
            running.begin(operation);
            while running.is_running() {
                running.run_line();
                if running.last_run().is_some_and(|run| run.answer.is_some()) {
                    stops.push(running.clone());
                }
            }
        }
        // Every dequeue begins with a test, so there is at least one stop.
        let before = stops.swap_remove((self.random_below)(stops.len()));
        let answer = number_of_next_line(&before).map_or("end".into(), |number| number.to_string());
        Question {
            topic: Topic::NextLine,
            after: before.clone(),
            before,
            answer: vec![Some(answer)],
            value_count: self.letters_used,
        }
    }
}

/// The number of the next line to run. A missing line has no number, so it is skipped.
fn number_of_next_line(queue: &DemoQueue<Value>) -> Option<usize> {
    let mut queue = queue.clone();
    loop {
        match code::number_of(queue.lines(), queue.next_line()?) {
            Some(number) => return Some(number),
            None => queue.run_line(),
        }
    }
}

/// Where the queue's ends are, as each kind of queue keeps them.
fn positions(queue: &DemoQueue<Value>) -> Vec<Option<String>> {
    let text = |value: Option<&Value>| value.map(|value| value.text.to_string());
    let node = |pointer| text(queue.nodes().at(pointer).map(|node| node.value));
    let slots = queue.slots();
    match queue.spec().kind() {
        Kind::Linked => vec![node(Pointer::Head), node(Pointer::Tail)],
        Kind::Tailless | Kind::Stack => vec![node(Pointer::Head)],
        Kind::Ring => vec![Some(slots.head.to_string()), Some(slots.tail.to_string())],
        Kind::Shift => vec![text(queue.values().next()), Some(slots.size.to_string())],
    }
}
