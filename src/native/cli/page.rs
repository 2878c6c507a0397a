//! `mazesh --html`: a script as a page.

use std::io::Write;
use std::path::Path;

use crate::native::event_loop::EventLoop;
use crate::render::html::page::PageKind;
use crate::report::Report;
use crate::shell::commands::check_target;
use crate::shell::failure::{CommandResult, Stop, fail};
use crate::shell::file_kind::FileKind;
use crate::shell::files;
use crate::shell::lesson_page::LessonPage;
use crate::text::counted;
use crate::view::Space;

const KIND: FileKind = FileKind::Page(PageKind::Lesson);

/// Writes what the scripts show as they `run`. If one fails, the file at `path` stays as it was.
pub fn write(
    app: &mut EventLoop,
    path: &Path,
    has_script: bool,
    run: impl FnOnce(&mut EventLoop) -> CommandResult<()>,
) -> CommandResult<()> {
    let name = path.to_string_lossy();
    let checked = if !has_script || !files::is_html(path) {
        Err(fail(
            "give --html a name that ends in .html, and then a script: `mazesh --html week3.html week3.mzs`",
        ))
    } else {
        check_target(&mut app.shell, KIND, &name, path, false)
    };
    if let Err(stop) = checked {
        return app.report_failure("html", stop);
    }
    app.shell.front_end.is_live = false;
    app.shell.front_end.can_draw_in_place = false;
    app.fix_space(Space::OF_PICTURE);
    app.shell.lesson_page = Some(LessonPage::default());
    let outcome = run(app);
    let page = app.shell.lesson_page.take().unwrap_or_default();
    if !matches!(outcome, Ok(()) | Err(Stop::Quit)) {
        return outcome;
    }
    app.run_job("html", |shell| {
        let (screens, text) = page.finish()?;
        // The script may have saved something else under this name.
        check_target(shell, KIND, &name, path, false)?;
        let writing = |file: &mut dyn Write| file.write_all(text.as_bytes());
        files::write(&*shell.host, path, &name, Box::new(writing))?;
        let sentence = format!("saved {} to {name}", counted(screens, "screen"));
        Ok(Report::sentence(&sentence).with([("screens", screens.into())]))
    })
}
