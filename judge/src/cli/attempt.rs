//! Where attempts are stored, and how a person can refer to one.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use judge_core::case::store;
use judge_core::problem::{self, PROBLEMS, Problem};
use judge_core::report::command::command;
use judge_core::text::{self, show_path};

use crate::language::LANGUAGES;
use crate::practice::recognise;

/// The problem's `tests` folder in the checkout. Cargo makes each file there a separate test
/// program.
pub fn tests_folder(problem: &Problem) -> Option<PathBuf> {
    store::nearest(&Path::new("problems").join(problem.package).join("tests"))
}

pub fn usual_name(problem: &Problem) -> String {
    tests_folder(problem).map_or(format!("attempt-{}", problem.id), |_| "attempt".into())
}

/// The attempt with this name. If it exists in several languages, this is the one saved last.
pub fn named(problem: &Problem, name: &str) -> Option<PathBuf> {
    let extensions =
        LANGUAGES.iter().flat_map(|language| language.extensions).map(|own| format!(".{own}"));
    let files = extensions.chain([String::new()]).flat_map(|extension| {
        let in_checkout =
            tests_folder(problem).map(|tests| tests.join(format!("{name}{extension}")));
        let here = [format!("{name}{extension}"), format!("{name}-{}{extension}", problem.id)];
        in_checkout.into_iter().chain(here.map(PathBuf::from))
    });
    files
        .filter(|file| file.is_file())
        .max_by_key(|file| file.metadata().and_then(|about| about.modified()).ok())
}

/// FILE is a path, or else an attempt's name.
pub fn find(problem: &Problem, file: &Path) -> PathBuf {
    let is_path = file.exists() && !file.is_dir();
    file.to_str().filter(|_| !is_path).and_then(|name| named(problem, name)).unwrap_or(file.into())
}

/// What `run` is given: nothing, a problem, a file, or both.
pub fn target(
    first: Option<&Path>,
    file: Option<&Path>,
) -> Result<(Option<&'static Problem>, Option<PathBuf>)> {
    let Some(first) = first else { return Ok((None, None)) };
    let unknown = match problem::find(&first.to_string_lossy()) {
        Ok(problem) => return Ok((Some(problem), file.map(|file| find(problem, file)))),
        Err(error) if file.is_some() => return Err(error),
        Err(error) => error,
    };
    let choices: Vec<(&Problem, PathBuf)> = if first.is_file() {
        let problems = recognise::problems(first, &text::read_file(first)?.text);
        problems.into_iter().map(|problem| (problem, first.into())).collect()
    } else {
        let named = PROBLEMS
            .iter()
            .filter_map(|&problem| Some((problem, named(problem, first.to_str()?)?)));
        let fits = |(problem, file): &(&Problem, PathBuf)| {
            let source = text::read_file(file).map(|source| source.text).unwrap_or_default();
            recognise::problems(file, &source).iter().any(|other| other.id == problem.id)
        };
        named.filter(fits).collect()
    };
    let label = show_path(first);
    match &choices[..] {
        [(problem, file)] => Ok((Some(problem), Some(file.clone()))),
        [] if label.contains(['/', '\\'])
            || label
                .rsplit_once('.')
                .is_some_and(|(_, end)| end.starts_with(char::is_alphabetic)) =>
        {
            bail!("there is no file {label}")
        }
        [] => Err(unknown),
        _ => {
            let line = |(problem, file): &(&Problem, PathBuf)| {
                format!(
                    "\n  {}: {}",
                    problem.title,
                    command(&["run", problem.id, &show_path(file)])
                )
            };
            bail!("which problem is {label} for?{}", choices.iter().map(line).collect::<String>())
        }
    }
}

/// The shortest way to write a recorded path from here.
pub fn from_here(file: &Path) -> String {
    let here = std::env::current_dir().and_then(dunce::canonicalize).unwrap_or_default();
    show_path(dunce::simplified(file).strip_prefix(here).unwrap_or(file))
}
