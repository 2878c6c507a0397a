//! `quiz`.

use super::{scripting, seed};
use crate::check;
use crate::generate::Dice;
use crate::maze::Room;
use crate::quiz::Question;
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{Done, fail};
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::view::{self, Line, Style};

pub const QUIZ: Command = Command {
    name: "quiz",
    usage: "quiz [N] [seed=N]",
    summary: "answer questions on what the search does next",
    details: || QUIZ_DETAILS.into(),
    example: "quiz 3",
    keywords: || vec![seed::keyword()],
    parse,
    ..Command::BLANK
};

const QUIZ_DETAILS: &str = "\
It asks five questions unless told otherwise, and needs a terminal. The search in \
hand stays as it is.";

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let seed_before = seed::take(words)?;
    let questions = if words.is_at_number() { words.number("how many questions")? } else { 5 };
    let seed = seed::take(words)?.or(seed_before).unwrap_or_else(seed::fresh);
    Ok(Action::new(InScript::Omitted, move |shell| quiz(shell, questions, seed)))
}

fn quiz(shell: &mut Shell, questions: u32, seed: u64) -> Done {
    let mut search = shell.session.search()?.clone();
    if !shell.console.is_live() {
        return Err(fail(
            "quiz needs a terminal; `save trace FILE.md` writes questions' answers for paper",
        ));
    }
    let mut dice = Dice::new(seed);
    let (mut asked, mut right) = (0, 0);
    while asked < questions {
        let question = Question::next(&mut search, asked, |bound| dice.below(bound))
            .ok_or_else(|| fail("this search has no step to ask about"))?;
        shell
            .console
            .show(|screen| view::quiz::pose(&question, &search, asked + 1, questions, screen));
        let Some(answer) = ask_for_rooms(shell)? else { break };
        asked += 1;
        right += u32::from(answer == question.answer);
        shell.console.show(|screen| view::quiz::mark(&question, &answer, &search, screen));
        if answer != question.answer && asked < questions && scripting::pause(shell, None).is_err()
        {
            break;
        }
    }
    log::info!("quiz: {right} of {asked}");
    let score = Line::new(Style::Strong, format!("score: {right} of {asked}"));
    shell.console.show(|_| [score.and(Style::Dim, format!("   seed={seed}"))]);
    Ok(())
}

fn ask_for_rooms(shell: &mut Shell) -> Done<Option<Vec<Room>>> {
    loop {
        let Some(answer) =
            shell.ask("answer> ")?.filter(|answer| !["q", "quit"].contains(&answer.trim()))
        else {
            return Ok(None);
        };
        match rooms_in(&answer) {
            Some(rooms) => return Ok(Some(rooms)),
            None => shell
                .console
                .aside([Line::prose("Type rooms, as in `2,1 0,3`, or `none`; `q` ends the quiz.")]),
        }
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
