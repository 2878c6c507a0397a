//! The pictures that `save` writes.

use std::ops::RangeInclusive;

use crate::shell::failure::{Done, fail};
use crate::shell::last_view::LastView;
use crate::shell::session::Session;
use crate::text::grouped;
use crate::view::picture::{Animation, Picture, Plan};
use crate::view::{self, Appearance, Framing, View};

fn plan(session: &Session, view: View, appearance: Appearance) -> Done<Plan<'_>> {
    Ok(Plan { name: &session.loaded()?.name, view, has_legend: appearance.has_legend })
}

pub fn of_this_step(session: &Session, view: View, appearance: Appearance) -> Done<Picture> {
    Ok(Picture::of_search(plan(session, view, appearance)?, session.search()?))
}

pub fn of_steps<'a>(
    session: &'a Session,
    steps: &RangeInclusive<u64>,
    appearance: Appearance,
) -> Done<Animation<'a>> {
    let animation =
        Animation::of(plan(session, View::Queue, appearance)?, session.search()?, steps);
    animation.map_err(|last| {
        fail(format!("the search ends at step {}, before those steps", grouped(last)))
    })
}

pub fn of_the_last_view(session: &Session, appearance: Appearance) -> Done<Picture> {
    let nothing = || fail("nothing has been drawn yet; try `load yard`, or `enqueue A B C`");
    let screen = Picture::screen(appearance);
    Ok(match session.last_view.as_ref().ok_or_else(nothing)? {
        LastView::Grid(_) if session.search().is_err() => Picture::of_text(
            view::search::maze_alone(&session.loaded()?.maze, Framing::default(), screen),
        ),
        LastView::Grid(view) => of_this_step(session, *view, appearance)?,
        LastView::Comparison(contenders) => Picture::of_comparison(contenders, appearance),
        LastView::OfSearch(draw) => Picture::of_text(draw(session.search()?, screen)),
        LastView::OfDemo(draw) => {
            Picture::of_text(draw(session.demo.as_ref().ok_or_else(nothing)?, screen))
        }
        LastView::Game => {
            let game =
                session.games.last().ok_or_else(|| fail("that game has ended with its maze"))?;
            Picture::of_text(view::game::draw(game, &[], screen))
        }
        LastView::Fixed(draw) => Picture::of_text(draw(screen)),
    })
}
