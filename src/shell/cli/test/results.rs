//! Telling each program's result as it comes, and the marks at the end.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;

use super::class::News;
use super::keep;
use crate::grade::Verdict;
use crate::grade::test::{Abort, Report};
use crate::shell::cli::arguments::TestArguments;
use crate::shell::cli::gradebook::PAGE;
use crate::shell::failure::{Done, Failure};
use crate::shell::json;
use crate::shell::launch::Invocation;
use crate::shell::state::Shell;
use crate::shell::terminal::progress::Notice;
use crate::view::marks::Mark;
use crate::view::{self, Line};

pub struct Results<'a> {
    arguments: &'a TestArguments,
    invocation: &'a Invocation,
    folders: &'a [PathBuf],
    name_width: usize,
    notice: Notice,
    marks: Vec<Mark>,
    /// Only a lone program has these.
    marks_by_input: Vec<Mark>,
}

impl<'a> Results<'a> {
    pub fn new(
        arguments: &'a TestArguments,
        invocation: &'a Invocation,
        folders: &'a [PathBuf],
    ) -> Self {
        let names: Vec<_> = folders.iter().map(|folder| folder.display()).collect();
        let (name_width, notice) = (view::check::name_width(&names), Notice::default());
        Self {
            arguments,
            invocation,
            folders,
            name_width,
            notice,
            marks: Vec::new(),
            marks_by_input: Vec::new(),
        }
    }

    const fn is_a_class(&self) -> bool {
        !self.arguments.each.is_empty()
    }

    pub fn hear(&mut self, shell: &mut Shell, news: News<Result<Report, Abort>>) {
        match news {
            News::Progress(done) => self.notice.show(&self.progress(done)),
            News::Result(_, Err(Abort::Interrupted)) => {}
            News::Result(number, result) => {
                self.notice.clear();
                // A failure is reported there, and does not stop the other students.
                let _ =
                    shell.reported("test", |shell| self.tell(shell, &self.folders[number], result));
            }
        }
    }

    fn progress(&self, done: usize) -> String {
        let runs = self.invocation.runs.load(Relaxed);
        match self.folders.len() {
            1 => format!("run {runs}"),
            all => format!("{done} of {all} tested, run {runs}"),
        }
    }

    fn tell(&mut self, shell: &mut Shell, folder: &Path, result: Result<Report, Abort>) -> Done {
        let name = self.name_of(folder);
        for (field, value) in json::trial(&self.arguments.command, folder, result.as_ref().ok()) {
            shell.console.field(field, || value);
        }
        let (mark, outcome) = match result {
            Ok(report) => self.tell_report(shell, folder, name, &report),
            Err(abort) => {
                let whose = if self.is_a_class() { format!("{name}: ") } else { String::new() };
                // On a terminal the student's row says it, and the table stays whole.
                let is_reported =
                    self.is_a_class() && shell.console.is_terminal() && !shell.console.is_json();
                let message = view::trial::compilers_message(&abort);
                let mark =
                    Mark { feedback: message.clone(), ..Mark::error(&name, &abort.to_string()) };
                let failure = Failure {
                    is_reported,
                    advice: message,
                    ..Failure::new(format!("{whose}{abort}"))
                };
                (mark, Err(failure.into()))
            }
        };
        log::info!("tested {}: {}", mark.name, mark.verdict.map_or("error", Verdict::name));
        if self.is_a_class() {
            shell.console.show(|screen| [view::trial::row(&mark, self.name_width, screen)]);
        }
        self.marks.push(mark);
        outcome
    }

    /// A student goes by their folder, and a lone program by its command.
    fn name_of(&self, folder: &Path) -> String {
        let command = self.arguments.command.iter().map(|word| word.display());
        if self.is_a_class() { folder.display().to_string() } else { crate::text::spaced(command) }
    }

    /// The mark stands even if the failing input cannot be kept.
    fn tell_report(
        &mut self,
        shell: &mut Shell,
        folder: &Path,
        name: String,
        report: &Report,
    ) -> (Mark, Done) {
        shell.raise_status(report.verdict.into());
        let kept = match (&self.arguments.keep, &report.witness) {
            (Some(kept), Some(witness)) => keep::keep(
                shell,
                &keep::folder_for(kept, folder),
                witness,
                &self.arguments.judging.as_typed(),
            ),
            _ => Ok(None),
        };
        if !self.is_a_class() {
            let commands = kept.as_ref().ok().and_then(Option::as_deref);
            let way = report
                .witness
                .as_ref()
                .filter(|_| report.doubt.is_none())
                .and_then(|witness| view::trial::way_to_see_it(witness, commands));
            shell.console.show(|screen| view::trial::report(report, way, screen));
        }
        let mut mark = mark_of(name, report);
        if self.arguments.gradebook.is_wanted() {
            mark.feedback = view::trial::report(report, None, PAGE);
            if !self.is_a_class() {
                self.marks_by_input = marks_by_input(report, &mark.feedback);
            }
        }
        (mark, kept.map(drop))
    }

    pub fn finish(mut self, shell: &mut Shell) -> Done {
        self.notice.clear();
        if self.is_a_class() {
            shell.console.show(|_| view::trial::totals(&self.marks));
        }
        let tests = if self.marks_by_input.is_empty() { &self.marks } else { &self.marks_by_input };
        let written = self.arguments.gradebook.write(shell, &self.marks, tests);
        written.or_else(|stop| shell.report("test", stop))
    }
}

fn mark_of(name: String, report: &Report) -> Mark {
    Mark {
        name,
        verdict: Some(report.verdict),
        passed: report.points(),
        total: report.scores.len(),
        cause: report.cause,
        advice: report.whole_advice(),
        detail: report.headline().unwrap_or_default(),
        feedback: Vec::new(),
    }
}

/// A mark for each input. The first that fails carries the `whole` report.
fn marks_by_input(report: &Report, whole: &[Line]) -> Vec<Mark> {
    let first_failure = report.scores.iter().position(|score| score.verdict == report.verdict);
    let marks = report.scores.iter().enumerate().map(|(number, score)| {
        let mut feedback = view::trial::on_one_input(report, number);
        if report.verdict != Verdict::Correct && Some(number) == first_failure {
            feedback.push(Line::default());
            feedback.extend_from_slice(whole);
        }
        Mark {
            name: score.name.clone(),
            verdict: Some(score.verdict),
            passed: usize::from(score.is_earned),
            total: 1,
            cause: score.cause,
            advice: None,
            detail: score.detail.clone(),
            feedback,
        }
    });
    marks.collect()
}
