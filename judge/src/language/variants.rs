//! Many variants of one file as a single program, since a build for each would take hours.
//!
//! That program is a solution like any other, with two more arguments: which variant to call, and
//! its fuel. Each turn of a loop and each call burns some, so one that never ends soon crashes,
//! which costs far less than a time limit and a new worker.

use std::collections::HashSet;

use anyhow::{Result, bail};

use super::pattern;
use super::syntax::{Node, Splice, Syntax, ancestors, descendants};
use super::tools::Tools;
use super::{Job, Rejected};
use crate::judging::Submission;
use crate::model::Shape;
use crate::problem::Parameter;

/// What a variant says as it crashes for want of fuel.
pub const STEP_LIMIT_REACHED: &str = "step limit reached";
/// A compiler reports some errors only once others are gone.
const MAX_BUILDS: usize = 8;
const LOOPS: [&str; 4] = ["for_", "while", "loop", "do_"];
const FUNCTIONS: [&str; 4] = ["func", "method", "lambda", "closure"];

/// What a language supplies to the search for an edit.
pub struct Variants {
    /// In each group, any word may have been written for any other.
    pub swaps: &'static [&'static str],
    /// What may be missing round a value, which stands for `$`.
    pub wraps: &'static [&'static str],
    pub negation: &'static str,
    /// Its own slips: a pattern for the whole of a piece of syntax, and what mends it. Only one
    /// that starts with `(?s)` is tried on a long piece, such as a loop.
    pub rewrites: &'static [(&'static str, &'static str)],
    /// The statement that burns fuel.
    pub tick: &'static str,
    /// The kinds of syntax that may stand only once, at the top.
    pub hoisted: &'static [&'static str],
    /// A variant in a scope of its own, by its number, with these splices made.
    pub isolate: fn(&Job, &Syntax, Vec<Splice>, usize) -> String,
    /// Follows the variants that have these numbers, and defines `judged`.
    pub dispatch: fn(&Job, &[usize]) -> String,
}

impl Job<'_> {
    /// A program with those of the sources that compile, and their places in the list.
    pub fn submit_variants(&self, sources: &[&str]) -> Result<(Submission, Vec<usize>)> {
        let Variants { hoisted, isolate, dispatch, tick, .. } = self.language.variants;
        let isolated = |(number, source): (usize, &&str)| {
            let syntax = Syntax::of(self.language, source);
            let blanks = syntax.all(hoisted).into_iter().map(|node| syntax.blank(node));
            let ticks =
                descendants(syntax.root()).into_iter().flat_map(|node| ticks(&syntax, node, tick));
            let splices = blanks.chain(ticks).collect();
            (is_well_formed(&syntax) || number == 0)
                .then(|| (number, isolate(self, &syntax, splices, number) + "\n"))
        };
        let mut parts: Vec<(usize, String)> =
            sources.iter().enumerate().filter_map(isolated).collect();
        let own = Syntax::of(self.language, self.source);
        let head: String =
            own.all(hoisted).into_iter().map(|node| format!("{}\n", own.text(node))).collect();
        let mut parameters = self.parameters.clone();
        parameters.extend([&["variant"], &["fuel"]].map(|name| Parameter::new(name, Shape::Int)));
        let tools = Tools::new(self.language.toolchain.find()?)?;

        for _ in 0..MAX_BUILDS {
            let numbers = Vec::from_iter(parts.iter().map(|(number, _)| *number));
            let body: String = parts.iter().map(|(_, part)| part.as_str()).collect();
            let source = [head.as_str(), &body, &dispatch(self, &numbers)].concat();
            let (label, function, parameters) = ("variants", "judged", parameters.clone());
            let draft = Job {
                source: &source,
                label,
                function,
                parameters,
                is_quick_build: true,
                edited_from: Some(self.source),
                ..self.clone()
            };
            let Rejected(output) = match draft.start(&tools) {
                Ok(runner) => return Ok((draft.submission(runner), numbers)),
                Err(error) => error.downcast()?,
            };
            let (faulty, mut end) = (faulty_lines(&output), head.lines().count());
            parts.retain(|(_, part)| {
                let start = end;
                end += part.lines().count();
                !(start + 1..=end).any(|line| faulty.contains(&line))
            });
            if parts.len() == numbers.len() || parts.first().is_none_or(|(number, _)| *number > 0) {
                break;
            }
        }
        bail!("the judge cannot build variants of {}, which is no fault of the file", self.label)
    }
}

/// Some compilers report only the first such error, so they are not left to find these.
fn is_well_formed(syntax: &Syntax) -> bool {
    let can_be_left =
        |outer: Node| LOOPS.iter().chain(&["switch"]).any(|word| outer.kind().contains(word));
    let exits = syntax.all(&["break_statement", "continue_statement"]);
    !syntax.root().has_error() && exits.into_iter().all(|exit| ancestors(exit).any(can_be_left))
}

fn faulty_lines(output: &str) -> HashSet<usize> {
    let place = pattern(r"variants:(\d+)");
    let errors = output.lines().filter(|line| !line.contains("note:"));
    errors.filter_map(|line| place.captures(line)?[1].parse().ok()).collect()
}

/// What makes this node burn fuel, if it is a loop or a function.
fn ticks(syntax: &Syntax, node: Node, tick: &str) -> Vec<Splice> {
    let is_constant = |outer: Node| {
        ["const fn", "constexpr", "const_"].iter().any(|word| {
            outer.kind().starts_with(word)
                || outer.kind().contains("function") && syntax.line_of(outer).contains(word)
        })
    };
    let body = node.child_by_field_name("body").filter(|_| {
        LOOPS.iter().chain(&FUNCTIONS).any(|word| node.kind().contains(word))
            && !ancestors(node).chain([node]).any(is_constant)
    });
    let Some(body) = body else { return Vec::new() };
    let (start, end) = (body.start_byte(), body.end_byte());
    match body.kind() {
        "block" | "statement_block" | "compound_statement"
            if syntax.text(body).starts_with('{') =>
        {
            vec![(start + 1..start + 1, tick.into())]
        }
        "block" => {
            let next = syntax.indent_of(body).map_or("; ".into(), |indent| format!("\n{indent}"));
            vec![(start..start, format!("{tick}{next}"))]
        }
        kind if kind.ends_with("statement") || kind.ends_with("loop") => {
            vec![(start..start, format!("{{{tick}")), (end..end, "}".into())]
        }
        _ => Vec::new(),
    }
}
