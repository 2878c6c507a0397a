//! The code on screen is real: it is run, and must do what the demo queue does.

use std::process::{Command, Stdio};

use crate::demo::{commands, designs};
use crate::support::{TestFolder, assert_has, finish};

/// It empties and refills, wraps round, and grows twice with the head in the middle.
const OPERATIONS: &str = "-++--+-+++--+++++--++++++++------------------+++-+---+-";

fn operations() -> Vec<String> {
    commands(&OPERATIONS.chars().map(|sign| sign == '+').collect::<Vec<_>>())
}

/// `build` turns the queue's source, in the folder, into a shell command. That reads the
/// operations, and prints a line for each dequeue.
fn assert_runs_as_the_demo(language: &str, build: impl Fn(&TestFolder, &str, &str) -> String) {
    let operations = operations().join("\n");
    for design in designs() {
        let folder = TestFolder::new();
        let code = folder.json(&format!("set language {language}; demo {design}; demo code"));
        let source = code["text"].as_str().unwrap();

        let by_lines = operations.replace('\n', &format!("{}\n", "\nnext".repeat(40)));
        let objects = folder
            .all(&format!("set language {language}; demo {design}; set pace line\n{by_lines}"));
        let squeezed = source.split_whitespace().collect::<Vec<_>>().join(" ");
        for shown in objects.iter().filter_map(|object| object["line"]["text"].as_str()) {
            assert_has(&squeezed, &shown.split_whitespace().collect::<Vec<_>>().join(" "));
        }

        let objects = folder.all(&format!("demo {design}\n{operations}"));
        let given = objects.iter().filter_map(|object| object.get("dequeued"));
        let wanted: String =
            given.map(|list| format!("{}\n", list[0].as_str().unwrap_or("empty"))).collect();
        let mut program = Command::new("sh");
        program.args(["-c", &build(&folder, source, &design)]).current_dir(folder.path(""));
        program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let ran = finish(program, operations.as_bytes());
        assert_eq!((ran.out, ran.err.as_str()), (wanted, ""), "{design}\n{source}");
    }
}

const PYTHON_DRIVER: &str = "
import sys
queue = Queue()
for line in sys.stdin:
    if line.startswith('enqueue'):
        queue.enqueue(line.split()[1])
    else:
        print(queue.dequeue() or 'empty')
";

#[test]
fn the_python_is_real() {
    assert_runs_as_the_demo("python", |folder, source, _| {
        folder.write("main.py", format!("{source}\n{PYTHON_DRIVER}"));
        "python3 main.py".into()
    });
}

const JAVA_DRIVER: &str = r#"
class Main {
    public static void main(String[] arguments) {
        Queue<String> queue = new Queue<>();
        for (var input = new java.util.Scanner(System.in); input.hasNext();) {
            if (input.next().equals("enqueue")) queue.enqueue(input.next());
            else System.out.println(java.util.Objects.toString(queue.dequeue(), "empty"));
        }
    }
}"#;

#[test]
#[ignore = "needs a Java compiler"]
fn the_java_is_real() {
    assert_runs_as_the_demo("java", |folder, source, _| {
        folder.write("Main.java", format!("{source}\n{JAVA_DRIVER}"));
        "unset JAVA_TOOL_OPTIONS; javac Main.java && java Main".into()
    });
}

const C_DRIVER: &str = r#"
#include <stdio.h>
char words[100][20];
int main(void) {
    START;
    for (int n = 0; scanf("%19s", words[n]) == 1; n++) {
        if (words[n][0] == 'e' && scanf("%19s", words[n]) == 1) {
            enqueue(words[n]);
        } else {
            char *value = dequeue();
            puts(value ? value : "empty");
        }
    }
}"#;

#[test]
#[ignore = "needs a C compiler"]
fn the_c_is_real() {
    assert_runs_as_the_demo("c", |folder, source, design| {
        let start = if source.contains("void start(") { "start()" } else { "" };
        // These two write to a node that was freed, which has no meaning in C.
        let keep_nodes =
            if design.ends_with("-tail") { "#define free(node) (void) node" } else { "" };
        let preamble = format!("#include <stdlib.h>\n#define START {start}\n{keep_nodes}");
        folder.write("main.c", format!("{preamble}\n{source}\n{C_DRIVER}"));
        "cc -std=c99 -Wall -Wextra main.c -o main && ./main".into()
    });
}
