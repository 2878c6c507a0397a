//! A lesson's screens, one for each `pause` that waits for a key, and going both ways among them.
//!
//! A screen that is seen again runs no command again, since a script may save files or ask questions.

use std::collections::VecDeque;
use std::mem;

use super::event::{Event, Key, Wait};
use super::failure::{CommandResult, Stop};
use super::grammar;
use super::journal::Journal;
use super::mode::{Answer, Mode};
use super::script::{Script, ScriptSource};
use super::session::Session;
use super::state::Shell;
use crate::maze::Direction;
use crate::report::{Block, Line, Report, Style};
use crate::text;

/// Each screen holds a whole search, so no more than this many are kept, or this many rooms.
const MOST_KEPT: u64 = 200;
const MOST_ROOMS_KEPT: u64 = 1 << 27;

/// The last reports of a lesson since the screen was cleared.
#[derive(Clone, Default)]
pub struct Shown(VecDeque<Report>);

impl Shown {
    /// More reports do not fit on a screen.
    const MOST_REPORTS: usize = 100;
    /// Each grid holds a search. The last one is kept whatever its size.
    const MOST_ROOMS: u64 = 1 << 20;

    pub fn note(&mut self, report: &Report, is_in_a_lesson: bool) {
        if report.clears_screen || !is_in_a_lesson {
            self.0.clear();
        }
        if is_in_a_lesson && !report.blocks.is_empty() {
            self.0.push_back(Report {
                look: report.look,
                command: report.command.clone(),
                ..Report::new(report.blocks.clone())
            });
        }
        let rooms = |report: &Report| report.blocks.iter().map(Block::rooms).sum::<u64>();
        let is_too_much = |reports: &VecDeque<Report>| {
            let mut grids = reports.iter().map(rooms).filter(|&rooms| rooms > 0);
            reports.len() > Self::MOST_REPORTS
                || grids.clone().sum::<u64>() > Self::MOST_ROOMS && grids.nth(1).is_some()
        };
        while is_too_much(&self.0) {
            self.0.pop_front();
        }
    }
}

impl Shell {
    /// The reports that a lesson has on its screen just now.
    pub fn screen_of_lesson(&self) -> impl Iterator<Item = &Report> {
        self.shown.0.iter()
    }

    pub fn is_in_lesson(&self) -> bool {
        self.scripts.iter().any(Script::may_pause)
    }

    /// Whether the lesson at this pause has an earlier screen. `None` if no lesson is at a pause.
    pub fn can_turn_back(&self) -> Option<bool> {
        let is_at_pause =
            self.is_in_lesson() && matches!(self.current_command(), Some("pause" | "resume"));
        self.scripts.last().filter(|_| is_at_pause).map(|script| script.pages.at > 0)
    }

    pub const fn has_lesson_to_resume(&self) -> bool {
        !self.left_lesson.is_empty()
    }
}

/// What was on screen at a pause, and all that the shell held then.
#[derive(Clone)]
pub struct Page {
    shown: Shown,
    pub session: Session,
    journal: Journal,
}

#[derive(Default)]
pub struct Pages {
    /// How many the script has, if that is known.
    total: Option<usize>,
    kept: VecDeque<Page>,
    forgotten: usize,
    /// Which of those that are kept is on screen.
    at: usize,
}

impl Pages {
    /// Counts the screens that the `script` will have. None is kept yet.
    pub fn of(script: &str) -> Self {
        let statements =
            text::lines(script).filter(|line| !text::is_fence(line)).flat_map(grammar::statements);
        let waits: Vec<bool> =
            statements.map(|one| one.text.eq_ignore_ascii_case("pause")).collect();
        let pauses = waits.iter().filter(|&&waits| waits).count();
        // What follows the last pause is a screen too.
        Self {
            total: Some(pauses + usize::from(pauses > 0 && waits.last() == Some(&false))),
            ..Self::default()
        }
    }

    pub fn may_have_pauses(&self) -> bool {
        self.total != Some(0)
    }

    pub fn current(&self) -> Option<&Page> {
        self.kept.get(self.at)
    }

    fn add(&mut self, page: Page) {
        let rooms = page.session.loaded.as_ref().map_or(1, |loaded| loaded.maze.size().area());
        while self.kept.len() as u64 >= (MOST_ROOMS_KEPT / rooms).clamp(2, MOST_KEPT) {
            self.kept.pop_front();
            self.forgotten += 1;
        }
        self.kept.push_back(page);
        self.at = self.kept.len() - 1;
    }

    /// Whether the next has been seen already. If not, the script has yet to make it.
    fn has_next(&self) -> bool {
        self.at + 1 < self.kept.len()
    }

    /// As in `4 of 13`.
    fn place(&self) -> String {
        let number = self.forgotten + self.at + 1;
        match self.total.filter(|&total| number <= total) {
            Some(total) => format!("{number} of {total}"),
            None => format!("screen {number}"),
        }
    }
}

enum Turn {
    On,
    Back,
    Leave,
}

