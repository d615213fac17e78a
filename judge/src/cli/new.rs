//! `judge new`.

use std::path::Path;

use anyhow::{Result, ensure};

use super::args::New;
use super::output::{self, Exit};
use crate::case::save;
use crate::case::store;
use crate::problem::Problem;
use crate::text::show_path;
use crate::view::report::command;

pub fn new(&New { problem, ref name }: &New) -> Result<Exit> {
    // Cargo finds a file in `tests/` by itself, and only that one test target depends on it.
    let tests = store::nearest(&Path::new("problems").join(problem.package).join("tests"));
    let usual = if tests.is_some() { "attempt".into() } else { format!("attempt-{}", problem.id) };
    let name = save::checked_name(name.as_ref().unwrap_or(&usual), ".rs")?;
    let is_target =
        name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    ensure!(
        is_target || tests.is_none(),
        "Cargo needs a name made of a–z, digits, - and _, which {name:?} is not"
    );

    let file = tests.clone().unwrap_or_default().join(format!("{name}.rs"));
    let path = show_path(&file);
    ensure!(
        !file.exists(),
        "{path} is already there, and was left alone. For another attempt, give a new --name"
    );
    let mut source = format!(
        "// {} {}\n\nimpl Solution {{\n    {} {{\n        todo!()\n    }}\n}}\n",
        problem.id,
        problem.title,
        problem.signature(),
    );
    let mut next = format!(
        "Wrote {path}. Fill it in, and judge it on every save:\n\n    {}",
        command(&["run", problem.id, &path, "--watch"])
    );
    if tests.is_some() {
        source += &harness(problem);
        next += &format!("\n\nor test it:\n\n    cargo test -p {} --test {name}", problem.package);
    }
    save::new_file(&file, &source)?;
    output::say(&next).map(|()| Exit::Done)
}

fn harness(problem: &Problem) -> String {
    let Problem { id, package, method, .. } = problem;
    let blanks = vec!["_"; problem.parameters.len()].join(", ");
    format!(
        r#"
// The rest is for `cargo test`. The site and `judge run` pass over it.

#[cfg(test)]
struct Solution;

#[cfg(test)]
#[rstest::rstest]
fn case(
    #[base_dir = "../../cases/{package}"]
    #[files("**/*")]
    #[include_dot_files]
    file: std::path::PathBuf,
) {{
    let method: fn({blanks}) -> _ = Solution::{method};
    judge::Suite::attempt("{id}", method).test_case(&file);
}}

#[test]
fn generated_inputs() {{
    let method: fn({blanks}) -> _ = Solution::{method};
    judge::Suite::attempt("{id}", method).test_generated_inputs();
}}
"#
    )
}
