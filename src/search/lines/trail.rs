//! The moves that led to a line. Going back is making all but the last of them again.

/// What a move does at a line that calls the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepMode {
    Over,
    Into,
}

/// Going back makes about this many moves again, and takes the steps before them whole.
const MOVES_BETWEEN_CHECKPOINTS: u64 = 64;

#[derive(Clone, Debug)]
pub struct Trail {
    /// The whole step after which the moves began.
    pub from_step: u64,
    /// Each mode, and how many times running it was made.
    pub moves: Vec<(StepMode, u64)>,
    checkpoints: Vec<Checkpoint>,
}

/// A moment between two steps, as the steps and the moves that lead to it.
#[derive(Clone, Copy, Debug)]
struct Checkpoint {
    step: u64,
    moves: u64,
}

impl Trail {
    pub const fn from_step(from_step: u64) -> Self {
        Self { from_step, moves: Vec::new(), checkpoints: Vec::new() }
    }

    pub fn len(&self) -> u64 {
        self.moves.iter().map(|&(_, count)| count).sum()
    }

    pub(super) fn extend(&mut self, mode: StepMode, count: u64) {
        match self.moves.last_mut() {
            Some((last, so_far)) if *last == mode => *so_far += count,
            _ => self.moves.push((mode, count)),
        }
    }

    /// Notes that the moves so far have finished that `step`.
    pub(super) fn note_end_of(&mut self, step: u64) {
        let moves = self.len();
        if moves >= self.last_checkpoint().moves + MOVES_BETWEEN_CHECKPOINTS {
            self.checkpoints.push(Checkpoint { step, moves });
        }
    }

    fn last_checkpoint(&self) -> Checkpoint {
        self.checkpoints.last().copied().unwrap_or(Checkpoint { step: self.from_step, moves: 0 })
    }

    /// Takes off the last `count` moves, and gives them.
    pub(super) fn shorten(&mut self, mut count: u64) -> Vec<(StepMode, u64)> {
        let mut removed = Vec::new();
        while count > 0
            && let Some((mode, made)) = self.moves.pop()
        {
            let taken = count.min(made);
            self.moves.extend((taken < made).then_some((mode, made - taken)));
            removed.push((mode, taken));
            count -= taken;
        }
        let kept = self.len();
        self.checkpoints.truncate(self.checkpoints.partition_point(|point| point.moves < kept));
        removed.reverse();
        removed
    }

    /// Goes back to the last checkpoint. It gives the step there, and the moves that followed.
    pub(super) fn split_at_checkpoint(&mut self) -> (u64, Vec<(StepMode, u64)>) {
        let Checkpoint { step, moves } = self.last_checkpoint();
        let rest = self.shorten(self.len() - moves);
        self.note_end_of(step);
        (step, rest)
    }
}
