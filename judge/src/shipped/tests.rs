use std::collections::HashMap;

use fastrand::Rng;
use judge_core::model::{Input, input};
use judge_core::problem;
use judge_core::problem::instance::Instance;
use judge_core::report;
use rstest::rstest;

use super::*;
use crate::bench::workloads;
use crate::case_files::folders;
use crate::language::LANGUAGES;
use crate::view::readme::Readme;

#[test]
fn every_problem_has_an_answer_in_every_language() {
    for shipped in all() {
        for language in LANGUAGES {
            let (package, title) = (shipped.problem.package().unwrap(), language.title);
            assert!(
                !shipped.answers(language).is_empty(),
                "add a {title} file to problems/{package}/answers"
            );
        }
    }
}

#[test]
fn every_readme_has_the_signature_hints_and_follow_up_questions() {
    for Shipped { problem, readme, .. } in all() {
        let title = format!(
            "# {} {} · {}",
            problem.id,
            problem.title,
            problem.listing.unwrap().chinese_title
        );
        assert!(
            readme.starts_with(&title) && readme.contains(&(RUST.declaration)(&problem.signature)),
            "{title}"
        );
        let questions = Readme(readme).numbered("Follow-up questions");
        assert!(
            questions.len() > 2
                && questions.iter().any(|(asks, _)| asks.contains("time and space")),
            "{title}"
        );
        assert!(
            questions
                .iter()
                .all(|(question, answer)| question.ends_with('?') && !answer.is_empty())
        );
        assert_eq!(Readme(readme).numbered("Hints").len(), 4, "{title}");
    }
}

#[test]
#[ignore = "people rewrite the solutions to practise, so only CI checks their checksums"]
fn the_list_of_checksums_is_current() {
    let checksums = |Shipped { problem, sources, .. }| {
        sources.into_iter().map(move |source| checksum_line(problem, source) + "\n")
    };
    let checksums: String = all().into_iter().flat_map(checksums).collect();
    crate::current::assert_current("REGENERATE_SUMS", "judge/src/shipped/checksums", &checksums);
}

/// A remark counts against an answer here, so a ladder for 17.22 has to be a shortest one.
fn assert_exact(approach: &Approach, instance: &Instance) {
    let call = approach.call_in_process(&instance.input).unwrap();
    let answer = call.behaviour.answer().unwrap();
    assert_eq!(
        instance.check(answer),
        problem::Check::RIGHT,
        "{} {}: {}",
        instance.problem.id,
        approach.name,
        report::input(instance)
    );
}

#[test]
#[ignore = "people rewrite the solutions to practise"]
fn our_own_ladders_for_17_22_are_shortest() {
    let Shipped { problem, approaches, .. } = of(problem::find("17.22").unwrap()).unwrap();
    let cases = folders::all(problem).good.into_iter().map(|case| (*case.instance).clone());
    for instance in cases.chain(Instance::generated(problem, 17).take(2_000)) {
        approaches.iter().for_each(|approach| assert_exact(approach, &instance));
    }
}

fn fast(id: &str) -> Approach {
    let approaches = of(problem::find(id).unwrap()).unwrap().approaches;
    approaches.into_iter().find(|approach| approach.name == "fast").unwrap()
}

/// The same ladder, with `padding` before each word, and with the list repeated `copies` times.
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

    let workloads = workloads::of(fast.problem, &mut Rng::with_seed(9), None);
    workloads.into_iter().filter_map(|workload| workload.input).for_each(check);
    for (Instance { input, .. }, round) in Instance::generated(fast.problem, 9).zip(0..3_000) {
        check(inflated(&input, &input.text(0)[..1].repeat(round % 13), 1 + round % 4));
    }
}

/// At this size `fast` sorts the packed words. Long words must stay linked to their spellings.
#[rstest]
#[ignore = "it takes many seconds"]
fn fast_for_127_is_right_past_100_000_words(#[values("", "long")] padding: &str) {
    let fast = fast("127");
    let workloads = workloads::of(fast.problem, &mut Rng::with_seed(9), None);
    let tree = workloads.into_iter().find(|workload| workload.name == "tree").unwrap();
    let input = inflated(&tree.input.unwrap(), padding, 25);
    assert!(input.texts(2).len() > 100_000);
    assert_exact(&fast, &Instance::new(fast.problem, input).unwrap());
}

/// Each `fast` file must be complete on its own, so they cannot share code. This test keeps the
/// copies equal.
#[test]
#[ignore = "people rewrite the solutions to practise"]
fn what_the_fast_files_share_is_the_same_in_each() {
    let functions = |id: &str| {
        let shipped = of(problem::find(id).unwrap()).unwrap();
        let syntax = RUST.parse(shipped.sources.last().unwrap());
        let named = |node| (syntax.field(node, "name"), syntax.text(node));
        syntax
            .all(&["function_item", "struct_item", "const_item"])
            .into_iter()
            .map(named)
            .collect::<HashMap<_, _>>()
    };
    let [one, all, length] = ["17.22", "126", "127"].map(functions);
    let mut differing = Vec::from_iter(one.keys().copied().filter(|name| {
        [&all, &length].iter().any(|other| other.get(name).is_some_and(|text| *text != one[name]))
    }));
    differing.sort_unstable();
    // These differ because one finds a ladder, one all of them, and one only a length.
    assert_eq!(differing, ["Side", "find_ladders", "look_up", "search"]);
    assert!(one.keys().filter(|name| all.contains_key(*name)).count() > 2 * differing.len());
}
