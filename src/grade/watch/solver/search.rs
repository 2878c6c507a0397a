//! A recording of a solver, with the search that was found in it and the verdict.

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

use super::containers::Evidence;
use super::exit::{self, Exit};
use super::frontier::Frontier;
use super::maze::{self, FoundMaze, Origin};
use super::methods::{is_constructor, receiver_and_arguments};
use super::mistake::Mistake;
use super::own_queue::{Excerpt, OwnQueue};
use super::recording::SearchRecording;
use super::trace::{Time, Trace};
use super::verdict;
use crate::grade::check::Judgement;
use crate::grade::{Algorithm, AnswerKey, Cause, Verdict};
use crate::interrupt::{Interrupt, Never, Stopped};
use crate::maze::{Ground, Maze, Room};
use crate::search::{Order, Search, Settings};

pub struct RecordedSearch {
    pub recording: SearchRecording,
    pub trace: Trace,
    pub found: Option<Rc<Found>>,
    pub judgement: Judgement,
    /// Where the shell opens, and `run` stops.
    pub mistake: Option<Mistake>,
    /// The search that it was judged as.
    pub algorithm: Algorithm,
    /// The `mazesh test` that tries other mazes. Only the terminal that ran the program knows it.
    pub test_command: Option<String>,
    /// For each frame, whether `next` passes over its lines.
    inner_frames: Vec<bool>,
}

pub struct Found {
    pub frontier: Frontier,
    /// It has an exit only if that is known.
    pub maze: Arc<Maze>,
    pub origin: Origin,
    pub own_queue: Option<OwnQueue>,
    pub(super) exit: Exit,
    pub(super) has_exit_symbol: bool,
    pub(super) has_known_walls: bool,
    pub(super) is_certain: bool,
}

impl Found {
    fn of(recording: &SearchRecording, trace: &Trace, mut frontier: Frontier) -> Self {
        let found = maze::find(recording, trace, &mut frontier);
        let entrance =
            exit::entrance(&found, &frontier).filter(|&room| found.maze.size().contains(room));
        let exit = entrance
            .filter(|_| found.origin != Origin::Unknown)
            .map(|room| exit::find(trace, &found, &frontier, room));
        let FoundMaze { mut maze, origin, has_known_walls, is_certain, markers } = found;
        let has_exit_symbol =
            maze.exits().len() > 0 || markers.iter().any(|(room, _)| Some(*room) != entrance);
        maze.remove_ends();
        if let Some(room) = entrance {
            maze.set_ground(room, Ground::Floor);
            maze.set_entrance(room);
        }
        match &exit {
            Some(Exit::Known(rooms)) => rooms.iter().for_each(|&room| maze.add_exit(room)),
            Some(Exit::Guessed(room)) => maze.add_exit(*room),
            Some(Exit::Unknown) | None => {}
        }
        let (own_queue, exit) =
            (OwnQueue::of(recording, trace, &frontier), exit.unwrap_or(Exit::Unknown));
        Self {
            frontier,
            maze: maze.into(),
            origin,
            own_queue,
            exit,
            has_exit_symbol,
            has_known_walls,
            is_certain,
        }
    }

    /// The first step that takes an open neighbour of the `room`, and that neighbour.
    pub fn first_taken_neighbour(&self, room: Room) -> Option<(usize, Room)> {
        let beside =
            self.maze.open_neighbours(room).flat_map(|next| self.frontier.entries_of(next));
        beside.filter_map(|entry| Some((entry.taken_in?, entry.room))).min()
    }

