//! The problems, and how people name them.

use anyhow::{Context, Result};

use super::{Problem, buses, grid, ladder, lock};

pub static PROBLEMS: &[&Problem] = &[
    &ladder::WORD_TRANSFORMER,
    &ladder::WORD_LADDER_II,
    &ladder::WORD_LADDER,
    &ladder::GENE_MUTATION,
    &ladder::LINTCODE_WORD_LADDER_II,
    &lock::OPEN_THE_LOCK,
    &buses::BUS_ROUTES,
    &grid::BINARY_MATRIX,
];

pub fn find(name: &str) -> Result<&'static Problem> {
    let is_named = |problem: &&Problem| [problem.id, problem.package].contains(&name);
    PROBLEMS.iter().copied().find(is_named).with_context(|| {
        let row = |problem: &&Problem| format!("\n  {:<8} {}", problem.id, problem.package);
        format!(
            "there is no problem {name:?}. The problems are:{}",
            PROBLEMS.iter().map(row).collect::<String>()
        )
    })
}
