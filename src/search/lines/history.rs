//! The history of the moves that led to a line. To go back, the search starts again and repeats
//! all of them except the last.

/// What a move does at a line that calls the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepMode {
    Over,
    Into,
}

/// To go back, the search takes whole steps up to a checkpoint, and then about this many moves.
const MOVES_BETWEEN_CHECKPOINTS: u64 = 64;

#[derive(Clone, Debug)]
pub struct LineHistory {
    /// The whole step after which the moves began.
    pub from_step: u64,
    /// Each kind of move, and how many times in a row it was made.
    pub moves: Vec<(StepMode, u64)>,
    checkpoints: Vec<Checkpoint>,
}

/// A moment between two steps, as the steps and the moves that lead to it.
#[derive(Clone, Copy, Debug)]
struct Checkpoint {
    step: u64,
    moves: u64,
}

impl LineHistory {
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

    /// The caller says that the moves so far have just finished that `step`.
    pub(super) fn add_checkpoint_if_due(&mut self, step: u64) {
        let moves = self.len();
        if moves >= self.last_checkpoint().moves + MOVES_BETWEEN_CHECKPOINTS {
            self.checkpoints.push(Checkpoint { step, moves });
        }
    }

    fn last_checkpoint(&self) -> Checkpoint {
        self.checkpoints.last().copied().unwrap_or(Checkpoint { step: self.from_step, moves: 0 })
    }

    /// Removes the last `count` moves, and returns them.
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

    /// Goes back to the last checkpoint. It returns the step there, and the moves that followed.
    pub(super) fn split_at_checkpoint(&mut self) -> (u64, Vec<(StepMode, u64)>) {
        let Checkpoint { step, moves } = self.last_checkpoint();
        let rest = self.shorten(self.len() - moves);
        self.add_checkpoint_if_due(step);
        (step, rest)
    }
}
