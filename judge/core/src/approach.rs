//! A solution that is linked into the running program.

use anyhow::{Context, Result};

use crate::judging::Submission;
use crate::model::{Behaviour, Input};
use crate::problem::Problem;
use crate::runner::{Call, CrashCause, Program, Runner, wire};
use crate::worker::{self, Method};

/// This variable is set for a copy of this program that runs as a worker. It names the solution.
const WORKER_ROLE: &str = "JUDGE_WORKER_ROLE";

pub const CRASH_MESSAGES: &[(&str, CrashCause)] = &[
    ("has overflowed its stack", CrashCause::OutOfStack),
    ("memory allocation of ", CrashCause::OutOfMemory),
];

/// A row of a problem crate's `APPROACHES`. It is a tuple because those crates cannot depend on the judge.
pub type Row<M> = (&'static str, M, &'static str, Option<usize>);

pub struct Approach {
    pub problem: &'static Problem,
    pub name: &'static str,
    pub method: Box<dyn Method>,
    pub longest_list: Option<usize>,
}

impl Approach {
    pub fn from_table<M: Method + Copy + 'static>(
        problem: &'static Problem,
        table: &[Row<M>],
    ) -> Vec<Approach> {
        let approach = |&(name, method, _, longest_list): &Row<M>| Approach {
            problem,
            name,
            method: Box::new(method),
            longest_list,
        };
        table.iter().map(approach).collect()
    }

    /// The worker is this same program. With `arguments`, it must reach [`Self::serve_if_asked`].
    pub fn submission(&self, arguments: &[&str]) -> Result<Submission> {
        let program = Program {
            executable: std::env::current_exe().context("cannot find the running program")?.into(),
            arguments: arguments.iter().map(Into::into).collect(),
            variables: vec![(WORKER_ROLE, self.role())],
            crash_messages: CRASH_MESSAGES,
            ..Program::default()
        };
        let mut submission =
            Submission::new(&self.problem.signature, self.name, Runner::new(program));
        submission.longest_list = self.longest_list;
        Ok(submission)
    }

    /// A call with no worker and no limits, for a debugger to follow.
    pub fn call_in_process(&self, input: &Input) -> Result<Call> {
        let answer = self.method.call(
            &wire::encode(self.problem.signature.parameters, &input.0),
            1,
            &mut |calls| calls(),
        );
        let answer = wire::decode(self.problem.signature.answer, &mut &answer[..]);
        Ok(Call {
            behaviour: Behaviour::Answers(answer.ok().context("a garbled answer")?),
            ..Call::default()
        })
    }

    pub fn serve_if_asked(&self) {
        if std::env::var(WORKER_ROLE).is_ok_and(|role| role == self.role()) {
            worker::serve(&*self.method);
        }
    }

    fn role(&self) -> String {
        format!("{} {}", self.problem.id, self.name)
    }
}
