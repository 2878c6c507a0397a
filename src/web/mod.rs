//! The engine of the web page. `page/` has the page itself, in TypeScript.
//!
//! The page sends an [`input::Input`], and asks for an [`update::Update`]. Both are JSON, and
//! `page/protocol.ts` has their types.

mod controls;
mod figure;
mod front_end;
mod input;
mod json_mode;
mod replay;
mod restore;
mod update;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;
use std::{mem, panic};

use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::shell::completion;
use crate::shell::failure::Stop;
use front_end::PageShell;

#[wasm_bindgen]
extern "C" {
    /// The worker defines it. A panic then ends in an exception that has no message.
    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(message: &str);
}

fn to_json(value: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(value)?)
}

/// A shell with a folder of files in memory.
#[wasm_bindgen]
pub struct Engine {
    page: PageShell,
    /// The dots of the last update.
    dots: Vec<u8>,
    /// For `restore`.
    versions: BTreeMap<u64, Rc<[u8]>>,
}

#[wasm_bindgen]
impl Engine {
    /// The `seed` decides every later seed.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
        Self { page: PageShell::new(seed.into()), dots: Vec::new(), versions: BTreeMap::new() }
    }

    /// What the menus list.
    pub fn menus() -> Result<String, JsError> {
        to_json(&controls::menus())
    }

    /// Adds a file, or replaces the one of that name.
    pub fn put_file(&mut self, name: &str, bytes: &[u8]) {
        self.page.put_file(name.as_ref(), bytes);
    }

    /// The contents of a file.
    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        self.page.host.file(name.as_ref()).map(|file| file.bytes.to_vec())
    }

    /// Gives the contents of one version of a file, for the next `restore`.
    pub fn put_version(&mut self, version: u32, bytes: &[u8]) {
        self.versions.insert(version.into(), bytes.into());
    }

    /// Returns to the `state` of an earlier update.
    pub fn restore(&mut self, state: &str) -> Result<(), JsError> {
        self.page.restore(serde_json::from_str(state)?, &mem::take(&mut self.versions));
        Ok(())
    }

    /// Handles an `input` that came at that time, and says whether the shell wants a tick at once.
    pub fn send(&mut self, input: &str, milliseconds: u32) -> Result<bool, JsError> {
        self.page.send(serde_json::from_str(input)?, Duration::from_millis(milliseconds.into()));
        Ok(self.page.wants_tick())
    }

    /// All that has changed since the last update.
    pub fn update(&mut self) -> Result<String, JsError> {
        let update;
        (update, self.dots) = update::take(&mut self.page);
        to_json(&update)
    }

    /// For the canvas in the figure of the last update.
    pub fn dots(&mut self) -> Vec<u8> {
        mem::take(&mut self.dots)
    }

    /// The hint for an unfinished `line`, and what its last word could become.
    pub fn complete(&self, line: &str) -> Result<String, JsError> {
        let vocabulary = self.page.shell.commands.vocabulary();
        let candidates = completion::candidates(&*self.page.host, &vocabulary, line);
        let before = &line[..completion::start_of_word(line)];
        let candidates = candidates.iter().map(
            |one| json!({ "name": one.display, "line": format!("{before}{}", one.replacement) }),
        );
        let hint = completion::hint(&vocabulary, line);
        to_json(&json!({
            "hint": hint.as_ref().map_or("", |hint| &hint.text),
            "canAcceptHint": hint.as_ref().is_some_and(|hint| hint.is_acceptable),
            "candidates": Vec::from_iter(candidates),
        }))
    }

    /// The commands and the files for a link, or why there are none.
    pub fn share(&self) -> Result<String, JsError> {
        to_json(&match self.page.shell.shared() {
            Ok(shared) => {
                let as_letters =
                    |bytes: &[u8]| bytes.iter().copied().map(char::from).collect::<String>();
                let files = shared
                    .files
                    .iter()
                    .map(|(name, bytes)| (name.to_string_lossy(), as_letters(bytes)));
                json!({ "subject": shared.subject, "commands": shared.commands.join("\n"), "files": Vec::from_iter(files) })
            }
            Err(Stop::Failed(failure)) => json!({ "problem": failure.message }),
            Err(_) => json!({ "problem": "The work was stopped." }),
        })
    }

    /// What `mazesh --json -c COMMANDS` would print, and its exit status. It is for comparing the two.
    pub fn run_as_json(&self, commands: &str, keeps_going: bool) -> Result<String, JsError> {
        to_json(&json_mode::run(self.page.host.clone(), commands, keeps_going))
    }
}
