//! What a bug in the queue has done to a search, in words.

use crate::demo::DemoQueue;
use crate::interrupt::{Interrupt, Stopped};
use crate::report::{Line, Style, Text};
use crate::search::{DemoEntry, Loss, Position, Search};
use crate::text::{MOST_NAMED, counted, grouped, listed, spaced};

/// For a finished search on a queue with a bug: whether its answer is wrong, and why.
pub fn verdict(search: &Search, interrupt: &dyn Interrupt) -> Result<Text, Stopped> {
    let Some(bug) = search.bug() else { return Ok(Text::new()) };
    let damage = so_far(search);
    if damage.is_empty() {
        return Ok(vec![Line::plain(format!(
            "The bug {} changed nothing in this maze.",
            bug.name()
        ))]);
    }
    let judgement = match search.solved_by_default(interrupt)?.path_length() {
        right if right == search.path_length() => {
            Line::new(Style::Warning, "The answer is correct here, but only by luck.")
        }
        right => Line::new(Style::Bad, "This is wrong:").then(format!(
            " a correct queue finds a path of {}.",
            counted(right.unwrap_or(0), "move")
        )),
    };
    let cause = Line::plain(format!("  The bug is {}: {}.", bug.name(), bug.about()));
    Ok([judgement, cause].into_iter().chain(damage).collect())
}

/// What the queue has done wrong so far.
pub fn so_far(search: &Search) -> Text {
    let count = search.loss_count();
    let lost = (count > 0).then(|| {
        let named: Vec<Loss> = search.losses().take(MOST_NAMED).collect();
        let by_step = named.chunk_by(|a, b| a.step == b.step);
        let mut parts: Vec<String> = by_step
            .map(|losses| {
                format!(
                    "{} at step {}",
                    spaced(losses.iter().map(|loss| loss.position)),
                    grouped(losses[0].step)
                )
            })
            .collect();
        parts.extend(
            (count > MOST_NAMED).then(|| format!("{} more", grouped((count - MOST_NAMED) as u64))),
        );
        format!("lost {}: {}", counted(count, "room"), listed(parts, "and"))
    });
    let reordered = search.reordered_at().map(|step| {
        format!("changed the order of its rooms when it grew, first at step {}", grouped(step))
    });
    lost.into_iter()
        .chain(reordered)
        .map(|fault| Line::plain(format!("  The queue {fault}.")))
        .collect()
}

/// What the queue did wrong in one step, if anything.
pub fn in_step(search: &Search, step: u64) -> Option<Line> {
    let lost = search.losses().filter(|loss| loss.step == step);
    in_words(lost.map(|loss| loss.position).collect(), search.reordered_at() == Some(step))
}

/// The same for the call that `queue` has just run.
pub fn of_call(search: &Search, queue: &DemoQueue<DemoEntry>) -> Option<Line> {
    let lost = queue.newly_lost().iter().map(|lost| search.visit(lost.entry).position);
    in_words(lost.collect(), queue.is_newly_reordered())
}

fn in_words(lost: Vec<Position>, is_reordered: bool) -> Option<Line> {
    let fault = match lost.len() {
        0 if is_reordered => "grows, and changes the order of its rooms".into(),
        0 => return None,
        1..=MOST_NAMED => format!("loses {}", spaced(lost)),
        many => format!("loses {}", counted(many, "room")),
    };
    Some(Line::new(Style::Bad, format!("  the queue {fault}")))
}
