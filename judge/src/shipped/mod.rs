//! The problem crates that are linked into the judge.

use crate::approach::{Approach, Row};
use crate::language::Language;
use crate::language::rust::RUST;
use crate::problem::{PROBLEMS, Problem};
use crate::worker::Method;

pub struct Shipped {
    pub problem: &'static Problem,
    pub readme: &'static str,
    pub approaches: Vec<Approach>,
    /// One for each approach.
    pub sources: Vec<&'static str>,
    /// Each file's name and source, in the other languages.
    answers: &'static [(&'static str, &'static str)],
}

/// One approach in one language.
#[derive(Clone, Copy)]
pub struct Answer {
    pub name: &'static str,
    pub language: &'static Language,
    pub source: &'static str,
    pub longest_list: Option<usize>,
}

pub fn of(problem: &'static Problem) -> Shipped {
    macro_rules! linked {
        ($name:ident) => {
            Shipped::new(problem, $name::README, $name::APPROACHES, $name::ANSWERS)
        };
    }
    match problem.id {
        "17.22" => linked!(p17_22_word_transformer),
        "126" => linked!(p126_word_ladder_ii),
        "127" => linked!(p127_word_ladder),
        "433" => linked!(p433_gene_mutation),
        "lint121" => linked!(lint121_word_ladder_ii),
        "752" => linked!(p752_open_the_lock),
        "815" => linked!(p815_bus_routes),
        "1091" => linked!(p1091_binary_matrix),
        "weighted" => linked!(weighted_word_ladder),
        id => unreachable!("the crate of {id} is not linked"),
    }
}

/// The one problem that was asked for, or else all of them.
pub fn chosen(problem: Option<&'static Problem>) -> Vec<Shipped> {
    problem.as_ref().map_or(PROBLEMS, std::slice::from_ref).iter().copied().map(of).collect()
}

impl Shipped {
    fn new<M: Method + Copy + 'static>(
        problem: &'static Problem,
        readme: &'static str,
        table: &[Row<M>],
        answers: &'static [(&str, &str)],
    ) -> Shipped {
        let sources = table.iter().map(|&(_, _, source, _)| source).collect();
        Shipped {
            problem,
            readme,
            approaches: Approach::from_table(problem, table),
            sources,
            answers,
        }
    }

    /// The one that the hints lead to comes first. TypeScript has JavaScript's.
    pub fn answers(&self, language: &Language) -> Vec<Answer> {
        let mut all = self.all_answers();
        let first = self.answers[0].0.split('.').next();
        all.retain(|answer| answer.language.name == language.answered_in().name);
        all.sort_by_key(|answer| Some(answer.name) != first);
        all
    }

    fn all_answers(&self) -> Vec<Answer> {
        let in_rust = self.approaches.iter().zip(&self.sources).map(|(approach, source)| Answer {
            name: approach.name,
            language: &RUST,
            source,
            longest_list: approach.longest_list,
        });
        let in_others = self.answers.iter().map(|&(file, source)| Answer {
            name: file.split('.').next().unwrap_or(file),
            language: Language::of(file.as_ref()),
            source,
            longest_list: None,
        });
        in_rust.chain(in_others).collect()
    }
}

/// Whether this is a solution file as it was shipped. People may rewrite the linked ones.
pub fn is_shipped(problem: &'static Problem, source: &str) -> bool {
    include_str!("checksums").lines().any(|line| line == checksum_line(problem, source))
        || of(problem).answers.iter().any(|(_, answer)| checksum(answer) == checksum(source))
}

/// FNV-1a, since a recorded sum has to outlast Rust's own hashers. Layout makes no difference.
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
mod tests;
