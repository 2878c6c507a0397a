//! `queue`.

use super::{by_hand, recorded};
use crate::grade::watch::solver::{RecordedSearch, Time};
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
    summary: "show what is in the queue",
    details: || QUEUE_DETAILS.into(),
    example: "queue nodes",
    keywords: || Keyword::flags(names_of(&LISTINGS)),
    parse,
    ..Command::BLANK
};

const QUEUE_DETAILS: &str = "\
The rooms are grouped by their distance from the entrance. `queue nodes` draws the nodes, their \
links and the two pointers. `set nodes on` draws them after every step. At the prompt `demo>`, \
it shows the demo queue.";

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
        None if words.is_at_number() => Listing::First(words.number("how many to list")?),
        None => Listing::Screenful,
    };
    Ok(Action::new(InScript::LastingIfDemo, move |shell| queue(shell, listing)))
}

fn queue(shell: &mut Shell, listing: Listing) -> CommandResult {
    if let Some((search, time)) =
        recorded::search_of(&shell.session).filter(|_| shell.session.active_demo().is_none())
    {
        return of_recorded_search(shell, &search, time, listing);
    }
    if let Some(report) = recorded::show_if_active(shell, |_| ()) {
        return Ok(report);
    }
    let count = if let Listing::First(count) = listing { Some(count) } else { None };
    if shell.session.active_demo().is_some() {
        return Ok(match count {
            Some(count) => by_hand::show(shell, |demo, notation| {
                view::demo::by_hand::list(demo, count, notation)
            }),
            None => by_hand::show_current(shell),
        });
    }
    let (search, notation) = (shell.session.search()?, shell.session.appearance.notation);
    let most = count.unwrap_or(usize::MAX);
    let fields = [
        shell.field("queue", || json::rooms(search.waiting().take(most))),
        search.ranking().and_then(|_| shell.field("scores", || json::scores(search, most))),
        search.bug().and_then(|_| {
            shell.field("lost", || json::rooms(search.losses().map(|loss| loss.position.room)))
        }),
    ];
    let view = |space| match listing {
        Listing::Nodes => view::queue::nodes(search, notation),
        Listing::Screenful | Listing::First(_) => view::queue::list(search, count, notation, space),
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

fn of_recorded_search(
    shell: &mut Shell,
    search: &RecordedSearch,
    time: Time,
    listing: Listing,
) -> CommandResult {
    let (found, space) = (recorded::found_in(search)?, shell.host.space());
    let most = if let Listing::First(count) = listing { count } else { usize::MAX };
    let rooms = || found.frontier.in_order(time).into_iter().take(most).map(|entry| entry.room);
    let field = shell.field("queue", || json::rooms(rooms()));
    let view = |space: Space| {
        let pointers = matches!(listing, Listing::Nodes)
            .then(|| view::recorded::search::pointers(search, time, space));
        let most = if let Listing::First(count) = listing {
            count
        } else {
            space.height.saturating_sub(4).max(2) * 4
        };
        pointers.flatten().unwrap_or_else(|| view::recorded::inquiries::queue(found, time, most))
    };
    shell.session.keep_view(view(Space::OF_PICTURE));
    Ok(Report::new(view(space)).with(field))
}
