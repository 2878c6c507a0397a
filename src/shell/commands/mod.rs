//! What each command does.

mod animate;
mod check;
mod edit;
mod games;
mod help;
mod load;
mod look;
mod quiz;
mod save;
mod scripting;
mod stepping;

use std::hash::{BuildHasher, RandomState};

use super::{Command, Done, Shell, Stop};
use crate::game::Deed;

impl Shell {
    pub(super) fn execute(&mut self, command: Command) -> Done {
        match command {
            Command::Load(name, options) => self.load(&name, &options),
            Command::Show(view, framing) => self.show(view, framing),
            Command::Step(count) => self.step(count),
            Command::Run => self.run(),
            Command::Reset => self.goto(0),
            Command::Queue(view) => self.queue(view),
            Command::Save(what, name) => self.save(what, &name),
            Command::Status => self.status(),
            Command::Path => self.path(),
            Command::Set(change) => self.set(change),
            Command::Back(count) => self.goto(self.session.steps().saturating_sub(count)),
            Command::Goto(step) => self.goto(step),
            Command::Wave => self.wave(),
            Command::Break(action) => self.breakpoint(action),
            Command::Why(room) => self.why(room),
            Command::Animate(speed) => self.animate(speed),
            Command::Compare(changes) => self.compare(&changes),
            Command::Edit { room, side, is_wall } => self.edit(room, side, is_wall),
            Command::Generate { size, style, seed } => {
                self.generate(size, style, seed.unwrap_or_else(fresh_seed))
            }
            Command::Play { anew } => self.play(anew),
            Command::Hunt(wishes) => self.hunt(wishes),
            Command::Go(moves) => self.go(&moves),
            Command::Hint => self.hint(),
            Command::Reveal => self.bend_rules(Deed::Reveal),
            Command::Cheat => self.bend_rules(Deed::Cheat),
            Command::Check(name, options) => self.check(&name, &options),
            Command::Quiz { questions, seed } => {
                self.quiz(questions, seed.unwrap_or_else(fresh_seed))
            }
            Command::Source(name) => self.source(&name),
            Command::Echo(text) => self.echo(&text),
            Command::Pause(time) => self.pause(time),
            Command::Expect { field, value } => self.expect(&field, &value),
            Command::Help(topic) => self.help(topic),
            Command::Examples => self.examples(),
            Command::Clear => self.clear(),
            Command::Quit => self.confirm_dropping_edits().and(Err(Stop::Quit)),
        }
    }
}

/// A seed that differs from run to run, and is short enough to copy from a projector.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 100_000
}
