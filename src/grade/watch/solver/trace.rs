//! The lines that a program ran, and what each of them changed.
//!
//! A trace has one [`Record`] a line, as JSON. A recording stores it as it is, so a change to the
//! records needs a new version of that format.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::iter;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::grade::watch::protocol::{Exception, Id, Object, Value};
use crate::grade::watch::{file, lines_by_file, without_folder};
use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::text;

/// The number of a [`Moment`].
pub type Time = usize;

const MOST_LINES_TO_CATCH: usize = 16;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Record {
    /// A file, a line and a function. Places are numbered from 0.
    Place(String, usize, String),
    /// A function begins, at the place of its signature.
    Call(usize),
    /// The line at this place is about to run.
    Line(usize),
    Return(Value),
    /// A variable. In Java, `this` is the class in a static method.
    Set(String, Value),
    /// Of a set or a map, only the field `size` is recorded.
    New(Id, Object),
    Field(Id, String, Value),
    /// In a list: from which index, how many items are removed, and which take their place.
    Splice(Id, usize, usize, Vec<Value>),
    /// The exception that ended the program.
    Error(Exception),
    /// An exception that is raised. In Java it is recorded where it is caught.
    Raised(Exception),
    /// A file that the program opens. A recording does not keep these.
    Opened(IgnoredAny),
}

pub struct Place {
    pub file: String,
    pub line: usize,
    pub function: String,
    /// Each variable that this line has set, in the order of time.
    pub sets: Vec<(Time, usize, Value)>,
}

impl Place {
    /// Without its folder.
    pub fn file_name(&self) -> &str {
        without_folder(&self.file)
    }
}

/// The time just after a line has run, or a function has been entered.
#[derive(Clone, Copy)]
pub struct Moment {
    pub place: usize,
    pub frame: usize,
    /// The place that its function comes to next. It is `None` if the function returns.
    pub next: Option<usize>,
}

/// The values that each name has had, in the order in which the names first appeared.
#[derive(Default)]
pub struct Names(pub Vec<(usize, Vec<(Time, Value)>)>);

impl Names {
    /// An object with more fields is a dictionary, and is of no use here.
    const MOST: usize = 256;

    fn set(&mut self, name: usize, time: Time, value: Value) {
        let has_space = self.0.len() < Self::MOST;
        match self.0.iter_mut().find(|(own, _)| *own == name) {
            Some((_, values)) => values.push((time, value)),
            None => self.0.extend(has_space.then(|| (name, vec![(time, value)]))),
        }
    }

    pub fn at(&self, time: Time) -> impl Iterator<Item = (usize, &Value)> {
        self.0.iter().filter_map(move |(name, values)| {
            Some((*name, &values[..values.partition_point(|(set, _)| *set <= time)].last()?.1))
        })
    }
}

/// One call of a function.
pub struct Frame {
    pub parent: Option<usize>,
    /// The place of its signature, and that of the line that called it.
    pub signature: usize,
    pub called_from: usize,
    /// Its first moment, at which only its parameters are set, and its last.
    pub first: Time,
    pub last: Time,
    pub variables: Names,
    /// It is `None` if the trace ends first.
    pub returned: Option<Value>,
}

pub struct Splice {
    pub time: Time,
    pub start: usize,
    pub removed: Vec<Value>,
    pub added: Vec<Value>,
}

/// An object, from the time when it is first seen.
pub struct History {
    pub class: String,
    pub seen: Time,
    pub fields: Names,
    /// Of a list or an array.
    pub first_items: Option<Vec<Value>>,
    /// It is filled by the first splice.
    last_items: VecDeque<Value>,
    pub splices: Vec<Splice>,
}

impl History {
    pub fn items(&self, time: Time) -> Option<Cow<'_, [Value]>> {
        let first = self.first_items.as_ref()?;
        Some(match self.splices.partition_point(|splice| splice.time <= time) {
            0 => first.into(),
            count if count == self.splices.len() => self.last_items.as_slices().0.into(),
            count => {
                let mut items = VecDeque::from(first.clone());
                for splice in &self.splices[..count] {
                    replace(&mut items, splice.start, splice.removed.len(), &splice.added);
                }
                Vec::from(items).into()
            }
        })
    }
}

/// Gives the removed items. It is quick at both ends of the list, and for a slot of an array.
fn replace(items: &mut VecDeque<Value>, start: usize, count: usize, added: &[Value]) -> Vec<Value> {
    if count == added.len() {
        let slots = items.range_mut(start..start + count);
        return slots.zip(added).map(|(slot, new)| std::mem::replace(slot, new.clone())).collect();
    }
    items.rotate_left(start);
    let removed = items.drain(..count).collect();
    added.iter().rev().for_each(|new| items.push_front(new.clone()));
    items.rotate_right(start);
    removed
}

