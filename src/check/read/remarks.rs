//! What a line says in words: a length, or yes or no.

use super::numbers::{Number, numbers};
use super::templates::Line;
use super::vocabulary::{
    DISTANCE, EXIT, HOPELESS, INFINITY, LENGTH, MOVES, NO, PATH, SHORTEST, STATISTICS, STEPS,
    UNSETTLED, WIDTH, Words, YES, words,
};

/// How surely a number is the path's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sureness {
    /// Its words are not known, so it is believed only when it is right.
    Unknown,
    /// "14 steps" may count dequeues.
    Steps,
    /// It is alone on its line.
    Bare,
    /// It is called moves or a distance, with no word of a path.
    Likely,
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Unless it `says_moves`, it may count the rooms on the path, which are one more.
    Length {
        value: i64,
        sureness: Sureness,
        says_moves: bool,
    },
    Solvable(bool),
    EmptyPath,
}

#[derive(Clone, Copy, Debug)]
pub struct Remark {
    pub line: u32,
    pub claim: Claim,
}

pub fn remarks_on(line: Line<'_>) -> impl Iterator<Item = Remark> {
    let claims = lengths(line.text).into_iter().chain(answer(line.text));
    claims.map(move |claim| Remark { line: line.number, claim })
}

fn lengths(line: &str) -> Vec<Claim> {
    /// A line with more words than this before a number is not about that number.
    const LONGEST_LEAD: usize = 200;
    if Words::of(line).has(WIDTH) {
        return Vec::new();
    }
    let is_only_number = numbers(line).nth(1).is_none();
    let (mut claims, mut lead) = (Vec::new(), String::new());
    let (mut numbers, mut previous) = (numbers(line).peekable(), None::<Number<'_>>);
    while let Some(number) = numbers.next().filter(|_| claims.len() < 8) {
        let is_listed = |one: &Number<'_>, next: &Number<'_>| {
            words(one.after).next().is_none() && (one.pairs_with(next) || one.after.contains('>'))
        };
        let is_second = previous.replace(number).is_some_and(|one| is_listed(&one, &number));
        // The words before a room still count, as in "the path to (3,4) is 8".
        if !is_second && lead.len() + number.before.len() < LONGEST_LEAD {
            lead.push_str(&number.before.replace(['(', ')'], " "));
        }
        if !is_second && !numbers.peek().is_some_and(|next| is_listed(&number, next)) {
            let claim = length(&std::mem::take(&mut lead), number, is_only_number);
            claims.extend(claim);
        }
    }
    claims
}

/// What the clause round `number` makes of it.
fn length(lead: &str, number: Number<'_>, is_only_number: bool) -> Option<Claim> {
    const CLAUSE_ENDS: [char; 8] = [',', ';', '.', '!', '|', '，', '。', '\t'];
    let before = lead.trim_end().rsplit(CLAUSE_ENDS).next().unwrap_or_default();
    // A prompt may be stuck to the front, since what was typed after it is not in the output.
    let before = before.rsplit([':', '?']).find(|piece| words(piece).next().is_some());
    let after = number.after.split(CLAUSE_ENDS).next().filter(|after| !after.contains([':', '=']));
    let unit = words(after.unwrap_or_default()).next().unwrap_or_default();
    let said = Words::of(&format!("{} {unit}", before.unwrap_or_default()));

    let is_of_a_path = said.has(PATH) || said.has(SHORTEST);
    let is_a_measure = said.has(STEPS) || said.has(DISTANCE);
    let ends_clause = unit.is_empty() && !number.after.starts_with(':');
    let sureness = if said.has(STATISTICS) && !(is_of_a_path && said.has(LENGTH)) {
        (is_of_a_path || is_a_measure).then_some(Sureness::Unknown)?
    } else if said.has(LENGTH) || is_of_a_path && is_a_measure || said.has(SHORTEST) && ends_clause
    {
        Sureness::Length
    } else if said.has(MOVES) || said.has(DISTANCE) {
        Sureness::Likely
    } else if is_only_number && number.before.trim().is_empty() && number.after.trim().is_empty() {
        Sureness::Bare
    } else if is_a_measure {
        Sureness::Steps
    } else {
        (is_only_number || is_of_a_path).then_some(Sureness::Unknown)?
    };
    Some(Claim::Length { value: number.value.into(), sureness, says_moves: said.has(MOVES) })
}

/// Whether `line` says that there is a way out, or that there is none.
pub fn answer(line: &str) -> Option<Claim> {
    // Only what follows the last prompt is an answer, unless it is a single word.
    let (prompts, last) = line.trim_end().rsplit_once(": ").unwrap_or(("", line));
    let is_after_prompt = Words::of(prompts).has(UNSETTLED) && words(last).nth(1).is_some();
    let said = Words::of(if is_after_prompt { last } else { line });
    let is_about_it = said.has(PATH) || said.has(EXIT);
    let is_a_measure = [LENGTH, STEPS, DISTANCE].into_iter().any(|measure| said.has(measure));
    let stands_alone = said.count() == 1 && numbers(line).next().is_none();

    let is_denied =
        said.has(NO) && (is_about_it || stands_alone || said.count() == 2 && said.has(YES));
    let is_solvable = if said.has(UNSETTLED) || line.contains('/') {
        return None;
    } else if is_denied || said.has(HOPELESS) || said.has(INFINITY) && is_a_measure {
        false
    } else if line.trim_end().ends_with("[]") && (said.has(PATH) || said.count() == 0) {
        return Some(Claim::EmptyPath);
    } else if said.has(YES) && (is_about_it || stands_alone) {
        last.trim() != "0" || is_a_measure
    } else {
        return None;
    };
    Some(Claim::Solvable(is_solvable))
}
