//! Code that hangs, grows, prints without end, or cannot start.

use std::fs::{self, File};
use std::os::unix::process::ExitStatusExt;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::{STALE_TAIL, named_line, screen, watch};
use crate::support::{TestFolder, assert_has, finish, wait_until};

fn with_first_line_of_dequeue(line: &str) -> String {
    STALE_TAIL.replace("def dequeue(self):", &format!("def dequeue(self):\n        {line}"))
}

#[test]
fn a_call_that_does_not_return_is_recorded_until_it_is_stopped() {
    for (line, limit, cause) in [
        ("while True: print('x' * 999)", "--timeout=1", "timeout"),
        ("__import__('time').sleep(600)", "--timeout=1", "timeout"),
        ("x = [bytearray(b'x' * 10**6) for _ in range(999)]", "--memory=100", "out-of-memory"),
        ("return self.dequeue()", "--seed=1", "crashed"),
        ("exit(3)", "--seed=1", "crashed"),
        ("__import__('os')._exit(3)", "--seed=1", "crashed"),
        ("input()", "--seed=1", "crashed"),
    ] {
        let source = with_first_line_of_dequeue(line);
        let result = watch(&TestFolder::with("q.py", &source), &["q.py", limit]);
        assert_eq!(
            (&result["verdict"], &result["cause"]),
            (&"wrong".into(), &cause.into()),
            "{result}"
        );
        assert_eq!(named_line(&result, &source), line);
    }
}

#[test]
fn a_huge_structure_is_cut_and_no_code_of_the_student_describes_it() {
    let traps = "class Node:\n    def __repr__(self): exit()\n    __str__ = __len__ = __iter__ = __repr__\n    def __eq__(self, other): exit()\n    def __getattr__(self, name): exit()\n";
    let source = STALE_TAIL.replace("class Node:\n", traps).replace(
        "head = tail = None",
        "head = tail = None\n    spare = {str(n): [[m] for m in range(90)] for n in range(90)}",
    );
    let result = watch(&TestFolder::with("q.py", &source), &["q.py"]);
    assert_eq!(result["cause"], "stale-tail");
    assert!(result["source"].is_object(), "{result}");
}

#[test]
fn what_cannot_start_is_an_error_with_its_cause() {
    let folder = TestFolder::with(
        "syntax.py",
        STALE_TAIL.replace("def dequeue(self):", "def dequeue(self)"),
    );
    folder.write("imports.py", format!("import nothing_of_this_name\n{STALE_TAIL}"));
    folder.write("made.py", STALE_TAIL.replace("head = tail = None", "def __init__(self): 1 / 0"));
    folder.write("Queue.java", "class Queue {}");
    for (file, sign) in [
        ("syntax.py", "File \"syntax.py\", line 17"),
        ("imports.py", "No module named 'nothing_of_this_name'"),
        ("made.py", "made.py:7: ZeroDivisionError"),
    ] {
        let ran = folder.run(&["watch", "--queue", file]);
        assert_eq!(ran.status, 2);
        assert_has(&ran.err, sign);
    }
    for (file, sign) in [
        ("made.py", "cannot find `python3`. Install Python"),
        ("Queue.java", "cannot find `javac`. Install a JDK"),
    ] {
        let mut command = folder.command(&["test", "--queue", file]);
        command.env("PATH", "");
        assert_has(&finish(command, b"").err, sign);
    }
}

#[test]
fn a_signal_leaves_no_process_and_no_folder() {
    let hang = "if self.head.value == 'x': f = open(__file__ + '.lock', 'w'); __import__('fcntl').flock(f, 2); open(__file__ + '.on', 'w'); __import__('time').sleep(600)";
    let folder = TestFolder::with("q.py", with_first_line_of_dequeue(hang));
    folder.write("temporary/mine", "");
    let mut command = folder.command(&[
        "watch",
        "--queue",
        "q.py",
        "--timeout=600",
        "-c",
        "reset; enqueue x; dequeue",
    ]);
    let mut mazesh = command.env("TMPDIR", folder.path("temporary")).spawn().unwrap();
    wait_until("the dequeue", || folder.path("q.py.on").exists());
    kill(Pid::from_raw(mazesh.id() as i32), Signal::SIGTERM).unwrap();
    assert_eq!(mazesh.wait().unwrap().signal(), Some(Signal::SIGTERM as i32));
    wait_until("its end", || File::open(folder.path("q.py.lock")).unwrap().try_lock().is_ok());
    assert_eq!(fs::read_dir(folder.path("temporary")).unwrap().count(), 1);
}

#[test]
fn their_text_stays_text() {
    let source = with_first_line_of_dequeue(
        "raise Exception('\\x1b[2J<script>\\ud800')  # \x1b[31m</div><img src=x>",
    );
    let folder = TestFolder::with("q.py", source);
    let shown = screen(&folder, &["q.py"], "save q.html; save q.svg; show");
    assert_has(&shown, "<script>");
    for text in [shown, folder.run(&["test", "--queue", "q.py"]).out] {
        assert!(!text.contains('\x1b'), "{text}");
    }
    for file in [folder.read("q.html"), folder.read("q.svg")] {
        assert!(file.contains("&lt;script") && !file.contains("<img") && !file.contains('\x1b'));
    }
}
