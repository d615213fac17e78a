//! The one sequence that every command follows with a file: build it, judge it, and diagnose it.

use std::time::{Duration, Instant};

use anyhow::Result;
use judge_core::case::Case;
use judge_core::judging::{self, Judgement, RandomTesting, Submission, Verdict};
use judge_core::problem::Problem;

use crate::language::Job;
use crate::toolchain::tools::Rejected;

pub struct Evaluation {
    pub judgement: Judgement,
    /// `None` if the file does not compile. The later steps then do nothing.
    pub submission: Option<Submission>,
    /// What the person should know about the build.
    pub warnings: Vec<String>,
    pub time_to_verdict: Duration,
}

/// The result for a file that could not be read as a solution.
pub struct Unread {
    /// The id of the problem that was asked for. It may be empty.
    pub problem: &'static str,
    pub solution: String,
    pub verdict: Verdict,
    pub reason: String,
}

impl Evaluation {
    /// A compile error is a verdict, and any other error is a fault of the machine.
    pub fn build(problem: &'static Problem, job: &Job) -> Result<Evaluation> {
        match job.submit() {
            Ok((submission, warnings)) => {
                Ok(Evaluation { warnings, ..Evaluation::of(problem, submission) })
            }
            Err(error) => {
                let Rejected(message) = error.downcast()?;
                let judgement = Judgement {
                    compile_error: Some(message),
                    ..Judgement::empty(problem, job.label)
                };
                Ok(Evaluation {
                    judgement,
                    submission: None,
                    warnings: Vec::new(),
                    time_to_verdict: Duration::ZERO,
                })
            }
        }
    }

    /// For a solution that is already built.
    pub fn of(problem: &'static Problem, submission: Submission) -> Evaluation {
        let judgement = Judgement::empty(problem, &submission.name);
        Evaluation {
            judgement,
            submission: Some(submission),
            warnings: Vec::new(),
            time_to_verdict: Duration::ZERO,
        }
    }

    pub fn judge(mut self, cases: &[Case], random_testing: Option<RandomTesting>) -> Result<Self> {
        if let Some(submission) = &mut self.submission {
            let start = Instant::now();
            self.judgement =
                judging::judge(self.judgement.problem, submission, cases, random_testing)?;
            self.time_to_verdict = start.elapsed();
        }
        Ok(self)
    }

    pub fn diagnose(mut self) -> Result<Self> {
        if let Some(submission) = &mut self.submission {
            self.judgement.diagnose(submission)?;
        }
        Ok(self)
    }
}
