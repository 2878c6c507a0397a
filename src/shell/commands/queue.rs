//! `queue`.

use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::Done;
use crate::shell::json;
use crate::shell::keywords::Keyword;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words, names_of};
use crate::view;

pub const QUEUE: Command = Command {
    name: "queue",
    mistaken_for: &["stack"],
    usage: "queue [N|all|nodes]",
    summary: "list the queue from head to tail",
    details: || QUEUE_DETAILS.into(),
    example: "queue nodes",
    keywords: || Keyword::flags(names_of(&LISTINGS)),
    parse,
    ..Command::BLANK
};

const QUEUE_DETAILS: &str = "\
Rooms are grouped by distance. `queue nodes` draws the linked nodes, their `next` \
links, and the `head` and `tail` pointers. `set nodes on` keeps them under every step. \
A priority queue is listed in the order of leaving, and drawn as a tree above its array.";

#[derive(Clone, Copy)]
enum Listing {
    Screenful,
    First(usize),
    Nodes,
}

const LISTINGS: [(&str, Listing); 2] =
    [("all", Listing::First(usize::MAX)), ("nodes", Listing::Nodes)];

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let listing = match words.keyword(&LISTINGS) {
        Some(named) => named,
        None if words.is_at_number() => Listing::First(words.number("how many rooms")?),
        None => Listing::Screenful,
    };
    Ok(Action::new(InScript::AsTyped, move |shell| queue(shell, listing)))
}

fn queue(shell: &mut Shell, listing: Listing) -> Done {
    shell.session.turn_to_maze();
    let search = shell.session.search()?;
    let count = if let Listing::First(count) = listing { Some(count) } else { None };
    shell
        .console
        .field("queue", || json::rooms(search.waiting().take(count.unwrap_or(usize::MAX))));
    if search.ranking().is_some() {
        shell.console.field("scores", || json::scores(search, count.unwrap_or(usize::MAX)));
    }
    if search.bug().is_some() {
        shell.console.field("lost", || json::rooms(search.losses().map(|loss| loss.position.room)));
    }
    shell.show_search(move |search, screen| match listing {
        Listing::Nodes => view::queue::nodes(search, screen),
        Listing::Screenful | Listing::First(_) => view::queue::list(search, count, screen),
    })
}
