//! Finding the class and its methods, and calling no right design wrong.

use std::fs;

use super::{DESIGNS, STALE_TAIL, watch};
use crate::support::{TestFolder, assert_has, strings};

#[test]
fn right_designs_are_correct_and_only_the_slow_ones_are_called_slow() {
    let folder = TestFolder::with("designs.py", DESIGNS);
    for (class, sign) in [
        ("Linked", "with enqueue, dequeue and __len__."),
        ("HarmlessStaleRear", "with add and poll."),
        ("Dummy", "with put, get and empty."),
        ("Ring", "class Ring"),
        ("BothWays", "class BothWays"),
        (
            "Walking",
            "enqueue goes through the whole queue, in the loop at line 118. That takes O(n)",
        ),
        ("Circular", "the capacity 4, and it was full with 3"),
        ("Wrapped", "dequeue moves every value, on line 155. That takes O(n)"),
        ("Deque", "so mazesh read what it prints"),
        ("Library", "It asked front for each value"),
        ("TwoStacks", "class TwoStacks"),
        ("OnlyAField", "read the field first"),
    ] {
        let result = watch(&folder, &["designs.py", "--class", class]);
        let notes = strings(&result["notes"]).join(" ");
        assert_eq!(result["verdict"], "correct", "{class}: {result}");
        assert_has(&notes, sign);
        assert_eq!(notes.matches("O(n)").count(), sign.matches("O(n)").count(), "{notes}");
    }
}

const LINEAR: &str = "
class Queue:
    def __init__(self):
        self.slots, self.front, self.rear = [0] * 5, 0, 0
    def enqueue(self, value):
        if self.rear == 5:
            return print('Fila cheia')
        self.slots[self.rear] = value
        self.rear += 1
    def dequeue(self):
        self.front += 1
        return self.slots[self.front - 1]
";

#[test]
fn a_fixed_array_may_be_full_but_may_not_drop_a_value_in_silence() {
    let result = |source: String, options: &[&str]| {
        watch(&TestFolder::with("q.py", source), &[&["q.py"], options].concat())
    };
    for source in [LINEAR.into(), LINEAR.replace("self.rear == 5", "False")] {
        let result = result(source, &[]);
        assert_eq!(result["verdict"], "correct", "{result}");
        assert_has(&result["notes"].to_string(), "no test enqueued more than 5 values");
    }
    assert_eq!(result(LINEAR.into(), &["--assume", "6"])["verdict"], "wrong");
    assert_eq!(result(LINEAR.replace("print('Fila cheia')", ""), &[])["verdict"], "wrong");
    let with_numbers =
        LINEAR.replace('5', "20").replace("self.rear == 20", "False") + "print(7 % 2)";
    assert_eq!(result(with_numbers, &[])["verdict"], "correct");
    assert_eq!(result(LINEAR.replace("== 5", "== 1"), &[])["verdict"], "wrong");
    // This one is meant to use its slots again.
    assert_eq!(result(LINEAR.replace("[self.rear]", "[self.rear % 5]"), &[])["verdict"], "wrong");
}

const LIST: &str = "
class Room:
    def __init__(self, row, col): self.kind, self.row, self.col = 46, row, col
class Queue:
    def __init__(self):
        self.items = []
    def enqueue(self, item):
        self.items.append(item)
    def dequeue(self):
        return self.items.pop(0)
    def is_empty(self):
        return not self.items
";

#[test]
fn the_queue_gets_the_values_and_the_constants_that_it_needs() {
    let append = "self.items.append(item)";
    let bounded = LIST
        .replace(
            "(self):\n        self.items = []",
            "(self, most=9):\n        self.items, self.most = [], most",
        )
        .replace(append, &format!("if len(self.items) < self.most: {append}"));
    let with_limit = LIST.replace(append, &format!("assert len(self.items) < LIMIT; {append}"));
    for (source, options, verdict) in [
        (LIST.replace(append, "item.row; self.items.append(item)"), "--seed=1", "correct"),
        (LIST.replace(append, "item.no_such_field"), "--seed=1", "unclear"),
        (
            LIST.replace("return self.items.pop(0)", "return Room(self.items.pop(0), 3)"),
            "--seed=1",
            "correct",
        ),
        (
            LIST.replace(
                "(self):\n        self.items = []",
                "(self, items):\n        self.items = items",
            ),
            "--seed=1",
            "correct",
        ),
        (
            format!(
                "{with_limit}SIDE = 90\nLIMIT: int = SIDE * SIDE\nitem = Queue.enqueue = None\n"
            ),
            "--seed=1",
            "correct",
        ),
        (format!("LIMIT = int(input('Size? '))\n{with_limit}"), "--seed=1", "correct"),
        (bounded.clone(), "--seed=1", "correct"),
        (bounded.clone(), "--assume=50", "correct"),
        (bounded.clone(), "--assume=18446744073709551615", "correct"),
        (bounded.replace("< self.most", "< self.most - 1"), "--assume=50", "wrong"),
        (LIST.replace("return not", "not"), "--seed=1", "wrong"),
    ] {
        let result = watch(&TestFolder::with("q.py", &source), &["q.py", options]);
        assert_eq!(result["verdict"], verdict, "{source}\n{result}");
    }
}

