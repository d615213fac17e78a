//! Everything that is printed goes through here.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use judge_core::case::Cases;
use judge_core::judging::Judgement;
use judge_core::report::{BAD, CAUTION};
use judge_core::text::{self, Text, clip, printable, printable_lines};

use crate::view::columns::wrap;

/// The exit codes, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    NotAccepted = 1,
    CouldNotJudge = 2,
}

impl Exit {
    pub fn of(judgement: &Judgement) -> Exit {
        if judgement.verdict().is_failure() {
            Exit::NotAccepted
        } else if judgement.is_in_doubt() {
            Exit::CouldNotJudge
        } else {
            Exit::Done
        }
    }
}

/// For prose.
pub fn say(text: &str) -> Result<()> {
    say_as_is(&fitted(text))
}

/// For text that a program will read, such as JSON, code or a command. It is not an error if the reader has
/// closed the pipe, as `head` does. The exit code still gives the verdict.
pub fn say_as_is(text: &str) -> Result<()> {
    match writeln!(anstream::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the output"),
    }
}

pub fn to_stderr(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// As in Markdown, an indented line of the message is code or a command, and stays whole.
pub fn error(message: &str) {
    for line in format!("{BAD}error:{BAD:#} {}", printable_lines(message)).lines() {
        to_stderr(&if line.starts_with(' ') { line.into() } else { fitted(line) });
    }
}

pub fn warning(message: &str) {
    to_stderr(&fitted(&format!("{CAUTION}warning:{CAUTION:#} {}", printable(message))));
}

pub fn read_paste() -> Result<Text> {
    if io::stdin().is_terminal() {
        to_stderr("Paste the text, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    text::read("the paste", io::stdin())
}

/// Prints the warnings and errors from reading cases, and returns the exit code for them.
pub fn print_problems(cases: &Cases) -> Exit {
    cases.warnings.iter().for_each(|message| warning(message));
    cases.errors.iter().for_each(|message| error(message));
    if cases.errors.is_empty() { Exit::Done } else { Exit::CouldNotJudge }
}

/// Several threads may start the same one-time set-up.
pub fn to_stderr_once(text: &str) {
    static SHOWN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if SHOWN.lock().is_ok_and(|mut shown| shown.insert(text.into())) {
        to_stderr(text);
    }
}

/// One line on stderr. A terminal redraws it. A log gets a new line now and then, if it has changed.
pub struct Progress {
    last_shown: Mutex<(Instant, String)>,
    is_terminal: bool,
}

impl Progress {
    pub fn new() -> Progress {
        Progress {
            last_shown: Mutex::new((Instant::now(), String::new())),
            is_terminal: io::stderr().is_terminal(),
        }
    }

    pub fn show(&self, text: &str) {
        let pause = Duration::from_millis(if self.is_terminal { 100 } else { 5_000 });
        let Ok(mut last_shown) = self.last_shown.lock() else { return };
        if last_shown.0.elapsed() < pause || last_shown.1 == text {
            return;
        }
        *last_shown = (Instant::now(), text.into());
        let line = if self.is_terminal {
            format!("{:<72}\r", clip(text, 70))
        } else {
            format!("{text}\n")
        };
        let _ = io::stderr().write_all(line.as_bytes());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_terminal {
            let _ = write!(io::stderr(), "{:72}\r", "");
        }
    }
}

/// The columns of the terminal. A file or a pipe gets those of a wide one.
pub fn width() -> usize {
    known_width().unwrap_or(140)
}

fn known_width() -> Option<usize> {
    let of_terminal = || Some(usize::from(terminal_size::terminal_size_of(io::stdout())?.0.0));
    let asked = text::variable("COLUMNS").and_then(|own| own.to_str()?.parse().ok());
    asked.or_else(of_terminal).map(|columns: usize| columns.max(40))
}

/// A terminal would break a long line of prose inside a word.
pub fn fitted(text: &str) -> String {
    known_width().map_or(text.into(), |width| wrap(text, width).join("\n"))
}

/// What was on the screen can still be reached by scrolling back.
pub fn clear_screen() {
    if io::stdout().is_terminal() {
        let _ = write!(anstream::stdout(), "\x1b[2J\x1b[H").and_then(|()| io::stdout().flush());
    }
}
