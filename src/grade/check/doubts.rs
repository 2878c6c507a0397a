//! The cases in which no verdict can be given, and what the student can do about them.

use super::CheckOptions;
use super::finding::{Finding, Part};
use super::judgement::Judgement;
use super::read::lists::Origin;
use super::read::printout::{LineKind, Printout};
use super::readings::Reading;
use super::selection;
use crate::grade::Verdict;
use crate::grade::answer_key::AnswerKey;
use crate::grade::mistakes::cause::Cause;
use crate::maze::Room;
use crate::text::listed;

/// The word "solvable" alone does not pass if the output has an answer that we cannot read.
pub fn doubt_a_lone_yes(judgement: &mut Judgement, readings: &[Reading]) {
    let is_a_word = |finding: &Finding| finding.part == Part::Solvable && finding.is_correct();
    if !judgement.findings.iter().all(is_a_word) || judgement.crash.is_some() {
        return;
    }
    let doubt = if judgement.line_kinds.contains(&LineKind::StrangeGrid) {
        "the grid in the output is not this maze; load the maze that your program read".into()
    } else if readings.iter().any(Reading::is_of_another_maze) {
        Finding::of_another_maze(Part::Order).detail
    } else {
        return;
    };
    judgement.findings.clear();
    judgement.doubt = Some(doubt);
}

/// Withdraws the claim that the `order` misses a room, if that room is on an unread line after the
/// last right step.
pub fn doubt_a_missing_room(
    judgement: &mut Judgement,
    key: &AnswerKey,
    order: &Reading,
    printout: &Printout<'_>,
) {
    let finding = judgement.finding(Part::Order).filter(|finding| !finding.is_correct());
    let Some(fault) = finding.and_then(|finding| finding.fault.as_ref()) else { return };
    if fault.is_proven {
        return;
    }
    let missing: Vec<&Room> = fault
        .expected
        .iter()
        .filter(|&&room| !key.is_end(room) && !order.rooms.contains(&room))
        .collect();
    let last_right = order.place_of_step(key, fault.step.unwrap_or(0).saturating_sub(1));
    let pairs =
        printout.streams().filter(|stream| stream.origin != Origin::Guess && !stream.spans_lines);
    let later = pairs.flat_map(|stream| &stream.pairs).filter(|one| Some(one.place) > last_right);
    let unread = later.filter(|one| judgement.is_unread(one.line as usize)).filter_map(|one| {
        let room =
            order.system.room(key.maze(), one.pair).filter(|room| missing.contains(&room))?;
        Some((one.line + 1, room))
    });
    let Some((line, room)) = unread.min() else { return };
    judgement.findings.retain(|finding| finding.part != Part::Order);
    if judgement.verdict() != Verdict::Wrong {
        judgement.doubt = Some(format!(
            "room {room} is on line {line}, but that line does not look like a dequeue; print every dequeued room with the same words"
        ));
    }
}

/// For an output that was read only in part. The search may have gone on after that part.
pub fn allow_for_the_cut(judgement: &mut Judgement) {
    judgement
        .warnings
        .push("the output is over the limit, so only its beginning was checked".into());
    let seems_to_stop = |finding: &Finding| finding.cause() == Some(Cause::StoppedEarly);
    judgement.is_right_so_far = !judgement.findings.is_empty()
        && judgement.findings.iter().all(|finding| finding.is_correct() || seems_to_stop(finding));
    let has_concluded = judgement
        .findings
        .iter()
        .any(|finding| !matches!(finding.part, Part::Order | Part::Explored));
    let is_unfinished = judgement.verdict() == Verdict::Correct && !has_concluded;
    if (is_unfinished || judgement.findings.iter().any(seems_to_stop)) && judgement.crash.is_none()
    {
        judgement.findings.retain(Finding::is_correct);
        judgement.doubt =
            Some("the part that mazesh read is correct, but the output is too long; print less, or use a smaller maze".into());
    }
}

pub fn what_is_lacking(
    key: &AnswerKey,
    judgement: &Judgement,
    output: &str,
    options: &CheckOptions,
) -> Option<String> {
    let lacking = options.required.iter().filter(|&&part| judgement.finding(part).is_none());
    let lacking: Vec<&str> = lacking.map(|part| part.name()).collect();
    let has_nothing = judgement.findings.is_empty() && judgement.crash.is_none();
    let has_no_match =
        || selection::lines_holding(output, options.matching.as_deref()).next().is_none();
    Some(match options.only {
        _ if has_nothing && output.trim().is_empty() => "the output is empty".into(),
        _ if has_nothing && has_no_match() => "no line contains the text to match".into(),
        _ if !lacking.is_empty() => {
            format!("the output is missing a required part: {}", listed(lacking, "and"))
        }
        _ if !has_nothing => return None,
        _ if key.is_keyed() => {
            "in a maze with keys, only the path and its length are checked; print one of them".into()
        }
        Some(part) => format!("found no {} in the output", part.name()),
        None => {
            "found no rooms, path, grid or length in the output; print each room as row,col when you dequeue it"
                .into()
        }
    })
}