#[derive(Default)]
pub struct Trace {
    pub places: Vec<Place>,
    pub moments: Vec<Moment>,
    pub frames: Vec<Frame>,
    pub objects: BTreeMap<Id, History>,
    /// Of the variables and the fields.
    pub names: Vec<String>,
    pub error: Option<Exception>,
    /// The exceptions that were raised, each with the moment of its line.
    pub(super) caught: Vec<(Time, Exception)>,
    crash: Option<Time>,
    lines: BTreeMap<String, Vec<String>>,
}

#[derive(Default)]
struct Reader {
    trace: Trace,
    numbers_of_names: HashMap<String, usize>,
    /// Each function that has not returned, with the place that it is at.
    running: Vec<(usize, usize)>,
    has_spliced: bool,
}

impl Reader {
    fn number(&mut self, name: String) -> usize {
        *self.numbers_of_names.entry(name).or_insert_with_key(|name| {
            self.trace.names.push(name.clone());
            self.trace.names.len() - 1
        })
    }

    fn end_line(&mut self, next: Option<usize>) -> Option<()> {
        let &(frame, place) = self.running.last()?;
        self.trace.frames[frame].last = self.trace.moments.len();
        self.trace.moments.push(Moment { place, frame, next });
        self.has_spliced = false;
        Some(())
    }

    /// `None` if the `record` does not fit those before it.
    fn add(&mut self, record: Record) -> Option<()> {
        let time = self.trace.moments.len();
        match record {
            Record::Place(file, line, function) => {
                self.trace.places.push(Place { file, line, function, sets: Vec::new() })
            }
            Record::Call(place) | Record::Line(place) if place >= self.trace.places.len() => {
                return None;
            }
            Record::Call(signature) => {
                let caller = self.running.last().copied();
                // In `visit(queue.pop())`, the calling line has already changed the queue.
                if let Some((_, place)) = caller.filter(|_| self.has_spliced) {
                    self.end_line(Some(place));
                }
                let first = self.trace.moments.len();
                self.running.push((self.trace.frames.len(), signature));
                self.trace.frames.push(Frame {
                    parent: caller.map(|(frame, _)| frame),
                    signature,
                    called_from: caller.map_or(signature, |(_, place)| place),
                    first,
                    last: first,
                    variables: Names::default(),
                    returned: None,
                });
            }
            Record::Line(place) => {
                self.end_line(Some(place))?;
                self.running.last_mut()?.1 = place;
            }
            Record::Return(value) => {
                self.end_line(None)?;
                self.trace.frames[self.running.pop()?.0].returned = Some(value);
            }
            Record::Set(name, value) => {
                let (name, &(frame, place)) = (self.number(name), self.running.last()?);
                self.trace.frames[frame].variables.set(name, time, value.clone());
                self.trace.places[place].sets.push((time, name, value));
            }
            Record::New(id, Object { class, fields: named, items: first_items }) => {
                let (mut fields, last_items, splices) = <(Names, _, _)>::default();
                // An object may be first seen some lines after it was made.
                named.into_iter().for_each(|(name, value)| fields.set(self.number(name), 0, value));
                let history =
                    History { class, seen: time, fields, first_items, last_items, splices };
                self.trace.objects.insert(id, history);
            }
            Record::Field(id, name, value) => {
                let name = self.number(name);
                self.trace.objects.get_mut(&id)?.fields.set(name, time, value);
            }
            Record::Splice(id, start, count, added) => {
                self.running.last()?;
                let list = self.trace.objects.get_mut(&id)?;
                if list.splices.is_empty() {
                    list.last_items = list.first_items.clone()?.into();
                }
                start.checked_add(count).filter(|&end| end <= list.last_items.len())?;
                let removed = replace(&mut list.last_items, start, count, &added);
                list.splices.push(Splice { time, start, removed, added });
                self.has_spliced = true;
            }
            Record::Error(error) => self.trace.error = Some(error),
            Record::Raised(error) => {
                let is_at = |place: usize| {
                    (&self.trace.places[place].file, self.trace.places[place].line)
                        == (&error.file, error.line)
                };
                let earlier = (0..time)
                    .rev()
                    .take(MOST_LINES_TO_CATCH)
                    .find(|&time| is_at(self.trace.moments[time].place));
                self.trace.caught.push((
                    earlier
                        .filter(|_| self.running.last().is_none_or(|&(_, place)| !is_at(place)))
                        .unwrap_or(time),
                    error,
                ));
            }
            Record::Opened(_) => {}
        }
        Some(())
    }
}

