//! The search. It can pause after any step, and it always takes the same steps.
//!
//! Start with [`algorithm`], which is the search itself. It works on a [`graph`], its [`marks`]
//! and a [`frontier`]. The [`engine`] repeats the step, and [`resumable`] holds the [`Search`]
//! that other code uses. Most of the other files answer questions about a search.

mod algorithm;
mod blocking_wall;
mod breakpoint;
mod costs;
mod engine;
mod exits;
mod frontier;
mod graph;
mod inspect;
pub mod lines;
mod losses;
mod marks;
mod paths;
mod position;
mod priority;
mod replay;
mod resumable;
mod samples;
mod settings;
mod step;

pub use algorithm::StepKind;
pub use breakpoint::{Breakpoint, BreakpointWatch, Condition};
pub use engine::Observer;
pub use exits::Exits;
pub use frontier::demo::DemoEntry;
pub use losses::Loss;
pub use marks::Progress;
pub use paths::{shortest_length, shortest_path_from};
pub use position::{Obstacle, Position, Visit};
pub use priority::{Offer, Ranking, Score};
pub use replay::{Absence, Replacement, TimeInQueue};
pub use resumable::{Search, State};
pub use settings::{FrontierKind, Marking, Order, Repeats, SETTINGS, Settings};
pub use step::{Neighbour, Outcome, Step};
