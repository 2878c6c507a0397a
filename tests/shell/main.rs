//! Tests that drive the real binary.

mod cases;
mod check;
mod corpus;
mod debugger;
mod encodings;
mod formats;
mod games;
mod generate;
mod handouts;
mod library;
mod manual;
mod pictures;
mod properties;
mod refusals;
mod saving;
mod screens;
mod scripts;
mod students;
mod support;
#[cfg(unix)]
mod terminal;
