//! What the commands do at the prompt of a student's queue.

use serde_json::json;

use super::contents::Contents;
use crate::grade::watch::Operation;
use crate::interrupt::interruptible;
use crate::render::html;
use crate::render::html::page::{self, PageKind, Screen};
use crate::report::{Block, Line, Report, blocks};
use crate::shell::failure::{CommandResult, fail};
use crate::shell::journal::Beginning;
use crate::shell::state::Shell;
use crate::shell::{Session, Watched, json};
use crate::view::{self, Pace, Space};

/// A page has a screen for each of this many lines, up to the one that goes wrong.
const MOST_SCREENS: usize = 400;

/// For the queue that `mazesh watch` has started.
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
    let heading = view::recorded::verdict(&watched.timeline.recording);
    let hint = match watched.timeline.recording.calls.is_empty() {
        true => "Type `enqueue 1 2 3` or `dequeue`. `prev` and `next` go through your lines.",
        false => "Go through your lines with `prev` and `next`. `help` lists more commands.",
    };
    let hint = can_type.then(|| Line::prose(hint));
    shell.session.install_recording(watched);
    let space = shell.host.space();
    let used: usize = heading.iter().chain(&hint).map(|line| line.height(space.width)).sum();
    let report = draw(shell, Space { height: space.height.saturating_sub(used + 1), ..space });
    Report { blocks: blocks![heading, Block::blank(), report.blocks, hint], ..report }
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
    let Some(Watched { timeline, at, .. }) = shell.session.watched.clone() else {
        return Report::default();
    };
    shell.session.keep_view(view::recorded::moment(&timeline, at, Space::OF_PICTURE));
    let line = timeline.moments[at].place.as_ref().zip(timeline.source_line(at)).map(|(place, source)| {
        json!({ "routine": json::string(&place.function), "text": json::string(&source.text), "file": json::string(&source.file), "line": source.line })
    });
    let fields = [("operation", timeline.calls_begun(at).into()), ("line", line.into())];
    Report::new(view::recorded::moment(&timeline, at, space)).with(fields)
}

/// Does these `operations` on the student's queue, if the prompt is its own.
pub fn by_hand(shell: &mut Shell, operations: Vec<Operation>) -> Option<CommandResult> {
    let mut watched = shell.session.active_recording()?.clone();
    let first = watched.operation();
    Some(watched.add(operations).map(|()| {
        let calls = watched
            .timeline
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
fn moments_for_page(watched: &Watched) -> Vec<usize> {
    let timeline = &watched.timeline;
    let fault = timeline.fault.as_ref().map_or(0, |fault| fault.moment);
    let shown: Vec<usize> =
        (0..=watched.last()).filter(|&at| !timeline.moments[at].is_inner || at == fault).collect();
    let first = shown.partition_point(|&at| at < fault).saturating_sub(MOST_SCREENS / 2);
    shown.into_iter().skip(first).take(MOST_SCREENS).collect()
}

/// Commands that show each of those moments on a screen of its own.
pub fn tour_of_recording(session: &Session) -> Vec<String> {
    let moments = session.watched.iter().flat_map(moments_for_page);
    moments.skip(1).map(|at| format!("pause; reset; clear; into {at}")).collect()
}

/// `save FILE.html`: a page with a screen for each line.
pub fn page(shell: &Shell, watched: &Watched) -> CommandResult<Contents<'static>> {
    let (timeline, mut screens) = (&watched.timeline, Vec::new());
    if timeline.recording.calls.is_empty() {
        return Err(fail("no operation has run yet; try `enqueue 1 2 3`"));
    }
    for at in interruptible(&*shell.host, "line", moments_for_page(watched)) {
        let heading = if screens.is_empty() {
            view::recorded::verdict(&timeline.recording)
        } else {
            Vec::new()
        };
        let blocks = blocks![heading, view::recorded::moment(timeline, at?, Space::OF_PICTURE)];
        let contents = html::draw(&blocks, shell.session.appearance.look, &*shell.host)?;
        screens.push(Screen { number: screens.len() as u64 + 1, contents });
    }
    Ok(Contents::text(
        "a page of the recording",
        page::of_screens(&timeline.recording.summary.class, PageKind::Lesson, &screens),
    ))
}
