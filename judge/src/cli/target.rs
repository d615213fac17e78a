//! Which problem and which file a command is given.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use judge_core::problem::{self, PROBLEMS, Problem};
use judge_core::report::command::command;
use judge_core::text::{self, show_path};

use super::args::only_built_in;
use super::attempt;
use crate::any_problem::{has_foreign_example, has_foreign_method};
use crate::catalog;
use crate::language::Language;
use crate::practice::recognise;

/// In place of a problem, this says that a file is for none of the listed ones. So does any other
/// word or number that names none.
pub const UNLISTED: &str = "other";

pub struct Target {
    pub problem: Wanted,
    /// `None` means the model answers.
    pub file: Option<PathBuf>,
}

/// What the command line says about the problem.
#[derive(Clone, Copy)]
pub enum Wanted {
    Listed(&'static Problem),
    /// It names a problem that the judge does not have, so the file has to describe it.
    Unlisted,
    AsTheFileSays,
}

impl Wanted {
    pub fn listed(self) -> Option<&'static Problem> {
        if let Wanted::Listed(problem) = self { Some(problem) } else { None }
    }
}

/// What `run` is given: nothing, a problem, a file, or both.
pub fn find(first: Option<&Path>, file: Option<&Path>) -> Result<Target> {
    let Some(first) = first else {
        return Ok(Target { problem: Wanted::AsTheFileSays, file: None });
    };
    match (catalog::find(&first.to_string_lossy()), file) {
        (_, Some(file)) if first == Path::new(UNLISTED) => {
            Ok(Target { problem: Wanted::Unlisted, file: Some(file.into()) })
        }
        // A folder of solutions may be named `trees` or `200`.
        (Ok(problem), None) if problem.is_in_study_list() && first.exists() => {
            Ok(Target { problem: Wanted::AsTheFileSays, file: Some(first.into()) })
        }
        (Ok(problem), None) => Ok(Target { problem: Wanted::Listed(problem), file: None }),
        (Ok(problem), Some(file)) => {
            let file = attempt::find(problem, file);
            Ok(Target { problem: meant(problem, first, &file), file: Some(file) })
        }
        // An unknown number or title is only a label, unless it is a typo for a search problem.
        (Err(_), Some(file)) if file.is_dir() || file.is_file() && recognised(file)?.is_empty() => {
            Ok(Target { problem: Wanted::Unlisted, file: Some(file.into()) })
        }
        (Err(_), Some(file)) if !file.exists() && file.extension().is_some() => {
            bail!("there is no file {}", show_path(file))
        }
        (Err(unknown), Some(_)) => Err(unknown),
        (Err(unknown), None) => file_alone(first, unknown),
    }
}

/// A name can stand for more than one problem, and then the file decides.
fn meant(problem: &'static Problem, name: &Path, file: &Path) -> Wanted {
    let name = name.to_string_lossy();
    if problem.is_in_study_list() {
        // LintCode has a 121 too.
        let search = problem::find(&name).ok().filter(|search| has_method(search, file));
        // A part of a title may as well be the title of a problem that is not listed.
        let is_certain = name.contains(|letter: char| letter.is_ascii_digit())
            || problem::is_heading_of(problem, &name)
            || !is_foreign(problem, file) && !has_other_method(problem, file);
        return search.or(is_certain.then_some(problem)).map_or(Wanted::Unlisted, Wanted::Listed);
    }
    // LeetCode's 1722 is not 17.22.
    let is_shared_number = name != problem.id && name.parse::<u32>().is_ok();
    let is_another = is_foreign(problem, file) && !has_method(problem, file)
        || is_shared_number && has_other_method(problem, file);
    if is_another { Wanted::Unlisted } else { Wanted::Listed(problem) }
}

/// The same, with advice for a problem that is not listed.
pub fn built_in(command: &str, first: &Path, file: Option<&Path>) -> Result<Target> {
    find(Some(first), file).map_err(|error| match catalog::find(&first.to_string_lossy()) {
        Err(_) if first.extension().is_none() => anyhow!("{error}\n\n{}", only_built_in(command)),
        _ => error,
    })
}

