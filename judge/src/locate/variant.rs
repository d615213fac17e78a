//! Edited copies of a file.

use std::collections::HashSet;

use anyhow::Result;
use judge_core::judging::{Diagnosis, InputIs, Verdict};

use super::edits::{self, Rank};
use crate::evaluation::Evaluation;
use crate::language::Job;
use crate::syntax::{Splice, splice};

const MAX_EDITS: usize = 4_000;
/// The size of all the variants together, in bytes. It matters only for a file of over 2 KiB.
const MAX_TOTAL_SIZE: usize = 8 << 20;

/// The same for their syntax trees. It matters only for a file with much pasted data.
const MAX_TOTAL_NODES: usize = 4_000_000;

/// The file with one or two edits.
#[derive(Clone)]
pub struct Variant {
    /// The line of each edit, in order. Two edits on one line give that line once.
    pub lines: Vec<usize>,
    pub splices: Vec<Splice>,
    pub is_pair: bool,
    pub(super) source: String,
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
    pub submitted: String,
    /// The size of its syntax tree.
    pub nodes: usize,
}

impl<'a> Original<'a> {
    pub fn of(job: &'a Job<'a>) -> Original<'a> {
        let submitted = job.submitted_part().unwrap_or(job.source.into());
        let nodes = job.language.parse(&submitted).root().descendant_count();
        Original { job, submitted, nodes }
    }

    pub fn job(&self) -> Job<'_> {
        Job { source: &self.submitted, ..self.job.clone() }
    }

    /// Whether the file fails in the same way when it is confined.
    pub fn still_fails(&self, diagnosis: &Diagnosis) -> Result<bool> {
        let problem = diagnosis.failure.case.instance.problem;
        let Some(mut submission) = Evaluation::build(problem, &self.job())?.submission else {
            return Ok(false);
        };
        let failure = &diagnosis.failure;
        let confined = submission.call_briefly(&failure.case.instance)?;
        Ok(match (confined.call.behaviour.answer(), failure.result.call.behaviour.answer()) {
            _ if diagnosis.input_is == InputIs::PassedAlone => {
                confined.verdict == Verdict::Accepted
            }
            (Some(confined), Some(free)) => problem.checker.is_same(confined, free),
            _ if failure.exceeds_limit() => confined.call.behaviour.exceeds_limit(),
            _ => confined.verdict == failure.result.verdict,
        })
    }

    /// The variants with one edit, from the most likely, and whether some had to be left out.
    pub fn single_edits(&self) -> (Vec<Variant>, bool) {
        let syntax = self.job.language.parse(&self.submitted);
        let mut edits = edits::all(&syntax, self.job.language);
        edits.sort_by_key(|edit| edit.rank);

        let max_edits = MAX_EDITS
            .min(MAX_TOTAL_SIZE / self.submitted.len().max(1))
            .min(MAX_TOTAL_NODES / self.nodes);
        let mut sources = HashSet::from([self.submitted.clone()]);
        let mut distinct = edits
            .into_iter()
            .filter(|edit| sources.insert(splice(&self.submitted, edit.splices.clone())));
        let kept = distinct.by_ref().take(max_edits);
        let variants = kept.map(|edit| self.edited(vec![edit.line], edit.splices, edit.rank));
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
        Some(Variant { is_pair: true, ..self.edited(lines, splices, first.rank.max(second.rank)) })
    }

    fn edited(&self, lines: Vec<usize>, splices: Vec<Splice>, rank: Rank) -> Variant {
        let source = splice(&self.submitted, splices.clone());
        Variant { lines, splices, is_pair: false, source, rank }
    }
}
