//! Turning a file into a program. Nothing outside this folder asks which language it was.

mod cache;
mod cpp;
mod go;
mod java;
mod job;
mod python;
pub mod rust;
pub mod syntax;
mod toolchain;
mod tools;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::model::Shape;
use crate::problem::{Parameter, Problem};
use crate::runner::Program;
pub use job::{Job, Rejected};
use rust::RUST;
use toolchain::Toolchain;
use tools::Tools;

pub static LANGUAGES: &[&Language] = &[&RUST, &python::PYTHON, &java::JAVA, &go::GO, &cpp::CPP];

pub struct Language {
    pub name: &'static str,
    /// The first is the one that `new` writes.
    pub extensions: &'static [&'static str],
    pub time_limit: Duration,
    /// What its runtime may add to any call, by compiling it, loading classes or the like.
    warm_up: Duration,
    pub comment: &'static str,
    pub type_name: fn(Shape) -> String,
    /// The method as the site declares it.
    pub signature: fn(&Problem) -> String,
    /// An empty attempt.
    pub template: fn(&Problem) -> String,
    /// What makes an attempt in the checkout a test as well.
    pub harness: Option<fn(&Problem) -> String>,
    grammar: tree_sitter_language::LanguageFn,
    toolchain: Toolchain,
    build: fn(&Job, &Tools) -> Result<Program>,
}

impl Language {
    /// A file with any other extension is Rust.
    pub fn of(file: &Path) -> &'static Language {
        let extension = file.extension().unwrap_or_default();
        let claims = |language: &&Language| {
            language.extensions.iter().any(|own| extension.eq_ignore_ascii_case(own))
        };
        LANGUAGES.iter().copied().find(claims).unwrap_or(&RUST)
    }
}

/// The parameters as a signature lists them.
fn declare(parameters: &[Parameter], declare: impl Fn(&Parameter) -> String) -> String {
    parameters.iter().map(declare).collect::<Vec<_>>().join(", ")
}

fn is_from_lintcode(problem: &Problem) -> bool {
    problem.id.starts_with("lint")
}

fn snake_case(name: &str) -> String {
    let spell = |letter: char| {
        letter.is_uppercase().then_some('_').into_iter().chain(letter.to_lowercase())
    };
    name.chars().flat_map(spell).collect()
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}
