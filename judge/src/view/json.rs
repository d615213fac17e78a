//! The `--json` report. Scripts rely on it: fields may be added, but never changed or removed.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use judge_core::case::write;
use judge_core::judging::{CaseResult, Judgement, Stage, Verdict};
use judge_core::report;
use judge_core::runner::MemoryMetric;
use serde::Serialize;
use serde_json::Value;

use super::locate::File;
use crate::evaluation::Unread;
use crate::locate::{Findings, PartialFix, Variant};
use crate::trace::{End, Step, Trace};
use crate::traps::Finding;

#[derive(Serialize, Default)]
pub struct Report {
    pub results: Vec<SolutionResult>,
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
pub struct SolutionResult {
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
    traps: Vec<Finding>,
    #[serde(rename = "cut_short")]
    pub stopped_early: bool,
    memory: &'static str,
    #[serde(flatten)]
    pub located: Option<Located>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<TraceJson>,
}

#[derive(Serialize)]
pub struct TraceJson {
    steps: Vec<StepJson>,
    never_ran: Vec<usize>,
    never_true: Vec<usize>,
    left_out: Vec<usize>,
    stopped_at: Option<usize>,
}

#[derive(Serialize)]
struct StepJson {
    /// In a series, its number.
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<usize>,
    line: usize,
    depth: usize,
    values: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    returned: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    condition: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    too_long: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    resumed: bool,
}

impl TraceJson {
    pub fn of(trace: &Trace) -> TraceJson {
        let step = |step: &Step| {
            let values =
                step.changes.iter().map(|change| (change.name.clone(), change.new.clone()));
            StepJson {
                call: (!trace.calls.is_empty()).then_some(step.call + 1),
                line: step.line,
                depth: step.depth,
                values: values.collect(),
                condition: step.decision.as_ref().map(|own| own.is_true),
                returned: step.returned.clone(),
                too_long: step.too_long.clone(),
                resumed: step.is_resumed,
            }
        };
        let stopped_at = match trace.end {
            End::TooLong(line) | End::Endless(line) | End::Waiting(line) => Some(line),
            End::Same | End::Different(_) => None,
        };
        TraceJson {
            steps: trace.steps.iter().map(step).collect(),
            never_ran: trace.never_ran.clone(),
            never_true: Vec::from_iter(BTreeSet::from_iter(
                trace.constants.iter().filter(|own| !own.is_true).map(|own| own.line),
            )),
            left_out: trace.left_out.clone(),
            stopped_at,
        }
    }
}

/// The fields that `locate` adds.
#[derive(Serialize, Default)]
pub struct Located {
    suspects: Vec<Suspect>,
    partial: Option<Partial>,
}

#[derive(Serialize)]
struct Suspect {
    line: usize,
    lines: Vec<usize>,
    patch: String,
}

#[derive(Serialize)]
struct Partial {
    line: usize,
    patch: String,
    then: &'static str,
}

impl Located {
    pub fn of(findings: &Findings, file: &File) -> Located {
        let suspect = |variant: &Variant| Suspect {
            line: variant.lines[0],
            lines: variant.lines.clone(),
            patch: file.patch(variant),
        };
        let partial = |PartialFix { variant, remaining }: &PartialFix| {
            Some(Partial {
                line: variant.lines[0],
                patch: file.patch(variant),
                then: (*remaining)?.id,
            })
        };
        Located {
            suspects: findings.suspects.iter().map(suspect).collect(),
            partial: findings.partial.as_ref().and_then(partial),
        }
    }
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
    pub fn add(&mut self, judgement: &Judgement, traps: Vec<Finding>) -> Result<()> {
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
            traps,
            solution: judgement.solution.clone(),
            verdict: judgement.verdict(),
            reason: judgement.reason().map(Into::into),
            pitfall: judgement.pitfall().map(|pitfall| pitfall.id),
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
            located: None,
            trace: None,
        });
        Ok(())
    }

    pub fn add_unread(&mut self, unread: &Unread) {
        self.results.push(SolutionResult {
            problem: unread.problem,
            solution: unread.solution.clone(),
            verdict: unread.verdict,
            reason: Some(unread.reason.clone()),
            pitfall: None,
            counterexample: None,
            generated: 0,
            seed: None,
            cases: Vec::new(),
            failure: None,
            notes: Vec::new(),
            traps: Vec::new(),
            stopped_early: false,
            memory: "heap",
            located: None,
            trace: None,
        });
    }

    pub fn to_json(&self) -> Result<String> {
        Ok(write::terminal_safe(&serde_json::to_string_pretty(self)?))
    }
}
