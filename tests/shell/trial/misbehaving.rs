//! Programs that hang, print without end, crash, or cannot start.

use std::fs::{self, File};
use std::os::unix::process::ExitStatusExt;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::{SEARCH, assert_correct, result, test};
use crate::pty::Terminal;
use crate::support::{TestFolder, assert_has, wait_until};

/// It starts a child, which on Linux leaves the process group. Both hold a lock while they live.
const HANGING_FAMILY: &str = "
import fcntl, os, sys, time
lock = open('lock', 'w')
fcntl.flock(lock, fcntl.LOCK_SH)
if os.fork() == 0:
    if sys.platform == 'linux': os.setsid()
    open('started', 'w')
time.sleep(600)
";

fn assert_family_is_gone(folder: &TestFolder) {
    assert!(folder.path("started").exists());
    wait_until("all ended", || File::open(folder.path("lock")).unwrap().try_lock().is_ok());
}

#[test]
fn a_time_out_ends_the_whole_tree_and_a_program_that_never_ends_is_given_up() {
    let folder = TestFolder::with("hang.py", format!("print('Solving...'){HANGING_FAMILY}"));
    let result = result(&folder, "--timeout 1", "hang.py");
    assert_eq!(
        (&result["cause"], &result["passed"], &result["total"]),
        (&"timeout".into(), &0.into(), &24.into())
    );
    assert_eq!(result["verdict"], "wrong");
    assert_family_is_gone(&folder);
}

#[cfg(target_os = "linux")]
#[test]
fn what_a_program_leaves_running_is_ended_too() {
    let parent_leaves = "    time.sleep(600)\nwhile not os.path.exists('started'): pass";
    let folder =
        TestFolder::with("leave.py", HANGING_FAMILY.replace("time.sleep(600)", parent_leaves));
    assert_eq!(test(&folder, "--queue", "leave.py").status, 2);
    assert_family_is_gone(&folder);
}

#[test]
fn a_signal_ends_the_whole_tree_and_leaves_no_files() {
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let folder = TestFolder::with("hang.py", HANGING_FAMILY);
        fs::create_dir(folder.path("temporary")).unwrap();
        let mut command = folder.command(&[
            "test",
            "--timeout",
            "600",
            "--csv",
            "marks.csv",
            "--",
            "python3",
            "hang.py",
        ]);
        let mut mazesh = command.env("TMPDIR", folder.path("temporary")).spawn().unwrap();
        wait_until("it started", || folder.path("started").exists());
        kill(Pid::from_raw(mazesh.id().cast_signed()), signal).unwrap();
        assert_eq!(mazesh.wait().unwrap().signal(), Some(signal as i32));
        assert_family_is_gone(&folder);
        assert!(
            fs::read_dir(folder.path("temporary")).unwrap().count() == 0
                && !folder.path("marks.csv").exists()
        );
    }
}

#[test]
fn a_class_shows_its_progress_and_stops_for_ctrl_c() {
    let folder = TestFolder::with("ann/solve.py", "print('yes')");
    folder.write("bob/solve.py", HANGING_FAMILY);
    let arguments =
        ["test", "--timeout", "600", "--each", "ann", "bob", "--", "python3", "solve.py"];
    Terminal::open(&folder, &arguments).sees("1 of 2 tested").press("\x03").sees("stopped");
}

#[test]
fn a_hang_where_there_is_no_way_out_is_shrunk() {
    let result = result(
        &TestFolder::with("search.py", SEARCH),
        "--timeout 2 --assume 20x20",
        "search.py yes hang-if-none",
    );
    assert_eq!(result["cause"], "timeout");
    assert_has(result["advice"].as_str().unwrap(), "only in mazes with no path");
    assert!(crate::support::strings(&result["grid"]).concat().len() <= 12, "{result}");
}

#[test]
fn a_failure_that_is_shown_is_too_slow_for_the_whole_time_limit() {
    // Shrinking waits for about a second, which the smaller mazes take too.
    let slow = "if not path: time.sleep(600 if rows * cols >= 35 else 1.5)";
    let folder = TestFolder::with("search.py", format!("{SEARCH}{slow}"));
    let result = result(&folder, "--timeout 3", "search.py path none");
    assert!(crate::support::strings(&result["grid"]).concat().len() >= 35, "{result}");
}

#[test]
fn memory_is_limited_for_the_whole_tree() {
    let grows = "hoard = []\nfor _ in range(300): hoard.append(b'x' * 2**20)\ntime.sleep(600)";
    for start in ["", "if os.fork(): os.wait()\n"] {
        let folder = TestFolder::with("hog.py", format!("import os, time\n{start}{grows}"));
        let result = result(&folder, "--memory 100 --timeout 600", "hog.py");
        assert_eq!(
            (&result["verdict"], &result["cause"]),
            (&"wrong".into(), &"out-of-memory".into())
        );
    }
}

