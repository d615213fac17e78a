//! Trying every variant on a few small inputs, so that few need a full run.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;

use super::{Variant, is_slow};
use crate::case::store;
use crate::cores;
use crate::judging::growth::MAX_SMALL_SCALE;
use crate::judging::{CallResult, CaseResult, MAX_READABLE_SCALE, Submission, Verdict};
use crate::language::{Job, STEP_LIMIT_REACHED};
use crate::model::Input;
use crate::problem::InputMaker;
use crate::problem::instance::Instance;
use crate::runner::Limits;
use crate::text::thousands;

/// CPU time, for the calls of all the variants together.
const BUDGET: Duration = Duration::from_secs(60);
/// So many build well within a compiler's limits of time and memory.
const LARGEST_BATCH: usize = 600;
const SEED: u64 = 4;
const GENERATED_INPUTS: usize = 300;
/// A large failing input is tried only on the variants that pass so many small ones.
const BEFORE_A_LARGE_INPUT: usize = 30;
/// For each letter of each state. Trying the 25 others in its place takes a quarter of this.
const FUEL_A_LETTER: usize = 100;
/// Enough to try every code of the lock, as a search does that never stops early.
const AMPLE_FUEL: usize = 500_000;
/// Enough for any file that ends within its time limit.
const MAX_FUEL: usize = 1 << 30;
/// A slow file's variants are timed at this size, which shows a scan and is over in a moment.
const TIMED_SIZE: usize = 200;
/// Of a batch of those, so many survive.
const QUICKEST: usize = 3;

#[derive(Default)]
pub struct Screened {
    /// By their places among the variants.
    pub survivors: Vec<usize>,
    /// Those that failed for want of fuel.
    dry: Vec<usize>,
    pub tried: usize,
    pub is_stopped_early: bool,
}

/// Fuel is short at first, so that endless loops cost little. If that leaves no survivor, those that
/// ran dry are tried again: a file that gives up too soon needs far less than its mend does.
pub fn screen(
    job: &Job,
    failure: &CaseResult,
    variants: &[Variant],
    progress: &(dyn Fn(&str) + Sync),
) -> Result<Screened> {
    let all = Vec::from_iter(0..variants.len());
    let first = pass(job, failure, variants, &all, (0, AMPLE_FUEL), progress)?;
    if !first.survivors.is_empty() || first.is_stopped_early || first.dry.is_empty() {
        return Ok(first);
    }
    let again = |_: &str| progress("giving the slowest edits more time");
    Ok(Screened {
        tried: first.tried,
        ..pass(job, failure, variants, &first.dry, (AMPLE_FUEL, MAX_FUEL), &again)?
    })
}

fn pass(
    job: &Job,
    failure: &CaseResult,
    variants: &[Variant],
    places: &[usize],
    fuel: (usize, usize),
    progress: &(dyn Fn(&str) + Sync),
) -> Result<Screened> {
    let stored = store::small(job.problem).into_iter().map(|case| (*case.instance).clone());
    let generated = Instance::generated(job.problem, SEED).take(GENERATED_INPUTS);
    let is_fit = |instance: &Instance| {
        instance.scale() <= MAX_READABLE_SCALE && (job.strict || instance.beyond.is_none())
    };
    let small: Vec<Instance> = stored.chain(generated).filter(is_fit).collect();

    let batches = places.len().div_ceil(LARGEST_BATCH).next_multiple_of(cores::count());
    let done = AtomicUsize::new(0);
    let results = cores::map(0..batches, |batch| -> Result<Screened> {
        // Each batch has its share of the likeliest. The file as it is goes first, as number 0.
        let own: Vec<usize> = places.iter().copied().skip(batch).step_by(batches).collect();
        let sources = Vec::from_iter(
            [job.source].into_iter().chain(own.iter().map(|&at| &*variants[at].part)),
        );
        let report = |more| {
            let (done, all) =
                (thousands(done.fetch_add(more, Relaxed) + more), thousands(variants.len()));
            progress(&format!("tried {done} of {all} edits"));
        };
        report(0);
        let (submission, built) = job.submit_variants(&sources)?;
        report(sources.len() - built.len());
        let mut sieve = Sieve::new(submission, failure, &small, fuel)?;
        let mut screened = sieve.sift(&built[1..], BUDGET / batches as u32, &|| report(1))?;
        screened
            .survivors
            .iter_mut()
            .chain(&mut screened.dry)
            .for_each(|number| *number = own[*number - 1]);
        Ok(screened)
    });

    let mut all = Screened::default();
    for screened in results {
        let Screened { survivors, dry, is_stopped_early, .. } = screened?;
        all.survivors.extend(survivors);
        all.dry.extend(dry);
        all.is_stopped_early |= is_stopped_early;
    }
    all.survivors.sort_unstable();
    all.dry.sort_unstable();
    Ok(Screened { tried: done.into_inner(), ..all })
}

/// One batch, with the inputs to try and the fuel for each.
struct Sieve<'a> {
    submission: Submission,
    failure: &'a CaseResult,
    inputs: Vec<(&'a Instance, usize)>,
}

