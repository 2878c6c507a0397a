//! Pictures for slides and handouts: one [`figure::Figure`], written as SVG, PNG or GIF.

mod animation;
mod board;
mod chain;
mod figure;
mod legend;
mod palette;
mod raster;
mod slide;
mod svg;
mod typeset;

use std::io::{self, Write};

pub use animation::Animation;
use figure::Figure;
use raster::Raster;
pub use slide::Plan;

use super::comparison::{self, Contender};
use super::{Appearance, Framing, Line, Screen, View, Zoom};
use crate::search::Search;

/// In letters, for the views that are text.
const SCREEN_WIDTH: usize = 90;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StillKind {
    Svg,
    Png,
}

pub struct Picture(Content);

enum Content {
    Figure(Figure),
    /// A maze that is too large for a slide, at a pixel a room.
    Rooms(Raster),
}

impl Picture {
    pub fn of_search(plan: Plan<'_>, search: &Search) -> Self {
        match plan.view {
            _ if slide::has_room_for(search) => {
                Self(Content::Figure(slide::of_search(plan, search)))
            }
            View::Queue | View::Explored => Self(Content::Rooms(Raster::of_rooms(search, 1))),
            view => {
                let appearance = Appearance { has_legend: plan.has_legend, ..Appearance::DEFAULT };
                let screen = Self::screen(appearance).with_zoom(Zoom::Small);
                Self::of_text(super::search::board(search, view, Framing::default(), screen))
            }
        }
    }

    pub fn of_comparison(contenders: &[Contender], appearance: Appearance) -> Self {
        if !slide::has_room_for(&contenders[0].search) {
            return Self::of_text(comparison::draw(contenders, Self::screen(appearance)));
        }
        Self(Content::Figure(slide::of_comparison(contenders, appearance.has_legend)))
    }

    /// What a view draws on the [screen for pictures](Self::screen).
    pub fn of_text(text: impl IntoIterator<Item = Line>) -> Self {
        const MOST_LINES: usize = 200;
        let lines = text.into_iter().flat_map(|line| line.wrapped(SCREEN_WIDTH));
        let lines: Vec<Line> =
            lines.take(MOST_LINES).map(|line| line.abridged(2 * SCREEN_WIDTH)).collect();
        Self(Content::Figure(slide::of_text(&lines)))
    }

    /// A picture is the same whatever terminal it was asked for on.
    pub const fn screen(appearance: Appearance) -> Screen {
        let Appearance { has_legend, has_nodes, language, .. } = appearance;
        let appearance = Appearance { has_legend, has_nodes, language, ..Appearance::DEFAULT };
        Screen {
            colour: true,
            is_for_show: true,
            appearance,
            tallest_enlarged: 16,
            ..Screen::page(SCREEN_WIDTH, 40)
        }
    }

    pub fn write(&self, kind: StillKind, out: &mut dyn Write) -> io::Result<()> {
        match (kind, &self.0) {
            (StillKind::Png, Content::Figure(figure)) => Raster::of_figure(figure).write_png(out),
            (StillKind::Png, Content::Rooms(raster)) => raster.write_png(out),
            (StillKind::Svg, Content::Figure(figure)) => svg::write(figure, out),
            (StillKind::Svg, Content::Rooms(raster)) => svg::write_raster(raster, out),
        }
    }
}
