//! The one sequence that every command follows with a file: build it, judge it, and diagnose it.

use anyhow::Result;
use judge_core::case::Case;
use judge_core::judging::{self, Judgement, RandomTesting, Submission};

use crate::language::Job;
use crate::toolchain::tools::Rejected;

pub struct Evaluation {
    pub judgement: Judgement,
    /// `None` if the file does not compile. The later steps then do nothing.
    pub submission: Option<Submission>,
    /// What the person should know about the build.
    pub warnings: Vec<String>,
}

impl Evaluation {
    /// A compile error is a verdict, and any other error is a fault of the machine.
    pub fn build(job: &Job) -> Result<Evaluation> {
        match job.submit() {
            Ok((submission, warnings)) => Ok(Evaluation { warnings, ..Evaluation::of(submission) }),
            Err(error) => {
                let Rejected(message) = error.downcast()?;
                let judgement = Judgement {
                    compile_error: Some(message),
                    ..Judgement::empty(job.problem, job.label)
                };
                Ok(Evaluation { judgement, submission: None, warnings: Vec::new() })
            }
        }
    }

    /// For a solution that is already built.
    pub fn of(submission: Submission) -> Evaluation {
        let judgement = Judgement::empty(submission.problem, &submission.name);
        Evaluation { judgement, submission: Some(submission), warnings: Vec::new() }
    }

    pub fn judge(mut self, cases: &[Case], random_testing: Option<RandomTesting>) -> Result<Self> {
        if let Some(submission) = &mut self.submission {
            self.judgement = judging::judge(submission, cases, random_testing)?;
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
