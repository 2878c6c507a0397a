//! Waiting at a lesson's pause, from where it can go either way.

use std::mem;

use super::failure::{Done, Stop};
use super::pages::{Page, Pages};
use super::script::LeftLesson;
use super::session::Session;
use super::state::Shell;
use super::terminal::keyboard::KeyPress;
use crate::maze::Direction;
use crate::view::{Line, Style, theme};

#[derive(PartialEq, Eq)]
enum Turn {
    On,
    Back,
    Leave,
}

/// Keeps this screen, and waits on it.
pub fn pause(shell: &mut Shell) -> Done {
    let page = Page {
        printed: shell.console.printed(),
        session: shell.session.clone(),
        journal: shell.journal.clone(),
        appearance: shell.console.appearance,
    };
    match pages(shell) {
        Some(pages) => pages.add(page),
        None => return wait_for_enter(shell),
    }
    browse(shell)
}

/// Shows the screen that the lesson was left at, and waits on it.
pub fn come_back(shell: &mut Shell) -> Done {
    show_again(shell);
    browse(shell)
}

/// A pause that is no screen of a lesson.
pub fn wait_for_enter(shell: &mut Shell) -> Done {
    let cue = Line::new(Style::Dim, "Enter goes on, q stops");
    let turn = shell.with_keys(|shell| Ok(ask(shell, &cue, false)))?;
    if turn == Turn::On { Ok(()) } else { Err(Stop::Cancelled) }
}

fn pages(shell: &mut Shell) -> Option<&mut Pages> {
    Some(&mut shell.scripts.last_mut()?.pages)
}

/// Goes through the screens that have been seen, until a new one is wanted.
fn browse(shell: &mut Shell) -> Done {
    while let Some(seen) = pages(shell) {
        let (place, can_go_back) = (seen.place(), seen.can_go_back());
        let back = if can_go_back { "← goes back, " } else { "" };
        let cue = Line::new(Style::Strong, &place)
            .and(Style::Dim, format!("   Enter goes on, {back}q stops"));
        let turn = shell.with_keys(|shell| Ok(ask(shell, &cue, can_go_back)))?;
        match (turn, pages(shell)) {
            (Turn::Leave, _) => return leave(shell),
            (Turn::Back, Some(seen)) => seen.go_back(),
            (Turn::On, Some(seen)) if seen.can_go_on() => seen.go_on(),
            _ => break,
        }
        show_again(shell);
    }
    Ok(())
}

/// Shows the `cue` until a key says what to do. A clicker's other buttons do nothing.
fn ask(shell: &mut Shell, cue: &Line, can_go_back: bool) -> Turn {
    let cue = cue.clipped(shell.console.screen().width - 1);
    shell.console.write(&theme::render(&cue, shell.console.screen()));
    shell.console.flush();
    let turn = loop {
        match shell.console.keyboard.wait_for_key(None) {
            KeyPress::Leave => break Turn::Leave,
            KeyPress::Char('\n' | ' ') | KeyPress::Arrow(Direction::East | Direction::South) => {
                break Turn::On;
            }
            KeyPress::Arrow(Direction::West | Direction::North) if can_go_back => break Turn::Back,
            _ => {}
        }
    };
    shell.console.write(&format!("\r{}\r", " ".repeat(cue.width())));
    turn
}

fn show_again(shell: &mut Shell) {
    let Some(page) = pages(shell).and_then(|seen| seen.current().cloned()) else { return };
    // Files that were loaded since must still not be written over.
    let Session { maze_files, collections, .. } = mem::replace(&mut shell.session, page.session);
    shell.session.maze_files = maze_files;
    shell.session.collections = collections;
    shell.journal = page.journal;
    shell.console.appearance = page.appearance;
    shell.console.clear();
    shell.console.show(|_| page.printed);
}

fn leave(shell: &mut Shell) -> Done {
    // To leave from an earlier screen would drop the drawing.
    if pages(shell).is_some_and(Pages::turn_to_unsaved_drawing) {
        show_again(shell);
    }
    let place = pages(shell).map(|seen| seen.place()).unwrap_or_default();
    shell.left_lesson = LeftLesson { scripts: Vec::new(), is_being_left: true };
    if shell.editor.is_some() {
        shell.console.say(&format!("`resume` returns to {place}."));
    }
    Err(Stop::Cancelled)
}
