//! Timing solutions side by side.
//!
//! Each solution is compiled from its source, like a person's file. So the times are those of an
//! optimised build, even if the judge itself is a debug build.

mod baselines;
#[cfg(test)]
mod textbook;
pub mod workloads;

use std::time::Duration;

use anyhow::Result;
use judge_core::judging::{CallResult, RandomTesting, Submission, Verdict};
use judge_core::model::Input;
use judge_core::problem::instance::Instance;
use judge_core::problem::{Parameter, Problem, Signature};
use judge_core::runner::Limits;

use crate::case_files::folders;
use crate::evaluation::Evaluation;
use crate::language::rust::RUST;
use crate::language::{Job, Language};
use crate::shipped::Shipped;

const MAX_ROUNDS: usize = 21;
/// A faster call is repeated until it takes this long, so that reading the clock does not matter.
const SHORTEST_SAMPLE: Duration = Duration::from_micros(200);
const GROWTH_LIMITS: Limits =
    Limits { time: Duration::from_secs(20), memory: Some(1 << 30), ..Limits::DEFAULT };

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Reads each input byte once, frees the input, and copies a ready answer.
    LowerBound,
    Baseline,
    Shipped,
    Own,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// The person's file beside the first and last approaches, in a few seconds.
    Brief,
    Full,
}

/// In a full benchmark of Rust, the baselines come first.
pub struct Benchmark {
    pub problem: &'static Problem,
    pub language: &'static Language,
    /// It differs if the problem has no model answer in the person's language.
    pub model_language: &'static Language,
    pub entries: Vec<(Role, Submission)>,
    detail: Detail,
}

/// One workload, and each entry's result with its median time.
pub struct Row {
    pub name: String,
    pub size: usize,
    pub is_official: bool,
    pub results: Vec<CallResult>,
}

impl Row {
    pub fn has_official_failure(&self) -> bool {
        self.is_official && self.results.iter().any(|result| result.verdict.is_failure())
    }
}

impl Benchmark {
    pub fn build(
        shipped: &Shipped,
        language: &'static Language,
        own: Option<Submission>,
        detail: Detail,
        progress: &dyn Fn(&str),
    ) -> Result<Benchmark> {
        let (problem, mut answers) = (shipped.problem, shipped.answers(language));
        if answers.is_empty() {
            answers = shipped.answers(&RUST);
        }
        let job = |label, source| Job::new(&RUST, problem.signature, label, source);
        let build = |job: Job| {
            progress(&format!("compiling {}", job.label));
            job.submit().map(|(submission, _)| submission)
        };
        let (floor, textbook_versions) =
            (baselines::floor(problem), baselines::textbook_versions(problem));
        let mut entries = Vec::new();
        if detail == Detail::Full && language.is_rust() {
            let answer = Parameter::new(&["answer"], problem.signature.answer);
            let parameters = &[problem.signature.parameters, &[answer]].concat();
            let floor = Job {
                signature: Signature { parameters, ..problem.signature },
                ..job("floor", &floor)
            };
            entries.push((Role::LowerBound, build(floor)?));
            for (name, function) in &textbook_versions {
                let job = Job {
                    signature: Signature { method: function, ..problem.signature },
                    ..job(name, baselines::TEXTBOOK)
                };
                entries.push((Role::Baseline, build(job)?));
            }
        }
        for (at, answer) in answers.iter().enumerate() {
            if detail == Detail::Full || at == 0 || at + 1 == answers.len() {
                let mut submission = build(answer.job(problem))?;
                submission.longest_list = answer.longest_list;
                // The person's file has already run, so its runtime has optimised it. The model
                // answers get the same warm-up.
                if !submission.budget.warm_up.is_zero() {
                    let random_testing = RandomTesting::standard(problem);
                    let warmed_up = Evaluation::of(problem, submission)
                        .judge(&folders::all(problem).good, random_testing)?;
                    submission = warmed_up.submission.expect("it has been built");
                }
                entries.push((Role::Shipped, submission));
            }
        }
        entries.extend(own.map(|own| (Role::Own, own)));
        Ok(Benchmark { problem, language, model_language: answers[0].language, entries, detail })
    }

    pub fn first(&self, wanted: impl Fn(Role) -> bool) -> Option<usize> {
        self.entries.iter().position(|(role, _)| wanted(*role))
    }

    pub fn name(&self, at: usize) -> &str {
        &self.entries[at].1.name
    }

    pub fn prepare_for_growth(&mut self) {
        self.entries.retain(|(role, _)| *role != Role::Baseline);
        if self.detail == Detail::Full {
            self.entries.iter_mut().for_each(|(_, submission)| submission.limits = GROWTH_LIMITS);
        }
    }

    /// The first round measures memory. In the timed rounds the entries take turns, so that a busy
    /// moment on the machine affects all of them equally. Every answer is checked.
    pub fn measure(
        &mut self,
        name: String,
        instance: &Instance,
        progress: &dyn Fn(&str),
    ) -> Result<Row> {
        // After the minimum number of rounds, an entry stops when it has used its share of time.
        let (fewest_rounds, turn) = match self.detail {
            Detail::Brief => (0, Duration::from_millis(40)),
            Detail::Full => (3, Duration::from_millis(150)),
        };
        // Only Rust's worker repeats a call, and a call on a class must not be repeated.
        let can_repeat = self.language.is_rust() && self.problem.signature.class().is_none();
        let most_copies = if can_repeat { 800 } else { 1 };
        let with_answer =
            Input([&instance.input.0[..], std::slice::from_ref(&instance.expected)].concat());
        let call = |(role, submission): &mut (Role, Submission), copies: Option<usize>| {
            progress(&format!("{name}: {}", submission.name));
            let usual = submission.limits;
            let limits = copies.map_or(usual, |copies| Limits { memory: None, copies, ..usual });
            let input = if *role == Role::LowerBound { &with_answer } else { &instance.input };
            submission.call(input, instance, limits)
        };

        let mut results =
            self.entries.iter_mut().map(|entry| call(entry, None)).collect::<Result<Vec<_>>>()?;
        let mut samples = vec![Vec::new(); results.len()];
        for round in 0..MAX_ROUNDS {
            for ((entry, result), times) in
                self.entries.iter_mut().zip(&mut results).zip(&mut samples)
            {
                let spent = result.call.time + times.iter().sum();
                if result.verdict != Verdict::Accepted || round >= fewest_rounds && spent > turn {
                    continue;
                }
                let last = times.last().unwrap_or(&result.call.time);
                let copies =
                    (SHORTEST_SAMPLE.as_nanos() / last.as_nanos().max(1)).clamp(1, most_copies);
                match call(entry, Some(copies as usize))? {
                    timed if timed.verdict == Verdict::Accepted => times.push(timed.call.time),
                    failed => *result = failed,
                }
            }
        }
        for (result, mut times) in results.iter_mut().zip(samples) {
            times.sort_unstable();
            result.call.time = times.get(times.len() / 2).copied().unwrap_or(result.call.time);
        }
        Ok(Row { name, size: instance.scale(), is_official: instance.beyond.is_none(), results })
    }
}
