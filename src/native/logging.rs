//! The `--log` file, and what happens on a panic.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;
use std::time::SystemTime;

use log::{LevelFilter, Log, Metadata, Record};

use super::terminal::fullscreen;
use crate::shell::failure::cause;
use crate::text;

/// A log that cannot be written is worth one warning, which waits here to be shown.
static WARNING: Mutex<Option<String>> = Mutex::new(None);

struct Logger {
    file: File,
    name: String,
}

impl Log for Logger {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        // The line editor logs every key press.
        metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            let time = humantime::format_rfc3339_millis(SystemTime::now());
            let line = format!(
                "{time} {:5} {}\n",
                record.level(),
                text::printable(&record.args().to_string())
            );
            // One write a line, so that two shells can share a log.
            if let Err(error) = (&self.file).write_all(line.as_bytes())
                && let Ok(mut warning) = WARNING.lock()
            {
                log::set_max_level(LevelFilter::Off);
                let (name, cause) = (&self.name, cause(&error));
                *warning =
                    Some(format!("cannot write the log {name}: {cause}; logging has stopped"));
            }
        }
    }

    fn flush(&self) {}
}

pub fn start(path: &Path, level: LevelFilter) -> io::Result<()> {
    let file = File::options().create(true).append(true).open(path)?;
    log::set_boxed_logger(Box::new(Logger { file, name: path.display().to_string() }))
        .map_err(io::Error::other)?;
    log::set_max_level(level);
    Ok(())
}

pub fn take_warning() -> Option<String> {
    WARNING.lock().ok()?.take()
}

/// Makes a panic restore the terminal, reach the log, and leave a short message.
pub fn install_panic_handler() {
    std::panic::set_hook(Box::new(|panic| {
        fullscreen::restore();
        let report = panic.to_string().replace('\n', " ");
        log::error!("{report}");
        let _ = writeln!(
            io::stderr(),
            "error: this is a bug in mazesh, which {}",
            text::printable(&report)
        );
    }));
}