    /// A right search that has finished, and how many of its steps take the rooms that the student's take.
    /// It tries the neighbours in the order that agrees the longest.
    pub fn right_search(
        &self,
        algorithm: Algorithm,
        interrupt: &dyn Interrupt,
    ) -> Result<Option<(Search, usize)>, Stopped> {
        let Some(key) = self.key(algorithm, interrupt)? else { return Ok(None) };
        let taken = super::order::rooms_taken(self, key.entrance());
        let mut best: Option<(Search, usize)> = None;
        for order in Order::all() {
            let settings = Settings { order, frontier: algorithm.frontier(), ..Settings::DEFAULT };
            let Some(mut search) = Search::try_new(key.maze().clone(), settings)? else { continue };
            let mut theirs = taken.iter();
            let ours = std::iter::from_fn(|| search.step());
            let agreeing = ours
                .take_while(|step| theirs.next().is_some_and(|&(room, _)| room == step.room()))
                .count();
            if best.as_ref().is_none_or(|(_, most)| agreeing > *most) {
                best = Some((search, agreeing));
            }
        }
        best.iter_mut().try_for_each(|(search, _)| search.try_advance(u64::MAX, interrupt))?;
        Ok(best)
    }

    /// The right answers. Where the exit is unknown, the farthest room takes its place.
    /// `None` if the maze or its entrance is unknown.
    pub(super) fn key(
        &self,
        algorithm: Algorithm,
        interrupt: &dyn Interrupt,
    ) -> Result<Option<AnswerKey>, Stopped> {
        let key = |maze: Arc<Maze>| {
            let search = Search::try_new(maze, Settings::DEFAULT)?;
            search.map(|search| AnswerKey::try_new(&search, algorithm, interrupt)).transpose()
        };
        let with_exit = |room: Room| {
            let mut maze = Maze::clone(&self.maze);
            maze.add_exit(room);
            key(maze.into())
        };
        let Some(entrance) = self.maze.entrance().filter(|_| self.origin != Origin::Unknown) else {
            return Ok(None);
        };
        if self.maze.exits().len() > 0 {
            return key(self.maze.clone());
        }
        let floor = || {
            self.maze.size().rooms().filter(|&room| self.maze.is_floor(room) && room != entrance)
        };
        let Some(first) = floor().next().map(with_exit).transpose()?.flatten() else {
            return Ok(None);
        };
        let first_added = |room: Room| {
            self.frontier.entries_of(room).map(|entry| entry.added).next().unwrap_or(usize::MAX)
        };
        let farthest = floor().max_by_key(|&room| (first.distance(room), first_added(room)));
        Ok(farthest.map(with_exit).transpose()?.flatten())
    }
}

impl RecordedSearch {
    /// The inner error says why the trace cannot be read.
    pub fn of(
        recording: SearchRecording,
        interrupt: &dyn Interrupt,
    ) -> Result<Result<Self, String>, Stopped> {
        let trace = match Trace::read(&recording.trace, &recording.sources, interrupt)? {
            Ok(trace) => trace,
            Err(why) => return Ok(Err(why)),
        };
        let mut runs = Vec::new();
        for frontier in Frontier::find(&trace, recording.setup.algorithm(), interrupt)? {
            let found = Found::of(&recording, &trace, frontier);
            runs.push((verdict::judge(&recording, &trace, &found, interrupt)?, Some(found)));
        }
        let shown = runs.into_iter().min_by_key(|(((judgement, _), _), _)| {
            (judgement.verdict() != Verdict::Wrong, judgement.verdict())
        });
        let (((judgement, mistake), algorithm), mut found) = shown.unwrap_or_else(|| {
            ((verdict::without_a_search(&recording, &trace), Algorithm::default()), None)
        });
        if let Some((Found { frontier, .. }, mistake)) = found
            .as_mut()
            .zip(mistake.as_ref())
            .filter(|(_, one)| one.cause == Some(Cause::LostRoom))
        {
            let last_taken = frontier.steps.iter().map(|step| step.entry).max().unwrap_or(0);
            let has_ended_there = mistake.step > Some(frontier.steps.len());
            frontier.lost_since =
                Some((mistake.time, if has_ended_there { usize::MAX } else { last_taken }));
        }
        let inner_frames = inner_frames(&trace, found.as_ref().map(|found| &found.frontier));
        Ok(Ok(Self {
            recording,
            trace,
            found: found.map(Rc::new),
            judgement,
            mistake,
            algorithm,
            test_command: None,
            inner_frames,
        }))
    }

    pub fn frontier(&self) -> Option<&Frontier> {
        self.found.as_ref().map(|found| &found.frontier)
    }

