//! Judging what an output says of its path's length, and of its cost.

use std::ops::RangeInclusive;

use crate::grade::answer_key::AnswerKey;
use crate::grade::best_ways::Measure;
use crate::grade::check::finding::{Fault, Finding, Part};
use crate::grade::check::read::remarks::{Claim, Remark, Sureness, Unit};
use crate::grade::mistakes::cause::Cause;
use crate::maze::Cost;
use crate::text::counted;

#[derive(Clone, Copy)]
struct Figure {
    value: i64,
    sureness: Sureness,
    unit: Unit,
    line: u32,
}

/// The finding and its line. Beside a right length there may be a wrong cost, and the other way round.
pub fn judge(key: &AnswerKey, remarks: &[Remark], others: &[Finding]) -> Option<(Finding, u32)> {
    let figures = remarks.iter().filter_map(|remark| match remark.claim {
        Claim::Length { value, sureness, unit } if !means_no_path(key, value) => {
            Some(Figure { value, sureness, unit, line: remark.line })
        }
        _ => None,
    });
    // With no priority queue, "cost" is one more word for the moves.
    let is_a_cost = |figure: &Figure| figure.unit == Unit::Cost && key.meant().ranking().is_some();
    let (costs, lengths): (Vec<Figure>, Vec<Figure>) = figures.partition(is_a_cost);
    let truth = Truth { key, others, path: others.iter().find(|finding| finding.moves.is_some()) };
    let findings = [truth.of_costs(&surest(costs)), truth.of_lengths(&surest(lengths))];
    findings
        .into_iter()
        .flatten()
        .reduce(|cost, length| if length.0.verdict > cost.0.verdict { length } else { cost })
}

fn surest(mut figures: Vec<Figure>) -> Vec<Figure> {
    let most = figures.iter().map(|figure| figure.sureness).max();
    figures.retain(|figure| Some(figure.sureness) == most);
    figures
}

/// -1 is how programs say that there is no path. So are 0 and a huge number, where there is none.
pub fn means_no_path(key: &AnswerKey, value: i64) -> bool {
    let is_huge = value >= 999 && value.cast_unsigned() > key.maze().size().area();
    value < 0 || key.shortest().is_none() && (value == 0 || is_huge)
}

/// What a figure is held to.
struct Truth<'a> {
    key: &'a AnswerKey,
    /// The findings on the output's other parts.
    others: &'a [Finding],
    path: Option<&'a Finding>,
}

