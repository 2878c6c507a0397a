//! `wave`.

use super::board;
use crate::search::FrontierKind;
use crate::shell::advance;
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::Done;
use crate::shell::state::Shell;
use crate::text::counted;
use crate::view::{Line, Style, outcome};

pub const WAVE: Command = Command {
    name: "wave",
    usage: "wave",
    summary: "finish the current distance or priority; Enter does it again",
    example: "wave",
    repeats_on_enter: true,
    parse: |_, _| Ok(Action::new(InScript::AsTyped, wave)),
    ..Command::BLANK
};

fn wave(shell: &mut Shell) -> Done {
    if advance::is_over(shell)? {
        return Ok(());
    }
    if shell.session.search()?.ranking().is_some() {
        return finish_priority(shell);
    }
    let search = shell.session.search_mut()?;
    let first = search.whole_steps();
    let under_way = search.finish_step().map(|step| step.distance());
    let distance = under_way.or(search.next_up().map(|visit| visit.distance)).unwrap_or(0);
    let left = search.steps_left_at(distance);
    advance::by(shell, left)?;
    board::show_search_under(shell, |search, _| {
        let taken = counted(search.steps() - first, "step");
        let waiting = counted(search.queue_len(), "room");
        let news = match search.settings().frontier {
            _ if search.is_finished() => return outcome::in_words(search),
            FrontierKind::Queue if search.reordered_at().is_some() => {
                format!(" left after {taken}; the queue has put the distances out of order")
            }
            FrontierKind::Queue => {
                format!(" done in {taken}; distance {} has {waiting} waiting", distance + 1)
            }
            _ => {
                format!(" left after {taken}; a stack does not finish one distance first")
            }
        };
        vec![Line::new(Style::Strong, format!("distance {distance}")).then(news)]
    })
}

/// A priority queue's wave is the rooms of one priority, some of which may not wait yet.
fn finish_priority(shell: &mut Shell) -> Done {
    let search = shell.session.search_mut()?;
    let first = search.whole_steps();
    let under_way = search.finish_step().and_then(|step| step.score);
    let priority = under_way.or(search.next_score()).map_or(0, |score| score.priority);
    let left = shell.console.patiently(|| {
        Ok(crate::long_work::or_unwind(
            search.steps_left_with(priority, &crate::long_work::Watched),
        ))
    })?;
    advance::by(shell, left)?;
    board::show_search_under(shell, |search, _| {
        let Some(next) = search.next_score().filter(|_| !search.is_finished()) else {
            return outcome::in_words(search);
        };
        let taken = counted(search.steps() - first, "step");
        let news = format!(" had its turn for {taken}; the lowest is now {}", next.priority);
        vec![Line::new(Style::Strong, format!("priority {priority}")).then(news)]
    })
}
