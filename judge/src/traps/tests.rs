use std::fs;
use std::path::{Path, PathBuf};

use judge_core::model::Shape;
use judge_core::problem::{self, Parameter, Signature, Site};
use rstest::rstest;

use super::condition::Condition;
use super::file::{File, Goal};
use super::rule::{Rule, Texts};
use super::{Finding, Scope, rules};
use crate::any_problem;
use crate::language::{LANGUAGES, Language};
use crate::syntax::pattern::Pattern;

/// The examples of a rule may define this method.
const SOLVE: Signature = Signature::new(
    "solve",
    &[Parameter::new(&["word"], Shape::Text), Parameter::new(&["numbers"], Shape::INTS)],
    Shape::Int,
)
.on(Site::File);

/// Whether the rule matches. `None` if the example is not code of this language.
fn is_found(rule: &Rule, language: &Language, example: &str) -> Option<bool> {
    let source = format!("{example}\n");
    let syntax = language.parse(&source);
    if syntax.root().has_error() {
        return None;
    }
    let goal = if rule.id.is_some() { Goal::Report(&SOLVE) } else { Goal::Edit };
    let file = File::new(language, &syntax, goal);
    let matches = rule.matches(&file);
    for found in &matches {
        let message = rule.message(&file, found);
        assert!(!message.replace("${", "").contains('$'), "a hole is not filled: {message}");
    }
    Some(!matches.is_empty())
}

fn patterns_in(condition: &Condition) -> Texts {
    match *condition {
        Condition::Inside(own) | Condition::Has(_, own) | Condition::Lacks(_, own) => own,
        Condition::Not(inner) => patterns_in(inner),
        _ => &[],
    }
}

fn faults_of(rule: &Rule, languages: &[&Language]) -> Vec<String> {
    let results =
        |example| Vec::from_iter(languages.iter().filter_map(|own| is_found(rule, own, example)));
    let is_code =
        |pattern| LANGUAGES.iter().any(|own| Pattern::new(own.grammar, pattern).is_some());
    let patterns = rule.patterns.iter().chain(rule.conditions.iter().flat_map(patterns_in));
    let mut faults =
        Vec::from_iter(patterns.filter(|own| !is_code(own)).map(|own| format!("no code: {own}")));
    if rule.finds.is_empty()
        || rule.ignores.is_empty()
        || rule.id.is_some() == rule.sentence.is_empty()
    {
        faults.push(format!("incomplete: {:?}", rule.patterns));
    }
    for example in rule.finds.iter().filter(|own| !results(own).contains(&true)) {
        faults.push(format!("not found: {example}"));
    }
    for example in rule.ignores {
        if results(example).into_iter().max() != Some(false) {
            faults.push(format!("found, or no code: {example}"));
        }
    }
    faults
}

#[test]
fn every_rule_finds_and_ignores_its_examples() {
    let mut all: Vec<(&Rule, Vec<&Language>)> = Vec::new();
    for &language in LANGUAGES {
        for rule in rules::of(language, Scope::LanguageAndSearch) {
            match all.iter_mut().find(|(other, _)| std::ptr::eq(*other, rule)) {
                Some((_, languages)) => languages.push(language),
                None => all.push((rule, vec![language])),
            }
        }
    }
    let faults =
        Vec::from_iter(all.iter().flat_map(|(rule, languages)| faults_of(rule, languages)));
    assert!(faults.is_empty(), "{faults:#?}");
}

/// A file for one of the nine problems gets the traps about searching too.
fn traps_in(file: &Path, problem: &str) -> Vec<Finding> {
    let (language, source) = (Language::of(file), fs::read_to_string(file).unwrap());
    match problem::find(problem) {
        Ok(own) => super::find(language, &own.signature, &source, Scope::LanguageAndSearch),
        Err(_) => {
            let (own, _) = any_problem::read(language, "", &source).unwrap();
            super::find(language, &own.signature, &source, Scope::Language)
        }
    }
}

fn listed(findings: Vec<Finding>) -> String {
    Vec::from_iter(findings.iter().map(|own| format!("{} {}", own.line, own.id))).join(", ")
}

fn problem_in_name(file: &Path) -> &str {
    file.file_name().unwrap().to_str().unwrap().split('-').next().unwrap()
}

#[rstest]
fn a_model_answer_has_no_trap(
    #[files("../problems/*/answers/*")]
    #[files("../problems/*/src/*.rs")]
    #[exclude("study-list")]
    file: PathBuf,
) {
    let package = file.ancestors().nth(2).unwrap().file_name().unwrap().to_str().unwrap();
    assert_eq!(listed(traps_in(&file, package)), "");
}

#[rstest]
fn a_right_file_has_no_trap(
    #[files("tests/styles/*")]
    #[files("tests/drafts/fixed/*")]
    #[files("tests/any_problem/right/*")]
    file: PathBuf,
) {
    assert_eq!(listed(traps_in(&file, problem_in_name(&file))), "");
}

#[rstest]
#[case("1091-b.py", "7 shared-rows, 11 stack-for-queue")]
#[case("126-c.py", "18 stored-without-copy, 23 returns-none")]
#[case("127-a.py", "5 text-as-collection, 13 alphabet-end")]
#[case("127-g.js", "10 in-tests-keys")]
#[case("752-j.ts", "7 bound-reread, 10 negative-remainder")]
#[case("127-l.java", "9 same-object, 13 letter-not-restored")]
#[case("127-o.cpp", "9 bound-reread, 15 alphabet-end")]
#[case("1091-s.rs", "10 range-one-short")]
#[case("127-t.rs", "7 stack-for-queue, 10 alphabet-end")]
fn the_traps_of_a_draft_are_found(#[case] name: &str, #[case] expected: &str) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/drafts/first").join(name);
    assert_eq!(listed(traps_in(&file, problem_in_name(&file))), expected);
}

#[rstest]
#[case::comment_inside("a = [[0]  # a row\n  * n] * n", "1 shared-rows")]
#[case::in_a_comment("# a = [[0] * n] * n", "")]
#[case::in_a_string("a = '[[0] * n] * n'", "")]
#[case::about_searching("q = deque('abc')", "")]
fn only_code_and_only_the_scope_count(#[case] source: &str, #[case] expected: &str) {
    let python = Language::of(Path::new("a.py"));
    assert_eq!(listed(super::find(python, &SOLVE, source, Scope::Language)), expected);
}

#[test]
#[ignore = "it reads 298 files"]
fn no_answer_of_the_study_list_has_a_trap() {
    for entry in study_list::all() {
        for (file, source) in [("a.rs", entry.rust), ("a.py", entry.python)] {
            let language = Language::of(file.as_ref());
            let signature = any_problem::as_in_file(&entry.problem.signature, language, source);
            let traps = super::find(language, &signature, source, Scope::Language);
            let lines = Vec::from_iter(traps.iter().map(|trap| trap.line));
            assert_eq!(lines, [0; 0], "{} in {}", entry.problem.id, language.title);
        }
    }
}
