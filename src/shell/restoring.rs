//! A script that brings back the whole session, with its undo steps and its games.

use std::iter;
use std::path::Path;

use super::event::Response;
use super::journal::{self, IN_STROKE, Journal};
use super::script::{Script, ScriptSource};
use super::session::Session;
use super::state::Shell;

/// The name of the saved search that a script may need.
pub const SESSION_FILE: &str = "session.search";

impl Shell {
    /// It is what `save script` would write. If that might lead somewhere else, the script loads
    /// [`SESSION_FILE`], whose text is given too. Then only the undo steps are lost.
    pub fn script_to_restore(&self) -> (Vec<String>, Option<String>) {
        let (session, folder) = (&self.session, Path::new(""));
        let Some(loaded) =
            session.loaded.as_ref().filter(|_| self.journal.doubt(&*self.host, folder).is_some())
        else {
            return (self.journal.script(folder, &session.games), None);
        };
        let mut script = Vec::from_iter(self.journal.lasting().map(String::from));
        script.push(format!("load {SESSION_FILE}"));
        script.extend(journal::commands_for_breakpoints(loaded));
        script.extend(journal::commands_to_moment(session));
        script.extend(session.active_demo().map(|_| "demo".into()));
        script.extend(session.games.iter().flat_map(journal::commands_for_game));
        (script, Some(loaded.saved_search(session.settings, 0).map(|line| line + "\n").collect()))
    }

    /// Empties the session, before such a script. A lesson that was left can still be resumed.
    pub fn begin_restoring(&mut self) {
        (self.session, self.journal) = (Session::new(), Journal::default());
    }

    /// Starts one `line` of the script. One `undo` takes back a whole stroke, so its others are left out.
    pub fn restore_line(&mut self, line: &str) -> Response {
        let in_stroke = line.strip_prefix(IN_STROKE);
        self.session.is_in_stroke = in_stroke.is_some();
        let text = if in_stroke == Some("undo") { "" } else { line };
        self.start_script(Script::of_text("the session", ScriptSource::Text, text.into()))
    }

    /// Whether the maze has unsaved edits, and whether it would have after each `undo`. The script cannot tell.
    pub fn unsaved_flags(&self) -> Vec<bool> {
        let loaded = self.session.loaded.iter();
        loaded
            .flat_map(|loaded| {
                iter::once(loaded.has_unsaved_edits).chain(loaded.history.unsaved_flags().rev())
            })
            .collect()
    }

    pub fn end_restoring(&mut self, unsaved_flags: &[bool]) {
        self.session.is_in_stroke = false;
        if let Some(loaded) = &mut self.session.loaded {
            let flags = iter::once(&mut loaded.has_unsaved_edits)
                .chain(loaded.history.unsaved_flags_mut().rev());
            flags.zip(unsaved_flags).for_each(|(flag, &value)| *flag = value);
        }
        // The script plays its games last, even if they were played first.
        if !self.session.games.is_empty() {
            self.session.forget_view();
        }
    }
}
