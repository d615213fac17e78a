//! Finding the faulty lines, by looking for small edits that make a file right.
//!
//! 1. Every single edit is tried on small inputs, where nearly all of them fail at once.
//! 2. The most likely of the others get a full run.
//! 3. If none is accepted, the file may have two bugs. The edits that improve its answers are then
//!    checked for a known pitfall, and are tried together with a second edit.
//!
//! A line is reported only with proof: the edited file is accepted, or has exactly one known pitfall.

mod batch;
mod compared;
mod edits;
mod full_run;
mod improvement;
#[cfg(test)]
mod mutants;
mod screen;
mod two_bugs;
mod variant;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use judge_core::case::Case;
use judge_core::judging::{CaseResult, Diagnosis, InputIs, Judgement};
use judge_core::problem::Problem;
use judge_core::problem::instance::Instance;
use judge_core::problem::pitfall::{MAX_SMALL_SCALE, Pitfall};
use judge_core::runner::confinement::{self, Protection};
use rayon::prelude::*;

use crate::language::system_access::{Access, first_unprotected};
use crate::language::{Job, Purpose};
use crate::toolchain::cache::Cache;
use crate::toolchain::cache::ensure_present;
use crate::toolchain::tools::time_after_set_up;
pub use compared::instances as compared_instances;
use full_run::{FullRun, full_run};
use screen::{Screen, StepLimit};
use variant::Original;
pub use variant::Variant;

/// In bytes. This is several times the largest model answer.
pub const MAX_FILE_SIZE: usize = 40 << 10;
/// If edits on more lines than this each fix the file, no line is shown.
const MAX_SUSPECTS: usize = 3;
/// Each round gives a full run to a few of the variants that passed the small inputs.
const MAX_FULL_RUN_ROUNDS: usize = 5;
/// An optional step starts only if it is expected to end this long after the command started, or
/// after the one-time set-up if there was one.
const TIME_LIMIT: Duration = Duration::from_secs(24);

#[derive(Default)]
pub struct Findings {
    /// Each makes the file accepted. The most likely comes first.
    pub suspects: Vec<Variant>,
    pub partial: Option<PartialFix>,
    pub edits_tried: usize,
    pub is_stopped_early: bool,
    /// Edits on too many different lines each fix the file.
    pub is_ambiguous: bool,
    pub obstacle: Option<Obstacle>,
}

/// Why no edit was tried.
pub enum Obstacle {
    /// This machine could not stop an edited copy of this code from doing harm.
    Unprotected(Access),
    /// Even with no edit, the file behaves differently when it is confined. This code may be why.
    NeedsSystem(Access),
    CannotBuild,
    /// The file fails only by exceeding a limit on large inputs, where edits take too long to try.
    OnlySlow,
}

/// An edit that fixes one bug and leaves another.
pub struct PartialFix {
    pub variant: Variant,
    /// `None` means that the edited file is only too slow, for no known reason.
    pub remaining: Option<&'static Pitfall>,
}

/// A file that has been judged and has failed.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub job: &'a Job<'a>,
    pub judgement: &'a Judgement,
    pub diagnosis: &'a Diagnosis,
    /// The cases of a full run.
    pub cases: &'a [Case],
    /// Its generated inputs, if the reference is a person's file.
    pub compared: &'a [Instance],
    pub started: Instant,
    pub progress: &'a (dyn Fn(&str) + Sync),
}

pub fn find(task: Task) -> Result<Findings> {
    let marker = Cache::open()?.scratch()?;
    let job = Job { purpose: Purpose::JudgeConfined, on_long_call: |_| {}, ..task.job.clone() };
    let findings = find_confined(Task { job: &job, ..task });
    // Without the cache every variant fails, which must not look like a result.
    ensure_present(&[marker.path().into()])?;
    findings
}

fn obstacle(task: Task, original: &Original) -> Result<Option<Obstacle>> {
    if is_slow(&task.diagnosis.failure) {
        return Ok(Some(Obstacle::OnlySlow));
    }
    let access = |protection| first_unprotected(task.job.language, &original.submitted, protection);
    if let Some(access) = access(confinement::protection()) {
        return Ok(Some(Obstacle::Unprotected(access)));
    }
    Ok(match access(Protection::Nothing) {
        Some(access) if !original.still_fails(task.diagnosis)? => {
            Some(Obstacle::NeedsSystem(access))
        }
        _ => None,
    })
}

