//! The two kinds of recording, as files.

use super::recording::Recording;
use super::solver::{RecordedSearch, SearchRecording};
use super::timeline::Timeline;
use crate::interrupt::{Interrupt, Stopped};
use crate::text;

const TITLE: &str = "mazesh recording";
const VERSION: u32 = 1;
pub(super) const END_IS_MISSING: &str =
    "this recording is damaged: its end is missing. Save it again";
/// No recording that mazesh makes is larger.
pub const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Queue,
    Search,
}

impl Kind {
    const fn words(self) -> &'static str {
        match self {
            Self::Queue => "",
            Self::Search => "of a search",
        }
    }

    pub fn first_line(self) -> String {
        format!("{TITLE} {VERSION} {}", self.words()).trim_end().into()
    }
}

pub enum Opened {
    Queue(Box<Timeline>),
    Search(Box<RecordedSearch>),
}

/// Whether a file that begins with these `bytes` is a recording, of any version.
pub fn is_recording(bytes: &[u8]) -> bool {
    text::decode(&bytes[..bytes.len().min(256)]).text.trim_start().starts_with(TITLE)
}

/// The inner error says what is wrong with the file.
pub fn open(bytes: &[u8], interrupt: &dyn Interrupt) -> Result<Result<Opened, String>, Stopped> {
    let text = text::decode(bytes).text;
    let (title, rest) = text::split_line(text::without_end_mark(&text).trim_start());
    let title = title.trim_start_matches(TITLE).trim();
    let (version, kind) = title.split_once(' ').unwrap_or((title, ""));
    Ok(match version.parse::<u32>() {
        Ok(VERSION) if kind == Kind::Queue.words() => {
            Recording::read(rest).map(|recording| Opened::Queue(Timeline::of(recording).into()))
        }
        Ok(VERSION) if kind == Kind::Search.words() => match SearchRecording::read(rest) {
            Ok(recording) => {
                RecordedSearch::of(recording, interrupt)?.map(|one| Opened::Search(one.into()))
            }
            Err(why) => Err(why),
        },
        Ok(version) if version > VERSION => {
            Err(format!("this recording has version {version}, which needs a newer mazesh"))
        }
        _ => Err(format!(
            "this recording is damaged: its first line should be \"{}\" or \"{}\"",
            Kind::Queue.first_line(),
            Kind::Search.first_line()
        )),
    })
}

/// The message for an `error` in JSON that follows that many `lines_before`.
pub(super) fn damage(error: &serde_json::Error, lines_before: usize) -> String {
    let cause = if error.is_eof() { "its end is missing" } else { "it has been changed" };
    let (line, column) = (error.line() + lines_before, error.column());
    format!("this recording is damaged at line {line}, column {column}: {cause}. Save it again")
}
