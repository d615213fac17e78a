//! Traps: code that often does not mean what its author meant. They are seen in the source alone,
//! so they are found however many other bugs a file has, and for any problem.
//!
//! A rule is a pattern for the syntax tree, and conditions that must hold around it. `run` lists
//! the rules that are traps. `locate` tries the fix of every rule, because it can test the result.

mod condition;
mod file;
mod rule;
mod rules;
#[cfg(test)]
mod tests;
mod types;

use judge_core::problem::Signature;
use serde::Serialize;

use crate::language::Language;
use crate::syntax::{Node, Syntax, line};
use file::{File, Goal};

const MAX_SHOWN: usize = 3;
/// A file with more nodes holds pasted data, and searching it would delay the verdict.
const MAX_NODES: usize = 20_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Facts about the language, which are true in any problem.
    Language,
    /// Also the code that is a mistake only in a search for a shortest path.
    LanguageAndSearch,
}

#[derive(Serialize, Clone)]
pub struct Finding {
    pub line: usize,
    pub id: &'static str,
    pub message: String,
}

/// The first few traps in a file, each once.
pub fn find(
    language: &Language,
    signature: &Signature,
    source: &str,
    scope: Scope,
) -> Vec<Finding> {
    let as_written = language.parse(source);
    if as_written.root().descendant_count() > MAX_NODES {
        return Vec::new();
    }
    let source = as_written.without_comments();
    let syntax = language.parse(&source);
    let file = File::new(language, &syntax, Goal::Report(signature));
    let mut findings = Vec::from_iter(rules::of(language, scope).filter_map(|rule| {
        let id = rule.id?;
        let first = rule.matches(&file).into_iter().min_by_key(|found| line(found.node))?;
        Some(Finding { line: line(first.node), id, message: rule.message(&file, &first) })
    }));
    findings.sort_by_key(|finding| finding.line);
    // Two traps on one line are usually the same mistake.
    findings.dedup_by_key(|finding| finding.line);
    findings.truncate(MAX_SHOWN);
    findings
}

/// Each node that may be a common bug, with the code that would fix it.
pub fn fixes<'a>(language: &'a Language, syntax: &'a Syntax<'a>) -> Vec<(Node<'a>, String)> {
    let file = File::new(language, syntax, Goal::Edit);
    let mut fixes = Vec::new();
    for rule in rules::of(language, Scope::LanguageAndSearch) {
        if let Some(fix) = rule.fix {
            fixes.extend(rule.matches(&file).iter().map(|own| (own.node, file.fill(fix, own))));
        }
    }
    fixes
}
