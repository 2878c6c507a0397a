//! What the page's menus list, and what its controls show.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use serde::Serialize;
use serde_json::{Value, json};

use crate::demo::{Bug, Demo, Kind};
use crate::interrupt::Never;
use crate::maze::Maze;
use crate::search::{SETTINGS, Search, Settings};
use crate::setting::Setting;
use crate::shell::Session;
use crate::shell::examples::{self, Example};
use crate::view::APPEARANCE_SETTINGS;

/// The search is run this far ahead to find the end of the slider.
const MOST_STEPS_AHEAD: u64 = 1 << 20;

pub fn menus() -> Value {
    fn setting<T: Copy + PartialEq>(setting: &Setting<T>) -> Value {
        json!({ "name": setting.name, "about": setting.about, "values": setting.words() })
    }
    let list = |examples: &[Example]| -> Value {
        examples.iter().map(|one| json!({ "name": one.name(), "about": one.about })).collect()
    };
    json!({
        "mazes": list(examples::MAZES),
        "lessons": list(&examples::SCRIPTS[..examples::LESSONS]),
        "settings": SETTINGS.iter().map(setting).chain(APPEARANCE_SETTINGS.iter().map(setting)).collect::<Value>(),
        "kinds": Kind::QUEUES.map(Kind::name),
        "bugs": Bug::ALL.map(Bug::name),
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Controls {
    settings: BTreeMap<&'static str, String>,
    /// Present if the prompt is `demo>`.
    demo: Option<DemoControls>,
    /// Present if there is a recording of a student's code. It says of what.
    recording: Option<&'static str>,
    /// Present if there is a search.
    steps: Option<Steps>,
    /// The name of the maze, if it has edits that are not saved.
    unsaved: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DemoControls {
    kind: &'static str,
    bug: &'static str,
    next_value: char,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Steps {
    now: u64,
    last: u64,
    /// Whether the search goes on after the `last`.
    has_more: bool,
}

/// Finds the last step of a search once for each maze and its settings.
#[derive(Default)]
pub struct LastStep {
    search: Option<(Weak<Maze>, Settings)>,
    last: u64,
    has_more: bool,
}

impl LastStep {
    fn steps(&mut self, search: &Search, may_run: bool) -> Steps {
        let (maze, settings) = (Arc::downgrade(search.maze()), search.settings());
        let is_known =
            self.search.as_ref().is_some_and(|known| known.0.ptr_eq(&maze) && known.1 == settings);
        if search.is_finished() {
            *self = Self { search: Some((maze, settings)), last: search.steps(), has_more: false };
        } else if !is_known && may_run {
            let ahead = search.for_replay().and_then(|mut ahead| {
                ahead.try_advance(MOST_STEPS_AHEAD, &Never)?;
                Ok((ahead.steps(), !ahead.is_finished()))
            });
            let (last, has_more) = ahead.unwrap_or((0, true));
            *self = Self { search: Some((maze, settings)), last, has_more };
        }
        Steps { now: search.steps(), last: self.last.max(search.steps()), has_more: self.has_more }
    }
}

impl Controls {
    /// While the maze `is_being_edited`, the slider keeps its length.
    pub fn of(session: &Session, last_step: &mut LastStep, is_being_edited: bool) -> Self {
        let of_search = SETTINGS.iter().map(|one| (one.name, one.value(session.settings)));
        let of_screen =
            APPEARANCE_SETTINGS.iter().map(|one| (one.name, one.value(session.appearance)));
        let demo = |demo: &Demo| DemoControls {
            kind: demo.queue().spec().kind().name(),
            bug: demo.queue().spec().bug().map_or("none", Bug::name),
            next_value: char::from(b'A' + (demo.enqueued_count() % 26) as u8),
        };
        let of_recording = session.watched.as_ref().and_then(|watched| {
            Some(Steps {
                now: watched.steps() as u64,
                last: watched.search()?.step_count() as u64,
                has_more: false,
            })
        });
        Self {
            settings: of_search.chain(of_screen).collect(),
            demo: session.active_demo().map(demo),
            recording: session
                .watched
                .as_ref()
                .map(|one| if one.search().is_some() { "search" } else { "queue" }),
            steps: of_recording
                .or(session.search().ok().map(|search| last_step.steps(search, !is_being_edited))),
            unsaved: session
                .loaded
                .as_ref()
                .filter(|loaded| loaded.has_unsaved_edits)
                .map(|loaded| loaded.name.clone()),
        }
    }
}
