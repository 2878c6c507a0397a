//! `wave`.

use super::board;
use crate::search::FrontierKind;
use crate::shell::advance;
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::Done;
use crate::shell::state::Shell;
use crate::text::counted;
use crate::view::{Line, Style, narrate};

pub const WAVE: Command = Command {
    name: "wave",
    usage: "wave",
    summary: "finish the current distance; Enter does it again",
    example: "wave",
    repeats_on_enter: true,
    parse: |_, _| Ok(Action::new(InScript::AsTyped, wave)),
    ..Command::BLANK
};

fn wave(shell: &mut Shell) -> Done {
    if advance::is_over(shell)? {
        return Ok(());
    }
    let search = shell.session.search()?;
    let (first, distance) = (search.steps(), search.next_up().map_or(0, |visit| visit.distance));
    advance::by(shell, search.steps_left_in_wave())?;
    board::show_search_under(shell, |search, _| {
        let taken = counted(search.steps() - first, "step");
        let waiting = counted(search.queue_len(), "room");
        let news = match search.settings().frontier {
            _ if search.is_finished() => return narrate::outcome(search),
            FrontierKind::Queue => {
                format!(" done in {taken}; distance {} has {waiting} waiting", distance + 1)
            }
            FrontierKind::Stack => {
                format!(" left after {taken}; a stack does not finish one distance first")
            }
        };
        vec![Line::new(Style::Strong, format!("distance {distance}")).then(news)]
    })
}
