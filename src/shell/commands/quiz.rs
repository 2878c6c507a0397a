//! `quiz`.

use crate::generate::Dice;
use crate::lesson::{self, Question};
use crate::maze::Room;
use crate::shell::Shell;
use crate::shell::failure::{Done, fail};
use crate::view::{self, Line, Style};

impl Shell {
    pub(super) fn quiz(&mut self, questions: u32, seed: u64) -> Done {
        let mut search = self.session.search()?.clone();
        if !self.console.is_live() {
            return Err(fail(
                "quiz needs a terminal; `save trace FILE.md` writes questions' answers for paper",
            ));
        }
        let mut dice = Dice::new(seed);
        let (mut asked, mut right) = (0, 0);
        while asked < questions {
            let question = Question::next(&mut search, asked, |bound| dice.below(bound))
                .ok_or_else(|| fail("this search has no step to ask about"))?;
            self.console.show(|screen| {
                view::quiz::pose(&question, &search, (asked + 1, questions), screen)
            });
            let Some(answer) = self.ask_for_rooms()? else { break };
            asked += 1;
            right += u32::from(answer == question.answer);
            self.console.show(|screen| view::quiz::mark(&question, &answer, &search, screen));
            if answer != question.answer && asked < questions && self.pause(None).is_err() {
                break;
            }
        }
        log::info!("quiz: {right} of {asked}");
        let score = Line::new(Style::Strong, format!("score: {right} of {asked}"));
        self.console.show(|_| [score.and(Style::Dim, format!("   seed={seed}"))]);
        Ok(())
    }

    fn ask_for_rooms(&mut self) -> Done<Option<Vec<Room>>> {
        loop {
            let Some(answer) =
                self.ask("answer> ")?.filter(|answer| !["q", "quit"].contains(&answer.trim()))
            else {
                return Ok(None);
            };
            match lesson::rooms_in_answer(&answer) {
                Some(rooms) => return Ok(Some(rooms)),
                None => self.console.aside([Line::prose(
                    "Type rooms, as in `2,1 0,3`, or `none`; `q` ends the quiz.",
                )]),
            }
        }
    }
}
