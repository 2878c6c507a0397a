//! What a bug in the queue has done to a search, in words.

use super::{Line, Style, Text};
use crate::demo::DemoQueue;
use crate::search::{DemoEntry, Loss, Position, Search};
use crate::text::{MOST_NAMED, counted, grouped, listed, spaced};

/// For a finished search on a queue with a bug: whether its answer is wrong, and why.
pub fn verdict(search: &Search) -> Text {
    let Some(bug) = search.bug() else { return Text::new() };
    let damage = damage(search);
    if damage.is_empty() {
        return vec![Line::plain(format!("The bug {} did no harm in this maze.", bug.name()))];
    }
    let judgement =
        match crate::long_work::or_unwind(search.solved_by_default(&crate::long_work::Watched))
            .path_length()
        {
            right if right == search.path_length() => {
                Line::new(Style::Warning, "This is right only by luck.")
            }
            right => Line::new(Style::Bad, "This is wrong:").then(format!(
                " a sound queue finds a path of {}.",
                counted(right.unwrap_or(0), "move")
            )),
        };
    let cause = Line::plain(format!("  The bug is {}: {}.", bug.name(), bug.about()));
    [judgement, cause].into_iter().chain(damage).collect()
}

/// What the queue has done wrong so far.
pub fn damage(search: &Search) -> Text {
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
    let jumbled = search.reordered_at().map(|step| {
        format!("put its rooms out of order when it grew, first at step {}", grouped(step))
    });
    lost.into_iter()
        .chain(jumbled)
        .map(|deed| Line::plain(format!("  The queue {deed}.")))
        .collect()
}

/// What the queue did wrong in one step, if anything.
pub fn in_step(search: &Search, step: u64) -> Option<Line> {
    let lost = search.losses().filter(|loss| loss.step == step);
    news(lost.map(|loss| loss.position).collect(), search.reordered_at() == Some(step))
}

/// The same for the call that `queue` has just run.
pub fn of_call(search: &Search, queue: &DemoQueue<DemoEntry>) -> Option<Line> {
    let lost = queue.newly_lost().iter().map(|ticket| search.visit(ticket.entry).position);
    news(lost.collect(), queue.is_newly_reordered())
}

fn news(lost: Vec<Position>, is_jumbled: bool) -> Option<Line> {
    let deed = match lost.len() {
        0 if is_jumbled => "grows, and puts its rooms out of order".into(),
        0 => return None,
        1..=MOST_NAMED => format!("loses {}", spaced(lost)),
        many => format!("loses {}", counted(many, "room")),
    };
    Some(Line::new(Style::Bad, format!("  the queue {deed}")))
}
