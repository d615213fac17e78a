//! rustc's errors, with those about our glue put in the person's terms.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::text::{clip, plural};

const ERRORS_SHOWN: usize = 5;

#[derive(Deserialize)]
pub struct Diagnostic {
    level: String,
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

    /// An unclosed brace or comment runs on into the glue, which the message would then quote.
    pub fn swallows_glue(&self) -> bool {
        matches!(self.code(), "" | "E0758" | "E0765" | "E0748") && self.mentions("judge_worker")
    }
}

/// Runs rustc on a file that begins with `source`. No errors means that it compiled.
pub fn errors(rustc: &mut Command, source: &str) -> Result<Vec<Diagnostic>> {
    let output = rustc
        .args(["--error-format=json", "--diagnostic-width=400"])
        .output()
        .context("cannot run rustc")?;
    if output.status.success() {
        return Ok(Vec::new());
    }
    let said = String::from_utf8_lossy(&output.stderr);
    let mut errors: Vec<Diagnostic> =
        said.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    errors.retain(|error| error.level == "error" && !error.spans.is_empty());
    ensure!(!errors.is_empty(), "rustc failed ({}):\n{said}", output.status);
    for error in &mut errors {
        let is_glue = |span: &Span| {
            span.is_primary && span.expansion.is_none() && span.byte_start > source.len()
        };
        error.is_in_glue = error.spans.iter().any(is_glue) && error.mentions("judge_worker");
    }
    Ok(errors)
}

pub fn explain(
    errors: &[Diagnostic],
    label: &str,
    source: &str,
    function: &str,
    signature: &str,
) -> String {
    let (glue, own): (Vec<_>, Vec<_>) = errors.iter().partition(|error| error.is_in_glue);
    let clipped = |error: &&Diagnostic| {
        error.rendered.trim_end().lines().map(|line| clip(line, 400) + "\n").collect()
    };
    let mut parts: Vec<String> = own.iter().take(ERRORS_SHOWN).map(clipped).collect();
    if own.len() > ERRORS_SHOWN {
        parts.push(format!("… and {}\n", plural(own.len() - ERRORS_SHOWN, "more error")));
    }
    if !glue.is_empty() {
        let declares = |line: &&str| {
            line.split("//").next().is_some_and(|code| code.contains(&format!("fn {function}")))
        };
        let trouble = match source.lines().zip(1..).find(|(line, _)| declares(line)) {
            Some((line, number)) => {
                format!(
                    "`{function}` cannot be called as the site calls it\n --> {label}:{number}\n  | {}",
                    clip(line, 400)
                )
            }
            None => format!("{label} has no function `{function}`"),
        };
        parts.push(format!("error: {trouble}\nThe expected signature, inside `impl Solution`, is:\n    {signature}\n"));
    }
    parts.join("\n")
}
