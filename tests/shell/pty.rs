//! Running mazesh in a pseudo-terminal of 80x24.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{BINARY, TestFolder};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

pub struct Terminal {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub parser: vt100::Parser,
}

impl Terminal {
    pub fn open(folder: &TestFolder, arguments: &[&str]) -> Self {
        Self::open_with(folder, arguments, &[])
    }

    pub fn open_with(folder: &TestFolder, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        Self::start(folder, BINARY, arguments, variables)
    }

    pub fn start(
        folder: &TestFolder,
        program: &str,
        arguments: &[&str],
        variables: &[(&str, &str)],
    ) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(folder.path(""));
        command.env_clear();
        command.env("HOME", folder.path(""));
        command.env("TERM", "xterm-256color");
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            output,
            parser,
        }
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self
    }

    pub fn contents(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, is_met: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !is_met(self.parser.screen()) {
            let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(60)) else {
                panic!("never saw {what:?} in:\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    /// Waits until the line editor is reading, and its line ends with `text`.
    #[track_caller]
    pub fn prompts(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| {
            screen.bracketed_paste() && screen.contents().trim_end().ends_with(text)
        })
    }

    pub fn status(&mut self) -> u32 {
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
