//! `check`, for one student at the prompt or a whole class on the command line.

use crate::format::ReadOptions;
use crate::lesson::{self, AnswerKey, CheckOptions, Judgement, Verdict};
use crate::shell::failure::{Done, Status, Stop, fail};
use crate::shell::files::Found;
use crate::shell::{Shell, examples, json};
use crate::text;
use crate::view::{self, Line};

const OUTPUT_LIMIT: usize = 128 << 20;

impl Shell {
    pub(super) fn check(&mut self, name: &str, options: &CheckOptions) -> Done {
        let key = AnswerKey::new(self.session.search()?);
        let judgement = self.judge(&key, name, options)?;
        self.console.show(|screen| view::check::report(&judgement, &key, screen));
        Ok(())
    }

    /// A row a file, or on a terminal the full report of a lone file. A bad file does not stop the others.
    pub(in crate::shell) fn check_class(
        &mut self,
        maze: &str,
        names: &[String],
        options: &CheckOptions,
    ) -> Done {
        let key = self
            .load_quietly(maze, &ReadOptions::default())
            .and_then(|_| self.session.search().map(AnswerKey::new));
        let key = match key {
            Ok(key) => key,
            Err(stop) => return self.reported("check", |_| Err(stop)),
        };
        let width = names.iter().map(|name| Line::plain(name).width()).max().unwrap_or(0).min(40);
        let is_in_full = names.len() == 1 && self.console.is_terminal();
        for name in names {
            let outcome = self.reported("check", |shell| {
                let judgement = shell.judge(&key, name, options);
                shell.console.show(|screen| match &judgement {
                    Ok(judgement) if is_in_full => view::check::report(judgement, &key, screen),
                    _ => vec![view::check::row(name, width, judgement.as_ref().ok())],
                });
                judgement.map(drop)
            });
            if let Err(Stop::Quit) = outcome {
                break;
            }
        }
        Ok(())
    }

    fn judge(&mut self, key: &AnswerKey, name: &str, options: &CheckOptions) -> Done<Judgement> {
        let output = self.read_output(name);
        let judgement = match &output {
            Ok(bytes) => lesson::judge(key, &text::decode(bytes), options),
            Err(_) => Judgement::unclear("the file could not be read"),
        };
        self.console.field("file", || json::string(name));
        json::judgement(&judgement)
            .into_iter()
            .for_each(|(name, value)| self.console.field(name, || value));
        output?;
        log::info!("checked {name}: {}, {}", judgement.verdict().name(), judgement.headline());
        judgement
            .skipped
            .iter()
            .for_each(|skipped| self.console.warn(&format!("{name}: {skipped}")));
        self.status = self.status.max(match judgement.verdict() {
            Verdict::Correct => Status::Done,
            Verdict::Wrong => Status::No,
            Verdict::Unclear => Status::Error,
        });
        Ok(judgement)
    }

    fn read_output(&self, name: &str) -> Done<Vec<u8>> {
        let is_piped = name == "-" && self.scripts.is_empty() && self.editor.is_none();
        let found = if is_piped { Found::StandardInput } else { self.find(name, examples::MAZES)? };
        found.read(name, |bytes| match bytes.len() {
            _ if text::is_binary(bytes, &bytes[..bytes.len().min(1024)]) => {
                Err(fail(format!("{name} is binary data, not text")))
            }
            0..=OUTPUT_LIMIT => Ok(()),
            _ => Err(fail(format!(
                "{name} is over the limit of {} MiB for an output",
                OUTPUT_LIMIT >> 20
            ))),
        })
    }
}
