//! A search, or some of its steps, as a GIF.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::raster::Raster;
use super::slide::{self, Plan};
use crate::long_work;
use crate::maze::{Room, Size};
use crate::search::Search;

/// Of a larger maze, only every so many rooms get a pixel.
const MOST_PIXELS_A_SIDE: u32 = 1024;
const MOST_FRAMES: u64 = 120;
/// Compressing is most of the work, so a maze with more rooms than this gets half the frames.
const MOST_ROOMS_AT_FULL_RATE: u64 = 600 * 600;
/// Only a search that expands its repeats takes more, and it may never end.
const MOST_STEPS: u64 = 1 << 29;
/// In hundredths of a second, as all of a GIF's times are.
const LAST_DELAY: u16 = 300;

pub struct Animation<'a> {
    plan: Plan<'a>,
    /// At the first step that is shown.
    search: Search,
    last_step: u64,
}

impl<'a> Animation<'a> {
    /// Those `steps` of the search, or as many of them as it has. If it has none, this gives its last.
    pub fn of(plan: Plan<'a>, search: &Search, steps: &RangeInclusive<u64>) -> Result<Self, u64> {
        let (mut search, first_step) =
            (crate::long_work::or_unwind(search.for_replay()), *steps.start());
        search.advance(first_step.min(MOST_STEPS));
        if search.steps() < first_step {
            return Err(search.steps());
        }
        let mut ahead = search.clone();
        crate::long_work::or_unwind(
            ahead
                .try_advance(MOST_STEPS.min(*steps.end()) - first_step, &crate::long_work::Watched),
        );
        Ok(Self { plan, search, last_step: ahead.steps() })
    }

    pub fn write(self, out: &mut dyn Write) -> io::Result<()> {
        let Self { plan, search, last_step } = self;
        let steps = last_step - search.steps();
        let is_large = search.maze().size().area() > MOST_ROOMS_AT_FULL_RATE;
        let frames = if is_large { MOST_FRAMES / 2 } else { MOST_FRAMES };
        let steps_a_frame = steps.div_ceil(frames - 1).max(1);
        // Slow enough to read, and over in about fifteen seconds.
        let delay = (1500 * steps_a_frame / steps.max(1)).clamp(8, 50) as u16;

        let mut film = Film::new(plan, search);
        let (width, height) = (film.picture.width as u16, film.picture.height as u16);
        let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        let mut frame = film.picture.gif_frame(None);
        while film.search.steps() < last_step {
            long_work::heed("step", film.search.steps());
            frame.delay = delay;
            encoder.write_frame(&frame).map_err(io::Error::other)?;
            frame = film.next_frame(steps_a_frame.min(last_step - film.search.steps()));
        }
        frame.delay = LAST_DELAY;
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        encoder.into_inner().map(drop).map_err(io::Error::other)
    }
}

/// A search, and a picture that is kept up with it.
struct Film<'a> {
    plan: Plan<'a>,
    search: Search,
    picture: Raster,
    /// Rooms from one pixel to the next, if the picture is no slide.
    stride: Option<u32>,
}

impl<'a> Film<'a> {
    fn new(plan: Plan<'a>, search: Search) -> Self {
        let Size { cols, rows } = search.maze().size();
        let stride = cols.max(rows).div_ceil(MOST_PIXELS_A_SIDE);
        let (picture, stride) = match slide::has_room_for(&search) {
            true => (Raster::of_figure(&slide::frame(plan, &search)), None),
            false => (Raster::of_rooms(&search, stride), Some(stride)),
        };
        Self { plan, search, picture, stride }
    }

    fn next_frame(&mut self, steps: u64) -> gif::Frame<'static> {
        let shown = self.picture.clone();
        match self.stride {
            Some(stride) => self.repaint_what_changes(steps, stride),
            None => {
                self.search.advance(steps);
                self.picture.redraw(&slide::frame(self.plan, &self.search));
            }
        }
        self.picture.gif_frame(Some(shown))
    }

    /// A room changes its colour only when it is taken, left behind, added or lost, and at the end.
    fn repaint_what_changes(&mut self, steps: u64, stride: u32) {
        let width = self.picture.width;
        let mut is_touched = vec![false; (width * self.picture.height) as usize];
        let mut touched = Vec::new();
        let mut touch = |room: Room| {
            let has_pixel = room.row.is_multiple_of(stride) && room.col.is_multiple_of(stride);
            let pixel = (room.row / stride * width + room.col / stride) as usize;
            if has_pixel && !std::mem::replace(&mut is_touched[pixel], true) {
                touched.push(room);
            }
        };
        self.search.current().into_iter().for_each(|visit| touch(visit.position.room));
        self.search
            .visit_steps(steps, |step| step.enqueued().chain([step.room()]).for_each(&mut touch));
        self.search.losses().for_each(|loss| touch(loss.position.room));
        self.search.path().into_iter().flatten().for_each(touch);
        self.picture.paint(&self.search, stride, touched.into_iter());
    }
}
