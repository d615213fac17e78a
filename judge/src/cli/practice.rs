//! `judge progress` and `judge next`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Result;
use judge_core::judging::Judgement;
use judge_core::problem::Problem;
use judge_core::report::command::command;
use judge_core::report::{BOLD, FAINT};
use judge_core::text::{self, normalise_name, plural, show_path};

use super::attempt;
use super::full_run::Listener;
use super::output::{self, Exit};
use super::results::Results;
use super::source::Source;
use crate::catalog;
use crate::language::rust::RUST;
use crate::language::{LANGUAGES, Language};
use crate::practice::plan::{self, Advice};
use crate::practice::record::{self, Entry, Scope};
use crate::practice::{last_language, skips};
use crate::shipped;
use crate::syntax::grammar::Kind;
use crate::view::progress::{self, ago, from_now};

pub fn progress(json: bool) -> Result<Exit> {
    let record = read()?;
    match json {
        true => output::say_as_is(&progress::json(&record)?)?,
        false => {
            let screen = progress::screen(&record, record::now());
            output::say(&format!("{screen}\n\nNext: {}", command(&["next"])))?
        }
    }
    Ok(Exit::Done)
}

/// With `skip`, the present advice is set aside first.
pub fn next(skip: bool) -> Result<Exit> {
    let (record, now) = (read()?, record::now());
    let advise = || plan::advise(&record, &skips::read(), now, Path::is_file);
    if skip {
        let (problem, _) = advise();
        skips::add(problem, &record, now)?;
        output::say(&format!("Skipped {} {} until tomorrow.\n", problem.id, problem.title))?;
    }
    let (problem, advice) = advise();
    let language = last_language::read();
    let begun = unsolved_attempt(problem, &record);
    let watch = |file: &str| command(&["run", problem.id, file, "--watch"]);
    let (verb, reason, start) = match (advice, begun) {
        (Advice::Finish(run), _) => {
            let (file, when) = (attempt::from_here(&run.file), ago(run.time, now));
            let progress = match record.iter().any(|old| old.problem == problem.id && old.solves())
            {
                true => "You have solved it, but not yet with this attempt.",
                false => "It is not accepted yet.",
            };
            (
                "Finish",
                format!("{progress} The last run, {when}, gave {}.", run.verdict),
                watch(&file),
            )
        }
        (_, Some(file)) => (
            "Finish",
            "You have started this attempt, and it is not accepted yet.".into(),
            watch(&show_path(&file)),
        ),
        (Advice::Start, None) => {
            let reason =
                format!("It is the next in the teaching order of {}.", catalog::topic(problem));
            ("Start", reason, fresh(problem, language))
        }
        (Advice::Redo { solved, runs }, _) => {
            let (when, runs) = (ago(solved, now), plural(runs, "run"));
            (
                "Redo",
                format!(
                    "You solved it {when}, and it has had {runs}. Check that you still remember how."
                ),
                fresh(problem, language),
            )
        }
        (Advice::Rest { due }, _) => (
            "Rest, or redo",
            format!(
                "Everything is solved. This is the first problem to repeat, {}.",
                from_now(due, now)
            ),
            fresh(problem, language),
        ),
    };
    output::say(&format!("{BOLD}{verb} {} {}.{BOLD:#} {reason}", problem.id, problem.title))?;
    output::say_as_is(&format!("\n    {start}\n"))?;
    let others = Vec::from_iter(LANGUAGES[1..].iter().map(|other| other.name)).join(", ");
    let choice = match record.is_empty() {
        _ if verb == "Finish" => {
            format!("To do something else: {}", command(&["next", "--skip"]))
        }
        true => {
            format!("To choose a language, add --lang and one of: rust (the default), {others}.")
        }
        false => format!("That is in {}, the language that you used last.", language.title),
    };
    output::say(&choice).map(|()| Exit::Done)
}

