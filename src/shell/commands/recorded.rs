//! What the commands do at the prompt of a student's queue or search.

use std::rc::Rc;

use serde_json::json;

use super::contents::Contents;
use crate::grade::watch::solver::{Found, RecordedSearch};
use crate::grade::watch::{Operation, Timeline};
use crate::interrupt::interruptible;
use crate::render::html;
use crate::render::html::page::{self, PageKind, Screen};
use crate::report::{Field, Line, Report, blocks};
use crate::shell::failure::{CommandResult, fail};
use crate::shell::journal::Beginning;
use crate::shell::state::Shell;
use crate::shell::watched::Subject;
use crate::shell::{Session, Watched, json};
use crate::view::{self, Pace, Space};

/// A page has a screen for each of this many lines, up to the one that goes wrong.
const MOST_SCREENS: usize = 400;

/// For the code that `mazesh watch` has started.
pub fn open_watched(shell: &mut Shell, watched: Watched, can_type: bool) -> Report {
    open_recording(shell, watched, Beginning::Watched, can_type)
}

/// The recording takes the place of any maze. A person who `can_type` is told how to go on.
pub fn open_recording(
    shell: &mut Shell,
    watched: Watched,
    beginning: Beginning,
    can_type: bool,
) -> Report {
    shell.journal.begin(shell.session.settings, beginning);
    let hint = match &watched.subject {
        Subject::Queue(timeline) if timeline.recording.calls.is_empty() => {
            "Type `enqueue 1 2 3` or `dequeue`. `prev` and `next` go through your lines."
        }
        Subject::Search(search) if search.mistake.as_ref().is_some_and(|one| one.is_in_queue()) => {
            "Type `queue nodes` to see your pointers, or `prev`, `next`, `compare` or `help`."
        }
        Subject::Search(search) if search.found.is_some() => {
            "Try `back`, `step`, `prev`, `next` or `compare`. `help` lists more commands."
        }
        _ => "Go through your lines with `prev` and `next`. `help` lists more commands.",
    };
    let (heading, hint) = (watched.verdict(), can_type.then(|| Line::prose(hint)));
    shell.session.install_recording(watched);
    let report =
        draw_under(shell, [heading, vec![Line::default()]].concat(), usize::from(can_type));
    Report { blocks: blocks![report.blocks, hint], ..report }
}

/// The moment under a `heading`, with `more` lines kept free.
pub fn draw_under(shell: &mut Shell, heading: Vec<Line>, more: usize) -> Report {
    let space = shell.host.space();
    let used: usize = heading.iter().map(|line| line.height(space.width)).sum();
    let report = draw(shell, Space { height: space.height.saturating_sub(used + more), ..space });
    Report { blocks: blocks![heading, report.blocks], ..report }
}

/// The student's search, if the recording is of one, and the moment on screen.
pub fn search_of(session: &Session) -> Option<(Rc<RecordedSearch>, usize)> {
    let watched = session.watched.as_ref()?;
    Some((watched.search()?.clone(), watched.at))
}

pub fn found_in(search: &RecordedSearch) -> CommandResult<&Rc<Found>> {
    search.found.as_ref().ok_or_else(|| {
        fail("mazesh found no search in this program. `next` and `prev` go through its lines")
    })
}

/// Changes the moment with `movement`, and shows it. `None` if there is no recording.
pub fn show_after(shell: &mut Shell, movement: impl FnOnce(&mut Watched)) -> Option<Report> {
    movement(shell.session.switch_to_recording()?);
    Some(draw(shell, shell.host.space()))
}

/// The same for a command that acts on the demo queue while the prompt is `demo>`.
pub fn show_if_active(shell: &mut Shell, movement: impl FnOnce(&mut Watched)) -> Option<Report> {
    shell.session.active_recording()?;
    show_after(shell, movement)
}

fn draw(shell: &mut Shell, space: Space) -> Report {
    let Some(watched) = shell.session.watched.clone() else { return Report::default() };
    shell.session.keep_view(watched.view(Space::OF_PICTURE));
    Report::new(watched.view(space)).with(fields(&watched))
}

fn fields(Watched { subject, at, .. }: &Watched) -> Vec<Field> {
    let line = |routine: &str, text: &str, file: &str, line: usize| json!({ "routine": json::string(routine), "text": json::string(text), "file": json::string(file), "line": line });
    match subject {
        Subject::Queue(timeline) => {
            let place = timeline.moments[*at].place.as_ref().zip(timeline.source_line(*at));
            let line = place.map(|(place, source)| {
                line(&place.function, &source.text, &source.file, source.line)
            });
            vec![("operation", timeline.calls_begun(*at).into()), ("line", line.into())]
        }
        Subject::Search(search) => {
            let (place, waiting) =
                (search.trace.place(*at), search.frontier().map(|one| one.waiting(*at).count()));
            let line = line(&place.function, search.trace.text(*at), place.file_name(), place.line);
            vec![
                ("steps", search.steps_at(*at).into()),
                ("queue_len", waiting.into()),
                ("line", line),
            ]
        }
    }
}

/// Does these `operations` on the student's queue, if the prompt is its own.
pub fn by_hand(shell: &mut Shell, operations: Vec<Operation>) -> Option<CommandResult> {
    let mut watched = shell.session.active_recording()?.clone();
    let first = watched.steps();
    Some(watched.add(operations).map(|timeline| {
        let calls = timeline
            .recording
            .calls
            .iter()
            .skip(first)
            .filter(|call| call.operation == Operation::Dequeue);
        let answers: Vec<_> = calls.map(|call| call.answer.as_deref().map(json::string)).collect();
        if shell.session.appearance.pace == Pace::Line {
            watched.goto(first as u64);
            watched.next(1, false);
        }
        shell.session.watched = Some(watched);
        draw(shell, shell.host.space())
            .with((!answers.is_empty()).then(|| ("dequeued", answers.into())))
    }))
}

/// The moments that a page shows.
fn moments_for_page(timeline: &Timeline) -> Vec<usize> {
    let fault = timeline.fault.as_ref().map_or(0, |fault| fault.moment);
    let shown: Vec<usize> = (0..timeline.moments.len())
        .filter(|&at| !timeline.moments[at].is_inner || at == fault)
        .collect();
    let first = shown.partition_point(|&at| at < fault).saturating_sub(MOST_SCREENS / 2);
    shown.into_iter().skip(first).take(MOST_SCREENS).collect()
}

/// `save FILE.html` for a queue: a page with a screen for each line.
pub fn page(shell: &Shell, timeline: &Timeline) -> CommandResult<Contents<'static>> {
    let mut screens = Vec::new();
    if timeline.recording.calls.is_empty() {
        return Err(fail("no operation has run yet; try `enqueue 1 2 3`"));
    }
    for at in interruptible(&*shell.host, "line", moments_for_page(timeline)) {
        let heading = if screens.is_empty() {
            view::recorded::queue::verdict(&timeline.recording)
        } else {
            Vec::new()
        };
        let blocks =
            blocks![heading, view::recorded::queue::moment(timeline, at?, Space::OF_PICTURE)];
        let contents = html::draw(&blocks, shell.session.appearance.look, &*shell.host)?;
        screens.push(Screen { number: screens.len() as u64 + 1, contents });
    }
    Ok(Contents::text(
        "a page of the recording",
        page::of_screens(&timeline.recording.summary.class, PageKind::Lesson, &screens),
    ))
}
