//! Judging what an output says of its path's length, and of its cost.

use std::ops::RangeInclusive;

use crate::grade::answer_key::AnswerKey;
use crate::grade::best_ways::Measure;
use crate::grade::check::finding::{Fault, Finding, Part};
use crate::grade::check::read::remarks::{Certainty, Claim, Remark, Unit};
use crate::grade::mistakes::cause::Cause;
use crate::maze::Cost;
use crate::text::counted;

/// Programs use numbers from this one up for "no path".
const SMALLEST_INFINITY: i64 = 999;

/// A wrong length counts each room at most once from each side. A larger number is something else.
const MOST_COUNTED_A_ROOM: i64 = 4;

/// A number that the output may give as a length or a cost.
#[derive(Clone, Copy)]
struct PrintedNumber {
    value: i64,
    certainty: Certainty,
    unit: Unit,
    line: u32,
}

/// The finding and its line. Beside a right length there may be a wrong cost, and the other way
/// round.
pub fn judge(key: &AnswerKey, remarks: &[Remark], others: &[Finding]) -> Option<(Finding, u32)> {
    let numbers = remarks.iter().filter_map(|remark| match remark.claim {
        Claim::Length { value, certainty, unit } if !means_no_path(key, value) => {
            Some(PrintedNumber { value, certainty, unit, line: remark.line })
        }
        _ => None,
    });
    // With no priority queue, "cost" is one more word for the moves.
    let is_a_cost =
        |number: &PrintedNumber| number.unit == Unit::Cost && key.algorithm().ranking().is_some();
    let (costs, lengths): (Vec<PrintedNumber>, Vec<PrintedNumber>) = numbers.partition(is_a_cost);
    let comparison =
        Comparison { key, others, path: others.iter().find(|finding| finding.moves.is_some()) };
    let findings =
        [comparison.of_costs(&most_certain(costs)), comparison.of_lengths(&most_certain(lengths))];
    findings
        .into_iter()
        .flatten()
        .reduce(|cost, length| if length.0.verdict > cost.0.verdict { length } else { cost })
}

fn most_certain(mut numbers: Vec<PrintedNumber>) -> Vec<PrintedNumber> {
    let most = numbers.iter().map(|number| number.certainty).max();
    numbers.retain(|number| Some(number.certainty) == most);
    numbers
}

/// -1 is how programs say that there is no path. So are 0 and a huge number, where there is none.
pub fn means_no_path(key: &AnswerKey, value: i64) -> bool {
    let is_huge = value >= SMALLEST_INFINITY && value.cast_unsigned() > key.maze().size().area();
    value < 0 || key.shortest().is_none() && (value == 0 || is_huge)
}

/// What the printed numbers are compared with.
struct Comparison<'a> {
    key: &'a AnswerKey,
    /// The findings on the output's other parts.
    others: &'a [Finding],
    path: Option<&'a Finding>,
}