fn find_confined(task: Task) -> Result<Findings> {
    let original = Original::of(task.job);
    if let obstacle @ Some(_) = obstacle(task, &original)? {
        return Ok(Findings { obstacle, ..Findings::default() });
    }
    let (variants, has_more) = original.single_edits();
    let screen = Screen::new(task, &original);
    let screening_started = Instant::now();
    let mut batches = screen.build(&variants)?;
    if batches.is_empty() && !variants.is_empty() {
        return Ok(Findings { obstacle: Some(Obstacle::CannotBuild), ..Findings::default() });
    }
    let mut screened = screen.run(&mut batches, StepLimit::Usual)?;
    let time_per_variant = time_after_set_up(screening_started) / variants.len().max(1) as u32;
    if screened.survivors.is_empty() {
        screened.survivors = screen.run(&mut batches, StepLimit::Generous)?.survivors;
    }

    let mut findings = confirm(task, screened.survivors)?;
    findings.edits_tried = variants.len() - screened.not_tried;
    findings.is_stopped_early |= has_more || screened.not_tried > 0;
    if !findings.has_result() && !screen.can_call_the_file(&mut batches)? {
        return Ok(Findings { obstacle: Some(Obstacle::CannotBuild), ..Findings::default() });
    }
    let needs_more = task.diagnosis.may_have_another_bug && !task.time_left().is_zero();
    let is_explained = task.diagnosis.pitfall.is_some() && !needs_more;
    // A file that keeps a value between calls gives answers that no ranking can compare.
    let is_comparable = task.diagnosis.input_is != InputIs::PassedAlone;
    if !findings.has_result() && !is_explained && is_comparable {
        let ranking = improvement::rank(&screen, &mut batches)?;
        two_bugs::find(&screen, &ranking, time_per_variant, &mut findings)?;
    }
    Ok(findings)
}

impl Findings {
    fn has_result(&self) -> bool {
        !self.suspects.is_empty() || self.partial.is_some() || self.is_ambiguous
    }
}

impl Task<'_> {
    fn problem(&self) -> &'static Problem {
        self.judgement.problem
    }

    fn time_left(&self) -> Duration {
        TIME_LIMIT.saturating_sub(time_after_set_up(self.started))
    }
}

/// Gives full runs to the most likely survivors, and keeps those of the best rank that are accepted.
fn confirm(task: Task, survivors: Vec<&Variant>) -> Result<Findings> {
    let mut waiting = survivors.clone();
    waiting.sort_by_cached_key(|variant| {
        let on_its_lines = survivors.iter().filter(|other| other.lines == variant.lines).count();
        (variant.rank, Reverse(on_its_lines), variant.size_change(), variant.lines.clone())
    });
    // Otherwise an edit that only turns a wrong answer into a timeout would count as progress.
    let was_also_slow = task.judgement.counted().any(is_slow);
    // In the study list, the large cases come last, so a wrong file has not been tried on them.
    let may_be_slow = was_also_slow || task.problem().is_in_study_list();

    let (mut findings, mut round_time) = (Findings::default(), Duration::ZERO);
    for round in 0..MAX_FULL_RUN_ROUNDS {
        let next = next_round(&mut waiting, &findings.suspects);
        if next.is_empty() || round > 0 && task.time_left() < round_time {
            waiting.extend(next);
            break;
        }
        (task.progress)("giving the most likely edits a full run");
        let round_started = Instant::now();
        let runs =
            next.par_iter().map(|variant| full_run(task, variant)).collect::<Result<Vec<_>>>()?;
        round_time = round_started.elapsed();
        for (variant, run) in next.into_iter().cloned().zip(runs) {
            match run {
                FullRun::Accepted => findings.suspects.push(variant),
                FullRun::OnlySlow(remaining) if may_be_slow && variant.lines.len() == 1 => {
                    findings.partial.get_or_insert(PartialFix { variant, remaining });
                }
                _ => {}
            }
        }
        // Unless the file itself is known to be slow, another edit may still fix it completely.
        if findings.partial.is_some() && was_also_slow {
            waiting.clear();
        }
    }
    findings.is_stopped_early = findings.suspects.is_empty() && !waiting.is_empty();
    findings.is_ambiguous = findings.suspects.len() > MAX_SUSPECTS;
    if !findings.suspects.is_empty() {
        findings.partial = None;
    }
    if findings.is_ambiguous {
        findings.suspects.clear();
    }
    Ok(findings)
}

/// Takes from `waiting` one variant of the best rank for each line that has no fix yet.
fn next_round<'v>(waiting: &mut Vec<&'v Variant>, fixes: &[Variant]) -> Vec<&'v Variant> {
    let best_rank = fixes.first().or(waiting.first().copied()).map(|variant| variant.rank);
    let mut lines: HashSet<&[usize]> = fixes.iter().map(|fix| &fix.lines[..]).collect();
    let is_next = |variant: &mut &'v Variant| {
        Some(variant.rank) == best_rank
            && lines.len() <= MAX_SUSPECTS
            && lines.insert(&variant.lines)
    };
    waiting.extract_if(.., is_next).collect()
}

/// Whether it exceeded a limit on a large input.
fn is_slow(result: &CaseResult) -> bool {
    result.exceeds_limit() && result.case.instance.scale() > MAX_SMALL_SCALE
}
