//! Trying a student's program on inputs that expose bugs, and shrinking one that breaks it.
//!
//! [`mazes`] tries a search and [`queues`] a queue. Neither starts a process: they are
//! given a [`Program`], and give back a [`Report`].

mod mazes;
mod program;
mod queues;
mod report;
mod runner;
mod setup_problem;
mod shrink;
mod startup_error;

use std::time::Duration;

pub use mazes::course::{Course, Promise, Scope};
pub use mazes::run::MazeRun;
pub use mazes::trial::MazeTrial;
pub use program::{Abort, Ending, Limits, Program, Run};
pub use queues::diagnose::ON_A_BOUND;
pub use queues::failing_input::FailingOperations;
pub use queues::requests::Request;
pub use queues::sequence::Bounds;
pub use queues::trial::QueueTrial;
pub use report::{FailingInput, Report, Score, SourceLine};
pub use setup_problem::{Inputs, NoGrade};

pub enum Trial {
    Mazes(Box<MazeTrial>),
    Queue(QueueTrial),
}

impl Trial {
    /// Tries `program`, and allows each run that `timeout`.
    pub fn run(&self, program: &mut dyn Program, timeout: Duration) -> Result<Report, Abort> {
        let runner = &mut runner::Runner::new(program, timeout);
        match self {
            Self::Mazes(trial) => trial.run(runner),
            Self::Queue(trial) => trial.run(runner),
        }
    }
}
