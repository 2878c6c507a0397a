//! What mazesh and a probe say to each other. It is the same for every language.
//!
//! A probe begins with the classes of the student's file. It then reads one [`Request`] a line, and
//! answers with any events and one result. Each [`Reply`] is a line of JSON. A recording stores the
//! events as they are, so a change to them needs a new version of that format.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::grade::test::{Abort, Ending};

pub trait Probe {
    fn language(&self) -> Language;

    /// The student's file, as it was named on the command line.
    fn file(&self) -> String;

    /// The classes in that file that can have objects.
    fn classes(&mut self) -> Result<Vec<Class>, Abort>;

    /// Begins a sequence of requests, which may take that `time` beyond what quick answers take.
    fn begin(&mut self, is_recording: bool, time: Duration) -> Result<(), Abort>;

    /// The inner error says why there is no result. The sequence is then at its end.
    fn ask(
        &mut self,
        request: Request<'_>,
        events: &mut Vec<Event>,
    ) -> Result<Result<CallResult, Ending>, Abort>;

    /// The text of a `file` that a reply names, or with `None` of the student's file itself.
    fn source(&self, file: Option<&str>) -> Option<String>;
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    Java,
}

impl Language {
    /// A plain `value` as the language writes it.
    pub fn word(self, value: &Value) -> String {
        match (self, value) {
            (Self::Python, Value::Null) => "None".into(),
            (Self::Python, Value::Bool(true)) => "True".into(),
            (Self::Python, Value::Bool(false)) => "False".into(),
            (Self::Java, Value::Null) => "null".into(),
            (Self::Java, Value::Bool(truth)) => truth.to_string(),
            _ => value.label().unwrap_or_else(|| "an object".into()),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Request<'a> {
    /// Loads the student's code afresh, and makes an object of this class.
    New(&'a str, &'a [Argument]),
    Call(&'a str, &'a [Argument]),
    /// A call with an event before each line, at each return, and at its end.
    Trace(&'a str, &'a [Argument]),
    /// Gives the value of a field as its result.
    Read(&'a str),
    /// Gives one event, with the memory as it is.
    Look,
}

pub enum Argument {
    /// A whole number if it reads as one, and otherwise a string.
    Plain(String),
    Text(String),
    /// An object of one of the student's classes, made from a plain value.
    Object(String),
    EmptyList,
    Null,
}

/// Words with tabs between them. The first letter of an argument is its kind.
impl fmt::Display for Request<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, name, arguments) = match *self {
            Self::New(class, arguments) => ("new", class, arguments),
            Self::Call(method, arguments) => ("call", method, arguments),
            Self::Trace(method, arguments) => ("trace", method, arguments),
            Self::Read(field) => ("read", field, &[][..]),
            Self::Look => ("look", "", &[][..]),
        };
        write!(f, "{verb}\t{name}")?;
        arguments.iter().try_for_each(|argument| match argument {
            Argument::Plain(text)
                if text.parse().is_ok_and(|number: i32| number.to_string() == *text) =>
            {
                write!(f, "\ti{text}")
            }
            Argument::Plain(text) | Argument::Text(text) => write!(f, "\ts{text}"),
            Argument::Object(text) => write!(f, "\to{text}"),
            Argument::EmptyList => write!(f, "\tl"),
            Argument::Null => write!(f, "\tn"),
        })
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Classes(Vec<Class>),
    Event(Event),
    Result(CallResult),
}

#[derive(Clone, Deserialize)]
pub struct Class {
    /// With its package and its outer class.
    pub name: String,
    pub constructors: Vec<Method>,
    pub methods: Vec<Method>,
}

#[derive(Clone, Deserialize)]
pub struct Method {
    pub name: String,
    pub parameters: Vec<String>,
    /// How many of them have no default.
    pub required: usize,
    /// Those of the others.
    #[serde(default)]
    pub defaults: Vec<Value>,
    pub returns: Returns,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Returns {
    Nothing,
    /// Only true or false, or a fixed message.
    Constant,
    Value,
}

#[derive(Deserialize)]
pub struct CallResult {
    /// The value, or the plain values inside a returned node.
    pub returned: Vec<Value>,
    /// The beginning of what the call printed.
    pub printed: String,
    pub error: Option<Exception>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Exception {
    pub text: String,
    /// The last place in the student's code. The line is 0 if there is none.
    pub file: String,
    pub line: usize,
}

impl Exception {
    /// Its text, to stand inside a sentence.
    pub fn as_clause(&self) -> &str {
        self.text.trim_end_matches(['.', '!'])
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Event {
    /// `None` between calls.
    pub place: Option<Place>,
    pub variables: Vec<(String, Value)>,
    /// Those that are new or have changed since the last event.
    pub objects: Vec<(Id, Object)>,
    /// Whether there were more objects than a probe reads.
    pub is_cut: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub function: String,
    /// It is 1 in the method that mazesh has called.
    pub depth: usize,
    /// Whether the function is returning. Otherwise the line is about to run.
    pub is_return: bool,
}

/// Objects are numbered as they are first seen, and the queue is 0.
pub type Id = u32;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Object {
    pub class: String,
    pub fields: Vec<(String, Value)>,
    /// Of an array or a list.
    pub items: Option<Vec<Value>>,
}

impl Object {
    pub fn field(&self, name: &str) -> Option<&Value> {
        self.fields.iter().find(|(own, _)| own == name).map(|(_, value)| value)
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Null,
    Bool(bool),
    Number(serde_json::Number),
    Text(String),
    Object { id: Id },
}

impl Value {
    pub const fn id(&self) -> Option<Id> {
        if let Self::Object { id } = self { Some(*id) } else { None }
    }

    pub fn integer(&self) -> Option<i64> {
        if let Self::Number(number) = self { number.as_i64() } else { None }
    }

    /// A number or a text as it would be typed. 1, 1.0 and "1" have the same label.
    pub fn label(&self) -> Option<String> {
        match self {
            Self::Number(number) => Some(number.to_string().trim_end_matches(".0").into()),
            Self::Text(text) => Some(text.clone()),
            Self::Null | Self::Bool(_) | Self::Object { .. } => None,
        }
    }
}
