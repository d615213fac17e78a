//! Which problem and which file a command is given.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use judge_core::problem::{self, PROBLEMS, Problem};
use judge_core::report::command::command;
use judge_core::text::{self, show_path};

use super::args::only_built_in;
use super::attempt;
use crate::any_problem::{has_foreign_example, has_foreign_method};
use crate::language::Language;
use crate::practice::recognise;

pub struct Target {
    /// `None` means that the file itself says what the problem is.
    pub problem: Option<&'static Problem>,
    /// `None` means the model answers.
    pub file: Option<PathBuf>,
}

/// What `run` is given: nothing, a problem, a file, or both.
pub fn find(first: Option<&Path>, file: Option<&Path>) -> Result<Target> {
    let Some(first) = first else { return Ok(Target { problem: None, file: None }) };
    match (problem::find(&first.to_string_lossy()), file) {
        (Ok(problem), None) => Ok(Target { problem: Some(problem), file: None }),
        (Ok(problem), Some(file)) => {
            let file = attempt::find(problem, file);
            // LeetCode's 121 is not LintCode's, and its 1722 is not 17.22.
            let is_shared_number = first
                .to_str()
                .is_some_and(|name| name != problem.id && name.parse::<u32>().is_ok());
            let is_another = is_foreign(problem, &file) && !has_method(problem, &file)
                || is_shared_number && has_other_method(problem, &file);
            Ok(Target { problem: (!is_another).then_some(problem), file: Some(file) })
        }
        // An unknown number or title is only a label, unless it is a typo for a built-in problem.
        (Err(_), Some(file)) if file.is_dir() || file.is_file() && recognised(file)?.is_empty() => {
            Ok(Target { problem: None, file: Some(file.into()) })
        }
        (Err(_), Some(file)) if !file.exists() && file.extension().is_some() => {
            bail!("there is no file {}", show_path(file))
        }
        (Err(unknown), Some(_)) => Err(unknown),
        (Err(unknown), None) => file_alone(first, unknown),
    }
}

/// The same for a command that needs a listed problem.
pub fn built_in(
    command: &str,
    first: &Path,
    file: Option<&Path>,
) -> Result<(&'static Problem, Option<PathBuf>)> {
    let advice = || only_built_in(command);
    let target =
        find(Some(first), file).map_err(|error| match problem::find(&first.to_string_lossy()) {
            Err(_) if first.extension().is_none() => anyhow!("{error}\n\n{}", advice()),
            _ => error,
        })?;
    Ok((target.problem.with_context(advice)?, target.file))
}

/// For `stress` and `locate`: the problem if it is listed, and the file.
pub fn with_file(
    command: &str,
    first: &Path,
    file: Option<&Path>,
) -> Result<(Option<&'static Problem>, PathBuf)> {
    let Target { problem, file } = find(Some(first), file)?;
    Ok((problem, required(command, file)?))
}

/// For `try` and `trace`: the problem, the file, and the text of the case, which may be empty.
pub fn with_case(
    name: &str,
    arguments: &[String],
) -> Result<(Option<&'static Problem>, PathBuf, String)> {
    let is_problem = |first: &String| {
        problem::find(first).is_ok()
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
        let named = PROBLEMS
            .iter()
            .filter_map(|&problem| Some((problem, attempt::named(problem, name.to_str()?)?)));
        let fits = |(problem, file): &(&Problem, PathBuf)| {
            recognise::problems(file, &source_of(file)).iter().any(|other| other.id == problem.id)
        };
        named.filter(fits).collect()
    };
    let label = show_path(name);
    let is_file_name = label.contains(['/', '\\'])
        || label.rsplit_once('.').is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
    match &choices[..] {
        [(problem, file)] => Ok(Target { problem: Some(problem), file: Some(file.clone()) }),
        [] if name.exists() => Ok(Target { problem: None, file: Some(name.into()) }),
        [] if is_file_name => bail!("there is no file {label}"),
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

/// The built-in problems that this file may be for.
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
