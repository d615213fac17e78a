//! The problem crates that are linked into the judge.

use anyhow::{Context, Result};

use crate::approach::Approach;
use crate::problem::Problem;
use crate::rules;

pub struct Shipped {
    pub problem: &'static Problem,
    pub readme: &'static str,
    pub approaches: Vec<Approach>,
}

macro_rules! crates {
    ($($name:ident),+ $(,)?) => {
        vec![$({
            let package = stringify!($name).replace('_', "-");
            let problem = rules::find(&package).expect("each linked crate has its rules");
            Shipped { problem, readme: $name::README, approaches: Approach::from_table(problem, $name::APPROACHES) }
        }),+]
    };
}

pub fn all() -> Vec<Shipped> {
    crates![
        p17_22_word_transformer,
        p126_word_ladder_ii,
        p127_word_ladder,
        p433_gene_mutation,
        lint121_word_ladder_ii,
        p752_open_the_lock,
        p815_bus_routes,
        p1091_binary_matrix,
    ]
}

/// The one problem that was asked for, or else all of them.
pub fn chosen(problem: Option<&Problem>) -> Vec<Shipped> {
    all()
        .into_iter()
        .filter(|shipped| problem.is_none_or(|problem| problem.id == shipped.problem.id))
        .collect()
}

pub fn of(problem: &Problem) -> Result<Shipped> {
    chosen(Some(problem))
        .pop()
        .with_context(|| format!("{} is not linked into the judge", problem.package))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::case::store;
    use crate::model::value::items;
    use crate::puzzle::Puzzle;
    use crate::runner::{Ending, call_in_process};

    #[test]
    fn every_problem_has_a_crate_whose_readme_gives_its_signature() {
        for problem in rules::PROBLEMS {
            assert!(of(problem).unwrap().readme.contains(&problem.signature()), "{}", problem.id);
        }
    }

    #[test]
    fn our_own_ladders_for_17_22_are_shortest() {
        let Shipped { problem, approaches, .. } = of(rules::find("17.22").unwrap()).unwrap();
        let cases = store::all(problem).good.into_iter().map(|case| case.puzzle);
        for puzzle in cases.chain(Puzzle::generated(problem, 17).take(2_000)) {
            for approach in &approaches {
                let call =
                    call_in_process(&*approach.method, &puzzle.input, problem.question.shape())
                        .unwrap();
                let Ending::Returned(ladder) = call.ending else {
                    panic!("{} gave no answer", approach.name)
                };
                assert_eq!(
                    items(&ladder).len(),
                    items(&puzzle.expected).len(),
                    "{} on {:?}",
                    approach.name,
                    puzzle.input
                );
            }
        }
    }
}
