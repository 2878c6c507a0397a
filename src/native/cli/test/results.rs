//! Telling each program's result as it comes, and the grades at the end.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;

use super::class::Update;
use super::{keep, setup};
use crate::grade::Verdict;
use crate::grade::test::{Abort, Report};
use crate::native::cli::arguments::TestArguments;
use crate::native::cli::gradebook::{PAGE, feedback};
use crate::native::event_loop::EventLoop;
use crate::native::launch::Invocation;
use crate::native::terminal::progress::Progress;
use crate::report::{self, Block, Line, blocks};
use crate::shell::Shell;
use crate::shell::failure::{CommandResult, Failure};
use crate::shell::json;
use crate::view;
use crate::view::gradebook::Grade;

pub struct Results<'a> {
    arguments: &'a TestArguments,
    invocation: &'a Invocation,
    folders: &'a [PathBuf],
    name_width: usize,
    progress_line: Progress,
    grades: Vec<Grade>,
    /// Only a lone program has these.
    grades_by_input: Vec<Grade>,
}

impl<'a> Results<'a> {
    pub fn new(
        arguments: &'a TestArguments,
        invocation: &'a Invocation,
        folders: &'a [PathBuf],
    ) -> Self {
        let names: Vec<_> = folders.iter().map(|folder| folder.display()).collect();
        let (name_width, progress_line) = (view::check::name_width(&names), Progress::default());
        Self {
            arguments,
            invocation,
            folders,
            name_width,
            progress_line,
            grades: Vec::new(),
            grades_by_input: Vec::new(),
        }
    }

    const fn is_a_class(&self) -> bool {
        !self.arguments.each.is_empty()
    }

    pub fn on_update(&mut self, app: &mut EventLoop, update: Update<Result<Report, Abort>>) {
        match update {
            Update::Progress(done) => self.progress_line.show(&self.progress(done)),
            Update::Result(_, Err(Abort::Interrupted)) => {}
            Update::Result(number, result) => {
                self.progress_line.clear();
                // A failure is reported there, and does not stop the other students.
                let (folder, is_terminal) = (&self.folders[number], app.console.is_terminal);
                let _ = app.run_job("test", |shell| self.tell(shell, folder, result, is_terminal));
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

    fn tell(
        &mut self,
        shell: &mut Shell,
        folder: &Path,
        result: Result<Report, Abort>,
        is_terminal: bool,
    ) -> CommandResult {
        let (name, fields) = (
            self.name_of(folder),
            json::trial(&self.arguments.program(), folder, result.as_ref().ok()),
        );
        let (grade, mut blocks, outcome) = match result {
            Ok(report) => self.tell_report(shell, folder, name, &report),
            Err(abort) => {
                let whose = if self.is_a_class() { format!("{name}: ") } else { String::new() };
                // On a terminal the student's row says it, and the table stays whole.
                let is_reported = self.is_a_class() && is_terminal && !shell.front_end.wants_fields;
                let message = view::trial::compilers_message(&abort);
                let grade =
                    Grade { feedback: message.clone(), ..Grade::error(&name, &abort.to_string()) };
                (
                    grade,
                    Vec::new(),
                    Err(Failure {
                        is_reported,
                        advice: message,
                        ..Failure::new(format!("{whose}{abort}"))
                    }
                    .into()),
                )
            }
        };
        log::info!("tested {}: {}", grade.name, grade.verdict.map_or("error", Verdict::name));
        if self.is_a_class() {
            blocks = blocks![view::trial::row(&grade, self.name_width, shell.host.space())];
        }
        self.grades.push(grade);
        let answer = report::Report::new(blocks).with(fields);
        match outcome {
            Ok(()) => Ok(answer),
            Err(stop) => Err(stop.with_report(|report| *report = answer)),
        }
    }

    /// A student goes by their folder, and a lone program by its command.
    fn name_of(&self, folder: &Path) -> String {
        let program = self.arguments.program();
        let command = program.iter().map(|word| word.display());
        if self.is_a_class() { folder.display().to_string() } else { crate::text::spaced(command) }
    }

    fn way_to_watch(&self, file: &Path) -> Line {
        let capacity =
            setup::capacity(self.arguments).map(|capacity| format!(" --assume {capacity}"));
        view::trial::way_to_watch(
            &file.to_string_lossy(),
            &(self.arguments.choice.as_typed() + &capacity.unwrap_or_default()),
        )
    }

    /// The grade stands even if the failing input cannot be kept.
    fn tell_report(
        &mut self,
        shell: &mut Shell,
        folder: &Path,
        name: String,
        report: &Report,
    ) -> (Grade, Vec<Block>, CommandResult<()>) {
        shell.raise_status(report.verdict.into());
        let kept = match (&self.arguments.keep, &report.failing_input) {
            (Some(kept), Some(failing_input)) => keep::keep(
                shell,
                &keep::folder_for(kept, folder),
                failing_input,
                &self.arguments.judging.as_typed(),
            ),
            _ => Ok(None),
        };
        let mut blocks = Vec::new();
        if !self.is_a_class() {
            let commands = kept.as_ref().ok().and_then(Option::as_deref);
            let way = report.failing_input.as_ref().filter(|_| report.doubt.is_none()).and_then(
                |failing_input| match &self.arguments.file {
                    Some(file) => Some(self.way_to_watch(file)),
                    None => view::trial::way_to_see_it(failing_input, commands),
                },
            );
            blocks = view::trial::report(report, way, shell.host.space());
        }
        let mut grade = grade_of(name, report);
        if self.arguments.gradebook.is_wanted() {
            grade.feedback = feedback(&view::trial::report(report, None, PAGE));
            if !self.is_a_class() {
                self.grades_by_input = grades_by_input(report, &grade.feedback);
            }
        }
        (grade, blocks, kept.map(drop))
    }

    pub fn finish(mut self, app: &mut EventLoop) -> CommandResult<()> {
        self.progress_line.clear();
        if self.is_a_class() {
            app.print_note(report::Report::new(view::trial::totals(&self.grades)));
        }
        let tests =
            if self.grades_by_input.is_empty() { &self.grades } else { &self.grades_by_input };
        let written = self.arguments.gradebook.write(&app.shell, &self.grades, tests);
        written.or_else(|stop| app.report_failure("test", stop))
    }
}

fn grade_of(name: String, report: &Report) -> Grade {
    Grade {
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

/// A grade for each input. The first that fails carries the `whole` report.
fn grades_by_input(report: &Report, whole: &[Line]) -> Vec<Grade> {
    let first_failure = report.scores.iter().position(|score| score.verdict == report.verdict);
    let grades = report.scores.iter().enumerate().map(|(number, score)| {
        let mut feedback = view::trial::on_one_input(report, number);
        if report.verdict != Verdict::Correct && Some(number) == first_failure {
            feedback.push(Line::default());
            feedback.extend_from_slice(whole);
        }
        Grade {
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
    grades.collect()
}
