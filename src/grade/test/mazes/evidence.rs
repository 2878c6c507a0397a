//! What the runs must show before a program earns points, or is called wrong.

use super::course::Course;
use super::pair::Pair;
use super::run::MazeRun;
use crate::fraction::Fraction;
use crate::grade::Verdict;
use crate::grade::check::{Finding, Part};
use crate::grade::mistakes::cause::Cause;
use crate::grade::test::setup_problem::NoGrade;
use crate::text::listed;

/// A program that misreads its input may still fit a pair or two by chance.
const FEWEST_UNDERSTOOD: usize = 3;
/// This many lengths are unlikely to be all odd or all even, as the right ones are, by chance.
const FEWEST_LENGTHS: usize = 8;
/// An order that is right for this many steps is of this maze.
const FEWEST_RIGHT_STEPS: usize = 5;

/// Many programs begin within this many moves of the top left, whatever the maze says.
const NEAR_TOP_LEFT: u32 = 2;

/// Whether the program has understood the mazes, so that its mistakes are those of its search.
pub fn has_understood(runs: &[MazeRun]) -> bool {
    let pairs = runs.chunk_by(|one, next| one.pair() == next.pair());
    let understood = pairs.filter(|pair| tells_apart(pair) || pair.iter().any(fits_its_maze));
    understood.count() >= FEWEST_UNDERSTOOD
        || runs.iter().any(|run| run.bug.is_some())
        || lengths_fit(runs)
}

/// Whether it finds a path in the first maze, and none once a wall has closed it.
fn tells_apart(pair: &[MazeRun]) -> bool {
    matches!(pair, [first, second] if first.says_yes() && !second.is_solvable() && !second.says_yes())
}

/// Whether the lengths that it prints are mostly right, or could all be those of longer paths.
/// All paths between two rooms are even, or all are odd.
fn lengths_fit(runs: &[MazeRun]) -> bool {
    let solvable = || runs.iter().filter(|run| run.is_solvable());
    let right = solvable()
        .filter(|run| run.judgement.finding(Part::Length).is_some_and(Finding::is_correct));
    let excess = |run: &MazeRun| Some(run.length()? - i64::from(run.case.key.shortest()?));
    let excesses: Vec<i64> = solvable().filter_map(excess).collect();
    let are_alike = excesses.iter().all(|excess| *excess >= -1 && (excess - excesses[0]) % 2 == 0);
    Fraction::of(right.count(), solvable().count()) > Fraction::HALF
        || excesses.len() >= FEWEST_LENGTHS && are_alike
}

/// Whether the output has something that could not be printed without knowing the maze.
fn fits_its_maze(run: &MazeRun) -> bool {
    let has_own_start =
        run.maze().entrance().is_some_and(|room| room.row + room.col > NEAR_TOP_LEFT);
    let fewest_steps = if has_own_start { 1 } else { FEWEST_RIGHT_STEPS };
    let fits = |finding: &Finding| match (finding.part, &finding.fault) {
        (Part::Solvable | Part::Length, _) => false,
        (Part::Order, Some(fault)) => fault.right_steps >= fewest_steps,
        (Part::Path, Some(fault)) => fault.cause == Some(Cause::NotShortest),
        _ => finding.is_correct() && run.is_solvable(),
    };
    run.judgement.is_right_so_far || run.judgement.findings.iter().any(fits)
}

/// The `required` parts that most of the right answers lack.
pub fn lack_of_parts(runs: &[MazeRun], required: &[Part]) -> Option<NoGrade> {
    // Where there is no way out, there is no path or length to print.
    let is_lacking = |&&part: &&Part| {
        let applies = |run: &MazeRun| run.is_solvable() != (part == Part::Solvable);
        !is_usual(runs, applies, |run| run.shows(part))
    };
    let lacking: Vec<Part> = required.iter().filter(is_lacking).copied().collect();
    let how = |part: &Part| match part {
        Part::Order => "each room as row,col when you dequeue it",
        Part::Path => "the rooms of the path, as row,col",
        Part::Explored => "the grid, with the explored rooms marked",
        Part::Length => "the path's length",
        Part::Solvable => "whether the maze is solvable",
    };
    let names = listed(lacking.iter().map(|part| part.name()), "and");
    (!lacking.is_empty()).then(|| NoGrade {
        reason: format!("the output does not have these required parts: {names}"),
        advice: format!("Print {}.", listed(lacking.iter().map(how), "and")),
    })
}

/// Yes or no is the same for every kind of search, so it is enough only if the course says so.
pub fn lack_of_a_search(runs: &[MazeRun], course: &Course, required: &[Part]) -> Option<NoGrade> {
    const PRINT_MORE: &str =
        "Print the path's length, or the rooms of the path or of the search as row,col.";
    // If all the floor can be reached, showing every room as visited is right too.
    let shows_a_search = |run: &MazeRun| {
        [Part::Order, Part::Path, Part::Length].into_iter().any(|part| run.shows(part))
            || run.shows(Part::Explored) && run.case.key.has_unreachable_floor()
    };
    if is_usual(runs, MazeRun::is_solvable, shows_a_search) {
        None
    } else if course.scope.is_always_solvable() {
        let reason = "every maze in this test has a path, so this output does not prove that there is a search".into();
        Some(NoGrade { reason, advice: PRINT_MORE.into() })
    } else if course.algorithm.is_depth_first() || required.contains(&Part::Solvable) {
        None
    } else {
        Some(NoGrade {
            reason: format!("yes or no is not enough to show {}", course.algorithm.title()),
            advice: format!(
                "Printing only yes or no earns no points, because every kind of search gives the same answer. {PRINT_MORE} If your course requires only a yes or no answer, add `--require solvable`."
            ),
        })
    }
}

/// Whether at least half of the right answers to which it `applies` have what is `wanted`.
fn is_usual(
    runs: &[MazeRun],
    applies: impl Fn(&MazeRun) -> bool,
    wanted: impl Fn(&MazeRun) -> bool,
) -> bool {
    let is_whole_and_right =
        |run: &&MazeRun| run.verdict == Verdict::Correct && !run.ending.is_cut_off();
    let right: Vec<&MazeRun> =
        runs.iter().filter(is_whole_and_right).filter(|run| applies(run)).collect();
    Fraction::of(right.iter().filter(|run| wanted(run)).count(), right.len()) >= Fraction::HALF
}

/// Where the scope allows only one length for both `mazes`, printing that length shows nothing.
pub fn doubt_equal_lengths(pair: &mut [MazeRun], mazes: &Pair) {
    let [first, second] = pair else { return };
    let shows_only_a_length = |run: &MazeRun| {
        let has_rooms = run.shows(Part::Path) || run.shows(Part::Order);
        run.verdict == Verdict::Correct && run.shows(Part::Length) && !has_rooms
    };
    let has_one_answer = mazes[0].key.shortest() == mazes[1].key.shortest();
    let is_the_same = first.length() == second.length();
    if has_one_answer && is_the_same && shows_only_a_length(first) && shows_only_a_length(second) {
        for run in pair {
            run.overrule(Verdict::Unclear, "the length is correct, but it is the same with or without the walls in these mazes");
            run.judgement.advice =
                Some("Print the path too, so that mazesh can check your search.".into());
        }
    }
}
