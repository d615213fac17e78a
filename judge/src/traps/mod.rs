//! Traps: code that often does not mean what its author meant. They are seen in the source alone,
//! so they are found however many other bugs a file has, and for any problem.
//!
//! A trap is a pattern for the text of one node, and clues that must hold around it. `run` lists a
//! match that has all its clues. `locate` tries the fix on every match, because it can test it.

mod clue;
pub mod common;
mod directions;
mod expressions;
mod letters;
mod loops;
mod searches;
mod spacing;
#[cfg(test)]
mod tests;
mod variable;
mod variables;

use judge_core::problem::Signature;
use judge_core::text::clip;
use regex_lite::Captures;
use serde::Serialize;

use crate::language::Language;
use crate::regex::{expand, whole};
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Syntax, ancestors, descendants, line};
pub use clue::Clue;
use clue::Place;
pub use variable::Variable;

const OF_EVERY_LANGUAGE: &[&[Trap]] = &[
    expressions::TRAPS,
    loops::TRAPS,
    searches::TRAPS,
    directions::TRAPS,
    letters::TRAPS,
    variables::TRAPS,
];

const MAX_SHOWN: usize = 3;
/// A longer node is matched only if it is a loop, and the pattern starts with `(?s)`.
const MAX_NODE_LENGTH: usize = 300;
/// A file with more nodes holds pasted data, and searching it would delay the verdict.
const MAX_NODES: usize = 20_000;
const MAX_QUOTED_LENGTH: usize = 80;

/// In `problem`, `fix` and the clues, `$1` stands for the first group of the pattern, and `$0` for all of it.
pub struct Trap {
    pub id: &'static str,
    /// Every match has this text. It saves trying the pattern on most nodes.
    pub word: &'static str,
    pub pattern: &'static str,
    pub clues: &'static [Clue],
    /// What the code really does. If there is no `fix`, it also says what to do.
    pub problem: &'static str,
    /// What replaces the node. It is empty if no replacement is enough.
    pub fix: &'static str,
}

#[derive(Serialize, Clone)]
pub struct Finding {
    pub line: usize,
    pub id: &'static str,
    pub message: String,
}

/// The first few traps in a file, each once.
pub fn find(language: &Language, signature: &Signature, source: &str) -> Vec<Finding> {
    let found = first_of_each(language, signature, source).into_iter();
    let mut findings = Vec::from_iter(found.map(|(_, finding)| finding));
    findings.sort_by_key(|finding| finding.line);
    // Two traps on one line are usually the same mistake.
    findings.dedup_by_key(|finding| finding.line);
    findings.truncate(MAX_SHOWN);
    findings
}

fn first_of_each(
    language: &Language,
    signature: &Signature,
    source: &str,
) -> Vec<(&'static Trap, Finding)> {
    let as_written = language.parse(source);
    if as_written.root().descendant_count() > MAX_NODES {
        return Vec::new();
    }
    let source = spacing::regular(&as_written);
    let syntax = &language.parse(&source);
    let nodes = descendants(syntax.root());
    let names = &syntax.find(Kind::Identifier);
    let first = |trap: &Trap| {
        let mut matches = trap.matches(syntax, &nodes);
        // Of the matches on one line, the shortest is the most exact.
        matches.sort_by_key(|(node, _)| (line(*node), node.byte_range().len()));
        let (node, groups) = matches.into_iter().find(|&(node, ref groups)| {
            let place = Place { syntax, signature, names, node, groups };
            trap.clues.iter().all(|clue| clue.holds(&place))
        })?;
        Some(Finding { line: line(node), id: trap.id, message: trap.message(&groups) })
    };
    all(language).filter_map(|trap| Some((trap, first(trap)?))).collect()
}

pub fn all(language: &Language) -> impl Iterator<Item = &'static Trap> {
    language.traps.iter().chain(OF_EVERY_LANGUAGE).copied().flatten()
}

impl Trap {
    /// The nodes that match the pattern, whatever the clues say.
    pub fn matches<'a>(
        &self,
        syntax: &Syntax<'a>,
        nodes: &[Node<'a>],
    ) -> Vec<(Node<'a>, Captures<'a>)> {
        if !syntax.source.contains(self.word) {
            return Vec::new();
        }
        let pattern = whole(self.pattern);
        let is_candidate = |&&node: &&Node| {
            node.is_named()
                && (node.byte_range().len() <= MAX_NODE_LENGTH
                    || syntax.is(node, Kind::Loop) && self.pattern.starts_with("(?s)"))
                && syntax.text(node).contains(self.word)
        };
        let is_code = |node: Node| {
            !syntax.is_comment(node)
                && !ancestors(node)
                    .any(|outer| syntax.is(outer, Kind::Text) || syntax.is_comment(outer))
        };
        let matched = nodes
            .iter()
            .filter(is_candidate)
            .filter_map(|&node| Some((node, pattern.captures(syntax.text(node))?)));
        matched.filter(|&(node, _)| is_code(node)).collect()
    }

    fn message(&self, groups: &Captures) -> String {
        let on_one_line = |text: String| Vec::from_iter(text.split_whitespace()).join(" ");
        let problem = on_one_line(expand(self.problem, groups));
        match self.fix {
            "" => problem,
            fix => format!(
                "{problem} Use `{}`.",
                clip(&on_one_line(expand(fix, groups)), MAX_QUOTED_LENGTH)
            ),
        }
    }
}
