//! Every listed problem: the search problems, and then the study list.

use std::sync::LazyLock;

use anyhow::Result;
use judge_core::problem::{self, PROBLEMS, Problem};

/// The topic of the search problems.
pub const LADDERS: &str = "Word Ladders";

/// In teaching order.
pub fn all() -> &'static [&'static Problem] {
    static ALL: LazyLock<Vec<&Problem>> = LazyLock::new(|| {
        let mut all = PROBLEMS.to_vec();
        all.sort_by_key(|problem| problem.listing.map(|listing| listing.difficulty));
        all.extend(study_list::all().iter().map(|entry| &entry.problem));
        all
    });
    &ALL
}

pub fn find(name: &str) -> Result<&'static Problem> {
    problem::find_among(all(), name)
}

/// In teaching order.
pub fn topics() -> impl Iterator<Item = &'static str> {
    [LADDERS].into_iter().chain(study_list::TOPICS)
}

pub fn topic(problem: &Problem) -> &'static str {
    study_list::find(problem.id).map_or(LADDERS, |entry| entry.topic)
}
