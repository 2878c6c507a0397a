//! What a line says in words: a length, or yes or no.

use super::numbers::{Number, numbers, numbers_with_next};
use super::templates::Line;
use super::vocabulary::{
    COST, DISTANCE, EXIT, FILLERS, IMPOSSIBLE, INFINITY, LENGTH, MOVES, NO, NOT_FINAL, PATH,
    PROMPT, SHORTEST, STATISTICS, STEPS, WIDTH, Words, YES, words,
};
use crate::interrupt::{Interrupt, Stopped};

/// A yes or a no is near the start of its line, so only this many bytes are read.
const LONGEST_REMARK: usize = 1_000;

/// A line with more lengths than this is a table, and the rest adds nothing.
const MOST_CLAIMS: usize = 8;

/// In a legend such as `## = wall`, the symbol has at most this many characters.
const LONGEST_SYMBOL: usize = 2;

/// How certain it is that a number is the path's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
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

/// What a length is said to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// It may be the rooms on the path, which are one more than its moves.
    Unsaid,
    Moves,
    Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Length {
        value: i64,
        certainty: Certainty,
        unit: Unit,
    },
    /// A line that `names_the_path` is more certain than one that says "solved".
    Solvable {
        is_solvable: bool,
        names_the_path: bool,
    },
    EmptyPath,
}

#[derive(Clone, Copy, Debug)]
pub struct Remark {
    pub line: u32,
    pub claim: Claim,
}

impl Remark {
    pub const fn is_certain(&self) -> bool {
        !matches!(self.claim, Claim::Length { certainty: Certainty::Unknown, .. })
    }
}

pub fn remarks_on(line: Line<'_>, interrupt: &dyn Interrupt) -> Result<Vec<Remark>, Stopped> {
    let claims = lengths(line.text, interrupt)?.into_iter().chain(answer(line.text));
    Ok(claims.map(|claim| Remark { line: line.number, claim }).collect())
}

fn lengths(line: &str, interrupt: &dyn Interrupt) -> Result<Vec<Claim>, Stopped> {
    /// Text this far before a number is not about that number.
    const LONGEST_TEXT_BEFORE: usize = 200;
    if Words::of(line).has(WIDTH) || line.contains("{(") {
        return Ok(Vec::new());
    }
    let is_only_number = numbers(line).nth(1).is_none();
    let (mut claims, mut text_before) = (Vec::new(), String::new());
    let mut previous = None::<Number<'_>>;
    for two in numbers_with_next(line, interrupt) {
        let (number, next) = two?;
        if claims.len() == MOST_CLAIMS {
            break;
        }
        let is_listed = |one: &Number<'_>, next: &Number<'_>| {
            words(one.after).next().is_none() && (one.pairs_with(next) || one.after.contains('>'))
        };
        let is_second = previous.replace(number).is_some_and(|one| is_listed(&one, &number));
        // The words before a room still count, as in "the path to (3,4) is 8".
        if !is_second && text_before.len() + number.before.len() < LONGEST_TEXT_BEFORE {
            text_before.push_str(&number.before.replace(['(', ')'], " "));
        }
        if !is_second && !next.is_some_and(|next| is_listed(&number, &next)) {
            let claim = length(&std::mem::take(&mut text_before), number, is_only_number);
            claims.extend(claim);
        }
    }
    Ok(claims)
}

