//! When a file leaves a question open: ask at the prompt, and elsewhere fail with the offers.

use std::num::NonZeroUsize;

use super::load_request::LoadRequest;
use crate::format::{self, Offer, ReadError};
use crate::shell::failure::{Done, Failure, Stop};
use crate::shell::json;
use crate::shell::state::Shell;
use crate::view::{self, Line, Style, Text};

/// An error lists no more offers than this. Its JSON has them all.
const MOST_LISTED: usize = 8;

/// Completes the `request` that led to `error` by asking, or else fails with what there is to offer.
pub fn settle(
    shell: &mut Shell,
    name: &str,
    bytes: &[u8],
    error: ReadError,
    request: &mut LoadRequest,
) -> Done {
    if let Some(count) = error.maze_count().filter(|_| shell.can_ask()) {
        let question = format!("{name} holds {count} mazes. Which one (1-{count})? ");
        let number = ask(shell, &question, "Type its number.", |typed| number_up_to(count, typed))?;
        request.hints.maze = Some(number);
        return Ok(());
    }
    let (offers, error) = shell.console.patiently(|| {
        Ok(crate::long_work::or_unwind(format::offers(
            bytes,
            &request.hints,
            error,
            &crate::long_work::Watched,
        )))
    })?;
    let offered: Vec<LoadRequest> =
        offers.iter().map(|offer| request.with_hints(offer.hints.clone())).collect();
    // An error that points at one place may be a typing mistake, which is for the file's owner to correct.
    if shell.can_ask() && error.place.is_none() && !offers.is_empty() {
        let heading = Line::plain(format!("{name}: {}", error.message));
        *request = ask_which(shell, heading, &offers, &offered, request)?;
        return Ok(());
    }
    let options = offered.iter().map(|one| json::string(&one.options()));
    shell.console.field("offers", || options.collect());
    let mut advice = listed(&offers, &offered);
    if let Some(first) =
        offered.first().filter(|_| shell.is_at_prompt() || !shell.scripts.is_empty())
    {
        advice.push(Line::plain("For the first of them, that is:"));
        advice.push(Line::rigid().then("  ").and(Style::Command, first.as_typed()));
    }
    Err(Failure { advice, ..Failure::in_file(name, error) }.into())
}

/// How to load the same without the questions.
pub fn shortcut(request: &LoadRequest) -> Line {
    Line::rigid().then("Next time: ").and(Style::Command, request.as_typed())
}

fn listed(offers: &[Offer], offered: &[LoadRequest]) -> Text {
    let options: Vec<String> =
        offered.iter().take(MOST_LISTED).map(LoadRequest::options_for_any_shell).collect();
    let lines = view::offers::with_outcomes(offers, &options, 2);
    let lines = lines.map(|line| Line::rigid().then("  ").join(&line));
    let heading = Line::plain("Put the options that are right after the file's name:");
    (!offers.is_empty()).then_some(heading).into_iter().chain(lines).collect()
}

/// Shows each offer as a small picture. The answer is a number, or else options of the user's own.
fn ask_which(
    shell: &mut Shell,
    heading: Line,
    offers: &[Offer],
    offered: &[LoadRequest],
    request: &LoadRequest,
) -> Done<LoadRequest> {
    let options: Vec<String> = offered.iter().map(LoadRequest::options).collect();
    shell.console.show(|screen| {
        let rest = screen.less(heading.height(screen.width) + 1);
        [vec![heading], view::offers::draw(offers, &options, rest)].concat()
    });
    let count = offers.len();
    let range = if count == 1 { "1".into() } else { format!("1-{count}") };
    let advice = "Type its number, or options of your own, such as wall=x floor=o.";
    ask(shell, &format!("Which is your maze ({range})? "), advice, |typed| {
        let numbered = number_up_to(count, typed).map(|number| offered[number.get() - 1].clone());
        numbered.or_else(|| request.with_typed_options(typed).ok().filter(|_| !typed.is_empty()))
    })
}

fn number_up_to(count: usize, typed: &str) -> Option<NonZeroUsize> {
    typed.parse().ok().filter(|number: &NonZeroUsize| number.get() <= count)
}

/// Asks until `read` takes the answer. Ctrl-C and Ctrl-D leave.
fn ask<T>(
    shell: &mut Shell,
    question: &str,
    advice: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Done<T> {
    while let Some(typed) = shell.ask(question)? {
        match read(typed.trim()) {
            Some(answer) => return Ok(answer),
            None => shell.console.aside([Line::plain(advice).and(Style::Dim, " (Ctrl-C leaves)")]),
        }
    }
    shell.console.say("nothing was loaded");
    Err(Stop::Cancelled)
}
