//! The problem crates that are linked into the judge.

use crate::approach::{Approach, Row};
use crate::problem::{PROBLEMS, Problem};
use crate::worker::Method;

pub struct Shipped {
    pub problem: &'static Problem,
    pub readme: &'static str,
    pub approaches: Vec<Approach>,
    /// One for each approach.
    pub sources: Vec<&'static str>,
}

pub fn of(problem: &'static Problem) -> Shipped {
    macro_rules! linked {
        ($name:ident) => {
            Shipped::new(problem, $name::README, $name::APPROACHES)
        };
    }
    match problem.id {
        "17.22" => linked!(p17_22_word_transformer),
        "126" => linked!(p126_word_ladder_ii),
        "127" => linked!(p127_word_ladder),
        "433" => linked!(p433_gene_mutation),
        "lint121" => linked!(lint121_word_ladder_ii),
        "752" => linked!(p752_open_the_lock),
        "815" => linked!(p815_bus_routes),
        "1091" => linked!(p1091_binary_matrix),
        "weighted" => linked!(weighted_word_ladder),
        id => unreachable!("the crate of {id} is not linked"),
    }
}

/// The one problem that was asked for, or else all of them.
pub fn chosen(problem: Option<&'static Problem>) -> Vec<Shipped> {
    problem.as_ref().map_or(PROBLEMS, std::slice::from_ref).iter().copied().map(of).collect()
}

impl Shipped {
    fn new<M: Method + Copy + 'static>(
        problem: &'static Problem,
        readme: &'static str,
        table: &[Row<M>],
    ) -> Shipped {
        let sources = table.iter().map(|&(_, _, source, _)| source).collect();
        Shipped { problem, readme, approaches: Approach::from_table(problem, table), sources }
    }
}

/// Whether this is a solution file as it was shipped. People may rewrite the linked ones.
pub fn is_ours(problem: &Problem, source: &str) -> bool {
    include_str!("sums").lines().any(|line| line == sum_line(problem, source))
}

/// FNV-1a, since a recorded sum has to outlast Rust's own hashers. Layout makes no difference.
pub fn sum(source: &str) -> String {
    let letters = source.bytes().filter(|letter| !letter.is_ascii_whitespace());
    let sum = letters.fold(0xcbf2_9ce4_8422_2325_u64, |sum, letter| {
        (sum ^ u64::from(letter)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{sum:016x}")
}

fn sum_line(problem: &Problem, source: &str) -> String {
    format!("{} {}", problem.id, sum(source))
}

#[cfg(test)]
mod tests;