impl<'a> Sieve<'a> {
    fn new(
        mut submission: Submission,
        failure: &'a CaseResult,
        small: &'a [Instance],
        (least_fuel, most_fuel): (usize, usize),
    ) -> Result<Self> {
        submission.limits.prints = 0;
        let mut sieve = Sieve { submission, failure, inputs: Vec::new() };
        let failing = &*failure.case.instance;
        // A file that does end shows how much fuel its way of working needs, and gets twice that.
        let mut times_over = 1;
        while !failure.exceeds_limit()
            && sieve.is_unreachable(failing, usual_fuel(failing) * times_over / 2)?
        {
            times_over *= 4;
        }
        let fuel = |instance| {
            let usual = usual_fuel(instance);
            (usual * times_over).clamp(least_fuel, most_fuel).max(usual)
        };
        for instance in small {
            if failure.exceeds_limit() || !sieve.is_unreachable(instance, fuel(instance))? {
                sieve.inputs.push((instance, fuel(instance)));
            }
        }

        let place = if failing.scale() <= MAX_SMALL_SCALE {
            0
        } else {
            BEFORE_A_LARGE_INPUT.min(sieve.inputs.len())
        };
        // Hundreds of harmless edits would each be slow on that input too.
        match is_slow(failure) {
            true => sieve.inputs.truncate(place),
            false => sieve.inputs.insert(place, (failing, fuel(failing))),
        }
        sieve.submission.restart_clock();
        Ok(sieve)
    }

    fn sift(&mut self, numbers: &[usize], budget: Duration, report: &dyn Fn()) -> Result<Screened> {
        let mut screened = Screened::default();
        for &number in numbers {
            screened.is_stopped_early = self.submission.runner.spent > budget;
            if screened.is_stopped_early {
                break;
            }
            match self.first_failure(number)? {
                None => screened.survivors.push(number),
                Some(result) if is_dry(&result) => screened.dry.push(number),
                Some(_) => {}
            }
            report();
        }
        if is_slow(self.failure) {
            screened.survivors = self.quickest(&screened.survivors)?;
        }
        Ok(screened)
    }

    fn first_failure(&mut self, number: usize) -> Result<Option<CallResult>> {
        for at in 0..self.inputs.len() {
            let (instance, fuel) = self.inputs[at];
            let result = self.call(number, instance, fuel)?;
            if result.verdict != Verdict::Accepted {
                // What has just killed one variant is likely to kill the next.
                if instance.scale() <= MAX_READABLE_SCALE {
                    self.inputs[..=at].rotate_right(1);
                }
                return Ok(Some(result));
            }
        }
        Ok(None)
    }

    /// Those that take under half the file's own time, from the quickest.
    fn quickest(&mut self, numbers: &[usize]) -> Result<Vec<usize>> {
        let problem = self.submission.problem;
        let sized = |shape: InputMaker| {
            Instance::new(problem, shape(&mut Rng::with_seed(SEED), TIMED_SIZE))
        };
        let instances: Vec<Instance> =
            problem.rules.shapes().into_iter().map(sized).collect::<Result<_>>()?;
        let mut time = |number| {
            let results = instances.iter().map(|instance| self.call(number, instance, MAX_FUEL));
            results.map(|result| Ok(result?.call.time)).sum::<Result<Duration>>()
        };
        let own = time(0)?.min(time(0)?);
        let mut timed: Vec<(Duration, usize)> =
            numbers.iter().map(|&number| Ok((time(number)?, number))).collect::<Result<_>>()?;
        timed.retain(|(time, _)| *time < own / 2);
        timed.sort_unstable();
        Ok(timed.into_iter().take(QUICKEST).map(|(_, number)| number).collect())
    }

    fn is_unreachable(&mut self, instance: &Instance, fuel: usize) -> Result<bool> {
        Ok(fuel < MAX_FUEL && is_dry(&self.call(0, instance, fuel)?))
    }

    fn call(&mut self, number: usize, instance: &Instance, fuel: usize) -> Result<CallResult> {
        let input =
            Input([&instance.input.0[..], &[number.into(), fuel.min(MAX_FUEL).into()]].concat());
        // A draft is not optimised, so it may take many times what the file took.
        let as_it_was = if self.failure.exceeds_limit() {
            Duration::ZERO
        } else {
            self.failure.result.call.time * 10
        };
        let time = self.submission.budget.call_briefly(instance) + as_it_was;
        self.submission.call(&input, instance, Limits { time, ..self.submission.limits })
    }
}

fn is_dry(result: &CallResult) -> bool {
    result.reason.as_ref().is_some_and(|why| why.contains(STEP_LIMIT_REACHED))
}

/// A search may look at a few states more than the oracle's does.
fn usual_fuel(instance: &Instance) -> usize {
    let graph = instance.graph();
    FUEL_A_LETTER * ((graph.label)(graph.start).len() + 1) * (instance.scale() + 2)
}
