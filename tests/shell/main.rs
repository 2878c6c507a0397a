//! Tests that drive the real binary.

mod broken;
mod cases;
mod check;
mod class_lists;
mod corpus;
mod costs;
mod debugger;
mod demo;
#[cfg(unix)]
mod editor;
mod edits;
mod encodings;
mod formats;
mod games;
mod generate;
mod handouts;
mod help;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod lessons;
mod library;
mod lines;
mod manual;
mod notation;
mod offers;
#[cfg(unix)]
mod own_queue;
mod own_search;
mod pages;
mod pictures;
mod priorities;
mod prompt;
mod properties;
#[cfg(unix)]
mod pty;
mod refusals;
mod replacing;
mod replays;
mod round_trips;
mod saving;
mod screens;
mod scripts;
mod slides;
#[cfg(unix)]
mod stress;
mod students;
mod styles;
mod support;
#[cfg(unix)]
mod terminal;
mod trial;
mod zoom;
