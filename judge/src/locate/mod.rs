//! Finding the faulty line, by searching for one small edit that makes a file right.
//!
//! Every such edit is made, and screened on small inputs, where nearly all fail at once. The
//! likeliest of the rest get a full run, and only one that is accepted is believed.

mod edits;
mod screen;

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::{Result, ensure};

use crate::case::Case;
use crate::cores;
use crate::judging::growth::MAX_SMALL_SCALE;
use crate::judging::{self, CaseResult, Judgement, RandomTesting, Verdict};
use crate::language::syntax::{Syntax, splice};
use crate::language::system_access::{SafeCopy, safe_copy};
use crate::language::{Cache, Job};
use edits::Rank;

/// Several times the largest of the shipped solutions.
pub const LARGEST_FILE: usize = 40 << 10;
const MAX_EDITS: usize = 4_000;
/// Of all the variants together. It binds only for a file of over 2 KiB.
const MAX_TEXT: usize = 8 << 20;
/// More lines than this would be no help.
const MAX_SUSPECTS: usize = 3;
/// In each round, a few of the survivors get a full run.
const MAX_ROUNDS: usize = 5;

/// The file, with one edit made.
#[derive(Clone)]
pub struct Variant {
    pub line: usize,
    pub source: String,
    /// The same, cut down to what the site would be sent.
    part: String,
    cost: Rank,
}

pub struct Findings {
    /// One for each line, and the likeliest first.
    pub suspects: Vec<Variant>,
    /// In a file that is both wrong and slow, where an edit leaves it only slow.
    pub partly_fixed: Option<usize>,
    pub tried: usize,
    pub is_stopped_early: bool,
    /// Too many lines could each mend it for any to be blamed.
    pub is_unsure: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum FullRun {
    Accepted,
    OnlySlow,
    Failed,
}

/// `failure` is the judgement's smallest, and `cases` are those of a full run.
pub fn search(
    job: &Job,
    judgement: &Judgement,
    failure: &CaseResult,
    cases: &[Case],
    progress: &(dyn Fn(&str) + Sync),
) -> Result<Findings> {
    let folder = Cache::open()?.scratch()?;
    let job = &Job { working_folder: Some(folder.path()), ..job.clone() };
    let part = job.submitted_part().unwrap_or(job.source.into());
    let safe = safe_copy(job.language, &part);
    let cut_down = Job { source: &safe.source, ..job.clone() };
    if let Some(line) = safe.first_access {
        ensure!(
            fails_alike(&cut_down, failure),
            "line {line} of {} uses a file, a program or a module that is not known to be harmless. \
         Edited copies of such code could damage your files, and the solution behaves \
         differently without it. Remove that code, and try again",
            job.label
        );
    }
    let (variants, has_more) = variants(job, &part, &safe);
    let screened = screen::screen(&cut_down, failure, &variants, progress)?;

    let mut waiting: Vec<&Variant> = screened.survivors.iter().map(|&at| &variants[at]).collect();
    let on_its_line = |variant: &Variant| {
        screened.survivors.iter().filter(|&&at| variants[at].line == variant.line).count()
    };
    let growth = |variant: &Variant| variant.source.len().abs_diff(job.source.len());
    waiting.sort_by_key(|variant| {
        (variant.cost, Reverse(on_its_line(variant)), growth(variant), variant.line)
    });

    let is_also_slow = !is_slow(failure) && judgement.counted().any(is_slow);
    let (mut fixes, mut partly_fixed) = (Vec::<&Variant>::new(), None);
    for _ in 0..MAX_ROUNDS {
        let Some(least) = fixes.first().or(waiting.first()).map(|variant| variant.cost) else {
            break;
        };
        let mut lines: HashSet<usize> = fixes.iter().map(|fix| fix.line).collect();
        let is_next = |variant: &mut &Variant| {
            variant.cost == least && lines.len() <= MAX_SUSPECTS && lines.insert(variant.line)
        };
        let next: Vec<&Variant> = waiting.extract_if(.., is_next).collect();
        progress("giving the likeliest edits a full run");
        for (variant, run) in cores::map(next, |variant| (variant, full_run(job, variant, cases))) {
            match run {
                FullRun::Accepted => fixes.push(variant),
                FullRun::OnlySlow if is_also_slow => {
                    partly_fixed = partly_fixed.or(Some(variant.line))
                }
                _ => {}
            }
        }
        if partly_fixed.is_some() {
            waiting.clear();
        }
    }

    let is_unsure = fixes.len() > MAX_SUSPECTS;
    let is_stopped_early =
        has_more || screened.is_stopped_early || fixes.is_empty() && !waiting.is_empty();
    let suspects = fixes.into_iter().filter(|_| !is_unsure).cloned().collect();
    Ok(Findings { suspects, partly_fixed, tried: screened.tried, is_stopped_early, is_unsure })
}

/// From the likeliest, and whether any were left out.
fn variants(job: &Job, part: &str, safe: &SafeCopy) -> (Vec<Variant>, bool) {
    let syntax = Syntax::of(job.language, part);
    let mut edits = edits::all(&syntax, job.language, &safe.removed);
    edits.sort_by_key(|edit| edit.cost);
    let mut met = HashSet::from([part.to_owned()]);
    let mut variants = edits.into_iter().filter_map(|edit| {
        let [source, part] = [job.source, part].map(|text| splice(text, edit.splices.clone()));
        if !met.insert(part.clone()) {
            return None;
        }
        // The edit itself may have made or unmade a use of a file.
        let copy = safe_copy(job.language, &part);
        (copy.removed.len() == safe.removed.len()).then_some(Variant {
            line: edit.line,
            source,
            part: copy.source,
            cost: edit.cost,
        })
    });
    let kept = variants.by_ref().take(MAX_EDITS.min(MAX_TEXT / part.len().max(1))).collect();
    (kept, variants.next().is_some())
}

/// Whether the safe copy still has the failure that is to be explained.
fn fails_alike(copy: &Job, failure: &CaseResult) -> bool {
    let Ok((mut submission, _)) = copy.submit() else { return false };
    submission.attempt(&failure.case.instance).is_ok_and(|result| {
        result.verdict == failure.result.verdict
            && result.call.behaviour.answer() == failure.result.call.behaviour.answer()
    })
}

/// It ran away, but only on a large input.
fn is_slow(case_result: &CaseResult) -> bool {
    case_result.exceeds_limit() && case_result.case.instance.scale() > MAX_SMALL_SCALE
}

/// With the cases on one core and the generated inputs on another.
fn full_run(job: &Job, variant: &Variant, cases: &[Case]) -> FullRun {
    let job = Job { source: &variant.part, ..job.clone() };
    let Ok(halves) =
        job.submit().and_then(|(first, _)| Ok([(first, cases), (job.submit()?.0, &[][..])]))
    else {
        return FullRun::Failed;
    };
    let judged = cores::map(halves, |(mut submission, cases)| {
        judging::judge(
            &mut submission,
            cases,
            cases.is_empty().then(|| RandomTesting::standard(job.problem)),
        )
    });
    let outcome = |half: &Result<Judgement>| match half {
        Ok(half) if half.verdict() == Verdict::Accepted => FullRun::Accepted,
        Ok(half) if half.failure().is_some_and(is_slow) => FullRun::OnlySlow,
        _ => FullRun::Failed,
    };
    judged.iter().map(outcome).max().unwrap_or(FullRun::Failed)
}
