//! The problems, and how people name them.

use anyhow::{Result, bail};

use super::{Problem, buses, grid, ladder, lock, weighted};
use crate::text::{clip, fold_name};

pub static PROBLEMS: &[&Problem] = &[
    &ladder::WORD_TRANSFORMER,
    &ladder::WORD_LADDER_II,
    &ladder::WORD_LADDER,
    &ladder::GENE_MUTATION,
    &ladder::LINTCODE_WORD_LADDER_II,
    &lock::OPEN_THE_LOCK,
    &buses::BUS_ROUTES,
    &grid::BINARY_MATRIX,
    &weighted::WEIGHTED_LADDER,
];

/// By its id, number, package or title, or else by a part of its title.
pub fn find(name: &str) -> Result<&'static Problem> {
    let wanted = fold_name(name);
    let titles = |problem: &Problem| [problem.title, problem.chinese_title].map(fold_name);
    let is_named = |problem: &&Problem| {
        let number = problem.id.trim_start_matches(char::is_alphabetic);
        let mut names =
            [problem.id, problem.package, number].map(fold_name).into_iter().chain(titles(problem));
        !wanted.is_empty() && names.any(|name| name == wanted)
    };
    let is_like = |problem: &&Problem| {
        wanted.len() > 2 && titles(problem).iter().any(|title| title.contains(&wanted))
    };

    let mut found: Vec<&Problem> = PROBLEMS.iter().copied().filter(is_named).collect();
    if found.is_empty() {
        found = PROBLEMS.iter().copied().filter(is_like).collect();
    }
    let rows = |problems: &[&Problem]| {
        let row = |problem: &&Problem| {
            format!("\n  {:<9} {:<24} {}", problem.id, problem.package, problem.title)
        };
        problems.iter().map(row).collect::<String>()
    };
    let name = clip(name, 80);
    match found[..] {
        [problem] => Ok(problem),
        [] => bail!("there is no problem {name:?}. The problems are:{}", rows(PROBLEMS)),
        _ => bail!("{name:?} could be any of these:{}", rows(&found)),
    }
}
