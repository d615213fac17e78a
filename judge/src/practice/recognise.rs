//! Finding out which problem a file is meant to solve.

use std::path::Path;

use judge_core::model::AnswerKind;
use judge_core::problem::{PROBLEMS, Problem};
use judge_core::text::normalise_name;

use crate::language::Language;
use crate::syntax::{Node, Syntax};

type Clue<'a> = &'a dyn Fn(&Problem) -> bool;

/// The problems that the file may be for.
pub fn problems(file: &Path, source: &str) -> Vec<&'static Problem> {
    let comment = Language::of(file).comment;
    let heading = source.lines().find(|line| line.trim_start().starts_with(comment));
    let path = std::path::absolute(file).unwrap_or(file.into()).to_string_lossy().into_owned();
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let mentions: [Clue; 3] = [
        &|problem| names_package(&path, problem) || is_named_in(&name, problem),
        &|problem| heading.is_some_and(|line| is_named_in(line, problem)),
        &|problem| source.lines().any(|line| line.contains("@lc") && is_named_in(line, problem)),
    ];
    narrow(Language::of(file), source, &mentions)
}

/// The problem whose signature the file has, if that is not the problem it was judged for.
pub fn meant_instead(judged: &Problem, file: &Path, source: &str) -> Option<&'static Problem> {
    let fitting = narrow(Language::of(file), source, &[]);
    (fitting.len() == 1 && fitting[0].id != judged.id).then(|| fitting[0])
}

/// Each clue removes some problems, unless it would remove all of them.
fn narrow(language: &Language, source: &str, mentions: &[Clue]) -> Vec<&'static Problem> {
    let syntax = language.parse(source);
    let header = |problem: &Problem| header(&syntax, problem);
    let result =
        |problem: &Problem| normalise_name(&(language.type_name)(problem.signature.answer));
    let lists_all = |problem: &Problem| {
        problem.lesson.is_some_and(|own| matches!(own.answer_kind, AnswerKind::AllShortestPaths))
    };
    let returns_ladders = |header: &str| {
        PROBLEMS.iter().any(|other| lists_all(other) && header.contains(&result(other)))
    };

    let has_method = |problem: &Problem| header(problem).is_some();
    let has_result = |problem: &Problem| {
        header(problem).is_some_and(|header| {
            header.contains(&result(problem)) && returns_ladders(&header) == lists_all(problem)
        })
    };
    let has_last_parameter = |problem: &Problem| {
        let last = problem
            .signature
            .parameter_names()
            .last()
            .map_or(String::new(), |name| normalise_name(name));
        header(problem).is_some_and(|header| header.contains(&last))
    };
    let clues: Vec<Clue> =
        [&[&has_method as Clue, &has_result], mentions, &[&has_last_parameter]].concat();
    clues.iter().fold(PROBLEMS.to_vec(), |problems, clue| {
        let fewer: Vec<_> = problems.iter().copied().filter(|problem| clue(problem)).collect();
        if fewer.is_empty() { problems } else { fewer }
    })
}

/// The declaration of the problem's method up to its body, if the file has that method.
fn header(syntax: &Syntax, problem: &Problem) -> Option<String> {
    let method = Language::find_method(syntax, problem.signature.method)?;
    let (statement, body) = (syntax.statement_of(method), method.child_by_field_name("body")?);
    // JavaScript has the type of its result in a comment.
    let comment =
        statement.prev_named_sibling().filter(Node::is_extra).map_or("", |node| syntax.text(node));
    let result = comment.lines().find(|line| line.contains("@return {")).unwrap_or_default();
    Some(normalise_name(
        &[&syntax.source[statement.start_byte()..body.start_byte()], result].concat(),
    ))
}

fn is_named_in(text: &str, problem: &Problem) -> bool {
    let is_part = |letter: char| letter.is_ascii_digit() || letter == '.';
    let digits = |id: &str| id.replace('.', "").trim_start_matches('0').to_owned();
    let number = digits(problem.number());
    names_package(text, problem)
        || !number.is_empty()
            && text.split(|letter| !is_part(letter)).any(|word| digits(word) == number)
}

fn names_package(text: &str, problem: &Problem) -> bool {
    problem.package().is_some_and(|package| text.contains(package))
}
