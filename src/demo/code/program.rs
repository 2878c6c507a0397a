//! A whole queue as source that can be compiled and run: the two routines, and all they need.

use super::line::Language;
use super::listing::rows;
use super::notation::Notation;
use super::{lines, signature};
use crate::demo::kind::{Kind, Routine};
use crate::demo::spec::QueueSpec;

const INDENT: &str = "    ";

pub fn program(spec: QueueSpec, notation: Notation) -> String {
    let (start, depth, ending) = match notation.language {
        Language::Pseudo => (pseudo_start(spec), 0, ""),
        Language::Java => (java_start(spec), 1, "}\n"),
        Language::Python => (python_start(spec), 1, ""),
        Language::C => (c_start(spec), 0, ""),
    };
    let mut source = notation.rename(&start);
    for routine in Routine::BOTH {
        source.push('\n');
        for row in rows(signature(spec, routine), lines(spec, routine), notation) {
            source += &format!("{}{}\n", INDENT.repeat(depth + row.depth), row.text);
        }
    }
    source + ending
}

/// The pointers, or the numbers, that the queue keeps between operations.
fn variables(spec: QueueSpec) -> &'static [&'static str] {
    match spec.kind() {
        Kind::Linked => &["head", "tail"],
        Kind::Tailless => &["head"],
        Kind::Stack => &["top"],
        Kind::Ring if spec.has_size() => &["head", "tail", "size"],
        Kind::Ring => &["head", "tail"],
        Kind::Shift => &["size"],
    }
}

/// A line for each variable.
fn declarations(spec: QueueSpec, declare: impl Fn(&str) -> String) -> String {
    variables(spec).iter().map(|name| declare(name) + "\n").collect()
}

fn pseudo_start(spec: QueueSpec) -> String {
    if !spec.kind().is_array() {
        return declarations(spec, |name| format!("{name} = none"));
    }
    format!("slots = an array with a capacity of {}\n", spec.capacity())
        + &declarations(spec, |name| format!("{name} = 0"))
}

const JAVA_NODE: &str = "\
class Queue<T> {
    class Node {
        T value;
        Node next = null;

        Node(T value) {
            this.value = value;
        }
    }

";

const JAVA_ARRAY: &str = "\
class Queue<T> {
    @SuppressWarnings(\"unchecked\")
    T[] newArray(int length) {
        return (T[]) new Object[length];
    }

";

fn java_start(spec: QueueSpec) -> String {
    if !spec.kind().is_array() {
        return JAVA_NODE.to_owned()
            + &declarations(spec, |name| format!("    Node {name} = null;"));
    }
    let import = if spec.kind() == Kind::Shift { "import java.util.Arrays;\n\n" } else { "" };
    format!(
        "{import}{JAVA_ARRAY}    int capacity = {};
    T[] slots = newArray(capacity);
{}",
        spec.capacity(),
        declarations(spec, |name| format!("    int {name} = 0;"))
    )
}

const PYTHON_NODE: &str = "\
class Node:
    def __init__(self, value):
        self.value = value
        self.next = None


";

fn python_start(spec: QueueSpec) -> String {
    let class = "class Queue:\n    def __init__(self):\n";
    let all_at = |value: &str| declarations(spec, |name| format!("        self.{name} = {value}"));
    if !spec.kind().is_array() {
        return format!("{PYTHON_NODE}{class}{}", all_at("None"));
    }
    format!(
        "{class}        self.capacity = {}
        self.slots = [None] * self.capacity
{}",
        spec.capacity(),
        all_at("0")
    )
}

const C_NODE: &str = "\
#include <stdlib.h>

typedef struct Node {
    void *value;
    struct Node *next;
} Node;

Node *new_node(void *value) {
    Node *node = malloc(sizeof *node);
    if (node == NULL) abort();
    *node = (Node){value, NULL};
    return node;
}

";

const C_ARRAY: &str = "\
#include <stdlib.h>

void **resized(void **array, int length) {
    array = realloc(array, length * sizeof *array);
    if (array == NULL) abort();
    return array;
}

void **new_array(int length) {
    return resized(NULL, length);
}

";

fn c_start(spec: QueueSpec) -> String {
    if !spec.kind().is_array() {
        return C_NODE.to_owned() + &declarations(spec, |name| format!("Node *{name} = NULL;"));
    }
    format!(
        "{C_ARRAY}int capacity = {};
void **slots;
{}
// Call this first.
void start(void) {{
    slots = new_array(capacity);
}}
",
        spec.capacity(),
        declarations(spec, |name| format!("int {name} = 0;"))
    )
}
