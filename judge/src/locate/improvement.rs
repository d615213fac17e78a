//! Ranking the variants by how much they improve a file's answers.
//!
//! An edit that fixes one of two bugs does not make the file right, but it usually brings its
//! answers closer. This is only a guide to which edits are worth more work, and never a proof.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use anyhow::Result;
use judge_core::judging::{CallResult, Verdict};
use judge_core::model::value::items;
use judge_core::problem::instance::Instance;
use rayon::prelude::*;

use super::Variant;
use super::batch::{Batch, UNEDITED, is_out_of_steps, is_unfinished};
use super::screen::Screen;

/// The CPU time for the calls of all the variants together.
const BUDGET: Duration = Duration::from_secs(7);
/// A variant is dropped if it loses the path on this many inputs where the file finds one.
const GUARD_INPUTS: usize = 2;
/// A variant is scored on this many inputs that the file fails.
const FAILED_INPUTS: usize = 18;
/// If it improves one of those, it is also scored on this many inputs that the file passes.
const PASSED_INPUTS: usize = 24;
/// A variant that has improved nothing is dropped when it has reached the step limit this often.
const MAX_STEP_LIMITS: usize = 3;

/// How close one call comes to the right answer. The numbers are its points.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Closeness {
    NoAnswer = 0,
    /// It says that there is a path when there is none, or the reverse.
    WrongAboutPath = 1,
    /// It finds a path, but gives the wrong length or the wrong ladders.
    WrongValue = 3,
    Right = 5,
}

/// What a variant does to the answers. The best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    ImprovesSome,
    KeepsPaths,
    LosesPaths,
}

pub struct Scored<'v> {
    pub variant: &'v Variant,
    effect: Effect,
    /// Its points minus those of the unedited file.
    gain: i32,
    /// Whether it makes some answer worse, in a way that fixing one of two bugs would not.
    pub breaks_an_answer: bool,
    /// A hash of each answer, because the answers themselves may be large.
    answers: Vec<u64>,
}

pub struct Ranking<'v> {
    /// The variants that improve some answer, from the best. No two give the same answers.
    pub improvements: Vec<Scored<'v>>,
    /// Every variant that compiles, from the most promising.
    pub all: Vec<&'v Variant>,
}

#[derive(Clone, Copy)]
struct Baseline<'a> {
    instance: &'a Instance,
    steps: usize,
    /// How the unedited file does on this input.
    before: Closeness,
    /// How many ladders its answer has, in a problem that asks for all of them.
    ladders_before: usize,
}

struct Sample<'a> {
    /// Whether the unedited file neither crashes nor hangs on any input.
    always_answers: bool,
    guards: Vec<Baseline<'a>>,
    failed: Vec<Baseline<'a>>,
    passed: Vec<Baseline<'a>>,
}

pub fn rank<'v>(screen: &Screen, batches: &mut [Batch<'v>]) -> Result<Ranking<'v>> {
    (screen.task.progress)("looking for edits that fix one of several bugs");
    let budget = BUDGET / batches.len().max(1) as u32;
    let mut scored = Vec::new();
    if let Some(batch) = batches.first_mut() {
        let sample = Sample::choose(batch, &screen.small_inputs)?;
        let each = batches.par_iter_mut().map(|batch| sample.score_batch(batch, budget));
        scored.extend(each.collect::<Result<Vec<_>>>()?.into_iter().flatten());
    }
    scored.sort_by_key(|own| {
        (
            own.effect,
            Reverse(own.gain.max(0)),
            own.variant.rank,
            own.variant.size_change(),
            &own.variant.source,
        )
    });
    let all = scored.iter().map(|own| own.variant).collect();
    let mut seen = HashSet::new();
    scored.retain(|own| own.effect == Effect::ImprovesSome && seen.insert(own.answers.clone()));
    Ok(Ranking { improvements: scored, all })
}

