//! Timing solutions side by side.
//!
//! Each is compiled from its source just as a person's file is, so the figures are those of an
//! optimised build however the judge itself was built.

use std::time::Duration;

use anyhow::Result;

use crate::judging::{Outcome, Verdict};
use crate::language::rust::build::{Compiler, Job, pointer};
use crate::model::Input;
use crate::problem::Problem;
use crate::problem::instance::Instance;
use crate::runner::{Limits, Runner};
use crate::shipped::Shipped;

const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 21;
/// After the fewest rounds, a contender drops out of a workload once it has had this long.
const TURN: Duration = Duration::from_millis(150);
/// Quicker calls are repeated up to this, so that reading the clock does not count.
const SHORTEST_SAMPLE: Duration = Duration::from_micros(50);
const GROWTH_LIMITS: Limits = Limits { time: Duration::from_secs(20), heap: Some(1 << 30) };

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Reads each input byte once, frees the input, and copies a ready answer.
    Floor,
    Yardstick,
    Solution,
}

pub struct Contender {
    pub name: String,
    pub role: Role,
    longest_list: Option<usize>,
    runner: Runner,
}

/// The floor comes first, and then the contender that the others are measured against.
pub struct Field {
    pub contenders: Vec<Contender>,
    limits: Limits,
}

/// One workload, and each contender's outcome with its median time.
pub struct Row {
    pub name: String,
    pub size: usize,
    pub is_official: bool,
    pub outcomes: Vec<Outcome>,
}

impl Row {
    pub fn has_official_failure(&self) -> bool {
        self.is_official && self.outcomes.iter().any(|outcome| outcome.verdict.is_failure())
    }
}

impl Field {
    pub fn compile(
        compiler: &Compiler,
        shipped: &Shipped,
        own: Option<&(String, String)>,
        progress: &dyn Fn(&str),
    ) -> Result<Field> {
        let problem = shipped.problem;
        let contender = |job: Job, role, longest_list| {
            progress(&format!("compiling {}", job.label));
            anyhow::Ok(Contender {
                name: job.label.into(),
                role,
                longest_list,
                runner: compiler.build(&job)?,
            })
        };
        // The person's file goes first, so that a compile error is not kept waiting.
        let own = own
            .map(|(label, source)| {
                contender(Job::solution(problem, label, source), Role::Solution, None)
            })
            .transpose()?;

        let (source, pointer) = floor(problem);
        let mut contenders = vec![contender(
            Job { pointer, ..Job::solution(problem, "floor", &source) },
            Role::Floor,
            None,
        )?];
        for yardstick in problem.timing.yardsticks() {
            let job = Job {
                function: &yardstick.function,
                ..Job::solution(problem, yardstick.name, yardstick.source)
            };
            contenders.push(contender(job, Role::Yardstick, None)?);
        }
        for approach in &shipped.approaches {
            contenders.push(contender(
                Job::solution(problem, approach.name, approach.source),
                Role::Solution,
                approach.longest_list,
            )?);
        }
        contenders.extend(own);
        Ok(Field { contenders, limits: Limits::default() })
    }

    pub fn prepare_for_growth(&mut self) {
        self.contenders.retain(|contender| contender.role != Role::Yardstick);
        self.limits = GROWTH_LIMITS;
    }

    /// A first round measures the heap. In the timed rounds the contenders take turns, so that a
    /// busy moment on the machine falls on all alike. Every answer is checked.
    pub fn measure(
        &mut self,
        name: String,
        instance: &Instance,
        progress: &dyn Fn(&str),
    ) -> Result<Row> {
        let mut outcomes = Vec::new();
        for contender in &mut self.contenders {
            progress(&format!("{name}: {}", contender.name));
            outcomes.push(contender.call(instance, self.limits, 1)?);
        }
        let mut samples = vec![Vec::new(); outcomes.len()];
        for round in 0..MOST_ROUNDS {
            for ((contender, outcome), times) in
                self.contenders.iter_mut().zip(&mut outcomes).zip(&mut samples)
            {
                if outcome.verdict != Verdict::Accepted
                    || round >= FEWEST_ROUNDS && times.iter().sum::<Duration>() > TURN
                {
                    continue;
                }
                progress(&format!("{name}: {}", contender.name));
                let last = times.last().unwrap_or(&outcome.time);
                let copies =
                    (SHORTEST_SAMPLE.as_nanos() / last.as_nanos().max(1)).clamp(1, 200) as u32;
                match contender.call(instance, Limits { heap: None, ..self.limits }, copies)? {
                    timed if timed.verdict == Verdict::Accepted => times.push(timed.time),
                    failed => *outcome = failed,
                }
            }
        }
        for (outcome, mut times) in outcomes.iter_mut().zip(samples) {
            times.sort_unstable();
            outcome.time = times.get(times.len() / 2).copied().unwrap_or(outcome.time);
        }
        Ok(Row {
            name,
            size: instance.input.size(),
            is_official: instance.beyond.is_none(),
            outcomes,
        })
    }
}

impl Contender {
    fn call(&mut self, instance: &Instance, limits: Limits, copies: u32) -> Result<Outcome> {
        if let Some(skipped) = Outcome::too_long(instance, self.longest_list) {
            return Ok(skipped);
        }
        let with_answer = (self.role == Role::Floor).then(|| {
            Input([&instance.input.0[..], std::slice::from_ref(&instance.expected)].concat())
        });
        self.runner.send(&[with_answer.as_ref().unwrap_or(&instance.input)], limits, copies)?;
        Ok(Outcome::of(
            self.runner.receive(instance.problem.answer_kind.shape())?,
            instance,
            limits,
        ))
    }
}

/// The source and type of a function that is handed the answer after the usual arguments.
fn floor(problem: &Problem) -> (String, String) {
    let (shapes, result) =
        (problem.parameters.iter().map(|parameter| parameter.shape), problem.answer_kind.shape());
    let parameters: String =
        shapes.clone().enumerate().map(|(at, shape)| format!("a{at}: {shape}, ")).collect();
    let sum: String = (0..problem.parameters.len()).map(|at| format!("a{at}.sum() ^ ")).collect();
    let source = format!(
        "trait Sum {{ fn sum(self) -> i32; }}
        impl Sum for i32 {{ fn sum(self) -> i32 {{ self }} }}
        impl Sum for String {{
            fn sum(self) -> i32 {{ self.bytes().fold(0, |sum, byte| sum ^ i32::from(byte)) }}
        }}
        impl<T: Sum> Sum for Vec<T> {{
            fn sum(self) -> i32 {{ self.into_iter().fold(0, |sum, item| sum ^ item.sum()) }}
        }}
        impl Solution {{
            fn {}({parameters}answer: {result}) -> {result} {{
                std::hint::black_box({sum}0);
                (*std::mem::ManuallyDrop::new(answer)).clone()
            }}
        }}",
        problem.method,
    );
    (source, pointer(shapes.chain([result]), result))
}
