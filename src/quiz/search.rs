//! Questions about the steps that a search is about to take.

use crate::interrupt::Stopped;
use crate::maze::Room;
use crate::search::{Search, Step};

/// Nobody should have to type out a longer queue than this.
const LONGEST_ANSWER: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The room that leaves in that step. It is not waiting yet, so the screen does not show it.
    Dequeued {
        step: u64,
    },
    Enqueued,
    QueueAfter,
}

pub struct Question {
    pub topic: Topic,
    pub answer: Vec<Room>,
    /// The step that explains the answer, and the search once it is taken.
    pub step: Step,
    pub after: Search,
}

impl Question {
    /// Takes a few steps of `search`, and asks about the next one. A finished search starts again.
    pub fn next(
        search: &mut Search,
        asked: u32,
        mut random_below: impl FnMut(usize) -> usize,
    ) -> Result<Option<Self>, Stopped> {
        search.advance(u64::from(asked > 0) + random_below(3) as u64);
        if search.is_finished() || search.is_at_waiting_limit() {
            *search = search.restarted()?;
        }
        if asked.is_multiple_of(3)
            && let Some(question) = Self::about_a_later_room(search)?
        {
            return Ok(Some(question));
        }
        let mut after = search.try_clone()?;
        let Some(step) = after.step() else { return Ok(None) };
        let enqueued: Vec<Room> = step.enqueued().collect();
        // If nothing joins, the queue afterwards is the one on screen without its head.
        let (topic, answer) =
            if asked % 3 == 2 && !enqueued.is_empty() && after.queue_len() <= LONGEST_ANSWER {
                (Topic::QueueAfter, after.waiting().collect())
            } else {
                (Topic::Enqueued, enqueued)
            };
        Ok(Some(Self { topic, answer, step, after }))
    }

    /// Asks for the first room to be dequeued that is not waiting now, if that happens soon.
    fn about_a_later_room(search: &Search) -> Result<Option<Self>, Stopped> {
        // With a heap, each step needs more priorities, and only a few fit on the screen.
        let most_steps = if search.ranking().is_some() { 3 } else { LONGEST_ANSWER };
        let steps: Vec<Step> = search.try_clone()?.take(most_steps).collect();
        let leaves = steps.iter().find(|step| search.waiting().all(|room| room != step.room()));
        let Some(leaves) = leaves else { return Ok(None) };
        let joins = steps.iter().find(|step| step.enqueued().any(|room| room == leaves.room()));
        let Some(&joins) = joins else { return Ok(None) };
        let mut after = search.try_clone()?;
        after.advance(joins.number() - search.steps());
        let topic = Topic::Dequeued { step: leaves.number() };
        Ok(Some(Self { topic, answer: vec![leaves.room()], step: joins, after }))
    }
}
