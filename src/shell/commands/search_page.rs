//! `save FILE.html`: a page that steps through a search.

use super::contents::Contents;
use crate::interrupt::interruptible;
use crate::render::html::page::{self, Screen};
use crate::render::html::{self, Changes};
use crate::shell::failure::{CommandResult, fail};
use crate::shell::state::Shell;
use crate::text::grouped;
use crate::view::animation::Animation;

const MOST_STEPS: u64 = 20_000;
/// The bytes for the screens that stand in the page for a reader who has no JavaScript.
/// Each time that they take more, every second one is dropped.
const BYTES_OF_SCREENS: usize = 200_000;

pub fn contents<'a>(shell: &'a Shell, animation: Animation<'a>) -> CommandResult<Contents<'a>> {
    let (steps, mut animation) = (animation.steps_left(), animation.step_by_step());
    let (first, count) = (*steps.start(), steps.end() - steps.start());
    if count > MOST_STEPS {
        return Err(fail(format!(
            "this page would have {} steps, which is over the limit of {}. Choose some of them, as in `steps={first}..{}`, or save a .gif",
            grouped(count),
            grouped(MOST_STEPS),
            first + 1000
        )));
    }
    let (appearance, host) = (shell.session.appearance, &*shell.host);
    let write = move |file: &mut dyn std::io::Write| {
        let (mut changes, mut changed, mut screens) = (Changes::new(), Vec::new(), Vec::new());
        let mut steps_between_screens = 1;
        for step in interruptible(host, "step", steps) {
            let number = step?;
            let blocks = animation.narrated_frame(appearance, host)?;
            changes.add(&blocks, &changed, appearance.look, host)?;
            if (number - first).is_multiple_of(steps_between_screens) || animation.is_at_its_end() {
                let contents = html::draw(&blocks, appearance.look, host)?;
                screens.push(Screen { number, contents });
                let bytes: usize = screens.iter().map(|screen| screen.contents.0.len()).sum();
                if bytes > BYTES_OF_SCREENS && !animation.is_at_its_end() {
                    steps_between_screens = MOST_STEPS.min(2 * steps_between_screens);
                    screens.retain(|screen| {
                        (screen.number - first).is_multiple_of(steps_between_screens)
                    });
                }
            }
            drop(blocks);
            changed = animation.advance(|_| true, host)?;
        }
        let page = page::of_search(&animation.title(), &screens, &changes.finish()?);
        file.write_all(page.as_bytes()).map(|()| Vec::new())
    };
    Ok(Contents::new("a page of the search", Box::new(write)))
}
