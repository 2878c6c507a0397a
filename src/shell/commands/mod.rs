//! The commands. Each is whole in its file: usage, help, completions, parser and action.
//!
//! To add one, write a [`Command`](super::command::Command) and name it in [`ALL`].

mod animate;
mod board;
mod breakpoint;
mod by_hand;
mod change;
mod check;
mod compare;
mod contents;
mod demo;
mod edit;
mod editor;
mod expect;
mod game_loop;
mod generate;
mod goto;
mod help;
mod hunt;
mod inquiries;
mod lines;
mod load;
mod load_request;
mod pen;
mod play;
mod queue;
mod quiz;
mod recorded;
mod run;
mod save;
mod scripting;
mod search_page;
mod set;
mod show;
mod step;
mod topics;
mod wave;
mod worksheets;

pub use board::{bare_grid, draw as draw_board};
pub use check::{is_source_code, judge_file};
pub use editor::stroke;
pub use generate::seed_of_word;
pub use load::{load, load_quietly, no_offers, read_sample};
pub use load_request::{LoadRequest, is_option as is_load_option};
pub use save::{check_target, save_page};

pub use recorded::open_watched;
pub use topics::ALL;
