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

macro_rules! linked {
    ($($family:ident::$problem:ident => $name:ident,)+) => {
        problem::PROBLEMS.iter().zip([$(($name::README, (|problem| Approach::from_table(problem, $name::APPROACHES)) as fn(_) -> _)),+])
    };
}

pub fn all() -> Vec<Shipped> {
    let linked = problem::with_each_problem!(linked);
    linked
        .map(|(&problem, (readme, approaches))| Shipped {
            problem,
            readme,
            approaches: approaches(problem),
        })
        .collect()
}

/// Whether this is a solution file as it was shipped. People may rewrite the linked ones.
pub fn is_ours(problem: &Problem, source: &str) -> bool {
    include_str!("shipped.sums").lines().any(|line| line == sum_line(problem, source))
}

/// FNV-1a, since a recorded sum has to outlast Rust's own hashers. Layout makes no difference.
fn sum_line(problem: &Problem, source: &str) -> String {
    let letters = source.bytes().filter(|letter| !letter.is_ascii_whitespace());
    let sum = letters.fold(0xcbf2_9ce4_8422_2325_u64, |sum, letter| {
        (sum ^ u64::from(letter)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{} {sum:016x}", problem.id)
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
    use crate::language::rust::RUST;
    use crate::model::{Input, input};
    use crate::problem::instance::Instance;
    use crate::view::readme::Readme;
    use crate::view::report;

    #[test]
    fn every_readme_has_the_signature_hints_and_follow_up_questions() {
        for Shipped { problem, readme, .. } in all() {
            let title = format!("# {} {} · {}", problem.id, problem.title, problem.chinese_title);
            assert!(
                readme.starts_with(&title) && readme.contains(&(RUST.signature)(problem)),
                "{title}"
            );
            let questions = Readme(readme).numbered("Follow-up questions");
            assert!((2..=4).contains(&questions.len()), "{title}");
            assert!(
                questions
                    .iter()
                    .all(|(question, answer)| question.ends_with('?') && !answer.is_empty())
            );
            assert_eq!(Readme(readme).numbered("Hints").len(), 4, "{title}");
        }
    }

    /// Run with `REGENERATE_SUMS=1` to write them.
    #[test]
    #[ignore = "people rewrite the solutions to practise, so only CI holds them to their sums"]
    fn the_sums_are_those_of_the_shipped_solutions() {
        let approaches = all().into_iter().flat_map(|shipped| shipped.approaches);
        let sums: String =
            approaches.map(|approach| sum_line(approach.problem, approach.source) + "\n").collect();
        match crate::text::variable("REGENERATE_SUMS") {
            Some(_) => {
                std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/shipped.sums"), sums)
                    .unwrap()
            }
            None => assert_eq!(sums, include_str!("shipped.sums")),
        }
    }

    /// A remark counts against an answer here, so a ladder for 17.22 has to be a shortest one.
    fn assert_exact(approach: &Approach, instance: &Instance) {
        let call = approach.call_in_process(&instance.input).unwrap();
        let answer = call.behaviour.answer().unwrap();
        assert_eq!(
            instance.check(answer),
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

    fn fast(id: &str) -> Approach {
        let approaches = of(problem::find(id).unwrap()).unwrap().approaches;
        approaches.into_iter().find(|approach| approach.name == "fast").unwrap()
    }

    /// The same ladder, with `padding` before each word, and the list so many times over.
    fn inflated(ladder: &Input, padding: &str, copies: usize) -> Input {
        let padded = |word: &str| [padding, word].concat();
        let list: Vec<String> = ladder.texts(2).repeat(copies).into_iter().map(padded).collect();
        input![padded(ladder.text(0)), padded(ladder.text(1)), list]
    }

    #[rstest]
    #[ignore = "it takes many seconds"]
    fn fast_is_right_on_large_lists_repeats_and_long_words(
        #[values("17.22", "126", "127", "433")] id: &str,
    ) {
        let fast = fast(id);
        let check = |input| assert_exact(&fast, &Instance::new(fast.problem, input).unwrap());

        let workloads = fast.problem.timing.workloads(&mut Rng::with_seed(9), None);
        workloads.into_iter().filter_map(|workload| workload.input).for_each(check);
        for (Instance { input, .. }, round) in Instance::generated(fast.problem, 9).zip(0..3_000) {
            check(inflated(&input, &input.text(0)[..1].repeat(round % 13), 1 + round % 4));
        }
    }

    /// At this size it sorts short words, and must not sort long ones away from their spellings.
    #[rstest]
    #[ignore = "it takes many seconds"]
    fn fast_for_127_is_right_past_100_000_words(#[values("", "long")] padding: &str) {
        let fast = fast("127");
        let workloads = fast.problem.timing.workloads(&mut Rng::with_seed(9), None);
        let tree = workloads.into_iter().find(|workload| workload.name == "tree").unwrap();
        let input = inflated(&tree.input.unwrap(), padding, 25);
        assert!(input.texts(2).len() > 100_000);
        assert_exact(&fast, &Instance::new(fast.problem, input).unwrap());
    }
}
