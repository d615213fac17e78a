//! A person's progress in each problem, and what to practise next.
//!
//! 1. Finish the attempt that was judged last and is not yet accepted.
//! 2. Redo a solved problem after 3 days, then 9, then 27; 3 times sooner if it took 4 or more runs.
//! 3. Otherwise start the first new problem, from the topic of the last run on.
//!
//! A problem that was skipped comes last for half a day, and its attempt no longer has to be finished.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use judge_core::judging::Verdict;
use judge_core::problem::Problem;
use serde::Serialize;

use super::record::{Entry, Scope};
use super::skips::Skip;
use crate::catalog;

pub const DAY: u64 = 24 * 60 * 60;
const MANY_TRIES: usize = 4;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    New,
    Tried,
    Solved,
}

pub struct ProblemProgress<'a> {
    pub problem: &'static Problem,
    pub runs: Vec<&'a Entry>,
    pub last_solved: Option<u64>,
    pub due: Option<u64>,
}

pub enum Advice<'a> {
    Finish(&'a Entry),
    Redo {
        solved: u64,
        runs: usize,
    },
    Start,
    /// Everything is solved, and this problem is the next to repeat.
    Rest {
        due: u64,
    },
}

impl<'a> ProblemProgress<'a> {
    /// In teaching order.
    pub fn of_all(record: &'a [Entry]) -> Vec<ProblemProgress<'a>> {
        catalog::all().iter().map(|problem| ProblemProgress::of(problem, record)).collect()
    }

    fn of(problem: &'static Problem, record: &'a [Entry]) -> ProblemProgress<'a> {
        let runs: Vec<&Entry> = record.iter().filter(|entry| entry.problem == problem.id).collect();
        let mut progress =
            ProblemProgress { problem, runs: Vec::new(), last_solved: None, due: None };
        let (mut tries, mut days, mut round_began) = (0, 1_u64, None);
        for (at, run) in runs.iter().enumerate().filter(|(_, run)| run.scope == Scope::Full) {
            // Judging an accepted solution again is not practice.
            if run.solves() && runs[..at].iter().any(|old| old.solves() && old.has_source_of(run)) {
                continue;
            }
            tries += usize::from(run.verdict != Verdict::CompileError);
            if !run.solves() {
                continue;
            }
            // Improving a solution on the day that it was accepted does not count as solving it
            // again.
            if round_began.is_none_or(|began| run.time - began > DAY / 2) {
                (days, round_began) = (days.saturating_mul(3).min(729), Some(run.time));
                let wait = if tries >= MANY_TRIES { days / 3 } else { days };
                progress.due = Some(run.time.saturating_add(wait * DAY));
            }
            (tries, progress.last_solved) = (0, Some(run.time));
        }
        ProblemProgress { runs, ..progress }
    }

    pub fn status(&self) -> Status {
        match (self.last_solved, self.runs.is_empty()) {
            (Some(_), _) => Status::Solved,
            (None, false) => Status::Tried,
            (None, true) => Status::New,
        }
    }

    pub fn is_due(&self, now: u64) -> bool {
        self.due.is_some_and(|due| due <= now)
    }

    /// The last full run, unless its file has been accepted.
    fn unfinished(&self) -> Option<&'a Entry> {
        let last = *self.runs.iter().rfind(|run| run.scope == Scope::Full)?;
        (!self.runs.iter().any(|run| run.solves() && run.file == last.file)).then_some(last)
    }
}

/// `is_there` says whether the file of an attempt still exists.
pub fn advise<'a>(
    record: &'a [Entry],
    skips: &[Skip],
    now: u64,
    is_there: impl Fn(&Path) -> bool,
) -> (&'static Problem, Advice<'a>) {
    let mut all_progress = ProblemProgress::of_all(record);
    let last =
        record.last().and_then(|run| catalog::all().iter().find(|own| own.id == run.problem));
    let topic = last.map_or(catalog::LADDERS, |problem| catalog::topic(problem));
    let earlier =
        all_progress.iter().take_while(|own| catalog::topic(own.problem) != topic).count();
    all_progress.rotate_left(earlier);
    // The time of the latest skip since the problem's last run.
    let skipped = |progress: &ProblemProgress| {
        let is_current =
            |skip: &&Skip| skip.problem == progress.problem.id && skip.runs == progress.runs.len();
        skips.iter().rfind(is_current).map(|skip| skip.time)
    };
    let begun = all_progress.iter().filter(|progress| skipped(progress).is_none());
    let begun = begun.filter_map(|progress| Some((progress.problem, progress.unfinished()?)));
    if let Some((problem, run)) =
        begun.filter(|(_, run)| is_there(&run.file)).max_by_key(|(_, run)| run.time)
    {
        return (problem, Advice::Finish(run));
    }
    // An unsolved problem has no date, and so comes before all that have one.
    let first = all_progress.iter().min_by_key(|progress| {
        let skipped_today = skipped(progress).filter(|&time| now.saturating_sub(time) < DAY / 2);
        let is_in_progress = !progress.runs.is_empty() && skipped(progress).is_none();
        (skipped_today, !progress.is_due(now), progress.due, !is_in_progress)
    });
    let progress = first.expect("there are problems");
    let advice = match progress.last_solved.zip(progress.due) {
        None => Advice::Start,
        Some((solved, _)) if progress.is_due(now) => {
            Advice::Redo { solved, runs: progress.runs.len() }
        }
        Some((_, due)) => Advice::Rest { due },
    };
    (progress.problem, advice)
}

