use judge_core::case::write;
use judge_core::case::{Case, Origin};
use judge_core::problem::PROBLEMS;
use judge_core::problem::instance::Instance;

use super::*;

#[test]
#[ignore = "it takes many seconds"]
fn every_large_case_is_current() {
    for &problem in PROBLEMS {
        for large in cases(problem, &mut Rng::with_seed(2026)) {
            let instance = Instance::new(problem, large.input).unwrap();
            let is_beyond =
                problem.id == "433" || problem.id == "lint121" && large.name.starts_with("no-path");
            assert_eq!(instance.beyond.is_some(), is_beyond, "{} {}", problem.id, large.name);
            let json = write::to_json(&Case {
                note: Some(large.note.into()),
                pitfall: large.pitfall,
                stated: instance.expected.is_number().then(|| instance.expected.clone()),
                ..Case::bare(large.name, Origin::Generated, instance)
            });
            crate::current::assert_current(
                "REGENERATE_CASES",
                &format!("cases/{}/{}.json", problem.package().unwrap(), large.name),
                &json,
            );
        }
    }
}