#[test]
fn a_submission_is_never_changed() {
    let writes =
        "for name in 'solve.py', 'notes/a', 'link', 'new', __file__: open(name, 'a').write('#')";
    let program = format!("{SEARCH}{writes}\n");
    let folder = TestFolder::with("ann/solve.py", &program);
    folder.write("ann/notes/a", "a");
    let link = |target: &str, name| {
        std::os::unix::fs::symlink(folder.path(target), folder.path(name)).unwrap()
    };
    link("ann/notes/a", "ann/link");
    link("ann", "ann/notes/circle");
    link("gone", "ann/broken");
    assert_correct(&result(&folder, "--each ann", "../ann/solve.py path none"));
    let mut alone = folder
        .command(&["test", "--input", "file=m", "--", "python3", "solve.py", "path", "none", "m"]);
    assert!(alone.current_dir(folder.path("ann")).output().unwrap().status.success());
    assert_eq!((folder.read("ann/solve.py"), folder.read("ann/notes/a")), (program, "a".into()));
    assert_eq!(fs::read_dir(folder.path("ann")).unwrap().count(), 4);
}

#[test]
fn a_class_may_share_files_outside_its_folders() {
    let folder = TestFolder::with("lib/search.py", SEARCH);
    folder.write("ann/notes", "");
    let call = "test --each ann -- env PYTHONPATH=.:../lib python3 -m search length none";
    assert_eq!(folder.run(&call.split(' ').collect::<Vec<_>>()).status, 0);
}

#[test]
fn a_process_that_was_there_before_is_left_alone() {
    let folder = TestFolder::new();
    let script = format!(
        "(while kill -0 $$; do sleep 0.1; done; touch alive) > /dev/null 2>&1 & exec '{}' test -- true",
        env!("CARGO_BIN_EXE_mazesh")
    );
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script]).current_dir(folder.path("")).output().unwrap();
    wait_until("it went on", || folder.path("alive").exists());
}

#[test]
fn endless_output_is_cut_off() {
    for stream in ["stdout", "stderr"] {
        let folder = TestFolder::with(
            "flood.py",
            format!("import sys\nwhile True: sys.{stream}.write('again ' * 999)"),
        );
        let ran = test(&folder, "--timeout 600 --keep kept", "flood.py");
        assert_has(&ran.out, "not reading its input");
        assert!(ran.out.len() < 2000 && folder.read("kept/failing-output.txt").len() < 2 << 20);
    }
}

#[test]
fn a_crash_is_one_whatever_it_prints() {
    for (ending, detail) in [
        ("print('solvable', flush=True); os.kill(os.getpid(), 11)", "segmentation fault"),
        ("raise KeyError('\\x1b]0;title\\x07')", "KeyError"),
    ] {
        let program = format!("import os\n{SEARCH}sys.stdout.flush()\n{ending}");
        let ran = test(&TestFolder::with("crash.py", program), "", "crash.py path none");
        assert_has(&ran.out, "24 of 24 mazes: crashed");
        assert_has(&ran.out, detail);
        assert!(ran.status == 1 && !ran.out.contains(['\x1b', '\x07']));
    }
}

#[test]
fn what_a_right_program_does_besides_is_no_fault() {
    for besides in [
        "input('Again? ')",
        "print('DEBUG no path yet at', (0, 0), (9, 9), file=sys.stderr)",
        "sys.exit(0 if path else 1)",
        // The child keeps the pipe open.
        "import os, time; sys.stdout.flush(); os.fork() or time.sleep(600)",
    ] {
        let folder = TestFolder::with("search.py", format!("{SEARCH}{besides}"));
        assert_correct(&result(&folder, "--timeout 600", "search.py path none {}"));
    }
}

#[test]
fn no_shell_reads_the_command() {
    let folder = TestFolder::with("log.py", "import sys; open('log', 'w').write(sys.argv[1])");
    folder.run(&["test", "--", "python3", "log.py", "$HOME; * > x"]);
    assert_eq!(folder.read("log"), "$HOME; * > x");
}

#[test]
fn a_program_that_cannot_start_is_an_error_and_no_zero() {
    let folder = TestFolder::with("solve.py", "print('yes'");
    for (command, why) in [
        (&["no-such-program"][..], "no such file"),
        (&["solve.py"], "write ./solve.py"),
        (&["./solve.py"], "put its interpreter first"),
        (&["python3 solve.py"], "without quotes around it"),
        (&["python3", "missing.py"], "can't open file"),
        (&["python3", "solve.py"], "SyntaxError"),
    ] {
        let ran = folder.run(&[&["test", "--json", "--csv", "marks.csv", "--"], command].concat());
        assert_has(ran.last()["error"].as_str().unwrap(), why);
        assert!(ran.status == 2 && ran.last()["passed"].is_null());
        assert_has(&folder.read("marks.csv"), r#""error","","""#);
    }
}
