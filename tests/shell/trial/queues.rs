//! Testing a queue.

use serde_json::Value;

use super::{assert_correct, result, test};
use crate::demo::{BUGS, KINDS};
use crate::support::{ROOT, TestFolder, assert_has, strings};

const PYTHON_DRIVER: &str = include_str!("../../../docs/samples/driver.py");
const JAVA_DRIVER: &str = include_str!("../../../docs/samples/Driver.java");

fn c_driver() -> String {
    let manual = std::fs::read_to_string(format!("{ROOT}/docs/testing.md")).unwrap();
    manual.split("```c\n").nth(1).unwrap().split("```").next().unwrap().into()
}

/// A folder where the manual's Python driver works that `queue`.
fn folder_with(queue: &str) -> TestFolder {
    let folder = TestFolder::with("myqueue.py", queue);
    folder.write("driver.py", PYTHON_DRIVER);
    folder
}

fn demo_code(language: &str, spec: &str) -> String {
    let commands = format!("set language {language}; demo {spec}; demo code");
    TestFolder::new().json(&commands)["text"].as_str().unwrap().to_owned()
}

/// The demo queue in Python. It is empty when a dequeue would give nothing.
fn demo_in_python(spec: &str) -> TestFolder {
    let is_empty = match spec {
        _ if spec.contains("full-looks-empty") => "self.head == self.tail",
        _ if ["ring", "shift", "when-full", "copy"].iter().any(|word| spec.contains(word)) => {
            "self.size == 0"
        }
        _ => "self.head is None",
    };
    folder_with(&format!(
        "{}\n\n    def is_empty(self):\n        return {is_empty}\n",
        demo_code("python", spec)
    ))
}

const ON_A_LIST: &str = "
class Queue(list):
    enqueue = list.append
    def dequeue(self): return self.pop(0)
    def is_empty(self): return not self
";

#[test]
fn every_correct_kind_passes() {
    for (seed, kind) in KINDS.iter().enumerate() {
        assert_correct(&result(
            &demo_in_python(kind),
            &format!("--queue --seed {seed}"),
            "driver.py",
        ));
    }
}

#[test]
fn each_bug_is_named_shrunk_and_shown_on_the_demo_queue() {
    for bug in BUGS {
        let folder = demo_in_python(&format!("bug={bug}"));
        let result = result(&folder, "--queue", "driver.py");
        assert_eq!((&result["cause"], &result["grid"]), (&bug.into(), &Value::Null), "{result}");
        assert!(strings(&result["operations"]).len() <= 10, "{result}");

        let ran = test(&folder, "--queue", "driver.py");
        assert_eq!(ran.status, 1);
        let script = ran.out.rsplit("mazesh -i -c ").next().unwrap().trim().trim_matches('"');
        let correct = script.replace(&format!("bug={bug}"), "ring");
        let [shown, right] = [script, &correct].map(|script| {
            let objects = folder.all(script);
            let dequeued: Vec<Value> = objects.iter().map(|one| one["dequeued"].clone()).collect();
            (dequeued, objects.last().unwrap()["demo"]["values"].clone())
        });
        assert_ne!(shown, right, "{script}");
    }
}

#[test]
fn the_size_of_an_array_is_found() {
    for (spec, capacity) in
        [("bug=drops-when-full", 1000), ("bug=flat-copy", 10), ("bug=full-looks-empty", 100)]
    {
        let folder = demo_in_python(&format!("{spec} capacity={capacity}"));
        let advice = result(&folder, "--queue", "driver.py")["advice"].clone();
        assert_has(advice.as_str().unwrap(), &format!("a circular array of {capacity} slots"));
        assert_correct(&result(
            &folder,
            &format!("--queue --assume {}", capacity - 1),
            "driver.py",
        ));
    }
}

#[test]
fn a_queue_that_keeps_a_count_is_diagnosed_by_its_crash() {
    let counting = demo_code("python", "bug=stale-tail")
        .replace(
            "        node = Node(value)",
            "        self.count += 1\n        node = Node(value)",
        )
        .replace(
            "        if self.head is None:\n            return None",
            "        self.count -= 1",
        );
    let folder = folder_with(&format!(
        "{counting}\n    count = 0\n    def is_empty(self): return self.count == 0"
    ));
    let result = result(&folder, "--queue", "driver.py");
    assert_eq!(result["cause"], "stale-tail");
    assert_eq!(strings(&result["operations"]), ["enqueue 1", "dequeue", "enqueue 2", "dequeue"]);
}

#[test]
fn other_faults_are_told_apart() {
    for (fault, cause, advice) in [
        ("def dequeue(self): return self.pop()", "stack".into(), "works like a stack"),
        (
            "def enqueue(self, value): self.append(value); assert len(self) < 9",
            "crashed".into(),
            "has 9 values",
        ),
        ("def enqueue(self, value): self.append(valeu)", "crashed".into(), "on paper"),
        ("def is_empty(self): return False", Value::Null, "test for an empty queue"),
        ("def dequeue(self):\n        while True: pass", "timeout".into(), "link to itself"),
    ] {
        let options = if cause == "timeout" { "--queue --timeout 0.3" } else { "--queue" };
        let result = result(&folder_with(&format!("{ON_A_LIST}    {fault}")), options, "driver.py");
        assert_eq!((&result["verdict"], &result["cause"]), (&"wrong".into(), &cause), "{result}");
        assert_has(result["advice"].as_str().unwrap(), advice);
    }
}

