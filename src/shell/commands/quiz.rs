//! `quiz`.

use super::seed;
use crate::demo::QueueSpec;
use crate::generate::Random;
use crate::grade::check;
use crate::maze::Room;
use crate::quiz;
use crate::search::Search;
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{Done, fail};
use crate::shell::lesson;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::view::{self, Line, Screen, Style, Text};

pub const QUIZ: Command = Command {
    name: "quiz",
    usage: "quiz [N] [seed=N]",
    summary: "answer questions on the search, or on the demo queue",
    details: || QUIZ_DETAILS.into(),
    example: "quiz 3",
    keywords: || vec![seed::keyword()],
    parse,
    ..Command::BLANK
};

const QUIZ_DETAILS: &str = "\
It asks about whichever was drawn last, five times unless told otherwise, and needs a \
terminal. The search and the demo queue stay as they are. Questions on the search leave \
its bug out.";

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let seed_before = seed::take(words)?;
    let questions = if words.is_at_number() { words.number("how many questions")? } else { 5 };
    let seed = seed::take(words)?.or(seed_before).unwrap_or_else(seed::fresh);
    Ok(Action::new(InScript::Omitted, move |shell| quiz(shell, questions, seed)))
}

enum Subject {
    Search(Box<Search>),
    Demo(QueueSpec),
}

/// Which question this is, from 0, and of how many.
#[derive(Clone, Copy)]
struct Round {
    asked: u32,
    total: u32,
}

fn quiz(shell: &mut Shell, total: u32, seed: u64) -> Done {
    let mut subject = match shell.session.demo_on_screen() {
        Some(demo) => Subject::Demo(demo.queue().spec()),
        None => Subject::Search(Box::new(fair_copy(shell.session.search()?))),
    };
    if !shell.console.is_live() {
        return Err(fail(
            "quiz needs a terminal; `save trace FILE.md` writes questions' answers for paper",
        ));
    }
    let mut dice = Random::new(seed);
    let (mut asked, mut right) = (0, 0);
    while asked < total {
        let round = Round { asked, total };
        let marked = match &mut subject {
            Subject::Search(search) => ask_of_search(shell, search, round, &mut dice)?,
            Subject::Demo(design) => ask_of_demo(shell, *design, round, &mut dice)?,
        };
        let Some(is_right) = marked else { break };
        asked += 1;
        right += u32::from(is_right);
        if !is_right && asked < total && lesson::wait_for_enter(shell).is_err() {
            break;
        }
    }
    log::info!("quiz: {right} of {asked}");
    let score = Line::new(Style::Strong, format!("score: {right} of {asked}"));
    shell.console.show(|_| [score.and(Style::Dim, format!("   seed={seed}"))]);
    Ok(())
}

/// What a bug will do cannot be told from the grid, so such a search is asked about without it.
fn fair_copy(search: &Search) -> Search {
    if search.bug().is_some() {
        crate::long_work::or_unwind(search.on_our_own_queue())
    } else {
        search.clone()
    }
}

/// Whether the answer was right, or `None` if the quiz was left.
type Marked = Done<Option<bool>>;

fn ask_of_search(
    shell: &mut Shell,
    search: &mut Search,
    round: Round,
    dice: &mut Random,
) -> Marked {
    let question =
        crate::long_work::or_unwind(quiz::search::Question::next(search, round.asked, |bound| {
            dice.below(bound)
        }))
        .ok_or_else(|| fail("this search has no step to ask about"))?;
    pose(shell, round, |screen| view::quiz::pose(&question, search, screen));
    let form = "Type rooms, as in `2,1 0,3`, or `none`";
    let Some(answer) = take_answer(shell, form, rooms_in)? else { return Ok(None) };
    let is_right = answer == question.answer;
    shell.console.show(|screen| {
        view::quiz::mark(
            is_right,
            &question.answer,
            view::quiz::explain(&question, &answer, screen),
        )
    });
    Ok(Some(is_right))
}

fn ask_of_demo(shell: &mut Shell, design: QueueSpec, round: Round, dice: &mut Random) -> Marked {
    let question = quiz::demo::Question::new(design, round.asked, &mut |bound| dice.below(bound));
    let form = view::demo::quiz::form_of_answer(&question);
    pose(shell, round, |screen| view::demo::quiz::pose(&question, screen));
    shell.console.show(|_| [Line::prose(format!("{form}."))]);
    let read = |typed: &str| question.is_answered_by(typed);
    let Some(is_right) = take_answer(shell, form, read)? else { return Ok(None) };
    shell.console.show(|screen| {
        view::quiz::mark(is_right, &question.answer, view::demo::quiz::explain(&question, screen))
    });
    Ok(Some(is_right))
}

fn pose(shell: &mut Shell, round: Round, draw: impl FnOnce(Screen) -> (Text, String)) {
    shell.console.show(|screen| {
        let (shown, words) = draw(screen);
        let number = format!("Question {} of {}. ", round.asked + 1, round.total);
        [vec![Line::default()], shown, vec![Line::new(Style::Strong, number).and_prose(words)]]
            .concat()
    });
}

/// Asks until `read` makes something of what is typed.
fn take_answer<T>(
    shell: &mut Shell,
    form: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Done<Option<T>> {
    while let Some(typed) =
        shell.ask("answer> ")?.filter(|typed| !["q", "quit"].contains(&typed.trim()))
    {
        match read(&typed) {
            Some(answer) => return Ok(Some(answer)),
            None => shell.console.aside([Line::prose(format!("{form}; `q` ends the quiz."))]),
        }
    }
    Ok(None)
}

/// The rooms in a typed answer, or `None` if it is no answer at all.
fn rooms_in(answer: &str) -> Option<Vec<Room>> {
    let rooms = check::rooms_on(answer);
    let says_none = ["none", "nothing", "empty", "-"]
        .iter()
        .any(|word| answer.trim().eq_ignore_ascii_case(word));
    (says_none || !rooms.is_empty()).then_some(rooms)
}
