//! The line editor: reading a command, its history, and questions.

use super::console::Console;
use super::fullscreen::{self, understands_escapes};
use crate::render::terminal::{Screen, styled};
use crate::report::{Line, Look, Style};
use crate::shell::completion::{self, Candidate, Suggestion, highlighted};
use crate::shell::failure::{CommandResult, Stop, fail};
use crate::shell::grammar::LINE_LIMIT;
use crate::shell::keywords::Vocabulary;
use crate::shell::{Host, Shell};
use crate::text;
use etcetera::BaseStrategy;
use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{Behavior, ColorMode, CompletionType, Config, Context, Editor, Helper};
use std::borrow::Cow;
use std::env;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::rc::Rc;

pub struct LineEditor {
    editor: Editor<Assistant, FileHistory>,
    /// `None` once it has proved unwritable.
    history_file: Option<PathBuf>,
    vocabulary: Rc<Vocabulary>,
    /// Whether prompts go to standard error, since rustyline would put them among the output.
    prompts_aside: bool,
}

impl LineEditor {
    pub fn open(console: &Console, vocabulary: Vocabulary) -> CommandResult<Self> {
        fullscreen::guard_against_signals();
        let mut editor =
            config(console).and_then(Editor::with_config).map_err(|error| broken(&error))?;
        let history_file = history_file();
        if let Some(path) = &history_file {
            let _ = editor.load_history(path);
        }
        let prompts_aside = !console.front_end.is_live && is_too_simple_to_edit_on();
        Ok(Self { editor, history_file, vocabulary: Rc::new(vocabulary), prompts_aside })
    }

    /// What is typed at the prompt, or `None` if the line is cleared.
    pub fn read_command(
        &mut self,
        shell: &mut Shell,
        console: &Console,
    ) -> CommandResult<Option<String>> {
        let (prompt, screen) =
            (&shell.session.prompt(), screen_of(console, shell.session.appearance.look));
        self.editor.set_helper(Some(Assistant {
            screen,
            vocabulary: self.vocabulary.clone(),
            host: shell.host.clone(),
        }));
        let typed = match self.read_line(prompt.text(), &styled(prompt, screen)) {
            Ok(typed) => typed,
            Err(ReadlineError::Eof) => return Ok(Some("quit".to_owned())),
            Err(ReadlineError::Interrupted) => return Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                return Ok(None);
            }
            Err(error) => return Err(broken(&error)),
        };
        let _ = self.editor.add_history_entry(text::printable(&typed.trim().replace('\n', "; ")));
        if self.history_file.take_if(|path| self.editor.append_history(path).is_err()).is_some() {
            shell.warn(
                "cannot write the history file, so your commands will not be remembered next time",
            );
        }
        Ok(Some(typed))
    }

    /// The answer to `question`, or `None` at the end of input or on Ctrl-C.
    pub fn ask(&mut self, question: &str) -> CommandResult<Option<String>> {
        self.editor.set_helper(None);
        let question = text::printable(question);
        match self.read_line(&question, &question) {
            Ok(answer) => Ok(Some(answer)),
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
            Err(error) => Err(broken(&error)),
        }
    }

    fn read_line(&mut self, prompt: &str, in_colour: &str) -> rustyline::Result<String> {
        if self.prompts_aside {
            let _ = write!(io::stderr(), "{prompt}");
            return self.editor.readline("");
        }
        self.editor.readline(&(prompt, in_colour))
    }
}

/// The line editor writes for itself, and no one translates its colours.
fn screen_of(console: &Console, look: Look) -> Screen {
    let screen = console.screen(look);
    Screen { colour: screen.colour && understands_escapes(), ..screen }
}

/// On these terminals rustyline only prints the prompt and reads a line.
fn is_too_simple_to_edit_on() -> bool {
    env::var("TERM").is_ok_and(|name| ["dumb", "cons25", "emacs"].contains(&&*name.to_lowercase()))
}

/// Asks on standard error, for when there is no prompt.
pub fn ask_without_editing(question: &str) -> Option<String> {
    let _ = write!(io::stderr(), "{}", text::printable(question));
    let mut answer = Vec::new();
    let length = io::stdin().lock().take(LINE_LIMIT as u64).read_until(b'\n', &mut answer);
    if !io::stdin().is_terminal() {
        let _ = writeln!(io::stderr());
    }
    (length.unwrap_or(0) > 0).then(|| text::decode(&answer).text.trim().to_owned())
}

fn config(console: &Console) -> rustyline::Result<Config> {
    // Keeps the prompt out of standard output when that is a file, or is meant for JSON.
    let behavior = if console.front_end.is_live { Behavior::Stdio } else { Behavior::PreferTerm };
    let colour = if screen_of(console, Look::default()).colour {
        ColorMode::Forced
    } else {
        ColorMode::Disabled
    };
    let builder = Config::builder().max_history_size(1000)?.completion_type(CompletionType::List);
    Ok(builder.behavior(behavior).color_mode(colour).build())
}

fn history_file() -> Option<PathBuf> {
    let folder = etcetera::choose_base_strategy().ok()?.data_dir().join("mazesh");
    std::fs::create_dir_all(&folder).ok()?;
    Some(folder.join("history"))
}

fn broken(error: &ReadlineError) -> Stop {
    fail(format!("cannot read from the terminal: {error}"))
}

/// What rustyline calls on as a line is typed.
struct Assistant {
    host: Rc<dyn Host>,
    screen: Screen,
    vocabulary: Rc<Vocabulary>,
}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let line = &line[..cursor];
        let candidates = completion::candidates(&*self.host, &self.vocabulary, line).into_iter();
        let pairs =
            candidates.map(|Candidate { display, replacement }| Pair { display, replacement });
        Ok((completion::start_of_word(line), pairs.collect()))
    }
}

impl Hint for Suggestion {
    fn display(&self) -> &str {
        &self.text
    }

    fn completion(&self) -> Option<&str> {
        self.is_acceptable.then_some(&self.text)
    }
}

impl Hinter for Assistant {
    type Hint = Suggestion;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<Suggestion> {
        // Without colour a hint would pass for typed text.
        if cursor < line.len() || !self.screen.colour {
            return None;
        }
        completion::hint(&self.vocabulary, line)
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        // What is typed is shown as it is, even after `set glyphs ascii`.
        let screen = Screen { look: Look::default(), ..self.screen };
        let render = |line| styled(&highlighted(&self.vocabulary, line), screen);
        line.split('\n').map(render).collect::<Vec<_>>().join("\n").into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        styled(&Line::new(Style::Dim, hint), self.screen).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        self.screen.colour && kind != CmdKind::MoveCursor
    }
}

impl Validator for Assistant {}
impl Helper for Assistant {}
