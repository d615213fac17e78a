//! What LeetCode's compiler, clang, refuses and g++ usually accepts.

use super::FILE;
use crate::regex::pattern;
use crate::syntax::{Splice, Syntax};

/// The flag that makes a missing `return` an error.
pub fn missing_return_flag(syntax: &Syntax, is_clang: bool) -> Option<&'static str> {
    let has = |kind| !syntax.all(&[kind]).is_empty();
    // clang accepts a function that returns in every case of an enum, and g++ would refuse it.
    let may_switch_on_enum = has("enum_specifier") && has("switch_statement");
    (is_clang || !may_switch_on_enum).then_some("-Werror=return-type")
}

/// The person's `main` is renamed, and only the real `main` may leave out its `return`.
pub fn return_in_main(syntax: &Syntax) -> Option<Splice> {
    let main = syntax.function_named("main").filter(|main| !main.has_error());
    let closing_brace = main.map(|main| main.end_byte() - 1);
    closing_brace.map(|at| (at..at, "abort();".into()))
}

/// Each line that g++ only warned about, and what is wrong with it.
pub fn refused_by_clang(source: &str, warnings: &str) -> Vec<(usize, &'static str)> {
    let warning = pattern(&format!(r"{FILE}:(\d+):.*\[-W(narrowing|vla)\]"));
    let has_values = pattern(r"\]\s*=?\s*\{\s*[^\s}]");
    let mut refused = Vec::new();
    for found in warning.captures_iter(warnings) {
        let number: usize = found[1].parse().unwrap_or_default();
        let line = source.lines().nth(number.saturating_sub(1)).unwrap_or_default();
        if &found[2] == "narrowing" {
            refused.push((number, "a narrowing conversion inside braces. Add a cast"));
        } else if has_values.is_match(line) {
            refused.push((number, "initial values for an array of variable length. Use a vector"));
        }
    }
    refused
}

/// Warnings would push the errors out of the few lines that are shown.
pub fn without_warnings(output: &str) -> String {
    let mut is_warning = false;
    let is_kept = |line: &&str| {
        if !line.starts_with(' ') && !line.contains(": note: ") {
            is_warning = line.contains(": warning: ") || line.contains("warnings being treated");
        }
        !is_warning
    };
    output.lines().filter(is_kept).map(|line| format!("{line}\n")).collect()
}
