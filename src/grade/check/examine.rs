//! A whole check, from an output to its judgement.

use super::CheckOptions;
use super::advice::advice;
use super::choose::choose;
use super::doubts;
use super::finding::{Fault, Finding, Part};
use super::judge::{conclusions, lost_rooms};
use super::judgement::Judgement;
use super::read::crash::{self, Crash};
use super::read::printout::{Line, LineKind, Printout};
use super::read::remarks::{Claim, Remark};
use super::readings::{self, Reading, Role};
use super::selection;
use crate::grade::Verdict;
use crate::grade::answer_key::AnswerKey;
use crate::grade::mistakes::cause::Cause;
use crate::interrupt::{Interrupt, Stopped};
use crate::text;

/// Finds each part of `output` and judges it. If it `is_cut`, it is only the beginning.
pub fn judge(
    key: &AnswerKey,
    output: &str,
    is_cut: bool,
    options: &CheckOptions,
    interrupt: &dyn Interrupt,
) -> Result<Judgement, Stopped> {
    let (printed, crash) = crash::split(output);
    let lines = selection::lines_holding(printed, options.matching.as_deref());
    let ours = selection::without_other_searches(printed, lines.clone(), key.algorithm());
    let of_ours = ours.map(|ours| judge_lines(key, ours, crash.as_ref(), options, interrupt));
    let mut judgement = match of_ours.transpose()? {
        Some(judgement) if !judgement.findings.is_empty() => judgement,
        _ => judge_lines(key, lines, crash.as_ref(), options, interrupt)?,
    };

    if is_cut || judgement.is_cut {
        doubts::allow_for_the_cut(&mut judgement);
    }
    if judgement.doubt.is_none() {
        judgement.doubt = doubts::what_is_lacking(key, &judgement, output, options);
    }
    if options.explain {
        judgement.line_kinds.resize(text::lines(printed).count(), LineKind::LeftOut);
        judgement.line_kinds.resize(text::lines(output).count(), LineKind::Crash);
    }
    judgement.advice = advice(&judgement, key);
    Ok(judgement)
}

fn judge_lines<'a>(
    key: &AnswerKey,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    crash: Option<&Crash<'_>>,
    options: &CheckOptions,
    interrupt: &dyn Interrupt,
) -> Result<Judgement, Stopped> {
    let mut printout = Printout::read(key.maze(), key.entrance(), lines, interrupt)?;
    let no_path = Remark {
        line: u32::MAX,
        claim: Claim::Solvable { is_solvable: false, names_the_path: true },
    };
    let no_path = crash.is_some_and(|crash| crash.says_no_path).then_some(no_path);
    let mut remarks = printout.remarks(interrupt)?;
    remarks.extend(no_path);

    let readings = readings::of(key, &printout, options.only, interrupt)?;
    let chosen = choose(key, &readings, &remarks, interrupt)?;
    let mut findings = Vec::new();
    for reading in &chosen {
        findings.extend(final_finding(key, reading, &readings, options, interrupt)?);
    }

    let order = chosen.iter().find(|reading| reading.role == Role::Order);
    let said = conclusions::judge(
        key,
        &remarks,
        &findings,
        order.and_then(|order| order.lines.last().copied()),
    );
    let line_roles = line_roles(&readings, &chosen, &said);
    findings.extend(said.into_iter().map(|(finding, _)| finding));
    findings.retain(|finding| options.only.is_none_or(|only| only == finding.part));
    findings.sort_by_key(|finding| finding.part);

    let (line_kinds, is_cut) = (std::mem::take(&mut printout.kinds), printout.is_cut);
    let mut judgement =
        Judgement { findings, is_cut, line_kinds, line_roles, ..Judgement::default() };
    let has_done_its_work = judgement.verdict() == Verdict::Correct;
    let is_harmless =
        |crash: &Crash<'_>| crash.says_no_path || crash.is_out_of_input && has_done_its_work;
    judgement.crash = crash.filter(|crash| !is_harmless(crash)).map(Crash::in_brief);
    doubts::doubt_a_lone_yes(&mut judgement, &readings);
    if let Some(order) = order {
        doubts::doubt_a_missing_room(&mut judgement, key, order, &printout);
    }
    Ok(judgement)
}

/// Judges a wrong order again with the help of its enqueues, and applies the option `strict`.
fn final_finding(
    key: &AnswerKey,
    reading: &Reading,
    all: &[Reading],
    options: &CheckOptions,
    interrupt: &dyn Interrupt,
) -> Result<Option<Finding>, Stopped> {
    let Some(mut finding) = reading.finding.clone() else { return Ok(None) };
    if finding.part == Part::Order && finding.verdict == Verdict::Wrong {
        let enqueued = reading.enqueues_before_fault(key, all);
        lost_rooms::look_at_the_queue(key, &mut finding, &reading.rooms, enqueued, interrupt)?;
    }
    if options.strict && finding.is_correct() && finding.fault.is_some() {
        finding.verdict = Verdict::Wrong;
    } else if finding.is_correct() && finding.cause() == Some(Cause::WrongPriority) {
        // An unusual order gets a remark, and is not shown as a mistake.
        finding.fault = finding
            .fault
            .map(|fault| Fault { priority_bugs: fault.priority_bugs, ..Fault::default() });
    }
    Ok(Some(finding))
}

/// The lines that were used, in order, each with what it was used as.
fn line_roles(all: &[Reading], chosen: &[&Reading], said: &[(Finding, u32)]) -> Vec<(u32, Role)> {
    let with_faults = chosen.iter().copied().filter(|reading| !reading.has_no_fault());
    let used = all.iter().filter(|reading| reading.has_no_fault()).chain(with_faults);
    let of_readings =
        used.flat_map(|reading| reading.lines.iter().map(|&line| (line, reading.role)));
    let of_words = said.iter().map(|(finding, line)| (*line, Role::Said(finding.part)));
    let mut roles: Vec<(u32, Role)> = of_readings.chain(of_words).collect();
    // The lines of each reading are in order already, and this sort makes use of that.
    roles.sort();
    roles.dedup();
    // The entrance alone on its line is the beginning of a list, if there is one.
    roles.dedup_by(|later, earlier| later.0 == earlier.0 && later.1 == Role::Ends);
    roles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::Algorithm;
    use crate::interrupt::StopsOnce;
    use crate::search::Search;

    #[test]
    fn no_judge_hides_an_interrupt() {
        let search =
            Search::new(crate::format::read_maze(b"o...\n.#.#\n....\n#..*").unwrap()).unwrap();
        let outputs = [
            "0,0\n0,1\n1,0\n0,2\n0,3\n1,2\n2,2\n",
            "3,3\n2,3\n3,2\n2,2\n3,1\n",
            "o+++\n.#+#\n..++\n#..*\n",
            "oxxx\nx#.#\nxxxx\n#xx*\n",
            "0 1 2 3\n1 # 3 #\n2 3 9 5\n# 7 8 6\n",
        ];
        for (output, (_, algorithm)) in
            outputs.iter().flat_map(|one| Algorithm::NAMED.map(|by| (one, by)))
        {
            for checks in 0.. {
                let interrupt = StopsOnce::at(checks);
                let judged = AnswerKey::try_new(&search, algorithm, &interrupt).and_then(|key| {
                    judge(&key, output, false, &CheckOptions::default(), &interrupt)
                });
                let was_stopped = interrupt.checks.get() > checks;
                assert_eq!(judged.err(), was_stopped.then_some(Stopped::Interrupted), "{output}");
                if !was_stopped {
                    assert!(checks > 0, "nothing was checked in {output}");
                    break;
                }
            }
        }
    }
}
