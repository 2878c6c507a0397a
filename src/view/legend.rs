//! What the symbols of a grid mean.

use super::View;
use super::scene::{LAST_NUMBERED, Scene, waiting_style};
use super::terms::Terms;
use crate::maze::{Maze, MazeKind};
use crate::report::{Cell, Dot, Labels, Legend, Style, Symbol};
use crate::search::State;

/// The important symbols are those that the search has put in the grid just now.
pub fn of_search(scene: &Scene) -> Legend {
    Legend {
        of_rooms: of_rooms(scene),
        of_dots: of_dots(scene, scene.is_shaded()),
        of_dots_without_shades: of_dots(scene, false),
    }
}

/// The `symbols`, and then what else a `maze` may show.
pub fn of_maze(mut symbols: Vec<Symbol>, maze: &Maze) -> Legend {
    let usual = [wall(), floor(), entrance(), exit()].into_iter().chain(costly(maze));
    let others: Vec<Symbol> = usual
        .filter(|usual| symbols.iter().all(|symbol| symbol.sample.style != usual.sample.style))
        .collect();
    symbols.extend(others.into_iter().map(|symbol| symbol.important_if(false)));
    symbols.extend(key_and_door(maze, true));
    Legend { of_rooms: symbols, ..Legend::default() }
}

fn wall() -> Symbol {
    Symbol::new(Style::Wall, "#", "wall")
}

fn floor() -> Symbol {
    Symbol::new(Style::Floor, ".", "floor").important_if(false)
}

fn entrance() -> Symbol {
    Symbol::new(Style::Entrance, "o", "entrance")
}

pub fn exit() -> Symbol {
    Symbol::new(Style::Exit, "*", "exit")
}

pub fn lost() -> Symbol {
    Symbol::new(Style::Lost, "!", "lost")
}

/// With the first cost that the maze has.
pub fn costly(maze: &Maze) -> Option<Symbol> {
    Some(Symbol::of(Cell::costly(maze.costs().first_costly()?), "cost").in_full("cost to enter"))
}

fn of_rooms(scene: &Scene) -> Vec<Symbol> {
    let (search, view, maze) = (&scene.search, scene.view, scene.search.maze());
    let (has_path, is_under_way) = (view.has_path(search), search.state() == State::Searching);
    // The plainest symbols give way to the neighbour's, so that the legend keeps to one line.
    let has_neighbour = search.current_neighbour().is_some() && view == View::Queue;
    let has_wall = !has_neighbour
        && !scene.is_being_edited
        && maze.kind() == MazeKind::Blocks
        && !maze.has_costs();
    let has_ends = !has_neighbour && view.labels() != Labels::Numbers;

    let mut of_search = Vec::from_iter(costly(maze));
    of_search.extend([
        Symbol::new(Style::Current, "@", Terms::of(search).just_taken)
            .important_if(is_under_way && (has_path || view == View::Queue)),
        view.explored_symbol().important_if(search.steps() > 0),
        waiting(scene).important_if(search.queue_len() > 0 && view != View::Path),
        lost().important_if(search.loss_count() > 0),
        Symbol::new(Style::Neighbour, "?", "neighbour").important_if(has_neighbour),
        Symbol::new(Style::Path, "•", if is_under_way { "path so far" } else { "path" })
            .in_full("path")
            .important_if(has_path),
    ]);
    if view == View::Estimate {
        of_search.iter_mut().for_each(|symbol| symbol.is_important = false);
        of_search.push(
            Symbol::new(Style::Dim, "2", "moves to the nearest exit, if there were no walls")
                .in_full("moves to the nearest exit"),
        );
    }
    let of_maze = vec![
        wall().important_if(has_wall),
        floor(),
        entrance().important_if(has_ends),
        exit().important_if(has_ends),
    ];
    [of_maze, of_search, key_and_door(maze, true)].concat()
}

fn waiting(Scene { search, view, .. }: &Scene) -> Symbol {
    let style = waiting_style(search, search.next_to_dequeue().map_or(0, |visit| visit.distance));
    let symbol = match view.waiting_symbol() {
        Some((sample, meaning)) => Symbol::new(style, sample, meaning),
        None if search.queue_len() > LAST_NUMBERED => Symbol::new(style, "1-99, q", "waiting"),
        None => Symbol::new(style, "1", Terms::of(search).place),
    };
    symbol.in_full(if *view == View::Queue { Terms::of(search).place } else { "waiting" })
}

fn of_dots(scene: &Scene, is_shaded: bool) -> Vec<Symbol> {
    let (search, view) = (&scene.search, scene.view);
    let dot = |dot: Dot, meaning| Symbol::new(Style::Dots(dot, dot), "", meaning);
    let has_begun = search.steps() > 0;
    let explored = match is_shaded {
        true => vec![dot(Dot::Explored(0), "near"), dot(Dot::Explored(Dot::SHADES - 1), "far")],
        false => vec![dot(Dot::Explored(Dot::SHADES / 2), "explored")],
    };
    let mut symbols = vec![
        dot(Dot::Wall, "wall"),
        entrance(),
        exit(),
        dot(Dot::Costly, "extra cost").important_if(search.maze().has_costs()),
        Symbol::new(Style::Current, "@", Terms::of(search).just_taken)
            .important_if(search.state() == State::Searching),
    ];
    symbols.extend(explored.into_iter().map(|symbol| symbol.important_if(has_begun)));
    symbols.extend([
        dot(Dot::Waiting, "waiting")
            .important_if(has_begun && search.queue_len() > 0 && view != View::Path),
        lost().important_if(search.loss_count() > 0),
        dot(Dot::Path, "path").important_if(view.has_path(search)),
    ]);
    symbols.extend(key_and_door(search.maze(), false));
    symbols
}

/// In a dot there is no space to `number_the_key`.
fn key_and_door(maze: &Maze, number_the_key: bool) -> Vec<Symbol> {
    let Some(colour) = maze.door_colours().with(maze.all_keys()).colours().next() else {
        return Vec::new();
    };
    let (style, number) = (Style::Key(colour), colour.number().to_string());
    let key = if number_the_key { format!("k{number}") } else { "k".into() };
    vec![
        Symbol::new(style, key, "key").in_full("key and its door"),
        Symbol::new(style, number, "door"),
    ]
}
