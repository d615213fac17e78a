//! Looking for a failure among generated inputs.

use std::sync::mpsc::{Receiver, channel, sync_channel};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::{CaseResult, Stage, Submission, Verdict};
use crate::case::{Case, own};
use crate::problem::instance::Instance;
use crate::problem::{Generated, Problem};

const STANDARD_SEED: u64 = 1;
const MANY_INPUTS: usize = 500;
/// The CPU time of the solution and its reference together.
const TIME_FOR_FEW: Duration = Duration::from_secs(4);
const TIME_FOR_MANY: Duration = Duration::from_secs(1);

pub struct RandomTesting<'a> {
    problem: &'static Problem,
    pub seed: u64,
    pub tried: usize,
    instances: Receiver<Instance>,
    large_cases: Receiver<Result<Case>>,
    should_continue: Option<&'a dyn Fn(usize) -> bool>,
}

impl<'a> RandomTesting<'a> {
    /// What follows the stored cases in every run: generated inputs, and then the large cases that
    /// the problem makes itself.
    pub fn standard(problem: &'static Problem) -> Option<Self> {
        RandomTesting::start(problem, STANDARD_SEED, standard_count(problem), own::large(problem))
    }

    /// The instances of [`Self::standard`], for a caller that tries them on many solutions.
    pub fn standard_instances(problem: &'static Problem) -> impl Iterator<Item = Instance> {
        Instance::generated(problem, STANDARD_SEED).take(standard_count(problem))
    }

    /// A brute force is slow, so two files get less time once they have agreed on many inputs.
    pub fn is_worth_going_on(tried: usize, time_spent: Duration) -> bool {
        tried == 0 || time_spent < if tried < MANY_INPUTS { TIME_FOR_FEW } else { TIME_FOR_MANY }
    }

    /// It needs a problem with inputs and a reference.
    pub fn new(problem: &'static Problem, seed: u64, count: usize) -> Option<Self> {
        RandomTesting::start(problem, seed, count, std::iter::empty())
    }

    /// Starts making the instances at once, so that they are ready when the solution is.
    fn start(
        problem: &'static Problem,
        seed: u64,
        count: usize,
        mut large: impl Iterator<Item = Result<Case>> + Send + 'static,
    ) -> Option<Self> {
        if !problem.can_be_tested() {
            return None;
        }
        let (sender, instances) = sync_channel(Generated::STANDARD_COUNT);
        let (large_sender, large_cases) = channel();
        thread::spawn(move || {
            let mut generated = Instance::generated(problem, seed).take(count);
            generated.try_for_each(|one| sender.send(one).ok());
            drop(sender);
            large.try_for_each(|one| large_sender.send(one).ok())
        });
        let should_continue = None;
        Some(RandomTesting { problem, seed, tried: 0, instances, large_cases, should_continue })
    }

    /// This replaces the time budget. It is called before each input with the number tried.
    pub fn while_true(self, should_continue: &'a dyn Fn(usize) -> bool) -> Self {
        RandomTesting { should_continue: Some(should_continue), ..self }
    }

    /// Returns the first failure, or else the smallest input on which the judge cannot tell.
    pub(super) fn run(&mut self, submission: &mut Submission) -> Result<Option<CaseResult>> {
        let deadline = submission.deadline(Stage::GeneratedInputs);
        let time_spent = |submission: &Submission| {
            submission.runner.time_spent() + self.problem.reference_time()
        };
        let (start, mut in_doubt) = (time_spent(submission), None::<CaseResult>);
        let mut instances = self.instances.iter().peekable();
        while let Some(instance) = instances.next() {
            let should_continue = match self.should_continue {
                Some(should_continue) => self.tried == 0 || should_continue(self.tried),
                None if self.problem.reference_file().is_some() => Self::is_worth_going_on(
                    self.tried,
                    time_spent(submission).saturating_sub(start),
                ),
                None => submission.has_time(deadline),
            };
            if !should_continue {
                break;
            }
            self.tried += 1;
            submission.runner.upcoming = instances.peek().map(|next| next.input.clone());
            let result = submission.attempt(&instance)?;
            let is_smallest =
                in_doubt.as_ref().is_none_or(|own| instance.size < own.case.instance.size);
            let found =
                |result| CaseResult { case: Case::generated(instance), counts: true, result };
            match result.verdict {
                verdict if verdict.is_failure() => return Ok(Some(found(result))),
                Verdict::Skipped if is_smallest && result.call.behaviour.answer().is_some() => {
                    in_doubt = Some(found(result))
                }
                _ => {}
            }
        }
        Ok(in_doubt)
    }

    /// They come last, so that a wrong answer is found on a small input, and sooner than a timeout.
    pub(super) fn run_large_cases(self, submission: &mut Submission) -> Result<Vec<CaseResult>> {
        // The thread goes on to the large cases only when no more instances are wanted.
        drop(self.instances);
        let mut results = Vec::new();
        for case in self.large_cases {
            let case = case?;
            let result = submission.attempt(&case.instance)?;
            let has_failed = result.verdict.is_failure();
            results.push(CaseResult { case, counts: true, result });
            if has_failed {
                break;
            }
        }
        Ok(results)
    }
}

fn standard_count(problem: &Problem) -> usize {
    problem.inputs.map_or(0, |inputs| inputs.standard_count())
}