#[test]
fn remarks_are_passed_over_and_a_program_that_is_no_driver_is_unclear() {
    let chatty = "def enqueue(self, value): self.append(value); print('Added', value)";
    assert_correct(&result(
        &folder_with(&format!("{ON_A_LIST}    {chatty}")),
        "--queue",
        "driver.py",
    ));
    let ran =
        test(&TestFolder::with("menu.py", "print('Welcome to my queue')"), "--queue", "menu.py");
    assert_eq!(ran.status, 2);
    assert_has(&ran.out, "print a line for each");
    let ran =
        test(&TestFolder::with("again.py", "while True: print('ENTER')"), "--queue", "again.py");
    assert!(ran.status == 2 && !ran.out.contains("smallest"), "{}", ran.out);
}

#[test]
fn an_answer_may_have_words_around_it() {
    let with_words = |queue: &str, options: &str| {
        let folder = folder_with(&format!("{ON_A_LIST}    {queue}"));
        let driver = PYTHON_DRIVER.replace("print(queue.d", "print('Deleted element:', queue.d");
        folder.write(
            "driver.py",
            driver.replace("print(queue.i", "print('Is the element list empty?', queue.i"),
        );
        result(&folder, &format!("--queue {options}"), "driver.py")
    };
    let chatty = "def enqueue(self, value): self.append(value); print('Inserted:', value)";
    assert_correct(&with_words(chatty, ""));
    assert_correct(&with_words(
        "def enqueue(self, value): self.append(value); print(value)",
        "--match element",
    ));
    let driver = PYTHON_DRIVER
        .replace("queue.dequeue()", "f'Turn 1: took {queue.dequeue()} (size {len(queue)})'")
        .replace(
            "queue.is_empty()",
            "'Queue is empty' if queue.is_empty() else 'Queue is not empty'",
        );
    let folder = folder_with(ON_A_LIST);
    folder.write("driver.py", &driver);
    assert_correct(&result(&folder, "--queue", "driver.py"));
    folder.write(
        "driver.py",
        driver.replace("is empty", "vide").replace("is not empty", "a des valeurs"),
    );
    assert_eq!(result(&folder, "--queue", "driver.py")["verdict"], "unclear");
    assert_eq!(with_words(&format!("{chatty}\n    dequeue = list.pop"), "")["cause"], "stack");
}

#[test]
fn only_a_queue_with_the_same_bug_is_offered() {
    let report = |fault: &str| {
        test(&folder_with(&format!("{ON_A_LIST}    {fault}")), "--queue", "driver.py").out
    };
    assert_has(&report("dequeue = list.pop"), "demo stack; enqueue 1 2; dequeue");
    let recursive = report(
        "def count(self, n): return n and self.count(n - 1) + 1\n    def is_empty(self): return self.count(len(self)) == 0",
    );
    assert_has(&recursive, "Use a loop instead");
    assert!(!recursive.contains("array") && !recursive.contains("To see it"), "{recursive}");
}

/// Builds the manual's driver with a correct queue and with a broken one, and tests what `build`
/// gives.
#[cfg(unix)]
fn assert_driver_works(language: &str, build: impl Fn(&TestFolder, String) -> [&'static str; 2]) {
    for (spec, cause) in [("linked", Value::Null), ("bug=no-link", "no-link".into())] {
        let folder = TestFolder::new();
        let [compile, run] = build(&folder, demo_code(language, spec));
        let mut compiler = std::process::Command::new("sh");
        assert!(
            compiler.args(["-c", compile]).current_dir(folder.path("")).status().unwrap().success()
        );
        let arguments = format!("test --queue --json -- {run}");
        let ran = folder.run(&arguments.split(' ').collect::<Vec<_>>());
        assert_eq!((ran.status, &ran.last()["cause"]), (i32::from(!cause.is_null()), &cause));
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs compilers for Java and C"]
fn the_drivers_in_other_languages_work() {
    assert_driver_works("java", |folder, queue| {
        let is_empty = "class MyQueue<T> { boolean isEmpty() { return head == null; }";
        folder.write("MyQueue.java", queue.replace("class Queue<T> {", is_empty));
        folder.write("Driver.java", JAVA_DRIVER);
        ["javac *.java", "java Driver"]
    });
    assert_driver_works("c", |folder, queue| {
        let of_numbers =
            queue.replace("void *value", "int value").replace("void *dequeue", "int dequeue");
        let of_numbers = of_numbers.replace("return NULL", "return -1");
        folder.write(
            "queue.h",
            format!("{of_numbers}\nint is_empty(void) {{ return head == NULL; }}\n"),
        );
        folder.write("driver.c", c_driver());
        ["cc -Wall -Werror driver.c -o driver", "./driver"]
    });
}
