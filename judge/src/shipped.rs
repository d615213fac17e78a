//! The problem crates that are linked into the judge.

use anyhow::{Context, Result};

use crate::approach::Approach;
use crate::problem;
use crate::problem::Problem;

pub struct Shipped {
    pub problem: &'static Problem,
    pub readme: &'static str,
    pub approaches: Vec<Approach>,
}

macro_rules! crates {
    ($($name:ident),+ $(,)?) => {
        vec![$({
            let package = stringify!($name).replace('_', "-");
            let problem = problem::find(&package).expect("each linked crate has its rules");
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
    use fastrand::Rng;
    use rstest::rstest;

    use super::*;
    use crate::case::store;
    use crate::model::input;
    use crate::problem::instance::Instance;
    use crate::runner::{Ending, call_in_process};
    use crate::view::report;

    #[test]
    fn every_problem_has_a_crate_whose_readme_gives_its_signature() {
        for problem in problem::PROBLEMS {
            assert!(of(problem).unwrap().readme.contains(&problem.signature()), "{}", problem.id);
        }
    }

    /// A remark counts against an answer here, so a ladder for 17.22 has to be a shortest one.
    fn assert_exact(approach: &Approach, instance: &Instance) {
        let call = call_in_process(
            &*approach.method,
            &instance.input,
            instance.problem.answer_kind.shape(),
        )
        .unwrap();
        let Ending::Returned(answer) = call.ending else {
            panic!("{} gave no answer", approach.name)
        };
        assert_eq!(
            instance.check(&answer),
            Ok(None),
            "{} {}: {}",
            instance.problem.id,
            approach.name,
            report::input(instance)
        );
    }

    #[test]
    fn our_own_ladders_for_17_22_are_shortest() {
        let Shipped { problem, approaches, .. } = of(problem::find("17.22").unwrap()).unwrap();
        let cases = store::all(problem).good.into_iter().map(|case| case.instance);
        for instance in cases.chain(Instance::generated(problem, 17).take(2_000)) {
            approaches.iter().for_each(|approach| assert_exact(approach, &instance));
        }
    }

    #[rstest]
    fn fast_is_right_on_large_lists_repeats_and_long_words(
        #[values("17.22", "126", "127", "433")] id: &str,
    ) {
        let Shipped { problem, approaches, .. } = of(problem::find(id).unwrap()).unwrap();
        let fast = approaches.iter().find(|approach| approach.name == "fast").unwrap();
        let check = |input| assert_exact(fast, &Instance::new(problem, input).unwrap());

        let workloads = problem.timing.workloads(&mut Rng::with_seed(9), None);
        workloads.into_iter().filter_map(|workload| workload.input).for_each(check);
        for (Instance { input, .. }, round) in Instance::generated(problem, 9).zip(0..3_000) {
            let padding = input.text(0)[..1].repeat(round % 13);
            let padded = |word: &str| [&padding, word].concat();
            let list: Vec<String> =
                input.texts(2).repeat(1 + round % 4).into_iter().map(padded).collect();
            check(input![padded(input.text(0)), padded(input.text(1)), list]);
        }
    }
}
