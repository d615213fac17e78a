//! Working out which problem a file is meant to solve.

use std::path::Path;

use crate::language::Language;
use crate::model::AnswerKind;
use crate::problem::{PROBLEMS, Problem};
use crate::text::fold_name;

/// The problems that it may be. Each clue narrows them, unless it would rule all out.
pub fn problems(file: &Path, source: &str) -> Vec<&'static Problem> {
    let language = Language::of(file);
    let (comments, code): (Vec<&str>, Vec<&str>) =
        source.lines().partition(|line| line.trim_start().starts_with(language.comment));
    let code: Vec<String> = code.into_iter().map(fold_name).collect();
    // From the line that names the method up to its body.
    let header = |problem: &Problem| {
        let method = fold_name(problem.method) + "(";
        let lines = &code[code.iter().position(|line| line.contains(&method))?..];
        let last = lines.iter().position(|line| line.contains('{') || line.ends_with(':'));
        Some(lines[..=last.unwrap_or(0)].concat())
    };
    let is_named_in = |text: &str, problem: &Problem| {
        let is_part = |letter: char| letter.is_ascii_digit() || letter == '.';
        let digits = |id: &str| id.replace('.', "").trim_start_matches('0').to_owned();
        let number = digits(problem.id.trim_start_matches(char::is_alphabetic));
        text.contains(problem.package)
            || !number.is_empty()
                && text.split(|letter| !is_part(letter)).any(|word| digits(word) == number)
    };
    let result = |problem: &Problem| fold_name(&(language.type_name)(problem.answer_kind.shape()));
    let lists_all = |problem: &Problem| matches!(problem.answer_kind, AnswerKind::AllShortestPaths);
    let returns_ladders = |header: &str| {
        PROBLEMS.iter().any(|other| lists_all(other) && header.contains(&result(other)))
    };

    let path = std::path::absolute(file).unwrap_or(file.into()).to_string_lossy().into_owned();
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let clues: [&dyn Fn(&Problem) -> bool; 6] = [
        &|problem| header(problem).is_some(),
        &|problem| {
            let fits = |header: String| {
                header.contains(&result(problem)) && returns_ladders(&header) == lists_all(problem)
            };
            header(problem).is_some_and(fits)
        },
        &|problem| path.contains(problem.package) || is_named_in(&name, problem),
        &|problem| comments.first().is_some_and(|line| is_named_in(line, problem)),
        &|problem| source.lines().any(|line| line.contains("@lc") && is_named_in(line, problem)),
        &|problem| {
            let list =
                problem.parameter_names().last().map_or(String::new(), |name| fold_name(name));
            header(problem).is_some_and(|header| header.contains(&list))
        },
    ];
    clues.iter().fold(PROBLEMS.to_vec(), |problems, clue| {
        let fewer: Vec<_> = problems.iter().copied().filter(|problem| clue(problem)).collect();
        if fewer.is_empty() { problems } else { fewer }
    })
}