impl Comparison<'_> {
    /// One of the `numbers` that is right, or else the last.
    fn of_lengths(&self, numbers: &[PrintedNumber]) -> Option<(Finding, u32)> {
        let &last = numbers.last()?;
        let allowed = self.allowed_moves();
        let right = |&number: &PrintedNumber| {
            let as_cost = || self.right_cost(number).filter(|_| number.unit != Unit::Moves);
            Some((right_moves(number, &allowed).or_else(as_cost)?, number.line))
        };
        let wrong =
            || self.is_a_length(last, numbers.len()).then(|| (self.wrong_length(last), last.line));
        numbers.iter().find_map(right).or_else(wrong)
    }

    fn of_costs(&self, numbers: &[PrintedNumber]) -> Option<(Finding, u32)> {
        let &last = numbers.last()?;
        let right =
            numbers.iter().find_map(|&number| Some((self.right_cost(number)?, number.line)));
        // Several may be the costs of rooms on the way.
        let is_the_total = last.certainty == Certainty::Length
            || last.certainty > Certainty::Unknown && numbers.len() == 1;
        right.or_else(|| is_the_total.then(|| (self.wrong_cost(last.value), last.line)))
    }

    fn path_moves(&self) -> Option<usize> {
        self.path?.moves
    }

    fn is_by_cost(&self) -> bool {
        self.key.best_ways().measure() == Measure::Cost
    }

    /// How many moves the path may have.
    fn allowed_moves(&self) -> Vec<RangeInclusive<i64>> {
        let Some(shortest) = self.key.shortest().map(i64::from) else { return Vec::new() };
        let exactly = |moves: i64| moves..=moves;
        match self.path_moves() {
            Some(moves) if self.is_by_cost() || !self.key.algorithm().finds_the_best() => {
                vec![exactly(moves as i64)]
            }
            _ if self.key.algorithm().finds_the_best() => {
                let counts = self.key.best_ways().move_counts().iter();
                counts.map(|moves| i64::from(*moves.start())..=i64::from(*moves.end())).collect()
            }
            _ => vec![shortest..=self.key.maze().floor_count().cast_signed()],
        }
    }

    /// What the path may cost. `None` unless the search has a priority queue, and there is a path.
    fn allowed_cost(&self) -> Option<RangeInclusive<i64>> {
        let key = self.key;
        let least = i64::from(key.least_cost().filter(|_| key.algorithm().ranking().is_some())?);
        let most = key.maze().floor_count().cast_signed() * i64::from(Cost::GREATEST.amount());
        Some(match self.path.and_then(|path| path.cost) {
            _ if key.algorithm().counts_cost() => least..=least,
            Some(cost) => cost.cast_signed()..=cost.cast_signed(),
            None => least..=most,
        })
    }

    fn right_cost(&self, number: PrintedNumber) -> Option<Finding> {
        let (value, allowed) =
            (number.value, self.allowed_cost().filter(|allowed| is_convincing(number, allowed))?);
        let without_entrance =
            value - i64::from(self.key.maze().cost(self.key.entrance()).amount());
        let detail = if allowed.contains(&value) {
            format!("a cost of {value}")
        } else if allowed.contains(&without_entrance) {
            format!("{value}, read as a cost of {without_entrance} plus the cost of the entrance")
        } else {
            return None;
        };
        let counts_the_entrance = !allowed.contains(&value);
        Some(Finding {
            counts_the_entrance,
            figure: Some(value),
            ..Finding::correct(Part::Length, detail)
        })
    }

    /// Whether a wrong number was meant as the length. The output has `count` such numbers.
    fn is_a_length(
        &self,
        PrintedNumber { value, certainty, .. }: PrintedNumber,
        count: usize,
    ) -> bool {
        let Self { key, others, .. } = *self;
        let most_for_a_room =
            if self.is_by_cost() { Cost::GREATEST.amount().into() } else { MOST_COUNTED_A_ROOM };
        match certainty {
            Certainty::Length => true,
            _ if count > 1 || value > most_for_a_room * key.maze().size().area().cast_signed() => {
                false
            }
            Certainty::Likely if self.path.is_none() => true,
            // A 1 is as likely to mean yes.
            Certainty::Bare if value == 1 && !others.is_empty() => false,
            Certainty::Bare => {
                key.shortest().is_some() && others.iter().all(Finding::is_correct)
                    || others.is_empty()
            }
            Certainty::Unknown => false,
            _ => cannot_count_dequeues(key, value),
        }
    }

    fn wrong_length(&self, PrintedNumber { value, certainty, .. }: PrintedNumber) -> Finding {
        if certainty == Certainty::Bare && !self.others.is_empty() {
            // Beside parts that passed it may be a wrong length, or a right count of something
            // else.
            let detail = format!(
                "The number {value} is alone on its line, and is not the length of the path. Print a word that says what it counts"
            );
            return Finding::unclear(Part::Length, detail);
        }
        let Some(shortest) = self.key.shortest() else {
            return wrong(value, "there is no path", None);
        };
        let truth = format!("a shortest path has {}", counted(shortest, "move"));
        match self.path_moves() {
            Some(moves)
                if !(moves..=moves + 1).contains(&(value as usize))
                    || moves == shortest as usize =>
            {
                wrong(
                    value,
                    &format!("the path that it printed has {}", counted(moves, "move")),
                    Some(Cause::WrongLength),
                )
            }
            _ if self.is_by_cost() => self.wrong_cost(value),
            None if self.others.iter().any(Finding::is_correct) => {
                wrong(value, &truth, Some(Cause::WrongLength))
            }
            _ => wrong(
                value,
                &truth,
                (value > i64::from(shortest) + 1).then_some(Cause::NotShortest),
            ),
        }
    }

    fn wrong_cost(&self, value: i64) -> Finding {
        let Some(least) = self.key.least_cost() else {
            return wrong(value, "there is no path", None);
        };
        let truth = format!("a cheapest path costs {least}");
        match self.path.and_then(|path| path.cost) {
            Some(cost) if cost.cast_signed() != value => wrong(
                value,
                &format!("the path that it printed costs {cost}"),
                Some(Cause::WrongLength),
            ),
            None if self.others.iter().any(Finding::is_correct) => {
                wrong(value, &truth, Some(Cause::WrongLength))
            }
            None if self.key.shortest().map(i64::from) == Some(value) => wrong(
                value,
                &format!(
                    "{truth}. The smallest number of moves is {value}, so your program may be ignoring the costs"
                ),
                Some(Cause::NotShortest),
            ),
            _ => wrong(value, &truth, (value > i64::from(least)).then_some(Cause::NotShortest)),
        }
    }
}

/// A number with unknown words beside it is accepted only if no other number would be right.
fn is_convincing(number: PrintedNumber, allowed: &RangeInclusive<i64>) -> bool {
    number.certainty > Certainty::Unknown || allowed.start() == allowed.end()
}

fn right_moves(number: PrintedNumber, allowed: &[RangeInclusive<i64>]) -> Option<Finding> {
    let is_allowed = |moves: i64| {
        allowed.iter().any(|range| is_convincing(number, range) && range.contains(&moves))
    };
    let value = number.value;
    let detail = if is_allowed(value) {
        counted(value, "move")
    } else if number.unit != Unit::Moves && is_allowed(value - 1) {
        format!("{value}, read as the number of rooms on a path of {}", counted(value - 1, "move"))
    } else {
        return None;
    };
    Some(Finding { figure: Some(value), ..Finding::correct(Part::Length, detail) })
}

/// "14 steps" may count dequeues instead of moves, unless the number is too small for that.
fn cannot_count_dequeues(key: &AnswerKey, value: i64) -> bool {
    let is_near_the_length =
        key.shortest().is_some_and(|shortest| value + 1 == i64::from(shortest));
    key.algorithm().finds_the_best()
        && !is_near_the_length
        && value < key.fewest_steps().cast_signed()
}

fn wrong(value: i64, truth: &str, cause: Option<Cause>) -> Finding {
    let detail = format!("Your program printed {value}, but {truth}");
    Finding { figure: Some(value), ..Finding::wrong(Part::Length, detail, Fault::of(cause)) }
}
