//! Judging what a program printed, once the order of its search is known to be right.

use super::exit::Exit;
use super::lines;
use super::mistake::{Mistake, repeat};
use super::order::{self, NAME_THE_MAZE};
use super::recording::SearchRecording;
use super::search::Found;
use super::trace::Trace;
use super::verdict::{Judged, unclear, wrong};
use crate::grade::check::{self, Finding, Judgement, Part};
use crate::grade::{AnswerKey, Cause, Verdict};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;
use crate::text::{self, counted};

/// For a search whose order is `right`: judges what the program printed, and any repeats.
pub fn judge(
    recording: &SearchRecording,
    trace: &Trace,
    found: &Found,
    key: &AnswerKey,
    right: Finding,
    interrupt: &dyn Interrupt,
) -> Result<Judged, Stopped> {
    let frontier = &found.frontier;
    let output = match found.exit {
        Exit::Unknown => Judgement::default(),
        _ => order::judge_output(recording, key, interrupt)?,
    };
    let has_no_path = output.finding(Part::Path).is_none() && !frontier.is_one_of_several;
    if let Some(number) = has_no_path.then(|| line_like_a_path(recording, found, &output)).flatten()
    {
        let doubt = format!(
            "your search is correct, but line {} of your output is not a path to the exit",
            number + 1
        );
        return Ok(unclear(
            &doubt,
            "If it is meant to be the path, look at the code that builds it.",
            None,
        ));
    }
    let mut printed = output.findings;
    // The order is known to be right, so an output that seems to show a wrong one has been misread.
    let is_misread = printed.iter().any(|one| one.part == Part::Order && !one.is_correct());
    printed.retain(|one| match one.verdict {
        _ if matches!(one.part, Part::Order | Part::Explored) => false,
        Verdict::Correct => true,
        Verdict::Wrong => !is_misread && !frontier.is_one_of_several,
        Verdict::Unclear => false,
    });
    let mut judgement = Judgement::default();
    let steps = counted(frontier.steps.len(), "step");
    let detail =
        right.detail.split_once(", ").map_or(steps.clone(), |(_, rest)| format!("{steps}, {rest}"));
    judgement.findings =
        [Finding { detail, fault: None, ..right }].into_iter().chain(printed).collect();
    let never_added = found.maze.exits().find(|&exit| !frontier.was_added(exit));
    let wrong_at_its_step = |mistake: Mistake| {
        wrong(Mistake { step: Some(frontier.steps_at(mistake.time)), ..mistake }, key.algorithm())
    };
    if judgement.verdict() == Verdict::Wrong {
        let says_no_path = judgement.finding(Part::Solvable).is_some_and(|one| !one.is_correct());
        let refusal = never_added
            .filter(|_| says_no_path && found.is_certain)
            .and_then(|exit| order::refused(trace, found, exit, None));
        if let Some(mistake) = refusal {
            return Ok(wrong_at_its_step(mistake));
        } else if !matches!(found.exit, Exit::Known(_)) || !found.is_certain {
            return Ok(unclear(
                "your search is correct, but mazesh needs the exit to judge the printed answer",
                NAME_THE_MAZE,
                None,
            ));
        }
        // The distances of the search are right, so a wrong number has been counted wrongly.
        let has_right_path = judgement.finding(Part::Path).is_none_or(Finding::is_correct);
        let lengths =
            judgement.findings.iter_mut().filter(|one| one.part == Part::Length && has_right_path);
        lengths
            .filter_map(|one| one.fault.as_mut())
            .for_each(|fault| fault.cause = Some(Cause::WrongLength));
        judgement.advice = check::advice(&judgement, key);
        let sentence = "The search ends here, and its order is correct. The answer that your program prints is wrong.";
        return Ok((
            judgement,
            Some(Mistake {
                has_line: false,
                ..Mistake::at(lines::end_of_loop(trace, frontier), None, sentence.into())
            }),
        ));
    }
    let passed = never_added.filter(|_| judgement.findings.len() == 1 && found.is_certain);
    if let Some(mistake) = passed.and_then(|exit| order::refused(trace, found, exit, None)) {
        // A program may notice the symbol of the exit, and go on.
        let advice = "Check that your program notices the exit. If it prints the path or its length, mazesh can judge that.";
        return Ok(match found.has_exit_symbol {
            true => unclear(
                "your search goes past the exit, and does not enqueue it",
                advice,
                Some(mistake),
            ),
            false => wrong_at_its_step(mistake),
        });
    }
    // A heap gets a room again when a cheaper path to it is found, and a stack when it is seen again.
    let repeat = repeat(trace, found).filter(|_| key.algorithm().is_breadth_first());
    let Some(repeat) = repeat else {
        let why = match found.exit {
            _ if judgement.findings.len() > 1 => return Ok((judgement, None)),
            Exit::Unknown => "it does not know your exit",
            _ if frontier.is_one_of_several => "your program searches more than once",
            _ => "it found no path and no length in your output",
        };
        judgement.advice = Some(format!("mazesh has not judged your answer, because {why}."));
        return Ok((judgement, None));
    };
    judgement.findings[0] = Finding {
        verdict: if recording.setup.strict { Verdict::Wrong } else { Verdict::Correct },
        ..repeat.finding()
    };
    judgement.advice = check::advice(&judgement, key);
    Ok((judgement, Some(repeat)))
}

/// A line that `check` has not read, although it has moves such as `DDRR`, or rooms with the exit at one end.
fn line_like_a_path(
    recording: &SearchRecording,
    found: &Found,
    output: &Judgement,
) -> Option<usize> {
    const FEWEST_MOVES: usize = 4;
    let last_unread = output.unread_lines().last();
    let is_exit = |room: &Room| found.maze.is_exit(found.frontier.as_in_program(*room));
    let is_like = |&(number, line): &(usize, &str)| {
        let rooms = if last_unread == Some(number) { check::rooms_on(line) } else { Vec::new() };
        let has_moves = line.trim().chars().all(|letter| "LRUD".contains(letter));
        has_moves && line.trim().len() >= FEWEST_MOVES && found.maze.exits().len() > 0
            || rooms.len() > 2 && [rooms.first(), rooms.last()].into_iter().flatten().any(is_exit)
    };
    text::lines(&recording.output).enumerate().find(is_like).map(|(number, _)| number)
}
