//! `wave`.

use super::board;
use crate::report::{Line, Style, blocks};
use crate::search::FrontierKind;
use crate::shell::advance;
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::CommandResult;
use crate::shell::state::Shell;
use crate::text::counted;
use crate::view::outcome;

pub const WAVE: Command = Command {
    name: "wave",
    usage: "wave",
    summary: "dequeue all the rooms at the current distance",
    example: "wave",
    repeats_on_enter: true,
    parse: |_, _| Ok(Action::new(InScript::AsTyped, wave)),
    ..Command::BLANK
};

fn wave(shell: &mut Shell) -> CommandResult {
    if let Some(report) = advance::if_finished(shell)? {
        return Ok(report);
    }
    if shell.session.search()?.ranking().is_some() {
        return finish_priority(shell);
    }
    let search = shell.session.search_mut()?;
    let first = search.whole_steps();
    let under_way = search.finish_step().map(|step| step.distance());
    let distance = under_way.or(search.next_to_dequeue().map(|visit| visit.distance)).unwrap_or(0);
    let left = search.steps_left_at(distance);
    advance::by(shell, left)?;
    board::under_narration(shell, |search, interrupt| {
        let taken = counted(search.steps() - first, "step");
        let waiting = counted(search.queue_len(), "room");
        let words = match search.settings().frontier {
            _ if search.is_finished() => return Ok(blocks![outcome::in_words(search, interrupt)?]),
            FrontierKind::Queue if search.reordered_at().is_some() => {
                format!(": not finished in {taken} more, because the queue has changed the order")
            }
            FrontierKind::Queue => {
                format!(": finished in {taken} more; distance {} has {waiting}", distance + 1)
            }
            _ => {
                format!(": not finished in {taken} more, because a stack goes deeper first")
            }
        };
        Ok(blocks![Line::new(Style::Strong, format!("distance {distance}")).then(words)])
    })
}

/// A priority queue's wave is the rooms of one priority, some of which may not wait yet.
fn finish_priority(shell: &mut Shell) -> CommandResult {
    let search = shell.session.search_mut()?;
    let first = search.whole_steps();
    let under_way = search.finish_step().and_then(|step| step.score);
    let priority = under_way.or(search.next_score()).map_or(0, |score| score.priority);
    let left = search.steps_left_with(priority, &*shell.host)?;
    advance::by(shell, left)?;
    board::under_narration(shell, |search, interrupt| {
        let Some(next) = search.next_score().filter(|_| !search.is_finished()) else {
            return Ok(blocks![outcome::in_words(search, interrupt)?]);
        };
        let taken = counted(search.steps() - first, "step");
        let words =
            format!(": finished in {taken} more; the lowest priority is now {}", next.priority);
        Ok(blocks![Line::new(Style::Strong, format!("priority {priority}")).then(words)])
    })
}
