//! The `--json` report. Scripts rely on it: fields may be added, but never changed or removed.

use anyhow::Result;
use serde::Serialize;
use serde_json::Value;

use crate::case_files::write;
use crate::judging::{CaseResult, Judgement, Stage, Verdict};
use crate::report;
use crate::runner::MemoryMetric;

#[derive(Serialize, Default)]
pub struct Report {
    results: Vec<SolutionResult>,
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub has_suspects: bool,
}

#[derive(Serialize)]
struct SolutionResult {
    problem: &'static str,
    solution: String,
    verdict: Verdict,
    reason: Option<String>,
    pitfall: Option<&'static str>,
    counterexample: Option<Value>,
    generated: usize,
    seed: Option<u64>,
    cases: Vec<CaseJson>,
    failure: Option<Failure>,
    notes: Vec<String>,
    #[serde(rename = "cut_short")]
    stopped_early: bool,
    memory: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    suspects: Option<Vec<Suspect>>,
}

#[derive(Serialize)]
pub struct Suspect {
    pub line: usize,
    pub patch: String,
}

#[derive(Serialize)]
struct Failure {
    case: String,
    smallest: Value,
}

#[derive(Serialize)]
struct CaseJson {
    name: String,
    verdict: Verdict,
    reason: Option<String>,
    official: bool,
    counted: bool,
    time_ms: f64,
    heap_bytes: usize,
}

impl Report {
    pub fn add(&mut self, judgement: &Judgement) -> Result<()> {
        let case = |CaseResult { case, counts, result }: &CaseResult| CaseJson {
            name: case.name.clone(),
            verdict: result.verdict,
            reason: result.reason.clone(),
            official: case.instance.beyond.is_none(),
            counted: *counts,
            time_ms: result.call.time.as_nanos() as f64 / 1e6,
            heap_bytes: result.call.memory,
        };
        let as_json = |failure: &CaseResult| serde_json::from_str(&write::to_json(&failure.case));
        let shown = judgement.diagnosis.as_ref().map(|diagnosis| &diagnosis.failure);
        let failure = shown.map(|shown| {
            as_json(shown).map(|smallest| Failure { case: shown.case.name.clone(), smallest })
        });
        self.results.push(SolutionResult {
            problem: judgement.problem.id,
            solution: judgement.solution.clone(),
            verdict: judgement.verdict(),
            reason: judgement.reason().map(Into::into),
            pitfall: judgement.diagnosis.as_ref().and_then(|diagnosis| Some(diagnosis.pitfall?.id)),
            counterexample: judgement.counterexample.as_ref().map(as_json).transpose()?,
            generated: judgement.generated.map_or(0, |(tried, _)| tried),
            seed: judgement.generated.map(|(_, seed)| seed),
            cases: judgement.cases.iter().map(case).collect(),
            failure: failure.transpose()?,
            notes: report::notes(judgement).into_iter().map(|(_, note)| note).collect(),
            stopped_early: judgement.stopped_early.iter().any(|stage| *stage != Stage::LaterCases),
            memory: match judgement.memory_metric {
                MemoryMetric::Heap => "heap",
                MemoryMetric::Resident => "resident",
            },
            suspects: self.has_suspects.then(Vec::new),
        });
        Ok(())
    }

    /// To the last result.
    pub fn add_suspects(&mut self, suspects: Vec<Suspect>, is_stopped_early: bool) {
        if let Some(result) = self.results.last_mut() {
            result.suspects = Some(suspects);
            result.stopped_early |= is_stopped_early;
        }
    }

    pub fn to_json(&self) -> Result<String> {
        Ok(write::terminal_safe(&serde_json::to_string_pretty(self)?))
    }
}
