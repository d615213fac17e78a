//! The CASE of a command: a name, a file, standard input, or the input itself.

use std::path::Path;

use anyhow::Result;
use judge_core::case::{Case, Cases, Origin, store};
use judge_core::problem::Problem;
use judge_core::text::{self, Text, clip, nearest, show_path};

use super::folders;
use super::paste::{self, Reading};

pub fn find(
    problem: &'static Problem,
    wanted: &str,
    named_cases: impl FnOnce() -> Cases,
    read_stdin: impl FnOnce() -> Result<Text>,
) -> Cases {
    let path = Path::new(wanted);
    if wanted == "-" {
        return paste::read_text(problem, "the paste", read_stdin());
    } else if path.exists() && !path.is_dir() {
        return match store::is_json(path) {
            true => folders::at(problem, path),
            false => in_text_file(problem, path),
        };
    }

    let numbered = wanted.rsplit_once('#').map(|(file, number)| (Path::new(file), number));
    let (mut cases, name) = match numbered.filter(|(file, _)| file.is_file()) {
        Some((file, number)) => {
            (folders::at(problem, file), format!("{}#{number}", store::stem(file)))
        }
        None => (named_cases(), wanted.strip_suffix(".json").unwrap_or(wanted).to_owned()),
    };
    let is_wanted = |case: &Case| {
        case.name == name || case.name.rsplit_once('#').is_some_and(|(stem, _)| stem == name)
    };
    if cases.good.iter().any(is_wanted) {
        cases.good.retain(is_wanted);
        return Cases { good: cases.good, ..Cases::default() };
    } else if text::plain_punctuation(wanted).contains(['[', '{', '=', '"'])
        || Reading::of(problem) == Reading::Strict && !wanted.starts_with("example")
    {
        return paste::read(problem, "the input", wanted);
    }
    // The wanted case may be in a file that could not be read, so those errors are kept.
    let nearest = nearest(&name, cases.good.iter().map(|case| case.name.as_str()));
    let hint = nearest.map_or(String::new(), |name| format!("; the nearest name is {name:?}"));
    cases.errors.push(format!(
        "{:?} is not a file, an input or a case of {}{hint}",
        clip(wanted, 80),
        problem.id
    ));
    Cases { good: Vec::new(), ..cases }
}

/// The cases in a file of pasted text. A suggested command then names the file, however long it is.
pub fn in_text_file(problem: &'static Problem, file: &Path) -> Cases {
    let mut cases = paste::read_text(problem, &show_path(file), text::read_file(file));
    cases.good.iter_mut().for_each(|case| case.origin = Origin::Given(file.into()));
    cases
}

pub fn examples(problem: &'static Problem) -> Cases {
    let mut cases = folders::all(problem);
    cases.good.retain(|case| case.name.starts_with("statement-"));
    Cases { good: cases.good, ..Cases::default() }
}
