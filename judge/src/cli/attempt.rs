//! Where attempts are stored, and how a person can refer to one.

use std::path::{Path, PathBuf};

use judge_core::case::store;
use judge_core::problem::Problem;
use judge_core::text::show_path;

use crate::language::LANGUAGES;

/// A problem is repeated far less often than this.
const MAX_SERIES: usize = 20;

/// The problem's `tests` folder in the checkout. Cargo makes each file there a separate test
/// program.
pub fn tests_folder(problem: &Problem) -> Option<PathBuf> {
    store::nearest(&Path::new("problems").join(problem.package()?).join("tests"))
}

pub fn usual_name(problem: &Problem) -> String {
    tests_folder(problem).map_or(format!("attempt-{}", problem.id), |_| "attempt".into())
}

/// The attempt with this name. If it exists in several languages, this is the one saved last.
pub fn named(problem: &Problem, name: &str) -> Option<PathBuf> {
    let extensions =
        LANGUAGES.iter().flat_map(|language| language.extensions).map(|own| format!(".{own}"));
    let (tests, usual) = (tests_folder(problem), format!("attempt-{}", problem.id));
    let files = extensions.chain([String::new()]).flat_map(|extension| {
        let in_checkout = tests.as_ref().map(|tests| tests.join(format!("{name}{extension}")));
        let mut here = vec![format!("{name}{extension}")];
        if name != usual {
            here.push(format!("{name}-{}{extension}", problem.id));
        }
        let here = here.into_iter().filter(|file| !is_anothers(problem, file));
        in_checkout.into_iter().chain(here.map(PathBuf::from))
    });
    files
        .filter(|file| file.is_file())
        .max_by_key(|file| file.metadata().and_then(|about| about.modified()).ok())
}

/// `attempt-2.py` is the first attempt at problem 2, and not the second at this one.
fn is_anothers(problem: &Problem, file: &str) -> bool {
    let number = file.strip_prefix("attempt-").and_then(|rest| rest.split(['-', '.']).next());
    let after_id = file.strip_prefix("attempt-").and_then(|rest| rest.strip_prefix(problem.id));
    !after_id.is_some_and(|rest| rest.starts_with(['-', '.']))
        && number.is_some_and(|own| study_list::find(own).is_some())
}

/// The names that `next` gives to one attempt after another.
pub fn usual_names(problem: &Problem) -> impl Iterator<Item = String> {
    let usual = usual_name(problem);
    [usual.clone()].into_iter().chain((2..).map(move |number| format!("{usual}-{number}")))
}

/// The attempts that have those names, from the oldest.
pub fn series(problem: &Problem) -> Vec<PathBuf> {
    // Asking for every name in every language would take hundreds of system calls.
    let folders = tests_folder(problem).into_iter().chain([PathBuf::from(".")]);
    let files =
        Vec::from_iter(folders.flat_map(|folder| store::entries(&folder).unwrap_or_default()));
    let may_exist = |name: &String| {
        files.iter().filter_map(|file| file.file_name()?.to_str()).any(|own| own.starts_with(name))
    };
    let names = usual_names(problem).take(MAX_SERIES).filter(may_exist);
    names.filter_map(|name| named(problem, &name)).collect()
}

pub fn is_same(one: &Path, other: &Path) -> bool {
    dunce::canonicalize(one)
        .is_ok_and(|one| dunce::canonicalize(other).is_ok_and(|other| one == other))
}

/// FILE is a path, or else an attempt's name.
pub fn find(problem: &Problem, file: &Path) -> PathBuf {
    let is_path = file.exists() && !file.is_dir();
    file.to_str().filter(|_| !is_path).and_then(|name| named(problem, name)).unwrap_or(file.into())
}

/// The shortest way to write a recorded path from here.
pub fn from_here(file: &Path) -> String {
    let here = std::env::current_dir().and_then(dunce::canonicalize).unwrap_or_default();
    show_path(dunce::simplified(file).strip_prefix(here).unwrap_or(file))
}
