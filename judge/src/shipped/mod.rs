//! The problem crates that are linked into the judge.

use std::path::Path;

use anyhow::{Context, Result};
use include_dir::Dir;
use judge_core::approach::{Approach, Row};
use judge_core::judging::Submission;
use judge_core::problem::{Problem, with_every_problem};
use judge_core::worker::Method;
use study_list::Entry;

use crate::any_problem::as_in_file;
use crate::language::rust::RUST;
use crate::language::{Job, Language};

pub struct Shipped {
    pub problem: &'static Problem,
    pub readme: &'static str,
    pub approaches: Vec<Approach>,
    /// One for each approach.
    pub sources: Vec<&'static str>,
    /// The model answers that are not linked, and so have to be built.
    files: Vec<Answer>,
}

/// One approach in one language.
#[derive(Clone, Copy)]
pub struct Answer {
    pub name: &'static str,
    pub language: &'static Language,
    pub source: &'static str,
    pub longest_list: Option<usize>,
}

/// The model answers of every search problem.
pub fn all() -> Vec<Shipped> {
    macro_rules! link {
        ($($definition:path => $package:ident,)+) => {
            vec![$(Shipped::new(&$definition, $package::README, $package::APPROACHES, &$package::ANSWERS)),+]
        };
    }
    with_every_problem!(link)
}

pub fn of(problem: &Problem) -> Result<Shipped> {
    if let Some(entry) = study_list::find(problem.id).filter(|_| problem.is_in_study_list()) {
        return Ok(Shipped::of_entry(entry));
    }
    let own = all().into_iter().find(|own| problem.package() == own.problem.package());
    own.with_context(|| format!("the judge has no model answer to {}", problem.id))
}

/// The one problem that was asked for, or else all the search problems.
pub fn chosen(problem: Option<&Problem>) -> Result<Vec<Shipped>> {
    problem.map_or_else(|| Ok(all()), |problem| Ok(vec![of(problem)?]))
}

impl Shipped {
    fn new<M: Method + Copy + 'static>(
        problem: &'static Problem,
        readme: &'static str,
        table: &[Row<M>],
        answers: &'static Dir,
    ) -> Shipped {
        let sources = table.iter().map(|&(_, _, source, _)| source).collect();
        let files =
            answers.files().filter_map(|file| Answer::in_file(file.path(), file.contents_utf8()?));
        let approaches = Approach::from_table(problem, table);
        Shipped { problem, readme, approaches, sources, files: files.collect() }
    }

    fn of_entry(entry: &'static Entry) -> Shipped {
        let files = [("solution.rs", entry.rust), ("solution.py", entry.python)];
        let files =
            files.into_iter().filter_map(|(file, source)| Answer::in_file(file.as_ref(), source));
        Shipped {
            problem: &entry.problem,
            readme: entry.readme,
            approaches: Vec::new(),
            sources: Vec::new(),
            files: files.collect(),
        }
    }

    /// The model answers in Rust, ready for calls.
    pub fn submissions(&self) -> Result<Vec<Submission>> {
        let linked = self.approaches.iter().map(|approach| approach.submission(&[]));
        let files = self.files.iter().filter(|answer| answer.language.is_rust());
        linked.chain(files.map(|answer| Ok(answer.job(self.problem).submit()?.0))).collect()
    }

    /// The approach that the hints lead to comes first. TypeScript gets the answers in JavaScript.
    pub fn answers(&self, language: &Language) -> Vec<Answer> {
        let mut answers = self.all_answers();
        // The hints lead to the first approach that is written in more than one language.
        let translated = Vec::from_iter(
            answers.iter().filter(|answer| !answer.language.is_rust()).map(|answer| answer.name),
        );
        let first = self
            .approaches
            .iter()
            .map(|approach| approach.name)
            .find(|name| translated.contains(name));
        answers.retain(|answer| answer.language.name == language.answered_in().name);
        answers.sort_by_key(|answer| Some(answer.name) != first);
        answers
    }

    fn all_answers(&self) -> Vec<Answer> {
        let in_rust = self.approaches.iter().zip(&self.sources).map(|(approach, source)| Answer {
            name: approach.name,
            language: &RUST,
            source,
            longest_list: approach.longest_list,
        });
        in_rust.chain(self.files.iter().copied()).collect()
    }
}

impl Answer {
    fn in_file(file: &'static Path, source: &'static str) -> Option<Answer> {
        let (name, language) = (file.file_stem()?.to_str()?, Language::claiming(file)?);
        Some(Answer { name, language, source, longest_list: None })
    }

    pub fn job(&self, problem: &Problem) -> Job<'static> {
        let signature = match problem.is_in_study_list() {
            true => as_in_file(&problem.signature, self.language, self.source),
            false => problem.signature,
        };
        Job::new(self.language, signature, self.name, self.source)
    }
}

/// Whether this is a solution file as it was shipped. People may rewrite the linked ones.
pub fn is_shipped(problem: &'static Problem, source: &str) -> bool {
    include_str!("checksums").lines().any(|line| line == checksum_line(problem, source))
        || of(problem).is_ok_and(|shipped| {
            shipped.files.iter().any(|answer| checksum(answer.source) == checksum(source))
        })
}

/// This is FNV-1a, because a recorded checksum must not change with the version of Rust. White
/// space is ignored.
pub fn checksum(source: &str) -> String {
    let letters = source.bytes().filter(|letter| !letter.is_ascii_whitespace());
    let checksum = letters.fold(0xcbf2_9ce4_8422_2325_u64, |checksum, letter| {
        (checksum ^ u64::from(letter)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{checksum:016x}")
}

fn checksum_line(problem: &Problem, source: &str) -> String {
    format!("{} {}", problem.id, checksum(source))
}

#[cfg(test)]
mod proofs;
#[cfg(test)]
mod tests;
