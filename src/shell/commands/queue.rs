//! `queue`.

use crate::report::Report;
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::CommandResult;
use crate::shell::json;
use crate::shell::keywords::Keyword;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words, names_of};
use crate::view::{self, Space};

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

fn queue(shell: &mut Shell, listing: Listing) -> CommandResult {
    shell.session.switch_to_maze();
    let search = shell.session.search()?;
    let count = if let Listing::First(count) = listing { Some(count) } else { None };
    let most = count.unwrap_or(usize::MAX);
    let fields = [
        shell.field("queue", || json::rooms(search.waiting().take(most))),
        search.ranking().and_then(|_| shell.field("scores", || json::scores(search, most))),
        search.bug().and_then(|_| {
            shell.field("lost", || json::rooms(search.losses().map(|loss| loss.position.room)))
        }),
    ];
    let view = |space| match listing {
        Listing::Nodes => view::queue::nodes(search),
        Listing::Screenful | Listing::First(_) => view::queue::list(search, count, space),
    };
    let on_screen = view(shell.host.space());
    let for_picture = if matches!(listing, Listing::Screenful) {
        view(Space::OF_PICTURE)
    } else {
        on_screen.clone()
    };
    shell.session.keep_view_of_search(for_picture);
    Ok(Report::new(on_screen).with(fields.into_iter().flatten()))
}
