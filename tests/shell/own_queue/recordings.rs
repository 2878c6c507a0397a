//! Saving a recording, and opening it where nothing can run.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};

use super::{STALE_TAIL, screen};
use crate::support::{TestFolder, as_it_may_be_sent, assert_has, finish};

const VERSION_1: &str = include_str!("../../data/version-1.recording");

#[test]
fn a_saved_recording_shows_the_same_with_no_program_and_no_python() {
    let folder = TestFolder::with("myqueue.py", STALE_TAIL);
    let live = screen(&folder, &["myqueue.py"], "save bug.recording; save bug.recording; prev 5");
    let text = folder.read("bug.recording");
    assert!(
        !text.contains(folder.path("").to_str().unwrap()),
        "it names a folder of this computer"
    );
    let elsewhere = TestFolder::with("bug.recording", text);
    let mut command = elsewhere.command(&["bug.recording", "-c", "echo @@; prev 5"]);
    command.env("PATH", "");
    let out = finish(command, b"").out;
    assert!(
        out.rsplit("@@\n").next().unwrap().lines().map(str::trim_end).eq(live.lines()),
        "{out}"
    );
    assert_has(&elsewhere.error("load bug.recording; enqueue 1"), "cannot run new operations");
    assert_has(&elsewhere.error("load bug.recording; why 1,1"), "`help watch`");
    assert_has(&elsewhere.run(&["solve", "bug.recording"]).err, "not a maze");
    assert_eq!(elsewhere.json("load bug.recording; load yard; step")["steps"], 1);
    elsewhere.text("load bug.recording; prev 2; save script again.mzs");
    assert_eq!(elsewhere.json("source again.mzs; show")["line"]["line"], 10);
}

#[test]
fn a_recording_never_replaces_the_source() {
    let folder = TestFolder::with("myqueue.py", STALE_TAIL);
    assert_eq!(folder.run(&["watch", "--queue", "myqueue.py", "-c", "save myqueue.py"]).status, 2);
    assert_eq!(folder.read("myqueue.py"), STALE_TAIL);
}

#[test]
fn version_1_opens_however_it_was_sent() {
    for bytes in as_it_may_be_sent(VERSION_1) {
        let folder = TestFolder::with("bug.txt", bytes);
        assert_eq!(
            folder.json("load bug.txt")["line"],
            json!({ "routine": "enqueue", "text": "else rear.next = n;", "file": "MyQueue.java", "line": 17 })
        );
    }
    for (text, sign) in [
        (VERSION_1.replace("recording 1", "recording 2"), "needs a newer mazesh"),
        (VERSION_1[..VERSION_1.len() / 2].into(), "its end is missing"),
        (VERSION_1.replace("\"calls\"", "\"call\""), "damaged at line 2"),
    ] {
        assert_has(&TestFolder::with("bad", text).error("load bad"), sign);
    }
}

#[test]
fn pictures_and_pages_are_saved() {
    let folder = TestFolder::with("myqueue.py", STALE_TAIL);
    screen(&folder, &["myqueue.py"], "save screen view.svg; save line.png; save all.html");
    assert_has(&folder.read("view.svg"), "self.tail.next = node");
    assert_eq!(folder.run(&["watch", "--queue", "myqueue.py", "--html", "flag.html"]).status, 1);
    for page in ["all.html", "flag.html"].map(|name| folder.read(name)) {
        for sign in [
            "Wrong</span> after 4 operations",
            "Line 10 makes a node for 1.",
            "It goes wrong here.",
            "is_empty begins.",
        ] {
            assert_has(&page, sign);
        }
    }
    folder.run(&["--html", "own.html", "watch", "--queue", "myqueue.py", "-c", "pause; next"]);
    assert_has(&folder.read("own.html"), "Line 15 moves tail to 2.");
}

/// Changes about one in `odds` of the numbers and the lists in a `value`.
fn damage(value: &mut Value, odds: u32, random: &mut Pcg32) {
    let is_chosen = random.next_u32().is_multiple_of(odds);
    let choice = random.next_u32() as usize;
    match value {
        Value::Number(_) if is_chosen => {
            *value = [0, 1, 2, 3, 17, u64::from(u32::MAX), u64::MAX][choice % 7].into()
        }
        Value::Bool(truth) if is_chosen => *truth = !*truth,
        Value::Array(items) if is_chosen && items.first().is_some_and(Value::is_object) => {
            items.truncate(choice % items.len())
        }
        Value::Array(items) => items.iter_mut().for_each(|item| damage(item, odds, random)),
        Value::Object(fields) => fields.values_mut().for_each(|field| damage(field, odds, random)),
        _ => {}
    }
}

#[test]
fn a_changed_recording_opens_or_is_refused() {
    let (folder, mut random, mut script) = (TestFolder::new(), Pcg32::new(1, 1), String::new());
    let (title, body) = VERSION_1.split_once('\n').unwrap();
    for number in 0..300 {
        let mut value: Value = serde_json::from_str(body).unwrap();
        damage(&mut value, 10 + number % 60, &mut random);
        folder.write(&number.to_string(), format!("{title}\n{value}"));
        script += &format!(
            "load {number}\nreset; step; back; run; run; prev 3; reset; {}\n",
            "into; ".repeat(25)
        );
    }
    let ran = folder.pipe(&["--keep-going"], script + "echo the end");
    assert!(ran.out.ends_with("the end\n"), "{}", ran.err);
    assert!(ran.out.matches("Wrong after").count() > 100);
}
