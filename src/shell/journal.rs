//! The commands that led here, for `save script`.

use std::path::{Path, PathBuf};

use super::grammar::quote;
use crate::game::{Deed, Game};
use crate::search::Settings;
use crate::text;

/// Where the maze in hand came from.
pub enum Beginning {
    File { path: PathBuf, options: String },
    Command(String),
}

/// It begins anew with each maze, so that a script needs one file at most.
#[derive(Default)]
pub struct Journal {
    /// Every command that outlasts a maze, and how much of that came before the maze in hand.
    lasting: String,
    earlier: usize,
    beginning: Option<(Settings, Beginning)>,
    commands: String,
}

impl Journal {
    pub fn begin(&mut self, settings: Settings, beginning: Beginning) {
        self.earlier = self.lasting.len();
        self.beginning = Some((settings, beginning));
        self.commands.clear();
    }

    pub fn record_lasting(&mut self, command: &str) {
        let start = self.commands.len();
        self.record(command);
        self.lasting += &self.commands[start..];
    }

    pub fn record(&mut self, command: &str) {
        self.commands += &text::printable(command);
        self.commands.push('\n');
    }

    pub fn record_goto(&mut self, step: u64) {
        self.record(&format!("goto {step}"));
    }

    /// A script for `folder`. A maze in or below it is named so that the two can travel together.
    pub fn script(&self, folder: &Path, games: &[Game]) -> String {
        let mut lines: Vec<String> =
            self.lasting[..self.earlier].lines().map(str::to_owned).collect();
        if let Some((settings, beginning)) = &self.beginning {
            lines.push(
                settings
                    .spelled()
                    .map(|setting| format!("set {setting}"))
                    .collect::<Vec<_>>()
                    .join("; "),
            );
            lines.push(match beginning {
                Beginning::Command(command) => command.clone(),
                Beginning::File { path, options } => {
                    let path = path.strip_prefix(folder).unwrap_or(path);
                    format!("load {}{options}", quote(&path.to_string_lossy()))
                }
            });
        }
        lines.extend(self.commands.lines().map(str::to_owned));
        lines.extend(games.iter().flat_map(replay));
        lines.into_iter().map(|line| line + "\n").collect()
    }
}

fn replay(game: &Game) -> Vec<String> {
    let start = match game {
        Game::Walk(_) => "play new".to_owned(),
        Game::Hunt(hunt) => {
            let plan = hunt.plan();
            let chase = if plan.chase { " chase" } else { "" };
            format!("hunt {} monsters={}{chase} seed={}", plan.size, plan.monsters, plan.seed)
        }
    };
    let mut lines = vec![start];
    for deed in game.deeds() {
        match (deed, lines.last_mut()) {
            (Deed::Go(side), Some(line)) if line.starts_with("go ") && line.len() < 72 => {
                line.push(side.letter())
            }
            (Deed::Go(side), _) => lines.push(format!("go {side}")),
            (Deed::Reveal, _) => lines.push("reveal".into()),
            (Deed::Cheat, _) => lines.push("cheat".into()),
        }
    }
    lines
}
