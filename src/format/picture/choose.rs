//! The rule for which of a picture's two tones is the wall.

use crate::format::{ends, outer_wall};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Maze, MazeKind};

/// An outer wall adds one room on each side. What adds more than that is a margin.
const WIDTH_OF_TWO_WALLS: u32 = 2;

pub const DARK: usize = 0;
pub const LIGHT: usize = 1;

/// Which tone is the wall, given the maze that each tone would make. Walls are dark by convention.
/// They are light if they are thin, or if only they make an outer wall. `None` means that the user
/// must say.
pub fn wall_tone(
    dark: Option<&Maze>,
    light: Option<&Maze>,
    interrupt: &dyn Interrupt,
) -> Result<Option<usize>, Stopped> {
    let is_thin = |maze: &Maze| maze.kind() == MazeKind::Lines;
    let light = match light {
        Some(maze) if is_thin(maze) || outer_wall::makes_a_maze(maze, interrupt)? => maze,
        _ => return Ok(Some(DARK)),
    };
    Ok(match dark {
        Some(dark) if is_thin(dark) => Some(DARK),
        Some(dark) if !is_thin(light) && outer_wall::is_whole(dark) => {
            between_outer_walls(dark, light)
        }
        _ => Some(LIGHT),
    })
}

/// Chooses a tone when each makes an outer wall, one inside the other.
/// Either the outer one is a margin, or the inner one is a corridor.
fn between_outer_walls(dark: &Maze, light: &Maze) -> Option<usize> {
    let ((outer, outer_tone), (inner, inner_tone)) = if dark.size().area() > light.size().area() {
        ((dark, DARK), (light, LIGHT))
    } else {
        ((light, LIGHT), (dark, DARK))
    };
    let has_gaps = outer_wall::open_rooms(outer).next().is_some();
    let (large, small) = (outer.size(), inner.size());
    let wider_by = large.cols.saturating_sub(small.cols).min(large.rows.saturating_sub(small.rows));
    let is_inner_broken = outer_wall::open_rooms(inner).any(|room| !inner.is_end(room));
    match [outer, inner].map(|maze| ends::missing_ends(maze) == 0) {
        _ if wider_by == 0 => Some(DARK),
        // A margin has no gaps, and may be of any thickness.
        _ if has_gaps => Some(outer_tone),
        _ if wider_by > WIDTH_OF_TWO_WALLS => Some(inner_tone),
        [false, true] => Some(inner_tone),
        [true, true] if is_inner_broken == (inner_tone == DARK) => None,
        _ => Some(DARK),
    }
}
