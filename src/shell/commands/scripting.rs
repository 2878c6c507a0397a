//! The commands that scripts need: `source`, `echo`, `pause`, `expect` and `clear`.

use std::time::Duration;

use serde_json::Value;

use crate::shell::failure::{Done, Failure, Status, Stop};
use crate::shell::fullscreen::Key;
use crate::shell::{Shell, json};
use crate::view::{Line, Style, theme};

impl Shell {
    pub(super) fn source(&mut self, name: &str) -> Done {
        let (script, reader) = self.open_script(name)?;
        self.confirm_dropping_edits()?;
        self.run_script(script, reader)
    }

    pub(super) fn echo(&mut self, text: &str) -> Done {
        self.console.say(text);
        Ok(())
    }

    pub(super) fn clear(&mut self) -> Done {
        if self.console.can_draw_in_place() {
            self.console.write("\x1b[H\x1b[2J");
        }
        Ok(())
    }

    pub(super) fn pause(&mut self, time: Option<Duration>) -> Done {
        if !self.console.is_live() {
            return Ok(());
        }
        let cue = Line::new(Style::Dim, if time.is_none() { "Enter goes on, q stops" } else { "" });
        let key = self.with_keys(|shell| {
            shell.console.write(&theme::render(&cue, shell.console.screen()));
            shell.console.flush();
            loop {
                match shell.key(time) {
                    Key::None if time.is_none() => {}
                    key => return Ok(key),
                }
            }
        })?;
        self.console.write(&format!("\r{}\r", " ".repeat(cue.width())));
        if key == Key::Leave { Err(Stop::Cancelled) } else { Ok(()) }
    }

    pub(super) fn expect(&mut self, field: &str, wanted: &str) -> Done {
        let found = match field.strip_prefix("game.") {
            Some(name) => json::game(self.session.game_mut()?)[name].take(),
            None => self.session.bench().map(|_| json::status(&self.session)[field].take())?,
        };
        if is_spelled(&found, wanted) {
            return Ok(());
        }
        let found = found.as_str().map_or_else(|| found.to_string(), str::to_owned);
        Err(Failure {
            status: Status::No,
            ..Failure::new(format!("expected {field} {wanted}, but it is {found}"))
        }
        .into())
    }
}

/// Brackets, quotes, spaces and case are left to taste: `3,0` spells `[3, 0]`.
fn is_spelled(value: &Value, spelling: &str) -> bool {
    let bare = |text: &str| text.replace(['[', ']', '(', ')', '"', ' '], "").to_lowercase();
    bare(&value.to_string()) == bare(spelling)
}
