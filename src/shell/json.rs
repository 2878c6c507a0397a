//! State as JSON. Graders' scripts depend on these names.

use std::ffi::OsString;
use std::path::Path;

use serde_json::{Value, json};

use super::session::{LoadedMaze, Session};
use crate::demo::{Bug, Demo};
use crate::game::{Game, GameState};
use crate::grade::Verdict;
use crate::grade::check::Judgement;
use crate::grade::test::{FailingInput, Report};
use crate::grade::watch::Recording;
use crate::grade::watch::solver::{Origin, RecordedSearch};
use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::maze::Room;
use crate::report::Field;
use crate::search::{Search, State, Visit};
use crate::view::listing::Listing;
use crate::{format, text, view};

pub fn room(room: Room) -> Value {
    json!([room.row.cast_signed(), room.col.cast_signed()])
}

pub fn rooms(rooms: impl IntoIterator<Item = Room>) -> Value {
    rooms.into_iter().map(room).collect()
}

/// JSON often ends up on a terminal, so users' text is made printable here too.
pub fn string(text: &str) -> Value {
    text::printable(text).into()
}

pub fn status(session: &Session) -> Vec<Field> {
    let Some(loaded) = &session.loaded else { return Vec::new() };
    let search = loaded.search.as_deref();
    let state = match search.map(Search::state) {
        None => "incomplete",
        Some(State::Ready) => "ready",
        Some(State::Searching) => "searching",
        Some(State::Solved) => "solved",
        Some(State::Unsolvable) => "unsolvable",
    };
    let fields: [Field; 8] = [
        ("rows", loaded.maze.size().rows.into()),
        ("cols", loaded.maze.size().cols.into()),
        ("state", state.into()),
        ("steps", session.steps().into()),
        ("queue_len", search.map_or(0, Search::queue_len).into()),
        ("peak_queue", search.map_or(0, Search::peak_queue).into()),
        ("path_length", search.and_then(Search::path_length).into()),
        ("path_cost", search.and_then(Search::path_cost).into()),
    ];
    let damage = search.and_then(|search| {
        Some([("bug", search.bug()?.name().into()), ("rooms_lost", search.loss_count().into())])
    });
    fields.into_iter().chain(damage.into_iter().flatten()).collect()
}

/// The maze, a character a room.
pub fn grid(loaded: &LoadedMaze, interrupt: &dyn Interrupt) -> Result<Value, Stopped> {
    interruptible(interrupt, "row", format::explored_lines(&loaded.maze, loaded.search.as_deref()))
        .collect()
}

/// The cost, the estimate and the priority of the first `count` rooms in a priority queue.
pub fn scores(search: &Search, count: usize) -> Value {
    let scores = search.waiting_visits().take(count).filter_map(|Visit { position, .. }| {
        let (score, estimate) = (search.score_of(position)?, search.estimate(position.room));
        Some(json!({ "cost": score.cost, "estimate": estimate, "priority": score.priority }))
    });
    scores.collect()
}

pub fn enqueued(session: &Session) -> Value {
    session.search().map_or(0, |search| search.enqueued_count()).into()
}

pub fn demo(demo: &Demo) -> Value {
    let (queue, spec) = (demo.queue(), demo.queue().spec());
    json!({
        "kind": spec.kind().name(),
        "bug": spec.bug().map(Bug::name),
        "values": queue.values().map(|value| string(&value.text)).collect::<Value>(),
        "lost": queue.lost().iter().map(|value| string(&value.text)).collect::<Value>(),
    })
}

/// What the dequeues of the demo queue's latest command have given.
pub fn dequeued(demo: &Demo) -> Value {
    demo.dequeued().iter().map(|given| given.as_ref().map(|value| string(&value.text))).collect()
}

pub fn line(routine: &str, listing: &Listing) -> Value {
    json!({ "routine": routine, "text": listing.marked_source() })
}

pub fn game(game: &Game) -> Value {
    let state = match game.state() {
        GameState::Playing => "playing",
        GameState::Won => "won",
        GameState::Lost => "lost",
    };
    let mut object =
        json!({ "state": state, "player": room(game.player()), "moves": game.moves() });
    match game {
        Game::Walk(walk) => {
            object["keys"] = walk.player().keys.colours().map(|colour| colour.number()).collect();
            object["messages"] = walk.messages().iter().map(|message| string(message)).collect();
        }
        Game::Hunt(hunt) => {
            object["monsters"] = rooms(hunt.monsters());
            object["power"] = room(hunt.power());
            object["powers"] = hunt.powers().into();
            object["kills_needed"] = hunt.kills_needed().into();
            object["seed"] = hunt.plan().seed.into();
            object["grid"] = view::game::hunt_rows(hunt).into();
        }
    }
    object
}

