//! `judge list` and `judge show`.

use anyhow::{Context, Result};

use super::args::Show;
use super::output::{self, Exit};
use crate::case::store;
use crate::shipped::{self, Shipped};
use crate::view::report::{BOLD, command};

pub fn list() -> Result<Exit> {
    let mut rows =
        vec![["PROBLEM", "TITLE", "PACKAGE", "CASES", "APPROACHES"].map(String::from).to_vec()];
    let mut exit = Exit::Done;
    for Shipped { problem, approaches, .. } in shipped::all() {
        let cases = store::all(problem);
        exit = exit.max(output::complain(&cases));
        let names: Vec<&str> = approaches.iter().map(|approach| approach.name).collect();
        let (count, names) = (cases.good.len().to_string(), names.join(", "));
        rows.push(vec![
            problem.id.into(),
            problem.title.into(),
            problem.package.into(),
            count,
            names,
        ]);
    }
    output::say(&crate::view::table::table(&rows, 5)).map(|()| exit)
}

pub fn show(args: &Show) -> Result<Exit> {
    let Shipped { problem, readme, approaches } = shipped::of(args.problem)?;
    // All that could spoil a problem stands from its hints onward.
    let (statement, spoilers) =
        readme.split_once("\n## Hints").context("the README has no hints")?;
    let text = if let Some(name) = &args.solution {
        let names: Vec<&str> = approaches.iter().map(|approach| approach.name).collect();
        let approach = approaches.iter().find(|approach| approach.name == name);
        approach
            .with_context(|| {
                format!("{} has no approach {name:?}, only: {}", problem.id, names.join(", "))
            })?
            .source
            .trim_end()
            .into()
    } else if let Some(number) = args.hint {
        let hints = spoilers.lines().take_while(|line| !line.starts_with('#'));
        let hints: Vec<&str> = hints.filter_map(|line| Some(line.split_once(". ")?.1)).collect();
        let hint = hints.get(number.wrapping_sub(1));
        let hint =
            hint.with_context(|| format!("{} has hints 1 to {}", problem.id, hints.len()))?;
        let next = match number < hints.len() {
            true => format!(
                "Another: {}",
                command(&["show", problem.id, "--hint", &(number + 1).to_string()])
            ),
            false => format!("The solution: {}", command(&["show", problem.id, "--solution"])),
        };
        format!("{BOLD}Hint {number} of {}.{BOLD:#} {hint}\n\n{next}", hints.len())
    } else {
        let (new, hint) = (command(&["new", problem.id]), command(&["show", problem.id, "--hint"]));
        format!("{}\nStart: {new}\nStuck: {hint}", for_terminal(statement))
    };
    output::say(&text).map(|()| Exit::Done)
}

fn for_terminal(markdown: &str) -> String {
    let (mut text, mut is_code) = (String::new(), false);
    for line in markdown.lines() {
        if line.starts_with("```") {
            is_code = !is_code;
        } else if is_code && !line.is_empty() {
            text += &format!("    {line}\n");
        } else if line.starts_with('#') {
            text += &format!("{BOLD}{}{BOLD:#}\n", line.trim_start_matches(['#', ' ']));
        } else {
            text += &format!("{}\n", line.replace('`', ""));
        }
    }
    text
}