impl<'a> Sample<'a> {
    fn choose(batch: &mut Batch, inputs: &'a [Instance]) -> Result<Sample<'a>> {
        let (deadline, mut baselines) = (batch.time_spent() + BUDGET / 2, Vec::new());
        for instance in inputs {
            if batch.time_spent() > deadline {
                break;
            }
            let steps = batch.usual_steps(instance);
            let result = batch.call(UNEDITED, instance, steps)?;
            // With no graph, a right solution may need more than the usual steps too.
            if instance.problem.lesson.is_none() && is_unfinished(&result) {
                continue;
            }
            let (before, ladders_before) = (closeness(instance, &result), ladders(&result));
            baselines.push(Baseline { instance, steps, before, ladders_before });
        }
        let always_answers = baselines.iter().all(|own| own.before != Closeness::NoAnswer);
        baselines.sort_by_key(|own| own.instance.scale());
        let finds_path =
            |own: &&Baseline| own.instance.has_path() && own.before >= Closeness::WrongValue;
        let with_path = Vec::from_iter(baselines.iter().filter(finds_path).copied());
        let (passed, failed): (Vec<_>, Vec<_>) =
            baselines.into_iter().partition(|own| own.before == Closeness::Right);
        Ok(Sample {
            always_answers,
            guards: spread(&with_path, GUARD_INPUTS),
            failed: spread(&failed, FAILED_INPUTS),
            passed: spread(&passed, PASSED_INPUTS),
        })
    }

    fn score_batch<'v>(&self, batch: &mut Batch<'v>, budget: Duration) -> Result<Vec<Scored<'v>>> {
        let deadline = batch.time_spent() + budget;
        let mut all = Vec::new();
        for (number, variant) in batch.variants.clone() {
            let mut scored = Scored {
                variant,
                effect: Effect::KeepsPaths,
                gain: 0,
                breaks_an_answer: false,
                answers: Vec::new(),
            };
            if batch.time_spent() < deadline {
                self.score(batch, number, &mut scored)?;
            }
            all.push(scored);
        }
        batch.submission.runner.stop_worker();
        Ok(all)
    }

    fn score(&self, batch: &mut Batch, number: usize, scored: &mut Scored) -> Result<()> {
        let mut keeps_a_path = self.guards.is_empty();
        for &Baseline { instance, steps, .. } in &self.guards {
            keeps_a_path = keeps_a_path
                || closeness(instance, &batch.call(number, instance, steps)?)
                    >= Closeness::WrongValue;
        }
        if !keeps_a_path {
            scored.effect = Effect::LosesPaths;
            return Ok(());
        }
        let mut step_limits = 0;
        for (at, &Baseline { instance, steps, before, ladders_before }) in
            self.failed.iter().chain(&self.passed).enumerate()
        {
            let is_hopeless = at >= self.failed.len() || step_limits >= MAX_STEP_LIMITS;
            if is_hopeless && scored.effect != Effect::ImprovesSome {
                break;
            }
            let result = batch.call(number, instance, steps)?;
            let after = closeness(instance, &result);
            step_limits += usize::from(is_out_of_steps(&result));
            if after > before {
                scored.effect = Effect::ImprovesSome;
            }
            scored.gain += after as i32 - before as i32;
            // A file that gives up too early is right by luck wherever there is no path.
            let is_now_wrong = instance.has_path() && before == Closeness::Right && after != before;
            let is_now_silent = self.always_answers && after == Closeness::NoAnswer;
            let has_lost_ladders =
                ladders(&result) < ladders_before.min(items(&instance.expected).len());
            scored.breaks_an_answer |= is_now_wrong || is_now_silent || has_lost_ladders;
            scored.answers.push(
                BuildHasherDefault::<DefaultHasher>::new().hash_one(result.call.behaviour.answer()),
            );
        }
        Ok(())
    }
}

fn closeness(instance: &Instance, result: &CallResult) -> Closeness {
    match result.call.behaviour.answer() {
        _ if result.verdict == Verdict::Accepted => Closeness::Right,
        None => Closeness::NoAnswer,
        Some(answer) => {
            let lesson = instance.problem.lesson;
            let says_no_path = lesson.is_some_and(|own| *answer == own.answer_kind.no_path());
            if instance.has_path() && !says_no_path {
                Closeness::WrongValue
            } else {
                Closeness::WrongAboutPath
            }
        }
    }
}

fn ladders(result: &CallResult) -> usize {
    let answer = result.call.behaviour.answer().map_or(&[][..], items);
    answer.iter().filter(|item| item.is_array()).count()
}

/// Up to `count` items, at equal distances through the list.
fn spread<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    items.iter().step_by(items.len().div_ceil(count).max(1)).copied().collect()
}