pub fn judgement(judgement: &Judgement) -> [Field; 8] {
    let parts = judgement.findings.iter().map(|finding| {
        let part = json!({ "verdict": finding.verdict.name(), "detail": string(&finding.detail) });
        (finding.part.name().to_owned(), part)
    });
    [
        ("verdict", judgement.verdict().name().into()),
        ("checked", judgement.findings.iter().map(|finding| finding.part.name()).collect()),
        ("step", judgement.fault().and_then(|fault| fault.step).into()),
        ("cause", judgement.cause().map(|cause| cause.name()).into()),
        ("detail", string(&judgement.headline())),
        ("parts", Value::Object(parts.collect())),
        ("unread", judgement.unread_lines().count().into()),
        ("advice", judgement.advice.as_deref().into()),
    ]
}

/// The test of the `program` in one `folder`. One that could not start has no `report`.
pub fn trial(program: &[OsString], folder: &Path, report: Option<&Report>) -> [Field; 12] {
    let failing_input = report.and_then(|report| report.failing_input.as_ref());
    let (grid, operations): (Value, Value) = match failing_input {
        Some(FailingInput::Maze(one)) => {
            (format::explored_lines(one.maze(), None).collect(), Value::Null)
        }
        Some(FailingInput::Queue(one)) => (Value::Null, one.input.lines().collect()),
        None => (Value::Null, Value::Null),
    };
    [
        ("program", program.iter().map(|word| string(&word.to_string_lossy())).collect()),
        ("folder", string(&folder.to_string_lossy())),
        ("verdict", report.map_or(Verdict::Unclear, |report| report.verdict).name().into()),
        ("cause", report.and_then(|report| report.cause).into()),
        ("detail", report.and_then(Report::headline).map(|detail| string(&detail)).into()),
        ("advice", report.and_then(Report::whole_advice).map(|advice| string(&advice)).into()),
        ("passed", report.map(Report::points).into()),
        ("total", report.map(|report| report.scores.len()).into()),
        ("grid", grid),
        ("operations", operations),
        (
            "source",
            report
                .and_then(|report| report.source.as_ref())
                .map(|source| file_and_line(&source.file, source.line))
                .into(),
        ),
        (
            "notes",
            report.iter().flat_map(|report| &report.notes).map(|note| string(note)).collect(),
        ),
    ]
}

/// The test of a class, and the number of the operation that fails. One that could not start has neither.
pub fn watch(report: Option<&Report>, recording: Option<&Recording>) -> Vec<Field> {
    let step =
        recording.and_then(|recording| recording.failure.as_ref()).map(|failure| failure.call + 1);
    let of_test = trial(&[], Path::new(""), report)
        .into_iter()
        .filter(|(name, _)| !["program", "folder", "grid"].contains(name));
    of_test.chain([("step", step.into())]).collect()
}

/// The verdict on a student's search, with its maze and its order.
pub fn recorded_search(search: &RecordedSearch) -> Vec<Field> {
    let mistake = search
        .mistake
        .as_ref()
        .filter(|one| one.has_line && search.judgement.verdict() != Verdict::Unclear);
    let source = mistake.map(|mistake| search.trace.place(mistake.time));
    let maze = search.found.as_ref().filter(|found| found.origin != Origin::Unknown);
    let order = search.frontier().map(|one| rooms(one.steps.iter().map(|step| one.room_of(step))));
    let test = search
        .test_command
        .as_ref()
        .map(|command| format!("{} `{command}`", view::recorded::search::way_to_test(search)));
    let advice = Some(text::spaced(search.judgement.advice.iter().chain(&test)))
        .filter(|all| !all.is_empty());
    let own = [
        ("advice", advice.as_deref().map(string).into()),
        ("source", source.map(|place| file_and_line(place.file_name(), place.line)).into()),
        (
            "grid",
            maze.map(|found| Vec::from_iter(format::explored_lines(&found.maze, None))).into(),
        ),
        ("order", order.into()),
    ];
    judgement(&search.judgement)
        .into_iter()
        .filter(|(name, _)| !["unread", "advice"].contains(name))
        .chain(own)
        .collect()
}

/// What each of an output's first lines was read as.
pub fn explanation(judgement: &Judgement) -> Value {
    judgement.explanation().take(view::check::MOST_LINES_EXPLAINED).collect()
}

fn file_and_line(file: &str, line: usize) -> Value {
    json!({ "file": string(file), "line": line })
}