    /// Whether the line that has just run is inside a method of the student's own queue class.
    pub fn is_in_queue(&self, time: Time) -> bool {
        let queue = self.found.as_ref().and_then(|found| found.own_queue.as_ref());
        queue.is_some_and(|queue| queue.is_running(&self.trace, time))
    }

    pub fn step_count(&self) -> usize {
        self.frontier().map_or(0, |frontier| frontier.steps.len())
    }

    /// How many steps have begun at that time.
    pub fn steps_at(&self, time: Time) -> usize {
        self.frontier().map_or(0, |frontier| frontier.steps_at(time))
    }

    pub fn end_of_step(&self, number: usize) -> Time {
        self.frontier().map_or(0, |frontier| frontier.end_of_step(number)).min(self.trace.last())
    }

    /// The rooms of the maze that those `steps` take or add, and the room of the mistake.
    pub fn rooms_of_steps(&self, steps: RangeInclusive<usize>) -> impl Iterator<Item = Room> {
        let of_steps = self.frontier().into_iter().flat_map(move |frontier| {
            let steps =
                frontier.steps.iter().take(*steps.end()).skip(steps.start().saturating_sub(1));
            steps
                .flat_map(|step| step.added.clone().chain([step.entry]))
                .map(|entry| frontier.entries[entry].room)
        });
        let is_inside = |room: &Room| {
            self.found.as_ref().is_some_and(|found| found.maze.size().contains(*room))
        };
        of_steps.chain(self.mistake.as_ref().and_then(|mistake| mistake.room)).filter(is_inside)
    }

    pub fn is_inner(&self, time: Time) -> bool {
        self.inner_frames[self.trace.moments[time].frame]
    }

    /// Lends the calls of the student's own queue around that `time`. `None` if there is no such queue.
    pub fn with_pointers<R>(&self, time: Time, draw: impl FnOnce(&Excerpt) -> R) -> Option<R> {
        let queue = self.found.as_ref()?.own_queue.as_ref()?;
        let of_mistake = self.mistake.as_ref().and_then(|mistake| mistake.in_queue.as_ref());
        Some(match of_mistake.filter(|excerpt| excerpt.has(time)) {
            Some(excerpt) => draw(excerpt),
            None => draw(&queue.around(&self.recording, &self.trace, time)),
        })
    }
}

/// The methods of the queue, constructors, and methods of one line that call nothing.
fn inner_frames(trace: &Trace, frontier: Option<&Frontier>) -> Vec<bool> {
    let queue = frontier.filter(|one| matches!(one.evidence, Evidence::Methods { .. }));
    let around_the_search: Vec<Time> = frontier
        .into_iter()
        .flat_map(|one| trace.callers(trace.frame(one.end_of_step(1))))
        .map(|frame| frame.first)
        .collect();
    let mut inner = Vec::<bool>::new();
    for frame in &trace.frames {
        let receiver = receiver_and_arguments(trace, frame).0;
        let is_of_queue = queue.is_some_and(|queue| match queue.evidence {
            Evidence::Methods { enqueue, dequeue }
                if [enqueue, dequeue].contains(&frame.signature) =>
            {
                true
            }
            _ => receiver.is_some() && receiver == queue.object,
        });
        let is_getter = receiver.is_some() && frame.last <= frame.first + 1;
        let is_small = is_of_queue || is_getter || is_constructor(trace, frame);
        let is_in_inner = frame.parent.is_some_and(|parent| inner[parent]);
        inner.push(
            (is_small || is_in_inner)
                && frame.parent.is_some()
                && !around_the_search.contains(&frame.first),
        );
    }
    inner
}

/// Whether the search in this beginning of a `trace` goes back and forth between two rooms.
pub fn never_ends(trace: &str) -> bool {
    let Ok(Ok(trace)) = Trace::read(trace, &Default::default(), &Never) else { return false };
    let runs = Frontier::find(&trace, None, &Never).unwrap_or_default();
    // A program that makes a maze with a stack also goes back to rooms, but only a few times each.
    runs.last().is_some_and(|run| run.marks_no_rooms() && run.is_mostly_repeats())
}
