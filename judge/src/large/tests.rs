use std::path::Path;

use super::*;
use crate::case::{Case, Origin, store};
use crate::case_files::write;
use crate::problem::PROBLEMS;
use crate::problem::instance::Instance;

/// Run with `REGENERATE_CASES=1` to write the files.
#[test]
#[ignore = "it takes many seconds"]
fn the_large_case_files_are_what_their_generator_makes() {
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
            let name = format!("{}.json", large.name);
            if std::env::var_os("REGENERATE_CASES").is_some() {
                let folder =
                    Path::new(env!("CARGO_MANIFEST_DIR")).join("../cases").join(problem.package);
                std::fs::write(folder.join(name), json).unwrap();
            } else {
                let is_current =
                    store::built_in_files(problem).any(|file| file == (&name, json.as_bytes()));
                assert!(is_current, "{} {name} is out of date", problem.id);
            }
        }
    }
}
