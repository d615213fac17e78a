//! `judge list` and `judge show`.

use anyhow::{Context, Result, ensure};
use judge_core::report::BOLD;
use judge_core::report::command::command;

use super::args::Show;
use super::output::{self, Exit};
use super::practice;
use crate::case_files::folders;
use crate::language::Language;
use crate::language::python::PYTHON;
use crate::language::rust::RUST;
use crate::shipped::{self, Answer, Shipped};
use crate::view::readme::Readme;
use crate::view::table::table;

pub fn list() -> Result<Exit> {
    let mut rows = vec![
        ["PROBLEM", "TITLE", "PACKAGE", "CASES", "BEYOND", "APPROACHES"].map(String::from).to_vec(),
    ];
    let mut exit = Exit::Done;
    for Shipped { problem, approaches, .. } in shipped::all() {
        let cases = folders::all(problem);
        exit = exit.max(output::print_problems(&cases));
        let beyond = cases.good.iter().filter(|case| case.instance.beyond.is_some()).count();
        let names: Vec<&str> = approaches.iter().map(|approach| approach.name).collect();
        let (official, beyond) = ((cases.good.len() - beyond).to_string(), format!("+{beyond}"));
        let package = problem.package().unwrap_or_default();
        rows.push(
            [problem.id, problem.title, package, &official, &beyond, &names.join(", ")]
                .map(String::from)
                .into(),
        );
    }
    output::say(&table(&rows, 6))?;
    for topic in study_list::TOPICS {
        output::say(&format!("\n{BOLD}{topic}{BOLD:#}"))?;
        for entry in study_list::all().iter().filter(|entry| entry.topic == topic) {
            let (problem, difficulty) = (&entry.problem, entry.difficulty);
            output::say(&format!("{:<10}{difficulty:<8}{}", problem.id, problem.title))?;
        }
    }
    output::to_stderr(
        "\nCases BEYOND LeetCode's constraints count only with --strict and under cargo test.",
    );
    Ok(exit)
}

pub fn show(args: &Show) -> Result<Exit> {
    let shipped = shipped::of(args.problem)?;
    let (id, readme) = (args.problem.id, Readme(shipped.readme));
    let show = |flags: &[&str]| {
        let arguments = [&["show", id], flags].concat();
        args.lang.map_or(command(&arguments), |language| practice::command_in(language, &arguments))
    };
    if let Some(name) = &args.solution {
        return output::say_as_is(&solution(&shipped, name.as_deref(), args.lang)?)
            .map(|()| Exit::Done);
    }
    let text = if let Some(number) = args.hint {
        let hints = readme.numbered("Hints");
        let hint = hints
            .get(number.wrapping_sub(1))
            .with_context(|| format!("{id} has hints 1 to {}", hints.len()))?;
        let next = match number < hints.len() {
            true => format!("Another: {}", show(&["--hint", &(number + 1).to_string()])),
            false => format!("The solution: {}", show(&["--solution"])),
        };
        format!("{BOLD}Hint {number} of {}.{BOLD:#} {}\n\n{next}", hints.len(), hint.0)
    } else if let Some(number) = args.follow_up {
        follow_up(id, &readme, number)?
    } else {
        let (start, hint) = (practice::judge_latest(args.problem, args.lang), show(&["--hint"]));
        let statement =
            readme.statement(&(practice::language(args.lang).declaration)(&args.problem.signature));
        output::say(&format!("{}\n", statement.trim_end()))?;
        return output::say_as_is(&format!("Next: {start}\nNeed help: {hint}"))
            .map(|()| Exit::Done);
    };
    output::say(&text).map(|()| Exit::Done)
}

/// Only the source, because the output may be redirected to a file.
fn solution(
    shipped: &Shipped,
    name: Option<&str>,
    asked: Option<&'static Language>,
) -> Result<String> {
    let (problem, language) = (shipped.problem, practice::language(asked));
    let mut answers = shipped.answers(language);
    if answers.is_empty() {
        answers = shipped.answers(&PYTHON);
    }
    let named = |answers: &[Answer]| answers.iter().copied().find(|own| Some(own.name) == name);
    // An approach that exists only in Rust is shown without `--lang`.
    let answer = named(&answers)
        .or_else(|| named(&shipped.answers(&RUST)).filter(|_| asked.is_none()))
        .or(name.is_none_or(|name| name == "solution").then_some(answers[0]));
    let Answer { name, source, language: shown, .. } = answer.with_context(|| {
        let names = Vec::from_iter(answers.iter().map(|answer| answer.name)).join(", ");
        let (name, title) = (name.unwrap_or_default(), language.title);
        format!("{} has no approach {name:?} in {title}, only: {names}", problem.id)
    })?;
    if shown.name != language.name {
        output::to_stderr(&format!(
            "There is no model answer in {}, so this one is in {}.",
            language.title, shown.title
        ));
    }
    if let Some(package) = problem.package()
        && !shipped::is_shipped(problem, source)
    {
        let file = format!("problems/{package}/src/{name}.rs");
        output::warning(&format!(
            "this is your own code: {file} has been rewritten. For the original: git log -p -- {file}"
        ));
    }
    Ok(source.trim_end().into())
}

/// All the questions, or one with its answer.
fn follow_up(id: &str, readme: &Readme, number: Option<usize>) -> Result<String> {
    let questions = readme.numbered("Follow-up questions");
    ensure!(!questions.is_empty(), "only the nine search problems have follow-up questions");
    let reveal = |number: usize| command(&["show", id, "--follow-up", &number.to_string()]);
    let Some(number) = number else {
        let lines: String = questions
            .iter()
            .zip(1..)
            .map(|((question, _), at)| format!("{at}. {question}\n"))
            .collect();
        return Ok(format!(
            "{BOLD}What an interviewer asks next{BOLD:#}\n\n{lines}\nSay your answer aloud, and then check it: {}",
            reveal(1)
        ));
    };
    let found = questions.get(number.wrapping_sub(1));
    let (question, answer) =
        found.with_context(|| format!("{id} has follow-up questions 1 to {}", questions.len()))?;
    let next = if number < questions.len() { reveal(number + 1) } else { command(&["next"]) };
    Ok(format!("{BOLD}{number}. {question}{BOLD:#}\n{answer}\n\nNext: {next}"))
}
