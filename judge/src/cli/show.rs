//! `judge list` and `judge show`.

use anyhow::{Context, Result};

use super::args::Show;
use super::output::{self, Exit};
use super::practice;
use crate::intake::folders;
use crate::report::BOLD;
use crate::report::command::command;
use crate::shipped::{self, Shipped};
use crate::view::readme::Readme;
use crate::view::table::table;

pub fn list() -> Result<Exit> {
    let mut rows = vec![
        ["PROBLEM", "TITLE", "PACKAGE", "CASES", "BEYOND", "APPROACHES"].map(String::from).to_vec(),
    ];
    let mut exit = Exit::Done;
    for Shipped { problem, approaches, .. } in shipped::chosen(None) {
        let cases = folders::all(problem);
        exit = exit.max(output::complain(&cases));
        let beyond = cases.good.iter().filter(|case| case.instance.beyond.is_some()).count();
        let names: Vec<&str> = approaches.iter().map(|approach| approach.name).collect();
        let (official, beyond) = ((cases.good.len() - beyond).to_string(), format!("+{beyond}"));
        rows.push(
            [problem.id, problem.title, problem.package, &official, &beyond, &names.join(", ")]
                .map(String::from)
                .into(),
        );
    }
    output::say(&table(&rows, 6))?;
    output::aside(
        "\nCases BEYOND the site's constraints only warn, unless under --strict or cargo test.",
    );
    Ok(exit)
}

pub fn show(args: &Show) -> Result<Exit> {
    let shipped = shipped::of(args.problem);
    let (id, readme) = (args.problem.id, Readme(shipped.readme));
    let text = if let Some(name) = &args.solution {
        solution(&shipped, name)?
    } else if let Some(number) = args.hint {
        let hints = readme.numbered("Hints");
        let hint = hints
            .get(number.wrapping_sub(1))
            .with_context(|| format!("{id} has hints 1 to {}", hints.len()))?;
        let next = match number < hints.len() {
            true => {
                format!("Another: {}", command(&["show", id, "--hint", &(number + 1).to_string()]))
            }
            false => format!("The solution: {}", command(&["show", id, "--solution"])),
        };
        format!("{BOLD}Hint {number} of {}.{BOLD:#} {}\n\n{next}", hints.len(), hint.0)
    } else if let Some(number) = args.follow_up {
        follow_up(id, &readme, number)?
    } else {
        let (start, hint) =
            (practice::judge_latest(args.problem), command(&["show", id, "--hint"]));
        let statement = readme.statement(&(args.lang.signature)(args.problem));
        format!("{statement}\nNext: {start}\nStuck: {hint}")
    };
    output::say(&text).map(|()| Exit::Done)
}

fn solution(Shipped { problem, approaches, sources, .. }: &Shipped, name: &str) -> Result<String> {
    let names: Vec<&str> = approaches.iter().map(|approach| approach.name).collect();
    let source = names.iter().position(|known| *known == name).map(|at| sources[at]);
    let source = source.with_context(|| {
        format!("{} has no approach {name:?}, only: {}", problem.id, names.join(", "))
    })?;
    if !shipped::is_ours(problem, source) {
        let file = format!("problems/{}/src/{name}.rs", problem.package);
        output::warning(&format!(
            "this is your own code: {file} has been rewritten. For the original: git log -p -- {file}"
        ));
    }
    Ok(source.trim_end().into())
}

/// All the questions, or one with its answer.
fn follow_up(id: &str, readme: &Readme, number: Option<usize>) -> Result<String> {
    let questions = readme.numbered("Follow-up questions");
    let reveal = |number: usize| command(&["show", id, "--follow-up", &number.to_string()]);
    let Some(number) = number else {
        let lines: String = questions
            .iter()
            .zip(1..)
            .map(|((question, _), at)| format!("{at}. {question}\n"))
            .collect();
        return Ok(format!(
            "{BOLD}What an interviewer asks next{BOLD:#}\n\n{lines}\nAnswer aloud, then check: {}",
            reveal(1)
        ));
    };
    let found = questions.get(number.wrapping_sub(1));
    let (question, answer) =
        found.with_context(|| format!("{id} has follow-up questions 1 to {}", questions.len()))?;
    let next = if number < questions.len() { reveal(number + 1) } else { command(&["next"]) };
    Ok(format!("{BOLD}{number}. {question}{BOLD:#}\n{answer}\n\nNext: {next}"))
}
