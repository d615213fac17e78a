//! The commands that the judge suggests.

use crate::case::{Case, Origin};
use crate::text::{printable, show_path};

/// A command that can be pasted into a shell, spelled the way in which this one was started.
pub fn command(arguments: &[&str]) -> String {
    let is_under_cargo = std::env::var_os("CARGO_PKG_NAME").is_some();
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_./#=".contains(letter);
    let quoted = |argument: &&str| match argument.chars().all(is_plain) {
        true => format!(" {argument}"),
        false => format!(" '{}'", printable(argument).replace('\'', r"'\''")),
    };
    String::from(if is_under_cargo { "cargo judge" } else { "judge" })
        + &arguments.iter().map(quoted).collect::<String>()
}

/// How `explain` and `try` are given this case: by its name if it is stored as it is, or in full.
pub fn case_argument(case: &Case, is_as_stored: bool) -> String {
    let number = case.name.rfind('#').map_or("", |at| &case.name[at..]);
    match &case.origin {
        Origin::BuiltIn | Origin::Found(_) if is_as_stored => case.name.clone(),
        Origin::Given(file) if is_as_stored => show_path(file) + number,
        _ => case.instance.input.0.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
    }
}
