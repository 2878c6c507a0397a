//! `quiz`.

use crate::demo::QueueSpec;
use crate::generate::Random;
use crate::grade::check;
use crate::maze::Room;
use crate::report::{Block, Height, Line, Report, Style, blocks};
use crate::search::Search;
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::event::AnswerForm;
use crate::shell::failure::{CommandResult, fail};
use crate::shell::keywords::Keyword;
use crate::shell::mode::Answer;
use crate::shell::session::unshared;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::shell::{lesson, question};
use crate::{quiz, view};
use std::rc::Rc;

pub const QUIZ: Command = Command {
    name: "quiz",
    usage: "quiz [N] [seed=N]",
    summary: "answer questions about the search or the demo queue",
    details: || QUIZ_DETAILS.into(),
    example: "quiz 3",
    keywords: || vec![Keyword::option("seed", [])],
    parse,
    ..Command::BLANK
};

const QUIZ_DETAILS: &str = "\
At the prompt `demo>` the questions are about the demo queue, and at any other prompt about the \
search. There are five questions, or N. It needs a terminal or a browser. Questions about the search ignore \
`set bug`.";

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let seed_before = words.seed()?;
    let questions = if words.is_at_number() { words.number("how many questions")? } else { 5 };
    let seed = words.seed()?.or(seed_before);
    Ok(Action::new(InScript::Omitted, move |shell| quiz(shell, questions, seed)))
}

enum Subject {
    Search(Rc<Search>),
    Demo(QueueSpec),
}

struct Quiz {
    subject: Subject,
    random: Random,
    seed: u64,
    total: u32,
    answered: u32,
    right: u32,
}

/// Takes what is typed, and if that is an answer, gives whether it is right and what to say of it.
type Judge = Box<dyn Fn(&str) -> Option<(bool, Vec<Block>)>>;

fn quiz(shell: &mut Shell, total: u32, seed: Option<u64>) -> CommandResult<Answer> {
    let subject = match shell.session.active_demo() {
        Some(demo) => Subject::Demo(demo.queue().spec()),
        // What a bug will do cannot be told from the grid, so such a search is asked about without it.
        None if shell.session.search()?.bug().is_some() => {
            Subject::Search(Rc::new(shell.session.search()?.on_fast_queue()?))
        }
        None => Subject::Search(shell.session.search()?.clone()),
    };
    if shell.lesson_page.is_some() {
        return Ok(
            Report::sentence("To answer questions about this, type `quiz` in mazesh.").into()
        );
    }
    if !shell.front_end.is_live {
        return Err(fail(
            "quiz needs a terminal; `save worksheet FILE.md` saves questions to print",
        ));
    }
    let seed = seed.unwrap_or_else(|| shell.fresh_seed());
    Quiz { subject, random: Random::new(seed), seed, total, answered: 0, right: 0 }.ask_next(shell)
}

impl Quiz {
    fn ask_next(mut self, shell: &mut Shell) -> CommandResult<Answer> {
        if self.answered == self.total {
            return Ok(self.score());
        }
        let (how_to_answer, form, judge) = self.pose(shell)?;
        // The answer `q` is understood, and has no verdict.
        let read = move |typed: &str| {
            if ["q", "quit"].contains(&typed) { Some(None) } else { judge(typed).map(Some) }
        };
        Ok(question::ask(
            "answer> ".into(),
            form,
            Line::prose(format!("{how_to_answer}; `q` ends the quiz.")),
            read,
            |shell, judged| match judged.flatten() {
                Some((is_right, verdict)) => self.take_verdict(shell, is_right, verdict),
                None => Ok(self.score()),
            },
        ))
    }

    /// Shows the next question. It gives how an answer is typed, its form, and the judge of one.
    fn pose(&mut self, shell: &mut Shell) -> CommandResult<(String, AnswerForm, Judge)> {
        let (appearance, mut below) = (shell.session.appearance, |bound| self.random.below(bound));
        let notation = appearance.notation;
        let ((shown, words), how_to_answer, form, judge): (_, _, _, Judge) = match &mut self.subject
        {
            Subject::Search(search) => {
                let question =
                    quiz::search::Question::next(unshared(search)?, self.answered, below)?;
                let question =
                    question.ok_or_else(|| fail("this search has no step to ask about"))?;
                let posed = view::quiz::pose(&question, search, appearance);
                let judge = move |typed: &str| {
                    let (answer, right) = (rooms_in(typed)?, &question.answer);
                    Some((
                        answer == *right,
                        view::quiz::verdict(
                            answer == *right,
                            right,
                            view::quiz::explain(&question, &answer, notation),
                        ),
                    ))
                };
                (
                    posed,
                    "Type rooms, as in `2,1 0,3`, or `none`".into(),
                    AnswerForm::Rooms,
                    Box::new(judge),
                )
            }
            Subject::Demo(spec) => {
                let question = quiz::demo::Question::new(*spec, self.answered, &mut below);
                let posed = view::demo::quiz::pose(&question, notation);
                let how_to_answer = view::demo::quiz::form_of_answer(&question, notation);
                let form = AnswerForm::Words(view::demo::quiz::possible_words(&question, notation));
                let judge = move |typed: &str| {
                    let is_right = question.is_answered_by(typed)?;
                    Some((
                        is_right,
                        view::quiz::verdict(
                            is_right,
                            &view::demo::quiz::answer(&question, notation),
                            view::demo::quiz::explain(&question, notation),
                        ),
                    ))
                };
                (posed, how_to_answer, form, Box::new(judge))
            }
        };
        let number =
            Line::new(Style::Strong, format!("Question {} of {}. ", self.answered + 1, self.total));
        let how = matches!(self.subject, Subject::Demo(_))
            .then(|| Line::prose(format!("{how_to_answer}.")));
        let asked = Block::Section(
            Height::CountsAs { least: 3, most: 3 },
            blocks![number.and_prose(words), how],
        );
        shell.tell(Report::new(blocks![Block::blank(), shown, asked]));
        Ok((how_to_answer, form, judge))
    }

    fn take_verdict(
        mut self,
        shell: &mut Shell,
        is_right: bool,
        verdict: Vec<Block>,
    ) -> CommandResult<Answer> {
        shell.tell(Report::new(verdict));
        self.answered += 1;
        self.right += u32::from(is_right);
        if is_right || self.answered == self.total {
            return self.ask_next(shell);
        }
        Ok(lesson::wait_for_enter(
            |shell, goes_on| if goes_on { self.ask_next(shell) } else { Ok(self.score()) },
        ))
    }

    fn score(&self) -> Answer {
        let Self { right, answered, seed, .. } = self;
        log::info!("quiz: {right} of {answered}");
        Report::new(
            Line::new(Style::Strong, format!("score: {right} of {answered}"))
                .and(Style::Dim, format!("   seed={seed}")),
        )
        .into()
    }
}

/// The rooms in a typed answer, or `None` if it is no answer at all.
fn rooms_in(answer: &str) -> Option<Vec<Room>> {
    let rooms = check::rooms_on(answer);
    let says_none = ["none", "nothing", "empty", "-"]
        .iter()
        .any(|word| answer.trim().eq_ignore_ascii_case(word));
    (says_none || !rooms.is_empty()).then_some(rooms)
}
