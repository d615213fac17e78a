//! The problems, and how people name them.

use anyhow::{Result, bail};

use super::Problem;
use crate::text::{clip, fold_name};

/// The one list. It hands `$macro` each problem, and the crate that solves it.
macro_rules! with_each_problem {
    ($macro:ident) => {
        $macro![
            ladder::WORD_TRANSFORMER => p17_22_word_transformer,
            ladder::WORD_LADDER_II => p126_word_ladder_ii,
            ladder::WORD_LADDER => p127_word_ladder,
            ladder::GENE_MUTATION => p433_gene_mutation,
            ladder::LINTCODE_WORD_LADDER_II => lint121_word_ladder_ii,
            lock::OPEN_THE_LOCK => p752_open_the_lock,
            buses::BUS_ROUTES => p815_bus_routes,
            grid::BINARY_MATRIX => p1091_binary_matrix,
            weighted::WEIGHTED_LADDER => weighted_word_ladder,
        ]
    };
}
#[cfg(feature = "cli")]
pub(crate) use with_each_problem;

macro_rules! problems {
    ($($family:ident::$problem:ident => $crate_name:ident,)+) => { &[$(&super::$family::$problem),+] };
}

pub static PROBLEMS: &[&Problem] = with_each_problem!(problems);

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
