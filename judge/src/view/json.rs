//! The `--json` report. Scripts rely on it: fields may be added, but never changed or removed.

use anyhow::Result;
use serde::Serialize;
use serde_json::Value;

use crate::case::write;
use crate::judging::{Judgement, Replayed};

#[derive(Serialize, Default)]
pub struct Report {
    results: Vec<SolutionResult>,
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
struct SolutionResult {
    problem: &'static str,
    solution: String,
    verdict: String,
    reason: Option<String>,
    pitfall: Option<&'static str>,
    counterexample: Option<Value>,
    generated: usize,
    seed: Option<u64>,
    cases: Vec<CaseResult>,
}

#[derive(Serialize)]
struct CaseResult {
    name: String,
    verdict: String,
    reason: Option<String>,
    official: bool,
    counted: bool,
    time_ms: f64,
    heap_bytes: usize,
}

impl Report {
    pub fn add(&mut self, judgement: &Judgement) -> Result<()> {
        let case = |Replayed { case, counts, outcome }: &Replayed| CaseResult {
            name: case.name.clone(),
            verdict: outcome.verdict.to_string(),
            reason: outcome.reason.clone(),
            official: case.instance.beyond.is_none(),
            counted: *counts,
            time_ms: outcome.time.as_nanos() as f64 / 1e6,
            heap_bytes: outcome.heap,
        };
        let counterexample =
            judgement.counterexample.as_ref().map(|failure| write::to_json(&failure.case));
        self.results.push(SolutionResult {
            problem: judgement.problem.id,
            solution: judgement.solution.clone(),
            verdict: judgement.verdict().to_string(),
            reason: judgement
                .failure()
                .map_or(&judgement.compile_error, |failure| &failure.outcome.reason)
                .clone(),
            pitfall: judgement.pitfall.map(|pitfall| pitfall.id),
            counterexample: counterexample.as_deref().map(serde_json::from_str).transpose()?,
            generated: judgement.generated.map_or(0, |(tried, _)| tried),
            seed: judgement.generated.map(|(_, seed)| seed),
            cases: judgement.cases.iter().map(case).collect(),
        });
        Ok(())
    }

    pub fn to_json(&self) -> Result<String> {
        Ok(write::terminal_safe(&serde_json::to_string_pretty(self)?))
    }
}