/// The newest of the usual attempts, if it has the method and has not been accepted.
fn unsolved_attempt(problem: &Problem, record: &[Entry]) -> Option<PathBuf> {
    let file = attempt::series(problem).pop()?;
    let source = text::read_file(&file).ok()?.text;
    // The folder may have moved since the run.
    let sum = shipped::checksum(&source);
    let is_solved = record
        .iter()
        .any(|run| run.solves() && (run.has_sum(&sum) || attempt::is_same(&run.file, &file)));
    // An unfinished attempt may not parse.
    let method =
        problem.signature.class().map_or(problem.signature.method, |own| own.methods[0].name);
    let has_method = normalise_name(&source).contains(&normalise_name(method));
    (has_method && !is_solved).then_some(file)
}

/// On a redo, it is easy to run last week's file by mistake.
pub fn newer_attempt_warning(source: &Source) -> Option<String> {
    source.problem.listing?;
    let mut older = attempt::series(source.problem);
    let newest = show_path(&older.pop()?);
    older.iter().any(|file| attempt::is_same(file, source.file.path)).then(|| {
        let run = command(&["run", source.problem.id, &newest]);
        format!("{} is an older attempt. To judge your newest one: {run}", source.label())
    })
}

/// The language that was asked for, or else the one used last. Scripts expect Rust, and get it.
pub fn language(asked: Option<&'static Language>) -> &'static Language {
    let last = last_language::read();
    if asked.is_none() && io::stdout().is_terminal() && !last.is_rust() {
        output::to_stderr(&format!(
            "{FAINT}In {}, the language that you used last. --lang chooses another.{FAINT:#}",
            last.title
        ));
        return last;
    }
    asked.unwrap_or(&RUST)
}

/// A command that will use this language, wherever it is typed.
pub fn command_in(language: &Language, arguments: &[&str]) -> String {
    let is_implied = language.is_rust() && last_language::read().is_rust();
    let flag = if is_implied { &[][..] } else { &["--lang", language.name] };
    command(&[arguments, flag].concat())
}

/// The command that judges the person's latest attempt, or starts their first.
pub fn judge_latest(problem: &Problem, asked: Option<&Language>) -> String {
    let record = record::read().map_or(Vec::new(), |(record, _)| record);
    let recorded = record.iter().rev().find(|run| run.problem == problem.id && run.file.is_file());
    let started = unsolved_attempt(problem, &record).map(|file| show_path(&file));
    match started.or(recorded.map(|run| attempt::from_here(&run.file))) {
        Some(file) => command(&["run", problem.id, &file]),
        None => fresh(problem, asked.unwrap_or(last_language::read())),
    }
}

/// The command that creates an empty attempt, with a name that is not used yet.
fn fresh(problem: &Problem, language: &Language) -> String {
    let usual = attempt::usual_name(problem);
    let name = attempt::usual_names(problem).find(|name| attempt::named(problem, name).is_none());
    let mut arguments = vec!["new", problem.id];
    if let Some(name) = name.as_ref().filter(|&name| *name != usual) {
        arguments.extend(["--name", name]);
    }
    command_in(language, &arguments)
}

pub fn record_run(source: &Source, judgement: &Judgement, scope: Scope, results: &mut Results) {
    if source.problem.listing.is_none() || shipped::is_shipped(source.problem, source.text()) {
        return;
    }
    if judgement.compile_error.is_some() && is_for_something_else(source) {
        return;
    }
    let entry = Entry::now(
        source.problem,
        source.file.path,
        scope,
        judgement.verdict(),
        judgement.pitfall(),
    );
    if let Err(error) = record::append(&entry.with_sum(shipped::checksum(source.text()))) {
        results.warn(vec![format!("this run is not in the practice record: {error:#}")]);
    }
}

/// It is whole, and has functions, but not this problem's method.
fn is_for_something_else(source: &Source) -> bool {
    let syntax = source.file.language().parse(source.text());
    source.signature.class().is_none()
        && !syntax.root().has_error()
        && !syntax.find(Kind::Function).is_empty()
        && Language::find_method(&syntax, source.signature.method).is_none()
}

fn read() -> Result<Vec<Entry>> {
    let (record, warning) = record::read()?;
    warning.inspect(|warning| output::warning(warning));
    Ok(record)
}
