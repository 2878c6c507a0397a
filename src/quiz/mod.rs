//! Questions about the next step of a search.

use crate::maze::Room;
use crate::search::{Search, Step};

/// Nobody should have to type out a longer queue than this.
const LONGEST_ANSWER: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Dequeued,
    Enqueued,
    QueueAfter,
}

pub struct Question {
    pub topic: Topic,
    pub answer: Vec<Room>,
    /// The step that is asked about, and the search once it is taken.
    pub step: Step,
    pub after: Search,
}

impl Question {
    /// Moves `search` on a little, starting again at its end, and asks about the step to come.
    pub fn next(
        search: &mut Search,
        asked: u32,
        mut random_below: impl FnMut(usize) -> usize,
    ) -> Option<Self> {
        search.advance(u64::from(asked > 0) + random_below(3) as u64);
        if search.is_finished() || search.is_at_waiting_limit() {
            *search = search.restarted();
        }
        let mut after = search.clone();
        let step = after.step()?;
        let topic = match asked % 3 {
            0 => Topic::Dequeued,
            2 if after.queue_len() <= LONGEST_ANSWER => Topic::QueueAfter,
            _ => Topic::Enqueued,
        };
        let answer = match topic {
            Topic::Dequeued => vec![step.room()],
            Topic::Enqueued => step.enqueued().collect(),
            Topic::QueueAfter => after.waiting().collect(),
        };
        Some(Self { topic, answer, step, after })
    }
}
