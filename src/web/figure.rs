//! Chooses what the page's figure shows.

use std::sync::Arc;

use crate::interrupt::Never;
use crate::maze::Size;
use crate::render::html::live::{self, DotCache, Figure, Part, Viewport};
use crate::report::{Block, Framing, Line, Report, Zoom, blocks};
use crate::shell::{Session, Shell, Wait, commands, lesson_page};
use crate::view::{self, Space, View};

/// Whether these `blocks` are a drawing for the figure, and not an answer for the transcript only.
pub fn is_figure(blocks: &[Block], session: &Session) -> bool {
    blocks.iter().flat_map(Block::parts).any(|block| match block {
        Block::Grid(_) | Block::Panels(_) | Block::Thumbnails(_) => true,
        Block::Nodes(_) | Block::Beside { .. } => {
            session.active_demo().is_some() || session.active_recording().is_some()
        }
        Block::Code(_) => session.active_recording().is_some(),
        _ => false,
    })
}

#[derive(Default)]
pub struct Stage {
    /// The last drawing of the current line, unless a later command has answered without one.
    report: Option<Vec<Block>>,
    /// The viewport of the last figure of the search, and what it was chosen for.
    viewport: Option<(Viewport, Subject)>,
    /// Whether the user has drawn since the last line. The rooms must then stay where they are.
    has_stroke: bool,
    dots: DotCache,
}

#[derive(Clone, Copy, PartialEq)]
struct Subject {
    size: Option<Size>,
    zoom: Zoom,
    steps: u64,
}

pub struct Drawn {
    pub figure: Figure,
    /// Whether its grid is the loaded maze with its search, so that a drag may edit it.
    pub is_of_search: bool,
}

impl Stage {
    pub fn note(&mut self, report: Report, is_figure: bool) {
        if is_figure {
            self.report = Some(report.blocks);
        } else if report.command.is_some() && (!report.blocks.is_empty() || report.error.is_some())
        {
            self.report = None;
        } else if let Some(blocks) = self.report.as_mut().filter(|_| report.command.is_none()) {
            // A quiz gives its verdict under its question.
            blocks.extend(report.blocks);
        }
    }

    pub fn begin_line(&mut self) {
        (self.report, self.has_stroke) = (None, false);
    }

    pub fn begin_stroke(&mut self) {
        (self.report, self.has_stroke) = (None, true);
    }

    /// `None` if the last figure should stay.
    pub fn draw(&mut self, shell: &Shell, wait: &Wait) -> Option<Drawn> {
        let (session, command) = (&shell.session, shell.current_command());
        let mut look = session.appearance.look;
        let (usual, code);
        let mut parts = match (wait, &self.report) {
            (Wait::Screen { frame, .. }, _) => {
                let frame = frame.as_ref()?;
                look = frame.look;
                let legend = frame.footer.iter().filter(|block| matches!(block, Block::Legend(_)));
                vec![Part::of(&frame.body), Part { blocks: legend.collect(), is_narration: false }]
            }
            (Wait::Key { .. }, _) if shell.can_turn_back().is_some() => lesson(shell),
            (Wait::Command(_) | Wait::Line { .. } | Wait::Key { .. }, Some(report)) => {
                vec![Part::of(report)]
            }
            _ => {
                usual = usual_view(session);
                vec![Part::of(&usual)]
            }
        };
        let grid = live::only_grid(&parts);
        let is_of_search = grid.zip(session.loaded.as_ref()).is_some_and(|(grid, loaded)| {
            Arc::ptr_eq(&grid.maze, &loaded.maze)
                && (grid.search.is_some() || grid.marked.is_empty())
        });
        let has_code =
            parts.iter().flat_map(|part| &part.blocks).any(|block| matches!(block, Block::Code(_)));
        let is_asking = command == Some("quiz") || matches!(wait, Wait::Key { .. });
        let wants_code = is_of_search && !has_code && !is_asking;
        if let Some(search) = session.search().ok().filter(|_| wants_code) {
            code =
                Block::Code(view::search_lines::code_at_rest(search, session.appearance.notation));
            // The words change their length at each step, so they come last, where they move nothing.
            let blocks = &mut parts[0].blocks;
            let words = blocks.iter().take_while(|block| block.rooms() == 0).count();
            blocks.rotate_left(words);
            blocks.insert(0, &code);
        }
        let size = session.loaded.as_ref().map(|loaded| loaded.maze.size());
        let subject = Subject { size, zoom: look.zoom, steps: session.steps() };
        // An answer in words, such as that of `why`, leaves the same rooms in sight.
        let is_in_words = self.report.is_none() && matches!(wait, Wait::Command(_));
        let kept = self.viewport.take().filter(|(_, old)| {
            is_of_search && old.size == size && (self.has_stroke || is_in_words && *old == subject)
        });
        let kept = kept.map(|(viewport, _)| viewport);
        let figure = live::figure(&parts, look, kept, &mut self.dots, &Never).ok()?;
        self.viewport =
            figure.viewport.clone().filter(|_| is_of_search).map(|viewport| (viewport, subject));
        Some(Drawn { figure, is_of_search })
    }
}

/// The last view if that is a drawing, and otherwise what the prompt is for.
fn usual_view(session: &Session) -> Vec<Block> {
    match (session.last_view().filter(|view| is_figure(view, session)), session.active_demo()) {
        (Some(view), _) => view.to_vec(),
        _ if let Some(watched) = session.active_recording() => watched.view(Space::OF_PAGE),
        (None, Some(demo)) => view::demo::by_hand::current(demo, session.appearance.notation),
        (None, None) => commands::draw_board(session, View::Queue, Framing::default())
            .unwrap_or_else(|_| {
                blocks![Line::prose(
                    "No maze is loaded. Choose one from Examples, or type `load yard`."
                )]
            }),
    }
}

fn lesson(shell: &Shell) -> Vec<Part<'_>> {
    let (mut parts, mut last_command) = (Vec::new(), "");
    for report in shell.screen_of_lesson() {
        let command = report.command.as_deref().unwrap_or_default();
        if lesson_page::replaces(report, last_command) {
            parts.pop();
        }
        if !lesson_page::is_left_out(command) {
            parts.push(Part { is_narration: command == "echo", ..Part::of(&report.blocks) });
            last_command = command;
        }
    }
    parts
}