/// For `stress` and `locate`: the problem and the file.
pub fn with_file(command: &str, first: &Path, file: Option<&Path>) -> Result<(Wanted, PathBuf)> {
    let Target { problem, file } = find(Some(first), file)?;
    Ok((problem, required(command, file)?))
}

/// For `try` and `trace`: the problem, the file, and the text of the case, which may be empty.
pub fn with_case(name: &str, arguments: &[String]) -> Result<(Wanted, PathBuf, String)> {
    let is_problem = |first: &String| {
        catalog::find(first).is_ok()
            || !Path::new(first).exists()
                && Path::new(&arguments[1]).is_file()
                && Language::claiming(arguments[1].as_ref()).is_some()
    };
    let (named, case) =
        arguments.split_at(if arguments.len() > 1 && is_problem(&arguments[0]) { 2 } else { 1 });
    let Target { problem, file } = find(Some(Path::new(&named[0])), named.get(1).map(Path::new))?;
    Ok((problem, required(name, file)?, case.join(" ")))
}

/// For a command that cannot run the model answers in place of a file.
fn required(command: &str, file: Option<PathBuf>) -> Result<PathBuf> {
    file.with_context(|| {
        format!("{command} needs a file, for example: judge {command} 127 mine.py")
    })
}

fn file_alone(name: &Path, unknown: anyhow::Error) -> Result<Target> {
    let choices: Vec<(&Problem, PathBuf)> = if name.is_file() {
        recognised(name)?.into_iter().map(|problem| (problem, name.into())).collect()
    } else {
        let named = catalog::all()
            .iter()
            .filter_map(|&problem| Some((problem, attempt::named(problem, name.to_str()?)?)));
        let fits = |(problem, file): &(&Problem, PathBuf)| {
            if problem.is_in_study_list() {
                return file.file_stem().is_some_and(|stem| stem != name);
            }
            recognise::problems(file, &source_of(file)).iter().any(|other| other.id == problem.id)
        };
        named.filter(fits).collect()
    };
    let label = show_path(name);
    let is_file_name = label.contains(['/', '\\'])
        || label.rsplit_once('.').is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
    match &choices[..] {
        [(problem, file)] => {
            Ok(Target { problem: Wanted::Listed(problem), file: Some(file.clone()) })
        }
        [] if name.exists() => {
            Ok(Target { problem: Wanted::AsTheFileSays, file: Some(name.into()) })
        }
        [] if is_file_name => bail!("there is no file {label}"),
        [] => Err(unknown),
        _ => Err(which_problem(&label, &choices)),
    }
}

pub fn which_problem(label: &str, choices: &[(&Problem, PathBuf)]) -> anyhow::Error {
    let line = |(problem, file): &(&Problem, PathBuf)| {
        format!("\n  {}: {}", problem.title, command(&["run", problem.id, &show_path(file)]))
    };
    anyhow!("which problem is {label} for?{}", String::from_iter(choices.iter().map(line)))
}

/// The search problems that this file may be for.
fn recognised(file: &Path) -> Result<Vec<&'static Problem>> {
    let mut problems = recognise::problems(file, &text::read_file(file)?.text);
    if problems.len() == PROBLEMS.len() {
        return Ok(Vec::new());
    }
    problems.retain(|problem| !is_foreign(problem, file) && !has_other_method(problem, file));
    Ok(problems)
}

fn is_foreign(problem: &Problem, file: &Path) -> bool {
    has_foreign_example(problem, Language::of(file), &source_of(file))
}

fn has_other_method(problem: &Problem, file: &Path) -> bool {
    has_foreign_method(problem, Language::of(file), &source_of(file))
}

fn has_method(problem: &Problem, file: &Path) -> bool {
    Language::find_method(&Language::of(file).parse(&source_of(file)), problem.signature.method)
        .is_some()
}

/// A pipe can be read only once, and any error is reported when the file is judged.
fn source_of(file: &Path) -> String {
    if file.is_file() {
        text::read_file(file).map(|own| own.text).unwrap_or_default()
    } else {
        String::new()
    }
}