impl Trace {
    /// The inner error names the line of the recording that is damaged. There is at least one moment.
    pub(super) fn read(
        records: &str,
        sources: &BTreeMap<String, String>,
        interrupt: &dyn Interrupt,
    ) -> Result<Result<Self, String>, Stopped> {
        /// The title of a recording, and its line about the run.
        const LINES_BEFORE: usize = 2;
        let mut reader = Reader::default();
        for line in interruptible(interrupt, "line", text::lines(records).zip(LINES_BEFORE..)) {
            let (line, before) = line?;
            match serde_json::from_str(line).map(|record| reader.add(record)) {
                Ok(Some(())) => {}
                Err(_) if line.trim().is_empty() => {}
                Err(error) => return Ok(Err(file::damage(&error, before))),
                Ok(None) => {
                    return Ok(Err(format!(
                        "this recording is damaged at line {}: it does not fit the lines before it. Save it again",
                        before + 1
                    )));
                }
            }
        }
        reader.end_line(None);
        let mut trace = reader.trace;
        if trace.moments.is_empty() {
            return Ok(Err("this recording has no line of a program".into()));
        }
        for (frame, _) in reader.running {
            trace.frames[frame].last = trace.last();
        }
        for list in trace.objects.values_mut() {
            list.last_items.make_contiguous();
        }
        (trace.lines, trace.crash) = (lines_by_file(sources), trace.find_crash());
        Ok(Ok(trace))
    }

    pub fn last(&self) -> Time {
        self.moments.len() - 1
    }

    /// The moment of the line that raised the exception that ended the program.
    pub(super) fn crash(&self) -> Option<Time> {
        self.crash
    }

    /// A statement of several lines is known by its first. The lines after it only pass the exception on.
    fn find_crash(&self) -> Option<Time> {
        const MOST_LINES_AFTER: usize = 50_000;
        let error = self.error.as_ref()?;
        let is_at = |time: &Time| {
            self.place(*time).file == error.file && self.place(*time).line <= error.line
        };
        let last = (0..self.moments.len()).rev().take(MOST_LINES_AFTER);
        let unwinding =
            last.take_while(|&time| time + 8 > self.last() || self.moments[time].next.is_none());
        unwinding
            .filter(is_at)
            .min_by_key(|&time| error.line - self.place(time).line)
            .or(Some(self.last()))
    }

    pub fn object(&self, value: &Value) -> Option<&History> {
        self.objects.get(&value.id()?)
    }

    pub fn place(&self, time: Time) -> &Place {
        &self.places[self.moments[time.min(self.last())].place]
    }

    pub fn frame(&self, time: Time) -> &Frame {
        &self.frames[self.moments[time.min(self.last())].frame]
    }

    pub fn lines_of(&self, file: &str) -> &[String] {
        self.lines.get(file).map_or(&[], Vec::as_slice)
    }

    pub(super) fn text_of(&self, place: &Place) -> &str {
        self.lines_of(&place.file).get(place.line.wrapping_sub(1)).map_or("", |line| line.trim())
    }

    /// The line that has just run.
    pub fn text(&self, time: Time) -> &str {
        self.text_of(self.place(time))
    }

    /// The variables that the line has just set.
    pub fn sets(&self, time: Time) -> impl Iterator<Item = (&str, &Value)> {
        let sets = &self.place(time).sets;
        let from_then = &sets[sets.partition_point(|(set, ..)| *set < time)..];
        let then = from_then.iter().take_while(move |(set, ..)| *set == time);
        then.map(|(_, name, value)| (self.names[*name].as_str(), value))
    }

    pub fn named<'a>(
        &'a self,
        names: &'a Names,
        time: Time,
    ) -> impl Iterator<Item = (&'a str, &'a Value)> {
        names.at(time).map(|(name, value)| (self.names[name].as_str(), value))
    }

    /// The `frame`, then the one that called it, and so on.
    pub(super) fn callers<'a>(&'a self, frame: &'a Frame) -> impl Iterator<Item = &'a Frame> {
        iter::successors(Some(frame), |frame| Some(&self.frames[frame.parent?]))
    }

    /// The variables of the running functions, the innermost first, and then the fields of their objects.
    pub(super) fn in_scope(&self, time: Time) -> Vec<(&str, &Value)> {
        const MOST_CALLERS: usize = 8;
        let frames = self.callers(self.frame(time)).take(MOST_CALLERS);
        let mut found: Vec<_> =
            frames.flat_map(|frame| self.named(&frame.variables, time)).collect();
        let objects: Vec<_> = found.iter().filter_map(|(_, value)| self.object(value)).collect();
        found.extend(objects.into_iter().flat_map(|object| self.named(&object.fields, time)));
        found
    }

    /// The name that an object has at that time.
    pub(super) fn name_of(&self, id: Id, time: Time) -> Option<&str> {
        let mut named = self.in_scope(time).into_iter();
        named.find(|(name, value)| value.id() == Some(id) && !is_self(name)).map(|(name, _)| name)
    }
}

/// Whether a variable is a method's own object or class.
pub fn is_self(name: &str) -> bool {
    ["self", "this", "cls"].contains(&name) || name.starts_with("class ")
}
