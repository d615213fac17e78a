//! rustc's errors. An error in the judge's glue code is reworded to describe the person's file.

use anyhow::{Result, ensure};
use judge_core::text::{clip, plural};
use serde::Deserialize;

use crate::language::Job;
use crate::syntax::ancestors;

const ERRORS_SHOWN: usize = 5;

#[derive(Deserialize)]
pub struct Diagnostic {
    level: String,
    message: String,
    code: Option<Code>,
    spans: Vec<Span>,
    rendered: String,
    #[serde(skip)]
    pub is_in_glue: bool,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    byte_start: usize,
    line_start: usize,
    is_primary: bool,
    expansion: Option<serde::de::IgnoredAny>,
}

impl Diagnostic {
    pub fn code(&self) -> &str {
        self.code.as_ref().map_or("", |code| &code.code)
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.rendered.contains(text)
    }

    /// The line of the rendered error that gives its position.
    pub fn place(&self) -> String {
        self.rendered
            .lines()
            .filter(|line| line.contains("-->"))
            .take(1)
            .map(|line| format!("{line}\n"))
            .collect()
    }

    pub fn is_endless(&self) -> bool {
        self.code() == "long_running_const_eval"
    }

    fn quotes_glue(&self) -> bool {
        self.mentions("judge_worker") || self.mentions("__serve")
    }

    /// An unclosed brace or comment continues into the glue code, which the message would then
    /// quote.
    pub fn swallows_glue(&self) -> bool {
        matches!(self.code(), "" | "E0758" | "E0765" | "E0748") && self.mentions("__serve")
    }

    /// The error as rustc renders it, unless that would show the glue code.
    fn show(&self, job: &Job) -> String {
        let text = match self.spans.iter().find(|span| span.is_primary) {
            Some(span) if self.quotes_glue() => at_line(job, &self.message, span.line_start),
            _ => self.rendered.trim_end().into(),
        };
        text.replace("__leetcode::", "").lines().map(|line| clip(line, 400) + "\n").collect()
    }
}

/// Reads what rustc said about a file that begins with `source`.
pub fn parse(output: &str, source: &str) -> Result<Vec<Diagnostic>> {
    let mut errors: Vec<Diagnostic> =
        output.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    errors.retain(|error| error.level == "error" && !error.spans.is_empty());
    if errors.iter().any(Diagnostic::is_endless) {
        errors.retain(Diagnostic::is_endless);
    }
    ensure!(!errors.is_empty(), "rustc failed:\n{}", clip(output, 2_000));
    for error in &mut errors {
        let is_glue = |span: &Span| {
            span.is_primary && span.expansion.is_none() && span.byte_start > source.len()
        };
        error.is_in_glue = error.spans.iter().any(is_glue) && error.quotes_glue();
    }
    Ok(errors)
}

pub fn explain(errors: &[Diagnostic], job: &Job) -> String {
    let (glue, own): (Vec<_>, Vec<_>) = errors.iter().partition(|error| error.is_in_glue);
    let mut parts: Vec<String> =
        own.iter().take(ERRORS_SHOWN).map(|error| error.show(job)).collect();
    if own.len() > ERRORS_SHOWN {
        parts.push(format!("… and {}\n", plural(own.len() - ERRORS_SHOWN, "more error")));
    }
    if !glue.is_empty() {
        parts.push(job.wrong_signature(&why_uncallable(job)).0);
    }
    parts.join("\n")
}

fn why_uncallable(job: &Job) -> String {
    if let Some(class) = job.signature.class() {
        return format!("error: {} cannot be called in the way that LeetCode calls it", class.name);
    }
    let (function, syntax) = (job.signature.method, job.language.parse(job.source));
    let Some(node) = syntax.function_named(function) else {
        return format!("error: {} has no function `{function}`", job.label);
    };
    let message = match ancestors(node).filter(|outer| outer.kind() == "mod_item").last() {
        Some(module) => format!(
            "`{function}` is inside the module `{}`, where LeetCode does not look: \
             move `impl Solution` out of it",
            syntax.field(module, "name")
        ),
        None => format!("`{function}` cannot be called in the way that LeetCode calls it"),
    };
    at_line(job, &message, node.start_position().row + 1)
}

fn at_line(job: &Job, message: &str, number: usize) -> String {
    let line = job.source.lines().nth(number.saturating_sub(1)).unwrap_or_default();
    format!("error: {message}\n --> {}:{number}\n  | {}", job.label, clip(line, 400))
}
