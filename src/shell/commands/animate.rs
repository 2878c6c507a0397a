//! `animate`: the search, played in place.

use std::iter;
use std::time::{Duration, Instant};

use super::{board, run};
use crate::maze::Direction;
use crate::search::{Search, Step};
use crate::shell::advance;
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::Done;
use crate::shell::state::Shell;
use crate::shell::terminal::keyboard::KeyPress;
use crate::shell::words::{Parsed, Words};
use crate::view::{self, Framing, Line, Style, View, Zoom, narrate};

pub const ANIMATE: Command = Command {
    name: "animate",
    usage: "animate [STEPS_A_SECOND]",
    summary: "play the search in place",
    details: || ANIMATE_DETAILS.into(),
    example: "animate 10",
    parse,
    ..Command::BLANK
};

const ANIMATE_DETAILS: &str = "\
Space pauses, the arrows step both ways, + and - set the speed, z the zoom, and q returns to the \
prompt at that step. Off a terminal it acts as `run`.";

const SLOWEST: f64 = 0.1;
const FASTEST: f64 = 1e9;
const FRAME: Duration = Duration::from_millis(33);
/// How far back the bookmark is put: half a minute of a held key.
const BOOKMARK_LEAD: u64 = 1000;

struct Player {
    /// Steps a second.
    speed: f64,
    is_paused: bool,
    zoom: Zoom,
    /// When the last step that was taken fell due.
    clock: Instant,
    last_step: Option<Step>,
    notice: Option<Line>,
    /// The search a little way back, from which the steps since are quick to replay.
    bookmark: Option<Search>,
}

impl Player {
    fn interval(&self) -> Duration {
        Duration::from_secs_f64(1.0 / self.speed).max(FRAME)
    }
}

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let speed = words.decimal(SLOWEST..=FASTEST, "steps a second")?;
    Ok(Action::new(InScript::AsGoto, move |shell| animate(shell, speed)))
}

fn animate(shell: &mut Shell, speed: Option<f64>) -> Done {
    if !shell.console.can_draw_in_place() {
        return run::run(shell);
    }
    let search = shell.session.search_mut()?;
    search.finish_step();
    // Left to itself, a search of any size takes about twenty seconds at most.
    let speed =
        speed.unwrap_or_else(|| (search.maze().floor_count() as f64 / 20.0).round().max(4.0));
    if search.is_finished() {
        shell.session.reset_with(shell.session.settings)?;
    }
    let mut player = Player {
        speed,
        is_paused: false,
        zoom: shell.console.appearance.zoom,
        clock: Instant::now(),
        last_step: None,
        notice: None,
        bookmark: None,
    };
    shell.fullscreen(|shell| play_search(shell, &mut player))?;
    board::show_search_under(shell, |search, screen| {
        narrate::steps(search, player.last_step.as_slice(), screen)
    })
}

fn play_search(shell: &mut Shell, player: &mut Player) -> Done {
    loop {
        let is_finished = shell.session.search()?.is_finished();
        if is_finished && !shell.is_at_prompt() {
            return Ok(());
        }
        let is_running = !player.is_paused && !is_finished;
        paint_search(shell, player)?;
        let patience = is_running.then(|| player.interval().saturating_sub(player.clock.elapsed()));
        match shell.console.keyboard.wait_for_key(patience) {
            KeyPress::Leave => return Ok(()),
            KeyPress::Char(' ') => {
                (player.is_paused, player.clock, player.notice) =
                    (!player.is_paused, Instant::now(), None)
            }
            KeyPress::Char('+' | '=') => player.speed = (player.speed * 2.0).min(FASTEST),
            KeyPress::Char('-' | '_') => player.speed = (player.speed / 2.0).max(SLOWEST),
            KeyPress::Char('z') => player.zoom = player.zoom.next(),
            KeyPress::Arrow(side) => follow_arrows(shell, player, side)?,
            _ if is_running && player.clock.elapsed() >= player.interval() => {
                next_frame(shell, player)?
            }
            _ => {}
        }
    }
}

/// Follows the arrow that was pressed and those that wait behind it, in one move.
fn follow_arrows(shell: &mut Shell, player: &mut Player, first: Direction) -> Done {
    let search = shell.session.search()?;
    let (now, last) =
        (search.steps(), if search.is_finished() { search.steps() } else { u64::MAX });
    let waiting = iter::from_fn(|| shell.console.keyboard.waiting_arrow());
    let target = iter::once(first).chain(waiting).fold(now, |step, side| match side {
        Direction::East | Direction::South => last.min(step + 1),
        Direction::West | Direction::North => step.saturating_sub(1),
    });
    if target < now {
        go_back_to_before(shell, player, target)?;
    }
    if target != now {
        player.last_step = advance::to_step(shell, target)?;
    }
    (player.is_paused, player.notice) = (true, None);
    Ok(())
}

/// Puts the search shortly before the step `target`, by the bookmark if that is near enough.
fn go_back_to_before(shell: &mut Shell, player: &mut Player, target: u64) -> Done {
    let is_near = |bookmark: &&Search| {
        (1..=2 * BOOKMARK_LEAD).contains(&target.saturating_sub(bookmark.steps()))
    };
    if let Some(bookmark) = player.bookmark.as_ref().filter(is_near) {
        shell.session.search_mut()?.clone_from(bookmark);
    } else if target > BOOKMARK_LEAD {
        player.bookmark = None;
        advance::to_step(shell, target - BOOKMARK_LEAD)?;
        player.bookmark = Some(shell.session.search()?.clone());
    }
    Ok(())
}

fn next_frame(shell: &mut Shell, player: &mut Player) -> Done {
    // A slow machine shows fewer steps a second, and still answers its keys.
    let due = (player.speed * player.interval().as_secs_f64()).round().clamp(1.0, 2e6) as u64;
    player.clock = Instant::now();
    let has_breakpoints = !shell.session.loaded()?.breakpoints.is_empty();
    if due == 1 && !has_breakpoints {
        player.last_step = advance::to_step(shell, shell.session.steps() + 1)?;
    } else {
        let hit = advance::to_breakpoint(shell, due)?;
        player.is_paused = hit.is_some();
        (player.last_step, player.notice) = hit.map(|hit| (hit.step, hit.notice)).unzip();
    }
    Ok(())
}

fn paint_search(shell: &mut Shell, player: &Player) -> Done {
    const HEADING: usize = 4;
    let (search, screen) =
        (shell.session.search()?, shell.console.screen().filled().with_zoom(player.zoom));
    let mut text: Vec<Line> = player
        .notice
        .iter()
        .cloned()
        .chain(narrate::steps(search, player.last_step.as_slice(), screen))
        .collect();
    text.resize(HEADING - 1, Line::default());
    text.extend(view::search::board(search, View::Queue, Framing::default(), screen.less(HEADING)));
    let state = match (search.is_finished(), player.is_paused) {
        (true, _) => "finished".to_owned(),
        (_, true) => "paused".to_owned(),
        _ => format!("{} steps a second", (player.speed * 100.0).round() / 100.0),
    };
    let keys =
        format!("   space pause  ← → step  + - speed  z zoom {}  q leave", player.zoom.name());
    shell.console.paint(text, &Line::new(Style::Strong, state).and(Style::Dim, keys));
    Ok(())
}