/// Other keys are ignored, such as the extra buttons of a remote control for slides.
const fn turn_of(event: &Event) -> Option<Turn> {
    match event {
        Event::Key(Key::Leave) => Some(Turn::Leave),
        Event::Key(Key::Char('\n' | ' ') | Key::Arrow(Direction::East | Direction::South)) => {
            Some(Turn::On)
        }
        Event::Key(Key::Arrow(Direction::West | Direction::North)) => Some(Turn::Back),
        _ => None,
    }
}

/// Keeps this screen of the innermost script, and waits on it.
pub fn pause(shell: &mut Shell) -> Answer {
    if shell.is_running_typed_line() {
        return wait_for_enter(|_, goes_on| {
            if goes_on { Ok(Report::default().into()) } else { Err(Stop::silently()) }
        });
    }
    let page = Page {
        shown: shell.shown.clone(),
        session: shell.session.clone(),
        journal: shell.journal.clone(),
    };
    if let Some(script) = shell.scripts.last_mut() {
        script.pages.add(page);
    }
    Answer::Mode(Box::new(AtPause))
}

/// Shows the screen that the lesson was left at, and waits on it.
pub fn resume(shell: &mut Shell) -> Answer {
    shell.scripts.append(&mut shell.left_lesson);
    show_again(shell);
    Answer::Mode(Box::new(AtPause))
}

struct AtPause;

impl Mode for AtPause {
    fn view(&self, shell: &Shell) -> CommandResult<Wait> {
        let pages = &shell.scripts.last().ok_or_else(Stop::silently)?.pages;
        let back = if pages.at > 0 { "←: back   " } else { "" };
        let cue = Line::new(Style::Strong, pages.place())
            .and(Style::Dim, format!("   Enter: next   {back}q: stop"));
        Ok(Wait::Key { cue, timeout: None })
    }

    fn update(self: Box<Self>, shell: &mut Shell, event: Event) -> CommandResult<Answer> {
        let pages = &mut shell.scripts.last_mut().ok_or_else(Stop::silently)?.pages;
        match turn_of(&event) {
            Some(Turn::Leave) => return Err(leave(shell)),
            Some(Turn::On) if !pages.has_next() => return Ok(Report::default().into()),
            Some(Turn::On) => pages.at += 1,
            Some(Turn::Back) if pages.at > 0 => pages.at -= 1,
            _ => return Ok(Answer::Mode(self)),
        }
        show_again(shell);
        Ok(Answer::Mode(self))
    }
}

fn show_again(shell: &mut Shell) {
    let Some(page) = shell.scripts.last().and_then(|script| script.pages.current().cloned()) else {
        return;
    };
    // Files that were loaded since must still not be written over.
    let Session { maze_files, collections, .. } = mem::replace(&mut shell.session, page.session);
    (shell.session.maze_files, shell.session.collections) = (maze_files, collections);
    shell.journal = page.journal;
    shell.tell(Report { clears_screen: true, ..Report::default() });
    page.shown.0.into_iter().for_each(|report| shell.send_unchanged(report));
}

/// Sets the lesson aside for `resume`, with the scripts that sourced it.
fn leave(shell: &mut Shell) -> Stop {
    let Some(pages) = shell.scripts.last_mut().map(|script| &mut script.pages) else {
        return Stop::silently();
    };
    // If the newest screen has unsaved edits from the editor, go to it first, so that they are not
    // lost.
    let must_turn = pages.has_next()
        && pages.kept.back().is_some_and(|last| last.session.has_unsaved_drawing());
    if must_turn {
        pages.at = pages.kept.len() - 1;
    }
    let place = pages.place();
    if must_turn {
        show_again(shell);
    }
    let typed =
        shell.scripts.iter().take_while(|script| script.source == ScriptSource::Typed).count();
    shell.left_lesson = shell.scripts.split_off(typed);
    if shell.has_prompt {
        Stop::saying(&format!("Type `resume` to continue the lesson at {place}."))
    } else {
        Stop::silently()
    }
}

/// A pause that is no screen of a lesson. `then` is told whether the user goes on.
pub fn wait_for_enter(
    then: impl FnOnce(&mut Shell, bool) -> CommandResult<Answer> + 'static,
) -> Answer {
    struct WaitForEnter<Then>(Then);

    impl<Then: FnOnce(&mut Shell, bool) -> CommandResult<Answer> + 'static> Mode
        for WaitForEnter<Then>
    {
        fn view(&self, _: &Shell) -> CommandResult<Wait> {
            Ok(Wait::Key { cue: Line::new(Style::Dim, "Enter: next   q: stop"), timeout: None })
        }

        fn update(self: Box<Self>, shell: &mut Shell, event: Event) -> CommandResult<Answer> {
            match turn_of(&event) {
                Some(Turn::On) => self.0(shell, true),
                Some(Turn::Leave) => self.0(shell, false),
                _ => Ok(Answer::Mode(self)),
            }
        }
    }

    Answer::Mode(Box::new(WaitForEnter(then)))
}