#[test]
fn what_cannot_be_told_is_asked() {
    let folder = TestFolder::with("designs.py", DESIGNS);
    folder.write(
        "fila.py",
        STALE_TAIL
            .replace("enqueue", "poe")
            .replace("dequeue", "tira")
            .replace("is_empty", "vazia"),
    );
    folder.write("mute.py", "class Q:\n  def __init__(self): self.a = []\n  def enqueue(self, x): self.a.append(x)\n  def dequeue(self): del self.a[0]\n");
    folder.write("plain.py", "def enqueue(x): pass\n");
    folder.write("queue.c", "");
    for (arguments, sign) in [
        (&["designs.py"][..], "\n  --class Ring\n"),
        (&["designs.py", "--class", "Nope"], "has no class Nope. It has Node, Linked,"),
        (&["fila.py"], "Queue: poe(value), tira() and vazia()"),
        (&["fila.py", "--methods", "tira,poe"], "The first must take one value"),
        (&["plain.py"], "has no class to test"),
        (&["queue.c"], "A queue in C or any other language needs a driver"),
        (&["missing.py"], "cannot read missing.py"),
    ] {
        let ran = folder.run(&[&["test", "--queue"], arguments].concat());
        assert_eq!(ran.status, 2);
        assert_has(&ran.err, sign);
    }
    let ran = folder.run(&["test", "--queue", "fila.py", "--methods", "poe,tira,vazia"]);
    assert_has(&ran.out, "run: mazesh watch --queue fila.py --methods poe,tira,vazia");
    assert_has(&ran.out, "Operation 4: vazia() returned True. It should return False.");
    assert_eq!(watch(&folder, &["mute.py"])["verdict"], "unclear");
}

#[test]
fn other_files_are_used_and_the_folder_is_not_changed() {
    let (node, queue) = STALE_TAIL.split_once("class Queue").unwrap();
    let folder = TestFolder::with("lab/node.py", node);
    let logging = "def is_empty(self):\n        open('log.txt', 'w')";
    folder.write("lab/__init__.py", "");
    for import in ["from node import Node", "from .node import Node", "from lab.node import Node"] {
        folder.write(
            "lab/queue.py",
            format!(
                "\u{feff}{import}\r\nclass Queue{}",
                queue.replace("def is_empty(self):", logging)
            ),
        );
        assert_eq!(watch(&folder, &["lab/queue.py"])["cause"], "stale-tail", "{import}");
    }
    assert_eq!(fs::read_dir(folder.path("lab")).unwrap().count(), 3);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn a_class_of_students_is_graded() {
    let folder = TestFolder::with(
        "ann/q.py",
        STALE_TAIL.replace("if self.tail is None", "if self.head is None"),
    );
    folder.write("bob/q.py", STALE_TAIL);
    folder.write("cy/q.py", "class Queue\n");
    let ran = folder.run(&[
        "test",
        "--queue",
        "q.py",
        "--each",
        "ann",
        "bob",
        "cy",
        "--csv",
        "grades.csv",
    ]);
    let grades = folder.read("grades.csv").replace('"', "");
    for row in
        ["ann,correct,12,12", "bob,wrong,7,12,stale-tail,Line 14 links 2 to a node", "cy,error"]
    {
        assert_has(&grades, row);
    }
    assert_has(&ran.err, "SyntaxError");
}

#[test]
fn without_a_file_watch_is_the_name_of_a_maze() {
    let folder = TestFolder::with("watch", "3 1\no.*\n");
    assert_eq!(folder.run(&["--json", "watch", "-c", "run"]).last()["state"], "solved");
}