#[derive(Serialize)]
pub struct Mistake<'a> {
    pub pitfall: &'a str,
    /// Under `--watch`, one mistake is judged many times, so the number of files says more than the
    /// number of runs.
    pub attempts: usize,
    pub runs: usize,
}

/// The commonest first.
pub fn mistakes(record: &[Entry]) -> Vec<Mistake<'_>> {
    let mut files: BTreeMap<&str, Vec<(&str, &Path)>> = BTreeMap::new();
    for entry in record {
        if let Some(pitfall) = &entry.pitfall {
            files.entry(pitfall).or_default().push((&entry.problem, &entry.file));
        }
    }
    let mut mistakes: Vec<Mistake> = files
        .into_iter()
        .map(|(pitfall, files)| Mistake {
            pitfall,
            attempts: HashSet::<_>::from_iter(&files).len(),
            runs: files.len(),
        })
        .collect();
    mistakes.sort_by_key(|mistake| std::cmp::Reverse((mistake.attempts, mistake.runs)));
    mistakes
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;

    /// Runs are written as `day problem file verdict`.
    fn advice(runs: &str, today: u64) -> String {
        let entry = |run: &str| {
            let [day, problem, file, verdict] = Vec::from_iter(run.split(' '))[..] else {
                panic!("{run}")
            };
            let time = day.parse::<u64>().unwrap() * DAY;
            let entry = json!({"version": 1, "time": time, "problem": problem, "file": file, "scope": if file == "tried" { "part" } else { "full" }, "verdict": verdict});
            serde_json::from_value(entry).unwrap()
        };
        let record: Vec<Entry> = runs.split_terminator(", ").map(entry).collect();
        let (problem, advice) = advise(&record, &[], today * DAY, |file| file != Path::new("gone"));
        let verb = match advice {
            Advice::Finish(_) => "finish",
            Advice::Redo { .. } => "redo",
            Advice::Start => "start",
            Advice::Rest { .. } => "rest",
        };
        format!("{verb} {}", problem.id)
    }

    #[rstest]
    #[case("", 0, "start 433")]
    #[case("0 815 a WA, 1 126 b TLE", 2, "finish 126")]
    #[case("0 127 a AC, 0 815 b WA, 1 127 tried WA", 1, "finish 815")]
    #[case("0 815 gone WA", 2, "start 815")]
    #[case("0 433 a AC", 2, "start 127")]
    #[case("0 433 a AC, 0 433 a WA", 2, "start 127")]
    #[case("0 433 a AC, 1 433 a AC", 3, "redo 433")]
    #[case("0 433 a AC", 3, "redo 433")]
    #[case("0 433 a AC, 1 695 b AC", 2, "start 200")]
    #[case("0 433 a AC, 1 695 b AC", 3, "redo 433")]
    #[case("0 433 a AC, 3 433 b WA", 3, "finish 433")]
    #[case("0 433 a AC, 0 433 a AC, 3 433 b AC", 11, "start 127")]
    #[case("0 433 a AC, 0 433 a AC, 3 433 b AC", 12, "redo 433")]
    #[case("0 433 a WA, 0 433 a WA, 0 433 a RE, 0 433 a AC", 1, "redo 433")]
    #[case("0 433 a CE, 0 433 a CE, 0 433 a CE, 0 433 a AC", 1, "start 127")]
    fn the_rule_holds(#[case] runs: &str, #[case] today: u64, #[case] expected: &str) {
        assert_eq!(advice(runs, today), expected);
    }

    #[test]
    fn the_teaching_order_begins_with_the_four_ladders_and_ends_in_rest() {
        let solved =
            |ids: &[&str]| ids.iter().map(|id| format!("0 {id} a AC, ")).collect::<String>();
        let ids: Vec<&str> =
            ProblemProgress::of_all(&[]).iter().map(|progress| progress.problem.id).collect();
        assert_eq!(ids[..4], ["433", "127", "17.22", "126"]);
        assert_eq!(advice(&solved(&ids[..8]), 0), "start lint121");
        assert_eq!(advice(&solved(&ids[..9]), 0), "start 217");
        assert_eq!(advice(&solved(&ids[9..]), 0), "start 433");
        assert_eq!(advice(&solved(&[&ids[1..], &ids[..1]].concat()), 0), "rest 433");
    }
}
