//! Timing solutions side by side.
//!
//! Each is compiled from its source just as a person's file is, so the figures are those of an
//! optimised build however the judge itself was built.

mod marks;
#[cfg(test)]
mod textbook;
pub mod workloads;

use std::time::Duration;

use anyhow::Result;

use crate::intake::folders;
use crate::judging::{self, Hunt, Ruling, Submission, Verdict};
use crate::language::rust::RUST;
use crate::language::{Job, Language};
use crate::model::Input;
use crate::problem::instance::Instance;
use crate::problem::{Parameter, Problem};
use crate::runner::Limits;
use crate::shipped::Shipped;

const MOST_ROUNDS: usize = 21;
/// Quicker calls are repeated up to this, so that reading the clock does not count.
const SHORTEST_SAMPLE: Duration = Duration::from_micros(200);
const GROWTH_LIMITS: Limits =
    Limits { time: Duration::from_secs(20), memory: Some(1 << 30), ..Limits::DEFAULT };

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Reads each input byte once, frees the input, and copies a ready answer.
    Floor,
    Yardstick,
    Shipped,
    Own,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// The person's file beside the first and last approaches, in a few seconds.
    Brief,
    Full,
}

/// All in one language. In a full field of Rust, the floor and the yardsticks come first.
pub struct Field {
    pub problem: &'static Problem,
    pub language: &'static Language,
    pub entries: Vec<(Role, Submission)>,
    depth: Depth,
}

/// One workload, and each entry's ruling with its median time.
pub struct Row {
    pub name: String,
    pub size: usize,
    pub is_official: bool,
    pub rulings: Vec<Ruling>,
}

impl Row {
    pub fn has_official_failure(&self) -> bool {
        self.is_official && self.rulings.iter().any(|ruling| ruling.verdict.is_failure())
    }
}

impl Field {
    pub fn build(
        shipped: &Shipped,
        language: &'static Language,
        own: Option<Submission>,
        depth: Depth,
        progress: &dyn Fn(&str),
    ) -> Result<Field> {
        let (problem, answers) = (shipped.problem, shipped.answers(language));
        let job = |label, source| Job::new(&RUST, problem, label, source);
        let build = |job: Job| {
            progress(&format!("compiling {}", job.label));
            job.submit().map(|(submission, _)| submission)
        };
        let (floor, habits) = (marks::floor(problem), marks::habits(problem));
        let mut entries = Vec::new();
        if depth == Depth::Full && language.is_rust() {
            let mut floor = job("floor", &floor);
            floor.parameters.push(Parameter::new(&["answer"], problem.answer_kind.shape()));
            entries.push((Role::Floor, build(floor)?));
            for (name, function) in &habits {
                let job = Job { function, ..job(name, marks::TEXTBOOK) };
                entries.push((Role::Yardstick, build(job)?));
            }
        }
        for (at, answer) in answers.iter().enumerate() {
            if depth == Depth::Full || at == 0 || at + 1 == answers.len() {
                let mut submission =
                    build(Job::new(answer.language, problem, answer.name, answer.source))?;
                submission.longest_list = answer.longest_list;
                // The person's file has been judged, which has let its runtime compile it.
                if !submission.patience.warm_up.is_zero() {
                    judging::judge(
                        &mut submission,
                        &folders::all(problem).good,
                        Some(Hunt::routine(problem)),
                    )?;
                }
                entries.push((Role::Shipped, submission));
            }
        }
        entries.extend(own.map(|own| (Role::Own, own)));
        Ok(Field { problem, language, entries, depth })
    }

    pub fn first(&self, wanted: impl Fn(Role) -> bool) -> Option<usize> {
        self.entries.iter().position(|(role, _)| wanted(*role))
    }

    pub fn name(&self, at: usize) -> &str {
        &self.entries[at].1.name
    }

    pub fn prepare_for_growth(&mut self) {
        self.entries.retain(|(role, _)| *role != Role::Yardstick);
        if self.depth == Depth::Full {
            self.entries.iter_mut().for_each(|(_, submission)| submission.limits = GROWTH_LIMITS);
        }
    }

    /// A first round measures the memory. In the timed rounds the entries take turns, so that a
    /// busy moment on the machine falls on all alike. Every answer is checked.
    pub fn measure(
        &mut self,
        name: String,
        instance: &Instance,
        progress: &dyn Fn(&str),
    ) -> Result<Row> {
        // After the fewest rounds, an entry drops out once it has had its turn.
        let (fewest_rounds, turn) = match self.depth {
            Depth::Brief => (0, Duration::from_millis(40)),
            Depth::Full => (3, Duration::from_millis(150)),
        };
        // Only Rust's worker repeats a call.
        let most_copies = if self.language.is_rust() { 800 } else { 1 };
        let with_answer =
            Input([&instance.input.0[..], std::slice::from_ref(&instance.expected)].concat());
        let call = |(role, submission): &mut (Role, Submission), copies: Option<usize>| {
            progress(&format!("{name}: {}", submission.name));
            let usual = submission.limits;
            let limits = copies.map_or(usual, |copies| Limits { memory: None, copies, ..usual });
            let input = if *role == Role::Floor { &with_answer } else { &instance.input };
            submission.call(input, instance, limits)
        };

        let mut rulings =
            self.entries.iter_mut().map(|entry| call(entry, None)).collect::<Result<Vec<_>>>()?;
        let mut samples = vec![Vec::new(); rulings.len()];
        for round in 0..MOST_ROUNDS {
            for ((entry, ruling), times) in
                self.entries.iter_mut().zip(&mut rulings).zip(&mut samples)
            {
                let spent = ruling.call.time + times.iter().sum();
                if ruling.verdict != Verdict::Accepted || round >= fewest_rounds && spent > turn {
                    continue;
                }
                let last = times.last().unwrap_or(&ruling.call.time);
                let copies =
                    (SHORTEST_SAMPLE.as_nanos() / last.as_nanos().max(1)).clamp(1, most_copies);
                match call(entry, Some(copies as usize))? {
                    timed if timed.verdict == Verdict::Accepted => times.push(timed.call.time),
                    failed => *ruling = failed,
                }
            }
        }
        for (ruling, mut times) in rulings.iter_mut().zip(samples) {
            times.sort_unstable();
            ruling.call.time = times.get(times.len() / 2).copied().unwrap_or(ruling.call.time);
        }
        Ok(Row { name, size: instance.scale(), is_official: instance.beyond.is_none(), rulings })
    }
}