/// What the words around `number` say that it counts.
fn length(text_before: &str, number: Number<'_>, is_only_number: bool) -> Option<Claim> {
    const CLAUSE_ENDS: [char; 8] = [',', ';', '.', '!', '|', '，', '。', '\t'];
    let before = text_before.trim_end().rsplit(CLAUSE_ENDS).next().unwrap_or_default();
    // The line may begin with a prompt, since the user's Enter is not in the output.
    let before = before.rsplit([':', '?']).find(|piece| words(piece).next().is_some());
    let after = number.after.split(CLAUSE_ENDS).next().filter(|after| !after.contains([':', '=']));
    let unit = words(after.unwrap_or_default()).next().unwrap_or_default();
    let said = Words::of(&format!("{} {unit}", before.unwrap_or_default()));

    let is_of_a_path = said.has(PATH) || said.has(SHORTEST);
    let is_a_measure = said.has(STEPS) || said.has(DISTANCE) || said.has(COST);
    let ends_clause = unit.is_empty();
    let certainty = if number.after.starts_with(':') {
        return None;
    } else if said.has(STATISTICS)
        && !(said.has(PATH) && said.has(LENGTH))
        && !said.has_only(&[STEPS, COST, FILLERS, YES])
    {
        (is_of_a_path || is_a_measure).then_some(Certainty::Unknown)?
    } else if is_of_a_path && (is_a_measure || said.has(LENGTH))
        || said.has(SHORTEST) && ends_clause
    {
        Certainty::Length
    } else if is_a_measure && number.value < 0 {
        Certainty::Steps
    } else if !said.has_only(&[LENGTH, STEPS, COST, DISTANCE, FILLERS, YES, EXIT]) {
        // "Stack length" and "backtracking steps" measure something else.
        (is_only_number || is_of_a_path).then_some(Certainty::Unknown)?
    } else if said.has(LENGTH) {
        Certainty::Length
    } else if said.has(MOVES) || said.has(DISTANCE) {
        Certainty::Likely
    } else if is_only_number && number.before.trim().is_empty() && number.after.trim().is_empty() {
        Certainty::Bare
    } else if is_a_measure {
        Certainty::Steps
    } else {
        (is_only_number || is_of_a_path).then_some(Certainty::Unknown)?
    };
    let units = [(MOVES, Unit::Moves), (COST, Unit::Cost)];
    let unit = units
        .into_iter()
        .find(|&(words, _)| said.has(words))
        .map_or(Unit::Unsaid, |(_, unit)| unit);
    Some(Claim::Length { value: number.value.into(), certainty, unit })
}

/// Whether `line` says that there is a way out, or that there is none.
pub fn answer(line: &str) -> Option<Claim> {
    let line = line[..line.floor_char_boundary(LONGEST_REMARK)].trim_end();
    // The line may begin with a prompt, since the user's Enter is not in the output.
    let (label, value) = line.rsplit_once([':', '=']).unwrap_or(("", line));
    let said =
        Words::of(&if Words::of(label).has(PROMPT) { value } else { line }.replace("no error", ""));
    let names_the_path = said.has(PATH);
    let stands_alone = said.count() == 1 && numbers(line).next().is_none();
    let is_about_it = names_the_path || said.has(EXIT) || stands_alone;
    let is_a_measure = [LENGTH, STEPS, COST, DISTANCE].into_iter().any(|measure| said.has(measure));

    let is_a_count = !label.is_empty() && value.trim().parse::<u32>().is_ok() && !is_a_measure;
    let is_a_question = line.ends_with('?')
        || ["y/n", "yes/no", "s/n"].iter().any(|choice| line.to_lowercase().contains(choice));
    let is_a_legend = label
        .split_whitespace()
        .next_back()
        .is_some_and(|symbol| symbol.chars().count() <= LONGEST_SYMBOL)
        && line.contains('=');
    // Two words such as "not found" need not name the path.
    let is_denied = said.has(NO) && (is_about_it || said.count() == 2 && said.has(YES));
    let is_solvable = if said.has(NOT_FINAL) || is_a_question || is_a_legend {
        return None;
    } else if is_a_count {
        // "Solvable: 0" is an answer, and "Cells reached: 47" is not.
        let is_a_flag = said.has(YES) && said.has_only(&[YES, PATH, EXIT, FILLERS]) && is_about_it;
        is_a_flag.then(|| value.trim() != "0")?
    } else if is_denied || said.has(IMPOSSIBLE) || said.has(INFINITY) && is_a_measure {
        false
    } else if line.ends_with("[]") && (names_the_path || said.count() == 0) {
        return Some(Claim::EmptyPath);
    } else {
        (said.has(YES) && is_about_it || names_the_path && says_there_is_one(line))
            .then_some(true)?
    };
    Some(Claim::Solvable { is_solvable, names_the_path })
}

/// "There is a path" is a yes, though no single word of it says so.
fn says_there_is_one(line: &str) -> bool {
    let line = format!(" {}", line.to_lowercase());
    [" there is a ", " there's a ", " has a "].iter().any(|phrase| line.contains(phrase))
}
