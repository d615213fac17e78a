//! Edited copies of a file.

use std::collections::HashSet;

use anyhow::Result;
use rayon::prelude::*;

use super::edits::{self, Rank};
use crate::evaluation::Evaluation;
use crate::judging::CaseResult;
use crate::language::Job;
use crate::language::syntax::{Splice, Syntax, splice};
use crate::language::system_access::{SafeCopy, safe_copy};

const MAX_EDITS: usize = 4_000;
/// The size of all the variants together, in bytes. It matters only for a file of over 2 KiB.
const MAX_TOTAL_SIZE: usize = 8 << 20;

/// The file with one or two edits.
#[derive(Clone)]
pub struct Variant {
    /// The line of each edit, in order. Two edits on one line give that line once.
    pub lines: Vec<usize>,
    pub splices: Vec<Splice>,
    pub is_pair: bool,
    /// What runs: the edited code with no access to files or programs.
    pub(super) safe_source: String,
    pub(super) rank: Rank,
}

impl Variant {
    /// By how many bytes the edits change the length of the file.
    pub(super) fn size_change(&self) -> usize {
        let removed: usize = self.splices.iter().map(|(range, _)| range.len()).sum();
        removed.abs_diff(self.splices.iter().map(|(_, text)| text.len()).sum())
    }
}

/// The unedited file.
pub struct Original<'a> {
    job: &'a Job<'a>,
    /// What LeetCode would be sent. Every byte has the same position as in the whole file.
    submitted: String,
    pub safe: SafeCopy,
}

impl<'a> Original<'a> {
    pub fn of(job: &'a Job<'a>) -> Original<'a> {
        let submitted = job.submitted_part().unwrap_or(job.source.into());
        Original { job, safe: safe_copy(job.language, &submitted), submitted }
    }

    pub fn safe_job(&self) -> Job<'_> {
        Job { source: &self.safe.source, ..self.job.clone() }
    }

    /// Whether the safe copy fails in the same way as the whole file.
    pub fn still_fails(&self, failure: &CaseResult) -> Result<bool> {
        let Some(mut submission) = Evaluation::build(&self.safe_job())?.submission else {
            return Ok(false);
        };
        let result = submission.call_briefly(&failure.case.instance)?;
        Ok(result.verdict.is_failure()
            && result.call.behaviour.answer() == failure.result.call.behaviour.answer())
    }

    /// The variants with one edit, from the most likely, and whether some had to be left out.
    pub fn single_edits(&self) -> (Vec<Variant>, bool) {
        let syntax = Syntax::of(self.job.language, &self.submitted);
        let mut edits = edits::all(&syntax, self.job.language, &self.safe.removed);
        edits.sort_by_key(|edit| edit.rank);

        let max_edits = MAX_EDITS.min(MAX_TOTAL_SIZE / self.submitted.len().max(1));
        let mut sources = HashSet::from([self.submitted.clone()]);
        let mut distinct = edits
            .into_iter()
            .filter(|edit| sources.insert(splice(&self.submitted, edit.splices.clone())));
        let kept = Vec::from_iter(distinct.by_ref().take(max_edits));
        let variants = kept
            .into_par_iter()
            .filter_map(|edit| self.edited(vec![edit.line], edit.splices, edit.rank));
        (variants.collect(), distinct.next().is_some())
    }

    /// `None` if the two edits change the same text.
    pub fn pair(&self, first: &Variant, second: &Variant) -> Option<Variant> {
        let overlaps = |(one, _): &Splice| {
            second
                .splices
                .iter()
                .any(|(other, _)| one.start < other.end && other.start < one.end || one == other)
        };
        if first.splices.iter().any(overlaps) {
            return None;
        }
        let mut lines = [&first.lines[..], &second.lines].concat();
        lines.sort_unstable();
        lines.dedup();
        let splices = [&first.splices[..], &second.splices].concat();
        Some(Variant { is_pair: true, ..self.edited(lines, splices, first.rank.max(second.rank))? })
    }

    /// `None` if the edit adds or removes a use of a file or a program.
    fn edited(&self, lines: Vec<usize>, splices: Vec<Splice>, rank: Rank) -> Option<Variant> {
        let copy = safe_copy(self.job.language, &splice(&self.submitted, splices.clone()));
        let is_alike = copy.removed.len() == self.safe.removed.len();
        is_alike.then_some(Variant {
            lines,
            splices,
            is_pair: false,
            safe_source: copy.source,
            rank,
        })
    }
}
