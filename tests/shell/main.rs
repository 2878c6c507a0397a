//! Tests that drive the real binary.

mod check;
mod corpus;
mod debugger;
mod formats;
mod games;
mod generate;
mod handouts;
mod manual;
mod pictures;
mod properties;
mod refusals;
mod saving;
mod scripts;
mod students;
mod support;
#[cfg(unix)]
mod terminal;
