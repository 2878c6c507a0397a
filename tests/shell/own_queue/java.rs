//! The Java probe.

use std::fs;

use super::faults::assert_demo_code_is_diagnosed;
use super::{named_line, screen, watch};
use crate::support::{TestFolder, assert_has};

const MY_QUEUE: &str = include_str!("../../../docs/samples/MyQueue.java");

#[test]
#[ignore = "needs a Java compiler"]
fn the_bugs_of_the_demo_queue_are_found_in_its_java() {
    assert_demo_code_is_diagnosed("java", "Queue.java");
}

#[test]
#[ignore = "needs a Java compiler"]
fn a_generic_class_with_an_inner_node_is_drawn_under_its_own_names() {
    let folder = TestFolder::with("MyQueue.java", MY_QUEUE);
    let shown = screen(&folder, &["MyQueue.java"], "show");
    for sign in [
        "17 ▶   else rear.next = n;",
        "╎ 1 ╎ ●═╪═▶╎ 2 ╎ / ╎",
        "↑ n",
        "On line",
        "does not change rear",
    ] {
        assert_has(&shown, sign);
    }
    assert_has(
        &screen(&folder, &["MyQueue.java"], "reset; enqueue é 名; dequeue"),
        "dequeue gives é.",
    );
}

#[test]
#[ignore = "needs a Java compiler"]
fn a_queue_of_rooms_in_a_package_may_use_the_files_beside_it() {
    let queue = "package lab.one;\n// caf\u{e9}\npublic class Queue implements Waiting {\n  Node head, tail;\n  public void enqueue(Room room) {\n    Node node = new Node(room);\n    if (head == null) head = node;\n    else tail.setNext(node);\n    tail = head;\n  }\n  public Room dequeue() { Room room = head.room; head = head.next; return room; }\n  public String toString() { while (true) {} }\n}\n";
    let folder = TestFolder::with(
        "Queue.java",
        queue.chars().map(|letter| letter as u8).collect::<Vec<_>>(),
    );
    folder.write("Waiting.java", "package lab.one; interface Waiting { void enqueue(Room room); }");
    folder.write("Room.java", "package lab.one; class Room { boolean visited; int row, col; Room(int row, int col) { this.row = row; this.col = col; } }");
    folder.write("Parts.java", "package lab.one; class Node { Room room; Node next; Node(Room room) { this.room = room; }\n void setNext(Node next) { this.next = next; } }");
    folder.write("Broken.java", "this is no Java");
    let result = watch(&folder, &["Queue.java"]);
    assert_eq!(named_line(&result, queue), "else tail.setNext(node);", "{result}");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 5);
}

const INNER_ARRAY: &str = r#"
public class Main {
    class Queue {
        int[] slots;
        int front, size;
        Queue(int capacity) { slots = new int[capacity]; }
        void add(int value) {
            if (size == slots.length) {
                System.out.println("Overflow");
                System.exit(1);
            }
            slots[(front + size++) % slots.length] = value;
        }
        void remove() {
            front = (front + 1) % slots.length;
            size--;
        }
        int front() { return slots[front]; }
        int size() { return size; }
    }
}"#;

#[test]
#[ignore = "needs a Java compiler"]
fn an_array_may_exit_when_it_is_full_and_a_loop_is_stopped() {
    let folder = TestFolder::with("Main.java", INNER_ARRAY);
    assert_eq!(watch(&folder, &["Main.java"])["verdict"], "correct");
    let ran = folder.run(&["watch", "--queue", "Main.java", "-c", "enqueue A"]);
    assert_has(&ran.err, "your add takes only numbers");

    let source = INNER_ARRAY.replace("size--;", "while (size > 0) front = 0;");
    folder.write("Main.java", &source);
    let result = watch(&folder, &["Main.java", "--timeout", "2"]);
    assert_eq!(
        (&result["cause"], named_line(&result, &source)),
        (&"timeout".into(), "while (size > 0) front = 0;"),
        "{result}"
    );
}

#[test]
#[ignore = "needs a Java compiler"]
fn static_fields_start_afresh_and_the_lists_of_the_library_are_drawn() {
    for list in ["ArrayList", "LinkedList", "ArrayDeque", "Stack"] {
        let source = format!(
            "class Q {{\n static java.util.{list}<String> all = new java.util.{list}<>();\n static void offer(String s) {{ all.add(s); }}\n static String poll() {{ String s = all.iterator().next(); all.remove(s); return s; }}\n}}"
        );
        let folder = TestFolder::with("Q.java", source);
        let shown = screen(&folder, &["Q.java"], "enqueue a; reset; enqueue b c d; dequeue");
        assert_has(&shown, "│ c │ d │");
        assert_has(&shown, "poll gives b.");
    }
}

#[test]
#[ignore = "needs a Java compiler"]
fn a_value_that_cannot_be_made_gives_no_verdict() {
    for (kind, verdict) in
        [("java.awt.Point", "correct"), ("Room", "correct"), ("java.util.List<Integer>", "unclear")]
    {
        let source = format!(
            "class Room {{ char symbol = '.'; int row; Room(int row) {{ this.row = row; }} }}\nclass Q {{\n java.util.ArrayDeque<{kind}> all = new java.util.ArrayDeque<>();\n void enqueue({kind} one) {{ all.add(one); }}\n {kind} dequeue() {{ return all.poll(); }}\n}}"
        );
        let result = watch(&TestFolder::with("Q.java", source), &["Q.java"]);
        assert_eq!(result["verdict"], verdict, "{result}");
    }
}

#[test]
#[ignore = "needs a Java compiler"]
fn the_compilers_message_is_shown() {
    let ran = TestFolder::with("MyQueue.java", MY_QUEUE.replace("rear = n;", "rear = m;")).run(&[
        "test",
        "--queue",
        "MyQueue.java",
    ]);
    assert_eq!(ran.status, 2);
    assert_has(&ran.err, "\n  MyQueue.java:18: error: cannot find symbol");
}
