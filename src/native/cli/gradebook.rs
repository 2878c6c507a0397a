//! `--csv` and `--gradescope`: the files that grades go to.

use crate::interrupt::Never;
use crate::native::event_loop::EventLoop;
use crate::native::host::resolved;
use crate::render::terminal::{self, Screen};
use crate::report::{Block, Text};
use crate::shell::failure::{CommandResult, Stop, fail};
use crate::shell::file_kind::FileKind;
use crate::shell::{Shell, files};
use crate::view::Space;
use crate::view::gradebook::{self, Grade};
use clap::Args;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// What a report in a file is laid out for.
pub const PAGE: Space = Space { width: 100, height: 100 };

/// A report on a student's work, as the text of a file.
pub fn feedback(blocks: &[Block]) -> Text {
    // Such a report has no search in it, and so no work that can be stopped.
    terminal::text(blocks, Screen::of_file(PAGE.width, PAGE.height), &Never).unwrap_or_default()
}

#[derive(Args)]
pub struct Gradebook {
    /// Write the grades for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write the grades as Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
    /// When students see each test on Gradescope
    #[arg(long, value_name = "WHEN", value_parser = ["visible", "hidden", "after_due_date", "after_published"])]
    visibility: Option<String>,
}

impl Gradebook {
    /// The `--gradescope` file among `words` that are not a valid command line.
    pub fn named_in(words: &[OsString]) -> Self {
        let own: Vec<&str> = words
            .iter()
            .filter_map(|word| word.to_str())
            .take_while(|&word| word != "--")
            .collect();
        let apart = own.windows(2).find(|two| two[0] == "--gradescope").map(|two| two[1]);
        let name = apart.or_else(|| own.iter().find_map(|word| word.strip_prefix("--gradescope=")));
        Self {
            csv: None,
            gradescope: name.filter(|name| !name.starts_with('-')).map(PathBuf::from),
            visibility: None,
        }
    }

    /// Reports an error in the set-up, to Gradescope too, which needs a results file whatever happens.
    /// That file is written only if it passes its own [check](Self::check) against the `inputs`.
    pub fn report_error(
        &self,
        app: &mut EventLoop,
        command: &str,
        stop: Stop,
        inputs: &[PathBuf],
    ) -> CommandResult<()> {
        let alone = Self { csv: None, gradescope: self.gradescope.clone(), visibility: None };
        if let (Stop::Failed(failure), Ok(())) = (&stop, alone.check(&app.shell, inputs)) {
            let error = Grade::error("The grader is not set up correctly", &failure.in_full());
            // The error in the set-up is the one to mend first.
            let _ = alone.write_gradescope(&app.shell, &[error]);
        }
        app.report_failure(command, stop)
    }

    pub const fn is_wanted(&self) -> bool {
        self.csv.is_some() || self.gradescope.is_some()
    }

    /// Refuses, before any work is done, a file that has nowhere to go, is one of the `inputs`,
    /// or holds something else.
    pub fn check(&self, shell: &Shell, inputs: &[PathBuf]) -> CommandResult<()> {
        let [csv, gradescope] =
            [&self.csv, &self.gradescope].map(|path| path.as_deref().map(resolved));
        if csv.is_some() && csv == gradescope {
            return Err(fail("--csv and --gradescope name the same file"));
        }
        let named = [(&self.csv, FileKind::Grades), (&self.gradescope, FileKind::Gradescope)];
        for (path, kind) in
            named.into_iter().filter_map(|(path, kind)| Some((path.as_ref()?, kind)))
        {
            let target = resolved(path);
            let fault = if path.is_dir() {
                "it is a folder"
            } else if !files::folder_of(path).is_dir() {
                "its folder does not exist"
            } else if path.is_file() && inputs.iter().any(|input| resolved(input) == target) {
                "it is one of the files to be read"
            } else if !shell.script_options.force
                && files::has_contents(&*shell.host, path)
                && !kind.is_kind_of(&*shell.host, path, None)?
            {
                &format!(
                    "it already exists, and is not {}. Did you forget the name of the file to write? To replace it, add --force",
                    kind.noun()
                )
            } else {
                kind.check_name(path)?;
                continue;
            };
            return Err(fail(format!("cannot write {}: {fault}", path.display())));
        }
        Ok(())
    }

    /// Writes a row for each of the `students`, and gives Gradescope the `tests`.
    pub fn write(&self, shell: &Shell, students: &[Grade], tests: &[Grade]) -> CommandResult<()> {
        let spreadsheet =
            write(shell, self.csv.as_deref(), |file| gradebook::write_csv(students, file));
        spreadsheet.and(self.write_gradescope(shell, tests))
    }

    fn write_gradescope(&self, shell: &Shell, tests: &[Grade]) -> CommandResult<()> {
        let visibility = self.visibility.as_deref();
        write(shell, self.gradescope.as_deref(), |file| {
            gradebook::write_gradescope(tests, visibility, file)
        })
    }
}

fn write(
    shell: &Shell,
    path: Option<&Path>,
    writer: impl Fn(&mut dyn Write) -> io::Result<()>,
) -> CommandResult<()> {
    let Some(path) = path else { return Ok(()) };
    files::write(&*shell.host, path, path.display(), Box::new(writer))
}
