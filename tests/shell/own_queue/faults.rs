//! The line that is named, and what is said about it.

use super::{STALE_TAIL, named_line, watch, with_mistake};
use crate::demo::designs;
use crate::support::{TestFolder, assert_has, strings};

#[test]
fn the_verdict_has_the_fields_of_the_interface() {
    let folder = TestFolder::with("myqueue.py", STALE_TAIL);
    let ran = folder.run(&["--json", "watch", "--queue", "myqueue.py"]);
    let result = ran.last();
    assert_eq!(
        (ran.status, &result["verdict"], &result["cause"], &result["step"]),
        (1, &"wrong".into(), &"stale-tail".into(), &4.into())
    );
    assert_eq!(result["source"], serde_json::json!({ "file": "myqueue.py", "line": 14 }));
    assert_eq!(strings(&result["operations"]), ["enqueue 1", "dequeue", "enqueue 2", "empty"]);
    assert_eq!(
        result["advice"],
        "Line 14 links 2 to a node that has left the queue. On line 18, dequeue sets head to None, but it does not change tail."
    );
}

#[test]
fn each_mistake_is_traced_to_its_line() {
    let link_and_move = "self.rear.next = node\n        self.rear = node";
    for (class, right, wrong, line, words) in [
        (
            "Linked",
            link_and_move,
            "self.rear = node\n            self.rear.next = node\n        self.rear = node",
            "self.rear = node",
            "links 2 to itself",
        ),
        (
            "Linked",
            "self.rear.next = node",
            "node.next = self.rear",
            "node.next = self.rear",
            "no node links to 2",
        ),
        (
            "Linked",
            "self.rear.next = node",
            "self.front.next = node",
            "self.front.next = node",
            "2 can no longer be reached from front",
        ),
        ("Linked", "self.front = node", "pass", "self.rear = node", "front is still None"),
        (
            "Linked",
            "self.front = self.front.next\n        if",
            "self.front = None\n        if",
            "self.front = None",
            "dequeue should remove only 1",
        ),
        (
            "Linked",
            "self.count -= 1",
            "self.count -= 2",
            "self.count -= 2",
            "sets count to -1, but the queue has 0 values",
        ),
        ("Linked", "self.count -= 1", "pass", "return value", "without changing count"),
        (
            "Linked",
            "value = self.front.value",
            "value = self.rear.value",
            "value = self.rear.value",
            "give 2, but the oldest value is 1",
        ),
        (
            "Linked",
            "value = self.front.value",
            "value = self.front.next.value",
            "value = self.front.next.value",
            "crashes with AttributeError",
        ),
        (
            "Linked",
            "return self.count",
            "return self.count - 1",
            "return self.count - 1",
            "return -1, but the queue has 0 values",
        ),
        (
            "Dummy",
            "self.tail = self.tail.next",
            "pass",
            "return self.head is self.tail",
            "return True, but the queue has 1 value",
        ),
        (
            "Ring",
            "new.next = self.last.next",
            "new.next = self.last",
            "self.last.next = new",
            "1 can no longer be reached from last",
        ),
        (
            "Walking",
            "walker = walker.next",
            "walker = self.start",
            "while walker.next is not None:",
            "again and again",
        ),
        (
            "Circular",
            "self.tail = (self.tail + 1) % len(self.slots)",
            "self.tail = self.tail + 1",
            "self.tail = self.tail + 1",
            "sets tail to 4, which is past the end of the array",
        ),
        (
            "Circular",
            "self.head = (self.head + 1)",
            "self.head = (self.head + 2)",
            "self.head = (self.head + 2) % len(self.slots)",
            "by only one slot",
        ),
        (
            "Linked",
            "self.front = self.front.next\n        if",
            "front = self.front.next\n        if",
            "front = self.front.next",
            "sets a local variable front",
        ),
        (
            "Circular",
            "(self.tail + 1) % len(self.slots) ==",
            "(self.tail + 2) % len(self.slots) ==",
            "if (self.tail + 2) % len(self.slots) == self.head:",
            "although the queue has 2 values",
        ),
        (
            "Wrapped",
            "pop(0)",
            "pop()",
            "return self.items.pop()",
            "should remove the oldest value, which is 1",
        ),
        (
            "TwoStacks",
            "if not self.outbox",
            "if True",
            "return self.outbox.pop()",
            "removes 3 from outbox",
        ),
    ] {
        let source = with_mistake(right, wrong);
        let result = watch(
            &TestFolder::with("q.py", &source),
            &["q.py", "--class", class, "--timeout", "2"],
        );
        assert_eq!(result["verdict"], "wrong", "{wrong}");
        assert_eq!(named_line(&result, &source), line, "{result}");
        assert_has(result["advice"].as_str().unwrap(), words);
    }
}

/// The code that `demo code` prints has the bug of that design, or none.
pub fn assert_demo_code_is_diagnosed(language: &str, file: &str) {
    for design in designs() {
        let folder = TestFolder::new();
        let code = folder.json(&format!("set language {language}; demo {design}; demo code"));
        folder.write(file, code["text"].as_str().unwrap());
        let (result, bug) =
            (watch(&folder, &[file]), design.split_once("bug=").map(|(_, bug)| bug));
        assert_eq!(
            result["verdict"],
            if bug.is_some() { "wrong" } else { "correct" },
            "{design}: {result}"
        );
        assert_eq!(result["source"].is_object(), bug.is_some(), "{design}: {result}");
        if !bug.is_some_and(|bug| bug.contains("full")) {
            assert_eq!(result["cause"].as_str(), bug, "{result}");
        }
    }
}

#[test]
fn the_bugs_of_the_demo_queue_are_found_in_its_python() {
    assert_demo_code_is_diagnosed("python", "q.py");
}
