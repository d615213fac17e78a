//! The commands that the judge suggests.

use std::fmt;

use crate::case::{Case, Origin};
use crate::text::{printable, show_path};

/// cmd on Windows takes a line of at most 8,191 characters.
const MAX_ARGUMENT_LENGTH: usize = 4_000;

/// A command to type next, with what it is for. It is shown on one line, so that it can be copied.
pub struct Suggestion {
    purpose: String,
    command: String,
}

impl Suggestion {
    pub fn new(purpose: impl Into<String>, command: String) -> Suggestion {
        Suggestion { purpose: purpose.into(), command }
    }
}

impl fmt::Display for Suggestion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.purpose, self.command)
    }
}

/// A command that can be pasted into a shell. It starts with `cargo judge` if this run did.
pub fn command(arguments: &[&str]) -> String {
    let is_under_cargo = std::env::var_os("CARGO_PKG_NAME").is_some();
    let program = if is_under_cargo { "cargo judge" } else { "judge" };
    arguments.iter().fold(program.into(), |line, argument| line + " " + &quoted(argument))
}

pub fn quoted(argument: &str) -> String {
    quoted_for(if cfg!(windows) { Shell::PowerShellOrCmd } else { Shell::Posix }, argument)
}

#[derive(Clone, Copy, PartialEq)]
enum Shell {
    Posix,
    PowerShellOrCmd,
}

fn quoted_for(shell: Shell, argument: &str) -> String {
    let signs = if shell == Shell::Posix { "-_./#=" } else { "-_./#=\\:" };
    let (is_plain, text) =
        (|letter: char| letter.is_alphanumeric() || signs.contains(letter), printable(argument));
    match shell {
        _ if argument.chars().all(is_plain) => text,
        Shell::Posix => format!("'{}'", text.replace('\'', r"'\''")),
        // PowerShell and cmd have no common way to pass a double quote. A file name on Windows
        // cannot contain one, and an input may use single quotes instead.
        Shell::PowerShellOrCmd => format!("\"{}\"", text.replace('"', "'")),
    }
}

/// The argument that gives this case to another command: its name if it is stored unchanged, or
/// else the whole input. An input that is too long for a command line has to be pasted.
pub fn case_argument(case: &Case, is_as_stored: bool) -> String {
    let number = case.name.rfind('#').map_or("", |at| &case.name[at..]);
    match &case.origin {
        Origin::BuiltIn | Origin::Found(_) | Origin::Comment(_) if is_as_stored => {
            case.name.clone()
        }
        Origin::Given(file) if is_as_stored => show_path(file) + number,
        _ => {
            let text = whole_input(case);
            if text.len() <= MAX_ARGUMENT_LENGTH { text } else { "-".into() }
        }
    }
}

fn whole_input(case: &Case) -> String {
    let values = Vec::from_iter(case.instance.input.0.iter().map(ToString::to_string));
    let problem = case.instance.problem;
    if problem.lesson.is_some() {
        return values.join(" ");
    }
    // Without a reference, the judge cannot work out the answer again, so it is passed on.
    let stated = case.stated.as_ref().filter(|own| problem.reference.is_none() && !own.is_null());
    let answer = stated.map(|answer| format!(" Output: {answer}"));
    format!("Input: {}{}", values.join(", "), answer.unwrap_or_default())
}

#[cfg(test)]
#[rstest::rstest]
#[case("mine.py", "mine.py", "mine.py")]
#[case(r"C:\ladders\mine.py", r"'C:\ladders\mine.py'", r"C:\ladders\mine.py")]
#[case("Bo's work.py", r"'Bo'\''s work.py'", r#""Bo's work.py""#)]
#[case(r#""a" ["b","c"]"#, r#"'"a" ["b","c"]'"#, r#""'a' ['b','c']""#)]
fn an_argument_is_quoted_for_its_shell(
    #[case] argument: &str,
    #[case] posix: &str,
    #[case] windows: &str,
) {
    assert_eq!(quoted_for(Shell::Posix, argument), posix);
    assert_eq!(quoted_for(Shell::PowerShellOrCmd, argument), windows);
}
