//! Going through a student's lines, and the pictures of their memory.

use expect_test::expect;

use super::{DESIGNS, STALE_TAIL, screen, with_mistake};
use crate::pty::Terminal;
use crate::support::{TestFolder, assert_has};

#[test]
fn each_command_moves_by_its_unit() {
    let folder = TestFolder::with("myqueue.py", STALE_TAIL);
    let commands = "next; prev 2; back; reset; next 2; reset; into 2; step; step; run; run; goto 1; next 99; demo; show";
    let objects =
        folder.run(&["--json", "watch", "--queue", "myqueue.py", "-c", commands]).objects();
    let places: Vec<String> = objects
        .iter()
        .map(|object| format!("{}:{}", object["operation"], object["line"]["line"]))
        .collect();
    assert_eq!(
        places.join(" "),
        "3:14 3:15 3:11 2:19 0:null 1:10 0:null 1:3 1:15 2:19 3:14 4:22 1:15 4:22 null:null 4:22"
    );
}

#[test]
fn operations_by_hand_follow_the_one_on_screen() {
    let folder = TestFolder::with("designs.py", DESIGNS);
    let run = |class, commands| {
        folder.run(&["--json", "watch", "--queue", "designs.py", "--class", class, "-c", commands])
    };
    assert_eq!(
        run("Linked", "enqueue A 2 C; back; enqueue D; dequeue 3").last()["dequeued"],
        serde_json::json!(["A", "2", "D"])
    );
    assert_eq!(
        run("Linked", "set pace line; enqueue A; next").last()["line"]["text"],
        "node = Node(value)"
    );
    assert_has(
        &screen(&folder, &["designs.py", "--class", "Circular"], "enqueue 1 2 3 4"),
        "enqueue ends with an error: OverflowError: no room",
    );
    assert_has(&screen(&folder, &["designs.py", "--class", "Ring"], "help"), "`enqueue 5`");
    assert_has(
        &screen(&folder, &["designs.py", "--class", "Linked"], "dequeue"),
        "dequeue ends with an error: AttributeError",
    );
    let many = format!("enqueue {}; reset", "7 ".repeat(100));
    assert_has(
        &screen(&folder, &["designs.py", "--class", "Linked"], &many),
        "after 40 operations, which were not recorded",
    );
}

#[test]
fn what_students_write_is_drawn() {
    let folder = TestFolder::with("designs.py", DESIGNS);
    folder.write(
        "cycle.py",
        with_mistake("self.rear.next = node", "self.rear.next, node.next = node, self.front"),
    );
    let screens = [
        ("designs.py", "Dummy", "enqueue 1 2; dequeue"),
        ("designs.py", "Ring", "enqueue 1 2 3"),
        ("designs.py", "BothWays", "enqueue 1 2 3; dequeue"),
        ("designs.py", "Circular", "enqueue 1 2 3; dequeue 2; enqueue 4 5"),
        ("designs.py", "TwoStacks", "enqueue 1 2; dequeue; enqueue 3"),
        ("cycle.py", "Linked", "reset; enqueue 1 2"),
    ];
    let screens =
        screens.map(|(file, class, commands)| screen(&folder, &[file, "--class", class], commands));
    expect![[r#"
        designs.py  operation 3 of 3: dequeue
        61   def get(self):                   head       tail
        62     self.head = self.head.next      ↓          ↓
        63 ▶   return self.head.value        ┌───┬───┐  ┌───┬───┐
                                             │ 1 │ ●─┼─→│ 2 │ / │
                                             └───┴───┘  └───┴───┘
                                              dummy

        get gives 1.

        designs.py  operation 3 of 3: enqueue 3
        73   def enqueue(self, value):                               last
        74     new = Node(value)                                      ▼
        75     if self.last is None:          ┌───┬───┐  ┌───┬───┐  ┌───┬───┐
        76       new.next = new               │ 1 │ ●─┼─→│ 2 │ ●─┼─→│ 3 │ ●─┼
        77     else:                          └───┴───┘  └───┴───┘  └───┴───┘
        78       new.next = self.last.next                           ↑ new
        79       self.last.next = new                                next→1
        80 ▶   self.last = new              value = 3

        Line 80 moves last to 3. This is the end of enqueue.

        designs.py  operation 4 of 4: dequeue
        105   def dequeue(self):                                                      __head     __tail
        106     item, self.__head = self.__head.item, self.__head.next                 ↓          ↓
        107 ▶   return item                                               ┌╌╌╌┬╌╌╌┐  ┌───┬───┐  ┌───┬───┐
                                                                          ╎ 1 ╎ ●─┼←→│ 2 │ ●─┼←→│ 3 │ / │
                                                                          └╌╌╌┴╌╌╌┘  └───┴───┘  └───┴───┘
                                                                           removed
                                                                        item = 1

        dequeue gives 1.

        designs.py  operation 7 of 7: enqueue 5
        132   def enqueue(self, value):                             slots
        133     if (self.tail + 1) % len(self.slots) == self.head:            head
        134       raise OverflowError("no room")                                ↓
        135     self.slots[self.tail] = value                       ┌─0─┬──1──┬─2─┬─3─┐
        136 ▶   self.tail = (self.tail + 1) % len(self.slots)       │ 5 │ (2) │ 3 │ 4 │
                                                                    └───┴─────┴───┴───┘
                                                                           ▲
                                                                         tail
                                                                    head = 2  tail = 1  value = 5

        Line 136 sets tail to 1. This is the end of enqueue.

        designs.py  operation 4 of 4: enqueue 3
        184   def enqueue(self, value):   inbox
        185 ▶   self.inbox.append(value)  ┌─0─┐
                                          │[3]│
                                          └───┘
                                          outbox
                                          ┌─0─┐
                                          │ 2 │
                                          └───┘
                                          value = 3

        Line 185 adds 3 to inbox. This is the end of enqueue.

        cycle.py  operation 2 of 2: enqueue 2
        18   def enqueue(self, value):                            front      rear
        19     node = Node(value)                                  ↓          ↓
        20     if self.rear is None:                             ┌───┬───┐  ┌───┬───┐
        21       self.front = node                               │ 1 │ ●─┼─→│ 2 │ ●─┼
        22     else:                                             └───┴───┘  └───┴───┘
        23       self.rear.next, node.next = node, self.front                ↑ node
        24     self.rear = node                                              next→1
        25 ▶   self.count += 1                                 count = 2  value = 2

        Line 25 sets count to 2. This is the end of enqueue.
    "#]].assert_eq(&screens.join("\n"));
}

#[test]
fn the_prompt_opens_at_the_line_and_ctrl_c_stops_only_one_operation() {
    let folder = TestFolder::with(
        "myqueue.py",
        STALE_TAIL.replace(
            "node = Node(value)",
            "node = Node(value) if value != 'x' else all(iter(lambda: 1, 0))",
        ),
    );
    let mut terminal =
        Terminal::open(&folder, &["watch", "--queue", "myqueue.py", "--timeout", "600"]);
    terminal.sees("Wrong after 4 operations").sees("It goes wrong here.").prompts("Queue:3>");
    terminal.press("\r").sees("Line 15 moves tail to 2.").prompts("Queue:3>");
    terminal.press("reset; enqueue x\r").sees("This is a new queue.");
    std::thread::sleep(std::time::Duration::from_millis(500));
    terminal.press("\x03").sees("stopped").prompts("Queue:0>");
    terminal.press("enqueue 9\r").prompts("Queue:1>").press("quit\r");
    assert_eq!(terminal.status(), 0);
}
