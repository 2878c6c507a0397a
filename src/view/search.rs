//! The screen of a search: the grid, the queue and the legend.

use super::canvas::{Canvas, place_width};
use super::overview::{self, Overview, Shading};
use super::scene::{Cell, Scene};
use super::window::digits;
use super::{Framing, Line, Screen, Text, View, legend, queue};
use crate::maze::{Keys, Maze};
use crate::search::Search;

/// The grid with the queue under it, in as many lines as the screen has.
pub fn board(
    search: &Search,
    view: View,
    framing: Framing,
    screen: Screen,
) -> Box<dyn Iterator<Item = Line> + '_> {
    let below = beneath(search, view, screen);
    if !is_small(search.maze(), view, framing, screen.less(below.len())) {
        return Box::new(grid(search, view, framing, screen.less(below.len())).chain(below));
    }
    let (mut below, shading) = (queue_beneath(search, screen), Shading::affordable_for(search));
    if screen.appearance.has_legend {
        below.extend(legend::flowed(overview::symbols(search, view, shading, screen), screen));
    }
    let overview = Overview::of_search(search, view, shading, screen.less(below.len()));
    // The caption takes the blank line.
    below[0] = overview.caption();
    Box::new(overview.draw().into_iter().chain(below))
}

/// One who asks for a part of the maze, or for all of it, wants to see its rooms.
fn is_small(maze: &Maze, view: View, framing: Framing, screen: Screen) -> bool {
    framing == Framing::default() && overview::is_called_for(maze, view, screen)
}

/// The queue and the legend.
pub(super) fn beneath(search: &Search, view: View, screen: Screen) -> Text {
    let mut text = queue_beneath(search, screen);
    if screen.appearance.has_legend {
        text.extend(legend::of_search(search, view, screen));
    }
    text
}

/// A blank line, and the queue.
fn queue_beneath(search: &Search, screen: Screen) -> Text {
    let mut text = vec![Line::default()];
    if screen.appearance.has_nodes {
        text.extend(queue::nodes(search, Screen { height: (screen.height / 3).max(8), ..screen }));
    } else {
        text.push(queue::line(search, screen));
    }
    text
}

/// A maze that cannot be searched yet.
pub fn maze_alone(
    maze: &Maze,
    framing: Framing,
    screen: Screen,
) -> Box<dyn Iterator<Item = Line> + '_> {
    if is_small(maze, View::Queue, framing, screen) {
        let overview = Overview::new(maze, screen.less(1));
        return Box::new(overview.draw().into_iter().chain([overview.caption()]));
    }
    let canvas = Canvas::new(maze, 2, framing, maze.entrance().unwrap_or_default(), screen);
    Box::new(canvas.lines(Keys::NONE, move |room| Cell::at_rest(maze, room)))
}

pub(super) fn grid(
    search: &Search,
    view: View,
    framing: Framing,
    screen: Screen,
) -> impl Iterator<Item = Line> {
    let focus = search.current().map_or(search.start().room, |visit| visit.position.room);
    let canvas_for = |width| Canvas::new(search.maze(), width, framing, focus, screen);
    let canvas = canvas_for(match view {
        View::Order => digits(search.steps()) + 1,
        View::Distance => digits(greatest_distance(search)) + 1,
        View::Cost | View::Estimate => {
            let in_sight = view.numbers(search, &canvas_for(2).window);
            digits(in_sight.into_values().max().unwrap_or(0)) + 1
        }
        View::Path => 2,
        View::Queue | View::Explored | View::Parents => place_width(search.maze(), screen),
    });
    let scene = Scene::new(search, view, &canvas.window);
    canvas.lines(Keys::NONE, move |room| scene.cell(room))
}

fn greatest_distance(search: &Search) -> u64 {
    let mut greatest = 0;
    let _ = search.replay(&crate::long_work::Watched, |step| {
        greatest = step.added().fold(greatest, |most, visit| most.max(visit.distance))
    });
    greatest.into()
}
