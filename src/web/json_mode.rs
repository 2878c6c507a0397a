//! Commands with no person to watch them, so that tests can compare this build with the binary.

use std::rc::Rc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::interrupt::Never;
use crate::render::json;
use crate::render::terminal::Screen;
use crate::shell::script::{Script, ScriptSource};
use crate::shell::{Event, FrontEnd, Host, Shell, Wait};

pub fn run(host: Rc<dyn Host>, commands: &str, keeps_going: bool) -> Value {
    let screen = Screen::of_file(host.space().width, host.space().height);
    let front_end = FrontEnd {
        wants_fields: true,
        is_live: false,
        can_draw_in_place: false,
        frame_time: Duration::ZERO,
    };
    let (mut shell, mut objects) = (Shell::new(host, front_end), Vec::new());
    shell.script_options.keep_going = keeps_going;
    let mut response =
        shell.start_script(Script::of_text("-c", ScriptSource::Text, commands.into()));
    loop {
        objects.extend(
            response
                .reports
                .into_iter()
                .flat_map(|report| json::object(report, screen, &Never))
                .flatten(),
        );
        response = match response.wait {
            Wait::Command(_) => return json!({ "status": shell.status as u8, "objects": objects }),
            Wait::Tick => shell.handle(Event::Tick),
            _ => shell.handle(Event::Interrupt),
        };
    }
}
