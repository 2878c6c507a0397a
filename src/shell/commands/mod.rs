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
mod run;
mod save;
mod scripting;

mod set;
mod show;
mod step;
mod wave;

pub use board::bare_grid;
pub use check::judge_file;
pub use generate::seed_of_word;
pub use load::{load, load_quietly, no_offers, read_sample};
pub use load_request::{LoadRequest, is_option as is_load_option};

use super::command::{Commands, Group};

/// In the order of `help`.
pub const ALL: Commands = Commands {
    core: &Group {
        title: "The search",
        commands: &[
            load::LOAD,
            show::SHOW,
            step::STEP,
            run::RUN,
            goto::RESET,
            queue::QUEUE,
            save::SAVE,
        ],
    },
    others: &[
        Group {
            title: "Queue",
            commands: &[by_hand::ENQUEUE, by_hand::DEQUEUE, by_hand::PEEK, demo::DEMO],
        },
        Group { title: "Lines", commands: &[lines::NEXT, lines::INTO, lines::PREV] },
        Group {
            title: "Look",
            commands: &[inquiries::STATUS, inquiries::PATH, inquiries::WHY, animate::ANIMATE],
        },
        Group {
            title: "Debug",
            commands: &[goto::BACK, goto::GOTO, wave::WAVE, breakpoint::BREAK, compare::COMPARE],
        },
        Group {
            title: "Change",
            commands: &[
                set::SET,
                generate::GENERATE,
                generate::NEW,
                editor::EDIT,
                edit::WALL,
                edit::FLOOR,
                edit::COST,
                edit::UNDO,
            ],
        },
        Group {
            title: "Games",
            commands: &[play::PLAY, hunt::HUNT, play::GO, play::HINT, hunt::REVEAL, hunt::CHEAT],
        },
        Group { title: "Classroom", commands: &[check::CHECK, quiz::QUIZ] },
        Group {
            title: "Scripts",
            commands: &[
                scripting::SOURCE,
                scripting::ECHO,
                scripting::PAUSE,
                scripting::RESUME,
                expect::EXPECT,
            ],
        },
        Group {
            title: "Shell",
            commands: &[help::HELP, help::EXAMPLES, scripting::CLEAR, scripting::QUIT],
        },
    ],
};