impl Truth<'_> {
    /// One of the `figures` that is right, or else the last.
    fn of_lengths(&self, figures: &[Figure]) -> Option<(Finding, u32)> {
        let &last = figures.last()?;
        let allowed = self.allowed_moves();
        let right = |&figure: &Figure| {
            let as_cost = || self.right_cost(figure).filter(|_| figure.unit != Unit::Moves);
            Some((right_moves(figure, &allowed).or_else(as_cost)?, figure.line))
        };
        let wrong =
            || self.is_a_length(last, figures.len()).then(|| (self.wrong_length(last), last.line));
        figures.iter().find_map(right).or_else(wrong)
    }

    fn of_costs(&self, figures: &[Figure]) -> Option<(Finding, u32)> {
        let &last = figures.last()?;
        let right =
            figures.iter().find_map(|&figure| Some((self.right_cost(figure)?, figure.line)));
        // Several may be the costs of rooms on the way.
        let is_the_total = last.sureness == Sureness::Length
            || last.sureness > Sureness::Unknown && figures.len() == 1;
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
            Some(moves) if self.is_by_cost() || !self.key.meant().finds_the_best() => {
                vec![exactly(moves as i64)]
            }
            _ if self.key.meant().finds_the_best() => {
                let counts = self.key.best_ways().move_counts().iter();
                counts.map(|moves| i64::from(*moves.start())..=i64::from(*moves.end())).collect()
            }
            _ => vec![shortest..=self.key.maze().floor_count().cast_signed()],
        }
    }

    /// What the path may cost. `None` unless the search has a priority queue, and there is a path.
    fn allowed_cost(&self) -> Option<RangeInclusive<i64>> {
        let key = self.key;
        let least = i64::from(key.least_cost().filter(|_| key.meant().ranking().is_some())?);
        let most = key.maze().floor_count().cast_signed() * i64::from(Cost::GREATEST.amount());
        Some(match self.path.and_then(|path| path.cost) {
            _ if key.meant().counts_cost() => least..=least,
            Some(cost) => cost.cast_signed()..=cost.cast_signed(),
            None => least..=most,
        })
    }

    fn right_cost(&self, figure: Figure) -> Option<Finding> {
        let (value, allowed) =
            (figure.value, self.allowed_cost().filter(|allowed| can_tell(figure, allowed))?);
        let without_entrance =
            value - i64::from(self.key.maze().cost(self.key.entrance()).amount());
        let detail = if allowed.contains(&value) {
            format!("a cost of {value}")
        } else if allowed.contains(&without_entrance) {
            format!("{value}, taken as a cost of {without_entrance} and the entrance's own")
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

    /// Whether a `figure` that is not right was meant as the length, being one of so `many`.
    fn is_a_length(&self, Figure { value, sureness, .. }: Figure, many: usize) -> bool {
        let Self { key, others, .. } = *self;
        let most_for_a_room = if self.is_by_cost() { Cost::GREATEST.amount().into() } else { 4 };
        match sureness {
            Sureness::Length => true,
            _ if many > 1 || value > most_for_a_room * key.maze().size().area().cast_signed() => {
                false
            }
            Sureness::Likely if self.path.is_none() => true,
            // A 1 is as likely to mean yes.
            Sureness::Bare if value == 1 && !others.is_empty() => false,
            Sureness::Bare => {
                key.shortest().is_some() && others.iter().all(Finding::is_correct)
                    || others.is_empty()
            }
            Sureness::Unknown => false,
            _ => cannot_count_dequeues(key, value),
        }
    }

    fn wrong_length(&self, Figure { value, sureness, .. }: Figure) -> Finding {
        if sureness == Sureness::Bare && !self.others.is_empty() {
            // Beside parts that passed it may be a wrong length, or a right count of something else.
            let detail = format!(
                "{value} stands alone on its line, and is not the path's length; say what it counts"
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
                    &format!("its path has {}", counted(moves, "move")),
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
            Some(cost) if cost.cast_signed() != value => {
                wrong(value, &format!("its path costs {cost}"), Some(Cause::WrongLength))
            }
            None if self.others.iter().any(Finding::is_correct) => {
                wrong(value, &truth, Some(Cause::WrongLength))
            }
            None if self.key.shortest().map(i64::from) == Some(value) => wrong(
                value,
                &format!("{truth}; {value} is the fewest moves, so are costs counted?"),
                Some(Cause::NotShortest),
            ),
            _ => wrong(value, &truth, (value > least.into()).then_some(Cause::NotShortest)),
        }
    }
}

/// A number whose words are not known is believed only where few numbers would be right.
fn can_tell(figure: Figure, allowed: &RangeInclusive<i64>) -> bool {
    figure.sureness > Sureness::Unknown || allowed.start() == allowed.end()
}

fn right_moves(figure: Figure, allowed: &[RangeInclusive<i64>]) -> Option<Finding> {
    let is_allowed =
        |moves: i64| allowed.iter().any(|range| can_tell(figure, range) && range.contains(&moves));
    let value = figure.value;
    let detail = if is_allowed(value) {
        counted(value, "move")
    } else if figure.unit != Unit::Moves && is_allowed(value - 1) {
        format!("{value}, taken as the rooms on a path of {}", counted(value - 1, "move"))
    } else {
        return None;
    };
    Some(Finding { figure: Some(value), ..Finding::correct(Part::Length, detail) })
}

/// A count of steps that is no path's length may be the search's work, unless it is too little for that.
fn cannot_count_dequeues(key: &AnswerKey, value: i64) -> bool {
    let is_near_the_length =
        key.shortest().is_some_and(|shortest| value + 1 == i64::from(shortest));
    key.meant().finds_the_best() && !is_near_the_length && value < key.fewest_steps().cast_signed()
}

fn wrong(value: i64, truth: &str, cause: Option<Cause>) -> Finding {
    let detail = format!("it says {value}, but {truth}");
    Finding { figure: Some(value), ..Finding::wrong(Part::Length, detail, Fault::of(cause)) }
}
